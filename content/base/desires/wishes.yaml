white_house: {name: a white house, thought: A white house would be lovely…, icon: icon_white_house, wish_every: 16d}
chair: {name: a chair, thought: I could use a chair…, icon: good_chair, wish_every: 12d}
flower_pot: {name: a flower pot, thought: A pot of flowers by the door…, icon: good_pot, wish_every: 12d}
coat: {name: a warm coat, thought: This old coat is full of holes…, icon: good_coat, wish_every: 16d}
candle: {name: a candle, thought: If only I could read at night…, icon: good_candle, wish_every: 12d}
cake: {name: a birthday cake, thought: It is nearly my birthday…, icon: good_cake, wish_every: 12d}

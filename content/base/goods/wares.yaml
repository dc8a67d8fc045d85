paint:
  name: Paint
  description: Limewash, to turn a house white.
  model: good_paint
  good:
    order: 250
    carried: load_crate_paint

brush:
  name: Brushes
  one: a brush
  description: Hair bound to a handle. Painters wear them out.
  model: good_brush
  tags: [tool]
  good:
    order: 260
    lasts: 12
    carried: load_basket_brush

saw:
  name: Saws
  one: a saw
  description: Iron teeth that turn logs into planks.
  model: good_saw
  tags: [tool]
  good:
    order: 270
    lasts: 12
    carried: load_crate_saw

powder:
  name: Powder
  description: Breaks rocks that no pick can. Keep it dry.
  model: good_powder
  good:
    order: 280
    carried: load_crate_powder

pot:
  name: Pots
  one: a pot
  description: Thrown on the wheel and fired in the kiln.
  model: good_pot
  good:
    order: 290
    carried: load_crate_pot

coat:
  name: Coats
  one: a coat
  description: Thick enough for the coldest night.
  model: good_coat
  good:
    order: 300
    carried: load_basket_coat

chair:
  name: Chairs
  one: a chair
  description: Somewhere to sit at last.
  model: good_chair
  good:
    order: 310
    carried: load_chair

candle:
  name: Candles
  one: a candle
  description: A little light for long evenings.
  model: good_candle
  good:
    order: 320
    carried: load_crate_candle

coin:
  name: Coins
  one: a coin
  description: What traders pay for the village's wares.
  model: good_coin
  good:
    order: 330
    carried: load_crate_coin

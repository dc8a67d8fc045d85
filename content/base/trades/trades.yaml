baker: Baker
beekeeper: Beekeeper
builder: Builder
carpenter: Carpenter
cook: Cook
farmer: Farmer
fisher: Fisher
forager: Forager
hunter: Hunter
miller: Miller
miner: Miner
paint_maker: Paint maker
potter: Potter
powder_maker: Powder maker
quarrier: Quarrier
shepherd: Shepherd
smith: Smith
toolmaker: Toolmaker
trader: Trader
weaver: Weaver
woodcutter: Woodcutter
painter: {name: Painter, apprenticed: true}

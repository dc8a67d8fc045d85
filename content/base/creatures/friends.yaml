trader:
  name: Trader
  description: Has walked every road there is, and brought a little of each along.
  model: trader
  tags: [trader]
  radius: 0.45
  body: {gaits: [idle, walk, brisk_walk], walks: 1.2}
  mind: minding_a_stall
  trader:
    money: coin
    stock: trader_stock
    restocks: 1d
    settles_at: homestead
    stall: trader_cart
    sells:
      construct: {price: 120, rank: hamlet}
      healing_tonic: 6
      wood: {price: 4, count: 10}
      stone: {price: 6, count: 10}
      bread: {price: 5, count: 5}
    buys:
      wood: {count: 20, pays: 2}
      stone: {count: 20, pays: 3}
      hide: {count: 2, pays: 3}
      meat: {count: 6, pays: 2}

trader_cart:
  name: Trader's cart
  model: trader_cart
  footprint: [2.6, 1.6]

construct:
  name: Ancient construct
  description: Bronze, stone and a spike launcher. It follows you anywhere, and joins any fight of yours.
  model: construct
  tags: [construct]
  radius: 0.45
  body: {gaits: [construct_idle, construct_drift, construct_glide, construct_dash], walks: 2, runs: 30, gives_way: true}
  companion: {}
  mind: standing_by
  fighter:
    side: village
    recovers: 8
    moves:
      spike: {clip: construct_attack, costs: 20, damage: 5, reach: 15, missile: {model: spike, speed: 32, spread: 1.5}}
    staggered: construct_stagger
    exhausted: construct_exhausted

jam:
  name: Jam
  model: pot
  tags: [food]
  good: {order: 161, keep: 6}
  offers:
    eat: {doing: eating jam, satisfies: {food: 0.3, sweet_tooth: 1}, takes: {jam: 1}, steps: [{run: eat}]}

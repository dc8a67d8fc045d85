rider:
  name: Rider
  model: rider
  radius: 0.4
  body: {}
  rider: {gears: [0.8, 0.9, 1.0, 1.08, 1.15]}

villager:
  name: Villager
  model: rider
  radius: 0.35
  body: {}
  villager: {}
  stroll: {}

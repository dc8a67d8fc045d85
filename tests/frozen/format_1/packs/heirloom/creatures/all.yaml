marmot:
  name: Marmot
  model: doe
  radius: 0.3
  body: {gaits: [graze, amble, trot, gallop], walks: 0.7, runs: 6}
  mind: dozy
  health: {points: 3, falls: fall, yields: {hide: 1}}

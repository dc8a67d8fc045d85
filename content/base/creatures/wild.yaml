bison:
  name: Bison
  description: Shaggy, heavy and quicker than it looks.
  model: bison
  tags: [bison]
  radius: 0.9
  body:
    gaits: &gaits [graze, amble, trot, gallop]
    dyes:
      - ["#5e402e", "#684832", "#543c30"]
      - ["#96643a", "#a47442", "#865632"]
      - ["#45301f", "#4e3626"]
    walks: 0.7
    runs: 7
  mind: bison
  health: {points: 10, falls: fall, yields: {meat: 12, hide: 2, hair: 3}}

deer:
  name: Deer
  description: Shy, and gone at the snap of a twig.
  model: doe
  tags: [deer]
  radius: 0.45
  body:
    gaits: *gaits
    models: [doe, stag]
    dyes:
      - ["#9c6038", "#a86c40", "#8a5436"]
    walks: 0.8
    runs: 9
  mind: deer
  health: {points: 4, falls: fall, yields: {meat: 5, hide: 1}}

bison_herd:
  name: Bison lick
  description: Salty stones that a herd never strays far from.
  model: rubble
  herd: {of: bison, count: 5, recovers_every: 4h}

deer_herd:
  name: Deer lick
  description: Salty stones that a herd never strays far from.
  model: rubble
  herd: {of: deer, count: 4, recovers_every: 4h}

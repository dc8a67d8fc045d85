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
  stroll: {speed: 0.6, range: 14, rest: 16s}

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
  stroll: {speed: 0.7, range: 16, rest: 10s}

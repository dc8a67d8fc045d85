sheep:
  name: Sheep
  model: sheep
  radius: 0.5
  body:
    gaits: [graze, amble, trot]
    dyes:
      - [wool, wool, wool, "#ded0b4", "#ded0b4", "#6a5c54"]
      - ["#3c3432", "#3c3432", "#6b4a36", "#c9ab94"]
    walks: 0.7
  mind: pastured

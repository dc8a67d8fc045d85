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

horse:
  name: Horse
  model: horse
  radius: 0.8
  body:
    gaits: [graze, amble, trot]
    dyes:
      - [chestnut, "#6a3e26", "#c49a5c", "#d8d4cc", "#463a38"]
      - ["#2e2420", hair, "#e0cfa4"]
      - [white, white, "#3c3432"]
    walks: 1
  mind: pastured

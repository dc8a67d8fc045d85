bridge:
  name: Bridge
  description: Tarred piers and sun-bleached planks, wide enough for two horses.
  model: bridge
  solid:
    - {size: [0.5, 26], at: [2.2, 0]}
    - {size: [0.5, 26], at: [-2.2, 0]}

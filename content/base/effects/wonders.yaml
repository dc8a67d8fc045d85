falling_gold:
  reach: 90
  layers:
    - {shape: leaf, rate: 7, life: 11s, at: [0, 13, 0], within: [12, 1, 12], gravity: 2.4, drag: 2, wind: 0.15, wander: 0.7, spin: 0.6, size: 0.4, pick: [leaves_autumn, petal_yellow]}

falling_blossom:
  layers:
    - {shape: leaf, rate: 4, life: 6s, at: [0, 4.6, 0], within: [3.2, 0.3, 2.6], gravity: 1.6, drag: 2, wind: 0.12, wander: 0.35, spin: 0.8, size: 0.15, pick: [petal_pink, "#ffd4e4"]}

spring_steam:
  reach: 110
  layers:
    - {shape: mist, rate: 4, life: [3s, 4.5s], within: [1.5, 0, 1.5], speed: [0.35, 0.7], wind: 0.12, wander: 0.2, size: [0.7, 1.6, 2.2], color: white, opacity: [0, 0.3, 0]}
    - {shape: ring, rate: 3, life: 1.4s, at: [0, 0.04, 0], within: [1.2, 0, 1.2], size: [0.1, 0.7], color: "#eaf8fc", opacity: [0.8, 0]}

site_dust:
  reach: 120
  layers:
    - &skirt {shape: puff, count: 13, outline: true, over: 0.12s, life: [0.9s, 1.5s], at: [0, 0.35, 0], within: 0.2, outward: 2.6, speed: [0.3, 1.4], drag: 2.8, wind: 0.2, spin: 0.15, size: [0.6, 1.35, 1.6], color: "#e6d6b4", opacity: [0.9, 0.65, 0]}

demolition:
  reach: 150
  layers:
    - {shape: puff, count: 14, outline: true, over: 0.45s, life: [1.3s, 2.2s], at: [0, 0.8, 0], within: [0.6, 0.6, 0.6], outward: 1.8, speed: [0.5, 3.6], drag: 1.8, wind: 0.3, spin: 0.12, size: [1, 2.3, 2.8], color: "#d8cbb2", opacity: [0.95, 0.7, 0]}
    - {shape: chip, count: 16, outline: true, over: 0.5s, life: [1.4s, 2.2s], at: [0, 1.4, 0], within: 0.8, outward: 1.8, speed: [2, 6], spread: 30, gravity: 11, spin: 2, lands: true, size: 0.46, vary: 0.5, pick: [plank, timber, plank_light, stone, plaster]}

celebration:
  reach: 150
  layers:
    - *skirt
    - {shape: chip, count: 50, outline: true, over: 0.35s, life: [2.6s, 4.2s], at: [0, 1, 0], outward: 1.5, speed: [6, 14], spread: 18, gravity: 3.2, drag: 2, wind: 0.25, wander: 0.4, spin: 1.6, lands: true, size: 0.36, pick: [petal_red, petal_yellow, petal_blue, petal_pink, white, leaves_light]}
    - {shape: star, count: 10, outline: true, over: 1.4s, life: [0.6s, 1s], at: [0, 2.6, 0], within: [0.6, 2.2, 0.6], outward: 0.5, speed: 0.5, size: [0.1, 0.95, 0.1], color: "#ffdf80", glow: 2.5}

# It waits for the lid to be on its way up.
chest_opens:
  layers:
    - {shape: puff, count: 7, life: [0.4s, 0.7s], at: [0, 0.55, 0], within: [0.5, 0, 0.3], outward: 1.2, drag: 3, size: [0.15, 0.35], color: sand, opacity: [0.6, 0]}
    - {shape: dot, count: 7, delay: 0.25s, over: 0.7s, life: 0.9s, at: [0, 0.7, 0.05], speed: 1.3, spread: 0, size: [1, 1.5, 0.9], vary: 0, color: "#ffb030", opacity: [0.35, 0.25, 0], glow: 1.3}
    - {shape: spark, count: 18, delay: 0.25s, over: 0.4s, life: [0.4s, 0.7s], at: [0, 0.6, 0.05], within: [0.4, 0, 0.15], speed: [4, 6], spread: 18, drag: 1.5, size: 0.07, color: "#ffe890", opacity: [1, 0], glow: 2}
    - {shape: star, count: 28, delay: 0.3s, over: 0.8s, life: [0.9s, 1.5s], at: [0, 0.6, 0.05], within: [0.35, 0, 0.15], speed: [2.5, 5.5], spread: 35, gravity: 3, drag: 1.8, size: [0.38, 0.28, 0.03], pick: [petal_yellow, "#fff0b0", white], glow: 2}

moon_motes:
  layers:
    - {shape: star, rate: 5, life: [1.4s, 2.2s], at: [0, 0.7, 0], within: [0.75, 0.4, 0.55], speed: [0.2, 0.6], wander: 0.1, size: [0.03, 0.3, 0.02], color: "#c4dcff", glow: 2}

flywheel_sparks:
  reach: 30
  layers:
    - {shape: spark, rate: 14, life: [0.25s, 0.5s], direction: [0, 1, 1], speed: [1.5, 3], spread: 25, gravity: 8, size: 0.04, color: "#ffd070", glow: 2}

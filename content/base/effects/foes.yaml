foe_dust:
  in_water: big_splash
  layers:
    - {shape: puff, count: 10, life: [0.4s, 0.7s], at: [0, 0.12, 0], within: [0.25, 0, 0.25], outward: 3.4, speed: [0.1, 0.6], drag: 4.5, size: [0.2, 0.45, 0.55], color: "#cfc2a6", opacity: [0.75, 0.45, 0]}

foe_quake:
  in_water: big_splash
  layers:
    - {shape: ring, count: 1, life: 0.45s, at: [0, 0.1, 0], size: [0.8, 4, 5.5], color: "#ffe2b0", opacity: [0.8, 0.4, 0], glow: 0.5}
    - {shape: puff, count: 16, life: [0.5s, 0.9s], at: [0, 0.2, 0], within: [0.5, 0, 0.5], outward: 6.5, speed: [0.2, 1], drag: 4, size: [0.35, 0.8, 0.95], color: "#cfc2a6", opacity: [0.7, 0.4, 0], clears: 4}
    - {shape: chip, count: 14, life: [0.8s, 1.2s], within: [0.4, 0, 0.4], speed: [3, 6], spread: 40, gravity: 14, spin: 2, lands: true, size: 0.18, vary: 0.5, pick: [stone, stone_dark, stone_light]}

foe_dazed:
  layers:
    - {shape: star, count: 4, over: 0.5s, life: 0.8s, within: [0.22, 0.02, 0.22], speed: 0.15, outward: 0.2, wander: 0.15, spin: 1, size: [0.15, 0.38, 0.15], color: petal_yellow, glow: 1.4}

foe_dazed_big:
  layers:
    - {shape: star, count: 5, over: 0.8s, life: 1.1s, within: [0.45, 0.04, 0.45], speed: 0.15, outward: 0.3, wander: 0.25, spin: 1, size: [0.2, 0.6, 0.2], color: petal_yellow, glow: 1.4}

foe_spores:
  layers:
    - {shape: dot, count: 22, life: [0.7s, 1.3s], at: [0, 0.3, 0], within: 0.4, speed: [0.8, 2.4], spread: 90, drag: 3, wander: 0.15, size: [0.2, 0.08], color: "#ffe08a", glow: 1.5}

foe_spittle:
  layers:
    - {shape: puff, count: 9, life: [0.3s, 0.55s], direction: [0, 0.5, 1], spread: 30, speed: [2, 4.5], gravity: 10, size: [0.13, 0.05], vary: 0.4, color: "#a6f02c", glow: 1.2}

foe_slime:
  layers:
    - {shape: puff, count: 12, life: [0.4s, 0.7s], at: [0, 0.15, 0], spread: 50, speed: [1.8, 3.6], gravity: 11, lands: true, size: [0.14, 0.06], vary: 0.4, pick: ["#ff7aa8", "#f6d27a"], glow: 0.6}

construct_flash:
  layers:
    - {shape: star, count: 1, life: 0.14s, speed: 0, size: [0.7, 0.3], color: "#9ff6f0", glow: 2.5}
    - {shape: spark, count: 8, life: [0.12s, 0.28s], direction: [0, 0, 1], spread: 28, speed: [4, 8], drag: 5, size: 0.12, color: "#46e6e0", glow: 2}

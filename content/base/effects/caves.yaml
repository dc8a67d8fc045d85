torch_fire:
  reach: 70
  layers:
    - {shape: flame, rate: 12, life: [0.35s, 0.6s], at: [0, 0.12, 0], within: [0.07, 0.02, 0.07], speed: [0.4, 0.7], gravity: -2, wander: 0.04, size: [0.3, 0.38, 0.06], color: ["#ffb040", "#ff6a18", "#e02c10"], glow: 1.3}
    - {shape: dot, rate: 2, life: [0.9s, 1.8s], at: [0, 0.3, 0], within: 0.08, speed: [0.6, 1.2], spread: 22, drag: 0.4, wander: 0.2, size: [0.1, 0.05], color: ["#ffc050", "#ff5a14"], glow: 3}

crystal_glints:
  reach: 40
  layers:
    - {shape: star, rate: 1.6, life: [0.7s, 1.2s], within: [0.8, 0.8, 0.8], speed: 0.05, size: [0.02, 0.34, 0.02], color: "#e4f6ff", glow: 2}

spores:
  reach: 35
  layers:
    - {shape: dot, rate: 1.8, life: [3s, 5s], within: [0.7, 0.2, 0.7], speed: [0.15, 0.3], wander: 0.3, size: 0.1, color: "#8cffc8", opacity: [0, 1, 0], glow: 2}

daylight_shaft:
  reach: 80
  layers:
    - {shape: mist, rate: 2, life: [4s, 5s], within: [1.8, 1.4, 0.3], direction: [0, -0.3, 1], speed: [0.9, 1.3], spread: 10, size: [3, 4], color: daylight, opacity: [0, 0.1, 0], glow: 1, clears: 8}
    - {shape: dot, rate: 7, life: [3s, 5s], at: [0, 0, 2], within: [2.4, 1.8, 2], direction: [0, -0.3, 1], speed: 0.2, wander: 0.25, size: 0.08, color: daylight, opacity: [0, 1, 0], glow: 1.5}

cave_dust:
  reach: 26
  ambient: {underground: true, on: [cave_floor, cave_moss], spacing: 4}
  layers:
    - {shape: dot, rate: 0.35, life: [5s, 8s], at: [0, 2.2, 0], within: [2, 1.8, 2], speed: 0.06, spread: 180, wander: 0.35, size: 0.07, color: "#c8d4f0", opacity: [0, 0.55, 0], glow: 0.5, clears: 4}

cave_drips:
  reach: 34
  ambient: {underground: true, on: [cave_moss, cave_pool], spacing: 5}
  layers:
    - {shape: spark, rate: 0.4, life: 1.1s, at: [0, 6.5, 0], direction: [0, -1, 0], spread: 0, speed: 0.5, gravity: 10, size: 0.05, color: "#bfe6ff", opacity: [0, 0.8, 0.8], glow: 0.7}
    - {shape: ring, rate: 0.4, life: 1.3s, at: [0, 0.06, 0], size: [0.1, 1], color: "#bfe6ff", opacity: [0.5, 0], glow: 0.4}

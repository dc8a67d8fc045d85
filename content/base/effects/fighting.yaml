# Each starts at a fighter's feet. They face +z, so a blow comes from there.
blow_sparks:
  layers:
    - {shape: star, count: 1, at: [0, 0.9, 0.55], life: 0.16s, size: [1.3, 0.4], vary: 0, color: "#fff2c8", glow: 3}
    - {shape: spark, count: 16, at: [0, 0.9, 0.5], life: [0.2s, 0.45s], speed: [4, 8], spread: 110, gravity: 7, drag: 2.5, size: [0.07, 0.03], color: ["#fff0b0", "#ffa830"], glow: 2.5}
    - {shape: puff, count: 4, at: [0, 0.8, 0.4], life: 0.35s, speed: [1, 2], spread: 120, drag: 4, size: [0.15, 0.4], color: canvas, opacity: [0.7, 0]}

wound_sparks:
  layers:
    - {shape: star, count: 1, at: [0, 1.1, 0.3], life: 0.16s, size: [1.2, 0.4], vary: 0, color: "#ff8a6a", glow: 2.5}
    - {shape: spark, count: 12, at: [0, 1.1, 0.3], life: [0.2s, 0.4s], speed: [3, 6], spread: 120, gravity: 7, drag: 2.5, size: [0.07, 0.03], color: ["#ffb090", "#ff4a28"], glow: 2}

block_sparks:
  layers:
    - {shape: star, count: 1, at: [0, 1.1, 0.65], life: 0.2s, size: [1.6, 0.5], vary: 0, color: "#cfe8ff", glow: 3}
    - {shape: spark, count: 26, at: [0, 1.1, 0.65], life: [0.25s, 0.6s], speed: [4, 9], direction: [0, 0.6, 1], spread: 85, gravity: 9, drag: 1.5, size: [0.06, 0.03], color: ["#ffffff", "#8cc4ff"], glow: 3}

reeling_dust:
  layers:
    - {shape: ring, count: 1, at: [0, 0.15, 0], life: 0.35s, size: [0.8, 3], vary: 0, color: "#ffe9b0", opacity: [0.8, 0]}
    - {shape: puff, count: 8, at: [0, 0.15, 0], within: [0.3, 0, 0.3], outward: 2.6, life: [0.4s, 0.7s], drag: 3.5, size: [0.2, 0.5], color: "#dcc9a0", opacity: [0.7, 0]}

sweat:
  layers:
    - {shape: dot, count: 12, over: 0.6s, at: [0, 1.1, 0.2], life: 0.6s, speed: [1.5, 2.6], spread: 65, gravity: 9, size: 0.09, color: "#a8d8ff"}

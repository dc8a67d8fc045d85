# These two start from the ground, and show above a person's head.
hearts:
  reach: 45
  layers:
    - {shape: heart, count: 7, over: 1.2s, life: [1.4s, 2s], at: [0, 1.9, 0], within: [0.5, 0.1, 0.5], speed: [0.4, 0.7], wander: 0.15, size: [0.1, 0.3, 0.26], pick: ["#f0405c", "#ff7aa0"], opacity: [1, 1, 0], glow: 0.6}

music_notes:
  reach: 45
  layers:
    - {shape: note, count: 4, over: 1.7s, life: [1.6s, 2.1s], at: [0, 1.7, 0.35], within: 0.25, speed: [0.5, 0.8], spread: 35, wander: 0.2, size: [0.12, 0.28, 0.26], pick: [petal_yellow, white, "#8fd8ff"], opacity: [1, 1, 0], glow: 0.6}

confetti:
  reach: 80
  layers:
    - {shape: chip, count: 70, over: 0.25s, life: [2.4s, 3.6s], at: [0, 1.6, 0], speed: [4, 8], spread: 38, gravity: 3, drag: 2.2, wind: 0.25, wander: 0.25, spin: 2, lands: true, size: 0.2, pick: [petal_red, petal_yellow, petal_blue, petal_pink]}

paint_splash:
  layers:
    - {shape: puff, count: 26, life: [0.7s, 1.1s], at: [0, 1.2, 0], within: 0.4, speed: [2, 4.5], spread: 70, gravity: 10, lands: true, size: [0.2, 0.12], vary: 0.5, color: white}
    - {shape: puff, count: 6, life: [0.6s, 1s], at: [0, 1.2, 0], within: 0.4, speed: [0.6, 1.4], spread: 90, drag: 3, size: [0.3, 0.9], color: white, opacity: [0.8, 0]}

blast:
  reach: 260
  layers:
    - {shape: star, count: 1, life: 0.2s, at: [0, 1.5, 0], size: [9, 4], vary: 0, color: "#fff0c0", glow: 4}
    - {shape: puff, count: 14, life: [0.35s, 0.6s], at: [0, 1.2, 0], within: 0.8, speed: [4, 9], spread: 85, drag: 4, size: [1.4, 2.6, 1.2], color: ["#ffe080", "#ff7a1c", "#803020"], glow: 1.6}
    - {shape: puff, count: 26, delay: 0.1s, over: 0.3s, life: [2.4s, 4s], at: [0, 1.4, 0], within: 1, speed: [3, 11], spread: 42, drag: 2, gravity: -0.6, wind: 0.4, spin: 0.12, size: [1.3, 3, 3.8], color: ["#8c8278", "#d4ccbe"], opacity: [0.95, 0.7, 0]}
    - {shape: puff, count: 24, life: [1.6s, 2.6s], at: [0, 0.4, 0], within: [1, 0.1, 1], outward: 13, speed: [0.3, 1], drag: 2.4, wind: 0.25, spin: 0.15, size: [0.9, 2, 2.5], color: "#dcc9a0", opacity: [0.9, 0.55, 0]}
    - {shape: chip, count: 44, life: [2s, 3.2s], at: [0, 1.2, 0], within: 0.8, speed: [6, 13], spread: 55, gravity: 12, spin: 2, lands: true, size: 0.45, vary: 0.6, pick: [stone, stone_light, stone_dark]}
    - {shape: spark, count: 30, life: [0.4s, 0.9s], at: [0, 1.2, 0], speed: [9, 17], spread: 80, gravity: 8, drag: 1.2, size: [0.14, 0.05], color: ["#fff0b0", "#ff5a14"], glow: 3}

steam_puff:
  reach: 45
  layers:
    - {shape: puff, count: 6, over: 0.6s, life: [1.1s, 1.7s], within: 0.12, speed: [0.6, 1.1], drag: 0.8, wind: 0.3, wander: 0.1, spin: 0.1, size: [0.14, 0.45, 0.65], color: white, opacity: [0.7, 0.4, 0]}

# From the foot of a tree about 6 m tall.
tree_fire:
  reach: 200
  in_rain: 0.4
  layers:
    - {shape: puff, rate: 3.5, life: [3.5s, 5s], at: [0, 5, 0], within: 0.7, speed: [1.3, 2], gravity: -0.6, drag: 0.6, wind: 0.7, wander: 0.3, spin: 0.08, size: [0.9, 2.2, 3.2], color: ["#4a4442", "#8c8682"], opacity: [0.8, 0.5, 0]}
    - {shape: flame, rate: 36, life: [0.6s, 1s], at: [0, 3.2, 0], within: [1.3, 1.9, 1.3], speed: [1, 2], outward: -0.4, gravity: -3, wind: 0.2, wander: 0.1, size: [1, 1.6, 0.2], color: ["#ffb030", "#ff5c14", "#e02c10"], glow: 1.2}
    - {shape: dot, rate: 10, life: [1.2s, 2.4s], at: [0, 4, 0], within: 1.2, speed: [1.5, 3], spread: 30, drag: 0.4, wind: 0.5, wander: 0.3, size: [0.2, 0.08], color: ["#ffc050", "#ff5a14"], glow: 3}

chimney_smoke:
  reach: 220
  layers:
    - {shape: puff, rate: 2.6, life: [4.6s, 6s], speed: [0.9, 1.2], spread: 12, gravity: -0.55, drag: 0.7, wind: 0.75, wander: 0.22, spin: 0.06, size: [0.3, 0.95, 1.45, 1.8], color: ["#b4aeaa", "#e6e0da"], opacity: [0.85, 0.6, 0.3, 0]}

# Under a roof, where no rain or wind reaches.
forge_fire:
  reach: 70
  layers:
    - &tongues {shape: flame, rate: 20, life: [0.45s, 0.75s], at: [0, 0.2, 0], within: [0.2, 0.04, 0.2], speed: [0.5, 0.9], outward: -0.15, gravity: -2.2, wind: 0.15, wander: 0.05, size: [0.4, 0.55, 0.08], color: ["#ff9a28", "#ff5c14", "#e02c10"], glow: 1.1}
    - &embers {shape: dot, rate: 4, life: [0.9s, 2s], at: [0, 0.4, 0], within: 0.2, speed: [0.7, 1.6], spread: 25, drag: 0.4, wind: 0.35, wander: 0.2, size: [0.16, 0.08], color: ["#ffc050", "#ff5a14"], glow: 3}

open_fire:
  reach: 90
  in_rain: 0.35
  layers:
    - {shape: puff, rate: 2, life: [2s, 3s], at: [0, 0.9, 0], within: 0.1, speed: [0.7, 1], gravity: -0.4, drag: 0.6, wind: 0.6, wander: 0.15, spin: 0.08, size: [0.2, 0.6, 0.9], color: "#b8b2ae", opacity: [0.4, 0.25, 0]}
    - *tongues
    - *embers

fountain_spray:
  reach: 70
  layers:
    - {shape: puff, rate: 60, life: [0.85s, 1s], at: [0, 4.25, 0], speed: [1.3, 2.2], spread: 8, outward: 0.95, gravity: 9, size: [0.15, 0.12], vary: 0.4, color: "#b4e6fa", opacity: 0.9}

fountain_splash:
  reach: 35
  layers:
    - {shape: ring, rate: 1.5, life: 1.2s, size: [0.2, 0.8], color: "#eaf8fc", opacity: [0.8, 0]}
    - {shape: puff, rate: 12, life: [0.3s, 0.45s], speed: [1, 2], spread: 40, gravity: 9, size: [0.11, 0.05], color: "#eaf8fc"}

sawdust:
  reach: 40
  layers:
    - {shape: mist, rate: 3, life: [1s, 1.6s], direction: [-0.5, 0.6, 1], speed: [0.6, 1.2], spread: 30, drag: 1.5, wind: 0.15, size: [0.3, 1.1], color: cut_wood, opacity: [0.5, 0]}
    - {shape: chip, rate: 36, life: [0.7s, 1s], direction: [0.4, 1, 0.6], speed: [2.6, 4.2], spread: 22, gravity: 8, drag: 0.8, spin: 3, size: 0.13, pick: [cut_wood, "#f0d6a4"]}

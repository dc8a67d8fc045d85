beacon:
  beacon: ready
  reach: 220
  layers:
    - {shape: dot, rate: 12, life: 3.6s, at: [0, 1.4, 0], speed: 3, spread: 0, size: [0.9, 1.6, 1.7, 1], vary: 0, color: "#ffb030", opacity: [0.1, 0.36, 0.3, 0], glow: 1.1, clears: 45}
    - {shape: star, rate: 4, life: [1s, 1.7s], at: [0, 1, 0], within: [0.7, 0.6, 0.7], speed: [0.5, 1.6], size: [0.1, 0.7, 0.1], color: "#fff0b0", glow: 2.5}

beacon_waiting:
  beacon: waiting
  reach: 140
  layers:
    - {shape: dot, rate: 5, life: 2.4s, at: [0, 1.2, 0], speed: 2, spread: 0, size: [0.7, 1, 0.4], vary: 0, color: "#dfe8ff", opacity: [0.05, 0.2, 0], glow: 0.9, clears: 45}

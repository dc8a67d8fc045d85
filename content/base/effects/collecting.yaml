glinting:
  reach: 70
  layers:
    - {shape: star, rate: 2.5, life: [1.2s, 2s], at: [0, 0.8, 0], within: [0.5, 0.3, 0.5], speed: [0.5, 1], size: [0.05, 0.3, 0.02], color: "#fff0b0", glow: 2}

# A rider is past in a moment, so both bursts are high and wide.
pick_up_sparkle:
  layers:
    - {shape: star, count: 22, life: [0.6s, 1.1s], at: [0, 1, 0], within: 0.3, speed: [4, 8], spread: 50, gravity: 4, drag: 2.5, size: [0.55, 0.35, 0.04], pick: [petal_yellow, "#fff0b0", white], glow: 2}
    - {shape: ring, count: 1, life: 0.5s, at: [0, 0.5, 0], size: [1, 6], vary: 0, color: "#ffe890", opacity: [0.9, 0], glow: 1}

gate_burst:
  reach: 90
  layers:
    - &streamers {shape: chip, count: 45, life: [1.6s, 2.6s], at: [3.3, 3, 0], direction: [-0.6, 1, 0], speed: [5, 10], spread: 45, gravity: 4, drag: 2, spin: 2, lands: true, size: 0.3, pick: [petal_red, petal_yellow, petal_blue, white]}
    - {<<: *streamers, at: [-3.3, 3, 0], direction: [0.6, 1, 0]}
    - {shape: star, count: 24, life: [0.6s, 1s], at: [0, 3.5, 0], within: [3, 1.5, 3], speed: [1, 3], spread: 90, size: [0.8, 0.5, 0.05], color: "#fff0b0", glow: 2}

fireflies:
  ambient: {on: [grass, buttercups, clover, marsh, sand], spacing: 4, hours: [19:30, 04:30]}
  reach: 36
  in_rain: 0
  in_snow: 0
  layers:
    - {shape: dot, rate: 0.28, life: [6s, 7s], at: [0, 1, 0], within: [2, 0.45, 2], speed: 0.12, spread: 100, wander: 0.7, size: 0.34, pick: ["#b4f020", "#e0e828"], glow: 2.2, blink: 0.4}

butterflies:
  ambient: {on: [grass, buttercups, clover], spacing: 9, hours: [08:00, 18:00]}
  reach: 32
  in_fog: 0
  in_rain: 0
  in_snow: 0
  layers:
    - {shape: butterfly, rate: 0.08, life: 12s, at: [0, 1.1, 0], within: [2, 0.2, 2], direction: [0, 0, 1], spread: 5, outward: 0.25, wander: 1.1, spin: 5, size: 0.26, vary: 0.15, pick: [petal_white, petal_yellow, "#ff9a3c", "#8fc0ff"]}

seeds:
  ambient: {on: [buttercups, clover, upland, marsh], spacing: 7, hours: [07:00, 19:00]}
  reach: 26
  in_fog: 0
  in_rain: 0
  in_snow: 0
  layers:
    - {shape: dot, rate: 0.25, life: [6s, 8s], at: [0, 0.7, 0], within: [3, 0.3, 3], speed: [0.1, 0.3], wind: 0.5, wander: 0.4, size: 0.16, color: petal_white}

falling_leaves:
  ambient: {under: [oak, oak_tall, maple, birch], spacing: 3.5}
  reach: 26
  in_snow: 0
  layers:
    - {shape: leaf, rate: 0.42, life: [6s, 7s], at: [0, 3.6, 0], within: [2, 0.6, 2], gravity: 1.4, drag: 2, wind: 0.35, wander: 0.55, spin: 0.7, lands: true, size: 0.15, pick: [leaves_russet, leaves, bark, leaves_autumn]}

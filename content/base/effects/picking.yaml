leaves_shaken:
  layers:
    - {shape: leaf, count: 12, life: [1.4s, 2.2s], at: [0, 0.9, 0], within: [0.6, 0.2, 0.6], outward: 1.2, speed: [1, 2.4], spread: 60, gravity: 3, drag: 2, wander: 0.3, spin: 1, lands: true, size: 0.2, pick: [leaves_dark, leaves]}

bees:
  reach: 30
  in_rain: 0
  in_snow: 0
  layers:
    - {shape: butterfly, rate: 3, life: [2s, 4s], within: [0.6, 0.3, 0.4], speed: 0.1, outward: 0.15, wander: 0.5, spin: 14, size: 0.09, pick: [petal_yellow, gold, timber]}

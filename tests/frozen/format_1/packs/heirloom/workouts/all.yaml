slow_boil:
  name: Slow boil
  description: Up to the boil, and down again.
  warm_up: {time: 2min, effort: 0.4, to: 0.6}
  repeat: [{part: steady, time: 3min, effort: 0.7}, {part: recover, time: 1min, effort: 0.5}]
  cool_down: {time: 2min, effort: 0.5, to: 0.4}

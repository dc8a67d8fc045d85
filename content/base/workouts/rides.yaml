easy:
  name: Easy
  description: A gentle spin, with your pockets open. You could sing all the way.
  warm_up: {time: 4min, effort: 0.4, to: 0.55}
  repeat:
    - {part: steady, time: 4min, effort: 0.6}
    - {part: recover, time: 2min, effort: 0.5}
  cool_down: {time: 3min, effort: 0.55, to: 0.4}

endurance:
  name: Endurance
  description: Long, steady miles round the valley, with a hill now and then. You could talk, but not sing.
  warm_up: {time: 5min, effort: 0.45, to: 0.68}
  repeat:
    - {part: steady, time: 5min, effort: 0.72}
    - {part: climb, time: 90s, effort: 0.86}
    - {part: recover, time: 1min, effort: 0.6}
  cool_down: {time: 4min, effort: 0.65, to: 0.45}

hills:
  name: Hills
  description: Hard up each climb to the gate, then gather your breath and whatever lies on the way down.
  warm_up: {time: 5min, effort: 0.45, to: 0.75}
  repeat:
    - {part: climb, time: 2min, effort: 1.0}
    - {part: recover, time: 2min, effort: 0.55}
  cool_down: {time: 4min, effort: 0.6, to: 0.4}

intervals:
  name: Intervals
  description: Short, fierce sprints. Run down a mount, then race it from gate to gate.
  warm_up: {time: 6min, effort: 0.45, to: 0.8}
  repeat:
    - {part: chase, time: 45s, effort: 1.35}
    - {part: recover, time: 135s, effort: 0.5}
  cool_down: {time: 4min, effort: 0.6, to: 0.4}

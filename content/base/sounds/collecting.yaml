picked_up:
  volume: 0.15
  echo: 0.3
  layers:
    - {strike: D6, material: bell, brightness: 0.15, decay: 0.35s, repeat: {every: 0.055s, notes: [0, 4, 7, 12]}}
    - {pluck: D5, decay: 0.25s}

gate_passed:
  volume: 0.17
  echo: 0.3
  layers:
    - {pluck: A3, decay: 0.5s, repeat: {every: 0.02s, notes: [0, 7, 12, 16]}}
    - {strike: A5, material: bar, brightness: 0.3, at: 0.06s, decay: 0.5s, repeat: {every: 0.11s, notes: [0, 7]}}

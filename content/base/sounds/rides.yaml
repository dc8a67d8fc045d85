ride_finished:
  volume: 0.2
  echo: 0.4
  layers:
    - {strike: D5, material: bell, brightness: 0.2, decay: 0.7s, repeat: {every: 0.12s, notes: [0, 4, 7, 12, 7, 12, 16]}}
    - {pluck: D3, decay: 1s, at: 0.72s, repeat: {every: 0.03s, notes: [0, 7, 12, 16]}}

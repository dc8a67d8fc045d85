rank_reached:
  volume: 0.22
  echo: 0.5
  layers:
    - {strike: D5, material: bell, brightness: 0.3, decay: 0.8s, repeat: {every: 0.14s, notes: [0, 0, 4, 7, 4, 7, 12]}}
    - {strike: D4, material: bell, at: 1.1s, decay: 2s, volume: 0.8, repeat: {every: 0.02s, notes: [0, 7, 12, 16]}}
    - {pluck: D3, decay: 1.2s, at: 1.1s, repeat: {every: 0.03s, notes: [0, 7, 12]}}
lesson_learned:
  volume: 0.14
  layers:
    - {strike: A5, material: bell, brightness: 0.2, decay: 0.4s, repeat: {every: 0.09s, notes: [0, 5]}}

quest_accepted:
  volume: 0.16
  echo: 0.25
  layers: [{pluck: D4, decay: 0.7s, repeat: {every: 0.09s, notes: [0, 7, 12]}}]

quest_ready:
  volume: 0.16
  echo: 0.3
  layers: [{strike: A5, material: bell, brightness: 0.15, at: 0.25s, decay: 0.6s, repeat: {every: 0.1s, notes: [0, 2, 5]}}]

quest_completed:
  volume: 0.2
  echo: 0.4
  layers:
    - {strike: D5, material: bell, brightness: 0.2, decay: 0.7s, repeat: {every: 0.11s, notes: [7, 9, 12, 16, 19]}}
    - {pluck: D3, decay: 1s, at: 0.44s, repeat: {every: 0.03s, notes: [0, 7, 12, 16]}}

landmark_found:
  volume: 0.2
  echo: 0.55
  layers:
    - {strike: A4, material: bell, brightness: 0.2, decay: 1.1s, repeat: {every: 0.17s, notes: [0, 7, 9, 14, 19]}}
    - {pluck: A2, decay: 1.3s, repeat: {every: 0.04s, notes: [0, 7, 16]}}

marker_reached:
  volume: 0.16
  layers:
    - {strike: E5, material: bell, brightness: 0.2, decay: 0.4s, repeat: {every: 0.1s, notes: [0, 5]}}

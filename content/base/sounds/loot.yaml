ratchet:
  volume: 0.22
  variants: 2
  reach: 30
  layers: [{strike: 1300, material: metal, brightness: 0.2, attack: 0.001s, decay: 0.05s, repeat: {times: 5, every: 0.045s, detune: 1, fade: 0.4}}]

gear_found:
  volume: 0.17
  echo: 0.35
  layers:
    - {pluck: G4, decay: 0.5s, repeat: {every: 0.07s, notes: [0, 7, 12]}}
    - {strike: D6, material: bell, brightness: 0.2, at: 0.2s, decay: 0.8s, volume: 0.6}

gear_shuffled:
  volume: 0.14
  variants: 3
  layers: [{noise: pink, band: [900, 500], width: 1, attack: 0.015s, decay: 0.12s}]

gulp:
  volume: 0.2
  layers:
    - {tone: [190, 330], attack: 0.01s, decay: 0.09s, repeat: {every: 0.14s, notes: [0, 2, 5]}}
    - {strike: A5, material: bell, brightness: 0.1, at: 0.42s, decay: 0.6s, volume: 0.35}

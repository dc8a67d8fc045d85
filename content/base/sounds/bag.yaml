bag_opened:
  volume: 0.17
  layers:
    - {noise: pink, band: [400, 1500], attack: 0.04s, decay: 0.18s}
    - {strike: 1900, material: bar, brightness: 0.3, at: 0.03s, decay: 0.06s, volume: 0.4}
    - {pluck: A3, at: 0.06s, decay: 0.3s, volume: 0.7, repeat: {every: 0.05s, notes: [0, 5, 12]}}

bag_lifted:
  volume: 0.15
  layers:
    - {noise: pink, band: [700, 2200], attack: 0.02s, decay: 0.07s, volume: 0.5}
    - {strike: E5, material: wood, decay: 0.07s, repeat: {every: 0.045s, notes: [0, 5]}}

bag_shuffled:
  volume: 0.17
  variants: 3
  vary: 1
  layers:
    - {noise: pink, band: [600, 1700], attack: 0.06s, decay: 0.18s, volume: 0.45}
    - {strike: 430, material: wood, at: 0.2s, decay: 0.06s, repeat: {every: 0.055s, notes: [0, 3, -2]}}

gear_put_on:
  volume: 0.19
  variants: 3
  vary: 0.4
  echo: 0.2
  layers:
    - {noise: pink, band: [800, 2600], attack: 0.12s, decay: 0.14s, volume: 0.5}
    - {strike: 260, material: wood, at: 0.27s, decay: 0.08s}
    - {strike: A5, material: bell, brightness: 0.25, at: 0.28s, decay: 0.35s, volume: 0.6, repeat: {every: 0.06s, notes: [0, 5]}}

gear_taken_off:
  volume: 0.16
  layers:
    - {strike: A5, material: bar, brightness: 0.2, decay: 0.1s, volume: 0.5, repeat: {every: 0.05s, notes: [0, -7]}}
    - {noise: pink, band: [500, 1600], attack: 0.08s, decay: 0.18s, volume: 0.5}
    - {strike: 300, material: wood, at: 0.3s, decay: 0.07s}

gear_dropped:
  volume: 0.2
  layers:
    - {strike: 170, material: wood, at: 0.08s, decay: 0.11s, repeat: {every: 0.12s, notes: [0, 2], fade: 0.5}}
    - {noise: pink, highpass: 150, lowpass: 900, at: 0.08s, decay: 0.1s, volume: 0.6}

coins_counted:
  volume: 0.14
  variants: 4
  vary: 0.8
  layers:
    - {strike: E6, material: bell, brightness: 0.35, decay: 0.2s, repeat: {every: 0.05s, notes: [0, 4, -1, 7]}}
    - {noise: pink, band: [500, 1400], at: 0.2s, decay: 0.07s, volume: 0.5}

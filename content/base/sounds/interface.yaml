ui_move:
  volume: 0.15
  layers: [{strike: A5, material: bar, brightness: 0.1, attack: 0.002s, decay: 0.07s}]

ui_choose:
  volume: 0.18
  layers: [{strike: D5, material: bar, brightness: 0.2, decay: 0.22s, repeat: {every: 0.06s, notes: [0, 7]}}]

ui_back:
  volume: 0.15
  layers: [{strike: D5, material: bar, brightness: 0.15, decay: 0.17s, repeat: {every: 0.06s, notes: [0, -5]}}]

ui_denied:
  volume: 0.2
  layers:
    - {tone: B3, wave: triangle, attack: 0.008s, hold: 0.03s, decay: 0.12s, repeat: {every: 0.12s, notes: [0, -2]}}

ui_open:
  volume: 0.15
  layers:
    - {pluck: D4, decay: 0.35s, repeat: {every: 0.04s, notes: [0, 7, 12]}}
    - {noise: pink, band: [700, 1800], attack: 0.06s, decay: 0.12s, volume: 0.25}

ui_page:
  volume: 0.12
  variants: 3
  layers:
    - {noise: pink, band: [1100, 2600], width: 0.8, attack: 0.05s, decay: 0.11s}
    - {noise: pink, highpass: 300, lowpass: 1400, at: 0.1s, decay: 0.04s, volume: 0.6}

ui_saved:
  volume: 0.15
  echo: 0.3
  layers: [{strike: A5, material: bell, brightness: 0.1, decay: 0.6s, repeat: {every: 0.1s, notes: [0, -3, 5]}}]

ui_type:
  volume: 0.17
  variants: 5
  vary: 1.5
  layers: [{strike: 760, material: wood, attack: 0.001s, decay: 0.04s}]

ui_turn:
  volume: 0.17
  variants: 3
  vary: 0.5
  layers: [{strike: 520, material: wood, attack: 0.001s, decay: 0.04s, repeat: {every: 0.03s, notes: [0, 3], fade: 0.4}}]

ui_shutter:
  volume: 0.3
  layers:
    - {noise: white, highpass: 1200, lowpass: 6000, attack: 0.002s, decay: 0.025s, repeat: {times: 2, every: 0.08s}}
    - {strike: 520, material: wood, at: 0.08s, decay: 0.05s, volume: 0.6}

ui_reloaded:
  volume: 0.13
  echo: 0.2
  layers: [{strike: E5, material: bell, brightness: 0.1, decay: 0.3s, repeat: {every: 0.07s, notes: [0, 7]}}]

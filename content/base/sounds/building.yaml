# Tunes are in D major, whose notes the music shares, so that they sit well on top of it.
building_placed:
  volume: 0.6
  reach: 120
  echo: 0.2
  layers:
    - {tone: [130, 58], attack: 0.005s, decay: 0.28s}
    - {noise: pink, lowpass: 900, decay: 0.25s, volume: 0.7}
    - {strike: D4, material: wood, at: 0.13s, decay: 0.14s, volume: 0.55, repeat: {every: 0.12s, notes: [0, 7]}}

stage_begun:
  volume: 0.36
  variants: 3
  reach: 80
  echo: 0.2
  layers:
    - {strike: 260, brightness: 0.7, decay: 0.12s, repeat: {every: 0.11s, notes: [0, 3, 1, 6], scatter: 0.5}}
    - {noise: pink, highpass: 200, lowpass: 1300, attack: 0.1s, decay: 0.4s, volume: 0.3}

building_finished:
  volume: 0.36
  reach: 600
  echo: 0.5
  layers:
    - {strike: D5, material: bell, brightness: 0.2, decay: 1.3s, repeat: {every: 0.12s, notes: [0, 4, 7, 12], fade: 0.2}}
    - {pluck: D3, brightness: 0.6, decay: 1.6s, volume: 0.5, repeat: {every: 0.03s, notes: [0, 7, 16]}}

village_founded:
  volume: 0.5
  reach: 1500
  echo: 0.6
  layers:
    - {strike: D4, material: bell, brightness: 0.55, decay: 2.2s, repeat: {every: 0.3s, notes: [12, 7, 4, 0, 7, 9]}}
    - {strike: D4, material: bell, at: 1.95s, decay: 3.2s, volume: 0.8, repeat: {every: 0.02s, notes: [0, 7, 12, 16]}}
    - tone: D3
      wave: triangle
      at: 0.6s
      attack: 1.4s
      hold: 0.6s
      decay: 2.6s
      volume: 0.25
      repeat: {every: 0.05s, notes: [0, 7, 16]}

demolished:
  volume: 0.68
  variants: 2
  reach: 130
  echo: 0.25
  layers:
    - {noise: brown, lowpass: 380, highpass: 45, attack: 0.06s, decay: 1.3s}
    - {strike: 210, brightness: 0.7, decay: 0.13s, volume: 0.7, repeat: {times: 12, every: 0.085s, scatter: 1, detune: 8, fade: 0.7}}
    - {noise: crackle, density: 260, highpass: 600, lowpass: 3000, attack: 0.05s, decay: 1.3s, volume: 0.6}

cave_wind:
  loop: 17s
  volume: 0.17
  layers:
    - {noise: brown, highpass: 45, lowpass: 210, tremolo: {rate: 0.18, depth: 0.6, uneven: true}}
    - {noise: white, band: 240, width: 0.08, vibrato: {rate: 0.15, depth: 0.8, uneven: true}, tremolo: {rate: 0.17, depth: 0.95, uneven: true}, volume: 0.45}

torch_crackle:
  loop: 7s
  volume: 0.2
  layers:
    - {noise: pink, highpass: 90, lowpass: 520, tremolo: {rate: 7, depth: 0.6, uneven: true}, volume: 0.5}
    - {noise: crackle, density: 26, highpass: 900, lowpass: 5000}

drip:
  volume: 0.16
  variants: 8
  vary: 5
  echo: 0.85
  reach: 90
  layers:
    - {tone: [820, 1500, 1750], attack: 0.003s, decay: 0.06s}
    - {tone: [1100, 1900], at: 0.16s, attack: 0.003s, decay: 0.04s, volume: 0.3}

settling_rock:
  volume: 0.2
  variants: 3
  vary: 3
  echo: 0.8
  reach: 110
  layers:
    - {noise: brown, highpass: 40, lowpass: 170, attack: 0.5s, decay: 2s}
    - {strike: 900, material: stone, at: 0.5s, decay: 0.04s, volume: 0.4, repeat: {times: 6, every: 0.16s, scatter: 0.8, detune: 5, fade: 0.8}}

step_cave: {extends: step_rock, echo: 0.55}

cave_entered:
  volume: 0.26
  echo: 0.8
  layers:
    - {noise: pink, band: [700, 160], width: 0.8, attack: 0.15s, decay: 1.1s}
    - {strike: D2, material: bell, brightness: 0.15, decay: 2.2s, volume: 0.8}

cave_left:
  volume: 0.16
  echo: 0.3
  layers:
    - {noise: pink, band: [250, 1200], width: 0.8, attack: 0.25s, decay: 0.6s}
    - {pluck: D4, at: 0.2s, decay: 0.9s, volume: 0.7, repeat: {every: 0.08s, notes: [0, 7, 16]}}

points_scored:
  volume: 0.13
  layers:
    - {strike: A5, material: bar, at: 0.2s, decay: 0.25s, repeat: {every: 0.07s, notes: [0, 5]}}

cave_cleared:
  volume: 0.32
  echo: 0.7
  layers:
    - {strike: D4, material: bell, brightness: 0.3, at: 0.3s, decay: 1.4s, repeat: {every: 0.16s, notes: [0, 7, 12, 16, 19, 24]}}
    - {tone: D3, wave: saw, lowpass: 900, at: 1.1s, attack: 0.12s, hold: 0.7s, decay: 1.2s, volume: 0.3, repeat: {every: 0.02s, notes: [0, 7, 16]}}
    - {strike: D2, material: drum, at: 0.3s, decay: 0.5s, repeat: {times: 2, every: 0.8s}}

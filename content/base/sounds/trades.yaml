# Many people work at once, so these are quiet and do not carry far.
handiwork:
  abstract: true
  volume: 0.2
  variants: 3
  vary: 1.5
  reach: 28

saw_stroke:
  extends: handiwork
  volume: 0.26
  reach: 45
  layers:
    - {noise: white, band: [1300, 2000, 1500], width: 0.7, tremolo: {rate: 48, depth: 0.7}, attack: 0.08s, hold: 0.16s, decay: 0.14s}
    - {noise: white, band: [1900, 2500], width: 0.6, tremolo: {rate: 40, depth: 0.6}, at: 0.45s, attack: 0.08s, hold: 0.12s, decay: 0.14s, volume: 0.5}

anvil:
  volume: 0.42
  variants: 3
  vary: 0.3
  reach: 70
  echo: 0.2
  layers:
    - {strike: E6, material: metal, brightness: 0.5, attack: 0.001s, decay: 0.6s, repeat: {times: 2, every: 0.27s, fade: 0.7}}
    - {noise: white, highpass: 1500, attack: 0.001s, decay: 0.03s, volume: 0.6}

flint_tap:
  extends: handiwork
  volume: 0.3
  layers:
    - {strike: 1700, material: stone, brightness: 0.8, attack: 0.001s, decay: 0.05s}
    - {noise: crackle, density: 90, highpass: 2000, at: 0.02s, decay: 0.2s, volume: 0.3}

stirring:
  extends: handiwork
  layers:
    - {noise: pink, band: [350, 700, 400], width: 0.8, attack: 0.35s, hold: 0.2s, decay: 0.6s}
    - {tone: [220, 420], at: 0.2s, decay: 0.07s, volume: 0.4, repeat: {times: 4, every: 0.22s, scatter: 1, detune: 5}}

dough_pat:
  extends: handiwork
  layers:
    - {tone: [150, 85], decay: 0.09s}
    - {noise: pink, highpass: 150, lowpass: 900, attack: 0.01s, decay: 0.12s}

scrape:
  extends: handiwork
  layers: [{noise: pink, band: [700, 1100], width: 0.8, tremolo: {rate: 22, depth: 0.5, uneven: true}, attack: 0.06s, hold: 0.2s, decay: 0.2s}]

tinkering:
  extends: handiwork
  layers: [{strike: 620, material: wood, attack: 0.001s, decay: 0.07s, repeat: {times: 3, every: 0.51s, detune: 2}}]

loom_clack:
  extends: handiwork
  layers: [{strike: 380, material: wood, brightness: 0.6, attack: 0.001s, decay: 0.08s, repeat: {every: 0.09s, notes: [0, -4]}}]

wheel_whirr:
  extends: handiwork
  volume: 0.12
  variants: 1
  layers: [{noise: pink, band: 260, width: 0.6, tremolo: {rate: 5, depth: 0.6}, attack: 0.4s, hold: 1.6s, decay: 0.9s}]

brush_stroke:
  extends: handiwork
  volume: 0.11
  layers: [{noise: pink, band: [2400, 1500], width: 1, attack: 0.16s, hold: 0.08s, decay: 0.25s}]

snipping:
  extends: handiwork
  layers:
    - {noise: white, band: [3000, 5200], width: 0.4, attack: 0.05s, decay: 0.03s, repeat: {times: 3, every: 0.46s}}
    - {strike: 2600, material: metal, at: 0.06s, attack: 0.001s, decay: 0.05s, volume: 0.5, repeat: {times: 3, every: 0.46s}}

digging:
  extends: handiwork
  volume: 0.3
  layers:
    - {tone: [130, 70], decay: 0.08s, volume: 0.6}
    - {noise: pink, band: [1500, 700], width: 1, attack: 0.01s, decay: 0.2s}
    - {noise: crackle, density: 180, highpass: 500, lowpass: 3000, at: 0.03s, decay: 0.3s, volume: 0.5}

scattering:
  extends: handiwork
  volume: 0.1
  layers: [{noise: crackle, density: 260, highpass: 2500, attack: 0.15s, decay: 0.5s}]

swish:
  extends: handiwork
  layers:
    - {noise: white, band: [1500, 3800], width: 0.7, attack: 0.05s, decay: 0.16s}
    - {noise: crackle, density: 400, highpass: 1500, at: 0.04s, decay: 0.2s, volume: 0.6}

rustling:
  extends: handiwork
  volume: 0.13
  layers:
    - {noise: pink, highpass: 1500, lowpass: 6000, tremolo: {rate: 18, depth: 0.7, uneven: true}, attack: 0.06s, decay: 0.35s}
    - {noise: crackle, density: 90, highpass: 1800, attack: 0.03s, decay: 0.3s, volume: 0.5}

set_down:
  extends: handiwork
  layers:
    - {strike: 150, material: wood, brightness: 0.3, attack: 0.003s, decay: 0.12s}
    - {noise: pink, highpass: 120, lowpass: 800, decay: 0.1s, volume: 0.6}

embers_stirred:
  extends: handiwork
  layers:
    - {noise: crackle, density: 45, highpass: 700, lowpass: 5000, attack: 0.02s, hold: 0.4s, decay: 0.8s}
    - {noise: pink, highpass: 100, lowpass: 500, attack: 0.2s, decay: 0.7s, volume: 0.3}

splash:
  extends: handiwork
  volume: 0.28
  layers:
    - {tone: [260, 700], decay: 0.08s, volume: 0.6}
    - {noise: white, band: [1200, 2600], width: 1, attack: 0.015s, decay: 0.4s}
    - {tone: [700, 1300], at: 0.14s, decay: 0.04s, volume: 0.25, repeat: {times: 4, every: 0.08s, scatter: 1, detune: 6, fade: 0.6}}

spear_thud:
  extends: handiwork
  volume: 0.4
  reach: 50
  layers:
    - {tone: [170, 65], decay: 0.14s}
    - {noise: pink, band: [1800, 500], width: 1, attack: 0.004s, decay: 0.12s}

# Heard three times a second for an hour, so these are quiet, dull and never the same twice running.
step:
  abstract: true
  variants: 8
  vary: 2
  reach: 28

step_grass:
  extends: step
  volume: 0.17
  layers:
    - {noise: brown, lowpass: 260, highpass: 70, attack: 0.008s, decay: 0.1s}
    - {noise: pink, highpass: 900, lowpass: 3800, attack: 0.025s, decay: 0.16s, volume: 0.42}
    - {noise: crackle, density: 900, highpass: 1500, lowpass: 4500, at: 0.02s, attack: 0.02s, decay: 0.12s, volume: 0.2}

step_leaves:
  extends: step
  volume: 0.25
  layers:
    - {noise: brown, lowpass: 220, highpass: 60, attack: 0.008s, decay: 0.11s}
    - {noise: crackle, density: 500, highpass: 700, lowpass: 3600, attack: 0.02s, decay: 0.22s, volume: 0.7}

step_trail:
  extends: step
  volume: 0.22
  layers:
    - {tone: [150, 85], attack: 0.004s, decay: 0.07s, volume: 0.55}
    - {noise: pink, highpass: 150, lowpass: 900, attack: 0.005s, decay: 0.08s}
    - {noise: crackle, density: 1100, highpass: 900, lowpass: 3400, at: 0.012s, attack: 0.015s, decay: 0.14s, volume: 0.55}

step_sand:
  extends: step
  volume: 0.11
  layers:
    - {noise: brown, lowpass: 200, highpass: 60, attack: 0.015s, decay: 0.1s, volume: 0.8}
    - {noise: pink, highpass: 450, lowpass: 2400, attack: 0.045s, decay: 0.22s, volume: 0.8}

step_rock:
  extends: step
  volume: 0.21
  layers:
    - {tone: [170, 110], decay: 0.05s, volume: 0.5}
    - {noise: pink, band: 950, width: 1, attack: 0.002s, decay: 0.05s}
    - {strike: 620, material: stone, attack: 0.002s, decay: 0.035s, volume: 0.25}
    - {noise: crackle, density: 450, highpass: 1400, lowpass: 4500, at: 0.025s, decay: 0.12s, volume: 0.35}

step_snow:
  extends: step
  volume: 0.11
  layers:
    - {noise: brown, lowpass: 180, highpass: 60, attack: 0.015s, decay: 0.1s, volume: 0.6}
    - {noise: crackle, density: 650, band: [1300, 750], width: 0.7, attack: 0.05s, hold: 0.04s, decay: 0.16s}

step_planks:
  extends: step
  volume: 0.3
  layers:
    - {strike: 150, material: wood, brightness: 0.7, decay: 0.18s}
    - {noise: pink, highpass: 300, lowpass: 1800, attack: 0.002s, decay: 0.04s, volume: 0.7}
    - {strike: 230, material: wood, at: 0.045s, decay: 0.09s, volume: 0.3}

step_splash:
  extends: step
  volume: 0.16
  layers:
    - {noise: white, band: [500, 1500, 1100], width: 0.9, attack: 0.025s, decay: 0.25s}
    - {noise: pink, highpass: 1800, lowpass: 5000, at: 0.04s, attack: 0.04s, decay: 0.3s, volume: 0.35}
    - tone: [650, 1050]
      at: 0.05s
      decay: 0.05s
      volume: 0.4
      repeat: {times: 6, every: 0.05s, scatter: 1, detune: 8, fade: 0.7}

step_mud:
  extends: step
  volume: 0.15
  layers:
    - {noise: brown, lowpass: 220, highpass: 60, attack: 0.01s, decay: 0.1s}
    - {noise: white, band: [350, 1200], width: 0.35, at: 0.03s, attack: 0.05s, decay: 0.14s, volume: 0.7}

hoof:
  extends: step
  volume: 0.32
  reach: 45
  layers:
    - {tone: [140, 75], decay: 0.09s, volume: 0.9}
    - {strike: 480, material: wood, brightness: 0.35, attack: 0.002s, decay: 0.06s, volume: 0.8}
    - {noise: pink, band: 900, width: 0.6, attack: 0.002s, decay: 0.05s, volume: 0.6}
    - {noise: crackle, density: 700, highpass: 900, lowpass: 3000, at: 0.02s, decay: 0.1s, volume: 0.25}

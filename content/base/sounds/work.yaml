blow:
  abstract: true
  variants: 6
  vary: 1.2
  reach: 90
  echo: 0.2

axe_hit:
  extends: blow
  volume: 0.75
  layers:
    - {strike: 245, material: wood, brightness: 0.75, attack: 0.001s, decay: 0.16s}
    - {tone: [160, 80], decay: 0.1s, volume: 0.6}
    - {noise: white, band: 1500, width: 1, attack: 0.001s, decay: 0.05s, volume: 1.1}
    - {noise: crackle, density: 260, highpass: 1000, lowpass: 4200, at: 0.02s, decay: 0.2s, volume: 0.5}

pick_hit:
  extends: blow
  volume: 0.62
  layers:
    - {strike: 1480, material: metal, brightness: 0.35, attack: 0.001s, decay: 0.2s, volume: 0.45}
    - {strike: 520, material: stone, brightness: 0.7, attack: 0.001s, decay: 0.06s}
    - {tone: [180, 100], decay: 0.07s, volume: 0.6}
    - {noise: white, highpass: 900, lowpass: 4500, attack: 0.001s, decay: 0.035s, volume: 0.8}
    - {noise: crackle, density: 110, highpass: 900, lowpass: 4000, at: 0.05s, decay: 0.35s, volume: 0.5}

hammer_hit:
  extends: blow
  volume: 0.58
  layers:
    - {strike: 340, material: wood, brightness: 0.65, attack: 0.001s, decay: 0.12s}
    - {strike: 1900, material: metal, brightness: 0.2, attack: 0.001s, decay: 0.06s, volume: 0.2}
    - {noise: pink, highpass: 400, lowpass: 2800, attack: 0.001s, decay: 0.03s, volume: 0.8}

# The trunk meets the ground at 1.4 s, as it is seen to.
tree_fall:
  volume: 0.8
  variants: 3
  reach: 160
  echo: 0.3
  layers:
    - tone: [34, 52, 47, 78, 110]
      wave: saw
      vibrato: {rate: 14, depth: 0.6, uneven: true}
      highpass: 420
      lowpass: 1100
      at: 0.05s
      attack: 0.25s
      hold: 0.4s
      decay: 0.5s
      volume: 0.95
    - {strike: 420, decay: 0.05s, volume: 0.22, repeat: {times: 9, every: 0.11s, scatter: 1, detune: 6}}
    - {noise: pink, highpass: 700, lowpass: 3200, at: 0.6s, attack: 0.8s, decay: 0.9s, volume: 0.3}
    - {tone: [105, 42], at: 1.4s, attack: 0.006s, decay: 0.55s}
    - {noise: pink, lowpass: 600, at: 1.4s, attack: 0.005s, decay: 0.6s, volume: 1.3}
    - {noise: crackle, density: 160, highpass: 500, lowpass: 3200, at: 1.4s, decay: 0.8s, volume: 0.8}
    - {strike: 90, material: drum, at: 1.68s, attack: 0.008s, decay: 0.3s, volume: 0.3}

rock_crumble:
  volume: 0.62
  variants: 3
  reach: 110
  echo: 0.2
  layers:
    - {noise: brown, lowpass: 320, highpass: 50, attack: 0.02s, decay: 0.8s}
    - {noise: crackle, density: 240, highpass: 400, lowpass: 2800, attack: 0.03s, decay: 1.1s, volume: 0.9}
    - strike: 430
      material: stone
      brightness: 0.7
      attack: 0.001s
      decay: 0.05s
      volume: 0.55
      repeat: {times: 13, every: 0.065s, scatter: 1, detune: 8, fade: 0.85}

goods_gained:
  volume: 0.09
  layers:
    - {strike: A5, material: bar, brightness: 0.1, at: 0.14s, decay: 0.22s, repeat: {every: 0.07s, notes: [0, 5]}}

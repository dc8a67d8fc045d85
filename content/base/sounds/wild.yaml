bison_bellow:
  volume: 0.34
  variants: 3
  vary: 2
  reach: 110
  echo: 0.35
  layers:
    - {tone: [68, 98, 92, 58], wave: saw, lowpass: 520, tremolo: {rate: 24, depth: 0.55, uneven: true}, attack: 0.18s, hold: 0.6s, decay: 0.6s}
    - {noise: pink, band: [260, 480, 240], width: 0.5, tremolo: {rate: 24, depth: 0.7}, attack: 0.2s, hold: 0.5s, decay: 0.6s, volume: 0.4}

deer_bark:
  volume: 0.24
  variants: 3
  vary: 2
  reach: 90
  echo: 0.45
  layers:
    - {tone: [430, 520, 290], wave: saw, highpass: 300, lowpass: 1800, tremolo: {rate: 55, depth: 0.5, uneven: true}, attack: 0.015s, hold: 0.05s, decay: 0.16s}
    - {noise: pink, band: [1200, 700], width: 0.7, attack: 0.01s, hold: 0.03s, decay: 0.16s, volume: 0.7}

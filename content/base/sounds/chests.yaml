# The latch, the hinge sticking and slipping, the lid against its stop, and a chime.
chest_opens:
  volume: 0.55
  variants: 2
  vary: 0.4
  echo: 0.25
  layers:
    - {strike: A5, material: metal, decay: 0.09s, volume: 0.5}
    - {strike: D3, material: wood, decay: 0.1s, volume: 0.7}
    - {tone: [48, 75, 62, 130], wave: saw, at: 0.04s, attack: 0.06s, hold: 0.26s, decay: 0.12s, highpass: 650, lowpass: 2200, vibrato: {rate: 13, depth: 0.15, uneven: true}, volume: 0.6}
    - {strike: G2, material: wood, at: 0.45s, decay: 0.18s, volume: 0.7}
    - {strike: G5, material: bar, at: 0.4s, decay: 0.9s, repeat: {times: 5, every: 0.085s, notes: [0, 4, 7, 12, 16]}, volume: 0.5}
    - {strike: G6, material: bell, at: 0.85s, decay: 1.4s, volume: 0.3}

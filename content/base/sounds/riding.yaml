jump:
  volume: 0.18
  variants: 3
  layers:
    - {noise: brown, lowpass: 250, highpass: 70, decay: 0.07s}
    - {noise: pink, band: [450, 1300], width: 0.7, attack: 0.08s, decay: 0.2s, volume: 0.8}

land:
  volume: 0.42
  variants: 3
  layers:
    - {tone: [135, 60], attack: 0.005s, decay: 0.16s}
    - {noise: pink, lowpass: 1100, highpass: 120, attack: 0.005s, decay: 0.16s}
    - {noise: crackle, highpass: 900, lowpass: 3000, at: 0.03s, decay: 0.18s, volume: 0.3}

bump:
  volume: 0.48
  variants: 3
  layers:
    - {strike: 125, material: drum, brightness: 0.7, attack: 0.005s, decay: 0.22s}
    - {noise: pink, lowpass: 750, highpass: 100, decay: 0.12s, volume: 0.9}

gear_shift:
  volume: 0.24
  variants: 3
  vary: 0.5
  layers:
    - {strike: 1150, material: metal, brightness: 0.4, attack: 0.001s, decay: 0.03s, volume: 0.6}
    - {strike: 640, material: wood, at: 0.055s, attack: 0.001s, decay: 0.06s}
    - {noise: white, band: 2400, attack: 0.001s, decay: 0.015s, volume: 0.4, repeat: {times: 2, every: 0.055s}}

bike_connected:
  volume: 0.16
  echo: 0.2
  layers: [{strike: E6, material: bell, brightness: 0.3, decay: 0.5s, repeat: {times: 2, every: 0.13s}}]

bike_lost:
  volume: 0.2
  layers: [{strike: A4, material: bar, brightness: 0.15, decay: 0.4s, repeat: {every: 0.16s, notes: [0, -3, -7]}}]

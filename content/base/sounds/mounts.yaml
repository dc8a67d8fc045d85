hoofbeat:
  volume: 0.26
  variants: 6
  vary: 2
  reach: 55
  layers:
    - {tone: [170, 70], attack: 0.003s, decay: 0.09s}
    - {noise: brown, lowpass: 420, highpass: 60, attack: 0.003s, decay: 0.1s, volume: 0.8}
    - {noise: pink, band: [900, 600], width: 0.4, attack: 0.002s, decay: 0.035s, volume: 0.45}

whinny:
  volume: 0.22
  variants: 3
  vary: 1.5
  reach: 90
  echo: 0.35
  layers:
    - {tone: [620, 1150, 1020, 760, 430], wave: saw, highpass: 350, lowpass: 2400, tremolo: {rate: 11, depth: 0.8}, attack: 0.06s, hold: 0.5s, decay: 0.5s}
    - {noise: pink, band: [1600, 700], width: 0.6, tremolo: {rate: 11, depth: 0.8}, attack: 0.08s, hold: 0.5s, decay: 0.5s, volume: 0.3}

elk_bugle:
  volume: 0.2
  variants: 3
  vary: 1.5
  reach: 120
  echo: 0.5
  layers:
    - {tone: [330, 880, 1180, 1160, 420], attack: 0.15s, hold: 0.7s, decay: 0.4s}
    - {tone: [110, 165, 170, 120], wave: saw, lowpass: 700, attack: 0.1s, hold: 0.7s, decay: 0.4s, volume: 0.45}

ram_bleat:
  volume: 0.22
  variants: 3
  vary: 1.5
  reach: 80
  echo: 0.3
  layers:
    - {tone: [190, 235, 225, 185], wave: saw, highpass: 400, lowpass: 2000, tremolo: {rate: 9, depth: 0.75}, attack: 0.04s, hold: 0.4s, decay: 0.3s}

snort:
  volume: 0.3
  variants: 3
  vary: 2
  reach: 50
  layers:
    - {noise: pink, band: [900, 350], width: 0.7, tremolo: {rate: 30, depth: 0.8, uneven: true}, attack: 0.02s, hold: 0.15s, decay: 0.35s}

mount_caught:
  volume: 0.26
  layers:
    - {noise: brown, lowpass: 300, attack: 0.005s, decay: 0.14s}
    - {tone: 392, at: 0.05s, attack: 0.01s, decay: 0.3s, volume: 0.6}
    - {tone: 523, at: 0.16s, attack: 0.01s, decay: 0.3s, volume: 0.6}
    - {tone: 659, at: 0.27s, attack: 0.01s, decay: 0.3s, volume: 0.6}
    - {tone: 784, at: 0.38s, attack: 0.01s, decay: 0.8s, volume: 0.7}

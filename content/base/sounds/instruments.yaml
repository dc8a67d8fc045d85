# Each is written at C4, from where the music moves it.
harp:
  volume: 0.21
  echo: 0.6
  layers: [{pluck: C4, brightness: 0.42, attack: 0.005s, decay: 1.9s}]

# A chord that outlasts its bar by much would clash with the next, so quick bars have their own strings.
strings:
  volume: 0.08
  echo: 0.3
  layers:
    - {tone: C4, wave: triangle, attack: 0.8s, hold: 1.6s, decay: 1.3s}
    - {tone: C4, wave: saw, lowpass: 700, vibrato: {rate: 4.5, depth: 0.04}, attack: 1.1s, hold: 1.2s, decay: 1.3s, volume: 0.35}

short_strings:
  extends: strings
  layers:
    - {tone: C4, wave: triangle, attack: 0.45s, hold: 0.95s, decay: 1s}
    - {tone: C4, wave: saw, lowpass: 700, vibrato: {rate: 4.5, depth: 0.04}, attack: 0.6s, hold: 0.7s, decay: 1s, volume: 0.35}

flute:
  volume: 0.22
  echo: 0.4
  layers:
    - {tone: C4, wave: triangle, vibrato: {rate: 5, depth: 0.05}, attack: 0.07s, hold: 0.2s, decay: 0.8s}
    - {noise: white, band: C5, width: 0.15, attack: 0.04s, decay: 0.4s, volume: 0.07}

music_box:
  volume: 0.21
  echo: 0.8
  layers: [{strike: C4, material: bar, brightness: 0.08, attack: 0.004s, decay: 1.8s}]

bass:
  volume: 0.3
  layers: [{pluck: C4, brightness: 0.55, attack: 0.012s, decay: 1.5s}]

hand_drum:
  volume: 0.38
  variants: 4
  vary: 0.3
  layers:
    - {strike: A2, material: drum, brightness: 0.6, attack: 0.004s, decay: 0.28s}
    - {noise: pink, highpass: 200, lowpass: 900, decay: 0.04s, volume: 0.4}

shaker:
  volume: 0.11
  variants: 6
  layers: [{noise: white, band: 5200, width: 0.6, attack: 0.018s, decay: 0.08s}]

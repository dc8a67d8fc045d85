blade_swish:
  volume: 0.3
  variants: 4
  vary: 2
  layers:
    - {noise: white, band: [700, 2600, 900], width: 0.6, attack: 0.08s, decay: 0.14s}

heave:
  volume: 0.3
  variants: 3
  layers:
    - {noise: pink, band: [260, 900, 380], width: 0.8, attack: 0.1s, decay: 0.16s}

panting:
  volume: 0.14
  variants: 3
  layers:
    - {noise: pink, band: [900, 1300], width: 0.7, attack: 0.16s, decay: 0.08s, volume: 0.6}
    - {noise: pink, band: [1000, 620], width: 0.8, at: 0.3s, attack: 0.04s, decay: 0.3s}

blow_lands:
  extends: blow
  volume: 0.7
  layers:
    - {tone: [190, 62], attack: 0.001s, decay: 0.15s}
    - {strike: 150, material: drum, brightness: 0.7, attack: 0.001s, decay: 0.12s, volume: 0.7}
    - {noise: white, band: [2400, 900], width: 1, attack: 0.001s, decay: 0.07s, volume: 1.1}

wounded:
  extends: blow
  volume: 0.8
  layers:
    - {tone: [120, 40], attack: 0.001s, decay: 0.28s}
    - {noise: pink, lowpass: 900, attack: 0.001s, decay: 0.14s, volume: 1.2}
    - {tone: [230, 150], wave: saw, highpass: 300, lowpass: 900, at: 0.04s, attack: 0.015s, decay: 0.18s, volume: 0.4}

blow_blocked:
  extends: blow
  volume: 0.72
  layers:
    - {strike: 880, material: metal, brightness: 0.6, attack: 0.001s, decay: 0.5s, volume: 0.7}
    - {strike: 220, material: wood, brightness: 0.8, attack: 0.001s, decay: 0.13s}
    - {noise: white, highpass: 2000, attack: 0.001s, decay: 0.04s, volume: 0.7}

guard_up:
  volume: 0.2
  variants: 3
  layers:
    - {noise: pink, band: [500, 1500], width: 0.8, attack: 0.03s, decay: 0.06s, volume: 0.7}
    - {strike: 300, material: wood, brightness: 0.4, at: 0.05s, decay: 0.07s}

whiff:
  volume: 0.16
  variants: 3
  layers:
    - {noise: pink, band: [1100, 300], width: 0.7, attack: 0.02s, decay: 0.24s}

reeling:
  volume: 0.26
  layers:
    - {tone: [A5, D5], wave: triangle, vibrato: {rate: 11, depth: 1}, at: 0.08s, attack: 0.02s, decay: 0.5s}

spent:
  volume: 0.34
  layers:
    - {tone: [E4, B3, E3], wave: triangle, attack: 0.02s, hold: 0.2s, decay: 0.45s}
    - {noise: pink, band: [1100, 400], width: 0.8, attack: 0.05s, decay: 0.6s, volume: 0.6}

# Two high pings for an attack, and a low rising horn for a break, so that they can be told apart without looking.
warn_attack:
  volume: 0.3
  layers:
    - {strike: E6, material: bell, brightness: 0.3, decay: 0.16s, repeat: {every: 0.09s, notes: [0, 0]}}

warn_break:
  volume: 0.42
  layers:
    - {tone: [A2, A2, E3], wave: saw, lowpass: 1000, attack: 0.04s, hold: 0.28s, decay: 0.16s}
    - {tone: [Eb3, Eb3, Bb3], wave: saw, lowpass: 1000, attack: 0.04s, hold: 0.28s, decay: 0.16s, volume: 0.6}

telling_blow:
  volume: 0.45
  layers:
    - {strike: 70, material: drum, attack: 0.002s, decay: 0.4s}
    - {strike: B6, material: metal, brightness: 0.3, at: 0.02s, decay: 0.4s, volume: 0.3}

foe_near:
  volume: 0.36
  layers:
    - {strike: 82, material: drum, brightness: 0.5, decay: 0.3s, repeat: {every: 0.16s, notes: [0, 3]}}

fight_won:
  volume: 0.3
  echo: 0.2
  layers:
    - {pluck: D4, brightness: 0.6, at: 0.25s, decay: 0.8s, repeat: {every: 0.09s, notes: [0, 7, 12, 16]}}

fight_lost:
  volume: 0.34
  echo: 0.3
  layers:
    - {pluck: A3, brightness: 0.35, at: 0.4s, decay: 1.3s, repeat: {every: 0.36s, notes: [0, -2, -4, -5]}}

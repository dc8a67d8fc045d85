# Blows and footfalls that several creatures share

foe_swipe:
  volume: 0.35
  variants: 3
  layers:
    - {noise: pink, band: [2400, 700], width: 0.6, attack: 0.02s, decay: 0.18s}

foe_sweep:
  volume: 0.5
  variants: 2
  layers:
    - {noise: pink, band: [900, 420, 160], width: 0.7, attack: 0.03s, hold: 0.05s, decay: 0.4s}

foe_thump:
  volume: 0.45
  variants: 3
  vary: 2
  layers:
    - {strike: 95, material: drum, decay: 0.25s}
    - {noise: pink, lowpass: 900, highpass: 80, decay: 0.14s, volume: 0.6}

foe_slam:
  volume: 0.75
  variants: 2
  reach: 80
  echo: 0.35
  layers:
    - {strike: 58, material: drum, decay: 0.7s}
    - {strike: 190, material: stone, decay: 0.2s, volume: 0.6}
    - {noise: pink, lowpass: 700, highpass: 50, decay: 0.5s, volume: 0.7}
    - {noise: crackle, density: 70, lowpass: 2600, at: 0.08s, decay: 0.7s, volume: 0.35}

foe_footfall:
  volume: 0.26
  variants: 3
  reach: 40
  layers:
    - {strike: 72, material: drum, decay: 0.22s}
    - {noise: pink, lowpass: 500, highpass: 60, decay: 0.1s, volume: 0.5}

foe_squelch:
  volume: 0.18
  variants: 4
  vary: 3
  reach: 25
  layers:
    - {noise: pink, band: [500, 1900, 800], width: 0.3, tremolo: {rate: 45, depth: 0.7, uneven: true}, attack: 0.01s, decay: 0.18s}
    - {tone: [180, 420], attack: 0.005s, decay: 0.08s, volume: 0.5}

foe_panting:
  volume: 0.13
  variants: 2
  reach: 22
  layers:
    - {noise: pink, band: [1300, 900], width: 0.5, attack: 0.05s, decay: 0.18s, repeat: {times: 4, every: 0.35s, notes: [0, -3]}}

# Wolf

wolf_voice:
  volume: 0.38
  variants: 3
  vary: 1.5
  echo: 0.15
  layers:
    - {tone: [88, 112, 104, 80], wave: saw, lowpass: 800, tremolo: {rate: 30, depth: 0.8, uneven: true}, attack: 0.1s, hold: 0.45s, decay: 0.35s}
    - {noise: pink, band: [420, 760, 380], width: 0.5, tremolo: {rate: 30, depth: 0.9}, attack: 0.1s, hold: 0.4s, decay: 0.35s, volume: 0.6}

wolf_snarl:
  volume: 0.3
  variants: 3
  layers:
    - {tone: [120, 175], wave: saw, lowpass: 1400, tremolo: {rate: 38, depth: 0.8, uneven: true}, attack: 0.12s, hold: 0.2s, decay: 0.15s}
    - {noise: pink, band: [900, 1900], width: 0.5, tremolo: {rate: 38, depth: 0.9}, attack: 0.15s, hold: 0.18s, decay: 0.15s, volume: 0.7}

wolf_bite:
  volume: 0.42
  variants: 3
  layers:
    - {strike: 900, material: wood, decay: 0.06s}
    - {tone: [330, 190], wave: saw, lowpass: 1500, attack: 0.005s, decay: 0.13s, volume: 0.6}
    - {noise: white, highpass: 2200, decay: 0.03s, volume: 0.5}

wolf_hurt:
  volume: 0.3
  variants: 3
  vary: 2
  layers:
    - {tone: [720, 1150, 640], wave: triangle, attack: 0.01s, hold: 0.05s, decay: 0.14s}
    - {noise: pink, band: [1500, 1000], width: 0.4, attack: 0.01s, decay: 0.1s, volume: 0.25}

wolf_fall:
  volume: 0.3
  layers:
    - {tone: [780, 1020, 620], wave: triangle, attack: 0.02s, hold: 0.08s, decay: 0.2s, repeat: {times: 3, every: 0.26s, notes: [0, -3, -7], fade: 0.4}}

wolf_howl:
  volume: 0.34
  variants: 3
  vary: 1.5
  reach: 260
  echo: 0.7
  layers:
    - {tone: [290, 440, 494, 500, 490, 440, 415, 330], wave: triangle, lowpass: 1500, vibrato: {rate: 5, depth: 0.01, uneven: true}, attack: 0.35s, hold: 1.3s, decay: 1s}
    - {tone: [580, 880, 988, 1000, 980, 880, 830, 660], attack: 0.5s, hold: 1.15s, decay: 1s, volume: 0.18}
    - {noise: pink, band: [600, 1000, 700], width: 0.3, attack: 0.4s, hold: 1s, decay: 1s, volume: 0.06}

# Shieldcap

shieldcap_voice:
  volume: 0.3
  variants: 3
  vary: 2
  layers:
    - {tone: [210, 300, 240], wave: square, lowpass: 1100, attack: 0.015s, hold: 0.05s, decay: 0.1s, repeat: {times: 3, every: 0.16s, notes: [0, 0, 5]}}
    - {strike: 260, material: wood, at: 0.52s, decay: 0.1s, repeat: {times: 2, every: 0.14s}, volume: 0.8}

shieldcap_grunt:
  volume: 0.24
  variants: 3
  layers:
    - {tone: [170, 190, 270], wave: square, lowpass: 800, tremolo: {rate: 22, depth: 0.4}, attack: 0.08s, hold: 0.22s, decay: 0.12s}

shieldcap_hurt:
  volume: 0.28
  variants: 3
  vary: 2
  layers:
    - {tone: [420, 480, 230], wave: square, lowpass: 1300, attack: 0.008s, hold: 0.03s, decay: 0.15s}
    - {noise: pink, band: 900, width: 0.8, decay: 0.12s, volume: 0.4}

shieldcap_fall:
  volume: 0.3
  layers:
    - {tone: [440, 380, 240, 110], wave: square, lowpass: 1000, vibrato: {rate: 11, depth: 0.06}, attack: 0.02s, hold: 0.35s, decay: 0.35s}
    - {noise: pink, band: [2400, 600], width: 0.6, at: 0.4s, attack: 0.05s, decay: 0.5s, volume: 0.4}

# Cave troll

cave_troll_voice:
  volume: 0.5
  variants: 2
  reach: 80
  echo: 0.35
  layers:
    - {tone: [70, 118, 124, 76], wave: saw, lowpass: 850, tremolo: {rate: 21, depth: 0.6, uneven: true}, attack: 0.14s, hold: 0.6s, decay: 0.45s}
    - {noise: pink, band: [330, 720, 380], width: 0.45, tremolo: {rate: 21, depth: 0.7}, attack: 0.16s, hold: 0.55s, decay: 0.45s, volume: 0.7}

cave_troll_grunt:
  volume: 0.36
  variants: 2
  layers:
    - {tone: [62, 70, 98], wave: saw, lowpass: 480, tremolo: {rate: 17, depth: 0.6}, attack: 0.2s, hold: 0.4s, decay: 0.2s}

cave_troll_panting:
  volume: 0.2
  reach: 30
  layers:
    - {noise: pink, band: [520, 300], width: 0.5, tremolo: {rate: 19, depth: 0.5}, attack: 0.15s, decay: 0.45s, repeat: {times: 2, every: 1s}}

cave_troll_hurt:
  volume: 0.38
  variants: 3
  vary: 2
  layers:
    - {tone: [135, 150, 78], wave: saw, lowpass: 750, tremolo: {rate: 26, depth: 0.4}, attack: 0.015s, hold: 0.08s, decay: 0.25s}
    - {noise: pink, band: [620, 340], width: 0.5, attack: 0.01s, decay: 0.25s, volume: 0.5}

cave_troll_fall:
  volume: 0.48
  echo: 0.35
  layers:
    - {tone: [130, 142, 96, 70, 48], wave: saw, lowpass: 650, tremolo: {rate: 14, depth: 0.6, uneven: true}, attack: 0.06s, hold: 0.7s, decay: 0.6s}
    - {noise: pink, band: [700, 220], width: 0.5, attack: 0.08s, hold: 0.5s, decay: 0.7s, volume: 0.45}

# Spitter

spitter_voice:
  volume: 0.34
  variants: 3
  vary: 2
  echo: 0.2
  layers:
    - {tone: [105, 150, 120], wave: saw, lowpass: 1000, tremolo: {rate: 34, depth: 1}, attack: 0.03s, hold: 0.14s, decay: 0.1s, repeat: {times: 2, every: 0.32s, notes: [0, 3]}}

spitter_gurgle:
  volume: 0.26
  variants: 2
  reach: 70
  layers:
    - {tone: [190, 380], attack: 0.008s, decay: 0.08s, repeat: {times: 8, every: 0.09s, notes: [0, 2, 3, 6, 7, 10, 12, 15], scatter: 0.3}}

spitter_spit:
  volume: 0.38
  variants: 3
  reach: 70
  layers:
    - {tone: [520, 160], attack: 0.004s, decay: 0.09s}
    - {noise: white, band: [3200, 1100], width: 0.6, attack: 0.008s, decay: 0.22s, volume: 0.7}

spitter_hurt:
  volume: 0.28
  variants: 3
  vary: 2
  layers:
    - {tone: [240, 340, 170], wave: saw, lowpass: 1400, tremolo: {rate: 48, depth: 0.9}, attack: 0.01s, hold: 0.05s, decay: 0.14s}

spitter_fall:
  volume: 0.3
  layers:
    - {tone: [280, 200, 120, 70], wave: saw, lowpass: 900, tremolo: {rate: 24, depth: 1}, attack: 0.02s, hold: 0.45s, decay: 0.35s}
    - {tone: [200, 460], at: 0.75s, attack: 0.005s, decay: 0.07s, repeat: {times: 2, every: 0.14s, notes: [0, 4]}, volume: 0.5}

# Guardian

guardian_voice:
  volume: 0.5
  reach: 90
  echo: 0.5
  layers:
    - {tone: [49, 73, 73, 69], wave: saw, lowpass: 480, attack: 0.3s, hold: 0.7s, decay: 0.6s}
    - {tone: [73, 110, 110, 104], wave: saw, lowpass: 620, tremolo: {rate: 9, depth: 0.4}, attack: 0.4s, hold: 0.6s, decay: 0.6s, volume: 0.6}
    - {noise: crackle, density: 120, lowpass: 1200, attack: 0.2s, hold: 0.6s, decay: 0.6s, volume: 0.4}

guardian_roar:
  volume: 0.7
  reach: 140
  echo: 0.6
  layers:
    - {tone: [46, 82, 87, 82, 55], wave: saw, lowpass: 760, tremolo: {rate: 18, depth: 0.5, uneven: true}, attack: 0.15s, hold: 1.1s, decay: 0.8s}
    - {tone: [69, 123, 131, 123, 82], wave: saw, lowpass: 1000, attack: 0.25s, hold: 1s, decay: 0.8s, volume: 0.55}
    - {noise: pink, band: [260, 720, 640, 240], width: 0.6, tremolo: {rate: 18, depth: 0.6}, attack: 0.15s, hold: 1.1s, decay: 0.8s, volume: 0.8}
    - {noise: crackle, density: 60, lowpass: 2400, at: 0.5s, attack: 0.3s, decay: 1.4s, volume: 0.3}

guardian_grinding:
  volume: 0.32
  variants: 2
  layers:
    - {noise: pink, band: [170, 340], width: 0.5, tremolo: {rate: 27, depth: 0.9, uneven: true}, attack: 0.15s, hold: 0.45s, decay: 0.25s}
    - {noise: crackle, density: 150, lowpass: 1500, attack: 0.15s, hold: 0.4s, decay: 0.25s, volume: 0.5}

guardian_footfall:
  volume: 0.42
  variants: 3
  reach: 60
  echo: 0.25
  layers:
    - {strike: 54, material: drum, decay: 0.4s}
    - {strike: 160, material: stone, decay: 0.12s, volume: 0.5}
    - {noise: crackle, density: 50, lowpass: 2000, decay: 0.3s, volume: 0.2}

guardian_hurt:
  volume: 0.38
  variants: 3
  vary: 2
  layers:
    - {strike: 310, material: stone, decay: 0.2s}
    - {tone: [92, 66], wave: saw, lowpass: 420, attack: 0.02s, decay: 0.35s, volume: 0.6}
    - {noise: crackle, density: 90, lowpass: 3200, decay: 0.35s, volume: 0.4}

guardian_fall:
  volume: 0.6
  reach: 110
  echo: 0.55
  layers:
    - {tone: [110, 104, 73, 49, 36], wave: saw, lowpass: 560, tremolo: {rate: 8, depth: 0.5}, attack: 0.08s, hold: 0.9s, decay: 0.9s}
    - {strike: 210, material: stone, at: 1.1s, decay: 0.2s, repeat: {times: 9, every: 0.14s, scatter: 0.7, detune: 6, fade: 0.2}, volume: 0.7}
    - {strike: D5, material: bell, at: 1.7s, decay: 1.6s, volume: 0.2}

# Slugs

slug_voice:
  volume: 0.2
  variants: 3
  vary: 3
  reach: 30
  layers:
    - {tone: [520, 820, 700], wave: saw, lowpass: 2200, tremolo: {rate: 42, depth: 0.8}, attack: 0.02s, hold: 0.06s, decay: 0.08s, repeat: {times: 2, every: 0.17s, notes: [0, 4]}}

slug_hurt:
  volume: 0.2
  variants: 3
  vary: 3
  reach: 30
  layers:
    - {tone: [1000, 1500, 900], wave: triangle, attack: 0.005s, hold: 0.02s, decay: 0.1s}

slug_fall:
  volume: 0.22
  variants: 2
  vary: 2
  reach: 30
  layers:
    - {tone: [1300, 800, 260], wave: triangle, vibrato: {rate: 20, depth: 0.08}, attack: 0.01s, hold: 0.15s, decay: 0.25s}

slug_nest_voice:
  volume: 0.28
  layers:
    - {tone: [220, 520], attack: 0.005s, decay: 0.08s, repeat: {times: 7, every: 0.08s, scatter: 0.7, detune: 6}}

slug_nest_hurt: {extends: foe_squelch, volume: 0.3}

slug_nest_fall:
  volume: 0.34
  layers:
    - {noise: pink, band: [1700, 300], width: 0.4, tremolo: {rate: 32, depth: 0.8, uneven: true}, attack: 0.02s, hold: 0.2s, decay: 0.5s}
    - {tone: [260, 620], at: 0.1s, attack: 0.005s, decay: 0.07s, repeat: {times: 6, every: 0.09s, scatter: 0.7, detune: 6}, volume: 0.7}

# Construct and trader

construct_voice:
  volume: 0.24
  variants: 2
  layers:
    - {strike: G5, material: bar, decay: 0.35s, repeat: {times: 3, every: 0.1s, notes: [0, 7, 12]}}
    - {tone: [196, 294], wave: triangle, tremolo: {rate: 28, depth: 0.5}, attack: 0.05s, hold: 0.15s, decay: 0.2s, volume: 0.3}

construct_charging:
  volume: 0.13
  reach: 30
  layers:
    - {tone: [330, 990], wave: triangle, tremolo: {rate: 32, depth: 0.6}, attack: 0.25s, hold: 0.1s, decay: 0.08s}

construct_shot:
  volume: 0.34
  variants: 3
  layers:
    - {pluck: 150, brightness: 0.8, decay: 0.2s}
    - {strike: 880, material: metal, decay: 0.12s, volume: 0.4}
    - {noise: white, band: [4200, 1500], width: 0.5, decay: 0.16s, volume: 0.5}

construct_hurt:
  volume: 0.3
  variants: 3
  vary: 2
  layers:
    - {strike: 420, material: metal, decay: 0.35s}

construct_fall:
  volume: 0.3
  layers:
    - {tone: [780, 390, 90], wave: triangle, tremolo: {rate: 16, depth: 0.6}, attack: 0.02s, hold: 0.4s, decay: 0.4s}
    - {strike: 300, material: metal, at: 0.66s, decay: 0.4s, repeat: {times: 2, every: 0.3s, fade: 0.5}}

# A hummed greeting, and the clank of his pots.
trader_voice:
  volume: 0.24
  variants: 2
  reach: 35
  layers:
    - {tone: [150, 185, 165], wave: saw, lowpass: 750, attack: 0.03s, hold: 0.1s, decay: 0.14s, repeat: {times: 2, every: 0.26s, notes: [4, 0]}}
    - {strike: 1100, material: metal, at: 0.1s, decay: 0.2s, repeat: {times: 4, every: 0.13s, scatter: 0.6, detune: 4, fade: 0.3}, volume: 0.3}

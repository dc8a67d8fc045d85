# Sounds are synthesised from their layers. See docs/sound.md.
apple_drops:
  volume: 0.18
  variants: 4
  vary: 3
  reach: 25
  layers:
    - {tone: [240, 110], attack: 0.003s, decay: 0.07s, repeat: {times: 2, every: 0.13s, fade: 0.6}}

press_creak:
  volume: 0.2
  variants: 3
  vary: 2
  reach: 35
  layers:
    - {tone: [95, 150, 120], wave: saw, lowpass: 1100, tremolo: {rate: 24, depth: 0.9}, attack: 0.08s, hold: 0.3s, decay: 0.2s}
    - {tone: [520, 880], at: 0.5s, decay: 0.06s, volume: 0.4, repeat: {times: 5, every: 0.11s, detune: 3, fade: 0.5}}  # drips

cork:
  volume: 0.22
  variants: 3
  vary: 2
  reach: 25
  layers:
    - {tone: [380, 820], attack: 0.002s, decay: 0.06s}
    - {noise: white, highpass: 4500, at: 0.04s, attack: 0.03s, decay: 0.6s, volume: 0.12}

mugs_clink:
  volume: 0.2
  variants: 4
  vary: 2
  layers:
    - {strike: A5, material: stone, decay: 0.2s, repeat: {times: 4, every: 0.09s, scatter: 0.7, detune: 3}}

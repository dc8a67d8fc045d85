# Sounds are synthesised from their layers. See docs/sound.md.
llama_call:
  volume: 0.2
  variants: 3
  vary: 2
  reach: 90
  echo: 0.3
  layers:
    - {tone: [430, 640, 520], wave: saw, highpass: 300, lowpass: 1700, attack: 0.02s, decay: 0.12s,
       repeat: {times: 6, every: 0.13s, fade: 0.5}}

boar_grunt:
  volume: 0.26
  variants: 4
  vary: 2
  reach: 40
  layers:
    - {tone: [70, 105, 60], wave: saw, lowpass: 600, tremolo: {rate: 30, depth: 0.8}, attack: 0.02s, decay: 0.18s,
       repeat: {times: 2, every: 0.22s}}
    - {noise: pink, band: [700, 350], width: 0.6, attack: 0.02s, decay: 0.15s, volume: 0.5, repeat: {times: 2, every: 0.22s}}

boar_squeal:
  volume: 0.2
  variants: 4
  vary: 2.5
  layers:
    - {tone: [520, 1150, 980, 600], wave: saw, lowpass: 2800, vibrato: {rate: 26, depth: 0.4}, attack: 0.03s, hold: 0.15s, decay: 0.2s}

jingle:
  volume: 0.3
  variants: 3
  echo: 0.2
  layers:
    - {strike: E6, material: bell, decay: 0.6s, repeat: {times: 3, every: 0.11s, notes: [0, 4, 7]}}

# A voice is a buzz with all but the band of a vowel taken away. Each take is another person's pitch.
voice:
  abstract: true
  volume: 0.14
  variants: 5
  vary: 5
  reach: 20

murmur:
  extends: voice
  layers:
    - {tone: [200, 225, 185], wave: saw, highpass: 250, lowpass: 750, attack: 0.03s, hold: 0.05s, decay: 0.12s, repeat: {every: 0.17s, notes: [0, 3, 1, -1, 4, 2, -2], scatter: 0.5, detune: 1.5}}

murmur_asking:
  extends: voice
  layers:
    - {tone: [205, 190, 215], wave: saw, highpass: 250, lowpass: 850, attack: 0.03s, hold: 0.06s, decay: 0.13s, repeat: {every: 0.19s, notes: [1, -1, 0, 2, 6], scatter: 0.5, detune: 1}}

murmur_agreeing:
  extends: voice
  volume: 0.1
  layers:
    - {tone: [180, 195], wave: saw, lowpass: 420, attack: 0.04s, hold: 0.08s, decay: 0.12s, repeat: {every: 0.22s, notes: [0, 3]}}

laughter:
  extends: voice
  volume: 0.2
  reach: 30
  layers:
    - {tone: [330, 280], wave: saw, highpass: 500, lowpass: 1200, at: 0.03s, attack: 0.015s, hold: 0.03s, decay: 0.1s, repeat: {every: 0.168s, notes: [2, 4, 3, 1, 0, -2, -3], fade: 0.5}}
    - {noise: pink, band: 1300, width: 0.7, attack: 0.02s, decay: 0.08s, volume: 0.4, repeat: {times: 7, every: 0.168s, fade: 0.5}}

munching:
  volume: 0.1
  variants: 3
  vary: 2
  reach: 14
  layers: [{noise: crackle, density: 420, highpass: 400, lowpass: 2200, attack: 0.02s, decay: 0.12s, repeat: {times: 3, every: 0.38s, fade: 0.5}}]

gulping:
  volume: 0.1
  variants: 2
  vary: 2
  reach: 14
  layers: [{tone: [260, 140, 330], attack: 0.015s, decay: 0.12s, repeat: {every: 0.3s, notes: [0, 1, 3]}}]

snoring:
  volume: 0.09
  variants: 2
  vary: 2
  reach: 14
  layers:
    - {noise: pink, band: [200, 320], width: 0.7, tremolo: {rate: 26, depth: 0.9}, attack: 0.7s, hold: 0.3s, decay: 0.3s}
    - {noise: pink, band: [1500, 900], width: 0.4, at: 1.7s, attack: 0.2s, decay: 1s, volume: 0.25}

clapping:
  volume: 0.2
  variants: 4
  vary: 3
  reach: 35
  layers: [{noise: white, band: 1300, width: 0.8, attack: 0.001s, decay: 0.06s, repeat: {times: 3, every: 0.4s, detune: 1}}]

# Four bars of a jig over a drone, which lead back into themselves.
fiddle_tune:
  volume: 0.2
  reach: 45
  echo: 0.2
  layers:
    - &bowed {tone: D5, wave: saw, highpass: 350, lowpass: 2600, vibrato: {rate: 6, depth: 0.05}, attack: 0.025s, hold: 0.08s, decay: 0.12s, repeat: {every: 0.15s, notes: [0, -5, 0, 4, 2, 0, 7, 4, 7, 9, 7, 4]}}
    - {<<: *bowed, at: 1.8s, repeat: {every: 0.15s, notes: [5, 9, 5, 4, 7, 4, 2, 4, 2, -1, -3, -1]}}
    - {tone: D4, wave: saw, lowpass: 1200, attack: 0.05s, hold: 0.5s, decay: 0.4s, volume: 0.35, repeat: {every: 0.9s, notes: [0, 0, 5, -5]}}

cheering:
  volume: 0.4
  variants: 2
  reach: 90
  echo: 0.3
  layers:
    - {tone: [230, 350, 370, 290], wave: saw, highpass: 450, lowpass: 1300, vibrato: {rate: 7, depth: 0.3, uneven: true}, attack: 0.15s, hold: 0.5s, decay: 0.7s, volume: 0.5, repeat: {times: 8, every: 0.07s, scatter: 1, detune: 7}}
    - {noise: pink, band: [700, 1100, 800], width: 0.8, attack: 0.25s, hold: 0.7s, decay: 1.1s}
    - {noise: white, band: 1400, width: 0.8, at: 0.4s, attack: 0.001s, decay: 0.05s, volume: 0.7, repeat: {times: 24, every: 0.075s, scatter: 1, detune: 4, fade: 0.7}}

blast:
  volume: 0.9
  variants: 2
  reach: 300
  echo: 0.45
  layers:
    - {tone: [110, 34], attack: 0.004s, decay: 0.9s}
    - {noise: white, lowpass: 3000, attack: 0.002s, decay: 0.18s}
    - {noise: brown, highpass: 35, lowpass: 380, attack: 0.01s, decay: 2.4s, volume: 1.4}
    - {strike: 400, material: stone, at: 0.8s, attack: 0.001s, decay: 0.06s, volume: 0.2, repeat: {times: 14, every: 0.1s, scatter: 1, detune: 8, fade: 0.8}}

fuse:
  volume: 0.22
  layers:
    - {noise: white, highpass: 3500, tremolo: {rate: 20, depth: 0.5, uneven: true}, attack: 0.05s, hold: 2.6s, decay: 0.3s}
    - {noise: crackle, density: 70, highpass: 1500, attack: 0.02s, hold: 2.6s, decay: 0.3s}

bell_peal:
  volume: 0.5
  reach: 260
  echo: 0.5
  layers: [{strike: G4, material: bell, brightness: 0.5, attack: 0.003s, decay: 2.4s, repeat: {every: 0.45s, notes: [5, 4, 2, 0, 5, 2, 4, -7]}}]

catch_fire:
  volume: 0.45
  variants: 2
  reach: 70
  layers:
    - {noise: pink, band: [150, 700, 300], width: 1, attack: 0.18s, decay: 1s}
    - {noise: crackle, density: 55, highpass: 800, lowpass: 5000, at: 0.15s, attack: 0.1s, hold: 0.6s, decay: 1s, volume: 0.7}

coins:
  volume: 0.2
  variants: 3
  reach: 30
  layers: [{strike: 3100, material: metal, brightness: 0.3, attack: 0.001s, decay: 0.18s, repeat: {times: 6, every: 0.06s, scatter: 1, detune: 3, fade: 0.5}}]

newcomer:
  volume: 0.24
  reach: 80
  echo: 0.4
  layers:
    - {pluck: G4, brightness: 0.45, attack: 0.004s, decay: 0.9s, repeat: {every: 0.12s, notes: [0, 4, 7, 12]}}
    - {strike: G6, material: bar, brightness: 0.1, at: 0.36s, decay: 1s, volume: 0.3}

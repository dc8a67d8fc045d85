wind:
  loop: 19s
  volume: 0.2
  layers:
    - {noise: pink, highpass: 90, lowpass: 480, tremolo: {rate: 0.26, depth: 0.7, uneven: true}}
    - noise: white
      band: 620
      width: 0.35
      vibrato: {rate: 0.3, depth: 1, uneven: true}
      tremolo: {rate: 0.2, depth: 0.95, uneven: true}
      volume: 0.3

leaves:
  loop: 17s
  volume: 0.06
  layers:
    - {noise: pink, highpass: 1100, lowpass: 4000, tremolo: {rate: 0.35, depth: 0.9, uneven: true}}
    - {noise: crackle, density: 700, highpass: 1500, lowpass: 4500, tremolo: {rate: 0.5, uneven: true}, volume: 0.3}

rushing_air:
  loop: 7s
  volume: 0.14
  layers:
    - {noise: pink, highpass: 140, lowpass: 1100, tremolo: {rate: 3, depth: 0.3, uneven: true}}

water:
  loop: 16s
  volume: 0.15
  layers:
    - {noise: pink, highpass: 220, lowpass: 1300, tremolo: {rate: 0.45, depth: 0.75, uneven: true}}
    - {noise: white, band: 1100, width: 0.3, vibrato: {rate: 18, depth: 1, uneven: true}, tremolo: {rate: 9, depth: 0.9, uneven: true}, volume: 0.3}
    - {tone: [750, 1100], decay: 0.045s, volume: 0.4, repeat: {times: 160, every: 0.1s, scatter: 1, detune: 10}}

wavelet:
  volume: 0.11
  variants: 4
  vary: 3
  reach: 55
  layers:
    - {noise: pink, band: [380, 900, 700], width: 1, attack: 0.45s, decay: 0.9s}
    - {noise: crackle, density: 900, highpass: 1400, lowpass: 4000, at: 0.35s, attack: 0.2s, decay: 1s, volume: 0.3}
    - {tone: [480, 800], at: 0.35s, decay: 0.06s, volume: 0.45, repeat: {times: 5, every: 0.11s, scatter: 1, detune: 7}}

rain:
  loop: 11s
  volume: 0.25
  layers:
    - {noise: pink, highpass: 450, lowpass: 5000, tremolo: {rate: 0.4, depth: 0.25, uneven: true}}
    - {noise: crackle, density: 170, highpass: 900, lowpass: 4500, volume: 1.2}
    - {tone: [1500, 2100], decay: 0.02s, volume: 0.4, repeat: {times: 110, every: 0.1s, scatter: 1, detune: 8}}

crickets:
  loop: 12s
  volume: 0.05
  echo: 0.4
  layers:
    - {tone: 4100, tremolo: {rate: 30, depth: 1}, attack: 0.03s, hold: 0.07s, decay: 0.08s, repeat: {times: 22, every: 0.545s, scatter: 0.2}}
    - {tone: 3650, tremolo: {rate: 26, depth: 1}, attack: 0.04s, hold: 0.1s, decay: 0.1s, volume: 0.6, at: 2s, repeat: {times: 11, every: 0.74s, scatter: 0.3}}
    - {noise: white, band: 4500, width: 0.04, tremolo: {rate: 42, depth: 0.8}, volume: 0.12}

call:
  abstract: true
  volume: 0.14
  variants: 4
  vary: 1.5
  reach: 110
  echo: 0.5

finch:
  extends: call
  layers:
    - {tone: [3900, 3000], attack: 0.012s, decay: 0.06s, volume: 0.7, repeat: {every: 0.085s, notes: [0, 0, 0, -1, -2, -3, -3, -4], detune: 0.3}}
    - {tone: [2300, 3500, 2600, 2200], at: 0.72s, attack: 0.04s, hold: 0.08s, decay: 0.14s}

blackbird:
  extends: call
  variants: 6
  layers:
    - tone: [1750, 2150, 2000]
      vibrato: {rate: 26, depth: 0.2}
      attack: 0.04s
      hold: 0.06s
      decay: 0.1s
      repeat: {times: 5, every: 0.21s, scatter: 0.3, detune: 4}
    - {tone: [3200, 4100], at: 1.15s, attack: 0.01s, decay: 0.05s, volume: 0.4, repeat: {times: 4, every: 0.06s, detune: 2}}

tit:
  extends: call
  volume: 0.1
  layers:
    - {tone: [3700, 3850, 3600], attack: 0.02s, hold: 0.04s, decay: 0.07s, repeat: {times: 6, every: 0.17s, notes: [0, -4], fade: 0.2}}

warbler:
  extends: call
  volume: 0.14
  layers:
    - {tone: [2700, 3500, 3100], attack: 0.03s, decay: 0.09s, repeat: {every: 0.125s, notes: [4, 4, 3, 2, 1, 0, -1, -3, -4, -2], detune: 0.7, fade: 0.4}}

cuckoo:
  extends: call
  volume: 0.1
  variants: 1
  echo: 0.45
  layers:
    - {tone: [725, 745, 735], attack: 0.04s, hold: 0.05s, decay: 0.12s, repeat: {times: 2, every: 1.15s}}
    - {tone: [590, 585], at: 0.3s, attack: 0.05s, hold: 0.12s, decay: 0.2s, repeat: {times: 2, every: 1.15s}}

woodpecker:
  extends: call
  volume: 0.2
  variants: 2
  layers: [{strike: 720, attack: 0.001s, decay: 0.035s, repeat: {times: 14, every: 0.052s, fade: 0.8}}]

owl:
  extends: call
  variants: 2
  vary: 0.7
  layers:
    - {tone: [410, 455, 440, 400], attack: 0.1s, hold: 0.2s, decay: 0.3s}
    - {tone: [430, 445], at: 1.2s, attack: 0.03s, decay: 0.12s, volume: 0.6}
    - {tone: [440, 450, 395], tremolo: {rate: 13}, at: 1.5s, attack: 0.08s, hold: 0.45s, decay: 0.5s}

frog:
  extends: call
  volume: 0.16
  vary: 3
  reach: 60
  echo: 0.25
  layers:
    - {tone: [290, 350], wave: saw, highpass: 500, lowpass: 1300, tremolo: {rate: 38, depth: 1}, attack: 0.03s, hold: 0.08s, decay: 0.08s, repeat: {times: 3, every: 0.3s, scatter: 0.3}}

gale:
  loop: 13s
  volume: 0.3
  layers:
    - {noise: pink, highpass: 70, lowpass: 800, tremolo: {rate: 0.45, depth: 0.8, uneven: true}}
    - {noise: white, band: 850, width: 0.2, vibrato: {rate: 0.5, depth: 1, uneven: true}, tremolo: {rate: 0.35, depth: 0.95, uneven: true}, volume: 0.35}

thunder:  # it starts late, as the strike is far off
  volume: 0.6
  variants: 3
  vary: 3
  echo: 0.5
  layers:
    - {noise: crackle, density: 400, lowpass: 1400, at: 1.1s, attack: 0.04s, decay: 0.9s, volume: 0.5}
    - {noise: brown, highpass: 35, lowpass: 260, at: 1.15s, attack: 0.2s, hold: 0.5s, decay: 4.5s, tremolo: {rate: 5, depth: 0.7, uneven: true}}

under_the_hill:
  underground: true
  tempo: 58
  key: D3
  scale: minor
  chords:
    - [1, 1, 6, 6, 4, 4, 1, 5]
    - [1, 7, 6, 7, 1, 4, 5, 5]
  verses: 4
  rest: 20s
  parts:
    strings: {sound: strings, plays: chord, volume: 0.55}
    drops: {sound: music_box, plays: arpeggio, octave: 2, pan: -0.5, volume: 0.3, rhythms: [x.....o., ...o...., x..o....]}
    bass: {sound: bass, plays: bass, octave: -1, volume: 0.6, effort: 0.4}
    tune: {sound: harp, plays: melody, octave: 1, pan: 0.35, volume: 0.5, effort: 0.7, rhythms: [x...o..., x.....o., x.......]}
    heart: {sound: hand_drum, plays: beat, volume: 0.55, effort: 0.95, rhythms: [xo......xo......]}

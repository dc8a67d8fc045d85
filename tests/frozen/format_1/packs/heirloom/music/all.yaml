jam_session:
  tempo: 72
  key: D3
  scale: minor
  hours: ["02:00", "03:00"]
  chords: [[1, 6, 4, 5]]
  verses: 2
  rest: 20s
  parts:
    strings: {sound: strings, plays: chord, volume: 0.5}
    tune: {sound: harp, plays: melody, octave: 1, effort: 0.7, rhythms: [x...o...]}

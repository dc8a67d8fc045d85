morning:
  tempo: 88
  key: D4
  hours: [05:00, 20:30]
  chords:
    - [1, 5, 6, 4, 1, 4, 5, 5]
    - [1, 4, 1, 5, 6, 4, 2, 5]
    - [4, 1, 5, 6, 4, 1, 2, 5]
    - [6, 4, 1, 5, 6, 4, 5, 5]
  verses: 6
  rest: 25s
  parts:
    strings: {sound: strings, plays: chord, octave: -1}
    harp: {sound: harp, plays: arpeggio, pan: -0.35, rhythms: [x.o.x.o., x..ox.o., x.oo..o.]}
    bass: {sound: bass, plays: bass, octave: -2, effort: 0.4, rhythms: [x...o..., x..o..o.]}
    tune: {sound: flute, plays: melody, octave: 1, pan: 0.25, effort: 0.65, rhythms: [x..ox..., x.o.x.o., x.oox..., x......., ..xox.o.]}
    shaker: {sound: shaker, plays: beat, pan: 0.5, effort: 0.9, rhythms: [oxoxoxox]}
    drum: {sound: hand_drum, plays: beat, effort: 1.1, rhythms: [x..ox.o., x.o.x.oo]}
    bells: {sound: music_box, plays: arpeggio, octave: 1, pan: -0.6, volume: 0.5, effort: 1.35, rhythms: [xooo xooo xooo xooo]}

meadow_waltz:
  extends: morning
  tempo: 104
  beats: 3
  key: G3
  verses: 8
  chords:
    - [1, 1, 4, 1, 6, 2, 5, 5]
    - [1, 3, 4, 1, 4, 1, 2, 5]
    - [6, 3, 4, 1, 2, 6, 4, 5]
  parts:
    strings: {sound: short_strings, octave: 0, volume: 0.7}
    harp: {octave: 1, volume: 0.6, rhythms: [x.o.o., x.ooo., x..oo.]}
    bass: {octave: -1, rhythms: [x..]}
    tune: {rhythms: [x...o., x..ox., x.o.x., x.....]}
    shaker: {rhythms: [..xoxo]}
    drum: {rhythms: [x...o., x..oo.]}
    bells: {octave: 2, volume: 0.4, rhythms: [xoxoxo]}

starlight:
  extends: morning
  tempo: 66
  key: B3
  scale: minor
  hours: [20:00, 05:30]
  verses: 4
  rest: 35s
  chords:
    - [1, 6, 3, 7, 1, 6, 4, 7]
    - [6, 3, 7, 1, 6, 3, 4, 5]
  parts:
    strings: {octave: 0, volume: 0.7}
    harp: {volume: 0.75, rhythms: [x...o.o., x..o..o.]}
    bass: {octave: -1, volume: 0.7}
    tune: {sound: music_box}
    drum: {volume: 0.7}

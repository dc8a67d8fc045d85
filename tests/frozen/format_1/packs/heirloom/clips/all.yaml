rattle:
  rig: pot
  length: 0.7s
  events: [{at: 0.5, bone: lid, sound: plop, effect: steam}]
  move: {lid: {0: [0, 0, 0], 0.5: [0, 0.1, 0]}}
  turn: {lid: {0: [0, 0, 0], 0.5: [7, 0, 0]}}

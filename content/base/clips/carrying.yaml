carry_tool:
  rig: villager
  length: 1s
  tool:
    follows: chest
    at: [-0.24, 1.17, 0.26]
    turn: [-66, 0, 26]
    hands: {hand_right: [0, 0, 0]}

carry_load:
  rig: villager
  length: 1s
  holds: [log, stone_block]
  tool:
    follows: chest
    at: [0, 0.78, 0.42]
    turn: [0, 90, 0]
    hands: {hand_left: [0.2, 0.07, 0.26], hand_right: [0.2, 0.07, -0.26]}

carry_tool:
  rig: villager
  length: 1s
  tool:
    follows: chest
    at: [-0.25, 1.14, 0.24]
    turn: [-56, 14, 24]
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

carry_tool:
  rig: villager
  length: 1s
  tool:
    follows: chest
    at: [-0.27, 1.13, 0.24]
    turn: [-50, 0, 16]
    hands: {hand_right: [0, 0, 0]}

carry_load:
  rig: villager
  length: 1s
  holds: [log, stone_block]
  tool:
    follows: chest
    at: [0, 0.86, 0.42]
    turn: [0, 90, 0]
    hands: {hand_left: [0.12, 0.06, 0.26], hand_right: [0.12, 0.06, -0.26]}

# How a rider moves about with weapons drawn. Whatever they have equipped is held as their own stick is.

carry_weapon:
  rig: villager
  length: 1s
  holds: [stick]
  turn:
    arm_left: [-16, -8, 12]
    forearm_left: [-78, -34, 0]
  tool:
    follows: chest
    at: [-0.33, 1.0, 0.24]
    turn: [28, 0, 16]
    hands: {hand_right: [0, 0, 0]}

# In both arms. It comes first in `carries`, so it serves for whatever no other way names.
carry_in_front:
  rig: villager
  length: 1s
  tool:
    follows: chest
    at: [0, 0.88, 0.36]
    hands: {hand_left: [0.24, 0.1, -0.06], hand_right: [-0.24, 0.1, -0.06]}

carry_load:
  rig: villager
  length: 1s
  holds: [log, stone_block]
  tool:
    follows: chest
    at: [0, 0.78, 0.42]
    turn: [0, 90, 0]
    hands: {hand_left: [0.2, 0.07, 0.26], hand_right: [0.2, 0.07, -0.26]}

carry_on_shoulder:
  rig: villager
  length: 1s
  holds: [load_logs, load_planks, load_sack, parcel]
  turn:
    head: [0, 0, -12]
  tool:
    follows: chest
    at: [-0.29, 1.47, -0.04]
    turn: [-10, 4, 0]
    hands: {hand_right: [-0.07, -0.11, 0.26]}

carry_tool:
  rig: villager
  length: 1s
  holds: [axe, pick, hammer, hoe, spade, paddle, peel]
  tool:
    follows: chest
    at: [-0.25, 1.14, 0.24]
    turn: [-56, 14, 24]
    hands: {hand_right: [0, 0, 0]}

carry_rod:
  extends: carry_tool
  holds: [rod]
  tool:
    turn: [52, 192, 0]

carry_upright:
  rig: villager
  length: 1s
  holds: [torch, spear, crook, mug, bowl, paint_brush]
  tool:
    follows: chest
    at: [-0.32, 1.08, 0.26]
    turn: [4, 0, 6]
    hands: {hand_right: [0, 0, 0]}

carry_at_side:
  rig: villager
  length: 1s
  holds: [bucket, fiddle]
  tool:
    follows: chest
    at: [-0.38, 0.86, 0.04]
    hands: {hand_right: [0, 0, 0]}

# The arm swings freely.
carry_in_hand:
  rig: villager
  length: 1s
  holds: [sickle, shears, saw_tool]

# A seat is 0.45 m high, and the hips are over the spot.

standing:
  abstract: true
  rig: villager
  move:
    hips: [0, -0.015, 0]
    foot_left: [0.035, 0, 0.03]
    foot_right: [-0.035, 0, -0.03]
  turn:
    foot_left: [0, 14, 0]
    foot_right: [0, -16, 0]

# One hand holds the bowl, and the other goes between it and the mouth.
eat:
  extends: standing
  length: 2.4s
  holds: [bowl]
  events: [{at: 0.45, bone: head, sound: munching}]
  turn:
    chest: {0.1: [6, 0, 0], 0.42: [9, 0, 0], 0.7: [-2, 0, 0]}
    head: {0.1: [20, 6, 0], 0.42: [0, 0, 0], 0.58: [-6, 0, 4], 0.66: [3, 0, 0], 0.74: [-6, 0, -4], 0.82: [3, 0, 0], 0.9: [-2, 0, 0]}
  tool:
    follows: chest
    at: [0.06, 1.1, 0.32]
    hands:
      hand_left: [0.02, 0, 0]
      hand_right: {0.05: [-0.12, 0.2, 0], 0.18: [-0.07, 0.14, 0], 0.4: [-0.09, 0.33, -0.1], 0.5: [-0.09, 0.33, -0.11], 0.75: [-0.3, 0.12, -0.02]}

drink:
  extends: standing
  length: 4s
  holds: [mug]
  events: [{at: 0.42, bone: head, sound: gulping}]
  turn:
    chest: {0.15: [0, 6, 0], 0.35: [-2, 0, 0], 0.62: [-13, 0, 0], 0.78: [4, 0, 0]}
    head: {0.15: [-4, -10, 0], 0.35: [0, 0, 0], 0.62: [-26, 0, 0], 0.78: [6, 0, 0], 0.9: [0, 10, 6]}
    arm_left: [10, 0, 40]
    forearm_left: [-22, 0, -88]
  tool:
    follows: chest
    at: {0: [-0.2, 1.1, 0.3], 0.16: [-0.27, 1.44, 0.38], 0.36: [-0.11, 1.4, 0.25], 0.62: [-0.11, 1.56, 0.24], 0.8: [-0.2, 1.12, 0.3]}
    turn: {0: [0, 40, 0], 0.16: [0, 30, 0], 0.36: [0, 90, -25], 0.62: [0, 90, -85], 0.8: [0, 40, 0]}
    hands: {hand_right: [0, 0, 0]}

sitting:
  abstract: true
  rig: villager
  perched: true
  move: &seated
    hips: [0, -0.31, 0]
    foot_left: [0.04, 0, 0.38]
    foot_right: [-0.04, 0, 0.32]
  turn:
    foot_left: [0, 10, 0]
    foot_right: [0, -10, 0]

sit:
  extends: sitting
  length: 9s
  turn:
    chest: {0: [5, 0, 0], 0.2: [2, 8, 0], 0.45: [7, 0, 0], 0.7: [-5, -8, 0]}
    head: {0.04: [0, 0, 0], 0.14: [-4, 32, 4], 0.32: [-2, 34, 4], 0.42: [6, 0, 0], 0.58: [4, 0, 0], 0.68: [-16, -24, -4], 0.88: [-12, -28, -4]}
    foot_left: {0.4: [0, 10, 0], 0.44: [-20, 10, 0], 0.48: [0, 10, 0], 0.52: [-20, 10, 0], 0.56: [0, 10, 0]}
  tool:
    level: true
    at: [0, 0.66, 0.24]
    hands: {hand_left: [0.15, 0, 0], hand_right: [-0.15, 0, 0]}

sit_eat:
  extends: eat
  perched: true
  move: *seated

sit_drink:
  extends: drink
  perched: true
  move: *seated
  turn:
    arm_left: [-14, 0, 4]
    forearm_left: [-44, 0, -20]

sit_talk:
  extends: talk
  perched: true
  move: *seated

# Leaning back on both hands, with one knee up.
sit_ground:
  rig: villager
  length: 9s
  move:
    hips: [0, -0.71, 0]
    foot_left: [0.06, 0, 0.42]
    foot_right: [-0.06, 0, 0.7]
  turn:
    hips: [-18, 0, 0]
    chest: {0: [-4, 0, 0], 0.3: [-1, 4, 0], 0.65: [-7, -3, 0]}
    head: {0.05: [18, 0, 0], 0.16: [16, 30, 0], 0.34: [14, 32, 0], 0.46: [18, 0, 0], 0.62: [-12, -14, 0], 0.86: [-10, -20, 0]}
    arm_left: [48, 0, 12]
    arm_right: [48, 0, -12]
    foot_right: {0: [-55, -20, 0], 0.25: [-55, 0, 0], 0.5: [-55, -20, 0], 0.75: [-55, 0, 0]}

# Flat on the back, with the hands behind the head.
doze_ground:
  rig: villager
  length: 4.5s
  events: [{at: 0.1, bone: head, sound: snoring}]
  move:
    hips: [0, -0.71, 0]
    chest: {0: [0, 0, 0], 0.45: [0, 0, 0.025]}
    foot_left: [0.03, 0, 0.72]
    foot_right: [-0.05, 0, 0.74]
  turn:
    hips: [-84, 0, 0]
    head: {0: [16, 10, 0], 0.45: [10, 8, 0]}
    arm_left: [0, 0, 135]
    forearm_left: [0, 0, 110]
    arm_right: [0, 0, -135]
    forearm_right: [0, 0, -110]
    foot_left: [-65, 24, 0]
    foot_right: [-65, -20, 0]

# Palms to the fire, then a brisk rub.
warm_hands:
  extends: standing
  length: 4s
  move:
    hips: {0.1: [0, -0.07, -0.03], 0.5: [0, -0.07, -0.03], 0.65: [0, -0.02, 0], 0.9: [0, -0.02, 0]}
  turn:
    chest: {0.1: [18, 0, 0], 0.5: [20, 0, 0], 0.65: [6, 0, 3], 0.78: [6, 0, -3], 0.9: [6, 0, 3]}
    head: {0.1: [-4, 0, 0], 0.5: [-4, 0, 6], 0.7: [12, 0, 0]}
    hand_left: {0.1: [-50, 0, 0], 0.5: [-50, 0, 0], 0.62: [0, 0, 0], 0.92: [0, 0, 0]}
    hand_right: {0.1: [-50, 0, 0], 0.5: [-50, 0, 0], 0.62: [0, 0, 0], 0.92: [0, 0, 0]}
  tool:
    at: {0.1: [0, 1.04, 0.47], 0.5: [0, 1.07, 0.48], 0.62: [0, 1.2, 0.28], 0.92: [0, 1.2, 0.28]}
    hands:
      hand_left: {0.1: [0.16, 0, 0], 0.5: [0.19, 0, 0], 0.62: [0.04, 0, 0.05], 0.68: [0.04, 0, -0.05], 0.74: [0.04, 0, 0.05], 0.8: [0.04, 0, -0.05], 0.86: [0.04, 0, 0.05], 0.92: [0.04, 0, -0.05]}
      hand_right: {0.1: [-0.16, 0, 0], 0.5: [-0.19, 0, 0], 0.62: [-0.04, 0, -0.05], 0.68: [-0.04, 0, 0.05], 0.74: [-0.04, 0, -0.05], 0.8: [-0.04, 0, 0.05], 0.86: [-0.04, 0, -0.05], 0.92: [-0.04, 0, 0.05]}

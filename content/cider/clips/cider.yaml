# Each track maps how far through the clip it is, from 0 to 1, to an [x, y, z]. See docs/animation.md.
pick_apples:
  extends: standing
  length: 2.4s
  mirror: 0.5  # the right arm does what the left does, half a clip later
  events:
    - {at: 0.3, bone: hand_left, sound: rustling, effect: plucked_leaves}
    - {at: 0.8, bone: hand_right, sound: apple_drops}
  turn:
    chest: [-6, 0, 0]
    head: [-24, 0, 0]
    arm_left: {0: [-50, 0, 8], 0.3: [-155, 0, 10], 0.45: [-140, 0, 10], 0.75: [-25, 0, 8]}
    forearm_left: {0: [-60, 0, 0], 0.3: [-5, 0, 0], 0.75: [-50, 0, 0]}

# The baker's push, slower and with another sound. A list replaces its parent's, so the flour is gone.
work_the_press:
  extends: knead
  length: 2s
  events: [{at: 0.45, bone: tool, sound: press_creak, effect: juice}]

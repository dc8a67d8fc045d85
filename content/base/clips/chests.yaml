heave:
  extends: at_bench
  length: 1s
  events: [{at: 0.5, bone: tool, hit: true, sound: ratchet}]
  move:
    hips: {0: [0, -0.12, -0.1], 0.5: [0, -0.26, -0.02]}
    foot_left: [0.1, 0, 0.18]
    foot_right: [-0.1, 0, -0.22]
  turn:
    hips: [16, 0, 0]
    chest: {0: [8, 0, 0], 0.5: [32, 0, 0]}
    head: {0: [6, 0, 0], 0.5: [-20, 0, 0]}
  tool:
    at: {0: [0, 0.95, 0.36], 0.25: [0, 0.88, 0.58], 0.5: [0, 0.66, 0.6], 0.75: [0, 0.72, 0.38]}
    hands: {hand_left: [0.14, 0, 0], hand_right: [-0.14, 0, 0]}

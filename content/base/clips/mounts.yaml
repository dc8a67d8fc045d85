stand:
  rig: four_legs
  length: 5s
  move:
    body: {0: [0, -0.02, 0], 0.5: [0.012, -0.032, 0]}
    fore_hoof_left: [0, 0, 0.06]
    hind_hoof_right: [0, 0, -0.08]
  turn:
    neck: {0.1: [11, 3, 0], 0.45: [15, 0, 0], 0.75: [11, -3, 0]}
    head: {0.15: [-8, 4, 0], 0.5: [-6, 0, 0], 0.56: [-15, 0, 3], 0.63: [-6, 0, 0], 0.8: [-8, -4, 0]}
    tail: {0.2: [0, 0, 0], 0.28: [12, 0, 26], 0.36: [12, 0, -24], 0.48: [0, 0, 0]}

full_gallop:
  rig: four_legs
  length: 0.44s
  speed: 17
  events:
    - {at: 0, bone: hind_hoof_left, step: true, sound: hoofbeat, effect: hoof_dust}
    - {at: 0.12, bone: hind_hoof_right, step: true}
    - {at: 0.38, bone: fore_hoof_left, step: true, sound: hoofbeat, effect: hoof_dust}
    - {at: 0.5, bone: fore_hoof_right, step: true, sound: hoofbeat}
  steps:
    hind_hoof_left: {at: 0, down: 0.125, lift: 0.42, toe: 60}
    hind_hoof_right: {at: 0.12, down: 0.125, lift: 0.42, toe: 60}
    fore_hoof_left: {at: 0.38, down: 0.125, lift: 0.54, peak: 0.6, toe: 70}
    fore_hoof_right: {at: 0.5, down: 0.125, lift: 0.54, peak: 0.6, toe: 70}
  move:
    body: {0.1: [0, -0.16, 0], 0.35: [0, -0.18, 0], 0.6: [0, -0.16, 0], 0.84: [0, -0.01, 0]}
  turn:
    body: {0.08: [-6, 0, 0], 0.6: [6, 0, 0]}
    neck: {0.05: [24, 0, 0], 0.52: [32, 0, 0]}
    head: {0.1: [-18, 0, 0], 0.58: [-28, 0, 0]}
    tail: {0.2: [66, 0, 6], 0.75: [86, 0, -6]}

leap:
  rig: four_legs
  length: 0.9s
  loops: false
  move:
    body: [0, -0.05, 0]
    fore_hoof_left: &folded {0: [0, 0.3, 0.3], 0.3: [0, 0.62, 0.2], 0.6: [0, 0.35, 0.4], 1: [0, 0.05, 0.35]}
    fore_hoof_right: *folded
    hind_hoof_left: &trailing {0: [0, 0, -0.3], 0.3: [0, 0.2, -0.55], 0.6: [0, 0.45, -0.3], 1: [0, 0.35, 0]}
    hind_hoof_right: *trailing
  turn:
    body: {0: [-16, 0, 0], 0.45: [0, 0, 0], 1: [10, 0, 0]}
    neck: {0: [26, 0, 0], 1: [14, 0, 0]}
    head: [-16, 0, 0]
    tail: [70, 0, 0]

# Up out of the saddle, and low over the neck.
ride_fast:
  extends: ride
  length: 0.5s
  move:
    hips: {0.1: [0, -0.7, -0.06], 0.35: [0, -0.68, -0.05], 0.6: [0, -0.67, -0.04], 0.85: [0, -0.69, -0.05]}
  turn:
    chest: {0.15: [30, 0, 0], 0.4: [27, 0, 1], 0.65: [25, 0, 0], 0.9: [28, 0, -1]}
    head: {0.2: [-24, 0, 0], 0.45: [-22, 0, 0], 0.7: [-19, 0, 0], 0.95: [-22, 0, 0]}

elk:
  extends: four_legs
  seat: [0, 1.62, 0.05]
  bones:
    body: {at: [0, 1.26, 0]}
    neck: {at: [0, 1.29, 0.54]}
    head: {at: [0, 2.04, 0.93]}
    tail: {at: [0, 1.5, -0.81]}
    fore_leg_left: {at: [0.187, 1.2, 0.495]}
    fore_shin_left: {at: [0.187, 0.63, 0.495]}
    fore_hoof_left: {at: [0.187, 0.105, 0.495]}
    fore_leg_right: {at: [-0.187, 1.2, 0.495]}
    fore_shin_right: {at: [-0.187, 0.63, 0.495]}
    fore_hoof_right: {at: [-0.187, 0.105, 0.495]}
    hind_leg_left: {at: [0.187, 1.2, -0.57]}
    hind_shin_left: {at: [0.187, 0.63, -0.705]}
    hind_hoof_left: {at: [0.187, 0.105, -0.57]}
    hind_leg_right: {at: [-0.187, 1.2, -0.57]}
    hind_shin_right: {at: [-0.187, 0.63, -0.705]}
    hind_hoof_right: {at: [-0.187, 0.105, -0.57]}

ram:
  extends: four_legs
  seat: [0, 1.42, -0.08]
  bones:
    body: {at: [0, 0.84, 0]}
    neck: {at: [0, 0.81, 0.476]}
    head: {at: [0, 1.23, 0.816]}
    tail: {at: [0, 1.02, -0.782]}
    fore_leg_left: {at: [0.143, 0.72, 0.408]}
    fore_shin_left: {at: [0.143, 0.375, 0.408]}
    fore_hoof_left: {at: [0.143, 0.09, 0.408]}
    fore_leg_right: {at: [-0.143, 0.72, 0.408]}
    fore_shin_right: {at: [-0.143, 0.375, 0.408]}
    fore_hoof_right: {at: [-0.143, 0.09, 0.408]}
    hind_leg_left: {at: [0.143, 0.72, -0.442]}
    hind_shin_left: {at: [0.143, 0.375, -0.51]}
    hind_hoof_left: {at: [0.143, 0.09, -0.442]}
    hind_leg_right: {at: [-0.143, 0.72, -0.442]}
    hind_shin_right: {at: [-0.143, 0.375, -0.51]}
    hind_hoof_right: {at: [-0.143, 0.09, -0.442]}

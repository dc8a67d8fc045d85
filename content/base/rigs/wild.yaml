bison:
  extends: four_legs
  seat: null
  bones:
    body: {at: [0, 1.1, 0]}
    neck: {at: [0, 1.08, 0.8]}
    head: {at: [0, 1.38, 1.08]}
    tail: {at: [0, 1.32, -1.02]}
    fore_leg_left: {at: [0.27, 0.92, 0.45]}
    fore_shin_left: {at: [0.27, 0.44, 0.45]}
    fore_hoof_left: {at: [0.27, 0.1, 0.45]}
    fore_leg_right: {at: [-0.27, 0.92, 0.45]}
    fore_shin_right: {at: [-0.27, 0.44, 0.45]}
    fore_hoof_right: {at: [-0.27, 0.1, 0.45]}
    hind_leg_left: {at: [0.27, 0.92, -0.7]}
    hind_shin_left: {at: [0.27, 0.44, -0.78]}
    hind_hoof_left: {at: [0.27, 0.1, -0.7]}
    hind_leg_right: {at: [-0.27, 0.92, -0.7]}
    hind_shin_right: {at: [-0.27, 0.44, -0.78]}
    hind_hoof_right: {at: [-0.27, 0.1, -0.7]}

deer:
  extends: four_legs
  seat: null
  bones:
    body: {at: [0, 0.84, 0]}
    neck: {at: [0, 0.86, 0.36]}
    head: {at: [0, 1.36, 0.62]}
    tail: {at: [0, 1, -0.54]}
    fore_leg_left: {at: [0.11, 0.8, 0.33]}
    fore_shin_left: {at: [0.11, 0.42, 0.33]}
    fore_hoof_left: {at: [0.11, 0.07, 0.33]}
    fore_leg_right: {at: [-0.11, 0.8, 0.33]}
    fore_shin_right: {at: [-0.11, 0.42, 0.33]}
    fore_hoof_right: {at: [-0.11, 0.07, 0.33]}
    hind_leg_left: {at: [0.11, 0.8, -0.38]}
    hind_shin_left: {at: [0.11, 0.42, -0.47]}
    hind_hoof_left: {at: [0.11, 0.07, -0.38]}
    hind_leg_right: {at: [-0.11, 0.8, -0.38]}
    hind_shin_right: {at: [-0.11, 0.42, -0.47]}
    hind_hoof_right: {at: [-0.11, 0.07, -0.38]}
  legs:
    fore_hoof_left: {sole: [-0.03, 0.05]}
    fore_hoof_right: {sole: [-0.03, 0.05]}
    hind_hoof_left: {sole: [-0.03, 0.05]}
    hind_hoof_right: {sole: [-0.03, 0.05]}

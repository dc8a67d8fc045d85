four_legs:
  tilts: true
  seat: [0, 1.49, 0.05]
  bones:
    body: {at: [0, 1.15, 0]}
    neck: {parent: body, at: [0, 1.2, 0.52]}
    head: {parent: neck, at: [0, 1.9, 0.95]}
    tail: {parent: body, at: [0, 1.38, -0.78]}
    fore_leg_left: {parent: body, at: [0.18, 1.1, 0.48]}
    fore_shin_left: {parent: fore_leg_left, at: [0.18, 0.54, 0.48]}
    fore_hoof_left: {parent: fore_shin_left, at: [0.18, 0.12, 0.48]}
    fore_leg_right: {parent: body, at: [-0.18, 1.1, 0.48]}
    fore_shin_right: {parent: fore_leg_right, at: [-0.18, 0.54, 0.48]}
    fore_hoof_right: {parent: fore_shin_right, at: [-0.18, 0.12, 0.48]}
    hind_leg_left: {parent: body, at: [0.18, 1.1, -0.52]}
    hind_shin_left: {parent: hind_leg_left, at: [0.18, 0.54, -0.606]}
    hind_hoof_left: {parent: hind_shin_left, at: [0.18, 0.12, -0.52]}
    hind_leg_right: {parent: body, at: [-0.18, 1.1, -0.52]}
    hind_shin_right: {parent: hind_leg_right, at: [-0.18, 0.54, -0.606]}
    hind_hoof_right: {parent: hind_shin_right, at: [-0.18, 0.12, -0.52]}
  legs:
    fore_hoof_left: {sole: [-0.05, 0.08]}
    fore_hoof_right: {sole: [-0.05, 0.08]}
    hind_hoof_left: {sole: [-0.05, 0.08], bends: [0, 0, -1]}
    hind_hoof_right: {sole: [-0.05, 0.08], bends: [0, 0, -1]}

four_legs_small:
  extends: four_legs
  seat: null
  bones:
    body: {at: [0, 0.56, 0]}
    neck: {at: [0, 0.54, 0.28]}
    head: {at: [0, 0.82, 0.48]}
    tail: {at: [0, 0.68, -0.46]}
    fore_leg_left: {at: [0.13, 0.48, 0.24]}
    fore_shin_left: {at: [0.13, 0.25, 0.24]}
    fore_hoof_left: {at: [0.13, 0.06, 0.24]}
    fore_leg_right: {at: [-0.13, 0.48, 0.24]}
    fore_shin_right: {at: [-0.13, 0.25, 0.24]}
    fore_hoof_right: {at: [-0.13, 0.06, 0.24]}
    hind_leg_left: {at: [0.13, 0.48, -0.26]}
    hind_shin_left: {at: [0.13, 0.25, -0.3]}
    hind_hoof_left: {at: [0.13, 0.06, -0.26]}
    hind_leg_right: {at: [-0.13, 0.48, -0.26]}
    hind_shin_right: {at: [-0.13, 0.25, -0.3]}
    hind_hoof_right: {at: [-0.13, 0.06, -0.26]}
  legs:
    fore_hoof_left: {sole: [-0.03, 0.04]}
    fore_hoof_right: {sole: [-0.03, 0.04]}
    hind_hoof_left: {sole: [-0.03, 0.04]}
    hind_hoof_right: {sole: [-0.03, 0.04]}

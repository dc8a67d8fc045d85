# An `eyes` bone sinks into the head to put their light out.

wolf:
  extends: four_legs
  seat: null
  bones:
    body: {at: [0, 0.72, 0]}
    neck: {at: [0, 0.78, 0.34]}
    head: {at: [0, 0.98, 0.6]}
    tail: {at: [0, 0.8, -0.52]}
    fore_leg_left: {at: [0.15, 0.68, 0.31]}
    fore_shin_left: {at: [0.15, 0.39, 0.27]}
    fore_hoof_left: {at: [0.15, 0.06, 0.31]}
    fore_leg_right: {at: [-0.15, 0.68, 0.31]}
    fore_shin_right: {at: [-0.15, 0.39, 0.27]}
    fore_hoof_right: {at: [-0.15, 0.06, 0.31]}
    hind_leg_left: {at: [0.14, 0.69, -0.38]}
    hind_shin_left: {at: [0.14, 0.32, -0.52]}
    hind_hoof_left: {at: [0.14, 0.06, -0.44]}
    hind_leg_right: {at: [-0.14, 0.69, -0.38]}
    hind_shin_right: {at: [-0.14, 0.32, -0.52]}
    hind_hoof_right: {at: [-0.14, 0.06, -0.44]}
    jaw: {parent: head, at: [0, 0.91, 0.7]}
    eyes: {parent: head, at: [0, 1.04, 0.8]}
    ears: {parent: head, at: [0, 1.11, 0.62]}
    hackles: {parent: body, at: [0, 0.92, 0.15]}
  legs:
    fore_hoof_left: {sole: [-0.04, 0.1], bends: [0, 0, -1]}
    fore_hoof_right: {sole: [-0.04, 0.1], bends: [0, 0, -1]}
    hind_hoof_left: {sole: [-0.04, 0.1]}
    hind_hoof_right: {sole: [-0.04, 0.1]}

shieldcap:
  bones:
    hips: {at: [0, 0.46, 0]}
    chest: {parent: hips, at: [0, 0.52, 0]}
    head: {parent: chest, at: [0, 1.22, 0]}
    eyes: {parent: chest, at: [0, 1.04, 0.28]}
    arm_left: {parent: chest, at: [0.33, 0.88, 0]}
    forearm_left: {parent: arm_left, at: [0.43, 0.68, 0]}
    hand_left: {parent: forearm_left, at: [0.46, 0.46, 0]}
    arm_right: {parent: chest, at: [-0.33, 0.88, 0]}
    forearm_right: {parent: arm_right, at: [-0.43, 0.68, 0]}
    hand_right: {parent: forearm_right, at: [-0.46, 0.46, 0]}
    thigh_left: {parent: hips, at: [0.18, 0.46, 0]}
    shin_left: {parent: thigh_left, at: [0.18, 0.27, 0]}
    foot_left: {parent: shin_left, at: [0.18, 0.08, 0]}
    thigh_right: {parent: hips, at: [-0.18, 0.46, 0]}
    shin_right: {parent: thigh_right, at: [-0.18, 0.27, 0]}
    foot_right: {parent: shin_right, at: [-0.18, 0.08, 0]}
  legs:
    foot_left: {sole: [-0.08, 0.18]}
    foot_right: {sole: [-0.08, 0.18]}

cave_troll:
  extends: shieldcap
  bones:
    hips: {at: [0, 1.05, 0]}
    chest: {at: [0, 1.25, 0]}
    head: {at: [0, 2.28, 0.42]}
    eyes: {at: [0, 2.47, 0.88]}
    arm_left: {at: [0.76, 2.18, 0.05]}
    forearm_left: {at: [0.98, 1.55, 0]}
    hand_left: {at: [1.05, 0.92, 0.08]}
    arm_right: {at: [-0.76, 2.18, 0.05]}
    forearm_right: {at: [-0.98, 1.55, 0]}
    hand_right: {at: [-1.05, 0.92, 0.08]}
    thigh_left: {at: [0.38, 1, 0]}
    shin_left: {at: [0.38, 0.57, 0]}
    foot_left: {at: [0.38, 0.14, 0]}
    thigh_right: {at: [-0.38, 1, 0]}
    shin_right: {at: [-0.38, 0.57, 0]}
    foot_right: {at: [-0.38, 0.14, 0]}
    jaw: {parent: head, at: [0, 2.2, 0.5]}
  legs:
    foot_left: {sole: [-0.18, 0.42], bends: [0.3, 0, 1]}
    foot_right: {sole: [-0.18, 0.42], bends: [-0.3, 0, 1]}

guardian:
  extends: shieldcap
  bones:
    hips: {at: [0, 1.6, 0]}
    chest: {at: [0, 1.95, 0]}
    head: {at: [0, 3.45, 0.3]}
    eyes: {at: [0, 3.75, 0.7]}
    arm_left: {at: [1.25, 3.25, 0]}
    forearm_left: {at: [1.55, 2.3, 0]}
    hand_left: {at: [1.62, 1.2, 0.05]}
    arm_right: {at: [-1.25, 3.25, 0]}
    forearm_right: {at: [-1.55, 2.3, 0]}
    hand_right: {at: [-1.62, 1.2, 0.05]}
    thigh_left: {at: [0.55, 1.55, 0]}
    shin_left: {at: [0.55, 0.9, 0]}
    foot_left: {at: [0.55, 0.22, 0]}
    thigh_right: {at: [-0.55, 1.55, 0]}
    shin_right: {at: [-0.55, 0.9, 0]}
    foot_right: {at: [-0.55, 0.22, 0]}
    jaw: {parent: head, at: [0, 3.5, 0.2]}
    heart: {parent: chest, at: [0, 2.85, 0.7]}
    rock: {parent: hand_right, at: [-1.62, 1.05, 0.05]}
  legs:
    foot_left: {sole: [-0.35, 0.6], bends: [0.2, 0, 1]}
    foot_right: {sole: [-0.35, 0.6], bends: [-0.2, 0, 1]}

spitter:
  tilts: true
  bones:
    body: {at: [0, 0.42, -0.1]}
    head: {parent: body, at: [0, 0.62, 0.08]}
    eyes: {parent: head, at: [0, 0.9, 0.36]}
    throat: {parent: body, at: [0, 0.42, 0.25]}
    tongue: {parent: body, at: [0, 0.62, 0.3]}
    fore_leg_left: {parent: body, at: [0.34, 0.46, 0.2]}
    fore_shin_left: {parent: fore_leg_left, at: [0.5, 0.27, 0.2]}
    fore_foot_left: {parent: fore_shin_left, at: [0.42, 0.04, 0.36]}
    fore_leg_right: {parent: body, at: [-0.34, 0.46, 0.2]}
    fore_shin_right: {parent: fore_leg_right, at: [-0.5, 0.27, 0.2]}
    fore_foot_right: {parent: fore_shin_right, at: [-0.42, 0.04, 0.36]}
    hind_leg_left: {parent: body, at: [0.3, 0.28, -0.44]}
    hind_shin_left: {parent: hind_leg_left, at: [0.6, 0.42, -0.14]}
    hind_foot_left: {parent: hind_shin_left, at: [0.54, 0.04, -0.4]}
    hind_leg_right: {parent: body, at: [-0.3, 0.28, -0.44]}
    hind_shin_right: {parent: hind_leg_right, at: [-0.6, 0.42, -0.14]}
    hind_foot_right: {parent: hind_shin_right, at: [-0.54, 0.04, -0.4]}
  legs:
    fore_foot_left: {sole: [-0.03, 0.14], bends: [1, 0, -0.5]}
    fore_foot_right: {sole: [-0.03, 0.14], bends: [-1, 0, -0.5]}
    hind_foot_left: {sole: [-0.03, 0.2], bends: [0.6, 0.7, 0.8]}
    hind_foot_right: {sole: [-0.03, 0.2], bends: [-0.6, 0.7, 0.8]}

slug:
  tilts: true
  bones:
    body: {at: [0, 0.1, -0.05]}
    tail: {parent: body, at: [0, 0.08, -0.18]}
    head: {parent: body, at: [0, 0.12, 0.12]}
    stalk_left: {parent: head, at: [0.06, 0.38, 0.24]}
    stalk_right: {parent: head, at: [-0.06, 0.38, 0.24]}

slug_nest:
  tilts: true
  bones:
    mound: {at: [0, 0, 0]}
    eggs: {parent: mound, at: [0, 0.5, 0]}

construct:
  bones:
    body: {at: [0, 1, 0]}
    head: {parent: body, at: [0, 1.32, 0]}
    eyes: {parent: head, at: [0, 1.46, 0.22]}
    keel: {parent: body, at: [0, 0.7, 0]}
    arm_left: {parent: body, at: [0.42, 1.18, 0]}
    launcher: {parent: body, at: [-0.48, 1.26, 0]}
    spike: {parent: launcher, at: [-0.48, 1.3, 0.4]}
    fin_left: {parent: body, at: [0.12, 1.12, -0.3]}
    fin_right: {parent: body, at: [-0.12, 1.12, -0.3]}

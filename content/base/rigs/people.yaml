# Each build's joints match the measurements that models/people/builds.yaml gives it.

villager:
  bones:
    hips: {at: [0, 0.86, 0]}
    chest: {parent: hips, at: [0, 0.96, 0]}
    head: {parent: chest, at: [0, 1.38, 0]}
    hat: {parent: head, at: [0, 1.667, 0]}
    pack: {parent: chest, at: [0, 1.3, -0.14]}
    arm_left: {parent: chest, at: [0.2, 1.28, 0]}
    forearm_left: {parent: arm_left, at: [0.24, 1.05, 0]}
    hand_left: {parent: forearm_left, at: [0.27, 0.82, 0]}
    arm_right: {parent: chest, at: [-0.2, 1.28, 0]}
    forearm_right: {parent: arm_right, at: [-0.24, 1.05, 0]}
    hand_right: {parent: forearm_right, at: [-0.27, 0.82, 0]}
    skirt_front: {parent: hips, at: [0, 0.96, 0]}
    skirt_back: {parent: hips, at: [0, 0.96, 0]}
    thigh_left: {parent: hips, at: [0.1, 0.82, 0]}
    shin_left: {parent: thigh_left, at: [0.1, 0.455, 0]}
    foot_left: {parent: shin_left, at: [0.1, 0.09, 0]}
    thigh_right: {parent: hips, at: [-0.1, 0.82, 0]}
    shin_right: {parent: thigh_right, at: [-0.1, 0.455, 0]}
    foot_right: {parent: shin_right, at: [-0.1, 0.09, 0]}
  legs:
    foot_left: {sole: [-0.07, 0.16]}
    foot_right: {sole: [-0.07, 0.16]}
  drapes:
    skirt_front: {way: [0, 0, 1], give: 0.8}
    skirt_back: {way: [0, 0, -1], give: 0.9}
  arms:
    hand_right: {bends: [-0.7, -0.5, -0.6]}
    hand_left: {bends: [0.7, -0.5, -0.6]}

villager_tall:
  extends: villager
  bones:
    hips: {at: [0, 0.97, 0]}
    chest: {at: [0, 1.07, 0]}
    head: {at: [0, 1.53, 0]}
    hat: {at: [0, 1.795, 0]}
    pack: {at: [0, 1.45, -0.14]}
    arm_left: {at: [0.195, 1.43, 0]}
    forearm_left: {at: [0.235, 1.17, 0]}
    hand_left: {at: [0.265, 0.91, 0]}
    arm_right: {at: [-0.195, 1.43, 0]}
    forearm_right: {at: [-0.235, 1.17, 0]}
    hand_right: {at: [-0.265, 0.91, 0]}
    skirt_front: {at: [0, 1.07, 0]}
    skirt_back: {at: [0, 1.07, 0]}
    thigh_left: {at: [0.095, 0.93, 0]}
    shin_left: {at: [0.095, 0.51, 0]}
    foot_left: {at: [0.095, 0.09, 0]}
    thigh_right: {at: [-0.095, 0.93, 0]}
    shin_right: {at: [-0.095, 0.51, 0]}
    foot_right: {at: [-0.095, 0.09, 0]}

villager_stout:
  extends: villager
  bones:
    hips: {at: [0, 0.77, 0]}
    chest: {at: [0, 0.87, 0]}
    head: {at: [0, 1.31, 0]}
    hat: {at: [0, 1.602, 0]}
    pack: {at: [0, 1.23, -0.14]}
    arm_left: {at: [0.255, 1.21, 0]}
    forearm_left: {at: [0.295, 0.985, 0]}
    hand_left: {at: [0.325, 0.76, 0]}
    arm_right: {at: [-0.255, 1.21, 0]}
    forearm_right: {at: [-0.295, 0.985, 0]}
    hand_right: {at: [-0.325, 0.76, 0]}
    skirt_front: {at: [0, 0.87, 0]}
    skirt_back: {at: [0, 0.87, 0]}
    thigh_left: {at: [0.125, 0.73, 0]}
    shin_left: {at: [0.125, 0.41, 0]}
    foot_left: {at: [0.125, 0.09, 0]}
    thigh_right: {at: [-0.125, 0.73, 0]}
    shin_right: {at: [-0.125, 0.41, 0]}
    foot_right: {at: [-0.125, 0.09, 0]}

villager_small:
  extends: villager
  bones:
    hips: {at: [0, 0.67, 0]}
    chest: {at: [0, 0.77, 0]}
    head: {at: [0, 1.11, 0]}
    hat: {at: [0, 1.386, 0]}
    pack: {at: [0, 1.03, -0.14]}
    arm_left: {at: [0.168, 1.01, 0]}
    forearm_left: {at: [0.208, 0.825, 0]}
    hand_left: {at: [0.238, 0.64, 0]}
    arm_right: {at: [-0.168, 1.01, 0]}
    forearm_right: {at: [-0.208, 0.825, 0]}
    hand_right: {at: [-0.238, 0.64, 0]}
    skirt_front: {at: [0, 0.77, 0]}
    skirt_back: {at: [0, 0.77, 0]}
    thigh_left: {at: [0.085, 0.63, 0]}
    shin_left: {at: [0.085, 0.36, 0]}
    foot_left: {at: [0.085, 0.09, 0]}
    thigh_right: {at: [-0.085, 0.63, 0]}
    shin_right: {at: [-0.085, 0.36, 0]}
    foot_right: {at: [-0.085, 0.09, 0]}

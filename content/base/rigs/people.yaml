# Each build's joints match the measurements that models/people/builds.yaml gives it.

villager:
  bones:
    hips: {at: [0, 0.86, 0]}
    chest: {parent: hips, at: [0, 0.96, 0]}
    head: {parent: chest, at: [0, 1.38, 0]}
    pack: {parent: chest, at: [0, 1.3, -0.14]}
    arm_left: {parent: chest, at: [0.215, 1.3, 0]}
    forearm_left: {parent: arm_left, at: [0.255, 1.05, 0]}
    hand_left: {parent: forearm_left, at: [0.285, 0.8, 0]}
    arm_right: {parent: chest, at: [-0.215, 1.3, 0]}
    forearm_right: {parent: arm_right, at: [-0.255, 1.05, 0]}
    hand_right: {parent: forearm_right, at: [-0.285, 0.8, 0]}
    thigh_left: {parent: hips, at: [0.1, 0.82, 0]}
    shin_left: {parent: thigh_left, at: [0.1, 0.455, 0]}
    foot_left: {parent: shin_left, at: [0.1, 0.09, 0]}
    thigh_right: {parent: hips, at: [-0.1, 0.82, 0]}
    shin_right: {parent: thigh_right, at: [-0.1, 0.455, 0]}
    foot_right: {parent: shin_right, at: [-0.1, 0.09, 0]}
  legs:
    foot_left: {sole: [-0.07, 0.16]}
    foot_right: {sole: [-0.07, 0.16]}
  arms:
    hand_right: {bends: [-0.7, -0.5, -0.6]}
    hand_left: {bends: [0.7, -0.5, -0.6]}

villager_tall:
  extends: villager
  bones:
    hips: {at: [0, 0.97, 0]}
    chest: {at: [0, 1.07, 0]}
    head: {at: [0, 1.53, 0]}
    pack: {at: [0, 1.45, -0.14]}
    arm_left: {at: [0.21, 1.45, 0]}
    forearm_left: {at: [0.25, 1.17, 0]}
    hand_left: {at: [0.28, 0.89, 0]}
    arm_right: {at: [-0.21, 1.45, 0]}
    forearm_right: {at: [-0.25, 1.17, 0]}
    hand_right: {at: [-0.28, 0.89, 0]}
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
    pack: {at: [0, 1.23, -0.14]}
    arm_left: {at: [0.27, 1.23, 0]}
    forearm_left: {at: [0.31, 0.99, 0]}
    hand_left: {at: [0.34, 0.75, 0]}
    arm_right: {at: [-0.27, 1.23, 0]}
    forearm_right: {at: [-0.31, 0.99, 0]}
    hand_right: {at: [-0.34, 0.75, 0]}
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
    pack: {at: [0, 1.03, -0.14]}
    arm_left: {at: [0.18, 1.03, 0]}
    forearm_left: {at: [0.22, 0.83, 0]}
    hand_left: {at: [0.25, 0.63, 0]}
    arm_right: {at: [-0.18, 1.03, 0]}
    forearm_right: {at: [-0.22, 0.83, 0]}
    hand_right: {at: [-0.25, 0.63, 0]}
    thigh_left: {at: [0.085, 0.63, 0]}
    shin_left: {at: [0.085, 0.36, 0]}
    foot_left: {at: [0.085, 0.09, 0]}
    thigh_right: {at: [-0.085, 0.63, 0]}
    shin_right: {at: [-0.085, 0.36, 0]}
    foot_right: {at: [-0.085, 0.09, 0]}

guardian:
  rig: guardian
  ground_shade: 0.75
  params: {rock: "#9a978c", joints: "#5d5c60", runes: "#ff9a26"}
  parts:
    - color: $rock
      jitter: {vertices: 0.035, facets: 0.08}
      detail: 2
      parts:
        - {shape: lathe, sides: 6, profile: [[0.6, 2.05], [1.1, 2.65], [1.2, 3.3], [0.75, 3.7]], scale: [1, 1, 0.68], shade: [0.8, 1.05], bone: chest}
        - {shape: sphere, size: [1.1, 0.8, 0.9], sides: 6, rings: 2, at: [0, 2, 0], color: $joints, bone: chest}
        - {shape: lathe, sides: 6, profile: [[0.45, 1.25], [0.85, 1.6], [0.72, 1.9]], scale: [1, 1, 0.7], shade: 0.85, bone: hips}
        - {shape: box, size: [0.8, 0.62, 0.76], taper: 0.85, at: [0, 3.82, 0.36], bone: head}
        - {shape: box, size: [0.92, 0.18, 0.34], at: [0, 3.96, 0.68], shade: 1.1, bone: head}
        - {shape: box, size: [0.16, 0.34, 0.16], taper: 0.7, at: [0, 3.72, 0.76], shade: 1.1, bone: head, detail: 1}
        - {shape: box, size: [0.68, 0.32, 0.7], taper: 1.25, at: [0, 3.36, 0.52], shade: 0.9, bone: jaw}
        - mirror: x
          parts:
            - {shape: sphere, size: [1.25, 1.1, 1.25], sides: 6, rings: 3, at: [1.35, 3.35, 0], bone: arm_left}
            - {shape: beam, sides: 5, from: [1.35, 3.05, 0], to: [1.56, 2.2, 0], thickness: 0.62, color: $joints, open: bottom, bone: arm_left}
            - {shape: lathe, sides: 6, profile: [[0.44, 1.4], [0.56, 1.65], [0.44, 2.25], [0.26, 2.45]], at: [1.59, 0, 0.02], bone: forearm_left}
            - {shape: lathe, sides: 4, profile: [[0.52, 0.62], [0.66, 0.8], [0.66, 1.25], [0.42, 1.48]], at: [1.62, 0, 0.05], shade: 0.9, bone: hand_left}
            - {shape: box, size: [0.25, 0.42, 0.24], at: [1.62, 0.82, 0.5], repeat: {count: 3, step: [0.29, 0, 0], centred: true}, open: back, bone: hand_left, detail: 1}
            - {shape: cylinder, sides: 5, radius: 0.33, height: 0.85, taper: 1.15, at: [0.55, 1.2, 0], color: $joints, open: top, bone: thigh_left}
            - {shape: lathe, sides: 6, profile: [[0.46, 0.2], [0.48, 0.78], [0.3, 1.08]], at: [0.55, 0, 0.02], open: bottom, bone: shin_left}
            - {shape: box, size: [0.92, 0.36, 1.15], taper: 0.8, at: [0.57, 0.17, 0.14], shade: 0.9, bone: foot_left}
            # A broken crown.
            - {shape: box, size: [0.17, 0.46, 0.24], taper: 0.6, rotate: [0, 0, -16], at: [0.36, 4.27, 0.42], open: bottom, bone: head, detail: 1}
    - color: moss
      jitter: {vertices: 0.05, facets: 0.14}
      detail: 2
      parts:
        - {shape: lathe, sides: 7, stagger: true, profile: [[0.66, 0], [0.54, 0.26], [0, 0.46]], rotate: [0, 0, -14], at: [1.38, 3.53, 0], mirror: x, bone: arm_left}
        - {shape: lathe, sides: 8, stagger: true, profile: [[1.12, 0], [0.85, 0.38], [0, 0.58]], scale: [1, 1, 0.62], rotate: [-18, 0, 0], at: [0, 3.3, -0.26], bone: chest}
        - {shape: sphere, size: [0.66, 0.24, 0.66], sides: 5, rings: 2, at: [0, 4.13, 0.33], bone: head, detail: 1}
        - {shape: sphere, size: [0.6, 0.26, 0.6], sides: 5, rings: 2, at: [0.7, 0.33, 0.42], bone: foot_left, detail: 1}
        - {shape: cone, sides: 3, radius: 0.15, height: 0.6, rotate: [176, 0, 0], at: [0, 3.02, 0.8], repeat: {count: 2, step: [1.1, 0.1, 0], centred: true}, scale: [1, 1, 0.4], color: leaves_dark, bone: chest, detail: 0}
    # A pine has seeded on its back, and toadstools on its shoulder.
    - at: [0.55, 3.65, -0.45]
      rotate: [-10, 0, -8]
      bone: chest
      parts:
        - {shape: cylinder, sides: 4, radius: 0.07, height: 0.5, at: [0, 0.2, 0], open: [top, bottom], color: bark, detail: 1}
        - {shape: cone, sides: 6, radius: 0.4 - 0.11 * $i, height: 0.5, at: [0, 0.6, 0], repeat: {count: 2, step: [0, 0.28, 0]}, color: pine, detail: 1}
    - at: [-1.45, 3.92, 0.15]
      repeat: {count: 2, step: [-0.24, -0.1, 0.14]}
      bone: arm_right
      detail: 0
      parts:
        - {shape: cylinder, sides: 3, radius: 0.04, height: 0.2, at: [0, 0.05, 0], open: [top, bottom], color: canvas}
        - {shape: cone, sides: 5, radius: 0.15, height: 0.12, at: [0, 0.19, 0], color: petal_red}
    - {shape: lathe, sides: 6, profile: [[0.46, 0], [0.4, 0.16], [0.3, 0.16], [0.28, 0]], rotate: [90, 0, 0], at: [0, 2.75, 0.64], open: [top, bottom], color: $joints, bone: chest, detail: 1}
    - color: $runes
      glow: {strength: 1.8, always: true}
      parts:
        - {shape: sphere, size: [0.54, 0.54, 0.4], sides: 6, rings: 2, at: [0, 2.75, 0.7], jitter: {facets: 0.3}, bone: heart}
        - {shape: box, size: [0.21, 0.12, 0.08], rotate: [0, 0, 10], at: [0.21, 3.79, 0.73], mirror: x, open: back, bone: eyes}
        - {shape: box, size: [0.5, 0.14, 0.4], at: [0, 3.46, 0.48], bone: head, detail: 1}
        - {model: guardian_rune, rotate: [-10, 0, 0], at: [1.59, 1.93, 0.5], mirror: x, bone: forearm_left}
        - {model: guardian_rune, at: [1.62, 1.02, -0.45], rotate: [0, 0, 180], scale: 0.9, mirror: x, bone: hand_left}
        - {model: guardian_rune, rotate: 90, at: [2.12, 1.02, 0.05], scale: 0.9, mirror: x, bone: hand_left}
        - {model: guardian_rune, at: [0.55, 0.58, 0.47], scale: 0.75, mirror: x, bone: shin_left}
        - {model: guardian_rune, rotate: [5, 180, 0], at: [0, 2.9, -0.74], scale: 1.2, bone: chest}
    # What it throws waits inside its fist.
    - {model: hurled_rock, at: [-1.62, 1.03, 0.05], scale: 0.92, bone: rock, detail: 1}

guardian_rune:
  ground_shade: 1
  parts:
    - {shape: blade, size: [0.07, 0.5]}
    - {shape: blade, points: [[0, -0.08], [0.19, 0.1], [0.19, 0.2], [0, 0.02]], mirror: x}

hurled_rock:
  ground_shade: 1
  parts:
    - {shape: sphere, radius: 0.43, sides: 6, rings: 3, color: stone_dark, jitter: {vertices: 0.03, facets: 0.12}}
    - {shape: sphere, radius: 0.44, sides: 5, rings: 2, rotate: [40, 20, 30], color: "#ff9a26", glow: {strength: 1.8, always: true}}

cave_troll:
  rig: cave_troll
  ground_shade: 0.8
  params: {hide: "#7e98a0", belly: "#c3c9b2", mane: "#b4602f", crystal: "#9a55ff"}
  parts:
    - color: $hide
      jitter: {vertices: 0.015, facets: 0.05}
      detail: 2
      parts:
        - {shape: lathe, sides: 9, profile: [[0.5, 1.05], [0.7, 1.4], [0.68, 1.8], [0.76, 2.2], [0.52, 2.55], [0, 2.7]], scale: [1.05, 1, 0.85], open: bottom, shade: [0.85, 1.05], bone: chest}
        - {shape: sphere, size: [1.1, 1.05, 0.8], sides: 8, rings: 3, at: [0, 1.55, 0.33], color: $belly, bone: chest}
        - {shape: sphere, size: [0.78, 0.7, 0.76], sides: 8, rings: 3, at: [0, 2.4, 0.58], bone: head}
        - {shape: lathe, sides: 7, profile: [[0.22, -0.17], [0.41, -0.06], [0.42, 0.09]], scale: [1, 1, 0.92], at: [0, 2.1, 0.68], shade: 0.95, bone: jaw}
        - mirror: x
          parts:
            - {shape: sphere, size: [0.7, 0.66, 0.7], sides: 7, rings: 3, at: [0.78, 2.18, 0.05], bone: arm_left}
            - {shape: beam, sides: 6, from: [0.8, 2.1, 0.05], to: [0.99, 1.48, 0], thickness: 0.52, taper: 0.75, open: bottom, bone: arm_left}
            - {shape: lathe, sides: 6, profile: [[0.19, -0.58], [0.29, -0.22], [0.17, 0.1]], rotate: [-7, 0, 6], at: [0.98, 1.55, 0], open: bottom, bone: forearm_left}
            - {shape: sphere, size: [0.5, 0.56, 0.58], sides: 6, rings: 3, at: [1.05, 0.86, 0.08], shade: 1.1, bone: hand_left}
            - {shape: cylinder, sides: 6, radius: 0.25, height: 0.6, taper: 1.3, at: [0.38, 0.8, 0], open: top, bone: thigh_left}
            - {shape: lathe, sides: 6, profile: [[0.2, 0.1], [0.26, 0.45], [0.18, 0.68]], at: [0.38, 0, 0], open: bottom, bone: shin_left}
            - {shape: box, size: [0.48, 0.24, 0.66], taper: [0.75, 0.6], at: [0.38, 0.12, 0.1], bone: foot_left}
    - bone: head
      parts:
        - {shape: sphere, size: [0.27, 0.34, 0.36], sides: 6, rings: 3, rotate: [-25, 0, 0], at: [0, 2.33, 1], color: "#c08e8c", detail: 1}
        - {shape: beam, sides: 4, from: [0.01, 2.52, 0.96], to: [0.31, 2.62, 0.8], thickness: 0.13, mirror: x, color: $mane, shade: 0.7, detail: 1}
        - {shape: lathe, sides: 4, profile: [[0.06, 0], [0.16, 0.16], [0, 0.46]], scale: [1, 1, 0.4], rotate: [0, 15, -72], at: [0.33, 2.46, 0.56], mirror: x, open: bottom, color: $hide, shade: 1.15, detail: 1}
        - {shape: cone, sides: 4, radius: 0.15, height: 0.42, rotate: [-18, 0, 0], at: [0, 2.85, 0.64], repeat: {count: 3, step: [0, 0.01, -0.18]}, jitter: {turn: [10, 30, 18]}, open: bottom, color: $mane, detail: 1}
    - {shape: sphere, size: [0.15, 0.11, 0.1], sides: 5, rings: 2, rotate: [0, 25, 12], at: [0.17, 2.47, 0.89], mirror: x, color: "#ffd23a", glow: {strength: 2.5, always: true}, bone: eyes}
    - bone: jaw
      parts:
        - {shape: cylinder, sides: 7, radius: 0.33, height: 0.02, at: [0, 2.2, 0.67], open: bottom, color: "#7a2c34", detail: 0}
        - {shape: cone, sides: 4, radius: 0.075, height: 0.3, rotate: [10, 0, -14], at: [0.27, 2.31, 0.93], mirror: x, open: bottom, color: white, detail: 1}
    - color: canvas
      detail: 0
      parts:
        - {shape: pyramid, size: [0.11, 0.14, 0.11], rotate: [90, 0, 0], at: [0.38, 0.06, 0.46], repeat: {count: 3, step: [0.15, 0, 0], centred: true}, mirror: x, open: bottom, bone: foot_left}
    - bone: hips
      jitter: {vertices: 0.035, facets: 0.12}
      parts:
        - {shape: lathe, sides: 9, stagger: true, profile: [[0.76, 0.74], [0.74, 0.98], [0.62, 1.25]], scale: [1.02, 1, 0.85], open: top, color: "#8a5a34", detail: 2}
        - {shape: lathe, sides: 9, profile: [[0.7, 1.1], [0.75, 1.17], [0.68, 1.25]], scale: [1.02, 1, 0.88], open: [top, bottom], color: rope, detail: 1}
    - {shape: cylinder, sides: 6, radius: 0.26, height: 0.16, rotate: [-7, 0, 6], at: [1.03, 1.13, 0.05], mirror: x, open: [top, bottom], color: leather, bone: forearm_left, detail: 1}
    # Crystals have grown on it while it slept.
    - color: $crystal
      glow: {strength: 1.1, always: true}
      jitter: {facets: 0.3}
      parts:
        - {model: troll_crystal, rotate: [-20, 0, -24], at: [0.36, 2.45, -0.15], scale: 1.1, bone: chest}
        - {model: troll_crystal, rotate: [-28, 0, 22], at: [-0.3, 2.45, -0.2], scale: 1.3, bone: chest}
        - {model: troll_crystal, rotate: [-66, 0, 0], at: [0.08, 2.2, -0.52], scale: 1.1, bone: chest}
        - {model: troll_crystal, rotate: [-82, -25, 0], at: [-0.2, 1.8, -0.5], scale: 0.7, bone: chest}
        - {model: troll_crystal, rotate: [0, 0, -42], at: [0.9, 2.36, 0.05], scale: 0.7, bone: arm_left}
    - at: [-1.05, 0.88, 0.08]
      rotate: [90, 0, 0]
      bone: hand_right
      parts:
        - {shape: lathe, sides: 7, profile: [[0.12, -0.42], [0.09, 0.35], [0.2, 0.9], [0.33, 1.45], [0.2, 1.72]], color: "#8a6239", jitter: {vertices: 0.02, facets: 0.12}, detail: 2}
        - {shape: cone, sides: 4, radius: 0.11, height: 0.32, rotate: [80, 0, 0], at: [0, 1.42, 0.42], repeat: {count: 5, axis: y}, open: bottom, color: $crystal, glow: {strength: 1.1, always: true}, jitter: {facets: 0.3}}

troll_crystal:
  ground_shade: 1
  parts:
    - {shape: lathe, sides: 4, profile: [[0.09, 0], [0.14, 0.36], [0, 0.58]], open: bottom}

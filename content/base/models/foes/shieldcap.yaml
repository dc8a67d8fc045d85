shieldcap:
  rig: shieldcap
  ground_shade: 0.85
  params: {cap: "#cf4636", stem: "#ecdcb8", spots: "#ffe9a6"}
  parts:
    - color: $stem
      jitter: {facets: 0.04}
      detail: 2
      parts:
        - {shape: lathe, profile: [[0.22, 0.32], [0.37, 0.46], [0.36, 0.7], [0.3, 0.96], [0.29, 1.3]], shade: [0.85, 1.05], bone: chest}
        - mirror: x
          shade: 0.9
          parts:
            - {shape: beam, sides: 5, from: [0.28, 0.92, 0], to: [0.44, 0.66, 0], thickness: 0.17, taper: 0.8, open: bottom, bone: arm_left}
            - {shape: beam, sides: 5, from: [0.43, 0.7, 0], to: [0.46, 0.48, 0], thickness: 0.13, taper: 1.2, open: top, bone: forearm_left}
            - {shape: sphere, radius: 0.11, sides: 5, rings: 2, at: [0.46, 0.46, 0], bone: hand_left, detail: 1}
            - {shape: cylinder, sides: 5, radius: 0.1, height: 0.26, taper: 1.2, at: [0.18, 0.37, 0], open: [top, bottom], bone: thigh_left}
            - {shape: cylinder, sides: 5, radius: 0.115, height: 0.24, taper: 0.9, at: [0.18, 0.18, 0], open: bottom, bone: shin_left}
            - {shape: lathe, sides: 6, profile: [[0.14, 0], [0.13, 0.08], [0, 0.16]], scale: [1, 1, 1.35], at: [0.18, 0, 0.05], color: bark, shade: 1.3, bone: foot_left, detail: 1}
    - bone: chest
      parts:
        - {shape: lathe, profile: [[0.43, 0.4], [0.38, 0.56], [0.36, 0.6]], stagger: true, open: [top, bottom], color: moss, jitter: {vertices: 0.02, facets: 0.12}, detail: 1}
        - {shape: beam, sides: 3, from: [0.02, 1.075, 0.3], to: [0.21, 1.16, 0.245], thickness: 0.065, mirror: x, color: timber, detail: 1}
        - {shape: blade, points: [[0, -0.07], [0.07, -0.04], [0.085, 0.06], [-0.075, 0.02], [-0.06, -0.045]], rotate: 14, at: [0.11, 1.04, 0.284], mirror: x, color: "#3a2420", detail: 1}
        - {shape: blade, points: [[0, 0.03], [-0.06, 0.02], [-0.1, -0.04], [0, -0.015], [0.1, -0.04], [0.06, 0.02]], rotate: [-12, 0, 0], at: [0, 0.89, 0.304], color: "#3a2420", detail: 0}
    - {shape: sphere, size: [0.075, 0.08, 0.05], sides: 4, rings: 2, at: [0.11, 1.03, 0.288], mirror: x, color: "#ffc22e", glow: {strength: 2.5, always: true}, bone: eyes}

    - at: [0, 1.24, -0.02]
      rotate: [-13, 0, 0]
      bone: head
      parts:
        - {shape: lathe, sides: 10, profile: [[0.58, -0.04], [0.64, 0.04], [0.52, 0.24], [0.28, 0.4], [0, 0.44]], open: bottom, color: $cap, shade: [0.85, 1.1], jitter: {facets: 0.05}, detail: 2}
        - {shape: lathe, sides: 10, profile: [[0, -0.07], [0.585, -0.04]], open: top, color: "#f0b878", glow: {strength: 0.25, always: true}, jitter: {facets: 0.25}, detail: 2}
        - color: $spots
          glow: {strength: 0.9, always: true}
          parts:
            - {shape: cone, sides: 6, radius: 0.1, height: 0.04, rotate: [60, 0, 0], at: [0, 0.155, 0.573], open: bottom, repeat: {count: 5, axis: y}}
            - rotate: 36
              parts:
                - {shape: cone, sides: 6, radius: 0.115, height: 0.04, rotate: [35, 0, 0], at: [0, 0.342, 0.395], open: bottom, repeat: {count: 5, axis: y}}

    # A slab of bark, bound with withies.
    - at: [0.42, 0.56, 0.14]
      bone: hand_left
      parts:
        - {shape: prism, points: [[-0.12, -0.4], [0, -0.5], [0.12, -0.42], [0.12, 0.4], [0.03, 0.48], [-0.12, 0.42]], depth: 0.08, at: [0, 0, 0.04], color: "#8a5e3a", detail: 2}
        - {shape: prism, points: [[-0.11, -0.42], [0.1, -0.26], [0.11, 0.42], [-0.11, 0.35]], depth: 0.07, rotate: 22, at: [0.215, 0, -0.01], mirror: x, color: bark, shade: 1.15, detail: 2}
        - {shape: beam, sides: 3, from: [0, 0.24, 0.1], to: [0.34, 0.24, -0.015], thickness: 0.06, repeat: {count: 2, step: [0, -0.44, 0]}, mirror: x, open: [top, bottom], color: rope, detail: 0}
        - {shape: cone, sides: 6, radius: 0.12, height: 0.09, rotate: [90, 0, 0], at: [0, 0.02, 0.125], open: bottom, color: "#ffb43c", glow: {strength: 0.9, always: true}}
    # A thorn on a stick.
    - at: [-0.46, 0.46, 0]
      bone: hand_right
      parts:
        - {shape: beam, sides: 4, from: [0, 0, -0.35], to: [0, 0, 0.62], thickness: 0.065, color: plank, detail: 2}
        - {shape: lathe, sides: 4, profile: [[0.02, 0.54], [0.1, 0.64], [0, 1]], rotate: [90, 0, 0], open: bottom, color: "#f4e3b0", glow: {strength: 0.5, always: true}}
        - {shape: blade, points: [[0, 0, 0.55], [0, -0.12, 0.54], [0, -0.24, 0.4], [0, -0.08, 0.43]], color: leaves, detail: 0}

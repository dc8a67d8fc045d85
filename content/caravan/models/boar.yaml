boar:
  rig: wolf
  ground_shade: 0.85
  params: {coat: "#7a563e", bristles: "#3d2c26", snout: "#d49484"}
  parts:
    - color: $coat
      jitter: {facets: 0.08}
      detail: 2
      parts:
        - {shape: lathe, sides: 8, profile: [[0.12, -0.62], [0.27, -0.48], [0.31, -0.1], [0.37, 0.22], [0.3, 0.5]], scale: [0.9, 1, 1.1], rotate: [88, 0, 0], at: [0, 0.72, 0], bone: body}
        - {shape: sphere, size: [0.58, 0.68, 0.56], sides: 7, rings: 4, at: [0, 0.8, 0.44], bone: neck}
        - {shape: lathe, sides: 7, profile: [[0.2, -0.14], [0.27, 0.04], [0.18, 0.26], [0.1, 0.48]], rotate: [104, 0, 0], at: [0, 0.86, 0.62], bone: head}
        - mirror: x
          parts:
            - {shape: beam, sides: 5, from: [0.16, 0.72, 0.31], to: [0.15, 0.33, 0.27], thickness: 0.3, taper: 0.5, bone: fore_leg_left}
            - {shape: beam, sides: 5, from: [0.15, 0.74, -0.36], to: [0.14, 0.28, -0.52], thickness: 0.34, taper: 0.45, bone: hind_leg_left}
    - color: $bristles
      detail: 1
      parts:
        - {shape: cone, sides: 4, radius: 0.11, height: 0.3 - 0.025 * $i, rotate: [-25, 0, 0], at: [0, 1.2 - 0.033 * $i, 0.34], repeat: {count: 7, step: [0, 0, -0.12]}, bone: hackles}
        - {shape: beam, sides: 4, from: [0, 0.84, -0.56], to: [0, 0.62, -0.74], thickness: 0.04, taper: 2, bone: tail}
        - {shape: beam, from: [0, 0.7, 0.7], to: [0, 0.65, 1.02], thickness: [0.24, 0.1], taper: 0.6, bone: jaw}
        - mirror: x
          detail: 2
          parts:
            - {shape: pyramid, size: [0.17, 0.22, 0.07], rotate: [10, 15, -32], at: [0.21, 1.13, 0.62], bone: ears}
            - {shape: beam, sides: 5, from: [0.15, 0.39, 0.27], to: [0.15, 0.04, 0.31], thickness: 0.14, taper: 0.75, bone: fore_shin_left}
            - {shape: beam, sides: 5, from: [0.14, 0.34, -0.52], to: [0.14, 0.04, -0.44], thickness: 0.14, taper: 0.75, bone: hind_shin_left}
            - {shape: box, size: [0.12, 0.08, 0.15], taper: 0.8, at: [0.15, 0.04, 0.32], color: black, bone: fore_hoof_left}
            - {shape: box, size: [0.12, 0.08, 0.15], taper: 0.8, at: [0.14, 0.04, -0.43], color: black, bone: hind_hoof_left}
    - bone: head
      detail: 1
      parts:
        - {shape: cylinder, sides: 7, radius: 0.115, height: 0.06, rotate: [104, 0, 0], at: [0, 0.74, 1.1], color: $snout}
        - mirror: x
          parts:
            - {shape: box, size: [0.035, 0.06, 0.02], rotate: [14, 0, 0], at: [0.042, 0.735, 1.13], color: black}
            - {shape: beam, sides: 5, from: [0.08, 0.71, 0.95], to: [0.21, 0.77, 1.03], thickness: 0.075, taper: 0.85, color: white}
            - {shape: beam, sides: 5, from: [0.2, 0.75, 1.03], to: [0.23, 0.98, 1.05], thickness: 0.068, taper: 0.1, color: white}
            - {shape: sphere, size: [0.08, 0.06, 0.08], sides: 4, at: [0.145, 0.95, 0.84], color: fire, glow: {strength: 2, always: true}, bone: eyes}

boar_wallow:
  ground_shade: 0.85
  parts:
    - {shape: lathe, sides: 11, profile: [[1.9, -0.5], [1.55, 0.2], [1.25, 0.22], [1, 0.08]], color: soil, jitter: {vertices: 0.06, facets: 0.12}, detail: 2}
    - {shape: cylinder, sides: 11, radius: 1.15, height: 0.04, at: [0, 0.12, 0], color: "#4f4434", detail: 2}
    - at: [-0.9, 0, -1.1]
      parts:
        - {shape: lathe, sides: 7, profile: [[0.6, -0.3], [0.38, 0.35], [0.32, 1.1]], color: bark, jitter: {facets: 0.12}, detail: 2}
        - {shape: cone, sides: 3, radius: 0.16, height: 0.4, at: [0, 1.24, 0.16], repeat: {count: 4, axis: y}, jitter: {size: 0.35}, color: cut_wood}
    # Bracken
    - at: [0, 0.1, 1.7]
      repeat: {count: 5, axis: y, turn: 52}
      rotate: 20
      parts:
        - {shape: blade, points: [[0, 0, 0], [0.14, 0.5, 0.25], [0, 0.7, 0.65], [-0.14, 0.5, 0.25]], repeat: {count: 6, axis: y}, jitter: {size: 0.25}, color: leaves_dark, sway: 0.6, normals: up, detail: 1}

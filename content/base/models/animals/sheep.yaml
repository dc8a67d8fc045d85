# The first dye is the fleece, and the second the face and legs.

sheep:
  rig: four_legs_small
  ground_shade: 0.75
  parts:
    - color: wool
      dye: 1
      jitter: {vertices: 0.008, facets: 0.05}
      parts:
        - {shape: sphere, size: [0.62, 0.58, 0.92], sides: 8, rings: 4, at: [0, 0.58, -0.02], bone: body, detail: 2}
        - at: [0, 0.59, -0.24]
          repeat: {count: 3, step: [0, 0, 0.22], as: row}
          bone: body
          parts:
            - {shape: sphere, radius: 0.175, sides: 6, rings: 3, at: [0, 0.15 + 0.03 * ($row == 1), 0], repeat: {count: 4, axis: z, turn: 68, centred: true}, jitter: {size: 0.12, turn: 60, position: 0.025}, detail: 1}
        - {shape: sphere, size: [0.32, 0.46, 0.32], sides: 6, rings: 3, rotate: [36, 0, 0], at: [0, 0.68, 0.37], bone: neck, detail: 2}
        - {shape: sphere, size: [0.22, 0.14, 0.2], sides: 5, rings: 2, at: [0, 0.93, 0.51], bone: head, detail: 1}
        - {shape: sphere, size: [0.12, 0.2, 0.12], sides: 4, rings: 2, rotate: [25, 0, 0], at: [0, 0.62, -0.52], bone: tail, detail: 1}
    - color: "#3c3432"
      dye: 2
      parts:
        - {shape: lathe, sides: 6, profile: [[0.07, -0.06], [0.115, 0.04], [0.07, 0.21], [0.04, 0.25]], rotate: [118, 0, 0], at: [0, 0.85, 0.52], bone: head, detail: 2}
        - {shape: sphere, size: [0.17, 0.045, 0.08], sides: 4, rings: 2, rotate: [0, 0, -18], at: [0.16, 0.86, 0.52], mirror: x, bone: head, detail: 1}
        - {shape: sphere, radius: 0.028, sides: 4, rings: 2, at: [0.072, 0.865, 0.61], mirror: x, bone: head, color: white, dye: none, detail: 0}
        - {shape: sphere, radius: 0.017, sides: 4, rings: 1, at: [0.084, 0.867, 0.625], mirror: x, bone: head, color: black, dye: none, detail: 0}
        - at: [0.13, 0, 0]
          mirror: x
          detail: 2
          parts:
            - {shape: beam, sides: 5, from: [0, 0.48, 0.24], to: [0, 0.23, 0.24], thickness: 0.15, taper: 0.55, bone: fore_leg_left, color: wool, dye: 1}
            - {shape: beam, sides: 5, from: [0, 0.27, 0.24], to: [0, 0.04, 0.24], thickness: 0.07, taper: 0.8, open: [top, bottom], bone: fore_shin_left}
            - {shape: box, size: [0.065, 0.06, 0.07], taper: 0.8, at: [0, 0.03, 0.245], bone: fore_hoof_left, shade: 0.6, detail: 0}
            - {shape: beam, sides: 5, from: [0, 0.48, -0.26], to: [0, 0.23, -0.303], thickness: 0.18, taper: 0.48, bone: hind_leg_left, color: wool, dye: 1}
            - {shape: beam, sides: 5, from: [0, 0.27, -0.304], to: [0, 0.04, -0.256], thickness: 0.07, taper: 0.8, open: [top, bottom], bone: hind_shin_left}
            - {shape: box, size: [0.065, 0.06, 0.07], taper: 0.8, at: [0, 0.03, -0.255], bone: hind_hoof_left, shade: 0.6, detail: 0}

# The first dye is the coat, the second the mane and tail, and the third the socks.

horse:
  rig: four_legs
  ground_shade: 0.8
  parts:
    - color: chestnut
      dye: 1
      jitter: {facets: 0.035}
      detail: 2
      parts:
        - {shape: lathe, profile: [[0.12, -0.84], [0.3, -0.72], [0.36, -0.48], [0.32, -0.12], [0.35, 0.3], [0.32, 0.58], [0.15, 0.76]], scale: [0.9, 1, 1], rotate: [90, 0, 0], at: [0, 1.17, 0], bone: body}
        - {shape: lathe, sides: 6, profile: [[0.16, -0.18], [0.27, 0.05], [0.19, 0.48], [0.135, 0.84]], scale: [0.78, 1, 1.1], rotate: [32, 0, 0], at: [0, 1.2, 0.5], bone: neck}
        - at: [0.18, 0, 0.48]
          mirror: x
          parts:
            - {shape: lathe, sides: 6, profile: [[0.062, 0.51], [0.095, 0.85], [0.14, 1.1], [0.06, 1.3]], scale: [0.9, 1, 1.2], bone: fore_leg_left}
            - {shape: lathe, sides: 6, profile: [[0.048, 0.26], [0.048, 0.44], [0.07, 0.55], [0.04, 0.6]], open: bottom, bone: fore_shin_left}
            - {shape: lathe, sides: 6, profile: [[0.075, 0.08], [0.048, 0.26]], open: top, color: white, dye: 3, bone: fore_shin_left}
            - {shape: cylinder, sides: 6, radius: 0.082, height: 0.11, taper: 0.75, at: [0, 0.055, 0.012], color: iron, dye: none, bone: fore_hoof_left}
        - at: [0.18, 0, -0.52]
          mirror: x
          parts:
            - {shape: lathe, sides: 6, profile: [[0.058, -0.6], [0.1, -0.32], [0.175, -0.02], [0.09, 0.26]], scale: [0.85, 1, 1.3], rotate: [8.8, 0, 0], at: [0, 1.1, 0], bone: hind_leg_left}
            - at: [0, 0.12, 0]
              rotate: [-11.6, 0, 0]
              bone: hind_shin_left
              parts:
                - {shape: lathe, sides: 6, profile: [[0.05, 0.14], [0.05, 0.32], [0.075, 0.43], [0.04, 0.5]], open: bottom}
                - {shape: lathe, sides: 6, profile: [[0.075, -0.04], [0.05, 0.14]], open: top, color: white, dye: 3}
            - {shape: cylinder, sides: 6, radius: 0.082, height: 0.11, taper: 0.75, at: [0, 0.055, 0.012], color: iron, dye: none, bone: hind_hoof_left}

    # In this group y runs from the poll down to the nose, and -z is the forehead.
    - at: [0, 1.92, 0.94]
      rotate: [128, 0, 0]
      bone: head
      color: chestnut
      dye: 1
      parts:
        - {shape: lathe, sides: 6, profile: [[0.08, -0.12], [0.165, 0], [0.16, 0.17], [0.105, 0.4]], scale: [0.82, 1, 1.05], open: top, detail: 2}
        - {shape: lathe, sides: 6, profile: [[0.105, 0.4], [0.112, 0.5], [0.07, 0.57]], scale: [0.82, 1, 1.05], open: bottom, shade: 0.5, detail: 2}
        - {shape: blade, points: [[0, 0.04, -0.152], [0.04, 0.17, -0.15], [0.02, 0.4, -0.1], [-0.02, 0.4, -0.1], [-0.04, 0.17, -0.15]], color: white, dye: none, detail: 0}
        - {shape: sphere, radius: 0.03, sides: 4, rings: 2, at: [0.105, 0.13, -0.07], mirror: x, color: black, dye: none, detail: 0}
        - {shape: cone, radius: 0.05, height: 0.19, sides: 4, rotate: [-118, 0, -14], at: [0.085, -0.09, -0.17], mirror: x, open: bottom, detail: 1}
        - {shape: pyramid, size: [0.12, 0.2, 0.08], rotate: [-6, 0, 0], at: [0, 0.03, -0.155], color: hair, dye: 2, detail: 0}

    - color: hair
      dye: 2
      jitter: {facets: 0.1}
      detail: 2
      parts:
        - {shape: prism, points: [[-0.2, 0.05], [-0.35, 0.12], [-0.3, 0.26], [-0.35, 0.34], [-0.27, 0.47], [-0.31, 0.57], [-0.23, 0.68], [-0.25, 0.79], [-0.1, 0.94], [-0.05, 0.6]], depth: 0.08, rotate: [0, -90, -32], at: [0, 1.2, 0.5], bone: neck}
        - {shape: lathe, sides: 5, profile: [[0, -0.9], [0.12, -0.58], [0.115, -0.25], [0.05, 0.03]], scale: [0.8, 1, 1], rotate: [16, 0, 0], at: [0, 1.38, -0.8], bone: tail}

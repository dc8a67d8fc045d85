# The first dye is the short coat, the second the shaggy cape, and the third the head and beard.

bison:
  rig: bison
  ground_shade: 0.8
  parts:
    - color: "#5e402e"
      dye: 1
      jitter: {facets: 0.04}
      detail: 2
      parts:
        - {shape: lathe, profile: [[0.14, -1.08], [0.36, -0.94], [0.44, -0.62], [0.45, -0.25], [0.52, 0.2]], scale: [0.92, 1, 1], rotate: [87, 0, 0], at: [0, 1.12, 0], open: top, bone: body}
        - {shape: beam, sides: 4, from: [0, 1.34, -1], to: [0, 0.9, -1.14], thickness: 0.07, taper: 0.6, bone: tail, detail: 1}
        - at: [0.27, 0, 0]
          mirror: x
          parts:
            - {shape: lathe, sides: 6, profile: [[0.075, 0.08], [0.065, 0.25], [0.09, 0.48]], at: [0, 0, 0.45], bone: fore_shin_left}
            - {shape: lathe, sides: 6, profile: [[0.07, -0.52], [0.13, -0.26], [0.21, 0.08], [0.1, 0.42]], scale: [0.85, 1, 1.25], rotate: [9.5, 0, 0], at: [0, 0.92, -0.7], bone: hind_leg_left}
            - {shape: beam, sides: 6, from: [0, 0.48, -0.79], to: [0, 0.08, -0.7], thickness: 0.17, taper: 0.78, bone: hind_shin_left}
            - {shape: cylinder, sides: 6, radius: 0.1, height: 0.1, taper: 0.75, at: [0, 0.05, 0.46], color: coal, dye: none, bone: fore_hoof_left, detail: 1}
            - {shape: cylinder, sides: 6, radius: 0.095, height: 0.1, taper: 0.75, at: [0, 0.05, -0.69], color: coal, dye: none, bone: hind_hoof_left, detail: 1}

    - color: "#96643a"
      dye: 2
      jitter: {vertices: 0.025, facets: 0.1}
      shade: [0.7, 1.1]
      bone: body
      parts:
        - {shape: sphere, size: [1.1, 1.46, 1.4], sides: 9, rings: 5, rotate: [8, 0, 0], at: [0, 1.29, 0.36], detail: 2}
        # Locks that hang back over the short coat.
        - at: [0, 1.24, -0.06]
          scale: [0.82, 1.08, 1]
          detail: 0
          parts:
            - {shape: cone, sides: 4, radius: 0.17, height: 0.42, rotate: [-102, 0, 0], at: [0, 0.45, -0.04], repeat: {count: 9, axis: z, turn: 32, centred: true}, jitter: {size: 0.2}}

    - color: "#45301f"
      dye: 3
      jitter: {vertices: 0.015, facets: 0.1}
      parts:
        - {shape: sphere, size: [0.72, 0.98, 0.72], sides: 7, rings: 3, at: [0, 1.16, 0.88], bone: neck, detail: 2}
        - {shape: lathe, sides: 6, stagger: true, profile: [[0.08, 0.4], [0.19, 0.34], [0.2, 0.7], [0.16, 1.1]], at: [0.27, 0, 0.45], mirror: x, bone: fore_leg_left, detail: 2}
        - {shape: lathe, sides: 4, profile: [[0, -0.2], [0.07, -0.04], [0.02, 0.08]], at: [0, 0.86, -1.15], bone: tail, detail: 1}
        - bone: head
          parts:
            - {shape: lathe, sides: 7, profile: [[0.14, -0.12], [0.28, 0.06], [0.24, 0.3], [0.16, 0.52]], rotate: [132, 0, 0], at: [0, 1.34, 1.16], detail: 2}
            - {shape: sphere, size: [0.5, 0.34, 0.44], sides: 7, rings: 3, at: [0, 1.48, 1.28], color: "#96643a", dye: 2, shade: 0.7, detail: 1}
            - {shape: cone, sides: 5, radius: 0.15, height: 0.44, rotate: [184, 0, 0], at: [0, 0.8, 1.3], detail: 1}
            - {shape: sphere, size: [0.2, 0.09, 0.08], sides: 4, rings: 2, at: [0.33, 1.28, 1.14], mirror: x, detail: 0}
    - bone: head
      parts:
        - {shape: sphere, size: [0.29, 0.22, 0.2], sides: 6, rings: 3, rotate: [42, 0, 0], at: [0, 0.99, 1.55], color: "#2e2828", detail: 1}
        - {shape: sphere, radius: 0.042, sides: 4, rings: 2, at: [0.2, 1.27, 1.39], mirror: x, color: canvas, detail: 0}
        - {shape: sphere, radius: 0.03, sides: 4, rings: 2, at: [0.213, 1.27, 1.407], mirror: x, color: black, detail: 0}
        - color: canvas
          mirror: x
          detail: 1
          parts:
            - {shape: beam, sides: 5, from: [0.2, 1.39, 1.26], to: [0.43, 1.46, 1.28], thickness: 0.13, taper: 0.75}
            - {shape: beam, sides: 5, from: [0.41, 1.43, 1.28], to: [0.42, 1.7, 1.33], thickness: 0.105, taper: 0.1}

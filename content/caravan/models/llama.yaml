# Each part follows a bone of the rig. `mirror: x` makes the right side from the left.
llama:
  rig: llama
  ground_shade: 0.8
  parts:
    - color: wool
      dye: 1
      jitter: {vertices: 0.018, facets: 0.07}
      detail: 2
      parts:
        - {shape: lathe, sides: 9, stagger: true, profile: [[0.16, -0.82], [0.38, -0.62], [0.4, -0.2], [0.39, 0.2], [0.38, 0.55], [0.18, 0.78]], scale: [0.92, 1, 1], rotate: [90, 0, 0], at: [0, 1.15, 0], bone: body}
        - {shape: lathe, sides: 7, stagger: true, profile: [[0.2, -0.15], [0.28, 0.1], [0.2, 0.4], [0.17, 0.7], [0.16, 0.95]], rotate: [12, 0, 0], at: [0, 1.2, 0.54], bone: neck}
        - {shape: sphere, size: [0.35, 0.33, 0.42], sides: 7, rings: 4, at: [0, 2.17, 0.78], bone: head}
        - {shape: sphere, size: [0.26, 0.16, 0.24], sides: 5, at: [0, 2.34, 0.8], shade: 1.1, bone: head}
        - {shape: sphere, size: [0.2, 0.3, 0.3], sides: 5, rings: 3, rotate: [-30, 0, 0], at: [0, 1.48, -0.86], bone: tail}
        - mirror: x
          parts:
            - {shape: lathe, sides: 5, profile: [[0.03, 0], [0.055, 0.13], [0.04, 0.24], [0, 0.33]], rotate: [0, 0, -12], at: [0.11, 2.27, 0.68], bone: head}
            - {shape: lathe, sides: 6, profile: [[0.07, 0.5], [0.13, 0.62], [0.17, 1.05]], at: [0.18, 0, 0.48], bone: fore_leg_left}
            - {shape: lathe, sides: 6, profile: [[0.07, -0.6], [0.14, -0.46], [0.21, 0]], rotate: [9, 0, 0], at: [0.18, 1.1, -0.52], bone: hind_leg_left}
            - shade: 0.8
              parts:
                - {shape: beam, sides: 5, from: [0.18, 0.58, 0.48], to: [0.18, 0.08, 0.48], thickness: 0.13, taper: 0.8, bone: fore_shin_left}
                - {shape: beam, sides: 5, from: [0.18, 0.58, -0.61], to: [0.18, 0.08, -0.52], thickness: 0.13, taper: 0.8, bone: hind_shin_left}
    - {shape: box, size: [0.14, 0.11, 0.19], taper: 0.7, at: [0.18, 0.055, 0.5], mirror: x, color: timber, bone: fore_hoof_left}
    - {shape: box, size: [0.14, 0.11, 0.19], taper: 0.7, at: [0.18, 0.055, -0.5], mirror: x, color: timber, bone: hind_hoof_left}
    - bone: head
      detail: 1
      parts:
        - {shape: beam, sides: 6, from: [0, 2.14, 0.9], to: [0, 2.1, 1.13], thickness: 0.22, taper: 0.7, color: canvas}
        - {shape: box, size: [0.07, 0.04, 0.03], at: [0, 2.13, 1.135], color: black}
        - {shape: sphere, radius: 0.035, sides: 5, at: [0.125, 2.23, 0.9], mirror: x, color: black}
        - {shape: cone, radius: 0.04, height: 0.14, sides: 5, at: [0.21, 2.42, 0.68], mirror: x, color: petal_pink}
    # A collar and bell, the base game's saddle, and the pedlar's packs
    - {shape: cylinder, sides: 7, radius: 0.235, height: 0.08, rotate: [12, 0, 0], at: [0, 1.68, 0.64], color: red, bone: neck, detail: 1}
    - {model: bell, scale: 0.9, at: [0, 1.65, 0.91], bone: neck, detail: 1}
    - {model: tack, with: {cloth: "#d8447c", half: 0.39}, at: [0, 1.54, -0.05]}
    - mirror: x
      bone: body
      detail: 1
      parts:
        - {shape: box, size: [0.17, 0.34, 0.3], at: [0.41, 1.18, -0.6], color: "#1f9c94"}
        - {shape: box, size: [0.2, 0.12, 0.32], at: [0.4, 1.33, -0.6], color: yellow}

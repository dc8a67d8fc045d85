# The first dye is the coat.

doe:
  rig: deer
  params: {antlers: false}
  ground_shade: 0.85
  parts:
    - color: "#9c6038"
      dye: 1
      jitter: {facets: 0.035}
      detail: 2
      parts:
        - {shape: lathe, profile: [[0.09, -0.57], [0.2, -0.46], [0.215, -0.3], [0.195, -0.1], [0.235, 0.2], [0.2, 0.4], [0.09, 0.51]], scale: [0.85, 1, 1], rotate: [90, 0, 0], at: [0, 0.85, 0], bone: body}
        - {shape: lathe, sides: 6, profile: [[0.1, -0.1], [0.155, 0.04], [0.1, 0.32], [0.08, 0.58]], scale: [0.85, 1, 1.05], rotate: [27, 0, 0], at: [0, 0.86, 0.36], bone: neck}
        - {shape: lathe, sides: 6, if: $antlers, stagger: true, profile: [[0.1, -0.08], [0.18, 0.08], [0.15, 0.28], [0.09, 0.46]], scale: [0.85, 1, 1.05], rotate: [27, 0, 0], at: [0, 0.86, 0.385], shade: 0.5, jitter: 0.01, bone: neck, detail: 1}
        - {shape: sphere, size: [0.1, 0.22, 0.06], sides: 4, rings: 2, rotate: [25, 0, 0], at: [0, 0.92, -0.6], color: white, dye: none, bone: tail, detail: 1}
        - at: [0.11, 0, 0]
          mirror: x
          parts:
            - {shape: lathe, sides: 5, profile: [[0.032, 0.4], [0.05, 0.62], [0.085, 0.8], [0.04, 0.96]], scale: [0.9, 1, 1.2], at: [0, 0, 0.33], bone: fore_leg_left}
            - {shape: lathe, sides: 5, profile: [[0.03, 0.05], [0.023, 0.3], [0.038, 0.42], [0.02, 0.45]], at: [0, 0, 0.33], shade: [0.5, 1], bone: fore_shin_left}
            - {shape: lathe, sides: 6, profile: [[0.03, -0.41], [0.06, -0.22], [0.12, 0], [0.06, 0.19]], scale: [0.8, 1, 1.3], rotate: [13.3, 0, 0], at: [0, 0.8, -0.38], bone: hind_leg_left}
            - {shape: beam, sides: 5, from: [0, 0.05, -0.376], to: [0, 0.45, -0.478], thickness: 0.052, taper: 1.35, shade: [0.5, 1], bone: hind_shin_left}
            - {shape: cylinder, sides: 5, radius: 0.04, height: 0.07, taper: 0.7, at: [0, 0.035, 0.338], color: coal, dye: none, bone: fore_hoof_left, detail: 0}
            - {shape: cylinder, sides: 5, radius: 0.04, height: 0.07, taper: 0.7, at: [0, 0.035, -0.372], color: coal, dye: none, bone: hind_hoof_left, detail: 0}
    - color: "#efe0c4"
      detail: 1
      parts:
        - {shape: sphere, size: [0.27, 0.2, 0.72], sides: 6, rings: 3, at: [0, 0.715, 0.02], bone: body}
        - {shape: sphere, size: [0.24, 0.28, 0.16], sides: 6, rings: 3, at: [0, 0.85, -0.52], bone: body}
        - {shape: sphere, size: [0.11, 0.26, 0.09], sides: 5, rings: 2, rotate: [22, 0, 0], at: [0, 1.2, 0.605], bone: neck, detail: 0}
        - if: not $antlers
          mirror: x
          bone: body
          detail: 0
          parts:
            - {shape: sphere, radius: 0.022, sides: 4, rings: 1, at: [0.085 + 0.052 * ($i % 2), 1.022 - 0.048 * ($i % 2), -0.38 + $i * 0.09], repeat: {count: 8}}

    - at: [0, 1.38, 0.62]
      bone: head
      color: "#9c6038"
      dye: 1
      parts:
        - {shape: lathe, sides: 6, profile: [[0.05, -0.09], [0.105, 0], [0.095, 0.1], [0.052, 0.22], [0.04, 0.29]], rotate: [108, 0, 0], detail: 2}
        - {shape: sphere, radius: 0.036, sides: 5, rings: 2, at: [0, -0.083, 0.285], color: black, dye: none, detail: 0}
        - {shape: sphere, radius: 0.024, sides: 4, rings: 2, at: [0.075, 0.005, 0.1], mirror: x, color: black, dye: none, detail: 0}
        - at: [0.14, 0.11, -0.03]
          rotate: [0, 0, -48]
          mirror: x
          parts:
            - {shape: sphere, size: [0.1, 0.22, 0.04], sides: 4, rings: 2, detail: 1}
            - {shape: sphere, size: [0.06, 0.15, 0.03], sides: 4, rings: 2, at: [0, 0, 0.012], color: plaster_rose, dye: none, detail: 0}
        - if: $antlers
          mirror: x
          color: "#e2d0a8"
          dye: none
          detail: 1
          parts:
            - {shape: beam, sides: 4, from: [0.04, 0.07, 0.02], to: [0.2, 0.32, -0.1], thickness: 0.055, taper: 0.85}
            - {shape: beam, sides: 4, from: [0.2, 0.31, -0.1], to: [0.3, 0.54, -0.12], thickness: 0.047, taper: 0.8}
            - {shape: beam, sides: 4, from: [0.3, 0.53, -0.12], to: [0.22, 0.76, -0.04], thickness: 0.038, taper: 0.2}
            - {shape: beam, sides: 3, from: [0.3, 0.53, -0.12], to: [0.41, 0.69, -0.2], thickness: 0.038, taper: 0.2}
            - {shape: beam, sides: 3, from: [0.09, 0.15, -0.02], to: [0.12, 0.27, 0.17], thickness: 0.042, taper: 0.2}
            - {shape: beam, sides: 3, from: [0.2, 0.32, -0.1], to: [0.25, 0.46, 0.11], thickness: 0.042, taper: 0.2}

stag:
  extends: doe
  params: {antlers: true}

spitter:
  rig: spitter
  ground_shade: 0.85
  params: {hide: "#6c58a8", belly: "#e6dca4", venom: "#a6f02c"}
  parts:
    - color: $hide
      jitter: {facets: 0.07}
      detail: 2
      parts:
        - {shape: sphere, size: [0.98, 0.72, 1.08], sides: 8, rings: 4, rotate: [-22, 0, 0], at: [0, 0.45, -0.16], bone: body}
        - {shape: sphere, size: [0.78, 0.5, 0.86], sides: 7, rings: 3, rotate: [-22, 0, 0], at: [0, 0.31, -0.07], color: $belly, bone: body, detail: 1}
        - {shape: lathe, profile: [[0.44, 0], [0.41, 0.13], [0.24, 0.25], [0, 0.28]], scale: [1.05, 1, 0.95], at: [0, 0.62, 0.26], open: bottom, bone: head}
        - {shape: lathe, profile: [[0.24, -0.36], [0.41, -0.14], [0.45, 0]], scale: [1.05, 1, 0.95], at: [0, 0.605, 0.26], open: top, color: $belly, bone: body}
        - mirror: x
          parts:
            - {shape: sphere, radius: 0.15, sides: 6, rings: 2, at: [0.24, 0.89, 0.3], bone: head, detail: 1}
            - {shape: beam, sides: 5, from: [0.32, 0.48, 0.2], to: [0.51, 0.25, 0.2], thickness: 0.19, taper: 0.75, open: bottom, bone: fore_leg_left}
            - {shape: beam, sides: 5, from: [0.5, 0.3, 0.19], to: [0.42, 0.02, 0.36], thickness: 0.145, taper: 0.7, open: top, bone: fore_shin_left}
            - {shape: beam, sides: 6, from: [0.28, 0.27, -0.46], to: [0.62, 0.43, -0.12], thickness: 0.4, taper: 0.55, bone: hind_leg_left}
            - {shape: beam, sides: 5, from: [0.61, 0.44, -0.13], to: [0.54, 0.02, -0.41], thickness: 0.2, taper: 0.55, open: top, bone: hind_shin_left}
    - color: "#f0963c"
      mirror: x
      detail: 1
      parts:
        - {model: spitter_foot, rotate: -8, at: [0.42, 0, 0.36], bone: fore_foot_left}
        - {model: spitter_foot, rotate: 35, scale: 1.4, at: [0.54, 0, -0.4], bone: hind_foot_left}
    - color: "#a8324e"
      detail: 1
      parts:
        - {shape: cylinder, radius: 0.435, height: 0.02, scale: [1.05, 1, 0.95], at: [0, 0.602, 0.26], open: bottom, shade: 0.6, bone: body}
        - {shape: cylinder, radius: 0.43, height: 0.01, scale: [1.05, 1, 0.95], at: [0, 0.622, 0.26], open: top, shade: 0.6, bone: head}
        - {shape: box, size: [0.18, 0.03, 0.34], at: [0, 0.625, 0.44], color: pink, bone: tongue, detail: 0}
    - bone: eyes
      mirror: x
      parts:
        - {shape: sphere, radius: 0.108, sides: 6, rings: 2, at: [0.255, 0.9, 0.385], color: "#ffc82e", glow: {strength: 1.6, always: true}}
        - {shape: box, size: [0.12, 0.035, 0.04], rotate: [0, 15, 14], at: [0.272, 0.9, 0.47], open: back, color: black, detail: 0}
    - color: $venom
      glow: {strength: 1.1, always: true}
      jitter: {facets: 0.2}
      parts:
        # The sac lies inside the throat until a clip pushes it out.
        - {shape: sphere, size: [0.6, 0.4, 0.54], sides: 7, rings: 3, at: [0, 0.39, 0.27], bone: throat}
        - {shape: sphere, radius: 0.105 - 0.015 * $i, sides: 4, rings: 2, at: [0.2, 0.8 - 0.045 * $i * $i, -0.12 - 0.19 * $i], repeat: {count: 3, step: [-0.02, -0.05, 0]}, mirror: x, bone: body}
        - {shape: sphere, radius: 0.085, sides: 4, rings: 2, at: [0.4, 0.62, -0.14], mirror: x, bone: body}

spitter_foot:
  ground_shade: 1
  parts:
    - {shape: beam, sides: 3, from: [0, 0.035, -0.03], to: [0, 0.025, 0.19], thickness: 0.06, taper: 1.3, open: bottom, repeat: {count: 3, axis: y, turn: 36, centred: true}}

spit:
  ground_shade: 1
  parts:
    - color: "#a6f02c"
      glow: {strength: 1.8, always: true}
      jitter: {facets: 0.25}
      parts:
        - {shape: lathe, sides: 6, profile: [[0, -0.55], [0.1, -0.22], [0.19, 0], [0.14, 0.13], [0, 0.19]], rotate: [90, 0, 0]}
        - {shape: sphere, radius: 0.07 - 0.015 * $i, sides: 4, rings: 2, at: [0, 0, -0.55], repeat: {count: 3, step: [0, 0, -0.18]}, jitter: {position: 0.07}}

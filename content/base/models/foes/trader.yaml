trader:
  rig: villager_stout
  ground_shade: 0.8
  params: {coat: "#7c4a9a", trim: gold, whiskers: hair_grey}
  parts:
    - bone: head
      at: [0, 1.5, 0.01]
      parts:
        - {shape: lathe, profile: [[0.16, -0.17], [0.21, -0.08], [0.2, 0.14]], open: [top, bottom], color: skin_tan, normals: smooth, detail: 2}
        - {shape: sphere, radius: 0.05, sides: 4, rings: 2, at: [0, -0.03, 0.21], color: "#cf7a5c", detail: 0}
        - {shape: blade, points: [[0, -0.034], [0.024, 0], [0, 0.034], [-0.024, 0]], at: [0.066, 0.025, 0.193], mirror: x, color: black, detail: 1}
        - {shape: beam, sides: 3, from: [0.01, -0.075, 0.205], to: [0.19, -0.04, 0.17], thickness: 0.085, taper: 0.1, open: [top, bottom], mirror: x, color: $whiskers, shade: 1.2, detail: 0}
        - {shape: lathe, sides: 5, profile: [[0, -0.3], [0.14, -0.1], [0.2, 0]], scale: [1, 1, 0.75], rotate: [-22, 0, 0], at: [0, -0.11, 0.07], open: top, color: $whiskers, detail: 1}
        - {shape: lathe, sides: 7, profile: [[0, 0.1], [0.36, 0.08], [0.2, 0.16], [0.13, 0.34], [0, 0.37]], rotate: [-8, 0, 0], color: door, jitter: {facets: 0.06}, bone: hat, detail: 2}
        - {shape: blade, points: [[0, 0], [0.13, 0.08], [0.22, 0.32], [0.05, 0.17]], rotate: 25, at: [0.16, 0.17, 0.03], color: orange, bone: hat, detail: 0}
    - color: $coat
      detail: 2
      parts:
        - {shape: lathe, profile: [[0.27, 0.84], [0.28, 1.05], [0.23, 1.25], [0.08, 1.34]], scale: [1, 1, 0.85], open: [top, bottom], bone: chest}
        - {shape: lathe, profile: [[0.36, 0.5], [0.27, 0.9]], scale: [1, 1, 0.88], open: top, shade: 0.85, bone: skirt_front}
        - {shape: lathe, profile: [[0.355, 0.5], [0.265, 0.9]], scale: [1, 1, 0.88], open: [top, bottom], shade: 0.85, bone: skirt_back, detail: 1}
        - {shape: cylinder, radius: 0.29, height: 0.1, scale: [1, 1, 0.87], at: [0, 0.88, 0], open: [top, bottom], color: $trim, bone: hips, detail: 1}
        - mirror: x
          parts:
            - {shape: beam, sides: 5, from: [0.24, 1.25, 0], to: [0.3, 0.96, 0], thickness: 0.17, taper: 0.85, open: top, bone: arm_left}
            - {shape: beam, sides: 5, from: [0.295, 1.01, 0], to: [0.32, 0.81, 0], thickness: 0.13, taper: 1.4, open: bottom, bone: forearm_left}
            - {shape: sphere, radius: 0.07, sides: 4, rings: 2, at: [0.325, 0.76, 0], color: skin_tan, bone: hand_left, detail: 1}
            - {shape: cylinder, sides: 4, radius: 0.095, height: 0.36, at: [0.125, 0.56, 0], open: [top, bottom], color: slate, bone: thigh_left}
            - {shape: cylinder, sides: 5, radius: 0.065, height: 0.36, taper: 1.45, at: [0.125, 0.24, 0], open: [top, bottom], color: leather, bone: shin_left}
            - {shape: box, size: [0.14, 0.12, 0.26], taper: [0.8, 0.5], at: [0.125, 0.06, 0.04], color: leather, bone: foot_left, detail: 1}
    # On the chest, since the gaits toss the `pack` bone about too much for a load of this size.
    - bone: chest
      parts:
        - {shape: blade, points: [[0.1, 1.33, -0.2], [0.1, 1.31, 0.13], [0.17, 1.28, 0.13], [0.17, 1.3, -0.2]], mirror: x, color: leather, detail: 0}
        - {shape: blade, points: [[0.1, 1.31, 0.13], [0.12, 1.05, 0.235], [0.19, 1.05, 0.2], [0.17, 1.28, 0.13]], mirror: x, color: leather, detail: 0}
        - {shape: lathe, sides: 6, profile: [[0.34, 0.66], [0.54, 0.9], [0.54, 1.5], [0.44, 1.75]], scale: [1, 1, 0.66], at: [0, 0, -0.54], color: "#c9a66b", jitter: {facets: 0.08}, detail: 2}
        - {shape: lathe, sides: 6, profile: [[0.56, 1.42], [0.47, 1.77], [0, 1.84]], scale: [1, 1, 0.68], at: [0, 0, -0.54], open: bottom, color: leather, shade: 1.2, detail: 1}
        - {shape: box, size: [0.42, 0.34, 0.16], at: [0, 1.08, -0.9], open: front, color: door, detail: 1}
        - {shape: cylinder, sides: 6, radius: 0.15, height: 1.2, rotate: [0, 0, 90], at: [0, 1.93, -0.56], color: red, detail: 2}
        - {shape: cylinder, sides: 6, radius: 0.157, height: 0.1, rotate: [0, 0, 90], at: [0.36, 1.93, -0.56], mirror: x, open: [top, bottom], color: canvas, detail: 0}
        - {shape: box, size: [0.42, 0.24, 0.3], rotate: [0, 12, 4], at: [0.12, 2.18, -0.56], open: bottom, color: plank, detail: 1}
        - {shape: blade, size: [0.08, 0.1], rotate: 12, at: [0.15, 2.18, -0.405], color: gold, detail: 0}
        - {shape: lathe, sides: 5, profile: [[0.1, 0], [0.16, 0.12], [0.07, 0.26], [0.1, 0.32]], at: [0.62, 1.1, -0.5], color: copper, detail: 1}
        - {shape: cylinder, sides: 6, radius: 0.23, height: 0.05, taper: 0.7, rotate: [0, 0, 90], at: [-0.57, 1.15, -0.52], color: steel, detail: 1}
        - {shape: beam, sides: 3, from: [-0.42, 1.5, -0.4], to: [-0.56, 2.42, 0.2], thickness: 0.05, open: [top, bottom], color: timber, detail: 1}
        - {shape: cone, sides: 4, radius: 0.13, height: 0.14, at: [-0.56, 2.34, 0.2], color: iron, detail: 1}
        - {shape: cylinder, sides: 4, radius: 0.07, height: 0.18, taper: 1.35, at: [-0.56, 2.18, 0.2], open: top, color: lamplight, glow: {strength: 1.6, always: true}}

# The counter faces +z, and the shafts rest on the ground towards -x.
trader_cart:
  parts:
    - {shape: box, size: [1.9, 0.42, 1], at: [0.2, 0.72, 0], color: door, detail: 2}
    - {shape: box, size: [2.06, 0.07, 1.2], at: [0.2, 0.95, 0.02], color: plank_light, detail: 2}
    - {shape: box, size: [1.94, 0.07, 1.04], at: [0.2, 0.53, 0], color: gold, shade: 0.8}
    - mirror: z
      color: timber
      parts:
        - {shape: beam, from: [-0.6, 0.58, 0.42], to: [-1.3, 0.4, 0.42], thickness: 0.07, detail: 1}
        - {shape: beam, from: [-0.62, 0.55, 0.42], to: [-0.66, -0.05, 0.42], thickness: 0.08, detail: 1}
        - {shape: box, size: [0.07, 1.25, 0.07], at: [0.2, 1.58, 0.47], repeat: {count: 2, step: [1.8, 0, 0], centred: true}, detail: 2}
        - at: [0.55, 0.44, 0.58]
          rotate: [90, 0, 0]
          parts:
            - {shape: lathe, sides: 12, profile: [[0.38, -0.04], [0.47, -0.04], [0.47, 0.04], [0.38, 0.04], [0.38, -0.04]], color: red, detail: 2}
            - {shape: box, size: [0.05, 0.04, 0.8], repeat: {count: 4, axis: y, turn: 45}, color: cut_wood, detail: 1}
            - {shape: cylinder, sides: 6, radius: 0.09, height: 0.14, color: gold}
    - at: [0.2, 2.15, 0]
      repeat: {count: 7, step: [0.32, 0, 0], centred: true}
      detail: 2
      parts:
        - {model: trader_awning_stripe, color: "#7c4a9a", if: $i % 2 == 0}
        - {model: trader_awning_stripe, color: canvas, if: $i % 2 == 1}
    - {model: crate, with: {size: 0.42}, at: [0.82, 0.98, -0.2], rotate: 10}
    - {model: sack, at: [-0.42, 0.98, -0.22], scale: 0.75}
    - {shape: cylinder, sides: 6, radius: 0.09, height: 0.6, rotate: [90, 0, 0], at: [0.2, 1.07, -0.15], repeat: {count: 2, step: [0.18, 0, 0.04], centred: true}, color: red, jitter: {brightness: 0.3}, detail: 1}
    - {model: trader_bottle, at: [-0.56, 0.98, 0.42], color: "#ff5a6e"}
    - {model: trader_bottle, at: [-0.34, 0.98, 0.38], scale: 1.25, color: "#46c8e0"}
    - {model: trader_bottle, at: [-0.12, 0.98, 0.44], color: "#a6e03c"}
    - {shape: cylinder, sides: 6, radius: 0.05, height: 0.06 + 0.04 * $i, at: [0.2, 1.01 + 0.02 * $i, 0.44], repeat: {count: 3, step: [0.1, 0, -0.04]}, color: gold, detail: 0}
    - {shape: lathe, sides: 7, profile: [[0.17, 0], [0.14, 0.04], [0.13, 0.15], [0, 0.25]], at: [0.78, 0.98, 0.34], color: steel, detail: 1}
    - {shape: lathe, sides: 8, profile: [[0.26, 0], [0.24, 0.04], [0.07, 0.06], [0, 0.12]], rotate: [90, 0, 0], at: [-0.7, 1.62, 0.51], color: copper, detail: 1}
    - {model: lantern, with: {bracket: false, reach: 7}, at: [1.1, 1.72, 0.66]}

trader_awning_stripe:
  ground_shade: 1
  parts:
    - {shape: roof, size: [0.32, 0.42, 1.55], at: [0, 0.21, 0]}
    - {shape: blade, points: [[-0.16, 0], [-0.14, -0.1], [0, -0.17], [0.14, -0.1], [0.16, 0]], at: [0, 0, 0.775], mirror: z}

trader_bottle:
  ground_shade: 1
  parts:
    - {shape: lathe, sides: 6, profile: [[0.05, 0], [0.085, 0.08], [0.03, 0.16], [0.03, 0.22]], glow: {strength: 0.6, always: true}, detail: 1}
    - {shape: cylinder, sides: 4, radius: 0.03, height: 0.04, at: [0, 0.24, 0], color: cut_wood, detail: 0}

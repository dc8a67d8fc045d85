# Drawn to the same rules as the materials.

good_meat:
  extends: good
  parts:
    - at: [0, 0.15, 0]
      rotate: [0, 37, -55]
      parts:
        - {shape: lathe, sides: 8, profile: [[0, -0.2], [0.11, -0.16], [0.14, -0.06], [0.1, 0.05], [0.045, 0.12]], color: "#c04c40"}
        - {shape: cylinder, radius: 0.03, height: 0.12, sides: 5, at: [0, 0.17, 0], color: canvas, shade: 0.55}
        - {shape: sphere, radius: 0.045, sides: 5, at: [0.033, 0.24, 0], mirror: x, color: canvas, shade: 0.55}

good_wheat:
  extends: good
  parts:
    - at: [0, 0.14, 0]
      rotate: [0, 37, $i * 17 - 34]
      repeat: {count: 5}
      shade: 1 - 0.3 * ($i % 2)
      parts:
        - {shape: box, size: [0.03, 0.26, 0.03], at: [0, -0.01, 0], color: thatch, shade: 0.8}
        - {shape: lathe, sides: 4, profile: [[0, 0.08], [0.052, 0.14], [0.035, 0.17], [0.052, 0.21], [0, 0.33]], color: "#e6b43c"}
    - {shape: cylinder, radius: 0.045, height: 0.04, sides: 6, at: [0, 0.14, 0], color: red}

good_flour:
  extends: good
  parts:
    - {shape: lathe, sides: 8, profile: [[0.14, 0], [0.18, 0.08], [0.15, 0.22], [0.185, 0.24], [0.17, 0.28]], open: top, color: "#b89a68"}
    - {shape: lathe, sides: 8, profile: [[0.17, 0.28], [0.09, 0.36], [0, 0.41]], open: bottom, color: white, shade: 0.85}

good_bread:
  extends: good
  parts:
    - {shape: sphere, size: [0.46, 0.22, 0.25], sides: 8, rings: 4, at: [0, 0.09, 0], shade: [0.6, 1.1], color: "#cf8a3c"}
    - {shape: sphere, size: [0.045, 0.06, 0.19], sides: 4, rings: 2, at: [0, 0.18 - 0.018 * abs($i - 1), 0.025], rotate: [16, -12, 0], repeat: {count: 3, step: [0.1, 0, 0], centred: true}, color: "#f6e2b0", detail: 0}

good_berries:
  extends: good
  parts:
    - rotate: 37
      parts:
        - {shape: sphere, radius: 0.1, sides: 7, at: [0.1, 0.1, 0.03], mirror: x, color: "#d02c58"}
        - {shape: sphere, radius: 0.1, sides: 7, at: [0, 0.24, 0], color: "#e83c68"}
        - {shape: sphere, size: [0.18, 0.08, 0.03], sides: 4, at: [0.085, 0.36, -0.02], rotate: [0, 0, 25], mirror: x, color: leaves}

good_fish:
  extends: good
  parts:
    - at: [0, 0.14, 0]
      rotate: [0, 37, 20]
      color: "#5ca4c8"
      parts:
        - {shape: sphere, size: [0.38, 0.21, 0.09], sides: 8, rings: 4, at: [0.05, 0, 0], shade: [1.5, 0.6]}
        - {shape: prism, depth: 0.02, points: [[-0.1, 0], [-0.26, 0.11], [-0.22, 0], [-0.26, -0.11]], shade: 0.7}
        - {shape: prism, depth: 0.015, points: [[0.1, 0.08], [-0.02, 0.16], [-0.04, 0.07]], shade: 0.7}
        - {shape: sphere, radius: 0.022, sides: 4, at: [0.16, 0.02, 0.045], mirror: z, color: black, detail: 0}

good_vegetables:
  extends: good
  parts:
    - at: [0, 0.17, 0]
      rotate: [0, 37, -42]
      parts:
        - {shape: lathe, sides: 6, profile: [[0, -0.26], [0.055, -0.1], [0.085, 0.07], [0.04, 0.12]], color: "#ee7c22"}
        - {at: [0, 0.1, 0], rotate: [0, 0, $i * 32 - 32], repeat: {count: 3}, parts: [{shape: sphere, size: [0.075, 0.2, 0.04], sides: 4, rings: 2, at: [0, 0.1, 0], color: leaves}]}

good_stew:
  extends: good
  parts:
    - {shape: lathe, sides: 10, profile: [[0.09, 0], [0.17, 0.07], [0.21, 0.17], [0.18, 0.17]], open: top, color: "#5f8fb0"}
    - {shape: cone, sides: 10, radius: 0.18, height: 0.03, at: [0, 0.185, 0], open: bottom, color: "#b85a28"}
    - {shape: box, size: 0.05, at: [0, 0.2, 0.1], repeat: {count: 2, axis: y}, color: petal_yellow, detail: 0}
    - {shape: box, size: 0.05, at: [0.1, 0.2, 0], repeat: {count: 2, axis: y}, color: leaves_light, detail: 0}
    - {shape: beam, from: [0.04, 0.2, -0.04], to: [0.17, 0.35, -0.12], thickness: 0.04, color: cut_wood}

good_honey:
  extends: good
  parts:
    - {shape: lathe, sides: 9, profile: [[0.11, 0], [0.165, 0.07], [0.165, 0.2], [0.11, 0.27]], open: top, shade: [0.7, 1.1], color: "#f4a418"}
    - {shape: lathe, sides: 9, profile: [[0.16, 0.25], [0.115, 0.3], [0.125, 0.35], [0, 0.36]], open: bottom, color: red}
    - {shape: cylinder, sides: 6, radius: 0.065, height: 0.01, rotate: [90, 37, 0], at: [0.104, 0.135, 0.138], color: canvas, detail: 0}

good_cake:
  extends: good
  parts:
    - {shape: cylinder, sides: 10, radius: 0.19, height: 0.14, at: [0, 0.07, 0], open: top, color: "#d8a458"}
    - {shape: cylinder, sides: 10, radius: 0.203, height: 0.03, at: [0, 0.07, 0], open: [top, bottom], color: "#a82c44"}
    - {shape: lathe, sides: 10, profile: [[0.2, 0.14], [0.195, 0.2], [0, 0.22]], open: bottom, color: "#f4a6c0"}
    - {shape: sphere, radius: 0.05, sides: 6, at: [0, 0.26, 0], color: petal_red}

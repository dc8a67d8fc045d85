# Seen only as icons, in thought bubbles. A turn of 37 degrees faces the viewer.

icon_food:
  extends: good
  parts:
    - {shape: sphere, size: [0.28, 0.36, 0.34], sides: 8, taper: 1.25, at: [0.048, 0.2, -0.036], rotate: 37, repeat: {count: 2, axis: y}, color: "#dc3c34"}
    - {shape: beam, from: [0, 0.38, 0], to: [-0.02, 0.5, 0.02], thickness: 0.035, color: plank}
    - {shape: sphere, size: [0.2, 0.09, 0.03], sides: 4, at: [0.08, 0.47, -0.06], rotate: [0, 37, 25], color: leaves}

icon_rest:
  extends: good
  parts:
    - rotate: [-20, 37, 0]
      color: "#5c78d8"
      parts:
        - shape: prism
          points: [[0, 0], [0.3, 0], [0.3, 0.08], [0.13, 0.08], [0.3, 0.26], [0.3, 0.34], [0, 0.34], [0, 0.26], [0.17, 0.26], [0, 0.08]]
          depth: 0.03
          repeat: {count: 2, step: [0.33, 0.27, 0]}
          scale: 1 - 0.38 * $i

icon_warmth:
  extends: good
  parts:
    - rotate: [-20, 37, 0]
      parts:
        - {shape: prism, depth: 0.02, points: [[-0.08, 0], [0.08, 0], [0.17, 0.08], [0.18, 0.2], [0.13, 0.33], [0.09, 0.27], [-0.01, 0.5], [-0.07, 0.29], [-0.13, 0.35], [-0.18, 0.19], [-0.17, 0.08]], color: "#ec5c1c"}
        - {shape: prism, depth: 0.02, points: [[-0.05, 0.02], [0.05, 0.02], [0.095, 0.1], [0, 0.27], [-0.095, 0.1]], at: [0, 0, 0.1], color: petal_yellow}

icon_company:
  extends: good
  parts:
    - rotate: 37
      parts:
        - {shape: lathe, sides: 8, profile: [[0.14, 0], [0.125, 0.15], [0.04, 0.22]], at: [-0.13, 0, 0], color: orange}
        - {shape: lathe, sides: 8, profile: [[0.14, 0], [0.125, 0.15], [0.04, 0.22]], at: [0.13, 0, 0.05], color: door}
        - {shape: sphere, radius: 0.1, at: [-0.13, 0.31, 0], color: skin_tan}
        - {shape: sphere, radius: 0.1, at: [0.13, 0.31, 0.05], color: skin, shade: 0.8}

icon_fun:
  extends: good
  parts:
    - rotate: [-20, 37, 0]
      color: "#b058d0"
      parts:
        - {shape: prism, depth: 0.03, points: [[0, 0.06], [0.05, 0.06], [0.05, 0.3], [0.24, 0.35], [0.24, 0.11], [0.29, 0.11], [0.29, 0.47], [0, 0.4]]}
        - {shape: sphere, size: [0.18, 0.14, 0.05], at: [-0.04, 0.06, 0], repeat: {count: 2, step: [0.24, 0.05, 0]}}

icon_work:
  extends: good
  parts:
    - at: [0, 0.2, 0]
      rotate: [0, 37, -38]
      parts:
        - {shape: box, size: [0.07, 0.34, 0.05], at: [0, -0.06, 0], color: "#b87c44"}
        - {shape: box, size: [0.3, 0.14, 0.11], at: [0, 0.18, 0], color: "#74839a"}

icon_white_house:
  extends: good
  parts:
    - {shape: box, size: [0.34, 0.25, 0.3], at: [0, 0.145, 0], open: top, color: white, shade: [0.55, 0.85]}
    - {shape: box, size: [0.37, 0.03, 0.33], at: [0, 0.005, 0], open: top, color: stone_dark}
    - {shape: pyramid, size: [0.44, 0.22, 0.4], at: [0, 0.38, 0], color: roof_red}
    - {shape: box, size: [0.1, 0.16, 0.01], at: [0.04, 0.11, 0.2], color: door}
    - {shape: box, size: [0.01, 0.08, 0.09], at: [0.22, 0.16, 0.05], color: glass}

icon_heart:
  extends: good
  parts:
    - rotate: [-20, 37, 0]
      parts:
        - {shape: prism, depth: 0.05, points: [[0, 0], [0.16, 0.15], [0.22, 0.25], [0.215, 0.33], [0.16, 0.39], [0.08, 0.395], [0, 0.33]], mirror: x, color: "#e8385c"}

icon_sad:
  extends: good
  parts:
    - at: [0, 0.2, 0]
      rotate: [-23, 37, 0]
      color: "#1e2c48"
      parts:
        - {shape: cone, radius: 0.2, height: 0.01, sides: 16, rotate: [90, 0, 0], color: "#6ca0dc"}
        - {shape: sphere, size: [0.055, 0.08, 0.02], sides: 6, at: [0.07, 0.055, 0.03], mirror: x}
        - {shape: prism, depth: 0.01, points: [[0, -0.03], [0.06, -0.045], [0.11, -0.1], [0.08, -0.125], [0.045, -0.085], [0, -0.072]], at: [0, 0, 0.03], mirror: x}

# Goods are also icons 28 pixels wide, on dark panels and pale ones: one stout shape each, in a colour of its own.
# They stand on their origin and are about 0.4 m across. An icon looks from the front left.

good:
  abstract: true
  ground_shade: 0.92

good_wood: {extends: good, parts: [{model: log, scale: 0.5}]}
good_stone: {extends: good, parts: [{model: stone_block, scale: 0.42}]}

good_plank:
  extends: good
  parts:
    - at: [0, 0.11, 0]
      rotate: [0, 20, 24]
      parts:
        - {shape: box, size: [0.5, 0.095, 0.035], at: [0.03, 0.06, 0], repeat: {count: 3, step: [0.03, 0.115, 0], centred: true}, color: "#d8a460", shade: 0.6 + 0.2 * $i}

good_limestone:
  extends: good
  parts:
    - color: "#dccfa8"
      shade: [0.3, 0.8]
      jitter: {vertices: 0.006, facets: 0.05}
      parts:
        - {shape: box, size: [0.19, 0.16, 0.22], taper: 0.94, at: [0.11, 0.08, 0], mirror: x}
        - {shape: box, size: [0.2, 0.16, 0.2], taper: 0.9, at: [0, 0.245, 0], rotate: -8}

good_paint:
  extends: good
  parts:
    - {shape: lathe, sides: 10, profile: [[0.14, 0], [0.165, 0.12], [0.18, 0.24]], open: top, color: "#4f86c0"}
    - {shape: lathe, sides: 10, profile: [[0.185, 0.2], [0.19, 0.26], [0.12, 0.275], [0, 0.28]], open: bottom, color: white, shade: 0.85}
    - {shape: sphere, size: [0.06, 0.2, 0.06], sides: 5, at: [0, 0.16 + $i * 0.03, 0.175], repeat: {count: 2, axis: y, turn: 58}, color: white, detail: 0}
    - {shape: beam, from: [0.02, 0.28, 0], to: [0.13, 0.44, -0.06], thickness: 0.05, sides: 5, color: plank_light}

good_hair:
  extends: good
  parts:
    - at: [0, 0.2, 0]
      rotate: [0, 37, -35]
      parts:
        - {shape: lathe, sides: 5, profile: [[0, -0.26], [0.065, -0.14], [0.03, 0.06], [0.04, 0.17]], at: [0, 0.02, 0], rotate: [0, 0, $i * 17 - 17], repeat: {count: 3}, jitter: {facets: 0.2}, color: "#a86a38", shade: 0.7 + $i * 0.25}
        - {shape: cylinder, radius: 0.066, height: 0.06, sides: 6, at: [0, 0.07, 0.01], color: straw}

good_brush:
  extends: good
  parts:
    - at: [0, 0.2, 0]
      rotate: [0, 37, -40]
      parts:
        - {shape: lathe, sides: 6, profile: [[0.04, 0], [0.026, 0.08], [0.042, 0.22], [0.02, 0.28]], color: red}
        - {shape: box, size: [0.18, 0.07, 0.06], taper: [0.7, 1], at: [0, -0.02, 0], color: steel, shade: 0.8}
        - {shape: box, size: [0.21, 0.12, 0.05], taper: [0.85, 1], at: [0, -0.115, 0], color: "#a86a38"}
        - {shape: box, size: [0.225, 0.06, 0.05], taper: [0.94, 1], at: [0, -0.205, 0], color: white, shade: 0.85}

good_hide:
  extends: good
  parts:
    - at: [0, 0.18, 0]
      rotate: [-30, 37, 0]
      parts:
        - {shape: prism, depth: 0.025, points: [[0, 0.24], [0.06, 0.15], [0.2, 0.2], [0.21, 0.13], [0.12, 0.05], [0.12, -0.05], [0.22, -0.14], [0.19, -0.21], [0.05, -0.15], [0, -0.23]], mirror: x, color: "#b0743e"}
        - {shape: sphere, size: [0.12, 0.24, 0.02], sides: 6, at: [0, 0, 0.1], scale: 1, color: "#e0b880", detail: 0}

good_wool:
  extends: good
  parts:
    - shade: [0.25, 0.85]
      color: "#e0dcd8"
      parts:
        - {shape: sphere, radius: 0.13, sides: 7, at: [0, 0.2, 0]}
        - {shape: sphere, radius: 0.1, sides: 6, at: [0, 0.1, 0.13], repeat: {count: 5, axis: y}, jitter: {size: 0.1, brightness: 0.1}}

good_cloth:
  extends: good
  parts:
    - {shape: cylinder, radius: 0.11, height: 0.4, sides: 9, rotate: [90, 0, 0], at: [-0.08, 0.11, 0], color: "#9a66c8"}
    - {shape: cylinder, radius: 0.045, height: 0.06, sides: 6, rotate: [90, 0, 0], at: [-0.08, 0.11, 0.225], color: canvas}
    - {shape: box, size: [0.2, 0.025, 0.4], at: [0.11, 0.015, 0], color: "#9a66c8", shade: 0.8}
    - {shape: box, size: [0.04, 0.025, 0.4], at: [0.23, 0.015, 0], color: gold}

good_coat:
  extends: good
  parts:
    - rotate: [-12, 37, 0]
      parts:
        - {shape: prism, depth: 0.06, points: [[0.008, 0], [0.16, 0], [0.115, 0.24], [0.18, 0.13], [0.25, 0.17], [0.14, 0.38], [0.008, 0.4]], mirror: x, color: "#3f9a68"}
        - {shape: sphere, size: [0.13, 0.09, 0.1], sides: 5, at: [0.055, 0.39, 0.03], rotate: [0, 0, 25], mirror: x, color: wool, shade: 0.8}
        - {shape: box, size: [0.04, 0.04, 0.04], at: [0, 0.1, 0.1], repeat: {count: 3, step: [0, 0.09, 0]}, color: gold, detail: 0}

good_clay:
  extends: good
  parts:
    - color: "#c4845a"
      shade: [0.7, 1.05]
      parts:
        - {shape: sphere, size: [0.42, 0.17, 0.38], sides: 9, rings: 3, at: [0, 0.07, 0], jitter: 0.008}
        - {shape: sphere, size: [0.3, 0.16, 0.28], sides: 8, rings: 3, at: [0.02, 0.18, 0], jitter: 0.008}

good_brick:
  extends: good
  parts:
    - color: "#c4503a"
      jitter: {brightness: 0.15}
      parts:
        - {shape: box, size: [0.16, 0.11, 0.32], at: [0.098, 0.055, 0], mirror: x}
        - {shape: box, size: [0.32, 0.11, 0.16], at: [0, 0.18, 0], shade: 1.2}

good_pot:
  extends: good
  parts:
    - {shape: lathe, sides: 9, profile: [[0.08, 0], [0.15, 0.1], [0.165, 0.16]], open: top, color: "#d0763e"}
    - {shape: lathe, sides: 9, profile: [[0.165, 0.16], [0.16, 0.22]], open: [top, bottom], color: door}
    - {shape: lathe, sides: 9, profile: [[0.16, 0.22], [0.07, 0.32], [0.11, 0.39]], open: [top, bottom], color: "#d0763e"}
    - {shape: cone, sides: 9, radius: 0.11, height: 0.004, at: [0, 0.39, 0], open: bottom, color: timber}

good_ore:
  extends: good
  parts:
    - {shape: sphere, size: [0.38, 0.32, 0.34], sides: 6, at: [0, 0.14, 0], jitter: {vertices: 0.015, facets: 0.15}, color: "#74605e"}
    - {shape: sphere, radius: 0.065, sides: 4, rings: 2, at: [0, 0.1 + 0.13 * ($i % 2), 0.165 - 0.05 * ($i % 2)], repeat: {count: 6, axis: y, turn: 53}, color: "#ee7a34"}

good_charcoal:
  extends: good
  parts:
    - repeat: {count: 3}
      at: [0.085 * ($i - 1) * 1.05, 0.08 + 0.135 * ($i == 1), 0]
      rotate: [90, 0, 0]
      parts:
        - {shape: cylinder, radius: 0.085, height: 0.32, sides: 6, jitter: {facets: 0.3}, color: "#58565e"}
        - {shape: cone, radius: 0.055, height: 0.02, sides: 6, at: [0, 0.185, 0], open: bottom, color: "#e8602a", detail: 0}

good_iron:
  extends: good
  parts:
    - color: "#8c9db4"
      shade: [0.55, 1]
      parts:
        - {shape: box, size: [0.44, 0.13, 0.22], taper: [0.82, 0.62], at: [0, 0.065, 0]}

good_saw:
  extends: good
  parts:
    - at: [0, 0.18, 0]
      rotate: [0, 37, 32]
      parts:
        - {shape: prism, depth: 0.012, points: [[0.1, 0.09], [-0.28, 0.03], [-0.28, -0.09], [-0.204, -0.04], [-0.204, -0.1], [-0.128, -0.045], [-0.128, -0.11], [-0.052, -0.05], [-0.052, -0.12], [0.024, -0.06], [0.024, -0.125], [0.1, -0.07]], color: steel, shade: 0.8}
        - {shape: lathe, sides: 5, profile: [[0.1, -0.02], [0.1, 0.02], [0.045, 0.02], [0.045, -0.02], [0.1, -0.02]], rotate: [90, 0, 0], at: [0.17, 0.01, 0.01], color: "#c0743a"}

good_flint:
  extends: good
  parts:
    - {shape: lathe, sides: 4, stagger: true, profile: [[0, 0], [0.15, 0.1], [0.11, 0.25], [0, 0.44]], scale: [1, 1, 0.6], rotate: [0, 30, -18], jitter: {facets: 0.45}, color: "#5f7490"}
    - {shape: prism, depth: 0.02, points: [[0, 0.09], [-0.025, 0.025], [-0.09, 0], [-0.025, -0.025], [0, -0.09], [0.025, -0.025], [0.09, 0], [0.025, 0.025]], rotate: 37, at: [-0.06, 0.33, 0.12], color: petal_yellow, detail: 0}

good_powder:
  extends: good
  parts:
    - {shape: lathe, sides: 8, profile: [[0.12, 0], [0.15, 0.06], [0.165, 0.15], [0.15, 0.24], [0.12, 0.3]], color: "#c8382e"}
    - {shape: cylinder, sides: 8, radius: 0.172, height: 0.035, at: [0, 0.07, 0], repeat: {count: 2, step: [0, 0.16, 0]}, open: [top, bottom], color: coal}
    - {shape: beam, from: [0, 0.3, 0], to: [0.05, 0.39, -0.03], thickness: 0.03, color: rope}
    - {shape: sphere, radius: 0.055, sides: 4, rings: 1, at: [0.06, 0.41, -0.035], color: petal_yellow}

good_chair:
  extends: good
  parts:
    - color: "#b87c44"
      parts:
        - {shape: box, size: [0.045, 0.2, 0.045], at: [0.105, 0.1, 0.105], mirror: [x, z], shade: 0.75}
        - {shape: box, size: [0.27, 0.04, 0.27], at: [0, 0.215, 0]}
        - {shape: box, size: [0.045, 0.24, 0.04], at: [0.105, 0.355, -0.11], mirror: x}
        - {shape: box, size: [0.17, 0.06, 0.03], at: [0, 0.34, -0.11], repeat: {count: 2, step: [0, 0.1, 0]}}

good_candle:
  extends: good
  parts:
    - {shape: lathe, sides: 8, profile: [[0.1, 0], [0.15, 0.04], [0, 0.03]], color: copper}
    - {shape: lathe, sides: 7, profile: [[0.06, 0.04], [0.06, 0.15], [0.06, 0.26]], open: bottom, color: "#ecd9a0", shade: 0.85}
    - {shape: lathe, sides: 5, profile: [[0, 0.27], [0.05, 0.32], [0, 0.44]], color: fire, glow: 1}

good_coin:
  extends: good
  parts:
    - color: gold
      parts:
        - {shape: lathe, sides: 10, profile: [[0.12, 0], [0.13, 0.03], [0.12, 0.06]], at: [0.08, 0, -0.08], repeat: {count: 5, step: [0, 0.062, 0]}, shade: [0.3, 1]}
        - at: [-0.03, 0.135, 0.14]
          rotate: [75, 30, 0]
          parts:
            - {shape: lathe, sides: 10, profile: [[0.14, -0.02], [0.14, 0.02], [0.09, 0.024]], open: top, shade: 1.1}
            - {shape: cone, sides: 10, radius: 0.095, height: 0.03, at: [0, 0.04, 0], open: bottom, shade: 0.5}

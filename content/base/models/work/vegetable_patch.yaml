# `growth` is 0 when bare, 1 when sown, 2 when green and 3 when ripe.
vegetable_patch:
  ground_shade: 0.75
  params: {growth: 3, big: 0.3 if $growth == 1 else 0.62 if $growth == 2 else 1}
  parts:
    - {shape: box, size: [8, 1.28, 6], at: [0, -0.56, 0], taper: [0.94, 0.93], open: bottom, color: path, shade: 0.6, detail: 2}
    - repeat: {count: 4, step: [0, 0, -1.2], as: row}
      at: [0, 0.08, 1.8]
      parts:
        - at: [2.1, 0, 0]
          mirror: x
          parts:
            - {shape: box, size: [2.9, 0.16, 0.9], at: [0, 0.08, 0], open: bottom, color: plank, detail: 1}
            - {shape: box, size: [2.78, 0.1, 0.78], taper: [0.96, 0.7], at: [0, 0.2, 0], open: bottom, color: soil, shade: 1 if $growth == 0 else 0.6, jitter: {facets: 0.1}, detail: 2}
            - {shape: roof, size: [2.6, 0.45 * $big, 0.7 * $big], taper: [0.85, 1], at: [0, 0.25 + 0.22 * $big, 0], if: $growth, open: bottom, color: leaves, detail: [1, 2]}
            - repeat: {count: 4, step: [0.68, 0, 0], centred: true}
              at: [0, 0.24, 0]
              scale: $big
              if: $growth
              jitter: {turn: 180, size: 0.12, brightness: 0.12}
              detail: 0
              parts:
                - {shape: blade, points: [[0, 0, 0], [0.17, 0.17, 0.22], [0, 0.24, 0.42], [-0.17, 0.17, 0.22]], repeat: {count: 5, axis: y}, if: $row != 1 or $growth == 1, color: leaves, normals: up}
                - {shape: sphere, radius: 0.21, sides: 6, rings: 2, at: [0, 0.19, 0], if: $row == 0 and $growth > 1, color: "#a4cc78"}
                - {shape: sphere, radius: 0.21, sides: 6, rings: 2, at: [0, 0.19, 0], if: $row == 2 and $growth == 3, color: "#8a4a8c"}
                - {shape: blade, points: [[0, 0.05, 0], [0.08, 0.42, 0.12], [0, 0.62, 0.24], [-0.08, 0.42, 0.12]], repeat: {count: 5, axis: y}, if: $row == 1 and $growth > 1, color: leaves, normals: up, sway: 1}
                - {shape: cylinder, radius: 0.07, height: 0.16, taper: 1.4, sides: 5, at: [0, 0.07, 0], if: $row == 1 and $growth == 3, open: bottom, color: orange}
        # Bean poles
        - at: [1.25, 0.2, 0]
          if: $row == 3
          repeat: {count: 3, step: [0.88, 0, 0]}
          mirror: x
          parts:
            - {shape: beam, from: [0, 0, 0.36], to: [0, 2.2, -0.06], thickness: 0.05, sides: 3, repeat: {count: 3, axis: y}, open: [top, bottom], color: plank_light, detail: 1}
            - {shape: lathe, profile: [[0.3, 0], [0.38, 0.5 * $big], [0.25, 1.2 * $big], [0, 1.95 * $big]], sides: 5, stagger: true, if: $growth > 1, open: bottom, color: leaves_dark, sway: 0.3, jitter: {vertices: 0.05, facets: 0.25}, detail: 1}
            - {shape: pyramid, size: 0.12, at: [0, 0.5 + 0.17 * $i, 0.37 - 0.03 * $i], rotate: [80, 0, 0], repeat: {count: 6, turn: 137}, if: $growth == 3, open: bottom, color: petal_red, sway: 0.3, detail: 0}
    - {model: porch_rail, with: {length: 7.3, color: canvas}, at: [0, 0.05, -2.65]}
    - {model: whirligig, with: {height: 2.7}, at: [0, 0, -2.55]}
    - {model: pumpkin, at: [2.9, 0.08, 2.55], scale: 1.6, if: $growth == 3, detail: 1}
    - {model: pumpkin, at: [2.1, 0.08, 2.55], scale: 0.9, if: $growth == 3, detail: 0}
    - {model: barrel, with: {top: water}, at: [-3.3, 0.08, 2.55], scale: 0.8}

vegetable_patch_bare: {extends: vegetable_patch, params: {growth: 0}}
vegetable_patch_sown: {extends: vegetable_patch, params: {growth: 1}}
vegetable_patch_green: {extends: vegetable_patch, params: {growth: 2}}

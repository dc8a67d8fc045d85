# `growth` is 0 when bare, 1 when sown, 2 when green and 3 when ripe.
wheat_field:
  ground_shade: 0.7
  params: {growth: 3, grain: "#cf9f3c", earth: 1.25}
  parts:
    - {shape: box, size: [9, 1.28, 7], at: [0, -0.56, 0], taper: [0.93, 0.91], open: bottom, color: soil, jitter: {facets: 0.06}, detail: 2}
    - repeat: {count: 6, step: [0, 0, 1.02], centred: true, as: row}
      parts:
        - {shape: roof, size: [8.2, 0.2, 0.9], at: [0, 0.17, 0], taper: [0.96, 1], open: bottom, color: soil, shade: $earth, detail: 1}
        - {shape: blade, points: [[-0.08, 0], [0.08, 0], [0.02, 0.26]], at: [0, 0.22, 0], repeat: {count: 44, step: [0.175, 0, 0], centred: true}, if: $growth == 1, color: $grain, normals: up, sway: 1, jitter: {turn: [15, 90, 15], size: 0.3, position: [0, 0, 0.07]}, detail: 0}
        - {shape: roof, size: [7.7, 0.14, 0.16], at: [0, 0.3, 0], if: $growth == 1, open: bottom, color: $grain, detail: [1, 2]}
    - repeat: {count: 6, step: [0, 0, 1.02], centred: true}
      scale: [1, 1 if $growth == 3 else 0.6, 1]
      if: $growth > 1
      parts:
        # A dense heart to each row, so that few stalks look like many
        - {shape: cone, size: [0.3, 0.9, 0.36], sides: 3, at: [0, 0.6, 0], repeat: {count: 29, step: [0.265, 0, 0], centred: true}, open: bottom, color: $grain, shade: [0.45, 1], sway: 1, normals: up, jitter: {turn: [8, 180, 8], size: 0.2, brightness: 0.15}, detail: 0}
        - {shape: box, size: [1.9, 1.1, 0.45], at: [0, 0.62, 0], taper: [1.02, 1.3], repeat: {count: 4, step: [1.95, 0, 0], centred: true}, open: bottom, color: $grain, shade: [0.5, 1], sway: 1, jitter: {vertices: 0.1, brightness: 0.1, facets: 0.1}, detail: [1, 1]}
        - {shape: box, size: [7.8, 1.1, 0.5], at: [0, 0.62, 0], taper: [1, 1.6], open: bottom, color: $grain, shade: [0.5, 1], detail: [2, 2]}
        - model: wheat_clump
          color: $grain
          at: [0, 0.12, 0]
          repeat: {count: 15, step: [0.53, 0, 0], centred: true}
          jitter: {turn: [4, 180, 4], size: 0.12, brightness: 0.12, position: [0.06, 0, 0.05]}
          detail: 0
    - {model: scarecrow, at: [1.3, 0, 0], rotate: [0, -12, 3]}
    - {shape: box, size: [0.13, 2.1, 0.13], at: [4.25, -0.15, 3.25], mirror: xz, open: bottom, color: plank, jitter: {turn: [3, 20, 3]}, detail: 1}
    - {model: bed_flower, with: {petals: petal_red, tall: 0.7}, at: [0, 0.06, 3], rotate: [10, 0, 0], repeat: {count: 4, step: [1.9, 0, 0], centred: true}, if: $growth == 3, mirror: z, sway: 1, jitter: {position: [0.6, 0, 0.04], size: 0.2}, detail: 0}

wheat_field_bare: {extends: wheat_field, params: {growth: 0, earth: 1.6}}
wheat_field_sown: {extends: wheat_field, params: {growth: 1, grain: leaves_light, earth: 0.8}}
wheat_field_green: {extends: wheat_field, params: {growth: 2, grain: leaves}}

wheat_clump:
  parts:
    - repeat: {count: 5, axis: y}
      at: [0, 0, 0.1]
      rotate: [9, 0, 0]
      jitter: {turn: [6, 40, 6], size: 0.12}
      sway: 1
      normals: up
      parts:
        - {shape: blade, points: [[-0.06, 0], [0.06, 0], [0, 0.98]], shade: [0.5, 0.85]}
        - {shape: blade, points: [[0, 0.8, 0], [0.055, 0.93, 0.015], [0, 1.22, 0.1], [-0.055, 0.93, 0.015]], shade: [0.65, 1.4]}

scarecrow:
  parts:
    - {shape: box, size: [0.1, 2.2, 0.1], at: [0, 1, 0], open: [top, bottom], color: timber, detail: 2}
    - {shape: box, size: [0.66, 0.85, 0.34], at: [0, 1.72, 0], taper: 0.72, color: blue, detail: 2}
    - {shape: box, size: [0.16, 0.17, 0.03], at: [0.13, 1.52, 0.16], rotate: [-3, 0, 12], color: orange, detail: 0}
    - {shape: box, size: [0.6, 0.06, 0.33], at: [0, 1.68, 0], color: rope, detail: 0}
    - mirror: x
      parts:
        - {shape: beam, from: [0.2, 2.03, 0], to: [0.85, 2, 0], thickness: 0.18, taper: 1.4, color: blue, detail: 1}
        - {shape: cone, radius: 0.05, height: 0.3, sides: 3, at: [0.96, 2, 0], rotate: [0, 0, -90], repeat: {count: 3, step: [0, 0.06, 0], centred: true}, open: bottom, color: straw, jitter: {turn: [0, 25, 20]}, detail: 0}
    - {shape: cylinder, radius: 0.17, height: 0.1, sides: 6, at: [0, 2.17, 0], color: red, detail: 0}
    - {shape: blade, points: [[0, 2.17, 0.16], [0.1, 1.82, 0.19], [0.2, 1.88, 0.18]], color: red, detail: 0}
    - {shape: sphere, radius: 0.23, sides: 7, rings: 3, at: [0, 2.4, 0], color: rope, shade: 1.3, detail: 1}
    - {shape: box, size: [0.055, 0.055, 0.04], at: [0.08, 2.44, 0.2], mirror: x, open: back, color: black, detail: 0}
    - {shape: cone, radius: 0.04, height: 0.2, sides: 4, at: [0, 2.37, 0.29], rotate: [90, 0, 0], open: bottom, color: orange, detail: 0}
    - {shape: lathe, profile: [[0.46, 0], [0.21, 0.09], [0.1, 0.38]], sides: 7, at: [0, 2.52, 0], rotate: [-8, 0, 8], color: brown, jitter: 0.02, detail: 1}
    # The crow that it fails to scare
    - at: [-0.68, 2.2, 0]
      color: black
      detail: 0
      parts:
        - {shape: beam, from: [0, 0.05, 0.1], to: [0, -0.06, -0.26], thickness: 0.15, taper: 0.25}
        - {shape: box, size: 0.11, at: [0, 0.15, 0.1]}
        - {shape: cone, radius: 0.03, height: 0.11, sides: 3, at: [0, 0.15, 0.2], rotate: [90, 0, 0], color: yellow}

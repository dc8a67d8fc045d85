produce_tray:
  params: {fruit: red, long: 1}
  parts:
    - {shape: box, size: [0.7, 0.16, 0.66], at: [0, 0.08, 0], taper: 1.08, open: bottom, color: plank_light, detail: 0}
    - {shape: box, size: [0.66, 0.12, 0.62], at: [0, 0.19, 0], taper: 0.7, open: bottom, color: $fruit, shade: 0.7, detail: 1}
    - repeat: {count: 2, step: [0, 0, 0.3], centred: true}
      detail: 0
      parts:
        - {shape: sphere, size: [0.23, 0.22, 0.24 * $long], sides: 5, rings: 2, at: [0, 0.28, 0], repeat: {count: 3, step: [0.22, 0, 0], centred: true}, color: $fruit, jitter: {position: 0.025, turn: 30, brightness: 0.18}}

market_stall:
  ground_shade: 0.75
  parts:
    - {shape: box, size: [3.56, 1.2, 2.76], at: [0, -0.54, 0], open: bottom, color: timber, detail: 2}
    - {shape: box, size: [0.43, 0.07, 2.8], at: [0, 0.09, 0], repeat: {count: 8, step: [0.45, 0, 0], centred: true}, open: bottom, color: plank, jitter: {brightness: 0.15}, detail: 0}
    - color: timber
      mirror: x
      parts:
        - {shape: box, size: [0.12, 2.5, 0.12], at: [1.62, 1.3, 1.2], mirror: z, open: [top, bottom], detail: 2}
        - {shape: beam, from: [1.62, 2.44, 1.4], to: [1.62, 3.08, 0], thickness: 0.08, mirror: z, detail: 0}
        - {shape: box, size: [0.07, 0.09, 2.4], at: [1.62, 2.35, 0], open: [front, back], detail: 0}
    - {shape: box, size: [3.9, 0.09, 0.09], at: [0, 3.21, 0], color: timber, detail: 0}
    # The awning
    - repeat: {count: 9, step: [0.41, 0, 0], centred: true}
      mirror: z
      detail: 1
      parts:
        - {model: awning_stripe, with: {cloth: red}, if: $i % 2 == 0}
        - {model: awning_stripe, with: {cloth: white}, if: $i % 2 == 1}
    - {shape: roof, size: [3.7, 0.75, 3.1], at: [0, 2.8, 0], color: "#cb6558", detail: [2, 2]}
    # The counter
    - {shape: box, size: [3.1, 0.8, 0.8], at: [0, 0.5, 0.8], open: bottom, color: plank, detail: 2}
    - {model: panel, with: {width: 3, height: 0.7}, at: [0, 0.48, 1.23], color: door, detail: [1, 2]}
    - {shape: box, size: [0.36, 0.7, 0.04], at: [0, 0.48, 1.215], repeat: {count: 8, step: [0.385, 0, 0], centred: true}, open: [bottom, back], color: door, jitter: {brightness: 0.18}, detail: 0}
    - at: [0, 0.99, 0.82]
      rotate: [13, 0, 0]
      parts:
        - {shape: box, size: [3.16, 0.12, 0.92], at: [0, -0.04, 0], color: plank, detail: 1}
        - {model: produce_tray, with: {fruit: red}, at: [-1.17, 0, 0]}
        - {model: produce_tray, with: {fruit: leaves_light}, at: [-0.39, 0, 0]}
        - {model: produce_tray, with: {fruit: yellow, long: 1.25}, at: [0.39, 0, 0]}
        - {model: produce_tray, with: {fruit: purple, long: 1.35}, at: [1.17, 0, 0]}
    # Stock behind it
    - {model: barrel, at: [1.05, 0.12, -0.85], detail: 0}
    - {model: crate, at: [-1.05, 0.12, -0.85], rotate: 8, detail: 0}
    - {model: sack, at: [-0.2, 0.12, -0.95], detail: 0}
    - {model: pumpkin, at: [-1.25, 0.12, -0.02], detail: 0}
    - {model: pumpkin, at: [0.38, 0.12, -1], scale: 0.85, detail: 0}
    - at: [1.62, 2.3, 0]
      repeat: {count: 3, step: [0, 0, 0.45], centred: true}
      mirror: x
      detail: 0
      parts:
        - {shape: lathe, profile: [[0, -0.55], [0.09, -0.42], [0.015, -0.12], [0.015, 0.02]], sides: 4, open: top, color: leaves_autumn, jitter: {size: 0.15, brightness: 0.25}}
    - {shape: box, size: [0.025, 0.6, 0.025], at: [0, 2.85, 0], open: [top, bottom], color: iron, detail: 0}
    - {shape: pyramid, size: [0.3, 0.14, 0.3], at: [0, 2.52, 0], color: iron, detail: 0}
    - {shape: box, size: [0.16, 0.26, 0.16], at: [0, 2.32, 0], taper: 1.4, open: top, color: lamplight, glow: 1.5, light: {color: lamplight, reach: 6}, detail: 1}

awning_stripe:
  params: {cloth: red, w: 0.205}
  parts:
    - {shape: blade, points: [[-$w, 3.18, 0], [$w, 3.18, 0], [$w, 2.76, 0.8], [-$w, 2.76, 0.8]], color: $cloth, detail: 0}
    - {shape: blade, points: [[-$w, 2.76, 0.8], [$w, 2.76, 0.8], [$w, 2.48, 1.55], [-$w, 2.48, 1.55]], color: $cloth, detail: 0}
    - {shape: blade, points: [[-$w, 3.18, 0], [$w, 3.18, 0], [$w, 2.42, 1.55], [-$w, 2.42, 1.55]], color: $cloth, detail: [1, 1]}
    - {shape: blade, points: [[-$w, 0], [$w, 0], [$w, -0.16], [0.09, -0.27], [-0.09, -0.27], [-$w, -0.16]], at: [0, 2.48, 1.55], color: $cloth, detail: 0}

pumpkin:
  parts:
    - {shape: sphere, size: [0.56, 0.42, 0.56], sides: 7, rings: 3, at: [0, 0.19, 0], color: orange, jitter: {facets: 0.1}}
    - {shape: box, size: [0.06, 0.14, 0.06], at: [0, 0.44, 0], rotate: [0, 20, 14], open: bottom, color: leaves_dark}

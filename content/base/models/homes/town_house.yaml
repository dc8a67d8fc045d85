town_house:
  ground_shade: 0.75
  params: {tiles: "#42628a", paint: "#a83c38", wash: "#dc9660"}
  parts:
    - {model: plinth, with: {width: 5.5, depth: 5.35, courses: 1, stone: 1.1}, at: [0, 0, -0.325]}

    # The stone ground floor
    - at: [0, 0.4, -0.35]
      parts:
        - {shape: box, size: [4.8, 2.6, 4.7], at: [0, 1.3, 0], open: [top, bottom], color: "#b3a791", detail: 2, dye: 1}
        - {model: stone_face, with: {length: 4.3, height: 2.4, courses: 6, stone: 0.65, share: 0.25}, scale: [1, 1, 0.5], at: [0, 0, 2.35], mirror: z, color: "#a39782"}
        - {model: stone_face, with: {length: 4.2, height: 2.4, courses: 6, stone: 0.65, share: 0.25}, scale: [1, 1, 0.5], at: [2.4, 0, 0], rotate: 90, mirror: x, color: "#a39782"}
        - shape: box
          repeat: {count: 5, step: [0, 0.5, 0]}
          size: [0.4 + 0.24 * ($i % 2), 0.46, 0.64 - 0.24 * ($i % 2)]
          at: [2.26 - 0.12 * ($i % 2), 0.25, 2.09 + 0.12 * ($i % 2)]
          mirror: [x, z]
          open: [bottom, back, right]
          jitter: {brightness: 0.12}
          color: stone
          detail: 0
        - {model: door, with: {color: $paint, pane: true, steps: 0}, at: [-1.05, 0, 2.35]}
        - {model: window, with: {width: 1.2, height: 0.95}, at: [0.95, 1.35, 2.35]}
        - {model: lantern, at: [-0.1, 2.3, 2.37]}
        - {model: window, at: [2.4, 1.4, 0.3], rotate: 90, mirror: x}
        - {model: window, at: [0.8, 1.4, -2.35], rotate: 180}
        - {shape: wedge, size: [0.18, 0.45, 0.45], rotate: [0, 0, 180], at: [0, 2.38, 2.57], repeat: {count: 2, step: [3.7, 0, 0], centred: true}, color: timber, detail: 0}
    - {model: steps, at: [-1.05, 0.26, 2.36]}
    - {model: planted_bed, with: {length: 2.7, depth: 0.62, petals: petal_white, others: petal_red}, at: [1.3, 0, 2.67]}
    - {shape: box, size: [0.8, 1.5, 0.66], at: [-2.32, -0.45, 2.66], open: [bottom, back], color: stone, detail: 0}
    - {model: flower_pot, with: {petals: petal_yellow}, at: [-2.32, 0.3, 2.66]}

    # The jettied storey
    - at: [0, 3, -0.2]
      parts:
        - {shape: box, size: [5.42, 0.16, 5.52], at: [0, 0.04, 0], open: top, color: timber, detail: 1}
        - {shape: box, size: [0.15, 0.16, 0.5], at: [0, -0.11, 2.52], repeat: {count: 6, step: [0.74, 0, 0], centred: true}, open: [top, back], color: timber, detail: 0}
        - {model: timber_walls, with: {width: 5.3, depth: 5.4, height: 2.5, bays: 3, side_bays: 2, color: $wash}, at: [0, 0.1, 0], dye: 1}
        - {model: timber_gable, with: {length: 5.4, span: 5.3, rise: 3.3, post: false, color: $wash}, rotate: 90, at: [0, 2.6, 0], dye: 1}
        - {model: tiled_roof, with: {length: 5.4, span: 5.3, rise: 3.3, color: $tiles, tile: 0.74, overhang: 0.4}, rotate: 90, at: [0, 2.6, 0]}
        - {model: window, with: {width: 0.62, flowers: true, petals: petal_pink}, at: [1.74, 1.55, 2.7], mirror: x}
        - {model: window, with: {width: 0.62, height: 0.75, shutters: true, paint: $paint}, at: [2.65, 1.45, 1.32], rotate: 90, mirror: [x, z]}
        - {model: window, with: {width: 0.62}, at: [1.74, 1.5, -2.7], rotate: 180, mirror: x}
        - {model: window, with: {width: 0.62, shutters: true, paint: $paint}, at: [0, 3.7, 2.7]}
        - {model: window, with: {width: 0.62}, at: [0, 3.7, -2.7], rotate: 180}
        - {model: chimney, with: {height: 2.3, color: brick}, at: [-0.95, 4.1, -1.2]}
        - {shape: lathe, profile: [[0.07, 0], [0.05, 0.35], [0.13, 0.48], [0.04, 0.6], [0, 1]], sides: 4, at: [0, 6.15, 3], open: bottom, color: gold, detail: 0}

        # The oriel
        - at: [0, 0.85, 2.72]
          parts:
            - {shape: cylinder, size: [1.6, 1.3, 1.1], sides: 6, at: [0, 0.65, 0], open: [top, bottom], color: timber, detail: 0}
            - {shape: cone, size: [1.6, 0.6, 1.1], sides: 6, at: [0, -0.3, 0], rotate: [180, 0, 0], open: bottom, color: $paint, detail: 0}
            - {shape: cone, size: [1.95, 0.7, 1.4], sides: 6, at: [0, 1.65, 0], color: $tiles, detail: 0}
            - {shape: box, size: [1.2, 1.5, 0.9], at: [0, 0.6, 0], open: back, color: timber, detail: [1, 1]}
            - {model: window, with: {width: 0.56}, at: [0, 0.68, 0.41], detail: 1}
            - {model: panel, with: {width: 0.36, height: 0.85}, at: [0.62, 0.68, 0.255], rotate: 50, mirror: x, color: glass, shade: [1.7, 0.8], glow: 1, detail: 0}

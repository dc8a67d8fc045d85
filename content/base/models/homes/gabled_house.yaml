gabled_house:
  ground_shade: 0.75
  params: {tiles: "#a04232", wash: "#dba850"}
  parts:
    - {model: plinth, with: {width: 5.5, depth: 6.3, stone: 1.1}, at: [-0.5, 0, -0.35]}
    - at: [-0.5, 0.4, -0.35]
      parts:
        - {model: timber_walls, with: {width: 5.1, depth: 6, height: 2.8, side_bays: 3, color: $wash}, dye: 1}
        - {model: timber_gable, with: {length: 6, span: 5.1, rise: 2.8, post: false, color: $wash}, rotate: 90, at: [0, 2.8, 0], dye: 1}
        - {model: tiled_roof, with: {length: 6, span: 5.1, rise: 2.8, color: $tiles, tile: 0.72}, rotate: 90, at: [0, 2.8, 0]}
        - {model: chimney, with: {height: 2, width: 0.8}, at: [0.9, 4.1, -1.7]}
        - {model: roof_dormer, with: {color: $tiles, wall: $wash}, at: [-2.2, 3.3, 0.5], rotate: -90}
        - {model: door, with: {pane: true}, at: [0, 0, 3]}
        - {model: tiled_lean_to, with: {length: 1.8, reach: 0.75, drop: 0.42, color: $tiles, tile: 0.45}, at: [0, 2.72, 3.05]}
        - {shape: beam, from: [0.76, 1.85, 3.05], to: [0.76, 2.32, 3.6], thickness: 0.08, mirror: x, open: [top, bottom], color: timber, detail: 0}
        - {model: lantern, at: [-0.98, 2.2, 3.02]}
        - {model: window, with: {flowers: true}, at: [1.7, 1.55, 3], mirror: x}
        - {model: window, with: {width: 0.62, height: 0.8, shutters: true, flowers: true, petals: petal_yellow}, at: [0, 3.75, 3]}
        - {model: window, with: {shutters: true}, at: [-2.55, 1.5, 1.95], rotate: -90, mirror: z}
        - {model: window, with: {shutters: true}, at: [2.55, 1.5, 1.95], rotate: 90}
        - {model: window, at: [1.7, 1.5, -3], rotate: 180, mirror: x}
        - {model: window, with: {width: 0.62, height: 0.8}, at: [0, 3.75, -3], rotate: 180}
        - {model: wall_creeper, with: {height: 2.4, petals: petal_blue}, at: [-2.55, 0, 0], rotate: -90}
    - {model: planted_bed, with: {length: 1.75, depth: 0.7, top: 0.15, petals: petal_white}, at: [-2.3, 0, 3.14]}
    - {model: planted_bed, with: {length: 1.75, depth: 0.7, top: 0.15, petals: petal_blue, others: petal_white}, at: [1.3, 0, 3.14]}

    # The wood store along the side
    - {shape: box, size: [1, 1.54, 6.9], at: [2.68, -0.43, 0], open: bottom, color: stone, shade: 0.8, detail: 1}
    - {model: stone_face, with: {length: 6.9, stone: 0.8}, rotate: 90, at: [3.17, -0.36, 0], color: stone}
    - {model: panel, with: {width: 0.9, height: 0.62}, rotate: [-90, 0, 0], at: [2.7, 0.355, 0], repeat: {count: 10, step: [0, 0, 0.68], centred: true}, jitter: {brightness: 0.2}, color: stone_light, detail: 0}
    - {model: tiled_lean_to, with: {length: 3.6, reach: 1.3, drop: 0.5, color: $tiles, tile: 0.68}, rotate: 90, at: [2.08, 2.45, -1.5]}
    - {shape: box, size: [0.13, 1.7, 0.13], at: [3.1, 1.18, -3.1], repeat: {count: 2, step: [0, 0, 3.2]}, open: [top, bottom], color: timber, detail: 1}
    - {model: woodpile, with: {count: 5, depth: 0.75}, rotate: 90, at: [2.7, 0.34, -2]}
    - {model: crate, at: [2.7, 0.34, -0.55], rotate: 8}
    - {model: barrel, with: {top: water}, at: [2.72, 0.34, 2.85]}
    - {model: bench, at: [2.6, 0.34, 1.4], rotate: 90}

cottage:
  ground_shade: 0.75
  params: {wash: "#dd9484"}
  parts:
    - {model: plinth, with: {width: 7, depth: 4.5, stone: 1.1}, at: [0, 0, -0.5]}
    - at: [-0.45, 0.4, -0.6]
      parts:
        - {model: timber_walls, with: {width: 5.7, depth: 4, height: 2.6, braces: true, color: $wash}, dye: 1}
        - {model: timber_gable, with: {length: 5.7, span: 4, rise: 2.3, post: false, color: $wash}, at: [0, 2.6, 0], dye: 1}
        - {model: thatched_roof, with: {length: 5.7, span: 4, rise: 2.3}, at: [0, 2.6, 0]}
        - {model: window, with: {height: 0.7, shutters: true, paint: roof_green}, at: [1.88, 1.4, 2], mirror: x}
        - {model: window, with: {height: 0.7, flowers: true, petals: petal_pink}, at: [1.88, 1.4, -2], rotate: 180, mirror: x}
        - {model: window, with: {height: 0.7, shutters: true, paint: roof_green}, at: [-2.85, 1.4, 0.95], rotate: -90}
        - {model: window, with: {width: 0.6, height: 0.65, flowers: true, petals: petal_yellow}, at: [-2.85, 3.4, 0], rotate: -90}
        - {model: wall_creeper, with: {height: 2.4}, at: [-2.85, 0, -1.1], rotate: -90}

    # The porch, under a thatched gable of its own
    - at: [-0.45, 0.4, 1.4]
      parts:
        - {shape: box, size: [2.1, 1.62, 0.8], at: [0, -0.79, 0.4], open: [bottom, back], color: stone_light, detail: 1}
        - {model: steps, with: {width: 1.3}, at: [0, -0.14, 0.75], scale: [1, 1, 0.98]}
        - {model: door, with: {width: 0.95, height: 1.9, steps: 0, pane: true, color: "#3f7a52"}}
        - {shape: box, size: [0.16, 2.25, 0.16], at: [0.92, 1.12, 0.68], mirror: x, open: [top, bottom], color: timber, detail: 1}
        - {shape: beam, from: [0.92, 1.8, 0.68], to: [0.5, 2.28, 0.68], thickness: 0.09, mirror: x, open: [top, bottom], color: timber, detail: 0}
        - {shape: box, size: [2.1, 0.16, 0.2], at: [0, 2.3, 0.68], color: timber, detail: 1}
        - {shape: roof, size: [1.6, 1.15, 2], rotate: 90, at: [0, 2.92, -0.08], color: $wash, dye: 1, detail: 1}
        - {model: window, with: {width: 0.5, height: 0.5}, at: [0, 2.72, 0.72], scale: 0.7, detail: 1}
        - {model: thatched_roof, with: {length: 2.6, span: 2.7, rise: 1.55, overhang: 0.3}, rotate: 90, at: [0, 2.35, -0.25], scale: 0.75, detail: 1}
        - {model: lantern, at: [0.92, 2, 0.74], scale: 0.85}
        - {model: wall_creeper, with: {height: 2.6, petals: petal_pink}, at: [-0.94, 0, 0.72], scale: 0.75}
    - {model: planted_bed, with: {length: 1.95, depth: 0.95}, at: [-2.5, 0, 2.24]}
    - {model: planted_bed, with: {length: 2.8, depth: 0.95, petals: petal_red, others: petal_blue}, at: [2.05, 0, 2.24]}

    # A brick chimney with a bread oven at its foot
    - at: [2.85, 0.4, -0.6]
      color: brick
      parts:
        - {shape: box, size: [0.9, 2, 1.5], at: [0, 1, 0], open: [top, bottom], shade: 0.85, detail: 2}
        - {shape: box, size: [0.9, 0.8, 1.5], taper: [0.78, 0.467], at: [0, 2.4, 0], open: [top, bottom], detail: 2}
        - {model: stone_face, with: {length: 1.5, height: 2, courses: 7, stone: 0.5, share: 0.55}, rotate: 90, at: [0.43, 0, 0], shade: 0.85}
        - {model: chimney, with: {height: 3.1, color: brick}, at: [0, 2.8, 0]}

    # A straw beehive on a stool
    - at: [3.02, 0.4, 1.05]
      detail: 0
      parts:
        - {shape: box, size: [0.7, 0.07, 0.7], at: [0, 0.42, 0], color: plank}
        - {shape: box, size: [0.08, 0.4, 0.56], at: [0.24, 0.2, 0], mirror: x, open: [top, bottom], color: timber}
        - {shape: lathe, profile: [[0.3, 0.45], [0.32, 0.6], [0.28, 0.62], [0.28, 0.76], [0.23, 0.78], [0.18, 0.93], [0, 1.02]], sides: 7, open: bottom, color: thatch}
        - {model: panel, with: {width: 0.12, height: 0.09}, at: [0, 0.51, 0.315], color: coal}
    - {model: barrel, with: {top: water}, at: [3, 0.4, -2.1]}

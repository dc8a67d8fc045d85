cabin:
  ground_shade: 0.75
  parts:
    - {model: plinth, with: {width: 5, depth: 4.4, stone: 1}, at: [0, 0, -0.3]}
    - {model: steps, with: {width: 1.2}, at: [-0.65, 0.26, 1.88]}
    - {model: log_walls, with: {width: 3, depth: 3.8, height: 2.4, rise: 1.75}, rotate: 90, at: [0, 0.4, -0.7], dye: 1}
    - {model: tiled_roof, with: {length: 3.9, span: 3.8, rise: 1.75, overhang: 0.55, color: "#466647", finials: true}, rotate: 90, at: [0, 2.85, -0.25]}

    # The porch
    - {shape: box, size: [0.4, 0.07, 1.16], at: [0, 0.425, 1.36], repeat: {count: 10, step: [0.42, 0, 0], centred: true}, open: [bottom, back, right], jitter: {brightness: 0.14}, color: plank_light, detail: 0}
    - color: plank
      parts:
        - {shape: cylinder, radius: 0.12, height: 2.35, sides: 6, at: [1.75, 1.6, 1.7], mirror: x, open: [top, bottom], detail: 1}
        - {model: round_log, with: {length: 3.75, thickness: 0.24}, at: [0, 2.78, 1.7], detail: 1}
        - {shape: box, size: [0.14, 1.7, 0.14], at: [0, 3.7, 1.7], open: [top, bottom], detail: 1}
        - {shape: beam, from: [0, 2.85, 1.7], to: [0.95, 3.72, 1.7], thickness: 0.1, mirror: x, open: [top, bottom], detail: 0}
        - {shape: beam, from: [1.75, 2.2, 1.7], to: [1.2, 2.75, 1.7], thickness: 0.1, mirror: x, open: [top, bottom], detail: 0}
    - {model: porch_rail, with: {length: 1.3}, at: [0.95, 0.44, 1.7]}
    - {model: door, with: {width: 0.9, height: 1.9, steps: 0, color: "#a8432f"}, at: [-0.65, 0.45, 0.78]}
    - {model: window, with: {flowers: true, petals: petal_yellow}, at: [0.85, 1.75, 0.78]}
    - {model: lantern, at: [0.1, 2.55, 0.8]}
    - {model: planted_bed, with: {length: 2.2, top: 0.18, petals: petal_blue, others: petal_white}, at: [1.3, 0, 2.18]}

    - {model: window, with: {shutters: true, paint: "#a8432f", height: 0.7}, at: [1.88, 1.85, -0.7], rotate: 90}
    - {model: window, with: {shutters: true, paint: "#a8432f", flowers: true}, at: [0.4, 1.8, -2.18], rotate: 180}
    - {model: woodpile, with: {count: 6, depth: 0.52}, at: [2.2, 0.4, -0.7], rotate: 90}
    - {model: barrel, with: {top: water}, at: [-2.17, 0.4, 1.3], scale: 0.9}

    # The hearth
    - at: [-2.05, 0.4, -0.75]
      color: stone
      parts:
        - {shape: box, size: [0.7, 1.44, 1.4], at: [0, 0.72, 0], open: [top, bottom], shade: 0.9, detail: 2}
        - {shape: box, size: [0.7, 0.6, 1.4], taper: [1, 0.5], at: [0, 1.74, 0], open: [top, bottom], detail: 2}
        - {model: stone_face, with: {length: 1.4, height: 1.44, courses: 4, stone: 0.5}, rotate: -90, at: [-0.35, 0, 0]}
        - {model: chimney, with: {height: 2.3}, at: [0, 2.04, 0]}

    # A chopping block on a stump, with the axe left in it
    - at: [-1.95, 0, 2.2]
      detail: 0
      parts:
        - {shape: cylinder, radius: 0.34, height: 1.8, taper: 0.82, sides: 7, at: [0, -0.3, 0], open: [top, bottom], color: bark}
        - {shape: cone, radius: 0.279, height: 0.02, sides: 7, at: [0, 0.61, 0], open: bottom, color: cut_wood}
        - {shape: beam, from: [-0.05, 0.72, 0], to: [0.5, 1.05, 0.05], thickness: 0.045, color: plank_light}
        - {shape: box, size: [0.14, 0.24, 0.05], at: [0.03, 0.69, 0], rotate: [0, 0, 30], color: steel}

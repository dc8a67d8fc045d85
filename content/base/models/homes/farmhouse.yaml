farmhouse:
  ground_shade: 0.75
  params: {tiles: "#74513c", barn: "#96392e", wash: "#d9ae62"}
  parts:
    - {model: plinth, with: {width: 10, depth: 8.4, courses: 1, stone: 1.5}, at: [0, 0, -0.3]}
    - {model: panel, with: {width: 5.9, height: 3.6}, rotate: [-90, 0, 0], at: [1.75, 0.425, 1.8], color: path, shade: 0.8, detail: 2}
    - {model: steps, at: [1.3, 0.26, 3.88]}

    # The house
    - at: [0, 0.4, -2.15]
      parts:
        - {model: timber_walls, with: {width: 9.5, depth: 4.3, height: 3.1, bays: 5, braces: false, color: $wash}, dye: 1}
        - {model: timber_gable, with: {length: 9.5, span: 4.3, rise: 2.4, color: $wash}, at: [0, 3.1, 0], dye: 1}
        - {model: tiled_roof, with: {length: 9.5, span: 4.3, rise: 2.4, color: $tiles, tile: 0.84}, at: [0, 3.1, 0]}
        - {model: chimney, with: {height: 1.8, width: 0.8}, at: [3.4, 4.5, -0.5]}
        - {model: roof_dormer, with: {color: $tiles, wall: plaster_ochre}, at: [1.7, 3.55, 1.9]}
        - {model: door, with: {steps: 0, color: roof_green}, at: [1.9, 0, 2.15]}
        - {model: window, with: {shutters: true, paint: roof_green}, at: [0, 1.45, 2.15], repeat: {count: 2, step: [3.75, 0, 0]}}
        - {model: window, with: {shutters: true, paint: roof_green}, at: [0, 1.55, -2.15], rotate: 180, repeat: {count: 3, step: [3.75, 0, 0], centred: true}}
        - {model: window, at: [4.75, 1.55, 1.05], rotate: 90, mirror: z}
        - {model: window, at: [-4.75, 1.55, -1.05], rotate: -90}

    # The porch
    - {model: tiled_lean_to, with: {length: 5.7, reach: 1.6, drop: 0.45, color: $tiles, tile: 0.84}, at: [1.95, 3.08, 0.03]}
    - {shape: box, size: [5.7, 0.1, 1.45], at: [1.95, 0.44, 0.73], open: [bottom, back], color: plank, detail: 0}
    - {shape: box, size: [0.15, 2.2, 0.15], at: [-0.6, 1.55, 1.35], repeat: {count: 4, step: [1.73, 0, 0]}, open: [top, bottom], color: timber, detail: 1}
    - {model: porch_rail, with: {length: 1.4}, at: [3.72, 0.46, 1.35]}
    - {model: lantern, at: [2.86, 2.4, 1.42]}
    - {model: bench, at: [0.1, 0.49, 0.45]}

    # The barn wing
    - at: [-2.95, 0.4, 1.8]
      parts:
        - {shape: prism, points: [[-1.8, 0], [1.8, 0], [1.8, 2.7], [0, 4.6], [-1.8, 2.7]], depth: 3.6, open: [bottom, back], color: $barn, shade: 0.7, detail: 2}
        - model: panel
          repeat: {count: 9}
          let: {x: ($i - 4) * 0.4, high: 4.45 - abs($x) * 1.055}
          with: {width: 0.37, height: $high}
          at: [$x, $high / 2, 1.82]
          jitter: {brightness: 0.13}
          color: $barn
          detail: 0
        - {model: panel, with: {width: 0.37, height: 2.7}, at: [1.82, 1.35, 0], rotate: 90, repeat: {count: 9, step: [0, 0, 0.4], centred: true}, mirror: x, jitter: {brightness: 0.13}, color: $barn, detail: 0}
        - {model: tiled_roof, with: {length: 5.1, span: 3.6, rise: 1.9, color: $tiles, tile: 0.84, overhang: 0.35}, rotate: 90, at: [0, 2.7, -0.75]}
        - {shape: box, size: [0.18, 2.7, 0.18], at: [1.78, 1.35, 1.78], mirror: x, open: [top, bottom], color: canvas, detail: 0}
        - {model: window, with: {height: 0.6, trim: canvas}, at: [-1.82, 1.6, 0], rotate: -90}
        - at: [0, 0, 1.83]
          color: canvas
          parts:
            - {model: wall_beam, with: {x0: -1.25, x1: 1.25, y0: 2.25, y1: 2.25, proud: 0.08}}
            - {model: wall_beam, with: {y1: 2.25, width: 0.13, proud: 0.065}, repeat: {count: 3, step: [1.1, 0, 0], centred: true}}
            - {model: wall_beam, with: {x1: 1.1, y1: 2.25, width: 0.1, proud: 0.05}, mirror: x}
            - {model: wall_beam, with: {x0: 1.1, y1: 2.25, width: 0.1, proud: 0.035}, mirror: x}
            - {shape: box, size: [1.05, 1.05, 0.06], at: [0, 3.15, 0.02], open: back, detail: 0}
            - {model: panel, with: {width: 0.85, height: 0.85}, at: [0, 3.15, 0.065], color: coal, detail: 1}
            - {shape: sphere, size: [0.9, 0.55, 0.4], sides: 5, rings: 2, at: [0, 2.85, 0.08], jitter: {vertices: 0.04, facets: 0.1}, color: thatch, detail: 0}

        # The weathercock
        - at: [0, 4.85, 1.2]
          parts:
            - {shape: box, size: [0.04, 0.7, 0.04], at: [0, 0.35, 0], open: bottom, color: iron, detail: 0}
            - {shape: blade, points: [[0, 0], [0.2, 0.14], [0.22, 0.32], [0.32, 0.35], [0.18, 0.5], [0.08, 0.26], [-0.08, 0.24], [-0.2, 0.48], [-0.38, 0.36], [-0.2, 0.12]], at: [0, 0.66, 0], color: gold, detail: 0}

    # The yard
    - {shape: lathe, profile: [[0.68, 0], [0.8, 0.55], [0.55, 1.2], [0.05, 1.65]], sides: 8, stagger: true, open: bottom, at: [3.95, 0.4, 2.8], jitter: {vertices: 0.04, facets: 0.12}, color: thatch, detail: 1}
    - {shape: beam, from: [3.95, 1.9, 2.8], to: [3.97, 2.45, 2.8], thickness: 0.06, color: timber, detail: 0}
    - {model: porch_rail, with: {length: 2.4}, at: [3.6, 0.4, 3.75]}
    - {model: porch_rail, with: {length: 2}, at: [4.82, 0.4, 2.6], rotate: 90}
    - {model: sack, at: [-0.7, 0.42, 3.3]}
    - {shape: sphere, size: [0.5, 0.38, 0.5], sides: 6, rings: 2, at: [2.5, 0.57, 3.25], repeat: {count: 2, step: [0.3, 0, -0.45]}, jitter: {size: 0.2, facets: 0.08}, color: orange, detail: 0}
    - {shape: box, size: [0.55, 0.42, 1.2], taper: [1.2, 1.05], at: [-0.65, 0.62, 2.25], open: bottom, color: plank, detail: 0}
    - {model: panel, with: {width: 0.52, height: 1.12}, rotate: [-90, 0, 0], at: [-0.65, 0.842, 2.25], color: water, detail: 0}
    - {model: farm_hen, at: [0.35, 0.42, 2.7], rotate: 60}
    - {model: farm_hen, with: {color: chestnut}, at: [2.3, 0.42, 2.2], rotate: -40}
    - {model: planted_bed, with: {length: 2.6, top: 0.2, petals: petal_yellow, others: petal_red}, at: [3.6, 0, 4.18]}
    - {shape: wedge, size: [2.6, 0.5, 0.6], at: [-2.95, 0.13, 4.16], open: bottom, color: plank, detail: 0}
    - {shape: box, size: [2.6, 1.08, 0.6], at: [-2.95, -0.66, 4.16], open: [top, bottom], color: stone, detail: 0}

farm_hen:
  params: {color: white}
  parts:
    - detail: 0
      parts:
        - {shape: prism, points: [[0, 0], [0.17, 0.12], [0.19, 0.4], [0.09, 0.41], [0.04, 0.26], [-0.22, 0.36], [-0.16, 0.1]], depth: 0.16, color: $color}
        - {shape: blade, points: [[0.08, 0.4], [0.2, 0.39], [0.16, 0.49]], color: red}
        - {shape: blade, points: [[0.18, 0.37], [0.18, 0.31], [0.27, 0.33]], color: yellow}

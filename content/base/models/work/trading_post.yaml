trading_post:
  parts:
    - {model: trodden_yard, with: {width: 9.4, depth: 8.4}}
    - at: [-1.6, 0, -1.8]
      parts:
        - {model: plinth, with: {width: 5.2, depth: 4, top: 0.3, courses: 1, stone: 1.3}}
        - {shape: box, size: [4.9, 2.7, 3.7], at: [0, 1.65, 0], open: [top, bottom], color: sand, shade: 0.85, detail: 2}
        - {model: stone_face, with: {length: 4.9, height: 2.7, courses: 6, share: 0.4}, at: [0, 0.3, 1.82], mirror: z, color: sand, shade: 0.8}
        - {model: stone_face, with: {length: 3.7, height: 2.7, courses: 6, share: 0.4}, at: [2.43, 0.3, 0], rotate: 90, mirror: x, color: sand, shade: 0.8}
        - {shape: box, size: [5.3, 0.14, 4.1], at: [0, 3, 0], color: timber, detail: 1}
        - {model: timber_walls, with: {width: 5.1, depth: 3.9, height: 1.7, rail: 0, braces: false}, at: [0, 3.05, 0]}
        - {model: tiled_spire, with: {reach: 2.4, rise: 2.2, rows: 4, cut: 0.25, color: door}, at: [0, 4.7, 0], scale: [1.25, 1, 1]}
        # A lookout for caravans
        - {shape: box, size: [1.2, 1, 1.1], at: [0, 6.8, 0], open: [top, bottom], color: plaster, detail: 2}
        - {model: panel, with: {width: 0.5, height: 0.5}, at: [0, 6.85, 0.615], repeat: {count: 4, axis: y}, color: glass, glow: 1, detail: 1}
        - {shape: lathe, profile: [[1.05, 7.25], [0.72, 7.45], [0.62, 7.85], [0.15, 8.25], [0, 8.5]], sides: 8, color: gold, detail: 1}
        - {shape: pyramid, size: 1.3, at: [0, 7.9, 0], open: bottom, color: gold, detail: [2, 2]}
        - {model: yard_flag, with: {height: 1, color: blue}, at: [0, 8.35, 0]}
        - {model: door, with: {steps: 1, color: red, width: 1.1}, at: [0.7, 0.26, 1.88]}
        - {model: window, with: {width: 1.4}, at: [-1.15, 1.7, 1.88], mirror: z}
        - {model: window, with: {shutters: true, paint: red, width: 0.6, height: 0.7}, at: [1.68, 3.9, 1.95], mirror: x}
        - {model: window, with: {width: 0.6, height: 0.7}, at: [2.55, 3.9, 0.95], rotate: 90, mirror: x}
        - {model: lantern, at: [1.75, 2.5, 1.9]}
        - {shape: cylinder, radius: 0.58, height: 0.12, sides: 12, at: [0, 3.88, 2.08], rotate: [90, 0, 0], open: bottom, color: gold, detail: 1}
        - {model: panel, with: {width: 0.32, height: 0.32}, at: [0, 3.88, 2.15], rotate: [0, 0, 45], color: timber, detail: 0}
    # The counter
    - {model: yard_awning, with: {length: 2.5, reach: 1.6, drop: 0.4, high: 2.9, color: blue}, at: [-2.85, 2.9, 0.1]}
    - at: [-2.8, 0, 1.4]
      parts:
        - {model: yard_bench, with: {length: 2.2}}
        - {model: yard_jar, at: [-0.8, 0.85, 0], color: door}
        - {shape: cylinder, radius: 0.11, height: 0.65, sides: 5, at: [0.6, 0.95, 0], rotate: [90, 0, 0], repeat: {count: 2, step: [0.23, 0, 0]}, color: purple, detail: 0}
        - {shape: cylinder, radius: 0.07, height: 0.1 + 0.06 * $i, sides: 5, at: [-0.35, 0.9 + 0.03 * $i, 0.1], repeat: {count: 3, step: [0.17, 0, -0.05]}, open: bottom, color: gold, detail: 0}
    # The scales
    - at: [1, 0, 2.7]
      rotate: 90
      color: gold
      parts:
        - {model: yard_bench, with: {length: 1.5}}
        - detail: 0
          parts:
            - {shape: box, size: [0.16, 1.1, 0.16], taper: 0.3, at: [0, 1.4, 0], open: bottom}
            - {shape: box, size: [1.1, 0.05, 0.05], at: [0, 1.85, 0], rotate: [0, 0, 7]}
            - repeat: {count: 2, step: [1.04, 0.13, 0], centred: true}
              parts:
                - {shape: cone, radius: 0.25, height: 0.1, sides: 6, at: [0, 1.15, 0], rotate: [180, 0, 0]}
                - {shape: beam, from: [0.2, 1.2, 0], to: [0, 1.85, 0], thickness: 0.02, mirror: x, open: [top, bottom], color: iron}
    # A covered wagon, backed up to be unloaded
    - at: [2.9, 0, 0.5]
      parts:
        - {shape: box, size: [1.5, 0.6, 3.2], taper: [1.1, 1.05], at: [0, 1.05, 0], color: red, detail: 2}
        - {model: spoked_wheel, with: {radius: 0.6, wood: yellow}, at: [0.9, 0.58, 1], mirror: xz, detail: 0}
        - {shape: cylinder, radius: 0.55, height: 1.85, sides: 6, at: [0, 0.55, 1], rotate: [0, 0, 90], mirror: z, color: plank, detail: [1, 1]}
        - {shape: prism, points: [[-0.83, 0], [-0.97, 0.7], [-0.62, 1.3], [0, 1.52], [0.62, 1.3], [0.97, 0.7], [0.83, 0]], depth: 2.7, at: [0, 1.35, -0.3], open: bottom, color: canvas, detail: 2}
        - {shape: prism, points: [[-0.86, 0], [-1, 0.7], [-0.64, 1.33], [0, 1.56], [0.64, 1.33], [1, 0.7], [0.86, 0]], depth: 0.08, at: [0, 1.35, -0.3], repeat: {count: 3, step: [0, 0, 0.85], centred: true}, open: bottom, color: rope, detail: 0}
        - {shape: blade, points: [[-0.6, 0], [-0.6, 0.7], [0, 1.25], [0.6, 0.7], [0.6, 0]], at: [0, 1.36, 1.065], color: timber, shade: 0.5, detail: 1}
        - {model: sack, at: [-0.35, 1.3, 1.35]}
        - {model: crate, with: {size: 0.5}, at: [0.35, 1.33, 1.35], detail: 0}
        - {shape: beam, from: [0.45, 0.8, -1.6], to: [0.4, 0.05, -3.6], thickness: 0.09, mirror: x, color: plank, detail: 0}
    - {model: bunting_line, with: {length: 3.3, drop: 0.6, flags: 7}, at: [0.9, 4.5, 0.1], rotate: 20}
    - {model: yard_flag, with: {height: 5.2, color: yellow}, at: [4.05, -0.4, -1.05], rotate: 110}
    - {model: crate, with: {size: 0.8}, at: [1.35, 0, 0.9], rotate: 10}
    - {model: sack, at: [1.35, 0.8, 0.9]}
    - {model: barrel, at: [-3.8, 0, 2.7]}

storehouse:
  params: {boards: "#96452f", trim: canvas, tiles: slate}
  parts:
    - {model: plinth, with: {width: 9, depth: 7.5, top: 0.5, stone: 1.25}, at: [0, 0, -0.45]}
    - {model: steps, with: {width: 2.6, count: 3}, at: [-1.2, 0.36, 3.3]}
    - at: [-1.2, 0.5, -0.9]
      parts:
        - {shape: prism, points: [[-3, 0], [3, 0], [3, 3.2], [2, 5.1], [0, 6.1], [-2, 5.1], [-3, 3.2]], depth: 6.2, open: bottom, color: $boards, shade: 0.5, detail: 0}
        - {shape: prism, points: [[-3, 0], [3, 0], [3, 3.2], [2, 5.1], [0, 6.1], [-2, 5.1], [-3, 3.2]], depth: 6.2, open: bottom, color: $boards, detail: [1, 2]}
        - {model: board_face, with: {length: 6, height: 3.3, rise: 2.9, knee: 1.9}, at: [0, 0, 3.1], mirror: z, color: $boards, shade: 0.85}
        - {model: board_face, with: {length: 6.2, height: 3.1}, at: [3, 0, 0], rotate: 90, mirror: x, color: $boards, shade: 0.85}
        - {shape: box, size: [0.24, 3.2, 0.24], at: [2.96, 1.6, 3.08], mirror: xz, open: [top, bottom], color: $trim, detail: 1}
        - {model: wall_beam, with: {x0: -3, x1: 3, y0: 3.1, y1: 3.1, width: 0.2, proud: 0.08}, at: [0, 0, 3.1], mirror: z, color: $trim}
        - rotate: 90
          mirror: x
          parts:
            - {model: lean_to_roof, with: {length: 6.9, slope: 2.4, pitch: 26.6, color: $tiles, trim: $trim, tile: 0.75}, at: [0, 6.24, 0]}
            - {model: lean_to_roof, with: {length: 6.84, slope: 2.5, pitch: 61, color: $tiles, trim: $trim, tile: 0.75}, at: [0, 5.12, 2.1]}
        - {shape: box, size: [0.24, 0.24, 7.2], at: [0, 6.28, 0], rotate: [0, 0, 45], color: timber, detail: 0}
        # The vent on the ridge
        - {shape: box, size: [0.9, 1, 0.9], at: [0, 6.55, -0.4], open: [top, bottom], color: $trim, detail: 2}
        - {at: [0, 6.75, -0.4], detail: 0, parts: [{model: panel, with: {width: 0.55, height: 0.36}, at: [0, 0, 0.47], repeat: {count: 4, axis: y}, color: timber}]}
        - {shape: pyramid, size: [1.35, 0.7, 1.35], at: [0, 7.38, -0.4], color: $tiles, detail: 2}
        - at: [0, 0, 3.1]
          parts:
            - {model: barn_door, with: {trim: $trim}, at: [0.68, 0, 0], mirror: x}
            - {shape: box, size: [3.6, 0.1, 0.2], at: [0, 2.68, 0.1], open: back, color: iron, detail: 0}
            - {model: lantern, at: [1.95, 2.6, 0.02]}
            # The loft and its hoist
            - {model: panel, with: {width: 1.3, height: 1.45}, at: [0, 4.25, 0.09], color: black, detail: 2}
            - {model: panel, with: {width: 1.6, height: 1.75}, at: [0, 4.25, 0.06], color: $trim, detail: 1}
            - {shape: box, size: [1.7, 0.1, 0.5], at: [0, 3.48, 0.25], open: back, color: timber, detail: 0}
            - {model: sack, at: [-0.35, 3.53, 0.24], scale: 0.9}
            - {shape: box, size: [0.22, 0.24, 1.7], at: [0, 5.6, 0.85], open: back, color: timber, detail: 1}
            - {shape: beam, from: [0, 5.1, 0], to: [0, 5.55, 0.8], thickness: 0.13, color: timber, detail: 0}
            - {shape: cylinder, radius: 0.2, height: 0.09, at: [0, 5.33, 1.35], rotate: [0, 0, 90], color: iron, detail: 0}
            - {shape: box, size: [0.045, 0.95, 0.045], at: [0, 4.87, 1.5], open: [top, bottom], color: rope, detail: 1}
            - {shape: beam, from: [0, 5.3, 1.2], to: [0.5, 3.6, 0.1], thickness: 0.04, open: [top, bottom], color: rope, detail: 0}
            - at: [0, 3.3, 1.5]
              rotate: 28
              parts:
                - {model: crate, with: {size: 0.72}}
                - {shape: beam, from: [0.33, 0.72, 0.33], to: [0, 1.15, 0], thickness: 0.035, sides: 3, mirror: xz, open: [top, bottom], color: rope, detail: 0}
        - {model: window, with: {trim: $trim, width: 0.8, height: 0.7}, at: [-3.02, 1.8, 1.4], rotate: -90, mirror: z}
        - {model: window, with: {trim: $trim, width: 0.8, height: 0.9}, at: [0, 4.3, -3.12], rotate: 180}
        - {model: barn_door, with: {trim: $trim}, at: [1, 0, -3.1], rotate: 180, scale: [1, 0.85, 1]}
        - {model: spoked_wheel, with: {radius: 0.6}, at: [-1.4, 1.6, -3.2], rotate: 90, detail: 0}
    # The lean-to
    - {model: lean_to_roof, with: {length: 5.4, slope: 2.85, pitch: 15, color: thatch, tile: 0.8}, at: [1.85, 3.42, -1.1], rotate: 90}
    - {shape: box, size: [0.18, 2.2, 0.18], at: [4.2, 1.6, -1.1], repeat: {count: 3, step: [0, 0, 2.4], centred: true}, open: [top, bottom], color: timber, detail: 1}
    - {shape: blade, size: [0.3, 2.2], at: [4.2, 1.6, -1.1], rotate: 45, repeat: {count: 2, step: [0, 0, 4.8], centred: true}, color: timber, detail: [2, 2]}
    - {shape: box, size: [0.2, 0.16, 5.2], at: [4.2, 2.63, -1.1], color: timber, detail: 0}
    - at: [0, 0.5, 0]
      parts:
        - {model: barrel, at: [3.7, 0, -2.6], repeat: {count: 2, step: [-0.1, 0, 0.78]}, scale: 1.1}
        - {model: crate, with: {size: 0.95}, at: [2.5, 0, 0.9]}
        - {model: crate, with: {size: 0.8}, at: [3.55, 0, 0.5], rotate: 12}
        - {model: crate, with: {size: 0.65}, at: [2.55, 0.95, 0.9], rotate: 25}
        - {model: woodpile, with: {depth: 1.3}, at: [2.5, 0, -3.1]}
        - {model: barrel, at: [3.7, 0, 2.5]}
        - {model: sack, at: [-3.8, 0, 2.75], repeat: {count: 2, step: [0.55, 0, -0.1]}}
        - {model: sack, at: [2.9, 0, 2.2], scale: 1.1}

barn_door:
  params: {trim: canvas}
  parts:
    - {shape: box, size: [1.32, 2.6, 0.1], at: [0, 1.3, 0.05], open: [back, bottom], color: "#6f3324", detail: 1}
    - {model: panel, with: {width: 1.32, height: 2.6}, at: [0, 1.3, 0.1], color: "#b98f7a", detail: [2, 2]}
    - at: [0, 0, 0.1]
      color: $trim
      parts:
        - {model: wall_beam, with: {x0: 0.59, x1: 0.59, y1: 2.6, proud: 0.06}, mirror: x}
        - {model: wall_beam, with: {x0: -0.59, x1: 0.59, y0: 0.08, y1: 0.08, proud: 0.045, far: false}, repeat: {count: 3, step: [0, 1.22, 0]}}
        - {model: wall_beam, with: {x0: -0.56, x1: 0.56, y0: 0.1, y1: 1.3, width: 0.12, proud: 0.03}}
        - {model: wall_beam, with: {x0: -0.56, x1: 0.56, y0: 2.5, y1: 1.3, width: 0.12, proud: 0.015}}

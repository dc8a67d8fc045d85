tool_shop:
  parts:
    - {model: trodden_yard, with: {width: 8.4, depth: 7.4}}
    - at: [0, 0, -1.4]
      parts:
        - {model: plinth, with: {width: 4.3, depth: 3.9, top: 0.3, courses: 1, stone: 1.2}}
        - color: brick
          parts:
            - {shape: box, size: [4, 3.6, 3.6], at: [0, 2.1, 0], open: [top, bottom], detail: 2}
            - {model: stone_face, with: {length: 4, height: 3.5, courses: 10, stone: 0.6, share: 0.3}, at: [0, 0.35, 1.77], mirror: z}
            - {model: stone_face, with: {length: 3.6, height: 3.5, courses: 10, stone: 0.6, share: 0.25}, at: [1.98, 0.35, 0], rotate: 90, mirror: x}
            - {shape: blade, points: [[-2.1, 3.9], [2.1, 3.9], [0.4, 6.7], [-0.4, 6.7]], at: [0, 0, 1.78], mirror: z, detail: [2, 2]}
            # Stepped gables
            - repeat: {count: 4, step: [0, 0.7, 0]}
              at: [0, 4.25, 1.62]
              mirror: z
              parts:
                - {shape: box, size: [4.1 - 1.05 * $i, 0.7, 0.36], open: [top, bottom], jitter: {brightness: 0.07}, detail: 1}
                - {shape: box, size: [0.7, 0.13, 0.5], at: [1.78 - 0.525 * $i, 0.38, 0], mirror: x, open: bottom, color: plaster, detail: 0}
                - {shape: box, size: [4.25 - 1.05 * $i, 0.1, 0.37], at: [0, 0.38, 0], open: [bottom, front, back], color: plaster, detail: [1, 1]}
        - {shape: box, size: [4.2, 0.16, 3.8], at: [0, 3.1, 0], open: bottom, color: plaster, detail: 1}
        - {model: tiled_roof, with: {length: 2.9, span: 4, rise: 2.2, verge: 0.05, overhang: 0.25, tile: 0.72, color: roof_blue}, at: [0, 3.85, 0], rotate: 90}
        - {model: chimney, with: {height: 1.8, width: 0.55, color: brick}, at: [-1.1, 4.7, -0.5]}
        - {model: door, with: {steps: 1, color: green, trim: plaster, pane: true}, at: [0, 0.26, 1.84]}
        - {model: window, with: {trim: plaster, width: 0.65, height: 1}, at: [1.35, 1.7, 1.82], mirror: x}
        - {model: window, with: {trim: plaster}, at: [0, 1.9, -1.82], rotate: 180}
        - {model: window, with: {trim: plaster, width: 0.4, height: 0.5}, at: [0, 5.85, 1.8], mirror: z}
        - {model: lantern, at: [0, 3.05, 1.9]}
        # The sign: a saw across a hammer
        - {model: yard_saw, at: [0, 4.25, 2.05], rotate: [0, 0, 28], scale: 2.7, detail: 1}
        - at: [0, 4.25, 1.92]
          rotate: [0, 0, 52]
          detail: 1
          parts:
            - {shape: box, size: [0.17, 2.3, 0.12], color: cut_wood, detail: 1}
            - {shape: box, size: [0.9, 0.42, 0.26], at: [0, 1.05, 0], color: gold, detail: 1}
        - {model: lean_to_roof, with: {length: 3.2, slope: 1.9, pitch: 22, color: roof_blue, tile: 0.8}, at: [2, 2.95, 0], rotate: 90, mirror: x}
        - {shape: box, size: [0.16, 2.6, 0.16], at: [3.55, 0.95, 1.4], mirror: xz, open: [top, bottom], color: timber, detail: 1}
    # The grindstone
    - at: [2.8, 0, -0.2]
      parts:
        - at: [0, 0.95, 0]
          spin: {axis: z, rpm: 35}
          parts:
            - {shape: cylinder, radius: 0.62, height: 0.2, sides: 10, rotate: [90, 0, 0], jitter: {facets: 0.2}, color: sand, detail: 1}
            - {shape: box, size: [0.45, 0.08, 0.05], at: [0.17, 0, 0.3], color: red, detail: 0}
            - {shape: box, size: [0.08, 0.08, 0.6], color: iron, detail: 0}
        - {shape: beam, from: [0.55, -0.1, 0.22], to: [0, 1, 0.17], thickness: 0.09, mirror: xz, open: bottom, color: timber, detail: 0}
    - {model: crate, with: {size: 0.8}, at: [2.7, 0, -2]}
    # A barrel of brooms
    - at: [-2.8, 0, 0.4]
      parts:
        - {model: barrel}
        - rotate: [13, 0, 0]
          repeat: {count: 4, axis: y}
          detail: 0
          parts:
            - {shape: box, size: [0.05, 1, 0.05], at: [0, 1.1, 0], open: [top, bottom], color: plank_light}
            - {shape: box, size: [0.12, 0.45, 0.1], taper: [3, 1.6], at: [0, 1.8, 0], open: bottom, color: straw}
    - {model: woodpile, at: [-2.8, 0, -1.8], rotate: 90}
    - {model: yard_bench, with: {length: 1.9}, at: [2.1, 0, 2.2], rotate: 90, mirror: x}
    - at: [2.1, 0.85, 2.2]
      detail: 0
      parts:
        - {model: yard_saw, at: [-0.1, 0.03, -0.1], rotate: [90, 80, 0]}
        - {shape: box, size: [0.2, 0.24, 0.12], at: [-0.25, 0.12, 0.62], repeat: {count: 2, step: [0, 0, 0.17]}, open: bottom, color: blue}
        - {shape: box, size: [0.08, 1.2, 0.08], at: [0.42, 0.5, 0.85], mirror: z, open: bottom, color: timber}
        - {shape: box, size: [0.07, 0.08, 1.9], at: [0.42, 1.05, 0], color: timber}
        - {model: yard_saw, at: [0.42, 0.62, 0], rotate: [0, 90, -90], scale: 0.8, repeat: {count: 3, step: [0, 0, 0.5], centred: true}, sway: 0.3}
    # Brushes
    - at: [-2.1, 0.88, 2.1]
      repeat: {count: 4, step: [0, 0, 0.36], centred: true}
      jitter: {turn: 14}
      detail: 0
      parts:
        - {shape: box, size: [0.36, 0.05, 0.06], at: [0.12, 0, 0], open: bottom, color: red}
        - {shape: box, size: [0.07, 0.07, 0.2], at: [-0.08, 0, 0], open: bottom, color: steel}
        - {shape: box, size: [0.2, 0.06, 0.22], at: [-0.21, 0, 0], open: bottom, color: hair}

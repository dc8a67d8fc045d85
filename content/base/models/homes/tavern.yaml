tavern:
  ground_shade: 0.75
  params: {tiles: "#3b5c58", paint: "#9c3434", wall: plaster_rose}
  parts:
    - {model: plinth, with: {width: 10, depth: 8.4, courses: 1, stone: 1.7}, at: [0, 0, -0.3]}
    - {model: steps, with: {width: 1.8}, at: [-2.5, 0.26, 3.88]}
    - {model: panel, with: {width: 0.4, height: 3.4}, rotate: [-90, 0, 0], at: [-0.4, 0.425, 2.05], repeat: {count: 13, step: [0.425, 0, 0]}, jitter: {brightness: 0.15}, color: plank, detail: 0}

    # The taproom
    - at: [2, 0.4, -2]
      parts:
        - {model: timber_walls, with: {width: 5.4, depth: 4.6, height: 3.2, braces: false, color: $wall}}
        - {model: timber_gable, with: {length: 5.4, span: 4.6, rise: 2.5, color: $wall}, at: [0, 3.2, 0]}
        - {model: tiled_roof, with: {length: 5.2, span: 4.6, rise: 2.5, color: $tiles, tile: 0.92}, at: [0.1, 3.2, 0]}
        - {model: roof_dormer, with: {color: $tiles, wall: $wall}, at: [0.3, 3.65, 2.05]}
        - {model: chimney, with: {height: 2.1, width: 0.85, color: brick}, at: [1.9, 4.6, -0.6]}
        - {model: window, with: {width: 1.05, height: 1.05}, at: [0, 1.55, 2.3], repeat: {count: 3, step: [1.75, 0, 0], centred: true}}
        - {model: window, with: {height: 1}, at: [2.7, 1.55, 1.12], rotate: 90, mirror: z, detail: 1}
        - {model: window, with: {width: 1.05, height: 1.05}, at: [0, 1.55, -2.3], rotate: 180}
        - {light: {color: lamplight, reach: 8}, at: [0.3, 2.4, 4]}

    # The tall wing, with the rooms jettied over the door
    - at: [-2.5, 0.4, -1.3]
      parts:
        - {shape: box, size: [4.2, 2.8, 5.9], at: [0, 1.4, 0], open: [top, bottom], color: "#a39782", detail: 2}
        - {model: stone_face, with: {length: 4.2, height: 2.7, courses: 6, share: 0.3}, scale: [1, 1, 0.5], at: [0, 0, 2.95], mirror: z, color: "#a39782"}
        - {model: stone_face, with: {length: 5.9, height: 2.7, courses: 6, share: 0.25}, scale: [1, 1, 0.5], at: [-2.1, 0, 0], rotate: -90, color: "#a39782"}
        - {model: door, with: {width: 1.4, height: 2.1, steps: 0, pane: true, color: $paint}, at: [0, 0, 2.95]}
        - {model: lantern, at: [1.3, 2.3, 2.97], scale: 1.2}
        - {model: window, with: {width: 1}, at: [0, 1.5, -2.95], rotate: 180, detail: 1}
        - {model: window, with: {width: 1}, at: [-2.1, 1.5, 0], rotate: -90}
        - at: [0, 2.8, 0.2]
          parts:
            - {shape: box, size: [4.62, 0.16, 6.62], at: [0, 0.04, 0], open: top, color: timber, detail: 1}
            - {model: timber_walls, with: {width: 4.5, depth: 6.5, height: 2.6, bays: 2, side_bays: 2}, at: [0, 0.1, 0]}
            - {model: timber_gable, with: {length: 6.5, span: 4.5, rise: 2.7, post: false}, rotate: 90, at: [0, 2.7, 0]}
            - {model: tiled_roof, with: {length: 6.5, span: 4.5, rise: 2.7, color: $tiles, tile: 0.98}, rotate: 90, at: [0, 2.7, 0]}
            - {model: window, with: {flowers: true}, at: [1.1, 1.6, 3.25], mirror: x}
            - {model: window, with: {width: 0.6, height: 0.75}, at: [0, 3.55, 3.25]}
            - {model: window, at: [-2.25, 1.5, 1.6], rotate: -90, mirror: z}
            - {model: window, at: [1.1, 1.5, -3.25], rotate: 180, mirror: x, detail: 1}

    # The sign: a foaming tankard
    - at: [-0.2, 4.9, 1.95]
      parts:
        - {shape: box, size: [2, 0.1, 0.1], at: [0.95, 0, 0], color: iron, detail: 1}
        - {shape: beam, from: [0, 0.6, 0], to: [1.3, 0.03, 0], thickness: 0.05, open: [top, bottom], color: iron, detail: 0}
        - at: [1.15, -0.85, 0]
          parts:
            - {shape: blade, size: [0.05, 0.3], at: [0.42, 0.68, 0], mirror: x, color: iron, detail: 0}
            - {shape: prism, points: &shield [[-0.62, 0.58], [-0.62, -0.35], [0, -0.75], [0.62, -0.35], [0.62, 0.58]], depth: 0.07, color: gold, detail: 0}
            - {shape: blade, points: *shield, scale: 0.88, at: [0, 0, 0.05], mirror: z, color: $paint, detail: 1}
            - {shape: box, size: [0.42, 0.52, 0.15], at: [-0.07, -0.08, 0], color: gold, detail: 1}
            - {shape: blade, points: [[0.14, 0.1], [0.14, 0.03], [0.29, 0.03], [0.29, -0.17], [0.14, -0.17], [0.14, -0.24], [0.37, -0.24], [0.37, 0.1]], at: [0, 0, 0.065], mirror: z, color: gold, detail: 0}
            - {shape: sphere, size: [0.62, 0.3, 0.26], sides: 6, rings: 2, at: [-0.07, 0.24, 0], color: white, detail: 0}

    # The terrace
    - {model: tavern_table, at: [0.5, 0.42, 2.8], repeat: {count: 2, step: [3.4, 0, 0]}}
    - {model: tavern_table, with: {stools: 2}, at: [2.2, 0.42, 1.4]}
    - at: [3.9, 0.42, 2.8]
      parts:
        - {shape: box, size: [0.06, 2.9, 0.06], at: [0, 1.45, 0], open: bottom, color: timber, detail: 1}
        - repeat: {count: 5, axis: y}
          detail: 1
          parts:
            - {shape: blade, points: &gore [[0, 2.8, 0], [-0.42, 2.25, 1.293], [0.42, 2.25, 1.293]], color: $paint}
            - {shape: blade, points: *gore, rotate: 36, color: canvas}
    - {model: steps, with: {width: 5.2}, at: [2.2, 0.26, 3.88]}
    - {model: barrel, at: [4.5, 0.42, 0.8]}

    # The stew pot
    - at: [-4.25, 0.4, 2.9]
      parts:
        - {shape: box, size: [0.3, 0.3, 0.2], taper: 0.7, at: [0, 0.15, 0.36], repeat: {count: 5, axis: y}, open: bottom, color: stone_dark, detail: 0}
        - {shape: cone, radius: 0.36, height: 0.4, sides: 5, at: [0, 0.2, 0], open: bottom, color: "#ff5a14", glow: {strength: 1.3, always: true}, detail: 0}
        - {shape: lathe, profile: [[0.2, 0.28], [0.46, 0.52], [0.38, 0.78], [0.44, 0.85]], sides: 8, open: bottom, color: iron, detail: 1}
        - {shape: cone, radius: 0.36, height: 0.02, at: [0, 0.865, 0], open: bottom, color: leaves_russet, detail: 0}
        - {effect: chimney_smoke, at: [0, 0.9, 0], scale: 0.3}

# The stools are 0.75 m from its middle: one on each side, and the third in front.
tavern_table:
  params: {stools: 3}
  parts:
    - {shape: cylinder, radius: 0.42, height: 0.07, at: [0, 0.74, 0], open: bottom, color: plank_light, detail: 1}
    - detail: 0
      parts:
        - {shape: box, size: [0.26, 0.72, 0.26], taper: 0.4, at: [0, 0.36, 0], open: [top, bottom], color: timber}
        - {shape: cylinder, radius: 0.2, height: 0.45, taper: 0.95, sides: 6, at: [0.75, 0.225, 0], repeat: {count: $stools, axis: y, turn: -180 / ($stools - 1)}, open: bottom, color: plank_light, shade: [0.4, 1]}
        - {shape: cylinder, radius: 0.07, height: 0.16, sides: 5, at: [0.18, 0.85, 0.14], repeat: {count: 2, axis: y}, open: bottom, color: steel}

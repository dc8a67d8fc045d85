windmill:
  parts:
    - {shape: cylinder, radius: 3.78, height: 1.7, at: [0, -0.35, 0], open: bottom, color: stone_dark, jitter: {facets: 0.06}, detail: 1}
    - {shape: cylinder, radius: 3.14, height: 3.2, at: [0, 2.1, 0], open: [top, bottom], color: stone, detail: 0}
    - {shape: cylinder, radius: 3.14, height: 3.2, at: [0, 2.1, 0], open: [top, bottom], color: stone, detail: [1, 1]}
    - {shape: cylinder, radius: 3.4, height: 5, sides: 6, at: [0, 1.3, 0], open: bottom, color: stone, detail: [2, 2]}
    - {shape: cylinder, radius: 2.85, height: 7.8, taper: 0.62, at: [0, 7.6, 0], open: [top, bottom], color: plaster, detail: 0}
    - {shape: cylinder, radius: 2.85, height: 7.8, taper: 0.62, at: [0, 7.6, 0], open: [top, bottom], color: plaster, detail: [1, 1]}
    - {shape: cylinder, radius: 2.85, height: 7.8, taper: 0.62, sides: 6, at: [0, 7.6, 0], open: [top, bottom], color: plaster, detail: [2, 2]}
    - repeat: {count: 8, axis: y, as: side}
      color: timber
      parts:
        - {model: stone_face, with: {length: 2.44, height: 3.1, courses: 5, stone: 1.15}, at: [0, 0.5, 2.89], color: stone}
        - {shape: beam, from: [1.09, 3.7, 2.63], to: [0.676, 11.5, 1.632], thickness: 0.2, sides: 4, open: [top, bottom], detail: 0}
        - {shape: blade, points: [[1, 3.7, 2.72], [1.2, 3.7, 2.64], [0.7, 11.5, 1.7]], detail: [1, 1]}
        # The gallery
        - {shape: box, size: [2.2, 1.3, 0.14], taper: [1.47, 1], rotate: [90, 0, 0], at: [0, 3.75, 3.25], open: [bottom, left, right], color: plank, jitter: {brightness: 0.12}, detail: 0}
        - {shape: beam, from: [1.2, 2.5, 2.9], to: [1.55, 3.7, 3.74], thickness: 0.15, open: [top, bottom], detail: 0}
        - {shape: box, size: [0.11, 1, 0.11], at: [0, 4.3, 3.8], repeat: {count: 2, step: [1.574, 0, 0]}, open: [top, bottom], detail: 0}
        - {shape: box, size: [3.22, 0.09, 0.14], at: [0, 4.8, 3.8], open: [left, right], color: plank, detail: 0}
        - {shape: blade, size: [3.15, 0.09], at: [0, 4.33, 3.8], color: plank, detail: 0}
        - {shape: blade, size: [3.15, 0.14], at: [0, 4.75, 3.8], color: plank, detail: [1, 1]}
    - {shape: cylinder, radius: 4.2, height: 0.2, at: [0, 3.75, 0], color: plank, detail: [1, 1]}
    - {shape: cylinder, radius: 2.47, height: 0.2, taper: 0.99, at: [0, 7.1, 0], open: [top, bottom], color: timber, detail: 0}
    - {shape: cylinder, radius: 2.13, height: 0.2, taper: 0.99, at: [0, 9.55, 0], open: [top, bottom], color: timber, detail: 0}
    - {model: door, with: {steps: 0, width: 1.2, height: 2.1, pane: true}, at: [0, 0.5, 2.92]}
    - {model: steps, with: {width: 1.9, count: 2}, at: [0, 0.3, 3.45]}
    - {rotate: 45, parts: [{model: lantern, at: [-0.7, 2.7, 2.95]}]}
    - {rotate: 180, parts: [{model: lantern, at: [0.72, 6, 2.3]}, {model: door, with: {steps: 0, width: 0.8, height: 1.8}, at: [0, 3.82, 2.62], rotate: [-7.3, 0, 0]}]}
    - {rotate: 90, mirror: x, parts: [{model: window, with: {shutters: true}, at: [0, 2.1, 2.93]}, {model: window, with: {width: 0.6}, at: [0, 8.3, 2.04], rotate: [-7.3, 0, 0]}]}
    - {rotate: 45, mirror: x, parts: [{model: window, with: {width: 0.6, flowers: true}, at: [0, 5.9, 2.35], rotate: [-7.3, 0, 0]}]}
    - {model: window, with: {width: 0.6}, at: [0, 8.3, 2.04], rotate: [-7.3, 0, 0], mirror: z}
    - {model: sack, with: {color: canvas}, at: [-1.15, 0.5, 3.2], repeat: {count: 2, step: [-0.5, 0, -0.22]}}
    - {rotate: 45, detail: 0, parts: [{at: [0.25, 1.1, 3.2], rotate: [80, 0, 0], color: stone_light, parts: [{shape: lathe, profile: [[0.62, -0.1], [0.62, 0.1], [0.13, 0.1], [0.13, -0.1], [0.62, -0.1]], sides: 10}]}]}
    # Where the flour is bagged
    - at: [-2.78, 0, 3.5]
      parts:
        - {shape: box, size: [0.75, 1.9, 0.95], at: [0, -0.1, 0], open: bottom, color: plank, detail: 1}
        - {shape: sphere, size: [0.65, 0.3, 0.85], sides: 6, rings: 2, at: [0, 0.86, 0], color: white, detail: 0}
        - {model: sack, with: {color: canvas}, at: [-0.62, -0.05, 0.1], repeat: {count: 2, step: [0.2, 0, -0.75]}}
    # The cap
    - {shape: cylinder, radius: 2.05, height: 0.4, at: [0, 11.4, 0], open: top, color: timber, detail: 0}
    - {model: tiled_spire, with: {reach: 2.15, rise: 4.6, cut: 0.7, sides: 8, rows: 2}, at: [0, 11.55, 0], detail: 1}
    - {model: tiled_spire, with: {reach: 1.58, rise: 1.45, sides: 8, rows: 2}, at: [0, 12.9, 0], detail: 1}
    - {shape: cone, radius: 2.5, height: 3, sides: 6, at: [0, 13, 0], color: roof_red, detail: [2, 2]}
    - {shape: lathe, profile: [[0.16, 14.3], [0.06, 14.6], [0.17, 14.75], [0, 15.2]], sides: 5, open: bottom, color: gold, detail: 0}
    - {shape: prism, points: [[-0.55, 0], [0.55, 0], [0.55, 0.85], [0, 1.3], [-0.55, 0.85]], depth: 1.3, at: [0, 11.7, 1.75], color: plank, detail: 0}
    # The fantail
    - {shape: beam, from: [0.22, 11.6, -1.8], to: [0.16, 12.9, -3.3], thickness: 0.11, mirror: x, color: timber, detail: 0}
    - {shape: beam, from: [0, 13.1, -1.3], to: [0, 12.4, -2.7], thickness: 0.1, color: timber, detail: 0}
    - at: [0, 12.9, -3.3]
      spin: {axis: x, rpm: 16}
      detail: 0
      parts:
        - {shape: blade, points: [[0, 0, 0], [0.07, 0.85, 0.25], [-0.07, 0.85, -0.25]], repeat: {count: 3, axis: x}, color: white}
        - {shape: blade, points: [[0, 0, 0], [0.07, -0.85, -0.25], [-0.07, -0.85, 0.25]], repeat: {count: 3, axis: x}, color: red}
    # The sails lean back, to clear the gallery.
    - at: [0, 12.3, 2.95]
      rotate: [-8, 0, 0]
      parts:
        - {shape: cylinder, radius: 0.22, height: 1.4, sides: 6, rotate: [90, 0, 0], at: [0, 0, -0.6], open: [top, bottom], color: timber, detail: 1}
        - rotate: [0, 0, 32]
          spin: {axis: z, rpm: 5}
          parts:
            - {shape: cylinder, radius: 0.46, height: 0.5, taper: 0.6, rotate: [90, 0, 0], at: [0, 0, 0.1], color: red, detail: 1}
            - {model: windmill_sail, repeat: {count: 4, axis: z}}

windmill_sail:
  parts:
    - {shape: box, size: [0.24, 6.9, 0.22], taper: 0.6, at: [0, 3.45, 0.04], open: bottom, color: timber, detail: 1}
    - rotate: [0, 10, 0]
      parts:
        - {shape: box, size: [2, 0.07, 0.06], at: [0.6, 1.4, 0], repeat: {count: 9, step: [0, 0.66, 0]}, open: [left, right], color: plank, detail: 0}
        - {shape: box, size: [0.07, 5.4, 0.09], at: [-0.4, 4.04, 0], color: plank, detail: 0}
        - {shape: box, size: [0.07, 5.4, 0.09], at: [0.85, 4.04, 0], repeat: {count: 2, step: [0.75, 0, 0]}, color: plank, detail: 0}
        - {shape: blade, points: [[0.05, 1.4], [0.85, 1.4], [1.56, 2.72], [1.56, 6.02], [0.05, 6.02]], at: [0, 0, -0.06], color: white, detail: 0}
        - {shape: blade, size: [1.5, 0.66], at: [0.8, 6.35, -0.06], color: red, detail: 1}
        - {shape: blade, size: [1.5, 4.6], at: [0.8, 3.72, -0.06], color: canvas, detail: [1, 1]}
        - {shape: blade, points: [[-0.1, 0], [1.5, 2.2], [1.5, 6.7], [-0.1, 6.7]], color: canvas, detail: [2, 2]}

mason_yard:
  ground_shade: 0.7
  params: {fresh: "#cfc5ae"}
  parts:
    - {model: plinth, with: {width: 9, depth: 7.3, top: 0.5, stone: 1.3}, at: [0, 0, -0.45]}
    - {model: steps, with: {width: 2, count: 3, color: stone}, at: [-0.6, 0.36, 3.2]}
    - repeat: {count: 5, step: [0, 0, 1.4], centred: true, as: row}
      at: [0, 0.52, -0.45]
      detail: 0
      parts:
        - {model: panel, with: {width: 1.36, height: 1.31}, rotate: [-90, 0, 0], repeat: {count: 6, step: [1.45, 0, 0], centred: true}, color: sand, shade: 0.55, jitter: {brightness: 0.22, turn: 1.2}}
    # The lodge
    - at: [-2.45, 0.5, -2.25]
      parts:
        - {shape: box, size: [3.4, 2.5, 3], at: [0, 1.25, 0], open: [top, bottom], color: stone, detail: 2}
        - {model: stone_face, with: {length: 3.4, height: 2.5, courses: 5, stone: 0.9}, at: [0, 0, 1.49], mirror: z, color: stone_light, shade: 0.8}
        - {model: stone_face, with: {length: 3, height: 2.5, courses: 5, stone: 1}, at: [1.69, 0, 0], rotate: 90, mirror: x, color: stone_light, shade: 0.8}
        - at: [0, 2.5, 0]
          rotate: 90
          parts:
            - {model: timber_gable, with: {length: 3.1, span: 3.4, rise: 1.7}}
            - {model: tiled_roof, with: {length: 3.1, span: 3.4, rise: 1.7, color: roof_blue, overhang: 0.4, verge: 0.3, tile: 0.58}}
        - {model: door, with: {steps: 0, color: red}, at: [0.57, 0, 1.52]}
        - {model: window, with: {width: 0.6, height: 0.7}, at: [-0.85, 1.5, 1.53]}
        - {model: window, with: {width: 0.6, height: 0.7}, at: [-1.73, 1.5, 0], rotate: -90}
        - {model: lantern, at: [1.45, 2.35, 1.55]}
    # The crane and its treadwheel
    - at: [2.3, 0.5, -2]
      rotate: -40
      color: timber
      parts:
        - {shape: box, size: [0.36, 6.6, 0.36], at: [0, 3.3, 0], taper: 0.75, open: bottom, detail: 2}
        - {shape: box, size: [0.3, 0.26, 3], at: [0, 0.13, 0], open: bottom, detail: 0}
        - {shape: beam, from: [0, 0.2, 1.35], to: [0, 2.4, 0.05], thickness: 0.18, mirror: z, open: [top, bottom], detail: 1}
        - {shape: beam, from: [-1.3, 0, 0], to: [-0.05, 2.4, 0], thickness: 0.18, open: [top, bottom], detail: 0}
        - {shape: beam, from: [0, 4.7, -1.5], to: [0, 6.7, 3.5], thickness: [0.22, 0.3], color: plank, detail: 2}
        - {shape: beam, from: [0, 3.3, 0], to: [0, 6.05, 2], thickness: 0.17, open: [top, bottom], color: plank, detail: 1}
        - {shape: box, size: [0.42, 0.14, 0.42], at: [0, 3.3, 0], repeat: {count: 2, step: [0, 3.1, 0]}, color: iron, detail: 0}
        - {shape: box, size: [0.7, 0.65, 0.7], at: [0, 4.35, -1.3], color: stone_dark, jitter: 0.04, detail: 1}
        - {shape: cylinder, radius: 0.24, height: 0.3, at: [0, 6.58, 3.3], rotate: [0, 0, 90], color: iron, detail: 0}
        - color: rope
          parts:
            - {shape: beam, from: [0, 6.5, 0], to: [0, 6.8, 3.3], thickness: 0.05, open: [top, bottom], detail: 0}
            - {shape: beam, from: [0, 6.5, 0], to: [0, 4.85, -1.4], thickness: 0.05, open: [top, bottom], detail: 0}
            - {shape: beam, from: [0.35, 1.55, 0.1], to: [0.15, 6.4, 0.1], thickness: 0.05, open: [top, bottom], detail: 0}
            - {shape: box, size: [0.06, 2.5, 0.06], at: [0, 5.3, 3.5], open: [top, bottom], detail: 0}
            - {shape: blade, size: [0.09, 3.1], at: [0, 5, 3.5], rotate: 45, detail: [1, 2]}
            - {shape: beam, from: [0.36, 3.5, 3.5], to: [0, 4.1, 3.5], thickness: 0.05, mirror: x, open: [top, bottom], detail: 0}
            - {shape: box, size: [0.06, 0.74, 0.79], at: [0.36, 3.15, 3.5], mirror: x, detail: 0}
        - {shape: box, size: [1.25, 0.7, 0.75], at: [0, 3.15, 3.5], color: $fresh, detail: 2}
        - {shape: cylinder, radius: 0.12, height: 1.6, sides: 5, at: [0.75, 1.55, 0], rotate: [0, 0, 90], detail: 0}
        - {shape: box, size: [0.16, 1.75, 0.6], taper: [1, 0.4], at: [1.5, 0.87, 0], open: bottom, detail: 0}
        - at: [0.88, 1.55, 0]
          spin: {axis: x, rpm: 2}
          parts:
            - {model: spoked_wheel, with: {radius: 1.4}, at: [0.36, 0, 0], mirror: x, detail: 0}
            - {shape: blade, size: [0.7, 0.3], at: [0, 0, 1.25], repeat: {count: 15, axis: x}, color: plank_light, detail: 0}
            - {shape: lathe, profile: [[1.4, -0.4], [1.4, 0.4], [1.1, 0], [1.4, -0.4]], rotate: [0, 0, 90], color: plank, detail: [1, 1]}
            - {shape: blade, size: [0.14, 2.4], rotate: 90, repeat: {count: 3, axis: x, turn: 60}, color: plank, detail: [1, 1]}
    - at: [0, 0.5, 0]
      color: $fresh
      parts:
        # Dressed blocks
        - at: [3, 0, 1.95]
          repeat: {count: 3, step: [0, 0.52, 0], as: row}
          parts:
            - {shape: box, size: [0.76, 0.52, 1.2], at: [0, 0.26, 0], repeat: {count: 3 - $row, step: [0.82, 0, 0], centred: true}, open: bottom, jitter: {brightness: 0.18, turn: 3, position: [0, 0, 0.1], vertices: 0.012}, detail: 1}
        - {shape: box, size: [2.4, 1.5, 1.2], taper: [0.3, 1], at: [3, 0.75, 1.95], open: bottom, detail: [2, 2]}
        # An arch on its centring
        - at: [-3, 0, 2]
          rotate: 14
          parts:
            - {shape: box, size: [0.44, 0.38, 0.52], at: [0.85, 0.2, 0], repeat: {count: 2, step: [0, 0.4, 0]}, mirror: x, open: bottom, jitter: {brightness: 0.15}, detail: 1}
            - at: [0, 0.8, 0]
              parts:
                - {shape: box, size: [0.28, 0.44, 0.48], taper: [1.65, 1], at: [0, 0.85, 0], repeat: {count: 7, axis: z, turn: 25.7, centred: true}, if: $i != 3, jitter: {brightness: 0.15}, detail: 1}
                - {shape: prism, points: [[-0.63, 0], [0.63, 0], [0.45, 0.45], [0, 0.65], [-0.45, 0.45]], depth: 0.3, color: plank, detail: 0}
                - {shape: box, size: [0.1, 0.8, 0.2], at: [0.5, -0.4, 0], mirror: x, open: [top, bottom], color: timber, detail: 0}
        - {shape: box, size: [0.65, 0.85, 0.8], at: [-1.58, 0.42, 1.1], open: bottom, jitter: 0.04, detail: 1}
        # The banker, with a mallet and a block half worked
        - at: [0.5, 0, 0.5]
          rotate: -10
          detail: 0
          parts:
            - {shape: box, size: [1.6, 0.14, 0.8], at: [0, 0.72, 0], color: plank}
            - {shape: box, size: [0.25, 0.66, 0.6], at: [0.55, 0.33, 0], mirror: x, open: [top, bottom], color: timber}
            - {shape: box, size: [0.55, 0.3, 0.5], at: [-0.3, 0.94, 0], open: bottom}
            - {shape: sphere, radius: 0.25, sides: 7, rings: 3, at: [-0.3, 1.28, 0]}
            - {shape: box, size: [0.16, 0.16, 0.26], at: [0.3, 0.87, 0.1], color: plank_light}
            - {shape: beam, from: [0.3, 0.87, 0.1], to: [0.72, 0.81, 0.16], thickness: 0.045, color: timber}
        - {shape: sphere, size: [1.1, 0.95, 1], sides: 5, rings: 2, at: [0, 0.3, -3.3], repeat: {count: 2, step: [0.1, -0.08, 0.9]}, color: stone, jitter: {vertices: 0.1, turn: 90, facets: 0.1}, detail: 0}
        - {shape: lathe, profile: [[0.42, 0], [0.42, 0.16], [0.29, 0.26], [0.25, 1.5], [0.4, 1.68], [0.4, 1.8]], at: [3.85, 0, 0.35], open: bottom, detail: 0}
        - {shape: pyramid, size: [0.22, 0.14, 0.2], at: [0, 0.08, 1.3], repeat: {count: 8, step: [0.12, 0, 0]}, open: bottom, jitter: {position: [0.3, 0, 0.45], turn: 90, size: 0.4}, detail: 0}

smithy:
  parts:
    - {model: plinth, with: {width: 9, depth: 6.3, top: 0.5, stone: 1.3}, at: [0, 0, -0.45]}
    - {model: steps, with: {width: 2, count: 3}, at: [-1.3, 0.36, 2.7]}
    # The workshop
    - at: [-2.3, 0.5, -1]
      parts:
        - {shape: box, size: [3.8, 2.5, 4.6], at: [0, 1.25, 0], open: [top, bottom], color: stone, shade: 0.75, detail: 2}
        - {model: stone_face, with: {length: 3.8, height: 2.5, courses: 5, stone: 1}, at: [0, 0, 2.29], mirror: z, color: stone, shade: 0.8}
        - {model: stone_face, with: {length: 4.6, height: 2.5, courses: 5, stone: 1.15}, at: [-1.89, 0, 0], rotate: -90, color: stone, shade: 0.8}
        - {model: timber_walls, with: {width: 4.1, depth: 4.9, height: 1.3, bays: 3, side_bays: 4, rail: 0, color: plaster_ochre}, at: [0, 2.5, 0]}
        - {shape: box, size: [4.3, 0.14, 5.1], at: [0, 2.45, 0], color: timber, detail: 0}
        - at: [0, 3.8, 0]
          rotate: 90
          parts:
            - {model: timber_gable, with: {length: 4.9, span: 4.1, rise: 1.9, post: false, color: plaster_ochre}}
            - {model: tiled_roof, with: {length: 4.9, span: 4.1, rise: 1.9, tile: 0.72, color: slate, overhang: 0.35, finials: true}}
        - {model: door, with: {steps: 0, color: plank, width: 1.1}, at: [0.8, 0, 2.33]}
        - {model: window, at: [-0.95, 1.45, 2.34]}
        - {model: window, with: {width: 0.6, height: 0.6}, at: [0, 4.35, 2.45], mirror: z, detail: 1}
        - {model: window, with: {shutters: true, paint: red}, at: [-1.94, 1.45, 0], rotate: -90}
        - {model: window, at: [0, 1.45, -2.34], rotate: 180}
        - at: [-1.95, 3.3, 2.5]
          rotate: -55
          detail: 0
          parts:
            - {model: sign_bracket}
            - {shape: prism, points: [[-0.3, 0.3], [-0.38, -0.02], [-0.27, -0.3], [0, -0.4], [0.27, -0.3], [0.38, -0.02], [0.3, 0.3], [0.15, 0.3], [0.22, -0.02], [0.15, -0.18], [0, -0.24], [-0.15, -0.18], [-0.22, -0.02], [-0.15, 0.3]], depth: 0.07, at: [0, -0.55, 0.65], rotate: 90, color: gold}
    # The forge's roof
    - {model: lean_to_roof, with: {length: 3.7, slope: 4.8, pitch: 8, color: roof_red, tile: 0.75}, at: [-0.25, 3.85, -1.75], rotate: 90}
    - color: timber
      parts:
        - {shape: box, size: [0.22, 2.65, 0.22], at: [4.1, 1.82, -1.75], repeat: {count: 2, step: [0, 0, 3.1], centred: true}, open: [top, bottom], detail: 1}
        - {shape: box, size: [0.18, 0.2, 3.6], at: [4.1, 3.05, -1.75], detail: 0}
        - {shape: beam, from: [4.1, 2.3, -0.2], to: [3.3, 3.25, -0.2], thickness: 0.13, repeat: {count: 2, step: [0, 0, -3.1]}, open: [top, bottom], detail: 0}
    # The hearth
    - at: [1.7, 0.5, -0.55]
      color: brick
      parts:
        - {shape: box, size: [2.1, 0.8, 1.9], at: [0, 0.4, 0], open: bottom, shade: 0.7, detail: 2}
        - {model: stone_face, with: {length: 2.1, height: 0.8, courses: 3, stone: 0.55}, at: [0, 0, 0.94], shade: 0.8}
        - {shape: box, size: [2, 1.1, 0.4], at: [0, 1.35, -0.7], open: [top, bottom], shade: 0.45, detail: 1}
        - {shape: box, size: [0.26, 1.1, 0.26], at: [0.87, 1.35, 0.75], mirror: x, open: [top, bottom], shade: 0.8, detail: 0}
        - {shape: box, size: [2.2, 0.2, 2], at: [0, 1.98, 0], color: timber, detail: 1}
        - {shape: box, size: [2.05, 1.9, 1.85], taper: 0.55, at: [0, 3.03, 0], open: [top, bottom], color: stone_dark, jitter: {facets: 0.12}, detail: 1}
        - {model: chimney, with: {height: 2.9, width: 1.12, color: stone_dark}, at: [0, 3.95, 0]}
        - {shape: box, size: [2.1, 2.3, 1.9], taper: 0.52, at: [0, 2.8, 0], open: [top, bottom], color: stone_dark, detail: [2, 2]}
        - {shape: box, size: [1.6, 0.14, 1.3], taper: 0.8, at: [0, 0.86, 0.2], open: bottom, color: "#ff4a10", glow: {strength: 1.2, always: true}, detail: 2}
        - {shape: pyramid, size: [0.22, 0.14, 0.22], at: [0, 0.97, 0.72], repeat: {count: 10, axis: y}, open: bottom, color: coal, jitter: {position: [0.05, 0, 0.1], turn: 45}, if: $i < 3 or $i > 7, detail: 0}
        - {model: flames, at: [0, 0.88, 0.25], scale: [1.5, 0.7, 1.5], detail: 1}
        - {effect: forge_fire, at: [0.28, 0.88, 0.4], mirror: x}
        - {light: {color: fire, brightness: 1.6, reach: 9, always: true}, at: [0, 1.4, 1.3]}
        # Bellows
        - at: [1.05, 0.85, -0.1]
          detail: 0
          parts:
            - {shape: beam, from: [1, 0, 0], to: [0, 0, 0], thickness: [0.75, 0.5], taper: 0.2, color: leather}
            - {shape: beam, from: [1.05, 0.28, 0], to: [0.05, 0.07, 0], thickness: [0.82, 0.05], taper: [0.3, 1], mirror: y, color: plank_light}
            - {shape: beam, from: [1, 0.27, 0], to: [1.5, 0.42, 0], thickness: 0.07, color: plank_light}
            - {shape: box, size: [0.12, 0.62, 0.5], at: [0.8, -0.54, 0], open: [top, bottom], color: timber}
    # The anvil
    - at: [0.88, 0.5, 1.85]
      rotate: -90
      scale: [1, 0.85, 1]
      parts:
        - {shape: cylinder, radius: 0.46, height: 0.5, taper: 0.88, sides: 7, at: [0, 0.25, 0], open: bottom, color: bark, detail: 1}
        - {shape: prism, points: [[-0.3, 0], [0.3, 0], [0.13, 0.14], [0.13, 0.26], [0.3, 0.33], [0.3, 0.5], [-0.48, 0.5], [-0.48, 0.38], [-0.13, 0.26], [-0.13, 0.14]], depth: 0.3, at: [0, 0.5, 0], color: iron, detail: 0}
        - {shape: box, size: [0.9, 0.45, 0.3], at: [0, 0.75, 0], color: iron, detail: [1, 1]}
        - {shape: beam, from: [0.3, 0.89, 0], to: [0.75, 0.97, 0], thickness: 0.22, sides: 5, taper: 0.05, open: bottom, color: iron, detail: 0}
        - {shape: box, size: [0.5, 0.04, 0.07], at: [-0.1, 1.02, 0], rotate: 20, color: fire, glow: {strength: 1.5, always: true}, detail: 0}
        - {shape: beam, from: [-0.68, 0.1, -0.25], to: [-0.36, 0.8, -0.18], thickness: 0.05, color: plank_light, detail: 0}
        - {shape: box, size: [0.16, 0.16, 0.3], at: [-0.68, 0.08, -0.25], color: iron, detail: 0}
    - {model: barrel, with: {top: water}, at: [3.1, 0.5, 1.2]}
    - at: [3.6, 0.5, 2.15]
      detail: 0
      parts:
        - {shape: cylinder, radius: 0.42, height: 0.16, sides: 10, at: [0, 0.7, 0], rotate: [90, 0, 0], color: sand}
        - {shape: beam, from: [0.4, 0, 0.16], to: [0, 0.76, 0.13], thickness: 0.08, mirror: xz, open: bottom, color: timber}
    - {shape: cone, radius: 0.85, height: 0.8, sides: 7, at: [2.9, 0.88, -2.6], open: bottom, color: coal, shade: 1.4, jitter: {vertices: 0.08, facets: 0.4}, detail: 1}
    - {model: woodpile, at: [0.7, 0.5, -3]}
    - {model: spoked_wheel, with: {radius: 0.5}, at: [-3.4, 0.99, 1.65], rotate: [0, 90, -14], detail: 0}
    - {model: lantern, at: [-0.5, 2.75, 1.38], with: {lit: false}}
    # Tools on the wall
    - at: [-0.36, 2.2, 0.3]
      repeat: {count: 3, step: [0, 0, 0.32]}
      detail: 0
      parts:
        - {shape: box, size: [0.05, 0.7, 0.05], at: [0, -0.35, 0], color: plank_light}
        - {shape: box, size: [0.1, 0.11, 0.24], color: iron}

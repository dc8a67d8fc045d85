weaver_shop:
  parts:
    - {model: trodden_yard, with: {width: 9, depth: 7.8}}
    - at: [-1.8, 0, -1.7]
      parts:
        - {model: plinth, with: {width: 4, depth: 3.5, top: 0.3, courses: 1, stone: 1.2}}
        - {model: timber_walls, with: {width: 3.7, depth: 3.2, height: 2.5, bays: 2, rail: 0, braces: false, color: plaster_rose}, at: [0, 0.3, 0]}
        - {shape: box, size: [4.3, 0.16, 3.8], at: [0, 2.82, 0], color: timber, detail: 1}
        - {model: timber_walls, with: {width: 4.1, depth: 3.6, height: 1.7, bays: 4, rail: 0, braces: false}, at: [0, 2.9, 0]}
        - at: [0, 4.6, 0]
          rotate: 90
          parts:
            - {model: timber_gable, with: {length: 3.6, span: 4.1, rise: 2.4}}
            - {model: tiled_roof, with: {length: 3.6, span: 4.1, rise: 2.4, tile: 0.76, overhang: 0.3, verge: 0.3, color: "#74548c"}}
        - {model: door, with: {steps: 1, color: purple, pane: true}, at: [0.95, 0.26, 1.62]}
        - {model: window, with: {shutters: true, paint: purple}, at: [-0.9, 1.65, 1.6], mirror: z}
        # A weaver needs a whole row of windows.
        - {model: window, with: {width: 0.55, height: 0.75, trim: white, bars: white}, at: [0, 3.75, 1.8], repeat: {count: 4, step: [1, 0, 0], centred: true}}
        - {model: lantern, at: [0.05, 2.5, 1.65]}
        # A ball of wool for a sign
        - at: [0, 5.45, 2.1]
          detail: 0
          parts:
            - {shape: sphere, radius: 0.45, sides: 8, jitter: {facets: 0.2}, color: red}
            - {shape: beam, from: [-0.6, -0.55, 0.1], to: [0.7, 0.65, 0.1], thickness: 0.06, mirror: x, color: gold}
    # The drying frame
    - at: [2.45, 0, -1.7]
      parts:
        - {shape: box, size: [0.16, 5.8, 0.16], at: [1.65, 2.5, 1.1], mirror: xz, open: bottom, color: timber, detail: 1}
        - {shape: box, size: [3.7, 0.12, 0.12], at: [0, 5.1, 1.1], mirror: z, color: plank, detail: 1}
        - {shape: box, size: [0.12, 0.12, 2.6], at: [1.65, 4.95, 0], mirror: x, color: plank, detail: 0}
        - {model: drying_cloth, with: {drop: 3.7}, at: [-1, 5.17, 1.18], color: red}
        - {model: drying_cloth, with: {drop: 3.1}, at: [0, 5.17, 1.18], color: yellow}
        - {model: drying_cloth, with: {drop: 3.9}, at: [1, 5.17, 1.18], color: blue}
        - {model: drying_cloth, with: {drop: 3.4}, at: [-1, 5.17, -1.18], rotate: 180, color: green}
        - {model: drying_cloth, with: {drop: 4}, at: [0, 5.17, -1.18], rotate: 180, color: pink}
        - {model: drying_cloth, with: {drop: 3.3}, at: [1, 5.17, -1.18], rotate: 180, color: orange}
        - {model: barrel, with: {top: purple}, at: [0.5, 0, 0], mirror: x, scale: [1.3, 1, 1.3]}
    - {model: hand_loom, with: {cloth: blue}, at: [-2.2, 0, 2.4], rotate: 90}
    - {model: hand_loom, with: {cloth: red}, at: [1.9, 0, 2.4], rotate: -90}
    # A spinning wheel, and wool for it
    - at: [0.7, 0, 0.6]
      detail: 0
      parts:
        - {model: bench, with: {length: 1.2}}
        - {at: [-0.15, 1, 0], spin: {axis: z, rpm: 30}, parts: [{model: spoked_wheel, with: {radius: 0.48, wood: chestnut}, rotate: 90}]}
        - {shape: box, size: [0.07, 0.6, 0.05], at: [-0.15, 0.75, 0.1], mirror: z, open: bottom, color: timber}
        - {shape: lathe, profile: [[0.03, 0.45], [0.03, 0.95], [0.13, 1.1], [0, 1.45]], sides: 5, at: [0.48, 0, 0], open: bottom, color: wool}
    - {shape: sphere, size: [0.8, 0.7, 0.7], sides: 5, at: [-3.4, 0.3, 0.6], repeat: {count: 2, step: [0.7, 0, 0]}, jitter: {vertices: 0.04, turn: 90}, color: wool, detail: 0}

# Hangs from its origin, in the colour of the part that places it.
drying_cloth:
  params: {drop: 3.5}
  parts:
    - sway: 1
      parts:
        - repeat: 4
          let: {a: -$drop * $i / 4, b: $a - $drop / 4, za: 0.06 * $i + 0.09 * ($i % 2), zb: 0.06 * ($i + 1) + 0.09 * (($i + 1) % 2)}
          detail: 1
          parts:
            - {shape: blade, points: [[-0.42, $a, $za], [0.42, $a, $za], [0.42, $b, $zb], [-0.42, $b, $zb]], detail: 1}
        - {shape: blade, size: [0.84, 0.16], at: [0, -$drop - 0.08, 0.24], color: white, detail: 0}
        - {shape: blade, size: [0.84, $drop], at: [0, -$drop / 2, 0], detail: [2, 2]}

# The origin is under the breast beam, and the weaver stands on its +z side.
hand_loom:
  params: {cloth: red}
  parts:
    - color: plank_light
      parts:
        - {shape: box, size: [0.1, 1.2, 0.1], at: [0.7, 0.35, -0.06], mirror: x, open: bottom, detail: 0}
        - {shape: box, size: [0.1, 2.3, 0.1], at: [0.7, 0.9, -1.3], mirror: x, open: bottom, detail: 1}
        - {shape: box, size: [0.08, 0.1, 1.3], at: [0.7, 0.72, -0.68], mirror: x, open: [front, back], detail: 0}
        - {shape: box, size: [0.08, 0.1, 0.9], at: [0.7, 1.95, -0.9], mirror: x, detail: 0}
        - {shape: box, size: [1.6, 0.08, 0.08], at: [0, 1.9, -0.6], detail: 0}
        - {shape: box, size: [1.4, 0.07, 0.06], at: [0, 0.92, -0.6], repeat: {count: 2, step: [0, 0.25, 0]}, color: timber, detail: 0}
        - {shape: box, size: [0.04, 1, 0.04], at: [0.62, 1.4, -0.6], mirror: x, open: [top, bottom], color: timber, detail: 0}
    - {shape: cylinder, radius: 0.11, height: 1.25, sides: 6, at: [0, 0.76, -0.11], rotate: [0, 0, 90], color: $cloth, detail: 0}
    - {shape: cylinder, radius: 0.13, height: 1.3, sides: 6, at: [0, 1.55, -1.3], rotate: [0, 0, 90], color: $cloth, detail: 1}
    - {shape: blade, size: [1.2, 0.5], at: [0, 0.87, -0.35], rotate: [90, 0, 0], color: $cloth, detail: 1}
    - {shape: blade, size: [1.2, 0.07], at: [0, 0.88, -0.25], rotate: [90, 0, 0], repeat: {count: 2, step: [0, 0, -0.17]}, color: yellow, detail: 0}
    - {shape: blade, points: [[-0.03, 0.87, -0.6], [0.03, 0.87, -0.6], [0.03, 1.55, -1.2], [-0.03, 1.55, -1.2]], repeat: {count: 10, step: [0.125, 0, 0], centred: true}, color: wool, detail: 0}

paint_works:
  parts:
    - {model: trodden_yard, with: {width: 9, depth: 7.8}}
    - at: [-1.5, 0, -1.7]
      parts:
        - {model: plinth, with: {width: 4.9, depth: 3.6, top: 0.3, courses: 1, stone: 1.2, color: stone_light}}
        - {model: timber_walls, with: {width: 4.6, depth: 3.3, height: 2.8, braces: false, color: white, trim: door}, at: [0, 0.3, 0]}
        - {model: timber_gable, with: {length: 4.6, span: 3.3, rise: 2.2, color: white, trim: door}, at: [0, 3.1, 0]}
        - {model: door, with: {steps: 1, color: yellow, trim: door}, at: [1.5, 0.26, 1.67]}
        - {model: window, with: {shutters: true, paint: red, trim: door, width: 0.6}, at: [0, 1.8, 1.65], mirror: z}
        - {model: window, with: {shutters: true, paint: orange, trim: door, width: 0.6}, at: [-1.53, 1.8, 1.65]}
        - {model: lantern, at: [2.25, 2.5, 1.75]}
        - {model: chimney, with: {height: 1.9, width: 0.6, color: white}, at: [-1.4, 4.2, -0.6]}
        # The roof is the colour chart.
        - at: [0, 5.45, 0]
          rotate: [53, 0, 0]
          mirror: z
          parts:
            - {model: painted_tiles, at: [-2.08, 0, 0], color: red}
            - {model: painted_tiles, at: [-1.04, 0, 0], color: orange}
            - {model: painted_tiles, color: yellow}
            - {model: painted_tiles, at: [1.04, 0, 0], color: green}
            - {model: painted_tiles, at: [2.08, 0, 0], color: blue}
            - {shape: box, size: [5.2, 0.1, 3.3], at: [0, -0.05, 1.65], color: timber, detail: 0}
            - {shape: box, size: [0.12, 0.28, 3.4], at: [2.63, 0, 1.7], mirror: x, open: back, color: white, detail: 1}
        - {shape: box, size: [5.6, 0.24, 0.24], at: [0, 5.48, 0], rotate: [45, 0, 0], color: white, detail: 1}
    # A paint pot the size of a water tower, with a brush to match
    - at: [2.7, 0, -1.7]
      parts:
        - {model: edge_runner}
        - {shape: beam, from: [1.15, -0.4, 1.15], to: [0.9, 2.6, 0.9], thickness: 0.18, mirror: xz, open: [top, bottom], color: timber, detail: 1}
        - {shape: box, size: [2.3, 0.18, 2.3], at: [0, 2.6, 0], color: plank, detail: 1}
        - {shape: box, size: [1.4, 2.7, 1.4], at: [0, 1.35, 0], open: [top, bottom], color: timber, detail: [2, 2]}
        - {shape: box, size: [0.14, 0.7, 0.14], at: [0, 2.2, 0], open: [top, bottom], color: timber, detail: 0}
        - {model: paint_tub, with: {staves: blue}, at: [0, 2.7, 0], scale: [1.35, 2, 1.35]}
        - {shape: cylinder, radius: 1, height: 1.7, sides: 5, at: [0, 3.55, 0], open: bottom, color: blue, detail: [2, 2]}
        - at: [0.1, 4.3, 0]
          rotate: [0, 0, -20]
          parts:
            - {shape: box, size: [1, 0.8, 0.32], at: [0, 0.2, 0], open: bottom, color: straw, shade: [1.6, 0.8], detail: 1}
            - {shape: box, size: [1.04, 0.3, 0.36], at: [0, 0.72, 0], color: steel, detail: 1}
            - {shape: prism, points: [[-0.5, 0.87], [0.5, 0.87], [0.13, 1.2], [0.2, 2.1], [0, 2.35], [-0.2, 2.1], [-0.13, 1.2]], depth: 0.22, color: red, detail: 1}
    # The vats
    - {model: paint_tub, at: [2.43, 0, 2.3]}
    - {model: paint_tub, with: {paint: red}, at: [-2.43, 0, 2.3]}
    - {model: paint_tub, with: {paint: yellow}, at: [-3.4, 0, 1], scale: 0.55, detail: 0}
    - {model: paint_tub, with: {paint: blue}, at: [3.5, 0, 1.2], scale: 0.5, detail: 0}
    - {shape: cone, size: [1.3, 0.7, 1.1], sides: 6, at: [2, 0.35, 0.4], open: bottom, jitter: {vertices: 0.07, facets: 0.1}, color: white, detail: 1}
    - {model: sack, with: {color: white}, at: [-2.3, 0, 0.6], repeat: {count: 2, step: [0.55, 0, 0]}}
    - {model: paint_spill, at: [1.9, 0, 2.8], color: white}
    - {model: paint_spill, at: [-1.9, 0, 2.75], rotate: 100, color: red}
    - {model: paint_spill, at: [-2.9, 0, 1.3], rotate: 40, color: yellow}
    - {model: paint_spill, at: [3.1, 0, 1.3], rotate: 200, scale: [0.8, 1, 0.8], color: blue}

painted_tiles:
  parts:
    - {model: tile_slope, with: {length: 1.04, slope: 3.35, tile: 0.65}, detail: 0}
    - {shape: blade, size: [1.04, 3.35], rotate: [90, 0, 0], at: [0, 0.05, 1.67], detail: [1, 2]}

# 0.85 m tall and 1.5 m across, with runs of `paint` down its sides.
paint_tub:
  params: {paint: white, staves: plank}
  parts:
    - {shape: cylinder, radius: 0.68, height: 0.85, taper: 1.1, sides: 10, at: [0, 0.425, 0], open: [top, bottom], jitter: {facets: 0.12}, color: $staves, detail: 1}
    - {shape: lathe, profile: [[0.76, 0.76], [0.77, 0.86], [0.66, 0.86], [0.66, 0.8], [0, 0.8]], sides: 10, open: bottom, color: $paint, detail: 0}
    - {shape: cone, radius: 0.76, height: 0.02, sides: 7, at: [0, 0.86, 0], open: bottom, color: $paint, detail: [1, 1]}
    - {shape: cylinder, radius: 0.712, height: 0.07, sides: 10, at: [0, 0.22, 0], open: [top, bottom], color: iron, detail: 0}
    - {shape: blade, points: [[-0.13, 0.78, 0.745], [-0.05, "0.6 - 0.3 * random($i)", 0.725], [0.05, "0.6 - 0.3 * random($i)", 0.725], [0.13, 0.78, 0.745]], repeat: {count: 10, axis: y}, if: $i % 3 != 1, color: $paint, detail: 0}

paint_spill:
  parts:
    - {shape: cone, size: [1 - 0.38 * $i, 0.02, 0.8 - 0.3 * $i], sides: 7, at: [-0.45 * $i, 0.05, 0.1 * $i * $i], repeat: 3, open: bottom, normals: up, shade: 1.4, detail: 0}

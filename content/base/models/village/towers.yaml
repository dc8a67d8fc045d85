bell_tower:
  parts:
    - {model: plinth, with: {width: 4.6, depth: 4.6, top: 0.5, stone: 1.1, color: stone_dark}}
    - {model: steps, with: {width: 1.7, count: 2}, at: [0, 0.3, 2.2]}
    - {shape: box, size: [3.5, 5.4, 3.5], at: [0, 3.2, 0], open: [top, bottom], color: stone, detail: 2}
    - {shape: box, size: [3.6, 0.3, 3.6], taper: 1.14, at: [0, 5.65, 0], open: bottom, color: stone_light, detail: 0}
    - {model: timber_walls, with: {width: 3.7, depth: 3.7, height: 2.7, bays: 1, side_bays: 1, rail: 0}, at: [0, 5.8, 0]}
    - {model: tiled_spire, with: {reach: 2.3, rise: 1.7, cut: 0.6, rows: 2, color: roof_blue}, at: [0, 8.45, 0], detail: 1}
    - repeat: {count: 4, axis: y, as: side}
      parts:
        - {model: stone_face, with: {length: 3.5, height: 5, courses: 10, stone: 1}, at: [0, 0.5, 1.74], color: stone}
        - {shape: box, size: [0.75, 2.6, 0.75], taper: 0.7, at: [1.8, 1.8, 1.8], open: [top, bottom], color: stone_light, shade: 0.85, detail: 1}
        - {shape: pyramid, size: [0.66, 0.55, 0.66], at: [1.8, 3.37, 1.8], color: roof_blue, detail: 0}
        - {model: window, with: {width: 0.45, height: 1}, at: [0, 4.2, 1.79], detail: 1}
        - at: [0, 7.15, 1.87]
          parts:
            - {shape: cylinder, radius: 0.95, height: 0.1, sides: 12, rotate: [90, 0, 0], at: [0, 0, 0.03], open: bottom, color: gold, detail: 0}
            - {shape: cone, radius: 0.82, height: 0.01, sides: 12, rotate: [90, 0, 0], at: [0, 0, 0.1], open: bottom, color: roof_blue, shade: 0.6, detail: 1}
            - {model: panel, with: {width: 0.06, height: 0.17}, at: [0, 0.66, 0.125], repeat: {count: 12, axis: z}, color: gold, glow: 0.8, detail: 0}
            - {shape: blade, points: [[-0.07, -0.08], [0.07, -0.08], [0, 0.66]], at: [0, 0, 0.15], rotate: [0, 0, -60], color: white, glow: 0.8, detail: 0}
            - {shape: blade, points: [[-0.08, -0.08], [0.08, -0.08], [0, 0.48]], at: [0, 0, 0.135], rotate: [0, 0, 55], color: white, glow: 0.8, detail: 0}
        # The belfry
        - color: timber
          parts:
            - {shape: box, size: [0.28, 2.8, 0.28], at: [1.25, 10.45, 1.25], open: [top, bottom], detail: 1}
            - {shape: blade, size: [0.4, 3.3], at: [1.25, 10.15, 1.25], rotate: 45, detail: [2, 2]}
            - {shape: prism, points: [[-1.15, 0], [-0.85, 0.5], [-0.4, 0.75], [0.4, 0.75], [0.85, 0.5], [1.15, 0], [1.15, 1.05], [-1.15, 1.05]], depth: 0.14, at: [0, 10.8, 1.25], open: [top, left, right], color: plaster, detail: 0}
            - {shape: box, size: [2.3, 0.09, 0.12], at: [0, 9.7, 1.25], open: [left, right], detail: 0}
            - {shape: blade, size: [0.09, 0.55], at: [0, 9.4, 1.25], repeat: {count: 5, step: [0.38, 0, 0], centred: true}, detail: 0}
    - {shape: box, size: [2.5, 0.2, 0.2], at: [0, 11.5, 0], color: timber, detail: 0}
    - {shape: lathe, profile: [[0.74, 10], [0.52, 10.3], [0.42, 10.95], [0.26, 11.2], [0.08, 11.25], [0.08, 11.45]], sides: 10, color: gold, detail: 0}
    - {shape: cylinder, radius: 0.72, height: 1.3, taper: 0.35, sides: 4, at: [0, 10.65, 0], open: [top, bottom], color: gold, detail: [1, 2]}
    - {shape: box, size: [0.15, 0.25, 0.15], at: [0, 9.92, 0], color: iron, detail: 0}
    - {light: {color: lamplight, reach: 6}, at: [0, 9.7, 0]}
    - {model: tiled_spire, with: {reach: 1.95, rise: 1.8, cut: 0.62, rows: 2, color: roof_blue}, at: [0, 11.8, 0], detail: 1}
    - {model: tiled_spire, with: {reach: 1.27, rise: 3.9, rows: 6, color: roof_blue}, at: [0, 12.46, 0], detail: 1}
    - {shape: pyramid, size: [3.3, 4.6, 3.3], at: [0, 14.1, 0], color: roof_blue, detail: [2, 2]}
    - {shape: pyramid, size: [4.5, 1.2, 4.5], at: [0, 9.05, 0], open: bottom, color: roof_blue, detail: [2, 2]}
    - color: gold
      detail: 0
      parts:
        - {shape: lathe, profile: [[0.14, 16.2], [0.05, 16.5], [0.17, 16.65], [0.035, 16.8], [0.03, 17.3]], sides: 5, open: bottom}
        - {shape: prism, points: [[-0.1, 0], [0.15, 0.02], [0.28, 0.2], [0.3, 0.42], [0.42, 0.46], [0.3, 0.52], [0.27, 0.66], [0.14, 0.58], [0.08, 0.3], [-0.12, 0.28], [-0.25, 0.6], [-0.5, 0.5], [-0.36, 0.4], [-0.46, 0.25], [-0.28, 0.2]], depth: 0.05, at: [0, 17.25, 0], rotate: 20}
    - {model: door, with: {steps: 0, width: 1.1, height: 2.1, color: red}, at: [0, 0.5, 1.78]}
    - {model: lantern, at: [0, 3.4, 1.85]}

watchtower:
  parts:
    - {model: plinth, with: {width: 4.6, depth: 4.6, top: 0.4, stone: 1.1}}
    - repeat: {count: 4, axis: y, as: side}
      color: bark
      parts:
        - {shape: beam, from: [1.95, 0.3, 1.95], to: [1.25, 7, 1.25], thickness: 0.42, sides: 6, taper: 0.8, open: [top, bottom], jitter: {facets: 0.1}, detail: 1}
        - {shape: beam, from: [1.95, 0.3, 1.95], to: [1.25, 7, 1.25], thickness: 0.45, sides: 3, open: [top, bottom], detail: [2, 2]}
        - {model: round_log, with: {length: 3.9, thickness: 0.24}, at: [0, 3.7 + 0.2 * ($side % 2), 1.66], detail: 0}
        - {shape: beam, from: [-1.88, 0.8, 1.95], to: [1.6, 3.6, 1.55], thickness: [0.1, 0.17], mirror: x, open: [top, bottom], color: plank, if: $side > 0, detail: 1}
        - {shape: beam, from: [-1.55, 4, 1.62], to: [1.3, 6.6, 1.24], thickness: [0.1, 0.17], mirror: x, open: [top, bottom], color: plank, detail: 1}
        - {shape: beam, from: [1.36, 5.9, 1.36], to: [1.85, 6.85, 1.85], thickness: 0.16, open: [top, bottom], color: timber, detail: 0}
        - {shape: cylinder, radius: 0.24, height: 0.3, sides: 6, at: [1.585, 3.8, 1.585], open: [top, bottom], color: rope, detail: 0}
        # The parapet
        - {shape: prism, points: [[-0.16, 0], [0.16, 0], [0.16, 1.15], [0, 1.33], [-0.16, 1.15]], depth: 0.07, at: [0, 6.75, 2], repeat: {count: 11, step: [0.345, 0, 0], centred: true}, if: $side > 0 or abs($i - 5) > 1, open: bottom, color: plank, jitter: {brightness: 0.2, size: [0, 0.04, 0]}, detail: 0}
        - {shape: box, size: [0.2, 2.75, 0.2], at: [1.9, 8.2, 1.9], open: [top, bottom], color: timber, detail: 1}
        - {shape: blade, size: [0.3, 1.7], at: [1.85, 8.75, 1.85], rotate: 45, color: timber, detail: [2, 2]}
        - {shape: beam, from: [1.9, 8.8, 1.9], to: [1.25, 9.5, 1.9], thickness: 0.11, mirror: x, open: [top, bottom], color: timber, detail: 0}
        - if: $side > 0
          at: [0, 7.75, 2.09]
          detail: 1
          parts:
            - {shape: blade, points: [[-0.45, 0], [0.45, 0], [0.45, -1.7], [0, -1.35], [-0.45, -1.7]], color: red}
            - {model: panel, with: {width: 0.4, height: 0.4}, at: [0, -0.65, 0.02], rotate: [0, 0, 45], color: yellow, detail: 0}
            - {shape: box, size: [1.15, 0.07, 0.1], color: timber, detail: 0}
    - {shape: box, size: [3.92, 0.24, 3.92], at: [0, 6.92, 0], color: timber, detail: 0}
    - {shape: box, size: [4.08, 1.2, 4.08], at: [0, 7.35, 0], color: plank, detail: [1, 2]}
    - {model: tiled_spire, with: {reach: 2.5, rise: 2.1, rows: 5, color: roof_green}, at: [0, 9.5, 0]}
    - {shape: box, size: [0.08, 1.9, 0.08], at: [0, 12.4, 0], open: bottom, color: timber, detail: 1}
    - {shape: blade, points: [[0, 13.3, 0], [0, 12.7, 0], [0.7, 12.8, 0.14], [1.6, 12.95, -0.05], [0.7, 13.18, 0.14]], color: red, detail: 1}
    - {model: lantern, with: {bracket: false, reach: 12, brightness: 1.3}, at: [0, 8.05, 0], scale: 2.2}
    - {shape: box, size: [0.04, 0.55, 0.04], at: [0, 9.26, 0], open: [top, bottom], color: iron, detail: 0}
    # The ladder
    - at: [0, 0.4, 2.2]
      rotate: [-1.4, 0, 0]
      color: plank_light
      parts:
        - {shape: box, size: [0.09, 7.5, 0.1], at: [0.36, 3.75, 0], mirror: x, open: bottom, detail: 1}
        - {shape: box, size: [0.72, 0.07, 0.06], at: [0, 0.35, 0], repeat: {count: 17, step: [0, 0.38, 0]}, open: [left, right], detail: 0}
    - {model: lantern, at: [1.73, 2.7, 1.9]}
    - {model: barrel, at: [-1, 0.4, 0.9]}
    - {model: crate, with: {size: 0.8}, at: [0.9, 0.4, 0.5], rotate: 14}
    - {model: woodpile, with: {count: 5}, at: [0, 0.4, -1.1]}

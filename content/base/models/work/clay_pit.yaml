clay_pit:
  ground_shade: 0.8
  params: {mud: "#a85c38"}
  parts:
    - {model: trodden_ground, with: {width: 8, depth: 7}, color: "#94603e"}
    # A horseshoe of bank, cut in steps round the wet floor
    - at: [-1, 0, -0.45]
      parts:
        - rotate: 140
          parts:
            - repeat: {count: 6, axis: y, turn: 27}
              color: $mud
              parts:
                - {shape: box, size: [0.95, 0.75, 0.8], taper: 0.92, at: [0, 0.2, 1.8], if: $i < 5, open: bottom, jitter: {vertices: 0.05, brightness: 0.15}, detail: 1}
                - {shape: box, size: [1.35, 2.3 + 0.9 * sin($i * 36), 1], taper: [0.92, 0.72], at: [0, -0.1 + 0.25 * sin($i * 36), 2.45], open: bottom, shade: [0.6, 1.15], jitter: {vertices: 0.05, brightness: 0.12}, detail: 2}
                - {shape: box, size: [1.36, 0.2, 0.86], taper: 0.8, at: [0, 1.1 + 0.7 * sin($i * 36), 2.45], color: moss, jitter: {vertices: 0.04, brightness: 0.15}, detail: 1}
                - {shape: blade, points: [[-0.05, 0], [0.05, 0], [0, 0.8, 0.2]], at: [0.2, 1.1 + 0.7 * sin($i * 36), 2.45], repeat: {count: 4, step: [-0.13, 0, 0]}, jitter: {turn: [15, 180, 15], size: 0.3}, color: leaves_light, sway: 0.6, detail: 0}
        - {shape: cylinder, size: [1.5, 0.04, 1.1], at: [-0.45, 0.08, 0.05], sides: 9, open: bottom, color: "#5f8f94", jitter: {vertices: 0.01}, detail: 1}
        # The boot
        - {shape: prism, points: [[0, 0], [0.34, 0], [0.32, 0.12], [0.17, 0.17], [0.18, 0.45], [0, 0.45]], depth: 0.16, at: [-0.55, 0.05, 0], rotate: [0, 30, 12], color: coal, detail: 0}
    - {shape: box, size: [0.7, 0.4, 0.8], taper: 0.8, at: [-2.75, 0.2, 0.2], rotate: 50, open: bottom, color: $mud, jitter: 0.05, detail: 0}
    - {shape: box, size: [0.9, 0.36, 0.7], taper: 0.8, at: [-0.45, 0.2, -1.1], open: bottom, color: $mud, jitter: 0.05, detail: 0}
    - {shape: box, size: [0.3, 0.05, 1.9], at: [-0.55, 0.09, 1.9], rotate: 6, repeat: {count: 2, step: [0.34, 0, 0.2]}, open: bottom, color: plank_light, jitter: {brightness: 0.15}, detail: 0}
    # A wind pump keeps it from flooding.
    - at: [2.6, 0, -2.1]
      color: timber
      parts:
        - {shape: beam, from: [0.8, -0.3, 0.8], to: [0.12, 4.6, 0.12], thickness: 0.13, mirror: xz, open: [top, bottom], detail: 2}
        - {shape: box, size: [1.3, 0.1, 0.08], at: [0, 1.2, 0.62], repeat: {count: 4, axis: y}, color: plank, detail: 0}
        - {shape: box, size: [0.9, 0.1, 0.08], at: [0, 2.7, 0.42], repeat: {count: 4, axis: y}, color: plank, detail: 0}
        - {shape: box, size: [0.06, 4.4, 0.06], at: [0, 2.4, 0], open: [top, bottom], color: iron, detail: 0}
        - {model: barrel, with: {top: water}, scale: [1.4, 1, 1.4]}
        - {shape: box, size: [0.4, 0.4, 0.9], at: [0, 4.7, 0.1], color: plank, detail: 1}
        - {shape: blade, points: [[0, 4.7, -0.3], [0, 5.3, -1.4], [0, 4.4, -1.4]], color: red, detail: 1}
        - at: [0, 4.7, 0.62]
          spin: {axis: z, rpm: 12}
          parts:
            - {shape: blade, points: [[0, 0.15, 0], [0.62, 1.1, -0.1], [0, 1.3, 0]], repeat: {count: 6, axis: z}, color: canvas, detail: 2}
            - {shape: box, size: [0.05, 2.7, 0.05], repeat: {count: 3, axis: z, turn: 60}, detail: 0}
            - {shape: cone, radius: 0.17, height: 0.2, sides: 6, rotate: [90, 0, 0], at: [0, 0, 0.1], color: red, detail: 0}
    # Clay cut into cakes, and stacked to drain
    - at: [0, 0.07, 0]
      color: clay
      parts:
        - {model: yard_table, at: [2.05, 0, 2.2], rotate: 90}
        - {shape: sphere, size: [0.45, 0.3, 0.5], sides: 6, rings: 2, at: [1.98, 0.92, 2.2], color: $mud, detail: 0}
        - at: [2.75, 0, 0.3]
          parts:
            - {shape: box, size: [1.7, 0.12, 1], at: [0, 0.06, 0], open: bottom, color: plank, detail: 0}
            - repeat: {count: 3, step: [0, 0.27, 0], as: row}
              detail: 0
              parts:
                - {shape: box, size: [0.34, 0.26, 0.75], at: [0, 0.25, 0], repeat: {count: 4 - $row, step: [0.4, 0, 0], centred: true}, open: bottom, jitter: {brightness: 0.15, turn: 5}}
            - {shape: box, size: [1.55, 0.9, 0.8], taper: [0.5, 1], at: [0, 0.45, 0], open: bottom, detail: [1, 1]}
        - {model: heaped_barrow, with: {load: $mud}, at: [-2.6, 0, 2.35], rotate: -60}
        - {model: strewn_lumps, with: {count: 8, reach: 0.6, size: 0.2}, at: [3, 0, 2.2]}
    - {model: lantern, with: {bracket: false}, at: [2.1, 0.92, 1.72], scale: 0.9}

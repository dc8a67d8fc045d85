lumber_mill:
  parts:
    - {model: plank_deck, with: {width: 10, depth: 6.7}, at: [0, 0, -0.45]}
    - {model: plank_steps, with: {width: 1.8}, at: [-0.6, 0.5, 2.9]}
    # The shed
    - at: [-1.3, 0.5, -1.6]
      color: timber
      parts:
        - {shape: box, size: [0.26, 3.5, 0.26], at: [3.2, 1.75, 1.9], mirror: xz, open: [top, bottom], detail: 1}
        - {shape: blade, size: [0.35, 3.5], at: [3.2, 1.75, 1.9], rotate: 45, mirror: x, detail: [2, 2]}
        - {shape: box, size: [6.9, 0.24, 0.2], at: [0, 3.35, 1.9], mirror: z, detail: 0}
        - {shape: box, size: [0.2, 0.22, 3.9], at: [3.2, 3.39, 0], mirror: x, detail: 0}
        - {shape: beam, from: [3.2, 2.4, 1.9], to: [2.3, 3.3, 1.9], thickness: 0.15, mirror: xz, open: [top, bottom], detail: 0}
        - {shape: beam, from: [3.2, 2.4, 1.9], to: [3.2, 3.3, 1], thickness: 0.15, mirror: xz, open: [top, bottom], detail: 0}
        - {shape: roof, size: [6.4, 1.6, 3.9], at: [0, 4.3, 0], color: plank, shade: 0.7, detail: 2}
        - {model: board_face, with: {length: 3.9, height: 0.3, rise: 1.6}, at: [3.33, 3.3, 0], rotate: 90, mirror: x, color: plank}
        - {model: tiled_roof, with: {length: 6.5, span: 3.9, rise: 1.6, color: roof_green, tile: 0.72, finials: true}, at: [0, 3.5, 0]}
        - {shape: box, size: [6.2, 2, 0.1], at: [0, 1, -1.9], open: bottom, color: plank, shade: 0.7, detail: 2}
        - {at: [0, 0, -1.9], parts: [{model: board_face, with: {length: 6.1, height: 1.95}, at: [0, 0, 0.05], mirror: z, color: plank}]}
        # A louvre lets the dust out.
        - {shape: box, size: [2.4, 1, 1.2], at: [0, 5.2, 0], open: [top, bottom], color: plank_light, detail: 1}
        - {model: panel, with: {width: 0.38, height: 0.42}, at: [0, 5.3, 0.62], repeat: {count: 4, step: [0.55, 0, 0], centred: true}, mirror: z, color: coal, detail: 0}
        - {shape: roof, size: [2.4, 0.5, 1.2], at: [0, 5.95, 0], open: bottom, color: plank_light, detail: 1}
        - {model: lean_to_roof, with: {length: 2.9, slope: 1.15, pitch: 39, color: roof_green, tile: 0.6}, at: [0, 6.3, 0], mirror: z}
        - {shape: box, size: [3.2, 0.18, 0.18], at: [0, 6.36, 0], rotate: [45, 0, 0], detail: 0}
        - {model: lantern, at: [3.2, 2.6, 2.03]}
        - {model: lantern, at: [-3.2, 2.6, 2.03], with: {lit: false}}
        - {light: {color: lamplight, reach: 7}, at: [-1.5, 2.6, 1.8]}
        # A two-handed saw on the back wall
        - at: [0.5, 1.45, -2.02]
          detail: 0
          parts:
            - {shape: blade, points: [[-1.1, 0.1], [-1.1, 0], [-0.5, -0.16], [0.5, -0.16], [1.1, 0], [1.1, 0.1]], color: steel}
            - {shape: box, size: [0.07, 0.45, 0.07], at: [1.12, 0.15, 0], mirror: x, color: red}
    # The saw bench
    - at: [-1.3, 0.5, 0.1]
      parts:
        - {shape: box, size: [5.8, 0.16, 0.36], at: [0, 0.8, 0.24], mirror: z, color: plank_light, detail: 1}
        - {shape: box, size: [0.2, 0.72, 1.1], at: [0, 0.36, 0], taper: [1, 0.7], repeat: {count: 4, step: [1.75, 0, 0], centred: true, as: leg}, open: [top, bottom], color: timber, detail: 0}
        - at: [-0.3, 1.15, 0]
          spin: {axis: z, rpm: -40}
          color: steel
          parts:
            - {shape: cylinder, radius: 0.86, height: 0.04, sides: 14, rotate: [90, 0, 0], jitter: {facets: 0.1}, detail: 1}
            - {shape: blade, points: [[-0.19, 0.8], [0.19, 0.8], [0.17, 1.04]], repeat: {count: 14, axis: z}, shade: 1.25, detail: 0}
            - {shape: cylinder, radius: 0.2, height: 0.14, sides: 6, rotate: [90, 0, 0], color: red, detail: 0}
            - {shape: box, size: [0.06, 0.3, 0.07], at: [0, 0.48, 0], repeat: {count: 3, axis: z}, color: iron, detail: 0}
        - {effect: sawdust, at: [0.5, 1.5, 0.05]}
        - {model: sawn_log, with: {length: 2.7, girth: 0.38}, at: [1.85, 1.22, 0], rotate: 90}
        - {shape: box, size: [1.7, 0.09, 0.5], at: [-2.1, 0.93, 0.05], repeat: {count: 2, step: [-0.1, 0.09, -0.08]}, color: cut_wood, jitter: {turn: 5, brightness: 0.1}, detail: 0}
        - {shape: cone, size: [1.6, 0.42, 1.3], sides: 7, at: [-0.4, 0.2, 0.6], open: bottom, color: cut_wood, shade: 1.15, jitter: 0.04, detail: 1}
        - {shape: cylinder, radius: 0.06, height: 1.7, sides: 4, at: [-0.3, 1.15, -0.9], rotate: [90, 0, 0], color: iron, detail: 0}
        - {shape: box, size: [0.3, 1.3, 0.2], at: [-0.3, 0.65, -1.8], open: bottom, color: timber, detail: 0}
        - {at: [-0.3, 1.15, -1.45], spin: {axis: z, rpm: -40}, detail: 0, parts: [{model: spoked_wheel, with: {radius: 1, wood: timber}, rotate: 90}]}
    # Logs waiting, and planks drying
    - at: [3.65, 0.5, -0.9]
      parts:
        - repeat: {count: 3, step: [0, 0.6, 0], as: row}
          parts:
            - {model: sawn_log, with: {length: 4.6, girth: 0.37}, at: [0, 0.34, 0], repeat: {count: 3 - $row, step: [0.7, 0, 0], centred: true}, jitter: {position: [0, 0, 0.35], brightness: 0.15}}
        - {shape: roof, size: [4.6, 1.9, 2.3], rotate: 90, at: [0, 0.95, 0], open: bottom, color: bark, detail: [2, 2]}
        - {shape: box, size: [0.13, 1.2, 0.13], at: [1.12, 0.6, 1.5], mirror: xz, open: bottom, color: timber, detail: 0}
    - at: [-3.35, 0.5, 1.95]
      color: cut_wood
      parts:
        - repeat: {count: 4, step: [0, 0.19, 0], as: row}
          detail: 0
          parts:
            - {shape: box, size: [2.6, 0.1, 0.33], at: [0, 0.14, 0], repeat: {count: 3 - ($row == 3), step: [0, 0, 0.37], centred: true}, open: bottom, jitter: {position: [0.14, 0, 0], brightness: 0.15}}
            - {shape: box, size: [0.1, 0.09, 1.16], at: [0.85, 0.045, 0], mirror: x, open: [top, bottom], color: timber}
        - {shape: box, size: [2.6, 0.7, 1.1], at: [0, 0.35, 0], open: bottom, shade: 0.8, detail: [1, 1]}
    - {model: yard_sawbuck, at: [1.5, 0.5, 1.95]}
    - {model: yard_sawbuck, at: [-1.45, 0.5, 2]}

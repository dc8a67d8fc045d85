woodcutter_hut:
  parts:
    - {model: trodden_yard, with: {width: 7.4, depth: 6.8}}
    - at: [-1.2, 0, -1.15]
      parts:
        - {model: plinth, with: {width: 3.8, depth: 3.6, top: 0.25, courses: 1, stone: 1.2}}
        - {model: log_walls, with: {width: 3.4, depth: 3.6, height: 2.3, rise: 1.3}, at: [0, 0.25, 0], rotate: 90}
        - {model: door, with: {steps: 1, color: red, height: 1.9, width: 0.9}, at: [0, 0.22, 1.72]}
        - {model: window, with: {width: 0.6, height: 0.6, shutters: true, paint: red}, at: [-1.82, 1.6, 0], rotate: -90}
        - {model: window, with: {width: 0.6, height: 0.6}, at: [0, 1.6, -1.72], rotate: 180}
        - {model: lantern, at: [1, 2.2, 1.72]}
        - {model: chimney, with: {height: 1.7, width: 0.6}, at: [-0.8, 2.9, -0.8]}
        # A turf roof
        - at: [0, 3.95, 0]
          rotate: [0, 0, -35]
          mirror: x
          parts:
            - {shape: box, size: [2.85, 0.26, 4.2], at: [1.33, 0, 0], color: moss, jitter: {facets: 0.08}, detail: 2}
            - {shape: box, size: [3.2, 0.28, 0.12], at: [1.2, -0.08, 2.13], mirror: z, color: plank, detail: 1}
            - {model: round_log, with: {length: 4.6, thickness: 0.28}, at: [2.8, 0, 0], rotate: 90, color: bark, detail: 0}
            - {shape: cone, size: [1.1, 0.24, 1.2], sides: 5, at: [0.55 + 0.8 * ($i % 3), 0.24, floor($i / 3) - 1.5], repeat: 12, open: bottom, jitter: {turn: 40, position: [0.12, 0, 0.1], brightness: 0.25}, color: grass, detail: 0}
            - {shape: pyramid, size: [0.14, 0.1, 0.14], at: ["0.3 + 2.2 * random($i)", 0.36, 0.4 * $i - 1.8], repeat: 10, open: bottom, color: petal_yellow, detail: 0}
        - {shape: cone, radius: 0.42, height: 0.65, sides: 6, at: [0.3, 4.4, 0.6], scale: 1 - 0.2 * $i, repeat: {count: 3, step: [0, 0.32, 0]}, sway: 0.4, color: pine, detail: 1}
        # Crossed axes
        - at: [0, 3, 1.95]
          rotate: [0, 0, -42]
          mirror: x
          detail: 0
          parts:
            - {shape: box, size: [0.08, 1.3, 0.06], color: cut_wood}
            - {shape: prism, points: [[-0.1, 0.4], [0.1, 0.4], [0.36, 0.26], [0.4, 0.48], [0.36, 0.68], [0.1, 0.58], [-0.1, 0.58]], depth: 0.1, color: steel}
    # Firewood, stacked round like a beehive
    - at: [2.25, 0, -1.5]
      parts:
        - {shape: cylinder, radius: 1, height: 2.6, sides: 10, at: [0, 0.9, 0], open: [top, bottom], color: timber, detail: 0}
        - {shape: cylinder, radius: 1.1, height: 2.6, sides: 8, at: [0, 0.9, 0], open: [top, bottom], color: plank_light, detail: [1, 2]}
        - repeat: {count: 6, step: [0, 0.35, 0], turn: 11, as: row}
          detail: 0
          parts:
            - {shape: cone, radius: 0.22, height: 0.04, sides: 5, at: [0, 0.2, 1.05 + 0.06 * sin($row * 36)], rotate: [90, 0, 0], repeat: {count: 16, axis: y}, open: bottom, jitter: {brightness: 0.22, size: 0.1}, color: cut_wood}
        - {shape: cone, radius: 1.4 - 0.42 * $i, height: 0.8, sides: 10, at: [0, 2.5, 0], repeat: {count: 3, step: [0, 0.3, 0], turn: 18}, open: bottom, jitter: {facets: 0.2}, color: plank, detail: 1}
        - {shape: cone, radius: 1.4, height: 1.3, sides: 5, at: [0, 2.75, 0], open: bottom, color: plank, detail: [2, 2]}
    - {model: woodpile, with: {count: 5, rows: 4}, at: [2.7, 0, 0.6], rotate: -15}
    # The chopping block
    - at: [1.35, 0, 2.1]
      parts:
        - {model: yard_block, with: {height: 0.5}}
        - {model: yard_block, with: {height: 0.3, radius: 0.14}, at: [0, 0.55, 0], detail: 0}
        - {model: yard_litter, with: {count: 14}, color: cut_wood}
        - {model: round_log, with: {length: 0.5, thickness: 0.24}, at: [1, 0.14, -0.2], repeat: {count: 3, step: [0.15, 0, 0.35]}, jitter: {turn: 50}, color: bark, detail: 0}
    # The sawbuck
    - at: [-2.4, 0, 2.1]
      parts:
        - {model: sawn_log, with: {length: 2, girth: 0.22}, at: [0, 0.76, 0]}
        - {shape: beam, from: [0.5, -0.2, 0.55], to: [-0.35, 0.9, 0.55], thickness: 0.09, mirror: xz, open: bottom, color: plank_light, detail: 0}
        - {shape: cone, radius: 0.45, height: 0.2, sides: 6, at: [0, 0.12, 0], open: bottom, color: cut_wood, detail: 0}

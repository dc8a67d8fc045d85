flint_works:
  parts:
    - {model: trodden_yard, with: {width: 8, depth: 7.4, color: sand}}
    - at: [-1.2, 0, -1.5]
      parts:
        - {model: plinth, with: {width: 4.5, depth: 3.5, top: 0.3, courses: 1, stone: 1.2}}
        # Flint and chalk, laid like a chessboard
        - {shape: box, size: [4.2, 2.5, 3], at: [0, 1.55, 0], open: [top, bottom], color: slate, shade: 0.9, detail: 1}
        - {shape: box, size: [4.2, 2.5, 3], at: [0, 1.55, 0], open: [top, bottom], color: stone_light, detail: [2, 2]}
        - repeat: {count: 4, axis: y, as: side}
          let: {across: 5 if $side % 2 else 7}
          parts:
            - {model: panel, with: {width: 0.6, height: 0.5}, repeat: $across * 5, if: $i % 2 == 0, at: [($i % $across - ($across - 1) / 2) * 0.6, 0.55 + floor($i / $across) * 0.5, 2.115 if $side % 2 else 1.515], jitter: {brightness: 0.1}, color: plaster, detail: 1}
        - {shape: roof, size: [4.2, 1.7, 3], at: [0, 3.65, 0], open: bottom, color: plank, shade: 0.7, detail: 2}
        - {model: board_face, with: {length: 3, height: 0.1, rise: 1.7}, at: [2.11, 2.75, 0], rotate: 90, mirror: x, color: plank}
        - {model: thatched_roof, with: {length: 4.2, span: 3, rise: 1.7, overhang: 0.3, verge: 0.3}, at: [0, 2.8, 0]}
        - {model: door, with: {steps: 1, color: orange, height: 1.9}, at: [0.6, 0.26, 1.52]}
        - {model: window, with: {width: 0.6, height: 0.6}, at: [-1.2, 1.6, 1.52], mirror: z}
        - {model: lantern, at: [1.6, 2.2, 1.52]}
        - {model: chimney, with: {height: 1.9, width: 0.6, color: slate}, at: [-1.3, 3.6, -0.6]}
    # A spearhead for a giant, lashed to its shaft
    - at: [2.5, 0, -1.6]
      parts:
        - {shape: sphere, size: [2.2, 2, 2.4], sides: 7, rings: 3, at: [0, 0.15, 0], jitter: {vertices: 0.13, facets: 0.25}, color: slate, shade: 1.3, detail: 1}
        - {shape: sphere, radius: 0.2, sides: 4, rings: 2, at: [0, 0.35 + 0.25 * ($i % 3), 1.05 - 0.15 * ($i % 3)], repeat: {count: 8, axis: y}, scale: 1.5, jitter: {vertices: 0.04, turn: 40, size: 0.3, brightness: 0.25}, color: stone_light, detail: 0}
        - {shape: cylinder, radius: 0.2, height: 2.4, sides: 6, at: [0, 2, 0], open: [top, bottom], color: plank, detail: 2}
        - {shape: cylinder, radius: 0.27, height: 0.12, sides: 6, at: [0, 2.75, 0], repeat: {count: 4, step: [0, 0.14, 0]}, jitter: {turn: [7, 30, 7], brightness: 0.15}, color: rope, detail: 0}
        - {shape: lathe, profile: [[0.22, 3.1], [0.8, 3.6], [0.9, 4.3], [0.68, 5.1], [0.36, 5.8], [0, 6.4]], sides: 8, stagger: true, scale: [1, 1, 0.36], open: bottom, jitter: {vertices: 0.05, facets: 0.4}, color: slate, detail: 1}
        - {shape: lathe, profile: [[0, 2.9], [0.95, 4], [0, 6.4]], sides: 4, scale: [1, 1, 0.4], color: slate, detail: [2, 2]}
        - {shape: blade, points: [[0, 0], [0.5, -0.35], [0.75, -1.2], [0.3, -0.6]], at: [0.22, 2.95, 0.1], repeat: {count: 3, turn: 110}, sway: 1, color: red, detail: 0}
    - {model: yard_awning, with: {length: 2.3, reach: 1.3, drop: 0.3, high: 2.7, color: orange, other: canvas}, at: [-2.4, 2.7, 0.2]}
    # The knapping stones
    - {model: knapping_stone, at: [-2.45, 0, 2.4]}
    - {model: knapping_stone, at: [1.95, 0, 2.2], rotate: 140}
    - {model: barrel, with: {top: slate}, at: [-2.9, 0, 0.8]}
    - at: [2.6, 0, 0.55]
      rotate: -15
      parts:
        - {model: yard_bench, with: {length: 1.5}, scale: [1, 0.8, 0.9]}
        - {shape: lathe, profile: [[0, 0], [0.13, 0.13], [0, 0.45]], sides: 4, scale: [1, 1, 0.4], at: [0, 0.68, 0], repeat: {count: 5, step: [0.28, 0, 0], centred: true}, jitter: {facets: 0.3, size: 0.15}, color: slate, detail: 0}

knapping_stone:
  parts:
    - {shape: cylinder, radius: 0.6, height: 1.1, taper: 0.75, sides: 6, stagger: true, at: [0, 0.22, 0], open: bottom, jitter: {vertices: 0.03, facets: 0.12}, color: stone_light, detail: 1}
    - {shape: sphere, size: [0.36, 0.26, 0.28], sides: 5, rings: 2, at: [0, 0.87, 0], jitter: {vertices: 0.03, facets: 0.4}, color: slate, detail: 0}
    - {model: yard_litter, with: {count: 16, radius: 1}, color: slate}

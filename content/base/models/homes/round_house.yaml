round_house:
  ground_shade: 0.75
  params: {tiles: "#574f70", wall: "#b8966a"}
  parts:
    - {shape: cylinder, radius: 2.9, height: 1.6, sides: 14, at: [0, -0.4, 0], open: bottom, color: stone, shade: 0.9, detail: 2}
    - {model: stone_ring, with: {radius: 2.87, count: 16, courses: 2, high: 0.36}, at: [0, -0.33, 0], color: stone}
    - {shape: cylinder, radius: 2.3, height: 3.5, sides: 16, at: [0, 2.15, 0], open: [top, bottom], color: $wall, shade: 0.85, detail: 0, dye: 1}
    - {shape: cylinder, radius: 2.3, height: 3.5, sides: 16, at: [0, 2.15, 0], open: [top, bottom], color: $wall, shade: 0.9, detail: [1, 2], dye: 1}
    - {model: stone_ring, with: {radius: 2.26, count: 16, courses: 7, high: 0.44, share: 0.7}, at: [0, 0.4, 0], color: $wall, dye: 1}
    - {shape: cylinder, radius: 2.42, height: 0.24, sides: 16, at: [0, 3.6, 0], open: top, color: timber, detail: 0}
    - {model: conical_roof, with: {radius: 2.95, height: 4.1, color: $tiles}, at: [0, 3.55, 0]}
    - {shape: lathe, profile: [[0.22, 0], [0.06, 0.4], [0.15, 0.55], [0.03, 0.7], [0.02, 1.4]], sides: 5, at: [0, 7.3, 0], open: bottom, color: gold, detail: 1}
    - {shape: blade, points: [[0, 0], [0.85, 0.14], [0, 0.34]], at: [0, 8.3, 0], rotate: 20, color: red, sway: 0.3, detail: 1}
    - {model: roof_dormer, with: {color: $tiles, depth: 1.4}, at: [0, 4.1, 2.3], scale: 0.9}
    - {model: chimney, with: {height: 2.3, width: 0.62}, at: [-1.35, 4.3, -0.9], rotate: 55}

    - {model: door, with: {color: "#c98f2c", pane: true, steps: 0}, at: [0, 0.4, 2.26]}
    - {model: steps, with: {width: 1.3}, at: [0, 0.26, 2.68]}
    - {model: tiled_lean_to, with: {length: 1.7, reach: 0.7, drop: 0.35, color: $tiles, tile: 0.45}, at: [0, 3.05, 2.2]}
    - {rotate: -23, parts: [{model: lantern, at: [0, 2.5, 2.28]}]}
    - {rotate: 48, parts: [{model: window, with: {width: 0.6, flowers: true, petals: petal_yellow}, at: [0, 2, 2.28]}]}
    - rotate: -56
      parts:
        - {model: window, with: {width: 0.6, flowers: true, petals: petal_pink}, at: [0, 2, 2.28], repeat: {count: 3, turn: -62}}
    - {rotate: -87, parts: [{model: wall_creeper, with: {height: 3, blooms: false}, at: [0, 0.4, 2.3]}]}
    - {rotate: 23, parts: [{model: flower_pot, with: {petals: petal_blue}, at: [0, 0.4, 2.6]}]}
    - {rotate: 78, parts: [{model: flower_pot, with: {petals: petal_red}, at: [0, 0.4, 2.6]}]}
    - {rotate: -52, parts: [{model: bench, with: {length: 1.2}, at: [0, 0.4, 2.56]}]}
    - {rotate: -150, parts: [{model: barrel, with: {top: water}, at: [0, 0.4, 2.58], scale: 0.85}]}

    # The stair turret
    - at: [1.95, 0, -0.85]
      parts:
        - {shape: cylinder, radius: 0.98, height: 6.4, sides: 10, at: [0, 2, 0], open: [top, bottom], color: $wall, shade: 0.85, detail: 2, dye: 1}
        - {model: stone_ring, with: {radius: 0.95, count: 10, courses: 11, high: 0.44, share: 0.5}, at: [0, 0.2, 0], color: $wall, dye: 1}
        - {model: conical_roof, with: {radius: 1.32, height: 1.9, rows: 4, color: $tiles}, at: [0, 5.1, 0]}
        - {shape: cone, radius: 0.12, height: 0.6, sides: 5, at: [0, 7.1, 0], open: bottom, color: gold, detail: 0}
        - {rotate: 72, parts: [{model: window, with: {width: 0.36, height: 0.6}, at: [0, 4.45, 0.95], repeat: {count: 2, turn: 72, step: [0, -2, 0]}}]}

dovecote:
  ground_shade: 0.75
  parts:
    - {shape: lathe, profile: [[1.5, -1.2], [1.4, 0.25], [0.85, 0.4], [0.62, 2.1], [0.8, 2.3]], open: bottom, jitter: {facets: 0.12}, color: stone}
    - {shape: lathe, profile: [[0.7, 2.2], [1.4, 2.75], [1.4, 5]], open: [top, bottom], color: white}
    - {model: conical_roof, with: {radius: 1.95, height: 1.9, rows: 4, tile: 0.62, color: "#4c9aa0"}, at: [0, 4.9, 0]}
    - {shape: lathe, sides: 5, profile: [[0.2, 6.65], [0.06, 6.95], [0.17, 7.1], [0.03, 7.3], [0.03, 7.5]], color: gold, detail: 1}
    - {model: dove, with: {flying: true, plumage: gold}, at: [0, 7.5, 0], scale: 1.6, rotate: 70, detail: 1}
    - repeat: {count: 2, step: [0, 1.05, 0], as: row}
      parts:
        - {shape: cylinder, radius: 1.75, height: 0.08, at: [0, 2.85, 0], color: plank_light, detail: 1}
        - repeat: {count: 8, axis: y}
          parts:
            - {shape: blade, points: &hole [[-0.2, 0], [0.2, 0], [0.2, 0.36], [0.11, 0.52], [-0.11, 0.52], [-0.2, 0.36]], at: [0, 2.9, 1.33], color: coal, detail: 1}
            - {shape: blade, points: *hole, scale: [1.45, 1.2, 1], at: [0, 2.9, 1.31], color: pink, detail: 0}
            - {model: dove, if: ($i + $row * 2) % 3 == 0, at: [0.3, 2.89, 1.5], rotate: 60 - 50 * $i, detail: 0}
    - {model: wall_creeper, with: {height: 2, petals: petal_pink}, at: [0, 0.3, 0.68], rotate: [-6, 0, 0], repeat: {count: 2, turn: 130}}
    - {model: dove, repeat: {count: 5, turn: 77}, at: [0, 0.27, 1.2], rotate: [20, 70 * $i, 0], detail: 0}
    - at: [0, 6, 0]
      spin: {axis: y, rpm: 9}
      detail: 1
      parts:
        - {model: dove, with: {flying: true}, repeat: {count: 5, turn: 52}, at: [0, 1.2 * sin($i * 130), 2.8 + 0.5 * ($i % 3)], rotate: [0, 90, 18], scale: 1.25}

dove:
  params: {flying: false, plumage: petal_white}
  parts:
    - color: $plumage
      parts:
        - {shape: sphere, size: [0.2, 0.2, 0.36], sides: 4, rings: 2, at: [0, 0.11, 0]}
        - {shape: sphere, radius: 0.075, sides: 4, rings: 2, at: [0, 0.24 - 0.07 * $flying, 0.14 + 0.04 * $flying]}
        - {shape: blade, points: [[0, 0.12, -0.1], [0.11, 0.19, -0.33], [-0.11, 0.19, -0.33]]}
        - {shape: blade, points: [[0, 0.15, 0.1], [0.24, 0.32, 0.12], [0.5, 0.34, -0.1], [0.2, 0.26, -0.1], [0, 0.15, -0.08]], mirror: x, if: $flying}
        - {shape: cone, radius: 0.025, height: 0.08, sides: 3, at: [0, 0.23 - 0.07 * $flying, 0.23 + 0.04 * $flying], rotate: [90, 0, 0], open: bottom, color: orange, detail: 0}

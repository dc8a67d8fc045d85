observatory:
  ground_shade: 0.75
  params: {night: "#34488c"}
  parts:
    - {model: plinth, with: {width: 6.4, depth: 7.8, top: 0.3, courses: 1, color: stone_light}}
    - {model: steps, with: {width: 2, count: 1}, at: [0, 0, 3.9]}
    - at: [0, 0.3, -1.1]
      parts:
        - {shape: cylinder, radius: 2.5, height: 5, sides: 12, at: [0, 2.5, 0], open: [top, bottom], jitter: {facets: 0.03}, color: plaster}
        - {model: stone_ring, with: {radius: 2.5, count: 16, courses: 3, high: 0.42}, color: stone}
        - {shape: lathe, sides: 12, profile: [[2.5, 4.4], [3.1, 4.85], [3.1, 5.05]], open: bottom, color: stone_light, detail: 2}
        - {shape: lathe, sides: 12, profile: [[3.02, 5.7], [3.02, 5.78], [2.94, 5.74], [3.02, 5.7]], color: gold, detail: 0}
        - {shape: box, size: [0.05, 0.7, 0.05], at: [0, 5.4, 2.9], repeat: {count: 24, axis: y}, open: [top, bottom], color: iron, detail: 0}
        - {model: door, with: {color: $night, steps: 0}, at: [0, 0, 2.6]}
        - {model: window, at: [0, 2.9, 2.43], repeat: {count: 6, axis: y}}
        - {model: lantern, at: [0.95, 2.3, 2.3], rotate: 25}
        # The dome follows the stars round.
        - at: [0, 5.4, 0]
          spin: {axis: y, rpm: 0.4}
          parts:
            - {shape: lathe, sides: 14, profile: [[2.45, -0.4], [2.45, 0.2], [2.25, 1.05], [1.72, 1.85], [0.92, 2.4], [0, 2.55]], open: bottom, jitter: {facets: 0.1}, color: $night}
            - repeat: {count: 5}
              rotate: [80 - 17 * $i, 0, 0]
              detail: 1
              parts:
                - {shape: box, size: [1, 0.1, 0.8], at: [0, 2.5, 0], color: coal}
                - {shape: box, size: [0.12, 0.2, 0.8], at: [0.55, 2.52, 0], mirror: x, color: gold}
            - repeat: {count: 22, turn: 137.5}
              if: cos($i * 137.5) < 0.88
              rotate: [-4 - 2.6 * $i, 0, 0]
              detail: 0
              parts:
                - {shape: blade, points: [[0, 0], [0, 1], [0.25, 0.25], [1, 0], [0.25, -0.25], [0, -1], [-0.25, -0.25], [-1, 0], [-0.25, 0.25], [0, 1]], scale: 0.2 + 0.06 * ($i % 3), at: [0, 0, 2.55], color: petal_yellow, glow: 1.6}
            - {model: telescope, at: [0, 1.75, 2], scale: 3.2, detail: 2}
    - mirror: x
      at: [2, 0.3, 3.15]
      detail: 0
      parts:
        - {shape: beam, from: [0, 0, 0.4], to: [0, 1.6, 0], thickness: 0.05, repeat: {count: 3, axis: y}, open: [top, bottom], color: timber}
        - {model: telescope, at: [0, 1.65, 0]}

telescope:
  parts:
    - rotate: [52, 0, 0]
      color: "#d8a440"
      parts:
        - {shape: lathe, profile: [[0.035, -0.5], [0.035, -0.3], [0.08, -0.28], [0.09, 0.2], [0.115, 0.22], [0.125, 0.7]], open: top}
        - {shape: cylinder, radius: 0.15, height: 0.14, at: [0, 0.74, 0], color: red}
        - {shape: cone, radius: 0.12, height: 0.04, at: [0, 0.83, 0], open: bottom, color: "#a8dcf8", glow: 0.8}

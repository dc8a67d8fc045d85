cairn:
  ground_shade: 0.75
  parts:
    - color: stone
      parts:
        - {shape: lathe, sides: 7, profile: [[2, -2.5], [1.3, 0], [0.3, 3]], open: bottom, shade: 0.7, detail: 0}
        - {shape: lathe, sides: 6, stagger: true, profile: [[2, -2.5], [1.7, 0], [1.2, 1.6], [0.4, 3.2]], open: bottom, jitter: {facets: 0.15}, detail: [1, 2]}
        - {shape: sphere, size: [1.15, 0.68, 0.9], sides: 5, rings: 2, repeat: {count: 40, turn: 137.5}, let: {up: ($i / 39) ** 1.3}, scale: 1.1 - 0.45 * $up, at: [0, 3.4 * $up - 0.3, 1.35 - 1.15 * $up], jitter: {vertices: 0.05, brightness: 0.25, turn: [8, 25, 8]}, detail: 0}
    - {shape: lathe, sides: 5, profile: [[0.16, 2], [0.14, 7], [0.1, 13]], color: canvas, detail: [0, 2]}
    - {shape: sphere, radius: 0.32, sides: 6, at: [0, 13.2, 0], color: gold, glow: 2}
    # Pleated, so that it shows from every side.
    - sway: 0.4
      detail: 2
      glow: {strength: 0.2, always: true}
      parts:
        - {shape: blade, points: [[0, 12.9, 0], [0, 10.3, 0], [1.7, 10.45, 0.7], [1.7, 12.6, 0.7]], color: "#f0482c"}
        - {shape: blade, points: [[1.7, 12.6, 0.7], [1.7, 10.45, 0.7], [3.3, 10.8, -0.6], [3.3, 12.2, -0.6]], color: petal_yellow}
        - {shape: blade, points: [[3.3, 12.2, -0.6], [3.3, 10.8, -0.6], [6.2, 11.1, 0.8]], color: "#f0482c"}
    - repeat: {count: 3, axis: y}
      detail: 1
      parts:
        - {model: bunting_line, with: {length: 1.5, drop: 4.2, sag: 0.15, flags: 8}, at: [0, 8, 0], scale: 1.3}
        - {shape: beam, from: [1.1, 0, 0], to: [1.97, 2.6, 0], thickness: 0.1, color: timber}
    - {model: lantern, at: [0, 4.4, 0.1], scale: 1.6}

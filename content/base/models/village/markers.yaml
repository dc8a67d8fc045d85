pile:
  ground_shade: 0.75
  parts:
    - {model: woodpile, with: {count: 3, rows: 2, depth: 1.1}, at: [-0.35, -0.03, -0.15], rotate: 15}
    - {model: sack, at: [0.4, -0.03, -0.2], rotate: [0, 0, 8]}
    - {model: sack, with: {color: canvas}, at: [0.42, -0.03, 0.3], scale: 0.85, rotate: [-10, 0, 6]}
    - {model: good_stone, at: [-0.05, -0.02, 0.62], rotate: 30, detail: 0}
    - {shape: cone, radius: 0.42, height: 0.7, sides: 5, at: [0.4, 0.3, 0], open: bottom, color: "#cdb586", detail: [1, 2]}
    - {shape: box, size: [0.75, 0.45, 1.1], taper: [0.6, 1], at: [-0.35, 0.2, -0.15], open: bottom, color: plank, detail: [2, 2]}

flag:
  ground_shade: 0.8
  parts:
    - {shape: sphere, size: [0.34, 0.26, 0.3], sides: 5, at: [0, 0.05, 0.16], repeat: {count: 3, axis: y}, jitter: {size: 0.2, turn: 60}, color: stone, detail: 0}
    - sway: 0.25
      parts:
        - {shape: lathe, sides: 5, profile: [[0.055, -0.3], [0.05, 1.5], [0.045, 3], [0.035, 4.4]], color: canvas, detail: 2}
        - {shape: sphere, radius: 0.1, sides: 6, at: [0, 4.45, 0], color: gold, detail: 1}
    # Pleated, so that it shows from every side.
    - sway: 0.25
      detail: 2
      parts:
        - {shape: blade, points: [[0, 4.3, 0], [0, 3.3, 0], [0.55, 3.38, 0.14], [0.55, 4.16, 0.14]], color: "#f0482c"}
        - {shape: blade, points: [[0.55, 4.16, 0.14], [0.55, 3.38, 0.14], [1.05, 3.5, -0.12], [1.05, 4, -0.12]], color: petal_yellow}
        - {shape: blade, points: [[1.05, 4, -0.12], [1.05, 3.5, -0.12], [1.9, 3.66, 0.16]], color: "#f0482c"}

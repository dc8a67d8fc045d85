# A `_held` shield has its origin in the middle of its back, and its face towards +z.

buckler_held:
  ground_shade: 1
  parts:
    - rotate: [90, 0, 0]
      parts:
        - {shape: lathe, sides: 12, profile: [[0.2, 0], [0.2, 0.025], [0.165, 0.035]], color: copper, shade: 1.15, detail: 2}
        - {shape: lathe, sides: 12, profile: [[0.165, 0.03], [0.08, 0.058]], open: bottom, color: steel, detail: 2}
        - {shape: lathe, sides: 8, profile: [[0.08, 0.05], [0.06, 0.095], [0, 0.125]], open: bottom, color: gold}
        - {shape: pyramid, size: 0.03, at: [0, 0.056, 0.125], repeat: {count: 6, axis: y}, open: bottom, color: copper, detail: 0}
    - {model: shield_strap, scale: 0.7}

round_shield_held:
  ground_shade: 1
  parts:
    - rotate: [90, 0, 0]
      parts:
        - {shape: cylinder, sides: 12, radius: 0.29, height: 0.03, at: [0, 0.015, 0], color: plank, detail: 2}
        - {shape: lathe, sides: 12, profile: [[0.275, -0.006], [0.31, -0.006], [0.31, 0.036], [0.275, 0.046], [0.275, -0.006]], color: iron, shade: 2, detail: 1}
        - {shape: lathe, sides: 8, profile: [[0.095, 0.04], [0.075, 0.09], [0, 0.12]], open: bottom, color: steel, detail: 1}
    - {shape: blade, points: &quarter [[0, 0, 0.065], [0.2, 0.2, 0.034], [0.075, 0.28, 0.034], [-0.075, 0.28, 0.034], [-0.2, 0.2, 0.034]], rotate: [0, 0, 45], repeat: {count: 2, axis: z}, color: red, detail: 2}
    - {shape: blade, points: *quarter, rotate: [0, 0, -45], repeat: {count: 2, axis: z}, color: canvas, detail: 2}
    - {model: shield_strap}

tower_shield_held:
  ground_shade: 1
  parts:
    - {shape: prism, points: &tower [[-0.25, 0.3], [-0.25, -0.26], [0, -0.42], [0.25, -0.26], [0.25, 0.3], [0.13, 0.36], [-0.13, 0.36]], depth: 0.04, at: [0, 0, 0.02], color: steel, shade: 0.85, detail: 2}
    - {shape: prism, points: *tower, scale: [0.84, 0.89, 1], depth: 0.02, at: [0, 0, 0.044], color: blue, detail: 2}
    - {shape: prism, points: *tower, scale: [0.84, 0.89, 1], depth: 0.01, color: plank, detail: 1}
    - {shape: prism, points: [[-0.1, -0.2], [0.1, -0.2], [0.075, 0.08], [0.115, 0.11], [0.115, 0.21], [0.065, 0.21], [0.065, 0.16], [0.025, 0.16], [0.025, 0.21], [-0.025, 0.21], [-0.025, 0.16], [-0.065, 0.16], [-0.065, 0.21], [-0.115, 0.21], [-0.115, 0.11], [-0.075, 0.08]], depth: 0.02, at: [0, 0, 0.056], color: gold, detail: 1}
    - {shape: prism, points: [[-0.035, -0.2], [0.035, -0.2], [0.035, -0.1], [0, -0.065], [-0.035, -0.1]], depth: 0.02, at: [0, -0.001, 0.06], color: glass, detail: 0}
    - {model: shield_strap}

shield_strap:
  ground_shade: 1
  parts:
    - {shape: box, size: [0.04, 0.22, 0.025], at: [0.08, 0, -0.01], mirror: x, color: leather, detail: 0}

buckler: {ground_shade: 1, parts: [{model: buckler_held, rotate: [-10, 0, 0], at: [0, 0.2, 0]}]}
round_shield: {ground_shade: 1, parts: [{model: round_shield_held, rotate: [-10, 0, 0], at: [0, 0.31, 0]}]}
tower_shield: {ground_shade: 1, parts: [{model: tower_shield_held, rotate: [-10, 0, 0], at: [0, 0.42, 0]}]}

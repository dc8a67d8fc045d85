sundial:
  ground_shade: 0.8
  parts:
    - {shape: cylinder, radius: 2.5, height: 1.5, sides: 12, at: [0, -0.45, 0], open: bottom, jitter: {facets: 0.08}, color: stone}
    - {shape: cylinder, radius: 2.2, height: 0.3, sides: 12, at: [0, 0.4, 0], open: bottom, color: "#e4d8bc"}
    - {shape: cylinder, radius: 1.55, height: 0.04, sides: 12, at: [0, 0.56, 0], open: bottom, color: blue, detail: 1}
    - repeat: {count: 12, axis: y}
      parts:
        - {shape: blade, points: [[0.2, 0.6, 0.5], [0, 0.6, 1.5 - 0.3 * ($i % 2)], [-0.2, 0.6, 0.5]], color: gold, detail: 1}
        - {shape: box, size: [0.07, 0.03, 0.36], repeat: {count: $i % 3 + 1, step: [0.13, 0, 0], centred: true, as: stroke}, at: [0, 0.56, 1.83], open: bottom, color: iron, detail: 0}
        - {model: flowering_clump, with: {petals: petal_yellow}, if: $i % 3 == 0, at: [1.65, 0.3, 1.65], detail: 0}
    - {shape: lathe, profile: [[0.6, 0.55], [0.5, 0.8], [0.22, 1], [0.32, 1.35], [0.18, 1.7], [0.4, 1.9]], open: bottom, color: "#e4d8bc", detail: 2}
    # The rings of the heavens, with an arrow at the pole and a moon that goes round the sun.
    - at: [0, 3.35, 0]
      color: gold
      detail: 2
      parts:
        - {shape: lathe, sides: 16, profile: &hoop [[1.5, -0.07], [1.5, 0.07], [1.38, 0.07], [1.38, -0.07], [1.5, -0.07]], rotate: [90, 0, 0]}
        - rotate: [0, 0, 38]
          parts:
            - {shape: lathe, sides: 16, profile: *hoop, scale: [0.96, 2.6, 0.96], color: "#3f9c94"}
            - {shape: lathe, sides: 6, profile: [[0.05, -1.9], [0.05, 1.9], [0.2, 1.85], [0, 2.5]]}
            - {shape: prism, points: [[0, -1.6], [0.28, -1.9], [0.28, -2.3], [0, -2.05], [-0.28, -2.3], [-0.28, -1.9]], depth: 0.04, detail: 1}
            - spin: {axis: y, rpm: 3}
              parts:
                - {shape: lathe, sides: 14, profile: *hoop, scale: 0.74, rotate: [0, 0, 90], color: copper}
                - {shape: sphere, radius: 0.2, sides: 6, at: [0, 0, 1.06], color: "#d4e2ff", glow: 1}
        - {shape: sphere, radius: 0.42, sides: 8, color: "#ffc030", glow: {strength: 0.9, always: true}}
    - {light: {color: lamplight, brightness: 0.9, reach: 8}, at: [0, 3.3, 0]}

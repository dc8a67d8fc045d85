swing_tree:
  ground_shade: 0.7
  params: {swing: true}
  parts:
    - color: bark
      jitter: {vertices: 0.03, facets: 0.12}
      detail: 2
      parts:
        - {shape: lathe, sides: 7, profile: [[1, -1.2], [0.72, 0.1], [0.5, 0.9], [0.46, 2.6], [0.56, 3.3], [0.25, 5.6]], at: [-1.5, 0, 0], open: [top, bottom]}
        - {shape: beam, from: [-1.5, 2.9, 0], to: [-0.1, 4.1, 0], thickness: 0.62, sides: 6, taper: 0.72, open: bottom}
        - {shape: beam, from: [-0.25, 4.05, 0], to: [2.4, 4.25, 0], thickness: 0.46, sides: 6, taper: 0.7, open: bottom}
        - {shape: beam, from: [2.3, 4.22, 0], to: [2.8, 5.2, 0], thickness: 0.3, sides: 5, taper: 0.6, detail: 1}
        - {shape: beam, from: [-1.5, 3, 0], to: [-2.7, 4.9, 1.2], thickness: 0.45, sides: 5, taper: 0.5, mirror: z, open: [top, bottom], detail: 1}
    - color: "#f09cc0"
      sway: 0.25
      shade: [0.72, 1.12]
      jitter: {vertices: 0.16, facets: 0.07}
      parts:
        - {shape: sphere, size: [5, 3.4, 4.6], sides: 9, rings: 4, at: [-0.6, 6.7, 0]}
        - at: [-0.4, 5.6, 0]
          parts:
            - {shape: sphere, size: [3, 2.1, 2.9], sides: 7, rings: 3, repeat: {count: 7}, at: [2.7 * sin($i * 51.4 + 90), 0, 1.9 * cos($i * 51.4 + 90)], jitter: {vertices: 0.12, size: 0.15, position: 0.2, brightness: 0.12}, detail: 2}
            - {shape: sphere, size: [1.9, 1.4, 1.9], sides: 6, rings: 3, repeat: {count: 5, axis: y}, at: [0, 1.2, 1.9], jitter: 0.08, color: "#fcd0e0", detail: 1}
    - {model: swing, at: [1.2, 4.1, 0], if: $swing, detail: 1}
    - repeat: {count: 3, turn: 70, centred: true}
      parts:
        - {shape: beam, from: [-2.9, 5, 0], to: [-2.9, 3.6, 0], thickness: 0.025, color: rope, detail: 0}
        - {shape: sphere, size: [0.34, 0.42, 0.34], sides: 5, rings: 2, at: [-2.9, 3.45, 0], color: lamplight, glow: 2}
    - {model: flowering_clump, with: {petals: petal_white}, at: [-1.9, 0.1, 0.75], mirror: z, detail: 0}
    - {effect: falling_blossom}
    - {light: {color: lamplight, brightness: 1, reach: 8}, at: [0, 3.2, 1.5]}

# Whoever swings holds the swing, as a tool, so that it moves with them.
swing_tree_in_use: {extends: swing_tree, params: {swing: false}}

# It hangs from its origin.
swing:
  ground_shade: 1
  parts:
    - {shape: beam, from: [0.33, 0.15, 0], to: [0.33, -3.5, 0], thickness: 0.045, mirror: x, color: rope, detail: 2}
    - {shape: box, size: [0.85, 0.07, 0.36], at: [0, -3.48, 0], color: red, detail: 2}
    - {shape: sphere, radius: 0.075, sides: 4, rings: 1, at: [0.33, -1.2, 0], repeat: {count: 3, step: [0, -0.4, 0]}, mirror: x, color: petal_white, detail: 0}

triumphal_arch:
  ground_shade: 0.75
  params: {marble: "#e4d8bc"}
  parts:
    - color: $marble
      parts:
        - {shape: prism, points: [[-4.7, -1.2], [-2.4, -1.2], [-2.4, 4], [-2.2, 4.95], [-1.7, 5.7], [-0.92, 6.22], [0, 6.4], [0.92, 6.22], [1.7, 5.7], [2.2, 4.95], [2.4, 4], [2.4, -1.2], [4.7, -1.2], [4.7, 7.4], [-4.7, 7.4]], depth: 2.2, shade: 0.85}
        - {shape: box, size: [9.6, 0.45, 3], taper: [1.05, 1.14], at: [0, 7.42, 0], detail: 2}
        - {shape: box, size: [8.4, 1.3, 2.3], at: [0, 8.25, 0], open: [top, bottom], shade: 0.9, detail: 2}
        - {shape: box, size: [8.8, 0.24, 2.7], at: [0, 9, 0], detail: 2}
        - {shape: box, size: [2.4, 0.5, 1.4], taper: 0.8, at: [0, 9.35, 0], open: bottom, detail: 1}
        - mirror: x
          parts:
            - {model: plinth, with: {width: 2.5, depth: 3.2, top: 1, courses: 3, color: stone_light}, at: [3.6, 0, 0]}
            - {shape: box, size: [2.5, 0.22, 2.4], at: [3.55, 4, 0], detail: 0}
            - {shape: lathe, sides: 6, profile: [[0.3, 9.1], [0.13, 9.4], [0.5, 9.9]], at: [3.7, 0, 0], open: bottom, color: gold, detail: 1}
            - {effect: forge_fire, at: [3.7, 9.8, 0], scale: 1.4}
        - mirror: z
          parts:
            - at: [0, 4, 1.15]
              parts:
                - {shape: box, size: [0.54, 0.55, 0.2], repeat: {count: 13, axis: z, turn: 13.5, centred: true}, at: [0, 2.66, 0], taper: [1.2, 1], open: back, jitter: {brightness: 0.1}, shade: 1.08, detail: 0}
            - {shape: box, size: [0.55, 0.95, 0.3], taper: [1.4, 1], at: [0, 6.72, 1.25], color: gold, detail: 1}
            - {shape: box, size: [6.4, 0.8, 0.1], at: [0, 8.27, 1.17], open: back, color: blue, detail: 1}
            - {model: gilt_star, repeat: {count: 5, step: [1.2, 0, 0], centred: true}, at: [0, 8.25, 1.24], scale: 0.33, detail: 0}
            - mirror: x
              parts:
                - {shape: lathe, sides: 6, profile: [[0.34, 1], [0.24, 1.3], [0.2, 6.6]], at: [4.45, 0, 1.3], open: [top, bottom], shade: 1.08, detail: 1}
                - {shape: box, size: [0.42, 0.6, 0.38], taper: 1.4, at: [4.45, 6.9, 1.3], open: top, color: gold, detail: 1}
                - {shape: prism, points: [[-0.5, 6.9], [-0.5, 3.2], [0, 3.7], [0.5, 3.2], [0.5, 6.9]], depth: 0.08, at: [3.55, 0, 1.25], color: red, detail: 2}
                - {model: gilt_star, at: [3.55, 5.6, 1.3], scale: 0.38, detail: 0}
                - {model: lantern, with: {reach: 9}, at: [3.3, 2.7, 1.1], scale: 1.3}
    # A winged wheel, which turns.
    - at: [0, 10.8, 0]
      color: gold
      glow: {strength: 0.15, always: true}
      parts:
        - spin: {axis: z, rpm: 5}
          parts:
            - {shape: lathe, sides: 14, profile: [[1.2, -0.13], [1.2, 0.13], [0.98, 0.13], [0.98, -0.13], [1.2, -0.13]], rotate: [90, 0, 0], detail: 2}
            - {shape: box, size: [0.09, 2, 0.09], repeat: {count: 4, axis: z, turn: 45}, open: [top, bottom], detail: 1}
            - {shape: sphere, radius: 0.26, sides: 6, detail: 1}
        - {shape: prism, points: [[1, -0.5], [1.9, -0.4], [1.7, -0.1], [2.5, 0.2], [2.2, 0.45], [3.1, 1.3], [1.7, 0.9], [1.1, 0.4]], depth: 0.14, mirror: x, detail: 2}

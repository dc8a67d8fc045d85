bandstand:
  ground_shade: 0.75
  parts:
    - {shape: cylinder, radius: 3.3, height: 1.7, at: [0, -0.35, 0], open: bottom, jitter: {facets: 0.08}, color: brick, detail: 1}
    - {shape: cylinder, radius: 3.3, height: 1.8, at: [0, -0.3, 0], open: bottom, color: plank, detail: [2, 2]}
    - {shape: cylinder, radius: 3.45, height: 0.14, at: [0, 0.55, 0], color: plank_light, detail: 1}
    - {shape: box, size: [2, 1.5, 0.42], repeat: {count: 2, step: [0, -0.2, 0.38]}, at: [0, -0.33, 3.35], open: bottom, color: stone_light, detail: 1}
    - {shape: cylinder, radius: 3.3, height: 0.3, at: [0, 3.75, 0], color: white, detail: 1}
    - repeat: {count: 8, axis: y, as: side}
      color: white
      parts:
        - {shape: lathe, sides: 5, profile: [[0.16, 0.6], [0.1, 0.9], [0.085, 3.3], [0.17, 3.6]], at: [1.19, 0, 2.87], open: [top, bottom], detail: 1}
        - {shape: beam, from: [1.19, 0.6, 2.87], to: [1.19, 4, 2.87], thickness: 0.22, sides: 3, open: [top, bottom], detail: [2, 2]}
        - {shape: prism, points: [[1.15, 2.9], [1.15, 3.6], [0.35, 3.6], [0.9, 3.4]], depth: 0.06, at: [0, 0, 2.87], mirror: x, detail: 0}
        - if: $side != 0
          parts:
            - {shape: box, size: [2.3, 0.08, 0.12], at: [0, 1.4, 2.87], open: [left, right], color: door, detail: 1}
            - {shape: box, size: [0.06, 0.76, 0.06], repeat: {count: 6, step: [0.33, 0, 0], centred: true}, at: [0, 1, 2.87], open: [top, bottom], detail: 0}
        - {shape: sphere, radius: 0.15, sides: 5, rings: 2, at: [1.45, 3.5, 3.5], color: lamplight, glow: 2.2}
    - repeat: {count: 16, axis: y}
      parts:
        - {model: canopy_gore, if: $i % 2 == 0, color: "#c83c38"}
        - {model: canopy_gore, if: $i % 2 == 1, color: canvas}
    - {shape: lathe, sides: 6, profile: [[0.42, 6.1], [0.15, 6.5], [0.28, 6.75], [0.04, 7], [0.04, 7.3]], color: gold, detail: 2}
    # The vane is a pair of quavers.
    - at: [0, 7.3, 0]
      spin: {axis: y, rpm: 2}
      color: gold
      detail: 1
      parts:
        - {shape: sphere, size: [0.4, 0.3, 0.14], sides: 6, repeat: {count: 2, step: [0.6, 0.14, 0]}, at: [-0.05, 0.1, 0]}
        - {shape: prism, points: [[0.07, 0.1], [0.15, 0.1], [0.15, 0.78], [0.67, 0.9], [0.67, 0.24], [0.75, 0.24], [0.75, 1.12], [0.07, 0.96]], depth: 0.07}
    - at: [0, 1.1, -1.9]
      rotate: [90, 0, 0]
      detail: 0
      parts:
        - {shape: cylinder, radius: 0.5, height: 0.5, sides: 10, color: blue}
        - {shape: cylinder, radius: 0.43, height: 0.53, sides: 10, color: canvas}
    - {model: flowering_clump, at: [1.55, 0.15, 3.3], mirror: x, scale: 1.2, detail: 0}
    - {light: {color: lamplight, brightness: 1.5, reach: 12}, at: [0, 3, 1.5]}

canopy_gore:
  parts:
    - detail: 2
      parts:
        - {shape: blade, points: [[-0.76, 3.9, 3.8], [0.76, 3.9, 3.8], [0.4, 4.7, 2], [-0.4, 4.7, 2]]}
        - {shape: blade, points: [[-0.4, 4.7, 2], [0.4, 4.7, 2], [0.05, 6.25, 0.25], [-0.05, 6.25, 0.25]]}
    - {shape: blade, points: [[-0.76, 3.9], [-0.65, 3.62], [0, 3.48], [0.65, 3.62], [0.76, 3.9]], at: [0, 0, 3.8], detail: 1}

rider_statue:
  ground_shade: 0.75
  parts:
    - {model: plinth, with: {width: 3.2, depth: 4.4, top: 0.35, courses: 1}}
    - color: "#e4d8bc"
      parts:
        - {shape: box, size: [2.4, 0.4, 3.6], taper: 0.88, at: [0, 0.55, 0], open: bottom, detail: 1}
        - {shape: box, size: [1.8, 1.7, 3], at: [0, 1.2, 0], open: [top, bottom], shade: 0.88}
        - {shape: box, size: [1.9, 0.3, 3.1], taper: 1.14, at: [0, 2.15, 0], detail: 2}
    - {shape: box, size: [1.86, 0.75, 2.2], at: [0, 1.38, 0], color: blue, detail: 1}
    - {shape: box, size: [1.2, 0.75, 3.06], at: [0, 1.38, 0], color: blue, detail: 1}
    - {model: gilt_star, at: [0, 1.36, 1.55], scale: 0.32, detail: 0}
    - {model: gilt_star, at: [0.95, 1.36, 0], rotate: 90, scale: 0.26, repeat: {count: 3, step: [0, 0, 0.7], centred: true}, mirror: x, detail: 0}
    - {model: flowering_clump, with: {petals: petal_red}, at: [1.25, 0.5, 1.85], mirror: [x, z], detail: 0}
    - {light: {color: lamplight, brightness: 1, reach: 7}, at: [2, 3.4, 1], mirror: x}
    # A rearing horse, and a rider who waves a hat.
    - at: [0, 2.3, 0]
      scale: 1.5
      color: "#dca230"
      jitter: {facets: 0.08}
      glow: {strength: 0.06, always: true}
      detail: 2
      parts:
        - {shape: lathe, profile: [[0.12, -0.84], [0.3, -0.72], [0.36, -0.48], [0.32, -0.12], [0.35, 0.3], [0.32, 0.58], [0.15, 0.76]], scale: [0.9, 1, 1], rotate: [55, 0, 0], at: [0, 1.35, -0.05]}
        - {shape: beam, from: [0, 1.6, 0.35], to: [0, 2.5, 0.52], thickness: 0.52, sides: 6, taper: 0.52}
        - {shape: lathe, sides: 6, profile: [[0.08, -0.12], [0.165, 0], [0.16, 0.17], [0.1, 0.42], [0.1, 0.56]], scale: [0.82, 1, 1], rotate: [112, 0, 0], at: [0, 2.5, 0.55]}
        - {shape: cone, radius: 0.05, height: 0.2, sides: 4, at: [0.08, 2.7, 0.5], mirror: x, detail: 0}
        - {shape: prism, points: [[0.3, 1.8], [0, 1.95], [0.14, 2.08], [0.04, 2.22], [0.22, 2.32], [0.16, 2.5], [0.32, 2.52], [0.34, 2.7], [0.55, 2.6]], depth: 0.08, rotate: -90, shade: 0.7, detail: 1}
        - {shape: lathe, sides: 5, profile: [[0, -1.05], [0.16, -0.65], [0.13, -0.25], [0.05, 0.03]], rotate: [30, 0, 0], at: [0, 1.08, -0.78], shade: 0.7}
        - repeat: {count: 2}
          let: {x: 0.38 * $i - 0.19, d: 0.22 * $i}
          parts:
            - {shape: beam, from: [$x, 1.15, -0.5], to: [$x, 0.68, -0.2 - $d], thickness: 0.42, sides: 6, taper: 0.55}
            - {shape: beam, from: [$x, 0.74, -0.2 - $d], to: [$x, 0.38, -0.5 - $d], thickness: 0.22, sides: 5, taper: 0.6}
            - {shape: beam, from: [$x, 0.43, -0.5 - $d], to: [$x, -0.03, -0.3 - $d], thickness: 0.12, sides: 5, taper: 1.4}
            - {shape: beam, from: [$x, 1.55, 0.4], to: [$x, 1.62 + $d, 1.02], thickness: 0.26, sides: 5, taper: 0.5}
            - {shape: beam, from: [$x, 1.66 + $d, 1], to: [$x, 1.2 + $d * 1.5, 1.08 + $d], thickness: 0.11, sides: 5, taper: 1.4}
        - shade: 1.2
          parts:
            - {shape: beam, from: [0, 1.58, -0.28], to: [0, 2.24, -0.24], thickness: [0.36, 0.28], taper: 1.15}
            - {shape: sphere, radius: 0.19, sides: 7, at: [0, 2.44, -0.22]}
            - mirror: x
              detail: 1
              parts:
                - {shape: beam, from: [0.12, 1.7, -0.28], to: [0.35, 1.58, 0.1], thickness: 0.19, sides: 5}
                - {shape: beam, from: [0.35, 1.62, 0.08], to: [0.37, 1.15, 0.04], thickness: 0.15, sides: 5}
                - {shape: box, size: [0.11, 0.1, 0.26], at: [0.37, 1.13, 0.1]}
            - {shape: beam, from: [0.22, 2.16, -0.24], to: [0.17, 1.98, 0.24], thickness: 0.13, sides: 5, detail: 1}
            - {shape: beam, from: [-0.2, 2.14, -0.24], to: [-0.48, 2.85, -0.16], thickness: 0.14, sides: 5, taper: 0.8}
            - {shape: lathe, profile: [[0.34, 0], [0.17, 0.05], [0.14, 0.2]], at: [-0.52, 3.1, -0.16], rotate: [20, 0, 70]}
        - {shape: blade, points: [[0, 2.3, -0.36], [0.24, 2.22, -0.36], [0.42, 1.9, -1.05], [0.15, 2.05, -1.12], [0, 1.85, -1.2], [-0.2, 2.1, -1.15], [-0.42, 1.95, -1], [-0.24, 2.22, -0.36]], color: red}

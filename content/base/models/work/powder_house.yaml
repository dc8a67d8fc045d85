powder_house:
  parts:
    - {model: trodden_yard, with: {width: 8, depth: 7.4}}
    - at: [-1.2, 0, -1.1]
      parts:
        - color: stone
          parts:
            - {shape: cylinder, radius: 1.85, height: 5.2, sides: 12, at: [0, 1.4, 0], open: [top, bottom], shade: 0.9, detail: 2}
            - {model: stone_ring, with: {radius: 1.82, count: 14, courses: 8, high: 0.45, share: 0.7}}
            - {rotate: 45, parts: [{shape: wedge, size: [0.6, 3.6, 1.2], at: [0, 1.2, 2.25], repeat: {count: 4, axis: y}, open: [bottom, back], color: stone_light, detail: 1}]}
        - {shape: cylinder, radius: 1.92, height: 0.4, taper: 1.1, sides: 12, at: [0, 3.8, 0], open: [top, bottom], color: white, detail: 1}
        # The roof is striped, so that nobody mistakes it for the bakery.
        - at: [0, 4, 0]
          jitter: {facets: 0.07}
          parts:
            - {shape: lathe, profile: [[2.35, 0], [1.85, 0.55]], sides: 12, open: top, color: red, detail: 1}
            - {shape: lathe, profile: [[1.92, 0.5], [1.45, 1.1]], sides: 12, open: [top, bottom], color: white, detail: 1}
            - {shape: lathe, profile: [[1.52, 1.05], [1, 1.7]], sides: 12, open: [top, bottom], color: red, detail: 1}
            - {shape: lathe, profile: [[1.07, 1.65], [0.52, 2.35]], sides: 12, open: [top, bottom], color: white, detail: 1}
            - {shape: lathe, profile: [[0.6, 2.3], [0, 3.1]], sides: 12, open: bottom, color: red, detail: 1}
            - {shape: cone, radius: 2.3, height: 3, sides: 6, at: [0, 1.5, 0], open: bottom, color: red, shade: 1.4, detail: [2, 2]}
        - {model: yard_flag, with: {height: 1.3}, at: [0, 6.9, 0]}
        - {shape: box, size: [1.6, 2.9, 0.6], at: [0, 1, 1.75], open: [bottom, back], color: stone_light, detail: 1}
        - {model: door, with: {steps: 1, color: red, trim: iron, height: 1.9}, at: [0, 0.2, 2.05]}
        - {model: window, with: {width: 0.3, height: 0.6, trim: iron}, at: [1.85, 2.7, 0], rotate: 90, mirror: x}
        # A warning
        - at: [0, 3.05, 1.98]
          detail: 0
          parts:
            - {shape: box, size: [0.8, 0.8, 0.08], rotate: [0, 0, 45], color: yellow}
            - {shape: blade, points: [[0, -0.1], [0, 0.36], [-0.12, 0.08], [-0.2, 0.16], [-0.23, -0.12], [-0.1, -0.28], [0.1, -0.28], [0.23, -0.1], [0.15, 0.14], [0, 0.36]], at: [0, 0, 0.055], color: red}
    - {model: edge_runner, with: {meal: coal}, at: [2.45, 0, -0.2]}
    # Kegs behind a blast wall
    - {shape: box, size: [2.6, 2.6, 0.5], at: [2.2, 0.7, -3], open: bottom, color: stone, detail: 1}
    - {model: stone_face, with: {length: 2.6, height: 2, courses: 4}, at: [2.2, 0, -2.76], color: stone}
    - {model: barrel, with: {color: red, top: coal}, at: [2.3, 0, -2.25], repeat: {count: 3, step: [0.72, 0, 0], centred: true}}
    - {model: barrel, with: {color: red, top: coal}, at: [2.3, 0.86, -2.25], repeat: {count: 2, step: [0.72, 0, 0], centred: true}}
    - at: [1.7, 0, 2.3]
      rotate: 90
      parts:
        - {model: yard_bench, with: {length: 1.7}}
        - detail: 0
          parts:
            - {shape: cylinder, radius: 0.13, height: 0.2, taper: 1.6, sides: 7, at: [0, 0.95, -0.15], open: bottom, color: copper}
            - {shape: cone, radius: 0.18, height: 0.1, sides: 7, at: [0, 1.1, -0.15], open: bottom, color: coal}
            - {shape: cone, radius: 0.2, height: 0.22, sides: 6, at: [0.55, 0.96, 0.1], open: bottom, color: yellow}
            - {shape: cone, radius: 0.2, height: 0.22, sides: 6, at: [-0.55, 0.96, 0.1], open: bottom, color: white}
    # Rockets for feast days
    - at: [-2.8, 0, 2.2]
      parts:
        - {model: crate, with: {size: 0.8}}
        - {model: feast_rocket, at: [-0.15, 0.6, 0], rotate: [0, 0, 14], color: blue}
        - {model: feast_rocket, at: [0.1, 0.9, -0.15], rotate: [-6, 0, -4], color: red}
        - {model: feast_rocket, at: [0.2, 0.45, 0.15], rotate: [10, 0, -16], color: green}
    - {model: barrel, with: {top: water}, at: [2.9, 0, 2.1]}

feast_rocket:
  parts:
    - detail: 0
      parts:
        - {shape: box, size: [0.04, 0.8, 0.04], at: [0, 0.4, 0], open: [top, bottom], color: cut_wood}
        - {shape: cylinder, radius: 0.12, height: 0.6, sides: 6, at: [0, 1, 0], open: top}
        - {shape: cone, radius: 0.18, height: 0.32, sides: 6, at: [0, 1.45, 0], color: yellow}

iron_mine:
  ground_shade: 0.75
  params: {crag: "#80746f", rust: "#a85630"}
  parts:
    - {model: trodden_ground, with: {width: 9, depth: 8}, color: "#80644c"}
    - color: $crag
      jitter: {vertices: 0.14, facets: 0.14}
      parts:
        - {shape: lathe, profile: [[2.3, -1.2], [2.3, 1.4], [1.8, 3.3], [0.9, 4.7], [0, 5.2]], sides: 8, stagger: true, scale: [1.25, 1, 0.88], at: [-1.4, 0, -1.9], open: bottom, detail: 2}
        - {shape: lathe, profile: [[1.2, -1.2], [1.2, 1], [0.7, 2.3], [0, 2.7]], sides: 6, stagger: true, at: [-3.2, 0, -0.7], open: bottom, detail: 1}
        - {shape: lathe, profile: [[1.1, -1.2], [1.05, 1], [0.6, 2], [0, 2.3]], sides: 6, stagger: true, at: [0.9, 0, -0.85], open: bottom, detail: 1}
    - color: $rust
      jitter: {vertices: 0.05, facets: 0.25, turn: 60}
      detail: 0
      parts:
        - {shape: sphere, radius: 0.3, sides: 4, rings: 2, at: [-3.3, 0.6, 0.3], repeat: {count: 3, step: [0.3, 0.42, -0.14]}}
        - {shape: sphere, radius: 0.28, sides: 4, rings: 2, at: [0.7, 0.6, 0.08], repeat: {count: 3, step: [0.25, 0.42, -0.16]}}
        - {shape: sphere, radius: 0.32, sides: 4, rings: 2, at: [-2.7, 2.9, -0.55], repeat: {count: 3, step: [0.5, 0.5, -0.1]}}
    # The way in
    - at: [-1.1, 0.07, 0.3]
      color: timber
      parts:
        - {shape: box, size: [2, 2.3, 1.6], at: [0, 1.15, -0.8], open: bottom, color: plank, shade: 0.6, detail: 2}
        - {model: panel, with: {width: 1.7, height: 2.2}, at: [0, 1.1, 0.02], color: black, shade: 0.25, detail: 2}
        - {shape: beam, from: [1, 0, 0.1], to: [0.88, 2.3, 0.1], thickness: 0.28, mirror: x, open: [top, bottom], color: plank, detail: 1}
        - {shape: box, size: [2.7, 0.32, 0.4], at: [0, 2.35, 0.1], color: plank, detail: 1}
        - {shape: beam, from: [0.88, 1.7, 0.1], to: [0.4, 2.25, 0.1], thickness: 0.13, mirror: x, open: [top, bottom], color: plank, detail: 0}
        - {shape: roof, size: [1.5, 0.75, 2.3], rotate: 90, at: [0, 2.87, -0.65], open: bottom, detail: 1}
        - {model: tiled_roof, with: {length: 1.5, span: 2.3, rise: 0.75, overhang: 0.25, verge: 0.25, color: slate, tile: 0.55}, rotate: 90, at: [0, 2.5, -0.6]}
        - {model: lantern, at: [0.95, 2.1, 0.24], scale: 1.2}
        - {shape: box, size: [1.15, 0.06, 0.18], at: [0, 0.03, 0.25], repeat: {count: 7, step: [0, 0, 0.5]}, open: bottom, jitter: {turn: 5, brightness: 0.2}, detail: 0}
        - {shape: box, size: [0.06, 0.07, 3.5], at: [0.36, 0.09, 1.75], mirror: x, open: [bottom, back], color: steel, shade: 0.6, detail: 1}
        - at: [0, 0.12, 2]
          parts:
            - {shape: box, size: [0.75, 0.6, 1.1], taper: 1.25, at: [0, 0.58, 0], color: roof_green, detail: 1}
            - {shape: box, size: [1, 0.08, 1.44], at: [0, 0.87, 0], color: iron, detail: 0}
            - {shape: sphere, size: [0.85, 0.6, 1.25], sides: 6, rings: 2, at: [0, 0.93, 0], color: $rust, jitter: {vertices: 0.06, facets: 0.3}, detail: 1}
            - {shape: cylinder, radius: 0.2, height: 0.08, at: [0.4, 0.2, 0.36], rotate: [0, 0, 90], mirror: xz, color: iron, detail: 0}
    # The headframe over the shaft
    - at: [3.1, 0.07, -1.9]
      color: timber
      parts:
        - {model: log_walls, with: {width: 1.7, depth: 1.7, height: 0.7}}
        - {shape: box, size: [1.3, 0.1, 1.3], at: [0, 0.55, 0], color: black, shade: 0.3, detail: 1}
        - {shape: beam, from: [1.1, -0.3, 1.1], to: [0.5, 5.2, 0.45], thickness: 0.2, mirror: xz, open: [top, bottom], detail: 2}
        - repeat: {count: 4, axis: y}
          color: plank
          parts:
            - {shape: box, size: [1.7, 0.14, 0.1], at: [0, 2.3, 0.86], open: [left, right], detail: 1}
            - {shape: beam, from: [0.8, 2.3, 0.84], to: [-0.55, 4.7, 0.55], thickness: 0.09, mirror: x, open: [top, bottom], detail: 0}
        - {shape: box, size: [1.7, 0.18, 0.4], at: [0, 5.15, 0.45], mirror: z, color: plank, detail: 1}
        - {shape: box, size: [0.8, 0.75, 0.14], taper: [0.25, 1], at: [0, 5.6, 0.3], mirror: z, open: bottom, detail: 1}
        - {at: [0, 5.9, 0], spin: {axis: z, rpm: 7}, detail: 1, parts: [{model: spoked_wheel, with: {radius: 1.1, wood: red}, rotate: 90, scale: [2, 1, 1], detail: 1}]}
        - {shape: blade, size: [1.5, 1.5], at: [0, 5.9, 0], rotate: [0, 0, 45], color: red, detail: [2, 2]}
        - {shape: beam, from: [1.05, 5.9, 0], to: [0, 1.7, 0], thickness: 0.04, mirror: x, open: [top, bottom], color: rope, detail: 0}
        - {model: barrel, with: {top: $rust}, at: [0, 1.05, 0], scale: 0.8, detail: 0}
    - at: [0, 0.07, 0]
      parts:
        - {shape: sphere, size: [1.05, 1.3, 1.15], sides: 6, rings: 3, at: [2.75, 0.2, 2.7], color: $rust, jitter: {vertices: 0.07, facets: 0.3}, detail: 1}
        - {model: lumpy_heap, with: {radius: 0.85, height: 0.95}, at: [3.3, 0, 1], color: $rust}
        - {model: strewn_lumps, with: {count: 9, reach: 0.9, size: 0.18}, at: [2.6, 0, 2.7], color: $rust}
        - {model: barrel, with: {top: water}, at: [-3.85, 0, 1.7]}
        - {model: crate, at: [-3.7, 0, 2.55], rotate: 20}

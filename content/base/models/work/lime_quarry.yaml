lime_quarry:
  ground_shade: 0.8
  params: {lime: "#e2d9c0"}
  parts:
    - {model: trodden_ground, with: {width: 9, depth: 8}, color: "#94835f"}
    # The hill, and the benches cut into it
    - {shape: lathe, profile: [[1, -1.2], [1, 1.6], [0.86, 3.3], [0.62, 4.2]], sides: 9, stagger: true, scale: [3.7, 1, 1.35], at: [-0.75, 0, -2.65], open: bottom, color: stone, shade: [0.7, 1], jitter: {vertices: 0.06, facets: 0.12}, detail: 2}
    - {shape: lathe, profile: [[0.72, 3.9], [0.68, 4.3], [0, 4.65]], sides: 9, scale: [3.7, 1, 1.5], at: [-0.75, 0, -2.65], color: moss, jitter: {vertices: 0.05, facets: 0.15}, detail: 2}
    - {model: flowering_clump, with: {petals: petal_yellow}, at: [-2.1, 4.55, -2.5], repeat: {count: 2, step: [2.4, 0.1, -0.1]}, scale: 1.3, sway: 0.1, detail: 0}
    - repeat: {count: 3, step: [-0.2, 1.05, -0.62], as: row}
      at: [-0.8, 0, -0.95]
      color: $lime
      parts:
        - shape: box
          repeat: {count: 6 - $row, step: [1.06, 0, 0], centred: true}
          let: {high: "1.15 - 0.45 * (random($i, $row, 3) > 0.68)"}
          size: [0.98, $high + 0.5, 1.4]
          at: [0, $high / 2 - 0.25, 0]
          open: [bottom, back]
          shade: [0.55, 1.05]
          jitter: {brightness: 0.2, position: [0, 0, 0.14], vertices: 0.025}
          detail: 0
        - {shape: box, size: [6.3 - 1.06 * $row, 1.4, 1.4], at: [0, 0.35, 0], open: [bottom, back], detail: [1, 2]}
    - at: [-3.3, 0.07, 0.35]
      rotate: [-24, 0, 0]
      color: plank
      detail: 0
      parts:
        - {shape: box, size: [0.07, 2.9, 0.07], at: [0.25, 1.45, 0], mirror: x}
        - {shape: box, size: [0.5, 0.05, 0.05], at: [0, 0.35, 0], repeat: {count: 7, step: [0, 0.37, 0]}, open: [left, right]}
    # Shear legs, with a block turning on the rope
    - at: [3.15, 0, -0.6]
      color: timber
      parts:
        - {shape: beam, from: [1, 0, 0.3], to: [-0.14, 6, 1.15], thickness: 0.2, mirror: x, open: bottom, detail: 2}
        - {shape: beam, from: [0, 0, -2.9], to: [0, 5.6, 1.1], thickness: 0.18, open: bottom, detail: 1}
        - {shape: box, size: [1.1, 0.13, 0.13], at: [0, 3.9, 0.85], color: plank, detail: 0}
        - {shape: box, size: [0.45, 0.25, 0.35], at: [0, 5.35, 1.07], color: rope, detail: 0}
        - {shape: blade, points: [[0.14, 6, 1.15], [0.14, 5.65, 1.12], [1, 5.8, 1.2]], color: blue, sway: 0.3, detail: 1}
        - {shape: beam, from: [0, 1, -2], to: [0, 5.2, 1.1], thickness: 0.04, open: [top, bottom], color: rope, detail: 0}
        - {shape: cylinder, radius: 0.2, height: 1.2, sides: 6, at: [0, 0.95, -2.1], rotate: [0, 0, 90], color: rope, detail: 0}
        - {model: spoked_wheel, with: {radius: 0.75}, at: [0.65, 0.95, -2.1], detail: 0}
        - at: [0, 2.3, 1.2]
          spin: {axis: y, rpm: 1.5}
          parts:
            - {shape: box, size: [0.05, 2.2, 0.05], at: [0, 1.95, 0], open: [top, bottom], color: rope, detail: 1}
            - {shape: beam, from: [0.32, 0.3, 0], to: [0, 0.9, 0], thickness: 0.05, mirror: x, open: [top, bottom], color: rope, detail: 0}
            - {shape: box, size: [0.06, 0.66, 0.71], at: [0.32, 0, 0], mirror: x, color: rope, detail: 0}
            - {shape: box, size: [1.05, 0.62, 0.67], color: $lime, detail: 1}
    # A block with wedges in it, and those that are done
    - at: [0, 0.07, 0]
      color: $lime
      parts:
        - {shape: box, size: [0.9, 0.8, 1.3], at: [2.45, 0.4, 2.5], open: bottom, jitter: 0.03, detail: 1}
        - {shape: box, size: [0.09, 0.2, 0.05], taper: 1.5, at: [2.35, 0.88, 2.5], repeat: {count: 3, step: [0, 0, 0.38], centred: true}, color: iron, detail: 0}
        - at: [-2.9, 0, 2.55]
          rotate: 15
          parts:
            - {shape: box, size: [0.14, 0.14, 1.4], at: [0.55, 0.07, 0], mirror: x, color: timber, detail: 0}
            - {shape: box, size: [0.72, 0.48, 1], at: [0, 0.38, 0], repeat: {count: 2, step: [0.77, 0, 0], centred: true}, jitter: {brightness: 0.12, turn: 4}, detail: 1}
            - {shape: box, size: [0.9, 0.48, 0.7], at: [0, 0.86, 0], rotate: 10, open: bottom, detail: 1}
        - {model: strewn_lumps, with: {count: 12, reach: 1.1, size: 0.2}, at: [-0.9, 0, 0], scale: [2.4, 1, 0.25]}
        - {model: lumpy_heap, with: {radius: 0.6, height: 0.55}, at: [3.6, 0, 1.6]}
        - {model: heaped_barrow, with: {load: $lime}, at: [-3.2, 0, 1.15], rotate: -100}
    - {model: lantern, with: {bracket: false}, at: [1.6, 1.15, -0.5]}

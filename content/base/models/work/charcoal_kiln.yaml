charcoal_kiln:
  ground_shade: 0.75
  parts:
    - {model: trodden_ground, with: {width: 7, depth: 6}, color: "#5e4c3e"}
    # The clamp: a ring of billets under a coat of earth and turf
    - at: [-1.3, 0.05, -0.25]
      parts:
        - {shape: lathe, profile: [[1.95, 0], [1.8, 0.9], [1.45, 1.7], [0.9, 2.3], [0.3, 2.55]], sides: 12, stagger: true, open: bottom, color: "#4a3c36", jitter: {vertices: 0.04, facets: 0.22}, detail: 2}
        - {shape: beam, from: [0, 0, 2.03], to: [0, 0.95, 1.82], thickness: 0.22, sides: 4, repeat: {count: 30, axis: y}, if: $i < 3 or $i > 6, open: bottom, color: plank, jitter: {brightness: 0.25, position: [0, 0.1, 0]}, detail: 0}
        - {shape: cylinder, radius: 2.08, height: 0.9, taper: 0.9, sides: 8, at: [0, 0.45, 0], open: [top, bottom], color: plank, detail: [1, 1]}
        - {shape: box, size: [0.6, 0.5, 0.14], at: [0, 1.42, 1.57], rotate: [-25, 0, 0], repeat: {count: 13, axis: y}, open: back, color: moss, shade: 0.75, jitter: {brightness: 0.25, vertices: 0.04}, detail: 0}
        - {shape: box, size: [0.52, 0.45, 0.14], at: [0, 1.98, 1.16], rotate: [-44, 0, 0], repeat: {count: 9, axis: y}, if: $i % 4, open: back, color: moss, shade: 0.75, jitter: {brightness: 0.25, vertices: 0.04}, detail: 0}
        - {shape: cylinder, radius: 1.74, height: 0.6, taper: 0.84, sides: 8, at: [0, 1.45, 0], open: [top, bottom], color: moss, shade: 0.7, detail: [1, 1]}
        - {shape: cylinder, radius: 0.38, height: 0.3, taper: 0.8, sides: 6, at: [0, 2.62, 0], open: bottom, color: coal, detail: 0}
        - {shape: cone, radius: 0.24, height: 0.06, sides: 6, at: [0, 2.81, 0], open: bottom, color: "#ff4a10", glow: {strength: 1.2, always: true}, detail: 0}
        - {effect: chimney_smoke, at: [0, 2.8, 0], scale: 1.5}
        - rotate: 52
          parts:
            - {shape: box, size: [1, 0.85, 0.5], taper: [0.75, 1], at: [0, 0.42, 1.85], open: [bottom, back], color: stone, jitter: 0.03, detail: 1}
            - {shape: blade, points: [[-0.28, 0.05], [0.28, 0.05], [0.22, 0.5], [0, 0.62], [-0.22, 0.5]], at: [0, 0, 2.15], color: "#ff5a14", shade: [1.3, 0.2], glow: {strength: 1.3, always: true}, detail: 1}
            - {light: {color: fire, reach: 6, always: true}, at: [0, 0.5, 2.7]}
        - at: [-0.75, 0, 2.35]
          rotate: [-27, -18, 0]
          color: plank_light
          detail: 0
          parts:
            - {shape: box, size: [0.06, 2.8, 0.06], at: [0.22, 1.4, 0], mirror: x}
            - {shape: box, size: [0.44, 0.05, 0.05], at: [0, 0.35, 0], repeat: {count: 7, step: [0, 0.36, 0]}, open: [left, right]}
    # The burner's hut of poles
    - at: [2.1, 0.05, -1.55]
      parts:
        - {shape: cone, radius: 1.3, height: 3, sides: 9, at: [0, 1.5, 0], open: bottom, color: "#8f6f3e", jitter: {facets: 0.15}, detail: 2}
        - {shape: beam, from: [0, 0, 1.33], to: [0, 3.6, -0.24], thickness: 0.1, sides: 4, repeat: {count: 9, axis: y}, if: $i, open: bottom, color: bark, jitter: {brightness: 0.2}, detail: 0}
        - {shape: prism, points: [[-0.5, 0], [0.5, 0], [0, 1.65]], depth: 0.8, at: [0, 0, 0.95], open: [back, bottom], color: timber, detail: 1}
        - {shape: blade, points: [[-0.38, 0], [0.38, 0], [0, 1.35]], at: [0, 0, 1.37], color: red, detail: 1}
        - {shape: blade, points: [[0, 3.55, 0.24], [0, 3.25, 0.12], [0.7, 3.35, 0.3]], color: yellow, sway: 0.3, detail: 0}
    - {model: woodpile, with: {count: 5, rows: 4, depth: 0.8}, at: [2.85, 0.07, 0.85], rotate: -75}
    - {model: lumpy_heap, with: {radius: 0.55, height: 0.55}, at: [2.2, 0.07, 2.1], color: coal}
    - {model: sack, with: {color: "#6e6254"}, at: [-0.9, 0.07, 2.4], repeat: {count: 2, step: [0.55, 0, 0.08]}}

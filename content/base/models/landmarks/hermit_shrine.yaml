# Three roofs on top of a rock that looks too thin to hold them.
hermit_shrine:
  ground_shade: 0.7
  parts:
    - color: "#9a8a78"
      shade: [0.7, 1.05]
      jitter: {vertices: 0.25, facets: 0.1}
      parts:
        - {shape: lathe, sides: 8, stagger: true, profile: [[4.3, -3.5], [3.5, 0.8], [2.5, 3.4], [1.5, 6], [1.9, 8], [3.9, 10.2], [3.8, 10.8]], open: bottom}
        - {shape: sphere, size: [2.2, 3, 2], sides: 5, at: [2, -0.2, 2], repeat: {count: 3, turn: 95}, detail: 1}
    - {shape: lathe, sides: 8, profile: [[4.05, 10.55], [3.9, 11.1], [2, 11.3]], jitter: {vertices: 0.1, facets: 0.12}, color: moss}
    - repeat: {count: 3, as: storey}
      at: [0, 11.2 + 3.1 * $storey - 0.2 * $storey ** 2, 0]
      scale: 1 - 0.21 * $storey
      parts:
        - {shape: box, size: [3.4, 2.8, 3.4], at: [0, 1.2, 0], open: [top, bottom], color: plaster, detail: 2}
        - {shape: lathe, sides: 4, profile: [[4.7, 2.35], [3.2, 2.65], [1.5, 3.6], [0, 4 + $storey * 0.4]], jitter: {facets: 0.08}, color: "#2f8c84", detail: [0, 2]}
        - repeat: {count: 4, axis: y}
          parts:
            - {shape: box, size: [0.34, 2.6, 0.34], at: [1.7, 1.2, 1.7], open: [top, bottom], color: red, detail: 1}
            - {shape: box, size: [3.4, 0.3, 0.14], at: [0, 0.35, 1.72], color: red, detail: 0}
            - {shape: cylinder, radius: 0.62, height: 0.1, at: [0, 1.35, 1.72], rotate: [90, 0, 0], open: bottom, color: lamplight, glow: 1.8, detail: 1}
            - {shape: beam, from: [2.3, 2.65, 2.3], to: [3.6, 2.6, 3.6], thickness: 0.24, taper: 0.4, color: gold, detail: 0}
            - {shape: sphere, size: [0.5, 0.62, 0.5], sides: 5, rings: 2, at: [3.1, 2, 3.1], if: $storey == 0, color: "#ff6a3c", glow: 2}
    - {shape: lathe, sides: 6, profile: [[0.15, 19], [0.45, 19.6], [0.12, 20], [0.3, 20.4], [0, 22]], color: gold, detail: 2}
    - detail: 0
      color: rope
      parts:
        - {shape: beam, from: [0.35, -1.5, 4], to: [0.35, 11.2, 4], thickness: 0.08, mirror: x}
        - {shape: box, size: [0.85, 0.09, 0.12], at: [0, -0.6, 4], repeat: {count: 20, step: [0, 0.6, 0]}, color: plank_light}
    - repeat: {count: 3, axis: y}
      parts:
        - {model: bunting_line, with: {length: 3.2, drop: 3.4, sag: 0.25, flags: 10}, at: [3.6, 10.6, 0], scale: 2, detail: 1}
        - {shape: beam, from: [10, -3.5, 0], to: [10, 4, 0], thickness: 0.22, color: red, detail: 1}
    - {model: pine, at: [-2.6, 10.6, -1.4], scale: 0.45, rotate: [-10, 0, 32], sway: 0}
    - {model: lantern, at: [1.2, 3, 2.5], scale: 2}
    - {light: {color: lamplight, brightness: 1.3, reach: 11}, at: [0, 12.5, 4], mirror: z}

standing_stones:
  ground_shade: 0.75
  params: {rune: "#58e0e8"}
  parts:
    - color: stone
      shade: [0.62, 1.05]
      jitter: {vertices: 0.16, facets: 0.09}
      parts:
        - repeat: {count: 4, axis: y, as: side}
          detail: 2
          parts:
            - {shape: lathe, sides: 5, profile: [[1.15, -3.5], [1.15, 1.5], [1, 4.5], [0.8, 6.9]], scale: [1, 1, 0.8], at: [2.5, 0, 9], mirror: x, open: bottom}
            - {shape: box, size: [7.2, 1.3, 1.7], taper: 0.92, at: [0, 7.35, 9], rotate: [0, 0, 2]}
            - {shape: sphere, size: [4, 0.7, 1.7], sides: 6, rings: 2, at: [1.2 * cos($side * 140), 8, 9], color: moss, jitter: 0.08, detail: 1}
            - {shape: lathe, sides: 5, profile: [[1, -3.5], [1, 1], [0.7, 2.6 + $side * 0.5], [0, 3.3 + $side * 0.5]], at: [6.9, 0, 6.9], rotate: [5, 0, 4], open: bottom, detail: 1}
        - {shape: lathe, sides: 4, profile: [[2.2, -3], [2, 1], [1.3, 10.5], [0.9, 11]], open: bottom, color: slate, jitter: 0.04, shade: 1.4}
    - color: $rune
      glow: {strength: 1.1, always: true}
      parts:
        - repeat: {count: 4, axis: y, as: side}
          detail: 0
          parts:
            - repeat: {count: 5}
              at: [0, 2.2 + 1.7 * $i, 1.42 - 0.089 * $i]
              rotate: [-3, 0, 90 * ($i + $side)]
              parts:
                - {shape: blade, points: [[0, 0.1], [0.45, -0.4], [0.45, -0.15], [0, 0.4], [-0.45, -0.15], [-0.45, -0.4]]}
        # A splinter of the great stone hangs in the air above it.
        - at: [0, 14.3, 0]
          spin: {axis: y, rpm: 3}
          jitter: {facets: 0.35}
          glow: {strength: 0.7, always: true}
          parts:
            - {shape: sphere, size: [2.6, 5, 2.6], sides: 5, rings: 1, detail: [0, 2]}
            - {shape: sphere, size: [0.6, 1.2, 0.6], sides: 4, rings: 1, at: [0, $i * 0.5 - 1, 2.5], repeat: {count: 4, axis: y}, detail: 1}
    - {light: {color: $rune, brightness: 1.4, reach: 15}, at: [0, 3, 4], mirror: z}
    - {effect: glinting, at: [0, 9, 0], scale: 4}

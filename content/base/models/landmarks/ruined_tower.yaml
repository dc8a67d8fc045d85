ruined_tower:
  ground_shade: 0.7
  parts:
    - color: "#9c9384"
      parts:
        - {shape: lathe, sides: 12, profile: [[4.9, -3.5], [4.3, 0.6], [3.7, 1.4]], open: bottom, jitter: {vertices: 0.1, facets: 0.12}, shade: 0.8}
        # It leans, and its wall is torn away in a spiral.
        - rotate: [0, 0, 4]
          parts:
            - {shape: cylinder, radius: 3.6, height: 11, sides: 14, at: [0, 5.5, 0], open: bottom, jitter: {facets: 0.08}, shade: 0.85}
            - {model: stone_ring, with: {radius: 3.58, count: 14, courses: 12, high: 0.8, share: 0.45}, at: [0, 1.3, 0]}
            - {shape: lathe, sides: 14, profile: [[3.6, 10.3], [4.05, 10.8], [4.05, 11.2]], open: bottom, color: stone_light, detail: 1}
            - repeat: {count: 12, turn: 25.7}
              let: {high: 1 + 10.5 * sin(12 + $i * 12.5) ** 3 + 1.6 * random($i)}
              parts:
                - {shape: box, size: [1.66, $high, 0.8], at: [0, 11 + $high / 2, -3.15], open: bottom, jitter: {brightness: 0.1}, shade: 0.9, detail: 2}
                - {shape: box, size: [0.8, 0.7, 0.8], at: [0.4, 11.35 + $high, -3.15], open: bottom, detail: 1}
                - {shape: box, size: [1.1, 0.6, 0.95], repeat: {count: floor($high / 2.6), as: row}, at: [0, 11.8 + $row * 2.4 + $i % 2, -3.15], jitter: {brightness: 0.2, position: [0.25, 0.2, 0]}, detail: 0}
                - {shape: prism, points: &lancet [[-0.4, 0], [0.4, 0], [0.4, 1.5], [0, 2.1], [-0.4, 1.5]], depth: 1, at: [0, 17, -3.15], if: $i == 5 or $i == 7, color: lamplight, shade: 0.25, glow: 4, detail: 2}
            - {shape: cylinder, radius: 0.4, height: 9, sides: 6, at: [0, 15.5, 0], detail: 1}
            - {shape: box, size: [1.1, 0.3, 2.7], repeat: {count: 17, turn: 27, step: [0, 0.5, 0]}, at: [0, 11.5, 1.5], jitter: {brightness: 0.12}, color: stone_light, detail: 1}
            - {shape: prism, points: *lancet, depth: 0.5, repeat: {count: 4, turn: 97, step: [0, 0.7, 0]}, at: [0, 5.6, 3.45], color: coal, detail: 1}
            - {shape: prism, points: *lancet, depth: 1.4, scale: [3.6, 2.1, 1], at: [0, 0, 3.7], color: stone_light, detail: 1}
            - {shape: prism, points: *lancet, depth: 1.5, scale: [2.4, 1.7, 1], at: [0, 0, 3.75], color: coal, detail: 1}
            - {shape: beam, from: [0, 19.5, 0], to: [0, 27, 0], thickness: 0.2, color: timber, detail: 2}
            - {shape: blade, points: [[0, 27, 0], [0, 24.8, 0], [2.9, 24.6, 0.5], [2.1, 25.4, 0.4], [4.1, 25.7, -0.2], [2.5, 26.1, 0.3], [3.3, 26.8, 0.4]], sway: 0.5, color: purple, detail: 2}
            - {shape: sphere, size: [2.8, 2.6, 1.1], sides: 5, rings: 2, repeat: {count: 13, turn: -13, step: [0, 0.85, 0]}, at: [-2.3, 1.2, 2.9], rotate: -40, jitter: {vertices: 0.2, facets: 0.2, size: 0.3, position: [0.3, 0.4, 0.3]}, color: leaves_dark, detail: 1}
            - {model: birch, at: [-2, 11, 1.6], scale: 0.6, rotate: [12, 0, 14], sway: 0}
        - {shape: box, size: [1.2, 1.6, 0.9], repeat: {count: 9, turn: 53}, at: [0, -0.35, 4.9], jitter: {turn: [25, 60, 25], size: 0.3, brightness: 0.15}, detail: 0}

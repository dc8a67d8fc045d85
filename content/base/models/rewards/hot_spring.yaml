hot_spring:
  ground_shade: 0.75
  params: {pool: "#38b8b4", sinter: "#e4d2ac"}
  parts:
    - {shape: lathe, sides: 10, profile: [[3.5, -1.2], [3.1, 0.2], [2.7, 0.66], [2.5, 0.42]], open: bottom, jitter: {facets: 0.1}, color: stone_dark}
    - {shape: sphere, size: [1.45, 1.1, 1], sides: 6, rings: 3, repeat: {count: 13, axis: y}, if: $i != 0, at: [0, 0.52, 2.7], jitter: {vertices: 0.06, size: 0.14, brightness: 0.2, turn: 15, facets: 0.08}, color: stone, detail: 1}
    - {shape: box, size: [1.4, 1.6, 0.5], repeat: {count: 3, step: [0, -0.26, 0.42]}, at: [0, 0.02, 2.6], open: bottom, color: plank_light, jitter: {brightness: 0.1}, detail: 1}
    # Three terraces, down which the water spills.
    - repeat: {count: 3}
      let: {r: 1.5 - 0.38 * $i}
      at: [0, 1.35 + 0.7 * $i, -2.3 - 0.25 * $i]
      detail: 2
      parts:
        - {shape: lathe, sides: 9, profile: [[$r * 0.75, -2.4], [$r * 0.8, -0.45], [$r, -0.15], [$r, 0.05], [$r * 0.85, 0]], jitter: {vertices: 0.03, facets: 0.1}, open: bottom, color: $sinter, shade: [0.6, 1.05]}
        - {shape: cone, radius: $r * 0.88, height: 0.04, sides: 9, at: [0, 0.06, 0], open: bottom, color: $pool, glow: {strength: 0.25, always: true}}
        - {model: water_jet, with: {out: 0.3, drop: 0.68, lift: 0.03}, at: [0, 0.06, $r * 0.93], repeat: {count: 3, turn: 34, centred: true}, color: "#c4ecf7", glow: {strength: 0.18, always: true}, detail: 0}
    - {shape: lathe, sides: 12, stagger: true, profile: [[2.6, 0.72], [1.5, 0.74], [0, 0.73]], jitter: {facets: 0.14}, color: $pool, glow: {strength: 0.25, always: true}}
    - {model: rock, at: [1.9, 0, -2.6], scale: [1.1, 2, 1.1]}
    - {model: maple, at: [-2.6, 0, -2.6], scale: 0.62}
    - mirror: x
      at: [1.5, 0, 3.1]
      color: stone_light
      parts:
        - {shape: lathe, sides: 6, profile: [[0.34, -1.2], [0.3, 0.2], [0.14, 0.4], [0.14, 1.1], [0.32, 1.25]], open: bottom, detail: 1}
        - {shape: box, size: 0.32, at: [0, 1.4, 0], color: lamplight, glow: 1.8, detail: 1}
        - {shape: cone, radius: 0.46, height: 0.32, sides: 6, at: [0, 1.72, 0], detail: 1}
    # Towels, and a duck.
    - detail: 0
      parts:
        - {shape: box, size: [0.55, 0.1, 0.4], at: [2.65, 1.08, 0.35], color: white}
        - {shape: box, size: [0.5, 0.1, 0.36], at: [2.65, 1.18, 0.35], rotate: 20, color: pink}
        - spin: {axis: y, rpm: 2}
          at: [0, 0.78, 0.3]
          color: petal_yellow
          parts:
            - {shape: sphere, size: [0.34, 0.22, 0.24], sides: 5, rings: 2, at: [0, 0, 0.45]}
            - {shape: sphere, radius: 0.09, sides: 5, rings: 2, at: [0.11, 0.16, 0.45]}
            - {shape: box, size: [0.1, 0.03, 0.07], at: [0.22, 0.15, 0.45], color: orange}
    - {effect: spring_steam, at: [0, 0.75, 0]}
    - {effect: spring_steam, at: [0, 2.8, -2.8], scale: 0.5}
    - {light: {color: "#8fe8dc", brightness: 0.9, reach: 8}, at: [0, 2, 0.5]}

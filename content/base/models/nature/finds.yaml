berry_bush_bare:
  seed: 9
  ground_shade: 0.7
  parts:
    - {model: bush, with: {leaves: "#3f7a4a"}, scale: [1, 0.9, 1]}

berry_bush:
  seed: 9
  ground_shade: 0.7
  parts:
    - {model: bush, with: {leaves: "#3f7a4a"}, scale: [1, 0.9, 1]}
    - repeat: {count: 18, turn: 137.5}
      let: {tilt: 14 + $i * 4.2}
      sway: 0.15
      color: "#e02850"
      parts:
        - {shape: sphere, radius: 0.1, sides: 4, rings: 2, at: [0, 0.42 + 0.57 * cos($tilt), (0.62 + $i * 0.009) * sin($tilt)], jitter: {size: 0.15, brightness: 0.25}, detail: 0}
        - {shape: cone, if: $i % 2 == 0, radius: 0.2, height: 0.16, sides: 3, at: [0, 0.42 + 0.6 * cos($tilt), 0.78 * sin($tilt)], rotate: [$tilt, 0, 0], open: bottom, detail: [1, 1]}

huge_boulder:
  seed: 3
  ground_shade: 0.7
  parts:
    - color: stone
      shade: [0.65, 1.05]
      jitter: {vertices: 0.2, facets: 0.1}
      parts:
        # Two halves, with a cleft between them.
        - {shape: lathe, sides: 8, stagger: true, profile: [[1.8, -1.4], [2.15, 0.9], [1.95, 2.6], [1.2, 3.9], [0, 4.2]], scale: [0.85, 1, 1.08], at: [-0.6, 0, 0], rotate: [0, 0, 4], open: bottom}
        - {shape: lathe, sides: 6, stagger: true, profile: [[1.4, -1.4], [1.65, 0.7], [1.3, 2.2], [0.6, 3], [0, 3.1]], scale: [0.8, 1, 1.1], at: [1.15, 0, 0.1], rotate: [0, 0, -7], open: bottom}
        - {shape: sphere, size: [1, 0.8, 0.9], sides: 5, at: [0, 0.1, 2.15], repeat: {count: 4, turn: 83}, jitter: {vertices: 0.07, size: 0.3}, color: stone_light, detail: 0}
    - {shape: sphere, size: [2.2, 0.8, 2.6], sides: 7, rings: 3, at: [-0.88, 3.9, 0], jitter: {vertices: 0.08, facets: 0.12}, color: moss, detail: 1}

burnt_stump:
  parts:
    - {shape: cone, radius: 0.95, height: 0.3, sides: 8, at: [0, 0.05, 0], open: bottom, jitter: {vertices: 0.04, facets: 0.2}, color: "#6a6664"}
    - color: "#332e2e"
      jitter: {facets: 0.3}
      parts:
        - {shape: lathe, sides: 7, profile: [[0.55, -0.25], [0.38, 0.2], [0.31, 0.7]], open: bottom}
        - {shape: cone, sides: 4, radius: 0.17, height: 0.25 + $i * 0.17, at: [0, 0.8 + $i * 0.085, 0.15], repeat: {count: 4, turn: 95}, open: bottom, detail: 1}
        - {shape: beam, from: [0, 0.2, 0.24], to: [0, 0, 0.8], thickness: 0.26, sides: 4, taper: 0.4, open: [top, bottom], repeat: {count: 4, turn: 97}, detail: 0}

tree_flames:
  parts:
    - {shape: cone, radius: 0.85, height: 0.3, sides: 7, at: [0, 0.1, 0], open: bottom, color: "#c2401a", glow: {strength: 0.9, always: true}}
    - {effect: open_fire, at: [0, 0.2, 0.45], scale: 1.6, repeat: {count: 3, axis: y}}
    # Round the crown, since leaves hide whatever burns inside it.
    - {effect: tree_fire, at: [0, 0.4, 1.5], repeat: {count: 4, axis: y}}
    - {light: {color: fire, brightness: 2.6, reach: 18, always: true}, at: [0, 2, 0]}

rock:
  params: {radius: 0.9, height: 0.95, top: 0.5}
  ground_shade: 0.7
  parts:
    - color: stone
      jitter: {vertices: $height * 0.11, facets: 0.09}
      parts:
        - shape: lathe
          sides: 7
          stagger: true
          profile: [[$radius * 0.85, -0.4], [$radius, $height * 0.3], [$radius * ($top + 0.15), $height * 0.8], [0, $height]]
          scale: [1.05, 1, 0.88]
          open: bottom
          shade: [0.7, 1]
        - {shape: sphere, size: [$radius * 0.75, $height * 0.65, $radius * 0.7], sides: 5, at: [$radius * 0.68, $height * 0.08, $radius * 0.55], jitter: $height * 0.05, detail: 0}
        - {shape: sphere, size: [$radius * 0.4, $height * 0.35, $radius * 0.4], sides: 4, at: [-$radius * 0.75, 0.03, $radius * 0.7], jitter: $height * 0.03, color: stone_light, detail: 0}

rock_flat:
  extends: rock
  seed: 6
  params: {radius: 1.0, height: 0.55, top: 0.62}

boulder:
  seed: 11
  ground_shade: 0.7
  parts:
    - color: stone
      shade: [0.7, 1]
      jitter: {vertices: 0.17, facets: 0.09}
      parts:
        - {shape: lathe, sides: 7, stagger: true, profile: [[1.3, -0.6], [1.5, 0.6], [1.2, 1.7], [0.62, 2.3], [0, 2.4]], at: [-0.2, 0, -0.1], rotate: [0, 0, 5], open: bottom}
        - {shape: lathe, sides: 5, stagger: true, profile: [[0.8, -0.5], [0.85, 0.5], [0.5, 1.15], [0, 1.25]], at: [0.9, 0, 0.5], open: bottom, jitter: 0.1, detail: 1}
        - {shape: sphere, size: [0.9, 0.7, 0.8], sides: 5, at: [-0.7, 0.08, 1.25], jitter: 0.06, color: stone_light, detail: 0}

rubble:
  ground_shade: 0.75
  parts:
    - shape: sphere
      size: [0.5, 0.36, 0.42]
      sides: 4
      scale: 1.15 - $i * 0.1
      at: [0, 0.05, 0.12 + $i * 0.11]
      repeat: {count: 7, turn: 137.5}
      jitter: {vertices: 0.035, turn: [15, 90, 15], brightness: 0.2, facets: 0.06}
      color: stone
      detail: 0
    - {shape: lathe, sides: 5, profile: [[0.62, -0.08], [0.25, 0.2]], open: bottom, jitter: {vertices: 0.05, facets: 0.15}, color: stone, detail: [1, 2]}

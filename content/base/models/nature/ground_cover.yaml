# Drawn by the thousand near the camera: 16 triangles each at most, and a blade counts twice.

tuft:
  params: {blades: 5, height: 0.36, width: 0.1, color: grass}
  normals: up
  ground_shade: 1
  parts:
    - shape: blade
      points: [[-$width / 2, -0.05], [$width / 2, -0.05], [0, $height]]
      at: [0, 0, 0.05 + $i * 0.022]
      rotate: [10 + $i * 3, 0, 0]
      repeat: {count: $blades, turn: 137.5}
      jitter: {turn: [7, 15, 10], size: 0.25}
      color: $color
      shade: [0.85, 1.5]
      sway: 0.7

tuft_tall:
  extends: tuft
  seed: 2
  params: {blades: 6, height: 0.62, width: 0.11, color: moss}

fern:
  normals: up
  ground_shade: 0.7
  parts:
    - shape: blade
      points: [[0.12, 0.33, 0.27], [0, 0.38, 0.7], [-0.12, 0.33, 0.27], [0, -0.05, 0]]
      repeat: {count: 4, axis: y}
      jitter: {turn: [14, 20, 16], size: 0.15, brightness: 0.18}
      color: leaves_dark
      shade: [0.8, 1.15]
      sway: 0.4

reeds:
  normals: up
  ground_shade: 0.7
  parts:
    - sway: 0.8
      color: moss
      shade: [0.9, 1.35]
      parts:
        - shape: blade
          points: [[-0.07, -0.2], [0.07, -0.2], [0, 1.15]]
          at: [0, 0, 0.13]
          rotate: [9, 0, 0]
          repeat: {count: 4, turn: 100}
          jitter: {turn: [5, 40, 6], size: 0.2}
        - {shape: blade, points: [[-0.025, -0.2], [0.025, -0.2], [0, 1.55]]}
        - {shape: sphere, size: [0.12, 0.36, 0.12], sides: 3, rings: 1, at: [0, 1.25, 0], color: timber, detail: 1}

flower_white:
  params: {petals: petal_white, heart: petal_yellow, height: 0.36}
  normals: up
  ground_shade: 0.85
  parts:
    - sway: 0.6
      parts:
        - {shape: blade, points: [[0, -0.2], [0.013, $height - 0.03], [-0.013, $height - 0.03]], color: grass}
        - {shape: blade, points: [[0, -0.03, -0.03], [0, -0.03, 0.04], [0.1, 0.2, 0.05]], color: grass, shade: 1.2, detail: 0}
        - at: [0, $height, 0]
          rotate: [28, 0, 0]
          parts:
            - {shape: cone, radius: 0.085, height: 0.06, sides: 5, at: [0, -0.03, 0], rotate: [180, 0, 0], color: $petals, detail: 2}
            - {shape: cone, radius: 0.036, height: 0.025, sides: 4, at: [0, 0.0125, 0], open: bottom, color: $heart, detail: 0}

flower_yellow:
  extends: flower_white
  params: {petals: petal_yellow, heart: orange, height: 0.3}

flower_pink:
  extends: flower_white
  params: {petals: petal_pink, heart: petal_white, height: 0.43}

pebbles:
  ground_shade: 0.85
  parts:
    - color: stone_light
      jitter: {vertices: 0.012, facets: 0.08}
      parts:
        - {shape: lathe, sides: 4, profile: [[0.19, -0.03], [0.1, 0.08]], scale: [1.2, 1, 0.9], rotate: [0, 20, 6], open: bottom}
        - {shape: cone, radius: 0.13, height: 0.1, sides: 3, at: [0.3, 0.02, 0.16], open: bottom, color: stone}
        - {shape: cone, radius: 0.1, height: 0.08, sides: 3, at: [-0.16, 0.015, 0.27], rotate: 50, open: bottom}

mushroom:
  ground_shade: 0.85
  parts:
    - {shape: cone, radius: 0.055, height: 0.26, sides: 3, at: [0, 0.08, 0], open: bottom, color: plaster, detail: 2}
    - {shape: lathe, sides: 5, profile: [[0.14, 0.13], [0.075, 0.22]], open: bottom, rotate: [0, 0, 6], color: petal_red, shade: [0.8, 1.1], detail: 2}

# Props stand on their origin. Use `scale` for another size.

# 0.85 m tall and 0.7 m across. `top` colours the lid: `water` makes a rain butt.
barrel:
  params: {color: plank, top: plank_light}
  parts:
    - detail: 0
      parts:
        - {shape: lathe, profile: [[0.27, 0], [0.35, 0.28], [0.35, 0.57], [0.27, 0.85]], sides: 8, open: bottom, color: $color, jitter: {facets: 0.08}}
        - {shape: cylinder, radius: 0.352, height: 0.06, taper: 0.955, at: [0, 0.645, 0], sides: 8, open: [top, bottom], color: iron}
        - {shape: cylinder, radius: 0.336, height: 0.06, taper: 1.047, at: [0, 0.205, 0], sides: 8, open: [top, bottom], color: iron}
        - {shape: cone, radius: 0.23, height: 0.01, at: [0, 0.867, 0], sides: 8, open: bottom, color: $top}
    - {shape: cylinder, radius: 0.34, height: 0.85, at: [0, 0.425, 0], sides: 5, open: bottom, color: $color, detail: [1, 1]}

# A cube of side `size`.
crate:
  params: {size: 0.6, color: plank_light, trim: plank}
  parts:
    - scale: $size
      parts:
        - {shape: box, size: [0.92, 0.98, 0.92], at: [0, 0.49, 0], open: bottom, color: $color, detail: 1}
        - color: $trim
          detail: 0
          parts:
            - {shape: box, size: [0.15, 1.02, 0.15], at: [0.435, 0.51, 0.435], mirror: [x, z], open: bottom}
            - repeat: {count: 4, axis: y}
              parts:
                - {model: panel, with: {width: 0.8, height: 0.14}, at: [0, 0.07, 0.49], repeat: {count: 2, step: [0, 0.85, 0]}}
                - {model: panel, with: {width: 0.13, height: 1.05}, at: [0, 0.5, 0.475], rotate: [0, 0, 45]}

# Logs `depth` long with their ends towards +z: `count` in the lowest of `rows` rows, each 0.27 m across.
woodpile:
  params: {count: 4, rows: 3, depth: 0.6}
  parts:
    - repeat: {count: $rows, step: [0, 0.235, 0], as: row}
      color: bark
      detail: 0
      parts:
        - {model: round_log, with: {length: $depth, thickness: 0.29}, rotate: 90, at: [0, 0.135, 0], repeat: {count: $count - $row, step: [0.27, 0, 0], centred: true}}
    - {shape: box, size: [$count * 0.27, $rows * 0.24, $depth], taper: [($count - $rows + 0.6) / $count, 1], at: [0, $rows * 0.12, 0], open: bottom, color: plank_light, detail: [1, 1]}

# 0.7 m tall, tied at the neck.
sack:
  params: {color: "#cdb586"}
  parts:
    - {shape: lathe, profile: [[0.22, 0], [0.29, 0.18], [0.23, 0.45], [0.07, 0.58], [0.14, 0.7]], sides: 6, open: bottom, jitter: {vertices: 0.015, turn: 40}, color: $color, detail: 0}
    - {shape: cylinder, radius: 0.105, height: 0.05, sides: 5, at: [0, 0.58, 0], open: [top, bottom], color: leather, detail: 0}

# A seat `length` long, along x.
bench:
  params: {length: 1.4, color: plank_light}
  parts:
    - {shape: box, size: [$length, 0.08, 0.38], at: [0, 0.44, 0], color: $color, detail: 0}
    - {shape: box, size: [0.09, 0.4, 0.34], taper: [1, 0.7], at: [$length / 2 - 0.2, 0.2, 0], mirror: x, open: [top, bottom], color: timber, detail: 0}

# A clay pot of `petals`, 0.6 m tall.
flower_pot:
  params: {petals: petal_pink}
  parts:
    - detail: 0
      parts:
        - {shape: cylinder, radius: 0.15, height: 0.28, taper: 1.4, sides: 6, at: [0, 0.14, 0], open: bottom, color: clay}
        - {shape: sphere, size: [0.5, 0.36, 0.5], sides: 5, rings: 2, at: [0, 0.4, 0], jitter: {facets: 0.15}, color: leaves_dark}
        - {shape: pyramid, size: [0.14, 0.08, 0.14], at: [0, 0.54, 0.15], rotate: [40, 0, 0], open: bottom, repeat: {count: 5, axis: y}, jitter: {position: 0.025, brightness: 0.15}, color: $petals}

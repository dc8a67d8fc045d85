# A raised bed of shrubs in flower, `length` along x. It reaches from y = -1.2 to `top`.
planted_bed:
  params: {length: 2, depth: 0.6, top: 0.3, petals: petal_pink, others: petal_yellow, count: "max(1, round($length / 0.7))"}
  parts:
    - {shape: box, size: [$length, 0.26, $depth], at: [0, $top - 0.13, 0], open: bottom, color: plank, shade: 0.85, detail: 1}
    - {shape: box, size: [$length - 0.04, $top + 1, $depth - 0.04], at: [0, $top / 2 - 0.7, 0], open: [top, bottom, back], color: stone, shade: 0.9, detail: 1}
    - {model: panel, with: {width: 0.5, height: 0.26}, at: [0, $top - 0.46 - 0.32 * ($i % 2), $depth / 2], repeat: {count: floor($length / 0.55), step: [0.55, 0, 0], centred: true}, jitter: {brightness: 0.15}, shade: 1.15, color: stone, detail: 0}
    - {model: panel, with: {width: $length - 0.12, height: $depth - 0.12}, rotate: [-90, 0, 0], at: [0, $top + 0.012, 0], color: soil, shade: 0.6, detail: 0}
    - {shape: roof, size: [$length - 0.1, 0.4, $depth], taper: [0.8, 1], at: [0, $top + 0.2, 0], open: bottom, color: leaves_dark, detail: [1, 1]}
    - repeat: {count: $count, step: [($length - 0.1) / $count, 0, 0], centred: true}
      at: [0, $top + 0.17, 0]
      jitter: {size: 0.15}
      detail: 0
      parts:
        - {model: flowering_clump, with: {petals: $petals}, if: $i % 2 == 0}
        - {model: flowering_clump, with: {petals: $others}, if: $i % 2}

# Leaves dotted with `petals`, 0.7 m across, about its origin.
flowering_clump:
  params: {petals: petal_pink, blooms: 5}
  parts:
    - {shape: sphere, size: [0.76, 0.6, 0.62], sides: 5, rings: 2, jitter: {vertices: 0.03, facets: 0.15, brightness: 0.15}, color: leaves_dark}
    - shape: cone
      repeat: {count: $blooms, turn: 137}
      radius: 0.085
      height: 0.07
      sides: 4
      at: [0, 0.29 - 0.04 * $i, 0.1 + 0.05 * $i]
      rotate: [30 + 10 * $i, 0, 0]
      open: bottom
      shade: 1.15
      color: $petals

# A climber on a wall that faces +z, from its origin up to `height`.
wall_creeper:
  params: {height: 2.2, petals: petal_red, blooms: true, count: round($height / 0.4)}
  parts:
    - repeat: {count: $count}
      at: [0.16 * sin($i * 110), 0.2 + 0.4 * $i, 0.08]
      jitter: {size: 0.2, turn: [0, 0, 180], brightness: 0.2}
      detail: 0
      parts:
        - {shape: cone, size: [0.7, 0.24, 0.6], sides: 6, at: [0, 0, 0.05], rotate: [90, 0, 0], open: bottom, jitter: {vertices: 0.04, facets: 0.2}, color: leaves_dark}
        - {shape: pyramid, size: [0.12, 0.08, 0.12], at: [0.15, 0, 0.14], rotate: [90, 0, 0], open: bottom, repeat: {count: 2, turn: 150, axis: z}, if: $blooms, color: $petals}

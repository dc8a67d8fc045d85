# What the workshops' yards share. It stands on bare ground, so legs reach well below y = 0.

# Trodden earth, level with the ground, on a bank that shows only on a slope.
trodden_yard:
  params: {width: 8, depth: 7, color: path, x: $width / 2 - 0.3, z: $depth / 2 - 0.3}
  parts:
    - shape: prism
      points: [[-$x, 0.8 - $z], [0.9 - $x, -$z], [$x - 0.7, -$z], [$x, 1 - $z], [$x, $z - 0.7], [$x - 1, $z], [0.7 - $x, $z], [-$x, $z - 0.9]]
      depth: 1.1
      rotate: [90, 0, 0]
      at: [0, -0.52, 0]
      open: front
      jitter: {facets: 0.03}
      color: $color
      detail: 1
    - {shape: blade, size: [2 * $x, 2 * $z], at: [0, 0.03, 0], rotate: [90, 0, 0], color: $color, detail: [2, 2]}

# Its top is at 0.85 m, `length` along x and 0.8 m deep.
yard_bench:
  params: {length: 1.8, color: plank_light}
  parts:
    - {shape: box, size: [$length, 0.12, 0.8], at: [0, 0.79, 0], open: bottom, color: $color, detail: 1}
    - {shape: box, size: [0.12, 1.1, 0.12], at: [$length / 2 - 0.18, 0.2, 0.28], mirror: xz, open: [top, bottom], color: timber, detail: 0}
    - {shape: box, size: [$length - 0.3, 0.05, 0.6], at: [0, 0.25, 0], open: bottom, color: plank, detail: 0}
    - {shape: box, size: [$length - 0.3, 0.8, 0.5], at: [0, 0.35, 0], open: [top, bottom], color: timber, detail: [1, 1]}

yard_block:
  params: {height: 0.6, radius: 0.42}
  parts:
    - {shape: cylinder, radius: $radius * 1.15, height: $height + 0.2, taper: 0.87, sides: 7, at: [0, $height / 2 - 0.1, 0], open: [top, bottom], jitter: {facets: 0.12}, color: bark, detail: 1}
    - {shape: cone, radius: $radius, height: 0.02, sides: 7, at: [0, $height + 0.01, 0], open: bottom, color: cut_wood, detail: 1}

# Chips on the ground, in the colour of the part that places them.
yard_litter:
  params: {radius: 0.9, count: 10, size: 0.2}
  parts:
    - {shape: cone, size: [$size, $size * 0.4, $size * 0.7], sides: 3, at: [0, 0.03 + $size * 0.2, $radius * (0.5 + $i / $count / 2)], repeat: {count: $count, turn: 137}, open: bottom, jitter: {turn: 60, size: 0.3, brightness: 0.2}, detail: 0}

# A pennant on a pole.
yard_flag:
  params: {height: 1.6, color: red}
  parts:
    - {shape: cylinder, radius: 0.045, height: $height, sides: 4, at: [0, $height / 2, 0], open: bottom, color: timber, detail: 1}
    - {shape: blade, points: [[0.55, -0.27, 0.1], [0, 0, 0], [0, -0.55, 0], [1.25, -0.55, -0.05], [0.95, -0.3, 0], [1.25, -0.08, -0.05], [0, 0, 0]], at: [0, $height - 0.05, 0], sway: 0.5, color: $color, detail: 1}

# Stripes that fall by `drop` from the x axis to z = `reach`, on two poles that are `high` below the origin at their feet.
yard_awning:
  params: {length: 3, reach: 1.6, drop: 0.5, high: 3, color: red, other: white, count: round($length / 0.45), w: $length / $count / 2}
  parts:
    - repeat: {count: $count, step: [2 * $w, 0, 0], centred: true}
      detail: 1
      parts:
        - {model: yard_stripe, with: {w: $w, reach: $reach, drop: $drop}, if: $i % 2 == 0, color: $color}
        - {model: yard_stripe, with: {w: $w, reach: $reach, drop: $drop}, if: $i % 2, color: $other}
    - {shape: blade, points: [[-$length / 2, 0, 0], [$length / 2, 0, 0], [$length / 2, -$drop, $reach], [-$length / 2, -$drop, $reach]], color: $color, detail: [2, 2]}
    - {shape: box, size: [0.1, $high - $drop + 0.4, 0.1], at: [$length / 2, -($high + $drop) / 2 - 0.05, $reach], mirror: x, open: bottom, color: timber, detail: 1}

yard_stripe:
  params: {w: 0.2, reach: 1.6, drop: 0.5}
  parts:
    - {shape: blade, points: [[-$w, 0, 0], [$w, 0, 0], [$w, -$drop, $reach], [-$w, -$drop, $reach]], detail: 1}
    - {shape: blade, points: [[-$w, 0], [$w, 0], [$w, -0.15], [0, -0.3], [-$w, -0.15]], at: [0, -$drop, $reach], detail: 0}

# 0.5 m tall, in the colour of the part that places it.
yard_jar:
  parts:
    - {shape: lathe, profile: [[0.1, 0], [0.22, 0.26], [0.09, 0.42], [0.14, 0.5]], sides: 6, open: [top, bottom], detail: 0}
    - {shape: cone, radius: 0.135, height: 0.01, sides: 6, at: [0, 0.495, 0], open: bottom, shade: 0.25, detail: 0}

# A hand saw 1 m long, along x, seen from +z.
yard_saw:
  parts:
    - {shape: prism, points: [[-0.3, -0.12], [-0.2, -0.17], [-0.18, -0.1], [-0.06, -0.15], [-0.04, -0.08], [0.08, -0.13], [0.1, -0.06], [0.22, -0.11], [0.24, -0.04], [0.36, -0.09], [0.38, -0.02], [0.5, -0.07], [0.5, 0.08], [-0.3, 0.12]], depth: 0.02, color: steel}
    - {shape: cylinder, size: [0.28, 0.05, 0.3], sides: 5, at: [-0.38, 0, 0], rotate: [90, 0, 0], color: red}

# Two millstones that roll round a pan 2 m across.
edge_runner:
  params: {meal: white}
  parts:
    - {shape: cylinder, radius: 1, height: 0.9, sides: 10, at: [0, 0.1, 0], open: bottom, jitter: {facets: 0.1}, color: stone, detail: 1}
    - {shape: cone, radius: 0.88, height: 0.08, sides: 10, at: [0, 0.6, 0], open: bottom, color: $meal, detail: 1}
    - spin: {axis: y, rpm: 7}
      detail: 1
      parts:
        - {shape: cylinder, radius: 0.55, height: 0.28, sides: 10, at: [0.42, 1.12, 0], rotate: [0, 0, 90], mirror: x, jitter: {facets: 0.08}, color: stone_light, detail: 0}
        - {shape: cylinder, radius: 0.55, height: 1.1, sides: 6, at: [0, 1.12, 0], rotate: [0, 0, 90], color: stone_light, detail: [1, 1]}
        - {shape: box, size: [1.8, 0.12, 0.12], at: [0, 1.12, 0], color: timber, detail: 0}
        - {shape: box, size: [0.2, 1.4, 0.2], at: [0, 1.25, 0], open: bottom, color: timber, detail: 0}

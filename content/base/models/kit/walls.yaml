# Walls stand on their origin, `width` along x and `depth` along z. Put them on a plinth, at y = its `top`.

# A stone base from y = -1.2 to `top`, with `courses` rows of separate stones about `stone` long (6 triangles each).
plinth:
  params: {width: 5, depth: 5, top: 0.4, courses: 2, stone: 0.85, color: stone}
  parts:
    - {shape: box, size: [$width - 0.12, $top + 1.2, $depth - 0.12], at: [0, $top / 2 - 0.6, 0], open: bottom, color: $color, shade: 0.88, detail: 2}
    - repeat: {count: 4, axis: y, as: side}
      let: {length: $depth if $side % 2 else $width, out: $width if $side % 2 else $depth}
      parts:
        - {model: stone_face, with: {length: $length - 0.06, height: $courses * 0.36, courses: $courses, stone: $stone}, at: [0, $top - $courses * 0.36, $out / 2 - 0.06], color: $color}
        # Lower down, which shows only on a slope, a few flat stones will do.
        - model: panel
          repeat: {count: floor($length / 0.9), step: [0.9, 0, 0], centred: true}
          with: {width: 0.75, height: 0.3}
          at: [0, $top - $courses * 0.36 - 0.2 - 0.36 * ($i % 2), $out / 2 - 0.04]
          if: $top - $courses * 0.36 > -0.45
          jitter: {brightness: 0.15}
          shade: 1.1
          color: $color
          detail: 0

# Courses of stones on a wall that faces +z, from y = 0 to `height`, at level 0 only. `share` of them are there.
stone_face:
  params: {length: 4, height: 0.72, courses: 2, stone: 0.85, share: 1, count: "max(1, round($length / $stone))", wide: $length / $count, high: $height / $courses}
  parts:
    - repeat: {count: $courses, step: [0, $high, 0], as: row}
      detail: 0
      parts:
        - shape: box
          repeat: {count: $count + $row % 2}
          let:
            a: max(0, ($i - $row % 2 / 2) * $wide)
            b: min($length, ($i + 1 - $row % 2 / 2) * $wide)
            proud: 0.04 + 0.05 * random($i, $row, $length)
          if: random($row, $i, $length, 2) <= $share
          size: [$b - $a - 0.05, $high - 0.05, $proud]
          at: [($a + $b - $length) / 2, $high / 2, $proud / 2]
          open: [back, bottom, right]
          shade: 1.12
          jitter: {brightness: 0.2}

# Plaster in a timber frame. Posts part the front and back into `bays` and the sides into `side_bays`; put windows and
# doors in the middle of a bay. `rail` is the height of the rail under the windows, with `braces` below it; 0 for none.
timber_walls:
  params: {width: 5, depth: 4, height: 2.6, bays: 3, side_bays: 2, rail: 0.85, braces: true, color: plaster, trim: timber}
  parts:
    - {shape: box, size: [$width, $height, $depth], at: [0, $height / 2, 0], open: [top, bottom], color: $color, shade: [0.92, 1], detail: 2}
    - color: $trim
      dye: none
      parts:
        - {shape: box, size: [0.26, $height, 0.26], at: [$width / 2 - 0.04, $height / 2, $depth / 2 - 0.04], mirror: [x, z], open: bottom, detail: 0}
        - {shape: box, size: [0.26, $height, 0.26], at: [$width / 2 - 0.04, $height / 2, $depth / 2 - 0.04], mirror: [x, z], open: [top, bottom, back, right], detail: [1, 1]}
        - repeat: {count: 4, axis: y, as: side}
          let: {length: $depth if $side % 2 else $width, out: $width if $side % 2 else $depth, count: $side_bays if $side % 2 else $bays}
          parts:
            - {model: timber_face, with: {length: $length, height: $height, bays: $count, rail: $rail, braces: $braces}, at: [0, 0, $out / 2]}

# The timbers of one wall that faces +z.
timber_face:
  params: {length: 5, height: 2.6, bays: 3, rail: 0.85, braces: true, end: $length / 2, bay: $length / $bays}
  parts:
    - {model: wall_beam, with: {x0: -$end, x1: $end, y0: 0.1, y1: 0.1, width: 0.2, proud: 0.075}}
    - {model: wall_beam, with: {x0: -$end, x1: $end, y0: $height - 0.11, y1: $height - 0.11, width: 0.2, proud: 0.075}}
    - {model: wall_beam, with: {y1: $height - 0.1, y0: 0.1, width: 0.16, proud: 0.06}, repeat: {count: $bays - 1, step: [$bay, 0, 0], centred: true}}
    - {model: wall_beam, with: {x0: -$end, x1: $end, y0: $rail, y1: $rail, width: 0.12, proud: 0.045}, if: $rail}
    - {model: wall_beam, with: {x0: $end, y0: $height - 0.7, x1: $end - 0.55, y1: $height - 0.1, width: 0.11, proud: 0.03, far: false}, mirror: x, if: $braces}
    - model: wall_beam
      repeat: {count: $bays, step: [$bay, 0, 0], centred: true}
      with: {x0: -$bay / 2, y0: 0.15, x1: 0, y1: $rail, width: 0.1, proud: 0.03, far: false}
      mirror: x
      if: $braces and $rail

# Both gables, and the loft between them, for a roof of the same `length`, `span` and `rise`: place it where the roof is.
# Without `post` the middle is left clear for a window, centred about 0.3 of the way up.
timber_gable:
  params: {length: 6, span: 4.5, rise: 2.2, post: true, color: plaster, trim: timber, end: $span / 2}
  parts:
    - {shape: roof, size: [$length, $rise, $span], at: [0, $rise / 2, 0], open: bottom, color: $color, detail: 2}
    - at: [$length / 2, 0, 0]
      rotate: 90
      mirror: x
      color: $trim
      dye: none
      parts:
        - {model: wall_beam, with: {y0: 0 if $post else $rise * 0.62, y1: $rise - 0.05, width: 0.16, proud: 0.06}}
        - {model: wall_beam, with: {x0: -$end * 0.39, x1: $end * 0.39, y0: $rise * 0.62, y1: $rise * 0.62, proud: 0.075}}
        - {model: wall_beam, with: {x0: $end - 0.06, y0: -0.03, x1: 0, y1: $rise - 0.08, width: 0.16, proud: 0.09, far: false}, mirror: x}
        - {model: wall_beam, with: {y0: 0, x1: $end * 0.55, y1: $rise * 0.42, width: 0.12, proud: 0.04}, mirror: x, if: $post}
        - {model: wall_beam, with: {x0: $end * 0.33, x1: $end * 0.33, y0: -0.05, y1: $rise * 0.62, proud: 0.055}, mirror: x, if: not $post}
        - {model: wall_beam, with: {x0: $end * 0.33, x1: $end * 0.62, y0: -0.05, y1: $rise * 0.34, width: 0.11, proud: 0.04, far: false}, mirror: x, if: not $post}

# Round logs that cross at the corners and reach 0.3 m past them. `width` and `depth` are to the outside of the logs.
# With a `rise`, logs also fill both gables of a roof whose ridge runs along x.
log_walls:
  params: {width: 4, depth: 4, height: 2.4, rise: 0, color: plank, ends: cut_wood, rows: round($height / 0.34), log: $height / $rows}
  parts:
    - {shape: box, size: [$width - $log, $height, $depth - $log], at: [0, $height / 2, 0], open: [top, bottom], color: timber, dye: none, detail: 0}
    - {shape: box, size: [$width - 0.1, $height, $depth - 0.1], at: [0, $height / 2, 0], open: [top, bottom], color: $color, shade: 0.85, detail: [2, 2]}
    - shape: box
      size: [$width - 0.1, $height / 4, $depth - 0.1]
      at: [0, $height / 8, 0]
      repeat: {count: 4, step: [0, $height / 4, 0]}
      open: [top, bottom]
      color: $color
      shade: [0.62, 1.1]
      detail: [1, 1]
    - {shape: box, size: [0.5, $height - 0.2, 0.5], at: [$width / 2 - 0.05, $height / 2 - 0.1, $depth / 2 - 0.05], mirror: [x, z], open: bottom, color: $color, detail: [1, 1]}
    - {shape: roof, size: [$width - $log, $rise, $depth], at: [0, $height + $rise / 2, 0], open: bottom, if: $rise, color: timber, dye: none, detail: 0}
    - {shape: roof, size: [$width - 0.1, $rise, $depth], at: [0, $height + $rise / 2, 0], open: bottom, if: $rise, color: $color, shade: 0.85, detail: [1, 2]}
    - color: $color
      detail: 0
      parts:
        - {model: round_log, with: {length: $width + 0.5, thickness: $log * 1.16, ends: $ends}, at: [0, $log / 2, ($depth - $log) / 2], repeat: {count: $rows, step: [0, $log, 0]}, mirror: z}
        - model: round_log
          repeat: {count: $rows + floor($rise / $log) - 1, step: [0, $log, 0]}
          let: {above: ($i + 1.3) * $log - $height}
          with: {length: "$depth + 0.5 if $i < $rows - 1 else $depth * (1 - $above / max($rise, 0.5))", thickness: $log * 1.16, ends: $ends}
          at: [($width - $log) / 2, $log, 0]
          rotate: 90
          mirror: x

# A log along x with pale cut ends, in the colour of the part that places it: 24 triangles.
round_log:
  params: {length: 2, thickness: 0.3, ends: cut_wood}
  parts:
    - rotate: [0, 0, 90]
      jitter: {brightness: 0.13, size: [0, "min(0.1, 0.12 / $length)", 0]}
      parts:
        - {shape: cylinder, radius: $thickness / 2, height: $length, sides: 6, open: [top, bottom]}
        - {shape: cone, radius: $thickness / 2, height: 0.02, at: [0, $length / 2 + 0.01, 0], sides: 6, open: bottom, mirror: y, color: $ends, dye: none}

# `stone_face` for a round wall: `courses` rings of `count` stones, each `high` tall, at level 0 only.
stone_ring:
  params: {radius: 2, count: 16, courses: 2, high: 0.4, share: 1}
  parts:
    - repeat: {count: $courses, step: [0, $high, 0], turn: 180 / $count, as: row}
      detail: 0
      parts:
        - shape: box
          repeat: {count: $count, axis: y}
          if: random($row, $i, $radius) <= $share
          size: [6.283 * $radius / $count - 0.06, $high - 0.05, 0.14]
          at: [0, $high / 2, $radius - 0.01]
          open: [back, bottom, right]
          jitter: {brightness: 0.2}

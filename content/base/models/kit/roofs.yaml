# A roof's origin is the middle of the top of the walls, and its ridge runs along x. `length` (x) and `span` (z) are
# those of the walls, and `rise` is the gable's height. It reaches `overhang` past the eaves and `verge` past the gables.

# `tile` is about the side of one tile (6 triangles each). `finials` crosses the barge boards above the ridge.
tiled_roof:
  params:
    length: 6
    span: 4.5
    rise: 2.2
    overhang: 0.45
    verge: 0.4
    tile: 0.62
    color: roof_red
    trim: timber
    finials: false
    pitch: atan2($rise, $span / 2)
    eave: $span / 2 + $overhang
    low: -$overhang * tan($pitch)
    slope: $eave / cos($pitch)
    long: $length + 2 * $verge
    up: 0.1 / cos($pitch)
  parts:
    - at: [0, $rise + $up, 0]
      rotate: [$pitch, 0, 0]
      mirror: z
      detail: 0
      parts:
        - {model: tile_slope, with: {length: $long - 0.1, slope: $slope + 0.06, tile: $tile}, color: $color}
        - {shape: box, size: [$long - 0.1, 0.1, $slope], at: [0, -0.05, $slope / 2], open: [left, right, back], color: $trim}
        - {shape: box, size: [0.1, 0.16, 0.6], at: [$long / 2 + 0.01, 0, -0.36], mirror: x, if: $finials, color: $trim}
    - shape: prism
      points: [[-$eave, $low + $up], [0, $rise], [$eave, $low + $up], [0, $rise + $up * 1.6]]
      depth: $long - 0.1
      rotate: 90
      color: $color
      shade: 0.94
      detail: [1, 2]
    - at: [$long / 2 - 0.03, $rise + $up, 0]
      rotate: [$pitch, 0, 0]
      mirror: [x, z]
      color: $trim
      parts:
        - {shape: box, size: [0.12, 0.28, $slope + 0.1], at: [0, -0.02, $slope / 2 + 0.05], open: back, detail: 0}
        - {shape: box, size: [0.12, 0.28, $slope], at: [0, -0.02, $slope / 2], open: [back, front, bottom], detail: [1, 1]}
    - {shape: box, size: [$long + 0.2, 0.24, 0.24], at: [0, $rise + $up + 0.02, 0], rotate: [45, 0, 0], color: $trim, detail: 1}

# Staggered courses lying on y = 0, centred on x, that run downhill from z = 0 to z = `slope`. Tip it about x.
tile_slope:
  params:
    length: 3
    slope: 2
    tile: 0.62
    rows: max(1, round($slope / $tile / 0.85))
    columns: max(1, round($length / $tile))
    wide: $length / $columns
    deep: $slope / $rows
  parts:
    - repeat: {count: $rows, step: [0, 0, $deep], as: row}
      parts:
        - shape: wedge
          repeat: {count: $columns + $row % 2}
          let:
            a: max(0, ($i - $row % 2 / 2) * $wide)
            b: min($length, ($i + 1 - $row % 2 / 2) * $wide)
            thick: 0.07 + 0.04 * random($i, $row, $length)
            more: 0.07 * random($row, $i, $slope)
          size: [$b - $a - 0.015, $thick, $deep + $more]
          at: [($a + $b - $length) / 2, $thick / 2 + 0.012, ($deep + $more) / 2]
          rotate: 180
          open: bottom
          shade: [0.88, 1.08]
          jitter: {brightness: 0.13}

# A thick coat of straw bundles with rolled verges and a pegged ridge. Its top is about 0.7 m above `rise`.
thatched_roof:
  params:
    length: 6
    span: 4.5
    rise: 2.4
    overhang: 0.4
    verge: 0.35
    color: "#b98c45"
    ridge: "#8f6532"
    pitch: atan2($rise, $span / 2)
    eave: $span / 2 + $overhang - 0.15
    low: (0.15 - $overhang) * tan($pitch)
    slope: $eave / cos($pitch)
    long: $length + 2 * $verge
    up: 0.26 / cos($pitch)
    run: $slope + 0.26 * tan($pitch)
    rows: max(2, round($run / 0.95))
    bundles: round($long / 0.25)
    points: round($long / 0.7)
  parts:
    - shape: prism
      points: [[-$eave, $low], [0, $rise], [$eave, $low], [$eave + 0.2, $low + 0.2], [0, $rise + $up], [-$eave - 0.2, $low + 0.2]]
      depth: $long - 0.1
      rotate: 90
      color: $color
      shade: [0.85, 1]
      detail: 2
    - at: [0, $rise + $up, 0]
      rotate: [$pitch, 0, 0]
      mirror: z
      color: $color
      parts:
        - repeat: {count: $rows, step: [0, 0, $run / $rows], as: row}
          detail: 0
          parts:
            - shape: wedge
              repeat: {count: $bundles, step: [($long - 0.2) / $bundles, 0, 0], centred: true}
              let: {deep: "$run / $rows + 0.1 * random($i, $row)", thick: "0.14 + 0.025 * random($row, $i, 1)"}
              size: [($long - 0.2) / $bundles, $thick, $deep]
              at: [0, $thick / 2 - 0.01, $deep / 2 - 0.04]
              rotate: 180
              open: [bottom, left, right]
              shade: [0.78, 1.1]
              jitter: {brightness: 0.15, facets: 0.1}
        - {shape: beam, from: [$long / 2 - 0.12, -0.06, -0.05], to: [$long / 2 - 0.12, -0.06, $run + 0.05], thickness: 0.48, sides: 6, mirror: x, jitter: {facets: 0.06}, shade: 0.92, detail: 0}
        - {shape: box, size: [$long - 0.3, 0.2, 0.7], at: [0, 0.1, 0.25], open: [bottom, back], color: $ridge, detail: 1}
        - shape: prism
          points: [[-0.33, 0], [0.33, 0], [0, 0.3]]
          depth: 0.2
          rotate: [90, 0, 0]
          at: [0, 0.1, 0.6]
          open: [front, bottom]
          repeat: {count: $points, step: [($long - 0.3) / $points, 0, 0], centred: true}
          color: $ridge
          detail: 0
        - {shape: box, size: [$long - 0.4, 0.04, 0.05], at: [0, 0.22, 0.42], open: [bottom, left, right], color: timber, detail: 0}
    - {shape: beam, from: [-$long / 2 - 0.16, $rise + $up + 0.06, 0], to: [$long / 2 + 0.16, $rise + $up + 0.06, 0], thickness: 0.5, sides: 6, color: $ridge, detail: 1}

# A cone of tiles in `rows` rings, `radius` at the eaves. The origin is the middle of its base.
conical_roof:
  params: {radius: 3, height: 4, rows: 8, tile: 0.66, color: roof_red, pitch: "atan2($height, $radius)", deep: "hypot($radius, $height) / $rows"}
  parts:
    - {shape: cone, radius: $radius, height: $height, sides: 16, at: [0, $height / 2, 0], color: $color, shade: 0.7, detail: 0}
    - {shape: cone, radius: $radius, height: $height, sides: 10, at: [0, $height / 2, 0], open: bottom, color: $color, detail: [1, 2]}
    - repeat: {count: $rows, as: row}
      rotate: $row * 23
      let: {out: $radius * ($row + 1) / $rows, count: "max(6, round(6.283 * $out / $tile))"}
      detail: 0
      parts:
        - shape: wedge
          repeat: {count: $count, axis: y}
          size: [6.283 * $out / $count * ($row + 0.7) / ($row + 1), 0.1, $deep]
          taper: [($row + 1) / ($row + 0.7), 1]
          at: [0, $height * (1 - ($row + 0.5) / $rows) + 0.07 * cos($pitch), $radius * ($row + 0.5) / $rows + 0.07 * sin($pitch)]
          rotate: [-$pitch, 180, 0]
          open: [bottom, left, right]
          shade: [0.88, 1.08]
          jitter: {brightness: 0.15, size: [0, 0.2, 0.06]}
          color: $color

# Upright boards on a wall that faces +z, at level 0 only. They are `rise` taller in the middle, to fill a gable;
# `knee` gives the gable of a barn, which climbs steeply for the outer third.
board_face:
  params: {length: 4, height: 2.5, rise: 0, knee: 0, count: round($length / 0.38), wide: $length / $count}
  parts:
    - repeat: {count: $count}
      let:
        x: ($i + 0.5) * $wide - $length / 2
        in: 1 - 2 * (abs($x) + $wide / 2) / $length
        tall: $height + 0.1 + (min(3 * $knee * $in, $knee + ($rise - $knee) * (1.5 * $in - 0.5)) if $knee else $rise * $in)
      detail: 0
      jitter: {brightness: 0.14}
      parts:
        - {model: panel, with: {width: $wide - 0.035, height: $tall - 0.1}, at: [$x, $tall / 2 - 0.05, 0.025], shade: [1.05, 1.3]}

# Planks along z with their top at `top`, on a frame and piles that reach y = -1.2.
plank_deck:
  params: {width: 6, depth: 5, top: 0.5, color: plank, count: round($width / 0.45), piles: round($width / 2.6) + 1}
  parts:
    - {shape: box, size: [$width / $count - 0.025, 0.08, $depth], at: [0, $top - 0.04, 0], repeat: {count: $count, step: [$width / $count, 0, 0], centred: true}, open: [bottom, left, right], color: $color, jitter: {brightness: 0.2}, detail: 0}
    - {shape: box, size: [$width - 0.04, 0.24, $depth - 0.14], at: [0, $top - 0.16, 0], color: timber, detail: 0}
    - {shape: box, size: [$width, 0.28, $depth], at: [0, $top - 0.14, 0], open: bottom, color: $color, detail: [1, 2]}
    - {shape: box, size: [$width - 0.7, $top + 1, $depth - 0.7], at: [0, $top / 2 - 0.7, 0], open: [top, bottom], color: timber, shade: 0.6, detail: 2}
    - {shape: cylinder, radius: 0.17, height: $top + 1.32, sides: 5, at: [0, $top / 2 - 0.54, $depth / 2 - 0.12], repeat: {count: $piles, step: [($width - 0.24) / ($piles - 1), 0, 0], centred: true}, mirror: z, open: bottom, color: timber, detail: 0}

# Wooden steps down towards +z from a deck whose edge is at the origin. They reach 0.9 m out.
plank_steps:
  params: {width: 1.5}
  parts:
    - {shape: box, size: [$width, 0.08, 0.32], at: [0, -0.22, 0.14], repeat: {count: 3, step: [0, -0.22, 0.3]}, color: plank_light, shade: 0.85, detail: 0}
    - {shape: prism, points: [[0, -0.1], [0.88, -0.66], [0.88, -1.7], [0, -1.7]], depth: 0.1, rotate: -90, at: [$width / 2, 0, 0], mirror: x, open: bottom, color: timber, detail: 0}
    - {shape: wedge, size: [$width, 1, 0.9], at: [0, -0.55, 0.45], open: [bottom, back], color: plank, detail: [1, 1]}

# One tiled slope whose top edge is the x axis. It falls `pitch` degrees towards +z for `slope` metres.
lean_to_roof:
  params: {length: 4, slope: 2.5, pitch: 20, tile: 0.7, color: roof_red, trim: timber}
  parts:
    - rotate: [$pitch, 0, 0]
      parts:
        - {model: tile_slope, with: {length: $length, slope: $slope + 0.05, tile: $tile}, color: $color, detail: 0}
        - {shape: box, size: [$length, 0.1, $slope], at: [0, -0.05, $slope / 2], open: [left, right], color: $trim, detail: 0}
        - {shape: box, size: [0.12, 0.26, $slope + 0.12], at: [$length / 2 + 0.03, 0, $slope / 2 + 0.03], mirror: x, color: $trim, detail: 0}
        - {shape: box, size: [$length, 0.16, $slope], at: [0, 0, $slope / 2], color: $color, shade: 0.94, detail: [1, 1]}
        - {shape: blade, size: [$length, $slope], rotate: [90, 0, 0], at: [0, 0.05, $slope / 2], color: $color, shade: 0.94, detail: [2, 2]}

# A pointed roof that stands on its origin. `reach` is from the middle to an eave; `cut` takes that share off the top.
tiled_spire:
  params:
    reach: 2
    rise: 3
    sides: 4
    rows: 5
    cut: 0
    color: roof_red
    trim: timber
    half: $reach * tan(180 / $sides)
    corner: $reach / cos(180 / $sides)
  parts:
    - {shape: cylinder, radius: $corner, height: $rise * (1 - $cut), taper: $cut, sides: $sides, at: [0, $rise * (1 - $cut) / 2, 0], color: $color, shade: 0.5, detail: 0}
    - {shape: cylinder, radius: $corner, height: $rise * (1 - $cut), taper: $cut, sides: $sides, at: [0, $rise * (1 - $cut) / 2, 0], color: $color, shade: 0.94, detail: [1, 2]}
    - repeat: {count: $sides, axis: y}
      detail: 0
      parts:
        - {shape: beam, from: [$half, 0.05, $reach + 0.02], to: [$half * $cut, $rise * (1 - $cut) + 0.05, $reach * $cut + 0.02], thickness: 0.15, open: top, color: $trim}
        - repeat: {count: $rows, as: row}
          let: {low: 1 - (1 - $cut) * $row / $rows, high: $low - (1 - $cut) / $rows, count: "max(1, round($half * $low / 0.28))"}
          parts:
            - shape: blade
              repeat: {count: $count}
              let: {a: $half * (2 * $i / $count - 1), b: $a + 2 * $half / $count - 0.02, lift: "0.05 + 0.04 * random($i, $row)", y0: $rise * (1 - $low) - 0.03 + $lift / 2, y1: $rise * (1 - $high) + 0.01}
              points: [[$a * $low, $y0, $reach * $low + $lift + 0.03], [$b * $low, $y0, $reach * $low + $lift + 0.03], [$b * $high, $y1, $reach * $high + 0.01], [$a * $high, $y1, $reach * $high + 0.01]]
              color: $color
              shade: [1.1, 0.8]
              jitter: {brightness: 0.14}

# A cord of `flags` pennants from the origin to x = `length`, where it ends `drop` lower. It hangs by `sag` in the middle.
bunting_line:
  params: {length: 3, drop: 0, sag: 0.3, flags: 6}
  parts:
    - repeat: {count: $flags}
      let:
        a: $i / $flags
        b: ($i + 1) / $flags
        ya: -$drop * $a - 4 * $sag * $a * (1 - $a)
        yb: -$drop * $b - 4 * $sag * $b * (1 - $b)
        long: hypot($length / $flags, $yb - $ya)
      at: [($a + $b) / 2 * $length, ($ya + $yb) / 2, 0]
      rotate: [0, 0, "atan2($yb - $ya, $length / $flags)"]
      parts:
        - {shape: blade, size: [$long, 0.025], at: [0, 0.012, 0], color: canvas, detail: 0}
        - detail: 1
          parts:
            - {shape: blade, points: &pennant [[-0.17, 0], [0, -0.38], [0.17, 0]], if: $i % 4 == 0, color: red}
            - {shape: blade, points: *pennant, if: $i % 4 == 1, color: yellow}
            - {shape: blade, points: *pennant, if: $i % 4 == 2, color: blue}
            - {shape: blade, points: *pennant, if: $i % 4 == 3, color: white}

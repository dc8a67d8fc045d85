# The cheapest pieces, from which the rest of the kit is made. Both take the colour of the part that places them.

# A rectangle seen only from +z: 2 triangles. `width` and `height` are about its centre.
panel:
  params: {width: 1, height: 1}
  parts:
    - {shape: box, size: [$width, $height, 0.002], open: [top, bottom, left, right, back]}

# A timber on a wall that faces +z, from (x0, y0) to (x1, y1), standing `proud` of it. Its ends are open, so tuck them
# into something prouder. With `far` it is still drawn, flat, at level 1.
wall_beam:
  params: {x0: 0, y0: 0, x1: 0, y1: 1, width: 0.14, proud: 0.05, far: true, length: "hypot($x1 - $x0, $y1 - $y0)"}
  parts:
    - at: [($x0 + $x1) / 2, ($y0 + $y1) / 2, 0]
      rotate: [0, 0, "atan2($x0 - $x1, $y1 - $y0)"]
      jitter: {brightness: 0.1}
      parts:
        - {shape: box, size: [$width, $length, $proud], at: [0, 0, $proud / 2], open: [top, bottom, back], detail: 0}
        - {model: panel, with: {width: $width, height: $length}, at: [0, 0, $proud], if: $far, detail: [1, 1]}

# Pieces that the pits and farms share.

# Bare earth with its corners cut and its top at y = 0.07, in the colour of the part that places it.
trodden_ground:
  params: {width: 8, depth: 7, x: $width / 2, z: $depth / 2}
  parts:
    - shape: prism
      points: [[-$x, 1 - $z], [0.8 - $x, -$z], [$x - 1, -$z], [$x, 0.7 - $z], [$x - 0.1, 0], [$x, $z - 1.1], [$x - 1.1, $z - 0.1], [0.3, $z], [0.9 - $x, $z - 0.15], [-$x, $z - 1.2], [0.12 - $x, 0]]
      depth: 1.3
      rotate: [90, 0, 0]
      at: [0, -0.58, 0]
      jitter: {facets: 0.04}
      detail: 2

# `count` lumps about `size` across, within `reach` of the origin.
strewn_lumps:
  params: {count: 7, reach: 0.7, size: 0.25}
  parts:
    - {shape: pyramid, size: [$size, $size * 0.65, $size], at: [0, $size * 0.3, $reach * sqrt(($i + 0.5) / $count)], repeat: {count: $count, turn: 137}, open: bottom, jitter: {turn: [10, 90, 10], size: 0.4, brightness: 0.2}, detail: 0}

lumpy_heap:
  params: {radius: 0.8, height: 0.7}
  parts:
    - {shape: lathe, profile: [[$radius, 0], [$radius * 0.62, $height * 0.6], [0, $height]], sides: 7, stagger: true, open: bottom, jitter: {vertices: 0.06, facets: 0.22}, detail: 1}
    - {model: strewn_lumps, with: {reach: $radius * 1.35, count: 9}}

# Its wheel is towards +z.
heaped_barrow:
  params: {load: stone}
  parts:
    - {shape: box, size: [0.5, 0.3, 0.7], taper: 1.35, at: [0, 0.5, 0], color: plank, detail: 1}
    - detail: 0
      parts:
        - {shape: sphere, size: [0.62, 0.4, 0.85], sides: 5, rings: 2, at: [0, 0.68, 0], color: $load, jitter: {vertices: 0.04, facets: 0.2}}
        - {shape: cylinder, radius: 0.24, height: 0.08, at: [0, 0.24, 0.62], rotate: [0, 0, 90], color: timber}
        - {shape: beam, from: [0.08, 0.24, 0.65], to: [0.32, 0.55, -0.95], thickness: 0.06, mirror: x, color: plank_light}
        - {shape: box, size: [0.06, 0.44, 0.06], at: [0.24, 0.22, -0.35], mirror: x, open: [top, bottom], color: timber}

# Its top is 0.85 m high.
yard_table:
  params: {length: 1.3, depth: 0.7, color: plank_light}
  parts:
    - {shape: box, size: [$length, 0.09, $depth], at: [0, 0.805, 0], color: $color, detail: 1}
    - {shape: box, size: [0.09, 0.96, $depth - 0.08], taper: [1, 0.6], at: [$length / 2 - 0.16, 0.28, 0], mirror: x, open: [top, bottom], color: timber, detail: 0}

# A log along z, held 0.85 m high for sawing.
yard_sawbuck:
  parts:
    - {shape: beam, from: [0.32, 0, 0.4], to: [-0.16, 0.85, 0.4], thickness: 0.08, mirror: xz, open: bottom, color: plank_light, detail: 0}
    - {model: sawn_log, with: {length: 1.5, girth: 0.15}, at: [0, 0.74, 0], detail: 0}
    - {shape: cone, radius: 0.4, height: 0.12, sides: 6, at: [0, 0.06, 0], open: bottom, color: cut_wood, detail: 0}

# Turns in the wind on a pole `height` tall.
whirligig:
  params: {height: 2.4}
  parts:
    - {shape: box, size: [0.07, $height, 0.07], at: [0, $height / 2, 0], open: bottom, color: timber, detail: 1}
    - at: [0, $height - 0.1, 0.1]
      spin: {axis: z, rpm: 24}
      detail: 1
      parts:
        - {shape: blade, points: [[0, 0, 0], [0.3, 0.2, 0.08], [0, 0.48, 0]], repeat: {count: 2, axis: z}, color: red}
        - {shape: blade, points: [[0, 0, 0], [0.2, -0.3, 0.08], [0.48, 0, 0]], repeat: {count: 2, axis: z}, color: white}

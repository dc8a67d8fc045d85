# What is added to the front of a wall or a roof. All face +z.

# A tiled lean-to, `length` along the wall, whose origin is its top edge. It falls by `drop` over `reach`.
tiled_lean_to:
  params: {length: 2, reach: 1, drop: 0.5, tile: 0.55, color: roof_red, trim: timber, slope: "hypot($reach, $drop)"}
  parts:
    - rotate: ["atan2($drop, $reach)", 0, 0]
      parts:
        - {model: tile_slope, with: {length: $length, slope: $slope + 0.04, tile: $tile}, color: $color, detail: 0}
        - {shape: box, size: [$length, 0.1, $slope], at: [0, -0.05, $slope / 2], color: $trim, detail: 0}
        - {shape: box, size: [0.1, 0.22, $slope + 0.08], at: [$length / 2, -0.01, $slope / 2 + 0.04], mirror: x, color: $trim, detail: 0}
        - {shape: box, size: [$length, 0.14, $slope], at: [0, 0, $slope / 2], open: back, color: $color, detail: [1, 1]}

# A gabled window that runs `depth` back into a roof. The origin is the foot of its front: put that on the slope.
roof_dormer:
  params: {depth: 1.6, color: roof_red, wall: plaster}
  parts:
    - detail: 1
      parts:
        - {shape: prism, points: [[-0.55, 0], [0.55, 0], [0.55, 0.95], [0, 1.45], [-0.55, 0.95]], depth: $depth, at: [0, 0, -$depth / 2], open: [back, bottom], color: $wall, dye: 1}
        - {shape: box, size: [0.12, 0.98, 0.12], at: [0.52, 0.47, -0.02], mirror: x, open: [top, bottom, back], color: timber, detail: 0}
        - {model: window, with: {width: 0.5, height: 0.55}, at: [0, 0.62, 0]}
        - {shape: prism, points: [[-0.8, 0.82], [0, 1.45], [0.8, 0.82], [0, 1.62]], depth: $depth + 0.25, at: [0, 0, 0.125 - $depth / 2], open: back, color: $color, detail: [1, 1]}
        - {model: tiled_lean_to, with: {length: $depth + 0.25, reach: 0.78, drop: 0.7, color: $color}, rotate: 90, at: [0, 1.56, 0.125 - $depth / 2], mirror: x, detail: 0}
        - {shape: box, size: [0.17, 0.17, $depth + 0.42], at: [0, 1.6, 0.14 - $depth / 2], rotate: [0, 0, 45], color: timber, detail: 0}

# Posts and two rails, `length` along x and 0.9 m tall.
porch_rail:
  params: {length: 2, color: plank, posts: "max(2, round($length / 1.1) + 1)"}
  parts:
    - color: $color
      parts:
        - {shape: box, size: [0.11, 0.92, 0.11], at: [0, 0.46, 0], open: bottom, repeat: {count: $posts, step: [$length / ($posts - 1), 0, 0], centred: true}, jitter: {brightness: 0.1}, detail: 0}
        - {shape: box, size: [$length, 0.1, 0.05], at: [0, 0.38, 0], open: [left, right, bottom], repeat: {count: 2, step: [0, 0.37, 0]}, shade: 1.15, detail: 0}

# Windows, doors and lanterns face +z and have their origin on the face of the wall.

# The origin is the middle of the pane, which is `width` by `height`. `shutters` (in `paint`) double its width.
# `flowers` hangs a box of `petals` under it. About 40 triangles bare, and 110 with both.
window:
  params: {width: 0.7, height: 0.85, shutters: false, flowers: false, paint: door, petals: petal_red, trim: timber, bars: plank}
  parts:
    - {model: panel, with: {width: $width, height: $height}, at: [0, 0, 0.085], color: glass, shade: [1.7, 0.8], glow: 1, detail: 2}
    - {model: panel, with: {width: $width + 0.2, height: $height + 0.2}, at: [0, 0, 0.055], color: $trim, detail: [1, 1]}
    - detail: 0
      color: $trim
      parts:
        - {shape: box, size: [0.09, $height, 0.14], at: [$width / 2 + 0.04, 0, 0.07], mirror: x, open: [top, bottom, back]}
        - {shape: box, size: [$width + 0.28, 0.11, 0.17], at: [0, $height / 2 + 0.05, 0.085], open: back}
        - {shape: box, size: [$width + 0.28, 0.09, 0.21], at: [0, -$height / 2 - 0.04, 0.105], open: back}
        - {model: panel, with: {width: 0.05, height: $height}, at: [0, 0, 0.115], color: $bars}
        - {model: panel, with: {width: $width, height: 0.05}, at: [0, $height * 0.08, 0.105], color: $bars}
    - if: $shutters
      at: [$width * 0.72 + 0.09, 0, 0]
      mirror: x
      color: $paint
      parts:
        - {shape: box, size: [$width * 0.44, $height + 0.04, 0.11], at: [0, 0, 0.055], open: [back, right], detail: 0}
        - {model: panel, with: {width: $width * 0.44, height: 0.07}, at: [0, $height * 0.3, 0.125], mirror: y, shade: 0.55, detail: 0}
        - {model: panel, with: {width: $width * 0.44, height: $height}, at: [0, 0, 0.11], detail: [1, 1]}
    - if: $flowers
      at: [0, -$height / 2 - 0.19, 0.19]
      parts:
        - {shape: box, size: [$width + 0.14, 0.2, 0.3], taper: [1.08, 1.1], open: [back, top], color: plank, detail: 0}
        - {shape: box, size: [$width + 0.2, 0.12, 0.32], at: [0, 0.15, 0], taper: [0.9, 0.6], open: bottom, color: leaves_dark, detail: 0}
        - shape: pyramid
          size: [0.15, 0.1, 0.15]
          at: [0, 0.22, 0.1]
          rotate: [40, 0, 0]
          open: bottom
          repeat: {count: 5, step: [$width / 4.2, 0, 0], centred: true}
          jitter: {position: [0.02, 0.04, 0.03], turn: [15, 30, 15], brightness: 0.2}
          color: $petals
          detail: 0
        - {model: panel, with: {width: $width + 0.1, height: 0.16}, at: [0, 0.1, 0], color: $petals, shade: 0.8, detail: [1, 1]}

# The origin is the middle of the threshold. `steps` stone steps, each 0.3 m deep, lead down from it; they reach 1.6 m
# below it. `pane` sets a small glowing window in the door.
door:
  params: {width: 1, height: 2, steps: 2, pane: false, color: door, trim: timber, planks: round($width / 0.25)}
  parts:
    - {model: panel, with: {width: $width, height: $height}, at: [0, $height / 2, 0.11], color: $color, detail: [1, 2]}
    - {model: panel, with: {width: $width + 0.3, height: $height + 0.15}, at: [0, $height / 2 + 0.075, 0.085], color: $trim, detail: 1}
    - detail: 0
      parts:
        - {model: panel, with: {width: $width / $planks - 0.02, height: $height}, at: [0, $height / 2, 0.11], repeat: {count: $planks, step: [$width / $planks, 0, 0], centred: true}, jitter: {brightness: 0.12}, color: $color}
        - {shape: box, size: [0.15, $height, 0.18], at: [$width / 2 + 0.075, $height / 2, 0.09], mirror: x, open: [top, bottom, back], color: $trim}
        - {shape: box, size: [$width + 0.46, 0.18, 0.22], at: [0, $height + 0.08, 0.11], open: back, color: $trim}
        - {model: panel, with: {width: $width * 0.6, height: 0.07}, at: [-$width * 0.2, $height * 0.18, 0.125], repeat: {count: 2, step: [0, $height * (0.38 if $pane else 0.62), 0]}, color: iron}
        - {shape: pyramid, size: 0.1, at: [$width * 0.34, 0.98, 0.16], rotate: [90, 0, 0], open: bottom, color: gold}
        - {model: panel, with: {width: 0.4, height: 0.4}, at: [0, $height * 0.77, 0.122], rotate: [0, 0, 45], if: $pane, color: $trim}
        - {model: panel, with: {width: 0.29, height: 0.29}, at: [0, $height * 0.77, 0.134], rotate: [0, 0, 45], if: $pane, color: glass, glow: 1}
    - {model: steps, with: {width: $width + 0.5, count: $steps}, at: [0, 0.02, 0.1]}

# Stone steps down towards +z. The first has its top at the origin; each is 0.3 m deep and 0.2 m lower.
steps:
  params: {width: 1.5, count: 2, color: stone_light}
  parts:
    - shape: box
      repeat: {count: $count}
      size: [$width + 0.12 * $i, 1.62 - 0.2 * $i, 0.4 + 0.3 * $i]
      at: [0, -0.81 - 0.1 * $i, 0.1 + 0.15 * $i]
      open: [bottom, back]
      jitter: {brightness: 0.08}
      color: $color
      detail: 1
    # Joints, so that a slope shows courses of stone under the last step.
    - {model: panel, with: {width: $width + 0.12 * ($count - 1), height: 0.04}, at: [0, -0.2 * $count - 0.04, 0.3 * $count + 0.012], repeat: {count: 4, step: [0, -0.26, 0]}, if: $count, color: $color, shade: 0.5, detail: 0}

# A stack that stands on its origin, `height` tall to its cap and `width` square, with a clay pot on top.
chimney:
  params: {height: 2, width: 0.7, color: stone}
  parts:
    - {shape: box, size: [$width, $height, $width], at: [0, $height / 2, 0], open: bottom, color: $color, detail: 2}
    - {shape: box, size: [$width + 0.2, 0.16, $width + 0.2], at: [0, $height + 0.04, 0], color: $color, shade: 0.72, detail: 1}
    - {shape: cylinder, radius: 0.19, height: 0.36, taper: 0.8, sides: 6, at: [0, $height + 0.3, 0], open: bottom, color: clay, detail: 0}
    - {shape: cone, radius: 0.115, height: 0.01, sides: 6, at: [0, $height + 0.495, 0], open: bottom, color: coal, detail: 0}
    - {effect: chimney_smoke, at: [0, $height + 0.5, 0], scale: 0.3 + $width}
    - repeat: {count: 4, axis: y, as: side}
      parts:
        - shape: box
          repeat: {count: "min(5, round($height / 0.5))", step: [0, -0.42, 0]}
          size: [$width * 0.45, 0.2, 0.04]
          at: [$width * (0.24 if ($i + $side) % 2 else -0.2), $height - 0.3 - 0.1 * ($side % 2), $width / 2 + 0.02]
          open: [back, bottom, left, right]
          jitter: {brightness: 0.3}
          shade: 1.15
          color: $color
          detail: 0

# With `bracket` it hangs 0.35 m in front of a wall, a little below the origin. Without, it stands on its origin.
# `lit: false` keeps the glow and leaves out the light.
lantern:
  params: {bracket: true, lit: true, reach: 8, brightness: 1}
  parts:
    - at: [0, -0.52 * $bracket, 0.35 * $bracket]
      color: iron
      parts:
        - {shape: box, size: [0.15, 0.26, 0.15], taper: 1.4, at: [0, 0.17, 0], open: [top, bottom], color: lamplight, glow: 1.5, detail: 1}
        - {shape: pyramid, size: [0.32, 0.16, 0.32], at: [0, 0.38, 0], detail: 0}
        - {shape: box, size: [0.18, 0.05, 0.18], at: [0, 0.025, 0], detail: 0}
        - {light: {color: lamplight, reach: $reach, brightness: $brightness}, at: [0, 0.17, 0.25 * $bracket], if: $lit}
    - if: $bracket
      color: iron
      detail: 0
      parts:
        - {shape: box, size: [0.04, 0.05, 0.44], at: [0, -0.05, 0.22], open: back}
        - {shape: beam, from: [0, -0.3, 0], to: [0, -0.06, 0.2], thickness: 0.03, open: [top, bottom]}

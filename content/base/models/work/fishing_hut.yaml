fishing_hut:
  params: {boards: "#4c7c94"}
  parts:
    - {model: plank_deck, with: {width: 8, depth: 6.3, top: 0.55, color: "#8c7a60"}, at: [0, 0, -0.45]}
    - {model: plank_steps, at: [-1.2, 0.55, 2.7]}
    - at: [-1.8, 0.55, -1.4]
      parts:
        - {shape: box, size: [3.6, 2.5, 3.6], at: [0, 1.25, 0], open: [top, bottom], color: $boards, shade: 0.5, detail: 0}
        - {shape: box, size: [3.6, 2.5, 3.6], at: [0, 1.25, 0], open: [top, bottom], color: $boards, detail: [1, 2]}
        - {shape: roof, size: [3.6, 2.1, 3.6], at: [0, 3.55, 0], rotate: 90, open: bottom, color: $boards, shade: 0.75, detail: 2}
        - {model: board_face, with: {length: 3.6, height: 2.6, rise: 2.1}, at: [0, 0, 1.8], mirror: z, color: $boards, shade: 0.85}
        - {model: board_face, with: {length: 3.6, height: 2.5}, at: [1.8, 0, 0], rotate: 90, mirror: x, color: $boards, shade: 0.85}
        - {shape: box, size: [0.2, 2.5, 0.2], at: [1.78, 1.25, 1.78], mirror: xz, open: [top, bottom], color: canvas, detail: 0}
        - {model: thatched_roof, with: {length: 3.6, span: 3.6, rise: 2.1}, at: [0, 2.5, 0], rotate: 90}
        - {model: door, with: {steps: 0, color: red, trim: canvas, pane: true}, at: [0.65, 0, 1.8]}
        - {model: window, with: {trim: canvas, width: 0.65, height: 0.7}, at: [-0.9, 1.5, 1.8]}
        - {model: window, with: {trim: canvas}, at: [-1.8, 1.4, 0], rotate: -90}
        - {model: window, with: {trim: canvas}, at: [0.6, 1.5, -1.8], rotate: 180}
        - {model: fish, at: [0.7, 3.05, 1.92], rotate: [0, 0, -90], scale: 2.3, color: orange, detail: 0}
        - {model: lantern, at: [1.55, 2.3, 1.85]}
        - {shape: cylinder, radius: 0.12, height: 1.7, sides: 6, at: [-0.9, 4.4, -0.7], open: bottom, color: iron, detail: 1}
        - {shape: cone, radius: 0.26, height: 0.2, sides: 6, at: [-0.9, 5.35, -0.7], color: iron, detail: 0}
        - at: [-0.8, 0, -1.9]
          repeat: {count: 2, step: [-0.4, 0, 0]}
          color: plank_light
          detail: 0
          parts:
            - {shape: box, size: [0.06, 1.7, 0.06], at: [0, 0.85, 0]}
            - {shape: box, size: [0.16, 0.7, 0.04], taper: [1.6, 1], at: [0, 2, 0]}
    # A net hung from two tall poles
    - at: [2.25, 0.55, -3.2]
      parts:
        - {shape: box, size: [0.14, 4.3, 0.14], taper: 0.7, at: [1.5, 2.15, 0], mirror: x, open: bottom, color: timber, detail: 1}
        - {shape: box, size: [3.4, 0.09, 0.07], at: [0, 3.8, 0], color: timber, detail: 1}
        - {shape: blade, points: [[1.5, 4.28, 0], [1.5, 3.95, 0], [0.8, 4.1, 0.12]], color: red, sway: 0.3, detail: 0}
        - color: canvas
          shade: 0.7
          sway: 0.12
          repeat: 11
          let: {c: $i * 0.52 - 2.6, a: "max(-1.4, $c - 1.3)", b: "min(1.4, $c + 1.3)", ya: 2.45 + $a - $c, yb: 2.45 + $b - $c}
          mirror: x
          detail: 1
          parts:
            - {shape: blade, points: [[$a, $ya - 0.03], [$b, $yb - 0.03], [$b, $yb + 0.03], [$a, $ya + 0.03]]}
        - {shape: box, size: [2.9, 0.04, 0.04], at: [0, 1.15, 0], color: rope, detail: 0}
        - {shape: lathe, profile: [[0, -0.14], [0.1, 0], [0, 0.14]], sides: 4, at: [0, 1.08, 0], repeat: {count: 6, step: [0.52, 0, 0], centred: true}, color: orange, detail: 0}
    - {model: rowing_boat, at: [2.45, 0.67, 0], rotate: -14}
    - {shape: box, size: [1.2, 0.2, 0.18], at: [2.45, 0.65, 0], rotate: -14, repeat: {count: 2, step: [-0.45, 0, 1.8], centred: true}, open: bottom, color: timber, detail: 0}
    # The drying rack
    - at: [-3.3, 0.55, 1.65]
      rotate: 55
      parts:
        - {shape: beam, from: [0.75, 0, 0.32], to: [0.75, 1.75, -0.06], thickness: 0.07, mirror: xz, open: bottom, color: timber, detail: 0}
        - {shape: box, size: [1.8, 0.06, 0.06], at: [0, 1.58, 0], color: plank_light, detail: 0}
        - {model: fish, at: [0, 1.55, 0], repeat: {count: 5, step: [0.27, 0, 0], centred: true}, color: "#8fa9b8", jitter: {turn: 30, size: 0.15, brightness: 0.2}, detail: 0}
    - {model: barrel, with: {top: water}, at: [0.55, 0.55, 0.85]}
    - {model: yard_table, with: {length: 1.1}, at: [0.5, 0.55, 2], rotate: 90}
    - {model: fish, at: [0.42, 1.45, 1.72], rotate: [-90, 15, 0], color: "#8fa9b8", detail: 0}

# Hangs by its tail from the origin, 0.62 m long.
fish:
  parts:
    - {shape: lathe, profile: [[0, -0.62], [0.12, -0.48], [0.125, -0.33], [0.025, -0.1]], sides: 4, rotate: 45, open: top, shade: [1.2, 0.7], scale: [0.62, 1, 0.62]}
    - {shape: blade, points: [[0, -0.16], [0.11, 0], [0, -0.04], [-0.11, 0]], shade: 0.6}
    - {shape: blade, points: [[-0.13, -0.28], [0, -0.5], [0.13, -0.28], [0, -0.33]], shade: 0.6}
    - {shape: box, size: [0.028, 0.028, 0.13], at: [0, -0.51, 0], color: black}

# Bow towards +z, keel on its origin.
rowing_boat:
  parts:
    - mirror: x
      detail: 0
      parts:
        - {model: boat_strake, with: {w0: 0, y0: 0, w1: 0.55, y1: 0.12, bow0: 1.45, bow1: 1.6}, color: plank}
        - {model: boat_strake, with: {w0: 0.55, y0: 0.12, w1: 0.78, y1: 0.4, bow0: 1.6, bow1: 1.9}, color: white}
        - {model: boat_strake, with: {w0: 0.78, y0: 0.4, w1: 0.86, y1: 0.62, bow0: 1.9, bow1: 2.05}, color: red}
        - {model: boat_strake, with: {w0: 0.86, y0: 0.62, w1: 0.76, y1: 0.63, bow0: 2.05, bow1: 1.85}, color: plank_light}
        - {model: boat_strake, with: {w0: 0.76, y0: 0.63, w1: 0.5, y1: 0.18, bow0: 1.85, bow1: 1.5}, color: plank}
        - {model: boat_strake, with: {w0: 0.5, y0: 0.18, w1: 0, y1: 0.16, bow0: 1.5, bow1: 1.4}, color: plank, shade: 0.8}
    - detail: 0
      parts:
        - {shape: prism, points: [[0, 0], [0.4, 0.12], [0.56, 0.4], [0.62, 0.65], [-0.62, 0.65], [-0.56, 0.4], [-0.4, 0.12]], depth: 0.07, at: [0, 0, -1.7], color: red}
        - {shape: box, size: [1.36, 0.05, 0.3], at: [0, 0.48, -0.75], repeat: {count: 2, step: [0, 0, 1.15]}, color: plank_light}
        - {shape: beam, from: [0, 0.3, 1.65], to: [0, 1, 2.12], thickness: 0.09, color: timber}
        - {shape: beam, from: [-0.3, 0.54, 0.8], to: [0.25, 0.56, -1], thickness: 0.055, color: cut_wood}
        - {shape: beam, from: [0.24, 0.56, -0.97], to: [0.4, 0.57, -1.5], thickness: [0.18, 0.03], color: cut_wood}
    - {shape: prism, points: [[-0.6, -1.7], [0.6, -1.7], [0.86, 0.2], [0, 2.05], [-0.86, 0.2]], depth: 0.6, rotate: [90, 0, 0], at: [0, 0.35, 0], color: red, detail: [1, 2]}
    - {shape: blade, points: [[-0.5, -1.6], [0.5, -1.6], [0.72, 0.2], [0, 1.75], [-0.72, 0.2]], rotate: [90, 0, 0], at: [0, 0.7, 0], color: plank, detail: [1, 1]}

# One plank of a hull from stern to bow, between two lines given by their half-width, height and reach forwards.
boat_strake:
  params: {w0: 0, y0: 0, w1: 0.5, y1: 0.2, bow0: 1.5, bow1: 1.7}
  parts:
    - {shape: blade, points: [[$w0 * 0.7, $y0, -1.7], [$w0, $y0, -0.5], [$w1, $y1, -0.5], [$w1 * 0.7, $y1, -1.7]]}
    - {shape: blade, points: [[$w0, $y0, -0.5], [$w0 * 0.93, $y0, 0.5], [$w1 * 0.93, $y1, 0.5], [$w1, $y1, -0.5]]}
    - {shape: blade, points: [[$w0 * 0.93, $y0, 0.5], [$w0 * 0.58, $y0 * 1.12, $bow0 * 0.68], [$w1 * 0.58, $y1 * 1.12, $bow1 * 0.68], [$w1 * 0.93, $y1, 0.5]]}
    - {shape: blade, points: [[$w0 * 0.58, $y0 * 1.12, $bow0 * 0.68], [0, $y0 * 1.35, $bow0], [0, $y1 * 1.35, $bow1], [$w1 * 0.58, $y1 * 1.12, $bow1 * 0.68]]}

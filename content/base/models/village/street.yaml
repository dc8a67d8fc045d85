lamp_post:
  ground_shade: 0.8
  parts:
    - {shape: box, size: [0.6, 0.95, 0.6], at: [0, -0.125, 0], taper: 0.6, open: bottom, color: stone, jitter: {facets: 0.08}, detail: 1}
    - {shape: box, size: [0.19, 3.2, 0.19], at: [0, 1.05, 0], taper: 0.7, open: [top, bottom], color: timber, detail: 2}
    - color: iron
      parts:
        - {shape: box, size: [0.25, 0.24, 0.25], at: [0, 0.46, 0], taper: 0.8, open: bottom, detail: 0}
        - {shape: box, size: [0.6, 0.05, 0.05], at: [0, 2.3, 0], detail: 0}
        - {shape: pyramid, size: [0.34, 0.24, 0.34], at: [0, 2.54, 0], rotate: [180, 0, 0], detail: 0}
        - {shape: beam, from: [0.13, 2.65, 0.13], to: [0.2, 3.11, 0.2], thickness: 0.045, sides: 3, mirror: xz, open: [top, bottom], detail: 0}
        - {shape: pyramid, size: [0.58, 0.27, 0.58], at: [0, 3.235, 0], detail: 2}
        - {shape: pyramid, size: [0.08, 0.2, 0.08], at: [0, 3.4, 0], open: bottom, color: gold, detail: 0}
    - shape: box
      size: [0.26, 0.45, 0.26]
      at: [0, 2.88, 0]
      taper: 1.5
      open: [top, bottom]
      color: lamplight
      glow: 1.6
      light: {color: lamplight, brightness: 1.5, reach: 10}

# The posts stand half a bay from each end, so lengths laid end to end are evenly spaced and share no faces.
fence:
  ground_shade: 0.8
  parts:
    - repeat: {count: 3, step: [4 / 3, 0, 0], centred: true}
      jitter: {turn: [1.5, 8, 2.5], brightness: 0.15}
      color: plank
      shade: 0.8
      parts:
        - {shape: box, size: [0.17, 1.9, 0.17], at: [0, 0.15, 0], open: [top, bottom], detail: 1}
        - {shape: blade, size: [0.2, 1.9], at: [0, 0.15, 0], rotate: 30, detail: [2, 2]}
        - {shape: pyramid, size: [0.17, 0.11, 0.17], at: [0, 1.155, 0], open: bottom, color: plank_light, detail: 0}
    - repeat: {count: 2, step: [0, 0.42, 0], as: rail}
      at: [0, 0.44, 0]
      color: plank
      parts:
        - shape: beam
          repeat: 3
          let: {sag: 0.03 - 0.06 * $rail}
          from: [$i * 4 / 3 - 2, (0 if $i == 0 else $sag * (3 - 2 * $i)), 0]
          to: [$i * 4 / 3 - 2 / 3, (0 if $i == 2 else $sag * (1 - 2 * $i)), 0]
          thickness: [0.07, 0.14]
          jitter: {brightness: 0.14}
          detail: 0
        - {shape: box, size: [4, 0.14, 0.07], open: [left, right, bottom], detail: [1, 1]}
        - {shape: blade, size: [4, 0.16], detail: [2, 2]}

village_bench:
  ground_shade: 0.8
  parts:
    - mirror: x
      color: timber
      parts:
        - {shape: box, size: [0.11, 1.16, 0.1], at: [0.85, 0.08, 0.25], open: [top, bottom], detail: 1}
        - {shape: beam, from: [0.85, -0.5, -0.14], to: [0.85, 1.02, -0.3], thickness: 0.11, open: bottom, detail: 1}
        - {shape: box, size: [0.14, 0.06, 0.6], at: [0.85, 0.68, 0.03], detail: 0}
        - {shape: box, size: [0.08, 0.09, 0.46], at: [0.85, 0.37, 0.02], open: [front, back], detail: 0}
    - color: plank_light
      shade: 0.85
      parts:
        - {shape: box, size: [1.96, 0.06, 0.14], at: [0, 0.44, 0.05], repeat: {count: 3, step: [0, 0, 0.16], centred: true}, jitter: {brightness: 0.15}, detail: 0}
        - {shape: box, size: [1.96, 0.06, 0.46], at: [0, 0.44, 0.05], detail: [1, 2]}
    - {shape: blade, size: [0.5, 0.95], at: [0.85, -0.03, 0.03], rotate: 60, mirror: x, color: timber, detail: [2, 2]}
    - color: door
      parts:
        - {shape: box, size: [1.7, 0.08, 0.05], at: [0, 0.56, -0.25], open: [left, right], detail: 0}
        - {shape: prism, points: [[-0.82, 0], [0.82, 0], [0.82, 0.11], [0.3, 0.21], [-0.3, 0.21], [-0.82, 0.11]], depth: 0.05, at: [0, 0.86, -0.29], detail: 0}
        - {shape: box, size: [0.13, 0.32, 0.025], at: [0, 0.73, -0.27], rotate: [-7, 0, 0], repeat: {count: 5, step: [0.3, 0, 0], centred: true}, open: [top, bottom], detail: 0}
        - {shape: blade, size: [1.7, 0.42], at: [0, 0.8, -0.28], detail: [1, 2]}

bed_flower:
  params: {petals: petal_red, tall: 0.5}
  parts:
    - {shape: blade, points: [[-0.02, 0], [0.02, 0], [0, $tall]], color: leaves_dark}
    - {shape: cone, radius: 0.11, height: 0.09, sides: 5, at: [0, $tall, 0], rotate: [180, 0, 0], color: $petals}
    - {shape: cone, radius: 0.04, height: 0.04, sides: 3, at: [0, $tall + 0.065, 0], open: bottom, color: petal_yellow}

flower_bed:
  ground_shade: 0.8
  parts:
    - {shape: box, size: [2.36, 0.9, 1.16], at: [0, -0.2, 0], open: bottom, color: soil, detail: 0}
    - {shape: box, size: [2.6, 0.95, 1.4], at: [0, -0.175, 0], open: bottom, color: stone, detail: [1, 2]}
    - color: stone
      detail: 0
      parts:
        - {shape: box, size: [0.63, 0.95, 0.2], at: [0, -0.15, 0.59], repeat: {count: 4, step: [0.65, 0, 0], centred: true}, mirror: z, open: bottom, jitter: {vertices: 0.025, brightness: 0.2}}
        - {shape: box, size: [0.2, 0.95, 0.95], at: [1.19, -0.15, 0], mirror: x, open: bottom, jitter: {vertices: 0.025, brightness: 0.2}}
    - {shape: sphere, size: [0.9, 0.55, 0.95], sides: 5, rings: 2, at: [0, 0.36, 0], repeat: {count: 3, step: [0.72, 0, 0], centred: true}, color: leaves_dark, jitter: {vertices: 0.04, facets: 0.15}, detail: 1}
    - at: [0, 0.25, 0]
      sway: 0.25
      detail: 0
      parts:
        - {model: bed_flower, with: {petals: petal_red, tall: 0.36}, at: [0, 0, 0.34], rotate: [18, 0, 0], repeat: {count: 4, step: [0.56, 0, 0], centred: true}, jitter: {position: 0.05, turn: [10, 0, 14], size: 0.15}}
        - {model: bed_flower, with: {petals: petal_white, tall: 0.3}, at: [0, 0, 0.38], rotate: [28, 0, 0], repeat: {count: 3, step: [0.56, 0, 0], centred: true}, jitter: {position: 0.04, turn: [10, 0, 14]}}
        - {model: bed_flower, with: {petals: petal_pink, tall: 0.42}, at: [0, 0, -0.32], rotate: [-18, 0, 0], repeat: {count: 5, step: [0.46, 0, 0], centred: true}, jitter: {position: 0.05, turn: [10, 0, 14], size: 0.15}}
        - {model: bed_flower, with: {petals: petal_yellow, tall: 0.52}, at: [0, 0, 0.1], rotate: [12, 0, 0], repeat: {count: 4, step: [0.6, 0, 0], centred: true}, jitter: {position: 0.05, turn: [10, 0, 14], size: 0.15}}
        - {shape: lathe, profile: [[0.01, 0.2], [0.08, 0.5], [0, 0.95]], sides: 4, open: bottom, at: [0, 0, -0.06], repeat: {count: 5, step: [0.4, 0, 0], centred: true}, color: petal_blue, shade: [0.5, 1.1], jitter: {position: 0.06, turn: [6, 40, 8], size: 0.15}}
    - detail: [1, 1]
      parts:
        - {shape: cone, radius: 0.15, height: 0.14, sides: 3, at: [0, 0.56, 0.34], repeat: {count: 4, step: [0.56, 0, 0], centred: true}, open: bottom, color: petal_red}
        - {shape: cone, radius: 0.15, height: 0.14, sides: 3, at: [0, 0.6, -0.3], repeat: {count: 4, step: [0.56, 0, 0], centred: true}, open: bottom, color: petal_pink}
        - {shape: cone, radius: 0.1, height: 0.7, sides: 3, at: [0, 0.8, -0.06], repeat: {count: 5, step: [0.4, 0, 0], centred: true}, open: bottom, color: petal_blue}
    - {shape: roof, size: [2.3, 0.4, 1.1], taper: [0.8, 1], at: [0, 0.5, 0], open: bottom, color: leaves_dark, detail: [2, 2]}
    - {shape: cone, radius: 0.3, height: 0.3, sides: 3, at: [0, 0.68, 0], repeat: {count: 3, step: [0.7, 0, 0], centred: true}, open: bottom, color: petal_pink, detail: [2, 2]}

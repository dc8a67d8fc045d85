# Lies along z, about its own centre.
sawn_log:
  params: {length: 3, girth: 0.3}
  parts:
    - {shape: cylinder, radius: $girth, height: $length, sides: 7, rotate: [90, 0, 0], open: [top, bottom], color: bark, jitter: {facets: 0.1}, detail: 0}
    - {shape: cone, radius: $girth, height: 0.03, sides: 7, at: [0, 0, $length / 2 + 0.015], rotate: [90, 0, 0], mirror: z, open: bottom, color: cut_wood, shade: [0.75, 1.1], detail: 0}
    - {shape: box, size: [$girth * 1.5, $girth * 1.5, $length], rotate: [0, 0, 45], color: bark, detail: [1, 1]}

# Faces along x, about its hub.
spoked_wheel:
  params: {radius: 0.5, wood: plank}
  parts:
    - rotate: [0, 0, 90]
      color: $wood
      parts:
        - {shape: lathe, profile: [[$radius, -0.05], [$radius, 0.05], [$radius * 0.8, 0.05], [$radius * 0.8, -0.05], [$radius, -0.05]], sides: 10}
        - {shape: box, size: [0.06, 0.05, $radius * 1.7], repeat: {count: 3, turn: 60}, open: [front, back]}
        - {shape: cylinder, radius: 0.1, height: 0.2, sides: 5, color: iron}

# Hangs on a wall at z = 0, with its board along z. What it shows goes at [0, -0.55, 0.65].
sign_bracket:
  parts:
    - color: iron
      parts:
        - {shape: box, size: [0.05, 0.06, 1.2], at: [0, 0, 0.6]}
        - {shape: beam, from: [0, 0.45, 0], to: [0, 0, 0.9], thickness: 0.035, open: [top, bottom]}
        - {shape: box, size: [0.025, 0.26, 0.025], at: [0, -0.13, 0.65], repeat: {count: 2, step: [0, 0, 0.44], centred: true}, open: [top, bottom]}

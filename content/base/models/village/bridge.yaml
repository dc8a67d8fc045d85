# The deck follows y = rise * (1 - (z / half)^2), the curve that a landscape's `bridge` gives its walkers.
bridge:
  ground_shade: 1
  params: {rise: 1.2, half: 13, bend: $rise / $half ** 2}
  parts:
    # Planks
    - detail: 0
      repeat: 52
      let: {z: $i * 0.5 - 12.75}
      parts:
        - shape: box
          size: [4.7, 0.12, 0.475]
          at: [0, $rise - $bend * $z ** 2 - 0.05, $z]
          rotate: ["atan2(2 * $bend * $z, 1)", 0, 0]
          open: bottom
          color: plank_light
          shade: 0.72
          jitter: {brightness: 0.24, position: [0.07, 0, 0]}
    - repeat: 10
      let: {a: $i * 2.6 - 13, b: $a + 2.6, ya: $rise - $bend * $a ** 2, yb: $rise - $bend * $b ** 2}
      color: timber
      parts:
        - {shape: beam, from: [0, $ya - 0.14, $a], to: [0, $yb - 0.14, $b], thickness: [4.3, 0.1], open: [top, bottom], detail: 0}
        - mirror: x
          parts:
            - {shape: beam, from: [2.05, $ya - 0.36, $a], to: [2.05, $yb - 0.36, $b], thickness: [0.3, 0.46], open: [top, bottom], detail: 0}
            - {shape: beam, from: [2.2, $ya + 1.08, $a], to: [2.2, $yb + 1.08, $b], thickness: [0.17, 0.13], open: [top, bottom], detail: 0, color: plank}
            - {shape: beam, from: [2.17, $ya + 0.12, $a], to: [2.17, $yb + 1, $b], thickness: [0.06, 0.1], open: [top, bottom], detail: 0, color: plank}
            - {shape: beam, from: [2.23, $ya + 1, $a], to: [2.23, $yb + 0.12, $b], thickness: [0.06, 0.1], open: [top, bottom], detail: 0, color: plank}
            - {shape: box, size: [0.24, 1.8, 0.24], at: [2.2, $ya + 0.4, $a], open: bottom, if: $i > 0, detail: 0}
            - {shape: cone, radius: 0.26, height: 1.7, sides: 3, at: [2.2, $ya + 0.7, $a], open: bottom, if: $i > 0, detail: [1, 1]}
            - {shape: pyramid, size: [0.32, 0.16, 0.32], at: [2.2, $ya + 1.38, $a], if: $i > 0, detail: 0}
    # The same in fewer pieces, for a distance
    - repeat: 5
      let: {a: $i * 5.2 - 13, b: $a + 5.2, ya: $rise - $bend * $a ** 2, yb: $rise - $bend * $b ** 2}
      parts:
        - {shape: beam, from: [0, $ya - 0.14, $a], to: [0, $yb - 0.14, $b], thickness: [4.6, 0.3], open: [top, bottom], color: plank_light, shade: 0.7, detail: [1, 2]}
        - {shape: beam, from: [2.2, $ya - 0.3, $a], to: [2.2, $yb - 0.3, $b], thickness: [0.3, 0.46], mirror: x, open: [top, bottom], color: timber, detail: [1, 1]}
        - {shape: blade, points: [[2.2, $ya + 0.95, $a], [2.2, $yb + 0.95, $b], [2.2, $yb + 1.15, $b], [2.2, $ya + 1.15, $a]], mirror: x, color: plank, detail: [1, 2]}
    # Piers
    - repeat: 4
      let: {z: $i * 5.2 - 7.8, y: $rise - $bend * $z ** 2}
      color: timber
      parts:
        - {shape: beam, from: [2.35, -4, $z], to: [2.05, $y - 0.5, $z], thickness: 0.5, sides: 6, mirror: x, open: [top, bottom], shade: [0.4, 1.1], detail: 1}
        - {shape: blade, points: [[0, -4, $z], [2.4, $y - 0.3, $z], [-2.4, $y - 0.3, $z]], detail: [2, 2]}
        - {shape: box, size: [5.3, 0.32, 0.56], at: [0, $y - 0.7, $z], detail: 0}
        - {shape: beam, from: [-2.2, -1.9, $z - 0.12], to: [2.1, $y - 0.8, $z + 0.12], thickness: 0.18, mirror: x, open: [top, bottom], detail: 0}
        - at: [2.08, $y, $z]
          mirror: x
          parts:
            - {shape: beam, from: [0.05, -1.7, 0], to: [0, -0.45 - 3 * $bend * $z, 1.5], thickness: 0.18, open: [top, bottom], detail: 0}
            - {shape: beam, from: [0.05, -1.7, 0], to: [0, -0.45 + 3 * $bend * $z, -1.5], thickness: 0.18, open: [top, bottom], detail: 0}
    # Abutments, and a lantern on each corner
    - {shape: box, size: [4.9, 3, 1.7], at: [0, -1.58, 12.1], mirror: z, open: bottom, color: stone, jitter: {facets: 0.08}, detail: 1}
    - at: [2.3, 0, 12.7]
      mirror: xz
      parts:
        - {shape: box, size: [0.9, 4.4, 0.9], at: [0, -1, 0], taper: 0.68, open: bottom, color: stone, jitter: {facets: 0.1}, detail: 1}
        - {shape: box, size: [0.72, 0.16, 0.72], at: [0, 1.26, 0], color: stone_light, detail: 0}
        - {shape: box, size: [0.15, 1.2, 0.15], at: [0, 1.9, 0], open: [top, bottom], color: timber, detail: 1}
        - {shape: box, size: [0.3, 0.06, 0.3], at: [0, 2.5, 0], color: iron, detail: 0}
        - {shape: box, size: [0.24, 0.4, 0.24], at: [0, 2.72, 0], taper: 1.45, open: [top, bottom], color: lamplight, glow: 1.5, detail: 1}
        - {shape: cone, radius: 0.45, height: 3.6, sides: 3, at: [0, 1.3, 0], open: bottom, color: stone_dark, detail: [2, 2]}
        - {shape: cone, radius: 0.28, height: 0.5, sides: 3, at: [0, 2.85, 0], open: bottom, color: lamplight, glow: 1.5, detail: [2, 2]}
        - {shape: pyramid, size: [0.5, 0.24, 0.5], at: [0, 3.04, 0], color: iron, detail: 1}
    - {light: {color: lamplight, brightness: 1.3, reach: 10}, at: [0, 2.8, 12.7], mirror: z}

village_green:
  ground_shade: 0.8
  parts:
    # The paved round
    - {shape: cylinder, radius: 2.9, height: 1.7, sides: 16, at: [0, -0.35, 0], open: bottom, color: stone, shade: 0.8, detail: 2}
    - {model: stone_ring, with: {radius: 2.89, count: 20, courses: 2, high: 0.36}, at: [0, -0.21, 0], color: stone}
    - {model: steps, with: {width: 1.7}, at: [0, 0.33, 2.66]}
    - repeat: {count: 4, as: ring}
      let: {out: 1.15 + 0.49 * $ring, count: 12 + 4 * $ring}
      rotate: 9 * $ring
      detail: 0
      parts:
        - {model: panel, with: {width: 6.283 * ($out - 0.17) / $count, height: 0.43}, rotate: [-90, 0, 0], at: [0, 0.525, $out], repeat: {count: $count, axis: y}, jitter: {brightness: 0.2}, if: $ring != 2, color: "#b0a590"}
        - {model: panel, with: {width: 6.283 * ($out - 0.17) / $count, height: 0.43}, rotate: [-90, 0, 0], at: [0, 0.525, $out], repeat: {count: $count, axis: y}, jitter: {brightness: 0.2}, if: $ring == 2, color: clay}

    # The maypole
    - {shape: lathe, profile: [[0.9, 0.5], [0.85, 0.9], [0.35, 0.92], [0.28, 1.5]], sides: 8, open: bottom, color: stone_light, detail: 1}
    - {model: flowering_clump, with: {petals: petal_yellow}, at: [0, 1.03, 0.56], scale: 0.8, repeat: {count: 3, axis: y}, detail: 0}
    - {rotate: 60, parts: [{model: flowering_clump, with: {petals: petal_red}, at: [0, 1.03, 0.56], scale: 0.8, repeat: {count: 3, axis: y}}], detail: 0}
    - {shape: cylinder, radius: 0.165, height: 9, taper: 0.55, sides: 6, at: [0, 5, 0], open: [top, bottom], color: white, detail: 2}
    - {shape: cylinder, repeat: {count: 7, step: [0, 0.9, 0]}, radius: 0.175 - 0.0077 * $i, height: 0.45, sides: 6, at: [0, 1.95, 0], open: [top, bottom], color: red, detail: 0}
    - {shape: cylinder, repeat: {count: 3, step: [0, 1.5, 0]}, radius: 0.22 - 0.013 * $i, height: 0.75, sides: 4, at: [0, 2.2, 0], open: [top, bottom], color: red, detail: [1, 1]}
    - {shape: sphere, radius: 0.24, sides: 6, at: [0, 9.6, 0], color: gold, detail: 1}
    - {shape: blade, points: [[0, 0], [0.8, 0.06], [1.9, -0.05], [1.3, 0.36], [1.9, 0.7], [0.8, 0.8], [0, 0.75]], at: [0.08, 8.55, 0], rotate: 15, color: red, sway: 0.4, detail: 2}
    - {model: maypole_wreath, with: {radius: 1.15}, at: [0, 6.3, 0]}
    - {model: maypole_wreath, with: {radius: 1.15, ribbons: false}, at: [0, 7.6, 0], scale: 0.6}

    # Four masts with banners and lanterns, and bunting from each to the pole and to the next
    - rotate: 45
      repeat: {count: 4, axis: y, as: mast}
      parts:
        - {shape: box, size: [0.42, 0.5, 0.42], taper: 0.8, at: [0, 0.75, 2.55], open: bottom, color: stone_light, detail: 0}
        - {shape: box, size: [0.15, 3.8, 0.15], at: [0, 2.4, 2.55], open: [top, bottom], color: timber, detail: 2}
        - {model: lantern, with: {bracket: false, lit: false}, at: [0, 4.3, 2.55], scale: 1.5}
        - {shape: box, size: [0.9, 0.06, 0.06], at: [0, 3.8, 2.66], color: gold, detail: 0}
        - at: [0, 3.78, 2.66]
          parts:
            - {shape: blade, points: &banner [[-0.36, 0], [-0.36, -1.5], [0, -1.2], [0.36, -1.5], [0.36, 0]], if: $mast % 2, color: blue, detail: 2}
            - {shape: blade, points: *banner, if: $mast % 2 == 0, color: red, detail: 2}
            - {shape: box, size: [0.3, 0.3, 0.03], at: [0, -0.55, 0], rotate: [0, 0, 45], open: [top, bottom, left, right], color: gold, detail: 0}
        - {model: bunting_line, with: {length: 1.5, drop: 2.05, sag: 0.2, flags: 4}, at: [0, 6.25, 1.08], rotate: -90, detail: 0}
        - {model: bunting_line, with: {length: 3.606, sag: 0.45, flags: 8}, at: [0, 4.15, 2.55], rotate: 45}

    - {model: bench, with: {length: 1.7}, at: [2.3, 0.52, 0], rotate: 90, mirror: x}

    # The fire bowl
    - at: [0, 0.52, 1.7]
      parts:
        - {shape: lathe, profile: [[0.32, 0], [0.12, 0.15], [0.14, 0.35], [0.46, 0.55], [0.52, 0.75]], sides: 8, open: bottom, color: iron, detail: 1}
        - {shape: cone, radius: 0.44, height: 0.14, sides: 8, at: [0, 0.825, 0], open: bottom, color: "#c2401a", glow: {strength: 0.7, always: true}, jitter: {facets: 0.4}, detail: 0}
        - {shape: sphere, size: [0.3, 0.55, 0.3], taper: 0.2, sides: 4, rings: 2, at: [0, 1, 0.19], repeat: {count: 4, axis: y}, jitter: {size: 0.25, turn: [10, 40, 10]}, color: "#f2601c", glow: {strength: 1, always: true}, detail: 0}
        - {shape: sphere, size: [0.46, 0.95, 0.46], taper: 0.15, sides: 5, rings: 2, at: [0, 1.18, 0], color: fire, glow: {strength: 1.5, always: true}, detail: 1}
        - {effect: open_fire, at: [0, 0.85, 0], scale: 1.15}
        - {light: {color: fire, brightness: 1.4, reach: 11}, at: [0, 1.6, 0.2]}
    - {light: {color: lamplight, reach: 10}, at: [0, 3.6, -1.2]}

    # The notice board
    - at: [0, 0.52, -2.25]
      parts:
        - {shape: box, size: [0.13, 2.1, 0.13], at: [0.85, 1.05, 0], mirror: x, open: [top, bottom], color: timber, detail: 1}
        - {shape: box, size: [1.6, 1.05, 0.06], at: [0, 1.4, 0], color: plank, detail: 1}
        - {model: tiled_lean_to, with: {length: 2.1, reach: 0.42, drop: 0.3, tile: 0.4}, at: [0, 2.35, 0], mirror: z}
        - {shape: box, size: [2.3, 0.12, 0.12], at: [0, 2.39, 0], rotate: [45, 0, 0], color: timber, detail: 0}
        - {model: panel, with: {width: 0.3, height: 0.42}, at: [0, 1.4, 0.045], repeat: {count: 4, step: [0.38, 0, 0], centred: true}, mirror: z, jitter: {position: [0, 0.22, 0], turn: [0, 0, 8], brightness: 0.1}, color: white, detail: 0}

# A ring of leaves and flowers, hung from the pole by four cords.
maypole_wreath:
  params: {radius: 1, ribbons: true}
  parts:
    - {shape: lathe, profile: [[$radius, -0.17], [$radius + 0.17, 0], [$radius, 0.17], [$radius - 0.17, 0], [$radius, -0.17]], sides: 12, jitter: {vertices: 0.035, facets: 0.2}, color: leaves_dark, detail: 0}
    - {shape: lathe, profile: [[$radius, -0.17], [$radius + 0.1, 0.15], [$radius - 0.2, 0.1], [$radius, -0.17]], sides: 6, color: leaves_dark, detail: [1, 1]}
    - {shape: cone, radius: $radius, height: 0.5, sides: 5, open: bottom, color: leaves_dark, detail: [2, 2]}
    - detail: 0
      parts:
        - {shape: beam, from: [0, 0, $radius], to: [0, 1.15, 0.05], thickness: 0.035, sides: 3, open: [top, bottom], repeat: {count: 4, axis: y}, color: rope}
        - {shape: pyramid, size: [0.18, 0.1, 0.18], at: [0, 0.05, $radius + 0.16], rotate: [70, 0, 0], open: bottom, repeat: {count: 6, axis: y}, color: petal_white}
        - {rotate: 30, parts: [{shape: pyramid, size: [0.18, 0.1, 0.18], at: [0, 0.05, $radius + 0.16], rotate: [70, 0, 0], open: bottom, repeat: {count: 6, axis: y}, color: petal_pink}]}
    - repeat: {count: 4, axis: y}
      if: $ribbons
      sway: 0.25
      detail: 1
      parts:
        - {shape: blade, size: [0.14, 1.5], at: [-0.4, -0.8, $radius * 0.94], rotate: -20, color: yellow}
        - {shape: blade, size: [0.14, 1.9], at: [0, -1, $radius], color: red}
        - {shape: blade, size: [0.14, 1.3], at: [0.4, -0.7, $radius * 0.94], rotate: 20, color: blue, detail: 0}

# The stages of construction. Each is drawn for the ground that `fits` gives, and stretched to the building's footprint.

# A raised bed of dug earth, which holds whatever lies on a site clear of a slope. Its top is at y = 0.25.
site_earth:
  params: {size: 6}
  parts:
    - {shape: box, size: [$size + 0.3, 1.45, $size + 0.3], taper: ($size - 0.2) / ($size + 0.3), at: [0, -0.475, 0], open: bottom, color: "#8a6644", jitter: {facets: 0.04}, detail: 2}
    - repeat: {count: 4, axis: y}
      parts:
        - {shape: cone, size: [1.1, 0.3, 0.6], sides: 5, at: [0, 0.32, $size / 2 - 0.35], open: bottom, repeat: {count: round($size / 1.6), step: [1.4, 0, 0], centred: true}, jitter: {position: [0.3, 0.03, 0], size: 0.25, turn: 12, facets: 0.1}, color: "#7a583a", detail: 0}

# Stakes at the corners of a square of side `size`, with string between them and a red rag on each.
site_strings:
  params: {size: 5.6}
  parts:
    - repeat: {count: 4, axis: y}
      parts:
        - {shape: box, size: [0.1, 2.3, 0.1], at: [$size / 2, -0.05, $size / 2], open: bottom, color: cut_wood, detail: 1}
        - {shape: box, size: [$size, 0.025, 0.025], at: [0, 0.85, $size / 2], open: [left, right], color: white, detail: 1}
        - {shape: blade, points: [[0, 0], [-0.36, 0.09], [0, 0.2]], at: [$size / 2 - 0.04, 0.89, $size / 2], color: red, sway: 0.3, detail: 1}

# Leans back from its foot, towards -z.
site_ladder:
  params: {length: 3.2, lean: 14}
  parts:
    - rotate: [-$lean, 0, 0]
      color: plank_light
      parts:
        - {shape: box, size: [0.07, $length, 0.08], at: [0.26, $length / 2, 0], mirror: x, open: bottom, detail: 1}
        - {shape: box, size: [0.5, 0.05, 0.05], at: [0, 0.35, 0], open: [left, right], repeat: {count: floor($length / 0.36) - 1, step: [0, 0.36, 0]}, detail: 0}

site_shovel:
  parts:
    - detail: 0
      parts:
        - {shape: box, size: [0.05, 1, 0.05], at: [0, 0.7, 0], color: plank_light}
        - {shape: box, size: [0.2, 0.05, 0.06], at: [0, 1.2, 0], color: plank_light}
        - {shape: box, size: [0.18, 0.34, 0.07], taper: [1.4, 1], at: [0, 0.1, 0], color: steel}

site_stones:
  parts:
    - {shape: box, size: [0.5, 0.28, 0.36], at: [0, 0.14, 0.2], mirror: z, repeat: {count: 2, step: [0.55, 0, 0], centred: true}, open: bottom, jitter: {turn: 10, brightness: 0.18, vertices: 0.015}, color: stone_light, detail: 1}
    - {shape: box, size: [0.5, 0.28, 0.36], at: [0, 0.41, 0], rotate: 70, open: bottom, jitter: {vertices: 0.015}, color: stone_light, detail: 1}

# A walk of planks `length` long, along x, at `height`, on poles.
site_scaffold:
  params: {length: 4.6, height: 2.2}
  parts:
    - repeat: {count: 3, step: [$length / 2 - 0.2, 0, 0], centred: true}
      color: plank
      parts:
        - {shape: cylinder, radius: 0.06, height: $height + 2.3, sides: 4, at: [0, $height / 2 - 0.05, 0.3], open: bottom, detail: 1}
        - {shape: box, size: [0.07, 0.08, 0.95], at: [0.07, $height - 0.07, -0.05], detail: 0}
        - {shape: cylinder, radius: 0.085, height: 0.14, sides: 4, at: [0, $height + 0.85, 0.3], color: rope, detail: 0}
    - {shape: box, size: [$length, 0.05, 0.26], at: [0, $height, -0.04], repeat: {count: 2, step: [0.06, 0, 0.28], centred: true}, jitter: {brightness: 0.12}, color: plank_light, detail: 1}
    - {shape: box, size: [$length, 0.06, 0.05], at: [0, $height + 0.85, 0.3], color: plank, detail: 0}
    - {shape: beam, from: [$length / 2 - 0.2, 0.4, 0.36], to: [0, $height - 0.15, 0.36], thickness: 0.06, mirror: x, color: plank, detail: 0}

# The bare timbers of a house 4.4 m square, with `rafters` pairs of rafters raised from the back.
site_timbers:
  params: {rafters: 2}
  parts:
    - color: "#c99a5c"
      parts:
        - repeat: {count: 4, axis: y, as: side}
          parts:
            - {shape: box, size: [0.22, 2.7, 0.22], at: [2.1, 1.75, 2.1], open: bottom, jitter: {brightness: 0.1}, detail: 2}
            - {shape: box, size: [4.7, 0.18, 0.18], at: [0, 2.9 + 0.08 * ($side % 2), 2.1], jitter: {brightness: 0.1}, detail: 1}
            - {shape: box, size: [4.2, 0.16, 0.18], at: [0, 0.58, 2.1], open: [left, right, bottom], detail: 0}
            - {shape: box, size: [0.14, 2.4, 0.14], at: [0.7, 1.7, 2.1], mirror: x, open: [top, bottom], jitter: {brightness: 0.1}, detail: 1}
            - {shape: beam, from: [2.1, 2, 2.1], to: [1.3, 2.88, 2.1], thickness: 0.1, mirror: x, open: [top, bottom], detail: 0}
        - {shape: beam, from: [2.4, 2.8, -2.1], to: [0, 4.8, -2.1], thickness: [0.12, 0.16], mirror: x, repeat: {count: $rafters, step: [0, 0, 0.84]}, open: top, jitter: {brightness: 0.1}, detail: 1}
        - {shape: box, size: [0.14, 1.8, 0.16], at: [0, 3.85, 2.1], mirror: z, open: [top, bottom], detail: 1}
        - {shape: box, size: [0.18, 0.22, 4.8], at: [0, 4.82, 0], detail: 2}

site_stakes:
  fits: [3, 3]
  ground_shade: 0.8
  parts:
    - {model: site_earth, with: {size: 2.8}}
    - {model: site_strings, with: {size: 2.7}}
    - {model: site_stones, at: [0.5, 0.25, -0.5], rotate: 20, scale: 0.8}
    - {shape: box, size: [0.22, 0.06, 1.5], at: [-0.55, 0.28, 0.1], repeat: {count: 4, step: [0.02, 0.06, 0]}, jitter: {turn: 14, brightness: 0.15}, color: plank_light}
    - {model: site_shovel, at: [0.55, 0.25, 0.6], rotate: [8, 20, -10]}

site_pit:
  fits: [6, 6]
  ground_shade: 0.8
  parts:
    - {model: site_earth}
    - {model: site_strings}
    - {shape: box, size: [4.2, 0.04, 0.6], at: [-0.3, 0.26, 2.1], repeat: {count: 4, axis: y}, open: bottom, color: "#4f3624", detail: 1}
    - {shape: box, size: [0.66, 0.36, 0.46], at: [-2.05, 0.42, -2.1], repeat: {count: 7, step: [0.69, 0, 0]}, open: bottom, jitter: {brightness: 0.2, vertices: 0.025}, color: stone_light, detail: 1}
    - {shape: box, size: [0.46, 0.36, 0.66], at: [-2.1, 0.42, -1.5], repeat: {count: 4, step: [0, 0, 0.69]}, open: bottom, jitter: {brightness: 0.2, vertices: 0.025}, color: stone_light, detail: 1}
    - {shape: box, size: [0.66, 0.32, 0.42], at: [-1.9, 0.75, -2.1], repeat: {count: 3, step: [0.69, 0, 0]}, open: bottom, jitter: {brightness: 0.2, vertices: 0.025}, color: stone_light, detail: 1}
    - {model: woodpile, with: {count: 3, depth: 2.1}, at: [0.85, 0.25, 0.1], rotate: 12, scale: 1.2}
    - {shape: sphere, size: [1.5, 1.2, 1.4], sides: 7, taper: 0.5, at: [-0.8, 0.35, -0.7], jitter: {vertices: 0.06, facets: 0.12}, color: soil}
    - {model: site_shovel, at: [-0.7, 0.8, -0.5], rotate: [14, 10, -8]}
    - {model: site_stones, at: [-0.85, 0.25, 1.05], rotate: -15}

site_frame:
  fits: [6, 6]
  ground_shade: 0.8
  parts:
    - {model: site_earth}
    - {model: plinth, with: {width: 4.7, depth: 4.7, top: 0.52, courses: 1}}
    - {shape: box, size: [0.42, 0.05, 3.9], at: [-1.75, 0.55, 0], repeat: {count: 6, step: [0.45, 0, 0]}, open: bottom, jitter: {brightness: 0.15}, color: plank_light, detail: 1}
    - {model: site_timbers, with: {rafters: 3}}
    - {model: site_scaffold, at: [2.6, 0, 0], rotate: 90}
    - {model: site_ladder, at: [-1.35, 0.25, 2.85], with: {length: 3.3, lean: 13}}
    - {model: woodpile, with: {count: 3, rows: 2, depth: 2}, at: [1.3, 0.52, 0.3]}
    - {model: crate, at: [-1, 0.57, -1], rotate: 20}
    - {model: sack, at: [-0.3, 0.57, -1.2]}
    - {model: barrel, at: [1.3, 0.25, 2.68], scale: 0.85}

site_walls:
  fits: [6, 6]
  ground_shade: 0.8
  parts:
    - {model: site_earth}
    - {model: plinth, with: {width: 4.7, depth: 4.7, top: 0.52, courses: 1}}
    - {model: site_timbers, with: {rafters: 6}}
    - repeat: {count: 4, axis: y, as: side}
      parts:
        - repeat: {count: 3, step: [1.4, 0, 0], centred: true}
          let: {high: "2.3 if $side == 2 else 0.7 + 1.6 * random($side, $i, 3)"}
          if: $side or $i != 1
          parts:
            - {shape: box, size: [1.4, $high, 0.08], at: [0, 0.55 + $high / 2, 2.1], open: [bottom, left, right], color: plaster, detail: 1}
            - {shape: box, size: [1.4, 0.05, 0.03], at: [0, 0.7 + $high, 2.1], repeat: {count: "min(3, floor((2.3 - $high) / 0.18))", step: [0, 0.18, 0]}, open: [left, right, bottom], color: plank, detail: 0}
    - {shape: box, size: [4.2, 1.6, 4.2], at: [0, 1.3, 0], open: bottom, color: plaster, detail: [2, 2]}
    - at: [0, 4.9, 0]
      rotate: [39.8, 90, 0]
      mirror: x
      parts:
        - {shape: box, size: [4.6, 0.04, 0.09], at: [0, 0.03, 0.5], repeat: {count: 3, step: [0, 0, 0.5]}, color: plank, detail: 0}
        - {shape: box, size: [4.6, 0.05, 0.36], at: [0, 0.03, 2.1], repeat: {count: 3, step: [0, 0, 0.38]}, jitter: {brightness: 0.15, position: [0.12, 0, 0]}, color: plank_light, detail: 1}
    - {model: site_scaffold, at: [0, 0, -2.6], rotate: 180}
    - {model: site_scaffold, at: [2.6, 0, 0], rotate: 90, with: {height: 1.7}}
    - {model: site_ladder, at: [-1.35, 0.25, 2.85], with: {length: 3.3, lean: 13}}
    - {model: barrel, at: [1.3, 0.25, 2.68], scale: 0.85, with: {top: plaster}}
    - {model: sack, at: [2, 0.25, 2.65]}

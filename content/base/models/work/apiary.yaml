apiary:
  ground_shade: 0.78
  parts:
    - {model: trodden_ground, with: {width: 7, depth: 6}, color: grass}
    - {shape: cylinder, radius: 0.32, height: 0.05, sides: 6, at: [0, 0.08, 2.5], repeat: {count: 5, step: [0, 0, -0.75]}, open: bottom, color: stone_light, jitter: {position: [0.12, 0, 0], turn: 30, brightness: 0.15}, detail: 0}
    # The bee house: two shelves of skeps
    - at: [0.6, 0.07, -2]
      parts:
        - {shape: box, size: [0.16, 2.6, 0.16], at: [1.75, 1.1, 0.5], mirror: xz, open: [top, bottom], color: timber, detail: 1}
        - {shape: box, size: [3.5, 2.4, 0.1], at: [0, 1.2, -0.5], open: bottom, color: door, shade: 0.7, detail: 2}
        - {model: board_face, with: {length: 3.4, height: 2.3}, at: [0, 0, -0.55], rotate: 180, color: door}
        - {shape: roof, size: [3.6, 0.8, 1.3], at: [0, 2.8, 0], color: plank, detail: 2}
        - {model: tiled_roof, with: {length: 3.6, span: 1.3, rise: 0.8, overhang: 0.3, verge: 0.3, tile: 0.55, color: "#c9852f", finials: true}, at: [0, 2.4, 0]}
        - repeat: {count: 2, step: [0, 0.9, 0], as: row}
          at: [0, 0.4, 0.15]
          parts:
            - {shape: box, size: [3.5, 0.08, 1], color: plank_light, detail: 1}
            - {model: straw_skep, at: [0, 0.04, 0.12], repeat: {count: 4 - $row, step: [0.82, 0, 0], centred: true}, jitter: {brightness: 0.12}}
        - {model: lantern, at: [1.75, 2.1, 0.58]}
        - {effect: bees, at: [0, 1.1, 1], scale: 1.2}
    # Hives out in the open
    - {model: standing_hive, with: {paint: white}, at: [-1.8, 0.07, 1.3]}
    - {model: standing_hive, with: {paint: petal_blue}, at: [1.8, 0.07, 0.9]}
    - {effect: bees, at: [-1.8, 1, 1.4]}
    - {effect: bees, at: [1.8, 1, 1.2]}
    # A pear tree in blossom
    - at: [-2.3, 0, -1.6]
      parts:
        - {shape: beam, from: [0, -0.3, 0], to: [0.1, 2.4, 0], thickness: 0.36, sides: 6, taper: 0.6, open: [top, bottom], color: bark, detail: 2}
        - {shape: sphere, size: [2.2, 2, 2.2], sides: 7, rings: 4, at: [0.1, 3.4, 0], color: "#eeb4c6", sway: 0.3, jitter: {vertices: 0.12, facets: 0.12}, detail: 2}
        - {shape: sphere, size: [1.3, 1.1, 1.3], sides: 6, rings: 3, at: [0, 2.65, 0.65], repeat: {count: 3, axis: y}, color: "#f3cdd6", sway: 0.3, jitter: {vertices: 0.08, facets: 0.12}, detail: 1}
    - {model: lavender_tuft, at: [1.1, 0.07, 2.4], repeat: {count: 3, step: [0.7, 0, -0.12]}, mirror: x, jitter: {size: 0.15, turn: 90}}
    - {model: lavender_tuft, at: [2.95, 0.07, 1.3], repeat: {count: 3, step: [0, 0, -0.8]}, mirror: x, jitter: {size: 0.15, turn: 90}}
    - {model: crate, at: [-1.9, 0.07, 0.1], rotate: 12, scale: 0.85}
    - {shape: lathe, profile: [[0.07, 0], [0.11, 0.1], [0.07, 0.22]], sides: 5, at: [-1.9, 0.58, 0.1], repeat: {count: 2, step: [0.24, 0, 0], centred: true}, open: bottom, color: gold, detail: 0}

straw_skep:
  parts:
    - {shape: lathe, profile: [[0.3, 0], [0.34, 0.14], [0.29, 0.18], [0.3, 0.33], [0.24, 0.37], [0.2, 0.52], [0, 0.63]], sides: 7, open: bottom, color: thatch, detail: 0}
    - {model: panel, with: {width: 0.13, height: 0.1}, at: [0, 0.07, 0.335], color: coal, detail: 0}
    - {shape: cylinder, radius: 0.33, height: 0.58, taper: 0.4, sides: 5, at: [0, 0.29, 0], open: bottom, color: thatch, detail: [1, 1]}

standing_hive:
  params: {paint: white}
  parts:
    - {shape: box, size: [0.08, 0.3, 0.08], at: [0.26, 0.15, 0.26], mirror: xz, open: [top, bottom], color: timber, detail: 0}
    - {shape: box, size: [0.74, 0.05, 0.9], at: [0, 0.3, 0.08], color: plank, detail: 0}
    - {shape: box, size: [0.7, 0.2, 0.7], taper: 0.88, at: [0, 0.42, 0], repeat: {count: 3, step: [0, 0.19, 0]}, open: bottom, color: $paint, detail: 0}
    - {shape: box, size: [0.66, 0.8, 0.66], at: [0, 0.5, 0], open: bottom, color: $paint, detail: [1, 1]}
    - {model: panel, with: {width: 0.3, height: 0.06}, at: [0, 0.37, 0.355], color: coal, detail: 0}
    - {shape: roof, size: [0.84, 0.24, 0.84], rotate: 90, at: [0, 1.02, 0], color: roof_red, detail: 1}

lavender_tuft:
  parts:
    - {shape: cone, radius: 0.3, height: 0.35, sides: 5, at: [0, 0.16, 0], open: bottom, color: "#6f9160", detail: 0}
    - {shape: blade, points: [[0, 0.1, 0], [0.05, 0.55, 0.17], [0, 0.8, 0.28], [-0.05, 0.55, 0.17]], repeat: {count: 9, axis: y}, jitter: {size: 0.25, turn: [10, 20, 10]}, color: "#8f6fd0", shade: [0.5, 1.2], normals: up, sway: 1, detail: 0}
    - {shape: pyramid, size: [0.6, 0.6, 0.6], at: [0, 0.3, 0], open: bottom, color: "#8570b8", detail: [1, 1]}

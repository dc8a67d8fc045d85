sheepfold:
  ground_shade: 0.75
  parts:
    - {model: trodden_ground, with: {width: 9, depth: 8}, color: "#a08a50"}
    # A round wall of dry stone, open at the front
    - scale: [1, 1, 0.89]
      color: stone
      parts:
        - repeat: {count: 20, axis: y}
          if: $i > 1 and $i < 19
          parts:
            - {shape: box, size: [1.38, 1.8, 0.46], taper: [0.98, 0.75], at: [0, -0.2, 4.15], open: bottom, shade: 0.8, jitter: {brightness: 0.1}, detail: 1}
            - {model: stone_face, with: {length: 1.36, height: 0.64, stone: 0.62}, at: [0, 0.03, 4.32]}
            - {shape: box, size: [0.4, 0.22, 0.44], taper: 0.7, at: [0, 0.8, 4.15], repeat: {count: 3, step: [0.44, 0, 0], centred: true}, open: bottom, color: stone_light, jitter: {brightness: 0.2, turn: 8, size: 0.15}, detail: 0}
        - {shape: lathe, profile: [[4.4, -0.5], [4.2, 0.8], [3.9, 0]], sides: 7, open: [top, bottom], detail: [2, 2]}
    - {shape: box, size: [0.2, 1.5, 0.2], at: [1.85, 0.6, 3.35], mirror: x, open: bottom, color: timber, detail: 1}
    - {model: porch_rail, with: {length: 1, color: plank_light}, at: [1.35, 0.05, 3.55], rotate: 20, mirror: x}
    # The shelter
    - at: [-0.3, 0.07, -1.9]
      parts:
        - {shape: box, size: [0.2, 2, 0.2], at: [1.8, 1, 1], mirror: xz, open: [top, bottom], color: timber, detail: 1}
        - {shape: beam, from: [1.8, 1.35, 1], to: [1.2, 1.95, 1], thickness: 0.11, mirror: x, open: [top, bottom], color: timber, detail: 0}
        - {shape: box, size: [3.6, 2, 0.1], at: [0, 1, -1], open: bottom, color: plank, shade: 0.7, detail: 2}
        - {model: board_face, with: {length: 3.5, height: 1.9}, at: [0, 0, -0.95], color: plank}
        - {shape: roof, size: [3.7, 1.3, 2.2], at: [0, 2.65, 0], color: plank, detail: 2}
        - {model: thatched_roof, with: {length: 3.7, span: 2.2, rise: 1.3, overhang: 0.3}, at: [0, 2, 0]}
        - {model: lantern, at: [1.8, 1.75, 1.1]}
        - {shape: box, size: [2, 0.5, 0.3], taper: [1, 2], at: [-0.4, 0.6, -0.5], color: plank_light, detail: 0}
        - {shape: sphere, size: [2, 0.6, 0.65], sides: 6, rings: 2, at: [-0.4, 0.9, -0.5], color: straw, jitter: {vertices: 0.05, facets: 0.15}, detail: 0}
        - {shape: box, size: [0.05, 0.9, 0.05], at: [1.3, 4.1, 0], open: bottom, color: iron, detail: 0}
        - {shape: blade, points: [[0, 0], [-0.5, 0.2], [-0.35, 0], [-0.5, -0.2], [0.25, -0.03], [0.25, -0.15], [0.55, 0], [0.25, 0.15], [0.25, 0.03]], at: [1.3, 4.45, 0], spin: {axis: y, rpm: 3}, color: gold, detail: 0}
    - at: [0, 0.07, 0]
      parts:
        - {model: penned_sheep, at: [-1.65, 0, 2.3], rotate: 10}
        - {model: penned_sheep, at: [1.65, 0, 1.9], rotate: -15}
        - {model: penned_sheep, with: {nod: 65}, at: [-2.6, 0, 0.3], rotate: -50}
        - {model: penned_sheep, with: {fleece: "#4a4240"}, at: [0.4, 0, -0.7], rotate: 40}
        # The lamb cannot keep still.
        - {at: [-0.6, 0, 0.5], spin: {axis: y, rpm: 5}, parts: [{model: penned_sheep, at: [0, 0, 0.55], rotate: 90, scale: 0.55}]}
        - {shape: box, size: [0.5, 0.4, 1.3], taper: [1.2, 1.05], at: [3.1, 0.2, 0], open: bottom, color: plank, detail: 0}
        - {model: panel, with: {width: 0.48, height: 1.22}, rotate: [-90, 0, 0], at: [3.1, 0.412, 0], color: water, detail: 0}
        - {model: strewn_lumps, with: {count: 6, reach: 0.5, size: 0.22}, at: [2.5, 0, 1.3], color: wool}
        - {model: sack, with: {color: wool}, at: [-2.65, 0, 1.7]}

# `nod` lowers its head to graze.
penned_sheep:
  params: {fleece: wool, nod: 0, face: "#3c3432"}
  parts:
    - {shape: sphere, size: [0.72, 0.64, 1.02], sides: 7, rings: 3, at: [0, 0.58, 0], color: $fleece, jitter: {vertices: 0.025, facets: 0.08}, detail: 1}
    - {shape: sphere, radius: 0.22, sides: 5, rings: 2, at: [0.15, 0.72, 0.2], mirror: xz, color: $fleece, jitter: {turn: 60}, detail: 0}
    - {shape: box, size: [0.07, 0.38, 0.07], taper: 1.4, at: [0.15, 0.19, 0.25], mirror: xz, open: [top, bottom], color: $face, detail: 0}
    - at: [0, 0.6, 0.3]
      rotate: [$nod, 0, 0]
      color: $face
      parts:
        - {shape: beam, from: [0, 0.25, 0.16], to: [0, 0.13, 0.45], thickness: 0.22, taper: 0.55, detail: 1}
        - {shape: sphere, size: [0.3, 0.42, 0.3], sides: 5, rings: 2, at: [0, 0.21, 0.14], color: $fleece, detail: 0}
        - {shape: beam, from: [0.09, 0.28, 0.22], to: [0.27, 0.23, 0.22], thickness: [0.08, 0.04], mirror: x, detail: 0}
        - {shape: box, size: 0.035, at: [0.08, 0.27, 0.32], mirror: x, color: white, detail: 0}

# One model with parameters gives all three of the orchard's states.
orchard:
  ground_shade: 0.8
  params: {crown: leaves, dots: apple, dot: 0.3, laden: true}
  parts:
    - {model: trodden_ground, with: {width: 10, depth: 9}, color: grass}
    - repeat: {count: 4, as: tree}
      at: [5.2 * ($tree % 2) - 2.6, 0, 4.2 * ($tree // 2) - 2.1]
      rotate: 100 * $tree
      jitter: {size: 0.07}
      parts:
        - {model: apple_tree, with: {crown: $crown, dots: $dots, dot: $dot}}
        - {model: apple, if: $laden, at: [0, 0.07, 0.8 + 0.2 * $i], repeat: {count: 3, axis: y, turn: 80}, detail: 0}
    # A ladder
    - at: [-2.6, 0, 3.9]
      rotate: [-20, 0, 0]
      color: plank_light
      detail: 1
      parts:
        - {shape: box, size: [0.08, 3, 0.08], at: [0.28, 1.5, 0], mirror: x, detail: 1}
        - {shape: box, size: [0.56, 0.06, 0.06], at: [0, 0.45, 0], repeat: {count: 6, step: [0, 0.42, 0]}}
    - {model: basket_of_apples, if: $laden, scale: 1.7, at: [3.3, 0.07, 3.7], repeat: {count: 2, step: [0.85, 0, -0.5]}}

orchard_in_blossom: {extends: orchard, params: {crown: blossom, dots: petal_white, dot: 0.36, laden: false}}
orchard_resting: {extends: orchard, params: {dots: leaves_light, laden: false}}

apple_tree:
  params: {crown: leaves, dots: apple, dot: 0.3}
  parts:
    - color: bark
      detail: 2
      parts:
        - {shape: lathe, sides: 6, profile: [[0.42, -0.3], [0.24, 0.4], [0.2, 1.4]], jitter: 0.03}
        - {shape: beam, sides: 4, from: [0, 1.2, 0], to: [0, 2.3, 0.85], thickness: 0.26, taper: 0.55, repeat: {count: 3, axis: y}}
    - sway: 0.25
      parts:
        - {shape: sphere, size: [2.5, 2, 2.5], sides: 7, rings: 4, at: [0, 3.35, 0], color: $crown, jitter: {vertices: 0.08, facets: 0.12}, detail: 2}
        - repeat: {count: 3, axis: y}
          at: [0, 2.6, 0.9]
          parts:
            - {shape: sphere, size: [2, 1.5, 2], sides: 7, rings: 4, color: $crown, shade: 0.92, jitter: {vertices: 0.06, facets: 0.12}, detail: 2}
            # Fruit or flowers, in a spiral over each bough
            - shape: sphere
              radius: $dot / 2
              sides: 5
              rings: 2
              repeat: {count: 8, axis: y, turn: 137.5}
              let: {tilt: 50 + 11 * $i}
              at: [0, 0.74 * cos($tilt), 0.97 * sin($tilt)]
              color: $dots
              detail: 1
        - {shape: sphere, radius: $dot / 2, sides: 5, rings: 2, at: [0, 3.55 + 0.2 * ($i % 3), 1.18 - 0.13 * ($i % 3)], repeat: {count: 7, axis: y}, color: $dots, detail: 1}

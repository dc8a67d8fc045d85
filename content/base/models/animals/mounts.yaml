# Its origin is the seat. The bright blanket is what tells a mount from a wild animal.
tack:
  rig: four_legs
  params: {cloth: red, half: 0.33}
  parts:
    - bone: body
      parts:
        - {shape: box, size: [$half * 1.1, 0.06, 0.78], at: [0, 0.02, -0.03], color: $cloth, detail: 2}
        - mirror: x
          parts:
            - {shape: beam, from: [$half * 0.5, 0.025, -0.03], to: [$half, -0.16, -0.03], thickness: [0.78, 0.05], color: $cloth, detail: 2}
            - {shape: box, size: [0.05, 0.3, 0.78], at: [$half, -0.29, -0.03], color: $cloth, detail: 2}
            - {shape: box, size: [0.065, 0.07, 0.8], at: [$half, -0.42, -0.03], color: yellow, detail: 1}
            - {shape: cone, radius: 0.04, height: 0.13, sides: 4, at: [$half, -0.51, -0.38], repeat: {count: 4, step: [0, 0, 0.233]}, color: yellow, detail: 0}
        - color: leather
          detail: 1
          parts:
            - {shape: box, size: [0.34, 0.06, 0.5], at: [0, 0.06, -0.02]}
            - {shape: box, size: [0.32, 0.16, 0.07], taper: 0.7, rotate: [-20, 0, 0], at: [0, 0.13, -0.28]}
            - {shape: box, size: [0.16, 0.13, 0.07], taper: 0.6, rotate: [15, 0, 0], at: [0, 0.12, 0.24]}

saddled_horse:
  rig: four_legs
  ground_shade: 0.8
  parts:
    - {model: horse}
    - {model: tack, at: [0, 1.49, 0.05]}

great_elk:
  rig: elk
  ground_shade: 0.8
  parts:
    - {model: stag, scale: [1.7, 1.5, 1.5]}
    - {model: tack, with: {cloth: "#1f9c94", half: 0.35}, at: [0, 1.6, 0.05]}
    - at: [0.3, 2.52, 0.8]
      rotate: [-18, 0, 0]
      mirror: x
      bone: head
      parts:
        - {shape: prism, points: [[0, -0.05], [0.4, 0], [0.78, 0.22], [0.56, 0.2], [0.72, 0.48], [0.47, 0.33], [0.5, 0.62], [0.3, 0.36], [0.14, 0.3]], depth: 0.05, color: "#e2d0a8", detail: 2}

mountain_ram:
  rig: ram
  ground_shade: 0.8
  parts:
    - {model: sheep, scale: [1.1, 1.5, 1.7]}
    - {model: tack, with: {cloth: purple, half: 0.39}, at: [0, 1.4, -0.08]}
    - at: [0.12, 1.3, 0.8]
      mirror: x
      bone: head
      color: "#c9a466"
      detail: 2
      parts:
        - shape: sphere
          size: [0.19 - 0.014 * $i, 0.19 - 0.014 * $i, 0.3 - 0.018 * $i]
          sides: 5
          rings: 3
          at: [0.026 * $i, 0.22 - 0.007 * $i, 0]
          repeat: {count: 9, axis: x, turn: -40}
          jitter: {facets: 0.08}

short_reins:
  ground_shade: 1
  parts:
    - color: leather
      shade: 0.55
      mirror: x
      detail: 2
      parts:
        - {shape: beam, from: [0, -0.1, -0.01], to: [0.11, 0, 0], thickness: [0.016, 0.028]}
        - {shape: beam, from: [0.11, 0, 0], to: [0.17, -0.36, 0.25], thickness: [0.016, 0.028]}
        - {shape: beam, from: [0.17, -0.36, 0.25], to: [0.12, -0.58, 0.6], thickness: [0.016, 0.028]}

campfire:
  parts:
    - {shape: cone, radius: 0.55, height: 0.12, sides: 7, at: [0, 0.06, 0], open: bottom, color: coal, detail: 1}
    - {shape: box, size: [0.36, 0.26, 0.26], at: [0, 0.09, 0.62], taper: 0.65, repeat: {count: 9, axis: y}, open: bottom, color: stone, jitter: {vertices: 0.035, turn: 15, brightness: 0.2}, detail: 0}
    - {shape: beam, from: [0.05, 0.06, 0.45], to: [0, 0.32, 0.06], thickness: 0.13, sides: 4, repeat: {count: 5, axis: y}, open: top, color: bark, shade: [1, 0.3], detail: 0}
    - {model: flames, at: [0, 0.1, 0], scale: 0.8}
    - {effect: open_fire, at: [0, 0.15, 0]}
    - {light: {color: fire, brightness: 1.7, reach: 10, always: true}, at: [0, 0.9, 0]}

# Two crowns of tongues turning against each other, which reads as flicker.
flames:
  parts:
    - spin: {axis: y, rpm: 37}
      color: "#ff5a14"
      glow: {strength: 1.2, always: true}
      parts:
        - {shape: lathe, profile: [[0.05, 0], [0.15, 0.2], [0, 0.62]], sides: 3, at: [0, 0, 0.17], rotate: [-6, 0, 12], repeat: {count: 4, axis: y}, open: bottom, jitter: {size: 0.3}, detail: 0}
    - {shape: lathe, profile: [[0.1, 0], [0.22, 0.28], [0, 0.9]], sides: 4, open: bottom, spin: {axis: y, rpm: -53}, color: "#ffa826", glow: {strength: 1.6, always: true}, jitter: 0.05}

camp:
  ground_shade: 0.8
  parts:
    - {shape: prism, points: [[-3.2, -2], [-2.4, -3], [2.3, -3], [3.2, -2], [3.2, 1.9], [2.2, 3], [-2.2, 3], [-3.2, 2]], depth: 1.55, rotate: [90, 0, 0], at: [0, -0.425, 0], color: path, shade: 0.6, jitter: {facets: 0.06}, detail: 2}
    # Logs hold up the bank of trodden earth.
    - repeat: {count: 3, step: [0, -0.36, 0]}
      at: [0, 0.24, 0]
      color: bark
      detail: 0
      parts:
        - {model: round_log, with: {length: 4.5, thickness: 0.4}, at: [0, 0, 2.88], mirror: z}
        - {model: round_log, with: {length: 3.9, thickness: 0.4}, at: [3.08, 0, 0], rotate: 90, mirror: x}
    - {shape: sphere, size: [1.2, 1.7, 1.1], sides: 5, rings: 2, at: [2.65, -0.12, 2.45], mirror: xz, color: stone, jitter: {vertices: 0.08, turn: 90, facets: 0.08}, detail: 0}
    # The tent
    - at: [-1.05, 0.35, -1.1]
      parts:
        - mirror: x
          repeat: {count: 4, step: [0, 0, 0.72], centred: true}
          let: {a: 0.04 * ($i % 2), b: 0.04 - $a}
          color: "#d9c59a"
          jitter: {brightness: 0.14}
          detail: 0
          parts:
            - {shape: blade, points: [[0, 2.2, -0.36], [0, 2.2, 0.36], [0.66 + $b, 1.22, 0.36], [0.66 + $a, 1.22, -0.36]]}
            - {shape: blade, points: [[0.66 + $a, 1.22, -0.36], [0.66 + $b, 1.22, 0.36], [1.2, 0.7, 0.36], [1.2, 0.7, -0.36]]}
            - {shape: blade, points: [[1.2, 0.7, -0.36], [1.2, 0.7, 0.36], [1.42, 0.5, 0.36], [1.42, 0.5, -0.36]], color: red}
            - {shape: blade, points: [[1.42, 0.5, -0.36], [1.42, 0.5, 0.36], [1.48, 0, 0.36], [1.48, 0, -0.36]]}
        - {shape: blade, points: [[-1.48, 0], [1.48, 0], [1.42, 0.5], [0.66, 1.22], [0, 2.2], [-0.66, 1.22], [-1.42, 0.5]], at: [0, 0, -1.44], color: "#d9c59a", shade: 0.9, detail: 0}
        - mirror: x
          detail: 0
          parts:
            - {shape: blade, points: [[0.85, 0.6, 1.56], [0, 2.2, 1.44], [0.66, 1.22, 1.44], [1.42, 0.5, 1.44], [1.48, 0, 1.44], [0.8, 0, 1.5]], color: "#d9c59a"}
            - {shape: beam, from: [0.03, 2.12, 1.47], to: [0.85, 0.6, 1.57], thickness: 0.03, taper: 5, color: red}
            - {shape: beam, from: [1.42, 0.5, 0], to: [1.85, 0.05, 0], thickness: 0.03, sides: 3, repeat: {count: 3, step: [0, 0, 1.1], centred: true}, open: [top, bottom], color: rope}
            - {shape: box, size: [0.06, 0.25, 0.06], at: [1.85, 0.08, 0], rotate: [0, 0, -20], repeat: {count: 3, step: [0, 0, 1.1], centred: true}, open: bottom, color: timber}
        - {shape: roof, size: [2.9, 2.15, 2.9], at: [0, 1.07, 0], rotate: 90, open: bottom, color: "#d9c59a", detail: [1, 2]}
        - {shape: blade, points: [[-0.7, 0], [0.7, 0], [0, 1.9]], at: [0, 0, 1.48], color: timber, detail: [1, 2]}
        - {shape: box, size: [0.07, 2.45, 0.07], at: [0, 1.22, 1.48], open: bottom, color: timber, detail: 0}
        - {shape: box, size: [0.07, 3.3, 0.07], at: [0, 1.65, -1.48], open: bottom, color: timber, detail: 1}
        - {shape: box, size: [0.06, 0.06, 3.3], at: [0, 2.22, 0], color: timber, detail: 0}
        - {shape: blade, points: [[0, 3.25, -1.48], [0, 2.85, -1.48], [0.9, 3, -1.35]], color: yellow, sway: 0.3, detail: 1}
        - {shape: box, size: [0.75, 0.12, 2], at: [-0.45, 0.06, 0.2], open: bottom, color: blue, detail: 0}
        - {shape: cylinder, radius: 0.18, height: 0.7, sides: 6, at: [0.45, 0.17, 0.9], rotate: [0, 15, 90], color: green, detail: 0}
    # The fire, with a pot on a tripod
    - at: [1.1, 0.35, 1.2]
      parts:
        - {model: campfire}
        - {shape: beam, from: [0, 0, 0.95], to: [0.04, 2, -0.12], thickness: 0.07, sides: 4, repeat: {count: 3, axis: y}, open: bottom, color: timber, detail: 1}
        - {shape: box, size: [0.02, 0.6, 0.02], at: [0, 1.45, 0], open: [top, bottom], color: iron, detail: 0}
        - {shape: lathe, profile: [[0.13, 0.88], [0.25, 1.02], [0.19, 1.2], [0.22, 1.23]], sides: 7, color: iron, detail: 0}
    - {model: sawn_log, with: {length: 1.7, girth: 0.22}, at: [-2.3, 0.55, 1.4], rotate: 15, detail: 1}
    - {model: sawn_log, with: {length: 1.3, girth: 0.2}, at: [2.5, 0.53, 0.6], rotate: 12, detail: 1}
    - {model: crate, at: [1.5, 0.35, -2.2], rotate: 10}
    - {model: crate, at: [1.55, 0.35, -1.2], rotate: -14, scale: 0.75}
    - {model: barrel, at: [2.4, 0.35, -1.6]}
    - {model: sack, at: [2.4, 0.35, -0.75], detail: 0}

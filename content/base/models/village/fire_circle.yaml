fire_circle:
  ground_shade: 0.8
  params: {lit: false}
  parts:
    - {shape: cylinder, radius: 2.35, height: 1.25, taper: 0.97, sides: 11, at: [0, -0.575, 0], open: bottom, color: path, shade: 0.6, jitter: {facets: 0.05}, detail: 2}
    - {shape: cone, radius: 0.66, height: 0.12, sides: 8, at: [0, 0.11, 0], open: bottom, color: stone_dark, shade: 0.6, detail: 2}
    - {shape: box, size: [0.38, 0.28, 0.28], at: [0, 0.16, 0.68], taper: 0.65, repeat: {count: 11, axis: y}, open: bottom, color: stone_light, jitter: {vertices: 0.035, turn: 15, brightness: 0.25}, detail: 0}
    - {shape: cylinder, radius: 0.85, height: 0.24, taper: 0.8, sides: 6, at: [0, 0.15, 0], open: bottom, color: stone, detail: [1, 1]}
    - {shape: beam, from: [0.08, 0.08, 0.45], to: [-0.03, 0.75 if $lit else 0.25, 0], thickness: 0.14, sides: 4, repeat: {count: 6, axis: y}, open: bottom, color: bark, shade: [0.9, 0.15], detail: 0}
    - rotate: 50
      parts:
        - repeat: {count: 6, axis: y, turn: 52}
          color: bark
          parts:
            - {model: round_log, with: {length: 1.1, thickness: 0.46}, at: [0, 0.27, 1.85], detail: 0}
            - {shape: box, size: [1.02, 0.04, 0.27], at: [0, 0.48, 1.85], open: bottom, color: cut_wood, shade: 0.8, jitter: {brightness: 0.15}, detail: 0}
            - {shape: box, size: [1.1, 0.44, 0.4], at: [0, 0.27, 1.85], open: bottom, color: plank, detail: [1, 1]}
            - {shape: blade, size: [1.1, 0.5], at: [0, 0.3, 1.85], rotate: [30, 0, 0], color: plank, detail: [2, 2]}
    - {model: woodpile, with: {count: 3, rows: 2, depth: 0.5}, at: [-1.85, 0, -1.8], rotate: 45, scale: 0.85}
    - {shape: box, size: [0.08, 3.2, 0.08], at: [1.8, 1.1, -1.75], open: bottom, color: timber, detail: 1}
    - {shape: blade, points: [[1.8, 2.68, -1.75], [1.8, 2.25, -1.75], [0.9, 2.42, -1.6]], color: orange, sway: 0.4, detail: 1}
    - if: $lit
      parts:
        - {shape: cone, radius: 0.5, height: 0.14, sides: 7, at: [0, 0.2, 0], open: bottom, color: "#c2401a", glow: {strength: 0.9, always: true}, jitter: {facets: 0.4}, detail: 0}
        - {model: flames, at: [0, 0.2, 0], scale: 1.4, detail: 2}
        - {effect: open_fire, at: [0, 0.3, 0], scale: 1.4}
        - {light: {color: fire, brightness: 2, reach: 12, always: true}, at: [0, 1.2, 0]}

fire_circle_lit: {extends: fire_circle, params: {lit: true}}

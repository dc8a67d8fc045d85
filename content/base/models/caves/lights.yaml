cave_torch:
  parts:
    - {shape: lathe, sides: 5, profile: [[0.42, -0.2], [0.34, 0.16], [0.12, 0.34]], open: bottom, color: cave_rock, jitter: {vertices: 0.04, facets: 0.1}, detail: 1}
    - {shape: beam, from: [0, 0, 0], to: [0, 2.1, 0.06], thickness: 0.12, sides: 5, color: plank, detail: 2}
    - {shape: lathe, sides: 5, profile: [[0.07, 1.92], [0.21, 2.2]], at: [0, 0, 0.06], color: iron, detail: 1}
    - {model: flames, at: [0, 2.16, 0.06], scale: 0.7}
    - {effect: torch_fire, at: [0, 2.25, 0.06]}
    - {light: {color: "#ffac54", brightness: 2.3, reach: 11.5, always: true, flicker: 0.16}, at: [0, 2.6, 0.7]}

cave_brazier:
  parts:
    - {shape: lathe, sides: 6, profile: [[0.75, -0.3], [0.7, 0.22], [0.38, 0.34], [0.3, 1], [0.42, 1.1]], open: bottom, color: ruin, jitter: {facets: 0.08}}
    - {shape: lathe, sides: 8, profile: [[0.35, 1.08], [0.78, 1.4], [0.84, 1.6], [0.68, 1.5]], color: copper, shade: 0.7}
    - {model: flames, at: [0, 1.48, 0], scale: 1.6}
    - {effect: forge_fire, at: [0, 1.6, 0], scale: 1.4}
    - {light: {color: "#ff9a44", brightness: 2.2, reach: 17, always: true, flicker: 0.14}, at: [0, 3, 0]}

cave_crystal:
  params: {heart: "#2f8cff", tips: "#62d0ff", shine: "#3c96ff"}
  ground_shade: 0.85
  parts:
    - {shape: sphere, size: [1.9, 0.8, 1.8], sides: 6, rings: 3, jitter: {vertices: 0.08, facets: 0.1}, color: cave_rock, detail: 1}
    - glow: {strength: 0.55, always: true}
      jitter: {facets: 0.45}
      shade: [0.45, 1.2]
      parts:
        - {shape: lathe, sides: 5, profile: &point [[0.24, -0.1], [0.38, 1.8], [0, 2.45]], rotate: [4, 0, 7], open: bottom, color: $heart}
        - {shape: lathe, sides: 5, profile: *point, repeat: {count: 5, turn: 75}, scale: 0.72 - 0.08 * ($i * 2 % 5), at: [0, 0.1, 0.3], rotate: [30, 0, 0], open: bottom, color: $tips}
    - {effect: crystal_glints, at: [0, 1.3, 0]}
    - {light: {color: $shine, brightness: 1.7, reach: 10, always: true}, at: [0, 2.2, 0]}

cave_crystal_rose:
  extends: cave_crystal
  seed: 4
  params: {heart: "#b040f0", tips: "#f078e8", shine: "#c458ff"}

glowcap:
  ground_shade: 0.85
  parts:
    - repeat: {count: 4, turn: 115}
      at: [0, 0, 0.12 + 0.17 * $i]
      rotate: [5 + 5 * $i, 0, 0]
      scale: 1.35 - 0.28 * $i
      parts:
        - {shape: lathe, sides: 5, profile: [[0.13, -0.1], [0.07, 0.4], [0.09, 0.85]], open: [top, bottom], color: "#b8e0d0", glow: {strength: 0.1, always: true}}
        - {shape: lathe, sides: 7, profile: [[0.1, 0.82], [0.46, 0.76], [0.36, 0.98], [0, 1.1]], open: bottom, color: "#2ee0a8", jitter: {facets: 0.3}, glow: {strength: 0.5, always: true}}
    - {effect: spores, at: [0, 1, 0]}
    - {light: {color: "#3cf0b4", brightness: 0.8, reach: 7, always: true}, at: [0, 1.8, 0]}

dripstone:
  params: {radius: 0.7, height: 3}
  parts:
    - shape: lathe
      sides: 6
      stagger: true
      profile: [[$radius * 1.25, -0.4], [$radius * 0.72, $height * 0.2], [$radius * 0.52, $height * 0.5], [$radius * 0.24, $height * 0.78], [0, $height]]
      open: bottom
      shade: [0.65, 1.1]
      jitter: {vertices: $radius * 0.09, facets: 0.1}

stalagmite:
  ground_shade: 0.75
  parts:
    - color: dripstone
      parts:
        - {model: dripstone, with: {radius: 0.7, height: 3.1}}
        - {model: dripstone, with: {radius: 0.42, height: 1.6}, at: [0.6, 0, 0.3], detail: 1}
        - {shape: cone, radius: 0.3, height: 1, sides: 5, at: [-0.45, 0.35, 0.55], open: bottom, detail: 0}

cave_column:
  ground_shade: 0.75
  parts:
    - {shape: lathe, sides: 7, stagger: true, profile: [[1.6, -0.4], [1, 0.9], [0.7, 2.4], [0.45, 4.2], [0.7, 5.8], [1.1, 7.6], [2, 10], [2.8, 15], [3, 24]], open: [top, bottom], color: dripstone, shade: 0.85, jitter: {vertices: 0.1, facets: 0.12}}

cave_rock:
  ground_shade: 0.7
  parts:
    - {model: cave_crag, with: {radius: 1.15, height: 1.5}, color: cave_rock}
    - {shape: sphere, size: [0.9, 0.7, 0.8], sides: 5, at: [0.95, 0.1, 0.6], jitter: 0.06, color: cave_rock_warm, detail: 0}

bone_pile:
  ground_shade: 0.85
  parts:
    - color: old_bone
      parts:
        - at: [0.1, 0.26, 0.15]
          rotate: [-12, 25, 8]
          parts:
            - {shape: sphere, size: [0.46, 0.42, 0.5], sides: 6, detail: 2}
            - {shape: box, size: [0.24, 0.16, 0.3], at: [0, -0.12, 0.24], detail: 1}
            - {shape: box, size: [0.11, 0.11, 0.06], at: [0.1, 0.03, 0.21], mirror: x, color: coal, detail: 0}
        - repeat: {count: 5, turn: 137}
          at: [0, 0.06, 0.4 + 0.1 * $i]
          jitter: {turn: [0, 60, 8], brightness: 0.12}
          detail: 1
          parts:
            - {shape: box, size: [0.7, 0.07, 0.07], open: [left, right, bottom]}
            - {shape: box, size: [0.1, 0.11, 0.17], at: [0.36, 0, 0], mirror: x, open: bottom, detail: 0}
        - at: [-0.6, 0, -0.4]
          repeat: {count: 3, step: [0, 0, 0.2]}
          detail: 0
          parts:
            - {shape: blade, points: [[0.3, 0, 0], [0.38, 0.35, 0], [0.1, 0.65, 0], [0.28, 0.33, 0.05]], mirror: x}

wolf_den:
  ground_shade: 0.7
  parts:
    - color: stone
      parts:
        - {model: cave_crag, with: {radius: 0.7, height: 1.35}, at: [1.05, 0, 0.35], rotate: [0, 0, 10], mirror: x}
        - {model: cave_crag, with: {radius: 1.45, height: 1.9}, at: [0, 0, -1]}
    - {shape: sphere, size: [2.9, 0.75, 2.1], sides: 6, at: [0, 1.3, 0.1], rotate: [-6, 15, 4], color: stone_light, jitter: {vertices: 0.07, facets: 0.09}}
    - {shape: sphere, size: [1.7, 2.3, 1.3], sides: 6, at: [0, 0.1, 0.1], color: coal}
    - {model: bone_pile, at: [0.7, 0, 1.8], scale: 0.7, detail: 1}

broken_pillar:
  params: {height: 2.2}
  ground_shade: 0.75
  parts:
    - color: ruin
      jitter: {facets: 0.08}
      parts:
        - {shape: box, size: [1.8, 0.9, 1.8], at: [0, 0.05, 0], taper: 0.9, open: bottom}
        - {shape: cylinder, radius: 0.62, height: 1.05, sides: 8, at: [0, 1, 0], repeat: {count: round($height / 1.1), step: [0, 1.08, 0]}, jitter: {turn: [1.5, 20, 1.5], brightness: 0.1, position: 0.025}, detail: 2}
        - {shape: lathe, sides: 8, profile: [[0.6, 0], [0.4, 0.4], [0, 0.25]], at: [0, 0.42 + round($height / 1.1) * 1.08, 0], jitter: 0.12, open: bottom, detail: 1}
        - {shape: sphere, size: [1.3, 0.5, 1.2], sides: 5, rings: 2, at: [0.35, 0.5, 0.35], color: "#4f8a66", jitter: 0.06, detail: 0}

ruined_pillar:
  ground_shade: 0.75
  parts:
    - {model: broken_pillar, with: {height: 5.5}}
    - {shape: box, size: [1.3, 0.55, 1.3], at: [0, 6.1, 0], taper: 1.35, rotate: 8, color: ruin, jitter: {vertices: 0.05, facets: 0.08}, detail: 2}
    - {shape: cylinder, radius: 0.66, height: 0.1, sides: 8, at: [0, 2.62, 0], repeat: {count: 2, step: [0, 1.08, 0]}, open: [top, bottom], color: "#40e0d0", glow: {strength: 0.6, always: true}}

cave_pebbles:
  ground_shade: 0.9
  parts:
    - {shape: lathe, sides: 4, profile: [[0.22, -0.04], [0.11, 0.12]], scale: [1.2, 1, 0.9], rotate: [0, 20, 6], open: bottom, color: cave_rock_warm, detail: 2}
    - {shape: cone, radius: 0.15, height: 0.14, sides: 3, at: [0.36, 0.03, 0.16], open: bottom, color: cave_rock, detail: 2}

cave_tuft:
  ground_shade: 0.8
  normals: up
  parts:
    - {shape: blade, points: [[-0.05, 0, 0], [0.05, 0, 0], [0, 0.24, 0.1]], at: [0, 0, 0.06], repeat: {count: 3, axis: y}, color: "#58a484", detail: 2}

glow_sprig:
  ground_shade: 1
  parts:
    - {shape: cone, radius: 0.035, height: 0.26, sides: 3, at: [0, 0.1, 0], open: bottom, color: "#b8e0d0", detail: 2}
    - {shape: cone, radius: 0.11, height: 0.1, sides: 4, at: [0, 0.23, 0], open: bottom, color: "#38e8c8", glow: {strength: 0.6, always: true}}

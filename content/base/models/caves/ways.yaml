# The ways in and out. Both face +z, and are 6 m clear.
cave_crag:
  params: {radius: 2, height: 5}
  parts:
    - shape: lathe
      sides: 6
      stagger: true
      profile: [[$radius * 0.95, -2.5], [$radius, $height * 0.25], [$radius * 0.85, $height * 0.65], [$radius * 0.5, $height * 0.93], [0, $height]]
      open: bottom
      shade: [0.7, 1.05]
      jitter: {vertices: $radius * 0.11, facets: 0.1, brightness: 0.08}

cave_arch:
  parts:
    - {model: cave_crag, with: {radius: 1.5, height: 4.2}, at: [4.4, 0, 0], rotate: [0, 0, 3], mirror: x}
    # Wedged stones, round a half circle.
    - shape: cylinder
      size: [2.1, 2.7, 2.2]
      sides: 5
      taper: 0.8
      repeat: {count: 7}
      let: {a: 18 + $i * 24}
      at: ["4.15 * cos($a)", "2.1 + 3.8 * sin($a)", 0]
      rotate: [90, 0, $a]
      jitter: {vertices: 0.16, facets: 0.1, brightness: 0.12, size: 0.1}
      detail: 2
    - {shape: cone, radius: 0.24, height: 0.8, sides: 4, rotate: [180, 0, 0], repeat: {count: 4, step: [0.95, 0, 0], centred: true}, at: [0, 4.55, 0.5], jitter: {size: 0.3, position: 0.12}, color: dripstone, detail: 0}

cave_mouth:
  ground_shade: 0.75
  parts:
    - color: stone
      parts:
        - {model: cave_arch, color: stone_light, shade: 0.85}
        - {model: cave_crag, with: {radius: 1.9, height: 6.6}, at: [4.9, 0, -2.6], rotate: [0, 20, 7], mirror: x}
        - {model: cave_crag, with: {radius: 2.5, height: 5.4}, at: [3.7, 0, -5.4], rotate: [0, 50, 5], mirror: x}
        - {model: cave_crag, with: {radius: 2.7, height: 9.6}, at: [0.4, 0, -5.7], scale: [1.3, 1, 0.95], rotate: [4, 0, 0]}
        - {shape: sphere, size: [9.4, 3.8, 6.4], sides: 7, at: [0, 6.6, -2.5], jitter: {vertices: 0.3, facets: 0.1}}
        - {model: rock, at: [5.9, 0, 1], scale: 0.9, mirror: x, detail: 1}
    - color: moss
      jitter: {vertices: 0.18, facets: 0.14}
      parts:
        - {shape: sphere, size: [6.6, 1.7, 4.8], sides: 7, rings: 3, at: [-0.7, 7.9, -2.2], rotate: [6, 0, 5]}
        - {shape: sphere, size: [2.6, 1.1, 2.6], sides: 5, rings: 3, at: [3.2, 6.3, -0.3], rotate: [0, 0, -32], detail: 1}
        - {shape: blade, points: [[-0.3, 0, 0], [0, -1.5, 0.1], [0.3, 0, 0]], repeat: {count: 5, step: [0.55, 0.16, 0]}, at: [-3, 5.9, 1.42], jitter: {size: 0.4}, color: leaves_dark, detail: 0}
    # The throat: unlit walls that fade to black.
    - color: "#08070c"
      parts:
        - {shape: box, size: [7.4, 8, 0.3], at: [0, 2, -2.7], detail: 2}
        - {shape: box, size: [0.3, 7.4, 2.2], at: [3.2, 1.7, -1.7], mirror: x, color: "#1c1a22", detail: 2}
        - {shape: box, size: [6.6, 0.3, 2.2], at: [0, 4.9, -1.7], color: "#14121a", detail: 2}
        - {shape: box, size: [6.4, 1.6, 2.4], at: [0, -0.72, -1.6], color: "#1c1a22", detail: 2}
    - {model: cave_torch, at: [3.7, 0, 1.9], scale: 1.15, mirror: x}

cave_exit:
  ground_shade: 0.8
  parts:
    - color: cave_rock_warm
      shade: 0.75
      parts:
        - {model: cave_arch}
        - {model: cave_crag, with: {radius: 1.9, height: 11}, at: [5, 0, -2], mirror: x}
        - {shape: sphere, size: [11, 7, 5], sides: 7, at: [0, 8.3, -1.9], jitter: {vertices: 0.3, facets: 0.1}}
        - {shape: box, size: [9, 10, 3], at: [0, 4, -3.4], taper: 0.9, jitter: {vertices: 0.2, facets: 0.1}}
    # The day outside: sky, far hills and a meadow.
    - glow: {strength: 0.75, always: true}
      parts:
        - {shape: blade, points: [[0, -1, -1.3], [3.7, -1, -1.3], [3.7, 3.3, -1.3], [2.1, 5.2, -1.3], [-2.1, 5.2, -1.3], [-3.7, 3.3, -1.3], [-3.7, -1, -1.3]], color: "#b8dcff"}
        - {shape: blade, points: [[0, -1, -1.2], [3.6, -1, -1.2], [3.6, 1.7, -1.2], [1.9, 2.3, -1.2], [0.2, 1.3, -1.2], [-1.7, 1.9, -1.2], [-3.6, 1.2, -1.2], [-3.6, -1, -1.2]], color: "#78b098", glow: {strength: 0.55, always: true}}
        - {shape: blade, points: [[0, -1, -1.1], [3.6, -1, -1.1], [3.6, 0.6, -1.1], [0.6, 0.7, -1.1], [-2, 1, -1.1], [-3.6, 0.8, -1.1], [-3.6, -1, -1.1]], color: "#94c450", glow: {strength: 0.5, always: true}}
    - {model: fern, at: [2.7, 0, 1.1], scale: 1.6, mirror: x, detail: 1}
    - {light: {color: "#fff4dc", brightness: 2.2, reach: 17, always: true}, at: [0, 2.8, 1]}
    - {effect: daylight_shaft, at: [0, 2.8, -0.6]}

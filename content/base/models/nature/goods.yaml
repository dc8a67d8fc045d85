# These are also icons 40 pixels wide, so their shapes are stout and their colours far apart.

log:
  ground_shade: 0.9
  parts:
    - at: [0, 0.24, 0]
      rotate: [90, 0, 0]
      parts:
        - {shape: cylinder, radius: 0.27, height: 0.95, sides: 9, color: plank, jitter: {facets: 0.1}}
        - {shape: cylinder, radius: 0.22, height: 0.97, sides: 9, color: cut_wood, detail: 1}
        - {shape: cylinder, radius: 0.09, height: 0.99, sides: 6, color: plank_light, detail: 0}
    - {shape: beam, from: [0, 0.35, -0.08], to: [0.1, 0.62, -0.18], thickness: 0.15, sides: 5, taper: 0.8, color: plank, detail: 0}

stone_block:
  ground_shade: 0.85
  parts:
    - shape: lathe
      sides: 4
      profile: [[0.4, -0.02], [0.46, 0.07], [0.44, 0.38], [0.34, 0.48]]
      scale: [1.2, 1, 0.9]
      jitter: {vertices: 0.022, facets: 0.07}
      shade: [0.7, 0.95]
      color: stone_light

fountain:
  ground_shade: 0.75
  params: {pool: "#4aa6c4", spray: "#c4ecf7"}
  parts:
    - color: stone
      jitter: {facets: 0.06}
      parts:
        - {shape: cylinder, radius: 2.7, height: 1.38, sides: 8, at: [0, -0.51, 0], open: bottom, detail: 1}
        - {shape: lathe, profile: [[2.28, 0.1], [2.2, 0.72], [1.95, 0.72], [1.95, 0.1], [2.28, 0.1]], detail: 0}
        - {shape: cylinder, radius: 2.3, height: 0.6, at: [0, 0.4, 0], open: bottom, color: stone_light, detail: [1, 1]}
        - {shape: cylinder, radius: 2.4, height: 1.9, sides: 6, at: [0, -0.25, 0], open: bottom, color: stone_light, detail: [2, 2]}
    - repeat: {count: 8, axis: y}
      detail: 0
      color: stone_light
      parts:
        - {shape: box, size: [1.62, 0.14, 0.42], at: [0, 0.77, 1.93], open: [left, right], jitter: {brightness: 0.1}}
        - {shape: box, size: [1.05, 0.26, 0.1], at: [0, 0.45, 2.05], open: back, color: roof_blue}
        - rotate: 22.5
          parts:
            - {shape: box, size: [0.42, 0.84, 0.54], at: [0, 0.55, 2.13], open: bottom}
            - {shape: pyramid, size: [0.42, 0.14, 0.54], at: [0, 1.04, 2.13], open: bottom}
    - color: stone_light
      shade: 0.9
      parts:
        - {shape: lathe, profile: [[0.62, 0.4], [0.55, 0.85], [0.26, 1.05], [0.34, 1.45], [1.05, 1.78], [1.15, 2], [1.02, 2], [1, 1.88]], sides: 12, open: bottom, detail: 0}
        - {shape: lathe, profile: [[0.3, 1.9], [0.15, 2.2], [0.2, 2.55], [0.56, 2.78], [0.62, 2.94], [0.52, 2.94], [0.5, 2.85]], open: bottom, detail: 0}
        - {shape: lathe, profile: [[0.5, 0.6], [0.3, 1.4], [1.15, 1.93]], sides: 7, open: bottom, detail: [1, 2]}
        - {shape: lathe, profile: [[0.15, 1.9], [0.2, 2.55], [0.62, 2.88]], sides: 5, open: bottom, detail: [1, 2]}
    - color: $pool
      glow: {strength: 0.12, always: true}
      jitter: {facets: 0.12}
      parts:
        - {shape: lathe, profile: [[2, 0.62], [1.3, 0.64], [0.4, 0.62]], sides: 16, stagger: true, detail: 0}
        - {shape: cone, radius: 1.95, height: 0.08, at: [0, 0.76, 0], sides: 6, open: bottom, detail: [1, 2]}
        - {shape: cone, radius: 1.04, height: 0.03, sides: 12, at: [0, 1.965, 0], open: bottom, detail: 1}
        - {shape: cone, radius: 0.53, height: 0.03, at: [0, 2.915, 0], open: bottom, detail: 0}
    # A gilded fish, standing on its tail
    - color: gold
      at: [0, 2.9, 0]
      parts:
        - {shape: lathe, profile: [[0.05, 0.15], [0.2, 0.5], [0.19, 0.7], [0.06, 0.92]], sides: 6, scale: [1, 1, 0.65], detail: 1}
        - {shape: prism, points: [[-0.26, 0], [0, 0.07], [0.26, 0], [0, 0.32]], depth: 0.06, detail: 0}
        - {shape: blade, points: [[0.15, 0.68], [0.36, 0.4], [0.15, 0.46]], mirror: x, detail: 0}
        - {shape: box, size: [0.05, 0.05, 0.22], at: [0.04, 0.76, 0], color: black, detail: 0}
    - color: $spray
      glow: {strength: 0.18, always: true}
      parts:
        - {shape: lathe, profile: [[0.03, 3.8], [0.06, 4.15], [0.17, 4.3], [0, 4.38]], sides: 5, open: bottom, detail: 1}
        - repeat: {count: 4, axis: y}
          detail: 0
          parts:
            - {model: water_jet, with: {out: 0.36, drop: 1, lift: 0.05}, at: [0, 2.95, 0.52]}
        - repeat: {count: 8, axis: y}
          parts:
            - {model: water_jet, with: {out: 0.48, drop: 1.38, lift: 0.12}, at: [0, 2, 1.05], detail: 0}
            - {shape: blade, points: [[0, 2, 1.1], [0.08, 0.7, 1.55], [-0.08, 0.7, 1.55]], detail: [1, 1]}
    - {effect: fountain_spray}
    - {effect: fountain_splash, at: [0, 0.67, 1.53], repeat: {count: 8, axis: y}}
    - {light: {color: "#9fdcf0", brightness: 0.7, reach: 7}, at: [0, 1.4, 1.7], mirror: z}

water_jet:
  params: {out: 0.5, drop: 1, lift: 0.1}
  parts:
    - {shape: beam, from: [0, 0, 0], to: [0, $lift, $out * 0.35], thickness: 0.08, sides: 3, open: [top, bottom]}
    - {shape: beam, from: [0, $lift + 0.02, $out * 0.3], to: [0, -$drop * 0.3, $out * 0.75], thickness: 0.09, sides: 3, open: [top, bottom]}
    - {shape: beam, from: [0, -$drop * 0.28, $out * 0.74], to: [0, -$drop, $out], thickness: 0.09, sides: 3, open: [top, bottom]}
    - {shape: cone, radius: 0.17, height: 0.14, sides: 5, at: [0, 0.06 - $drop, $out], open: bottom, jitter: 0.025}

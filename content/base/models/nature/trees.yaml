# Thousands of trees are in view at once, so each level of detail is written out.

oak:
  params:
    leaves: leaves
    bark: bark
    girth: 0.34  # the trunk's radius
    clear: 2.6  # from the ground to the crown
    width: 5.8
    rise: 4.8  # the crown's own height
  parts:
    - color: $bark
      sway: 0.2
      parts:
        - shape: lathe
          sides: 6
          profile: [[$girth * 1.75, -0.4], [$girth, 0.6], [$girth * 0.7, $clear + $rise * 0.3]]
          open: [top, bottom]
          jitter: {vertices: $girth * 0.12, facets: 0.08}
          detail: 0
        - shape: beam
          from: [0, $clear * 0.68, 0]
          to: [0, $clear + $rise * 0.2, $width * 0.24]
          thickness: $girth * 1.1
          sides: 3
          taper: 0.55
          open: [top, bottom]
          repeat: {count: 3, axis: y}
          jitter: {position: [0, 0.25, 0]}
          detail: 0
        - {shape: cone, radius: $girth * 1.6, height: $clear + $rise * 0.7, sides: 4, at: [0, ($clear + $rise * 0.7) / 2 - 0.4, 0], open: bottom, detail: [1, 1]}
        - {shape: cone, radius: $girth * 1.9, height: $clear + $rise * 0.7, sides: 3, at: [0, ($clear + $rise * 0.7) / 2 - 0.4, 0], open: bottom, detail: [2, 2]}
    - color: $leaves
      sway: 0.3
      at: [0, $clear, 0]
      scale: [$width, $rise, $width]
      shade: [0.72, 1.14]
      jitter: {vertices: $width * 0.028, facets: 0.06}
      parts:
        - {shape: sphere, size: [0.74, 0.76, 0.74], sides: 8, rings: 4, at: [0.02, 0.62, 0], shade: 1.06, detail: 0}
        - {shape: sphere, size: [0.82, 0.84, 0.82], sides: 5, rings: 2, at: [0.02, 0.58, 0], shade: 1.06, detail: [1, 1]}
        - at: [0, 0.31, 0.25]
          repeat: {count: 3, axis: y}
          jitter: {position: [0.03, 0.07, 0.02], turn: 60, size: 0.1, brightness: 0.1}
          parts:
            - {shape: sphere, size: [0.56, 0.54, 0.56], sides: 6, rings: 3, detail: 0}
            - {shape: sphere, size: [0.66, 0.6, 0.66], sides: 3, rings: 2, detail: [1, 1]}
        - {shape: lathe, sides: 4, stagger: true, profile: [[0.49, 0.13], [0.45, 0.68], [0, 1]], open: bottom, shade: 0.94, detail: [2, 2]}

oak_tall:
  extends: oak
  seed: 3
  params: {leaves: leaves_dark, girth: 0.4, clear: 3.3, width: 5.8, rise: 6.6}

maple:
  extends: oak
  seed: 8
  params: {leaves: leaves_russet, girth: 0.29, clear: 2.6, width: 5.2, rise: 4.7}

birch:
  seed: 2
  parts:
    - {model: oak, with: {leaves: leaves_light, bark: bark_birch, girth: 0.19, clear: 3, width: 3.7, rise: 5.4}}
    - shape: blade
      points: [[-0.085, 0], [0.085, 0.03], [0.04, 0.14]]
      at: [0, 0.75, 0.184 - $i * 0.005]
      repeat: {count: 5, step: [0, 0.33, 0], turn: 120}
      color: coal
      sway: 0.2
      detail: 0

pine:
  params: {needles: pine, height: 9.2, spread: 2.2, clear: 2.6, tiers: 5}
  parts:
    - color: bark
      sway: 0.2
      parts:
        - {shape: lathe, sides: 6, profile: [[0.48, -0.4], [0.28, 0.5], [0.2, $clear + 1]], open: [top, bottom], jitter: {facets: 0.08}, detail: 0}
        - {shape: cone, radius: 0.46, height: $clear + 3, sides: 3, at: [0, $clear / 2 + 1.1, 0], open: bottom, detail: [1, 2]}
    - color: $needles
      sway: 0.25
      at: [0, $clear, 0]
      scale: [$spread, $height - $clear, $spread]
      shade: [0.78, 1.25]
      parts:
        - shape: lathe
          repeat: {count: $tiers, step: [0, 0.7 / ($tiers - 1), 0], turn: 25}
          let: {radius: 1 - 0.66 * $i / ($tiers - 1), top: $i == $tiers - 1}
          sides: 8
          stagger: true
          profile: [[0, 0.06], [$radius, 0], [$radius * 0.66, 0.08], [0, 0.3 if $top else 0.38]]
          jitter: {vertices: 0.09, facets: 0.07, brightness: 0.05, turn: [1, 0, 1]}
          detail: 0
        - shape: lathe
          repeat: {count: 4, step: [0, 0.225, 0], turn: 30}
          sides: 6
          profile: [[1.02 - 0.22 * $i, 0], [0, 0.44 - 0.04 * $i]]
          jitter: {vertices: 0.06, facets: 0.07}
          shade: 1.06
          detail: [1, 1]
        - {shape: lathe, sides: 6, profile: [[1.02, 0], [0, 0.8]], open: bottom, shade: 1.04, detail: [2, 2]}
        - {shape: lathe, sides: 5, profile: [[0.66, 0.42], [0, 1]], open: bottom, shade: 1.04, detail: [2, 2]}

pine_tall:
  extends: pine
  seed: 5
  params: {needles: pine_dark, height: 11, spread: 2.25, clear: 3.1, tiers: 6}

stump:
  params: {bark: bark}
  parts:
    - {shape: lathe, sides: 7, profile: [[0.58, -0.25], [0.39, 0.16], [0.35, 0.48]], open: bottom, color: $bark, jitter: {facets: 0.12}}
    - {shape: cylinder, radius: 0.3, height: 0.03, sides: 7, at: [0, 0.485, 0], open: bottom, color: cut_wood, detail: 2}
    - {shape: cylinder, radius: 0.13, height: 0.02, sides: 5, at: [0.02, 0.5, 0], open: bottom, color: plank_light, detail: 0}
    - {shape: beam, from: [0, 0.14, 0.24], to: [0, -0.1, 0.78], thickness: 0.26, sides: 4, taper: 0.4, open: [top, bottom], repeat: {count: 4, turn: 97}, color: $bark, detail: 0}

birch_stump:
  parts:
    - {model: stump, with: {bark: bark_birch}, scale: [0.6, 1, 0.6]}

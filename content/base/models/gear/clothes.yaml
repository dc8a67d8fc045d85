# A `_worn` model is drawn where it lies on the rider at rest, and its parts name the bones that carry them.

coat_body:
  ground_shade: 1
  parts:
    - {shape: lathe, profile: [[0.19, 0.97], [0.208, 1.15], [0.205, 1.315], [0.085, 1.4]], scale: [1, 1, 0.86], shade: [0.85, 1.05], detail: 2}

coat_skirt:
  ground_shade: 1
  params: {hem: 0.74}
  parts:
    - {shape: lathe, profile: [[0.185 + (0.96 - $hem) * 0.41, $hem], [0.188, 0.95]], scale: [1, 1, 0.86], detail: 2}

quilted_vest_worn:
  rig: villager
  ground_shade: 1
  parts:
    - bone: chest
      color: orange
      parts:
        - {shape: lathe, profile: [[0.195, 0.98], [0.218, 1.02], [0.2, 1.065], [0.226, 1.11], [0.205, 1.155], [0.23, 1.2], [0.208, 1.245], [0.225, 1.29], [0.2, 1.34], [0.085, 1.4]], scale: [1, 1, 0.86], jitter: {facets: 0.06}, detail: 2}
        - {shape: box, size: [0.045, 0.32, 0.03], at: [0, 1.145, 0.172], color: canvas}
        - {shape: box, size: [0.085, 0.022, 0.025], at: [0, 1.04, 0.19], repeat: {count: 3, step: [0, 0.085, 0]}, color: timber, detail: 0}
        - {shape: lathe, sides: 6, profile: [[0.1, -0.025], [0.108, 0], [0.1, 0.025]], rotate: [0, 0, 100], at: [0.195, 1.255, 0], mirror: x, color: canvas}
        - {shape: cylinder, radius: 0.205, height: 0.035, scale: [1, 1, 0.86], at: [0, 0.985, 0], color: canvas}

leather_jerkin_worn:
  rig: villager
  ground_shade: 1
  parts:
    - color: chestnut
      parts:
        - {model: coat_body, bone: chest}
        - {model: coat_skirt, with: {hem: 0.8}, bone: skirt_front, shade: 0.8}
        - {model: coat_skirt, with: {hem: 0.8}, bone: skirt_back, shade: 0.8}
        - {shape: lathe, sides: 6, profile: [[0.105, -0.075], [0.095, 0.01], [0, 0.07]], rotate: [0, 0, -12], at: [0.215, 1.28, 0], mirror: x, bone: arm_left, color: leather, shade: 0.8, detail: 1}
    - {shape: box, size: [0.1, 0.014, 0.014], rotate: [0, 0, 30], at: [0, 1.07, 0.166], repeat: {count: 3, step: [0, 0.06, 0.002]}, mirror: x, bone: chest, color: canvas, detail: 0}
    - {model: coat_belt, bone: hips}

coat_belt:
  ground_shade: 1
  parts:
    - {shape: cylinder, radius: 0.207, height: 0.06, scale: [1, 1, 0.86], at: [0, 0.96, 0], color: timber, detail: 1}
    - {shape: box, size: [0.08, 0.075, 0.03], at: [0, 0.96, 0.165], color: gold}

mail_shirt_worn:
  rig: villager
  ground_shade: 1
  parts:
    - color: "#7d8a9a"
      jitter: {facets: 0.22}
      parts:
        - {shape: lathe, sides: 12, stagger: true, profile: [[0.19, 0.97], [0.198, 1.03], [0.204, 1.09], [0.208, 1.15], [0.208, 1.205], [0.207, 1.26], [0.2, 1.32], [0.085, 1.4]], scale: [1, 1, 0.86], bone: chest, detail: 2}
        - {shape: lathe, sides: 12, stagger: true, profile: &mail [[0.283, 0.73], [0.255, 0.8], [0.225, 0.87], [0.19, 0.95]], scale: [1, 1, 0.86], bone: skirt_front, detail: 2}
        - {shape: lathe, sides: 12, stagger: true, profile: *mail, scale: [0.99, 1, 0.85], bone: skirt_back, detail: 2}
        - {shape: lathe, sides: 6, stagger: true, profile: [[0.085, -0.2], [0.088, -0.13], [0.092, -0.06]], rotate: [0, 0, 14], at: [0.186, 1.28, 0], mirror: x, bone: arm_left, detail: 1}
    - {shape: lathe, sides: 6, profile: [[0.115, -0.06], [0.1, 0.02], [0, 0.075]], rotate: [0, 0, -14], at: [0.215, 1.28, 0], mirror: x, bone: arm_left, color: "#cdd6de", detail: 1}
    - {model: coat_belt, bone: hips}

travel_cloak_worn:
  rig: villager
  ground_shade: 1
  parts:
    - bone: chest
      color: "#3f7a5c"
      jitter: {facets: 0.07}
      parts:
        - {shape: lathe, profile: [[0.32, 1.19], [0.285, 1.32], [0.11, 1.42]], scale: [1, 1, 0.7], shade: 1.15, detail: 2}
        - {shape: lathe, profile: [[0.327, 1.17], [0.323, 1.2]], scale: [1, 1, 0.7], color: gold, detail: 1}
        - {shape: sphere, size: [0.3, 0.18, 0.2], sides: 6, rings: 2, at: [0, 1.37, -0.17], shade: 0.9}
        - {shape: sphere, radius: 0.036, sides: 6, rings: 2, at: [0, 1.325, 0.185], color: gold}
        - {shape: blade, points: [[0, 1.3, -0.19], [-0.24, 1.28, -0.09], [-0.29, 0.95, -0.17], [-0.11, 0.95, -0.26], [0, 0.95, -0.22], [0.11, 0.95, -0.26], [0.29, 0.95, -0.17], [0.24, 1.28, -0.09]], detail: 2}
        - {shape: blade, points: [[0.29, 0.95, -0.17], [0.11, 0.95, -0.26], [0.15, 0.6, -0.42], [0.36, 0.64, -0.3]], mirror: x, detail: 2}
        - {shape: blade, points: [[0.11, 0.95, -0.26], [0, 0.95, -0.22], [0, 0.62, -0.36], [0.15, 0.6, -0.42]], mirror: x, detail: 2}

quilted_vest: {ground_shade: 1, parts: [{model: quilted_vest_worn, at: [0, -0.965, 0]}]}
leather_jerkin: {ground_shade: 1, parts: [{model: leather_jerkin_worn, at: [0, -0.8, 0]}]}
mail_shirt: {ground_shade: 1, parts: [{model: mail_shirt_worn, at: [0, -0.73, 0]}]}
travel_cloak: {ground_shade: 1, parts: [{model: travel_cloak_worn, at: [0, -0.6, 0.1]}]}

sandal:
  rig: villager
  ground_shade: 1
  parts:
    - bone: foot_left
      parts:
        - {shape: prism, points: [[-0.045, -0.085], [0.045, -0.085], [0.075, 0.11], [0.045, 0.185], [-0.045, 0.185], [-0.075, 0.11]], depth: 0.028, rotate: [90, 0, 0], at: [0, 0.014, 0], color: cut_wood, detail: 2}
        - {shape: lathe, sides: 6, profile: &strap [[0.058, -0.02], [0.07, -0.02], [0.07, 0.02], [0.058, 0.02], [0.058, -0.02]], scale: [1.05, 1, 0.62], rotate: [90, 0, 0], at: [0, 0.046, 0.1], color: red}
        - {shape: box, size: [0.05, 0.13, 0.014], at: [0, 0.085, -0.068], color: leather}
    - {shape: lathe, sides: 6, profile: *strap, at: [0, 0.15, 0], bone: shin_left, color: red}

sandals_worn:
  rig: villager
  ground_shade: 1
  parts:
    - at: [0.1, 0, 0]
      mirror: x
      parts:
        - {model: sandal}
        - {shape: lathe, sides: 6, profile: [[0.046, 0.06], [0.066, 0.31]], bone: shin_left, color: skin, dye: skin, detail: 2}
        - {shape: lathe, sides: 6, profile: [[0.074, 0.3], [0.072, 0.47]], bone: shin_left, color: "#9c8660", dye: trousers, detail: 2}
        - {shape: prism, points: [[-0.055, 0.025], [0.165, 0.025], [0.16, 0.055], [0.04, 0.1], [-0.05, 0.11]], depth: 0.095, rotate: -90, bone: foot_left, color: skin, dye: skin, detail: 2}

boot:
  rig: villager
  ground_shade: 1
  params: {hide: chestnut, cuff: wool, toe: leather, plated: false}
  parts:
    - bone: shin_left
      parts:
        - {shape: lathe, sides: 6, profile: [[0.068, 0.06], [0.084, 0.24], [0.098, 0.3]], color: $hide, detail: 2}
        - {shape: lathe, sides: 6, profile: [[0.1, 0.28], [0.112, 0.32], [0.102, 0.375]], color: $cuff, detail: 1}
        - {shape: box, size: [0.07, 0.014, 0.02], at: [0, 0.15, 0.068], repeat: {count: 3, step: [0, 0.045, 0.005]}, color: red, if: not $plated, detail: 0}
        - {shape: sphere, size: [0.15, 0.17, 0.1], sides: 5, rings: 2, at: [0, 0.41, 0.06], color: $hide, shade: 1.15, if: $plated}
    - bone: foot_left
      rotate: -90
      parts:
        - {shape: prism, points: [[-0.08, 0.02], [0.12, 0.02], [0.11, 0.105], [0.05, 0.14], [-0.075, 0.14]], depth: 0.138, color: $hide, detail: 2}
        - {shape: prism, points: [[0.1, 0.02], [0.19 + 0.03 * $plated, 0.02], [0.18, 0.075], [0.1, 0.116]], depth: 0.144, color: $toe, detail: 1}
        - {shape: box, size: [0.28, 0.03, 0.15], at: [0.055, 0.012, 0], color: timber, shade: 0.7}

iron_boot: {extends: boot, params: {hide: steel, cuff: gold, toe: "#cdd6de", plated: true}}
trail_boots_worn: {rig: villager, ground_shade: 1, parts: [{model: boot, at: [0.1, 0, 0], mirror: x}]}
iron_boots_worn: {rig: villager, ground_shade: 1, parts: [{model: iron_boot, at: [0.1, 0, 0], mirror: x}]}

sandals: {ground_shade: 1, parts: [{model: sandal, rotate: [35, 12, 0], at: [0.095, 0.11, -0.07], mirror: x}]}
trail_boots: {ground_shade: 1, parts: [{model: boot, rotate: 30, at: [0.11, 0, -0.04], mirror: x}]}
iron_boots: {ground_shade: 1, parts: [{model: iron_boot, rotate: 30, at: [0.11, 0, -0.04], mirror: x}]}

# An open hand, for the bag; on the rider a glove is a fist.
glove:
  ground_shade: 1
  params: &glove {hide: cut_wood, cuff: green, studs: false, flare: 0.075}
  parts:
    - color: $hide
      detail: 2
      parts:
        - {shape: cylinder, sides: 6, radius: $flare, height: 0.1, taper: 0.056 / $flare, scale: [1, 1, 0.65], at: [0, 0.05, 0], color: $cuff}
        - {shape: box, size: [0.095, 0.11, 0.05], taper: [1.3, 0.9], at: [0, 0.15, 0]}
        - {shape: beam, from: [($i - 1.5) * 0.031, 0.2, 0], to: [($i - 1.5) * 0.039, 0.31 - abs($i - 1.3) * 0.022, 0], thickness: 0.03, taper: 0.85, repeat: {count: 4, step: [0, 0, 0]}}
        - {shape: beam, from: [-0.035, 0.12, 0], to: [-0.105, 0.2, 0.01], thickness: 0.038, taper: 0.8}
        - {shape: box, size: [0.125, 0.028, 0.06], at: [0, 0.19, 0], color: gold, if: $studs}

gloves:
  ground_shade: 1
  params: *glove
  parts:
    - {model: glove, with: {hide: $hide, cuff: $cuff, studs: $studs, flare: $flare}, rotate: [0, 0, -14], at: [0.085, 0.02, 0], mirror: x}

fists:
  rig: villager
  ground_shade: 1
  params: *glove
  parts:
    - mirror: x
      color: $hide
      detail: 2
      parts:
        - {shape: sphere, size: [0.14, 0.16, 0.15], sides: 6, rings: 2, at: [0.27, 0.82, 0], bone: hand_left}
        - {shape: beam, sides: 4, from: [0.26, 0.845, 0.025], to: [0.245, 0.805, 0.085], thickness: 0.058, taper: 0.7, bone: hand_left}
        - {shape: box, size: [0.03, 0.04, 0.11], at: [0.328, 0.81, 0], bone: hand_left, color: gold, if: $studs}
        - {shape: beam, sides: 6, from: [0.265, 0.865, 0], to: [0.268 - $flare * 0.2, 0.85 + $flare * 1.4, 0], thickness: 0.13, taper: $flare * 16, bone: forearm_left, color: $cuff}

work_gloves: {extends: gloves}
work_gloves_worn: {extends: fists}
gauntlets: {extends: gloves, params: &gauntlets {hide: steel, cuff: "#7d8792", studs: true, flare: 0.095}}
gauntlets_worn: {extends: fists, params: *gauntlets}
riding_gloves: {extends: gloves, params: &riding {hide: red, cuff: white, flare: 0.07}}
riding_gloves_worn: {extends: fists, params: *riding}

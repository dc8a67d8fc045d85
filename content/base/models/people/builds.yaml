# One body in four builds. The measurements are in metres, and must match the joints in rigs/people.yaml.

person:
  rig: villager
  ground_shade: 0.8
  params:
    hip: 0.82
    shoulder: 1.28
    wide: 0.2 # from the middle to a shoulder
    arm: 0.46
    stance: 0.1 # from the middle to a leg
    waist: 0.175
    head: 1.1
    knee: ($hip + 0.09) / 2
    limb: 0.076 + $wide * 0.32
    hem: $hip - 0.06
    low: $hip * 0.47 # the hem of a dress
    boots: leather
    trim: canvas
    dress: false
    apron: false
    waistcoat: false
    rolled_sleeves: false
    scarf: false
    pack: false
    beard: false
    hair: 1 # 0 bald on top, 1 short, 2 bun, 3 plaits, 4 long
    hat: 0 # 1 straw, 2 hood, 3 feathered cap, 4 kerchief
    felt: green
  parts:
    - {model: person_head, with: {hair: $hair, hat: $hat, beard: $beard, felt: $felt}, at: [0, $shoulder + 0.09 + 0.175 * $head, 0.01], scale: $head, bone: head}

    - bone: chest
      scale: [1, 1, 0.8]
      color: blue
      dye: shirt
      parts:
        - {shape: lathe, profile: [[$waist * 0.9, $hip + 0.06], [$waist, $hip + 0.17], ["max($wide - 0.01, $waist)", $shoulder - 0.13], [$wide - 0.02, $shoulder + 0.025], [0.07, $shoulder + 0.11]], open: [top, bottom], shade: [0.88, 1.05], detail: 2}
        - {shape: cylinder, radius: 0.115, height: 0.06, taper: 0.75, sides: 6, at: [0, $shoulder + 0.1, 0.01], open: bottom, color: $trim, dye: none, if: not $scarf}
        - {shape: lathe, profile: [[$waist + 0.014, $hip + 0.15], ["max($wide - 0.01, $waist) + 0.014", $shoulder - 0.13], [$wide - 0.007, $shoulder + 0.035], [0.09, $shoulder + 0.11]], at: [0, 0, -0.004], open: [top, bottom], color: brown, dye: trousers, shade: 1.15, if: $waistcoat, detail: 1}
        - {shape: blade, points: [[0, -0.12, 0.004], [0.06, 0.04, 0], [-0.06, 0.04, 0]], at: [0, $shoulder, $wide * 0.924 + 0.006], if: $waistcoat, detail: 0}
        - {shape: blade, points: [[0, -0.012], [0.012, 0], [0, 0.012], [-0.012, 0]], scale: 1.3, at: [0, $shoulder - 0.13, "max($wide - 0.01, $waist) * 0.924 + 0.004 + 0.012 * $waistcoat"], repeat: {count: 2, step: [0, -0.08, "($waist - max($wide - 0.01, $waist)) * 0.4"]}, color: gold, dye: none, if: not ($apron or $scarf), detail: 0}
        - {shape: blade, size: [$waist * 1.15, $shoulder - $hip - 0.22], taper: 0.85, at: [0, ($shoulder + $hip + 0.06) / 2, "max($wide - 0.01, $waist) * 0.924 + 0.008"], color: $trim, dye: none, if: $apron, detail: 1}
    - bone: chest
      color: red
      if: $scarf
      parts:
        - {shape: lathe, sides: 7, profile: [[0.12, 0.03], [0.14, 0.075], [0.1, 0.12]], at: [0, $shoulder + 0.015, 0.005], open: [top, bottom], detail: 1}
        - {shape: blade, points: [[-0.075, 0.045, $wide * 0.7], [0, -0.075, $wide * 0.8], [0.075, 0.045, $wide * 0.7]], at: [0, $shoulder, 0], detail: 0}
    - {model: person_pack, at: [0, $shoulder - 0.17, -0.14], if: $pack}

    - bone: hips
      scale: [1, 1, 0.84]
      parts:
        - {shape: cylinder, radius: $waist + 0.018, height: 0.06, at: [0, $hip + 0.135, 0], open: bottom, color: leather, shade: 0.7, detail: 1}
        - {shape: box, size: [0.075, 0.07, 0.03], at: [0, $hip + 0.135, $waist], open: back, color: gold, if: not $apron, detail: 0}
        - {shape: blade, size: [$waist * 1.35, 0.42], taper: 0.7, rotate: [-16, 0, 0], at: [0, $hip - 0.07, $waist + 0.075], bone: skirt_front, color: $trim, if: $apron and not $dress, detail: 1}
    # Two skirts in one place. One goes with the leading knee and one with the trailing, so together they spread.
    - {model: person_skirt, with: &skirt {hip: $hip, waist: $waist, hem: $hem, low: $low, dress: $dress, trim: $trim}, bone: skirt_front}
    - {model: person_skirt, with: *skirt, bone: skirt_back, detail: 1}
    - if: $dress and $apron
      color: $trim
      parts:
        - {shape: blade, points: [[-0.125, $hip - 0.02, $waist + 0.076], [-0.18, $low + 0.1, $waist + 0.146], [0.18, $low + 0.1, $waist + 0.146], [0.125, $hip - 0.02, $waist + 0.076], [0.09, $hip + 0.12, $waist - 0.003], [-0.09, $hip + 0.12, $waist - 0.003]], bone: skirt_front, detail: 1}
        - {shape: blade, points: [[0, 0], [0.1, -0.06], [0.11, 0.04]], rotate: [20, 0, 0], at: [0, $hip + 0.13, -$waist - 0.015], mirror: x, bone: hips, detail: 0}

    - mirror: x
      color: blue
      dye: shirt
      let: {elbow: $shoulder - $arm / 2, fist: $shoulder - $arm}
      parts:
        - {shape: lathe, sides: 6, profile: [[$limb * 0.41, -$arm / 2 - 0.025], [$limb * 0.54, -0.06], [$limb * 0.42, 0.01], [0, 0.045]], rotate: [0, 0, 14], at: [$wide - 0.014, $shoulder, 0], bone: arm_left, detail: 2}
        - {shape: beam, sides: 6, from: [$wide + 0.037, $elbow + 0.025, 0], to: [$wide + 0.064, $fist + 0.055, 0], thickness: $limb * 0.76, taper: 1.05, bone: forearm_left, shade: 0.94, if: not $rolled_sleeves, detail: 2}
        - {shape: beam, sides: 6, from: [$wide + 0.037, $elbow + 0.025, 0], to: [$wide + 0.066, $fist + 0.03, 0], thickness: $limb * 0.7, taper: 0.75, bone: forearm_left, color: skin, dye: skin, if: $rolled_sleeves, detail: 2}
        - {shape: sphere, size: [0.12, 0.14, 0.13], sides: 5, rings: 2, at: [$wide + 0.07, $fist, 0], bone: hand_left, color: skin, dye: skin, detail: 1}
        - {shape: beam, sides: 3, from: [$wide + 0.06, $fist + 0.025, 0.025], to: [$wide + 0.045, $fist - 0.015, 0.075], thickness: 0.05, taper: 0.6, bone: hand_left, color: skin, dye: skin, detail: 0}

    - at: [$stance, 0, 0]
      mirror: x
      color: "#9c8660"
      dye: trousers
      parts:
        - {shape: lathe, sides: 6, profile: [[$limb * 0.3, $knee - 0.05], [$limb * 0.58, $knee], [$limb * 0.64, $hip]], open: top, bone: thigh_left, detail: 2}
        - {shape: lathe, sides: 6, profile: [[$limb * 0.45, $knee * 0.65], [$limb * 0.51, $knee + 0.015]], open: bottom, bone: shin_left, detail: 2}
        - {shape: lathe, sides: 6, profile: [[0.055, 0.06], [$limb * 0.48, $knee * 0.6], [$limb * 0.6, $knee * 0.61], [$limb * 0.63, $knee * 0.76]], open: bottom, shade: [0.8, 1.3], bone: shin_left, color: $boots, dye: none, detail: 2}
        - {shape: prism, points: [[-0.07, 0], [0.16, 0], [0.17, 0.05], [0.13, 0.085], [0.04, 0.125], [-0.06, 0.125]], depth: 0.125, taper: [1, 0.8], rotate: -90, shade: [0.6, 1], bone: foot_left, color: $boots, dye: none, detail: 1}

person_tall:
  extends: person
  rig: villager_tall
  params: {hip: 0.93, shoulder: 1.43, wide: 0.195, arm: 0.52, stance: 0.095, waist: 0.155, head: 1.02}

person_stout:
  extends: person
  rig: villager_stout
  params: {hip: 0.73, shoulder: 1.21, wide: 0.255, arm: 0.45, stance: 0.125, waist: 0.26, head: 1.12}

person_small:
  extends: person
  rig: villager_small
  params: {hip: 0.63, shoulder: 1.01, wide: 0.168, arm: 0.37, stance: 0.085, waist: 0.145, head: 1.06}

person_skirt:
  ground_shade: 1
  params: {hip: 0.82, waist: 0.175, hem: 0.76, low: 0.39, dress: false, trim: canvas}
  parts:
    - scale: [1, 1, 0.86]
      if: not $dress
      parts:
        - {shape: lathe, profile: [[$waist + 0.075, $hem], [$waist, $hip + 0.15]], open: top, color: blue, dye: shirt, shade: [0.85, 0.95], detail: 2}
        - {shape: lathe, profile: [[$waist + 0.083, $hem - 0.005], [$waist + 0.07, $hem + 0.03]], open: [top, bottom], color: $trim, detail: 0}
    - if: $dress
      parts:
        - {shape: lathe, profile: [[$waist + 0.18, $low], [$waist + 0.085, $hip - 0.02], [$waist - 0.02, $hip + 0.13]], open: top, color: red, dye: trousers, shade: [1.2, 1.45], detail: 2}
        - {shape: lathe, profile: [[$waist + 0.19, $low - 0.03], [$waist + 0.184, $low + 0.015]], open: [top, bottom], color: $trim, detail: 0}

person_pack:
  rig: villager
  ground_shade: 1
  parts:
    - bone: pack
      color: plank_light
      parts:
        - {shape: lathe, sides: 4, profile: [[0.16, -0.15], [0.2, -0.09], [0.18, 0.13]], scale: [1, 1, 0.62], at: [0, 0.02, -0.07], open: top, shade: [0.8, 1], detail: 2}
        - {shape: prism, points: [[-0.135, 0.16], [-0.135, 0.05], [0, 0], [0.135, 0.05], [0.135, 0.16]], depth: 0.18, at: [0, 0, -0.075], color: leather, shade: 1.15, detail: 1}
        - {shape: blade, size: [0.04, 0.055], at: [0, 0.015, -0.168], color: gold, detail: 0}
        - {shape: cylinder, radius: 0.06, height: 0.36, sides: 6, rotate: [0, 0, 90], at: [0, -0.175, -0.1], color: canvas, detail: 1}
        - {shape: blade, points: [[-0.014, -0.06, -0.16], [-0.014, -0.21, -0.168], [0.014, -0.21, -0.168], [0.014, -0.06, -0.16]], at: [0.085, 0, 0], mirror: x, color: leather, detail: 0}
    - {shape: blade, points: [[0.09, 0.25, 0.235], [0.09, 0.25, 0.02], [0.135, 0.225, 0.02], [0.135, 0.225, 0.235], [0.14, 0.03, 0.27], [0.1, 0.03, 0.29]], mirror: x, bone: chest, color: leather, detail: 0}

# A `_held` model is a tool: its origin is in the fist, its blade runs up y and its edge faces +z.
# The item's own model shows it aslant, flat side on, and clear of the ground.

sword_held:
  ground_shade: 1
  params: {length: 0.56, wide: 0.05, guard: 0.11, grip: 0.08, metal: gold, wrap: leather, gem: red}
  parts:
    - scale: [0.5, 1, 1]
      at: [0, 0.09, 0]
      parts:
        - {shape: lathe, sides: 4, profile: [[$wide * 0.85, 0], [$wide, $length - $wide * 2.2], [0, $length]], rotate: 45, color: "#b4c4d6", shade: [0.85, 1.15], detail: 2}
    - {shape: cylinder, sides: 6, radius: 0.022, height: $grip + 0.08, at: [0, (0.08 - $grip) / 2, 0], color: $wrap, detail: 1}
    - {shape: prism, points: [[-$guard, 0.04], [-$guard * 0.9, -0.005], [0, -0.025], [$guard * 0.9, -0.005], [$guard, 0.04], [$guard * 0.6, 0.022], [0, 0.035], [-$guard * 0.6, 0.022]], depth: 0.045, rotate: 90, at: [0, 0.09, 0], color: $metal, detail: 2}
    - {shape: sphere, radius: 0.037, sides: 6, rings: 2, at: [0, -$grip - 0.02, 0], color: $metal, detail: 1}
    - {shape: sphere, size: [0.066, 0.042, 0.036], sides: 4, rings: 1, at: [0, 0.095, 0], color: $gem, detail: 0}

short_sword_held: {extends: sword_held, params: {wide: 0.058, metal: copper, gem: door}}
long_sword_held: {extends: sword_held, params: {length: 0.86, guard: 0.16, grip: 0.13, wrap: blue}}
dagger_held: {extends: sword_held, params: {length: 0.3, wide: 0.045, guard: 0.07, grip: 0.065, metal: slate, wrap: red, gem: gold}}

stick:
  ground_shade: 1
  parts:
    - color: plank
      parts:
        - {shape: beam, sides: 5, from: [0, -0.13, 0], to: [0.01, 0.36, 0.02], thickness: 0.046, detail: 2}
        - {shape: beam, sides: 5, from: [0.01, 0.35, 0.02], to: [0, 0.72, -0.01], thickness: 0.048, taper: 0.8, detail: 2}
        - {shape: beam, sides: 4, from: [0.01, 0.42, 0.01], to: [0, 0.54, -0.09], thickness: 0.028, taper: 0.6}
    - {shape: blade, points: [[0, 0], [0.045, 0.03], [0.05, 0.1], [0, 0.06]], rotate: 90, at: [0, 0.53, -0.085], color: leaves}

cudgel_held:
  ground_shade: 1
  parts:
    - {shape: lathe, sides: 7, profile: [[0.04, -0.13], [0.025, -0.08], [0.03, 0.12], [0.07, 0.38], [0.098, 0.53], [0.06, 0.63]], color: plank, shade: [0.85, 1.25], jitter: {vertices: 0.006, facets: 0.1}, detail: 2}
    - {shape: cylinder, sides: 7, radius: 0.036, height: 0.16, at: [0, 0.02, 0], color: rope}
    - {shape: cylinder, sides: 7, radius: 0.078, height: 0.04, taper: 1.1, at: [0, 0.37, 0], color: iron, shade: 1.7}
    - {shape: cone, sides: 4, radius: 0.03, height: 0.05, rotate: [90, 0, 0], at: [0, 0.51, 0.108], repeat: {count: 5, axis: y}, color: steel}

hand_axe_held:
  ground_shade: 1
  parts:
    - {model: tool_handle, with: {length: 0.56}}
    - {shape: cylinder, sides: 6, radius: 0.031, height: 0.17, at: [0, 0.02, 0], color: red}
    - at: [0, 0.45, 0]
      rotate: -90
      detail: 2
      parts:
        - {shape: prism, points: [[-0.08, -0.03], [0.06, -0.05], [0.12, -0.09], [0.13, -0.16], [0.18, -0.03], [0.17, 0.12], [0.06, 0.05], [-0.08, 0.045]], depth: 0.056, color: iron, shade: 2.2}
        - {shape: prism, points: [[0.13, -0.16], [0.16, -0.19], [0.225, -0.1], [0.245, 0.01], [0.22, 0.15], [0.17, 0.12]], depth: 0.026, color: "#dde4ea"}

war_hammer_held:
  ground_shade: 1
  parts:
    - {shape: cylinder, sides: 6, radius: 0.026, height: 0.8, at: [0, 0.26, 0], color: timber, shade: 1.3, detail: 2}
    - {shape: cylinder, sides: 6, radius: 0.033, height: 0.2, color: purple}
    - {shape: sphere, radius: 0.045, sides: 6, rings: 2, at: [0, -0.14, 0], color: gold}
    - at: [0, 0.6, 0]
      detail: 2
      parts:
        - {shape: box, size: [0.13, 0.15, 0.2], color: iron, shade: 2.2}
        - {shape: box, size: [0.135, 0.08, 0.155], taper: 1.25, rotate: [90, 0, 0], at: [0, 0, 0.135], mirror: z, color: steel}
        - {shape: box, size: [0.145, 0.165, 0.05], color: gold}
        - {shape: pyramid, size: [0.06, 0.1, 0.06], at: [0, 0.13, 0], color: steel}

hunting_spear_held:
  ground_shade: 1
  parts:
    - {shape: cylinder, sides: 6, radius: 0.024, height: 1.1, at: [0, 0.2, 0], color: plank_light, shade: [0.8, 1.05], detail: 2}
    - {shape: cylinder, sides: 6, radius: 0.031, height: 0.2, color: leather}
    - {shape: cylinder, sides: 6, radius: 0.036, height: 0.09, at: [0, 0.71, 0], color: red}
    - scale: [0.5, 1, 1]
      parts:
        - {shape: lathe, sides: 4, profile: [[0.025, 0.74], [0.09, 0.84], [0, 1.1]], rotate: 45, color: "#b4c4d6", detail: 2}
    - {shape: blade, points: [[0, 0], [0.1, -0.05], [0.15, -0.2], [0.04, -0.12]], rotate: 90, at: [0, 0.7, -0.02], color: white}
    - {shape: blade, points: [[0, 0], [0.07, -0.06], [0.09, -0.18], [0.02, -0.11]], rotate: -90, at: [0, 0.7, 0.02], color: red}

dagger: {ground_shade: 1, parts: [{rotate: [0, 0, -40], at: [-0.09, 0.1, 0], parts: [{model: dagger_held, rotate: 90}]}]}
short_sword: {ground_shade: 1, parts: [{rotate: [0, 0, -42], at: [-0.17, 0.115, 0], parts: [{model: short_sword_held, rotate: 90}]}]}
long_sword: {ground_shade: 1, parts: [{rotate: [0, 0, -42], at: [-0.25, 0.15, 0], parts: [{model: long_sword_held, rotate: 90}]}]}
cudgel: {ground_shade: 1, parts: [{model: cudgel_held, rotate: [0, 0, -40], at: [-0.17, 0.13, 0]}]}
hand_axe: {ground_shade: 1, parts: [{rotate: [0, 0, -35], at: [-0.11, 0.12, 0], parts: [{model: hand_axe_held, rotate: -90}]}]}
war_hammer: {ground_shade: 1, parts: [{rotate: [0, 0, -38], at: [-0.2, 0.16, 0], parts: [{model: war_hammer_held, rotate: 90}]}]}
hunting_spear: {ground_shade: 1, parts: [{rotate: [0, 0, -43], at: [-0.25, 0.28, 0], parts: [{model: hunting_spear_held, rotate: 90, scale: [1.25, 1, 1.25]}]}]}

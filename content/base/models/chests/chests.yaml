# Each chest has a shut model, and an open one with a `lid`. A lid's origin is its hinge, at the back.

chest_box:
  params: &look {wood: plank, band: iron, lock: gold}
  parts:
    - {shape: box, size: [1.04, 0.2, 0.66], at: [0, 0.05, 0], color: $wood, shade: 0.7, detail: 2}
    - repeat: {count: 2, step: [0, 0.2, 0]}
      color: $wood
      parts:
        - {shape: box, size: [1.04, 0.194, 0.06], at: [0, 0.25, 0.3], mirror: z, jitter: {brightness: 0.14}, detail: 2}
        - {shape: box, size: [0.06, 0.194, 0.54], at: [0.49, 0.25, 0], mirror: x, jitter: {brightness: 0.14}, detail: 2}
    - color: $band
      parts:
        - {shape: box, size: [0.12, 0.66, 0.12], at: [0.48, 0.22, 0.29], mirror: [x, z], detail: 1}
        - {shape: box, size: [0.86, 0.06, 0.08], at: [0, 0.523, 0.305], mirror: z}
        - {shape: box, size: [0.08, 0.06, 0.48], at: [0.495, 0.523, 0], mirror: x}
        - {shape: box, size: [0.05, 0.04, 0.22], at: [0.535, 0.34, 0], mirror: x, detail: 0}
    - {shape: prism, points: [[-0.1, 0.1], [-0.1, -0.05], [0, -0.13], [0.1, -0.05], [0.1, 0.1]], depth: 0.05, at: [0, 0.41, 0.345], color: $lock, detail: 1}
    - {shape: prism, points: [[-0.028, -0.06], [0.028, -0.06], [0.012, 0], [0.028, 0.025], [0, 0.048], [-0.028, 0.025], [-0.012, 0]], depth: 0.01, at: [0, 0.39, 0.371], color: black, detail: 0}

chest_lid:
  ground_shade: 1
  params: *look
  parts:
    - at: [0, 0, 0.33]
      rotate: 90
      parts:
        - {shape: prism, points: &arch [[-0.33, 0.004], [0.33, 0.004], [0.3, 0.13], [0.2, 0.235], [0.07, 0.28], [-0.07, 0.28], [-0.2, 0.235], [-0.3, 0.13]], depth: 1.04, color: $wood, shade: 1.15, detail: 2}
        - {shape: prism, points: *arch, depth: 0.12, scale: [1.07, 1.1, 1], at: [0, -0.005, 0.482], mirror: z, color: $band, detail: 1}
        - {shape: prism, points: *arch, depth: 0.1, scale: [1.06, 1.08, 1], at: [0, -0.005, 0], color: $band, detail: 1}
    - {shape: box, size: [0.09, 0.15, 0.04], at: [0, 0, 0.695], color: $lock}

chest_light:
  ground_shade: 1
  params: {tint: lamplight}
  parts:
    - {shape: box, size: [0.92, 0.04, 0.54], at: [0, 0.41, 0], color: $tint, glow: {strength: 0.7, always: true}, detail: 1}
    - {light: {color: $tint, brightness: 0.6, reach: 4, always: true}, at: [0, 0.95, 0.1]}

chest:
  params: *look
  parts:
    - {model: chest_box, with: &given {wood: $wood, band: $band, lock: $lock}}
    - {model: chest_lid, with: *given, at: [0, 0.55, -0.33]}

chest_open:
  lid: {model: chest_lid, at: [0, 0.55, -0.33]}
  parts: [{model: chest_box}, {model: chest_light}]

iron_chest_lid:
  ground_shade: 1
  parts:
    - {shape: box, size: [1.04, 0.22, 0.66], taper: [0.9, 0.7], at: [0, 0.114, 0.33], color: slate, shade: 1.2, detail: 2}
    - {shape: box, size: [1.09, 0.06, 0.71], at: [0, 0.03, 0.33], color: steel, detail: 1}
    - {shape: box, size: [0.9, 0.02, 0.52], at: [0, 0, 0.33], color: roof_red}
    - {shape: box, size: [0.11, 0.24, 0.7], taper: [1, 0.7], at: [0.28, 0.125, 0.33], mirror: x, color: steel, detail: 1}
    - {shape: pyramid, size: [0.06, 0.04, 0.06], at: [0.28, 0.262, 0.18], repeat: {count: 3, step: [0, 0, 0.15]}, mirror: x, color: copper, detail: 0}
    - {shape: box, size: [0.09, 0.15, 0.04], at: [0, 0, 0.695], color: copper}

iron_chest_box:
  parts:
    - {model: chest_box, with: {wood: slate, band: steel, lock: copper}}
    - {shape: box, size: [0.11, 0.56, 0.04], at: [0.28, 0.22, 0.33], mirror: [x, z], color: steel, detail: 1}
    - {shape: pyramid, size: [0.06, 0.04, 0.06], rotate: [90, 0, 0], at: [0.28, 0.12, 0.368], repeat: {count: 3, step: [0, 0.15, 0]}, mirror: x, color: copper, detail: 0}

iron_chest:
  parts: [{model: iron_chest_box}, {model: iron_chest_lid, at: [0, 0.55, -0.33]}]

iron_chest_open:
  lid: {model: iron_chest_lid, at: [0, 0.55, -0.33]}
  parts: [{model: iron_chest_box}, {model: chest_light}]

moon_chest_lid:
  ground_shade: 1
  params: {shine: 0, mark: "#7f89a6"}
  parts:
    - {model: chest_lid, with: &moon {wood: "#39407c", band: "#9aa5c0", lock: "#9aa5c0"}}
    - color: $mark
      glow: {strength: $shine, always: true}
      parts:
        - {model: crescent, scale: 0.2, at: [0, 0.49, 0.33]}
        - {shape: sphere, size: [0.12, 0.1, 0.12], sides: 4, rings: 1, at: [0.24, 0.2, 0.57], mirror: x}

moon_chest_box:
  params: {shine: 0, mark: "#7f89a6"}
  parts:
    - {model: chest_box, with: *moon}
    - {shape: prism, points: [[0, 0.12], [-0.03, 0.03], [-0.1, 0], [-0.03, -0.03], [0, -0.12], [0.03, -0.03], [0.1, 0], [0.03, 0.03]], depth: 0.03, at: [0.27, 0.29, 0.33], mirror: [x, z], color: $mark, glow: {strength: $shine, always: true}}

moon_chest:
  params: {shine: 0, mark: "#7f89a6"}
  parts:
    - {model: moon_chest_box, with: {shine: $shine, mark: $mark}}
    - {model: moon_chest_lid, with: {shine: $shine, mark: $mark}, at: [0, 0.55, -0.33]}

moon_chest_ready:
  parts:
    - {model: moon_chest, with: {shine: 2, mark: "#b4d2ff"}}
    - {light: {color: "#9dbfff", brightness: 1, reach: 7, always: true}, at: [0, 1.3, 0.7]}
    - {effect: moon_motes}

moon_chest_open:
  lid: {model: moon_chest_lid, at: [0, 0.55, -0.33]}
  parts: [{model: moon_chest_box}, {model: chest_light, with: {tint: "#9dbfff"}}]

flywheel:
  ground_shade: 1
  parts:
    - {shape: lathe, sides: 12, profile: [[0.29, -0.04], [0.37, -0.04], [0.37, 0.04], [0.29, 0.04], [0.29, -0.04]], color: red, detail: 2}
    - {shape: box, size: [0.6, 0.035, 0.05], repeat: {count: 3, axis: y, turn: 60}, color: gold, detail: 1}
    - {shape: cylinder, radius: 0.08, height: 0.14, color: copper}
    - {shape: cylinder, sides: 6, radius: 0.03, height: 0.16, at: [0.33, -0.1, 0], color: cut_wood}

effort_chest_box:
  params: {rpm: 0}
  parts:
    - {model: chest_box, with: &works {wood: door, band: copper, lock: gold}}
    - mirror: x
      parts:
        - {model: flywheel, rotate: [0, 0, 90], at: [0.63, 0.4, 0], if: not $rpm}
        - {at: [0.63, 0.4, 0], spin: {axis: x, rpm: $rpm}, if: $rpm, parts: [{model: flywheel, rotate: [0, 0, 90]}]}
        - {effect: flywheel_sparks, at: [0.63, 0.76, 0], if: $rpm}
    - {shape: prism, points: [[0.05, 0.15], [-0.08, -0.02], [-0.01, -0.02], [-0.05, -0.15], [0.08, 0.03], [0.01, 0.03]], depth: 0.03, at: [-0.27, 0.29, 0.33], repeat: {count: 2, step: [0.54, 0, 0]}, color: gold, glow: {strength: $rpm / 40, always: true}}

effort_chest_lid: {extends: chest_lid, params: *works}

effort_chest:
  params: {rpm: 0}
  parts:
    - {model: effort_chest_box, with: {rpm: $rpm}}
    - {model: effort_chest_lid, at: [0, 0.55, -0.33]}

effort_chest_ready: {extends: effort_chest, params: {rpm: 60}}

effort_chest_open:
  lid: {model: effort_chest_lid, at: [0, 0.55, -0.33]}
  parts: [{model: effort_chest_box}, {model: chest_light}]

hoard_lid:
  ground_shade: 1
  parts:
    - scale: 1.4
      parts:
        - {model: chest_lid, with: &rich {wood: "#8f2f35", band: gold, lock: gold}}
        - {shape: sphere, size: [0.13, 0.12, 0.13], sides: 5, rings: 2, at: [0.24, 0.2, 0.56], mirror: x, color: "#4fd6b0", glow: {strength: 0.6, always: true}}

hoard_box:
  parts:
    - {model: chest_box, with: *rich, scale: 1.4}
    - {shape: lathe, sides: 7, profile: [[0.36, -0.05], [0.2, 0.13], [0, 0.24]], at: [0.68, 0, 0.36], mirror: x, color: gold, jitter: {vertices: 0.025, facets: 0.25}, detail: 1}
    - {shape: cylinder, sides: 6, radius: 0.06, height: 0.025, at: [0, 0.02, 0.62], repeat: {count: 6, step: [0.2, 0, 0], centred: true}, jitter: {position: [0.06, 0, 0.1], turn: 14}, color: gold, shade: 1.6, detail: 0}
    - {shape: sphere, size: [0.17, 0.2, 0.1], sides: 4, rings: 2, at: [0.38, 0.44, 0.46], mirror: x, color: "#4fd6b0", glow: {strength: 0.6, always: true}}

hoard:
  parts: [{model: hoard_box}, {model: hoard_lid, at: [0, 0.77, -0.462]}]

hoard_open:
  lid: {model: hoard_lid, at: [0, 0.77, -0.462]}
  parts: [{model: hoard_box}, {model: chest_light, scale: 1.4}]

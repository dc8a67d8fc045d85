# Larger than life and a little luminous, so that they are seen from the saddle, in long grass and at dusk.

# Three gold stars that circle whatever can be picked up.
collectible_halo:
  params: {radius: 0.8}
  parts:
    - spin: {axis: y, rpm: 14}
      parts:
        - {shape: sphere, size: [0.12, 0.22, 0.12], sides: 4, rings: 1, at: [0, 0.5 + 0.3 * $i, $radius], repeat: {count: 3, axis: y}, color: petal_yellow, glow: {strength: 1.3, always: true}, detail: 1}
    - {effect: glinting}

giant_mushroom:
  ground_shade: 0.85
  parts:
    - {model: toadstool, rotate: [0, 0, 6]}
    - {model: toadstool, at: [0.42, 0, 0.26], scale: 0.45, rotate: [10, 0, -20], detail: 0}
    - {model: collectible_halo, with: {radius: 0.9}}

toadstool:
  parts:
    - glow: {strength: 0.25, always: true}
      parts:
        - {shape: lathe, sides: 7, profile: [[0.2, -0.3], [0.22, 0.1], [0.14, 0.45], [0.22, 0.46], [0.14, 0.56], [0.56, 0.68]], open: [top, bottom], color: plaster}
        - {shape: lathe, sides: 10, profile: [[0.56, 0.66], [0.62, 0.72], [0.52, 0.94], [0.28, 1.11], [0, 1.16]], open: bottom, jitter: {facets: 0.06}, color: "#e03428"}
        - {shape: cone, radius: 0.095, height: 0.05, sides: 5, repeat: {count: 9, turn: 137.5}, let: {tilt: 16 + 6 * $i}, at: [0, 0.66 + 0.51 * cos($tilt), 0.62 * sin($tilt)], rotate: [$tilt * 0.9, 0, 0], open: bottom, color: petal_white, detail: 0}

moonflower:
  ground_shade: 0.85
  parts:
    - color: "#4f9a78"
      parts:
        - {shape: beam, from: [0, -0.3, 0], to: [0, 0.85, 0.04], thickness: 0.07, sides: 4, open: [top, bottom], detail: 2}
        - {shape: blade, points: [[0, 0, 0], [0.16, 0.28, 0.28], [0, 0.36, 0.62], [-0.16, 0.28, 0.28]], repeat: {count: 5, axis: y}, jitter: {size: 0.2, brightness: 0.15}, detail: 1}
    - at: [0, 0.8, 0.04]
      rotate: [18, 0, 0]
      glow: {strength: 0.55, always: true}
      parts:
        - {shape: blade, points: [[0, 0, 0], [0.19, 0.13, 0.33], [0, 0.14, 0.64], [-0.19, 0.13, 0.33]], repeat: {count: 6, axis: y}, color: "#7fa0ff"}
        - rotate: 30
          parts:
            - {shape: blade, points: [[0, 0, 0], [0.14, 0.24, 0.22], [0, 0.44, 0.38], [-0.14, 0.24, 0.22]], repeat: {count: 6, axis: y}, color: "#d4e2ff"}
        - {shape: sphere, radius: 0.12, sides: 6, at: [0, 0.28, 0], color: "#fff0a8", glow: {strength: 1.6, always: true}}
    - {model: collectible_halo}

feather:
  ground_shade: 1
  parts:
    - at: [0, 0.85, 0]
      spin: {axis: y, rpm: 9}
      glow: {strength: 0.35, always: true}
      parts:
        - at: [0.22, -0.6, 0]
          rotate: [0, 0, 20]
          parts:
            - {shape: beam, from: [0, 0, 0], to: [0, 1.15, 0], thickness: 0.05, sides: 4, taper: 0.3, color: petal_white}
            - mirror: x
              parts:
                - {shape: blade, points: [[0, 0.2, 0], [0.18, 0.36, 0.07], [0.25, 0.66, 0.1], [0, 0.5, 0]], color: "#2878d8"}
                - {shape: blade, points: [[0, 0.5, 0], [0.19, 0.64, 0.08], [0.26, 0.74, 0.1], [0.25, 0.98, 0.1], [0, 0.8, 0]], color: "#28c0c0"}
                - {shape: blade, points: [[0, 0.8, 0], [0.18, 0.95, 0.07], [0.22, 1.05, 0.09], [0.14, 1.24, 0.05], [0, 1.38, 0]], color: "#ffb030"}
    - {model: collectible_halo}

crystal:
  ground_shade: 0.85
  parts:
    - {shape: sphere, size: [0.95, 0.5, 0.9], sides: 6, rings: 3, jitter: {vertices: 0.04, facets: 0.1}, color: stone_dark, detail: 1}
    - glow: {strength: 0.5, always: true}
      jitter: {facets: 0.3}
      parts:
        - {shape: lathe, sides: 5, profile: &point [[0.13, 0], [0.22, 0.9], [0, 1.25]], rotate: [4, 0, 6], open: bottom, color: "#a860f0"}
        - {shape: lathe, sides: 5, profile: *point, repeat: {count: 5, turn: 75}, scale: 0.75 - 0.11 * ($i * 2 % 5) * 0.7, at: [0, 0.05, 0.14], rotate: [32, 0, 0], open: bottom, color: "#d488f4", detail: 1}
    - {model: collectible_halo, with: {radius: 0.9}}

acorn:
  ground_shade: 1
  parts:
    - at: [0, 0.75, 0]
      spin: {axis: y, rpm: 9}
      parts:
        - rotate: [0, 0, 18]
          glow: {strength: 0.25, always: true}
          parts:
            - {shape: lathe, sides: 9, profile: [[0, -0.52], [0.07, -0.43], [0.24, -0.3], [0.33, -0.05], [0.32, 0.14]], open: top, jitter: {facets: 0.08}, color: "#f4b428"}
            - {shape: lathe, sides: 10, stagger: true, profile: [[0.37, 0.07], [0.4, 0.18], [0.32, 0.31], [0.14, 0.39]], jitter: {facets: 0.3}, color: "#94602c"}
            - {shape: beam, from: [0, 0.36, 0], to: [0.06, 0.58, 0], thickness: 0.08, sides: 4, color: bark, detail: 0}
            - {shape: blade, points: [[0.04, 0.48, 0], [0.18, 0.47, 0.12], [0.26, 0.53, 0.07], [0.38, 0.52, 0.13], [0.55, 0.62, 0], [0.36, 0.68, -0.11], [0.25, 0.6, -0.06], [0.15, 0.61, -0.1]], color: leaves, detail: 1}
    - {model: collectible_halo}

shell:
  ground_shade: 0.9
  parts:
    - at: [0, 0.3, 0]
      spin: {axis: y, rpm: 6}
      glow: {strength: 0.25, always: true}
      parts:
        - {model: shell_half, at: [0, 0, -0.35], rotate: [-8, 0, 0]}
        - {model: shell_half, at: [0, 0, -0.35], scale: [1, -1, 1], rotate: [-72, 0, 0]}
        - {shape: sphere, radius: 0.18, sides: 8, at: [0, 0.17, 0.12], color: "#f4f6ff", normals: smooth, glow: {strength: 0.8, always: true}}
    - {model: collectible_halo, with: {radius: 0.9}}

shell_half:
  parts:
    - repeat: {count: 7, turn: 16, centred: true}
      parts:
        - {shape: blade, points: &rib [[0, 0, 0], [0.07, -0.08, 0.48], [0.11, 0.03, 0.78], [0, -0.03, 0.88], [-0.11, 0.03, 0.78], [-0.07, -0.08, 0.48]], if: $i % 2 == 0, color: "#ff8c84"}
        - {shape: blade, points: *rib, if: $i % 2 == 1, color: "#ffd4bc"}

lost_lamb:
  ground_shade: 0.9
  parts:
    - color: wool
      glow: {strength: 0.18, always: true}
      jitter: {facets: 0.05}
      parts:
        - {shape: sphere, size: [0.54, 0.5, 0.76], sides: 7, rings: 3, at: [0, 0.52, -0.05]}
        - {shape: sphere, radius: 0.17, sides: 5, rings: 2, repeat: {count: 7}, at: [0.15 * sin($i * 137), 0.63, -0.05 + 0.24 * cos($i * 137)], detail: 0}
        - {shape: sphere, size: [0.34, 0.22, 0.3], sides: 5, rings: 2, at: [0, 1.02, 0.33], detail: 1}
        - {shape: sphere, radius: 0.09, sides: 4, rings: 2, at: [0, 0.64, -0.46], detail: 0}
        - {shape: sphere, size: [0.36, 0.34, 0.42], sides: 7, rings: 3, at: [0, 0.86, 0.39], color: "#f0d0b8"}
        - {shape: sphere, size: [0.26, 0.07, 0.13], sides: 4, rings: 2, at: [0.26, 0.89, 0.33], rotate: [0, 0, -24], mirror: x, color: pink, detail: 1}
    - detail: 0
      parts:
        - {shape: sphere, radius: 0.036, sides: 4, rings: 2, at: [0.095, 0.91, 0.535], mirror: x, color: black}
        - {shape: sphere, size: [0.08, 0.05, 0.05], sides: 4, rings: 1, at: [0, 0.84, 0.6], color: pink}
        - {shape: cylinder, radius: 0.19, height: 0.07, at: [0, 0.71, 0.28], rotate: [38, 0, 0], color: petal_red}
        - {shape: cone, radius: 0.08, height: 0.15, sides: 5, at: [0, 0.56, 0.45], color: gold}
    - {shape: beam, from: [0.14, 0.4, 0.19], to: [0.18, -0.15, 0.23], thickness: 0.11, sides: 4, taper: 0.7, mirror: [x, z], open: [top, bottom], color: "#54463f", detail: 1}
    - {model: collectible_halo, with: {radius: 0.9}}

firefly_jar:
  ground_shade: 1
  parts:
    - {shape: lathe, sides: 8, profile: [[0.26, 0.05], [0.37, 0.18], [0.37, 0.66], [0.22, 0.8], [0.26, 0.9]], shade: [1.1, 0.6], jitter: {facets: 0.12}, color: "#48b898", glow: {strength: 0.4, always: true}}
    - {shape: cylinder, radius: 0.4, height: 0.4, taper: 0.85, at: [0, -0.12, 0], open: bottom, color: stone, detail: 1}
    - {shape: cylinder, radius: 0.2, height: 0.14, taper: 1.15, at: [0, 0.96, 0], color: plank_light, detail: 1}
    - {shape: cylinder, radius: 0.26, height: 0.06, at: [0, 0.81, 0], color: petal_red, detail: 0}
    - {shape: sphere, radius: 0.055, sides: 4, rings: 1, repeat: {count: 16, turn: 137.5}, at: [0, 0.2 + 0.03 * $i, 0.36], color: "#f0ff70", glow: {strength: 2.2, always: true}, detail: 0}
    - {model: collectible_halo, with: {radius: 0.7}}

supply_cache:
  ground_shade: 0.85
  parts:
    - glow: {strength: 0.1, always: true}
      parts:
        - {shape: box, size: [1.9, 0.6, 1.3], at: [0, -0.2, 0], open: bottom, color: plank}
        - {model: crate, with: {size: 0.8}, at: [-0.48, 0.1, -0.1], rotate: 8}
        - {model: woodpile, with: {count: 3, rows: 2, depth: 1.1}, at: [0.46, 0.1, 0]}
        - {model: stone_block, at: [-0.48, 0.88, -0.05], scale: 0.7, rotate: 30}
        - {model: sack, at: [-0.3, 0.08, 0.5], scale: 0.8, detail: 0}
    - {shape: box, size: [1.7, 0.8, 0.9], at: [0, 0.5, 0], open: bottom, color: plank_light, detail: [2, 2]}
    - {shape: beam, from: [0, 0, -0.55], to: [0, 2.5, -0.55], thickness: 0.07, color: canvas, detail: 2}
    - {shape: blade, points: [[0, 2.5, -0.55], [0, 1.9, -0.55], [0.5, 2.05, -0.35], [1, 2.2, -0.6]], color: orange, sway: 0.3, glow: {strength: 0.5, always: true}}
    - {model: collectible_halo, with: {radius: 1.35}}

race_gate:
  ground_shade: 0.9
  parts:
    - glow: {strength: 0.3, always: true}
      parts:
        - mirror: x
          parts:
            - {shape: cylinder, radius: 0.42, height: 2.2, taper: 0.8, sides: 6, at: [3.5, -0.7, 0], open: bottom, color: blue}
            - repeat: {count: 5}
              at: [3.5, 0.7 + 0.6 * $i, 0]
              parts:
                - {shape: cylinder, radius: 0.25, height: 0.6, sides: 6, open: [top, bottom], if: $i % 2 == 0, color: white}
                - {shape: cylinder, radius: 0.25, height: 0.6, sides: 6, open: [top, bottom], if: $i % 2 == 1, color: "#f0482c"}
            - {shape: sphere, radius: 0.38, sides: 6, at: [3.5, 3.5, 0], color: gold}
            - {shape: beam, from: [3.5, 3.5, 0], to: [3.9, 6.2, 0], thickness: 0.07, color: canvas, detail: 1}
            - {shape: blade, points: [[3.9, 6.2, 0], [3.78, 5.4, 0], [4.4, 5.55, 0.25], [5.2, 5.7, -0.1]], sway: 0.3, color: petal_yellow}
        - repeat: {count: 11}
          let: {a: $i * 180 / 11 - 0.7, b: ($i + 1) * 180 / 11 + 0.7}
          parts:
            - &span {shape: beam, from: [3.5 * cos($a), 3.5 + 2.4 * sin($a), 0], to: [3.5 * cos($b), 3.5 + 2.4 * sin($b), 0], thickness: 0.5, sides: 6, open: [top, bottom], if: $i % 2 == 0, color: "#f0482c"}
            - {<<: *span, if: $i % 2 == 1, color: white}
        - {model: bunting_line, with: {length: 6.2, sag: 0.4, flags: 10}, at: [-3.1, 4.6, 0], detail: 1}
    - {model: gilt_star, at: [0, 6.6, 0], scale: 0.85, glow: {strength: 0.8, always: true}}

gilt_star:
  parts:
    - {shape: prism, points: [[0, 1], [-0.26, 0.36], [-0.95, 0.31], [-0.43, -0.14], [-0.59, -0.81], [0, -0.45], [0.59, -0.81], [0.43, -0.14], [0.95, 0.31], [0.26, 0.36]], depth: 0.18, color: gold}

# Held in both arms, as loads are.
parcel:
  ground_shade: 1
  parts:
    - {shape: box, size: [0.45, 0.3, 0.34], at: [0, 0.15, 0], color: "#d2a868"}
    - color: petal_red
      parts:
        - {shape: box, size: [0.06, 0.31, 0.35], at: [0, 0.15, 0]}
        - {shape: box, size: [0.46, 0.31, 0.06], at: [0, 0.15, 0]}
        - {shape: cone, size: [0.12, 0.16, 0.07], sides: 4, at: [0.07, 0.35, 0], rotate: [0, 0, 120], mirror: x}
    - {shape: box, size: [0.11, 0.08, 0.01], at: [0.13, 0.17, 0.172], rotate: [0, 0, 10], color: white, detail: 0}

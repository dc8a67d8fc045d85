bakery:
  params: {crust: "#c47f35"}
  parts:
    - {model: plinth, with: {width: 8.6, depth: 6.5, top: 0.5, stone: 1.4}, at: [0, 0, -0.45]}
    - {model: steps, with: {width: 1.6, count: 3}, at: [-0.35, 0.36, 2.8]}
    - at: [-1.6, 0.5, -1]
      parts:
        - {model: timber_walls, with: {width: 4.8, depth: 4.8, height: 3.1, bays: 2, side_bays: 2, color: plaster_rose, braces: false}}
        - at: [0, 3.1, 0]
          rotate: 90
          parts:
            - {model: timber_gable, with: {length: 4.8, span: 4.8, rise: 3.2, post: false, color: plaster_rose}}
            - {model: tiled_roof, with: {length: 4.8, span: 4.8, rise: 3.2, tile: 0.75, color: "#96522f", overhang: 0.35}}
        - {model: window, with: {flowers: true}, at: [0, 4.15, 2.4]}
        - {model: window, at: [0, 4.15, -2.4], rotate: 180}
        - {model: window, with: {shutters: true, paint: roof_blue}, at: [-2.4, 1.7, 1.2], rotate: -90, mirror: z}
        - {model: window, at: [1.2, 1.7, -2.4], rotate: 180, mirror: x}
        - {model: door, with: {steps: 0, color: roof_blue, pane: true}, at: [1.25, 0, 2.4]}
        - {model: lantern, at: [0.25, 2.6, 2.45]}
        # The shop window, under its awning
        - at: [-1.2, 0, 2.4]
          parts:
            - {model: window, with: {width: 1.6, height: 1}, at: [0, 1.65, 0]}
            - at: [0, 0.95, 0]
              scale: [0.95, 0.66, 0.72]
              repeat: {count: 6, step: [0.39, 0, 0], centred: true}
              detail: 1
              parts:
                - {model: awning_stripe, with: {cloth: blue}, if: $i % 2 == 0}
                - {model: awning_stripe, with: {cloth: white}, if: $i % 2 == 1}
            - {shape: beam, from: [1.12, 2, 0], to: [1.12, 2.55, 1.08], thickness: 0.04, mirror: x, open: [top, bottom], color: iron, detail: 0}
            - {shape: box, size: [2.1, 0.09, 0.75], at: [0, 0.82, 0.5], color: plank_light, detail: 1}
            - {shape: box, size: [0.1, 0.8, 0.6], at: [0.85, 0.4, 0.5], mirror: x, open: [top, bottom], color: timber, detail: 0}
            - {model: loaf, with: {crust: $crust}, at: [0, 0.86, 0.42], repeat: {count: 5, step: [0.39, 0, 0], centred: true}, if: $i % 3 != 1, jitter: {turn: 18, brightness: 0.22, size: 0.1}, detail: 0}
            - {shape: sphere, size: [0.34, 0.2, 0.34], sides: 6, rings: 2, at: [-0.33, 0.9, 0.66], repeat: {count: 2, step: [1.15, 0, -0.16]}, color: plaster, detail: 0}
            - {model: sack, with: {color: canvas}, at: [-0.3, 0, 0.5], repeat: {count: 2, step: [0.58, 0, 0]}}
        # The pretzel hangs from the corner, so that it shows from the front and the side.
        - at: [2.42, 3.1, 2.46]
          rotate: 62
          scale: 1.25
          detail: 1
          parts:
            - {model: sign_bracket, detail: 0}
            - {model: pretzel, at: [0, -0.55, 0.65], rotate: 90, color: $crust, shade: 1.2}
    # The oven
    - at: [2.45, 0.5, -0.9]
      parts:
        - {shape: cylinder, radius: 1.78, height: 0.8, at: [0, 0.4, 0], open: bottom, color: stone_light, shade: 0.8, jitter: {facets: 0.12}, detail: 1}
        - {shape: lathe, profile: [[1.6, 0.8], [1.58, 1.15], [1.47, 1.52], [1.26, 1.88], [0.95, 2.2], [0.52, 2.42], [0, 2.5]], sides: 14, stagger: true, open: bottom, color: brick, jitter: {facets: 0.17}, detail: 0}
        - {shape: lathe, profile: [[1.65, 0.8], [1.25, 1.9], [0, 2.5]], sides: 7, open: bottom, color: brick, detail: [1, 1]}
        - {shape: lathe, profile: [[1.8, 0], [1.4, 1.8], [0, 2.5]], sides: 4, open: bottom, color: brick, detail: [2, 2]}
        - {shape: box, size: [1.6, 0.86, 0.9], at: [0, 0.43, 1.75], open: [bottom, back], color: stone_light, shade: 0.8, detail: 1}
        - at: [0, 1, 1.45]
          parts:
            - {shape: box, size: [0.17, 0.24, 0.8], taper: [1.55, 1], at: [0, 0.56, 0], repeat: {count: 9, axis: z, turn: 23.5, centred: true}, open: back, color: plaster_ochre, jitter: {brightness: 0.2}, detail: 0}
            - {shape: blade, points: [[-0.5, -0.14], [0.5, -0.14], [0.45, 0.3], [0, 0.55], [-0.45, 0.3]], at: [0, 0, 0.22], color: "#ff6a1c", shade: [1.3, 0.15], glow: {strength: 1.2, always: true}}
            - {model: loaf, with: {crust: $crust}, at: [0.1, -0.14, 0.5], rotate: 70, detail: 0}
            - {light: {color: fire, reach: 5, always: true}, at: [0, 0.3, 0.9]}
        - {model: chimney, with: {height: 4.2, width: 0.75, color: brick}, at: [0.1, 1.4, -0.8]}
        - {shape: beam, from: [1.45, 0, 1.95], to: [1.05, 1.6, 1.2], thickness: 0.05, color: plank_light, detail: 0}
        - {shape: beam, from: [1.06, 1.55, 1.22], to: [0.93, 2.08, 0.98], thickness: [0.36, 0.04], color: plank_light, detail: 0}
    - {model: woodpile, with: {count: 4, rows: 3}, at: [2.4, 0.5, -3.2]}
    - {model: barrel, with: {top: white}, at: [3.7, 0.5, 2.2]}
    - {model: flower_pot, at: [0.8, 0.5, 2.3]}

loaf:
  params: {crust: orange}
  parts:
    - {shape: sphere, size: [0.3, 0.26, 0.56], sides: 6, rings: 2, at: [0, 0.09, 0], color: $crust, shade: [0.7, 1.2]}
    - {shape: roof, size: [0.13, 0.06, 0.05], at: [0, 0.2, 0], repeat: {count: 2, step: [0, 0, 0.14], centred: true}, open: bottom, color: plaster}

# In the xy plane, 0.85 m across.
pretzel:
  parts:
    - mirror: x
      detail: 0
      parts:
        - {shape: beam, from: [-0.01, -0.32, 0], to: [0.26, -0.25, 0], thickness: 0.13, sides: 5}
        - {shape: beam, from: [0.23, -0.27, 0], to: [0.41, -0.02, 0], thickness: 0.12, sides: 5}
        - {shape: beam, from: [0.41, -0.05, 0], to: [0.36, 0.22, 0], thickness: 0.11, sides: 5}
        - {shape: beam, from: [0.38, 0.19, 0], to: [0.17, 0.28, 0], thickness: 0.1, sides: 5}
        - {shape: beam, from: [0.2, 0.29, 0], to: [-0.23, -0.3, 0.04], thickness: 0.09, sides: 5}

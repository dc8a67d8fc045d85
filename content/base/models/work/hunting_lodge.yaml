hunting_lodge:
  parts:
    - {model: trodden_yard, with: {width: 8.8, depth: 7.8}}
    - at: [-1.5, 0, -1.2]
      parts:
        - {model: plinth, with: {width: 4.8, depth: 4.3, top: 0.4, courses: 1, stone: 1.2}}
        - at: [0, 0.7, 0]
          rotate: 90
          parts:
            - {shape: box, size: [4, 0.3, 4.5], at: [0, -0.15, 0], open: [top, bottom], color: timber, detail: 2}
            - {shape: roof, size: [4, 5, 4.5], at: [0, 2.5, 0], open: bottom, color: plank, shade: 0.8, detail: 2}
            - {model: tiled_roof, with: {length: 4, span: 4.5, rise: 5, overhang: 0.12, verge: 0.45, tile: 0.78, color: pine_dark, finials: true}}
        - {model: board_face, with: {length: 4.5, height: 0.3, rise: 5}, at: [0, 0.45, 2], mirror: z, color: plank}
        - {model: door, with: {steps: 2, color: green, pane: true}, at: [0, 0.38, 2.03]}
        - {model: window, with: {width: 0.42, height: 0.6}, at: [1.15, 1.45, 2.03], mirror: x}
        - {model: window, at: [0, 2.2, -2.03], rotate: 180}
        - {model: lantern, at: [0.85, 2.65, 2.03]}
        - {model: roof_dormer, with: {color: pine_dark, wall: plank_light, depth: 1.2}, at: [1.8, 2.2, 0.3], rotate: 90}
        - {model: chimney, with: {height: 5.6, width: 0.85}, at: [-1.7, 0, -0.7]}
        # Antlers
        - at: [0, 3.3, 2.55]
          color: white
          detail: 1
          parts:
            - {shape: box, size: [0.16, 0.62, 0.3], taper: [2.6, 1.4], at: [0, -0.1, -0.05], rotate: [-20, 0, 0], detail: 1}
            - {shape: cylinder, radius: 0.45, height: 0.4, sides: 6, at: [0, 0, -0.35], rotate: [90, 0, 0], open: bottom, color: red, detail: 0}
            - mirror: x
              parts:
                - {shape: box, size: 0.08, at: [0.1, 0.02, 0.1], color: black, detail: 0}
                - {shape: beam, from: [0.1, 0.15, 0], to: [0.95, 0.7, 0.15], thickness: 0.13, open: [top, bottom], detail: 1}
                - {shape: beam, from: [0.92, 0.66, 0.15], to: [1.35, 1.6, 0.2], thickness: 0.13, taper: 0.2, open: [top, bottom], detail: 1}
                - {shape: beam, from: [0.35, 0.3, 0.05], to: [0.25, 0.9, 0.25], thickness: 0.1, taper: 0.2, repeat: {count: 3, step: [0.32, 0.24, 0.03]}, open: [top, bottom], detail: 0}
                - {shape: beam, from: [1, 0.8, 0.15], to: [1.6, 1.05, 0.2], thickness: 0.1, taper: 0.2, open: [top, bottom], detail: 0}
    # The high seat
    - at: [2.8, 0, -2.3]
      color: bark
      parts:
        - {shape: beam, from: [0.9, -0.4, 0.9], to: [0.55, 4.7, 0.55], thickness: 0.15, mirror: xz, open: [top, bottom], detail: 1}
        - {shape: blade, size: [1.2, 4.6], taper: 0.5, at: [0, 2.3, 0], detail: [2, 2]}
        - {shape: beam, from: [0.85, 0.5, 0.85], to: [-0.68, 2.9, 0.68], thickness: 0.08, repeat: {count: 4, axis: y}, open: [top, bottom], detail: 0}
        - {shape: box, size: [1.4, 0.85, 1.4], at: [0, 3.35, 0], color: plank, shade: 0.8, detail: 1}
        - {repeat: {count: 4, axis: y}, parts: [{model: board_face, with: {length: 1.4, height: 0.9}, at: [0, 2.95, 0.7], color: plank}]}
        - {shape: pyramid, size: [2, 0.9, 2], at: [0, 5.1, 0], color: pine_dark, detail: 2}
        - {model: yard_flag, with: {height: 1, color: orange}, at: [0, 5.4, 0]}
    # A hide on its stretcher
    - at: [2.9, 0, 0.75]
      rotate: [-8, 0, 0]
      parts:
        - {shape: box, size: [0.1, 2.7, 0.1], at: [0.9, 1.05, 0], mirror: x, open: bottom, color: bark, detail: 1}
        - {shape: box, size: [2.1, 0.09, 0.09], at: [0, 0.3, 0.06], repeat: {count: 2, step: [0, 1.9, 0]}, color: bark, detail: 0}
        - {model: stretched_hide, at: [0, 1.25, 0.04], color: "#8a4526"}
    - {model: stretched_hide, at: [0.6, 2, -2.3], rotate: [-24, 90, 0], scale: 0.8, color: chestnut, detail: 0}
    # The table
    - at: [1.1, 0, 2.5]
      rotate: 90
      parts:
        - {model: yard_bench, with: {length: 1.6}}
        - {model: stretched_hide, at: [0.2, 0.87, 0], rotate: [-90, 90, 0], scale: 0.5, color: chestnut, detail: 0}
        - {shape: sphere, size: [0.45, 0.24, 0.3], sides: 5, at: [-0.48, 0.95, 0], color: "#b04a42", detail: 0}
    # Hams in the smoke
    - at: [-3.1, 0, 2.5]
      parts:
        - {shape: beam, from: [0, -0.2, 0.85], to: [0, 2.3, -0.12], thickness: 0.08, repeat: {count: 3, axis: y}, open: bottom, color: bark, detail: 1}
        - {shape: sphere, size: [0.26, 0.5, 0.26], taper: 0.4, sides: 5, at: [0, 1.25, -0.2], repeat: {count: 3, axis: y}, sway: 0.5, color: "#9a3f30", detail: 0}
        - {shape: pyramid, size: [0.3, 0.26, 0.3], at: [0, 0.13, 0.42], repeat: {count: 8, axis: y}, open: bottom, jitter: {turn: 40, brightness: 0.2}, color: stone, detail: 0}
        - {model: flames, scale: [1, 0.65, 1], at: [0, 0.03, 0], detail: 1}
        - {effect: forge_fire, at: [0, 0.05, 0], scale: 0.7}
    # Spears
    - at: [1.2, 0, 0.4]
      rotate: [-8, 0, 6]
      repeat: {count: 3, step: [0.17, 0, -0.15]}
      detail: 0
      parts:
        - {shape: box, size: [0.05, 2.2, 0.05], at: [0, 1, 0], open: [top, bottom], color: plank_light}
        - {shape: pyramid, size: [0.15, 0.36, 0.05], at: [0, 2.25, 0], color: steel}

# 1.8 m each way, about its centre, in the colour of the part that places it.
stretched_hide:
  parts:
    - {shape: blade, points: [[0, 0], [0, 0.95], [0.22, 0.65], [0.85, 0.85], [0.52, 0.35], [0.5, -0.25], [0.85, -0.88], [0.25, -0.65], [0, -0.92]], mirror: x, detail: 1}
    - {shape: blade, points: [[0, 0.6], [0.2, 0.2], [0.22, -0.3], [0, -0.6], [-0.22, -0.3], [-0.2, 0.2]], at: [0, 0, 0.015], shade: 0.6, detail: 0}

carpenter_shop:
  parts:
    - {model: trodden_yard, with: {width: 9, depth: 7.8}}
    - at: [-1.6, 0, -1.6]
      parts:
        - {model: plinth, with: {width: 4.9, depth: 3.9, top: 0.3, courses: 1, stone: 1.2}}
        - {model: timber_walls, with: {width: 4.6, depth: 3.6, height: 2.8, braces: false, trim: plank}, at: [0, 0.3, 0]}
        - {model: timber_gable, with: {length: 4.6, span: 3.6, rise: 1.9, trim: plank}, at: [0, 3.1, 0]}
        - {model: tiled_roof, with: {length: 4.6, span: 3.6, rise: 1.9, tile: 0.72, color: "#a06a3a", overhang: 0.35, verge: 0.3}, at: [0, 3.1, 0]}
        - {model: door, with: {steps: 1, color: blue, pane: true}, at: [0, 0.26, 1.82]}
        - {model: window, with: {flowers: true, petals: petal_yellow}, at: [1.53, 1.8, 1.8], mirror: x}
        - {model: window, at: [0, 1.8, -1.8], rotate: 180}
        - {model: window, at: [-2.3, 1.8, 0.9], rotate: -90}
        - {model: lantern, at: [0.77, 2.6, 1.85]}
        # A giant's chair on the ridge is the shop's sign.
        - {model: shop_chair, at: [-0.6, 4.75, 0], scale: 2.3, color: red}
        - {shape: box, size: [1, 1.4, 0.5], at: [-0.6, 5.5, -0.2], open: bottom, color: red, detail: [2, 2]}
    # An extension that is never quite finished
    - at: [2.5, 0, -1.6]
      color: cut_wood
      parts:
        - {shape: box, size: [0.2, 3.1, 0.2], at: [1.45, 1.15, 1.7], mirror: xz, open: [top, bottom], detail: 1}
        - {shape: box, size: [3.5, 0.18, 0.18], at: [0, 2.7, 1.7], mirror: z, detail: 1}
        - {shape: box, size: [0.18, 0.18, 3.6], at: [1.45, 2.68, 0], detail: 0}
        - {shape: box, size: [0.14, 1.5, 0.14], at: [1.45, 3.4, 0], open: [top, bottom], detail: 0}
        - {shape: box, size: [3.6, 0.18, 0.18], at: [0, 4.2, 0], detail: 1}
        - {shape: beam, from: [0, 2.6, 2], to: [0, 4.22, 0], thickness: 0.14, repeat: {count: 4, step: [0.96, 0, 0], centred: true}, mirror: z, open: [top, bottom], jitter: {brightness: 0.1}, detail: 1}
        - {shape: blade, size: [2.6, 1.7], at: [-0.35, 3.78, 0.72], rotate: [-51, 0, 0], mirror: z, color: plank_light, detail: [1, 1]}
        - {shape: beam, from: [1.45, 1.9, 1.7], to: [0.7, 2.68, 1.7], thickness: 0.12, mirror: xz, open: [top, bottom], detail: 0}
        - {shape: box, size: [3.3 - 0.55 * $i, 0.05, 0.42], at: [-0.27 * $i, 4.18 - 0.28 * $i, 0.22 + 0.35 * $i], rotate: [39, 0, 0], repeat: 4, mirror: z, jitter: {brightness: 0.15}, color: plank_light, detail: 0}
        - {shape: roof, size: [3.2, 1.5, 3.6], at: [0, 3.45, 0], open: bottom, color: plank_light, detail: [2, 2]}
        - {shape: cone, radius: 0.36, height: 0.6, sides: 6, at: [1.55, 4.65, 0], scale: 1 - 0.25 * $i, repeat: {count: 3, step: [0, 0.3, 0]}, sway: 0.4, color: pine, detail: 1}
        - {shape: box, size: [0.32, 2.9, 0.06], at: [0, 1.35, -1.35], rotate: [-12, 0, 0], repeat: {count: 6, step: [0.38, 0, 0], centred: true}, open: bottom, jitter: {brightness: 0.2, size: [0, 0.12, 0]}, detail: 0}
    # The lathe and its great wheel
    - at: [2.6, 0, -0.3]
      parts:
        - {model: yard_bench, with: {length: 1.9}}
        - {shape: box, size: [0.14, 0.34, 0.24], at: [0.65, 1.02, 0.15], mirror: x, open: bottom, color: timber, detail: 0}
        - {at: [0, 1.06, 0.15], spin: {axis: x, rpm: 90}, detail: 0, parts: [{shape: lathe, profile: [[0.05, -0.6], [0.12, -0.35], [0.05, -0.1], [0.11, 0.1], [0.11, 0.6]], sides: 5, rotate: [0, 0, 90], jitter: {facets: 0.15}, color: cut_wood}]}
        - {at: [1.1, 1.05, -0.65], spin: {axis: x, rpm: 20}, detail: 0, parts: [{model: spoked_wheel, with: {radius: 0.95, wood: blue}}]}
        - {shape: box, size: [0.14, 1.4, 0.3], taper: 0.6, at: [0.93, 0.45, -0.65], open: bottom, color: timber, detail: 0}
        - {effect: sawdust, at: [0, 1.1, 0.15], scale: 0.5}
    - at: [1.4, 0, 2.4]
      rotate: 90
      parts:
        - {model: yard_bench, with: {length: 2}}
        - {shape: box, size: [1.7, 0.06, 0.28], at: [0, 0.88, -0.2], open: bottom, color: cut_wood, shade: 1.2, detail: 0}
        - {shape: box, size: [0.32, 0.11, 0.1], at: [0.55, 0.96, -0.2], open: bottom, color: timber, detail: 0}
        - {model: yard_saw, at: [-0.3, 0.88, 0.2], rotate: [90, 0, 0], scale: 0.8, detail: 0}
        - {model: yard_litter, with: {count: 18, radius: 1.1}, color: cut_wood, shade: 1.3}
    # For sale
    - {model: yard_bench, with: {length: 1, color: cut_wood}, at: [-3.2, 0, 2.2], scale: 0.9}
    - {model: shop_chair, at: [-3.2, 0.77, 2.2], rotate: 25, color: yellow, detail: 0}
    - {model: shop_chair, at: [-2.5, 0, 2.9], rotate: -20, color: blue, detail: 0}
    - {model: shop_chair, at: [-3.4, 0, 1.1], rotate: 10, color: cut_wood, detail: 0}

# In the colour of the part that places it.
shop_chair:
  parts:
    - {shape: box, size: [0.5, 0.06, 0.48], at: [0, 0.45, 0], detail: 1}
    - {shape: box, size: [0.06, 0.45, 0.06], at: [0.2, 0.21, 0.19], mirror: x, open: [top, bottom], detail: 1}
    - {shape: box, size: [0.06, 1.1, 0.06], at: [0.2, 0.53, -0.2], mirror: x, open: bottom, detail: 1}
    - {shape: box, size: [0.4, 0.11, 0.035], at: [0, 0.72, -0.2], repeat: {count: 2, step: [0, 0.23, 0]}, open: [left, right], detail: 1}

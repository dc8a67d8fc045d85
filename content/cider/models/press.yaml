# The barn is put together from the base game's kit (content/base/models/kit/), so it matches the village.
cider_press:
  parts:
    - {model: trodden_yard, with: {width: 8, depth: 7}}
    - at: [0, 0, -1.6]
      parts:
        - {model: plinth, with: {width: 6.2, depth: 3.4, top: 0.4, courses: 1, stone: 1.1}}
        - {model: timber_walls, with: {width: 5.9, depth: 3.1, height: 2.7, bays: 3, color: plaster_ochre}, at: [0, 0.4, 0]}
        - {model: timber_gable, with: {length: 5.9, span: 3.1, rise: 2, color: plaster_ochre}, at: [0, 3.1, 0]}
        - {model: tiled_roof, with: {length: 5.9, span: 3.1, rise: 2, color: roof_green, finials: true}, at: [0, 3.1, 0]}
        - {model: door, with: {color: apple, pane: true}, at: [0, 0.4, 1.57]}
        - {model: window, with: {shutters: true, paint: apple}, at: [1.95, 1.95, 1.55], mirror: x}
        - {model: lantern, at: [-0.85, 2.5, 1.6]}
        - {model: apple, scale: 4.2, at: [0, 5.15, 0], detail: 2}  # its sign
    - {model: screw_press, at: [1.75, 0.07, 1.3]}
    # The vat. Work is done 0.85 m up and 0.55 m ahead of where the worker stands.
    - {model: barrel, with: {top: juice}, scale: [1.7, 0.95, 1.7], at: [-2.3, 0.07, 1.65]}
    - {model: basket_of_apples, scale: 1.7, at: [-3.35, 0.07, 2.4], repeat: {count: 2, step: [0, 0, -1.6]}}
    - {model: barrel, at: [3.35, 0.07, 0.6], repeat: {count: 2, step: [0.05, 0, 0.8]}}
    - {model: cider_jug, scale: 1.3, at: [3.4, 0.92, 1.4], detail: 0}

screw_press:
  parts:
    - color: timber
      detail: 2
      parts:
        - {shape: box, size: [0.28, 2.5, 0.28], at: [0.95, 1.2, 0], mirror: x}
        - {shape: box, size: [2.5, 0.34, 0.4], at: [0, 2.3, 0]}
    - {shape: cylinder, sides: 10, radius: 0.8, height: 0.35, at: [0, 0.17, 0], color: stone_light, detail: 2}
    - {shape: cylinder, sides: 10, radius: 0.7, height: 0.02, at: [0, 0.355, 0], color: juice, detail: 1}
    # A cage of slats, with the pulp showing through
    - {shape: cylinder, radius: 0.48, height: 0.6, at: [0, 0.66, 0], color: apple, detail: 2}
    - {shape: box, size: [0.17, 0.7, 0.05], at: [0, 0.7, 0.52], repeat: {count: 14, axis: y}, color: plank_light, jitter: {brightness: 0.12}, detail: 1}
    - {shape: cylinder, sides: 14, radius: 0.57, height: 0.06, at: [0, 0.5, 0], repeat: {count: 2, step: [0, 0.38, 0]}, color: iron, detail: 0}
    - {shape: cylinder, radius: 0.44, height: 0.14, at: [0, 1.06, 0], color: plank, detail: 1}
    - {shape: cylinder, radius: 0.1, height: 1.75, at: [0, 1.95, 0], color: cut_wood, detail: 1}
    - {shape: cylinder, radius: 0.16, height: 0.04, rotate: [0, 0, 12], at: [0, 1.5, 0], repeat: {count: 5, step: [0, 0.125, 0]}, color: cut_wood, detail: 0}
    - {shape: beam, sides: 5, from: [0, 1.28, -0.75], to: [0, 1.28, 0.75], thickness: 0.09, repeat: {count: 2, axis: y, turn: 90}, rotate: 25, color: plank, detail: 1}

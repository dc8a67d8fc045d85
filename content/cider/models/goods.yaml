# A good's icon is drawn from its model, so there is no picture to make.
apple:
  ground_shade: 1
  params: {color: apple}
  parts:
    - {shape: lathe, sides: 7, profile: [[0.04, 0], [0.11, 0.06], [0.125, 0.15], [0.08, 0.215], [0, 0.19]], color: $color, detail: 2}
    - {shape: beam, from: [0, 0.19, 0], to: [0.015, 0.27, 0], thickness: 0.018, color: timber, detail: 0}
    - {shape: blade, points: [[0, 0.24, 0], [0.06, 0.3, 0.02], [0.13, 0.28, 0], [0.07, 0.235, -0.02]], color: leaves, detail: 0}

apples:
  ground_shade: 0.92
  parts:
    - {model: apple, at: [0.13, 0, 0.04]}
    - {model: apple, at: [-0.11, 0, 0.1], rotate: 120, with: {color: leaves_light}}
    - {model: apple, at: [-0.04, 0.13, -0.06], rotate: 30}

cider_jug:
  ground_shade: 0.92
  parts:
    - {shape: lathe, sides: 9, profile: [[0.12, 0], [0.16, 0.05], [0.16, 0.25]], color: plaster, detail: 2}
    - {shape: lathe, sides: 9, profile: [[0.16, 0.25], [0.13, 0.33], [0.05, 0.39], [0.06, 0.45]], color: juice, detail: 2}
    - {shape: cylinder, sides: 6, radius: 0.04, height: 0.07, at: [0, 0.48, 0], color: plank}
    - rotate: 37  # this turn faces the viewer in an icon
      parts:
        - {shape: lathe, sides: 7, profile: [[0.045, 0], [0.06, 0.02], [0.075, 0], [0.06, -0.02], [0.045, 0]], rotate: [90, 0, 0], at: [0.125, 0.38, 0], color: juice}
        - {model: apple, scale: [0.6, 0.6, 0.15], at: [0, 0.07, 0.155]}

# What a hauler holds: about 0.45 m wide, with its origin underneath.
basket_of_apples:
  ground_shade: 1
  parts:
    - {model: load_basket, with: {fill: apple}}
    - {model: apple, scale: 0.65, at: [0, 0.19, 0.1], repeat: {count: 5, axis: y}, detail: 0}

cider_keg:
  ground_shade: 1
  parts:
    - {model: barrel, with: {color: plank_light, top: juice}, scale: [0.6, 0.5, 0.6]}

# Hats stand on the ground, and worn/gear.yaml lifts each on to the head.

leather_cap:
  ground_shade: 1
  parts:
    - at: [0, 0.2, -0.01]
      rotate: [-10, 0, 0]
      color: chestnut
      parts:
        - {shape: lathe, profile: [[0.24, 0.08], [0.22, 0.17], [0.13, 0.25], [0, 0.275]], jitter: {facets: 0.1}, detail: 2}
        - {shape: lathe, profile: [[0.24, 0.07], [0.262, 0.085], [0.258, 0.125], [0.23, 0.14]], color: wool, shade: 0.9, detail: 1}
        - {shape: sphere, radius: 0.035, sides: 5, rings: 2, at: [0, 0.28, 0], color: copper}
        - {shape: prism, points: [[-0.095, 0.09], [-0.075, -0.09], [0, -0.16], [0.07, -0.09], [0.095, 0.09]], depth: 0.035, rotate: 90, at: [0.228, 0, -0.01], mirror: x, shade: 0.85, detail: 1}
        - {shape: box, size: [0.22, 0.16, 0.03], taper: [0.9, 1], at: [0, 0.01, -0.232], repeat: {count: 3, axis: y, turn: 45, centred: true}, shade: 0.85, detail: 1}
        - {shape: beam, from: [0.23, -0.14, -0.01], to: [0.215, -0.195, 0.02], thickness: 0.018, mirror: x, color: rope, detail: 0}

iron_helm:
  ground_shade: 1
  parts:
    - at: [0, 0.2, -0.01]
      color: steel
      parts:
        - {shape: lathe, profile: [[0.245, 0.1], [0.225, 0.19], [0.13, 0.28], [0, 0.34]], shade: [0.9, 1.15], detail: 2}
        - {shape: cylinder, radius: 0.256, height: 0.055, at: [0, 0.11, 0], color: gold, detail: 1}
        - {shape: prism, points: [[-0.03, 0.17], [-0.016, 0], [0, -0.025], [0.016, 0], [0.03, 0.17], [0, 0.21]], depth: 0.02, at: [0, 0, 0.243], color: gold}
        - {shape: prism, points: [[-0.1, 0.09], [-0.1, -0.06], [-0.06, -0.14], [0.1, -0.1], [0.1, 0.09]], depth: 0.025, rotate: 90, at: [0.228, 0, 0], mirror: x, detail: 1}
        - {shape: box, size: [0.24, 0.2, 0.025], taper: [0.82, 1], rotate: [8, 0, 0], at: [0, -0.005, -0.248], repeat: {count: 3, axis: y, turn: 45, centred: true}, shade: 0.85, detail: 1}
        - {shape: prism, points: [[-0.04, 0.3], [-0.06, 0.39], [0.02, 0.46], [0.15, 0.45], [0.26, 0.34], [0.29, 0.18], [0.18, 0.29], [0.08, 0.32]], depth: 0.06, rotate: 90, color: red, detail: 1}

feathered_hat:
  ground_shade: 1
  parts:
    - at: [0, 0.06, -0.015]
      rotate: [-9, 0, 7]
      color: green
      parts:
        - {shape: lathe, sides: 10, profile: [[0, 0], [0.24, -0.015], [0.36, 0.025], [0.225, 0.025], [0.17, 0.18], [0, 0.22]], scale: [0.95, 1, 1.05], jitter: {facets: 0.06}, detail: 2}
        - {shape: cylinder, sides: 10, radius: 0.232, height: 0.055, taper: 0.92, scale: [0.95, 1, 1.05], at: [0, 0.052, 0], open: [top, bottom], color: timber, detail: 1}
        - {shape: sphere, radius: 0.04, sides: 5, rings: 2, at: [0.13, 0.06, 0.19], color: gold}
        - {shape: prism, points: &plume [[0, 0], [0.1, 0.04], [0.2, 0.15], [0.31, 0.36], [0.14, 0.29], [0.04, 0.16]], depth: 0.02, rotate: 45, at: [0.14, 0.06, 0.18], color: petal_red, detail: 1}
        - {shape: prism, points: *plume, depth: 0.02, scale: 0.8, rotate: [0, 52, -26], at: [0.15, 0.06, 0.18], color: white}

miners_hat:
  ground_shade: 1
  parts:
    - at: [0, 0.06, -0.01]
      rotate: [-8, 0, 0]
      parts:
        - {shape: lathe, sides: 10, profile: [[0, 0], [0.305, -0.02], [0.3, 0], [0.24, 0.025], [0.215, 0.12], [0.12, 0.195], [0, 0.21]], color: yellow, detail: 2}
        - {shape: cylinder, sides: 10, radius: 0.247, height: 0.045, taper: 0.95, at: [0, 0.05, 0], open: [top, bottom], color: leather}
        - {shape: cylinder, radius: 0.06, height: 0.1, taper: 1.45, rotate: [95, 0, 0], at: [0, 0.115, 0.24], color: copper, detail: 1}
        - {shape: sphere, size: [0.135, 0.135, 0.06], sides: 6, rings: 2, at: [0, 0.11, 0.29], color: lamplight, glow: {strength: 1.6, always: true}}

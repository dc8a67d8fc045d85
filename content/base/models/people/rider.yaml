rider:
  parts:
    - {shape: cylinder, radius: 0.08, height: 0.8, at: [0.1, 0.4, 0], mirror: x, color: brown}
    - {shape: cylinder, radius: 0.24, height: 0.65, taper: 0.8, at: [0, 1.05, 0], color: blue}
    - {shape: sphere, radius: 0.18, at: [0, 1.55, 0], color: skin}
    - {shape: cone, radius: 0.34, height: 0.16, at: [0, 1.74, 0], color: straw}

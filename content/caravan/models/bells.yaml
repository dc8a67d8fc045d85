# It hangs from its origin, and is 0.2 m long. The llama, the collectible and the charm all use it.
bell:
  ground_shade: 1
  params: {metal: gold}
  parts:
    - {shape: lathe, sides: 8, profile: [[0.095, -0.18], [0.065, -0.14], [0.055, -0.06], [0.025, -0.025], [0.015, 0]], color: $metal, detail: 2}
    - {shape: sphere, radius: 0.025, sides: 5, at: [0, -0.19, 0], color: iron}

# Larger than life, so that it is seen from the saddle.
harness_bell:
  ground_shade: 1
  parts:
    - at: [0, 1, 0]
      rotate: [0, 0, 14]
      glow: {strength: 0.25, always: true}
      parts:
        - {model: bell, scale: 3.6}
        - {shape: beam, from: [0, 0, 0], to: [0.3, 0.32, 0], thickness: [0.14, 0.04], mirror: x, color: red, detail: 2}
    - {model: collectible_halo}

caravan_bell: {ground_shade: 1, parts: [{model: hanging_caravan_bell, at: [0, 0.22, 0]}]}

hanging_caravan_bell:
  ground_shade: 1
  parts:
    - {model: bell}
    - {shape: cylinder, sides: 8, radius: 0.067, height: 0.025, at: [0, -0.115, 0], color: "#1f9c94"}
    - {shape: sphere, size: [0.08, 0.05, 0.03], sides: 5, rotate: [0, 0, 20], at: [0.04, 0.005, 0], mirror: x, color: red}

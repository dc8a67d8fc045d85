# A tool's origin is where one hand holds it. Its handle runs up y, and its working edge faces +z.

tool_handle:
  ground_shade: 1
  params: {length: 0.66}
  parts:
    - {shape: lathe, sides: 6, profile: [[0.032, -0.12], [0.021, -0.07], [0.025, $length]], color: plank_light, shade: [0.8, 1.05], detail: 2}

axe:
  ground_shade: 1
  parts:
    - {model: tool_handle}
    - at: [0, 0.55, 0]
      detail: 2
      parts:
        - {shape: box, size: [0.065, 0.11, 0.11], color: iron, shade: 1.5}
        - {shape: box, size: [0.055, 0.1, 0.085], taper: [0.5, 2.2], rotate: [90, 0, 0], at: [0, 0, 0.1], color: iron, shade: 1.9}
        - {shape: box, size: [0.028, 0.05, 0.187], taper: [0.1, 1.15], rotate: [90, 0, 0], at: [0, 0, 0.175], color: steel}

pick:
  ground_shade: 1
  parts:
    - {model: tool_handle}
    - at: [0, 0.59, 0]
      detail: 2
      parts:
        - {shape: box, size: [0.07, 0.09, 0.09], color: iron, shade: 1.5}
        - {shape: beam, from: [0, 0.005, 0], to: [0, -0.015, 0.16], thickness: [0.05, 0.065], taper: 0.75, mirror: z, color: iron, shade: 1.9}
        - {shape: beam, from: [0, -0.013, 0.15], to: [0, -0.075, 0.3], thickness: [0.038, 0.05], taper: 0.1, mirror: z, color: steel}

hammer:
  ground_shade: 1
  parts:
    - {model: tool_handle, with: {length: 0.42}}
    - at: [0, 0.34, 0]
      rotate: [90, 0, 0]
      detail: 2
      parts:
        - {shape: cylinder, radius: 0.068, height: 0.22, color: plank}
        - {shape: cylinder, radius: 0.075, height: 0.035, at: [0, 0.085, 0], mirror: y, color: steel}

# The origin is between the hands of one in the `ride` clip. The far end is at the muzzle of a horse on the move.
reins:
  ground_shade: 1
  parts:
    - color: leather
      shade: 0.55
      mirror: x
      detail: 2
      parts:
        - {shape: beam, from: [0, -0.1, -0.01], to: [0.11, 0, 0], thickness: [0.016, 0.028]}
        - {shape: beam, from: [0.11, 0, 0], to: [0.22, -0.27, 0.48], thickness: [0.016, 0.028]}
        - {shape: beam, from: [0.22, -0.27, 0.48], to: [0.1, -0.37, 1.05], thickness: [0.016, 0.028]}
        - {shape: sphere, radius: 0.035, sides: 5, rings: 2, at: [0.095, -0.37, 1.05], color: steel, shade: 1.8, detail: 1}

construct:
  rig: construct
  ground_shade: 1
  params: {bronze: "#ad7438", verdigris: "#58a08c", shell: "#c4bdac", spark: "#46e6e0"}
  parts:
    - color: $shell
      jitter: {facets: 0.06}
      detail: 2
      parts:
        - {shape: lathe, profile: [[0.16, 0.7], [0.32, 0.84], [0.38, 1.08], [0.3, 1.24], [0.14, 1.3]], bone: body}
        - {shape: lathe, profile: [[0.2, 1.33], [0.27, 1.4], [0.25, 1.56], [0.13, 1.66], [0, 1.68]], color: $bronze, bone: head}
        - {shape: sphere, size: [0.28, 0.24, 0.3], sides: 6, rings: 2, at: [0.44, 1.2, 0], color: $bronze, bone: arm_left}
        - {shape: lathe, sides: 5, profile: [[0.08, 0.68], [0.13, 0.78], [0.1, 0.98], [0.05, 1.04]], at: [0.53, 0, 0.03], bone: arm_left}
    - color: $bronze
      jitter: {facets: 0.08}
      detail: 1
      parts:
        - {shape: lathe, profile: [[0.365, 1.14], [0.4, 1.16], [0.315, 1.26]], open: [top, bottom], bone: body}
        - {shape: lathe, profile: [[0.29, 0.79], [0.36, 0.84], [0.34, 0.89]], open: [top, bottom], color: $verdigris, bone: body}
        - {shape: lathe, sides: 6, profile: [[0.1, 0.54], [0.21, 0.63], [0.2, 0.67]], bone: keel, detail: 2}
        - {shape: cylinder, radius: 0.15, height: 0.1, taper: 0.85, rotate: [90, 0, 0], at: [0, 1.47, 0.23], open: bottom, color: "#33403f", bone: head}
        - {shape: prism, points: [[-0.16, 0], [0.14, 0.02], [0.04, 0.14], [-0.26, 0.16]], depth: 0.05, rotate: -90, at: [0, 1.62, 0], color: $verdigris, bone: head}
        - {shape: prism, points: [[0, -0.1], [0.2, -0.06], [0.44, 0.3], [0, 0.1]], depth: 0.04, rotate: 52, at: [0.12, 1.12, -0.3], mirror: x, color: $verdigris, bone: fin_left}
    - at: [-0.48, 1.3, 0]
      rotate: [90, 0, 0]
      bone: launcher
      parts:
        - {shape: lathe, sides: 6, profile: [[0.07, -0.32], [0.15, -0.22], [0.15, 0.04], [0.1, 0.1], [0.095, 0.36], [0.135, 0.44]], color: $bronze, jitter: {facets: 0.08}, detail: 2}
        - {shape: cylinder, sides: 6, radius: 0.158, height: 0.06, at: [0, -0.09, 0], open: [top, bottom], color: $spark, glow: {strength: 1.4, always: true}}
        - {shape: beam, from: [0.07, 0.3, 0], to: [0.25, 0.14, 0], thickness: 0.05, taper: 0.4, mirror: x, color: $verdigris, detail: 0}
    - color: $spark
      glow: {strength: 1.6, always: true}
      parts:
        - {shape: sphere, size: [0.17, 0.17, 0.1], sides: 6, rings: 2, at: [0, 1.47, 0.28], bone: eyes}
        - {shape: lathe, sides: 5, profile: [[0, 0.28], [0.09, 0.48], [0.07, 0.55]], open: top, jitter: {facets: 0.3}, bone: keel}
        - {shape: cone, sides: 4, radius: 0.055, height: 0.28, rotate: [90, 0, 0], at: [-0.48, 1.3, 0.55], open: bottom, bone: spike}
        - {shape: blade, points: [[0, -0.08], [0.05, 0], [0, 0.08], [-0.05, 0]], rotate: [13, 0, 0], at: [0, 0.99, 0.338], repeat: {count: 8, axis: y}, bone: body, detail: 1}

spike:
  ground_shade: 1
  parts:
    - rotate: [90, 0, 0]
      parts:
        - {shape: cylinder, sides: 5, radius: 0.035, height: 0.5, at: [0, -0.15, 0], color: "#ad7438", detail: 2}
        - {shape: lathe, sides: 4, profile: [[0.03, 0.06], [0.075, 0.13], [0, 0.42]], color: "#46e6e0", glow: {strength: 2, always: true}}
        - {shape: blade, points: [[0, -0.18], [0.11, -0.42], [0, -0.9]], repeat: {count: 3, axis: y}, color: "#46e6e0", glow: {strength: 1.2, always: true}}

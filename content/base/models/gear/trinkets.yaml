# A `_charm` hangs from its origin and is about 0.2 m long. The rider wears it smaller.

wolf_tooth_charm:
  ground_shade: 1
  parts:
    - detail: 2
      parts:
        - {shape: cylinder, sides: 6, radius: 0.052, height: 0.045, at: [0, -0.02, 0], color: copper}
        - {shape: beam, sides: 6, from: [0, -0.03, 0], to: [0.012, -0.135, 0], thickness: 0.088, taper: 0.75, color: white}
        - {shape: beam, sides: 6, from: [0.01, -0.125, 0], to: [0.07, -0.23, 0], thickness: 0.068, taper: 0.05, color: white}
        - {shape: sphere, radius: 0.026, sides: 5, rings: 2, at: [0.062, 0.03, 0], mirror: x, color: red}

lucky_clover_charm:
  ground_shade: 1
  parts:
    - at: [0, -0.11, 0]
      detail: 2
      parts:
        - {shape: prism, points: [[0, 0], [0.055, 0.06], [0.055, 0.1], [0.028, 0.118], [0, 0.098], [-0.028, 0.118], [-0.055, 0.1], [-0.055, 0.06]], depth: 0.024, rotate: [0, 0, 45], repeat: {count: 4, axis: z}, color: "#57b548", jitter: {brightness: 0.12}}
        - {shape: sphere, radius: 0.024, sides: 5, rings: 2, color: gold}
        - {shape: beam, from: [0, 0, 0], to: [0, 0.12, 0], thickness: 0.014, color: gold}

moon_pendant_charm:
  ground_shade: 1
  parts:
    - {model: crescent, scale: 0.11, at: [0, -0.11, 0], color: "#93b2f5", glow: {strength: 0.25, always: true}}
    - {shape: sphere, radius: 0.036, sides: 4, rings: 1, at: [0.04, -0.1, 0], color: gold, glow: {strength: 0.5, always: true}}

crescent:
  ground_shade: 1
  parts:
    - {shape: prism, points: [[0.5, 0.87], [0, 1], [-0.5, 0.87], [-0.87, 0.5], [-1, 0], [-0.87, -0.5], [-0.5, -0.87], [0, -1], [0.5, -0.87], [0.87, -0.5], [0.35, -0.58], [-0.1, -0.42], [-0.35, 0], [-0.28, 0.42], [0.05, 0.74]], depth: 0.25, detail: 2}

charm_cord:
  ground_shade: 1
  parts:
    - {shape: lathe, sides: 9, profile: [[0.085, 0], [0.095, 0.011], [0.105, 0], [0.095, -0.011], [0.085, 0]], scale: [1.1, 1, 0.85], rotate: [90, 0, 0], at: [0, 0.078, 0], detail: 2}

wolf_tooth: {ground_shade: 1, parts: [{model: wolf_tooth_charm, at: [0, 0.23, 0]}, {model: charm_cord, at: [0, 0.23, 0], color: leather}]}
lucky_clover: {ground_shade: 1, parts: [{model: lucky_clover_charm, at: [0, 0.23, 0]}, {model: charm_cord, at: [0, 0.23, 0], scale: 0.7, color: gold}]}
moon_pendant: {ground_shade: 1, parts: [{model: moon_pendant_charm, at: [0, 0.23, 0]}, {model: charm_cord, at: [0, 0.23, 0], scale: 0.7, color: steel}]}

amber_ring:
  ground_shade: 1
  parts:
    - detail: 2
      parts:
        - {shape: lathe, sides: 12, profile: [[0.085, -0.025], [0.11, -0.02], [0.11, 0.02], [0.085, 0.025], [0.085, -0.025]], rotate: [90, 0, 0], at: [0, 0.11, 0], color: gold}
        - {shape: cylinder, sides: 6, radius: 0.045, height: 0.04, taper: 1.6, at: [0, 0.225, 0], color: gold}
        - {shape: lathe, sides: 6, profile: [[0.06, 0.24], [0.078, 0.275], [0.042, 0.32]], color: "#f07f1a", glow: {strength: 0.35, always: true}, jitter: {facets: 0.2}}

healing_tonic:
  ground_shade: 1
  parts:
    - {shape: lathe, profile: [[0.07, 0], [0.13, 0.06], [0.135, 0.14], [0.11, 0.19]], color: "#e0384c", glow: {strength: 0.3, always: true}, detail: 2}
    - {shape: lathe, profile: [[0.11, 0.19], [0.045, 0.245], [0.042, 0.3], [0.06, 0.305], [0.06, 0.325]], color: "#c4e4ea", detail: 2}
    - {shape: cylinder, sides: 6, radius: 0.035, height: 0.05, taper: 1.2, at: [0, 0.35, 0], color: plank_light}
    - {shape: prism, points: [[0, -0.045], [0.048, 0.005], [0.04, 0.035], [0.018, 0.04], [0, 0.02], [-0.018, 0.04], [-0.04, 0.035], [-0.048, 0.005]], depth: 0.014, at: [0, 0.1, 0.124], mirror: z, color: white}

blueprint:
  ground_shade: 1
  parts:
    - rotate: [-18, 0, 0]
      at: [0, 0.2, 0]
      parts:
        - {shape: box, size: [0.4, 0.32, 0.01], color: blue, detail: 2}
        - {shape: cylinder, radius: 0.038, height: 0.34, at: [0.21, 0, 0.02], mirror: x, color: petal_blue, detail: 2}
        - {shape: cylinder, sides: 6, radius: 0.016, height: 0.41, at: [0.21, 0, 0.02], mirror: x, color: gold}
        - color: white
          mirror: x
          parts:
            - {shape: beam, from: [0, 0.115, 0.004], to: [0.135, 0, 0.004], thickness: 0.018}
            - {shape: box, size: [0.016, 0.13, 0.02], at: [0.095, -0.04, 0.004]}
            - {shape: box, size: [0.125, 0.016, 0.02], at: [0.0625, -0.105, 0.004]}
            - {shape: box, size: [0.028, 0.08, 0.02], at: [0.014, -0.06, 0.004]}

# The origin is the middle of the head. `hair` and `hat` are numbered as in builds.yaml.

person_head:
  rig: villager
  ground_shade: 1
  params: {hair: 1, hat: 0, beard: false, felt: green}
  parts:
    - {shape: lathe, profile: [[0.07, -0.18], [0.155, -0.145], [0.185, -0.085], [0.185, 0.07], [0.11, 0.125 if $hair else 0.165]], scale: [1.06, 1, 0.95], open: bottom, color: skin, dye: skin, normals: smooth, detail: 2}
    - at: [0, 0, 0.165]
      detail: 1
      parts:
        - {shape: pyramid, size: [0.05, 0.04, 0.055], rotate: [100, 0, 0], at: [0, -0.035, 0.015], open: bottom, color: skin, dye: skin, shade: 0.9, detail: 0}
        - {shape: blade, points: [[0, -0.036], [0.022, -0.02], [0.022, 0.02], [0, 0.036], [-0.022, 0.02], [-0.022, -0.02]], rotate: 6, at: [0.058, 0, 0.001], mirror: x, color: black}
        - {shape: blade, points: [[0, 0], [0.016, 0.008], [0, 0.019]], at: [-0.061, 0.005, 0.005], repeat: {count: 2, step: [0.116, 0, 0]}, color: white, detail: 0}
        - {shape: blade, size: [0.052, 0.015], rotate: [0, 0, -8], at: [0.06, 0.058, 0.001], mirror: x, color: hair, dye: hair, shade: 0.7, detail: 0}
        - {shape: blade, points: [[-0.048, 0], [-0.024, -0.03], [0.024, -0.03], [0.048, 0]], rotate: [20, 0, 0], at: [0, -0.076, 0.004], color: "#8c3a34", if: not $beard}
        - {shape: blade, points: [[0, -0.02], [0.028, 0], [0, 0.02], [-0.028, 0]], rotate: 42, at: [0.109, -0.045, -0.029], mirror: x, color: "#dd8570", if: not $beard, detail: 0}
    - {shape: sphere, size: [0.05, 0.075, 0.05], sides: 3, rings: 1, at: [0.19, -0.025, 0], mirror: x, color: skin, dye: skin, shade: 0.92, if: $hat != 2, detail: 0}

    - color: hair
      dye: hair
      jitter: {facets: 0.07}
      parts:
        - {shape: lathe, profile: [[0.19, -0.015], [0.222, 0.03], [0.18, 0.15], [0, 0.21]], rotate: [-30, 0, 0], at: [0, 0, 0.005], open: bottom, if: $hair > 0 and $hat != 1 and $hat != 2 and $hat != 4, detail: 2}
        - {shape: lathe, sides: 7, profile: [[0.14, -0.145], [0.205, -0.07], [0.195, 0.08 if $hair else 0.04]], scale: [1, 1, 0.82], at: [0, 0, -0.05], if: $hat != 2, detail: 1}
        - {shape: pyramid, size: [0.13, 0.1, 0.07], rotate: [165, 0, 0], at: [0, 0.105, 0.15], repeat: {count: 3, axis: y, turn: 38, centred: true}, jitter: {turn: [0, 0, 16]}, if: $hair > 0, detail: 0}
        - {shape: sphere, radius: 0.095, sides: 6, rings: 2, at: [0, 0.17, -0.16], if: $hair == 2, detail: 1}
        - {shape: lathe, sides: 4, profile: [[0, -0.33], [0.035, -0.28], [0.018, -0.25], [0.048, -0.15], [0.04, 0]], rotate: [-14, 0, 6], at: [0.175, -0.03, 0.02], mirror: x, open: top, if: $hair == 3, detail: 1}
        - {shape: lathe, sides: 6, profile: [[0.1, -0.36], [0.2, -0.22], [0.2, 0]], scale: [1.05, 1, 0.55], rotate: [10, 0, 0], at: [0, 0, -0.1], open: top, if: $hair == 4, detail: 1}
        - {shape: lathe, sides: 6, profile: [[0, -0.22], [0.13, -0.1], [0.18, 0]], scale: [1, 1, 0.72], rotate: [-14, 0, 0], at: [0, -0.085, 0.07], if: $beard, detail: 1}
        - {shape: pyramid, size: [0.045, 0.1, 0.04], rotate: [0, 0, -108], at: [0.05, -0.075, 0.185], mirror: x, shade: 1.2, if: $beard, detail: 0}

    - at: [0, 0.105, -0.01]
      rotate: [-9, 0, 0]
      scale: [0.94, 1, 0.94]
      bone: hat
      color: straw
      if: $hat == 1
      parts:
        - {shape: lathe, sides: 10, profile: [[0, 0], [0.35, -0.02], [0.19, 0.035], [0.16, 0.135], [0, 0.16]], jitter: {facets: 0.07, vertices: 0.005}, shade: [0.85, 1], detail: 2}
        - {shape: cylinder, sides: 10, radius: 0.2, height: 0.045, taper: 0.93, at: [0, 0.053, 0], open: [top, bottom], color: red, detail: 1}
        - {shape: blade, points: [[0, 0.05, -0.19], [-0.03, -0.005, -0.34], [0.015, -0.005, -0.35]], rotate: 12, mirror: x, color: red, detail: 0}
    - color: $felt
      dye: trousers
      shade: 1.3
      if: $hat == 2
      jitter: {facets: 0.05}
      parts:
        - {shape: lathe, profile: [[0.19, 0.125], [0.245, 0.07], [0.23, -0.1], [0.11, -0.23], [0, -0.36]], rotate: [72, 0, 0], at: [0, 0.015, -0.005], detail: 2}
        - {shape: lathe, profile: [[0.3, -0.33], [0.25, -0.2], [0.12, -0.15]], scale: [1, 1, 0.8], at: [0, 0, -0.01], open: top, shade: 0.9, detail: 1}
    - at: [0, 0.11, -0.02]
      rotate: [-14, 0, -8]
      bone: hat
      if: $hat == 3
      parts:
        - {shape: lathe, sides: 7, profile: [[0.2, -0.01], [0.255, 0.05], [0.19, 0.04], [0.09, 0.19], [0, 0.22]], scale: [0.92, 1, 1.08], color: $felt, dye: trousers, shade: 1.4, detail: 2}
        - {shape: blade, points: [[0, 0], [0.11, 0.07], [0.2, 0.24], [0.05, 0.14]], rotate: 70, at: [0.18, 0.04, 0], color: white, detail: 0}
    - color: $felt
      if: $hat == 4
      parts:
        - {shape: lathe, profile: [[0.24, 0.025], [0.2, 0.145], [0, 0.21]], rotate: [-24, 0, 0], at: [0, 0.012, 0.008], detail: 2}
        - {shape: blade, points: [[0, 0], [0.04, -0.15], [0.11, -0.09]], rotate: [25, 0, 0], at: [0, -0.05, -0.215], mirror: x, detail: 0}

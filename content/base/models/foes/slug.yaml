slug:
  rig: slug
  ground_shade: 0.85
  params: {hide: "#e8922e", mantle: "#8e3a2c", spots: "#ff6aa8"}
  parts:
    - color: $hide
      jitter: {facets: 0.06}
      detail: 2
      parts:
        - {shape: sphere, size: [0.34, 0.3, 0.56], sides: 7, rings: 3, at: [0, 0.12, -0.02], bone: body}
        - {shape: lathe, sides: 6, profile: [[0.13, -0.05], [0.11, 0.16], [0, 0.42]], rotate: [-97, 0, 0], at: [0, 0.09, -0.16], bone: tail}
        - {shape: lathe, sides: 7, profile: [[0.12, -0.08], [0.14, 0.08], [0.145, 0.22], [0.09, 0.31], [0, 0.34]], rotate: [24, 0, 0], at: [0, 0.11, 0.12], bone: head}
        - {shape: beam, sides: 4, from: [0.055, 0.36, 0.24], to: [0.12, 0.54, 0.28], thickness: 0.055, taper: 0.7, open: [top, bottom], mirror: x, bone: stalk_left}
        - {shape: cylinder, size: [0.42, 0.05, 0.66], taper: 0.8, at: [0, 0.02, -0.02], color: "#f6d27a", jitter: {vertices: 0.012}, bone: body, detail: 1}
        - {shape: sphere, size: [0.33, 0.22, 0.38], sides: 6, rings: 3, rotate: [-14, 0, 0], at: [0, 0.21, -0.07], color: $mantle, bone: body}
    - at: [0.125, 0.56, 0.285]
      mirror: x
      bone: stalk_left
      parts:
        - {shape: sphere, radius: 0.062, sides: 6, rings: 2, color: "#fff2b0", glow: {strength: 1.2, always: true}}
        - {shape: box, size: [0.036, 0.042, 0.02], at: [-0.006, -0.005, 0.053], open: back, color: black, detail: 0}
        - {shape: box, size: [0.14, 0.035, 0.1], rotate: [8, 0, 26], at: [-0.008, 0.046, 0.015], color: $mantle, shade: 0.6, detail: 1}
    - at: [0, 0.26, 0.338]
      rotate: [20, 0, 0]
      bone: head
      detail: 0
      parts:
        - {shape: prism, points: [[-0.075, -0.04], [0.075, -0.04], [0.05, 0.035], [-0.05, 0.035]], depth: 0.04, at: [0, 0, -0.012], open: back, color: "#4a1820"}
        - {shape: blade, points: [[-0.02, 0.035], [0, -0.015], [0.02, 0.035]], at: [0.028, 0, 0.011], mirror: x, color: white}
    - color: $spots
      glow: {strength: 1.4, always: true}
      parts:
        - {shape: cone, sides: 4, radius: 0.04, height: 0.11, rotate: [-25, 0, -24], at: [0.07, 0.335, -0.04], repeat: {count: 2, step: [0, -0.04, -0.12]}, mirror: x, open: bottom, bone: body}
        - {shape: cone, sides: 4, radius: 0.035, height: 0.09, rotate: [-30, 0, 0], at: [0, 0.2, -0.32], repeat: {count: 2, step: [0, -0.05, -0.1]}, open: bottom, bone: tail}

# A hollow stump, brimming with eggs.
slug_nest:
  rig: slug_nest
  parts:
    - bone: mound
      parts:
        - {shape: lathe, sides: 9, stagger: true, profile: [[0.8, -0.1], [0.6, 0.2], [0.56, 0.58], [0.44, 0.56], [0.36, 0.25]], color: bark, shade: 1.25, jitter: {vertices: 0.04, facets: 0.14}, detail: 2}
        - {shape: beam, sides: 4, from: [0, 0.24, 0.5], to: [0, -0.06, 1], thickness: 0.28, taper: 0.4, repeat: {count: 5, axis: y}, jitter: {turn: [0, 14, 0]}, color: bark, shade: 1.15, detail: 1}
        - {shape: pyramid, size: [0.3, 0.42, 0.12], at: [0, 0.72, -0.48], repeat: {count: 4, axis: y, turn: 48, centred: true}, jitter: {size: 0.3}, open: bottom, color: bark, shade: 1.25, detail: 1}
        - {shape: cylinder, sides: 9, radius: 0.98, height: 0.08, taper: 0.92, open: bottom, color: "#a9b858", jitter: {vertices: 0.03, facets: 0.1}, detail: 1}
        - {shape: lathe, sides: 4, profile: [[0, -0.36], [0.07, -0.26], [0.05, -0.12], [0.13, 0.02]], scale: [1, 1, 0.7], at: [0, 0.58, 0.56], repeat: {count: 3, axis: y, turn: 55, centred: true}, jitter: {size: 0.2}, color: "#c4dc5c", glow: {strength: 0.3, always: true}, detail: 0}
    - bone: eggs
      color: "#ff7aa8"
      glow: {strength: 0.7, always: true}
      jitter: {facets: 0.2}
      parts:
        - {shape: sphere, size: [0.3, 0.36, 0.3], sides: 6, rings: 3, at: [0, 0.6, 0.27], repeat: {count: 6, axis: y}, jitter: {position: 0.03, size: 0.15, brightness: 0.25}}
        - {shape: sphere, size: [0.34, 0.42, 0.34], sides: 6, rings: 3, at: [0, 0.8, 0], color: "#ffb070"}

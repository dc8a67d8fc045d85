giant_skull:
  ground_shade: 0.65
  params: {hollow: "#241c1c"}
  parts:
    - color: "#e6dabc"
      rotate: [-6, 0, 7]
      jitter: {vertices: 0.08, facets: 0.06}
      parts:
        - {shape: sphere, size: [10, 9, 10], sides: 12, rings: 6, at: [0, 5.6, -0.4], shade: [0.75, 1.05]}
        - {shape: lathe, sides: 8, profile: [[3.9, -4], [3.6, 3]], at: [0, 0, -0.8], open: [top, bottom], color: $hollow}
        - {shape: cylinder, size: [6.4, 2.6, 6], sides: 10, taper: 1.1, at: [0, 2.9, 2]}
        - {shape: cylinder, size: [7, 3.6, 7], sides: 10, at: [0, -1.9, 1.9], open: bottom, shade: 0.85}
        - at: [0, 0, 2]
          detail: 1
          parts:
            - repeat: {count: 8, turn: 19, centred: true}
              parts:
                - {shape: box, size: [0.65, 1.1, 0.55], taper: 1.3, at: [0, 1.15, 2.65], if: $i != 5, color: petal_white}
                - {shape: box, size: [0.8, 0.7, 0.55], taper: 0.7, at: [0, 0.15, 2.9], if: $i != 1}
        - {shape: prism, points: [[-0.75, 0], [0, 0.25], [0.75, 0], [0, 1.7]], depth: 1.4, at: [0, 3, 4.6], color: $hollow, detail: 2}
        - mirror: x
          parts:
            - {shape: sphere, size: [2.8, 2, 3.6], sides: 6, at: [3.3, 3.7, 2.4], detail: 1}
            - at: [2, 5.7, 3.85]
              rotate: [88, 24, 0]
              parts:
                - {shape: lathe, sides: 8, profile: [[1.9, -0.7], [1.7, 0.55], [1.35, 0.55], [1.25, 0.3]], open: [top, bottom], detail: 1}
                - {shape: cylinder, radius: 1.4, height: 0.5, at: [0, 0.2, 0], color: $hollow, detail: [0, 2]}
                - {shape: sphere, radius: 0.3, sides: 5, at: [0, 0.5, 0], color: "#70f0a0", glow: 3}
            - color: "#b49468"
              detail: 2
              parts:
                - {shape: beam, from: [3.4, 7.6, -0.4], to: [7.8, 8.6, -0.4], thickness: 3.2, sides: 7, taper: 0.8, open: bottom, shade: 0.7}
                - {shape: beam, from: [7.1, 8.2, -0.4], to: [10, 11.6, 0.2], thickness: 2.6, sides: 7, taper: 0.75, shade: 0.85}
                - {shape: beam, from: [9.8, 11, 0.1], to: [10, 15, 1.2], thickness: 2, sides: 7, taper: 0.62}
                - {shape: beam, from: [10.05, 14.7, 1.1], to: [8, 19, 2.4], thickness: 1.25, sides: 7, taper: 0.05, shade: 1.3}
        - {shape: sphere, size: [6, 2, 6], sides: 7, rings: 3, at: [-0.7, 9.4, -0.5], rotate: [0, 0, 10], jitter: {vertices: 0.2, facets: 0.15}, color: moss, detail: 1}
        - {model: bush_flowering, at: [0.8, 9.9, 1], detail: 0}
        - {model: pine, at: [-1.2, 10, -1], scale: 0.42, rotate: [6, 0, -7], sway: 0}
    # Its ribs make an avenue behind it.
    - repeat: {count: 3}
      at: [0, 0, -6.7 - 1.9 * $i]
      scale: [1 - 0.07 * $i, 1 - 0.14 * $i, 1]
      color: "#dccfae"
      detail: 2
      parts:
        - mirror: x
          parts:
            - {shape: beam, from: [4, -5, 0], to: [4.7, 3, 0], thickness: 1.1, sides: 5, taper: 0.85, open: bottom}
            - {shape: beam, from: [4.7, 2.8, 0], to: [3.6, 6.2, 0], thickness: 0.95, sides: 5, taper: 0.7}
            - {shape: beam, from: [3.7, 6.05, 0], to: [1.2, 8.2, 0], thickness: 0.68, sides: 5, taper: 0.15}
    - {light: {color: "#70f0a0", brightness: 1, reach: 12}, at: [0, 5, 8]}

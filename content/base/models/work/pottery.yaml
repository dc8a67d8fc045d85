pottery:
  parts:
    - {model: trodden_yard, with: {width: 9.4, depth: 8}}
    - at: [-1.9, 0, -1.8]
      parts:
        - {model: plinth, with: {width: 4.7, depth: 3.6, top: 0.3, courses: 1, stone: 1.2}}
        - {model: timber_walls, with: {width: 4.4, depth: 3.3, height: 2.8, rail: 0, braces: false, color: plaster_ochre}, at: [0, 0.3, 0]}
        - {model: timber_gable, with: {length: 4.4, span: 3.3, rise: 1.2, color: plaster_ochre}, at: [0, 3.1, 0]}
        - {model: tiled_roof, with: {length: 4.4, span: 3.3, rise: 1.2, tile: 0.66, color: roof_blue, verge: 0.3}, at: [0, 3.1, 0]}
        - {model: door, with: {steps: 1}, at: [0, 0.26, 1.67]}
        - {model: window, with: {flowers: true}, at: [-1.47, 1.75, 1.65]}
        - {model: window, at: [0, 1.75, -1.65], rotate: 180}
        - {model: lantern, with: {lit: false}, at: [-0.75, 2.55, 1.7]}
        - {model: yard_jar, at: [0, 4.5, 0], repeat: {count: 3, step: [1.9, 0, 0], centred: true}, scale: 2 if $i == 1 else 1.3, color: clay}
        # Pots drying
        - at: [1.5, 0, 2.05]
          detail: 0
          parts:
            - {shape: box, size: [1.4, 0.06, 0.45], at: [0, 0.45, 0], repeat: {count: 3, step: [0, 0.65, 0]}, color: plank_light}
            - {shape: box, size: [0.07, 2.2, 0.4], at: [0.7, 0.9, 0], mirror: x, open: bottom, color: timber}
            - {model: yard_jar, at: [0, 0.48, 0], repeat: {count: 3, step: [0.45, 0, 0], centred: true}, color: clay}
            - {model: yard_jar, at: [0, 1.13, 0], repeat: {count: 3, step: [0.45, 0, 0], centred: true}, scale: [0.9, 0.7 + 0.15 * $i, 0.9], color: blue}
            - {model: yard_jar, at: [0, 1.78, 0], repeat: {count: 2, step: [0.6, 0, 0], centred: true}, color: white}
    # The bottle kiln
    - at: [2.4, 0, -1.15]
      color: brick
      parts:
        - {shape: lathe, profile: [[1.8, -1.2], [1.85, 1.2], [1.85, 2.3], [1.55, 3.3], [0.95, 4.3], [0.62, 5.3], [0.55, 6.6], [0.72, 6.75], [0.72, 7]], sides: 12, open: bottom, jitter: {facets: 0.1}, detail: 1}
        - {shape: lathe, profile: [[1.9, -1], [1.9, 2.6], [0.7, 4.8], [0.6, 7]], sides: 6, open: [top, bottom], detail: [2, 2]}
        - {shape: cone, radius: 0.5, height: 0.02, at: [0, 7.02, 0], open: bottom, color: coal, detail: 0}
        - {model: stone_ring, with: {radius: 1.82, count: 20, courses: 7, high: 0.32, share: 0.35}}
        - {shape: cylinder, radius: 1.92, height: 0.13, sides: 12, at: [0, 2.28, 0], open: bottom, color: iron, detail: 1}
        - {shape: cylinder, radius: 1.6, height: 0.13, sides: 12, at: [0, 3.3, 0], open: bottom, color: iron, detail: 0}
        - {shape: cylinder, radius: 0.66, height: 0.3, sides: 12, at: [0, 5.7, 0], open: bottom, color: plaster, detail: 0}
        - {effect: chimney_smoke, at: [0, 7, 0], scale: 1.5}
        - {shape: prism, points: [[-0.8, -0.4], [0.8, -0.4], [0.8, 1.2], [0.45, 1.75], [-0.45, 1.75], [-0.8, 1.2]], depth: 0.7, at: [0, 0, 1.85], open: [back, bottom], color: stone_light, detail: 1}
        - {shape: blade, points: [[-0.5, 0.3], [0.5, 0.3], [0.5, 1.08], [0.28, 1.42], [-0.28, 1.42], [-0.5, 1.08]], at: [0, 0, 2.215], color: "#ff4a10", glow: {strength: 1.1, always: true}, detail: 1}
        - {shape: box, size: [1.2, 0.4, 0.2], at: [0, 0.12, 2.25], open: [bottom, back], color: stone_dark, detail: 0}
        - {model: yard_jar, at: [0.22, 0.32, 2.24], scale: [0.9, 1.2, 0.4], mirror: x, color: coal}
        - {effect: forge_fire, at: [0, 0.35, 2.25], scale: 0.7}
        - {light: {color: fire, brightness: 1.4, reach: 8, always: true}, at: [0, 1, 2.9]}
    - {model: woodpile, at: [3.8, 0, 0.9], rotate: -25}
    - {model: potters_wheel, at: [-3.35, 0, 2.4]}
    - {model: potters_wheel, at: [0.05, 0, 2.4]}
    - {model: yard_jar, at: [3.75, 0, 2.2], scale: 2.1, color: door}
    - {model: yard_jar, at: [3.25, 0, 3.1], scale: 1.3, color: clay}
    - {model: yard_jar, at: [1.2, 0, 2.9], scale: 1.6, color: clay}
    - {shape: sphere, size: [1, 0.8, 0.9], sides: 6, at: [-3.5, 0.12, 1], jitter: {vertices: 0.06, facets: 0.12}, color: clay, shade: 0.8, detail: 0}

potters_wheel:
  parts:
    - {shape: box, size: [0.14, 1.1, 0.14], at: [0, 0.2, 0], open: [top, bottom], color: timber, detail: 1}
    - spin: {axis: y, rpm: 60}
      jitter: {facets: 0.25}
      parts:
        - {shape: cylinder, radius: 0.46, height: 0.14, sides: 9, at: [0, 0.14, 0], open: bottom, color: stone, detail: 1}
        - {shape: cylinder, radius: 0.35, height: 0.07, sides: 9, at: [0, 0.78, 0], color: plank_light, detail: 1}
        - {model: yard_jar, at: [0, 0.81, 0], scale: [1, 0.75, 1], color: clay}

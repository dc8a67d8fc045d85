ancient_oak:
  ground_shade: 0.7
  parts:
    - color: bark
      shade: 1.15
      jitter: {vertices: 0.2, facets: 0.14}
      parts:
        - {shape: lathe, sides: 10, stagger: true, profile: [[4.2, -3.5], [3.3, 0.3], [2.5, 2.4], [2.3, 6], [2.9, 9], [1.2, 18]], open: [top, bottom]}
        - {shape: beam, from: [1.1, 1.9, 0.9], to: [5, -1.2, 3.6], thickness: 2.4, sides: 5, taper: 0.4, repeat: {count: 6, turn: 51}, open: [top, bottom], detail: 1}
        - repeat: {count: 5, axis: y}
          jitter: {position: [0, 0.8, 0], vertices: 0.15}
          parts:
            - {shape: beam, from: [0, 7.5, 1], to: [0.8, 11, 7], thickness: 2.4, sides: 5, taper: 0.62, open: [top, bottom], detail: 2}
            - {shape: beam, from: [0.8, 10.7, 6.6], to: [-0.5, 15, 10.5], thickness: 1.5, sides: 5, taper: 0.5, open: [top, bottom], detail: 1}
            - {shape: beam, from: [0.8, 10.8, 6.6], to: [5, 14, 8], thickness: 1, sides: 4, taper: 0.5, open: [top, bottom], detail: 0}
    # Gold in every season, so that it stands out from any wood.
    - color: "#e0a02c"
      sway: 0.25
      shade: [0.62, 1.14]
      jitter: {vertices: 0.55, facets: 0.08}
      parts:
        - {shape: sphere, size: [15, 10, 15], sides: 10, rings: 5, at: [0, 22.5, 0]}
        - {shape: sphere, size: [11.5, 7, 11], sides: 9, rings: 4, at: [0, 17, 9.5], repeat: {count: 5, axis: y}, jitter: {vertices: 0.45, position: 1, size: 0.12, brightness: 0.12}}
        - {shape: sphere, size: [7.5, 4.8, 7.5], sides: 7, rings: 3, at: [6.6, 14.8, 9], repeat: {count: 5, axis: y}, color: leaves_russet, detail: 1}
        - {shape: sphere, size: [7.5, 5.5, 7.5], sides: 7, rings: 3, at: [4, 21, 6], repeat: {count: 5, axis: y}, color: "#e8bc40", detail: 1}
    - repeat: {count: 10, axis: y}
      parts:
        - {shape: beam, from: [0, 15, 9], to: [0, 8.5 + $i % 3, 9], thickness: 0.06, open: [top, bottom], color: rope, detail: 0}
        - {shape: sphere, size: [0.7, 0.9, 0.7], sides: 5, rings: 2, at: [0, 8.2 + $i % 3, 9], color: lamplight, glow: 2.2}
    - {shape: prism, points: [[-0.9, -2], [0.9, -2], [0.9, 1.7], [0, 3], [-0.9, 1.7]], depth: 1.2, at: [0, 0, 2.75], rotate: [-12, 0, 0], color: "#24180f", detail: 1}
    - {light: {color: lamplight, brightness: 1.5, reach: 17}, at: [0, 6, 6.5], repeat: {count: 3, axis: y}}
    - {effect: falling_gold}

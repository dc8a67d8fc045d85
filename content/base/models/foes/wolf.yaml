wolf:
  rig: wolf
  ground_shade: 0.85
  params: {coat: "#959cab", saddle: "#565d72", frost: "#b9d4f2", bib: "#e4ddcc", eyes: "#ffb81e"}
  parts:
    - color: $coat
      jitter: {facets: 0.06}
      detail: 2
      parts:
        - {shape: lathe, sides: 7, profile: [[0.08, -0.58], [0.18, -0.44], [0.16, -0.16], [0.25, 0.16], [0.22, 0.42]], scale: [0.92, 1, 1.1], rotate: [93, 0, 0], at: [0, 0.72, 0], bone: body}
        - {shape: lathe, sides: 7, stagger: true, profile: [[0.2, -0.12], [0.27, 0.08], [0.16, 0.36]], rotate: [52, 0, 0], at: [0, 0.78, 0.34], open: [top, bottom], bone: neck}
        - {shape: lathe, sides: 6, profile: [[0.1, -0.15], [0.19, -0.02], [0.17, 0.1], [0.09, 0.21]], scale: [1.1, 1, 0.95], rotate: [92, 0, 0], at: [0, 1, 0.63], bone: head}
        - {shape: beam, from: [0, 0.975, 0.76], to: [0, 0.955, 1.03], thickness: [0.17, 0.125], taper: 0.62, shade: 1.15, bone: head}
        - {shape: lathe, sides: 5, profile: [[0.04, 0], [0.115, 0.24], [0.1, 0.42]], rotate: [-122, 0, 0], at: [0, 0.8, -0.52], open: [top, bottom], color: $saddle, bone: tail}
        - mirror: x
          parts:
            - {shape: beam, sides: 5, from: [0.14, 0.78, 0.32], to: [0.15, 0.35, 0.27], thickness: [0.19, 0.26], taper: 0.5, bone: fore_leg_left}
            - {shape: beam, sides: 5, from: [0.15, 0.41, 0.27], to: [0.15, 0.04, 0.31], thickness: 0.12, taper: 0.75, open: [top, bottom], bone: fore_shin_left}
            - {shape: lathe, sides: 5, profile: [[0.045, -0.43], [0.135, -0.1], [0.08, 0.14]], scale: [0.8, 1, 1.3], rotate: [20, 0, 0], at: [0.14, 0.69, -0.38], bone: hind_leg_left}
            - {shape: beam, sides: 5, from: [0.14, 0.35, -0.53], to: [0.14, 0.04, -0.44], thickness: 0.105, taper: 0.8, open: [top, bottom], bone: hind_shin_left}
    # Its pale fur shines a little, so that a wind-up can be read at night.
    - color: $bib
      glow: {strength: 0.12, always: true}
      jitter: {facets: 0.05}
      detail: 1
      parts:
        - {shape: box, size: [0.13, 0.08, 0.18], taper: [0.75, 0.6], at: [0.15, 0.04, 0.335], mirror: x, bone: fore_hoof_left}
        - {shape: box, size: [0.125, 0.08, 0.17], taper: [0.75, 0.6], at: [0.14, 0.04, -0.415], mirror: x, bone: hind_hoof_left}
        - {shape: lathe, sides: 5, profile: [[0.1, 0.42], [0, 0.66]], rotate: [-122, 0, 0], at: [0, 0.8, -0.52], open: bottom, color: $frost, glow: {strength: 0.5, always: true}, bone: tail}
        - {shape: lathe, sides: 5, profile: [[0, -0.32], [0.19, -0.02], [0.12, 0.2]], scale: [1, 1, 0.8], rotate: [22, 0, 0], at: [0, 0.74, 0.53], open: top, bone: neck}
        - {shape: beam, from: [0, 0.89, 0.68], to: [0, 0.89, 0.99], thickness: [0.16, 0.065], taper: 0.55, bone: jaw}
        - {shape: beam, sides: 4, from: [0.1, 0.95, 0.72], to: [0.31, 0.88, 0.53], thickness: 0.2, taper: 0.02, open: [top, bottom], mirror: x, bone: head}
    - color: $saddle
      jitter: {facets: 0.1}
      parts:
        - {shape: sphere, size: [0.36, 0.24, 0.98], sides: 6, rings: 2, rotate: [-5, 0, 0], at: [0, 0.86, -0.06], bone: body, detail: 1}
        - {shape: cone, sides: 3, radius: 0.1, height: 0.3, rotate: [-48, 0, 0], at: [0, 1.01, 0.2], repeat: {count: 4, step: [0, -0.035, -0.14]}, open: bottom, color: $frost, glow: {strength: 0.3, always: true}, bone: hackles, detail: 1}
        - at: [0, 0.86, 0.43]
          rotate: [-32, 0, 0]
          bone: neck
          detail: 0
          parts:
            - {shape: cone, sides: 3, radius: 0.12, height: 0.34, rotate: [-66, 0, 0], at: [0, 0.24, -0.06], open: bottom, repeat: {count: 7, axis: z, turn: 36, centred: true}, jitter: {size: 0.15}}
        - {shape: pyramid, size: [0.14, 0.22, 0.09], rotate: [4, 15, -14], at: [0.125, 1.22, 0.61], mirror: x, open: bottom, bone: ears, detail: 2}
        - {shape: blade, points: [[-0.036, -0.07, 0.042], [0.036, -0.07, 0.042], [0, 0.06, 0.016]], rotate: [4, 15, -14], at: [0.125, 1.22, 0.61], mirror: x, color: "#d9a79a", bone: ears, detail: 0}
        - {shape: beam, sides: 3, from: [0.025, 1.06, 0.835], to: [0.16, 1.125, 0.745], thickness: 0.05, mirror: x, shade: 0.6, bone: head, detail: 0}
    - {shape: sphere, size: [0.135, 0.08, 0.09], sides: 4, rings: 2, rotate: [0, 38, 22], at: [0.096, 1.052, 0.79], mirror: x, color: $eyes, glow: {strength: 4, always: true}, bone: eyes}
    - {shape: box, size: [0.085, 0.06, 0.06], at: [0, 0.98, 1.03], color: black, bone: head, detail: 1}
    - detail: 0
      parts:
        - {shape: blade, points: [[-0.06, 0.926, 0.72], [-0.03, 0.913, 0.97], [0.03, 0.913, 0.97], [0.06, 0.926, 0.72]], color: "#c2454c", bone: jaw}
        - {shape: cone, sides: 3, radius: 0.02, height: 0.075, rotate: [180, 0, 0], at: [0.048, 0.885, 0.98], repeat: {count: 2, step: [0.012, 0.01, -0.09]}, mirror: x, open: bottom, color: white, bone: head}
        - {shape: cone, sides: 3, radius: 0.017, height: 0.06, at: [0.032, 0.935, 0.945], mirror: x, open: bottom, color: white, bone: jaw}

bush:
  params: {leaves: leaves_dark}
  ground_shade: 0.7
  parts:
    - color: $leaves
      sway: 0.15
      shade: [0.9, 1.2]
      jitter: {vertices: 0.05, facets: 0.07}
      parts:
        - {shape: sphere, size: [1.4, 1.35, 1.4], sides: 7, rings: 3, at: [0, 0.48, 0], detail: 0}
        - shape: sphere
          size: [1, 0.9, 1]
          sides: 5
          rings: 2
          at: [0, 0.26, 0.56]
          repeat: {count: 3, axis: y}
          jitter: {size: 0.15, turn: 40, brightness: 0.12}
          detail: 0
        - {shape: lathe, sides: 6, stagger: true, profile: [[0.85, -0.15], [0.88, 0.35], [0.54, 0.92], [0, 1.14]], open: bottom, detail: [1, 1]}
        - {shape: lathe, sides: 4, stagger: true, profile: [[1.05, -0.15], [0.72, 0.75], [0, 1.15]], open: bottom, detail: [2, 2]}

bush_flowering:
  seed: 4
  ground_shade: 0.7
  parts:
    - {model: bush, with: {leaves: leaves}}
    - repeat: {count: 15, turn: 137.5}
      let: {tilt: 14 + $i * 4.6}
      sway: 0.15
      parts:
        - shape: cone
          radius: 0.13
          height: 0.11
          sides: 4
          at: [0, 0.48 + 0.65 * cos($tilt), (0.63 + $i * 0.006) * sin($tilt)]
          rotate: [$tilt, 0, 0]
          color: petal_pink
          shade: 1.35 if $i % 3 == 0 else 1
          detail: 0
        - shape: cone
          if: $i % 2 == 0
          radius: 0.19
          height: 0.14
          sides: 3
          at: [0, 0.44 + 0.66 * cos($tilt), 0.74 * sin($tilt)]
          rotate: [$tilt, 0, 0]
          open: bottom
          color: petal_pink
          detail: [1, 1]

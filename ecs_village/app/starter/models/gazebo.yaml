# yaml-language-server: $schema=../.schemas/models.json

# A model is a list of shapes. Lengths are metres, y is up, the front faces +z, and `at` is a shape's centre.
# A colour is a name from the base game's palette, or "#rrggbb" in quotes.

gazebo:
  params: {roof: roof_blue, paint: white}  # used below as $roof and $paint
  parts:
    # The footing reaches below the ground, so that a slope shows no gap.
    - {shape: cylinder, radius: 2.1, height: 1.5, at: [0, -0.45, 0], color: stone, jitter: {facets: 0.08}}
    - {shape: cylinder, radius: 1.95, height: 0.1, at: [0, 0.35, 0], color: plank_light}
    - {shape: box, size: [1.2, 1.3, 0.5], at: [0, -0.48, 1.95], color: stone_light}

    # One post, repeated in a circle
    - {shape: box, size: [0.14, 2.3, 0.14], at: [0.69, 1.55, 1.66], rotate: 22.5, color: $paint, repeat: {count: 8, axis: y}}

    # A group is repeated as a whole. $i numbers the copies, and `if` leaves the first out as the way in.
    - repeat: {count: 8, axis: y}
      if: $i > 0
      color: $paint
      parts:
        - {shape: box, size: [1.35, 0.07, 0.1], at: [0, 1.15, 1.66]}
        - {shape: box, size: [0.05, 0.75, 0.05], at: [0, 0.77, 1.66], repeat: {count: 4, step: [0.27, 0, 0], centred: true}}
        - {model: gazebo_flowers, at: [0, 1.05, 1.82], if: $i % 2}

    # The roof
    - {shape: cylinder, radius: 1.92, height: 0.24, at: [0, 2.62, 0], color: $paint}
    - {shape: cylinder, radius: 2.35, height: 0.7, taper: 0.42, at: [0, 3.05, 0], color: $roof, jitter: {facets: 0.07}}
    - {shape: cone, radius: 1, height: 1, at: [0, 3.88, 0], color: $roof, jitter: {facets: 0.07}}
    - {shape: sphere, radius: 0.13, at: [0, 4.42, 0], color: gold}

    # A lantern, which shines after dark
    - {shape: cylinder, radius: 0.02, height: 0.3, at: [0, 2.4, 0], color: iron}
    - {shape: sphere, radius: 0.2, at: [0, 2.1, 0], color: lamplight, glow: 1, light: lamplight}

# One model can be a part of another.
gazebo_flowers:
  parts:
    - {shape: box, size: [1, 0.2, 0.22], color: plank}
    - repeat: {count: 4, step: [0.24, 0, 0], centred: true}
      jitter: {size: 0.2, position: 0.02}
      parts:
        - {shape: sphere, radius: 0.14, sides: 6, at: [0, 0.14, 0], color: leaves}
        - {shape: sphere, radius: 0.07, sides: 5, at: [0, 0.26, 0.06], color: petal_pink}

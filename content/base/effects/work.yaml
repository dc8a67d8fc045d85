# A worker faces +z, so what a blow knocks loose flies back and to the sides.
wood_chips:
  layers:
    - {shape: puff, count: 3, life: 0.45s, speed: [0.6, 1.4], direction: [0, 0.4, -1], spread: 70, drag: 4, size: [0.15, 0.42], color: cut_wood, opacity: [0.6, 0]}
    - {shape: chip, count: 16, life: [1.2s, 1.9s], speed: [2, 4], direction: [0, 1, -0.5], spread: 40, outward: 2, gravity: 11, drag: 0.6, spin: 3, lands: true, size: 0.21, vary: 0.4, pick: [cut_wood, "#f0d6a4", cut_wood, plank_light]}
    - {shape: leaf, count: 5, life: [2.2s, 3s], over: 0.3s, at: [0, 2, 0.3], within: [1.4, 0.4, 1.4], gravity: 2.6, drag: 2, wind: 0.3, wander: 0.4, spin: 0.9, lands: true, size: 0.28, pick: [leaves, leaves_light]}

pick_sparks:
  layers:
    - {shape: puff, count: 4, life: [0.5s, 0.8s], speed: [0.6, 1.6], spread: 80, drag: 3, wind: 0.2, size: [0.2, 0.5, 0.6], color: stone_light, opacity: [0.7, 0]}
    - {shape: chip, count: 9, life: [1s, 1.6s], speed: [2, 4.2], direction: [0, 1, -0.4], spread: 65, gravity: 12, drag: 0.3, spin: 2.5, lands: true, size: 0.15, vary: 0.45, pick: [stone, stone_light, stone_dark]}
    - {shape: spark, count: 14, life: [0.25s, 0.55s], speed: [3.5, 7.5], direction: [0, 1, -0.3], spread: 80, gravity: 9, drag: 1.5, size: [0.06, 0.03], color: ["#fff0b0", "#ffa830", "#ff5a14"], glow: 3}
    - {shape: star, count: 1, life: 0.14s, size: [0.9, 0.3], vary: 0, color: "#ffe2a0", glow: 3}

hammer_dust:
  layers:
    - {shape: puff, count: 6, life: [0.5s, 0.9s], speed: [0.8, 1.8], direction: [0, 0.6, -0.5], spread: 90, drag: 3.5, gravity: -0.5, wind: 0.2, spin: 0.2, size: [0.14, 0.42, 0.5], color: canvas, opacity: [0.85, 0.6, 0]}
    - {shape: chip, count: 5, life: [0.8s, 1.2s], speed: [1.5, 3], direction: [0, 1, -0.6], spread: 60, gravity: 11, spin: 3, lands: true, size: 0.13, pick: [cut_wood, plank_light]}

# The source faces the way that the tree falls, and the crown lands after 1.4 s.
tree_falls:
  reach: 120
  layers:
    - {shape: chip, count: 16, life: [1.2s, 1.8s], at: [0, 0.6, 0], speed: [2, 4.5], spread: 75, gravity: 11, spin: 3, lands: true, size: 0.24, vary: 0.4, pick: [cut_wood, plank_light, bark]}
    - {shape: puff, count: 22, delay: 1.38s, over: 0.1s, life: [1s, 1.7s], at: [0, 0.3, 4.4], within: [1.6, 0.1, 2.6], outward: 4.5, speed: [0.3, 1.4], drag: 2.6, wind: 0.25, spin: 0.15, size: [0.7, 1.7, 2], color: "#dcc9a0", opacity: [0.85, 0.6, 0]}
    - {shape: leaf, count: 70, delay: 1.38s, over: 0.6s, life: [2s, 3.4s], at: [0, 1.2, 4.6], within: [1.5, 0.8, 1.8], speed: [2, 7], spread: 70, gravity: 3.4, drag: 2, wind: 0.35, wander: 0.35, spin: 1.1, lands: true, size: 0.44, pick: [leaves, leaves_light, leaves_dark, leaves_light, leaves_autumn]}

rock_crumbles:
  reach: 100
  layers:
    - {shape: puff, count: 14, life: [0.9s, 1.5s], at: [0, 0.4, 0], within: [0.6, 0.3, 0.6], outward: 2.4, speed: [0.4, 1.8], drag: 2.8, wind: 0.25, spin: 0.15, size: [0.6, 1.2, 1.4], color: "#cfc9bd", opacity: [0.9, 0.6, 0]}
    - {shape: chip, count: 26, life: [1.3s, 2.1s], at: [0, 0.6, 0], within: 0.45, outward: 1.4, speed: [2, 5], spread: 45, gravity: 12, spin: 2, lands: true, size: 0.3, vary: 0.55, pick: [stone, stone_light, stone_dark]}

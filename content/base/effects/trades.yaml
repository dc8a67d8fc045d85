# Many people work at once, so these are small and are seen only from near by.
shavings:
  reach: 30
  layers:
    - {shape: chip, count: 6, over: 0.3s, life: [0.6s, 0.9s], speed: [0.6, 1.5], direction: [0, 0.4, 1], spread: 60, gravity: 6, spin: 3, lands: true, size: 0.08, pick: [cut_wood, "#f0d6a4"]}

flour_puff:
  reach: 30
  layers:
    - {shape: puff, count: 4, life: [0.5s, 0.9s], speed: [0.4, 0.9], spread: 75, drag: 3, size: [0.08, 0.24], color: white, opacity: [0.7, 0]}

forge_sparks:
  reach: 50
  layers:
    - {shape: spark, count: 18, life: [0.3s, 0.7s], speed: [2, 5], spread: 80, gravity: 9, drag: 1.2, size: [0.05, 0.025], color: ["#fff0b0", "#ffa830", "#ff5a14"], glow: 3}
    - {shape: star, count: 1, life: 0.12s, size: [0.6, 0.2], vary: 0, color: "#ffd080", glow: 3}

flint_sparks:
  reach: 35
  layers:
    - {shape: spark, count: 6, life: [0.15s, 0.35s], speed: [2, 4], direction: [0, 0.6, 1], spread: 70, gravity: 8, size: [0.04, 0.02], color: ["#fff6d0", "#ffb040"], glow: 3}
    - {shape: chip, count: 3, life: [0.7s, 1s], speed: [1, 2], spread: 70, gravity: 11, spin: 3, lands: true, size: 0.07, color: slate}

paint_drips:
  reach: 30
  layers:
    - {shape: puff, count: 4, over: 0.3s, life: [0.5s, 0.7s], speed: [0.2, 0.9], direction: [0, 0, -1], spread: 70, gravity: 8, lands: true, size: 0.05, color: white}

wool_tufts:
  reach: 35
  layers:
    - {shape: puff, count: 4, over: 0.3s, life: [1.2s, 1.8s], speed: [1, 1.8], spread: 60, gravity: 2.4, drag: 2, wind: 0.2, wander: 0.1, lands: true, size: 0.14, color: wool}

clods:
  reach: 40
  layers:
    - {shape: chip, count: 7, life: [0.7s, 1.1s], speed: [1.2, 2.4], spread: 45, gravity: 11, spin: 2, lands: true, size: 0.12, vary: 0.4, pick: [soil, brown]}
    - {shape: puff, count: 2, life: 0.6s, speed: [0.3, 0.8], spread: 70, drag: 3, size: [0.15, 0.4], color: path, opacity: [0.5, 0]}

seed_cast:
  reach: 35
  layers:
    - {shape: chip, count: 14, over: 0.15s, life: [0.8s, 1.1s], speed: [1.5, 2.8], direction: [-0.3, 0.5, 1], spread: 35, gravity: 8, lands: true, size: 0.06, color: straw}

chaff:
  reach: 40
  layers:
    - {shape: leaf, count: 7, life: [0.9s, 1.4s], speed: [1.2, 2.6], direction: [0.5, 1, 0], spread: 45, gravity: 4, drag: 1.8, wind: 0.3, spin: 1.5, lands: true, size: 0.15, pick: [wheat, straw]}

plucked_leaves:
  reach: 30
  layers:
    - {shape: leaf, count: 2, life: [0.9s, 1.3s], speed: [0.8, 1.5], spread: 50, gravity: 3, drag: 2, wander: 0.15, spin: 1.2, lands: true, size: 0.14, pick: [leaves, leaves_light]}

ember_flurry:
  reach: 40
  layers:
    - {shape: dot, count: 12, over: 0.8s, life: [0.8s, 1.5s], within: 0.15, speed: [0.8, 2], spread: 25, drag: 0.6, wind: 0.3, wander: 0.15, size: [0.1, 0.04], color: ["#ffc050", "#ff5a14"], glow: 3}

small_splash:
  reach: 40
  layers:
    - {shape: puff, count: 10, life: [0.4s, 0.6s], speed: [1.4, 2.6], spread: 35, gravity: 9, size: [0.11, 0.05], color: "#eaf8fc"}

scuffle:
  layers:
    - {shape: puff, count: 5, life: [0.4s, 0.7s], speed: [0.8, 1.6], spread: 90, drag: 3.5, size: [0.16, 0.45], color: sand, opacity: [0.7, 0]}
    - {shape: star, count: 1, life: 0.14s, size: [0.6, 0.2], vary: 0, color: white, glow: 1}

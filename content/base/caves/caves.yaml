limestone:
  abstract: true
  ground: {floor: cave_floor, wall: cave_wall, path: cave_path, bed: cave_pool, patches: cave_moss}
  exit: cave_exit
  torch: cave_torch
  torch_every_m: 15
  roof_m: 10
  colonnade: [cave_brazier, ruined_pillar, cave_brazier, ruined_pillar, cave_brazier, broken_pillar, cave_brazier, ruined_pillar, cave_brazier, ruined_pillar]

mossy_hollow:
  extends: limestone
  name: Mossy hollow
  points: 200
  size_m: 280
  rooms: [9, 9]
  treasure_rooms: [3, 3]
  dwellers:
    - {thing: slug, count: 3, weight: 2, depth: [0, 0.55]}
    - {thing: wolf, weight: 3}
    - {thing: spitter, weight: 2, depth: [0.3, 1]}
    - {thing: shieldcap, weight: 3, depth: [0.35, 1]}
    - {thing: wolf, count: 2, weight: 1.5, depth: [0.6, 1]}
  guardian: guardian
  chests:
    - {thing: chest, weight: 5}
    - {thing: iron_chest, weight: 2, depth: [0.5, 1]}
    - {thing: effort_chest, weight: 2, depth: [0.3, 1]}
    - {thing: moon_chest, weight: 1, depth: [0.3, 1]}
  hoard: hoard
  decoration:
    - {thing: stalagmite, weight: 5}
    - {thing: glowcap, weight: 4}
    - {thing: cave_rock, weight: 2}
    - {thing: cave_column}
    - {thing: cave_crystal, weight: 1.5, depth: [0.4, 1]}
    - {thing: bone_pile, weight: 1.5, depth: [0.6, 1]}
    - {thing: broken_pillar, weight: 3, depth: [0.85, 1]}

crystal_grotto:
  extends: limestone
  name: Crystal grotto
  points: 400
  size_m: 296
  rooms: [10, 10]
  loops: [2, 2]
  treasure_rooms: [3, 4]
  pools: 0.9
  torch_every_m: 22
  dwellers:
    - {thing: slug, count: 4, depth: [0, 0.4]}
    - {thing: wolf, count: 2, weight: 2}
    - {thing: spitter, count: 2, weight: 2}
    - {thing: shieldcap, weight: 2, depth: [0, 0.7]}
    - {thing: shieldcap, count: 2, weight: 2, depth: [0.5, 1]}
    - {thing: cave_troll, weight: 2, depth: [0.5, 1]}
  guardian: guardian
  chests:
    - {thing: chest, weight: 3, depth: [0, 0.7]}
    - {thing: iron_chest, weight: 3}
    - {thing: effort_chest, weight: 2}
    - {thing: moon_chest, weight: 2}
    - {thing: restless_chest, weight: 0.5}
  hoard: hoard
  decoration:
    - {thing: stalagmite, weight: 4}
    - {thing: cave_column, weight: 1.5}
    - {thing: cave_crystal, weight: 4}
    - {thing: cave_crystal_rose, weight: 3, depth: [0.4, 1]}
    - {thing: glowcap}
    - {thing: bone_pile, depth: [0.5, 1]}

sunken_halls:
  extends: limestone
  name: Sunken halls
  points: 800
  size_m: 328
  rooms: [11, 12]
  loops: [2, 3]
  treasure_rooms: [3, 4]
  passage_width_m: 10
  roof_m: 12
  pools: 0.5
  dwellers:
    - {thing: wolf, count: 3, weight: 2}
    - {thing: spitter, count: 2, weight: 2}
    - {thing: shieldcap, count: 2, weight: 3}
    - {thing: cave_troll, weight: 4, depth: [0.25, 1]}
    - {thing: cave_troll, count: 2, depth: [0.7, 1]}
  guardian: guardian
  chest_share: 0.35
  chests:
    - {thing: chest, depth: [0, 0.5]}
    - {thing: iron_chest, weight: 5}
    - {thing: effort_chest, weight: 3}
    - {thing: moon_chest, weight: 2}
  hoard: hoard
  decoration:
    - {thing: stalagmite, weight: 3}
    - {thing: broken_pillar, weight: 3}
    - {thing: ruined_pillar, weight: 3, depth: [0.25, 1]}
    - {thing: bone_pile, weight: 3}
    - {thing: cave_crystal_rose}
    - {thing: glowcap, depth: [0, 0.5]}

temperate:
  abstract: true
  trails: {surface: trail, width_m: 3.5}
  start:
    clumps:
      - {ahead_m: 36, left_m: 12.5, radius_m: 6.8, count: 11, things: {birch: 4, oak: 1, maple: 1}}
      - {ahead_m: 21.5, left_m: 11.5, radius_m: 7, count: 7, things: {rock: 3, rock_flat: 2}}
      - {ahead_m: 25, left_m: 17.5, radius_m: 4.5, count: 2, things: {rock: 1, rock_flat: 1}}
      - {ahead_m: -46, left_m: 15, radius_m: 6, count: 4, things: {oak: 1, birch: 1, bush_flowering: 1}}
      - {ahead_m: 62, left_m: 16, radius_m: 5, count: 4, things: {rock: 1, bush: 1, bush_flowering: 1}}
      - {ahead_m: 100, left_m: -40, radius_m: 12, count: 1, things: {huge_boulder: 1}, in_gaps: true}
      - {ahead_m: -12, left_m: -92, radius_m: 18, count: 1, things: {huge_boulder: 1}, in_gaps: true}
      - {ahead_m: -14, left_m: 12, radius_m: 5, count: 4, things: {berry_bush: 1}, in_gaps: true}
      - {ahead_m: 51, left_m: 11, radius_m: 4.5, count: 4, things: {berry_bush: 1}, in_gaps: true}
      - {ahead_m: 36, left_m: -78, radius_m: 7, count: 6, things: {berry_bush: 1}, in_gaps: true}
      - {ahead_m: 92, left_m: -18, radius_m: 6, count: 5, things: {berry_bush: 1}, in_gaps: true}
    wildlife:
      - {ahead_m: 30, left_m: -105, radius_m: 60, count: 1, things: {bison_herd: 1}}
      - {ahead_m: -75, left_m: -30, radius_m: 65, count: 1, things: {deer_herd: 1}}
      - {ahead_m: -130, left_m: 110, radius_m: 70, count: 1, things: {wolf_den: 1}}

  wildlife:
    - {things: {bison_herd: 1}, per_hectare: 0.06, where: {woods: {below: 0.1}, height_m: {below: 40}}}
    - {things: {deer_herd: 1}, per_hectare: 0.5, where: {woods: {above: 0.02, below: 0.5}, height_m: {below: 50}}}
    - {things: {wolf_den: 1}, per_hectare: 0.3, where: {woods: {above: 0.3, below: 0.7}, height_m: {below: 50}}}

  ground:
    - surface: grass
    - surface: buttercups
      where: {patches: {size_m: 70, share: 0.12}, shore_m: {above: 30}}
    - surface: clover
      where: {patches: {size_m: 60, share: 0.1}, shore_m: {above: 30}}
    - surface: upland
      where: {height_m: {above: 46, fray: 8}}
    - surface: upland
      where: {crags: {above: 0.45, fray: 0.2}}
    - surface: forest_floor
      where: {woods: {above: 0.6, fray: 0.2}, height_m: {below: 110, fray: 15}}
    - surface: sand
      where: {height_m: {below: 0.45, fray: 0.15}, shore_m: {below: 8}}
    - surface: sand
      where: {height_m: {below: 0.95, fray: 0.2}, shore_m: {below: 10}, patches: {size_m: 70, share: 0.2}}
    - surface: shallows
      where: {height_m: {below: -0.05}}
    - surface: marsh
      where:
        height_m: {above: -0.35, below: 0.55}
        trail_m: {above: 27}
        patches: {size_m: 36, share: 0.16}
    - surface: lake_bed
      where: {height_m: {below: -0.8}}
    - surface: scree
      where: {grade: {above: 0.62, fray: 0.06}, height_m: {above: 0}}
    - surface: rock
      where: {grade: {above: 0.76}, height_m: {above: 0}}
    - surface: rock
      where: {height_m: {above: 125, fray: 15}}
    - surface: snow
      where: {height_m: {above: 165, fray: 22}, grade: {below: 1.3}}
    - surface: snow
      where: {height_m: {above: 210, fray: 30}, grade: {below: 2.6}}

  scenery:
    # Rocks
    - things: {boulder: 2, rock: 3, rock_flat: 3}
      per_hectare: 55
      where: {crags: {above: 0.3, fray: 0.2}}
    - things: {boulder: 1, rock: 2}
      per_hectare: 45
      where: {grade: {above: 0.45}}
    - things: {rock: 2, rock_flat: 3}
      per_hectare: 90
      where: {shore_m: {above: 1, below: 9}, patches: {size_m: 30, share: 0.3}}
    - things: {boulder: 1, rock: 4, rock_flat: 4}
      per_hectare: 110
      where: {patches: {size_m: 22, share: 0.035}}
    # Lone trees and groves
    - things: {oak: 4, oak_tall: 2, maple: 1}
      per_hectare: 4
      where: {woods: {below: 0.2}, height_m: {below: 45}}
    - things: {birch: 5, maple: 1, bush_flowering: 1}
      per_hectare: 230
      where: {woods: {below: 0.3}, height_m: {below: 40}, patches: {size_m: 34, share: 0.03}}
    - things: {oak: 3, maple: 2, bush: 2}
      per_hectare: 170
      where: {woods: {below: 0.3}, height_m: {below: 35}, patches: {size_m: 38, share: 0.03}}
    - things: {pine: 1}
      per_hectare: 12
      where: {crags: {above: 0.2, below: 0.9}}
    # Forests
    - things: {maple: 5, birch: 2}
      per_hectare: 260
      where: {woods: {above: 0.5}, height_m: {below: 26, fray: 6}, patches: {size_m: 80, share: 0.08}}
    - things: {oak: 10, oak_tall: 6, maple: 3, birch: 2, pine: 1}
      per_hectare: 330
      where: {woods: {above: 0.5, fray: 0.25}, height_m: {below: 13, fray: 7}}
    - things: {pine: 10, pine_tall: 8, birch: 1, oak_tall: 1}
      per_hectare: 470
      where: {woods: {above: 0.5, fray: 0.25}, height_m: {above: 13, below: 40, fray: 7}}
    - things: {pine: 3, pine_tall: 2}
      per_hectare: 460
      where: {woods: {above: 0.5, fray: 0.25}, height_m: {above: 40, below: 120, fray: 7}}
    # Undergrowth
    - things: {bush: 3, bush_flowering: 2}
      per_hectare: 70
      where: {woods: {above: 0.1, below: 0.7}, height_m: {below: 50}}
    - things: {bush: 1}
      per_hectare: 14
      where: {woods: {above: 0.7}}
    - things: {bush: 1, bush_flowering: 2}
      per_hectare: 45
      where: {trail_m: {below: 8}, woods: {below: 0.5}, patches: {size_m: 50, share: 0.4}}
    # Finds
    - things: {huge_boulder: 1}
      per_hectare: 0.3
      where: {woods: {below: 0.4}, grade: {below: 0.25}, height_m: {above: 0.5, below: 60}}
      in_gaps: true
    - things: {berry_bush: 1}
      per_hectare: 45
      where: {woods: {below: 0.6}, height_m: {below: 45}, patches: {size_m: 24, share: 0.08}}
      in_gaps: true

valley:
  extends: temperate
  name: The valley
  size_m: 2048
  mounts: {horse: 5, great_elk: 4, mountain_ram: 3}
  start:
    hills:
      - {ahead_m: 130, left_m: 290, radius_m: 200, height_m: 42}
      - {ahead_m: 300, left_m: -70, radius_m: 190, height_m: 28}
    woods:
      - {ahead_m: 60, left_m: 200, radius_m: 115}
      - {ahead_m: 190, left_m: 230, radius_m: 115}
      - {ahead_m: 160, left_m: -60, radius_m: 65}
  hills: {rolling_m: 7, count: 7, height_m: [22, 42], radius_m: [190, 280], rocky: 0.5}
  mountains: {width_m: 260, peaks_m: [205, 380], foothills_m: 20}
  lakes: {count: 4, radius_m: [55, 100]}
  river:
    width_m: 15
    crossings: [bridge, ford, bridge, bridge, ford]
    bridge: {thing: bridge, surface: planks, half_width_m: 2.2, half_depth_m: 13, rise_m: 1.2, height_m: 1}
  trails: {tour: true, byways: 4, steepest_grade: 0.095}
  woods: {size_m: 190, share: 0.5}
  landmarks:
    - {things: [cairn], count: 1, within_m: 420, high: true, off_trail_m: [12, 110], clearing_m: 52}
    - {things: &wonders [standing_stones, ruined_tower, ancient_oak, hermit_shrine, giant_skull], count: 1, within_m: 280, clearing_m: 18}
    - {things: [cairn], count: 4, high: true, off_trail_m: [12, 110], clearing_m: 52}
    - {things: *wonders, count: 9, clearing_m: 18}
  caves:
    - {thing: cave_mouth, from_start_m: [160, 340]}
    - {thing: grotto_mouth, from_start_m: [380, 600]}
    - {thing: cave_mouth, from_start_m: [480, 750]}
    - {thing: deep_mouth, from_start_m: [650, 1000]}

glade:
  extends: temperate
  name: The glade
  size_m: 384
  start:
    lake_width_m: [48, 56]
    lake_ends_m: [26, 32]
    woods:
      - {ahead_m: 20, left_m: 125, radius_m: 60}
      - {ahead_m: 125, left_m: -35, radius_m: 40}
  hills: {rolling_m: 3}
  mountains: {width_m: 50, peaks_m: [45, 80], foothills_m: 6}
  woods: {size_m: 80, share: 0.5}

# A town stretches the meadow, the lake beside it and the map to fit its districts.
plain:
  extends: temperate
  name: The plain
  size_m: 768
  start:
    meadow_height_m: 1.1
    lake_width_m: [60, 70]
    lake_ends_m: [30, 40]
    clumps: []
  hills: {rolling_m: 5}
  mountains: {width_m: 130, peaks_m: [110, 190], foothills_m: 12}
  woods: {size_m: 110, share: 0.5}
  caves: [cave_mouth, grotto_mouth, deep_mouth]

storehouse:
  extends: building
  name: Storehouse
  description: A big red barn that keeps the village's goods dry, with a hoist for the heavy ones.
  model: storehouse
  footprint: [9, 8.6]
  door: [-1.2, 5.1]
  buildable: {category: work, rank: homestead, cost: {wood: 40, stone: 12}, order: 10}
  construction: {stage_time: 12s}
  storage: {room: 400}

lumber_mill:
  extends: building
  name: Lumber mill
  description: The saw sings all day, and the whole lane smells of fresh pine.
  model: lumber_mill
  footprint: [10, 7.6]
  door: [-0.6, 4.6]
  buildable: {category: work, rank: market_village, cost: {wood: 44, stone: 8}, order: 20}
  construction: {stage_time: 12s}
  spots:
    work:
      - {at: [0.95, 1.95], facing: 90, floor: 0.5}
      - {at: [-0.9, 2], facing: 270, floor: 0.5}
  offers:
    saw_planks:
      doing: sawing planks
      skill: carpenter
      takes: {wood: 2}
      makes: {plank: 3}
      places: 2
      steps:
        - fetch: {clip: pick_up}
        - walk_to: work
        - play: {clip: saw, for: 14s, tool: saw_tool}
        - make: outputs

mason_yard:
  extends: building
  name: Mason's yard
  description: Square blocks, a creaking crane and an arch that is always one stone short.
  model: mason_yard
  footprint: [9, 8.4]
  door: [-0.6, 5]
  buildable: {category: work, rank: town, cost: {wood: 24, stone: 40}, order: 30}
  construction: {stage_time: 12s}
  spots:
    work:
      - {at: [0.3, 1.28], facing: 170, floor: 0.52}
      - {at: [-0.85, 1.2], facing: 270, floor: 0.52}
  offers:
    quarry:
      doing: breaking rocks
      skill: quarrier
      brings: {stone: 8}
      finds: {rock: {yields: stone, near: here, within: 110}}
      places: 2
      steps:
        - work_on: rock
        - walk_to: work
        - play: {clip: hammer, for: 6s, tool: hammer}
        - put
    blast:
      doing: blasting a huge boulder
      skill: quarrier
      takes: {powder: 1}
      brings: {stone: 24}
      finds: {rock: {tag: huge_rock, near: here, within: 160}}
      appeal: 1.5
      deep: true
      steps:
        - fetch: {clip: pick_up}
        - walk_to: rock
        - play: put_down
        - make: outputs
        - sound: {sound: fuse, at: rock}
        - flee: {from: rock, until: 13}
        - turn_to: rock
        - play: {clip: cover_ears, for: 2s}
        - effect: {effect: blast, at: rock}
        - sound: {sound: blast, at: rock}
        - spawn: {thing: boulder, at: rock, count: 3, as: piece}
        - remove: rock
        - play: {clip: cover_ears, for: 1.5s}
        - play: {clip: cheer, for: 2s}
        - work_on: piece
        - put

wheat_field:
  extends: building
  name: Wheat field
  description: Golden rows that ripple in the wind, guarded by a scarecrow no crow respects.
  model: wheat_field
  footprint: [9, 7]
  solid: []
  door: [0, 4.1]
  buildable: {category: farms, rank: hamlet, cost: {wood: 8}, order: 10}
  construction: {stages: [site_pit], stage_time: 8s}
  spots:
    work:
      - {at: [-2.6, 2.04], facing: 90, floor: 0.1}
      - {at: [2.8, 1.02], facing: 270, floor: 0.1}
      - {at: [-1, -1.02], facing: 90, floor: 0.1}
  states:
    bare: {name: Bare, model: wheat_field_bare}
    sown: {name: Sown, model: wheat_field_sown, lasts: 1h, next: green}
    green: {name: Growing, model: wheat_field_green, lasts: 1h, next: ripe}
    ripe: {name: Ripe}
  offers:
    sow:
      doing: sowing wheat
      skill: farmer
      brings: {wheat: 1}
      state: bare
      steps:
        - walk_to: work
        - play: {clip: hoe, for: 9s, tool: hoe}
        - play: {clip: sow, for: 7s}
        - become: sown
    harvest:
      doing: harvesting wheat
      skill: farmer
      makes: {wheat: 12}
      state: ripe
      steps:
        - walk_to: work
        - play: {clip: reap, for: 15s, tool: sickle}
        - make: outputs
        - become: bare

windmill:
  extends: building
  name: Windmill
  description: Its white sails turn above the treetops and show riders the way home.
  model: windmill
  footprint: [7.6, 8]
  solid:
    - {size: [7, 2.9]}
    - {size: [2.9, 7]}
    - {size: [5.4, 5.4]}
    - {size: [2, 1], at: [0, 3.5]}
    - {size: [1.2, 1.4], at: [-3, 3.3]}
  door: [0, 4.8]
  buildable: {category: farms, rank: hamlet, cost: {wood: 72, stone: 56}, order: 30}
  construction: {stages: [site_pit, {model: site_frame, needs: {wood: 8}}], stage_time: 22s}
  spots:
    work: [{at: [-2, 3.6], facing: 270, via: [-1.8, 4.8]}]
  offers:
    grind:
      doing: grinding flour
      skill: miller
      takes: {wheat: 4}
      makes: {flour: 4}
      steps:
        - fetch: {clip: pick_up}
        - walk_to: work
        - play: {clip: craft, for: 12s}
        - make: outputs

bakery:
  extends: building
  name: Bakery
  description: The brick oven never cools, and you can smell the crusts from three doors down.
  model: bakery
  footprint: [8.6, 7.6]
  door: [-0.35, 4.6]
  buildable: {category: work, rank: hamlet, cost: {wood: 40, stone: 32}, order: 60}
  construction: {stage_time: 15s}
  spots:
    work:
      - {at: [-1.35, 1.9], facing: 270, floor: 0.5}
      - {at: [-3.1, 2.66], via: [-3.1, 4.6], floor: 0.5}
    oven:
      - {at: [2, 1.8], facing: 160, via: [1.8, 4.6], floor: 0.5}
      - {at: [2.9, 1.8], facing: 200, via: [2.7, 4.6], floor: 0.5}
  offers:
    bake_bread:
      doing: baking bread
      skill: baker
      takes: {flour: 2}
      makes: {bread: 8}
      places: 2
      steps:
        - fetch: {clip: pick_up}
        - walk_to: work
        - play: {clip: knead, for: 9s}
        - walk_to: oven
        - play: {clip: stir, for: 6s, tool: peel}
        - make: outputs
    bake_cake:
      doing: baking a cake
      skill: baker
      takes: {flour: 1, honey: 1}
      makes: {cake: 2}
      steps:
        - fetch: {clip: pick_up}
        - walk_to: work
        - play: {clip: knead, for: 9s}
        - walk_to: oven
        - play: {clip: stir, for: 6s, tool: peel}
        - make: outputs

smithy:
  extends: building
  name: Smithy
  description: The forge glows day and night, which makes it the warmest corner of the village.
  model: smithy
  footprint: [9, 7.4]
  door: [-1.3, 4.5]
  buildable: {category: work, rank: market_village, cost: {wood: 32, stone: 56}, order: 70}
  construction: {stage_time: 15s}
  spots:
    work: [{at: [0.3, 1.85], facing: 90, floor: 0.5}]
    forge: [{at: [1.95, 0.85], via: [2.1, 4.5], floor: 0.5}]
  offers:
    smelt:
      doing: smelting iron
      skill: smith
      takes: {ore: 2, charcoal: 1}
      makes: {iron: 1}
      steps:
        - fetch: {clip: pick_up}
        - walk_to: forge
        - play: {clip: tend_fire, for: 16s}
        - make: outputs
    forge_saw:
      doing: forging a saw
      skill: smith
      takes: {iron: 1, wood: 1}
      makes: {saw: 1}
      steps:
        - fetch: {clip: pick_up}
        - walk_to: work
        - play: {clip: forge, for: 16s, tool: hammer}
        - make: outputs

fishing_hut:
  extends: building
  name: Fishing hut
  description: Nets to mend, a boat to tar and tales that grow longer every year.
  model: fishing_hut
  footprint: [8, 7.2]
  door: [-1.2, 4.4]
  buildable: {category: farms, rank: homestead, cost: {wood: 36}, order: 60}
  construction: {stage_time: 10s}
  spots:
    work:
      - {at: [-0.25, 2], facing: 90, floor: 0.55}
      - {at: [-2.65, 2.1], facing: 235, floor: 0.55}
  offers:
    fish:
      doing: fishing
      skill: fisher
      makes: {fish: 4}
      when: {water: 60}
      places: 3
      steps:
        - walk_to_water: 60
        - play: {clip: fish, for: 24s, tool: rod}
        - make: {into: me}
        - walk_to: work
        - play: {clip: craft, for: 5s}
        - put

storehouse:
  extends: building
  name: Storehouse
  description: A big red barn that keeps the village's goods dry, with a hoist for the heavy ones.
  model: storehouse
  footprint: [9, 8.6]
  door: [-1.2, 5.1]
  buildable: {category: work, cost: {wood: 40, stone: 12}, order: 10}
  construction: {stage_time: 12s}
  storage: {}

lumber_mill:
  extends: building
  name: Lumber mill
  description: The saw sings all day, and the whole lane smells of fresh pine.
  model: lumber_mill
  footprint: [10, 7.6]
  door: [-0.6, 4.6]
  buildable: {category: work, cost: {wood: 44, stone: 8}, order: 20}
  construction: {stage_time: 12s}

mason_yard:
  extends: building
  name: Mason's yard
  description: Square blocks, a creaking crane and an arch that is always one stone short.
  model: mason_yard
  footprint: [9, 8.4]
  door: [-0.6, 5]
  buildable: {category: work, cost: {wood: 24, stone: 40}, order: 30}
  construction: {stage_time: 12s}

wheat_field:
  extends: building
  name: Wheat field
  description: Golden rows that ripple in the wind, guarded by a scarecrow no crow respects.
  model: wheat_field
  footprint: [9, 7]
  solid: []
  buildable: {category: work, cost: {wood: 8}, order: 40}
  construction: {stages: [site_pit], stage_time: 8s}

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
  door: [0, 4.8]
  buildable: {category: work, cost: {wood: 72, stone: 56}, order: 50}
  construction: {stage_time: 22s}

bakery:
  extends: building
  name: Bakery
  description: The brick oven never cools, and you can smell the crusts from three doors down.
  model: bakery
  footprint: [8.6, 7.6]
  door: [-0.35, 4.6]
  buildable: {category: work, cost: {wood: 40, stone: 32}, order: 60}
  construction: {stage_time: 15s}

smithy:
  extends: building
  name: Smithy
  description: The forge glows day and night, which makes it the warmest corner of the village.
  model: smithy
  footprint: [9, 7.4]
  door: [-1.3, 4.5]
  buildable: {category: work, cost: {wood: 32, stone: 56}, order: 70}
  construction: {stage_time: 15s}

fishing_hut:
  extends: building
  name: Fishing hut
  description: Nets to mend, a boat to tar and tales that grow longer every year.
  model: fishing_hut
  footprint: [8, 7.2]
  door: [-1.2, 4.4]
  buildable: {category: work, cost: {wood: 36}, order: 80}
  construction: {stage_time: 10s}

woodcutter_hut:
  extends: building
  name: Woodcutter's hut
  description: Grass on the roof, logs up to the eaves, and wood that warms you twice.
  model: woodcutter_hut
  footprint: [7, 6.4]
  door: [-1.2, 4]
  buildable: {category: work, cost: {wood: 16}, order: 12}
  construction: {stage_time: 8s}
  spots:
    work:
      - {at: [0.5, 2.1], facing: 90, via: [0.5, 4], floor: 0.03}
      - {at: [-1.7, 2.1], facing: 270, via: [-1.7, 4], floor: 0.03}

hunting_lodge:
  extends: building
  name: Hunting lodge
  description: Antlers over the door and hides in the sun. The biggest one always got away.
  model: hunting_lodge
  footprint: [8.4, 7.4]
  door: [-1.5, 4.5]
  buildable: {category: work, cost: {wood: 32, stone: 8}, order: 85}
  construction: {stage_time: 12s}
  spots:
    work:
      - {at: [0.3, 2.5], facing: 90, via: [0.3, 4.5], floor: 0.03}
      - {at: [2.9, 1.2], facing: 180, via: [2.9, 4.5], floor: 0.03}

carpenter_shop:
  extends: building
  name: Carpenter's shop
  description: Ankle-deep in curly shavings. Measure twice, cut once, sit down carefully.
  model: carpenter_shop
  footprint: [8.6, 7.4]
  door: [-1.6, 4.5]
  buildable: {category: crafts, cost: {wood: 36, stone: 12}, order: 10}
  construction: {stage_time: 12s}
  spots:
    work:
      - {at: [0.6, 2.4], facing: 90, via: [0.6, 4.5], floor: 0.03}
      - {at: [2.8, 0.5], facing: 180, via: [2.8, 4.5], floor: 0.03}

tool_shop:
  extends: building
  name: Tool shop
  description: Brushes, saws and a place for everything, with a grindstone that never rests.
  model: tool_shop
  footprint: [8, 7]
  door: [0, 4.3]
  buildable: {category: crafts, cost: {wood: 32, stone: 20}, order: 20}
  construction: {stage_time: 12s}
  spots:
    work:
      - {at: [-1.3, 2.2], facing: 270, via: [-1.3, 4.3], floor: 0.03}
      - {at: [1.3, 2.2], facing: 90, via: [1.3, 4.3], floor: 0.03}

paint_works:
  extends: building
  name: Paint works
  description: Lime goes in and whitewash comes out. Nobody here has ever owned a clean apron.
  model: paint_works
  footprint: [8.6, 7.4]
  door: [0, 4.5]
  buildable: {category: crafts, cost: {wood: 32, stone: 20}, order: 30}
  construction: {stage_time: 12s}
  spots:
    vat:
      - {at: [-1.3, 2.3], facing: 270, via: [-1.3, 4.5], floor: 0.03}
      - {at: [1.3, 2.3], facing: 90, via: [1.3, 4.5], floor: 0.03}

pottery:
  extends: building
  name: Pottery
  description: The wheels hum, the kiln roars, and every wobbly pot is called a vase.
  model: pottery
  footprint: [9, 7.6]
  door: [-1.9, 4.6]
  buildable: {category: crafts, cost: {wood: 28, stone: 32}, order: 40}
  construction: {stage_time: 14s}
  spots:
    work:
      - {at: [-2.6, 2.4], facing: 270, via: [-2.6, 4.6], floor: 0.03}
      - {at: [-0.7, 2.4], facing: 90, via: [-0.7, 4.6], floor: 0.03}
    kiln:
      - {at: [2.4, 1.6], facing: 180, via: [2.4, 4.6], floor: 0.03}

weaver_shop:
  extends: building
  name: Weaver's shop
  description: Clack go the looms, and yards of new cloth dance on the line.
  model: weaver_shop
  footprint: [8.6, 7.4]
  door: [-0.6, 4.5]
  buildable: {category: crafts, cost: {wood: 40, stone: 16}, order: 50}
  construction: {stage_time: 14s}
  spots:
    work:
      - {at: [-1.8, 2.4], facing: 270, via: [-1.8, 4.5], floor: 0.03}
      - {at: [1.5, 2.4], facing: 90, via: [1.5, 4.5], floor: 0.03}

flint_works:
  extends: building
  name: Flint works
  description: Tap, tap, crack. The oldest trade in the valley still has the sharpest edge.
  model: flint_works
  footprint: [7.6, 7]
  door: [-0.6, 4.3]
  buildable: {category: crafts, cost: {wood: 20, stone: 24}, order: 60}
  construction: {stage_time: 10s}
  spots:
    work:
      - {at: [-1.6, 2.4], facing: 270, via: [-1.6, 4.3], floor: 0.03}
      - {at: [1.1, 2.2], facing: 90, via: [1.1, 4.3], floor: 0.03}

powder_house:
  extends: building
  name: Powder house
  description: Thick walls, a light roof, and a keeper who walks everywhere on tiptoe.
  model: powder_house
  footprint: [7.6, 7]
  door: [-1.2, 4.3]
  buildable: {category: crafts, cost: {wood: 20, stone: 44}, order: 70}
  construction: {stage_time: 15s}
  spots:
    work:
      - {at: [0.9, 2.3], facing: 90, via: [0.9, 4.3], floor: 0.03}

trading_post:
  extends: building
  name: Trading post
  description: Bales from far away, news from further, and scales that are very nearly honest.
  model: trading_post
  footprint: [9, 8]
  door: [-0.9, 4.8]
  buildable: {category: crafts, cost: {wood: 56, stone: 28}, order: 80}
  construction: {stage_time: 18s}
  spots:
    work:
      - {at: [-2.7, 2.2], facing: 180, via: [-2.7, 4.8], floor: 0.03}
      - {at: [0.2, 2.7], facing: 90, via: [0.2, 4.8], floor: 0.03}
      - {at: [2.9, 2.6], facing: 180, via: [2.9, 4.8], floor: 0.03}

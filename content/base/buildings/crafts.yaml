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
  offers:
    fell:
      doing: felling a tree
      skill: woodcutter
      brings: {wood: 8}
      finds: {tree: {yields: wood, near: here, within: 110}}
      places: 3
      steps:
        - work_on: tree
        - walk_to: work
        - play: {clip: chop, for: 5s, tool: axe}
        - put

hunting_lodge:
  extends: building
  name: Hunting lodge
  description: Antlers over the door and hides in the sun. The biggest one always got away.
  model: hunting_lodge
  footprint: [8.4, 7.4]
  door: [-1.5, 4.5]
  buildable: {category: work, rank: hamlet, cost: {wood: 32, stone: 8}, order: 85}
  construction: {stage_time: 12s}
  spots:
    work:
      - {at: [0.3, 2.5], facing: 90, via: [0.3, 4.5], floor: 0.03}
      - {at: [2.9, 1.2], facing: 180, via: [2.9, 4.5], floor: 0.03}
    muster: [{at: [-1.5, 7], ring: 1.1}]
  offers:
    hunt:
      doing: hunting bison
      skill: hunter
      brings: {meat: 12, hide: 2, hair: 3}
      finds: {prey: {tag: bison, near: here, within: 260}}
      together: {least: 2, most: 4}
      hours: ["05:30", "17:30"]
      steps:
        - walk_to: muster
        - meet: {within: 90s, tool: spear}
        - surround: {who: prey, at: 9, tool: spear}
        - repeat:
            times: 4
            until: [fallen: prey]
            steps:
              - meet: {within: 45s, tool: spear}
              - surround: {who: prey, at: 2.5, tool: spear}
              - meet: {within: 30s, tool: spear}
              - play: {clip: crouch, for: 1.5s, tool: spear}
              - meet: {within: 5s, tool: spear}
              - strike: {who: prey, clip: thrust, tool: spear, damage: 5, reach: 2.6}
        - if: {when: [not: [fallen: prey]], then: [give_up]}
        - part
        - play: {clip: cheer, for: 2s}
        - play: {clip: pick, for: 5s}
        - repeat: {times: 3, steps: [butcher: prey, wait: 0.5s]}
        - walk_to: door
        - put: {clip: put_down}

carpenter_shop:
  extends: building
  name: Carpenter's shop
  description: Ankle-deep in curly shavings. Measure twice, cut once, sit down carefully.
  model: carpenter_shop
  footprint: [8.6, 7.4]
  door: [-1.6, 4.5]
  buildable: {category: crafts, rank: market_village, cost: {wood: 36, stone: 12}, order: 10}
  construction: {stage_time: 12s}
  spots:
    work:
      - {at: [0.6, 2.4], facing: 90, via: [0.6, 4.5], floor: 0.03}
      - {at: [2.8, 0.5], facing: 180, via: [2.8, 4.5], floor: 0.03}
  offers:
    make_chair:
      doing: making a chair
      skill: carpenter
      takes: {plank: 3}
      makes: {chair: 1}
      tool: saw
      places: 2
      steps:
        - fetch: {clip: pick_up}
        - walk_to: work
        - play: {clip: saw, for: 12s, tool: saw_tool}
        - play: {clip: craft, for: 10s}
        - make: outputs

tool_shop:
  extends: building
  name: Tool shop
  description: Brushes, saws and a place for everything, with a grindstone that never rests.
  model: tool_shop
  footprint: [8, 7]
  door: [0, 4.3]
  buildable: {category: crafts, rank: village, cost: {wood: 32, stone: 20}, order: 20}
  construction: {stage_time: 12s}
  spots:
    work:
      - {at: [-1.3, 2.2], facing: 270, via: [-1.3, 4.3], floor: 0.03}
      - {at: [1.3, 2.2], facing: 90, via: [1.3, 4.3], floor: 0.03}
  offers:
    make_brush:
      doing: making a brush
      skill: toolmaker
      takes: {hair: 1, wood: 1}
      makes: {brush: 1}
      places: 2
      steps:
        - fetch: {clip: pick_up}
        - walk_to: work
        - play: {clip: craft, for: 14s}
        - make: outputs

paint_works:
  extends: building
  name: Paint works
  description: Lime goes in and whitewash comes out. Nobody here has ever owned a clean apron.
  model: paint_works
  footprint: [8.6, 7.4]
  door: [0, 4.5]
  buildable: {category: crafts, rank: village, cost: {wood: 32, stone: 20}, order: 30}
  construction: {stage_time: 12s}
  spots:
    vat:
      - {at: [-1.3, 2.3], facing: 270, via: [-1.3, 4.5], floor: 0.03}
      - {at: [1.3, 2.3], facing: 90, via: [1.3, 4.5], floor: 0.03}
  offers:
    mix_paint:
      doing: mixing paint
      skill: paint_maker
      takes: {limestone: 2}
      makes: {paint: 1}
      places: 2
      steps:
        - fetch: {clip: pick_up}
        - walk_to: vat
        - play: {clip: stir, for: 12s, tool: paddle}
        - make: outputs

pottery:
  extends: building
  name: Pottery
  description: The wheels hum, the kiln roars, and every wobbly pot is called a vase.
  model: pottery
  footprint: [9, 7.6]
  door: [-1.9, 4.6]
  buildable: {category: crafts, rank: village, cost: {wood: 28, stone: 32}, order: 40}
  construction: {stage_time: 14s}
  spots:
    work:
      - {at: [-2.6, 2.4], facing: 270, via: [-2.6, 4.6], floor: 0.03}
      - {at: [-0.7, 2.4], facing: 90, via: [-0.7, 4.6], floor: 0.03}
    kiln:
      - {at: [2.4, 1.6], facing: 180, via: [2.4, 4.6], floor: 0.03}
  offers:
    throw_pot:
      doing: throwing a pot
      skill: potter
      takes: {clay: 2}
      makes: {pot: 1}
      places: 2
      steps:
        - fetch: {clip: pick_up}
        - walk_to: work
        - play: {clip: throw_pot, for: 20s}
        - make: outputs
    fire_bricks:
      doing: firing bricks
      skill: potter
      takes: {clay: 2, charcoal: 1}
      makes: {brick: 4}
      steps:
        - fetch: {clip: pick_up}
        - walk_to: kiln
        - play: {clip: tend_fire, for: 18s}
        - make: outputs

weaver_shop:
  extends: building
  name: Weaver's shop
  description: Clack go the looms, and yards of new cloth dance on the line.
  model: weaver_shop
  footprint: [8.6, 7.4]
  door: [-0.6, 4.5]
  buildable: {category: crafts, rank: market_village, cost: {wood: 40, stone: 16}, order: 50}
  construction: {stage_time: 14s}
  spots:
    work:
      - {at: [-1.8, 2.4], facing: 270, via: [-1.8, 4.5], floor: 0.03}
      - {at: [1.5, 2.4], facing: 90, via: [1.5, 4.5], floor: 0.03}
  offers:
    weave:
      doing: weaving cloth
      skill: weaver
      takes: {wool: 2}
      makes: {cloth: 1}
      places: 2
      steps:
        - fetch: {clip: pick_up}
        - walk_to: work
        - play: {clip: weave, for: 20s}
        - make: outputs
    sew_coat:
      doing: sewing a coat
      skill: weaver
      takes: {cloth: 2, hide: 1}
      makes: {coat: 1}
      steps:
        - fetch: {clip: pick_up}
        - walk_to: work
        - play: {clip: craft, for: 20s}
        - make: outputs

flint_works:
  extends: building
  name: Flint works
  description: Tap, tap, crack. The oldest trade in the valley still has the sharpest edge.
  model: flint_works
  footprint: [7.6, 7]
  door: [-0.6, 4.3]
  buildable: {category: crafts, rank: town, cost: {wood: 20, stone: 24}, order: 60}
  construction: {stage_time: 10s}
  spots:
    work:
      - {at: [-1.6, 2.4], facing: 270, via: [-1.6, 4.3], floor: 0.03}
      - {at: [1.1, 2.2], facing: 90, via: [1.1, 4.3], floor: 0.03}
  offers:
    knap:
      doing: knapping flint
      skill: toolmaker
      takes: {stone: 1}
      makes: {flint: 2}
      places: 2
      steps:
        - fetch: {clip: pick_up}
        - walk_to: work
        - play: {clip: knap, for: 14s}
        - chance: {odds: 0.1, then: [ignite: {tag: tree, within: 8}]}
        - make: outputs

powder_house:
  extends: building
  name: Powder house
  description: Thick walls, a light roof, and a keeper who walks everywhere on tiptoe.
  model: powder_house
  footprint: [7.6, 7]
  door: [-1.2, 4.3]
  buildable: {category: crafts, rank: town, cost: {wood: 20, stone: 44}, order: 70}
  construction: {stage_time: 15s}
  spots:
    work:
      - {at: [0.9, 2.3], facing: 90, via: [0.9, 4.3], floor: 0.03}
  offers:
    mix_powder:
      doing: mixing blasting powder
      skill: powder_maker
      takes: {charcoal: 1, flint: 1}
      makes: {powder: 1}
      steps:
        - fetch: {clip: pick_up}
        - walk_to: work
        - play: {clip: stir, for: 16s, tool: paddle}
        - make: outputs

trading_post:
  extends: building
  name: Trading post
  description: Bales from far away, news from further, and scales that are very nearly honest.
  model: trading_post
  footprint: [9, 8]
  door: [-0.9, 4.8]
  buildable: {category: crafts, rank: market_village, cost: {wood: 56, stone: 28}, order: 80}
  construction: {stage_time: 18s}
  spots:
    work:
      - {at: [-2.7, 2.2], facing: 180, via: [-2.7, 4.8], floor: 0.03}
      - {at: [0.2, 2.7], facing: 90, via: [0.2, 4.8], floor: 0.03}
      - {at: [2.9, 2.6], facing: 180, via: [2.9, 4.8], floor: 0.03}
  offers:
    sell_pot:
      doing: selling pots
      skill: trader
      takes: {pot: 2}
      makes: {coin: 3}
      steps:
        - fetch: {clip: pick_up}
        - walk_to: work
        - play: {clip: talk, for: 12s}
        - sound: coins
        - make: outputs
    sell_cloth:
      doing: selling cloth
      skill: trader
      takes: {cloth: 2}
      makes: {coin: 4}
      steps:
        - fetch: {clip: pick_up}
        - walk_to: work
        - play: {clip: talk, for: 12s}
        - sound: coins
        - make: outputs
    sell_candle:
      doing: selling candles
      skill: trader
      takes: {candle: 2}
      makes: {coin: 3}
      steps:
        - fetch: {clip: pick_up}
        - walk_to: work
        - play: {clip: talk, for: 12s}
        - sound: coins
        - make: outputs
    sell_chair:
      doing: selling a chair
      skill: trader
      takes: {chair: 1}
      makes: {coin: 4}
      steps:
        - fetch: {clip: pick_up}
        - walk_to: work
        - play: {clip: talk, for: 12s}
        - sound: coins
        - make: outputs
    sell_iron:
      doing: selling iron
      skill: trader
      takes: {iron: 1}
      makes: {coin: 3}
      steps:
        - fetch: {clip: pick_up}
        - walk_to: work
        - play: {clip: talk, for: 12s}
        - sound: coins
        - make: outputs
    sell_brick:
      doing: selling bricks
      skill: trader
      takes: {brick: 6}
      makes: {coin: 3}
      steps:
        - fetch: {clip: pick_up}
        - walk_to: work
        - play: {clip: talk, for: 12s}
        - sound: coins
        - make: outputs

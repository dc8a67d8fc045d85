lime_quarry:
  extends: building
  name: Lime quarry
  description: White steps cut into the hill, where everyone goes home looking like a baker.
  model: lime_quarry
  footprint: [9, 8]
  door: [0, 4.8]
  buildable: {category: work, rank: homestead, cost: {wood: 20, stone: 4}, order: 200}
  construction: {stages: [site_pit], stage_time: 16s}
  spots:
    work:
      - {at: [-1.9, 0.45], floor: 0.08}
      - {at: [0.2, 0.45], floor: 0.08}
      - {at: [1.5, 2.5], facing: 90, floor: 0.08}
  offers:
    dig_limestone:
      doing: quarrying limestone
      skill: quarrier
      makes: {limestone: 2}
      places: 3
      steps:
        - walk_to: work
        - play: {clip: mine, for: 16s, tool: pick}
        - make: outputs
    cut_stone:
      doing: quarrying stone
      skill: quarrier
      makes: {stone: 3}
      appeal: 0.7
      steps:
        - walk_to: work
        - play: {clip: mine, for: 22s, tool: pick}
        - make: outputs

iron_mine:
  extends: building
  name: Iron mine
  description: A lantern, a little railway and a long way down. The wheel has squeaked since the first day.
  model: iron_mine
  footprint: [9, 8]
  door: [0, 4.8]
  buildable: {category: work, rank: market_village, cost: {wood: 44, stone: 16}, order: 210}
  construction: {stage_time: 14s}
  spots:
    work:
      - {at: [-2.9, 1.1], facing: 190, via: [-2.6, 4.8], floor: 0.08}
      - {at: [0.9, 0.9], floor: 0.08}
      - {at: [1.7, 2.7], facing: 90, floor: 0.08}
  offers:
    dig_ore:
      doing: mining ore
      skill: miner
      makes: {ore: 2}
      places: 3
      steps:
        - walk_to: work
        - play: {clip: mine, for: 22s, tool: pick}
        - make: outputs

clay_pit:
  extends: building
  name: Clay pit
  description: The best mud in the valley. It has kept one boot from everybody who ever worked here.
  model: clay_pit
  footprint: [8, 7]
  door: [0, 4.3]
  buildable: {category: work, rank: village, cost: {wood: 14}, order: 220}
  construction: {stages: [site_pit], stage_time: 12s}
  spots:
    work:
      - {at: [-2, 0.7], facing: 235, floor: 0.08}
      - {at: [-0.3, -0.1], facing: 190, floor: 0.08}
      - {at: [1.3, 2.2], facing: 90, floor: 0.08}
  offers:
    dig_clay:
      doing: digging clay
      skill: potter
      makes: {clay: 2}
      places: 3
      steps:
        - walk_to: work
        - play: {clip: dig, for: 18s, tool: spade}
        - make: outputs

charcoal_kiln:
  extends: building
  name: Charcoal kiln
  description: A woodpile tucked up under turf, smouldering gently for days while its keeper tries to stay awake.
  model: charcoal_kiln
  footprint: [7, 6]
  door: [0.8, 3.8]
  buildable: {category: work, rank: village, cost: {wood: 16, stone: 6}, order: 230}
  construction: {stages: [site_pit], stage_time: 12s}
  spots:
    work: [{at: [0.75, 1.4], facing: 232, floor: 0.08}]
  offers:
    burn_charcoal:
      doing: burning charcoal
      skill: woodcutter
      takes: {wood: 2}
      makes: {charcoal: 4}
      steps:
        - fetch: {clip: pick_up}
        - walk_to: work
        - play: {clip: tend_fire, for: 18s}
        - make: outputs

sheepfold:
  extends: building
  name: Sheepfold
  description: Dry stone walls, sweet hay and five sheep, though nobody has stayed awake to the end of the count.
  model: sheepfold
  footprint: [9, 8]
  door: [0, 4.8]
  buildable: {category: farms, rank: market_village, cost: {wood: 20, stone: 16}, order: 40}
  construction: {stage_time: 10s}
  spots:
    work:
      - {at: [-0.9, 2.3], facing: 270, floor: 0.08}
      - {at: [0.9, 1.9], facing: 90, floor: 0.08}
  offers:
    shear:
      doing: shearing sheep
      skill: shepherd
      makes: {wool: 2}
      places: 2
      steps:
        - walk_to: work
        - play: {clip: shear, for: 22s, tool: shears}
        - make: outputs

apiary:
  extends: building
  name: Apiary
  description: Straw hives among the lavender, humming from dawn to dusk. The bees are told all the news first.
  model: apiary
  footprint: [7, 6]
  door: [0, 3.8]
  buildable: {category: farms, rank: homestead, cost: {wood: 16}, order: 50}
  construction: {stages: [site_pit], stage_time: 10s}
  spots:
    work:
      - {at: [-1.05, 1.3], facing: 270, floor: 0.08}
      - {at: [1.05, 0.9], facing: 90, floor: 0.08}
  offers:
    take_honey:
      doing: tending the bees
      skill: beekeeper
      makes: {honey: 2}
      places: 2
      steps:
        - walk_to: work
        - play: {clip: craft, for: 22s}
        - make: outputs
    dip_candles:
      doing: dipping candles
      skill: beekeeper
      takes: {honey: 2}
      makes: {candle: 1}
      steps:
        - fetch: {clip: pick_up}
        - walk_to: work
        - play: {clip: craft, for: 16s}
        - make: outputs

vegetable_patch:
  extends: building
  name: Vegetable patch
  description: Cabbages, carrots, beans up their poles and a pumpkin with its eye on a prize.
  model: vegetable_patch
  footprint: [8, 6]
  solid: []
  door: [0, 3.6]
  buildable: {category: farms, cost: {wood: 8}, order: 20}
  construction: {stages: [site_pit], stage_time: 8s}
  spots:
    work:
      - {at: [-1.9, 2.65], floor: 0.1}
      - {at: [0.2, 0.6], facing: 90, floor: 0.1}
      - {at: [-0.2, -0.6], facing: 270, floor: 0.1}
  states:
    bare: {name: Bare, model: vegetable_patch_bare}
    sown: {name: Sown, model: vegetable_patch_sown, lasts: 1h, next: green}
    green: {name: Growing, model: vegetable_patch_green, lasts: 1h, next: ripe}
    ripe: {name: Ripe}
  offers:
    sow:
      doing: sowing vegetables
      skill: farmer
      brings: {vegetables: 1}
      state: bare
      steps:
        - walk_to: work
        - play: {clip: hoe, for: 9s, tool: hoe}
        - play: {clip: sow, for: 7s}
        - become: sown
    harvest:
      doing: harvesting vegetables
      skill: farmer
      makes: {vegetables: 12}
      state: ripe
      steps:
        - walk_to: work
        - play: {clip: pick, for: 15s}
        - make: outputs
        - become: bare

campfire:
  extends: building
  name: Campfire
  description: Six logs round a ring of stones. The stories get better as the fire gets lower.
  model: fire_circle
  footprint: [4.6, 4.6]
  solid: [{size: [1.4, 1.4]}]
  door: [0, 2.9]
  buildable: {category: village, cost: {wood: 6, stone: 3}, order: 25}
  construction: {stages: []}
  spots:
    seat:
      - {at: [0.79, -1.62], facing: 334, floor: 0.05}
      - {at: [-0.79, -1.62], facing: 26, floor: 0.05}
      - {at: [1.76, -0.37], facing: 282, floor: 0.05}
      - {at: [-1.76, -0.37], facing: 78, floor: 0.05}
      - {at: [1.38, 1.16], facing: 230, floor: 0.05}
      - {at: [-1.38, 1.16], facing: 130, floor: 0.05}
    tend: [{at: [0, 1.25], floor: 0.05}]
  states:
    out: {name: Out}
    lit: {name: Burning, model: fire_circle_lit}
  fuel: {good: wood, holds: 4, burns_for: 2h, hours: ["17:30", "23:30"]}
  ward: {within: 12, state: [lit]}
  offers:
    sit:
      doing: sitting by the fire
      satisfies: {warmth: 0.7, company: 0.4, fun: 0.2}
      state: lit
      places: 6
      steps:
        - run: sit_by_the_fire
    fiddle:
      doing: playing the fiddle
      satisfies: {warmth: 0.5, fun: 0.6}
      state: lit
      steps:
        - walk_to: tend
        - play: {clip: tend_fire, for: 4s}
        - play: {clip: fiddle, for: 25s, tool: fiddle}

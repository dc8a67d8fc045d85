# Places in a district are [metres right, metres ahead] of its green. Four streets cross the avenue.
# A district with fewer people keeps the buildings that are listed first.
town:
  name: Market town
  description: A hundred people, every trade, and a trading post that never has enough to sell.
  picture: trading_post
  order: 30
  landscape: plain
  time: "08:00"
  player: {thing: rider, at: [10, -14], facing: 90}
  villager: villager
  district:
    people: 100
    size: [144, 176]
    lamp: lamp_post
    things:
      - thing: village_green
        at: [0, 0]
        facing: 180
        targets: {coin: 100000, wood: 200, stone: 120, plank: 60, brick: 120, clay: 40, ore: 40, charcoal: 30,
                  iron: 30, wool: 40, cloth: 30, honey: 30, pot: 30, candle: 30, chair: 20, saw: 6, limestone: 30,
                  paint: 10, flint: 20, powder: 10, wheat: 60, flour: 40, berries: 30}
      - {thing: campfire, at: [-10.5, -5.5], facing: 180}
      - {thing: campfire, at: [10.5, 5.5]}
      - {thing: market_stall, at: [11.5, -7.5], facing: -135}
      - {thing: market_stall, at: [-11.5, 7.5], facing: 45}
      - {thing: bench, at: [-14, 1], facing: 90}
      - {thing: bench, at: [14, -1], facing: -90}
      - {thing: bell_tower, at: [0, 49], facing: 180}
      - {thing: fountain, at: [0, -49]}
      - {thing: bison_herd, at: [36, -73]}
    lanes:
      - [[0, -42], [0, -14], [0, -6]]
      - [[0, 6], [0, 14], [0, 42]]
      - [[0, -6], [5, -4.5], [6.2, 0], [5, 4.5], [0, 6], [-5, 4.5], [-6.2, 0], [-5, -4.5], [0, -6]]
      - [[-72, -88], [-72, 88]]
      - [[72, -88], [72, 88]]
    streets:
      - from: [0, -14]
        to: [-72, -14]
        right: {after_m: 16, lots: [storehouse, gabled_house, bakery, town_house, cottage]}
        left: {after_m: 3, lots: [tavern, town_house, round_house, flower_bed, cottage, gabled_house, campfire, cabin]}
      - from: [0, 14]
        to: [72, 14]
        left: {after_m: 3, lots: [tavern, farmhouse, town_house, campfire, gabled_house, bench, round_house, cabin]}
        right: {after_m: 16, lots: [storehouse, bakery, town_house, gabled_house, cottage]}
      - from: [0, 14]
        to: [-72, 14]
        left: {after_m: 16, lots: [trading_post, weaver_shop, town_house, storehouse]}
        right: {after_m: 3, lots: [pottery, weaver_shop, farmhouse, campfire, round_house, pottery]}
      - from: [0, -14]
        to: [72, -14]
        right: {after_m: 3, lots: [smithy, carpenter_shop, farmhouse, campfire, town_house, smithy]}
        left: {after_m: 16, lots: [trading_post, storehouse, tool_shop, town_house, flower_bed]}
      - from: [0, 42]
        to: [-72, 42]
        left: {after_m: 3, lots: [clay_pit, sheepfold, trading_post, clay_pit, sheepfold, cottage]}
        right: {after_m: 5, lots: [fishing_hut, apiary, fishing_hut, apiary, sheepfold, apiary]}
      - from: [0, 42]
        to: [72, 42]
        left: {after_m: 5, lots: [wheat_field, vegetable_patch, wheat_field, vegetable_patch, wheat_field, vegetable_patch]}
        right: {after_m: 3, lots: [windmill, vegetable_patch, wheat_field, vegetable_patch, gabled_house, apiary]}
      - from: [0, -42]
        to: [72, -42]
        left: {after_m: 3, lots: [lumber_mill, charcoal_kiln, iron_mine, trading_post, charcoal_kiln]}
        right: {after_m: 5, lots: [woodcutter_hut, hunting_lodge, iron_mine, lumber_mill, smithy]}
      - from: [0, -42]
        to: [-72, -42]
        left: {after_m: 5, lots: [woodcutter_hut, mason_yard, lime_quarry, flint_works, powder_house, bench]}
        right: {after_m: 3, lots: [paint_works, carpenter_shop, pottery, clay_pit, cottage, cabin]}
    groves:
      - {at: [2, -72], radius: 15, count: 26, things: {oak: 3, birch: 2, maple: 1, pine: 1}}
      - {at: [-24, -72], radius: 12, count: 16, things: {pine: 3, pine_tall: 1, birch: 1}}
      - {at: [-52, -71], radius: 13, count: 14, things: {rock: 3, rock_flat: 3, boulder: 1}}
      - {at: [60, -64], radius: 7, count: 7, things: {berry_bush: 1}}
      - {at: [0, 70], radius: 12, count: 16, things: {berry_bush: 3, bush_flowering: 1}}
      - {at: [28, 72], radius: 13, count: 14, things: {birch: 3, maple: 2, bush: 1}}
      - {at: [54, 72], radius: 13, count: 12, things: {oak: 3, oak_tall: 1, bush_flowering: 1}}
    ponds:
      - {at: [-38, 71], radius: 9}
    stock: {bread: 130, stew: 50, fish: 40, vegetables: 30, berries: 30, meat: 20, wheat: 20, flour: 15, wood: 80,
            stone: 40, plank: 20, clay: 15, ore: 15, charcoal: 15, wool: 15, honey: 10, iron: 5, saw: 5, pot: 10,
            cloth: 10, candle: 10, brick: 30}
    only_with: {tavern: 10, market_stall: 10, trading_post: 8, apiary: 8, sheepfold: 12, weaver_shop: 12, clay_pit: 16,
                pottery: 16, charcoal_kiln: 16, lumber_mill: 20, iron_mine: 24, smithy: 24, carpenter_shop: 24,
                hunting_lodge: 24, mason_yard: 30, tool_shop: 30, lime_quarry: 30, paint_works: 30, flint_works: 40,
                powder_house: 40, bell_tower: 40, fountain: 40, windmill: 6, bakery: 6, wheat_field: 6}

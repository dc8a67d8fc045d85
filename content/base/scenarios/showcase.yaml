# Places are [metres right, metres ahead] of the landscape's start. The trail runs along right = 0,
# and the lake lies about 23 m to the left.
showcase:
  name: Lakeside village
  description: A village that has already grown, with full stores. Look round, and carry on building.
  picture: windmill
  order: 20
  behind_title: true
  landscape: valley
  time: "12:10"
  player: {thing: rider, at: [0.7, -33], facing: -11, holds: {wood: 24, stone: 8}}
  villager: villager
  lanes:
    - [[0, 3], [10, 3], [17, 3]]
    - [[17, -2], [22, -4], [27, -2], [28, 3], [27, 8], [22, 10], [17, 8], [16, 3], [17, -2]]
    - [[28, 3], [40, 3], [52, 4], [60, 8]]
    - [[22, 10], [22, 22], [21, 34], [12, 42], [0, 44]]
    - [[22, -4], [23, -16], [20, -28], [10, -37], [0, -39]]
    - [[22, 27.2], [44, 27.4], [60, 27.2], [64.5, 32], [64.5, 54], [60, 59], [30, 59.2], [0, 59]]
    - [[44, 27.4], [43.5, 43], [44, 59]]
    - {through: [[0, 9], [-8, 9], [-14, 8]], width: 1.8}
  things:
    # The street
    - {thing: gabled_house, at: [7.2, -23.5], facing: -90, residents: 1}
    - {thing: town_house, at: [6.8, -13], facing: -100, residents: 2}
    - {thing: bakery, at: [8, -3.6], facing: -90}
    - {thing: cottage, at: [-7, -7], facing: 150, residents: 1}
    - {thing: gabled_house, at: [-7, 2.5], facing: 90, residents: 1}
    - {thing: tavern, at: [9, 11.5], facing: -90}
    - {thing: windmill, at: [-8.5, 17], facing: 160}
    - {thing: round_house, at: [7, 24], facing: -90, residents: 2}
    - {thing: cabin, at: [7, 34], facing: -90}
    - {thing: fishing_hut, at: [-15.5, 0], facing: 0}
    - {thing: fence, at: [-3.1, -32], facing: 90, count: 5, step: [0, 4]}
    - {thing: lamp_post, at: [2.5, -27.8], count: 5, step: [0, 13.6]}
    - {thing: lamp_post, at: [-2.4, -12.6], count: 3, step: [0, 19]}
    - {thing: bench, at: [-15, -15], facing: -90}
    - {thing: campfire, at: [-8.5, -15.5], facing: 90}
    # The green
    - thing: village_green
      at: [22, 3]
      facing: -90
      holds: {wood: 20, stone: 10, bread: 36, stew: 20, fish: 12, berries: 16, cake: 4}
      targets: {coin: 5000, wood: 120, stone: 50, paint: 3, powder: 2, coat: 2}
    - {thing: bell_tower, at: [16.5, -10], facing: 20}
    - {thing: market_stall, at: [29.5, -6.5], facing: -35}
    - {thing: market_stall, at: [30, 12], facing: -140}
    - {thing: flower_bed, at: [17.5, 13.5], facing: 150}
    - {thing: bench, at: [25.5, 14], facing: 190}
    - {thing: lamp_post, at: [14.6, 0], count: 2, step: [15.5, 0.4]}
    - {thing: swing_tree, at: [-9.5, 27.5], facing: 120}
    - {thing: triumphal_arch, at: [0, 72], facing: 180}
    - {thing: dovecote, at: [15.5, -29.5]}
    # Trades
    - thing: storehouse
      at: [39, -4.5]
      holds: {wood: 80, stone: 24, vegetables: 10, meat: 6, flour: 6, plank: 9, wool: 4, clay: 6, charcoal: 4, saw: 1}
    - {thing: smithy, at: [40, 10.5], facing: 180}
    - {thing: lumber_mill, at: [53, -3.5]}
    - {thing: mason_yard, at: [52, 13], facing: 180}
    - {thing: watchtower, at: [63, 18], facing: -120}
    - {thing: trading_post, at: [8, 50], facing: -90}
    - {thing: pottery, at: [37.5, 20.5]}
    - {thing: weaver_shop, at: [49.5, 21.6]}
    - {thing: carpenter_shop, at: [37, 34], facing: 180}
    - {thing: paint_works, at: [52, 34], facing: 180}
    - {thing: tool_shop, at: [37, 44], facing: 90}
    - {thing: clay_pit, at: [50.5, 43.2], facing: -90}
    - {thing: charcoal_kiln, at: [36.5, 53]}
    - {thing: flint_works, at: [51, 52.5]}
    - {thing: powder_house, at: [59.5, 44], facing: 90}
    - {thing: woodcutter_hut, at: [8, 65.5], facing: 180}
    - {thing: hunting_lodge, at: [21, 66], facing: 180}
    - {thing: iron_mine, at: [38, 66.5], facing: 180}
    - {thing: lime_quarry, at: [52, 66.5], facing: 180}
    # Farms and the newer homes
    - {thing: farmhouse, at: [31, -20], facing: -90, residents: 5}
    - {thing: wheat_field, at: [43, -20], state: ripe}
    - {thing: wheat_field, at: [53, -20], state: green}
    - {thing: wheat_field, at: [43, -29], state: ripe}
    - {thing: wheat_field, at: [53, -29], state: sown}
    - {thing: vegetable_patch, at: [31, -31], state: ripe}
    - {thing: vegetable_patch, at: [15.5, -21], facing: 90, state: green}
    - {thing: sheepfold, at: [64, -21], facing: -90}
    - {thing: apiary, at: [63.5, -7], facing: -90}
    - {thing: campfire, at: [30.5, -11.8]}
    - {thing: cottage, at: [28, 22], facing: -90, residents: 2}
    - {thing: town_house, at: [27.5, 32], facing: -100, residents: 3}
    - {thing: cabin, at: [16, 25], facing: 90, residents: 1}
    - {thing: farmhouse, at: [22, 48], facing: -150, stage: 2}
    # People and animals
    - {thing: villager, at: [-1, -21], facing: 170}
    - {thing: villager, at: [0, 8], facing: 180}
    - {thing: villager, at: [16, 6], facing: 90, count: 2, step: [11, -7]}
    - {thing: villager, at: [38, 3], facing: 90, count: 2, step: [13, 1]}
    - {thing: villager, at: [36, 27], facing: -90, count: 2, step: [16, 0.5]}
    - {thing: villager, at: [44, 38], count: 2, step: [0, 12]}
    - {thing: villager, at: [16, 59], facing: 90, count: 2, step: [24, 0]}
    - {thing: bison_herd, at: [32, 96]}
    - {thing: horse, at: [-9, -19], facing: 60}
    - {thing: sheep, at: [-12, -23], facing: -110, count: 3, step: [2.4, -0.8]}

# Nothing here tells a villager to work. The village wants cider in stock (see goods/), finds that pressing
# makes it, that pressing takes apples, and so on down, and opens those offers by itself.
orchard:
  extends: building
  name: Orchard
  description: Four old apple trees, and a ladder that is always against the wrong one.
  model: orchard
  footprint: [10, 9]
  # Only the trunks are in the way, so pickers and riders can go between them.
  solid:
    - {size: [0.8, 0.8], at: [2.6, 2.1]}
    - {size: [0.8, 0.8], at: [-2.6, 2.1]}
    - {size: [0.8, 0.8], at: [2.6, -2.1]}
    - {size: [0.8, 0.8], at: [-2.6, -2.1]}
  door: [0, 5.1]
  # A rank should bring a whole chain, so the press has the same one.
  buildable: {category: farms, rank: hamlet, cost: {wood: 16}, order: 32}
  construction: {stages: [site_pit], stage_time: 10s}
  decoration: {charm: 1}
  spots:
    trunk: [{at: [-1.6, 2.1], facing: 270, floor: 0.07}]
    boughs:
      - {at: [1.2, 2.1], facing: 90, floor: 0.07}
      - {at: [-1.2, -2.1], facing: 270, floor: 0.07}
  # It begins in the first. Times are on the game's clock, where an hour takes a minute.
  states:
    resting: {name: Resting, model: orchard_resting}
    blossom: {name: In blossom, model: orchard_in_blossom, lasts: 3h, next: ripe}
    ripe: {name: Ripe}
  offers:
    tend:
      doing: tending the apple trees
      skill: farmer
      brings: {apples: 1}  # it makes nothing, but this is how the village knows that apples start here
      state: resting
      steps:
        - walk_to: trunk
        - play: {clip: hoe, for: 10s, tool: hoe}
        - become: blossom
    pick:
      doing: picking apples
      skill: farmer
      makes: {apples: 12}
      state: ripe
      steps:
        - walk_to: boughs
        - play: {clip: pick_apples, for: 14s}
        - make: outputs
        - become: resting

cider_press:
  extends: building
  name: Cider press
  description: An oak screw, a sticky floor and every wasp in the valley.
  model: cider_press
  footprint: [8, 7]
  door: [0, 4.3]
  buildable: {category: farms, rank: hamlet, cost: {wood: 36, stone: 16}, order: 34}
  spots:
    vat: [{at: [-2.3, 2.5], facing: 180, floor: 0.08}]
    press: [{at: [1.75, 2.5], facing: 180, floor: 0.08}]
  offers:
    press:
      doing: pressing cider
      skill: cider_maker
      takes: {apples: 4}
      makes: {cider: 6}
      steps:
        - fetch: {clip: pick_up}
        - walk_to: vat
        - play: {clip: stir, for: 7s, tool: paddle}
        - walk_to: press
        - play: {clip: work_the_press, for: 10s}
        - make: outputs

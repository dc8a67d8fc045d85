home:
  abstract: true
  extends: building
  tags: [building, home]
  states:
    plain: {}
    white: {name: Freshly painted, dye: white}
  offers:
    sleep:
      doing: sleeping
      satisfies: {rest: 1, warmth: 0.5}
      hours: ["21:00", "05:30"]
      residents: true
      places: 100
      deep: true
      steps:
        - walk_to: bed
        - stow
        - wait: {until: "06:00", vary: 40s}
    nap:
      doing: having a nap
      satisfies: {rest: 0.3}
      residents: true
      places: 100
      hours: ["08:00", "16:00"]
      appeal: 0.3
      steps:
        - walk_to: bed
        - wait: 1h
    whitewash:
      doing: painting a house
      skill: painter
      grants: white_house
      takes: {paint: 1}
      tool: brush
      steps:
        - fetch: {clip: pick_up}
        - walk_to: wall
        - play: {clip: paint_wall, for: 16s, tool: paint_brush}
        - effect: {effect: paint_splash, up: 1.2, ahead: 0.5}
        - become: white
        - make: outputs
        - play: admire
    bring_chair:
      doing: delivering a chair
      grants: chair
      takes: {chair: 1}
      steps:
        - run: bring_a_gift
    bring_flower_pot:
      doing: delivering a flower pot
      grants: flower_pot
      takes: {pot: 1}
      steps:
        - run: bring_a_gift
    bring_coat:
      doing: delivering a coat
      grants: coat
      takes: {coat: 1}
      steps:
        - run: bring_a_gift
    bring_candle:
      doing: delivering a candle
      grants: candle
      takes: {candle: 1}
      steps:
        - run: bring_a_gift
    bring_cake:
      doing: delivering a birthday cake
      grants: cake
      takes: {cake: 1}
      steps:
        - run: bring_a_gift

cabin:
  extends: home
  name: Cabin
  description: Round logs, a stone hearth and a porch for watching the rain.
  model: cabin
  footprint: [5, 5]
  door: [-0.65, 3.3]
  home: {beds: 2}
  buildable: {category: homes, order: 10, cost: {wood: 12, stone: 4}}
  construction: {stages: [site_pit, site_frame], stage_time: 10s}
  spots:
    bed: [{at: [-0.65, 0.3], floor: 0.4, indoors: true}]
    wall:
      - {at: [0.1, 1.3], floor: 0.46}
      - {at: [-2.35, 0.35], facing: 90, via: [-3.3, 0.35], floor: 0.4}
    porch: [{at: [0.7, 3.2], facing: 0}]

cottage:
  extends: home
  name: Cottage
  description: Deep thatch, roses round the door and a beehive by the chimney.
  model: cottage
  footprint: [7, 5.5]
  door: [-0.45, 3.55]
  home: {beds: 3}
  buildable: {category: homes, rank: homestead, order: 20, cost: {wood: 20, stone: 8}}
  construction: {stages: [site_pit, site_frame], stage_time: 12s}
  spots:
    bed: [{at: [-0.45, 0.9], floor: 0.4, indoors: true}]
    wall:
      - {at: [-3.85, -0.7], facing: 90, via: [-4.3, -0.7]}
      - {at: [-0.45, -3.15], facing: 0, via: [-0.45, -3.55]}
    porch: [{at: [1, 3.45], facing: 0}]

gabled_house:
  extends: home
  name: Gabled house
  description: A red-tiled family house with flowers at the windows and its firewood in the dry.
  model: gabled_house
  footprint: [6.5, 7]
  door: [-0.5, 4.3]
  home: {beds: 4}
  buildable: {category: homes, rank: hamlet, order: 30, cost: {wood: 24, stone: 16}}
  construction: {stages: [site_pit, site_frame, site_walls], stage_time: 10s}
  spots:
    bed: [{at: [-0.5, 2.1], floor: 0.4, indoors: true}]
    wall:
      - {at: [-3.6, 0.6], facing: 90, via: [-4.05, 0.6]}
      - {at: [-0.5, -3.9], facing: 0, via: [-0.5, -4.3]}
    porch: [{at: [0.9, 4.2], facing: 0}]

round_house:
  extends: home
  name: Round house
  description: Thick stone walls and a winding stair, for someone who dislikes corners.
  model: round_house
  footprint: [6, 6.4]
  solid: [{size: [5.8, 2.8]}, {size: [2.8, 5.8]}, {size: [4.5, 4.5]}]
  door: [0, 3.9]
  home: {beds: 4}
  buildable: {category: homes, rank: village, order: 40, cost: {wood: 12, stone: 36}}
  construction: {stages: [site_pit, site_frame, site_walls], stage_time: 12s}
  spots:
    bed: [{at: [0, 1.7], floor: 0.4, indoors: true}]
    wall:
      - {at: [2.43, 1.29], facing: 242, via: [3.7, 1.95], floor: 0.4}
      - {at: [-1.29, 2.43], facing: 152, via: [-1.9, 3.55], floor: 0.4}
    porch: [{at: [1.4, 3.6], facing: 0}]

town_house:
  extends: home
  name: Town house
  description: Tall and rather proud, it leans out over the street so as to miss nothing.
  model: town_house
  footprint: [5.5, 6]
  door: [-1.05, 3.8]
  home: {beds: 6}
  buildable: {category: homes, rank: market_village, order: 50, cost: {wood: 36, stone: 28}}
  construction: {stages: [site_pit, site_frame, site_walls], stage_time: 14s}
  spots:
    bed: [{at: [-1.05, 1.5], floor: 0.4, indoors: true}]
    wall:
      - {at: [3, 1.1], facing: 270, via: [3.55, 1.1]}
      - {at: [-3, 1.1], facing: 90, via: [-3.55, 1.1]}
    porch: [{at: [0.4, 3.7], facing: 0}]

farmhouse:
  extends: home
  name: Farmhouse
  description: A long, low house with a red barn, a shady porch and hens in the yard.
  model: farmhouse
  footprint: [10, 9]
  door: [1.3, 5.3]
  home: {beds: 8}
  buildable: {category: homes, rank: town, order: 60, cost: {wood: 56, stone: 32}}
  construction: {stages: [site_pit, site_frame, site_walls], stage_time: 18s}
  spots:
    bed: [{at: [1.9, -0.5], floor: 0.4, indoors: true}]
    wall:
      - {at: [5.3, -2.15], facing: 270, via: [5.8, -2.15]}
      - {at: [-5.3, -1.6], facing: 90, via: [-5.8, -1.6]}
    porch: [{at: [-0.2, 5.2], facing: 0}]

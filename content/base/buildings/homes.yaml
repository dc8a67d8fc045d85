cabin:
  extends: building
  name: Cabin
  description: Round logs, a stone hearth and a porch for watching the rain.
  model: cabin
  footprint: [5, 5]
  door: [-0.65, 3.3]
  buildable: {category: homes, order: 10, cost: {wood: 12, stone: 4}}
  construction: {stages: [site_pit, site_frame], stage_time: 10s}

cottage:
  extends: building
  name: Cottage
  description: Deep thatch, roses round the door and a beehive by the chimney.
  model: cottage
  footprint: [7, 5.5]
  door: [-0.45, 3.55]
  buildable: {category: homes, order: 20, cost: {wood: 20, stone: 8}}
  construction: {stages: [site_pit, site_frame], stage_time: 12s}

gabled_house:
  extends: building
  name: Gabled house
  description: A red-tiled family house with flowers at the windows and its firewood in the dry.
  model: gabled_house
  footprint: [6.5, 7]
  door: [-0.5, 4.3]
  buildable: {category: homes, order: 30, cost: {wood: 24, stone: 16}}
  construction: {stages: [site_pit, site_frame, site_walls], stage_time: 10s}

round_house:
  extends: building
  name: Round house
  description: Thick stone walls and a winding stair, for someone who dislikes corners.
  model: round_house
  footprint: [6, 6.4]
  solid: [{size: [5.8, 2.8]}, {size: [2.8, 5.8]}, {size: [4.5, 4.5]}]
  door: [0, 3.9]
  buildable: {category: homes, order: 40, cost: {wood: 12, stone: 36}}
  construction: {stages: [site_pit, site_frame, site_walls], stage_time: 12s}

town_house:
  extends: building
  name: Town house
  description: Tall and rather proud, it leans out over the street so as to miss nothing.
  model: town_house
  footprint: [5.5, 6]
  door: [-1.05, 3.8]
  buildable: {category: homes, order: 50, cost: {wood: 36, stone: 28}}
  construction: {stages: [site_pit, site_frame, site_walls], stage_time: 14s}

farmhouse:
  extends: building
  name: Farmhouse
  description: A long, low house with a red barn, a shady porch and hens in the yard.
  model: farmhouse
  footprint: [10, 9]
  door: [1.3, 5.3]
  buildable: {category: homes, order: 60, cost: {wood: 56, stone: 32}}
  construction: {stages: [site_pit, site_frame, site_walls], stage_time: 18s}

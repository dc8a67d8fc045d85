village_green:
  extends: building
  name: Village green
  description: A maypole, a fire and somewhere to sit, which is how every village begins.
  model: village_green
  footprint: [6, 6.4]
  solid: [{size: [5.8, 2.8]}, {size: [2.8, 5.8]}, {size: [4.5, 4.5]}]
  door: [0, 3.9]
  buildable: {category: village, order: 0, cost: {wood: 8, stone: 8}}
  construction: {stages: [site_pit], stage_time: 10s}
  storage: {}
  village:
    limits: 55
    names:
      - Alderwick
      - Bramblemere
      - Cloverstead
      - Dapplebrook
      - Fernhollow
      - Hazelcombe
      - Larkenfold
      - Mossbury
      - Otterlea
      - Pippin Cross
      - Thistledene
      - Wrenhaven

tavern:
  extends: building
  name: Tavern
  description: Warm windows, tables in the sun and all the news of the valley.
  model: tavern
  footprint: [10, 9]
  door: [-2.5, 5.3]
  buildable: {category: village, order: 20, cost: {wood: 72, stone: 48}}
  construction: {stages: [site_pit, site_frame, site_walls], stage_time: 20s}

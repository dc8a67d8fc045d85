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
  spots:
    gather: [{ring: 4.6}]
    seat:
      - {at: [2.3, 0.42], facing: 90, via: [3.7, 0.42], floor: 0.52}
      - {at: [-2.3, 0.42], facing: 270, via: [-3.7, 0.42], floor: 0.52}
      - {at: [2.3, -0.42], facing: 90, via: [3.7, -0.42], floor: 0.52}
      - {at: [-2.3, -0.42], facing: 270, via: [-3.7, -0.42], floor: 0.52}
    fire:
      - {at: [0.95, 1.95], facing: 255, floor: 0.52}
      - {at: [-0.95, 1.95], facing: 105, floor: 0.52}

tavern:
  extends: building
  name: Tavern
  description: Warm windows, tables in the sun and all the news of the valley.
  model: tavern
  footprint: [10, 9]
  door: [-2.5, 5.3]
  buildable: {category: village, order: 20, cost: {wood: 72, stone: 48}}
  construction: {stages: [site_pit, site_frame, site_walls], stage_time: 20s}
  spots:
    bed: [{at: [-2.5, 1.1], floor: 0.4, indoors: true}]
    pot: [{at: [-3.4, 2.9], facing: 270, floor: 0.4}]
    seat:
      - {at: [-0.25, 2.8], facing: 90, via: [-0.7, 5.3], floor: 0.42}
      - {at: [1.25, 2.8], facing: 270, via: [1.7, 5.3], floor: 0.42}
      - {at: [3.15, 2.8], facing: 90, via: [2.7, 5.3], floor: 0.42}
      - {at: [4.65, 2.8], facing: 270, via: [4.8, 5.3], floor: 0.42}
      - {at: [1.45, 1.4], facing: 90, via: [2.3, 5.3], floor: 0.42}
      - {at: [2.95, 1.4], facing: 270, via: [2.1, 5.3], floor: 0.42}
      - {at: [0.5, 3.55], via: [0.5, 5.3], floor: 0.42}
      - {at: [3.9, 3.55], via: [3.9, 5.3], floor: 0.42}

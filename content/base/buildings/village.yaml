lamp_post:
  extends: building
  name: Lamp post
  description: A pool of warm light for whoever comes home late. Wolves keep away from it.
  ward: 9
  model: lamp_post
  decoration: {charm: 0.5, pride: 0.1}
  footprint: [0.6, 0.6]
  buildable: {category: village, cost: {wood: 3, stone: 1}, order: 30}
  construction: {stages: []}

fence:
  extends: building
  name: Fence
  description: Four metres of post and rail, just the height to lean on.
  model: fence
  decoration: 0.1
  footprint: [4, 0.3]
  buildable: {category: village, cost: {wood: 2}, in_rows: true, order: 40}
  construction: {stages: []}

bench:
  extends: building
  name: Bench
  description: Every good view deserves one.
  model: village_bench
  decoration: {charm: 0.6, pride: 0.1}
  footprint: [2, 0.7]
  buildable: {category: village, cost: {wood: 4}, order: 50}
  construction: {stages: []}
  spots:
    seat:
      - {at: [-0.42, 0.08], facing: 0, via: [-0.42, 1.15]}
      - {at: [0.42, 0.08], facing: 0, via: [0.42, 1.15]}
  offers:
    sit:
      doing: enjoying the view
      satisfies: {fun: 0.25, rest: 0.05}
      places: 2
      idle: true
      steps:
        - walk_to: seat
        - play: {clip: sit, for: 15s, vary: 15s}

flower_bed:
  extends: building
  name: Flower bed
  description: Poppies, daisies and lupins, all trying to outgrow each other.
  model: flower_bed
  decoration: {charm: 1, pride: 0.2}
  footprint: [2.6, 1.4]
  buildable: {category: village, cost: {stone: 4}, order: 60}
  construction: {stages: []}
  spots:
    gather: [{ring: 2.2}]
  offers:
    admire:
      doing: smelling the flowers
      satisfies: {fun: 0.25}
      places: 2
      idle: true
      hours: ["07:00", "20:00"]
      steps:
        - walk_to: gather
        - play: {clip: admire, for: 8s, vary: 6s}

market_stall:
  extends: building
  name: Market stall
  description: The pick of the orchard under a striped awning, with gossip thrown in.
  model: market_stall
  decoration: {charm: 0.5, pride: 0.5}
  footprint: [3.6, 2.8]
  buildable: {category: village, rank: hamlet, cost: {wood: 16}, order: 70}
  construction: {stages: [site_frame], stage_time: 6s}
  spots:
    counter: [{at: [0.1, 0], facing: 0, via: [2.6, 0], floor: 0.12}]
    browse:
      - {at: [-0.75, 1.95]}
      - {at: [0.75, 1.95]}
  offers:
    browse:
      doing: browsing at the stall
      satisfies: {fun: 0.3, company: 0.15}
      places: 2
      idle: true
      hours: ["07:00", "20:00"]
      steps:
        - walk_to: browse
        - play: {clip: look_around, for: 5s}
        - play: {clip: admire, for: 6s}

bell_tower:
  extends: building
  name: Bell tower
  description: The pride of the village, with a golden bell and four clocks that are right twice a day.
  model: bell_tower
  decoration: {charm: 2, pride: 5}
  footprint: [4.6, 5.6]
  solid:
    - {size: [4.6, 4.6]}
    - {size: [1.8, 0.6], at: [0, 2.5]}
  door: [0, 3.6]
  buildable: {category: village, rank: town, quantity: 1, cost: {wood: 48, stone: 92}, order: 80}
  construction: {stages: [site_pit, {model: site_frame, needs: {wood: 8}}, {model: site_walls, needs: {brick: 8}}], stage_time: 25s}
  spots:
    gather: [{ring: 4.2}]
  offers:
    admire:
      doing: admiring the tower
      satisfies: {fun: 0.3}
      places: 3
      idle: true
      hours: ["07:00", "20:00"]
      steps:
        - walk_to: gather
        - play: {clip: admire, for: 8s, vary: 6s}

camp:
  extends: building
  name: Camp
  description: A tent, a fire that never goes out and somewhere to leave your goods, as far from home as you like.
  model: camp
  footprint: [6.4, 6]
  buildable: {category: village, anywhere: true, cost: {wood: 12, stone: 4}, order: 90}
  construction: {stages: [site_pit], stage_time: 6s}
  storage: {room: 40}
  spots:
    bed: [{at: [-1.05, -0.4], via: [-1.05, 3.8], floor: 0.35, indoors: true}]
    fire:
      - {at: [0.1, 1.78], facing: 120, via: [0.1, 3.8], floor: 0.35}
      - {at: [2.1, 1.78], facing: 240, via: [1.4, 3.8], floor: 0.35}
  offers:
    warm_up:
      doing: warming up
      satisfies: {warmth: 0.6}
      places: 2
      idle: true
      steps:
        - walk_to: fire
        - play: {clip: warm_hands, for: 15s, vary: 10s}

watchtower:
  extends: building
  name: Watchtower
  description: A lantern on long legs, to mark a hilltop or the end of a trail far from the village.
  model: watchtower
  footprint: [4.6, 4.6]
  door: [0, 3.1]
  buildable: {category: village, rank: homestead, anywhere: true, cost: {wood: 40, stone: 8}, order: 100}
  construction: {stage_time: 10s}

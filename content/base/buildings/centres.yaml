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
  storage: {room: 80}
  ward: 12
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
  newcomers:
    thing: villager
    every: [60s, 120s]
    founders: 2
    meals_each: 0.5
    happiness: 0.45
    arriving:
      doing: moving in
      steps:
        - walk_to: gather
        - sound: newcomer
        - say: [Is there room for one more?, What a lovely spot!, I think I shall like it here.]
        - play: wave
        - walk_to: home
        - play: admire
  spots:
    gather: [{ring: 4.6}]
    throng: [{ring: 6}]
    round_altar: [{at: [0, 4.3], ring: 3}]
    altar: [{at: [-0.27, 4.3], facing: 90}, {at: [0.27, 4.3], facing: 270}]
    seat:
      - {at: [2.3, 0.42], facing: 90, via: [3.7, 0.42], floor: 0.52}
      - {at: [-2.3, 0.42], facing: 270, via: [-3.7, 0.42], floor: 0.52}
      - {at: [2.3, -0.42], facing: 90, via: [3.7, -0.42], floor: 0.52}
      - {at: [-2.3, -0.42], facing: 270, via: [-3.7, -0.42], floor: 0.52}
    fire:
      - {at: [0.95, 1.95], facing: 255, floor: 0.52}
      - {at: [-0.95, 1.95], facing: 105, floor: 0.52}
  offers:
    gather_wood:
      doing: felling a tree
      skill: woodcutter
      brings: {wood: 8}
      finds: {source: {yields: wood, near: here, within: 70}}
      places: 2
      appeal: 0.6
      steps:
        - work_on: source
        - put: {clip: put_down}
    gather_stone:
      doing: breaking rocks
      skill: quarrier
      brings: {stone: 8}
      finds: {source: {yields: stone, near: here, within: 70}}
      places: 1
      appeal: 0.6
      steps:
        - work_on: source
        - put: {clip: put_down}
    pick_berries:
      doing: picking berries
      skill: forager
      brings: {berries: 3}
      finds: {source: {yields: berries, near: here, within: 90}}
      places: 4
      appeal: 0.8
      steps:
        - work_on: source
        - put: {clip: put_down}
    sit:
      doing: sitting on the green
      satisfies: {warmth: 0.4, company: 0.3, rest: 0.05}
      places: 4
      idle: true
      steps:
        - run: sit_by_the_fire
    warm_up:
      doing: warming up
      satisfies: {warmth: 0.6}
      places: 2
      idle: true
      steps:
        - walk_to: fire
        - play: {clip: warm_hands, for: 15s, vary: 10s}
    linger:
      doing: lazing on the green
      satisfies: {fun: 0.2, company: 0.1}
      places: 10
      idle: true
      appeal: 0.6
      steps:
        - walk_to: gather
        - play: {clip: sit_ground, for: 20s, vary: 15s}

tavern:
  extends: building
  name: Tavern
  description: Warm windows, tables in the sun and all the news of the valley.
  model: tavern
  footprint: [10, 9]
  door: [-2.5, 5.3]
  buildable: {category: village, rank: village, order: 20, cost: {wood: 72, stone: 48}}
  construction: {stages: [site_pit, {model: site_frame, needs: {wood: 8}}, site_walls], stage_time: 20s}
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
  offers:
    cook_stew:
      doing: cooking a stew
      skill: cook
      takes: {vegetables: 2, meat: 1}
      makes: {stew: 6}
      steps:
        - fetch: {clip: pick_up}
        - walk_to: pot
        - play: {clip: stir, for: 14s, tool: paddle}
        - make: outputs
    cook_chowder:
      doing: cooking a chowder
      skill: cook
      takes: {vegetables: 2, fish: 2}
      makes: {stew: 6}
      appeal: 0.8
      steps:
        - fetch: {clip: pick_up}
        - walk_to: pot
        - play: {clip: stir, for: 14s, tool: paddle}
        - make: outputs
    drink:
      doing: having a drink
      satisfies: {fun: 0.5, company: 0.4}
      hours: ["12:00", "23:00"]
      places: 6
      steps:
        - walk_to: seat
        - play: {clip: sit_drink, for: 12s, tool: mug}
        - play: {clip: sit_talk, for: 12s, vary: 12s}

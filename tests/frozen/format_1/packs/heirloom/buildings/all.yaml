jam_kitchen:
  extends: building
  name: Jam kitchen
  description: Sticky.
  model: pot
  footprint: [4, 4]
  door: [0, 2.6]
  buildable: {category: preserves, rank: camp, cost: {wood: 7, stone: 3}, order: 5}
  construction: {stages: [site_pit], stage_time: 2s}
  spots:
    stove: [{at: [0, 2.6], facing: 180}]
  offers:
    boil:
      doing: boiling jam
      skill: jam_maker
      takes: {berries: 2}
      makes: {jam: 3}
      steps:
        - fetch: {clip: pick_up}
        - walk_to: stove
        - run: stir_twice
        - make: outputs

enemy:
  abstract: true
  enemy: {}
  health: {heals_in: 240s, lies_for: 6s}

wolf:
  extends: enemy
  name: Wolf
  description: Quick, and seldom alone. Block its bite, then strike while it reels.
  model: wolf
  tags: [enemy, wolf]
  radius: 0.5
  body: {gaits: [wolf_idle, wolf_prowl, wolf_trot, wolf_run], walks: 1.2, runs: 7}
  mind: wolf
  health: {points: 70, falls: wolf_fall}
  fighter:
    stamina: 90
    recovers: 14
    moves:
      bite: {clip: wolf_attack, wind_up: 0.75s, costs: 16, damage: 13, reach: 1.7, lunge: 2}
      barge: {kind: break, clip: wolf_break, wind_up: 0.95s, costs: 24, tires: 15, staggers: 1s, reach: 1.7, lunge: 2}
    block: {clip: wolf_block, staggers: 1s}
    staggered: wolf_stagger
    exhausted: wolf_exhausted
  drops: wolf_drops
  points: 10

shieldcap:
  extends: enemy
  name: Shieldcap
  description: A toadstool behind a bark shield. Blows bounce off, so break its guard first.
  model: shieldcap
  tags: [enemy, shieldcap]
  radius: 0.55
  body: {gaits: [shieldcap_idle, shieldcap_walk, shieldcap_run], walks: 1.2, runs: 3.2}
  mind: shieldcap
  health: {points: 60, falls: shieldcap_fall}
  fighter:
    stamina: 120
    recovers: 20
    moves:
      jab: {clip: shieldcap_attack, wind_up: 0.8s, costs: 10, damage: 12, reach: 1.8, lunge: 1}
      bash: {kind: break, clip: shieldcap_break, wind_up: 1s, costs: 20, damage: 4, reach: 1.8, lunge: 1}
    block: {clip: shieldcap_block, drains: 1, each_blow: 3, staggers: 1.1s, arc: 240}
    staggered: shieldcap_stagger
    exhausted: shieldcap_exhausted
  drops: foe_drops
  points: 15

cave_troll:
  extends: enemy
  name: Cave troll
  description: No guard stops its slam. Break it as it winds up, until it drops from weariness.
  model: cave_troll
  tags: [enemy, cave_troll]
  radius: 0.95
  body: {gaits: [cave_troll_idle, cave_troll_walk, cave_troll_run], walks: 1.3, runs: 3.5}
  mind: cave_troll
  health: {points: 130, falls: cave_troll_fall}
  fighter:
    stamina: 130
    recovers: 8
    armor: 25
    steadiness: 0.2
    moves:
      sweep: {clip: cave_troll_attack, wind_up: 1.2s, costs: 22, damage: 18, reach: 2.9, arc: 180, sweeps: true}
      slam: {kind: break, clip: cave_troll_break, wind_up: 1.5s, costs: 26, damage: 22, staggers: 0.8s, reach: 2.9, arc: 90,
             sweeps: true}
    staggered: cave_troll_stagger
    exhausted: {clip: cave_troll_exhausted, until: 0.3}
  drops: brute_drops
  points: 30

spitter:
  extends: enemy
  name: Spitter
  description: A glowing toad that spits from afar and backs away. Close in, and keep at it.
  model: spitter
  tags: [enemy, spitter]
  radius: 0.6
  body: {gaits: [spitter_idle, spitter_hop, spitter_leap], walks: 1.5, runs: 4.5}
  mind: spitter
  health: {points: 40, falls: spitter_fall}
  fighter:
    stamina: 80
    moves:
      spit: {clip: spitter_attack, wind_up: 0.9s, costs: 12, damage: 14, reach: 11, missile: {model: spit, speed: 12}}
      flop: {kind: break, clip: spitter_break, wind_up: 0.95s, costs: 25, staggers: 1s, reach: 1.8, lunge: 1}
    staggered: spitter_stagger
    exhausted: spitter_exhausted
  drops: foe_drops
  points: 15

guardian:
  extends: enemy
  name: Guardian
  description: Mossy stone, and older than the cave. Block its fist, break its slam, and beware its rage.
  model: guardian
  tags: [enemy, guardian, boss]
  radius: 1.4
  body: {gaits: [guardian_idle, guardian_walk, guardian_run], walks: 1.4, runs: 3.2}
  mind: guardian
  health: {points: 220, heals_in: 600s, falls: guardian_fall, lies_for: 20s}
  fighter:
    stamina: 200
    recovers: 14
    armor: 25
    steadiness: 0.1
    moves:
      punch: {clip: guardian_attack, wind_up: 1.2s, costs: 20, damage: 20, reach: 3.4, arc: 160, sweeps: true}
      slam: {kind: break, clip: guardian_break, wind_up: 1.6s, costs: 28, damage: 24, reach: 3.4, arc: 110, sweeps: true}
      swipe: {clip: guardian_attack, wind_up: 0.75s, costs: 16, damage: 16, reach: 3.4, arc: 160, sweeps: true}
      stamp: {kind: break, clip: guardian_break, wind_up: 1s, costs: 24, damage: 14, staggers: 0.7s, reach: 3.6, arc: 360,
              sweeps: true}
      throw: {clip: guardian_throw, wind_up: 1.3s, costs: 15, damage: 18, reach: 20,
              missile: {model: hurled_rock, speed: 14, spread: 1.4}}
    block: {clip: guardian_block, drains: 6, staggers: 1s, arc: 200}
    staggered: guardian_stagger
    exhausted: {clip: guardian_exhausted, until: 0.3}
  drops: guardian_drops
  points: 100

slug:
  extends: enemy
  name: Angry slug
  description: Small, slow and furious. Two blows will do.
  model: slug
  tags: [enemy, slug]
  radius: 0.3
  body: {gaits: [slug_idle, slug_crawl, slug_rush], walks: 0.8, runs: 2.5}
  mind: slug
  enemy: {frightens: 6}
  health: {points: 15, falls: slug_fall, lies_for: 3s}
  fighter:
    stamina: 40
    moves:
      nip: {clip: slug_attack, wind_up: 0.7s, costs: 8, damage: 4, reach: 1.2, lunge: 1}
    staggered: slug_stagger
    exhausted: slug_exhausted
  points: 3

slug_nest:
  name: Slug nest
  description: It quivers, and then it bursts.
  model: slug_nest
  tags: [slug_nest]
  radius: 0.8
  body: {gaits: [slug_nest_idle]}
  mind: slug_nest

wolf_den:
  name: Wolf den
  description: A dark hole among rocks, and gnawed bones. Whatever left them comes out at night.
  model: wolf_den
  radius: 1.6
  den: {of: wolf, count: 2}

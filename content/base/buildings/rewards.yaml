fountain:
  extends: building
  name: Fountain
  description: A gilded fish leaps above three bowls of clear water, in honour of a job well done.
  model: fountain
  tags: [building, reward]
  decoration: {charm: 3, pride: 3}
  footprint: [5, 5]
  solid:
    - {size: [5, 2.1]}
    - {size: [2.1, 5]}
    - {size: [3.9, 3.9]}
  buildable: {category: rewards, quantity: 0, order: 10}
  construction: {stages: [site_pit], stage_time: 8s}
  spots:
    gather: [{ring: 3.6}]
  offers:
    admire:
      doing: admiring the fountain
      satisfies: {fun: 0.5}
      places: 6
      idle: true
      hours: ["07:00", "20:00"]
      steps:
        - walk_to: gather
        - play: {clip: admire, for: 8s, vary: 6s}

reward:
  abstract: true
  extends: building
  tags: [building, reward]
  buildable: {category: rewards, quantity: 0}
  construction: {stages: [site_pit], stage_time: 8s}

triumphal_arch:
  extends: reward
  name: Triumphal arch
  description: Crowned with a winged wheel, and wide enough to take at a gallop.
  model: triumphal_arch
  decoration: {charm: 2, pride: 6}
  footprint: [9.8, 3.2]
  solid: [{size: [2.5, 3.2], at: [-3.6, 0]}, {size: [2.5, 3.2], at: [3.6, 0]}]
  buildable: {cost: {stone: 12}, order: 20}
  spots:
    before: [{at: [-1, -3]}, {at: [0, -3]}, {at: [1, -3]}]
    beneath: [{at: [-1, 0], facing: 0}, {at: [0, 0], facing: 0}, {at: [1, 0], facing: 0}]
    beyond: [{at: [-1, 3], facing: 0}, {at: [0, 3], facing: 0}, {at: [1, 3], facing: 0}]
  offers:
    parade:
      doing: parading through the arch
      satisfies: {fun: 0.5, company: 0.1}
      places: 3
      idle: true
      hours: ["07:00", "21:00"]
      steps:
        - walk_to: before
        - walk_to: beneath
        - play: {clip: wave, for: 2.4s}
        - walk_to: beyond
        - effect: confetti
        - play: {clip: cheer, for: 3.6s}

rider_statue:
  extends: reward
  name: Rider's statue
  description: You, in gold, on a horse that never held that pose so long.
  model: rider_statue
  decoration: {charm: 2, pride: 5}
  footprint: [3.2, 4.4]
  buildable: {cost: {stone: 6}, order: 30}
  spots:
    gather: [{ring: 4}]
  offers:
    salute:
      doing: saluting the statue
      satisfies: {fun: 0.45}
      places: 4
      idle: true
      hours: ["07:00", "20:00"]
      steps:
        - walk_to: gather
        - play: {clip: admire, for: 5s, vary: 5s}
        - chance: {odds: 0.4, then: [{say: [They have the nose just right., I knew that rider first!, Three cheers!]}]}
        - play: {clip: cheer, for: 2.7s}

bandstand:
  extends: reward
  name: Bandstand
  description: One fiddle under a striped roof, and nobody can keep their feet still.
  model: bandstand
  decoration: {charm: 3, pride: 3}
  footprint: [6.6, 7.6]
  solid: [{size: [6.4, 2.7]}, {size: [2.7, 6.4]}, {size: [4.8, 4.8]}]
  buildable: {cost: {wood: 10}, order: 40}
  spots:
    stage: [{at: [0, 1.6], facing: 0, via: [0, 4.4], floor: 0.62}]
    lawn: [{at: [0, 6.4], ring: 1.3}]
  offers:
    practise:
      doing: practising the fiddle
      satisfies: {fun: 0.4}
      appeal: 0.5
      idle: true
      hours: ["08:00", "12:00"]
      steps:
        - walk_to: stage
        - play: {clip: fiddle, for: 18s, tool: fiddle}
    dance:
      doing: making merry at the bandstand
      satisfies: {fun: 0.8, company: 0.5}
      hours: ["12:00", "22:00"]
      together: {least: 2, most: 6, within: 70, replaces: false}
      steps:
        - if: {when: [leads], then: [{walk_to: stage}], else: [{walk_to: lawn}]}
        - meet: 60s
        - if:
            when: [leads]
            then: [{play: {clip: fiddle, for: 21.6s, tool: fiddle}}]
            else: [{play: {clip: dance, for: 21.6s}}]
        - part
        - play: {clip: clap, for: 2.4s}

hot_spring:
  extends: reward
  name: Hot spring
  description: Steaming terraces and room for four. The duck was there first.
  model: hot_spring
  decoration: {charm: 4, pride: 2}
  footprint: [6.6, 7.4]
  buildable: {cost: {stone: 8}, order: 50}
  spots:
    pool:
      - {at: [1.8, 0.9], facing: 245, via: [0, 4.4], floor: 0.42}
      - {at: [-1.8, 0.9], facing: 115, via: [0, 4.4], floor: 0.42}
      - {at: [1.85, -0.6], facing: 290, via: [0, 4.4], floor: 0.42}
      - {at: [-1.85, -0.6], facing: 70, via: [0, 4.4], floor: 0.42}
  offers:
    soak:
      doing: soaking in the spring
      satisfies: {warmth: 1, fun: 0.5, rest: 0.1}
      places: 4
      idle: true
      hours: ["06:00", "23:00"]
      steps:
        - walk_to: pool
        - play: {clip: soak, for: 20s, vary: 12s}

observatory:
  extends: reward
  name: Observatory
  description: Its dome turns with the stars, and keeps the village up past bedtime.
  model: observatory
  decoration: {charm: 2, pride: 6}
  footprint: [6.4, 7.8]
  door: [0, 4.6]
  buildable: {cost: {wood: 6, stone: 10}, order: 60}
  spots:
    telescope: [{at: [2, 2.45], facing: 0, floor: 0.3}, {at: [-2, 2.45], facing: 0, floor: 0.3}]
  offers:
    stargaze:
      doing: stargazing
      satisfies: {fun: 0.9}
      places: 2
      appeal: 1.3
      hours: ["19:00", "02:00"]
      steps:
        - walk_to: telescope
        - play: {clip: stargaze, for: 14s, vary: 7s}
        - chance: {odds: 0.5, then: [{say: [A shooting star!, That one looks like a horse., I shall name it after me.]}]}
        - play: admire

dovecote:
  extends: reward
  name: Dovecote
  description: Sixteen front doors, and a flight of white doves that never tires of circling.
  model: dovecote
  decoration: {charm: 4, pride: 1}
  footprint: [3, 3]
  buildable: {cost: {wood: 6}, order: 70}
  spots:
    gather: [{ring: 2.8}]
  offers:
    feed:
      doing: feeding the doves
      satisfies: {fun: 0.4, company: 0.2}
      places: 3
      idle: true
      hours: ["06:00", "20:00"]
      steps:
        - walk_to: gather
        - play: {clip: sow, for: 8s, vary: 5s}
        - effect: hearts
        - play: admire

sundial:
  extends: reward
  name: Sundial
  description: The heavens in brass, with a little sun of its own for dull days.
  model: sundial
  decoration: {charm: 2, pride: 3}
  footprint: [5, 5]
  solid: [{size: [5, 2.1]}, {size: [2.1, 5]}, {size: [3.9, 3.9]}]
  buildable: {cost: {stone: 4}, order: 80}
  spots:
    gather: [{ring: 3.5}]
  offers:
    tell_time:
      doing: telling the time
      satisfies: {fun: 0.4}
      places: 3
      idle: true
      hours: ["07:00", "19:00"]
      steps:
        - walk_to: gather
        - play: look_around
        - chance: {odds: 0.4, then: [{say: [Is that the time?, Nearly time to eat., I think it is running slow.]}]}
        - play: admire

swing_tree:
  extends: reward
  name: Swing tree
  description: Always in blossom, and nobody is too old for it.
  model: swing_tree
  decoration: {charm: 5, pride: 1}
  footprint: [5, 4]
  solid: [{size: [1.3, 1.3], at: [-1.5, 0]}]
  buildable: {cost: {wood: 2}, order: 90}
  spots:
    seat: [{at: [1.2, 0], facing: 0}]
  states:
    still: {name: Free}
    # It lasts as long as a go, so the swing comes back even if that is broken off.
    swinging: {name: In use, model: swing_tree_in_use, lasts: 19.2s, next: still}
  offers:
    swing:
      doing: swinging
      satisfies: {fun: 0.7}
      state: still
      hours: ["07:00", "21:00"]
      steps:
        - walk_to: seat
        - become: swinging
        - play: {clip: swing, for: 19.2s, tool: swing}
        - become: still
        - play: laugh

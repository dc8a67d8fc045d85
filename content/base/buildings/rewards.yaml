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

triumphal_arch:
  extends: building
  name: Triumphal arch
  description: A reward for a job well done.
  model: triumphal_arch
  tags: [building, reward]
  decoration: {charm: 3, pride: 3}
  footprint: [5, 5]
  buildable: {category: rewards, quantity: 0, order: 20}
  construction: {stages: [site_pit], stage_time: 8s}

rider_statue:
  extends: building
  name: Rider's statue
  description: A reward for a job well done.
  model: rider_statue
  tags: [building, reward]
  decoration: {charm: 3, pride: 3}
  footprint: [5, 5]
  buildable: {category: rewards, quantity: 0, order: 30}
  construction: {stages: [site_pit], stage_time: 8s}

bandstand:
  extends: building
  name: Bandstand
  description: A reward for a job well done.
  model: bandstand
  tags: [building, reward]
  decoration: {charm: 3, pride: 3}
  footprint: [5, 5]
  buildable: {category: rewards, quantity: 0, order: 40}
  construction: {stages: [site_pit], stage_time: 8s}

hot_spring:
  extends: building
  name: Hot spring
  description: A reward for a job well done.
  model: hot_spring
  tags: [building, reward]
  decoration: {charm: 3, pride: 3}
  footprint: [5, 5]
  buildable: {category: rewards, quantity: 0, order: 50}
  construction: {stages: [site_pit], stage_time: 8s}

observatory:
  extends: building
  name: Observatory
  description: A reward for a job well done.
  model: observatory
  tags: [building, reward]
  decoration: {charm: 3, pride: 3}
  footprint: [5, 5]
  buildable: {category: rewards, quantity: 0, order: 60}
  construction: {stages: [site_pit], stage_time: 8s}

dovecote:
  extends: building
  name: Dovecote
  description: A reward for a job well done.
  model: dovecote
  tags: [building, reward]
  decoration: {charm: 3, pride: 3}
  footprint: [5, 5]
  buildable: {category: rewards, quantity: 0, order: 70}
  construction: {stages: [site_pit], stage_time: 8s}

sundial:
  extends: building
  name: Sundial
  description: A reward for a job well done.
  model: sundial
  tags: [building, reward]
  decoration: {charm: 3, pride: 3}
  footprint: [5, 5]
  buildable: {category: rewards, quantity: 0, order: 80}
  construction: {stages: [site_pit], stage_time: 8s}

swing_tree:
  extends: building
  name: Swing tree
  description: A reward for a job well done.
  model: swing_tree
  tags: [building, reward]
  decoration: {charm: 3, pride: 3}
  footprint: [5, 5]
  buildable: {category: rewards, quantity: 0, order: 90}
  construction: {stages: [site_pit], stage_time: 8s}

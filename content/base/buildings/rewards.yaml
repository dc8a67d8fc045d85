fountain:
  extends: building
  name: Fountain
  description: A gilded fish leaps above three bowls of clear water, in honour of a job well done.
  model: fountain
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

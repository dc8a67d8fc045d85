# A year is twelve days.
festival:
  name: the Maypole Festival
  first_day: 3
  every_days: 12
  at: "15:00"
  notice: 8h
  gathers_for: 45s
  lasts: 100s
  satisfies: {fun: 1, company: 1}
  joy: 0.15
  joy_for: 3d
  doing: dancing at the festival
  steps:
    - walk_to: throng
    - await_opening
    - play: {clip: cheer, for: 2s, vary: 2s}
    - run: make_merry
  parts:
    - doing: playing the fiddle
      steps:
        - run: strike_up

wedding:
  name: a wedding
  first_day: 2
  every_days: 2
  at: "14:00"
  notice: 6h
  gathers_for: 45s
  lasts: 60s
  least_people: 4
  satisfies: {fun: 0.6, company: 1}
  joy: 0.1
  joy_for: 1d
  couple:
    closeness: 0.7
    never: [lad, lass]
    doing: getting married
    steps:
      - walk_to: altar
      - await_opening
      - say: [I do!, With all my heart!, I will!]
      - play: talk
      - marry: partner
      - effect: hearts
      - play: {clip: embrace, for: 9s}
      - effect: hearts
      - run: make_merry
  doing: celebrating a wedding
  steps:
    - walk_to: round_altar
    - await_opening
    - play: listen
    - chance: {odds: 0.3, then: [{effect: confetti}]}
    - play: {clip: clap, for: 4s, vary: 2s}
    - play: {clip: cheer, for: 3s, vary: 2s}
    - run: make_merry
  parts:
    - doing: playing the fiddle
      steps:
        - run: strike_up

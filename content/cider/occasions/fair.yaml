cider_fair:
  name: the Cider Fair
  # Days 1, 7, 13 and so on, which keeps it clear of the base game's festival and weddings.
  first_day: 1
  every_days: 6
  at: "17:00"
  notice: 3h
  gathers_for: 30s
  lasts: 80s
  takes: {cider: 6}  # no cider, no fair
  satisfies: {thirst: 1, fun: 1, company: 1}
  joy: 0.12
  joy_for: 2d
  # Every guest does this. `throng` is a spot of the village green, and `make_merry` is a plan of the base game.
  doing: raising a mug at the Cider Fair
  steps:
    - walk_to: throng
    - await_opening
    - chance: {odds: 0.5, then: [say: [Wassail!, To the old trees!, Hats full and caps full!]]}
    - play: {clip: drink, for: 8s, vary: 4s, tool: mug}
    - run: make_merry
  # One guest takes each of these instead.
  parts:
    - doing: playing the fiddle
      steps: [run: strike_up]
    - doing: giving the toast
      steps:
        - walk_to: altar
        - await_opening
        - sound: cork
        - say: ["Here's to thee, old apple tree!"]
        - repeat:
            times: 20
            until: [occasion_over]
            steps:
              - effect: {effect: apple_blossom, at: here, up: 4}
              - sound: mugs_clink
              - play: {clip: drink, for: 4s, tool: mug}
              - play: {clip: cheer, for: 3s}

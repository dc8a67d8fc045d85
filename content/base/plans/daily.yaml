eat:
  - fetch: {clip: pick_up}
  - find:
      spot: seat
      as: table
      within: 16
      then:
        - walk_to: table.seat
        - play: {clip: sit_eat, for: 9s, tool: bowl}
      else:
        - wander: 4
        - play: {clip: eat, for: 7s, tool: bowl}
  - make: outputs

sit_by_the_fire:
  - walk_to: seat
  - chance:
      odds: 0.5
      then: [{play: {clip: sit_talk, for: 20s, vary: 15s}}]
      else: [{play: {clip: sit, for: 20s, vary: 15s}}]

bring_a_gift:
  - fetch: {clip: pick_up}
  - walk_to: porch
  - play: put_down
  - make: outputs
  - effect: {effect: hearts, up: 1.8}
  - play: wave

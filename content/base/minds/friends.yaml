minding_a_stall:
  remembers: [customer]
  states:
    waiting:
      doing: waiting for custom
      rules:
        - {when: [near: {tag: rider, within: 14, as: customer}], to: serving}
        - {when: [idle], chance: 0.08, do: [play: {clip: look_around, for: 5s}]}
    serving:
      doing: showing off the wares
      do: [turn_to: customer, play: {clip: wave, for: 1.6s}]
      rules:
        - {when: [not: [near: {tag: rider, within: 22}]], to: waiting}
        - {when: [idle], do: [turn_to: customer]}

standing_by:
  remembers: [foe]
  states:
    following:
      doing: keeping you company
      every: 0.2s
      rules:
        - when: [owner_fights: foe, in_reach: {of: foe, move: spike}, not: [stamina_below: 0.9]]
          do: [use: {move: spike, at: foe}]

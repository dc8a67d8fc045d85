# `fighter` is the flowchart of every enemy (content/base/minds/enemies.yaml). Only the differences are written here.
boar:
  extends: fighter
  states:
    unaware:
      doing: rooting for acorns
      rules:  # tried before the chart
        - {when: [night_is_over], to: going_home}  # its den's hours have ended
        - {when: [idle], chance: 0.4, do: [sound: boar_grunt, play: {clip: boar_root, for: 4s}]}
      chart:
        see: {when: [sees_prey: {within: 8, as: foe}]}  # short-sighted, so it is easy to ride round
    fighting:
      chart:
        block: unset
        guard: unset
        attack: {chance: 0.2}

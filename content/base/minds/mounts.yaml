mount:
  remembers: [threat]
  always:
    - {when: [ridden: {by: threat}], to: caught}
  states:
    wandering:
      doing: wandering
      every: 0.25s
      rules:
        - {when: [near: {tag: rider, within: 16, as: threat}], to: fleeing}
        - {when: [strayed: 45], to: returning}
        - {when: [idle], chance: 0.6, do: [roam: 22]}
        - {when: [idle], do: [play: {clip: graze, for: 11s}]}
    fleeing:
      doing: running away
      every: 0.5s
      do: [bolt: threat]
      rules:
        - {when: [not: [near: {tag: rider, within: 36}]], to: wandering}
        - {when: [idle], to: wandering}
    returning:
      doing: making for its pasture
      every: 0.25s
      do: [wait: 3s, head_back]
      rules:
        - {when: [near: {tag: rider, within: 16, as: threat}], to: fleeing}
        - {when: [idle, {after: 5s}], to: wandering}
    caught:
      doing: carrying a rider
      rules:
        - {when: [not: [ridden]], to: fleeing}

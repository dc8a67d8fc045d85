# Thirst comes on the first day, and the press much later. So give a new desire a poor answer that is always there.
base:villager:
  set:
    offers:
      drink_water:
        doing: drinking at the water's edge
        satisfies: {thirst: 0.6}
        appeal: 0.35
        when: [water: {within: 90, near: me}]
        steps:
          - walk_to_water: {within: 90, near: me}
          - play: pick_up
          - play: {clip: drink, for: 4s, tool: mug}

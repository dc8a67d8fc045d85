weapons:
  entries:
    - {thing: cudgel, weight: 3}
    - {thing: dagger, weight: 2}
    - {thing: short_sword, weight: 3}
    - {thing: hand_axe, weight: 2}
    - {thing: hunting_spear, weight: 2}
    - long_sword
    - war_hammer

shields:
  entries: [{thing: buckler, weight: 3}, {thing: round_shield, weight: 2}, tower_shield]

armor:
  entries:
    - {thing: leather_cap, weight: 3}
    - {thing: quilted_vest, weight: 3}
    - {thing: leather_jerkin, weight: 2}
    - iron_helm
    - mail_shirt
    - gauntlets
    - iron_boots

clothes:
  entries: [feathered_hat, miners_hat, travel_cloak, work_gloves, riding_gloves, sandals, trail_boots]

charms:
  entries: [{thing: wolf_tooth, weight: 2}, {thing: lucky_clover, weight: 2}, amber_ring, moon_pendant]

any_gear:
  entries:
    - {table: weapons, weight: 5}
    - {table: shields, weight: 2}
    - {table: armor, weight: 5}
    - {table: clothes, weight: 5}
    - {table: charms, weight: 2}

supplies:
  entries:
    - {thing: healing_tonic, weight: 4}
    - {thing: wood, count: [8, 16], weight: 2}
    - {thing: stone, count: [6, 12], weight: 2}

trader_stock:
  boost: 0.5
  always:
    - {table: weapons, count: 2}
    - {table: shields}
    - {table: armor, count: 2}
    - {table: clothes, count: 2}
    - {table: charms}
    - {table: any_gear, boost: 2}

common_chest:
  always: [{thing: coin, count: [2, 5]}, {table: any_gear}]
  entries:
    - {weight: 8}
    - {table: supplies, weight: 10}
    - {thing: blueprint, weight: 1}
    - {table: surprises, weight: 2}

rich_chest:
  boost: 1.2
  always: [{thing: coin, count: [6, 10]}, {table: any_gear}]
  entries:
    - {table: any_gear, weight: 4}
    - {table: supplies, weight: 4}
    - {thing: blueprint, weight: 2}

surprises:
  entries:
    - {thing: slug_nest, weight: 3}
    - {thing: slug, count: [2, 3]}

# What may stand by a landmark.
wayside_treasure:
  entries: [{weight: 1}, {thing: chest, weight: 3}, iron_chest, restless_chest]

moonlit_treasure:
  always: [moon_chest]

hilltop_treasure:
  entries: [{weight: 4}, effort_chest, chest]

tower_treasure:
  always: [effort_chest]

wolf_drops:
  always: [{thing: coin, count: [1, 2]}]
  entries:
    - {weight: 12}
    - {thing: wolf_tooth, weight: 2}
    - {thing: healing_tonic, weight: 2}
    - {table: any_gear, weight: 2}

foe_drops:
  always: [{thing: coin, count: [1, 3]}]
  entries:
    - {weight: 11}
    - {thing: healing_tonic, weight: 3}
    - {table: any_gear, weight: 5}

brute_drops:
  always: [{thing: coin, count: [3, 6]}]
  entries:
    - {thing: healing_tonic, weight: 2}
    - {table: any_gear, weight: 3, boost: 0.7}

guardian_drops:
  always:
    - {thing: coin, count: [10, 15]}
    - {table: weapons, boost: 4}
    - healing_tonic

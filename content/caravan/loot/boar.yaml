boar_drops:
  always: [{thing: meat, count: [2, 4]}]
  entries:  # one is drawn, by weight; the first is nothing
    - {weight: 6}
    - {thing: hide, weight: 3}
    - {table: any_gear, weight: 1}

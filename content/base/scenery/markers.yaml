pile: {name: Pile of goods, description: Left on the ground for someone to fetch., model: pile, heap: {}}
flag:
  name: Flag
  description: Marks something worth fetching.
  model: flag
  flag: {within: 18}
  offers:
    gather:
      doing: gathering at the flag
      ordered: true
      places: 4
      steps:
        - find_flagged: source
        - work_on: source

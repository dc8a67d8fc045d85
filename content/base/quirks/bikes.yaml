# Its packets are known by their shape: flags 09FA, 0BFA, 19FA and 1BFA, each two bytes longer than those promise.
life_fitness:
  packets:
    - {flags: 2554, length: 26}
    - {flags: 3066, length: 27}
    - {flags: 6650, length: 28}
    - {flags: 7162, length: 29}
  unflagged_cadence: true

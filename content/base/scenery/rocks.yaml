rock:
  name: Rock
  model: rock
  tags: [rock]
  radius: 0.8
  harvest:
    task: mine
    blows: 4
    yields: {stone: 8}
    leaves: rubble
    returns_after: 16h
    grows_for: 60s

rock_flat: {extends: rock, name: Flat rock, model: rock_flat, radius: 0.9}
boulder: {extends: rock, name: Boulder, model: boulder, radius: 1.5, harvest: {blows: 8, yields: {stone: 24}}}

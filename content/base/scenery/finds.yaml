huge_boulder:
  name: Huge boulder
  description: Far too big for any pick.
  model: huge_boulder
  tags: [huge_rock]
  radius: 2.4

berry_bush:
  name: Berry bush
  description: Pick it bare, and it soon fruits again.
  model: berry_bush
  tags: [berry_bush]

burnt_stump: {name: Burnt stump, description: All that the fire left., model: burnt_stump}

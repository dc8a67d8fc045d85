huge_boulder:
  name: Huge boulder
  description: Far too big for any pick.
  model: huge_boulder
  tags: [huge_rock]
  radius: 2.4
  unworkable: blasted

berry_bush:
  name: Berry bush
  description: Pick it bare, and it soon fruits again.
  model: berry_bush
  tags: [berry_bush]
  harvest:
    task: gather
    blows: 3
    yields: {berries: 3}
    leaves: berry_bush_bare
    returns_after: 4h
    grows_for: 0.5s  # only the berries were gone, so it should not be seen as a seedling

burnt_stump: {name: Burnt stump, description: All that the fire left., model: burnt_stump}

# ecs-village play --packs content/cider --scenario fair_day
# Places are [metres right, metres ahead] of the start.
fair_day:
  name: Cider Fair day
  description: The apples are ripe, the press is creaking, and the fair begins at five.
  picture: cider_press
  landscape: glade
  time: "15:30"
  rank: hamlet
  player: {thing: rider, at: [0, 0], facing: 42, holds: {wood: 40, stone: 16}}
  villager: villager
  lanes:
    - [[0, 2], [9, 9], [15, 16]]
  things:
    - {thing: village_green, at: [20, 22], facing: -138, holds: {cider: 14, apples: 4, bread: 40, wood: 30, stone: 20}}
    - {thing: cider_press, at: [6.5, 18], facing: 170}
    - {thing: orchard, at: [18.5, 7], facing: -90, state: ripe}
    - {thing: orchard, at: [29, 7], facing: -90, state: blossom}
    - {thing: farmhouse, at: [18, 38], facing: 180, residents: 5}
    - {thing: cottage, at: [34, 28], facing: -110, residents: 2}

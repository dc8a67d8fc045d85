# ecs-village play --packs content/caravan --scenario lost_caravan
# Places are [metres right, metres ahead] of the start.
lost_caravan:
  name: The lost caravan
  description: Stray llamas in the meadow, a boar up the trail, and a villager who is worried about an aunt.
  picture: llama
  landscape: glade
  time: "09:00"
  rank: homestead
  quest: bells_on_the_trail  # on offer at once, whatever its `after`
  player: {thing: rider, at: [0, 0], facing: 15, wears: [short_sword, round_shield]}
  villager: villager
  things:
    - {thing: village_green, at: [17, 6], facing: -90, holds: {bread: 30, wood: 20}}
    - {thing: cottage, at: [19, 19], facing: -130, residents: 2}
    - {thing: cabin, at: [18, -7], facing: -60, residents: 1}
    - {thing: llama, at: [2, 19], facing: 110, count: 2, step: [4, 3]}
    - {thing: boar_wallow, at: [9, 62]}
    - {thing: boar, at: [-2, 44], facing: 130}

rider:
  name: Rider
  model: rider
  radius: 0.4
  body:
    gaits: &gaits [idle, walk, brisk_walk, jog, run, sprint]
    jump: jump
    carries: &carries [carry_in_front, carry_load, carry_on_shoulder, carry_tool, carry_rod, carry_upright, carry_at_side, carry_in_hand]
    dyes: [[], ["#8a5428"]]
  rider: {gears: [0.8, 0.9, 1.0, 1.08, 1.15]}

villager:
  name: Villager
  model: farmhand
  radius: 0.35
  body:
    gaits: *gaits
    jump: jump
    carries: *carries
    models: [wanderer, goodwife, forester, weaver, smith, miller, shepherdess, baker, lad, lass]
    dyes:
      - [skin, "#f0c6a6", "#d9a074", skin_tan, "#a46c46", skin_dark]
      - [hair, "#2e2420", "#7a4e2a", hair_fair, hair_red, hair_grey]
      # No blue shirts: the player's stands out in a crowd.
      - [red, orange, yellow, green, purple, pink, canvas, door, "#8fa04a"]
      - [brown, slate, "#4f6e3c", "#94403a", "#3f5c88", "#6c4680", "#a08448", "#35706c"]
  villager: {}
  stroll: {}

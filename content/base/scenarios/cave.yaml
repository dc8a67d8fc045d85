cave:
  name: Into the cave
  description: Start armed at the mouth of a cave. Beat every foe and open every chest to clear it.
  picture: cave_mouth
  order: 40
  landscape: valley
  time: "09:00"
  player: {thing: rider, at: [0, 0], wears: [short_sword, round_shield, leather_jerkin, leather_cap, trail_boots, healing_tonic, healing_tonic]}
  starts_at: cave_mouth

cave_inside:
  extends: cave
  name: The smugglers' den
  description: A small cave with no guardian, for learning to fight.
  picture: cave_crystal
  order: 45
  landscape: glade
  things:
    - {thing: den_mouth, at: [24, 50], facing: 200}
  starts_at: den_mouth
  inside: true

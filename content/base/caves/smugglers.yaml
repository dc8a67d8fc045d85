# Written by hand: one loop with a lake inside it, and a store room off the far side.
smugglers_den:
  extends: limestone
  name: Smugglers' den
  points: 100
  decoration: [{thing: stalagmite, weight: 3}, {thing: glowcap, weight: 2}, cave_rock, cave_crystal]
  layout:
    start: [0, -62]
    passages:
      - [[0, -26], [28, -16], [34, 8], [6, 26], [-30, 12], [-26, -16], [0, -26]]
      - [[0, -62], [0, -26]]
      - [[6, 26], [10, 56]]
    rooms:
      - {at: [0, -26], radius: 12}
      - {at: [34, 8], radius: 14}
      - {at: [-30, 12], radius: 14}
      - {at: [10, 56], radius: 11}
    pools:
      - {at: [17, 2], radius: 10}
      - {at: [-14, 3], radius: 9}
    things:
      - {thing: slug, at: [30, 2]}
      - {thing: slug, at: [35, 12]}
      - {thing: wolf, at: [-31, 8]}
      - {thing: shieldcap, at: [9, 47]}
      - {thing: chest, at: [41, 12]}
      - {thing: effort_chest, at: [-38, 15]}
      - {thing: iron_chest, at: [10, 56], facing: 185}
      - {thing: cave_brazier, at: [3, 62]}
      - {thing: cave_brazier, at: [18, 61]}

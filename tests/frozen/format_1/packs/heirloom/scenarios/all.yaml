jam_making:
  name: Jam making
  description: A kitchen and a cottage.
  picture: pot
  landscape: allotment
  time: "09:15"
  rank: hamlet
  player: {thing: rider, at: [0, 0], facing: 42, holds: {wood: 11}, wears: [pot_lid]}
  villager: villager
  things:
    - {thing: village_green, at: [20, 22], facing: -138, holds: {berries: 30, bread: 20}}
    - {thing: jam_kitchen, at: [6.5, 18], facing: 170}
    - {thing: cottage, at: [34, 28], facing: -110, residents: 2}
    - {thing: marmot, at: [-6, 8]}
    - {thing: larder, at: [3, 5]}
    - {thing: signboard, at: [-3, 5]}

peaceful:
  name: Peaceful
  order: 10
  description: Nobody fights. Ride up to a creature and shoo it off, for the same points and loot.
  peaceful: true

gentle:
  name: Gentle
  order: 20
  description: Foes are slow to seize a chance, and their blows are light.
  damage: 0.6

fair:
  name: Fair
  order: 30
  description: Watch for the wind-up and you will win.
  default: true

fierce:
  name: Fierce
  order: 40
  description: Foes seldom err, and hit hard.
  damage: 1.4

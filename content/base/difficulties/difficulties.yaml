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
  odds: {attack: 0.6, break: 0.5, block: 0.4, guard: 0.6, drop_guard: 1.5, back_off: 0.5}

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
  odds: {attack: 1.5, break: 2, block: 2.2, guard: 1.5, back_off: 1.5}

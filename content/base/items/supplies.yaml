healing_tonic:
  name: Healing tonic
  description: Tastes of nettles, and works at once.
  model: healing_tonic
  item: {worth: 4, use: [heal: 50, refresh: 50]}

blueprint:
  name: Blueprint
  description: Plans for something that the village could not build without them.
  model: blueprint
  item: {worth: 25, use: [permit], at_once: true}

keepsake: {abstract: true, tags: [keepsake], collectible: {}}

mushroom:
  extends: keepsake
  name: Mushrooms
  one: a mushroom
  description: As big as a stool, and better in a stew.
  model: giant_mushroom
  collectible: {gives: {vegetables: 1}}

moonflower:
  extends: keepsake
  name: Moonflowers
  one: a moonflower
  description: It keeps a little of last night's moon, and the bees adore it.
  model: moonflower
  collectible: {gives: {honey: 1}}

feather:
  extends: keepsake
  name: Feathers
  one: a feather
  description: Nobody has ever seen the bird. It makes a fine brush.
  model: feather
  collectible: {gives: {hair: 1}}

crystal:
  extends: keepsake
  name: Crystals
  one: a crystal
  description: Where these grow there is ore beneath.
  model: crystal
  collectible: {gives: {ore: 1}}

acorn:
  extends: keepsake
  name: Golden acorns
  one: a golden acorn
  description: Some squirrel's life savings.
  model: acorn
  collectible: {gives: {wood: 2}}

shell:
  extends: keepsake
  name: Shells
  one: a shell
  description: A long way from any sea, and with a pearl in it.
  model: shell
  collectible: {gives: {coin: 1}}

lost_lamb:
  extends: keepsake
  name: Lost lambs
  one: a lost lamb
  description: It only stopped for one more daisy.
  model: lost_lamb
  collectible: {gives: {wool: 1}, floats: false}

firefly_jar:
  extends: keepsake
  name: Firefly jars
  one: a jar of fireflies
  description: Left to light somebody's way home.
  model: firefly_jar
  collectible: {gives: {candle: 1}}

supply_cache:
  name: Supply caches
  one: a supply cache
  description: Wood and stone, left for whoever rides this far.
  model: supply_cache
  collectible: {gives: {wood: 6, stone: 4}}

race_gate:
  name: Gates
  one: a gate
  description: Ride through it.
  model: race_gate
  tags: [gate]
  collectible: {reach: 5, floats: false}

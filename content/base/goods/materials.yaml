wood:
  name: Wood
  description: Felled, trimmed and ready to build with.
  model: log
  good:
    always_shown: true
    order: 10
    keep: 40
    carried: load_logs

stone:
  name: Stone
  description: Broken from the valley's rocks.
  model: stone_block
  good:
    always_shown: true
    order: 20
    keep: 24
    carried: load_crate_stone

plank:
  name: Planks
  one: a plank
  description: Sawn straight and stacked to dry.
  model: good_plank
  good:
    order: 30
    keep: 8
    carried: load_planks

limestone:
  name: Limestone
  description: Soft white rock that grinds down into paint.
  model: good_limestone
  good:
    order: 40
    carried: load_crate_limestone

brick:
  name: Bricks
  one: a brick
  description: Clay, fired hard and red.
  model: good_brick
  good:
    order: 50
    keep: 8
    carried: load_crate_brick

clay:
  name: Clay
  description: Dug wet from the pit, for bricks and pots.
  model: good_clay
  good:
    order: 60
    carried: load_crate_clay

ore:
  name: Ore
  description: Rusty rock with iron in it.
  model: good_ore
  good:
    order: 70
    carried: load_crate_ore

charcoal:
  name: Charcoal
  description: Wood, smouldered until it burns hot enough for a forge.
  model: good_charcoal
  good:
    order: 80
    carried: load_basket_charcoal

iron:
  name: Iron
  description: Smelted from ore, and ready for the anvil.
  model: good_iron
  good:
    order: 90
    keep: 2
    carried: load_crate_iron

flint:
  name: Flint
  description: Knapped to an edge, and quick to spark.
  model: good_flint
  good:
    order: 100
    carried: load_basket_flint

hair:
  name: Hair
  description: Long, coarse and just right for brushes.
  model: good_hair
  good:
    order: 110
    carried: load_basket_hair

hide:
  name: Hides
  one: a hide
  description: Scraped, stretched and dried.
  model: good_hide
  good:
    order: 120
    carried: load_basket_hide

wool:
  name: Wool
  description: A whole fleece, still smelling of sheep.
  model: good_wool
  good:
    order: 130
    carried: load_basket_wool

cloth:
  name: Cloth
  description: Woven from wool and dyed.
  model: good_cloth
  good:
    order: 140
    carried: load_basket_cloth

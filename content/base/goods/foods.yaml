berries:
  name: Berries
  description: Sweet, wild and free to whoever picks them.
  model: good_berries
  tags: [food]
  good:
    order: 150
    carried: load_basket_berries

fish:
  name: Fish
  description: This morning's catch.
  model: good_fish
  tags: [food]
  good:
    order: 160
    carried: load_basket_fish

meat:
  name: Meat
  description: What the hunters brought home.
  model: good_meat
  tags: [food]
  good:
    order: 170
    carried: load_basket_meat

vegetables:
  name: Vegetables
  description: Fresh from the patch, with the earth still on.
  model: good_vegetables
  tags: [food]
  good:
    order: 180
    carried: load_basket_vegetables

wheat:
  name: Wheat
  description: Ripe sheaves, bound for the mill.
  model: good_wheat
  good:
    order: 190
    carried: load_basket_wheat

flour:
  name: Flour
  description: Stone-ground, and it gets everywhere.
  model: good_flour
  good:
    order: 200
    carried: load_sack

bread:
  name: Bread
  description: Crusty, and best while it is warm.
  model: good_bread
  tags: [food]
  good:
    order: 210
    carried: load_basket_bread

stew:
  name: Stew
  description: A hot bowl at the end of the day.
  model: good_stew
  tags: [food]
  good:
    order: 220
    carried: load_stew

honey:
  name: Honey
  description: A summer's work for the bees.
  model: good_honey
  tags: [food]
  good:
    order: 230
    carried: load_crate_honey

cake:
  name: Cakes
  description: For feast days, and any other excuse.
  model: good_cake
  tags: [food]
  good:
    order: 240
    carried: load_basket_cake

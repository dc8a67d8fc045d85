berries:
  name: Berries
  one: a berry
  description: Sweet, wild and free to whoever picks them.
  model: good_berries
  tags: [food]
  good:
    order: 150
    keep: 2
    keep_each: 0.8
    urgency: 1.4
    carried: load_basket_berries
  offers:
    eat:
      doing: eating berries
      satisfies: {food: 0.5}
      takes: {berries: 1}
      steps:
        - run: eat

fish:
  name: Fish
  description: This morning's catch.
  model: good_fish
  tags: [food]
  good:
    order: 160
    keep: 2
    keep_each: 0.5
    urgency: 1.4
    carried: load_basket_fish
  offers:
    eat:
      doing: eating fish
      satisfies: {food: 0.55}
      takes: {fish: 1}
      steps:
        - run: eat

meat:
  name: Meat
  description: What the hunters brought home.
  model: good_meat
  tags: [food]
  good:
    order: 170
    keep: 2
    keep_each: 0.2
    urgency: 1.4
    carried: load_basket_meat
  offers:
    eat:
      doing: eating meat
      satisfies: {food: 0.6}
      takes: {meat: 1}
      steps:
        - run: eat

vegetables:
  name: Vegetables
  one: a vegetable
  description: Fresh from the patch, with the earth still on.
  model: good_vegetables
  tags: [food]
  good:
    order: 180
    keep: 2
    keep_each: 0.3
    urgency: 1.4
    carried: load_basket_vegetables
  offers:
    eat:
      doing: eating vegetables
      satisfies: {food: 0.5}
      takes: {vegetables: 1}
      steps:
        - run: eat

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
    keep: 2
    keep_each: 1.5
    urgency: 1.4
    carried: load_basket_bread
  offers:
    eat:
      doing: eating bread
      satisfies: {food: 0.65}
      takes: {bread: 1}
      steps:
        - run: eat

stew:
  name: Stew
  description: A hot bowl at the end of the day.
  model: good_stew
  tags: [food]
  good:
    order: 220
    keep: 2
    keep_each: 0.7
    urgency: 1.4
    carried: load_stew
  offers:
    eat:
      doing: eating stew
      satisfies: {food: 0.85, warmth: 0.3}
      takes: {stew: 1}
      steps:
        - run: eat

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
  one: a cake
  description: For feast days, and any other excuse.
  model: good_cake
  tags: [food]
  good:
    order: 240
    keep: 2
    keep_each: 0.1
    urgency: 1
    carried: load_basket_cake
  offers:
    eat:
      doing: eating cake
      satisfies: {food: 0.4, fun: 0.4}
      takes: {cake: 1}
      steps:
        - run: eat

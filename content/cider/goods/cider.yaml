apples:
  name: Apples
  one: an apple
  description: Sharp enough to make your ears move. They are for pressing.
  model: apples
  good: {order: 232, carried: basket_of_apples}

cider:
  name: Cider
  one: a jug of cider
  description: Cool, cloudy and gold.
  model: cider_jug
  # The stock target sets the whole chain going. `keep` leaves enough over for the fair.
  good: {order: 234, keep: 6, keep_each: 1, carried: cider_keg}
  # An offer on a good is open wherever some of it is kept.
  offers:
    drink:
      doing: drinking cider
      satisfies: {thirst: 1}
      takes: {cider: 1}
      steps:
        - fetch: {clip: pick_up}
        - wander: 4
        - sound: cork
        - play: {clip: drink, for: 8s, tool: mug}
        - make: outputs

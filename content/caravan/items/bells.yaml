# What the first quest scatters. Riding over one picks it up.
harness_bell:
  extends: keepsake
  name: Harness bells
  one: a harness bell
  description: Brass, on a torn red strap.
  model: harness_bell
  tags: [keepsake, harness_bell]

# The last quest's reward, which comes from nowhere else.
caravan_bell:
  name: Caravan bell
  description: Any beast will walk a little further for whoever wears it.
  model: caravan_bell
  item: {slot: charm, worn: caravan_bell, worth: 30, stats: {mount_stamina: 0.5, luck: 0.1}}

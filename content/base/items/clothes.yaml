leather_cap:
  name: Leather cap
  description: Better than hair.
  model: hammer
  item: {slot: head, worth: 4, stats: {armor: 5}}

iron_helm:
  name: Iron helm
  description: Safe, and stuffy.
  model: hammer
  item: {slot: head, worth: 12, stats: {armor: 12, recovery: -0.06}}

feathered_hat:
  name: Feathered hat
  description: Fortune favours the well dressed.
  model: hammer
  item: {slot: head, worth: 9, stats: {luck: 0.1, mount_stamina: 0.1}}

miners_hat:
  name: Miner's hat
  description: Knows a good seam when it sees one.
  model: hammer
  item: {slot: head, worth: 9, stats: {armor: 3, harvest: 0.12}}

quilted_vest:
  name: Quilted vest
  description: Warm, soft and surprisingly stubborn.
  model: hammer
  item: {slot: body, worth: 6, stats: {armor: 5, health: 8}}

leather_jerkin:
  name: Leather jerkin
  description: Tough, and it moves with you.
  model: hammer
  item: {slot: body, worth: 12, stats: {armor: 12, stamina: 5}}

mail_shirt:
  name: Mail shirt
  description: Ten thousand rings. You will feel each on a hill.
  model: hammer
  item: {slot: body, worth: 22, stats: {armor: 28, speed: -0.04, climbing: -0.12}}

travel_cloak:
  name: Travel cloak
  description: Made for long roads.
  model: hammer
  item: {slot: body, worth: 11, stats: {armor: 2, speed: 0.03, sprint_time: 0.2}}

work_gloves:
  name: Work gloves
  one: a pair of work gloves
  description: No more blisters.
  model: hammer
  item: {slot: hands, worth: 6, stats: {work_pace: 0.15}}

gauntlets:
  name: Gauntlets
  one: a pair of gauntlets
  description: Fists of iron, fingers of butter.
  model: hammer
  item: {slot: hands, worth: 12, stats: {armor: 6, damage: 1, work_pace: -0.08}}

riding_gloves:
  name: Riding gloves
  one: a pair of riding gloves
  description: A light hand on the reins.
  model: hammer
  item: {slot: hands, worth: 8, stats: {mount_stamina: 0.3, attack_speed: 0.03}}

sandals:
  name: Sandals
  one: a pair of sandals
  description: Next to nothing, and quick with it.
  model: hammer
  item: {slot: feet, worth: 5, stats: {speed: 0.04}}

trail_boots:
  name: Trail boots
  one: a pair of trail boots
  description: Hobnailed for the high paths.
  model: hammer
  item: {slot: feet, worth: 10, stats: {armor: 3, climbing: 0.2}}

iron_boots:
  name: Iron boots
  one: a pair of iron boots
  description: For standing your ground.
  model: hammer
  item: {slot: feet, worth: 12, stats: {armor: 10, block_cost: -0.08, speed: -0.03}}

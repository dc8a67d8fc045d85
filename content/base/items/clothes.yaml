leather_cap:
  name: Leather cap
  description: Better than hair.
  model: leather_cap
  item: {slot: head, worn: leather_cap, worth: 4, stats: {armor: 5}}

iron_helm:
  name: Iron helm
  description: Safe, and stuffy.
  model: iron_helm
  item: {slot: head, worn: iron_helm, worth: 12, stats: {armor: 12, recovery: -0.06}}

feathered_hat:
  name: Feathered hat
  description: Fortune favours the well dressed.
  model: feathered_hat
  item: {slot: head, worn: feathered_hat, worth: 9, stats: {luck: 0.1, mount_stamina: 0.1}}

miners_hat:
  name: Miner's hat
  description: Knows a good seam when it sees one.
  model: miners_hat
  item: {slot: head, worn: miners_hat, worth: 9, stats: {armor: 3, harvest: 0.12}}

quilted_vest:
  name: Quilted vest
  description: Warm, soft and surprisingly stubborn.
  model: quilted_vest
  item: {slot: body, worn: quilted_vest, worth: 6, stats: {armor: 5, health: 8}}

leather_jerkin:
  name: Leather jerkin
  description: Tough, and it moves with you.
  model: leather_jerkin
  item: {slot: body, worn: leather_jerkin, worth: 12, stats: {armor: 12, stamina: 5}}

mail_shirt:
  name: Mail shirt
  description: Ten thousand rings. You will feel each on a hill.
  model: mail_shirt
  item: {slot: body, worn: mail_shirt, worth: 22, stats: {armor: 28, speed: -0.04, climbing: -0.12}}

travel_cloak:
  name: Travel cloak
  description: Made for long roads.
  model: travel_cloak
  item: {slot: body, worn: travel_cloak, worth: 11, stats: {armor: 2, speed: 0.03, sprint_time: 0.2}}

work_gloves:
  name: Work gloves
  one: a pair of work gloves
  description: No more blisters.
  model: work_gloves
  item: {slot: hands, worn: work_gloves, worth: 6, stats: {work_pace: 0.15}}

gauntlets:
  name: Gauntlets
  one: a pair of gauntlets
  description: Fists of iron, fingers of butter.
  model: gauntlets
  item: {slot: hands, worn: gauntlets, worth: 12, stats: {armor: 6, damage: 1, work_pace: -0.08}}

riding_gloves:
  name: Riding gloves
  one: a pair of riding gloves
  description: A light hand on the reins.
  model: riding_gloves
  item: {slot: hands, worn: riding_gloves, worth: 8, stats: {mount_stamina: 0.3, attack_speed: 0.03}}

sandals:
  name: Sandals
  one: a pair of sandals
  description: Next to nothing, and quick with it.
  model: sandals
  item: {slot: feet, worn: sandals, worth: 5, stats: {speed: 0.04}}

trail_boots:
  name: Trail boots
  one: a pair of trail boots
  description: Hobnailed for the high paths.
  model: trail_boots
  item: {slot: feet, worn: trail_boots, worth: 10, stats: {armor: 3, climbing: 0.2}}

iron_boots:
  name: Iron boots
  one: a pair of iron boots
  description: For standing your ground.
  model: iron_boots
  item: {slot: feet, worn: iron_boots, worth: 12, stats: {armor: 10, block_cost: -0.08, speed: -0.03}}

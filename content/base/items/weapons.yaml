cudgel:
  name: Cudgel
  description: A knot of oak. Light to swing, and it leaves them reeling.
  model: cudgel
  item: {slot: weapon, worn: cudgel, worth: 4, stats: {damage: 1, stagger: 0.2, attack_cost: -0.1}}

dagger:
  name: Dagger
  description: Quick and cheap to thrust, if you dare stand that close.
  model: dagger
  item: {slot: weapon, worn: dagger, worth: 8, stats: {attack_speed: 0.25, attack_cost: -0.25, critical: 0.08, reach: -0.4}}

short_sword:
  name: Short sword
  description: Plain, honest and good at everything.
  model: short_sword
  item: {slot: weapon, worn: short_sword, worth: 10, stats: {damage: 3, reach: 0.1}}

long_sword:
  name: Long sword
  description: Strikes harder and further, and asks more of the arm.
  model: long_sword
  item: {slot: weapon, worn: long_sword, worth: 18, stats: {damage: 5, reach: 0.4, attack_speed: -0.08, attack_cost: 0.15}}

hand_axe:
  name: Hand axe
  description: As much at home in the woods as in a fight.
  model: hand_axe
  item: {slot: weapon, worn: hand_axe, worth: 10, stats: {damage: 3, work_pace: 0.12, attack_cost: 0.08}}

war_hammer:
  name: War hammer
  description: Slow and tiring. Whatever it meets stays met.
  model: war_hammer
  item: {slot: weapon, worn: war_hammer, worth: 20, stats: {damage: 8, stagger: 0.3, attack_speed: -0.22, attack_cost: 0.4}}

hunting_spear:
  name: Hunting spear
  description: Keeps teeth at a distance.
  model: hunting_spear
  item: {slot: weapon, worn: hunting_spear, worth: 12, stats: {damage: 2, reach: 1, attack_speed: -0.05}}

buckler:
  name: Buckler
  description: Small and nimble, for turning a blow and answering it.
  model: buckler
  item: {slot: shield, worn: buckler, worth: 6, stats: {block_cost: -0.1, stagger: 0.15}}

round_shield:
  name: Round shield
  description: Limewood with an iron boss.
  model: round_shield
  item: {slot: shield, worn: round_shield, worth: 10, stats: {block_cost: -0.2, armor: 5}}

tower_shield:
  name: Tower shield
  description: A door with a handle, and about as easy to run with.
  model: tower_shield
  item: {slot: shield, worn: tower_shield, worth: 18, stats: {block_cost: -0.35, armor: 12, speed: -0.04, attack_speed: -0.06}}

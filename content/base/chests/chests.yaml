chest:
  name: Chest
  description: Somebody meant to come back for this.
  model: chest
  tags: [chest]
  points: 20
  footprint: [1.2, 0.8]
  states: {shut: {}, open: {model: chest_open}}
  chest:
    spawn: [table: common_chest]

restless_chest:
  extends: chest
  name: Restless chest
  description: It snorts, and smells of hay.
  chest:
    spawn: [horse, riding_gloves]

iron_chest:
  extends: chest
  name: Iron chest
  description: Nobody binds a box in iron to keep turnips in it.
  model: iron_chest
  points: 40
  states: {open: {model: iron_chest_open}}
  chest:
    spawn: [table: rich_chest]

moon_chest:
  extends: chest
  name: Moon chest
  description: Its silver lock sleeps all day.
  model: moon_chest
  points: 80
  states: {ready: {model: moon_chest_ready}, open: {model: moon_chest_open}}
  chest:
    opens: [night]
    spawn: [table: rich_chest, {table: charms, boost: 2}]

effort_chest:
  extends: chest
  name: Flywheel chest
  description: It has no key. Wind its wheels up, and keep them turning.
  model: effort_chest
  points: 50
  footprint: [1.6, 0.8]
  states: {ready: {model: effort_chest_ready}, open: {model: effort_chest_open}}
  chest:
    opens: [effort: {takes: 6s, task: heave}]
    spawn: [table: rich_chest, {table: clothes, boost: 2}]

hoard:
  extends: chest
  name: Hoard
  description: What all that stone was guarding.
  model: hoard
  points: 100
  footprint: [1.9, 1.2]
  states: {open: {model: hoard_open}}
  chest:
    opens: [unguarded]
    spawn: [{thing: coin, count: [15, 25]}, {table: any_gear, count: 2, boost: 3}, blueprint]

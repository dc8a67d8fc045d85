# What haulers carry. Shoulder loads lie along z about their middle. The rest are held in front, are 0.45 m wide,
# and have their origin in the middle of the bottom.

load:
  abstract: true
  ground_shade: 1

load_logs:
  extends: load
  parts:
    - {model: sawn_log, with: {length: 1.25, girth: 0.085}, at: [0.08, -0.03, 0]}
    - {model: sawn_log, with: {length: 1.15, girth: 0.08}, at: [-0.08, -0.03, 0.04]}
    - {model: sawn_log, with: {length: 1.1, girth: 0.075}, at: [0, 0.1, -0.05]}

load_planks:
  extends: load
  parts:
    - {shape: box, size: [0.22, 0.04, 1.7], repeat: {count: 3, step: [0, 0.048, 0.04], centred: true}, jitter: {turn: [0, 2.5, 0], brightness: 0.18}, color: "#dba862", detail: 2}

load_sack:
  extends: load
  parts:
    - {model: sack, with: {color: canvas}, scale: [0.7, 0.95, 0.55], rotate: [90, 0, 0], at: [0, 0, -0.3]}
    - {shape: cone, radius: 0.155, height: 0.05, sides: 6, scale: [1, 1, 0.8], rotate: [-90, 0, 0], at: [0, 0, -0.322], color: canvas, detail: 0}
    - {shape: box, size: [0.3, 0.24, 0.55], color: canvas, detail: [1, 2]}

load_chair: {extends: load, parts: [{model: good_chair, scale: 1.65}]}

load_stew:
  extends: load
  parts: [{model: good_stew, scale: [1.08, 1.3, 1.08]}]

# Filled to the brim with `fill`, at a height of 0.2 m.
load_basket:
  extends: load
  params: {fill: straw}
  parts:
    - scale: [1, 1, 0.82]
      parts:
        - {shape: lathe, sides: 8, stagger: true, profile: [[0.16, 0], [0.195, 0.07], [0.21, 0.13], [0.215, 0.19]], open: top, jitter: {facets: 0.2}, color: thatch, shade: 0.8}
        - {shape: lathe, sides: 8, profile: [[0.21, 0.17], [0.24, 0.2], [0.215, 0.22], [0.18, 0.19]], open: [top, bottom], color: plank, detail: 0}
        - {shape: cone, sides: 8, radius: 0.21, height: 0.05, at: [0, 0.215, 0], open: bottom, jitter: {facets: 0.15}, color: $fill, detail: 2}

# Likewise.
load_crate:
  extends: load
  params: {fill: straw}
  parts:
    - {shape: box, size: [0.42, 0.18, 0.3], at: [0, 0.09, 0], open: top, color: timber}
    - {shape: box, size: [0.45, 0.075, 0.33], at: [0, 0.04, 0], repeat: {count: 2, step: [0, 0.11, 0]}, jitter: {brightness: 0.1}, color: plank_light, detail: 0}
    - {shape: pyramid, size: [0.41, 0.03, 0.29], at: [0, 0.205, 0], open: bottom, color: $fill, detail: 2}

load_crate_stone:
  extends: load
  parts:
    - {model: load_crate, with: {fill: stone_dark}}
    - {model: good_stone, scale: 0.5, rotate: 90, at: [0, 0.17, 0], repeat: {count: 2, step: [0.2, 0, 0], centred: true}, detail: 0}

load_crate_limestone:
  extends: load
  parts:
    - {model: load_crate, with: {fill: canvas}}
    - {model: good_limestone, scale: 0.6, rotate: 90, at: [0, 0.17, 0], repeat: {count: 2, step: [0.2, 0, 0], centred: true}, detail: 0}

load_crate_brick:
  extends: load
  parts:
    - {model: load_crate, with: {fill: brick}}
    - {model: good_brick, scale: 0.6, at: [0, 0.18, 0], repeat: {count: 2, step: [0.2, 0, 0], centred: true}, detail: 0}

load_crate_clay:
  extends: load
  parts:
    - {model: load_crate, with: {fill: clay}}
    - {model: good_clay, scale: 0.85, at: [0, 0.17, 0], detail: 0}

load_crate_ore:
  extends: load
  parts:
    - {model: load_crate, with: {fill: stone_dark}}
    - {model: good_ore, scale: 0.62, at: [0, 0.16, 0], repeat: {count: 2, step: [0.2, 0, 0], centred: true}, detail: 0}

load_basket_charcoal:
  extends: load
  parts:
    - {model: load_basket, with: {fill: coal}}
    - {model: good_charcoal, scale: 0.55, at: [0, 0.18, 0], repeat: {count: 2, step: [0.2, 0, 0], centred: true}, detail: 0}

load_crate_iron:
  extends: load
  parts:
    - {model: load_crate, with: {fill: straw}}
    - {model: good_iron, scale: 0.6, rotate: 90, at: [0, 0.2, 0], repeat: {count: 3, step: [0.12, 0, 0], centred: true}, detail: 0}

load_basket_flint:
  extends: load
  parts:
    - {model: load_basket, with: {fill: slate}}
    - {model: good_flint, scale: 0.5, rotate: 60, at: [0, 0.16, 0], repeat: {count: 3, step: [0.12, 0, 0], centred: true}, detail: 0}

load_basket_hair:
  extends: load
  parts:
    - {model: load_basket, with: {fill: chestnut}}
    - {model: good_hair, scale: 0.7, rotate: -37, at: [0, 0.14, 0], repeat: {count: 2, step: [0.2, 0, 0], centred: true}, detail: 0}

load_basket_hide:
  extends: load
  parts:
    - {model: load_basket, with: {fill: leather}}
    - {model: good_hide, scale: 0.8, rotate: -37, at: [0, 0.15, 0], detail: 0}

load_basket_wool:
  extends: load
  parts:
    - {model: load_basket, with: {fill: wool}}
    - {model: good_wool, scale: 0.9, at: [0, 0.15, 0], detail: 0}

load_basket_cloth:
  extends: load
  parts:
    - {model: load_basket, with: {fill: purple}}
    - {model: good_cloth, scale: 0.7, rotate: -90, at: [0, 0.2, 0], detail: 0}

load_basket_berries:
  extends: load
  parts:
    - {model: load_basket, with: {fill: petal_red}}
    - {model: good_berries, scale: 0.42, rotate: -37, at: [0, 0.17, 0], repeat: {count: 3, step: [0.12, 0, 0], centred: true}, detail: 0}

load_basket_fish:
  extends: load
  parts:
    - {model: load_basket, with: {fill: steel}}
    - {model: good_fish, scale: 0.6, rotate: 50, at: [0, 0.21, 0], repeat: {count: 3, step: [0.1, 0, 0], centred: true}, detail: 0}

load_basket_meat:
  extends: load
  parts:
    - {model: load_basket, with: {fill: canvas}}
    - {model: good_meat, scale: 0.7, rotate: 40, at: [0, 0.16, 0], repeat: {count: 2, step: [0.2, 0, 0], centred: true}, detail: 0}

load_basket_vegetables:
  extends: load
  parts:
    - {model: load_basket, with: {fill: leaves_dark}}
    - {model: good_vegetables, scale: 0.6, rotate: 30, at: [0, 0.16, 0], repeat: {count: 3, step: [0.12, 0, 0], centred: true}, detail: 0}

load_basket_wheat:
  extends: load
  parts:
    - {model: load_basket, with: {fill: wheat}}
    - {model: good_wheat, rotate: -37, at: [0, 0.07, 0], detail: 0}

load_basket_bread:
  extends: load
  parts:
    - {model: load_basket, with: {fill: canvas}}
    - {model: good_bread, scale: 0.62, rotate: 90, at: [0, 0.2, 0], repeat: {count: 3, step: [0.12, 0, 0], centred: true}, detail: 0}

load_crate_honey:
  extends: load
  parts:
    - {model: load_crate, with: {fill: straw}}
    - {model: good_honey, scale: 0.58, rotate: -37, at: [0, 0.15, 0], repeat: {count: 2, step: [0.2, 0, 0], centred: true}, detail: 0}

load_basket_cake:
  extends: load
  parts:
    - {model: load_basket, with: {fill: canvas}}
    - {model: good_cake, scale: 0.8, at: [0, 0.22, 0], detail: 0}

load_crate_paint:
  extends: load
  parts:
    - {model: load_crate, with: {fill: straw}}
    - {model: good_paint, scale: 0.58, at: [0, 0.13, 0], repeat: {count: 2, step: [0.2, 0, 0], centred: true}, detail: 0}

load_basket_brush:
  extends: load
  parts:
    - {model: load_basket, with: {fill: straw}}
    - {model: good_brush, scale: 0.6, rotate: 30, at: [0, 0.16, 0], repeat: {count: 3, step: [0.12, 0, 0], centred: true}, detail: 0}

load_crate_saw:
  extends: load
  parts:
    - {model: load_crate, with: {fill: straw}}
    - {model: good_saw, scale: 0.75, rotate: 30, at: [0, 0.14, 0], repeat: {count: 2, step: [0.2, 0, 0], centred: true}, detail: 0}

load_crate_powder:
  extends: load
  parts:
    - {model: load_crate, with: {fill: straw}}
    - {model: good_powder, scale: 0.6, at: [0, 0.14, 0], repeat: {count: 2, step: [0.2, 0, 0], centred: true}, detail: 0}

load_crate_pot:
  extends: load
  parts:
    - {model: load_crate, with: {fill: straw}}
    - {model: good_pot, scale: 0.65, at: [0, 0.14, 0], repeat: {count: 2, step: [0.2, 0, 0], centred: true}, detail: 0}

load_basket_coat:
  extends: load
  parts:
    - {model: load_basket, with: {fill: green}}
    - {model: good_coat, scale: 0.7, rotate: -37, at: [0, 0.12, 0], detail: 0}

load_crate_candle:
  extends: load
  parts:
    - {model: load_crate, with: {fill: straw}}
    - {model: good_candle, scale: 0.55, at: [0, 0.16, 0], repeat: {count: 3, step: [0.12, 0, 0], centred: true}, detail: 0}

load_crate_coin:
  extends: load
  parts:
    - {model: load_crate, with: {fill: gold}}
    - {model: good_coin, scale: 0.65, rotate: -37, at: [0, 0.18, 0], detail: 0}

tree:
  abstract: true
  tags: [tree]
  radius: 0.4
  harvest:
    task: chop
    blows: 4
    yields: {wood: 8}
    falls: true
    leaves: stump
    returns_after: 8h
    grows_for: 90s
  flammable: {flames: tree_flames, sound: catch_fire, leaves: burnt_stump}

oak: {extends: tree, name: Oak, model: oak, radius: 0.45}
oak_tall: {extends: tree, name: Tall oak, model: oak_tall, radius: 0.45, harvest: {blows: 5, yields: {wood: 10}}}
maple: {extends: tree, name: Maple, model: maple}
birch: {extends: tree, name: Birch, model: birch, radius: 0.3, harvest: {blows: 3, yields: {wood: 6}, leaves: birch_stump}}
pine: {extends: tree, name: Pine, model: pine}
pine_tall: {extends: tree, name: Tall pine, model: pine_tall, harvest: {blows: 5, yields: {wood: 10}}}

bush: {name: Bush, model: bush}
bush_flowering: {name: Flowering bush, model: bush_flowering}

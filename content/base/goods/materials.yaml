wood:
  name: Wood
  description: Felled, trimmed and ready to build with.
  model: log
  good: {always_shown: true, order: 10}

stone:
  name: Stone
  description: Broken from the valley's rocks.
  model: stone_block
  good: {always_shown: true, order: 20}

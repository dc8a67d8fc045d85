berries_picked: {on: harvested, tag: berry_bush, sound: rustle, effect: leaves_shaken}

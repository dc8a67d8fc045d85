berries_picked: {on: harvested, tag: berry_bush, sound: rustling, effect: leaves_shaken}

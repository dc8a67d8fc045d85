lid_off: {on: chest_opened, sound: plop, effect: steam}

chest_opened: {on: chest_opened, sound: chest_opens, effect: chest_opens}

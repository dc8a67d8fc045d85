thunder: {on: lightning_struck, sound: thunder}

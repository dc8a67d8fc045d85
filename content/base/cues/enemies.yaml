shooed: {on: shooed, sound: clapping, effect: foe_dust}
vanished: {on: vanished, effect: foe_dust}
frightened: {on: frightened, effect: sweat}

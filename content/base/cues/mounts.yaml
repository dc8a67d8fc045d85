mount_bolts: {on: chase_began, sound: snort}
horse_bolts: {on: chase_began, tag: horse, sound: whinny}
elk_bolts: {on: chase_began, tag: elk, sound: elk_bugle}
ram_bolts: {on: chase_began, tag: ram, sound: ram_bleat}
mount_winded: {on: mount_winded, sound: snort}
mount_caught: {on: mount_caught, sound: mount_caught, effect: landing}
mount_restless: {on: mount_restless, sound: snort}
dismounted: {on: dismounted, sound: jump, effect: landing}

struck: {on: struck, sound: blow_lands, effect: blow_sparks}
rider_struck: {on: struck, tag: rider, sound: wounded, effect: wound_sparks}
blocked: {on: blocked, sound: blow_blocked, effect: block_sparks}
missed: {on: missed, sound: whiff}
guard_raised: {on: guard_raised, sound: guard_up}
staggered: {on: staggered, sound: reeling, effect: reeling_dust}
exhausted: {on: exhausted, sound: spent, effect: sweat}

foe_near: {on: foe_near, sound: foe_near}
warn_attack: {on: warn_attack, sound: warn_attack}
warn_break: {on: warn_break, sound: warn_break}
telling_blow: {on: telling_blow, sound: telling_blow}
fight_won: {on: fight_won, sound: fight_won}
fight_lost: {on: fight_lost, sound: fight_lost}

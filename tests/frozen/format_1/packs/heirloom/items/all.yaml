pot_lid: {name: Pot lid, model: tower_shield, item: {slot: shield, worn: lid, worth: 9, stats: {armor: 5, speed: -0.02}}}

loot_dropped: {on: loot_dropped, effect: loot_burst}
loot_taken: {on: loot_taken, sound: coins, effect: loot_twinkle, unless: [item_found]}
item_found: {on: item_found, sound: gear_found, private: true}
no_room: {on: no_room, sound: gear_shuffled, private: true}
item_used: {on: item_used, sound: gulp, effect: loot_twinkle, private: true, unless: [permit_won]}
permit_won: {on: permit_won, sound: picked_up, private: true}

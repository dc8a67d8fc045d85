harvested: {on: harvested, sound: rock_crumble, effect: rock_crumbles}
tree_felled: {on: harvested, tag: tree, sound: tree_fall, effect: tree_falls}
goods_gained: {on: goods_gained, sound: goods_gained, private: true}

jumped: {on: jumped, sound: jump}
landed: {on: landed, sound: land, effect: landing}
bumped: {on: bumped, sound: bump}
gear_shifted: {on: gear_shifted, sound: gear_shift, private: true}
refused: {on: refused, sound: ui_denied, private: true}

building_placed: {on: building_placed, sound: building_placed, effect: site_dust}
stage_begun: {on: stage_begun, sound: stage_begun, effect: site_dust, unless: building_placed}
building_finished: {on: building_finished, sound: building_finished, unless: village_founded}
celebration: {on: building_finished, effect: celebration}
village_founded: {on: village_founded, sound: village_founded}
building_demolished: {on: building_demolished, sound: demolished, effect: demolition}

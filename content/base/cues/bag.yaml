bag: {on: bag, sound: bag_opened}
lift: {on: lift, sound: bag_lifted}
equipped: {on: equipped, sound: gear_put_on, private: true}
unequipped: {on: unequipped, sound: gear_taken_off, private: true}
bag_rearranged: {on: bag_rearranged, sound: bag_shuffled, private: true}
item_dropped: {on: item_dropped, sound: gear_dropped, private: true}
traded: {on: traded, sound: coins_counted, private: true}

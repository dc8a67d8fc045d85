collected: {on: collected, sound: picked_up, effect: pick_up_sparkle}
gate_passed: {on: collected, tag: gate, sound: gate_passed, effect: gate_burst}

trade_opened: {on: trade_opened, sound: trader_voice, private: true}
companion_rejoined: {on: rejoined, sound: construct_voice, effect: pick_up_sparkle}

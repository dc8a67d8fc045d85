ride_begun: {on: ride_begun, sound: ui_go, private: true}
interval_nears: {on: interval_nears, sound: ui_count, private: true}
interval_began: {on: interval_began, sound: ui_go, private: true}
ride_earned: {on: ride_earned, sound: coins, private: true}
workout_finished: {on: workout_finished, sound: ride_finished, private: true}

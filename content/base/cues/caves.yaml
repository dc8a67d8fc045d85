cave_entered: {on: cave_entered, sound: cave_entered, private: true}
cave_left: {on: cave_left, sound: cave_left, private: true}
points_scored: {on: scored, sound: points_scored, unless: cave_cleared, private: true}
cave_cleared: {on: cave_cleared, sound: cave_cleared, effect: celebration, private: true}

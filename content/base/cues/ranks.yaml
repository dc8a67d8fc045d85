rank_reached: {on: rank_reached, sound: rank_reached, effect: confetti, private: true}
lesson_learned: {on: lesson_learned, sound: lesson_learned, private: true}

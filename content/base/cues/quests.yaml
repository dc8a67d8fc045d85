quest_offered: {on: quest_offered, sound: murmur_asking, unless: quest_completed}
quest_accepted: {on: quest_accepted, sound: quest_accepted, private: true}
quest_advanced: {on: quest_advanced, sound: quest_ready, private: true, unless: race_finished}
quest_completed: {on: quest_completed, sound: quest_completed, private: true}
quest_confetti: {on: quest_completed, effect: confetti}
quest_abandoned: {on: quest_abandoned, sound: ui_back, private: true}
race_begun: {on: race_begun, sound: ui_go, private: true}
race_finished: {on: race_finished, sound: cheering, private: true}

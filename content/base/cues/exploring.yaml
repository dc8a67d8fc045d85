landmark_found: {on: landmark_found, sound: landmark_found, effect: celebration, private: true}
marker_reached: {on: marker_reached, sound: marker_reached, private: true}

sugar: {name: Sugar, step: step_grass, colors: [damson, grass_light], roughness: 0.2, cover: {tuft: 0.5}}

larder: {name: Larder, model: chest, tags: [chest], points: 15, footprint: [1.2, 0.8], states: {shut: {}, open: {model: chest_open}}, chest: {spawn: [{table: pantry}]}}

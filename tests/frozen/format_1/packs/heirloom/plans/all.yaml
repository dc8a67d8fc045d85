stir_twice: [{repeat: {times: 2, steps: [{play: {clip: stir, for: 2s}}]}}]

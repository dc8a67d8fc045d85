swing_tree: {parts: [{model: barrel, scale: 3}]}

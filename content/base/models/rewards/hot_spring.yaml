hot_spring: {parts: [{model: barrel, scale: 3}]}

sundial: {parts: [{model: barrel, scale: 3}]}

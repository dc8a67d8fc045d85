observatory: {parts: [{model: barrel, scale: 3}]}

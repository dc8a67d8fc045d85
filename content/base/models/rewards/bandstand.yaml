bandstand: {parts: [{model: barrel, scale: 3}]}

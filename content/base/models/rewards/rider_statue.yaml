rider_statue: {parts: [{model: barrel, scale: 3}]}

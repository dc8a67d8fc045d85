standing_stones: {parts: [{model: huge_boulder}]}

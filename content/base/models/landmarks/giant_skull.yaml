giant_skull: {parts: [{model: huge_boulder}]}

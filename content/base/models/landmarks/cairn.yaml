cairn: {parts: [{model: huge_boulder}]}

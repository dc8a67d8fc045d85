ancient_oak: {parts: [{model: huge_boulder}]}

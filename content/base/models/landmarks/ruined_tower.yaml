ruined_tower: {parts: [{model: huge_boulder}]}

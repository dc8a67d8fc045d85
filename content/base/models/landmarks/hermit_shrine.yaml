hermit_shrine: {parts: [{model: huge_boulder}]}

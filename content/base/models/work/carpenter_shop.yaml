carpenter_shop: {parts: [{model: cabin, at: [0, 0, -1.4], scale: 0.8}]}

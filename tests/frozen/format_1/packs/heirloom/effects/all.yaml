steam: {layers: [{shape: leaf, count: 7, life: [1s, 2s], at: [0, 0.5, 0], speed: [0.5, 1], spread: 20, drag: 2, size: 0.1, pick: [damson]}]}

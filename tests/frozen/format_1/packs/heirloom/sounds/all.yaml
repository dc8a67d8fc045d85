bubble: {volume: 0.35, variants: 2, reach: 30, layers: [{noise: pink, band: [150, 700, 300], width: 1, attack: 0.02s, decay: 0.2s}]}

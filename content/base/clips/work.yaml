chop: {length: 1.1s, events: [{at: 0.62, hit: true}]}
mine: {length: 1.2s, events: [{at: 0.62, hit: true}]}
hammer: {length: 0.7s, events: [{at: 0.62, hit: true}]}

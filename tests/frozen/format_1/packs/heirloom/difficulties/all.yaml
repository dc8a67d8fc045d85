syrupy: {name: Syrupy, order: 15, description: Foes are stuck fast., damage: 0.25, odds: {attack: 0.3, block: 0.2}}

homes: {name: Homes, order: 10}
work: {name: Work, order: 20}
crafts: {name: Crafts, order: 25}
farms: {name: Farms, order: 25}
village: {name: Village, order: 30}
rewards: {name: Rewards, order: 40}

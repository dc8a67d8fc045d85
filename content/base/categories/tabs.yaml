homes: {name: Homes, order: 10}
work: {name: Work, order: 20}
village: {name: Village, order: 30}
rewards: {name: Rewards, order: 40}

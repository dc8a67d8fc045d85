preserves: {name: Preserves, order: 35}

dash: {name: Dash, order: 900, line: Run for the jam, action: sprint, done: {riding: {how: sprinting, count: 2}}, patience: 25s}

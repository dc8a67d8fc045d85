bubbling: {calls: [bubble], every: 40s, hours: ["06:00", "07:00"]}

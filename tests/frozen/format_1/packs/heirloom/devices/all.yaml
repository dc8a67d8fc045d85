churn: {name: Butter churn, vendor: f00d, product: "0002", signal: pulse, byte: 2, bit: 5, per_turn: 2, mutes: ["pad:a"]}

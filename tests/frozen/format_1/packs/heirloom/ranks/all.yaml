jam_capital: {name: Jam capital, order: 990, description: Known for its jam., picture: pot, needs: [{people: 60}, {made: {good: jam, count: 500}}]}

sheep: {name: Sheep, model: rider, radius: 0.5, body: {}, stroll: {}}
horse: {name: Horse, model: rider, radius: 0.8, body: {}, stroll: {}}

tidy: {does: clear, doing: tidying jars away, load: 9, places: 1, steps: [{fetch: {clip: pick_up}}, {put: {into: store, clip: put_down}}]}

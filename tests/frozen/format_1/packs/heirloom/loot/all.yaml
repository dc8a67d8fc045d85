pantry: {entries: [{thing: pot_lid, weight: 3}, dagger]}

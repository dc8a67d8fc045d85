rider: {extends: person, params: {hat: 1, pack: true, scarf: true}}

farmhand: {extends: person, params: {waistcoat: true, rolled_sleeves: true}}
goodwife: {extends: person, params: {dress: true, apron: true, hair: 2, waist: 0.16}}
wanderer: {extends: person, params: {hat: 2, beard: true, trim: rope}}
forester: {extends: person_tall, params: {hat: 3, waistcoat: true, boots: timber}}
weaver: {extends: person_tall, params: {dress: true, hair: 4, boots: timber}}
smith: {extends: person_stout, params: {hair: 0, beard: true, apron: true, rolled_sleeves: true, trim: plank, boots: iron}}
shepherdess: {extends: person, params: {dress: true, hat: 1, hair: 3, waist: 0.16, trim: white}}
miller: {extends: person_stout, params: {hat: 3, waistcoat: true, scarf: true}}
baker: {extends: person_stout, params: {dress: true, apron: true, hat: 4, felt: white, rolled_sleeves: true}}
lad: {extends: person_small, params: {scarf: true, rolled_sleeves: true}}
lass: {extends: person_small, params: {dress: true, hair: 3, hat: 4, felt: red}}

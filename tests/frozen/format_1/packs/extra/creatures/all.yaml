scarecrow: {extends: rider, unset: [rider, errands], drops: foe_drops, fighter: {side: wild, moves: {throw: {clip: chop, damage: 1, reach: 30, missile: {model: parcel, speed: 3}}}}}

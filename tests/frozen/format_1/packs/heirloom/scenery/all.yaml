damson: {extends: birch, name: Damson, harvest: {blows: 3, returns_after: 2min}}
signboard: {name: Signboard, model: board, radius: 0.3}
sticker: {name: Sticker, model: label}
cellar_door: {extends: cave_mouth, entrance: cellar}

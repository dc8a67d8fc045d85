burrow: {extends: limestone, name: Burrow, layout: {start: [0, -16], passages: [[[0, -16], [0, 6]]], rooms: [{at: [0, 6]}], things: [{thing: chest, at: [0, -1]}]}}

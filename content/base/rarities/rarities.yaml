common: {name: Common, color: "#d8d2c4", stars: 1, weight: 60, glint: glint_common}
fine: {name: Fine, color: "#6fce5a", stars: 2, weight: 28, affixes: 1, power: 1.1, worth: 1.5, glint: glint_fine}
rare: {name: Rare, color: "#4fa8ff", stars: 3, weight: 9, affixes: 2, power: 1.2, worth: 2.2, glint: glint_rare}
epic: {name: Epic, color: "#c678ff", stars: 4, weight: 2.5, affixes: 3, power: 1.35, worth: 3.5, glint: glint_epic}
legendary: {name: Legendary, color: "#ffab2e", stars: 5, weight: 0.5, affixes: 4, power: 1.5, worth: 6, glint: glint_legendary}

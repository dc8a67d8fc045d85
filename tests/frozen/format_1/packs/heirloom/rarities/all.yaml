vintage: {name: Vintage, color: "#aa2255", stars: 4, weight: 0.25, affixes: 2, power: 1.3, worth: 5}

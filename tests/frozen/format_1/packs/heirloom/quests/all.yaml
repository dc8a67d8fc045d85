jam_wanted:
  title: "Wanted: {one}"
  after: 2
  weight: 2
  mission: build
  asks: ["I keep thinking about {want}. We need {one}."]
  thanks: ["Our very own {thing}!"]
  rewards: [{weight: 1, things: [jam], count: [2, 4]}]

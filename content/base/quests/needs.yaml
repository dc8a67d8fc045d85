missing_building:
  title: "Wanted: {one}"
  after: 2
  weight: 2
  mission: build
  asks:
    - I keep thinking about {want}. I've asked everyone, and it all comes down to this. We need {one}.
    - Do you know what stands between me and {want}? {One}. Or rather, the lack of one.
  thanks:
    - Our very own {thing}! I walked round it three times, just to be sure.
    - You listened. That's what I like about {village}.
  rewards: [{weight: 1}, {weight: 1, things: [coin], count: [6, 10]}]

short_supply:
  title: Short of {good}
  after: 5
  weight: 0.7
  mission: {bring: {count: [6, 12]}}
  rewards: [{things: [coin], count: [4, 8]}]
  asks:
    - We're scraping the bottom of the store. Could you go out and gather {count} more {good}? You're so much quicker than we are.
    - Everyone wants {good}, and everyone asks me. Gather {count} more, and I can have my lunch in peace.
  thanks:
    - That's a weight off my mind, and off your back.
    - Just in time. I was about to start making excuses.

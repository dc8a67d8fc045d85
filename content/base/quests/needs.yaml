missing_building:
  title: "Wanted: {one}"
  weight: 2
  mission: build
  asks:
    - I keep thinking about {want}. I've asked everyone, and it all comes down to this. We need {one}.
    - Do you know what stands between me and {want}? {One}. Or rather, the lack of one.
  thanks:
    - Our very own {thing}! I walked round it three times, just to be sure.
    - You listened. That's what I like about {village}.

short_supply:
  title: Short of {good}
  mission: {bring: {count: [6, 12]}}
  rewards: [{things: [coin], count: [4, 8]}]
  asks:
    - We're scraping the bottom of the store. Could you bring me {count} {good}? You're so much quicker than we are.
    - Everyone wants {good}, and everyone asks me. Bring me {count}, and I can have my lunch in peace.
  thanks:
    - That's a weight off my mind, and off your back.
    - Just in time. I was about to start making excuses.

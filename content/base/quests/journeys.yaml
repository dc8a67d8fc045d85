parcel:
  title: A parcel for {to}
  after: 3
  weight: 0.6
  mission: {deliver: {to: villager, model: parcel}}
  asks:
    - Would you take this to {to}? I'd go myself, but I should only blush.
    - I borrowed this from {to} a shamefully long time ago. Hand it over and ride off quickly.
    - This is for {to}. Don't shake it. If it hums, that's normal.
  thanks:
    - From {giver}? For me? Well! Have something for your trouble.
    - I'd quite given up on this. Tell {giver} that all is forgiven.
  rewards:
    - {things: [wood, stone], count: [12, 20]}

offering:
  title: A gift for the road
  after: 1
  weight: 0.6
  mission: {deliver: {to: landmark, metres: [120, 600], model: parcel}}
  asks:
    - I sheltered at {to} on my way here, and ate someone's biscuits. Would you leave these in their place?
    - In my family we leave a little something at {to} for the next traveller. My knees say that it's your turn.
  thanks:
    - Under a stone lies a note from {giver}. "I knew you would come. These plans are yours."
    - You tuck the parcel out of the rain, and find a roll of plans that {giver} left for you.

sprint:
  title: "Race: {course}"
  mission:
    race: {gate: race_gate, courses: [Baker's Dash, Hare's Errand], metres: [350, 550], gates_every: 60}
  asks:
    - "{Course} is {metres} metres, there and back. I'll do the counting, and the only one to beat is you."
    - I've put the gates out on {course}. Any pace will do, but I do love to see the dust fly.
  thanks: &raced
    - I nearly lost count, I was cheering so hard!
    - Get your breath back. I'll be telling this one at the fire tonight.
    - The hens are still talking about it. Well ridden!
  rewards: [{weight: 1}, {weight: 1, things: [coin], count: [4, 6]}]

long_race:
  title: "Race: {course}"
  after: 3
  weight: 0.7
  mission:
    race: {gate: race_gate, courses: [The Long Way, Pedlar's Run], metres: [900, 1400], gates_every: 90}
  asks:
    - "{Course} is {metres} metres of honest work. Start gently, and save something for the way home."
    - They say that {course} gets shorter every time. Shall we find out?
  thanks: *raced

scouting:
  title: Beyond the trees
  weight: 1.3
  mission:
    scout: {nowhere: [Pedlar's Bend, Echo Corner, Thistledown, Nobody's Meadow]}
  asks:
    - The old map says "{place}", and then there's a jam stain. Would you go and see what is really there?
    - My father always swore that he had been to {place}. I'd love to know that it's real.
    - I keep looking out towards {place} and wondering. Go and look, and tell me everything.
  thanks:
    - So it's true! Tell me again, slowly, with the view in it.
    - One day I'll walk there myself. Until then I have your story, and you have this.
  rewards:
    - {weight: 6}
    - {weight: 0.5, count: [2, 2]}
    - {weight: 2, things: [wood, stone], count: [20, 30]}
    - {weight: 1.5, things: [trail_boots, travel_cloak, feathered_hat]}

wild_ride:
  title: A wild ride
  after: 2
  mission: catch
  asks:
    - I saw {one} go by like the wind. I've bet my hat that you can catch a mount. You'll have to sprint!
    - They say that nobody can ride {one}. I said that they hadn't met you. Don't make a liar of me.
  thanks:
    - I saw it all! My hat is safe, and you are a legend.
    - What was it like? No, don't tell me. Yes, do.
  rewards: [{weight: 3}, {weight: 1, count: [2, 2]}, {weight: 1, things: [coin], count: [8, 12]}, {things: [riding_gloves]}]

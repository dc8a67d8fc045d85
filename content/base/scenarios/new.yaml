new:
  name: A new valley
  description: Arrive by the lake with empty hands. Gather wood and stone, found a village, and make it your own.
  picture: camp
  order: 10
  landscape: valley
  time: "08:00"
  player: {thing: rider, at: [0, 0]}
  rank: camp
  lessons: true

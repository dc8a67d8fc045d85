# The lowest that is ready is shown, so those from `sprint` to `jump` fill the waits for a site or a newcomer.
move:
  name: Set off
  order: 10
  line: Hold to run
  action: forward
  on_bike: Pedal. The harder you push, the faster you go
  done: {ridden_m: 10}
steer:
  name: Steer
  order: 20
  line: Turn left and right
  action: left right
  done: {riding: steering}
  patience: 12s
fell:
  name: Fell a tree
  order: 30
  line: Stop at a tree and chop it
  action: interact
  done: {made: {good: wood, count: 8}}
quarry:
  name: Break a rock
  order: 40
  line: Stop at a rock and break it
  action: interact
  done: {made: {good: stone, count: 8}}
found:
  name: Found your village
  order: 50
  line: Place a village green on open ground
  action: build
  done: {built: {thing: village_green, begun: true}}
help:
  name: Lend a hand
  order: 60
  line: Stop at the site and help. It goes far quicker
  action: interact
  when: [sites: 1]
  done: {helping: 1}
  patience: 45s
home:
  name: Make a home
  order: 70
  line: Build a cabin, and people will come
  action: build
  done: {built: {tag: home, begun: true}}
greet:
  name: Someone is coming!
  order: 80
  line: Ride out and say hello
  when: [people: 1]
  done: {meeting: 1}
  greeting: Hello! I hear you have a bed to spare.
  patience: 2min
inspect:
  name: Get to know them
  order: 90
  line: See what a villager is doing, and why
  action: inspect
  when: [people: 1]
  done: {opened: inspect}
  patience: 30s
quest:
  name: Take a quest
  order: 100
  line: Talk to the villager who has a favour to ask
  action: interact
  when: [people: 1]
  done: {quests_taken: 1}
  patience: 2min
sprint:
  name: Sprint
  order: 110
  line: Hold while running, for a burst of speed
  action: sprint
  on_bike: Pedal as hard as you can for a few seconds
  done: {riding: {how: sprinting, count: 3}}
  patience: 40s
map:
  name: Look at the map
  order: 120
  line: It fills in wherever you ride
  action: map
  done: {opened: map}
  patience: 30s
gears:
  name: Change gear
  order: 130
  line: Low for hills, high for the flat
  action: gear_down gear_up
  done: {happened: gear_shifted}
  patience: 20s
brake:
  name: Brake
  order: 140
  line: Hold to stop, and then to back up
  action: brake
  done: {riding: braking}
  patience: 15s
jump:
  name: Jump
  order: 150
  line: Just for the joy of it
  action: jump
  done: {happened: jumped}
  patience: 15s
reward:
  name: Build your reward
  order: 155
  line: It is waiting in the build menu
  action: build
  when: [quests: 1, on_foot: 1]
  done: {built: {tag: reward, begun: true}}
  patience: 1min
mount:
  name: Catch a mount
  order: 160
  line: Ride up to it. When it bolts, sprint!
  action: sprint
  on_bike: Ride up to it. When it bolts, pedal hard!
  when: [quests: 1]
  done: {mounts: 1}
  patience: 4min
todays_ride:
  name: Today's ride
  order: 170
  line: Pick a workout, and errands are laid out to fit
  action: todays_ride
  when: [quests: 1, on_foot: 1]
  done: {opened: todays_ride}
  patience: 1min

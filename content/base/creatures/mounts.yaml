mount:
  abstract: true
  tags: [mount]
  radius: 0.6
  body:
    gaits: [stand, amble, trot, gallop, full_gallop]
    jump: leap
    walks: 1
    runs: 6
  mind: mount
  mount:
    seats: {ride: 0, ride_fast: 6}
    reins: reins

horse:
  extends: mount
  name: Horse
  description: True on the trail and in the meadow, and unhappy anywhere else.
  model: saddled_horse
  tags: [mount, horse]
  body:
    dyes:
      - [chestnut, "#6a3e26", "#c49a5c", "#d8d4cc", "#463a38"]
      - ["#2e2420", hair, "#e0cfa4"]
      - [white, white, "#3c3432"]
  mount:
    stamina: 4min
    jump: 1.4
    slow_on: {forest_floor: 0.7, marsh: 0.5, sand: 0.7, shallows: 0.6, scree: 0.55, rock: 0.55, snow: 0.6}

great_elk:
  extends: mount
  name: Great elk
  description: Tireless in forest and marsh, and a mighty leaper, but slow to turn.
  model: great_elk
  tags: [mount, elk]
  body:
    dyes: [["#7a5a40", "#8c7a66", "#e6ddcc"]]
  mount:
    chase: {wind: 22s, lead: 15}
    stamina: 5min
    turn: [1, 0.6]
    jump: 2.6
    slow_on: {sand: 0.7, scree: 0.5, rock: 0.5}

mountain_ram:
  extends: mount
  name: Mountain ram
  description: Nimble, and scarcely notices a hill. It has little patience, and none for water.
  model: mountain_ram
  tags: [mount, ram]
  body:
    dyes:
      - [wool, "#ded0b4", "#b89a74"]
      - ["#3c3432", "#6b4a36"]
  mount:
    chase: {wind: 20s, lead: 11}
    stamina: 3min
    turn: [1.45, 0.9]
    weaves: 0.35
    slope: 0.3
    jump: 1.9
    slow_on: {marsh: 0.45, shallows: 0.45, sand: 0.6}
    reins: short_reins

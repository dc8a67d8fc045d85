boar:
  extends: enemy
  name: Wild boar
  description: It never guards, and soon runs out of breath. Block its tusks, and break its stamp as it rears.
  model: boar
  tags: [enemy, boar]
  radius: 0.6
  # Its model is drawn on the wolf's skeleton, so the wolf's clips fit it.
  body: {gaits: [wolf_idle, wolf_prowl, wolf_trot, wolf_run], walks: 1.1, runs: 6}
  mind: boar
  health: {points: 60, falls: wolf_fall}
  fighter:
    stamina: 70
    recovers: 10
    armor: 15
    moves:  # keep wind-ups at 0.7s or more, so that a player can read them
      gore: {clip: boar_gore, wind_up: 0.9s, costs: 18, damage: 14, reach: 1.8, lunge: 2.5}
      stamp: {kind: break, clip: boar_stamp, wind_up: 1.2s, costs: 24, damage: 5, tires: 15, reach: 1.8, lunge: 1.5}
    staggered: wolf_stagger
    exhausted: wolf_exhausted
  drops: boar_drops
  points: 12

boar_wallow:
  name: Boar wallow
  description: Churned mud, and a stump rubbed smooth. Its owner is about by day.
  model: boar_wallow
  radius: 1.4
  # It is let out only when someone is near, and keeps away from the village.
  den: {of: boar, count: 1, hours: ["07:00", "18:00"], range: 120, visits: 0}

jam_day:
  name: Jam Day
  first_day: 2
  every_days: 9
  at: "16:30"
  notice: 4h
  gathers_for: 30s
  lasts: 60s
  satisfies: {fun: 1}
  doing: tasting jam
  steps: [{walk_to: throng}, await_opening, {play: {clip: cheer, for: 2s}}]

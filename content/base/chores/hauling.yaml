supply:
  does: supply
  doing: making a delivery
  places: 4
  steps:
    - fetch: {clip: pick_up}
    - put: {clip: put_down}

clear:
  does: clear
  doing: taking goods to the store
  load: 12
  places: 2
  steps:
    - fetch: {clip: pick_up}
    - put: {into: store, clip: put_down}

put_away:
  does: put_away
  doing: putting a load away
  steps:
    - put: {into: store, clip: put_down}

build:
  does: build
  doing: building
  skill: builder
  places: 3
  steps:
    - work_on: {blows: 12}

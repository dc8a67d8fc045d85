# A building names the rank that brings it, in its `buildable` block. Counts are totals since the game began.
camp:
  name: Camp
  order: 10
  description: A fire, a roof, and a whole valley to ride.
  picture: camp

homestead:
  name: Homestead
  order: 20
  description: A few people who mean to stay.
  picture: cottage
  needs:
    - people: 3
    - built: woodcutter_hut
    - built: vegetable_patch
    - quests: 1
    - ridden_m: 1500

hamlet:
  name: Hamlet
  order: 30
  description: Enough mouths to be worth a mill and an oven.
  picture: windmill
  needs:
    - people: 8
    - built: storehouse
    - built: apiary
    - quests: 4
    - mounts: 1
    - landmarks: 1
    - ridden_m: 8000

village:
  name: Village
  order: 40
  description: With bread on the table, people begin to want nice things.
  picture: tavern
  needs:
    - people: 16
    - made: {good: bread, count: 40}
    - wishes: 2
    - quests: 12
    - mounts: 2
    - landmarks: 3
    - ridden_m: 22000

market_village:
  name: Market village
  order: 50
  description: Word has got round, and traders come up the trail.
  picture: trading_post
  needs:
    - people: 28
    - made: {good: stew, count: 30}
    - happiness: 60
    - wishes: 8
    - quests: 25
    - mounts: 4
    - landmarks: 5
    - ridden_m: 48000

town:
  name: Town
  order: 60
  description: Every trade under the sun, and a bell to call them home.
  picture: bell_tower
  needs:
    - people: 45
    - made: {good: coin, count: 40}
    - built: {tag: reward, count: 5, name: Reward buildings}
    - wishes: 40
    - quests: 60
    - mounts: 10
    - landmarks: 7
    - ridden_m: 125000
  stars:
    - quests: 5
    - mounts: 2
    - wishes: 4
    - ridden_m: 15000

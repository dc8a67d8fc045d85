first_supper:
  title: Mushrooms for supper
  first: true
  mission: {collect: {things: [mushroom], count: [3, 3], metres: [45, 110]}}
  asks:
    - I passed {count} splendid mushrooms on my way here, with my arms full. Just ride over them, and I'll do the cooking.
    - A new village deserves a proper supper. There are {count} fat mushrooms just up the trail. Would you?
  thanks:
    - That's supper settled! Here, I drew up these plans on the road. They belong in {village}.
    - Back already? You must have this. I've been saving the plans for somewhere that felt like home.
  rewards: [{things: [fountain, rider_statue, swing_tree]}]

hunt:
  title: "{Thing} wanted"
  weight: 2
  mission: {collect: {not_tagged: [gate]}}
  asks:
    - Have you ever seen {one} up close? A pedlar counted {count} along the trails, and I can think of nothing else.
    - I promised my sister {one}. Then I promised everyone else. I need {count}, and your legs.
    - There's a bare shelf in my house, just the size for {one}. Well, for {count}.
    - I dreamed of {one} last night, and I know exactly where. There were {count}. Humour me?
  thanks:
    - Every last one! I shall be unbearable about this for weeks.
    - Oh, they're better than I imagined. Take this, and no arguing.
    - You went all that way for me? {Village} is lucky to have you.
  rewards: &permit
    - {weight: 6}
    - {weight: 0.5, count: [2, 2]}
    - {weight: 2, things: [wood, stone], count: [20, 30]}
    - {weight: 1, things: [coin], count: [6, 10]}
    - {weight: 1, things: [work_gloves, miners_hat, hand_axe, lucky_clover]}

stray_lambs:
  title: Stray lambs
  mission: {collect: {things: [lost_lamb], count: [3, 5], metres: [120, 350]}}
  asks:
    - I counted the lambs twice and fell asleep both times. There are {count} missing. Please bring them home.
    - Someone left the gate open. It doesn't matter who. There are {count} lambs out there, and it was me.
  thanks:
    - There you are, you woolly villains! Thank you. I'll mend that latch tonight.
    - All safe, and not a bit sorry. This is for you, from their mothers.
  rewards: *permit

remedy:
  title: Grandmother's remedy
  after: 2
  mission: {collect: {things: [moonflower, feather, acorn], count: [4, 7], metres: [180, 400]}}
  asks:
    - My grandmother's cure for everything calls for {count} {thing}. She never said what to do with them, but one thing at a time.
    - Half of {village} has the sniffles. Bring me {count} {thing}, and don't ask what it will taste like.
  thanks:
    - It smells dreadful already. That's how you know it's working.
    - She would have liked you. She'd have said you were too thin, but she'd have liked you.
  rewards: *permit

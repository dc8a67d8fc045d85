rider:
  name: Rider
  model: rider
  tags: [rider, human]
  radius: 0.4
  body:
    gaits: &gaits [idle, walk, brisk_walk, jog, run, sprint]
    jump: jump
    carries: &carries [carry_in_front, carry_load, carry_on_shoulder, carry_tool, carry_rod, carry_upright, carry_at_side, carry_in_hand, carry_weapon]
    dyes: [[], ["#8a5428"]]
  rider: {gears: [0.8, 0.9, 1.0, 1.08, 1.15]}
  health: {points: 100, heals_in: 150s, lies_for: 3s, falls: knocked_out}
  fighter:
    side: village
    recovers: 9
    pedalling: 7
    moves:
      slash: {clip: slash, alternate: backhand, wind_up: 0.35s, costs: 18, damage: 10, reach: 1.9}
      shove: {kind: break, clip: kick, wind_up: 0.45s, costs: 28, tires: 25, staggers: 1.3s, reach: 1.9}
    weapon: stick
    poise: {ready: fight_ready, left: fight_step_left, right: fight_step_right, back: fight_step_back}
    staggered: stagger
    exhausted: exhausted
    block: {clip: guard, drains: 16}
  errands:
    finds: [supply_cache, supply_cache, mushroom, moonflower, feather, crystal, acorn, shell]
    gate: race_gate
    earns: [{wood: 3}, {stone: 2}, {wood: 3}, {coin: 1}]

villager:
  name: Villager
  model: farmhand
  radius: 0.35
  body:
    gaits: *gaits
    jump: jump
    carries: *carries
    models: [wanderer, goodwife, forester, weaver, smith, miller, shepherdess, baker, lad, lass]
    dyes:
      - [skin, "#f0c6a6", "#d9a074", skin_tan, "#a46c46", skin_dark]
      - [hair, "#2e2420", "#7a4e2a", hair_fair, hair_red, hair_grey]
      # No blue shirts: the player's stands out in a crowd.
      - [red, orange, yellow, green, purple, pink, canvas, door, "#8fa04a"]
      - [brown, slate, "#4f6e3c", "#94403a", "#3f5c88", "#6c4680", "#a08448", "#35706c"]
  tags: [human, person]
  greeting:
    doing: waiting for a word with you
    steps: [turn_to: caller, play: wave, repeat: {times: 8, steps: [turn_to: caller, wait: 2s]}]
  fright:
    doing: hiding from a wild beast
    steps:
      - say: ["Look out!", "Something is out there!", "Get indoors!", "Did you see those teeth?"]
      - if:
          when: [exists: home]
          then: [walk_to: {to: home.bed, hurry: true}]
          else: [walk_to: {to: here, hurry: true}]
      - wait: {for: 8s, vary: 4s}
      - repeat: {times: 6, until: [not: [near: {tag: enemy, within: 16}]], steps: [wait: 4s]}
  villager:
    names: [Bram, Alder, Corin, Dunstan, Emmet, Finch, Garrick, Hob, Ivo, Jory, Kip, Lorn, Merrick, Ned, Osric, Perrin,
            Quill, Rowan, Silas, Tam, Ulric, Wat, Yorick, Ansel, Barnaby, Col, Davit, Elric, Fenn, Gil]
    names_for:
      goodwife: &women [Edda, Alys, Bryony, Clover, Dorrit, Elsbeth, Fern, Greta, Hazel, Ida, Junia, Kestrel, Linnet,
                        Maud, Nell, Odile, Posy, Rue, Sorrel, Tansy, Una, Vesna, Wren, Ysolde, Agnes, Betony, Cora]
      weaver: *women
      shepherdess: *women
      baker: *women
      lass: *women
  mood:
    plain: 0.55
    going_without: 0.8
    no_bed: 0.35
    friends: {most: 0.18, half_at: 2}
    charm: {most: 0.2, half_at: 3}
    pride: {most: 0.12, half_at: 5}
    work_rate: [0.7, 1.25]
    wishes: {after: 6h, far_off: 0.3, granted: 0.15, granted_for: 2d, unmet: 0.06, unmet_after: 1d, forgotten_after: 5d}
    leaving:
      below: 0.3
      warns_after: 4h
      goes_after: 1d
      doing: leaving for good
      steps:
        - say: [I cannot live like this., There must be somewhere better., "Goodbye, everyone."]
        - walk_away
        - turn_to: here
        - play: wave
  offers:
    stroll:
      doing: taking a stroll
      satisfies: {fun: 0.08}
      idle: true
      steps:
        - wander: {within: 22, near: home}
        - play: {clip: look_around, for: 4s, vary: 5s}
    chat:
      doing: having a chat
      satisfies: {company: 0.5, fun: 0.15}
      hours: ["06:30", "22:00"]
      appeal: 1.2
      together: {least: 2, most: 2, within: 40, replaces: false}
      steps:
        # Both step clear of any seat or doorway first.
        - wander: 3
        - if: {when: [leads], then: [{turn_to: partner}, {play: {clip: wave, for: 1.4s}}]}
        - meet: 20s
        - surround: {who: leader, at: 1.3}
        - meet: 40s
        - turn_to: partner
        - repeat: {times: 2, steps: [{run: converse}]}
        - play: laugh
        - if: {when: [leads], then: [{befriend: {who: partner, by: 0.22}}]}
        - part
        - play: {clip: wave, for: 1.4s}
    doze:
      doing: sleeping rough
      satisfies: {rest: 0.1}
      hours: ["22:00", "05:30"]
      appeal: 0.5
      deep: true
      steps:
        - wander: 6
        - play: {clip: doze_ground, for: 1h}
    forage:
      doing: eating berries off the bush
      satisfies: {food: 0.4}
      finds: {bush: {yields: berries, within: 90}}
      appeal: 0.25
      steps:
        - work_on: bush
        - play: {clip: eat, for: 6s}
        - consume: berries

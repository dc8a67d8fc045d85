# The flowchart that every enemy follows. A mind that extends it can change or unset any rule of a chart by its name,
# and its own `rules` are tried first. Each chance is rolled ten times a second, so 0.1 comes up about once a second.
fighter:
  remembers: [foe]
  watched_within: 24
  states:
    unaware:
      doing: wandering
      every: 0.1s
      chart:
        provoked: &provoked {when: [hurt: {within: 0.5s, by: foe}, is_foe: foe], to: noticing}
        see: {when: [sees_prey: {within: 13, as: foe}], to: noticing}
        wander: {when: [idle], chance: 0.6, do: [roam: 6]}
        stand: {when: [idle], do: [wait: {for: 2s, vary: 3s}]}
    noticing:
      doing: sizing you up
      every: 0.1s
      do: [notice: foe, wait: 0.6s]
      chart:
        begin: {when: [idle], to: fighting}
    fighting:
      doing: fighting
      every: 0.1s
      chart:
        give_up: &give_up {when: [lost: foe], to: going_home}
        retreat: {when: [stamina_below: 0.22], to: retreating}
        close_in: {when: [not: [in_reach: {of: foe}]], to: closing}
        block:
          when: [winding_up: {who: foe, kind: attack}, not: [stance: [block]]]
          roll: block
          chance: 0.15
          do: [raise_guard: foe]
        drop_guard: {when: [stance: [block]], roll: drop_guard, chance: 0.15, do: [drop_guard]}
        break:
          when: [stance: {of: foe, is: [block]}, my_turn: foe]
          roll: break
          chance: 0.1
          do: [use: {move: break, at: foe}]
        attack: {when: [my_turn: foe], roll: attack, chance: 0.14, do: [use: {move: attack, at: foe}]}
        guard: {when: [not: [stance: [block]]], roll: guard, chance: 0.015, do: [raise_guard: foe]}
        hold: {when: [stance: [block]]}
        make_room: {when: [crowded], chance: 0.5, do: [circle: foe]}
        pause: {when: [idle], chance: 0.4, do: [turn_to: foe, wait: {for: 0.4s, vary: 0.5s}]}
        circle: {when: [idle], do: [circle: foe]}
    closing:
      doing: closing in
      every: 0.1s
      do: [close_in: foe]
      chart:
        give_up: *give_up
        tire_of_it: {when: [after: 12s], to: going_home}
        arrive: {when: [in_reach: {of: foe}, idle], to: fighting}
        try_again: {when: [idle], chance: 0.2, do: [close_in: foe]}
    retreating:
      doing: backing off
      every: 0.1s
      do: [retreat: {from: foe, until: 7}]
      chart:
        give_up: *give_up
        recovered: &recovered {when: [not: [stamina_below: 0.55]], to: fighting}
        far_enough: {when: [not: [within: {of: foe, metres: 8}]], to: resting}
        cornered: {when: [idle], to: resting}
    resting:
      doing: catching its breath
      every: 0.1s
      do: [turn_to: foe]
      chart:
        give_up: *give_up
        recovered: *recovered
        pressed: {when: [after: 1s, within: {of: foe, metres: 3}], to: fighting}
    going_home:
      doing: going home
      every: 0.1s
      do: [go_home: 2.6]
      chart:
        provoked: *provoked
        arrive: {when: [idle], to: unaware}

wolf:
  extends: fighter
  states:
    unaware:
      doing: prowling
      rules:
        - {when: [night_is_over], to: denning}
        - {when: [in_light: {of: foe}], to: shying}
        - {when: [idle, pack_moves_on], do: [prowl: 4, wait: 1s]}
        - {when: [idle, {hours: ["19:00", "04:30"]}], chance: 0.08, do: [play: wolf_howl]}
    fighting:
      chart:
        circle: {do: [circle: {round: foe, speed: 2.4}]}
    shying:
      doing: slinking from the light
      do: [flee: {from: foe, until: 16, speed: 3.4}]
      chart:
        clear: {when: [idle], to: unaware}
    denning:
      doing: making for its den
      every: 0.5s
      do: [go_home: 5]
      chart:
        provoked: *provoked
        stuck: {when: [idle, after: 5s], to: unaware}

# It waits behind its shield for a blow to bounce off.
shieldcap:
  extends: fighter
  states:
    fighting:
      rules:
        - {when: [stance: {of: foe, is: [staggered]}, in_reach: {of: foe}, my_turn: foe], roll: attack, chance: 0.4,
           do: [use: {move: attack, at: foe}]}
      chart:
        block: {chance: 0.7}
        drop_guard: {chance: 0.02}
        break: {when: [my_turn: foe], chance: 0.025}
        attack: {chance: 0.008}
        guard: {chance: 0.6}

# It never guards, and most of its blows go through one.
cave_troll:
  extends: fighter
  states:
    fighting:
      chart:
        retreat: unset
        block: unset
        guard: unset
        break: {when: [my_turn: foe], chance: 0.16}
        attack: {chance: 0.05}
    retreating: unset
    resting: unset

# It needs room to spit, so the safest place is beside it.
spitter:
  extends: fighter
  states:
    fighting:
      rules:
        - when: [within: {of: foe, metres: 2}, my_turn: foe, not: [stamina_below: 0.4]]
          roll: break
          chance: 0.04
          do: [use: {move: break, at: foe}]
        - {when: [within: {of: foe, metres: 5}], roll: back_off, chance: 0.12, to: retreating}
      chart:
        block: unset
        guard: unset
        break: unset
        attack: {when: [my_turn: foe, not: [within: {of: foe, metres: 3}]], chance: 0.25}
    retreating:
      chart:
        recovered: {when: [after: 2s, not: [stamina_below: 0.55]]}

# At half its health it roars, and from then on it hurls rocks and strikes twice.
guardian:
  extends: fighter
  states:
    fighting:
      rules:
        - {when: [health_below: 0.5], once: true, to: roaring}
        - {when: [health_below: 0.5, not: [within: {of: foe, metres: 5}], in_reach: {of: foe, move: throw}], to: hurling}
        - {when: [health_below: 0.5, in_reach: {of: foe}, my_turn: foe], roll: attack, chance: 0.4, to: raging}
      chart:
        retreat: unset
        block: {chance: 0.25}
        break: {when: [my_turn: foe], chance: 0.07}
        attack: {chance: 0.1}
        guard: {chance: 0.04}
    retreating: unset
    resting: unset
    roaring:
      doing: roaring
      every: 0.1s
      do: [turn_to: foe, play: guardian_roar]
      chart: &and_back {done: {when: [idle], to: fighting}}
    hurling:
      doing: hurling a rock
      every: 0.1s
      do: [use: {move: throw, at: foe}]
      chart: {done: {when: [idle], to: closing}}
    raging:
      doing: raging
      every: 0.1s
      do: [use: {move: stamp, at: foe}, use: {move: swipe, at: foe}]
      chart: *and_back

# They only bite, and hardly wait for each other.
slug:
  extends: fighter
  states:
    unaware:
      chart:
        see: {when: [sees_prey: {within: 16, as: foe}]}
    fighting:
      chart:
        block: unset
        guard: unset
        break: unset
        attack: {when: [my_turn: {who: foe, gap: 0.1s}], chance: 0.2}

slug_nest:
  states:
    stirring:
      every: 0.1s
      rules:
        - once: true
          do:
            - play: slug_nest_stagger
            - spawn: {thing: slug, count: 4}
            - sound: slug_nest_fall
            - effect: foe_slime
            - play: slug_nest_fall
            - remove: me
        - {when: [idle], do: [remove: me]}

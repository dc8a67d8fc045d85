# Two who stand face to face. Both halves take the same time, so their clips stay matched.
converse:
  uses: [partner]
  steps:
    - if:
        when: [leads]
        then: [{run: hold_forth}, {play: listen}]
        else: [{play: listen}, {run: hold_forth}]

hold_forth:
  - chance:
      odds: 0.4
      then:
        - say: [Have you heard the news?, "Fine weather, isn't it?", You'll never guess what I saw., My feet are aching.,
                How is your roof holding up?, That rider never stops!, "No! Really?", I said the very same.,
                What's for supper?, The bison are about again.]
  - play: talk

strike_up:
  - walk_to: throng
  - await_opening
  - sound: {sound: bell_peal, at: here}
  - sound: {sound: cheering, at: here}
  - effect: {effect: confetti, at: here, up: 3}
  - repeat:
      times: 100
      until: [occasion_over]
      steps:
        - play: {clip: fiddle, for: 7.2s, tool: fiddle}
        - effect: {effect: confetti, at: here, up: 3}
  - sound: {sound: cheering, at: here}
  - play: wave

make_merry:
  - repeat:
      times: 200
      until: [occasion_over]
      steps:
        - chance:
            odds: 0.7
            then: [{play: {clip: dance, for: 5.4s, vary: 3s}}]
            else:
              - chance:
                  odds: 0.6
                  then: [{play: {clip: clap, for: 4.8s}}]
                  else: [{play: laugh}, {play: {clip: cheer, for: 1.8s}}]

pastured:
  states:
    grazing:
      doing: grazing
      every: 2s
      rules:
        - {when: [idle, {hours: ["21:30", "05:00"]}], chance: 0.3, to: resting}
        - {when: [idle], chance: 0.15, do: [roam: 10]}
    resting: &resting
      doing: lying down
      every: 2s
      do: [play: {clip: lie, for: 12h}]
      rules:
        - {when: [hours: ["05:00", "21:30"]], chance: 0.3, to: grazing}

bison:
  remembers: [threat]
  always:
    - {when: [hurt: {or_herd: true, by: threat}], to: stampeding}
  states:
    grazing:
      doing: grazing
      rules:
        - {when: [near: {tag: human, within: 11, as: threat}], to: staring}
        - {when: [idle, {hours: ["21:30", "05:00"]}], chance: 0.15, to: resting}
        - {when: [idle], chance: 0.08, do: [roam: 15]}
    staring:
      doing: standing its ground
      do:
        - turn_to: threat
        - chance: {odds: 0.3, then: [sound: bison_bellow]}
        - play: {clip: alert, for: 1h}
      rules:
        - {when: [{after: 3s}, not: [near: {tag: human, within: 14}]], to: grazing}
    stampeding:
      doing: stampeding
      do:
        - wait: {for: 0.1s, vary: 0.5s}
        - sound: bison_bellow
        - flee: {from: threat, until: 28}
      rules:
        - {when: [idle], to: grazing}
    resting: *resting

deer:
  remembers: [threat]
  always:
    - {when: [hurt: {or_herd: true, by: threat}], to: bolting}
    - {when: [near: {tag: human, within: 13, as: threat}], to: bolting}
  states:
    grazing:
      doing: grazing
      every: 0.5s
      rules:
        - {when: [near: {tag: human, within: 26, as: threat}], to: listening}
        - {when: [idle, {hours: ["21:30", "05:00"]}], chance: 0.1, to: resting}
        - {when: [idle], chance: 0.06, do: [roam: 16]}
    listening:
      doing: listening
      every: 0.25s
      do:
        - turn_to: threat
        - play: {clip: alert, for: 1h}
      rules:
        - {when: [{after: 2s}, not: [near: {tag: human, within: 29}]], to: grazing}
        - {when: [after: 10s], to: bolting}
    bolting:
      doing: bolting
      every: 0.5s
      do:
        - chance: {odds: 0.4, then: [sound: deer_bark]}
        - flee: {from: threat, until: 40}
      rules:
        - {when: [idle], to: grazing}
    resting: {<<: *resting, every: 0.5s}

dozy:
  states:
    dozing:
      every: 2s
      rules: [{when: [idle], do: [{play: graze}]}]

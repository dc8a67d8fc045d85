llama:
  extends: mount  # brings the gaits and a mind that runs from riders
  name: Llama
  description: Sure-footed on any hill and quick to turn, but it has opinions about wet feet.
  model: llama
  tags: [mount, llama]  # cues/ picks its voice by the tag
  body:
    dyes: [[wool, "#d9b384", "#a8744a"]]  # each llama draws one, for the parts with `dye: 1`
  mount:
    chase: {wind: 18s, lead: 11}  # a shorter sprint than a horse asks for
    speed: 1.8
    stamina: 6min
    turn: [1.35, 0.85]
    slope: 0.45
    jump: 1.6
    slow_on: {marsh: 0.4, shallows: 0.35}
    reins: short_reins

# These put the pack's creatures into an ordinary new game.
base:valley:
  kind: landscapes
  set: {mounts: {llama: 3}}  # a map merges, so the horses stay
  append:  # a list would be replaced by `set`
    start:  # one is always a short ride away
      wildlife: [{ahead_m: 220, left_m: -110, radius_m: 80, count: 1, things: {boar_wallow: 1}}]
    wildlife:
      - {things: {boar_wallow: 1}, per_hectare: 0.5, where: {woods: {above: 0.05, below: 0.5}, height_m: {below: 40}}}

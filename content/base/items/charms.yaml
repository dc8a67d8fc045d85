wolf_tooth:
  name: Wolf tooth
  description: It still knows where to bite.
  model: wolf_tooth
  item: {slot: charm, worn: wolf_tooth, worth: 8, stats: {critical: 0.06, leech: 0.04}}

lucky_clover:
  name: Lucky clover
  description: Four leaves, pressed under glass.
  model: lucky_clover
  item: {slot: charm, worn: lucky_clover, worth: 12, stats: {luck: 0.2}}

moon_pendant:
  name: Moon pendant
  description: Cool against the skin, however hard the fight.
  model: moon_pendant
  item: {slot: charm, worn: moon_pendant, worth: 20, stats: {recovery: 0.15, stamina: 10}}

amber_ring:
  name: Amber ring
  description: A drop of some long-ago summer.
  model: amber_ring
  item: {slot: charm, worn: amber_ring, worth: 16, stats: {health: 12, harvest: 0.08}}

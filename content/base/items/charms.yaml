wolf_tooth:
  name: Wolf tooth
  description: It still knows where to bite.
  model: hammer
  item: {slot: charm, worth: 8, stats: {critical: 0.06, leech: 0.04}}

lucky_clover:
  name: Lucky clover
  description: Four leaves, pressed under glass.
  model: hammer
  item: {slot: charm, worth: 12, stats: {luck: 0.2}}

moon_pendant:
  name: Moon pendant
  description: Cool against the skin, however hard the fight.
  model: hammer
  item: {slot: charm, worth: 20, stats: {recovery: 0.15, stamina: 10}}

amber_ring:
  name: Amber ring
  description: A drop of some long-ago summer.
  model: hammer
  item: {slot: charm, worth: 16, stats: {health: 12, harvest: 0.08}}

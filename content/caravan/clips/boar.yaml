# The wolf's moves, with a boar's voice. A list replaces its parent's, so each must say again when the blow lands.
boar_gore:
  extends: wolf_attack
  events:
    - {at: 0.06, sound: boar_grunt}
    - {at: 0.6, bone: jaw, hit: true, sound: foe_thump}

boar_stamp:
  extends: wolf_break
  events:
    - {at: 0.1, sound: boar_squeal}
    - {at: 0.6, offset: [0, 0, 1], hit: true, sound: foe_thump, effect: foe_dust}

# Each track maps how far through the clip it is, from 0 to 1, to an [x, y, z]. See docs/animation.md.
boar_root:
  rig: wolf
  length: 1.3s
  events: [{at: 0.6, bone: jaw, effect: clods}]
  move:
    body: [0, -0.1, 0]
  turn:
    body: [10, 0, 0]
    neck: {0: [34, -8, 0], 0.5: [40, 8, 0]}
    head: {0: [6, 0, 0], 0.45: [12, 0, 0], 0.65: [-12, 0, 8]}
    tail: {0: [0, -30, 0], 0.5: [0, 30, 0]}

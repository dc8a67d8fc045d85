# Ways of wearing that suit any item's own model.

# Held like a tool: the origin in the fist, the blade up y and the edge towards +z.
sword:
  rig: villager
  pieces: [{bone: chest, at: [-0.24, 0.42, -0.21], rotate: [148, 90, 0]}]
  drawn: [{bone: tool}]

knife:
  extends: sword
  pieces: [{bone: hips, at: [0.235, 0.14, 0.07], rotate: [-150, 0, 6]}]

# It is carried head up.
haft:
  extends: sword
  pieces: [{bone: chest, at: [0.03, 0.02, -0.21], rotate: [-36, 90, 0]}]

# The origin in the middle of its back, and its face towards +z.
shield:
  rig: villager
  pieces: [{bone: pack, at: [0, -0.2, -0.18], rotate: [0, 180, 0]}]
  drawn: [{bone: forearm_left, at: [0.095, -0.15, 0], rotate: [0, 90, 90]}]

# The origin in the middle of the brim.
hat:
  rig: villager
  pieces: [{bone: hat, at: [0, 0, 0]}]
  hides: [hat]

# The origin where it hangs from.
pendant:
  rig: villager
  pieces: [{bone: chest, at: [0, 0.31, 0.205], scale: 0.55}]

# A model with the wearer's rig, drawn where it lies on a body at rest.
clothes: {rig: villager}

short_sword: {extends: sword, model: short_sword_held}
long_sword: {extends: sword, model: long_sword_held}
dagger: {extends: knife, model: dagger_held}
cudgel: {extends: haft, model: cudgel_held}
hand_axe: {extends: haft, model: hand_axe_held}
war_hammer: {extends: haft, model: war_hammer_held}
hunting_spear: {extends: haft, model: hunting_spear_held}

buckler: {extends: shield, model: buckler_held}
round_shield: {extends: shield, model: round_shield_held}
tower_shield: {extends: shield, model: tower_shield_held}

leather_cap: {extends: hat, pieces: [{bone: head, at: [0, -0.02, 0.01]}]}
iron_helm: {extends: leather_cap}
feathered_hat: {extends: hat, pieces: [{bone: hat, at: [0, -0.055, 0.01]}]}
miners_hat: {extends: feathered_hat}

quilted_vest: {extends: clothes, model: quilted_vest_worn}
leather_jerkin: {extends: clothes, model: leather_jerkin_worn}
mail_shirt: {extends: clothes, model: mail_shirt_worn, hides: [skirt_front, skirt_back]}
travel_cloak: {extends: clothes, model: travel_cloak_worn, hides: [pack]}

sandals: {extends: clothes, model: sandals_worn, hides: [shin_left, shin_right, foot_left, foot_right]}
trail_boots: {extends: clothes, model: trail_boots_worn, hides: [foot_left, foot_right]}
iron_boots: {extends: trail_boots, model: iron_boots_worn}

work_gloves: {extends: clothes, model: work_gloves_worn, hides: [hand_left, hand_right]}
gauntlets: {extends: work_gloves, model: gauntlets_worn}
riding_gloves: {extends: work_gloves, model: riding_gloves_worn}

wolf_tooth: {extends: pendant, model: wolf_tooth_charm}
lucky_clover: {extends: pendant, model: lucky_clover_charm}
moon_pendant: {extends: pendant, model: moon_pendant_charm}
amber_ring: {rig: villager, pieces: [{bone: chest, at: [0, 0.31, 0.205], rotate: [0, 0, 180], scale: 0.4}]}

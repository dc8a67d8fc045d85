cave_mouth:
  name: Mossy cave
  description: A cool draught comes out of it, and now and then a growl.
  model: cave_mouth
  tags: [landmark, cave]
  footprint: [13, 16]
  solid:
    - {size: [3.4, 4.6], at: [4.8, -0.3]}
    - {size: [3.4, 4.6], at: [-4.8, -0.3]}
    - {size: [12.4, 5.6], at: [0, -5.2]}
  door: [0, 11]
  entrance: mossy_hollow
  landmark:
    names: [Mossy Hollow, Wolf's Larder, Dripping Den]
    reach: 24

grotto_mouth:
  extends: cave_mouth
  name: Crystal cave
  description: Something glitters far down in the dark. Go well armed.
  entrance: crystal_grotto
  landmark:
    names: [Crystal Grotto, Glimmerdeep]

deep_mouth:
  extends: cave_mouth
  name: Deep cave
  description: The steps inside were cut for very large feet. Only the best gear will do.
  entrance: sunken_halls
  landmark:
    names: [The Sunken Halls, Trollgate]

den_mouth:
  extends: cave_mouth
  name: Smugglers' cave
  description: Nobody has come back for what they left here.
  entrance: smugglers_den
  landmark:
    names: [Smugglers' Den]

cave_exit:
  name: Way out
  model: cave_exit
  footprint: [13, 10]
  solid:
    - {size: [3.4, 4.6], at: [4.8, -1]}
    - {size: [3.4, 4.6], at: [-4.8, -1]}
    - {size: [12.4, 3.6], at: [0, -3.2]}

cave_torch: {name: Torch, model: cave_torch, radius: 0.3}
cave_brazier: {name: Brazier, model: cave_brazier, radius: 0.8}
stalagmite: {name: Stalagmite, model: stalagmite, radius: 0.8}
cave_column: {name: Column, model: cave_column, radius: 1.2}
cave_rock: {name: Fallen rock, model: cave_rock, radius: 1.2}
cave_crystal: {name: Crystal, model: cave_crystal, radius: 0.9}
cave_crystal_rose: {name: Rose crystal, model: cave_crystal_rose, radius: 0.9}
glowcap: {name: Glowcap, model: glowcap}
bone_pile: {name: Old bones, one: a pile of bones, model: bone_pile}
ruined_pillar: {name: Pillar, model: ruined_pillar, radius: 0.9}
broken_pillar: {name: Broken pillar, model: broken_pillar, radius: 0.9}

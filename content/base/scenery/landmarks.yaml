standing_stones:
  name: Standing stones
  description: Nobody has counted them twice and had the same answer.
  model: standing_stones
  tags: [landmark]
  radius: 1.4

ruined_tower:
  name: Ruined tower
  description: Its stair still climbs to a room that is no longer there.
  model: ruined_tower
  tags: [landmark]
  radius: 4.2

ancient_oak:
  name: Ancient oak
  description: Every oak in the valley is its grandchild.
  model: ancient_oak
  tags: [landmark]
  radius: 3

hermit_shrine:
  name: Hermit's shrine
  description: The hermit is always out, and the lanterns are always lit.
  model: hermit_shrine
  tags: [landmark]
  radius: 3.6

giant_skull:
  name: Giant's skull
  description: Whatever it was, it had a fine pair of horns.
  model: giant_skull
  tags: [landmark]
  radius: 4.6

cairn:
  name: Cairn
  description: One stone from everyone who made the climb.
  model: cairn
  tags: [landmark, viewpoint]
  radius: 1.5

standing_stones:
  name: Standing stones
  description: Nobody has counted them twice and had the same answer.
  model: standing_stones
  tags: [landmark]
  footprint: [19.6, 19.6]
  solid:
    - {size: [3, 3]}
    - {size: [1.9, 1.6], at: [2.5, 9]}
    - {size: [1.9, 1.6], at: [-2.5, 9]}
    - {size: [1.9, 1.6], at: [2.5, -9]}
    - {size: [1.9, 1.6], at: [-2.5, -9]}
    - {size: [1.6, 1.9], at: [9, 2.5]}
    - {size: [1.6, 1.9], at: [9, -2.5]}
    - {size: [1.6, 1.9], at: [-9, 2.5]}
    - {size: [1.6, 1.9], at: [-9, -2.5]}
    - {size: [1.6, 1.6], at: [6.9, 6.9]}
    - {size: [1.6, 1.6], at: [6.9, -6.9]}
    - {size: [1.6, 1.6], at: [-6.9, 6.9]}
    - {size: [1.6, 1.6], at: [-6.9, -6.9]}
  landmark:
    names: [The Nine Sisters, The Dancers, Moonring]
    gives: {stone: 30}
    treasure: moonlit_treasure

ruined_tower:
  name: Ruined tower
  description: Its stair still climbs to a room that is no longer there.
  model: ruined_tower
  tags: [landmark]
  radius: 4.2
  landmark:
    names: [Rook Tower, The Last Watch, Widow's Keep]
    gives: {stone: 20, coin: 10}
    treasure: tower_treasure

ancient_oak:
  name: Ancient oak
  description: Every oak in the valley is its grandchild.
  model: ancient_oak
  tags: [landmark]
  radius: 3
  landmark:
    names: [Old Grandmother, The Wishing Oak, Thunder Oak]
    gives: {wood: 40}
    treasure: wayside_treasure

hermit_shrine:
  name: Hermit's shrine
  description: The hermit is always out, and the lanterns are always lit.
  model: hermit_shrine
  tags: [landmark]
  radius: 3.6
  landmark:
    names: [Lantern Shrine, Hermit's Rest, Quiet Bell Shrine]
    gives: {wood: 15, honey: 4}
    treasure: wayside_treasure

giant_skull:
  name: Giant's skull
  description: Whatever it was, it had a fine pair of horns.
  model: giant_skull
  tags: [landmark]
  footprint: [10, 22]
  solid:
    - {size: [8.4, 7.4], at: [0, -0.6]}
    - {size: [5.4, 2.4], at: [0, 4.2]}
    - {size: [1, 4.6], at: [4, -8.6]}
    - {size: [1, 4.6], at: [-4, -8.6]}
  landmark:
    names: [Old Grumble, The Sleeper, Giant's Pillow]
    gives: {stone: 15, flint: 5}
    treasure: wayside_treasure

cairn:
  name: Cairn
  description: One stone from everyone who made the climb.
  model: cairn
  tags: [landmark, viewpoint]
  radius: 1.5
  landmark:
    names: [Lark Hill, Windy Top, Eagle's Seat, Cloud Step, Shepherd's Crown, Sunrise Knoll]
    gives: {wood: 15, stone: 15}
    view_m: 450
    treasure: hilltop_treasure

cave_floor:
  name: Cave floor
  step: step_cave
  colors: ["#62636e", "#736d6b"]
  roughness: 0.3
  cover: {cave_pebbles: 0.04, glow_sprig: 0.004}

cave_path:
  name: Worn stone
  step: step_cave
  colors: ["#8b7f70", "#9a8b76"]
  speed: 1.12
  roughness: 0.1

cave_wall:
  name: Cave wall
  step: step_rock
  colors: [cave_rock, cave_rock_warm]
  speed: 0.85
  roughness: 0.7

cave_moss:
  name: Cave moss
  step: step_leaves
  colors: ["#47806c", "#639460"]
  roughness: 0.1
  cover: {cave_tuft: 0.9, glow_sprig: 0.12}

cave_pool:
  name: Cave pool
  step: step_splash
  colors: ["#5f949a", "#4a7f90"]
  speed: 0.7
  roughness: 0.3

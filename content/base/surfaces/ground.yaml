grass:
  name: Grass
  step: step_grass
  colors: [grass, grass_light]
  roughness: 0.1
  cover: {tuft: 1.8, tuft_tall: 0.2, flower_white: 0.05, flower_yellow: 0.06, flower_pink: 0.04}

buttercups:
  extends: grass
  name: Buttercup meadow
  colors: ["#86ad47", "#abbf52"]
  cover: {tuft: 1.2, tuft_tall: 0.5, flower_white: 0.15, flower_yellow: 0.6}

clover:
  extends: grass
  name: Clover meadow
  colors: ["#68a048", "#8db556"]
  cover: {tuft: 1.4, flower_white: 0.3, flower_pink: 0.45}

upland:
  name: Upland turf
  step: step_grass
  colors: ["#84a04e", "#a9b164"]
  speed: 0.97
  roughness: 0.2
  cover: {tuft: 1.0, pebbles: 0.04, flower_white: 0.05, flower_pink: 0.05}

forest_floor:
  name: Forest floor
  step: step_leaves
  colors: [grass_dark, moss]
  speed: 0.92
  roughness: 0.25
  cover: {tuft: 0.6, fern: 0.16, mushroom: 0.015, flower_white: 0.02}

marsh:
  name: Reed bed
  step: step_mud
  colors: [moss, "#93a552"]
  speed: 0.8
  roughness: 0.15
  cover: {reeds: 0.8, tuft_tall: 0.5}

sand:
  name: Sand
  step: step_sand
  colors: [sand, "#d2ba82"]
  speed: 0.85
  roughness: 0.05
  cover: {pebbles: 0.04}

shallows:
  name: Shallows
  step: step_splash
  colors: ["#c4b182", "#b0a478"]
  speed: 0.6
  roughness: 0.3

lake_bed:
  name: Deep water
  step: step_splash
  colors: ["#5c7a68", "#48685f"]
  speed: 0.5
  roughness: 0.3

scree:
  name: Scree
  step: step_rock
  colors: ["#8f9a70", "#9c9a88"]
  speed: 0.85
  roughness: 0.6
  cover: {pebbles: 0.25, tuft: 0.25}

rock:
  name: Rock
  step: step_rock
  colors: [stone, "#77767b"]
  speed: 0.85
  roughness: 0.7

snow:
  name: Snow
  step: step_snow
  colors: [snow]
  speed: 0.7
  roughness: 0.1

trail:
  name: Trail
  step: step_trail
  colors: [path, "#d2b278"]
  speed: 1.12
  cover: {pebbles: 0.02}

planks:
  name: Planks
  step: step_planks
  colors: [plank]
  speed: 1.1
  roughness: 0.35

# yaml-language-server: $schema=../.schemas/things.json

# The folder says what a file defines, and each key at the left is an id. File names are free.
# Save while the game is running, and it changes at once.

gazebo:
  name: Gazebo
  description: A little shade by day, and a lantern to gather under at night.
  model: gazebo  # from models/gazebo.yaml
  footprint: [4.4, 4.4]  # width and depth, in metres

  # Each block below adds one ability. For more to copy, try: ecs-village pack explain bench
  buildable:
    category: village  # the build menu's tab: homes, work, crafts, farms or village
    cost: {wood: 8, stone: 4}
    order: 5  # low numbers come first in the tab
  construction:
    stages: [site_pit, site_frame]  # the models shown while it goes up
    stage_time: 8s
  decoration:
    charm: 1  # cheers those who live near it

cellar:
  extends: limestone
  name: The cellar
  points: 30
  layout:
    start: [0, -16]
    passages: [[[0, -16], [0, 6]]]
    rooms: [{at: [0, 6], radius: 9}]
    things: [{thing: larder, at: [0, 5]}]

breeze: {loop: wind, near: [upland, scree, rock, snow], elsewhere: 0.35}
leaves: {loop: leaves, near: forest_floor}
rushing_air: {loop: rushing_air, speed: 13}
shore: {loop: water, calls: wavelet, every: 3s, near: [shallows, lake_bed]}

birds:
  calls: [finch, blackbird, tit, warbler]
  every: 3.5s
  hours: [05:00, 20:00]
  near: forest_floor
  elsewhere: 0.5

dawn_chorus: {calls: [blackbird, warbler], every: 3s, hours: [04:30, 08:00]}
deep_woods: {calls: [cuckoo, woodpecker], every: 35s, hours: [06:00, 18:00], near: forest_floor, elsewhere: 0.15}

crickets: {loop: crickets, hours: [19:30, 05:00], near: [grass, buttercups, clover], elsewhere: 0.3}
owls: {calls: owl, every: 30s, hours: [21:00, 04:30], near: forest_floor, elsewhere: 0.4}
frogs: {calls: frog, every: 4s, hours: [18:00, 03:00], near: marsh}

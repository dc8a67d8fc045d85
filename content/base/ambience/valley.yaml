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
  weather: &fair {rain: [0.5, 0], snow: [0.5, 0]}

dawn_chorus: {calls: [blackbird, warbler], every: 3s, hours: [04:30, 08:00], weather: *fair}
deep_woods: {calls: [cuckoo, woodpecker], every: 35s, hours: [06:00, 18:00], near: forest_floor, elsewhere: 0.15, weather: *fair}

crickets: {loop: crickets, hours: [19:30, 05:00], near: [grass, buttercups, clover], elsewhere: 0.3, weather: *fair}
owls: {calls: owl, every: 30s, hours: [21:00, 04:30], near: forest_floor, elsewhere: 0.4}
frogs: {calls: frog, every: 4s, hours: [18:00, 03:00], near: marsh, weather: {snow: [0.3, 0]}}

rain: {loop: rain, weather: {rain: [0, 0.85]}}
gale: {loop: gale, weather: {wind: [0.3, 1]}}

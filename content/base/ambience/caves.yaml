cave_draught: {underground: true, loop: cave_wind}
drips: {underground: true, calls: drip, every: 1.3s, near: cave_pool, elsewhere: 0.4}
settling_rock: {underground: true, calls: settling_rock, every: 40s}
torches: {underground: true, loop: torch_crackle, by: [cave_torch, cave_brazier]}

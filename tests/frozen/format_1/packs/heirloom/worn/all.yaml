lid: {rig: villager, pieces: [{bone: pack, at: [0, -0.2, -0.18], rotate: [0, 180, 0]}], drawn: [{bone: forearm_left, at: [0.1, -0.15, 0]}]}

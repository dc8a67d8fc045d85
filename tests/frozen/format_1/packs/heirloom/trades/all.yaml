jam_maker: {name: Jam maker}

scenarios:
  cave:
    name: A la cueva
    description: Empiezas con armas ante una cueva. Vence a cada enemigo y abre cada cofre para despejarla.
  cave_inside:
    name: La guarida
    description: Una pequeña cueva de contrabandistas, sin guardián, para aprender a luchar.
  new:
    name: Un valle nuevo
    description: Llegas al lago con las manos vacías. Reúne madera y piedra, funda un pueblo y hazlo tuyo.
  showcase:
    name: El pueblo del lago
    description: Un pueblo ya crecido, con los almacenes llenos. Date una vuelta y sigue construyendo.
  town:
    name: Ciudad de mercado
    description: Cien personas, todos los oficios y una lonja que nunca tiene bastante que vender.

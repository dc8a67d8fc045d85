ranks:
  camp:
    name: Campamento
    description: Un fuego, un techo y todo un valle por recorrer.
  homestead:
    name: Alquería
    description: Unas pocas personas que piensan quedarse.
  hamlet:
    name: Aldea
    description: Bocas suficientes para merecer un molino y un horno.
  village:
    name: Pueblo
    description: Con pan en la mesa, la gente empieza a querer cosas bonitas.
  market_village:
    name: Villa
    description: Se ha corrido la voz, y por el camino llegan mercaderes.
  town:
    name: Ciudad
    description: Todos los oficios bajo el sol, y una campana que los llama a casa.
    needs.3.built.name: Premios construidos

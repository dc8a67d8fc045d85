packs:
  base:
    name: ECS Village
    description: El valle, y todo lo que en él vive, crece y se puede construir. Los demás paquetes se suman a este.
  caravan:
    name: La caravana perdida
    description: Los jabalíes han dispersado las llamas de un buhonero. Sigue los cencerros, vence a los jabalíes y vuelve a lomos de una llama.
  cider:
    name: Tierra de sidra
    description: Planta un manzanal, prensa sus manzanas, calma la sed de tu gente y celebra la Fiesta de la Sidra.

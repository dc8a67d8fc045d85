difficulties:
  peaceful:
    name: Pacífica
    description: "Nadie pelea. Acércate a una criatura y espántala: los puntos y el botín son los mismos."
  gentle:
    name: Suave
    description: Los enemigos tardan en aprovechar una ocasión, y pegan flojo.
  fair:
    name: Justa
    description: Fíjate en cuándo toman impulso y ganarás.
  fierce:
    name: Feroz
    description: Los enemigos rara vez fallan, y pegan fuerte.

workouts:
  easy:
    name: Suave
    description: Un paseo tranquilo, con los bolsillos abiertos. Podrías ir cantando todo el camino.
  endurance:
    name: Fondo
    description: Kilómetros a ritmo constante por el valle, con alguna cuesta. Podrías hablar, pero no cantar.
  hills:
    name: Cuestas
    description: Sube fuerte hasta cada arco; al bajar, recupera el aliento y lo que haya por el camino.
  intervals:
    name: Series
    description: Esprints cortos y feroces. Agota a una montura y corre con ella de arco en arco.

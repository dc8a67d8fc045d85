weather:
  clear: {name: Despejado}
  cloudy: {name: Nublado}
  fog: {name: Niebla}
  rain: {name: Lluvia}
  storm: {name: Tormenta}
  snow: {name: Nieve}

lessons:
  move:
    name: En marcha
    line: Mantén para correr
    on_bike: Pedalea. Cuanto más fuerte, más rápido vas
  steer:
    name: Gira
    line: Gira a izquierda y derecha
  fell:
    name: Tala un árbol
    line: Párate junto a un árbol y tálalo
  quarry:
    name: Pica una roca
    line: Párate junto a una roca y pícala
  found:
    name: Funda tu pueblo
    line: Coloca una plaza mayor en campo abierto
  help:
    name: Echa una mano
    line: Párate en la obra y ayuda. Irá mucho más rápido
  home:
    name: Haz un hogar
    line: Construye una cabaña, y vendrá gente
  greet:
    name: ¡Viene alguien!
    line: Sal a saludar
    greeting: ¡Hola! Dicen que te sobra una cama.
  inspect:
    name: Conoce a tu gente
    line: Mira qué hace un habitante, y por qué
  quest:
    name: Acepta un encargo
    line: Habla con quien quiere pedirte un favor
  sprint:
    name: Esprinta
    line: Mantén mientras corres para acelerar
    on_bike: Pedalea a tope unos segundos
  map:
    name: Mira el mapa
    line: Se va dibujando por donde pasas
  gears:
    name: Cambia de marcha
    line: Corta en las cuestas, larga en el llano
  brake:
    name: Frena
    line: Mantén para parar, y luego para retroceder
  jump:
    name: Salta
    line: Por puro gusto
  reward:
    name: Construye tu premio
    line: Te espera en el menú de construcción
  mount:
    name: Atrapa una montura
    line: Acércate. Cuando huya, ¡esprinta!
    on_bike: Acércate. Cuando huya, ¡pedalea fuerte!
  todays_ride:
    name: Ruta del día
    line: Elige un entrenamiento, y tendrás recados a su medida

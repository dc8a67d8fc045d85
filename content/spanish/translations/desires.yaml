desires:
  food:
    name: algo de comer
    label: Comida
    thought: Qué hambre tengo…
  rest:
    name: un descanso
    label: Sueño
    thought: Se me cierran los ojos…
  warmth:
    name: entrar en calor
    label: Calor
    thought: Qué bien vendría un fuego…
  company:
    name: compañía
    label: Charla
    thought: Me apetece charlar…
  fun:
    name: algo de diversión
    label: Ocio
    thought: No todo va a ser trabajar…
  work:
    name: algo que hacer
    label: Trabajo
    thought: ¿No hay nada que hacer?
  white_house:
    name: una casa blanca
    thought: Qué bonita sería una casa blanca…
  chair:
    name: una silla
    thought: Me vendría bien una silla…
  flower_pot:
    name: una maceta
    thought: Unas flores junto a la puerta…
  coat:
    name: un buen abrigo
    thought: Mi abrigo está lleno de agujeros…
  candle:
    name: una vela
    thought: Ojalá pudiera leer de noche…
  cake:
    name: una tarta de cumpleaños
    thought: Ya casi es mi cumpleaños…

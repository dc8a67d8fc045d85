creatures:
  sheep:
    name: Oveja
    one: una oveja
  wolf:
    name: Lobo
    one: un lobo
    description: Rápido, y rara vez va solo. Bloquea su mordisco y golpea mientras se tambalea.
  shieldcap:
    name: Hongo escudero
    one: un hongo escudero
    description: "Una seta tras un escudo de corteza. Los golpes rebotan: rompe antes su guardia."
  cave_troll:
    name: Trol de cueva
    one: un trol de cueva
    description: No hay guardia que pare su mazazo. Rómpelo cuando tome impulso, hasta que caiga rendido.
  spitter:
    name: Escupidor
    one: un escupidor
    description: Un sapo brillante que escupe de lejos y retrocede. Acércate y no le des tregua.
  guardian:
    name: Guardián
    one: un guardián
    description: Piedra con musgo, más vieja que la cueva. Bloquea su puño, rompe su mazazo y teme su furia.
  slug:
    name: Babosa furiosa
    one: una babosa furiosa
    description: Pequeña, lenta y rabiosa. Bastan dos golpes.
  slug_nest:
    name: Nido de babosas
    one: un nido de babosas
    description: Tiembla, y luego revienta.
  wolf_den:
    name: Lobera
    one: una lobera
    description: Un agujero oscuro entre rocas, y huesos roídos. Quien los dejó sale de noche.
  trader:
    name: Mercader
    one: un mercader
    description: Ha andado todos los caminos, y trae un poco de cada uno.
  trader_cart:
    name: Carro del mercader
    one: un carro de mercader
  construct:
    name: Autómata antiguo
    one: un autómata antiguo
    description: Bronce, piedra y un lanzapúas. Te sigue a todas partes y se suma a tus combates.
  horse:
    name: Caballo
    one: un caballo
    description: Seguro en caminos y prados, y a disgusto en cualquier otro sitio.
  great_elk:
    name: Gran alce
    one: un gran alce
    description: Incansable en bosques y ciénagas y gran saltador, pero lento al girar.
  mountain_ram:
    name: Carnero montés
    one: un carnero montés
    description: Ágil, y apenas nota las cuestas. Tiene poca paciencia, y ninguna con el agua.
  rider:
    name: Jinete
    one: un jinete
  villager:
    name: Habitante
    one: un habitante
    fright.doing: escondiéndose de una fiera
    fright.steps.1.say:
      - ¡Cuidado!
      - ¡Hay algo ahí fuera!
      - ¡Todo el mundo a casa!
      - ¿Has visto qué dientes?
    greeting.doing: esperando para hablar contigo
    mood.leaving.doing: marchándose para siempre
    mood.leaving.steps.1.say:
      - Así no se puede vivir.
      - Tiene que haber un sitio mejor.
      - Adiós a todos.
    offers.stroll.doing: dando un paseo
    offers.chat.doing: charlando
    offers.doze.doing: durmiendo al raso
    offers.forage.doing: comiendo bayas de la mata
  bison:
    name: Bisonte
    one: un bisonte
    description: Lanudo, pesado y más rápido de lo que parece.
  deer:
    name: Ciervo
    one: un ciervo
    description: "Tímido: huye en cuanto cruje una rama."
  bison_herd:
    name: Salegar de bisontes
    one: un salegar de bisontes
    description: Piedras saladas de las que la manada nunca se aleja.
  deer_herd:
    name: Salegar de ciervos
    one: un salegar de ciervos
    description: Piedras saladas de las que la manada nunca se aleja.

creatures:
  caravan:boar:
    name: Jabalí
    one: un jabalí
    description: Nunca se cubre, y pronto se queda sin aliento. Bloquea sus colmillos y rompe su pisotón cuando se alce.
  caravan:boar_wallow:
    name: Revolcadero
    one: un revolcadero
    description: Barro revuelto y un tocón pulido de tanto rascarse. Su dueño ronda de día.
  caravan:llama:
    name: Llama
    one: una llama
    description: Segura en cualquier cuesta y rápida al girar, pero tiene sus ideas sobre mojarse las patas.
items:
  caravan:harness_bell:
    name: Cencerros
    one: un cencerro
    description: De latón, en una correa roja rota.
  caravan:caravan_bell:
    name: Esquila guía
    one: una esquila guía
    description: Cualquier bestia anda un poco más por quien la lleva.
minds:
  caravan:boar:
    states.unaware.doing: hozando en busca de bellotas
quests:
  caravan:bells_on_the_trail:
    title: Cencerros en el camino
    asks:
      - La caravana de mi tía debía llegar hace una semana. Solo ha llegado el rumor de {count} cencerros tirados junto al camino. ¿Irías a mirar?
    thanks:
      - Son los suyos. Y mira, ¡la marca de un colmillo! Algo espantó a esas llamas.
  caravan:tusks_in_the_bracken:
    title: Colmillos entre los helechos
    asks:
      - ¡Hay noticias! Mi tía está a salvo, subida a un árbol, y hay {count} jabalíes que saben a cuál. Échalos, por favor.
    thanks:
      - Ya ha bajado, de mal humor y pidiendo té. Dice que esto es para ti.
  caravan:the_lead_llama:
    title: La llama guía
    asks:
      - Sus llamas han probado una semana de libertad, y les ha gustado. Atrapa {one} y enséñale quién manda. Tendrás que esprintar, y puede que escupa.
    thanks:
      - Te vio pasar y ha decidido jubilarse. Las llamas se quedan en {village}, y la esquila guía es tuya.
scenarios:
  caravan:lost_caravan:
    name: La caravana perdida
    description: Llamas sueltas en el prado, un jabalí camino arriba y alguien que teme por su tía.

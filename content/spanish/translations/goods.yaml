goods:
  berries:
    name: Bayas
    one: una baya
    description: Dulces, silvestres y de quien las recoja.
    offers.eat.doing: comiendo bayas
  fish:
    name: Pescado
    one: un pescado
    description: La pesca de esta mañana.
    offers.eat.doing: comiendo pescado
  meat:
    name: Carne
    one: carne
    description: Lo que trajeron los cazadores.
    offers.eat.doing: comiendo carne
  vegetables:
    name: Verduras
    one: una verdura
    description: Recién sacadas del huerto, aún con tierra.
    offers.eat.doing: comiendo verduras
  wheat:
    name: Trigo
    one: trigo
    description: Gavillas maduras, camino del molino.
  flour:
    name: Harina
    one: harina
    description: Molida a la piedra, y se mete por todas partes.
  bread:
    name: Pan
    one: un pan
    description: Crujiente, y mejor si está caliente.
    offers.eat.doing: comiendo pan
  stew:
    name: Guiso
    one: un guiso
    description: Un cuenco caliente al final del día.
    offers.eat.doing: comiendo guiso
  honey:
    name: Miel
    one: miel
    description: Todo un verano de trabajo para las abejas.
  cake:
    name: Tartas
    one: una tarta
    description: Para los días de fiesta, o con cualquier otra excusa.
    offers.eat.doing: comiendo tarta
  wood:
    name: Madera
    one: madera
    description: Talada, desramada y lista para construir.
  stone:
    name: Piedra
    one: una piedra
    description: Arrancada de las rocas del valle.
  plank:
    name: Tablones
    one: un tablón
    description: Bien serrados y apilados para secar.
  limestone:
    name: Caliza
    one: caliza
    description: Roca blanca y blanda que se muele para hacer pintura.
  brick:
    name: Ladrillos
    one: un ladrillo
    description: Arcilla cocida, dura y roja.
  clay:
    name: Arcilla
    one: arcilla
    description: Recién sacada del gredal, para ladrillos y vasijas.
  ore:
    name: Mineral
    one: mineral
    description: Roca rojiza con hierro dentro.
  charcoal:
    name: Carbón
    one: carbón
    description: Leña quemada despacio, hasta dar calor para una fragua.
  iron:
    name: Hierro
    one: hierro
    description: Fundido del mineral y listo para el yunque.
  flint:
    name: Sílex
    one: sílex
    description: Tallado hasta sacarle filo, y de chispa fácil.
  hair:
    name: Cerdas
    one: una cerda
    description: Largas, ásperas y perfectas para brochas.
  hide:
    name: Pieles
    one: una piel
    description: Raspadas, tensadas y secas.
  wool:
    name: Lana
    one: lana
    description: Un vellón entero, que aún huele a oveja.
  cloth:
    name: Tela
    one: una tela
    description: Tejida con lana y teñida.
  paint:
    name: Pintura
    one: pintura
    description: Lechada de cal, para blanquear una casa.
  brush:
    name: Brochas
    one: una brocha
    description: Cerdas atadas a un mango. Se gastan al pintar.
  saw:
    name: Sierras
    one: una sierra
    description: Dientes de hierro que convierten troncos en tablones.
  powder:
    name: Pólvora
    one: pólvora
    description: Rompe las rocas que ningún pico puede. Que no se moje.
  pot:
    name: Vasijas
    one: una vasija
    description: Hechas al torno y cocidas en el horno.
  coat:
    name: Abrigos
    one: un abrigo
    description: Tan gruesos que valen para la noche más fría.
  chair:
    name: Sillas
    one: una silla
    description: Por fin, dónde sentarse.
  candle:
    name: Velas
    one: una vela
    description: Un poco de luz para las noches largas.
  coin:
    name: Monedas
    one: una moneda
    description: Lo que pagan los mercaderes por el género del pueblo.

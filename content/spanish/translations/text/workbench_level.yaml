text:
  level_yours: Tuyos
  level_copies: Copiar uno
  level_new_valley: Valle nuevo
  level_new_valley_about: Campo abierto con un lago y un sendero, para moldearlo y llenarlo. Izquierda y derecha eligen el tamaño.
  level_land: "{name}, {metres} m de ancho"
  level_metres: "{metres} m"
  level_new_cave: Cueva nueva
  level_new_cave_about: Una entrada y una sala. Excava más y añade enemigos y cofres; se gana al despejarla.
  level_copy_cave_about: Empieza con una copia de las salas, los enemigos y los cofres de esta cueva.
  level_copy_about: Se abre como un nivel tuyo. El original no cambia.
  level_a_cave: Cueva
  level_a_valley: Valle
  level_begin: Empezar
  level_copy: Copiar
  level_name_it: Nombre del nivel
  level_my_valley: Mi valle
  level_my_cave: Mi cueva
  level_not_opened: No se puede abrir el nivel
  level_play: Jugar
  level_open: Niveles
  level_error: "Corrígelo o deshazlo: {message}"
  level_saved_lost: "Fuera de alcance: {count}"
  level_find: Centrar
  level_tool_select: Elegir
  level_tool_select_about: Haz clic en algo para ver sus campos, y arrástralo para moverlo.
  level_tool_place: Poner
  level_tool_place_about: Coloca un edificio, un enemigo, un cofre o cualquier otra cosa.
  level_tool_treasure: Tesoro
  level_tool_treasure_about: Marca puntos que cada partida llena al azar.
  level_tool_start: Salida
  level_tool_start_about: Dónde se empieza, y con qué.
  level_tool_level: Nivel
  level_tool_level_about: Su nombre, su hora y su tiempo.
  level_tool_check: Revisar
  level_tool_check_about: Muestra todo lo que queda fuera de alcance.
  level_hint_select: Elegir
  level_hint_move: Arrastrar
  level_hint_place: Poner, o arrastrar y orientar
  level_rotate: Rotar
  level_duplicate: Duplicar
  level_delete: Borrar
  level_deselect: Soltar
  level_empty: Aún no hay nada. Elige Poner para añadir algo.
  level_choose_first: Elige algo de la lista.
  level_put_in_middle: Poner en el centro
  level_sort_buildings: Edificios
  level_sort_foes: Enemigos
  level_sort_creatures: Animales y personas
  level_sort_chests: Cofres
  level_sort_scenery: Paisaje
  level_sort_goods: Bienes
  level_sort_items: Equipo
  level_sort_caves: Bocas de cueva
  level_tables_chests: Cofres
  level_tables_loose: Hallazgos sueltos
  level_treasure_about: Cada partida sortea lo que hay en cada punto.
  level_can_give: "Puede dar: {things}"
  level_start_valley: Haz clic donde se empieza. Arrastra para elegir hacia dónde se mira.
  level_start_cave: Haz clic donde debe estar la entrada. Su túnel la sigue.
  level_player: Quien juega
  level_part_start: Salida
  level_part_room: Sala {number}
  level_part_pool: Poza {number}
  level_part_passage: Túnel {number}
  level_group_thing: Cosas
  level_group_treasure: Puntos de tesoro
  level_group_room: Salas
  level_group_pool: Pozas
  level_group_passage: Túneles
  level_tab_here: Colocación
  level_tab_here_about: Dónde está y con qué empieza.
  level_tab_own: Campos
  level_tab_own_about: Su nombre, su aspecto, su salud y todo lo demás que lo define.
  level_own_about: Estos cambios son solo para este.
  level_at: Lugar
  level_at_valley: Metros a la derecha y por delante de donde empieza el sendero.
  level_at_cave: Metros al este y al sur del centro de la cueva.
  level_facing: Rumbo
  level_at_first: Al empezar
  level_outside: Fuera
  level_time: Hora
  level_weather: Tiempo
  level_more: Más
  level_the_cave: La cueva
  level_how_to_start: Una vez guardado, aparece en Nueva partida. Su id es {id}.
  level_off_the_map: Eso queda fuera del mapa.
  level_in_rock: Eso es roca maciza.
  level_in_water: Eso está en el agua.
  level_too_steep: Hay demasiada pendiente.
  level_in_the_way: "Estorba: {name}."
  level_anyway: "{why} Mantén Ctrl para insistir."
  level_full: En el nivel no cabe otro más.
  level_one_start: Un nivel tiene una sola salida.
  level_way_in_stays: La entrada tiene que quedarse.
  level_none_lost: Se puede llegar a todo.
  level_some_lost: No se puede llegar a estos. Haz clic en uno para ir allí.
  level_why_water: En el agua
  level_why_steep: En un risco
  level_why_walled_in: En la roca
  level_why_cut_off: Ningún camino llega
  level_why_overlap: Encima de otra cosa
  level_why_blocked: No hay sitio para salir

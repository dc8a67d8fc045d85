text:
  level_tool_shape: Relieve
  level_tool_shape_about: Sube, baja, suaviza y allana el terreno.
  level_tool_paint: Pintar
  level_tool_paint_about: Pon senderos, prados, arena o nieve.
  level_tool_water: Agua
  level_tool_water_about: Inunda el valle o desécalo.
  level_tool_rooms: Salas
  level_tool_rooms_about: Excava salas en la roca.
  level_tool_passages: Túneles
  level_tool_passages_about: Excava túneles y cúrvalos.
  level_tool_pools: Pozas
  level_tool_pools_about: Excava pozas y decide hasta dónde llega su agua.
  ground_raise: Subir
  ground_lower: Bajar
  ground_smooth: Suavizar
  ground_flatten: Allanar
  ground_paint: Pintar
  ground_size: Tamaño
  ground_strength: Fuerza
  ground_width: Anchura
  ground_water: Agua
  ground_next_brush: Otro pincel
  ground_take_surface: Tomar
  ground_joined: Unirla con un túnel
  ground_usual_water: Volver a su nivel
  ground_metres: "{metres} m"
  ground_percent: "{share} %"
  ground_help_raise: Arrastra para hacer una loma, o mantén pulsado para una colina. Mayús baja.
  ground_help_lower: Arrastra para hacer una vaguada, o mantén pulsado para un estanque. Mayús sube.
  ground_help_smooth: Iguala los baches y las cuestas demasiado empinadas para pedalear.
  ground_help_flatten: Lleva el terreno a la altura del punto en que pulsas.
  ground_help_paint: Cubre lo que haya, también los senderos.
  ground_help_trail: Traza un camino y le quita los árboles.
  ground_help_water: Arrastra arriba o abajo en la vista, o haz clic donde deba estar la orilla. Los árboles sumergidos desaparecen.
  ground_help_rooms: Haz clic para excavar una sala, o arrastra para darle tamaño. Señala una para ver sus tiradores.
  ground_help_passages: Arrastra para excavar, con Mayús en línea recta. Los extremos se unen a la sala o al túnel en que estén. Haz clic en un túnel para ver sus tiradores.
  ground_help_pools: Haz clic para excavar una poza, o arrastra para darle tamaño. Los caminos quedan secos. Señala una para ver sus tiradores.
  ground_hint_rooms: Excavar o arrastrar
  ground_hint_pools: Excavar o arrastrar
  ground_hint_passages: Arrastra para excavar
  ground_hint_water: Arrastra arriba o abajo
  ground_handle_move: Arrastra para mover.
  ground_handle_resize: Arrastra para ensanchar o estrechar.
  ground_handle_bend: Arrastra para curvarlo aquí.
  ground_handle_delete: Haz clic para rellenar.
  ground_above: "{metres} m sobre el agua"
  ground_below: "{metres} m bajo el agua"
  ground_across: "{metres} m de ancho"
  ground_long: "{metres} m de largo, {width} m de ancho"
  ground_water_at: Agua a {height}
  ground_shore_here: Haz clic para traer aquí la orilla, a {height}.
  ground_water_limits: El agua puede estar entre {least} y {most}.
  ground_joins_nothing: Empiézalo o acábalo en una sala o un túnel, o nadie podrá llegar.
  ground_drag_to_dig: Arrastra desde donde deba empezar el túnel hasta donde deba acabar.
  ground_too_far: Eso queda más allá del borde de la cueva.
  ground_strokes_left: "Trazos que quedan en este nivel: {count}"
  ground_no_strokes: Este nivel ya no admite más trazos.

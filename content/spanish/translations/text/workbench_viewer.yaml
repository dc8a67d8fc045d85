text:
  viewer_things: Cosas de {pack}
  viewer_models: Modelos de {pack}
  viewer_loose: Archivos aún sin usar
  viewer_add: ¿Convertirlo en modelo?
  viewer_add_about: Nada nombra {file}, así que el juego no lo carga. Esto añade a {pack} un modelo llamado «{name}».
  viewer_add_it: Añadirlo
  viewer_not_added: No se puede usar
  viewer_loading: Leyendo los paquetes…
  viewer_odd_size: Quizá su archivo no esté en metros. Da al modelo un «height».
  viewer_for_rig: Para {rig}
  viewer_for_any: Para cualquier esqueleto
  viewer_usually_held: Herramientas y cargas
  viewer_other_models: Otros modelos
  viewer_nothing: Nada
  viewer_seconds: "{seconds} s"
  viewer_time: "{now} / {length} s"
  viewer_speed: "{percent} %"
  viewer_play: Reproducir o pausar
  viewer_step_back: Un fotograma atrás
  viewer_step_on: Un fotograma adelante
  viewer_back: Retroceder
  viewer_on: Avanzar
  viewer_event_hit: Da un golpe
  viewer_event_step: Apoya un pie
  viewer_event_effect: efecto {name}
  viewer_event_sound: sonido {name}
  viewer_event_bone: en {name}
  viewer_edit_events: Editar eventos
  viewer_frame: Encuadrar
  viewer_gone: Ningún paquete tiene «{name}». Volverá con su archivo.
  viewer_clip: Clip
  viewer_at_rest: En reposo
  viewer_played_by: Intérprete
  viewer_holding: Sostiene
  viewer_triangles: "{model}: {count} triángulos"
  viewer_size: "{wide} × {tall} × {deep} m"
  viewer_detail: Detalle
  viewer_detail_about: El juego dibuja un modelo con menos triángulos cuanto más lejos está.
  viewer_spot: Cuáles
  viewer_all_spots: Todos
  viewer_level_0: Cerca
  viewer_level_1: Medio
  viewer_level_2: Lejos
  viewer_hour: Hora
  viewer_built: Obra
  viewer_stage: Fase {at} de {of}
  viewer_finished: Terminada
  viewer_state: Estado
  viewer_ground: Suelo
  viewer_another: Otro aspecto
  viewer_show: Mostrar
  viewer_door: Puerta
  viewer_indoors: "{name} (dentro)"
  viewer_footprint: Planta
  viewer_footprint_about: En dorado, el suelo que ocupa; en rojo, lo macizo; en azul, el umbral.
  viewer_spots: Puestos
  viewer_spots_about: Dónde se ponen los aldeanos para usarlo y por dónde entran.
  viewer_bones: Huesos
  viewer_bones_about: Señala una articulación para ver su nombre.
  viewer_rider: Una figura, como escala
  viewer_rider_about: La figura del jugador se pone al lado.

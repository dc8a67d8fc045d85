text:
  why_goal: "Meta: {Thing}"
  why_goal_have: "{Good}: {have} de {cost}"
  why_goal_ready: Ya puedes construir
  why_marker: Tu marca
  why_marker_line: Ve hasta allí
  landmark_found: ¡Has descubierto {name}! Llevas {count} de {total}.
  viewpoint_found: "{name}: ¡qué vistas! Tu mapa ha crecido."
  action_map: Mapa
  east_letter: E
  south_letter: S
  west_letter: O
  map_title: Mapa
  map_explored: "{count} % explorado"
  map_landmarks: "{count} de {total} lugares"
  map_you: Tú
  map_village: Pueblo
  map_landmark: Lugar notable
  map_viewpoint: Mirador
  map_unfound: Sin visitar
  map_flag: Bandera
  map_mount: Montura
  map_marker: Tu marca
  map_ride: Ruta del día
  map_lesson: Primeros pasos
  map_quest: Encargo
  map_goal: Meta
  map_rank: Próximo rango
  map_set_marker: Poner marca
  map_clear_marker: Quitar marca
  map_next_place: Siguiente lugar
  map_here: Este punto
  map_by_mouse: Haz clic para poner o quitar tu marca, y arrastra para moverte
  map_cave: Lo siguiente
  map_mouth: Cueva
  map_trader: Mercader
  map_exit: Salida
  map_chest: Cofre
  map_foe: Enemigo
  cave_count: "{count} de {total}"
  cave_cleared_title: ¡Cueva despejada!
  cave_cleared_points: +{count} puntos

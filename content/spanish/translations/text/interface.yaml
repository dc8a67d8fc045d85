text:
  ok: Aceptar
  back: Volver
  cancel: Cancelar
  choose: Elegir
  select: Seleccionar
  change: Cambiar
  done: Listo
  tabs: Pestañas
  more: Más…
  next_page: Página siguiente
  on_next_page: En la página siguiente
  keep_it: Conservar
  on: Sí
  off: No
  percent: "{count} %"
  minutes: "{count} min"
  metres: "{count} m"
  kilometres: "{count} km"
  way: a {distance} al {wind}
  north: norte
  north_east: noreste
  east: este
  south_east: sureste
  south: sur
  south_west: suroeste
  west: oeste
  north_west: noroeste
  north_letter: N
  day: Día {day}
  clock: Día {day} · {time}
  game_title: ECS Village
  tagline: Pedalea. Tráelo a casa. Construye.
  continue: Continuar
  new_game: Nueva partida
  load: Cargar
  save: Guardar
  settings: Ajustes
  quit: Salir
  no_saves: nada guardado
  paused: En pausa
  resume: Seguir
  quit_to_title: Ir al inicio
  saves_first: guarda antes
  start: Empezar
  valley_number: Número de valle
  valley_number_about: Cada número es un valle distinto, y el mismo número da siempre el mismo. Comparte el que te guste.
  shaping: Dando forma al valle…
  opening: Abriendo tu partida…
  photo_mode: Modo foto
  take_photo: Hacer foto
  do_time: Hora
  photo_saved: Guardada en {folder}
  photo_not_saved: "{trouble}: no se pudo guardar la foto en {folder}."
  type_it: Escribir
  erase: Borrar
  space: espacio
  do_forward: Correr
  do_steer: Girar
  do_brake: Frenar
  do_sprint: Esprintar
  do_jump: Saltar
  do_gear: Marcha
  do_build: Construir
  do_pause: Pausa
  do_move: Mover
  do_turn: Rotar
  do_zoom: Zoom
  key_enter: Intro
  key_escape: Esc
  key_space: Espacio
  key_shift: Mayús
  key_backspace: Retroceso
  key_pageup: RePág
  key_pagedown: AvPág
  pad_view: Vista
  pad_connected: Mando conectado
  pad_lost: Mando desconectado
  km_h: km/h
  effort: "% esfuerzo"
  gear_of: marcha de {count}
  hours: "{hours}h{minutes}"
  sprint: Esprint
  winded: Sin aire
  work_harder: Mantén para trabajar más rápido
  stop: Parar
  centre_of: El corazón de {village}
  village_founded: ¡Has fundado {village}!
  building_finished: "Obra terminada: {thing}"
  building_demolished: Se ha derribado {the thing}
  place: Colocar
  pin: Fijar como meta
  unpin: Quitar meta
  count_left: "quedan: {count}"
  amount: "{good} × {count}"
  cost_short: "{Good} × {count} — faltan {missing}"
  find_more: "Busca {good}: {count} más."
  find_more_at: "Busca {good}: {count} más. Hay {one source} {way}."
  found_first: "Funda antes un pueblo: construye {one thing}."
  is_centre: Funda un pueblo, y se queda para siempre.
  is_outpost: "Un puesto avanzado: puede estar fuera de los pueblos."
  nothing_here: Aún no hay nada que construir aquí.
  note_short: pide {good}
  note_no_village: pide un pueblo
  note_none_left: no quedan
  good_spot: Buen sitio para {the thing}
  demolish: Derribar
  good_spot_for_good: Buen sitio. {The thing} no se podrá mover
  demolish_title: ¿Lo derribamos?
  demolish_gives: "Recuperas parte de lo que costó:"
  demolish_gives_nothing: No se puede aprovechar nada.
  stores_kept: También conservas todo lo que guarda.
  slot_named: Partida
  slot_quick: Rápida
  slot_auto: Autoguardado
  slot_quit: Donde lo dejaste
  slot_quick_about: Una sola ranura que se sustituye cada vez, sin preguntar.
  new_save: Nuevo guardado
  new_save_about: Guarda la partida tal como está, con el nombre que elijas.
  name_it: Poner nombre
  name_this_save: Nombre de la partida
  save_name: Mi valle {number}
  replace: Sustituir
  replace_title: ¿Sustituir esta partida?
  replace_about: «{name}» se sustituirá por la partida tal como está ahora.
  village_day: "{village}, día {day}"
  no_village_yet: Aún sin pueblo
  save_about: "{clock}\nEdificios: {count}"
  saved_at: "Guardada: {when}"
  other_packs_title: Partida guardada con otros paquetes
  other_packs_missing: "Faltan: {list}"
  other_packs_changed: "Han cambiado: {list}"
  other_packs_added: "Nuevos: {list}"
  other_packs_asleep: "Queda en reposo: {list}"
  other_packs_awake: "Vuelve: {list}"
  other_packs_count: "{name} × {count}"
  other_packs_more: "{list} y {count} más"
  other_packs_kept: Lo que reposa se conserva en tus partidas, y vuelve cuando su paquete lo tenga de nuevo.
  other_packs_unharmed: Nada de tu mundo queda en reposo.
  other_packs_open: Abrir
  other_packs_told: "{file} se guardó con otros paquetes."
  cannot_open: no se abre
  nothing_saved: Aún no hay nada guardado.
  saved: Guardado
  saved_beside: Guardado como {file}. El guardado rápido anterior no se ha tocado, porque está dañado o es de otra copia del juego.
  not_saved_title: No se pudo guardar la partida
  not_saved: "{trouble}: libera espacio en {folder} o permite escribir ahí, y vuelve a guardar."
  stay: Seguir jugando
  leave_anyway: Salir sin guardar
  delete_save: Borrar
  delete_save_title: ¿Borrar este guardado?
  delete_save_which: "{name}: {about}, guardado el {when}"
  delete_save_about: No se podrá recuperar.
  save_deleted: Guardado borrado
  not_deleted_title: El guardado no se ha borrado
  not_deleted: "{trouble}: {file} sigue ahí. Permite escribir en {folder} y vuelve a intentarlo."
  not_deleted_changed: "{file} se acaba de guardar de nuevo, así que se conserva. La lista ya muestra el guardado nuevo."
  not_loaded_title: Esa partida no se puede abrir
  damaged_saves: "{file} no se puede abrir y no se ha tocado. En Cargar verás por qué."
  damaged_about: "{file} está dañado y no se ha tocado."
  damaged_or_fault: "{file} está dañado o tropieza con un fallo del propio juego. Consérvalo: un juego corregido quizá lo abra."
  damaged_same_game: Puedes seguir desde un guardado intacto de la misma partida.
  damaged_any_game: Queda muy poco para saber de qué partida era. Puedes seguir desde tu guardado intacto más reciente.
  damaged_nothing: No se encontró otro guardado intacto de esa partida.
  damaged_offer: "{about}, guardado el {when}"
  damaged_note: dañado
  damaged_slot_about: El juego puede buscar un autoguardado para abrirlo en su lugar.
  damaged_look: Buscar autoguardado
  replay_not_kept: "{trouble}: no se pudo escribir la repetición en {file}."
  packs_off_title: Hay paquetes desactivados
  pack_off: "{pack}: {reason}"
  packs_off_more: Todos los errores están en la pantalla Paquetes.
  settings_damaged_title: No se pudieron leer tus ajustes
  settings_damaged: Se usarán los predeterminados hasta que arregles o borres {problem}.
  settings_newer_title: Tus ajustes son de una versión más nueva
  settings_newer: "{file} se deja como está, para esa versión. Esta empieza con los valores por defecto y guarda tus cambios en {ours}."
  settings_not_kept: "No se pudieron guardar los ajustes: {trouble}"
  settings_game: Juego
  settings_sound: Sonido
  settings_controls: Controles
  setting_quality: Calidad gráfica
  setting_quality_about: Cuanto más alta, más lejos se ve y mejores son las sombras y el agua. Auto la ajusta para mantener la fluidez.
  quality_auto: Auto
  quality_low: Baja
  quality_medium: Media
  quality_high: Alta
  setting_fullscreen: Pantalla completa
  setting_fullscreen_about: Ocupa toda la pantalla. También se cambia con F11.
  setting_autosave_minutes: Guardar cada
  setting_autosave_minutes_about: Se conservan los tres últimos autoguardados de cada partida. También se guarda siempre que sales.
  setting_volume: Volumen
  setting_volume_about: El volumen general.
  setting_effects_volume: Efectos
  setting_effects_volume_about: Pasos, herramientas y menús.
  setting_ambience_volume: Naturaleza
  setting_ambience_volume_about: Pájaros, grillos, viento, agua y lluvia.
  setting_music_volume: Música
  setting_music_volume_about: Crece cuanto más te esfuerzas.
  setting_look_speed: Giro de cámara
  setting_look_speed_about: Lo rápido que gira la cámara con el stick derecho, las flechas o al arrastrar el ratón.
  setting_invert_look: Invertir eje Y
  setting_invert_look_about: Al empujar hacia arriba, miras hacia abajo.
  setting_dead_zone: Zona muerta
  setting_dead_zone_about: Cuánto debe moverse un stick para que cuente. Súbela si te desvías sin tocarlo.
  setting_rumble: Vibración
  setting_rumble_about: El mando vibra en terreno irregular y al golpear con una herramienta.

text:
  bench_title: Taller
  bench_open: Abrir
  bench_close: Cerrar
  bench_close_about: Vuelve a la pantalla de título. Los niveles que has guardado están en Nueva partida.
  bench_tool_levels: Niveles
  bench_tool_levels_about: Modela un valle o excava una cueva, pon cosas de cualquier paquete y pruébalo con una tecla.
  bench_tool_viewer: Modelos y clips
  bench_tool_viewer_about: Gira cualquier modelo a cualquier hora, mira sus huesos y su planta, y reproduce cualquier clip.
  bench_tool_events: Eventos de animación
  bench_tool_events_about: Pon chispas, polvo y sonidos en la línea de tiempo de un clip, y míralos y óyelos al momento.
  bench_saves_to: Guarda en {pack}.
  bench_pack: Paquete
  bench_pack_about: Todo lo que haces se guarda en un paquete tuyo, como YAML corriente. El juego base nunca cambia.
  bench_no_pack: Aún ninguno
  bench_which_pack: ¿En qué paquete guardar?
  bench_new_pack: Paquete nuevo
  bench_new_pack_about: Un paquete vacío en tu carpeta de paquetes, activado, para que sus niveles salgan en Nueva partida.
  bench_make: Crearlo
  bench_name_it: Ponerle nombre
  bench_first_name: Mi paquete
  bench_loading: Cargando el paquete…
  bench_made_here: Hecho en el taller.
  bench_pack_not_made: "No se pudo crear el paquete: {trouble}."
  bench_pack_broken: "{pack} no se carga. Paquetes, en la pantalla de título, dice qué arreglar."
  bench_undo: Deshacer
  bench_redo: Rehacer
  bench_saved: Guardado en {pack}
  bench_overwrite: Sobrescribir
  bench_not_saved: No se ha guardado
  bench_unsaved_title: Cambios sin guardar
  bench_unsaved: ¿Guardar antes los cambios de {name}?
  bench_discard: Descartar
  bench_back_to_editor: Volver al editor
  bench_orbit: Girar
  bench_zoom: Acercar
  bench_pan: Mover
  bench_search: Buscar
  bench_nothing_found: No hay coincidencias.
  bench_nothing_listed: No hay nada que elegir.
  bench_not_a_number: «{text}» no es un número.

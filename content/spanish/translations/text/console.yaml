text:
  console: Consola
  action_console: Consola
  action_complete: Completar
  console_welcome: Para hacer pruebas. Escribe una orden o elige sus palabras de la lista. Lo que hagas aquí se queda en esta partida.
  console_place: Estás en {place}
  console_run: Ejecutar
  console_again: Repetir esta línea
  console_earlier: Anterior
  console_spawn_takes: COSA [CANTIDAD]
  console_spawn_about: Pone ante ti cualquier cosa de cualquier paquete.
  console_spawn_done: "Creado: {Thing} × {count}"
  console_give_takes: COSA [CANTIDAD]
  console_give_about: Te da bienes, equipo o todo lo que cuesta un edificio.
  console_give_done: "Recibido: {Thing} × {count}"
  console_gave_cost: "Recibido el coste de: {Thing} × {count}"
  console_no_more_room: No había sitio para más.
  console_teleport_takes: COSA, o X Z
  console_teleport_about: Te lleva a la cosa más cercana de un tipo, o a un lugar.
  console_teleport_done: Ahora estás en {place}.
  console_time_takes: HH:MM, o una palabra como noon
  console_time_about: Adelanta el reloj hasta esa hora.
  console_time_done: "Hora actual: {time}."
  console_weather_takes: TIPO
  console_weather_about: Cambia el tiempo al instante.
  console_weather_done: "Tiempo actual: {name}"
  console_help_takes: "[ORDEN]"
  console_help_about: Enumera las órdenes, o explica una.
  console_buildings: Edificios
  console_chests: Cofres
  console_creatures: Personas y animales
  console_goods: Bienes
  console_items: Equipo y provisiones
  console_scenery: Árboles, rocas y lugares
  console_write_it: "Escríbelo así: {usage}"
  console_no_command: No existe la orden {word}.
  console_no_thing: Nada tiene el id {word}.
  console_no_weather: No existe el tiempo {word}.
  console_no_count: "{word} no es un número entero."
  console_no_time: "{word} no es una hora como 06:30."
  console_did_you_mean: ¿Querías decir {word}?
  why_count_range: Pide entre 1 y {most}
  why_no_place: Aquí no hay sitio para {the thing}
  why_not_carried: "No se puede cargar con {the thing}: usa spawn"
  why_off_the_map: Eso queda fuera del mapa, que va de -{most} a {most}
  why_none_about: No hay {thing} adonde ir
  why_no_such_hour: El día va de 00:00 a 23:59

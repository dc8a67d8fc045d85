text:
  menu_bike: Bici
  menu_rides: Rutas
  end_ride: Terminar la ruta
  ride_too_short: Ruta demasiado corta para guardarla
  bike_none: sin configurar
  bike_waiting: esperándola
  bike_connected: Conexión con {name}
  bike_sought: Buscando {name}. Gira los pedales para que despierte, o entra en Bici, en el menú de pausa.
  bike_dropped: Sin conexión con {name}
  lost_title: La bici no responde
  lost_about: "{name} no responde. Gira los pedales para que despierte, y revisa la corriente y los cables. Tu ruta seguirá en cuanto vuelva."
  lost_set_up: Configurar la bici
  lost_go_on: Seguir sin ella
  household_damaged_title: No se pudo leer la configuración de la bici
  household_not_kept: "No se pudo guardar la configuración de la bici: {trouble}"
  hud_rpm: rpm
  hud_watts: vatios
  hud_watts_estimated: vatios est.
  hud_bpm: ppm · zona {zone}
  hud_zone: "% · zona {zone}"
  hud_resting: En reposo
  coach_stuck: No hay paso. Sigue girando para dar la vuelta.
  coach_calibrate: ¿Cuesta demasiado? El juego solo supone tu fuerza. Pausa y calibra en Bici.
  hud_gear: Marcha {gear}/{count}
  hud_slope: "{count} %"
  hud_holding: Fijo a {count} W
  hud_banked: Ahorro {time}
  hud_boost: Impulso {time}
  hud_simulated: Ciclista simulado
  hud_waiting: Esperando a {name}
  work_pedal_harder: Pedalea más para trabajar más rápido
  bank_spent: Tu esfuerzo ahorrado quita {count} s de obra

text:
  action_todays_ride: Ruta del día
  why_ride_under_way: Ya estás haciendo la ruta del día
  why_no_trails: Aquí no hay caminos para trazar una ruta
  why_leg_warm_up: Calienta
  why_leg_cool_down: Suelta piernas
  why_leg_spin_line: Rueda suave por el llano
  why_leg_gather: Recoge
  why_leg_gather_line: "{Thing} más adelante"
  why_leg_search_line: Sigue el camino, a ver qué aparece
  why_leg_climb: Sube hasta el arco
  why_leg_climb_line: Quedan {count} m de subida
  why_leg_dash: Corre hasta el arco
  why_leg_dash_line: No aflojes
  why_leg_chase: A la caza
  why_leg_chase_line: Esprinta tras {the thing} hasta que se canse
  why_leg_home: Vuelve a casa
  why_leg_home_line: El último tramo
  why_leg_overtime_line: Trabajo hecho. Vuelve a tu aire.
  why_leg_turn_line: Da la vuelta en la marca
  workout_part_warm_up: Calentar
  workout_part_steady: Constante
  workout_part_recover: Recuperar
  workout_part_climb: Subida
  workout_part_chase: Caza
  workout_part_all_out: A tope
  workout_part_free: Libre
  workout_part_cool_down: Enfriar
  workout_length: Duración
  workout_minutes: "{count} min"
  workout_hold: Fijar potencia
  workout_hold_about: El rodillo mantiene la potencia de cada tramo, con cualquier pendiente o marcha.
  workout_on: Sí
  workout_off: No
  workout_start: En marcha
  workout_game_tab: Sesiones
  workout_files_tab: Tus archivos
  workout_no_files: Pon entrenamientos .zwo en {folder}, y saldrán aquí.
  workout_bad_file: No se puede leer
  workout_to_ride: de ruta
  workout_about_far: más o menos
  workout_climbing: de subida
  workout_by_hand: "Sin bici: ve con calma en los tramos suaves y esprinta a ráfagas en los duros."
  workout_under_way: "{name}: quedan {time}. Si terminas antes, conservas todo lo ganado."
  workout_ride_on: Seguir
  workout_end: Terminar aquí
  workout_target_watts: "{low}–{high} W"
  workout_target_watts_from: "{low} W o más"
  workout_target_share: "{low}–{high} %"
  workout_target_share_from: "{low} % o más"
  workout_target_any: A tu aire
  workout_target_bursts: Esprinta a ráfagas
  workout_target_cruise: Rueda con calma
  workout_in_zone: En la zona
  workout_harder: Un poco más
  workout_easier: Afloja
  workout_sprint: ¡Esprinta!
  workout_breathe: Toma aire
  workout_to_trail: Buscando otra ruta
  workout_resting: El reloj espera
  workout_done: ¡Buena ruta!
  workout_next: "Luego: {part} {time}"
  workout_next_home: "Luego: a casa"
  workout_left: quedan {time}
  workout_finished_home: ¡De vuelta en casa!
  workout_finished: ¡Buena ruta!
  workout_ridden: de pedaleo
  workout_in_zone_share: en la zona
  workout_percent: "{count} %"
  workout_distance: por el valle
  workout_errands: "Hallazgos: {finds} · Arcos: {gates} · Monturas: {catches}"
  workout_earned: Te llevas
  workout_calibrate: Si los objetivos no te cuadraban, calibra en Bici, en el menú de pausa.

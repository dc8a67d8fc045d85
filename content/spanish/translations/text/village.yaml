text:
  action_inspect: Observar
  action_village: Página del pueblo
  action_send: Enviar gente
  do_village: Pueblo
  inspect_one: "Observar: {name}"
  nothing_to_inspect: Aquí no hay nada ni nadie que observar
  others_nearby: Otros
  deliver: Entregar {goods}
  pick_up: Recoger {goods}
  take_down_flag: Quitar la bandera
  nothing_to_demolish: Aquí no hay nada que puedas derribar
  nothing_to_flag: Acércate a un árbol, una roca o una mata para enviar gente allí
  flag_for: "Bandera: {good}"
  flag_planted: Vendrán aquí a por {good}
  flag_worked_out: No queda nada de {good} junto a la bandera
  nothing_listed: —
  and_more: "{names} y {count} más"
  fact_glad: Alegrías
  fact_sad: Penas
  fact_skills: Destrezas
  fact_home: Hogar
  fact_tools: Útiles
  fact_friends: Amistades
  fact_state: Estado
  fact_workers: Trabajan
  fact_visitors: De visita
  fact_residents: Hogar de
  skill: "{trade} {count} %"
  health: Salud
  being_built: En obras
  beds_taken: "Camas: {have} de {count}"
  mood_miserable: Fatal
  mood_unhappy: Triste
  mood_content: A gusto
  mood_happy: Feliz
  mood_delighted: Radiante
  go_build: Construir {thing}
  assign: Asignar oficio
  trade_for: Un oficio para {name}
  trade_assigned: "{trade}, como pediste"
  trade_about: Pondrá este trabajo por delante de todos, y ayudará en otros cuando no haga falta.
  no_trade: Lo que surja
  no_trade_about: Hará lo que haga falta, y el pueblo podrá asignarle un oficio.
  village_overview: Resumen
  village_people: Gente
  village_stocks: Reservas
  village_wishes: Deseos
  village_no_people: Aún no vive nadie aquí. Las camas libres y la comida atraen gente.
  village_no_wishes: Ahora mismo nadie desea nada.
  village_trouble: atascado
  village_next: Otro pueblo
  village_switch: Ver este pueblo
  village_figures: "Habitantes: {count} · Trabajando: {working}\nCamas libres: {beds} · Raciones: {meals}"
  newcomers_come: Hay sitio para más gente, y llegará
  newcomers_stay_away: No viene nadie nuevo
  stock_of_target: "{have} / {target}"
  stock_figures: "Hay: {have} · Objetivo: {target} · Prioridad: {priority}"
  target_usual: Objetivo habitual
  priority: Prioridad
  priority_normal: normal
  priority_high: alta
  priority_low: baja
  priority_stopped: parada
  in_stock: En reserva
  hours_ago: hace {count} h
  chart_now: Ahora
  wished_by: Deseo de {names}
  and_last: "{others} y {last}"
  building_makes: Produce {goods}.
  building_makes_from: Produce {goods} con {inputs}.
  building_beds: "Camas: {count}."
  setting_debug_view: Depuración
  setting_debug_view_about: Para quien hace mods. Añade a Observar una página con las puntuaciones y el plan en curso de un habitante, y permite pausar el juego y avanzar paso a paso.
  debug: Depurar
  debug_title: "{name} · tic {count}"
  debug_paused: "{name} · tic {count} · en pausa"
  debug_scores: Mejores opciones, por puntos
  debug_plan: Plan
  debug_no_plan: No hay ningún plan en curso
  debug_variables: Variables
  debug_mind: Mente
  debug_since: desde el tic {count}
  debug_step: Siguiente paso
  debug_tick: Un tic

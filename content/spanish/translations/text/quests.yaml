text:
  action_journal: Diario
  why_quest_title: "{title}"
  why_quest_offered: Te piden un favor
  why_quest_has_favour: Ve a hablar con {name}
  why_quest_collect: Llevas {done} de {all}
  why_quest_defeat: "{Thing}: han caído {done} de {all}"
  why_quest_deliver: Lleva el paquete a {name}
  why_quest_return: Vuelve con {name}
  why_quest_knock: "{name} está en casa: llama a la puerta"
  why_quest_scout: Encuentra {place}
  why_quest_catch: Esprinta y atrapa a {the thing}
  why_quest_catch_none: Espera a que vuelva una montura
  why_quest_race_start: El reloj arranca en el primer arco
  why_quest_race_start_best: Ve al primer arco. Tu récord es {best}
  why_quest_race: "{time} · arco {done} de {all}"
  why_quest_race_best: "{time} · arco {done} de {all} · récord {best}"
  why_quest_build: Construye {one} en el pueblo
  why_quest_build_short: "Reúne {good}: {count} más"
  why_quest_build_rising: Ayuda a terminar {the thing}
  why_quest_build_waiting: "{The thing} espera materiales"
  why_quest_bring: "Reúne {good} para el pueblo: {count} más"
  why_quest_gone: Ese encargo ya no está disponible.
  why_quest_too_far: Acércate antes a {name}.
  why_quest_unfinished: Eso aún no está hecho.
  why_quest_hands_full: Ya tienes {count} encargos. Termina o abandona uno.
  quest_talk: Hablar con {name}
  quest_knock: Llamar a {name}
  quest_hand_in: "Entregar: {title}"
  quest_accept: Cuenta conmigo
  quest_take: Aceptar
  quest_later: Ahora no
  quest_decline: No, gracias
  quest_decline_note: Ya se les ocurrirá otra cosa.
  quest_later_note: La oferta esperará un tiempo en tu diario.
  quest_permit: "Premio: {one} para construir"
  quest_permits: "Premio: {thing} × {count} para construir"
  quest_prize: "Premio: {thing} × {count}"
  quest_parcel: Para {name}
  quest_away: Está {way}.
  quest_to_beat: Tu récord es {best}. Bátelo y el premio será doble.
  quest_no_best: Termina a cualquier ritmo para fijar tu tiempo.
  quest_already: Puedes entregarlo ahora mismo.
  quest_done: ¡Encargo cumplido!
  quest_ride_on: Seguir
  quest_build_now: Construir ahora
  quest_quoted: «{title}»
  quest_hear_next: ¿Y ahora qué?
  quest_in_build_menu: Te espera en el menú de construcción.
  quest_taken: "Nuevo encargo: {title}"
  quest_dropped: "Abandonado: {title}"
  quest_passed_on: "{name} se ocupa ahora de «{title}»."
  race_begun: ¡Ya!
  race_first: "{time}. Ese es el tiempo que hay que batir."
  race_record: "{time}. ¡Nuevo récord y premio doble!"
  race_slower: "{time}. Tu récord sigue siendo {best}."
  race_aided: "{time}, con montura. No cuenta como récord."
  journal_open: Encargos
  journal_done: Cumplidos
  journal_races: Carreras
  journal_none_open: No tienes encargos. Busca a alguien con una marca dorada.
  journal_none_done: Nada todavía. Aquí quedan los encargos que entregas.
  journal_no_races: Termina una carrera, y aquí quedará tu mejor tiempo.
  journal_track: Seguir
  journal_offer: Disponible
  journal_read: Leer
  journal_abandon: Abandonar
  journal_abandon_title: ¿Abandonar este encargo?
  journal_keep: Conservarlo
  journal_day: Día {day}
  journal_from: "{name}: «{line}»"
  journal_race: "Tu récord es {best}, en unos {metres} m. Veces recorrida: {count}."

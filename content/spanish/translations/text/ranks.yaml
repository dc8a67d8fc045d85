text:
  why_lesson_words: "{text}"
  why_next_rank: "Próximo rango: {rank}"
  why_next_star: "Siguiente: estrella {count}"
  why_locked: Llega con el rango de {rank}
  why_build_locked: eso requiere {one}, que llega con el rango de {rank}
  why_lead_gather: Reúne {good} ({count} más) para {one}
  why_lead_home: Vuelve para construir {one}
  why_lead_dismount: Desmonta para construir {one}
  why_lead_build: Construye {one}
  why_lead_another: Construye {one thing} más
  why_lead_target: Sube el objetivo de {good} en Reservas
  why_need_people: "Habitantes: {have} de {count}"
  why_need_beds: "Camas: {have} de {count}"
  why_need_built: "{Thing}: {have} de {count}"
  why_need_built_tag: "Edificios «{thing}»: {have} de {count}"
  why_need_made: "Producir {good}: {have} de {count}"
  why_need_happiness: "Felicidad: {have} de {count} %"
  why_need_ridden: "Recorrido: {have} de {count} km"
  why_need_wishes: "Deseos cumplidos: {have} de {count}"
  why_need_quests: "Encargos cumplidos: {have} de {count}"
  why_need_quests_taken: "Encargos aceptados: {have} de {count}"
  why_need_mounts: "Monturas atrapadas: {have} de {count}"
  why_need_landmarks: "Lugares hallados: {have} de {count}"
  why_need_happened: "{name}: {have} de {count}"
  why_need_riding: "Práctica: {have} de {count} s"
  why_need_opened: "Pantallas abiertas: {have} de {count}"
  why_need_sites: "Obras: {have} de {count}"
  why_need_helping: "Ayuda en obras: {have} de {count}"
  why_need_on_foot: "Jinetes a pie: {have} de {count}"
  why_need_meeting: "Gente a tu lado: {have} de {count}"
  village_rank: Rango
  rank_now: actual
  rank_met: "{have} de {count}"
  rank_unlocks: "Desbloquea: {names}."
  rank_reached: "¡Nuevo rango: {rank}!"
  rank_brings: Ya puedes construir
  star_earned: "{rank}: ¡estrella {count}!"
  star_about: Siempre queda otra estrella por ganar.
  skip_lessons: Saltar las lecciones
  setting_guidance: Guía
  setting_guidance_about: Muestra las lecciones y el siguiente paso hacia un rango. Aunque la desactives, todo lo que hagas cuenta.

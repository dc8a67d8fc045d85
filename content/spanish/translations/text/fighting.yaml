text:
  why_peaceful: En una partida pacífica nadie pelea.
  action_attack: Atacar
  action_block: Bloquear
  action_break: Romper
  fight_step_back: Retroceder
  fight_run: "Corre: da aguante"
  fight_pedal: "Pedalea: da aguante"
  fight_how_attack: Mejor si el enemigo se tambalea.
  fight_how_block: Para los golpes de aro redondo.
  fight_how_break: Vence una guardia o corta un golpe.
  fight_how_flee: Mantén para huir.
  fight_how_flee_twice: Dos veces para huir.
  fight_answer_attack: ¡Bloquea!
  fight_answer_break: ¡Rompe o retrocede!
  fight_foe_staggered: ¡Golpea ya!
  fight_foe_exhausted: ¡Sin fuerzas!
  fight_foe_block: ¡Rompe su guardia!
  fight_spent: ¡Sin fuerzas! ¡Pedalea!
  fight_spent_on_foot: ¡Sin fuerzas! ¡Mantén Correr!
  fight_staggered: ¡Te tambaleas!
  fight_blocked: Bloqueado
  fight_dodged: Esquivado
  fight_lost: -{count}
  fight_telling: ¡{count}!
  fight_defeated: Todo se vuelve oscuro…
  fight_woke: Despiertas en casa
  fight_woke_more: No has perdido nada, y tu ruta continúa.
  settings_wilds: Dificultad
  difficulty_about: Cámbiala cuando quieras. Ninguna te deja sin nada.

text:
  why_is_doing: "{name} está {doing}"
  why_is_busy: "{name} tiene faena"
  why_is_choosing: "{name} está pensando qué hacer"
  why_is_bringing: "{name} trae {good}"
  why_is_storing: "{name} lleva {good} a un almacén"
  why_animal_is: "{the thing} está {doing}"
  why_has_fallen: "{the thing} ha caído"
  why_for_good: para obtener {good}
  why_for_wish: para {name}, que quiere {wish}
  why_for_own_wish: porque {name} quiere {wish}
  why_for_site: para la obra de {the thing}
  why_for_thing: para {the thing}
  why_for_stock: para mantener las reservas
  why_for_flag: porque pediste {good} de allí
  why_for_you: porque tú lo pediste
  why_for_need: porque {name} quería {need}
  why_wishes: "{name} quiere {wish}"
  why_person_needs: "{name} necesita {good}"
  why_place_needs: "{the thing} necesita {good}"
  why_none_spare: el pueblo no tiene {good} de sobra
  why_lacks_tool: "{name} necesita {one}"
  why_waits_for: "{the thing} espera {good}: {count} más"
  why_below_target: "el pueblo quiere {good}: tiene {have} de {target}"
  why_is_needed: el pueblo necesita {good}
  why_is_wanted: el pueblo quiere más {good}
  why_unfinished: "{the thing} sigue en obras"
  why_would_be: "{name} estaría {doing}"
  why_gave_it_up: "{name} lo intentó, y volverá a intentarlo"
  why_no_work_but: no hay trabajo, aunque el pueblo quiere {good}
  why_rests: "{the thing} descansa, como debe ser"
  why_enough: el pueblo no necesita más {good}
  why_in_state: "{the thing} debe esperar: está {state}"
  why_going_up: "{the thing} tiene todo lo necesario, y la obra avanza"
  why_about_to_ask: el pueblo va a ocuparse enseguida
  why_on_its_way: ya viene suficiente de camino
  why_tool_elsewhere: "{name} tiene esa herramienta, y puede hacerlo"
  why_party_wanted: la cuadrilla espera a {count} más
  why_from_hour: ese trabajo empieza a las {time}
  why_all_asleep: "hay que esperar a la mañana: el pueblo duerme"
  why_all_off_duty: hay que esperar al horario de trabajo
  why_all_busy: todo el mundo tiene otro trabajo
  why_next_free_hand: todo está listo para el primer par de manos libres
  why_off_duty: "no trabaja: no es horario de trabajo"
  why_work_can_wait: descansa, y luego seguirá {doing}
  why_work_in_hand: "no trabaja: todo lo necesario ya está en marcha"
  why_nothing_wanted: "no trabaja: el pueblo tiene todo lo que quiere"
  why_villageless: "no trabaja: no tiene pueblo para el que trabajar"
  why_build_one: "nadie está {doing}: construye {one}"
  why_build_for_wish: "eso no es posible en esta casa: construye {one}"
  why_made_nowhere: ningún edificio produce {good}
  why_only_found: "nadie recoge {good}: busca {one} y envía gente"
  why_circular: "para producir {good} se necesita {good}: trae un poco o busca otra fuente"
  why_stopped: has parado la producción de {good}
  why_no_villagers: "aún no vive nadie aquí: construye una casa y guarda comida"
  why_no_home: "{name} no tiene casa: construye una"
  why_nobody_else: no hay nadie más que pueda hacerlo
  why_nobody_trained: "nadie más tiene el oficio de {trade}: asígnaselo a alguien"
  why_short_handed: "hacen falta {count} personas {doing}: haz sitio a más gente"
  why_nobody_grants: nadie sabe cómo cumplir eso
  why_cannot_reach: "nadie puede llegar a {the thing}: abre paso"
  why_stock_cut_off: "nadie puede sacar {good} de {the thing}: abre paso"
  why_nothing_near: "no se encuentra {one sought} cerca de {the thing}: sal a buscar más lejos"
  why_nothing_in_reach: "nadie puede llegar a {the sought} cerca de {the thing}: abre paso"
  why_nothing_it_wants: No llevas nada que necesite
  why_being_fetched: Ya viene alguien a por eso
  why_nobody_to_send: Aún no hay nadie a quien enviar
  why_already_flagged: Aquí ya hay una bandera
  why_no_way_here: Nadie del pueblo puede llegar hasta aquí

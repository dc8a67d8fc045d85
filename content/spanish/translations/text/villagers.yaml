text:
  why_taken: Ya se ocupa otra persona
  why_wrong_state: Aún no está a punto para eso
  why_not_home: Solo para quienes viven ahí
  why_not_wanted: Nadie quiere más {good}
  why_not_wished: Nadie más lo desea allí
  why_not_trained: Solo para alguien del oficio
  why_not_now: Ahora no
  why_no_way: No hay forma de llegar
  why_none_near: No se encuentra {one thing} cerca
  why_none_in_reach: No hay forma de llegar a {one thing} cerca
  why_needs_input: "Necesita {good}: {count} más"
  why_needs_tool: Necesita {one}
  why_nothing_to_do: Allí no hay nada que hacer
  why_stores_full: Ningún almacén tiene sitio para más {good}
  why_got_away: Se escapó
  why_no_room: No hay sitio
  why_gave_up: Quedó en nada
  why_interrupted: Surgió algo más urgente

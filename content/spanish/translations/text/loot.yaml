text:
  item_name: "{Thing}"
  item_name_prefix: "{Thing} {prefix}"
  item_name_suffix: "{Thing} {suffix}"
  item_name_prefix_suffix: "{Thing} {prefix} {suffix}"
  why_use_heal: Cura {count} de salud
  why_use_refresh: Devuelve {count} de aguante
  why_use_permit: Da un permiso de obra
  why_bag_full: Tu bolsa está llena
  why_bag_empty: Tu bolsa está vacía
  why_no_such_item: Ya no tienes eso
  why_already_worn: Ya llevas {the thing}
  why_not_wearable: No puedes ponerte {the thing}
  why_nothing_worn: Ahí no llevas nada
  why_no_use: No puedes consumir {the thing}
  why_out_cold: Has perdido el sentido; despertarás en casa
  why_not_hurt: No tienes heridas
  why_not_tired: No te falta aguante
  why_open_chest: Abrir {the thing}
  why_wind_chest: Girar {the thing}
  prompt_heave: Girando {the thing}
  chest_pedal_hard: Pedalea fuerte, y no aflojes
  chest_sprint: Esprinta para darle cuerda
  why_chest_empty: Está vacío
  why_only_at_night: "{The thing} solo se abre de noche, desde las {start}"
  why_only_between: "{The thing} solo se abre de {start} a {end}"
  why_guarded: Lo vigila {the guard}
  found_better: Mejor que lo que llevas
  found_worn: Ya lo llevas puesto
  found_no_room: "Tu bolsa está llena: se queda aquí"
  found_permit: "Planos: {Thing}"
  found_permit_waits: Tienes un permiso en el menú de construcción

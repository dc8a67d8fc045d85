text:
  why_cannot: Eso no se puede hacer
  why_busy: Termina antes lo que estás haciendo
  why_gone: Eso ya no está
  why_too_far: Demasiado lejos
  why_lowest_gear: Ya vas en la marcha más corta
  why_highest_gear: Ya vas en la marcha más larga
  why_still_growing: "{The thing} aún se está recuperando"
  why_none_left: Ya no se puede construir {one thing} más
  why_no_village: Funda antes un pueblo
  why_short: "Necesita {good}: {count} más"
  why_on_water: No se puede construir sobre el agua
  why_too_steep: Hay demasiada pendiente
  why_unreachable: Nadie podría llegar ahí
  why_blocks_bridge: Bloquearía el puente
  why_inside_village: Demasiado cerca del corazón de {village}
  why_outside_village: Fuera de los límites de {village}
  why_in_the_way: Estorba {the thing}
  why_on_you: Ahí estás tú
  why_own_door: Nadie podría llegar a su puerta
  why_seals_door: Taparía la puerta de {the thing}
  why_shuts_you_in: Te dejaría sin salida
  why_shuts_in: Dejaría sin salida a {the thing}
  why_permanent: El corazón de {village} se queda para siempre

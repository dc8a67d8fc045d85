text:
  why_no_bed: No tiene cama
  why_going_without: Necesita {want} con urgencia
  why_longing: Echa en falta {want}
  why_wish_unmet: Sigue deseando {want}
  why_wish_granted: Ha recibido {want}
  why_has_a_friend: Tiene una amistad
  why_has_friends: Tiene {count} amistades
  why_married: Se casó con {name}
  why_pretty_home: Vive en un sitio bonito
  why_handsome_village: Presume de pueblo
  why_celebrated: Disfrutó de {occasion}
  why_no_free_bed: No hay camas libres
  why_too_little_food: "Hay poca comida almacenada: bastaría con {count} más"
  why_too_unhappy: Se ha corrido la voz de que aquí la gente no es feliz
  why_no_way_in: No hay forma de entrar en el pueblo
  why_no_newcomers: Este pueblo no admite a nadie más
  newcomer_coming: "{name} viene a vivir a {village}"
  thinking_of_leaving: "{name} piensa en irse de {village}. {why}."
  villager_leaving: "{name} se va de {village} para siempre. {why}."
  occasion_for_two: "{occasion} para {one} y {other}"
  occasion_announced: "{village} celebrará {occasion} a las {time}"
  occasion_beginning: En {village} todos se reúnen para {occasion}
  occasion_called_off: "{village} ha suspendido {occasion}"

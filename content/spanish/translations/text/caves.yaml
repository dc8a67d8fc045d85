text:
  why_underground: En una cueva no. Sal primero
  note_underground: no en una cueva
  why_leg_underground: Ruta del día
  why_leg_underground_line: El reloj sigue. Sal para tener otra ruta
  why_cave_title: Despeja la cueva
  why_cave_foe: Vence a {the thing}
  why_cave_shoo: Espanta a {the thing}
  why_cave_chest: Abre {the thing}
  why_cave_stirring: Espera a ver qué se mueve
  why_cave_leave: Despejada. Ya puedes salir
  why_cave_leave_bonus: Despejada. Sal, y vuelve luego a por {the thing}

text:
  action_bag: Bolsa
  slot_weapon: Arma
  slot_shield: Escudo
  slot_head: Cabeza
  slot_body: Torso
  slot_hands: Manos
  slot_feet: Pies
  slot_charm: Amuleto
  stat_damage: Daño
  stat_armor: Armadura
  stat_health: Salud
  stat_stamina: Aguante
  stat_reach: Alcance
  stat_attack_speed: Rapidez
  stat_attack_cost: Coste golpe
  stat_block_cost: Coste bloq.
  stat_stagger: Aturdir
  stat_recovery: Recuperación
  stat_critical: Críticos
  stat_leech: Robo de vida
  stat_work_pace: Trabajo
  stat_harvest: Cosecha
  stat_speed: Velocidad
  stat_climbing: Escalada
  stat_sprint_time: Esprint
  stat_mount_stamina: Monta
  stat_luck: Suerte
  bag_about_damage: Salud que quita cada golpe
  bag_about_armor: Amortigua los golpes que recibes
  bag_about_health: Cuánto puedes soportar
  bag_about_stamina: Se gasta al atacar y bloquear
  bag_about_reach: Hasta dónde llegan tus golpes
  bag_about_attack_speed: Lo rápido que golpeas
  bag_about_attack_cost: Aguante por golpe; mejor si es bajo
  bag_about_block_cost: Aguante por bloqueo; mejor si es bajo
  bag_about_stagger: Cuánto tiempo aturdes al enemigo
  bag_about_recovery: Lo rápido que vuelve el aguante
  bag_about_critical: Probabilidad de un golpe muy fuerte
  bag_about_leech: Te cura parte del daño que haces
  bag_about_work_pace: Rapidez al talar, picar y construir
  bag_about_harvest: Sacas más de cada árbol y roca
  bag_about_speed: Más rápido con el mismo esfuerzo
  bag_about_climbing: Suaviza las cuestas
  bag_about_sprint_time: Cuánto dura un esprint
  bag_about_mount_stamina: Cuánto tiempo te lleva una montura
  bag_about_luck: Mejor botín de enemigos y cofres
  bag_share: "{number} %"
  bag_metres: "{number} m"
  bag_more: "{amount} más"
  bag_less: "{amount} menos"
  bag_dearer: "{amount} más caro"
  bag_cheaper: "ahorra {amount}"
  bag_same: igual
  bag_and_more: y {count} más
  bag_kind: "{rarity} · {slot}"
  bag_usable: De un solo uso
  bag_worth: "Valor en monedas: {count}"
  bag_is_worn: Lo llevas puesto
  bag_better: Mejor
  bag_worse: Peor
  bag_better_on_balance: Mejor en conjunto
  bag_worse_on_balance: Peor en conjunto
  bag_no_different: Sin diferencia
  bag_instead_of: "Frente a: {name}"
  bag_nothing_there: Ahí no llevas nada.
  bag_equipment: Equipo
  bag_trying_on: probando
  bag_totals: En total
  bag_count: "{count} / {room}"
  bag_no_room: Llena
  bag_slot_empty: Aquí no llevas nada. Busca equipo en los cofres, en los enemigos vencidos y en el puesto del mercader.
  bag_cell_empty: Hueco libre
  bag_cell_about: "Aquí va el equipo que recoges al pasar.\nUn punto señala lo nuevo, y una flecha, lo que mejora lo que llevas. A más estrellas, más raro."
  bag_equip: Equipar
  bag_take_off: Quitar
  bag_use: Usar
  bag_move: Mover o soltar
  bag_swap: Cambiar
  bag_put_here: Poner aquí
  bag_cancel: Cancelar
  bag_drop: Soltar
  bag_drop_about: Mueve o arrastra algo aquí para dejarlo en el suelo, a tu lado.
  bag_sort: Ordenar
  bag_sort_about: Pulsa de nuevo para cambiar el orden.
  bag_sort_slot: Ordenar por tipo
  bag_sort_rarity: Ordenar por rareza
  bag_sort_worth: Ordenar por valor
  bag_sort_newest: Ordenar por fecha
  bag_by_slot: por tipo
  bag_by_rarity: por rareza
  bag_by_worth: por valor
  bag_by_newest: por fecha
  trade_yours: Tú
  trade_wares: En venta
  trade_buy_back: Recompra
  trade_items: En tu bolsa
  trade_goods: Tus bienes
  trade_about_wares: Aquí no hay nada. El mercader traerá más.
  trade_about_buy_back: Lo que acabas de vender espera aquí, al precio que te pagaron.
  trade_about_items: Puedes vender todo lo de tu bolsa. Lo que llevas puesto está a salvo.
  trade_about_goods: Los bienes se venden por lotes, de lo que llevas y de tus almacenes.
  trade_price_wares: Cuesta {count} {money}
  trade_price_buy_back: Recompra por {count} {money}
  trade_price_items: Se vende por {count} {money}
  trade_price_goods: Se vende por {count} {money}
  trade_do_wares: Comprar
  trade_do_buy_back: Recomprar
  trade_do_items: Vender
  trade_do_goods: Vender
  trade_undo: Recomprar lo último
  trade_shelves: Estantes
  trade_lot: "{Thing} × {count}"
  trade_you_have: Tienes {count}

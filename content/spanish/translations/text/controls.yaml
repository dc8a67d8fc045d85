text:
  action_forward: Correr
  action_brake: Frenar
  action_left: Girar izq.
  action_right: Girar der.
  action_interact: Interactuar
  action_photo: Modo foto
  action_quick_menu: Menú rápido
  do_map_and_more: Mapa y más
  action_menu_up: Arriba
  action_menu_down: Abajo
  action_menu_left: Izquierda
  action_menu_right: Derecha
  action_confirm: Elegir
  action_extra: Segunda opción
  action_submit: Listo
  action_menu_build: Cerrar construcción
  action_menu_pause: Cerrar menú
  action_placing_forward: Alejar
  action_placing_brake: Acercar
  action_placing_left: Mover izq.
  action_placing_right: Mover der.
  action_placing_confirm: Colocar
  action_placing_back: Cancelar
  action_photo_forward: Avanzar
  action_photo_brake: Retroceder
  action_photo_left: Ir a la izquierda
  action_photo_right: Ir a la derecha
  action_photo_turn_left: Más temprano
  action_photo_turn_right: Más tarde
  action_photo_confirm: Hacer foto
  action_typing_confirm: Escribir la letra
  action_typing_back: Cancelar
  controls_long: Mantener {input}
  controls_hold: mantén
  key_up: Flecha arriba
  key_down: Flecha abajo
  key_left: Flecha izquierda
  key_right: Flecha derecha
  mouse_left: Clic izq.
  mouse_right: Clic der.
  mouse_middle: Clic central
  mouse_back: Lateral 1
  mouse_forward: Lateral 2
  mouse_point: Apuntar
  pad_ls: L3
  pad_rs: R3
  pad_dpad_up: Cruceta arriba
  pad_dpad_down: Cruceta abajo
  pad_dpad_left: Cruceta izquierda
  pad_dpad_right: Cruceta derecha
  pad_left_up: Stick L arriba
  pad_left_down: Stick L abajo
  pad_left_left: Stick L izquierda
  pad_left_right: Stick L derecha
  pad_right_up: Stick R arriba
  pad_right_down: Stick R abajo
  pad_right_left: Stick R izquierda
  pad_right_right: Stick R derecha
  controls_preset: Esquema
  controls_preset_about: Controles listos para una mano, solo el ratón o medio mando. Con todos se puede hacer de todo, y no cambian tus otros dispositivos.
  controls_in_use: en uso
  controls_use: Usar
  controls_switches_on: "Activa: {assists}."
  controls_trial: Confírmalo con su propio botón, o se deshará.
  controls_key: Teclado
  controls_mouse: Ratón
  controls_pad: Mando
  controls_about: Cambia, añade o quita el botón de cualquier acción. Las que no tienen ninguno van al menú rápido.
  controls_changes: "cambios: {count}"
  controls_in_riding: Ruta
  controls_in_placing: Obra
  controls_in_menu: Menús
  controls_in_typing: Texto
  controls_in_photo: Foto
  controls_in_fighting: Lucha
  controls_none: ninguno
  controls_options: Añadir o quitar
  controls_add: Añadir otro
  controls_clear: Quitar
  controls_reset: Restablecer
  controls_reset_all: Restablecer todo
  controls_reset_all_about: Cada tecla y cada botón vuelven a lo que indica el esquema.
  controls_in_quick_menu: Aquí no tiene botón, así que está en el menú rápido.
  controls_press_key: Pulsa una tecla
  controls_press_mouse: Haz clic o gira la rueda
  controls_press_pad: Pulsa un botón o mueve un stick
  controls_press_long: No lo sueltes si quieres una pulsación larga.
  controls_press_wait: Espera para dejarlo como está.
  controls_taken_title: Ya está en uso
  controls_taken: "{input} ya se usa para «{other}»."
  controls_swap: Intercambiar
  controls_take: Usarlo aquí
  controls_conflict: "{input} también está asignado a «{other}». Solo hace «{winner}»."
  controls_restored: El archivo de ajustes lo deja sin botón, así que conserva el habitual.
  controls_unchanged: No ha cambiado nada
  controls_needed: «{action}» necesita un botón, o podrías quedarte sin menús.
  controls_types: Aquí esa tecla escribe una letra. Elige otra, como Tab o F3.
  settings_assists: Ayudas
  setting_cruise_control: Avance automático
  setting_cruise_control_about: Sigues corriendo al soltar, hasta que frenas. En la bici mandan los pedales.
  setting_follow_trail: Seguir caminos
  setting_follow_trail_about: Sigue el camino y esquiva los árboles mientras tú no giras. Antes de un desvío, da un toque hacia él para tomarlo.
  setting_automatic_camera: Autocámara
  setting_automatic_camera_about: La cámara se anticipa a las curvas, se aleja con la velocidad y siempre vuelve detrás de ti.
  setting_toggles: Alternar
  setting_toggles_about: Una pulsación inicia la carrera, el esprint o la guardia, y otra los termina. Las pulsaciones largas salen también en el menú rápido.
  setting_pointer_steering: Girar con ratón
  setting_pointer_steering_about: Apunta a un lado del centro para girar. El cuarto inferior de la ventana no cuenta.
  setting_reduced_motion: Menos animación
  setting_reduced_motion_about: Sin vista que se abre al correr, menús deslizantes, sacudidas, modelos giratorios, destellos ni portada en movimiento.
  setting_interface_scale: Interfaz
  setting_interface_scale_about: El tamaño de los indicadores y los menús. Solo crecen mientras quepan en la ventana.
  action_back: Volver
  action_gear_up: Subir marcha
  action_gear_down: Bajar marcha
  action_build: Construir
  action_pause: Pausa
  action_sprint: Esprintar
  action_jump: Saltar
  action_demolish: Derribar
  action_previous_tab: Pestaña anterior
  action_next_tab: Pestaña siguiente
  action_erase: Borrar
  action_turn_left: Rotar izq.
  action_turn_right: Rotar der.
  action_quick_save: Guardado rápido
  action_zoom_in: Acercar vista
  action_zoom_out: Alejar vista
  action_look_left: Mirar izq.
  action_look_right: Mirar der.
  action_look_up: Mirar arriba
  action_look_down: Mirar abajo
  action_full_screen: Pantalla completa
  key_tab: Tab
  key_ctrl: Ctrl
  key_alt: Alt
  key_capslock: Bloq Mayús
  key_insert: Insert
  key_delete: Supr
  key_home: Inicio
  key_end: Fin
  key_pause: Pausa
  key_print: Impr Pant
  key_menu: Menú
  key_scrolllock: Bloq Despl
  key_numlock: Bloq Num
  key_less: <
  key_num: Num {key}
  mouse_wheel_up: Rueda arriba
  mouse_wheel_down: Rueda abajo
  pad_start: Start

text:
  trouble_absent: No responde. Revisa el cable o la batería, acércalo y gira los pedales para que despierte.
  trouble_busy: Otro programa lo está usando. Cierra las demás apps de entrenamiento, en este equipo y en los móviles y relojes cercanos.
  trouble_forbidden: Este equipo no deja que el juego lo use. Ejecuta «ecs-village doctor» en un terminal para ver cómo permitirlo.
  trouble_silent: Se conecta, pero no envía nada que el juego entienda. Apágalo y enciéndelo, y busca en su menú un ajuste llamado FTMS o Bluetooth.
  trouble_no_bluetooth: Este equipo no tiene Bluetooth que el juego pueda usar. Conecta un adaptador Bluetooth, o conecta la bici por USB.
  trouble_bluetooth_off: El Bluetooth está apagado. Actívalo en los ajustes del equipo.
  trouble_no_usb: El juego no puede acceder a los dispositivos USB. Ejecuta «ecs-village doctor» en un terminal para ver por qué.
  setup_state_absent: No responde
  setup_state_busy: Ocupado
  setup_state_forbidden: Sin permiso
  setup_state_silent: Ilegible
  setup_state_no_bluetooth: Sin Bluetooth
  setup_state_bluetooth_off: Bluetooth apagado
  setup_state_no_usb: Sin USB
  setup_state_connected: Conectado
  setup_state_connecting: Conectando
  setup_state_gone: Ausente
  setup_sort_power_meter: Potenciómetro
  setup_sort_bike: Bici o rodillo
  setup_sort_concept2: Concept2
  setup_sort_speed_cadence: Sensor
  setup_sort_learned: Bici USB
  setup_sort_heart: Pulsómetro
  setup_sort_unknown: Dispositivo USB
  setup_sort_demo: Ciclista simulado
  setup_about_power_meter: Un potenciómetro, que mide la fuerza con que pedaleas.
  setup_about_bike: Una bici estática o un rodillo.
  setup_about_concept2: Un monitor Concept2.
  setup_about_speed_cadence: Un sensor que cuenta vueltas de pedal o de rueda. Tu potencia se estimará.
  setup_about_learned: Un dispositivo USB que el juego ha aprendido a leer.
  setup_about_heart: Una banda o un reloj de pulso. Acompaña a una bici; por sí solo no te mueve.
  setup_about_unknown: Si es tu bici, el juego puede aprender a leerla mientras descansas, pedaleas suave y pedaleas fuerte.
  setup_about_demo: Pedalea solo, para probar el juego sin bici. Sus rutas constan como simuladas, y entretanto se ignoran los dispositivos reales.
  setup_title: Configurar la bici
  setup_tab_devices: Dispositivos
  setup_tab_effort: Esfuerzo
  setup_tab_trainer: Rodillo
  setup_tab_riders: Ciclistas
  setup_looking: Buscando tu bici
  setup_looking_about: "1. Enciéndela o conecta su cable USB.\n2. Gira los pedales para que despierte.\n3. Cierra toda app conectada a ella.\nAparecerá en esta lista. No hace falta emparejarla en los ajustes del equipo."
  setup_looking_long: ¿Nada aún? Una bici USB puede estar en «Otros USB». O ejecuta «ecs-village doctor».
  setup_pick: Elige tu bici abajo
  setup_pick_about: Elígela en la lista para conectarla. Añade también sensores y un pulsómetro, y el juego tomará cada dato del mejor.
  setup_to_list: Ir a la lista
  setup_waiting: Esperando a tu bici
  setup_waiting_about: Gira los pedales para que despierte. Se conecta sola, ahora y cada vez que abras el juego.
  setup_ready: Todo listo
  setup_ready_about: Pedalea, y las cifras de abajo deberían moverse. Añade un pulsómetro u otro sensor si tienes, o elige Listo.
  setup_ready_remembered: La próxima vez, tus dispositivos se conectarán solos.
  setup_ready_uncalibrated: "Falta calibrar a {name}: ve a la pestaña Esfuerzo."
  setup_connect: Conectar
  setup_connecting_about: Gira los pedales para que no se duerma.
  setup_gone_about: Ya no se detecta. Despiértalo o vuelve a conectarlo.
  setup_too_many: El juego no puede recordar más dispositivos. Olvida uno antes.
  setup_options: Opciones
  setup_supplies: El juego toma de él {values}.
  setup_and: "{first} y {second}"
  setup_supplies_nothing: Ahora mismo el juego no toma nada de él.
  setup_feels_hills: Te deja sentir las cuestas.
  setup_holds_power: Puede fijar una potencia, pero no seguir las cuestas.
  setup_no_hills: El juego no puede ajustar su resistencia.
  setup_udev: "O guarda esto, en una sola línea, como {file}, y vuelve a conectar el dispositivo:"
  setup_forget: Olvidar
  setup_forget_about: Lo desconecta y deja de buscarlo al abrir el juego. Puedes volver a elegirlo cuando quieras.
  setup_forgotten: Se ha olvidado {name}
  setup_stop: Parar
  setup_try: Probar
  setup_factor: Corregir potencia
  setup_factor_about: Si este dispositivo marca más o menos que un medidor de confianza, corrígelo aquí. Cada lectura de potencia se multiplica por esto.
  setup_learn: Aprender
  setup_learn_again: Aprender de nuevo
  setup_learn_again_about: Si sus cifras están mal, deja que el juego lo observe otra vez mientras descansas, pedaleas suave y pedaleas fuerte.
  setup_other_usb: Otros USB
  setup_other_usb_about: Casi todos son ratones y teclados. Si tu bici tiene cable USB y no sale en esta lista, elígela aquí y el juego aprenderá a leerla.
  setup_other_usb_none: Conecta el cable USB de tu bici, y aparecerá aquí.
  setup_show: Mostrar
  setup_value_power_w: la potencia
  setup_value_cadence_rpm: la cadencia
  setup_value_speed_kmh: la velocidad
  setup_value_hr_bpm: el pulso
  setup_value_level: una idea aproximada de tu esfuerzo
  setup_unit_power_w: vatios
  setup_unit_cadence_rpm: rpm
  setup_unit_speed_kmh: km/h
  setup_unit_hr_bpm: ppm
  setup_amount_power_w: "{count} W"
  setup_amount_cadence_rpm: "{count} rpm"
  setup_amount_speed_kmh: "{count} km/h"
  setup_amount_hr_bpm: "{count} ppm"
  setup_estimated: estimado
  setup_numbers_none: Aquí aparecerán tus cifras
  setup_numbers_own: De este dispositivo
  setup_numbers_effort: "Esfuerzo: {count} % de tu umbral"
  setup_numbers_simulated: Ciclista simulado · esfuerzo {count} %
  setup_for: Ajuste de {name}. Cada ciclista tiene el suyo.
  setup_threshold_w: Potencia umbral
  setup_threshold_w_about: Lo máximo que mantendrías cerca de una hora, también llamado FTP. Tu velocidad depende de la parte que uses, así que todos juegan en igualdad. Bájala para ir con menos esfuerzo.
  setup_threshold_rpm: Cadencia umbral
  setup_threshold_rpm_about: Tu bici indica la cadencia, pero no la potencia. Es lo más rápido que pedalearías cerca de una hora con tu resistencia habitual. Bájala para ir con menos esfuerzo.
  setup_threshold_kmh: Velocidad umbral
  setup_threshold_kmh_about: Tu bici solo indica la velocidad. Es lo máximo que mantendrías cerca de una hora con tu resistencia habitual. Bájala para ir con menos esfuerzo.
  setup_max_hr_bpm: Pulso máximo
  setup_max_hr_bpm_about: Fija tus cinco zonas de pulso. Si no lo sabes, 220 menos tu edad da una idea.
  setup_effort_from: Medir con
  setup_effort_from_about: "Pedales: tu velocidad sigue al instante tu pedaleo. Pulso: mientras pedaleas, sigue tu zona de pulso, que tarda un minuto en responder y requiere pulsómetro."
  setup_effort_from_pedals: Pedales
  setup_effort_from_heart: Pulso
  setup_difficulty: Dureza en cuesta
  setup_difficulty_about: Qué parte de la pendiente te aplica el rodillo. La mitad le va bien a casi todos. A cero, todo el valle parece llano.
  setup_steepest: Pendiente máx.
  setup_steepest_about: Tu rodillo nunca pasa de esta pendiente, sean cuales sean la cuesta y la marcha.
  setup_hold_power: Fijar potencia
  setup_hold_power_about: Para entrenar a ritmo constante (ERG). En vez de seguir las cuestas, el rodillo te mantiene en esta parte de tu umbral, pedalees como pedalees.
  setup_holding: Son {count} W para {name}.
  setup_no_trainer: Ningún dispositivo conectado puede hacerlo.
  setup_out_of_range: Escribe un número entre {least} y {most}
  setup_first_rider: Ciclista
  setup_riding: En la bici
  setup_switch: Usar este perfil
  setup_rider_about: "Umbral: {threshold}\nPulso máximo: {heart}"
  setup_rider_calibrated: Calibrado.
  setup_rider_uncalibrated: "Sin calibrar: el umbral es una suposición."
  setup_zone: Zona {number}
  setup_span: "{low}–{high}"
  setup_span_open: más de {low}
  setup_rider_now: Pedalea {name}
  setup_add_rider: Añadir ciclista
  setup_add_rider_about: Cada persona que use la bici puede tener su umbral, sus ajustes y su historial de rutas.
  setup_too_many_riders: No caben más ciclistas.
  setup_name_title: ¿Cómo se llama?
  setup_name_suggested: Ciclista {number}
  setup_name_taken: Ya hay alguien que se llama {name}
  setup_rename: Renombrar
  setup_remove: Eliminar
  setup_rename_or_remove: Renombrar o eliminar
  setup_only_rider: Es el único perfil
  setup_remove_title: ¿Eliminar a {name}?
  setup_remove_about: Se perderán su umbral y sus ajustes. Los archivos de sus rutas se conservan.
  setup_keep_rider: Conservar el perfil
  calibration_title: Calibrar
  calibration_note: 3 minutos
  calibration_about: Tres minutos de pedaleo por sensaciones, sin esprint, para que el juego se ajuste a ti. Así, con el mismo esfuerzo, un principiante y un atleta van igual de rápido.
  calibration_needs_bike: Conecta antes una bici y gira sus pedales.
  calibration_offer_title: ¿Ajustar el juego a {name}?
  calibration_now: Calibrar ahora
  calibration_type: Ya sé mi umbral
  calibration_later: Más tarde
  calibration_safety: Para de inmediato si sientes malestar, mareo o dolor.
  calibration_stage_warm: Calienta
  calibration_stage_warm_about: Pedalea suave, como para poder cantar.
  calibration_stage_build: Sube el ritmo
  calibration_stage_build_about: Llega a un ritmo que aguantarías justo media hora.
  calibration_stage_hold: Mantenlo
  calibration_stage_hold_about: "Firme y constante: puedes decir unas palabras, pero no charlar."
  calibration_begin: Empieza a pedalear cuando quieras
  calibration_waiting: El reloj espera a que pedalees
  calibration_lost: El reloj espera a que se conecte tu bici
  calibration_knob: Usa la resistencia con la que piensas jugar.
  calibration_resistance: Resistencia {count}
  calibration_result_title: Tu umbral es de {threshold}
  calibration_result: Has mantenido {held}, y aguantarías algo menos durante una hora. Si te resulta muy duro o muy fácil, cámbialo en la pestaña Esfuerzo.
  calibration_result_limit: Has mantenido {held}, fuera de lo que el juego espera, así que este es el valor más cercano que admite. Si no te cuadra, revisa las cifras de la bici.
  calibration_result_estimate: Tu bici no mide la potencia, así que los vatios son estimados. Vuelve a calibrar si cambias su resistencia.
  calibration_result_simulated: Era el ciclista simulado, así que tu umbral no cambia.
  calibration_accept: Usar
  calibration_again: Repetir
  calibration_kept: Calibración de {name} guardada
  calibration_nothing_title: Nada que calibrar
  calibration_nothing: Este dispositivo solo da una estimación, que se ajustó a ti cuando el juego aprendió a leerlo. Para que sea más fácil o más duro, repite el aprendizaje.

text:
  fault_title: Algo ha ido mal
  fault_about: Lo sentimos. El juego ha tenido un fallo.
  fault_saved: Tu partida se ha guardado tal como estaba.
  fault_saved_before: Tu partida se ha guardado como estaba {seconds} s antes.
  fault_may_recur: Puede que el fallo se repita; si es así, carga una anterior.
  fault_lost_game: No se pudo guardar tu partida, pero las anteriores siguen como estaban.
  fault_edits_kept: Tus cambios sin guardar están en una copia de tu paquete. Suelta su carpeta en esta ventana para recuperarlos.
  fault_lost_edits: No se pudieron escribir tus cambios, pero tu paquete sigue como estaba.
  fault_ride_kept: Tu salida se ha conservado.
  fault_folder: "En {folder}"
  fault_save: "Partida de emergencia: {file}"
  fault_edits: "Tus cambios: {file}"
  fault_log: "Registro, para informar del fallo: {file}"
  fault_replay: "Repetición: {file}"
  fault_carry_on: Seguir desde la partida de emergencia
  slot_emergency: Partida de emergencia
  slot_emergency_about: Se escribió cuando el juego tuvo un fallo.

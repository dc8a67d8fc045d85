text:
  packs: Paquetes
  packs_to_mend: "con fallos: {count}"
  packs_see: Ver los paquetes
  packs_later: Ahora no
  pack_state_on: Activo
  pack_state_off: Inactivo
  pack_state_broken: No funciona
  pack_state_waiting: Un momento
  pack_version: Versión {version}
  pack_by: de {author}
  pack_from_base: el propio juego, siempre activo
  pack_from_installed: instalado
  pack_from_example: viene con el juego
  pack_from_asked: indicado al arrancar, siempre activo
  pack_needs: "Necesita: {packs}"
  pack_needed_by: "Lo necesitan: {packs}"
  pack_license: "Licencia: {license}"
  pack_lies: Su id es {id}, y está en {path}
  pack_errors: "Errores: {count}"
  pack_warnings: "Avisos: {count}"
  pack_place: "{file}, línea {line}, columna {column}"
  pack_sound: Se ha cargado sin errores ni avisos.
  pack_unchecked: Se comprueba al activarlo.
  pack_gone: Este paquete ya no está.
  pack_details: Detalles
  pack_read_errors: Leer los errores
  pack_scroll: Desplazar
  pack_turn: Página
  pack_switch_on: Activar
  pack_switch_off: Desactivar
  pack_switch_on_title: ¿Activar {pack}?
  pack_switch_off_title: ¿Desactivar {pack}?
  pack_also_on: "Necesita estos, que también se activarán: {packs}"
  pack_also_off: "Estos lo necesitan, y también se desactivarán: {packs}"
  pack_goes_to_sleep: Esta partida tiene cosas suyas. Quedarán en reposo, y volverán cuando lo actives de nuevo.
  pack_unexpected: Algo ha fallado con un paquete. El registro dice qué.
  pack_all_on: Activarlos todos
  pack_all_off: Desactivarlos todos
  pack_held_on: "Debe seguir activo. Lo necesitan estos, indicados al arrancar el juego: {packs}"
  pack_add: Añadir un paquete
  pack_add_about: "Suelta la carpeta o el zip de un paquete en esta ventana, cuando quieras. Se comprueba, se instala y se activa.\nTambién puedes ponerlo tú en la carpeta de paquetes:"
  pack_open_folder: Abrir la carpeta
  pack_folder_opened: La carpeta está abierta en tu escritorio
  pack_not_opened: "No se pudo abrir un gestor de archivos. La carpeta es:\n{path}"
  install_checking: Comprobando {name}
  install_done: Se ha instalado {pack} {version}
  install_known: "{pack} {version} ya está aquí, y está activo"
  install_also_on: "También se activan, por ser necesarios: {packs}"
  install_question: ¿Instalar este paquete?
  install_replaces: Tienes {pack} {old}. Esta es otra copia, de la versión {new}.
  install_keeps: La anterior se guardará en {path}. Suéltala en la ventana para recuperarla.
  install_upsets: "Estos paquetes dejarían de funcionar: {packs}"
  install_replace: Sustituirlo
  install_anyway: Instalar de todos modos
  install_refused: No se ha instalado nada
  install_broken: "Arregla esto y vuelve a soltarlo: {packs}"
  install_no_pack: No hay ningún paquete en {name}.
  install_what_is: Un paquete es una carpeta o un zip con un pack.yaml. Los modelos, sonidos e imágenes van dentro de un paquete.
  install_is_base: Es otra copia de {pack}, que no se puede sustituir. Modifícalo con un paquete de parches.
  install_is_asked: Al arrancar el juego se indicó otra copia de {pack}. Arranca sin ella y vuelve a soltar esta.
  install_entangled: Tu copia de {pack} está junto a otros paquetes, en {path}. Sácala de ahí y vuelve a soltar esta.
  install_too_large: Los archivos de un paquete pueden sumar {most} MB como máximo.
  install_changed: El paquete cambió mientras se copiaba. Vuelve a soltarlo.
  install_failed: No se pudo copiar el paquete a {path} ({trouble}).

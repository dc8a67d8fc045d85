text:
  events_of: Eventos de {name}
  events_add: Añadir evento
  events_add_about: Se pone donde está el cursor de tiempo. Un doble clic en la línea de tiempo también añade uno.
  events_copy: Copiar
  events_copy_about: Pone una copia de este evento en el cursor de tiempo.
  events_delete: Borrar
  events_earlier: Antes
  events_later: Después
  events_empty: En este clip aún no pasa nada.
  events_nothing_yet: Nada aún
  events_no_blow: Ya no da ningún golpe. Los trabajos y ataques que usan este clip necesitan uno.
  events_too_many: Un clip admite {count} eventos como máximo.
  events_tried_on: Se muestra en
  events_saved_own: Al guardar cambia el clip de {pack}.
  events_saved_model: Al guardar cambia el modelo {name} de {pack}.
  events_saved_patch: Al guardar se escribe en {pack} un parche para {name}.
  events_advice: Haz clic en un evento para cambiarlo, o doble clic en la línea de tiempo para añadir uno. Elige otro clip abajo a la derecha.
  events_event: Evento
  events_set_off: Verlo y oírlo otra vez
  events_time: Momento
  events_time_about: Desde el principio del clip. Conserva su proporción si el clip va más rápido o más lento.
  events_effect: Efecto
  events_effect_about: Una ráfaga de partículas. Señala una en la lista para verla.
  events_sound: Sonido
  events_sound_about: Señala uno en la lista para oírlo.
  events_bone: Hueso
  events_bone_about: Dónde ocurre. También puedes hacer clic en una articulación de la figura.
  events_none: Ninguno
  events_no_bone: El suelo
  events_offset: Desplazamiento
  events_offset_about: Desde la articulación, con el cuerpo en reposo. Gira con el hueso.
  events_x: Izquierda
  events_y: Arriba
  events_z: Delante
  events_hit: Da un golpe
  events_hit_about: En este momento cuenta el trabajo y se hace el daño, así que cambia el juego.
  events_step: Apoya un pie
  events_step_about: Hace el ruido y el polvo del suelo, salvo que tenga los suyos.
  events_changed: Los eventos de «{name}» han cambiado en el disco desde que empezaste.
  events_blow_needed: Ya no hay ningún golpe en «{names}», y los trabajos y ataques necesitan uno. Deshaz, o activa «Da un golpe» en un evento.
  events_error: "El paquete no se cargaría: {message}"
  events_overridden: Otro parche también cambia los eventos de «{name}», así que no quedarían como se ven. Quita antes ese parche.

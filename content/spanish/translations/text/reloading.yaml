text:
  reloaded: "Recargado: {packs}"
  reloaded_shaders: Shaders recargados
  mistake_title: Un error en un archivo
  mistakes_title: "{count} errores"
  mistakes_more: Y {count} más, en el registro.
  mistake_changed_nothing: No ha cambiado nada. Corrígelo y vuelve a guardar.
  mistake_pack_off: Ese paquete seguirá inactivo hasta que se corrija.
  mistake_mended: Corregido
  mistake_dismiss: Cerrar

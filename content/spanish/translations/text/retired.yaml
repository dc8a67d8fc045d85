text:
  saved_with: "Se guardó con paquetes que no están cargados, y puede necesitarlos: {packs}"

caves:
  mossy_hollow: {name: Hondón del musgo}
  crystal_grotto: {name: Gruta de cristal}
  sunken_halls: {name: Salas hundidas}
  smugglers_den: {name: Guarida del contrabando}

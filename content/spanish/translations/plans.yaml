plans:
  hold_forth:
    steps.1.chance.then.1.say:
      - ¿Te has enterado?
      - Qué buen tiempo, ¿verdad?
      - No adivinarás lo que he visto.
      - Me duelen los pies.
      - ¿Qué tal aguanta tu tejado?
      - ¡Hay quien no para de pedalear!
      - ¡No! ¿En serio?
      - Eso mismo dije yo.
      - ¿Qué hay de cena?
      - Ya andan por aquí los bisontes.

controls:
  standard:
    name: Estándar
    description: Con las dos manos, en el teclado y el ratón o en un mando.
  left_hand:
    name: Solo mano izquierda
    description: Todo queda alrededor de W, A, S y D, también los menús.
  right_hand:
    name: Solo mano derecha
    description: Las flechas te mueven y manejan los menús. Lo demás queda alrededor de Intro.
  mouse_only:
    name: Solo ratón
    description: Gira la rueda para arrancar y parar, y apunta a un lado del centro para girar. Puedes hacer clic en todas las indicaciones.
  left_half_pad:
    name: Medio mando izquierdo
    description: El stick te mueve y la cruceta maneja los menús. LB elige y LT vuelve.
  right_half_pad:
    name: Medio mando derecho
    description: El stick te mueve y maneja los menús. A elige y B vuelve.

chests:
  chest:
    name: Cofre
    one: un cofre
    description: Alguien pensaba volver a por él.
  restless_chest:
    name: Cofre inquieto
    one: un cofre inquieto
    description: Resopla y huele a heno.
  iron_chest:
    name: Cofre de hierro
    one: un cofre de hierro
    description: Nadie refuerza una caja con hierro para guardar nabos.
  moon_chest:
    name: Cofre lunar
    one: un cofre lunar
    description: Su cerradura de plata duerme todo el día.
  effort_chest:
    name: Cofre de cuerda
    one: un cofre de cuerda
    description: No tiene llave. Dale cuerda, y que sus ruedas no paren.
  hoard:
    name: Tesoro
    one: un tesoro
    description: Lo que guardaba tanta piedra.

items:
  wolf_tooth:
    name: Colmillo de lobo
    one: un colmillo de lobo
    description: Todavía sabe dónde morder.
  lucky_clover:
    name: Trébol
    one: un trébol
    description: Cuatro hojas de la suerte, prensadas bajo un cristal.
  moon_pendant:
    name: Colgante lunar
    one: un colgante lunar
    description: Fresco sobre la piel, por dura que sea la lucha.
  amber_ring:
    name: Anillo de ámbar
    one: un anillo de ámbar
    description: Una gota de algún verano remoto.
  leather_cap:
    name: Gorro de cuero
    one: un gorro de cuero
    description: Mejor que el pelo.
  iron_helm:
    name: Yelmo
    one: un yelmo
    description: Seguro, y sofocante.
  feathered_hat:
    name: Chambergo
    one: un chambergo
    description: La fortuna sonríe a quien lleva buena pluma.
  miners_hat:
    name: Casco minero
    one: un casco minero
    description: Reconoce una buena veta en cuanto la ve.
  quilted_vest:
    name: Chaleco
    one: un chaleco
    description: Acolchado, suave y más terco de lo que parece.
  leather_jerkin:
    name: Jubón de cuero
    one: un jubón de cuero
    description: Resistente, y se mueve contigo.
  mail_shirt:
    name: Cota de malla
    one: una cota de malla
    description: Diez mil anillas. Las notarás todas en las cuestas.
  travel_cloak:
    name: Capa de viaje
    one: una capa de viaje
    description: Hecha para caminos largos.
  work_gloves:
    name: Guantes recios
    one: unos guantes recios
    description: Se acabaron las ampollas.
  gauntlets:
    name: Guanteletes
    one: unos guanteletes
    description: Puños de hierro, dedos de mantequilla.
  riding_gloves:
    name: Guantes de montar
    one: unos guantes de montar
    description: Mano suave con las riendas.
  sandals:
    name: Sandalias
    one: unas sandalias
    description: Casi nada, y por eso vuelan.
  trail_boots:
    name: Botas de monte
    one: unas botas de monte
    description: Con clavos, para las sendas altas.
  iron_boots:
    name: Botas de hierro
    one: unas botas de hierro
    description: Para no ceder terreno.
  healing_tonic:
    name: Tónico curativo
    one: un tónico curativo
    description: Sabe a ortigas y hace efecto al instante.
  blueprint:
    name: Planos
    one: unos planos
    description: Sin ellos, hay algo que el pueblo no sabría construir.
  cudgel:
    name: Garrote
    one: un garrote
    description: Un nudo de roble. Ligero de blandir, y los deja aturdidos.
  dagger:
    name: Daga
    one: una daga
    description: Rápida y descansada, si te atreves a acercarte tanto.
  short_sword:
    name: Espada corta
    one: una espada corta
    description: Sencilla, honrada y buena para todo.
  long_sword:
    name: Espada larga
    one: una espada larga
    description: Pega más fuerte y más lejos, y le pide más al brazo.
  hand_axe:
    name: Hacha
    one: un hacha
    description: Tan útil en el bosque como en una pelea.
  war_hammer:
    name: Maza
    one: una maza
    description: Lenta y agotadora. Lo que tumba no se levanta.
  hunting_spear:
    name: Venablo
    one: un venablo
    description: Mantiene los dientes a distancia.
  buckler:
    name: Broquel
    one: un broquel
    description: Pequeño y ágil, para desviar un golpe y responder.
  round_shield:
    name: Rodela
    one: una rodela
    description: Madera de tilo con un umbo de hierro.
  tower_shield:
    name: Pavés
    one: un pavés
    description: Una puerta con asa, e igual de cómodo para correr.

scenery:
  bridge:
    name: Puente
    one: un puente
    description: Pilotes embreados y tablas curtidas por el sol, con sitio para dos caballos.
  cave_mouth:
    name: Cueva musgosa
    one: una cueva musgosa
    description: De ella sale aire fresco y, de vez en cuando, un gruñido.
    landmark.names:
      - Hondón del Musgo
      - Despensa del Lobo
      - Cueva del Goteo
  grotto_mouth:
    name: Cueva de cristal
    one: una cueva de cristal
    description: Algo brilla muy abajo, en la oscuridad. Lleva buenas armas.
    landmark.names:
      - Gruta de Cristal
      - Sima del Destello
  deep_mouth:
    name: Cueva profunda
    one: una cueva profunda
    description: Sus escalones se tallaron para pies muy grandes. Solo sirve el mejor equipo.
    landmark.names:
      - Las Salas Hundidas
      - Puerta del Trol
  den_mouth:
    name: Cueva del alijo
    one: una cueva con alijo
    description: Nadie ha vuelto a por lo que dejaron aquí los contrabandistas.
    landmark.names:
      - Guarida del Contrabando
  cave_exit:
    name: Salida
    one: una salida
  cave_torch:
    name: Antorcha
    one: una antorcha
  cave_brazier:
    name: Brasero
    one: un brasero
  stalagmite:
    name: Estalagmita
    one: una estalagmita
  cave_column:
    name: Columna
    one: una columna
  cave_rock:
    name: Roca caída
    one: una roca caída
  cave_crystal:
    name: Cristal
    one: un cristal
  cave_crystal_rose:
    name: Cristal rosa
    one: un cristal rosa
  glowcap:
    name: Seta luminosa
    one: una seta luminosa
  bone_pile:
    name: Huesos viejos
    one: un montón de huesos
  ruined_pillar:
    name: Pilar
    one: un pilar
  broken_pillar:
    name: Pilar roto
    one: un pilar roto
  mushroom:
    name: Setas
    one: una seta
    description: Grandes como un taburete, y mejores en un guiso.
  moonflower:
    name: Flores de luna
    one: una flor de luna
    description: Guardan un poco de la luna de anoche, y las abejas las adoran.
  feather:
    name: Plumas
    one: una pluma
    description: Nadie ha visto nunca al pájaro. Sirven para una buena brocha.
  crystal:
    name: Cristales
    one: un cristal
    description: Donde crecen, hay mineral debajo.
  acorn:
    name: Bellotas de oro
    one: una bellota de oro
    description: Los ahorros de toda la vida de alguna ardilla.
  shell:
    name: Conchas
    one: una concha
    description: Muy lejos de cualquier mar, y con una perla dentro.
  lost_lamb:
    name: Corderos perdidos
    one: un cordero perdido
    description: Solo se paró a por una margarita más.
  firefly_jar:
    name: Tarros de luciérnagas
    one: un tarro de luciérnagas
    description: Para alumbrarle a alguien el camino a casa.
  supply_cache:
    name: Reservas ocultas
    one: una reserva oculta
    description: Madera y piedra, para quien llegue hasta aquí.
  race_gate:
    name: Arcos
    one: un arco
    description: Pasa por debajo.
  huge_boulder:
    name: Peñasco enorme
    one: un peñasco enorme
    description: Demasiado grande para cualquier pico.
    unworkable: usar pólvora
  berry_bush:
    name: Mata de bayas
    one: una mata de bayas
    description: Déjala pelada, y pronto volverá a dar fruto.
  burnt_stump:
    name: Tocón quemado
    one: un tocón quemado
    description: Todo lo que dejó el fuego.
  standing_stones:
    name: Menhires
    one: unos menhires
    description: Nadie los ha contado dos veces con el mismo resultado.
    landmark.names:
      - Las Nueve Hermanas
      - Los Danzantes
      - Corro de la Luna
  ruined_tower:
    name: Torre en ruinas
    one: una torre en ruinas
    description: Su escalera aún sube a una sala que ya no existe.
    landmark.names:
      - Torre del Grajo
      - La Última Guardia
      - Torreón de la Viuda
  ancient_oak:
    name: Roble milenario
    one: un roble milenario
    description: Todos los robles del valle son sus nietos.
    landmark.names:
      - El Abuelo
      - Roble de los Deseos
      - Roble del Trueno
  hermit_shrine:
    name: Ermita
    one: una ermita
    description: El ermitaño nunca está, y los faroles siempre están encendidos.
    landmark.names:
      - Ermita del Farol
      - Reposo del Ermitaño
      - Ermita del Silencio
  giant_skull:
    name: Cráneo de gigante
    one: un cráneo de gigante
    description: Fuera lo que fuese, tenía un buen par de cuernos.
    landmark.names:
      - El Viejo Gruñón
      - El Durmiente
      - Almohada del Gigante
  cairn:
    name: Mojón
    one: un mojón
    description: Una piedra por cada persona que logró subir.
    landmark.names:
      - Cerro de la Alondra
      - Alto del Viento
      - Silla del Águila
      - Peldaño de Nubes
      - Corona del Pastor
      - Loma del Alba
  pile:
    name: Montón de bienes
    one: un montón de bienes
    description: En el suelo, hasta que alguien lo recoja.
  flag:
    name: Bandera
    one: una bandera
    description: Señala algo que vale la pena recoger.
    offers.gather.doing: recolectando junto a la bandera
  rock:
    name: Roca
    one: una roca
  rock_flat:
    name: Roca plana
    one: una roca plana
  boulder:
    name: Peñasco
    one: un peñasco
  oak:
    name: Roble
    one: un roble
  oak_tall:
    name: Roble alto
    one: un roble alto
  maple:
    name: Arce
    one: un arce
  birch:
    name: Abedul
    one: un abedul
  pine:
    name: Pino
    one: un pino
  pine_tall:
    name: Pino alto
    one: un pino alto
  bush:
    name: Arbusto
    one: un arbusto
  bush_flowering:
    name: Arbusto en flor
    one: un arbusto en flor

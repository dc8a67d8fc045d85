quests:
  first_supper:
    title: Setas para la cena
    asks:
      - De camino vi {count} setas espléndidas, y yo con las manos llenas. Tú pasa por encima, que de cocinar me encargo yo.
      - Un pueblo nuevo merece una buena cena. Hay {count} setas bien gordas camino arriba. ¿Irías?
    thanks:
      - ¡Cena resuelta! Toma, dibujé estos planos durante el viaje. Su sitio está en {village}.
      - ¿Ya de vuelta? Quédate con esto. Guardaba los planos para un lugar donde me sintiera en casa.
  hunt:
    title: Se buscan {thing}
    asks:
      - ¿Has visto alguna vez {one} de cerca? Un buhonero contó {count} por los caminos, y no pienso en otra cosa.
      - Le prometí {one} a mi hermana. Y luego a todos los demás. Necesito {count}, y tus piernas.
      - En casa tengo un estante vacío, justo para {one}. Bueno, para {count}.
      - Anoche soñé con {one}, y sé exactamente dónde. Había {count}. ¿Me sigues la corriente?
    thanks:
      - ¡No falta nada! No habrá quien me aguante en semanas.
      - Ay, es aún mejor de lo que imaginaba. Toma esto, y sin rechistar.
      - ¿Has ido tan lejos por mí? Qué suerte tiene {village} contigo.
  stray_lambs:
    title: Corderos perdidos
    asks:
      - Conté los corderos dos veces y las dos me dormí. Faltan {count}. Tráelos a casa, por favor.
      - Alguien dejó la cancela abierta. Da igual quién. Hay {count} corderos sueltos, y fui yo.
    thanks:
      - ¡Aquí estáis, granujas lanudos! Gracias. Esta noche arreglo el pestillo.
      - Todos a salvo, y ni pizca de arrepentidos. Esto es para ti, de parte de sus madres.
  remedy:
    title: El remedio de la abuela
    asks:
      - El curalotodo de mi abuela lleva {count} {thing}. Nunca dijo cómo se prepara, pero vamos por partes.
      - Media población de {village} anda con mocos. Tráeme {count} {thing}, y no preguntes a qué sabrá.
    thanks:
      - Ya huele fatal. Señal de que funciona.
      - Le habrías caído bien. Diría que comes poco, pero le habrías caído bien.
  parcel:
    title: Un paquete para {to}
    asks:
      - ¿Le llevarías esto a {to}? Iría yo, pero se me subirían los colores.
      - Le pedí esto a {to} hace tanto que me da vergüenza. Entrégalo y sal corriendo.
      - Esto es para {to}. No lo agites. Si zumba, es normal.
    thanks:
      - ¿De {giver}? ¿Para mí? ¡Vaya! Toma algo por las molestias.
      - Ya lo daba por perdido. Dile a {giver} que todo está perdonado.
  offering:
    title: Un regalo para el camino
    asks:
      - De camino me refugié en {to} y me comí las galletas de alguien. ¿Dejarías estas en su lugar?
      - En mi familia dejamos un detalle en {to} para el siguiente viajero. Mis rodillas dicen que te toca a ti.
    thanks:
      - "Bajo una piedra hay una nota de {giver}: «Sabía que vendrías. Estos planos son tuyos»."
      - Pones el paquete a resguardo de la lluvia y encuentras unos planos que {giver} dejó para ti.
  sprint:
    title: "Carrera: {course}"
    mission.race.courses:
      - La Panadera
      - El Recado de la Liebre
    asks:
      - "{Course} son {metres} metros, ida y vuelta. Yo cuento el tiempo, y tu único rival eres tú."
      - Ya he puesto los arcos de «{course}». Vale cualquier ritmo, pero me encanta ver volar el polvo.
    thanks:
      - ¡Casi pierdo la cuenta de tanto animar!
      - Recobra el aliento. Esta noche lo cuento junto al fuego.
      - Las gallinas no hablan de otra cosa. ¡Qué carrera!
  long_race:
    title: "Carrera: {course}"
    mission.race.courses:
      - El Gran Rodeo
      - La Ruta del Buhonero
    asks:
      - "{Course} son {metres} metros de esfuerzo honrado. Empieza con calma y guarda algo para la vuelta."
      - Dicen que «{course}» se hace más breve cada vez. ¿Lo comprobamos?
    thanks:
      - ¡Casi pierdo la cuenta de tanto animar!
      - Recobra el aliento. Esta noche lo cuento junto al fuego.
      - Las gallinas no hablan de otra cosa. ¡Qué carrera!
  scouting:
    title: Más allá de los árboles
    mission.scout.nowhere:
      - Curva del Buhonero
      - Rincón del Eco
      - Los Vilanos
      - Prado de Nadie
    asks:
      - El mapa viejo dice «{place}», y luego hay una mancha de mermelada. ¿Irías a ver qué hay de verdad?
      - Mi padre siempre juró que había estado en {place}. Me encantaría saber que existe.
      - No dejo de mirar hacia {place} y de hacerme preguntas. Ve a verlo y cuéntamelo todo.
    thanks:
      - ¡Así que es verdad! Cuéntamelo otra vez, despacio y con vistas.
      - Algún día iré a pie. Hasta entonces yo tengo tu historia, y tú tienes esto.
  wild_ride:
    title: Una monta salvaje
    asks:
      - Vi pasar {one} como el viento. He apostado mi sombrero a que atrapas una montura. ¡Tendrás que esprintar!
      - Dicen que nadie puede montar {one}. Yo dije que no te conocían. No me dejes mal.
    thanks:
      - ¡Lo he visto todo! Mi sombrero está a salvo, y tú eres una leyenda.
      - ¿Qué se siente? No, no me lo digas. Sí, dímelo.
  missing_building:
    title: Hace falta {one}
    asks:
      - "No dejo de pensar en {want}. He preguntado a todo el mundo, y todo se reduce a esto: necesitamos {one}."
      - ¿Sabes qué me separa de {want}? {One}. O más bien, que no hay.
    thanks:
      - ¡Ya tenemos {thing}! Le he dado tres vueltas, por si acaso.
      - Me has escuchado. Eso es lo que me gusta de {village}.
  short_supply:
    title: Escasez de {good}
    asks:
      - Ya se le ve el fondo al almacén. ¿Podrías salir a por {good}? Faltan {count}, y tú tardas mucho menos.
      - Todos quieren {good}, y todos acuden a mí. Trae {count} más, y podré comer en paz.
    thanks:
      - Me quitas un peso de encima, y tú te quitas otro.
      - Justo a tiempo. Ya iba a empezar con las excusas.

buildings:
  village_green:
    name: Plaza mayor
    one: una plaza mayor
    description: "Un mayo, una hoguera y dónde sentarse: así empiezan todos los pueblos."
    newcomers.arriving.doing: mudándose al pueblo
    newcomers.arriving.steps.3.say:
      - ¿Hay sitio para alguien más?
      - ¡Qué lugar tan bonito!
      - Creo que aquí estaré a gusto.
    offers.gather_wood.doing: talando un árbol
    offers.gather_stone.doing: picando piedra
    offers.pick_berries.doing: recogiendo bayas
    offers.sit.doing: descansando en la plaza
    offers.warm_up.doing: entrando en calor
    offers.linger.doing: holgazaneando en la plaza
  tavern:
    name: Taberna
    one: una taberna
    description: Ventanas cálidas, mesas al sol y todas las noticias del valle.
    offers.cook_stew.doing: preparando un guiso
    offers.cook_chowder.doing: preparando una caldereta
    offers.drink.doing: tomando algo
  woodcutter_hut:
    name: Choza del leñador
    one: una choza de leñador
    description: Hierba en el tejado, troncos hasta el alero y leña que calienta dos veces.
    offers.fell.doing: talando un árbol
  hunting_lodge:
    name: Refugio de caza
    one: un refugio de caza
    description: Astas sobre la puerta y pieles al sol. El más grande siempre se escapó.
    offers.hunt.doing: cazando bisontes
  carpenter_shop:
    name: Carpintería
    one: una carpintería
    description: Virutas hasta los tobillos. Mide dos veces, corta una y siéntate con cuidado.
    offers.make_chair.doing: haciendo una silla
  tool_shop:
    name: Ferretería
    one: una ferretería
    description: Brochas, sierras, un sitio para cada cosa y una muela que nunca descansa.
    offers.make_brush.doing: haciendo una brocha
  paint_works:
    name: Taller de pintura
    one: un taller de pintura
    description: Entra cal y sale pintura. Aquí nadie ha tenido jamás un delantal limpio.
    offers.mix_paint.doing: mezclando pintura
  pottery:
    name: Alfarería
    one: una alfarería
    description: Zumban los tornos, ruge el horno y a toda vasija torcida la llaman jarrón.
    offers.throw_pot.doing: torneando una vasija
    offers.fire_bricks.doing: cociendo ladrillos
  weaver_shop:
    name: Telar
    one: un telar
    description: Traquetean las lanzaderas, y varas de tela nueva bailan en el tendal.
    offers.weave.doing: tejiendo
    offers.sew_coat.doing: cosiendo un abrigo
  flint_works:
    name: Taller de sílex
    one: un taller de sílex
    description: Toc, toc, crac. El oficio más viejo del valle aún tiene el mejor filo.
    offers.knap.doing: tallando sílex
  powder_house:
    name: Polvorín
    one: un polvorín
    description: Muros gruesos, techo ligero y un guarda que siempre anda de puntillas.
    offers.mix_powder.doing: mezclando pólvora
  trading_post:
    name: Lonja
    one: una lonja
    description: Fardos de lejos, noticias de más lejos y una balanza casi honrada.
    offers.sell_pot.doing: vendiendo vasijas
    offers.sell_cloth.doing: vendiendo tela
    offers.sell_candle.doing: vendiendo velas
    offers.sell_chair.doing: vendiendo una silla
    offers.sell_iron.doing: vendiendo hierro
    offers.sell_brick.doing: vendiendo ladrillos
  cabin:
    name: Cabaña
    one: una cabaña
    description: Troncos redondos, un hogar de piedra y un porche para ver llover.
    offers.sleep.doing: durmiendo
    offers.nap.doing: echando la siesta
    offers.whitewash.doing: pintando una casa
    offers.bring_chair.doing: llevando una silla
    offers.bring_flower_pot.doing: llevando una maceta
    offers.bring_coat.doing: llevando un abrigo
    offers.bring_candle.doing: llevando una vela
    offers.bring_cake.doing: llevando una tarta de cumpleaños
    states.white.name: Recién pintada
  cottage:
    name: Casita
    one: una casita
    description: Techo de paja, rosas en la puerta y una colmena junto a la chimenea.
  gabled_house:
    name: Casa de tejas
    one: una casa de tejas
    description: Una casa familiar de tejas rojas, con flores en las ventanas y la leña a cubierto.
  round_house:
    name: Casa redonda
    one: una casa redonda
    description: Muros de piedra y escalera de caracol, para quien no soporta las esquinas.
  town_house:
    name: Casa señorial
    one: una casa señorial
    description: Alta y algo altiva, se asoma a la calle para no perderse nada.
  farmhouse:
    name: Caserío
    one: un caserío
    description: Una casa larga y baja, con granero rojo, porche a la sombra y gallinas en el corral.
  lime_quarry:
    name: Cantera de cal
    one: una cantera de cal
    description: Gradas blancas en la ladera, de donde todos vuelven con pinta de panadero.
    offers.dig_limestone.doing: extrayendo caliza
    offers.cut_stone.doing: extrayendo piedra
  iron_mine:
    name: Mina de hierro
    one: una mina de hierro
    description: Un farol, una vagoneta y mucho que bajar. La rueda chirría desde el primer día.
    offers.dig_ore.doing: extrayendo mineral
  clay_pit:
    name: Gredal
    one: un gredal
    description: El mejor barro del valle. Se ha quedado con una bota de cada trabajador.
    offers.dig_clay.doing: sacando arcilla
  charcoal_kiln:
    name: Carbonera
    one: una carbonera
    description: Leña arropada con tierra, que humea durante días mientras su guarda lucha contra el sueño.
    offers.burn_charcoal.doing: haciendo carbón
  sheepfold:
    name: Redil
    one: un redil
    description: Piedra seca, heno dulce y cinco ovejas, aunque nadie ha acabado de contarlas despierto.
    offers.shear.doing: esquilando ovejas
  apiary:
    name: Colmenar
    one: un colmenar
    description: Colmenas entre la lavanda, que zumban de sol a sol. Las abejas se enteran de todo las primeras.
    offers.take_honey.doing: cuidando las abejas
    offers.dip_candles.doing: haciendo velas
  vegetable_patch:
    name: Huerto
    one: un huerto
    description: Coles, zanahorias, judías en sus cañas y una calabaza que aspira a premio.
    offers.sow.doing: sembrando verduras
    offers.harvest.doing: cosechando verduras
    states.bare.name: En barbecho
    states.sown.name: Con semilla
    states.green.name: Creciendo
    states.ripe.name: A punto
  campfire:
    name: Hoguera
    one: una hoguera
    description: Seis troncos y un corro de piedras. Las historias mejoran según baja el fuego.
    offers.sit.doing: descansando junto al fuego
    offers.fiddle.doing: tocando el violín
    states.out.name: Sin fuego
    states.lit.name: Ardiendo
  fountain:
    name: Fuente
    one: una fuente
    description: Un pez dorado salta sobre tres tazas de agua clara, en honor al trabajo bien hecho.
    offers.admire.doing: admirando la fuente
  triumphal_arch:
    name: Arco de triunfo
    one: un arco de triunfo
    description: Coronado por una rueda alada, y tan ancho que se cruza al galope.
    offers.parade.doing: desfilando bajo el arco
  rider_statue:
    name: Estatua ecuestre
    one: una estatua ecuestre
    description: Tú, en oro, sobre un caballo que nunca aguantó tanto esa postura.
    offers.salute.doing: saludando a la estatua
    offers.salute.steps.3.chance.then.1.say:
      - Han clavado la nariz.
      - ¡Nos conocemos de antes de la fama!
      - ¡Hip, hip, hurra!
  bandstand:
    name: Templete
    one: un templete
    description: Un violín bajo un techo a rayas, y no hay quien tenga los pies quietos.
    offers.practise.doing: ensayando con el violín
    offers.dance.doing: bailando en el templete
  hot_spring:
    name: Fuente termal
    one: una fuente termal
    description: Terrazas humeantes y sitio para cuatro. El pato llegó primero.
    offers.soak.doing: dándose un baño termal
  observatory:
    name: Observatorio
    one: un observatorio
    description: Su cúpula gira con las estrellas y tiene al pueblo en vela.
    offers.stargaze.doing: mirando las estrellas
    offers.stargaze.steps.3.chance.then.1.say:
      - ¡Una estrella fugaz!
      - Esa parece un caballo.
      - Le pondré mi nombre.
  dovecote:
    name: Palomar
    one: un palomar
    description: Dieciséis puertas y un bando de palomas blancas que no se cansa de dar vueltas.
    offers.feed.doing: dando de comer a las palomas
  sundial:
    name: Reloj de sol
    one: un reloj de sol
    description: El firmamento en latón, con un solecito propio para los días grises.
    offers.tell_time.doing: mirando la hora
    offers.tell_time.steps.3.chance.then.1.say:
      - ¿Ya es tan tarde?
      - Casi es hora de comer.
      - Para mí que atrasa.
  swing_tree:
    name: Columpio
    one: un columpio
    description: Su árbol siempre está en flor, y nadie es demasiado mayor para subirse.
    offers.swing.doing: columpiándose
    states.still.name: Libre
    states.swinging.name: En uso
  lamp_post:
    name: Farola
    one: una farola
    description: Luz cálida para quien vuelve tarde a casa. Los lobos no se acercan.
  fence:
    name: Valla
    one: una valla
    description: Cuatro metros de postes y travesaños, a la altura justa para apoyarse.
  bench:
    name: Banco
    one: un banco
    description: Toda buena vista merece uno.
    offers.sit.doing: disfrutando de las vistas
  flower_bed:
    name: Parterre
    one: un parterre
    description: Amapolas, margaritas y altramuces, a ver quién crece más.
    offers.admire.doing: oliendo las flores
  market_stall:
    name: Tenderete
    one: un tenderete
    description: Lo mejor de la huerta bajo un toldo a rayas, con chismes de regalo.
    offers.browse.doing: curioseando en el tenderete
  bell_tower:
    name: Campanario
    one: un campanario
    description: "El orgullo del pueblo: una campana de oro y cuatro relojes que aciertan dos veces al día."
    offers.admire.doing: admirando el campanario
  camp:
    name: Campamento
    one: un campamento
    description: Una tienda, un fuego que no se apaga y dónde dejar tus cosas, tan lejos de casa como quieras.
  watchtower:
    name: Atalaya
    one: una atalaya
    description: Un farol con zancos, para señalar una cima o el final de un camino lejos del pueblo.
  storehouse:
    name: Almacén
    one: un almacén
    description: Un gran granero rojo que guarda en seco los bienes del pueblo, con polea para lo pesado.
  lumber_mill:
    name: Aserradero
    one: un aserradero
    description: La sierra canta todo el día, y la calle entera huele a pino.
    offers.saw_planks.doing: serrando tablones
  mason_yard:
    name: Cantería
    one: una cantería
    description: Sillares, una grúa que cruje y un arco al que siempre le falta una piedra.
    offers.quarry.doing: picando piedra
    offers.blast.doing: volando un peñasco enorme
  wheat_field:
    name: Trigal
    one: un trigal
    description: Surcos dorados que ondean al viento, con un espantapájaros que no espanta a nadie.
    offers.sow.doing: sembrando trigo
    offers.harvest.doing: segando trigo
  windmill:
    name: Molino
    one: un molino
    description: Sus aspas blancas giran sobre los árboles y señalan el camino a casa.
    offers.grind.doing: moliendo harina
  bakery:
    name: Panadería
    one: una panadería
    description: El horno nunca se enfría, y el pan se huele a tres puertas de distancia.
    offers.bake_bread.doing: horneando pan
    offers.bake_cake.doing: horneando una tarta
  smithy:
    name: Herrería
    one: una herrería
    description: "La fragua arde día y noche: es el rincón más cálido del pueblo."
    offers.smelt.doing: fundiendo hierro
    offers.forge_saw.doing: forjando una sierra
  fishing_hut:
    name: Caseta de pesca
    one: una caseta de pesca
    description: Redes que remendar, una barca que embrear e historias que crecen cada año.
    offers.fish.doing: pescando

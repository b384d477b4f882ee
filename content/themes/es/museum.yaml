translates: museum
name: El museo a deshoras
description: Los casos del turno de noche de Sole Mercado, vigilante de museo.
headline: ¿Quién andaba por allí de noche?
words: { person: la persona, people: las personas, is: era, are: eran, me: yo }
categories:
  Suspect:
    name: Persona
    who: "{item}"
    traits:
      on the staff: { name: del personal, is: era del personal }
      volunteer: { name: del voluntariado, is: era del voluntariado }
      in glasses: { name: con gafas, is: llevaba gafas }
      sharp-eyed: { name: sin gafas, is: iba sin gafas }
      in boots: { name: con botas, is: calzaba botas }
      in sandals: { name: con sandalias, is: calzaba sandalias }
    items:
      Alma:
        name: Alma
        gender: f
        fullName: Dra. Alma Reyes
        card:
          - Domina nueve lenguas muertas y se defiende en una viva.
          - Hace la lista del mercado en cuneiforme.
      Boris:
        name: Boris
        gender: m
        fullName: Boris Kaplan
        card:
          - Le puso a un escarabajo el nombre de su esposa. Era un piropo.
          - Algo se le mueve en el bolsillo de la camisa.
      Cyrus:
        name: Ciro
        gender: m
        fullName: Ciro Haddad
        card:
          - Lo etiqueta todo, empezando por las etiquetas.
          - Guarda los calcetines por fecha de adquisición.
      Freya:
        name: Frida
        gender: f
        fullName: Frida Lund
        card:
          - Su carrera está en ruinas, y ella, encantada.
          - Pela los huevos duros con pincel.
      Idris:
        name: Ismael
        gender: m
        fullName: Profesor Ismael Obiang
        card:
          - Opina que lo de la rueda es una moda pasajera.
          - De la Edad del Bronce para acá, todo le parece chisme.
      Mei:
        name: Mei
        gender: f
        fullName: Dra. Mei Zhang
        card:
          - Dale una muela y te devuelve el monstruo entero.
          - Cuando dice «hace nada», habla de un millón de años.
      Quentin:
        name: Quintín
        gender: m
        fullName: Quintín Arrieta
        card:
          - Lo suyo, más que una pregunta, es una reflexión.
          - Sigue las visitas guiadas para corregirlas.
      Tess:
        name: Tere
        gender: f
        fullName: Tere Mosquera
        card:
          - Oye a un niño tocar algo a tres salas de distancia.
          - Dice «sin flash» hasta dormida.
  Place:
    name: Lugar
    who: quien estaba en {item.the}
    is: estaba [en {item.the}]
    isNot: no estaba en {item.the}
    mention: "{item.the}"
    traits:
      old wing: { name: ala vieja, is: estaba en el ala vieja }
      new wing: { name: ala nueva, is: estaba en el ala nueva }
      upstairs: { name: planta alta, is: estaba en la planta alta }
      downstairs: { name: planta baja, is: estaba en la planta baja }
    items:
      armoury:
        name: la armería
        card:
          - Trajes de gala para gente con enemigos.
          - Aquí todo el mundo viene en lata.
      café:
        name: la cafetería
        card:
          - Las empanadas no son de la colección, aunque lo parezcan.
          - La única sala que nadie se salta.
      dinosaur hall:
        name: la sala jurásica
        card:
          - Sus inquilinos se han quedado en los huesos.
          - Casi todo es yeso, pero no lo digas.
      gem gallery:
        name: la sala de gemas
        card:
          - Piedras que han sabido ascender.
          - Tiene el récord de narices marcadas en el cristal.
      gift shop:
        name: la tienda
        card:
          - Cinco mil años de genio, en formato llavero.
          - No hay otra salida. Ya lo han intentado.
      Greek room:
        name: la sala griega
        card:
          - Cuarenta héroes y tres narices en total.
          - Tanta filosofía y ni un pantalón.
      map room:
        name: la sala de mapas
        card:
          - Nadie consigue encontrarla.
          - Varios continentes se dibujaron de oídas.
      planetarium:
        name: el planetario
        card:
          - El universo entero, cada media hora.
          - La mejor siesta de la galaxia.
  Object:
    name: Objeto
    who: la persona de {item.the}
    is: tenía [{item.the}]
    isNot: no tenía {item.the}
    mention: "{item.the}"
    traits:
      antique: { name: objeto antiguo, is: tenía un objeto antiguo }
      modern: { name: objeto moderno, is: tenía un objeto moderno }
      wooden: { name: de madera, is: tenía un objeto de madera }
      metal: { name: de metal, is: tenía un objeto de metal }
    items:
      abacus:
        name: el ábaco
        card:
          - Jamás ha habido que reiniciarlo.
          - Siempre se puede contar con él.
      boomerang:
        name: el bumerán
        card:
          - El museo ya lo ha donado cuatro veces.
          - Solo se presta con viaje de ida y vuelta.
      broom:
        name: la escoba
        card:
          - Ha recogido más historia que cualquier cronista.
          - Dos veces la han tomado por una obra de arte.
      ladder:
        name: la escalera
        card:
          - La única forma segura de subir en esta profesión.
          - Sirve para quitarle el polvo a la jirafa.
      magnet:
        name: el imán
        card:
          - No es guapo, pero tiene su atractivo.
          - Manténgase lejos de las armaduras.
      scales:
        name: la balanza
        card:
          - Siempre escucha a las dos partes.
          - Antes pesaba almas. Ahora, paquetes.
      torch:
        name: la linterna
        card:
          - Funciona de maravilla hasta que oscurece.
          - Tiene pocas luces, pero buena voluntad.
      trident:
        name: el tridente
        card:
          - O es el cetro de un dios o el tenedor de un gigante.
          - Estorba el triple que una lanza.
  Motive:
    name: Motivo
    who: quien buscaba {item}
    is: buscaba [{item}]
    isNot: no buscaba {item}
    mention: el motivo «{item}»
    items:
      funding:
        name: fondos
        card:
          - El saber no ocupa lugar, pero sale caro.
          - Las goteras ya tienen valor histórico.
      glory:
        name: gloria
        card:
          - A ser posible, con placa de bronce.
          - Aunque sea en una nota a pie de página.
      a headline:
        name: publicidad
        card:
          - Un titular mejor que «Hallan otra vasija».
          - La prensa no viene desde 1922.
      a holiday:
        name: vacaciones
        card:
          - En cualquier sitio sin interés histórico.
          - Son cinco mil años sin un día libre.
      mischief:
        name: diversión
        card:
          - No se puede susurrar toda la vida.
          - Tanto cartel de «No tocar» da ideas.
      promotion:
        name: un ascenso
        card:
          - La última vacante fue en el Cretácico.
          - El escritorio de al lado tiene ventana.
      revenge:
        name: venganza
        card:
          - Aquella reseña sobraba.
          - Un plato que aquí se sirve fosilizado.
      a souvenir:
        name: un recuerdo
        card:
          - Una postal no es lo mismo.
          - Uno pequeñito, de los del fondo.
sentences:
  evidence:
    - "Ya no cabía duda: {a} {b.is}."
    - "Una última ronda demostró que {a} {b.is}."
    - "Al amanecer quedó probado que {a} {b.is}."
stories:
  - retells: A Bone to Pick
    title: Un hueso duro de roer
    text: >-
      Llovía, y al tiranosaurio le faltaba una costilla. Sole Mercado, vigilante nocturna, se sirvió un chocolate y
      repasó los {count} nombres del registro. Alguien iba a dar con sus huesos en la comisaría.
    culprit: quien robó la costilla
    question: ¿Quién robó la costilla?
    answer: Sole convenció enseguida a {who} de que devolviera el hueso. Con su perro hubo que negociar.
    sentences: { evidence: "Escarbando un poco, Sole probó que {a} {b.is}." }
    asides:
      - { about: Persona, text: que no era ningún fósil }
  - retells: Mummy’s Night Out
    title: La momia sale a pasear
    text: >-
      «Me pisó el suelo mojado, Sole, y me pidió perdón». «¿La momia?». «Educadísima». «Amparo, llevo doce años de
      noche con esa momia y no me ha dado ni la hora. ¿Quién más queda en el edificio?». Amparo contó con los dedos y
      le salieron {count}.
    culprit: quien hizo de momia
    question: ¿Quién se disfrazó de momia?
    answer: Sole tiró de un cabo suelto y, cuarenta vueltas después, apareció {who}.
    verbs: { Lugar: { is: "rondaba [por {item.the}]", isNot: "no rondaba por {item.the}" } }
    labels: { Lugar: "quien rondaba por {item.the}" }
    sentences: { evidence: "Un trozo de venda demostró que {a} {b.is}." }
    asides:
      - { about: Persona, text: que siempre deja la taza sin lavar }
  - retells: The Dishwasher Dynasty
    title: La dinastía Lavavajillas
    text: >-
      El lunes, el jarrón tenía seiscientos años. El martes decía por debajo «Apto para microondas». Yo no soy
      historiadora, soy Sole Mercado y me duelen los pies, pero sé cuándo me dan gato por liebre. Y sabía qué {count}
      personas se habían quedado hasta tarde.
    culprit: quien cambió el jarrón
    question: ¿Quién cambió el jarrón?
    answer: El jarrón apareció en casa de {who}, entero y con geranios.
    sentences: { evidence: "Entonces encajé la última pieza: {a} {b.is}." }
    asides:
      - { about: Persona, text: que juraba no haber roto un plato }
  - retells: Fresh from the Dodo
    title: Huevos frescos de dodo
    text: >-
      NOTA DE PRENSA. El museo se complace en anunciar que su dodo disecado ha puesto un huevo. (Sole, no envíe esto
      todavía. Acabo de ver que la cáscara trae fecha de caducidad. Esta noche solo había {count} personas. Averigüe
      cuál fue, y ni pío. La Dirección).
    culprit: quien trajo el huevo
    question: ¿Quién trajo el huevo?
    answer: Mientras {who} daba explicaciones, Sole se desayunó la prueba con pan.
    sentences: { evidence: "El informe de Sole demostró que {a} {b.is}." }
    asides:
      - { about: Persona, text: que no debe hablar con la prensa }
  - retells: Wrong Way Up
    title: Patas arriba
    text: >-
      La obra maestra pasó nueve días colgada al revés, y tres críticos lloraron de emoción. Sole Mercado, vigilante
      nocturna, se dio cuenta porque leer la firma le dio tortícolis. Solo {count} personas habían podido tocar el clavo.
    culprit: quien giró el cuadro
    question: ¿Quién puso el cuadro al revés?
    answer: Vino el pintor, miró el cuadro un buen rato y le dio un abrazo a {who}.
    sentences: { evidence: "Se mirara por donde se mirara, {a} {b.is}." }
    asides:
      - { about: Persona, text: que decía entender el cuadro }
  - retells: Moon Gone Missing
    title: Pedir la luna
    text: >-
      Hay países que gastan fortunas en traer un pedazo de la Luna. Aquí bastó con esperar a que el mensajero se atara
      un zapato. Sole Mercado cerró las puertas con {count} personas dentro y se puso a buscar una piedrita gris.
    culprit: quien robó la roca
    question: ¿Quién se llevó la roca lunar?
    answer: "{who} dio un pequeño paso hacia la salida. El gran salto lo dio Sole."
    sentences: { evidence: "Un rastro de polvo lunar demostró que {a} {b.is}." }
    asides:
      - { about: Persona, text: que no era astronauta }
  - retells: Label Trouble
    title: Querido museo
    text: >-
      Querido museo: Gracias por la visita. Lo que más me gustó fue la ensaladera romana y el señor de la oficina que
      decía «Perezoso gigante». Mi maestra dice que alguien cambió cuatrocientos carteles por la noche. La vigilante
      sospecha de {count} personas y me prestó su libreta. La copié toda. Valentina, 8 años.
    culprit: quien cambió los carteles
    question: ¿Quién cambió los carteles?
    answer: "{who} tuvo que corregir trescientos noventa y nueve. El del perezoso, dijo Sole, estaba bien."
    sentences: { evidence: "La vigilante está segurísima de que {a} {b.is}." }
    asides:
      - { about: Persona, text: que ya no va a mi escuela }
  - retells: Caveman with a Bicycle
    title: Altamira sobre ruedas
    text: >-
      En la losa había dos bisontes, un cazador y una bicicleta. Los sabios dijeron que aquello lo cambiaba todo. Sole
      Mercado se apoyó un momento, se llevó un bisonte en la manga y preguntó quién había hecho horas extra. Eran
      {count} personas.
    culprit: quien pintó la losa
    question: ¿Quién falsificó la pintura rupestre?
    answer: Ahora {who} dirige el taller infantil de pintura, bajo vigilancia.
    sentences: { evidence: "Una huella en la pintura fresca demostró que {a} {b.is}." }
    asides:
      - { about: Persona, text: que databa de tiempos recientes }
  - retells: Short Change for Caesar
    title: Al César lo que es del César
    text: >-
      Inventario del tesoro romano. Monedas de oro previstas: 1000. Monedas de oro halladas: 999. Monedas de chocolate
      halladas: 1. Personas presentes: {count}. Monedas de chocolate que se conservan como prueba: 0. Firmado:
      S. Mercado, vigilante.
    culprit: quien robó la moneda
    question: ¿Quién se llevó la moneda de oro?
    answer: «Total, la máquina de café no la acepta», dijo {who} con amargura.
    sentences: { evidence: "Se hace constar que {a} {b.is}." }
    asides:
      - { about: Persona, text: que firma al dorso }
  - retells: The Mammoth’s Haircut
    title: Una tomadura de pelo
    text: >-
      Treinta mil años le había durado el abrigo al mamut, y en una noche me lo dejaron como un caniche. En este turno
      una ve de todo, pero pompones, nunca. «Sole», me dije, «seriedad». Colgué la gorra de un colmillo y mandé llamar
      a las {count} personas que quedaban.
    culprit: quien esquiló al mamut
    question: ¿Quién esquiló al mamut?
    answer: «El mamut estrenará abrigo este invierno», promete {who} sin dejar de tejer.
    sentences: { evidence: "Peiné el museo y demostré que {a} {b.is}." }
    asides:
      - { about: Persona, text: que no tenía pelos en la lengua }
  - retells: Curses, Foiled
    title: La maldición del calcetín
    text: >-
      «Quien esto leyere perderá un calcetín», decía la tablilla milenaria. Medio museo se había quedado en casa. Sole
      Mercado no creía en maldiciones, y menos si eran de plastilina, así que reunió a {count} personas.
    culprit: quien hizo la tablilla
    question: ¿Quién hizo la tablilla maldita?
    answer: Sole hizo confesar a {who}, volvió a casa y, al descalzarse, solo contó un calcetín.
    sentences: { evidence: "Una huella en la plastilina demostró que {a} {b.is}." }
    asides:
      - { about: Persona, text: que leyó la tablilla dos veces }
  - retells: An Arm for Venus
    title: Venus echa una mano
    text: >-
      La diosa llevaba dos mil años sin dar su brazo a torcer, por falta de brazos. Esa noche tenía dos, de yeso, y
      estaba llamando a un taxi. Sole Mercado sospechaba de {count} personas.
    culprit: quien puso los brazos
    question: ¿Quién le puso brazos a la estatua?
    answer: «¡Manos arriba!», gritó Sole, y {who} levantó las cuatro.
  - retells: Out of Time
    title: Hasta que cante
    text: >-
      El ruiseñor mecánico canta cada hora en punto, esté donde esté. Lo robaron a las diez y cinco, con {count}
      personas en el edificio. Sole Mercado podría sentarse a esperar a las once, pero una tiene su orgullo.
    culprit: quien robó el ruiseñor
    question: ¿Quién se llevó el ruiseñor?
    answer: «No pienso cantar», dijo {who}. Dieron las once y cantó su abrigo.
    sentences: { evidence: "A las once menos un minuto, Sole probó que {a} {b.is}." }
    asides:
      - { about: Persona, text: que no decía ni pío }
  - retells: The Box by the Door
    title: La voluntad
    text: >-
      SUCESOS. Anoche desaparecieron del museo los donativos de todo un año. La vigilante, Soledad Mercado, interroga a
      las {count} personas que se hallaban en el lugar. La Dirección ruega al público que mantenga la calma y siga dando.
    culprit: quien robó los donativos
    question: ¿Quién se llevó los donativos?
    answer: "{who} devolvió el botín completo: cuatro monedas, nueve botones y un diente."
  - retells: Vikings Were Here
    title: Aquí estuvo un vikingo
    text: >-
      ¡Tres semanas, señora Mercado! ¡Tres semanas descifrando esas runas! ¡Falté a la boda de mi hermana! ¡Escribí a
      Oslo! ¿Y sabe usted lo que dicen? ¡«Tonto el que lo lea»! En este museo hay {count} personas que saben tallar, y
      exijo que saqueen a una.
    culprit: quien talló las runas
    question: ¿Quién talló las runas?
    answer: "{who} ya ha tallado cien veces «No lo volveré a hacer»."
    verbs: { Lugar: { is: "merodeaba [por {item.the}]", isNot: "no merodeaba por {item.the}" } }
    labels: { Lugar: "quien merodeaba por {item.the}" }
    sentences: { evidence: "Las virutas demostraron que {a} {b.is}." }
    asides:
      - { about: Persona, text: que no había remado en su vida }
  - retells: Voice of Authority
    title: La voz de mando
    text: >-
      «Gracias por usar la audioguía. Gire a la izquierda. Otra vez. Otra vez. Salte. Ahora métase en el armario y
      cierre la puerta». A medianoche, Sole Mercado sacó de allí a sesenta turistas y fue a oír qué voz tenían {count}
      personas.
    culprit: quien grabó la audioguía
    question: ¿Quién grabó la nueva audioguía?
    answer: Es la visita mejor valorada de la historia del museo, pero Sole no piensa decírselo a {who}.
    sentences: { evidence: "Puesta al revés, la grabación demostró que {a} {b.is}." }
    asides:
      - { about: Persona, text: que tuvo que decir «salte» tres veces }
  - retells: The Waxwork Winked
    title: Napoleón se fuga
    text: >-
      El Napoleón de cera no estaba, y una nota decía que se había vuelto a escapar. Yo conocía sus antecedentes.
      También sabía que no tiene rodillas. Lo había ayudado una de las {count} personas que seguían dentro, y a Sole
      Mercado no se le escapa ni un emperador.
    culprit: quien sacó a Napoleón
    question: ¿Quién se llevó a Napoleón?
    answer: Encontré a Napoleón en la parada del autobús. A {who} no le alcanzaba para dos pasajes.
    sentences: { evidence: "Una gota de cera me confirmó que {a} {b.is}." }
    asides:
      - { about: Persona, text: que sabía tanto francés como yo }
  - retells: Ship Out of Bottle
    title: Se vende botella
    text: >-
      SE VENDE botella vacía. Hasta anoche contenía un galeón, obra de diez años de un viejo marinero. Hoy contiene un
      papel que dice «Salí a pescar». La venta se anulará si nuestra vigilante averigua cuál de las {count} personas sospechosas tiene
      el barco.
    culprit: quien robó el galeón
    question: ¿Quién se llevó el galeón?
    answer: "{who} ya está metiendo el barco en la botella. Le faltan unos diez años."
  - retells: False Alarm, True Story
    title: Que los cumplas feliz
    text: >-
      Parte de la noche. 23:05, la alarma toca «Cumpleaños feliz». Corro. Nadie. 23:40, ídem. 0:15, ídem. 1:30, ídem;
      voy caminando. No es mi cumpleaños. Reúno a las {count} personas que saben dónde están los fusibles. S. Mercado.
    culprit: quien trucó la alarma
    question: ¿Quién trucó la alarma?
    answer: Sole no dijo nada. Programó la alarma para las cinco de la mañana y se la regaló a {who}.
    sentences: { evidence: "Los cables demuestran que {a} {b.is}." }
    asides:
      - { about: Persona, text: que tampoco cumple años hoy }
  - retells: The Long Cocoa
    title: Las cosas claras y el chocolate espeso
    text: >-
      He visto desaparecer coronas sin perder la calma. Pero aquel era mi termo. Era de cuadros, estaba lleno y era lo
      único que me separaba de las cuatro de la madrugada. Había {count} personas en el edificio, y de allí no se iba
      nadie.
    culprit: quien robó el termo
    question: ¿Quién se llevó el termo de Sole?
    answer: El termo estaba vacío. A {who} le quedaba chocolate hasta en la nariz.
    sentences: { evidence: "Una gota aún tibia demostró que {a} {b.is}." }
    asides:
      - { about: Persona, text: que sabía cuánto quiero yo a ese termo }
  - retells: The Whale Has Moved
    title: La ballena castigada
    text: >-
      La ballena azul cuelga mirando a la puerta desde 1908. Cuando Sole Mercado entró a las diez, la encontró de cara
      a la pared, como si no se supiera la lección. En el registro había {count} nombres.
    culprit: quien giró la ballena
    question: ¿Quién giró la ballena?
    answer: A {who} le pareció que a la pobre le vendría bien cambiar de vistas.
    sentences: { evidence: "La polea le reveló a Sole que {a} {b.is}." }
  - retells: One Emperor Too Many
    title: Sobra un emperador
    text: >-
      En la entrada siempre ha habido doce emperadores de mármol. En la segunda ronda, Sole Mercado contó trece, y en la
      tercera, otra vez doce. Había {count} personas que olían a talco.
    culprit: quien hizo de estatua
    question: ¿Quién se hizo pasar por estatua?
    answer: Un experto ya había fechado a {who} en el siglo II.
    sentences: { evidence: "Una pisada blanca demostró que {a} {b.is}." }
  - retells: A Bite Out of History
    title: A buen hambre no hay pan duro
    text: >-
      El pan más viejo del museo se horneó en Pompeya, y hasta anoche estaba entero. Sole Mercado miró la marca de los
      dientes y pidió a {count} personas que sonrieran.
    culprit: quien mordió el pan
    question: ¿Quién mordió el pan romano?
    answer: "{who} tiene cita con el dentista a primera hora."
    sentences: { evidence: "Una miga carbonizada demostró que {a} {b.is}." }
  - retells: The Volcano Button
    title: Erupción de postre
    text: >-
      Si aprietas el botón, la maqueta del volcán echa un poquito de humo. Alguien la había mejorado. Sole Mercado se
      limpió el arroz con leche de la gorra y apuntó {count} nombres.
    culprit: quien rellenó el volcán
    question: ¿Quién llenó el volcán de arroz con leche?
    answer: "{who} defiende el rigor científico de la obra: la ceniza era canela."
    sentences: { evidence: "Un puño de camisa pegajoso demostró que {a} {b.is}." }
  - retells: The Samurai’s Sandwich
    title: El jamón del samurái
    text: >-
      La espada más afilada de la colección solo se toca con guantes. Anoche olía a jamón. Sole Mercado revisó, una por
      una, las cenas de {count} personas.
    culprit: quien cortó el jamón
    question: ¿Quién cortó jamón con la espada?
    answer: A {who} nunca le había salido el jamón tan fino.
    sentences: { evidence: "El olfato de Sole no fallaba: {a} {b.is}." }
  - retells: Modern Art
    title: Arte contemporáneo
    text: >-
      La nueva pieza del museo es un balde con un trapo, y la crítica la encuentra desgarradora. Amparo, la de la
      limpieza, querría recuperarla. Alguien le puso cartel y cordón, y Sole Mercado tenía {count} nombres.
    culprit: quien expuso el balde
    question: ¿Quién expuso el balde?
    answer: A {who} ya le han ofrecido una sala en la Bienal de Venecia.
    sentences: { evidence: "La letra del cartel demostró que {a} {b.is}." }

translates: quiz-night
name: Noche de concurso
description: Concursantes, sus puntos y lo que gastaron en la rifa.
headline: ¿Quién ganó el concurso?
words: { verb: obtuvo, place: la puntuación, places: las puntuaciones }
axis:
  name: Puntuación
  who: quien obtuvo {item}
  is: obtuvo [{item}]
  isNot: no obtuvo {item}
  mention: el resultado de {item}
  items:
    35 points: 35 puntos
    40 points: 40 puntos
    45 points: 45 puntos
    50 points: 50 puntos
    55 points: 55 puntos
    60 points: 60 puntos
    65 points: 65 puntos
    70 points: 70 puntos
    75 points: 75 puntos
categories:
  Contestant:
    name: Concursante
    who: "{item}"
    mention: "{item}"
    traits:
      woman: { name: mujer, is: es una mujer }
      man: { name: hombre, is: es un hombre }
    items:
      Arthur: { name: Arturo, gender: m }
      Brenda: { name: Berta, gender: f }
      Carlos: { name: Carlos, gender: m }
      Diana: { name: Dolores, gender: f }
      Frank: { name: Felipe, gender: m }
      Grace: { name: Graciela, gender: f }
      Kevin: { name: Joaquín, gender: m }
      Maria: { name: María, gender: f }
      Omar: { name: Omar, gender: m }
      Priya: { name: Pilar, gender: f }
      Thomas: { name: Tomás, gender: m }
      Wendy: { name: Violeta, gender: f }
  Raffle:
    name: Rifa
    words: { verb: gastó, place: el gasto, places: los gastos }
    who: quien gastó {item}
    is: gastó [{item}] en la rifa
    isNot: no gastó {item} en la rifa
    mention: el gasto de {item}
    sentences:
      before:
        - "{a} gastó menos en la rifa que {b}."
        - "{b} gastó más en la rifa que {a}."
        - "{a} no gastó tanto en la rifa como {b}."
      between: ["{b} gastó en la rifa más que {a}, pero menos que {c}."]
      directly: &spent ["{a} gastó en la rifa {gap} menos que {b}.", "{b} gastó en la rifa {gap} más que {a}."]
      offset: *spent
      nextTo: &spentApart ["{a} gastó en la rifa {gap} más o {gap} menos que {b}."]
      apart: *spentApart
      end: ["{a} gastó en la rifa o más que nadie o menos que nadie."]
      total: ["{a} y {b} gastaron en la rifa {total} en total.", "En conjunto, {a} y {b} gastaron {total} en la rifa."]
      multiple: ["{a} gastó en la rifa {times} que {b}."]
    items: { £2: 2 €, £3: 3 €, £4: 4 €, £6: 6 €, £8: 8 €, £9: 9 €, £10: 10 €, £12: 12 €, £15: 15 € }
  Mascot:
    name: Peluche
    who: ["quien llevó {item.the}", "la persona de {item.the}"]
    is: llevó [{item.the}]
    isNot: no llevó {item.the}
    to: "{item.the} era de"
    notTo: "{item.the} no era de"
    mention: "{item.the}"
    traits:
      bird: { name: ave, is: llevó un ave de peluche }
      mammal: { name: mamífero, is: llevó un mamífero de peluche }
      pet: { name: animal doméstico, is: llevó el peluche de un animal doméstico }
      wild animal: { name: animal salvaje, is: llevó el peluche de un animal salvaje }
    items:
      budgie: el periquito
      canary: el canario
      gorilla: el gorila
      hamster: el hámster
      ostrich: el avestruz
      penguin: el pingüino
      poodle: el caniche
      walrus: la morsa
  Drink:
    name: Bebida
    who: ["quien tomó {item}", "la persona de {item.the}"]
    is: tomó [{item}]
    isNot: no tomó {item}
    mention: "{item.the}"
    traits:
      hot: { name: bebida caliente, is: tomó una bebida caliente }
      cold: { name: bebida fría, is: tomó una bebida fría }
      fruity: { name: con fruta, is: tomó una bebida con fruta }
      not fruity: { name: sin fruta, is: tomó una bebida sin fruta }
    items:
      apple juice: el jugo de pera
      cocoa: el chocolate
      coffee: el café
      hot lemon: el limón caliente
      iced water: el agua helada
      lime cordial: el batido de kiwi
      orangeade: la naranjada
      tea: el té
  Subject:
    name: Tema
    who: ["la persona experta en {item}", "quien respondió sobre {item}"]
    is: respondió [sobre {item}]
    isNot: no respondió sobre {item}
    mention: "{item.the}"
    items:
      astronomy: la astronomía
      cheese: los quesos
      cricket: el fútbol
      dinosaurs: los dinosaurios
      flags: las banderas
      opera: la ópera
      poetry: la poesía
      railways: los trenes
      volcanoes: los volcanes
  Table:
    name: Mesa
    who: ["quien se sentó junto a {item.the}", "la persona sentada junto a {item.the}"]
    is: se sentó [junto a {item.the}]
    isNot: ["no se sentó junto a {item.the}", "no estaba junto a {item.the}"]
    mention: la mesa junto a {item.the}
    items:
      clock: el reloj
      coat rack: el perchero
      dartboard: la diana
      door: la puerta
      hatch: la barra
      piano: el piano
      radiator: el radiador
      stage: el escenario
      window: la ventana
sentences:
  before:
    - "{a} obtuvo menos puntos que {b}."
    - "{b} superó en puntos a {a}."
    - "{b} consiguió más puntos que {a}."
    - "{a} terminó con menos puntos que {b}."
    - "{b} sumó más puntos que {a}."
  between:
    - "{b} superó en puntos a {a}, pero quedó por detrás de {c}."
    - "{b} obtuvo más puntos que {a}, pero menos que {c}."
  directly: &gap
    - "{a} quedó {gap} por detrás de {b}."
    - "{b} le sacó {gap} de ventaja a {a}."
    - "{b} obtuvo {gap} más que {a}."
    - "{b} terminó {gap} por delante de {a}."
  offset: *gap
  nextTo: &apart
    - "{a} y {b} terminaron con {gap} de diferencia."
    - "Hubo {gap} de diferencia entre {a} y {b}."
  apart: *apart
  end: ["{a} quedó en primer lugar o en último.", "{a} obtuvo la mejor puntuación o la peor."]
stories:
  - retells: Brain of Lower Wick
    title: La lumbrera de Villaseca
    text: >-
      El presentador sumó los puntos de {count} concursantes, dio las gracias al alcalde, a la panadería y a su madre, y
      se fue a casa sin decir quién había ganado. La copa sigue en la mesa. El conserje quiere cerrar.
    question: ¿Quién obtuvo más puntos?
    answer: El conserje dejó la copa en casa de {who}, con el pan dentro.
  - retells: The Wooden Spoon
    title: La gran calabaza
    text: >-
      Cada otoño regalo la mejor calabaza de mi huerto a quien queda en último lugar en el concurso del pueblo. La de
      este año pesa treinta kilos y, modestia aparte, luce mucho más que la copa. Tanto es así que sospecho que los {count}
      concursantes fallaban a propósito.
    question: ¿Quién obtuvo menos puntos?
    answer: Le llevé la calabaza en carretilla a {who}, y resulta que había estudiado todo el verano.
  - retells: Strictly for the Roof
    title: Cada cual con su gotera
    text: >-
      Terminó el concurso, y lo que sus {count} participantes gastaron en la rifa servirá para arreglar el tejado del
      salón. Berta exige que su parte se invierta justo encima de su silla. El albañil, desde lo alto de la escalera,
      pide una cifra.
    question: ¿Cuánto gastó Berta en la rifa?
    answer: Con sus {answer} queda a cubierto toda ella, menos el hombro izquierdo.
    asides: [{ about: "Concursante: Berta", text: que está harta de las goteras }]
  - retells: A Night at the Aria
    title: Dar la nota
    text: >-
      Había {count} concursantes, cada cual con su tema, y a quien llevaba la ópera solo le pedimos el TÍTULO del dúo.
      ¡Lo cantó entero! ¡Las dos voces! ¡Encima de una silla! Tardamos veinte minutos en poder leer los puntos, y ahora
      llaman del Círculo Lírico.
    question: ¿Quién respondió sobre ópera?
    answer: Los ensayos son los lunes, y a {who} le han reservado un sitio muy al fondo.
    asides: [{ about: "Tema: ópera", text: que se hizo oír en el pueblo de al lado }]
  - retells: Draught Answers
    title: Respuestas al vuelo
    text: >-
      ENCONTRADA en mis geranios una hoja de respuestas sin nombre. Salió volando por la ventana del salón, así que, de
      los {count} concursantes, será de quien se sentaba allí. Me he permitido corregir la sexta. Firmado: una maestra
      jubilada.
    question: ¿Quién se sentó junto a la ventana?
    answer: La sexta era la única respuesta de la que {who} no tenía dudas.
    asides: [{ about: "Mesa: ventana", text: que necesitaba un pisapapeles }]
  - retells: Ring of Truth
    title: Una mancha en el expediente
    text: >-
      Doña Amalia ha corregido {count} hojas y ha puntuado cada una, pero hay una respuesta que la inquieta. Está debajo
      de una mancha oscura y espesa. En bien de la justicia, ha probado la mancha: es chocolate.
    question: ¿Quién tomó chocolate?
    answer: Tras una ojeada a la enciclopedia, {who} recordó perfectamente lo que había escrito.
    asides: [{ about: "Bebida: chocolate", text: que debería usar el platito }]
  - retells: Hard Cheese
    title: Me la dieron con queso
    text: >-
      Llevo dieciocho años redactando las preguntas y hoy reconozco que el manchego no se llama así porque manche. Los
      puntos de los {count} concursantes no se tocan. Eso sí: ruego a quien respondió sobre quesos, y me envió nueve
      páginas sin firma y una muestra, que mande más muestra.
    question: ¿Quién respondió sobre quesos?
    answer: Ha llegado otro trozo de parte de {who}, con bibliografía.
    asides: [{ about: "Tema: quesos", text: que escribe cartas con notas al pie }]
  - retells: Lucky Charms
    title: Eficacia probada
    text: >-
      «El peluche de los campeones», anuncia un cartel en la juguetería. Anoche los {count} concursantes llevaron cada
      cual el suyo, así que de alguno tiene que ser verdad. Al dueño solo le falta saber cuál poner debajo del cartel.
    question: ¿Qué peluche llevó quien ganó?
    answer: Era {answer.the}, justo el modelo que el dueño acababa de devolver a la fábrica.
  - retells: Gently Does It
    title: El sueño de los justos
    text: >-
      De los {count} concursantes, quien se sentó junto al radiador dormía ya en la quinta ronda. Un ronquido se dio por
      bueno como última letra del abecedario. El párroco, que lleva años sin pegar ojo, quiere esa silla.
    question: ¿Quién se sentó junto al radiador?
    answer: Dice {who} que le cambia la silla por el banco de detrás de la columna.
    asides: [{ about: "Mesa: radiador", text: que dormía como un tronco }]
  - retells: Older Than the Questions
    title: Preguntas de verdad
    text: >-
      Señores del concurso: Me llamo Mateo y tengo 7 años. Dice mi papá que había {count} concursantes y que alguien
      sabía mucho de dinosaurios. Eso habrá que verlo. Les mando cuarenta preguntas DE VERDAD. No vale mirar.
    question: ¿Quién respondió sobre dinosaurios?
    answer: Mateo le puso a {who} un once sobre cuarenta y un «Puede mejorar».
    asides: [{ about: "Tema: dinosaurios", text: que no sabe lo que le espera }]
  - retells: One Hundred and Eighty
    title: Nervios de acero
    text: >-
      Nadie nos avisó de que había concurso, así que jugamos a los dardos como cada jueves. Concursaban {count}, y quien
      estaba junto a la diana no pestañeó en toda la noche. Ni cuando tiró el Topo, que venía sin gafas. Quiero esa sangre
      fría en mi equipo.
    question: ¿Quién se sentó junto a la diana?
    answer: «¿Qué dardos?», preguntó {who}.
    asides: [{ about: "Mesa: diana", text: que tiene horchata en las venas }]
  - retells: Full of Fizz
    title: Con mucho gas
    text: >-
      El presentador pide disculpas a los {count} concursantes por la ronda rápida, en la que confundió once veces un
      hipo con el timbre. Culpa de todo a las burbujas de la naranjada, y desea hablar en privado con quien la tomó.
    question: ¿Quién tomó naranjada?
    answer: Resulta que {who} acertó nueve de las once, y ya ha encargado una caja.
    asides: [{ about: "Bebida: naranjada", text: que ya ha probado a aguantar la respiración }]
  - retells: Running Late
    title: El último tren
    text: >-
      A las diez, los {count} concursantes ya tenían sus puntos, y ahora el público discute en la calle si habrá pasado
      el último tren. Alguien tiene que saberlo: quien eligió los trenes como tema y, de paso, acusó al presentador
      de circular con retraso.
    question: ¿Quién respondió sobre trenes?
    answer: Encontraron a {who} subiéndose a un taxi.
  - retells: Gorilla Tactics
    title: Un rival muy mono
    text: >-
      De la Secretaría de la Liga. Acusamos recibo de las hojas de {count} concursantes. Viene además la de un gorila de
      peluche, al que por lo visto se entregó un lápiz por error. Se ha clasificado para la fase provincial. Rogamos que
      firme abajo la persona responsable.
    question: ¿Quién llevó el gorila de peluche?
    answer: El gorila compite el día nueve, y {who} le lleva el maletín.
    asides: [{ about: "Peluche: gorila", text: que ha quedado en segundo plano }]
  - retells: The Grand Final
    title: La gran final
    text: >-
      Tras todo un invierno de eliminatorias, {count} concursantes llegaron a la final. Les esperaban una ronda de
      cultura general y otra sobre un tema de su elección.
    question: ¿Quién respondió sobre astronomía?
    answer: Las preguntas de astronomía fueron para {who}.
    verbs: { Tema: { is: "eligió [{item.the}] como tema", isNot: "no eligió {item.the} como tema" } }
  - retells: Tuesday at the Plough
    title: Los martes, en El Farol
    text: >-
      El bar El Farol organiza un concurso cada martes e invita a una bebida a quien participe. Esta semana, {count}
      personas sintieron una repentina sed de saber.
    question: ¿Quién ganó?
    answer: Ganó {who}.
  - retells: For Luck
    title: Por si acaso
    text: >-
      En el concurso de la Posada del Puerto nadie cree en la suerte, pero todo el mundo lleva un peluche. Anoche había
      {count} sobre las mesas.
    question: ¿Quién llevó el pingüino?
    answer: El pingüino era de {who}.
  - retells: No Conferring
    title: Prohibido soplar
    text: >-
      Para que nadie copiara, la presentadora repartió a sus {count} finalistas por todo el salón. Luego tuvo que hacer
      las preguntas a gritos.
    question: ¿Quién se sentó junto al piano?
    answer: La mesa del piano le tocó a {who}.
  - retells: In Aid of the Hall
    title: Por una buena causa
    text: >-
      El concurso del viernes era a beneficio de las fiestas del barrio. En el descanso pasó doña Concha con la rifa, y
      de {count} concursantes no se le escapó nadie.
    question: ¿Cuánto gastó Graciela en la rifa?
    answer: Graciela gastó {answer}.
  - retells: Staff Quiz
    title: Ratones de biblioteca
    text: >-
      El jueves, la biblioteca cerró temprano para celebrar el concurso del personal. Participaron {count} personas,
      cada una con su tema, y ninguna podía alegar falta de libros.
    question: ¿Quién quedó en último lugar?
    answer: El último lugar fue para {who}.
  - retells: Half-Time Refreshments
    title: Un mal trago
    text: >-
      Este año, las preguntas del club venían con muy mala idea. Al llegar el descanso, los {count} concursantes
      necesitaban tomar algo.
    question: ¿Quién tomó café?
    answer: El café fue para {who}.
  - retells: On the Air
    title: En el aire
    text: >-
      Radio Comarca estrena concurso los domingos. El primer programa tuvo {count} concursantes y, según la emisora,
      todavía más oyentes.
    question: ¿Cuántos puntos obtuvo Joaquín?
    answer: Joaquín obtuvo {answer}.
  - retells: Champions’ Night
    title: Viejas glorias
    text: >-
      Por su décimo aniversario, la liga invitó a {count} viejas glorias a concursar otra vez. Volvieron con sus temas
      de siempre y con los mismos peluches, algo más calvos.
    question: ¿Cuál era el tema de María?
    answer: María respondió sobre {answer}.
  - retells: A Full House
    title: No cabía un alfiler
    text: >-
      La noche del concurso, el club social estaba hasta el techo. Los {count} concursantes pidieron algo de beber y se
      sentaron donde pudieron.
    question: ¿Quién se sentó junto al escenario?
    answer: Junto al escenario se sentó {who}.

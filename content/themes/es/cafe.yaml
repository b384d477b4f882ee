translates: cafe
name: Almuerzo en el café
description: La clientela de un café, lo que pidió y lo que pagó.
headline: ¿Quién pidió qué?
words: { verb: pagó, place: la cuenta, places: las cuentas }
axis:
  name: Cuenta
  who: quien pagó {item}
  is: pagó [{item}]
  isNot: no pagó {item}
  mention: la cuenta de {item}
  items: { £8: 8 €, £9: 9 €, £10: 10 €, £11: 11 €, £12: 12 €, £13: 13 €, £14: 14 €, £15: 15 €, £16: 16 €, £17: 17 € }
categories:
  Customer:
    name: Cliente
    who: "{item}"
    mention: "{item}"
    items:
      Amara: { name: Amparo, gender: f }
      Bruno: { name: Bruno, gender: m }
      Chloe: { name: Celia, gender: f }
      Dev: { name: Diego, gender: m }
      Elena: { name: Elena, gender: f }
      Farid: { name: Fermín, gender: m }
      Greta: { name: Gloria, gender: f }
      Hugo: { name: Hugo, gender: m }
      Imani: { name: Inés, gender: f }
      Jonah: { name: Julián, gender: m }
      Keiko: { name: Ramón, gender: m }
      Leo: { name: Lucas, gender: m }
      Mina: { name: Marta, gender: f }
      Noor: { name: Nuria, gender: f }
  Soup:
    name: Sopa
    who: ["quien tomó sopa de {item}", "la persona de la sopa de {item}"]
    is: tomó sopa [de {item}]
    isNot: no tomó sopa de {item}
    to: la sopa de {item} fue para
    notTo: la sopa de {item} no fue para
    mention: la sopa de {item}
    items:
      bean: garbanzos
      carrot: zanahoria
      leek: puerros
      lentil: lentejas
      mushroom: champiñones
      noodle: fideos
      onion: cebolla
      pea: ajo
      pumpkin: calabaza
      tomato: tomate
  Sandwich:
    name: Sándwich
    who: ["quien pidió el sándwich de {item}", "la persona del sándwich de {item}"]
    is: pidió un sándwich [de {item}]
    isNot: no pidió un sándwich de {item}
    to: el sándwich de {item} fue para
    notTo: el sándwich de {item} no fue para
    mention: el sándwich de {item}
    items:
      avocado: aguacate
      cheese: queso
      chicken: pollo
      cucumber: pepino
      egg: huevo
      falafel: berenjena
      hummus: jamón
      salmon: salmón
      tuna: atún
  Cake:
    name: Pastel
    who: ["quien eligió el pastel de {item}", "la persona del pastel de {item}"]
    is: eligió pastel [de {item}]
    isNot: no eligió pastel de {item}
    mention: el pastel de {item}
    items:
      almond: almendra
      banana: plátano
      cherry: cereza
      chocolate: chocolate
      ginger: jengibre
      honey: miel
      lemon: limón
      plum: ciruela
      walnut: nuez
  Drink:
    name: Bebida
    who: ["quien bebió {item}", "la persona de {item.the}"]
    is: bebió [{item}]
    isNot: no bebió {item}
    mention: "{item.the}"
    items:
      apple juice: la horchata
      cocoa: el cacao
      coffee: el capuchino
      cola: la gaseosa
      milk: la leche
      mint tea: el té de menta
      orangeade: la naranjada
      water: el agua
  Seat:
    name: Mesa
    who: ["quien se sentó junto a {item.the}", "la persona sentada junto a {item.the}"]
    is: ["se sentó [junto a {item.the}]", "comió [junto a {item.the}]"]
    isNot: ["no se sentó junto a {item.the}", "no comió junto a {item.the}"]
    mention: la mesa junto a {item.the}
    items:
      bookcase: la estantería
      counter: la barra
      door: la puerta
      fireplace: la chimenea
      kitchen: la cocina
      mirror: el espejo
      piano: el piano
      stairs: la escalera
      window: la ventana
  Job:
    name: Trabajo
    who: quien trabaja en {item.the}
    is: trabaja [en {item.the}]
    isNot: no trabaja en {item.the}
    mention: "{item.the}"
    items:
      actor: el teatro
      builder: el taller
      doctor: el hospital
      editor: la editorial
      farmer: la granja
      jeweller: la joyería
      optician: la óptica
      plumber: la ferretería
      tailor: la sastrería
      vet: el zoológico
  Left behind:
    name: Olvido
    who: ["quien olvidó {item.the}", "la persona de {item.the}"]
    is: olvidó [{item.the}]
    isNot: no olvidó {item.the}
    to: "{item.the} era de"
    notTo: "{item.the} no era de"
    mention: "{item.the}"
    items:
      camera: la cámara
      diary: el diario
      glove: el guante
      hat: el sombrero
      key: la llave
      map: el mapa
      scarf: la bufanda
      umbrella: el paraguas
      wallet: la billetera
sentences:
  before:
    - "{a} pagó menos que {b}."
    - "{b} pagó más que {a}."
    - "{b} gastó más que {a}."
    - "{a} gastó menos que {b}."
    - "{a} no gastó tanto como {b}."
  directly: &gap
    - "{a} pagó {gap} menos que {b}."
    - "{b} pagó {gap} más que {a}."
    - "{b} gastó {gap} más que {a}."
    - "{a} gastó {gap} menos que {b}."
  offset: *gap
  nextTo: &apart
    - "{a} pagó {gap} más o {gap} menos que {b}."
    - "Entre lo que pagó {a} y lo que pagó {b} hay {gap} de diferencia."
  apart: *apart
  end: ["{a} pagó la cuenta más baja o la más alta.", "{a} tuvo o la cuenta más alta o la más baja."]
stories:
  - retells: Rain Before Three
    title: La que va a caer
    text: >-
      El cielo se ha puesto color panza de burro y en el perchero sigue colgado un paraguas. Doña Remedios sirvió hoy
      {count} almuerzos, y no hubo cliente que no olvidara algo. Lo demás puede esperar. El paraguas, según la rodilla de
      doña Remedios, no.
    question: ¿Quién se fue sin paraguas?
    answer: Doña Remedios alcanzó a {who} con el primer trueno, y volvió al café hecha una sopa.
    asides: [{ about: "Olvido: paraguas", text: que está a punto de empaparse }]
  - retells: A Ring in the Mixture
    title: Pastel con sorpresa
    text: >-
      AVISO URGENTE. Se ruega a quien haya pedido hoy pastel de jengibre que llame al café. Nuestra cocinera empezó a
      amasar casada y terminó sin anillo. Tenemos las {count} cuentas, pero ninguna lleva nombre. No se alarme y, sobre
      todo, no mastique.
    question: ¿Quién tiene que llamar?
    answer: El anillo lo guardaba {who}, que ya estaba pensando cómo decir que no.
    asides: [{ about: "Pastel: jengibre", text: que quizá haya notado algo crujiente }]
  - retells: The Last of the Big Spenders
    title: Invita la casa
    text: >-
      Diez años cumple mi café, y para celebrarlo prometí devolver la cuenta más alta del mediodía. Mi error fue decirlo
      en voz alta, delante de {count} clientes que aún no habían pedido. Hay quien ha terminado una carrera estudiando
      menos.
    question: ¿A quién le devuelvo el dinero?
    answer: Cumplí mi palabra, y {who} preguntó cuándo era el próximo aniversario.
  - retells: Compliments to the Chef
    title: La primera estrella
    text: >-
      «Ni mi abuela hacía así la sopa de puerros», dice la servilleta. Tomasito, que hasta ayer solo lavaba platos, va a
      enmarcarla y la quiere firmada. Como no levantó la vista de la olla, solo dispone de {count} cuentas y de la
      memoria de la camarera.
    question: ¿Quién tomó la sopa de puerros?
    answer: La servilleta la firmó {who}, a condición de que no se entere su abuela.
    verbs: { Sopa: { is: "probó [la sopa de {item}]", isNot: "no probó la sopa de {item}" } }
    asides: [{ about: "Sopa: puerros", text: que para Tomasito es una eminencia }]
  - retells: Chopsticks with Lunch
    title: Concierto para una mano
    text: >-
      Estimada doña Remedios: Ayer, al pasar, vi que alguien tocaba su piano sin levantarse de la mesa ni soltar el
      tenedor. El coro lleva sin pianista desde Semana Santa. Sé que usted tuvo {count} clientes y que recuerda mejor
      una cuenta que una cara, pero haga memoria. Suya, Angustias Roldán.
    question: ¿Quién se sentó junto al piano?
    answer: El coro ya cuenta con {who}, que solo sabe «La cucaracha». La estrenan en una boda.
    asides: [{ about: "Mesa: piano", text: que es la última esperanza del coro }]
  - retells: Lunch with a Leak
    title: Con el agua al cuello
    text: >-
      Donde estaba el fregadero hay ahora una fuente ornamental, y la camarera la contiene con una cacerola. ¡Entre los
      {count} clientes de hoy había alguien de la ferretería! ¡Si le cobró ella misma! Pero a ver quién recuerda una
      cuenta con los zapatos flotando.
    question: ¿Quién trabaja en la ferretería?
    answer: Llegó {who}, miró, chasqueó la lengua y lo arregló con una cucharita.
    asides: [{ about: "Trabajo: ferretería", text: que no puede andar muy lejos }]
  - retells: Watching the Pennies
    title: La Cofradía del Puño
    text: >-
      Acta de marzo de la Cofradía del Puño Cerrado. Los {count} miembros que almorzaron en el café presentan sus
      cuentas. Se acuerda dar la medalla a la más baja. El secretario enciende la estufa con ellas, por no gastar papel,
      y se levanta la sesión antes de que haga falta la luz.
    question: ¿Quién gana la medalla?
    answer: La medalla es para {who}, en calidad de préstamo.
  - retells: Dear Diary
    title: Querido diario ajeno
    text: >-
      Martes. Solo {count} clientes, y cada cual olvidó algo. Entre otras cosas, un diario. Para saber de quién es
      bastaría con abrirlo. No pienso hacerlo. Lo he metido en la panera. Miércoles. Sigue en la panera. Ya he ido nueve
      veces a buscar pan.
    question: ¿De quién es el diario?
    answer: El diario volvió sin abrir a manos de {who}, que preguntó con cierta pena si ni siquiera el capítulo tres.
    asides: [{ about: "Olvido: diario", text: que de momento conserva sus secretos }]
  - retells: The Moustache
    title: El bigote
    text: >-
      De las {count} personas que almorzaron hoy aquí, una acaba de salir con un bigote de cacao digno de un general. No
      me atreví a decírselo. Y ahora recuerdo que esa persona tenía cita para la foto del pasaporte.
    question: ¿Detrás de quién tengo que correr?
    answer: No llegué a tiempo, y {who} va a pasar diez años dando explicaciones en las aduanas.
    asides: [{ about: "Bebida: cacao", text: que debió usar la servilleta }]
  - retells: Salt for Sugar
    title: Qué salero
    text: >-
      Esta mañana el pastelero confundió la sal con el azúcar. De las {count} personas que vinieron a almorzar, una se
      terminó su pastel de limón, pagó y dijo que todo estaba riquísimo. Una educación así merece premio.
    question: ¿Quién se comió el pastel de limón?
    answer: Le regalaron un pastel bien hecho a {who}, que lo encontró un poco soso.
    asides: [{ about: "Pastel: limón", text: que ni siquiera pestañeó }]
  - retells: Portrait of a Stranger
    title: Figura en una ventana
    text: >-
      Una estudiante de Bellas Artes retrató desde la calle a quien comía junto a la ventana, y ahora quieren exponer
      el cuadro. Falta el permiso. El camarero atendió ese día a {count} personas, pero el retrato no le ayuda: es
      cubista.
    question: ¿Quién se sentó junto a la ventana?
    answer: Era {who}, que dio su permiso y preguntó cuál de las dos era su nariz.
  - retells: Locked Out
    title: ¿Dónde están las llaves?
    text: >-
      Don Evaristo tuvo hoy {count} clientes. Pagaron, se despidieron y cada cual le dejó algo que encontrar con la
      escoba. Alguien olvidó una llave, y a estas horas estará delante de su casa, repasando los bolsillos por tercera
      vez.
    question: ¿Quién se ha quedado en la calle?
    answer: Don Evaristo encontró a {who} con una pierna en el balcón, saludando a los vecinos como si nada.
    asides: [{ about: "Olvido: llave", text: que no guarda copia bajo la maceta }]
  - retells: A Stitch in Time
    title: Un roto y un descosido
    text: >-
      El padrino se agachó a atarse un zapato, y la boda es a las cinco. Ha entrado en el café de espaldas a la pared,
      pidiendo un alfiler. La dueña tiene algo mejor: de las {count} personas que acaban de pagar, una trabaja en la
      sastrería.
    question: ¿Quién trabaja en la sastrería?
    answer: En diez minutos, {who} dejó al padrino presentable por ambas caras.
    asides: [{ about: "Trabajo: sastrería", text: que tiene una boda en sus manos }]
  - retells: Cat Burglar
    title: Aquí hay gato encerrado
    text: >-
      El gato del café lleva media hora relamiéndose. La dueña se teme que el único sándwich de salmón del día llegó a
      la mesa convertido en pan con pan. Los {count} clientes pagaron sin protestar, pero a alguien se le debe un
      almuerzo.
    question: ¿Quién pidió el sándwich de salmón?
    answer: Fue {who}, que lo había tomado por una receta de autor.
    asides: [{ about: "Sándwich: salmón", text: que sufrió un robo a plena luz del día }]
  - retells: In the Soup
    title: Hasta en la sopa
    text: >-
      Era el primer día del camarero nuevo. Tenía {count} sopas que servir, y todas menos una llegaron dentro del plato.
      Quien se llevó puesta la de tomate pagó su cuenta entera, y la encargada insiste en devolvérsela.
    question: ¿Cuánto hay que devolver?
    answer: La encargada devolvió {answer} y añadió la dirección de una buena tintorería.
    asides: [{ about: "Sopa: tomate", text: que se lo tomó con mucha calma }]
  - retells: The Usual, Please
    title: Lo de siempre
    text: >-
      Nuria lleva seis años pidiendo el mismo sándwich. Mañana empieza un cocinero nuevo, y ella le dirá «lo de
      siempre». Él colgaría el delantal antes que preguntar, así que se ha llevado a casa las {count} cuentas de hoy.
    question: ¿De qué es el sándwich de Nuria?
    answer: A la una en punto, el cocinero tenía listo el de {answer}, y Nuria dijo que ese día prefería variar.
    asides: [{ about: "Cliente: Nuria", text: que jamás ha abierto la carta }]
  - retells: Is There a Doctor in the House?
    title: Un susto que quita el hipo
    text: >-
      El cocinero tiene hipo desde el desayuno. Ya se ha puesto cabeza abajo y ha contado al revés, y van tres flanes
      al suelo. Entonces alguien recuerda que, de las {count} personas que acaban de pagar, una trabaja en el hospital.
    question: ¿Quién trabaja en el hospital?
    answer: Bastó con que {who} dijera «inyección» para que el cocinero se curara.
    asides: [{ about: "Trabajo: hospital", text: que contaba con tener la tarde libre }]
  - retells: Read the Leaves
    title: El destino en una taza
    text: >-
      ¡Un viaje! ¡Dinero! ¡Un hombre de uniforme! En cuarenta años de lavar tazas, la tía Casilda no había visto un
      fondo igual. Era té de menta, pero al destino eso le da lo mismo, y ella no parará hasta repasar las {count}
      cuentas y dar la noticia.
    question: ¿De quién era la taza?
    answer: De {who}, que esa tarde subió al tren sin pagar y recibió una multa. Se cumplió todo.
    asides: [{ about: "Bebida: té de menta", text: que tiene un gran porvenir }]
  - retells: Cherry on Top
    title: Estudio de mercado
    text: >-
      El café prepara una oferta de pastel de cereza con bebida, pero el personal no se pone de acuerdo en la bebida.
      Van a repasar las {count} cuentas de hoy, buscar a la única persona que pidió ese pastel y copiarle la idea.
    question: ¿Qué se servirá con el pastel de cereza?
    answer: La pizarra dice ahora «Pastel de cereza y {answer}, por aclamación popular».
  - retells: Market Day Lunch
    title: Día de mercado
    text: >-
      Los días de mercado, el café La Lonja no da abasto. A mediodía entraron {count} personas frotándose las manos de
      frío, y cada una empezó por una sopa distinta.
    question: ¿Quién tomó la sopa de cebolla?
    answer: La sopa de cebolla fue para {who}.
  - retells: Going Halves
    title: Cada cual lo suyo
    text: >-
      Los jueves, al salir de natación, {count} colegas van al café de la esquina a recuperar en pastel todo lo perdido
      a brazadas. Pagan por separado.
    question: ¿Quién eligió el pastel de nuez?
    answer: El pastel de nuez fue para {who}.
  - retells: Table Service
    title: Mesas separadas
    text: >-
      Fue un mediodía tranquilo en La Puerta Azul: solo {count} clientes, que se repartieron por el local como si se
      debieran dinero.
    question: ¿Quién se sentó junto a la chimenea?
    answer: La mesa de la chimenea la ocupó {who}.
  - retells: The Sandwich Board
    title: Entre pan y pan
    text: >-
      Casa Rosita estrena carta. Las primeras {count} personas en probarla pidieron cada una un sándwich distinto y algo
      de beber.
    question: ¿Quién pidió el sándwich de huevo?
    answer: El sándwich de huevo fue para {who}.
  - retells: Working Lunch
    title: Sin sobremesa
    text: >-
      El café de la avenida vive de la gente que trabaja cerca. Hoy entraron {count} personas a las dos, y a las dos y
      media no quedaban ni las migas.
    question: ¿Quién trabaja en la editorial?
    answer: En la editorial trabaja {who}.
  - retells: Saturday Job
    title: El sobrino de la dueña
    text: >-
      Nico ayuda los sábados en el café de su tía. El primer día atendió a {count} clientes y, para asombro de la
      familia, no se equivocó en ninguna cuenta.
    question: ¿Quién pagó la cuenta más alta?
    answer: La cuenta más alta la pagó {who}.
  - retells: Between Trains
    title: Parada y fonda
    text: >-
      Cuando se canceló el tren de las doce, {count} personas cruzaron al Café de la Estación y esperaron el siguiente
      con un sándwich delante.
    question: ¿Quién gastó menos?
    answer: La cuenta más baja la pagó {who}.
  - retells: Book Group
    title: Club de lectura
    text: >-
      El club de lectura se reúne en el café de la biblioteca. Este mes, no todos sus {count} integrantes terminaron la
      novela. El pastel, sí.
    question: ¿Qué pastel eligió Lucas?
    answer: Lucas eligió el pastel de {answer}.
  - retells: Opening Week
    title: Recién abierto
    text: >-
      Charo y Beto abrieron su café el lunes. Han guardado las cuentas de sus primeros {count} clientes y piensan
      colgarlas en la pared, con marco y todo.
    question: ¿Cuánto pagó Marta?
    answer: Marta pagó {answer}.

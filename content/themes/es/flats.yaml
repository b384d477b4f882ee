translates: flats
name: Escalera de vecinos
description: Una persona en cada piso, con su puerta, su balcón y su afición.
headline: ¿Quién vive en cada piso?
words: { verb: vive, place: el piso, places: los pisos }
axis:
  name: Piso
  rule: Los pisos están numerados de abajo arriba, del 1 al {last}.
  is: vive [en el piso {item}]
  isNot: no vive en el piso {item}
categories:
  Resident:
    name: Nombre
    who: "{item}"
    mention: "{item}"
    items:
      Aziz: { name: Andrés, gender: m }
      Bella: { name: Berta, gender: f }
      Carlos: { name: Carlos, gender: m }
      Dina: { name: Diana, gender: f }
      Emeka: { name: Emilio, gender: m }
      Freya: { name: Fátima, gender: f }
      Gita: { name: Graciela, gender: f }
      Hassan: { name: Héctor, gender: m }
      Ines: { name: Isabel, gender: f }
      Jun: { name: Jorge, gender: m }
      Kofi: { name: Ramón, gender: m }
      Lucia: { name: Lucía, gender: f }
      Marek: { name: Mateo, gender: m }
      Nadia: { name: Noelia, gender: f }
  Door:
    name: Puerta
    who: ["la persona de la puerta {item}", "quien tiene la puerta {item}"]
    is: tiene [la puerta {item}]
    isNot: no tiene la puerta {item}
    to: la puerta {item} es la de
    notTo: la puerta {item} no es la de
    mention: quien tiene la puerta {item}
    items:
      black: negra
      blue: azul
      cream: gris
      green: verde
      orange: naranja
      purple: morada
      red: roja
      white: blanca
      yellow: amarilla
  Balcony:
    name: Balcón
    who: ["quien cultiva {item}", "la persona de {item.the}"]
    is: cultiva [{item}]
    isNot: no cultiva {item}
    mention: quien cultiva {item}
    items:
      basil: la albahaca
      chillies: los chiles
      ferns: los helechos
      geraniums: los geranios
      ivy: el perejil
      lavender: la lavanda
      mint: la menta
      pansies: las petunias
      tomatoes: los tomates
  Pet:
    name: Mascota
    who: ["quien tiene {item.the}", "la persona de {item.the}"]
    is: tiene [{item.the}]
    isNot: no tiene {item.the}
    to: "{item.the} vive con"
    notTo: "{item.the} no vive con"
    mention: "{item.the}"
    items:
      budgie: la cotorra
      canary: el canario
      gecko: la iguana
      gerbil: el hámster
      goldfish: el pez
      kitten: el gatito
      poodle: el caniche
      rat: el ratón
      terrapin: la tortuga
  Hobby:
    name: Afición
    who: ["quien adora {item.the}", "la persona que adora {item.the}"]
    is: adora [{item.the}]
    isNot: no adora {item.the}
    mention: quien adora {item.the}
    items:
      astronomy: la astronomía
      baking: la repostería
      chess: el ajedrez
      drawing: el dibujo
      knitting: la magia
      origami: el origami
      pottery: la cerámica
      sewing: la costura
      yoga: el yoga
  Music:
    name: Música
    who: ["quien escucha {item}", "la persona que escucha {item}"]
    is: escucha [{item}]
    isNot: no escucha {item}
    mention: quien escucha {item}
    items:
      disco: el tango
      folk: el flamenco
      gospel: los boleros
      hip-hop: el rap
      jazz: el jazz
      opera: la ópera
      reggae: la cumbia
      rock: el rock
      salsa: la salsa
  Job:
    name: Trabajo
    who: ["quien trabaja en {item.the}", "la persona que trabaja en {item.the}"]
    is: trabaja [en {item.the}]
    isNot: no trabaja en {item.the}
    mention: quien trabaja en {item.the}
    items:
      barber: la peluquería
      chef: el restaurante
      electrician: el taller
      firefighter: el teatro
      journalist: el periódico
      lawyer: el juzgado
      midwife: el hospital
      paramedic: el banco
      translator: la embajada
  Grumble:
    name: Queja
    who: ["quien se queja de {item.the}", "la persona que se queja de {item.the}"]
    is: se queja [de {item.the}]
    isNot: no se queja de {item.the}
    mention: quien se queja de {item.the}
    items:
      décor: la limpieza
      heating: la calefacción
      intercom: el timbre
      lighting: la humedad
      noise: el ruido
      parking: el garaje
      plumbing: las tuberías
      rent: el alquiler
  Delivery:
    name: Pedido
    who: ["quien encargó {item.the}", "la persona que encargó {item.the}"]
    is: encargó [{item.the}]
    isNot: no encargó {item.the}
    to: "{item.the} es para"
    notTo: "{item.the} no es para"
    mention: "{item.the}"
    items:
      armchair: la mecedora
      desk: el escritorio
      fridge: el congelador
      kettle: la cafetera
      lamp: la lámpara
      mattress: el colchón
      rug: la alfombra
      sofa: el sofá
      wardrobe: el armario
sentences:
  before:
    - "{a} vive más abajo que {b}."
    - "{b} vive más arriba que {a}."
    - "{b} vive en algún piso por encima de {a}."
    - "{a} vive en algún piso por debajo de {b}."
  directly:
    - "{a} vive justo debajo de {b}."
    - "{b} vive justo encima de {a}."
    - "{b} vive exactamente un piso por encima de {a}."
    - "{a} vive exactamente un piso por debajo de {b}."
  offset:
    - "{a} vive {gap} por debajo de {b}."
    - "{b} vive {gap} por encima de {a}."
    - "{b} vive {gap} más arriba que {a}."
    - "{a} vive {gap} más abajo que {b}."
  apart:
    - "{a} vive {gap} por encima o {gap} por debajo de {b}."
    - "{a} vive {gap} más arriba o {gap} más abajo que {b}."
  nextTo:
    - "{a} vive justo encima o justo debajo de {b}."
    - "{a} y {b} viven en pisos consecutivos."
  end:
    - "{a} vive en el primer piso o en el último."
    - "{a} vive en el piso más bajo o en el más alto."
stories:
  - retells: To Me, to You
    title: Levanta más de tu lado
    text: >-
      «¿Es alto el edificio?». «Son {count} pisos, una persona en cada uno». «¿Y el ascensor?». «No funciona». «¿Y para
      quién es el sofá?». «La lluvia ha borrado la etiqueta». «Pues aquí me siento, Manolo, hasta que averigües cuánto
      hay que subir».
    question: ¿A qué piso va el sofá?
    answer: Lo dejaron en el piso {answer} y lo estrenaron con una siesta.
    asides: [{ about: "Pedido: sofá", text: que bien podía haberse conformado con un cojín }]
  - retells: Aria of Concern
    title: La soprano del patio
    text: >-
      Todas las mañanas, a las siete, una soprano empieza a morirse en el patio. Soy el portero de estos {count} pisos, y
      en uno de ellos apagan siempre la ópera antes del final. Once veces he oído toser a esa pobre mujer. ¿Se salva o
      no se salva?
    question: ¿Quién escucha ópera?
    answer: Le pedí prestado el último acto a {who}, y ese día no tuve ánimo ni para barrer.
    asides: [{ about: "Música: ópera", text: que me tiene en ascuas }]
  - retells: Something on the Ceiling
    title: Un dragón en la escalera
    text: >-
      Estimado cliente: No hemos podido tomar la lectura del gas por el siguiente motivo: HAY UNA IGUANA EN LA ESCALERA
      Y NOS MIRA. Volveremos a intentarlo cuando alguien de los {count} pisos salga a buscarla. Estamos en la camioneta.
    question: ¿De quién es la iguana?
    answer: Se la llevó en brazos {who}, pero la lectura se hizo a ojo, desde la calle.
    asides: [{ about: "Mascota: iguana", text: que debería cerrar mejor el terrario }]
  - retells: Not Due Till Tuesday
    title: Lo esperaban para el martes
    text: >-
      El taxi ha frenado frente al edificio y la pasajera dice que no, que NO llega, que el bebé viene ya, y el taxista
      sabe que en uno de estos {count} pisos vive alguien que trabaja en el hospital, lo sabe, si hasta ha hecho ese
      viaje, ¡pero le falta un nombre que gritar por la escalera!
    question: ¿Quién trabaja en el hospital?
    answer: Gracias a {who}, del taxi bajó una persona más de las que habían subido.
    asides: [{ about: "Trabajo: hospital", text: que hace falta abajo con cierta urgencia }]
  - retells: Windfalls
    title: Caídos del cielo
    text: >-
      A los {count} pisos de este edificio: Dos veces en una semana me ha caído un tomate en el sombrero desde uno de
      sus balcones. El segundo me lo comí. No probaba nada igual desde la huerta de mi abuelo, y exijo, a modo de
      reparación, unas semillas. Coronel Arrieta (retirado).
    question: ¿Quién cultiva tomates?
    answer: El coronel recibió las semillas de manos de {who}, y ahora pasa por debajo con un salero.
    asides: [{ about: "Balcón: tomates", text: que tiene una puntería admirable }]
  - retells: Your Move
    title: Juegan las blancas
    text: >-
      Cada mañana, después de limpiar los {count} pisos de escalera, doña Paquita mueve una pieza en el tablero de la
      entrada. Cada noche, alguien del edificio le responde. Al cabo de cinco meses tiene mate en dos, y esas cosas hay
      que decirlas a la cara.
    question: ¿Quién juega al ajedrez con doña Paquita?
    answer: Doña Paquita le dio la noticia a {who}, que la felicitó y acto seguido le comió la dama.
    asides: [{ about: "Afición: ajedrez", text: que no sospecha nada }]
  - retells: The Plumber Leaves His Mark
    title: Media naranja
    text: >-
      El técnico de la antena recorrió los {count} pisos uno por uno, y en algún momento se apoyó en una puerta para
      tomar aliento. Por delante sigue igual que siempre. Por detrás es de color naranja.
    question: ¿De quién es la puerta naranja?
    answer: El técnico se lo confesó a {who}, que ha decidido conservar la silueta y pedirle que la firme.
    asides: [{ about: "Puerta: naranja", text: que sí había puesto un cartel }]
  - retells: Serenade
    title: Serenata con mariachi
    text: >-
      Rodrigo trae una rosa, seis mariachis que cobran por hora y una canción que nombra a Lucía en cada estrofa. Tiene
      delante {count} pisos con sus {count} balcones. La última vez eligió uno al azar, y desde entonces le escribe una
      notaria jubilada.
    question: ¿En qué piso vive Lucía?
    answer: Rodrigo cantó mirando al piso {answer}, y Lucía salió a pedir que siguieran solo los mariachis.
    asides: [{ about: "Nombre: Lucía", text: que tiene el sueño muy profundo }]
  - retells: Any Other Business
    title: Ruegos y preguntas
    text: >-
      Acta de la reunión de vecinos. Asisten los {count} pisos, cada uno con su queja. Quien trae la del garaje habla
      cincuenta minutos, con diapositivas. En defensa propia, se le otorga la presidencia por unanimidad. El
      administrador, que se había dormido, no anotó el nombre.
    question: ¿Quién se queja del garaje?
    answer: La presidencia recae en {who}, que solo tiene bicicleta.
    asides: [{ about: "Queja: garaje", text: que tiene más diapositivas si hacen falta }]
  - retells: Selling Like Hot Cakes
    title: Se vende como pan caliente
    text: >-
      SE VENDE local en edificio con encanto, de {count} pisos. Techos altos. Los sábados, la escalera huele a canela y
      a bizcocho recién hecho. (Nota de la agencia: la visita es el miércoles. Averiguar a quién le da por la repostería
      y suplicar).
    question: ¿En qué piso vive quien adora la repostería?
    answer: La agencia suplicó en el piso {answer}, y los compradores firmaron con la boca llena.
    asides: [{ about: "Afición: repostería", text: que hace subir el precio del metro cuadrado }]
  - retells: Who’s a Pretty Boy?
    title: El ascensor parlanchín
    text: >-
      Informe técnico. Problema: el ascensor dice «Cerrando puertas» cuando no las cierra. Se prueba en los {count}
      pisos. Se cambia el altavoz. Se vuelve a cambiar. Ahora dice también «Dame un besito». ¿Alguien del edificio
      tiene una cotorra?
    question: ¿De quién es la cotorra?
    answer: El técnico llamó a la puerta de {who}, y una vocecita contestó «Subiendo».
    asides: [{ about: "Mascota: cotorra", text: que me ha hecho perder un mes }]
  - retells: A Letter from Lisbon
    title: Carta de Helsinki
    text: >-
      Doña Angustias, la de la frutería, ha recibido una carta en finés, con un escudo arriba y un número larguísimo en
      medio. Ya se ve heredando un lago. Reparte fruta en los {count} pisos de enfrente, y sabe que alguien de allí
      trabaja en la embajada y podrá traducírsela.
    question: ¿Quién trabaja en la embajada?
    answer: Con mucho tacto, {who} le explicó a doña Angustias que era un número de teléfono.
    asides: [{ about: "Trabajo: embajada", text: que habla cinco idiomas }]
  - retells: Good Vibrations
    title: Zapatero, a tus zapatos
    text: >-
      Arreglo zapatos en el sótano. Tengo encima {count} pisos, cada uno con su música, pero el compás del martillo me
      lo marca el primero. En mi vida he trabajado mejor. Ahora me mudo de local y ni siquiera sé cómo se llama eso que
      suena.
    question: ¿Qué música se escucha en el primer piso?
    answer: El zapatero pidió en la tienda un disco de {answer}, a ser posible que sonara como a través de un techo.
  - retells: Some Like It Hot
    title: El que se pica
    text: >-
      El pintor que arregla la fachada de estos {count} pisos se cobra la propina probando lo que crece en los balcones.
      Hoy ha conocido los chiles. En cuanto recupere el habla, le gustaría pedir perdón.
    question: ¿Quién cultiva chiles?
    answer: El perdón de {who} llegó por la ventana, junto con un litro de leche.
    asides: [{ about: "Balcón: chiles", text: que ya ha tenido su venganza }]
  - retells: The Watcher at the Window
    title: Un cometa el jueves
    text: >-
      El jueves pasa un cometa, y Valeria, de nueve años, solo tiene un tubo de cartón. Su padre ha oído que en uno de
      los {count} pisos de enfrente vive alguien que adora la astronomía y tiene un telescopio de verdad.
    question: ¿Quién adora la astronomía?
    answer: Valeria vio el cometa gracias a {who}, y ya ha pedido turno para dentro de setenta y seis años.
  - retells: All Those Stairs
    title: ¿Que si hago ejercicio?
    text: >-
      ¿Que si hago ejercicio, doctora? Soy cartero. Tengo en el reparto un edificio de {count} pisos con el ascensor
      parado desde junio, y al último le llega una carta certificada todos los santos días. Ya me gustaría saber quién
      tiene tanto éxito.
    question: ¿Quién vive en el último piso?
    answer: Es {who}, y todas las cartas son disculpas de la empresa del ascensor.
  - retells: Mr Bassey’s Dancing Shoes
    title: Ochenta años no es nada
    text: >-
      Por la ventana de don Aníbal se cuela un bandoneón. A sus ochenta años reconoce un buen tango a la primera nota, y
      este sale de uno de los {count} pisos de enfrente. Ya se ha peinado con gomina y les ha sacado brillo a los zapatos
      de charol.
    question: ¿En qué piso se escucha tango?
    answer: Don Aníbal se presentó en el piso {answer} y no volvió a casa hasta las dos.
    asides: [{ about: "Música: tango", text: que está a punto de recibir visita }]
  - retells: Is Anybody There?
    title: ¿Hay alguien ahí?
    text: >-
      Tras dos años de cartas, por fin han venido a arreglar el timbre. Son {count} pisos, cada uno con su queja
      favorita. El técnico llamaría con mucho gusto para preguntar quién escribió, pero se le presenta una pequeña
      dificultad.
    question: ¿Quién se queja del timbre?
    answer: El técnico llamó a gritos a {who}, que ya prepara una carta sobre los gritos.
    asides: [{ about: "Queja: timbre", text: que guarda copia de todo }]
  - retells: Linden House
    title: Edificio Los Tilos
    text: En Los Tilos hay {count} pisos, con una persona en cada uno. Tienen horarios tan distintos que casi nunca se cruzan en la escalera.
    question: ¿Quién trabaja en el restaurante?
    answer: En el restaurante trabaja {who}.
  - retells: A View from the Street
    title: Desde la calle
    text: Ninguno de los {count} pisos del edificio Alameda tiene jardín, pero todos tienen balcón, y en cada balcón crece algo distinto.
    question: ¿Quién cultiva lavanda?
    answer: La lavanda es de {who}.
  - retells: Thin Ceilings
    title: Techos de papel
    text: En el edificio Victoria se oye todo. Sus {count} habitantes, uno por piso, se saben de memoria la música de los demás.
    question: ¿Quién escucha cumbia?
    answer: La cumbia suena en casa de {who}.
  - retells: Small Pets Permitted
    title: Se admiten mascotas
    text: La nueva dueña del edificio no tiene nada contra los animales. Al cabo de un mes ya había uno en cada uno de los {count} pisos.
    question: ¿De quién es el hámster?
    answer: El hámster vive con {who}.
  - retells: Moving-In Week
    title: Semana de mudanzas
    text: Los {count} pisos del edificio nuevo se ocuparon el mismo fin de semana. En cada uno falta todavía un pedido por llegar.
    question: ¿Quién encargó el armario?
    answer: El armario es para {who}.
  - retells: A Choice of Colours
    title: Para gustos, los colores
    text: Al pintar la escalera, los {count} pisos no se pusieron de acuerdo sobre el color de las puertas. Ahora cada uno tiene el suyo.
    question: ¿De quién es la puerta verde?
    answer: La puerta verde es la de {who}.
  - retells: Evenings In
    title: Tardes en casa
    text: Encima de la librería viven {count} personas, una en cada piso, y todas tienen una afición con la que llenar las tardes.
    question: ¿Quién adora el origami?
    answer: Quien se pasa las tardes doblando papel es {who}.
  - retells: Names on the Bells
    title: Nombres en los buzones
    text: La portera del edificio Las Acacias está cambiando las etiquetas de los {count} buzones. Hay una vivienda en cada piso.
    question: ¿En qué piso vive Graciela?
    answer: Graciela vive en el piso {answer}.

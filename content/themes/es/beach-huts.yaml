translates: beach-huts
name: Las casetas de la playa
description: Una fila de casetas junto al mar, con sus meriendas, sombreros y hallazgos.
headline: ¿De quién es cada caseta?
words: { verb: está, place: la caseta, places: las casetas }
axis:
  name: Caseta
  rule: Las casetas están numeradas de izquierda a derecha, del 1 al {last}.
  who: la persona del número {item}
  is: está [en la caseta {item}]
  isNot: no está en la caseta {item}
categories:
  Name:
    name: Nombre
    who: "{item}"
    mention: "{item}"
    items:
      Asha: { name: Amparo, gender: f }
      Bernie: { name: Benito, gender: m }
      Carys: { name: Celia, gender: f }
      Dominic: { name: Darío, gender: m }
      Effie: { name: Estela, gender: f }
      Frank: { name: Fermín, gender: m }
      Gloria: { name: Gloria, gender: f }
      Hari: { name: Hugo, gender: m }
      Isla: { name: Irene, gender: f }
      Jonah: { name: Joaquín, gender: m }
      Lenny: { name: Lucas, gender: m }
      Mina: { name: Marta, gender: f }
  Paint:
    name: Color
    who: la persona de la caseta {item}
    is: tiene [la caseta {item}]
    isNot: no tiene la caseta {item}
    to: la caseta {item} es de
    notTo: la caseta {item} no es de
    mention: la pintura {item}
    items:
      green: verde
      lilac: lila
      navy: gris
      orange: naranja
      scarlet: roja
      turquoise: turquesa
      white: blanca
      yellow: amarilla
  Sign:
    name: Letrero
    who: la persona del letrero «{item}»
    is: tiene [el letrero «{item}»]
    isNot: no tiene el letrero «{item}»
    to: la caseta «{item}» es de
    notTo: la caseta «{item}» no es de
    mention: el letrero «{item}»
    items:
      Bolthole: Mi Refugio
      Dunrushin: Aquí Me Quedo
      Happy Days: Buena Vida
      Lazy Daze: Villa Pereza
      Sandy Toes: Pies Descalzos
      Seas the Day: Ola Qué Tal
      Shore Thing: Sal Si Puedes
      Tide Over: Viento en Popa
  Ice cream:
    name: Helado
    who: ["quien pide helado de {item}", "la persona del helado de {item}"]
    is: pide helado [de {item}]
    isNot: no pide helado de {item}
    to: el helado de {item} es para
    notTo: el helado de {item} no es para
    mention: el helado de {item}
    items:
      banana: el limón
      chocolate: el chocolate
      coconut: el coco
      mango: el mango
      pistachio: el pistacho
      raspberry: la frambuesa
      toffee: el caramelo
      vanilla: la vainilla
  Pastime:
    name: Afición
    who: ["quien practica {item.the}", "la persona que practica {item.the}"]
    is: practica [{item.the}]
    isNot: no practica {item.the}
    mention: quien practica {item.the}
    items:
      angler: la pesca
      birdwatcher: la fotografía
      kayaker: el kayak
      kite flyer: el parapente
      rock-pooler: el voleibol
      sketcher: el dibujo
      snorkeller: el buceo
      sunbather: el yoga
      surfer: el surf
  Beach find:
    name: Hallazgo
    who: ["quien encontró {item.the}", "la persona que encontró {item.the}"]
    is: encontró [{item.the}]
    isNot: no encontró {item.the}
    mention: "{item.the}"
    items:
      anchor: el ancla
      bottle: la botella
      coin: la moneda
      compass: la brújula
      fossil: el fósil
      oar: el remo
      pearl: la perla
      starfish: la caracola
  Sandwich:
    name: Sándwich
    who: ["quien trae el sándwich de {item}", "la persona del sándwich de {item}"]
    is: trae [el sándwich de {item}]
    isNot: no trae el sándwich de {item}
    to: el sándwich de {item} es de
    notTo: el sándwich de {item} no es de
    mention: el sándwich de {item}
    items:
      cheese: el queso
      crab: el atún
      cress: el chorizo
      cucumber: el pepino
      egg: el huevo
      ham: el jamón
      hummus: el pollo
      sardine: las sardinas
      tomato: el tomate
  Inflatable:
    name: Inflable
    who: ["la persona de {item.the} inflable", "quien tiene {item.the} inflable"]
    is: tiene [{item.the} inflable]
    isNot: no tiene {item.the} inflable
    to: "{item.the} inflable es de"
    notTo: "{item.the} inflable no es de"
    mention: "{item.the} inflable"
    items:
      crocodile: el cocodrilo
      dinosaur: el dinosaurio
      dolphin: el delfín
      doughnut: la sandía
      flamingo: el flamenco
      lobster: la langosta
      swan: el cisne
      unicorn: el unicornio
  Hat:
    name: Sombrero
    who: ["la persona de {item.the}", "quien lleva {item.the}"]
    is: lleva [{item.the}]
    isNot: no lleva {item.the}
    mention: "{item.the}"
    items:
      baseball cap: la gorra
      beret: la boina
      boater: el bombín
      bobble hat: el turbante
      panama: el panamá
      sombrero: el tricornio
      sou’wester: el gorro de lluvia
      sun visor: la visera
sentences:
  before:
    - "{a} está en algún lugar a la izquierda de {b}."
    - "{b} está en algún lugar a la derecha de {a}."
    - "{a} está en un número más bajo que {b}."
    - "{b} está más a la derecha que {a}."
  directly:
    - "{a} está justo a la izquierda de {b}."
    - "{b} está inmediatamente a la derecha de {a}."
    - "{b} está justo a la derecha de {a}."
  between:
    - "{b} está en algún lugar a la derecha de {a} y en algún lugar a la izquierda de {c}."
    - "{b} está más a la derecha que {a}, pero más a la izquierda que {c}."
    - "{b} está más a la izquierda que {c}, pero más a la derecha que {a}."
  offset:
    - "{a} está {gap} a la izquierda de {b}."
    - "{b} está {gap} a la derecha de {a}."
  nextTo:
    - "{a} está justo al lado de {b}."
    - "{a} y {b} tienen casetas contiguas."
    - "{a} y {b} veranean pared con pared."
  end:
    - "{a} está en la primera caseta o en la última."
    - "{a} está en uno de los dos extremos de la fila."
stories:
  - retells: Flamingo Overboard
    title: ¡Flamenco al agua!
    text: >-
      Parte de salvamento. 12:02, sale la lancha en auxilio de un bañista de cuello largo, muy quemado por el sol.
      12:15, el bañista resulta ser un flamenco inflable. 12:40, llega a tierra algo desinflado, pero estable. Se
      recorren las {count} casetas para avisar a la familia.
    question: ¿De quién es el flamenco inflable?
    answer: El náufrago fue entregado a {who}, junto con tres metros de cuerda.
    asides: [{ about: "Inflable: flamenco", text: que debería repasar sus nudos marineros }]
  - retells: Older Than the Hills
    title: Del año de Matusalén
    text: >-
      «¿Un fósil? ¿Con dientes?». «Así de grandes, doctora». «¿Y dónde está?». «En una de las {count} casetas de la
      playa». «Bien protegido, supongo». «Lo usan para abrir las botellas». «¿Que lo usan para QUÉ?».
    question: ¿Quién encontró el fósil?
    answer: El fósil ya está en el museo, y {who} ha recibido a cambio un abridor estupendo.
    asides: [{ about: "Hallazgo: fósil", text: que es una persona muy práctica }]
  - retells: One Scoop Left
    title: La última bola
    text: >-
      Nico, te dejo a cargo del carrito. Las {count} personas de las casetas piden siempre lo mismo, cada una su sabor.
      De pistacho queda UNA bola, y ya sabes para quién es. Si se la vendes a otra persona, me enteraré. Tu tío
      Valentín.
    question: ¿Quién pide siempre helado de pistacho?
    answer: Nico le guardó la bola a {who}, que justo ese día pensaba probar otra cosa.
    asides: [{ about: "Helado: pistacho", text: que ya venía antes de que naciera Nico }]
  - retells: A Gull’s-Eye View
    title: A vista de gaviota
    text: >-
      Desde las nueve hay una gaviota en la baranda del paseo que no les quita ojo a las {count} casetas. El encargado
      de las sombrillas conoce esa mirada: alguien ha traído sardinas. Cree que su deber es dar aviso antes de la hora
      de comer.
    question: ¿Quién trae el sándwich de sardinas?
    answer: El encargado fue a avisar a {who}, y mientras tanto la gaviota se llevó su empanada.
    asides: [{ about: "Sándwich: sardinas", text: que está bajo estrecha vigilancia }]
  - retells: Hold On to Your Hat
    title: Lo que el viento se llevó
    text: >-
      SE HA ENCONTRADO un panamá encima de una burra. Llegó volando desde las {count} casetas y hay que reconocer que le
      favorece. Se ruega reclamarlo pronto, porque ya ha empezado por el ala.
    question: ¿De quién es el panamá?
    answer: El sombrero volvió a la cabeza de {who}, con ventilación nueva.
    asides: [{ about: "Sombrero: panamá", text: que no se lleva bien con el viento }]
  - retells: Wish You Were Where?
    title: No tiene pérdida
    text: >-
      «Ven a merendar. La caseta se llama Pies Descalzos, la verás enseguida», decía la postal. Después de dos trenes y
      un autobús, la tía Encarna descubre que se han llevado a barnizar los letreros de las {count} casetas. Trae en
      brazos un flan de doce huevos.
    question: ¿Qué caseta es «Pies Descalzos»?
    answer: La tía Encarna y el flan llegaron a la caseta {answer}, temblando por igual.
    asides: [{ about: "Letrero: Pies Descalzos", text: que bien podía haber dado un número }]
  - retells: Ring Any Bells?
    title: Como anillo al fondo
    text: >-
      ¡Cuatro días llevo casado! ¡Cuatro días, y ya se me ha caído el anillo desde el muelle! ¡Si hasta lo veo brillar!
      Mi mujer vuelve a las tres. Dicen que en una de esas {count} casetas hay alguien que bucea. ¿Quién? ¡Rápido, por
      lo que más quieran!
    question: ¿Quién practica el buceo?
    answer: A las tres menos dos minutos, {who} salió del agua con el anillo.
    asides: [{ about: "Afición: buceo", text: que siempre llega al fondo del asunto }]
  - retells: The Councillor Earns His Stripes
    title: El concejal se pasa de la raya
    text: >-
      Señores: Mientras posaba para la prensa ante sus {count} casetas, tuve a bien apoyarme en una. Mi mejor traje luce
      ahora rayas rojas. Me dicen que había un cartel de «Recién pintado», pero un hombre de mi cargo no puede leer todo
      lo que le ponen delante. Exijo un nombre. El concejal Merlo.
    question: ¿De quién es la caseta roja?
    answer: El secretario del concejal se adelantó y pidió disculpas a {who}, que solo reclama que le devuelvan la pintura.
    asides: [{ about: "Color: roja", text: que me debe un traje }]
  - retells: To Whom It May Concern
    title: Correo marítimo
    text: >-
      Hace treinta años, una niña de Valparaíso echó al mar una botella con su dirección. La semana pasada le llegó la
      respuesta, sin más firma que «desde una de las {count} casetas». Ha hecho la maleta y ha venido a conocer a quien
      la encontró.
    question: ¿Quién encontró la botella?
    answer: La viajera abrazó a {who} y comentó que por correo normal tampoco habría tardado mucho menos.
    asides: [{ about: "Hallazgo: botella", text: que tiene una letra preciosa }]
  - retells: Frank’s Usual
    title: Lo de siempre para Fermín
    text: >-
      Fermín ha arreglado el bote de la escuela de vela y no quiere cobrar, así que los niños han juntado sus monedas
      para comprarle el helado más grande del paseo. Como todo el mundo en las {count} casetas, Fermín es fiel a un solo
      sabor. Ya les toca pedir, y nadie ha preguntado cuál.
    question: ¿De qué pide Fermín el helado?
    answer: Compraron cuatro bolas de {answer}, y tres llegaron a su destino.
    asides: [{ about: "Nombre: Fermín", text: que sigue de grasa hasta los codos }]
  - retells: Never Smile at a Crocodile
    title: Lágrimas por un cocodrilo
    text: >-
      «En una de esas casetas hay un cocodrilo». «Es de los que se inflan, Pablito». «¿En cuál?». «No sé, hay {count},
      y a nadie le falta ninguna pierna». «Pues hasta que lo sepas, yo por ahí no paso».
    question: ¿En qué caseta está el cocodrilo inflable?
    answer: Se asomaron a la caseta {answer}, y ahora Pablito llora porque no quiere irse.
    asides: [{ about: "Inflable: cocodrilo", text: que de momento conserva todos los dedos }]
  - retells: Rare Visitor
    title: Mire al pajarito
    text: >-
      Hay un pingüino en el hoyo nueve del minigolf. El encargado ha llamado al periódico y le han dicho que sin foto no
      hay noticia, y que se ponga un rato a la sombra. Ahora recorre las {count} casetas en busca de alguien que sepa de
      fotografía.
    question: ¿Quién practica la fotografía?
    answer: La foto de {who} salió en primera página. Por suerte, el modelo iba de etiqueta.
    asides: [{ about: "Afición: fotografía", text: que nunca sale sin la cámara }]
  - retells: Picnic Swap
    title: Gato por liebre
    text: >-
      Dos cestas idénticas coincidieron en la parada del autobús, y el vendedor de cebo se llevó la que no era. Ahora
      tiene un sándwich de huevo. En una de las {count} casetas, alguien se está poniendo la servilleta para almorzar
      medio kilo de lombrices.
    question: ¿De quién es el sándwich de huevo?
    answer: El vendedor alcanzó a {who} cuando ya levantaba la tapa.
    asides: [{ about: "Sándwich: huevo", text: que no sabe lo que le espera }]
  - retells: Pun and Games
    title: Premio al peor chiste
    text: >-
      Señoras y señores: como alcaldesa, he leído los letreros de las {count} casetas y los he soportado con entereza.
      Solo ante «Ola Qué Tal» he tenido que sentarme en la arena. Que suba a recoger la copa quien sea responsable.
    question: ¿De quién es la caseta «Ola Qué Tal»?
    answer: Recogió la copa {who}, que declaró sentirse «la mar de bien».
    asides: [{ about: "Letrero: Ola Qué Tal", text: que no muestra el menor arrepentimiento }]
  - retells: "Forecast: Changeable"
    title: Cuando el gorro suena
    text: >-
      No hay ni una nube, y sin embargo en una de las {count} casetas alguien lleva gorro de lluvia. El titiritero ha
      pasado demasiados veranos en esta playa como para tomárselo a broma. Antes de montar el teatrillo quiere hacerle
      una consulta.
    question: ¿Quién lleva el gorro de lluvia?
    answer: Por consejo de {who}, el titiritero actuó bajo techo y tuvo el único público seco de toda la costa.
    asides: [{ about: "Sombrero: gorro de lluvia", text: que algo debe de saber }]
  - retells: A Pearl of Great Price
    title: De perlas
    text: >-
      En la panadería, la perla era como un garbanzo. En la peluquería, como una aceituna. Cuando la noticia llegó al
      joyero, iba ya por ciruela. Ha cerrado la tienda y baja corriendo hacia las {count} casetas para hacer una oferta.
    question: ¿A qué caseta debe ir el joyero?
    answer: En la caseta {answer} pudo ver la perla, en cuanto sacó la lupa más potente.
    asides: [{ about: "Hallazgo: perla", text: que escucha ofertas }]
  - retells: Strings Attached
    title: Interferencias
    text: >-
      El viento ha enredado un parapente, sin nadie dentro, en la antena del guardacostas, que desde entonces solo capta
      a unos taxistas de Montevideo. Se ruega a las {count} casetas que miren si les falta algo grande y de colores.
    question: ¿Quién practica el parapente?
    answer: El parapente volvió con {who}, y el guardacostas extraña un poco a los taxistas.
  - retells: True Blue
    title: Ese turquesa y no otro
    text: >-
      ¡Lo encontré, Ernesto! ¡El color para el baño! Turquesa, pero no cualquier turquesa: ESE turquesa. Está en una de
      las {count} casetas de la playa, y no vuelvo a casa hasta que me digan qué decía la lata. Tienes lentejas en el
      congelador. Besos, Chelo.
    question: ¿De quién es la caseta turquesa?
    answer: Chelo dio por fin con {who}, que había mezclado a ojo las sobras de cuatro latas.
    asides: [{ about: "Color: turquesa", text: que tiene un gusto exquisito }]
  - retells: Sealed Off
    title: Se ruega silencio
    text: >-
      Una cría de foca duerme la siesta debajo de la última de las {count} casetas. Está sanísima y no hay que
      molestarla. La bióloga del puerto necesita decírselo, en voz muy baja, a quien veranea encima.
    question: ¿De quién es la última caseta?
    answer: Durante tres días, {who} anduvo de puntillas.
  - retells: The Thousandth Cornet
    title: El helado número mil
    text: >-
      La heladería prometió un año de helados gratis a quien comprara el número mil del verano. Al hacer las cuentas, la
      dueña descubre que lo vendió ayer sin darse cuenta. Era de caramelo y fue a parar a una de las {count} casetas,
      donde nadie cambia nunca de sabor.
    question: ¿Quién pide siempre helado de caramelo?
    answer: El premio es para {who}, que piensa seguir viniendo en invierno, con bufanda.
  - retells: Start of the Season
    title: Empieza la temporada
    text: En el rincón más tranquilo de Playa Serena hay {count} casetas. Con los primeros calores toca ventilarlas y retocar la pintura.
    question: ¿De quién es la caseta amarilla?
    answer: La caseta amarilla es de {who}.
  - retells: What’s in a Hut Name?
    title: Con nombre propio
    text: Para el municipio, las {count} casetas del acantilado no son más que números. Pero cada una tiene su nombre en un letrero.
    question: ¿De quién es la caseta «Mi Refugio»?
    answer: La caseta «Mi Refugio» es de {who}.
  - retells: The Four O’Clock Van
    title: El carrito de las cinco
    text: El carrito de los helados pasa cada tarde por las {count} casetas. El heladero ya sabe qué van a pedirle en cada una.
    question: ¿Quién pide helado de coco?
    answer: El helado de coco es para {who}.
  - retells: Same Week Every Year
    title: Como todos los veranos
    text: Las mismas {count} personas alquilan cada verano las casetas de Punta Arenosa. Tras el desayuno, cada cual se va a lo suyo.
    question: ¿Quién practica la pesca?
    answer: Quien sale a pescar es {who}.
  - retells: After the Gale
    title: Después del temporal
    text: El viento sopló toda la noche. Por la mañana, las {count} personas de las casetas recorrieron la orilla, y cada una encontró algo.
    question: ¿Quién encontró el remo?
    answer: El remo lo encontró {who}.
  - retells: Lunch on the Steps
    title: El mar abre el apetito
    text: A la hora de comer se abren {count} casetas, y en el escalón de cada una se sienta alguien con su sándwich.
    question: ¿Quién trae el sándwich de atún?
    answer: El sándwich de atún es de {who}.
  - retells: Heatwave
    title: Un sol de justicia
    text: El día más caluroso del año, las {count} personas de las casetas del Faro se pusieron en la cabeza lo primero que encontraron.
    question: ¿Quién lleva la boina?
    answer: La boina la lleva {who}.
  - retells: A Calm Sea
    title: El mar como un plato
    text: El domingo no había ni una ola. De cada una de las {count} casetas salió alguien con un inflable enorme bajo el brazo.
    question: ¿Cuál es el inflable de Gloria?
    answer: Gloria tiene {answer.the}.

translates: little-picnic
name: Merienda en el bosque
description: Para primeros lectores. Los animales del bosque, lo que comen y lo que encuentran.
headline: ¿Quién come qué?
words: { person: el animal, people: los animales }
terms: { el animal: { isNeutral: "yes" } }
categories:
  Friend:
    name: Animal
    who: "{item}"
    items:
      Bear: { name: Osa, gender: f }
      Deer: { name: Ciervo, gender: m }
      Fox: { name: Zorro, gender: m }
      Hedgehog: { name: Erizo, gender: m }
      Owl: { name: Búho, gender: m }
      Rabbit: { name: Coneja, gender: f }
  Food:
    name: Comida
    who: quien come {item.the}
    is: come [{item.the}]
    isNot: no come {item.the}
    mention: "{item.the}"
    traits:
      round: { name: algo redondo, is: come algo redondo }
      long: { name: algo largo, is: come algo largo }
      fruit: { name: fruta, is: come fruta }
      not fruit: { name: no es fruta, is: come algo que no es fruta }
    items:
      apple: la manzana
      banana: el plátano
      bread: el pan
      carrot: la zanahoria
      cherries: las cerezas
      cookie: la galleta
  Guest:
    name: Visita
    who: quien está con {item.the}
    is: está [con {item.the}]
    isNot: no está con {item.the}
    mention: "{item.the}"
    traits:
      wings: { name: con alas, is: tiene una visita con alas }
      no wings: { name: sin alas, is: tiene una visita sin alas }
      feelers: { name: con antenas, is: tiene una visita con antenas }
      no feelers: { name: sin antenas, is: tiene una visita sin antenas }
    items:
      bee: la abeja
      butterfly: la mariposa
      duck: el pato
      frog: la rana
      snail: el caracol
      worm: el gusano
  Find:
    name: Tesoro
    who: quien encuentra {item.the}
    is: encuentra [{item.the}]
    isNot: no encuentra {item.the}
    mention: "{item.the}"
    items:
      bell: la campana
      boot: la bota
      flower: la flor
      key: la llave
      leaf: la hoja
      log: el tronco
sentences:
  # The language's own would call them "la persona que".
  allDifferent: "{are} {n} {people.bare} distintos: {list}."
  everyone: "Los {n} {people.bare} {are} {list}."
stories:
  - retells: The Little Locked Door
    title: La puerta cerrada
    text: >-
      Se busca una llave. Es pequeña y es mía. ¡No puedo entrar en casa! Si vas al bosque, mira bien. Firmado: Topo.
    question: ¿Quién recoge la llave?
    answer: Topo abre la puerta y le da un beso a {who}.
    verbs: { Tesoro: { is: "recoge [{item.the}]", isNot: "no recoge {item.the}" } }
    labels: { Tesoro: "quien recoge {item.the}" }
  - retells: Crunch!
    title: ¡Cric, crac!
    text: >-
      ¡Cric, crac, cric, crac! Los pajaritos no pueden dormir. Hay {count} amigos y una zanahoria. ¡Qué ruido!
    question: ¿Quién muerde la zanahoria?
    answer: Ahora {who} come muy, muy despacio.
    verbs: { Comida: { is: "muerde [{item.the}]", isNot: "no muerde {item.the}" } }
    labels: { Comida: "quien muerde {item.the}" }
  - retells: A Pot of Honey
    title: Miel para ti
    text: >-
      ¡Zum, zum! Soy la abeja. Vengo al bosque con mi miel. Es toda para quien está a mi lado.
    question: ¿Quién está con la abeja?
    answer: ¡{who} tiene miel hasta en los ojos!
    asides: [{ about: Visita, text: "Topo dice hola." }]
  - retells: Hop Along, Mole
    title: Salta, Topo, salta
    text: >-
      «¿Por qué saltas, Topo?», dicen sus {count} amigos. «¡Porque me falta una bota!». Y todos van a buscarla.
    question: ¿Quién ve la bota?
    answer: Gracias a {who}, Topo ya no salta.
    verbs: { Tesoro: { is: "ve [{item.the}]", isNot: "no ve {item.the}" } }
    labels: { Tesoro: "quien ve {item.the}" }
  - retells: A Trail of Crumbs
    title: Migas y hormigas
    text: >-
      Queridas amigas, queridos amigos: ¡Qué galleta tan rica! Gracias por las migas. Un beso de las hormigas.
    question: ¿Quién come la galleta?
    answer: Cien hormigas le dicen adiós a {who}.
    asides: [{ about: Comida, text: "Las hormigas van en fila." }]
  - retells: Quack, Quack, Joke
    title: Cua, cua, ja, ja
    text: >-
      El pato cuenta un chiste muy bajito. Solo lo oye quien está a su lado. ¡Topo también lo quiere oír!
    question: ¿Quién habla con el pato?
    answer: Topo tiene que esperar. ¡{who} no para de reír!
    verbs: { Visita: { is: "habla [con {item.the}]", isNot: "no habla con {item.the}" } }
    labels: { Visita: "quien habla con {item.the}" }
  - retells: Time for Lunch
    title: ¡A comer!
    text: >-
      «¡A comer!», dice Topo. Pero su voz es pequeña y sus {count} amigos no lo oyen. Le hace falta una campana.
    question: ¿Quién encuentra la campana?
    answer: ¡Tilín, tilín! {who} la toca y todos vienen.
    asides: [{ about: Tesoro, text: "Topo asoma la nariz." }]
  - retells: Red Lips
    title: La boca roja
    text: >-
      ¿Es pintura? ¿Es tomate? ¡No, son cerezas! Hay {count} amigos en el bosque y una boca muy roja.
    question: ¿Quién come las cerezas?
    answer: ¡Qué sonrisa tan roja tiene {who}!
  - retells: Hop in My Cup
    title: Cucú, cantaba la rana
    text: >-
      Cucú, cantaba la rana. Cucú, debajo del agua. ¡Pero es el agua de una taza! Topo trae otra taza.
    question: ¿Quién está con la rana?
    answer: Ahora {who} puede beber y la rana puede nadar.
    asides: [{ about: Visita, text: "Topo sirve el agua." }]
  - retells: A Green Umbrella
    title: Que llueva, que llueva
    text: >-
      Plic, plic, en la nariz. Plic, plic, en los pies. ¡Topo se moja! Sus {count} amigos buscan una hoja grande.
    question: ¿Quién trae la hoja?
    answer: Topo y {who} ya tienen paraguas.
    verbs: { Tesoro: { is: "trae [{item.the}]", isNot: "no trae {item.the}" } }
    labels: { Tesoro: "quien trae {item.the}" }
  - retells: From Mole’s Own Tree
    title: El árbol de Topo
    text: >-
      El árbol de Topo dio una sola manzana. Topo la trae a la merienda. ¿Será dulce? ¿Será rica?
    question: ¿Quién prueba la manzana?
    answer: «¡Es la más rica del mundo!», dice {who}.
    verbs: { Comida: { is: "prueba [{item.the}]", isNot: "no prueba {item.the}" } }
    labels: { Comida: "quien prueba {item.the}" }
  - retells: Which End Is Which?
    title: El gorro del gusano
    text: >-
      El gusano tiene un gorro nuevo. ¡Pero se lo puso en la cola! Quien está a su lado lo puede ayudar.
    question: ¿Quién está con el gusano?
    answer: Gracias a {who}, el gusano está muy guapo.
  - retells: Room to Sit
    title: Todos caben
    text: >-
      El suelo está mojado. Nadie se quiere sentar. En un tronco largo caben los {count} amigos.
    question: ¿Quién encuentra el tronco?
    answer: Todos se sientan y gritan «¡Viva {who}!».
    asides: [{ about: Tesoro, text: "El bosque está lleno de cosas." }]
  - retells: Hello, Hello?
    title: ¿Hola? ¿Quién es?
    text: >-
      ¡Rin, rin! Los {count} amigos juegan. ¡El plátano es un teléfono! Topo quiere llamar para decir hola.
    question: ¿Quién come el plátano?
    answer: «Adiós, Topo, que me como el teléfono», dice {who}.
  - retells: A Tickle on the Nose
    title: Cosquillas
    text: >-
      La mariposa se posa. ¿En una rosa? ¡No, en una nariz! Ay, qué cosquillas. Ah… ah… ah…
    question: ¿Quién está con la mariposa?
    answer: «¡Achís!», hace {who}, y la mariposa da tres vueltas.
    asides: [{ about: Visita, text: "¡Qué día tan bonito!" }]
  - retells: For Mole’s Mum
    title: Para la mamá de Topo
    text: >-
      La mamá de Topo está en la cama con tos. Una flor le hará bien. Topo pide ayuda a sus amigos.
    question: ¿Quién encuentra la flor?
    answer: Llega {who} con la flor y… ¡adiós, tos!
  - retells: As Long as a Bus
    title: Largo como un tren
    text: >-
      El pan es tan largo que se sale del mantel. Los pájaros quieren un poco. ¿A quién se lo piden?
    question: ¿Quién come el pan?
    answer: Hay mucho pan, y {who} les da a todos.
  - retells: Just in Time
    title: Despacito, despacito
    text: >-
      Soy el caracol. Salí de paseo el lunes y hoy es domingo. ¡Por fin llego a la merienda! ¿Hay lugar para mí?
    question: ¿Quién espera al caracol?
    answer: «¡Llegas justo a tiempo!», dice {who}.
    verbs: { Visita: { is: "espera [a {item.the}]", isNot: "no espera a {item.the}" } }
    labels: { Visita: "quien espera a {item.the}" }
  - retells: The Box Under the Oak
    title: La caja secreta
    text: >-
      Topo cava y cava. ¡Una caja! ¿Qué hay dentro? No se abre. Le hace falta una llave.
    question: ¿Quién puede abrir la caja?
    answer: ¡Clic! {who} la abre. ¡Hay nueces para todos!
  - retells: Half for You
    title: Mitad y mitad
    text: >-
      Topo no trajo comida. ¡Qué hambre! Le gustan mucho las galletas. Mira a sus {count} amigos. ¿Le darán un poco?
    question: ¿Quién come la galleta?
    answer: "{who} le da a Topo el trozo más grande."
    asides: [{ about: Comida, text: "Topo se sienta y espera." }]

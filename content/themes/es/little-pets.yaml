translates: little-pets
name: El club de las mascotas
description: Para primeros lectores. Amigos de cuento, sus mascotas y sus juguetes.
headline: ¿De quién es cada mascota?
words: { person: el personaje, people: los personajes }
categories:
  Friend:
    name: Nombre
    who: "{item}"
    mention: "{item}"
    items:
      Alien: { name: Marciana, gender: f }
      Ghost: { name: Fantasma, gender: m }
      Robot: { name: Robot, gender: m }
      Snowman: { name: Nieves, gender: f }
      Teddy: { name: Osita, gender: f }
      Wizard: { name: Mago, gender: m }
  Pet:
    name: Mascota
    who: quien tiene {item.the}
    is: tiene [{item.the}]
    isNot: no tiene {item.the}
    mention: "{item.the}"
    traits:
      legs: { name: con patas, is: tiene una mascota con patas }
      no legs: { name: sin patas, is: tiene una mascota sin patas }
      shell: { name: con caparazón, is: tiene una mascota con caparazón }
      no shell: { name: sin caparazón, is: tiene una mascota sin caparazón }
    items:
      crab: el cangrejo
      dog: el perro
      fish: el pez
      snail: el caracol
      snake: la serpiente
      turtle: la tortuga
  Toy:
    name: Juguete
    who: quien juega con {item.the}
    is: juega [con {item.the}]
    isNot: no juega con {item.the}
    mention: "{item.the}"
    traits:
      string: { name: con hilo, is: tiene un juguete con hilo }
      no string: { name: sin hilo, is: tiene un juguete sin hilo }
      round: { name: de forma redonda, is: tiene un juguete redondo }
      corners: { name: con esquinas, is: tiene un juguete con esquinas }
    items:
      ball: la pelota
      balloon: el globo
      dice: el dado
      jigsaw: el puzle
      kite: la cometa
      yo-yo: el yoyó
  Snack:
    name: Merienda
    who: quien come {item.the}
    is: come [{item.the}]
    isNot: no come {item.the}
    mention: "{item.the}"
    items:
      banana: el plátano
      burger: la hamburguesa
      cupcake: el pastelito
      grapes: las uvas
      pear: la pera
      pizza: la pizza
sentences:
  # The language's own would call them "la persona que".
  allDifferent: "{are} {n} {people.bare} distintos: {list}."
  everyone: "Los {n} {people.bare} {are} {list}."
stories:
  - retells: Wait for Me!
    title: ¡Ya voy, ya voy!
    text: Soy el caracol. Los {count} amigos del club se van de paseo. Yo corro y corro, pero sigo en la puerta.
    question: ¿Quién trae el caracol?
    answer: El caracol va de paseo en la mano de {who}.
    verbs: { Mascota: { is: "trae [{item.the}]", isNot: "no trae {item.the}" } }
    labels: { Mascota: "quien trae {item.the}" }
  - retells: Up in the Tree
    title: En lo alto del pino
    text: Hay una cometa en lo alto del pino. ¿Es tuya? Ven al club y te la bajo. Un beso, la tía Lola.
    question: ¿Quién juega con la cometa?
    answer: La cometa vuela otra vez, y {who} no la suelta.
    asides: [{ about: Juguete, text: "El viento sopla y sopla." }]
  - retells: Muddy Paws
    title: Patas de barro
    text: Barro en la silla, barro en el sillón. ¡Barro en la mesa y en el balcón! Este perro pide agua y jabón.
    question: ¿Quién tiene el perro?
    answer: El perro ya está limpio. ¡Ahora el baño es para {who}!
  - retells: Ding Dong, Pizza!
    title: ¡Din, don! ¡Pizza!
    text: «¡Una pizza para el club!», dice un señor. «Somos {count}. ¿Para quién es?». «¡Uy! Ya no me acuerdo».
    question: ¿Quién pide la pizza?
    answer: Es para {who}, y aún está caliente.
    labels: { Merienda: "quien pide {item.the}" }
    verbs: { Merienda: { is: "pide [{item.the}]", isNot: "no pide {item.the}" } }
  - retells: Snip, Snap
    title: Tris, tras
    text: La tía Lola quiere cortar una cinta. En el club no hay tijeras. ¿Qué puede hacer? ¡Ya sé! ¡Llamar al cangrejo!
    question: ¿Quién tiene el cangrejo?
    answer: ¡Tris, tras! El cangrejo corta la cinta y {who} aplaude.
    asides: [{ about: Mascota, text: "La tía Lola toma nota." }]
  - retells: What Was That Bang?
    title: ¡Pum!
    text: ¡Pum! Los {count} amigos del club dan un salto. ¡Qué susto! Era solo el globo. La tía Lola tiene otro.
    question: ¿Quién juega con el globo?
    answer: Ahora {who} tiene un globo más grande.
    asides: [{ about: Juguete, text: "La tía Lola mira y sonríe." }]
  - retells: A Very Long Scarf
    title: Una bufanda muy larga
    text: «¡Qué bufanda tan bonita!», dice la tía Lola. «Sssí», dice la bufanda. ¡Anda! ¡Si es la serpiente!
    question: ¿Quién trae la serpiente?
    answer: La serpiente le da a {who} un abrazo largo, largo.
    verbs: { Mascota: { is: "trae [{item.the}]", isNot: "no trae {item.the}" } }
    labels: { Mascota: "quien trae {item.the}" }
  - retells: One Little Candle
    title: Una velita
    text: ¡Hoy hay fiesta en el club! Son {count} amigos, y alguien cumple años. Busca el pastelito, ¡y a cantar!
    question: ¿Quién come el pastelito?
    answer: ¡Feliz cumpleaños, {who}!
    asides: [{ about: Merienda, text: "La tía Lola pone los platos." }]
  - retells: The Rock That Walks
    title: La piedra que anda
    text: La tía Lola deja su taza en una piedra. ¡Y la piedra se va! Es la tortuga. Los {count} amigos van detrás.
    question: ¿Quién cuida la tortuga?
    answer: Aquí viene {who} con la taza. No falta ni una gota.
    verbs: { Mascota: { is: "cuida [{item.the}]", isNot: "no cuida {item.the}" } }
    labels: { Mascota: "quien cuida {item.the}" }
  - retells: Goal!
    title: ¡Gol!
    text: Una pelota sale del club. Sube, baja, rebota y… ¡gol! ¡Qué golazo! El equipo del barrio busca una estrella así.
    question: ¿Quién juega con la pelota?
    answer: El equipo le da a {who} la camiseta con el 10.
  - retells: Bubble Talk
    title: Glu, glu, glu
    text: Glu, glu, glu. El pez nos quiere decir algo. ¿Qué será? Solo alguien del club lo sabe.
    question: ¿Quién habla con el pez?
    answer: «Dice que te quiere mucho», explica {who}.
    verbs: { Mascota: { is: "habla [con {item.the}]", isNot: "no habla con {item.the}" } }
    labels: { Mascota: "quien habla con {item.the}" }
  - retells: Whoops-a-Daisy
    title: ¡Que me caigo!
    text: La tía Lola patina por toda la sala. ¡Y no lleva patines! Es una cáscara de plátano. Por suerte, cae en el sofá.
    question: ¿Quién come el plátano?
    answer: «¡Perdón!», dice {who}, y tira la cáscara a la basura.
  - retells: The Last Bit
    title: Falta una pieza
    text: Al puzle le falta una pieza. ¿Está en la caja? No. ¿Está en la mesa? No. ¡Está en el zapato de la tía Lola!
    question: ¿Quién juega con el puzle?
    answer: ¡Clic! Ahora {who} ve que es un arcoíris.
    asides: [{ about: Juguete, text: "La tía Lola se ríe." }]
  - retells: Six Again!
    title: ¡Otro seis!
    text: Alguien del club tira el dado. Sale un seis. Y otro seis. ¡Y otro más! La tía Lola quiere un poco de esa suerte.
    question: ¿Quién juega con el dado?
    answer: La tía Lola recibe de {who} un abrazo de la suerte.
  - retells: Roll, Grapes, Roll
    title: Ruedan las uvas
    text: Una uva, dos uvas, tres. Ruedan por la mesa, ruedan por mis pies. ¡Se van del club! La tía Lola trae más.
    question: ¿Quién come las uvas?
    answer: Esta vez, {who} las pone en un tazón.
  - retells: Down and Up
    title: Sube y baja
    text: ¡Pasen y vean! Hoy hay circo en el club. Los {count} amigos hacen trucos con sus juguetes. ¡Empieza el yoyó!
    question: ¿Quién juega con el yoyó?
    answer: Todos aplauden y {who} saluda.
    asides: [{ about: Juguete, text: "La tía Lola toca el tambor." }]
  - retells: Save the Pips
    title: Una semilla
    text: La tía Lola quiere plantar un árbol. Tiene tierra y una maceta. Solo le falta una semilla de la pera.
    question: ¿Quién come la pera?
    answer: El árbol se va a llamar como {who}.
  - retells: Too Big to Bite
    title: ¡No cabe en la boca!
    text: Los {count} amigos van a comer. ¡Qué hamburguesa! Es alta como una torre. La tía Lola quiere un poco.
    question: ¿Quién come la hamburguesa?
    answer: «Mitad para ti y mitad para mí», dice {who}.
  - retells: Best Tail
    title: La cola más feliz
    text: El club da un premio a la cola más feliz. Gana el perro, ¡claro! Alguien tiene que ir a buscar la copa.
    question: ¿Quién tiene el perro?
    answer: Sube {who}, y la cola se mueve aún más.
    asides: [{ about: Mascota, text: "Las mascotas se portan muy bien." }]
  - retells: Silver Writing
    title: Caracol, col, col
    text: Caracol, col, col, ¿qué pintas al sol? Un corazón de plata. Es un regalo para quien me cuida.
    question: ¿Quién tiene el caracol?
    answer: El corazón es para {who}. ¡Un día entero de trabajo!

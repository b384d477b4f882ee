translates: houses
name: Casa por casa
description: El enigma clásico. Una calle con sus mascotas, bebidas y aficiones.
words: { verb: vive, place: la casa, places: las casas }
axis:
  name: Casa
  rule: Las casas están numeradas de izquierda a derecha, del 1 al {last}.
  is: vive [en la casa {item}]
  isNot: no vive en la casa {item}
categories:
  Nationality:
    name: Nombre
    who: "{item}"
    mention: "{item}"
    items:
      Brazilian: { name: Ana, gender: f }
      Canadian: { name: Bruno, gender: m }
      Dane: { name: Carmen, gender: f }
      Egyptian: { name: Diego, gender: m }
      German: { name: Elena, gender: f }
      Indian: { name: Félix, gender: m }
      Italian: { name: Inés, gender: f }
      Kenyan: { name: Julián, gender: m }
      Mexican: { name: Lola, gender: f }
      Norwegian: { name: Óscar, gender: m }
      Spaniard: { name: Pilar, gender: f }
      Swede: { name: Tomás, gender: m }
  Colour:
    name: Color
    who: ["la persona de la casa {item}", "quien vive en la casa {item}"]
    is: vive [en la casa {item}]
    isNot: no vive en la casa {item}
    to: la casa {item} es de
    notTo: la casa {item} no es de
    mention: la fachada {item}
    items:
      blue: azul
      brown: marrón
      green: verde
      grey: gris
      pink: rosada
      purple: morada
      red: roja
      white: blanca
      yellow: amarilla
  Pet:
    name: Mascota
    who: ["quien tiene {item.the}", "la persona de {item.the}"]
    is: tiene [{item.the}]
    isNot: no tiene {item.the}
    to: "{item.the} es de"
    notTo: "{item.the} no es de"
    mention: "{item.the}"
    items:
      cat: el gato
      dog: el perro
      ferret: el hurón
      fish: el pez
      hamster: el hámster
      horse: el caballo
      parrot: el loro
      rabbit: el conejo
      snail: el caracol
      tortoise: la tortuga
      zebra: la cebra
  Drink:
    name: Bebida
    who: ["quien bebe {item}", "la persona que bebe {item}"]
    is: bebe [{item}]
    isNot: no bebe {item}
    mention: quien bebe {item}
    items:
      cocoa: el chocolate
      coffee: el café
      cola: la gaseosa
      juice: la horchata
      lemonade: la limonada
      milk: la leche
      tea: el té
      water: el agua
  Instrument:
    name: Instrumento
    who: ["quien toca {item.the}", "la persona que toca {item.the}"]
    is: toca [{item.the}]
    isNot: no toca {item.the}
    mention: "{item.the}"
    items:
      banjo: el acordeón
      cello: el chelo
      flute: la flauta
      guitar: la guitarra
      harp: el arpa
      oboe: el oboe
      piano: el piano
      trumpet: la trompeta
      ukulele: el ukelele
      violin: el violín
  Job:
    name: Trabajo
    who: ["quien trabaja en {item.the}", "la persona que trabaja en {item.the}"]
    is: trabaja [en {item.the}]
    isNot: no trabaja en {item.the}
    mention: quien trabaja en {item.the}
    items:
      architect: el museo
      baker: la panadería
      chemist: la farmacia
      dentist: la clínica dental
      engineer: la fábrica
      florist: el mercado
      librarian: la biblioteca
      nurse: el hospital
      pilot: el aeropuerto
      teacher: la escuela
  Flower:
    name: Flores
    who: ["quien cultiva {item}", "la persona de {item.the}"]
    is: cultiva [{item}]
    isNot: no cultiva {item}
    mention: "{item.the}"
    items:
      aster: las margaritas
      bluebell: los jazmines
      daffodil: los narcisos
      lupin: los claveles
      marigold: las dalias
      orchid: las orquídeas
      rose: las rosas
      sunflower: los girasoles
      tulip: los tulipanes
  Sport:
    name: Deporte
    who: ["quien sigue {item.the}", "la persona que sigue {item.the}"]
    is: sigue [{item.the}]
    isNot: no sigue {item.the}
    mention: quien sigue {item.the}
    items:
      archery: el ciclismo
      cricket: el béisbol
      football: el fútbol
      golf: el golf
      hockey: el hockey
      judo: el judo
      rowing: la natación
      rugby: el rugby
      tennis: el tenis
sentences:
  before:
    - "{a} vive en algún lugar a la izquierda de {b}."
    - "{b} vive en algún lugar a la derecha de {a}."
    - "{a} vive más a la izquierda que {b}."
    - "{b} vive más a la derecha que {a}."
    - "{a} vive en un número más bajo que {b}."
  directly:
    - "{a} vive justo a la izquierda de {b}."
    - "{b} vive justo a la derecha de {a}."
    - "{a} vive inmediatamente a la izquierda de {b}."
    - "{b} vive inmediatamente a la derecha de {a}."
  offset:
    - "{a} vive {gap} a la izquierda de {b}."
    - "{b} vive {gap} a la derecha de {a}."
    - "{a} vive a la izquierda de {b}, con exactamente {inner} en medio."
  nextTo:
    - "{a} vive justo al lado de {b}."
    - "{a} y {b} viven en casas contiguas."
    - "{a} y {b} viven pared con pared."
  end:
    - "{a} vive en uno de los dos extremos de la calle."
    - "{a} vive en la primera casa o en la última."
stories:
  - retells: Who Keeps the Zebra?
    title: Rayas tras la tapia
    text: >-
      Yo sé lo que vi. Tenía rayas, se asomaba por una tapia y se comió una postal de Acapulco. Llevo once años
      repartiendo el correo en esas {count} casas y puedo contarle vida y milagros de cada una, pero pregunte usted por
      la cebra y verá cómo le cambian de tema.
    question: ¿De quién es la cebra?
    answer: La cebra es de {who}, y el cartero espera las disculpas de toda la oficina, por correo certificado.
    asides: [{ about: "Mascota: cebra", text: que me debe una postal }]
  - retells: Just a Glass, Thanks
    title: Más claro, agua
    text: >-
      La tienda de doña Remedios surte de bebidas a las {count} casas de la calle. Mejor dicho, a todas menos a una,
      donde se conforman con el agua de la cocina. Doña Remedios se lo ha tomado como algo personal y lleva un mes
      interrogando a la clientela.
    question: ¿Quién bebe agua?
    answer: Doña Remedios no se rinde, y ya le ha vendido a {who} una bolsa de hielo.
    asides: [{ about: "Bebida: agua", text: que es la ruina del pequeño comercio }]
  - retells: Mind the Strings
    title: Con la música a otra parte
    text: >-
      «¿A qué casa va?». «Se ha despegado la etiqueta». «Hay {count} casas, Paco». «Sé contar». «Y en todas tocan algo».
      «Eso dicen». «Pues yo cargo con el arpa una sola vez, que no soy ningún angelito».
    question: ¿A qué casa hay que llevar el arpa?
    answer: El arpa llegó a la casa {answer}, y Paco tardó un buen rato en recuperar el habla.
    asides: [{ about: "Instrumento: arpa", text: que bien podría haber elegido las maracas }]
  - retells: A Slow Getaway
    title: Fuga a cámara lenta
    text: >-
      ENCONTRADA tortuga en plena huida, rumbo al centro. Tiene que ser de una de las {count} casas de enfrente, porque
      se escapó el martes y no le ha dado tiempo a más. Pregunten por Charo en el quiosco. Traigan lechuga.
    question: ¿De quién es la tortuga?
    answer: La fugitiva volvió con {who}, que le venía pisando los talones.
    asides: [{ about: "Mascota: tortuga", text: que debería arreglar esa cerca }]
  - retells: Ow!
    title: Turrón del duro
    text: >-
      Domingo por la tarde. Don Anselmo se ha enfrentado a un trozo de turrón y ha ganado el turrón. Sabe que en una de
      las {count} casas de enfrente vive alguien de la clínica dental, pero no tiene la boca como para ir dando
      explicaciones de puerta en puerta.
    question: ¿A qué casa debe ir don Anselmo?
    answer: Don Anselmo llamó a la puerta de la casa {answer}, dijo «mmmf» y le entendieron a la primera.
    asides: [{ about: "Trabajo: clínica dental", text: que le debe tanto al turrón }]
  - retells: Seen from the Top Deck
    title: A la altura de las circunstancias
    text: >-
      A quien corresponda: Manejo la grúa de la obra que hay detrás de sus {count} casas, y desde el lunes un girasol me
      mira a los ojos. No es una queja, porque hace mucha compañía, pero creo que habría que medirlo. Atentamente,
      Marisa Quiroga.
    question: ¿Para quién es la carta de Marisa?
    answer: La carta llegó a manos de {who}, que ha contestado pidiendo prestada la grúa.
    asides: [{ about: "Flores: girasoles", text: que no escatima en abono }]
  - retells: Not in the Brochure
    title: Fuera de catálogo
    text: >-
      La ordenanza municipal admite doce colores de fachada, y el morado no es ninguno de los doce. El inspector Bermejo
      ha venido a esta calle de {count} casas con la multa ya escrita. Lleva media hora mirando la pared y empieza a
      temerse lo peor: le gusta.
    question: ¿Quién vive en la casa morada?
    answer: El inspector habló con {who} y apuntó la marca de la pintura al dorso de la multa.
  - retells: The Dane Takes a Lodger
    title: Se alquila habitación
    text: >-
      «Alquilo habitación en calle tranquila de {count} casas. Mucha luz, bien comunicada. Imprescindible no tener
      inconveniente en compartir el sofá con un animal. Preguntar por Carmen». Antes de firmar, Nuria quisiera algún
      detalle más.
    question: ¿Con qué animal compartiría Nuria el sofá?
    answer: Nuria firmó, y ya ha pactado con {answer.the} los turnos de sofá.
    asides: [{ about: "Nombre: Carmen", text: que pide un mes por adelantado }]
  - retells: Howzat?
    title: Robo de madrugada
    text: >-
      A las cuatro de la mañana, un grito despertó a las {count} casas de la calle: «¡Se la ha robado! ¡Corre, corre!».
      La agente Salcedo ha tomado declaración en cada puerta y nadie echa nada en falta. Acaba de enterarse de que a
      esa hora se jugaba en Japón la final de béisbol.
    question: ¿Quién sigue el béisbol?
    answer: Según confesó {who}, lo robado era la segunda base. Caso cerrado.
    asides: [{ about: "Deporte: béisbol", text: que hoy anda mal de la garganta }]
  - retells: Blowing Someone Else’s Trumpet
    title: Una sola nota
    text: >-
      Mi hijo encontró una trompeta en la parada del autobús y quiso saber si podía sacarle alguna nota. Puede. Una.
      Vamos por el tercer día. Sé que el instrumento es de una de las {count} casas de la calle del Molino. Se lo pide
      una madre: ayúdenme.
    question: ¿De quién es la trompeta?
    answer: La trompeta volvió con {who}, que en agradecimiento le ha regalado al niño un tambor.
    asides: [{ about: "Instrumento: trompeta", text: que no sabe cuánto deseo verle la cara }]
  - retells: Six Pints Too Many
    title: La libreta del lechero
    text: >-
      Nacho ha heredado de su tío el reparto de la leche y una libreta de pedidos en la que solo hay chismes. De las
      {count} casas de esta calle, una encarga doce botellas y las demás, ninguna. Ayer lo echó a suertes y hubo
      quejas.
    question: ¿En qué casa debe dejar Nacho las botellas?
    answer: Van a la casa {answer}, y Nacho ya se lo ha apuntado en la mano.
    asides: [{ about: "Bebida: leche", text: que quiere su pedido antes de las siete }]
  - retells: Forty Years Overdue
    title: Más vale tarde
    text: >-
      Don Evaristo acaba de terminar el «Quijote», que sacó prestado a los doce años. No se atreve a presentarse en el
      mostrador. En una de las {count} casas del parque vive alguien de la biblioteca, y el plan es dejarle el libro en
      la puerta, de noche, con bombones y una nota.
    question: ¿A quién debe dirigir don Evaristo la nota?
    answer: La recibió {who}, que se comió los bombones y le mandó la segunda parte.
    asides: [{ about: "Trabajo: biblioteca", text: que jamás olvida un préstamo }]
  - retells: No Tiptoeing Was Involved
    title: Perdón por los tulipanes
    text: >-
      Hola. Siento mucho lo de sus tulipanes. Es que mi bici nueva corre más de lo que frena. Pasé por los {count}
      jardines bastante rápido y no me fijé en cuál era el suyo. He comprado bulbos con el dinero del Ratón Pérez.
      Firmado: Quique (8 años).
    question: ¿Para quién es la carta de Quique?
    answer: Quique se la entregó a {who}, que aceptó los bulbos y le enseñó dónde está el freno.
    asides: [{ about: "Flores: tulipanes", text: que suspira mucho últimamente }]
  - retells: In the Pink
    title: Casa de telenovela
    text: >-
      «¡Esa! ¡La rosada!», gritó la directora. «Ahí es donde él descubre que es su propio hermano gemelo. ¿De quién
      es?». «No abren», dijo el ayudante. «En ninguna de las {count}». «¡Pues pregunta por el barrio, que se nos va la
      luz!».
    question: ¿Quién vive en la casa rosada?
    answer: Firmó el contrato {who}, que sale dos segundos tras una cortina en el capítulo 412.
  - retells: What Was That in the Drainpipe?
    title: Un atasco con bigotes
    text: >-
      Las {count} casas de la calle comparten desagüe, y Ramiro ha venido a quitar un atasco. El atasco acaba de
      subírsele por la manga. A Ramiro le quedan tres visitas esta mañana y preferiría hacerlas sin hurón.
    question: ¿De quién es el hurón?
    answer: Ramiro le devolvió el hurón a {who}, y el hurón le devolvió el lápiz a Ramiro.
    asides: [{ about: "Mascota: hurón", text: que aún no ha mirado en la jaula }]
  - retells: A Gap in the Album
    title: Un hueco en el álbum
    text: >-
      A Manolito le falta un solo país para completar su álbum de sellos: Mongolia. Y resulta que Julián, que vive en
      una de las {count} casas del final de la calle, recibe carta de Mongolia todas las semanas y tira el sobre.
      ¡Lo tira! Manolito no duerme desde que lo sabe.
    question: ¿En qué casa debe preguntar Manolito?
    answer: Manolito llamó a la puerta de la casa {answer} y salió abrazado a la papelera.
    asides: [{ about: "Nombre: Julián", text: que no sabe lo que vale un sobre }]
  - retells: Anyone for Tickets?
    title: Me sobra una entrada
    text: >-
      Tengo dos entradas para la final de tenis y mi cuñada me ha fallado. No pienso llevar a nadie que me pregunte por
      qué después del treinta viene el cuarenta. Dicen que en las {count} casas de enfrente hay una persona que
      entiende, así que he hecho mis averiguaciones.
    question: ¿Quién irá a la final?
    answer: La entrada fue para {who}, y el juez de silla nunca había recibido tantos consejos.
    asides: [{ about: "Deporte: tenis", text: que sin duda tiene buen gusto }]
  - retells: A Mug on the Wall
    title: Una taza al pie del farol
    text: >-
      La noche más fría del año, alguien de estas {count} casas dejó una taza de chocolate al pie de la escalera del
      electricista que arreglaba el farol. El hombre ha vuelto con la taza bien lavada y quiere dar las gracias.
    question: ¿Quién bebe chocolate?
    answer: La taza era de {who}, que volvió a llenarla y además sacó churros.
    asides: [{ about: "Bebida: chocolate", text: que no ahorra en azúcar }]
  - retells: Through the Double Glazing
    title: Concierto al amanecer
    text: >-
      En las {count} casas se hace música, pero solo en la número {first} se ensaya al amanecer, cuando el vigilante
      nocturno vuelve del trabajo. A través de la ventana reconoce «Cielito lindo», pero no con qué lo tocan, y la duda
      le está quitando el sueño.
    question: ¿Qué instrumento es?
    answer: Es {answer.the}, y el vigilante vuelve a dormir de un tirón hasta el mediodía.
  - retells: Fasten Your Seat Belts
    title: Abróchense los cinturones
    text: >-
      La abuela tiene ochenta años, no ha volado nunca y el viernes sale para Lima. Dice que no sube si antes no le
      explican de qué cuelga el aparato. Por suerte, en una de las {count} casas de enfrente vive alguien que trabaja
      en el aeropuerto.
    question: ¿A quién hay que invitar a merendar?
    answer: Tras una hora de charla con {who}, la abuela ha pedido ventanilla.
    asides: [{ about: "Trabajo: aeropuerto", text: que tiene mucho que explicar }]
  - retells: Neighbours from All Over
    title: La calle de las mascotas
    text: En cada una de las {count} casas de la calle de la Concordia viven una persona y su mascota.
    question: ¿De quién es el hámster?
    answer: El hámster es de {who}.
  - retells: The Painted Terrace
    title: Una mano de pintura
    text: Las {count} casas de la calle del Puerto eran todas iguales, hasta que un verano cada una se pintó de un color.
    question: ¿Quién vive en la casa verde?
    answer: La casa verde es de {who}.
  - retells: Over the Garden Fence
    title: Sillas a la puerta
    text: Las noches de calor, las {count} personas de la calle del Olmo sacan una silla a la puerta y charlan, cada cual con su bebida.
    question: ¿Quién bebe limonada?
    answer: La limonada es para {who}.
  - retells: A Musical Street
    title: Una calle con mucho ritmo
    text: En la calle de Santa Cecilia nadie puede quejarse del ruido, porque en cada una de sus {count} casas se toca algún instrumento.
    question: ¿Quién toca el oboe?
    answer: El oboe lo toca {who}.
  - retells: The Morning Rush
    title: Las ocho en punto
    text: A las ocho se abren {count} puertas en la calle de la Estación y salen {count} personas, cada una hacia su trabajo.
    question: ¿Quién trabaja en el hospital?
    answer: En el hospital trabaja {who}.
  - retells: Street in Bloom
    title: Concurso de patios
    text: Se acerca el concurso de patios, y cada una de las {count} casas de la calle de la Parra ha apostado por una flor distinta.
    question: ¿Quién cultiva claveles?
    answer: Los claveles son de {who}.
  - title: Tarde de domingo
    about: "Deporte: fútbol"
    text: Los domingos no se ve un alma en la calle del Sol. En cada una de sus {count} casas hay un televisor encendido, siempre con un deporte distinto.
    question: ¿Quién sigue el fútbol?
    answer: Quien no se pierde un partido de fútbol es {who}.
  - retells: The New Postman
    title: El cartero nuevo
    text: El cartero nuevo se está aprendiendo las {count} últimas casas del reparto, quién vive en cada una y qué animal sale a recibirlo.
    question: ¿En qué casa vive Tomás?
    answer: Tomás vive en la casa {answer}.

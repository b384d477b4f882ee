translates: vet
name: En la clínica veterinaria
description: Unas mascotas, quién las trae y a qué hora tienen cita.
headline: ¿A quién le toca?
words: { verb: entró, person: la mascota, people: las mascotas, which: Qué mascota, place: la cita, places: las citas }
axis:
  name: Hora
  who: la mascota de las {item}
  is: entró [{item.at}]
  isNot: no entró {item.at}
  to: la cita de las {item} era para
  notTo: la cita de las {item} no era para
  mention: la cita de las {item}
  items:
    "8:30": "8:30"
    "8:45": "8:45"
    "9:00": "9:00"
    "9:15": "9:15"
    "9:30": "9:30"
    "9:45": "9:45"
    "10:00": "10:00"
    "10:15": "10:15"
    "10:30": "10:30"
    "10:45": "10:45"
    "11:00": "11:00"
    "11:15": "11:15"
categories:
  Pet:
    name: Mascota
    who: "{item}"
    mention: "{item}"
    items:
      Biscuit: Bombón
      Clover: Trébol
      Domino: Dominó
      Fidget: Zigzag
      Gizmo: Wifi
      Humbug: Regaliz
      Juniper: Kiwi
      Marble: Pecas
      Noodle: Ñoqui
      Pickle: Maní
      Scout: Chispas
      Truffle: Sushi
      Waffle: Flan
  Animal:
    name: Animal
    who: "{item.the}"
    is: es [{item.the}]
    isNot: no es {item.the}
    mention: "{item.the}"
    items:
      cat: el gato
      chinchilla: la chinchilla
      dog: el perro
      ferret: el hurón
      gerbil: el erizo
      guinea pig: la cobaya
      hamster: el hámster
      mouse: el ratón
      rabbit: el conejo
  Owner:
    name: Acompañante
    who: la mascota de {item}
    is: vino [con {item}]
    isNot: no vino con {item}
    to: "{item} trajo a"
    notTo: "{item} no trajo a"
    mention: "{item}"
    items:
      Aisha: { name: Alicia, gender: f }
      Callum: { name: Carlos, gender: m }
      Eva: { name: Eva, gender: f }
      Imran: { name: Ignacio, gender: m }
      Kenji: { name: Jaime, gender: m }
      Lola: { name: Lola, gender: f }
      Owen: { name: Óscar, gender: m }
      Rani: { name: Rocío, gender: f }
      Sven: { name: Sergio, gender: m }
      Uma: { name: Úrsula, gender: f }
      Victor: { name: Víctor, gender: m }
      Yusuf: { name: Yolanda, gender: f }
  Trouble:
    name: Dolencia
    who: la mascota con {item.a}
    is: tenía [{item.a}]
    isNot: no tenía {item.a}
    mention: "{item.the}"
    items:
      bee sting: la picadura
      cough: { name: la tos, forms: { a: tos } }
      earache: { name: la otitis, forms: { a: otitis } }
      itch: { name: el hipo, forms: { a: hipo } }
      limp: { name: la cojera, forms: { a: cojera } }
      rash: el sarpullido
      runny nose: el resfriado
      splinter: la astilla
      toothache: { name: la caries, forms: { a: caries } }
  Blanket:
    name: Manta
    who: la mascota de la manta {item}
    is: llevaba [la manta {item}]
    isNot: no llevaba la manta {item}
    mention: la manta {item}
    items: { blue: azul, green: verde, grey: gris, orange: naranja, pink: rosa, red: roja, tartan: escocesa, yellow: amarilla }
  Village:
    name: Pueblo
    who: la mascota que vive en {item}
    is: vive [en {item}]
    isNot: no vive en {item}
    mention: "{item}"
    items:
      Ashby: Altamira
      Dunmore: Bellavista
      Eastwick: Encinar
      Foxton: Fuentefría
      Holt: Lagunilla
      Kirby: Miraflores
      Linton: Peñalba
      Norley: Río Seco
      Upton: Valverde
  Toy:
    name: Juguete
    who: la mascota de {item.the} de goma
    is: trajo [{item.the} de goma]
    isNot: no trajo {item.the} de goma
    to: "{item.the} de goma era de"
    notTo: "{item.the} de goma no era de"
    mention: "{item.the} de goma"
    items:
      banana: el plátano
      carrot: la zanahoria
      dinosaur: el dinosaurio
      duck: el pato
      fish: el pez
      octopus: el pulpo
      robot: el robot
      rocket: el cohete
  Hid in:
    name: Escondite
    who: ["la mascota escondida en {item.the}", "la mascota de {item.the}"]
    is: se escondió [en {item.the}]
    isNot: no se escondió en {item.the}
    mention: "{item.the}"
    items:
      basket: la cesta
      bin: la papelera
      box: el maletín
      bucket: el balde
      cupboard: el armario
      drawer: el cajón
      plant pot: la maceta
      sink: el lavabo
  Travel:
    name: Transporte
    who: la mascota que viajó en {item}
    is: viajó [en {item}]
    isNot: no viajó en {item}
    mention: "{item.the}"
    items:
      bicycle: la bicicleta
      boat: la lancha
      bus: el autobús
      car: la moto
      taxi: el taxi
      tractor: el tractor
      train: el tren
      van: la camioneta
sentences:
  before:
    - "{a} entró antes que {b}."
    - "{b} tenía cita más tarde que {a}."
    - "{a} pasó a la consulta antes que {b}."
    - "{b} entró más tarde que {a}."
  directly: &gap
    - "{a} entró {gap} antes que {b}."
    - "{b} entró {gap} después que {a}."
    - "{a} tenía cita {gap} antes que {b}."
    - "Atendieron a {b} {gap} después que a {a}."
    - "{b} pasó a la consulta {gap} más tarde que {a}."
  offset: *gap
  # "La mascota de Carlos y Bombón" would seem to be one pet with two owners.
  nextTo: &apart
    - "{a} entró {gap} antes o {gap} después que {b}."
    - "Entre la cita de {a} y la de {b} hubo {gap} de diferencia."
  apart: *apart
  end: ["{a} tenía la primera cita o la última.", "{a} entró en primer lugar o en último."]
stories:
  - retells: That Sinking Feeling
    title: El lavabo tiene ojos
    text: >-
      Total, que tengo {count} citas, todas las mascotas escondidas, voy a lavarme las manos y el lavabo ME MIRA. Grité
      yo. Gritó el lavabo. Llevo todo el día contándolo y sigo sin acordarme de cómo se llamaba el animalito.
    question: ¿Qué mascota se escondió en el lavabo?
    answer: Era {who}, que se libró por un pelo de un baño gratis.
    asides: [{ about: "Escondite: lavabo", text: que me dio el susto de mi vida }]
  - retells: No Sleep Without It
    title: El dinosaurio seguía allí
    text: >-
      Cuando se vació la sala de espera, el dinosaurio todavía estaba allí. Es de goma, está muy mordido y una de las
      {count} mascotas de esta mañana no sabe dormir sin él. La recepcionista ha abierto la agenda y se ofrece a
      llevarlo.
    question: ¿De qué mascota es el dinosaurio?
    answer: Al anochecer, el dinosaurio ya estaba con {who}, y el barrio entero pudo dormir.
    asides: [{ about: "Juguete: dinosaurio", text: que puede protestar toda la noche }]
  - retells: Patient Number One
    title: Mi hija, la veterinaria
    text: >-
      «¡Tu primera mañana de veterinaria! ¿Cuántos pacientes tuviste?». «Fueron {count}, mamá». «¿Y cómo se llamaba el
      primero? Es para bordarlo en un cojín». Hubo un largo silencio. Con los nervios, la doctora Quiroga no recordaba
      ni cuántas patas tenía.
    question: ¿Qué mascota entró primero?
    answer: En el cojín se lee «{who}», con una orla de termómetros en punto de cruz.
  - retells: To Bee or Not to Bee
    title: Miel sobre hojuelas
    text: >-
      Estimada doctora: Me dicen que una de las {count} mascotas que atendió hoy tuvo unas palabras con una de mis
      abejas. Ignoro su nombre. Le ruego que le haga llegar esta miel, con las disculpas de toda la colmena y de Su
      Majestad.
    question: ¿Qué mascota tenía la picadura?
    answer: La miel fue para {who}, que ya solo huele flores de plástico.
    asides: [{ about: "Dolencia: picadura", text: que solo quería hacer amigos }]
  - retells: Light Paws
    title: Ladrón de pata blanca
    text: >-
      La veterinaria atendió a {count} animales esta mañana, y desde entonces no encuentra el lápiz, el reloj ni la tapa
      del termo. Ella no acusa a nadie. Solo le gustaría saber, por pura curiosidad, cómo se llamaba el hurón.
    question: ¿Qué mascota es el hurón?
    answer: Es {who}, que devolvió además una cucharita que nadie había reclamado.
    asides: [{ about: "Animal: hurón", text: que tintineaba un poco al salir }]
  - retells: When Was Waffle?
    title: Flan para esta noche
    text: >-
      Abuela, gracias por quedarte con Flan. El jarabe le toca doce horas justas después de la cita de esta mañana.
      Había {count} mascotas y ya no sé qué hora era la nuestra. La cuchara está en la mesa. Ponte los guantes del
      horno.
    question: ¿A qué hora entró Flan?
    answer: Flan entró {answer.at}, y {answer.at} de la noche no aparecía por ninguna parte.
    asides: [{ about: "Mascota: Flan", text: que huele el jarabe a través de las paredes }]
  - retells: Last but Not Least
    title: Paciente diez mil
    text: >-
      La última de las {count} citas de hoy era la número diez mil en la historia de la clínica. Había preparados un
      discurso y una caja de regalos, pero a esas alturas todo el mundo pensaba ya en el almuerzo.
    question: ¿Qué mascota entró en último lugar?
    answer: El premio fue para {who}, que apartó los regalos y se quedó con la caja.
  - retells: Sven’s Brave Face
    title: Sergio el Valiente
    text: >-
      De las {count} mascotas de hoy, ninguna se quejó. A Sergio, que solo venía de acompañante, hubo que sentarlo y
      abanicarlo con una radiografía. La enfermera le ha hecho un diploma al valor, y cree justo que su mascota tenga
      otro.
    question: ¿Qué mascota vino con Sergio?
    answer: El segundo diploma fue para {who}, que no se separó de Sergio en tan duro trance.
    asides: [{ about: "Acompañante: Sergio", text: que ya conoce estos desmayos }]
  - retells: A Very Good Actor
    title: De qué pata cojea
    text: >-
      De mis {count} casos de esta mañana, el más notable es el de la cojera. Al entrar era de la pata izquierda; al
      salir, de la derecha, y remitió por completo junto al frasco de las golosinas. Debo anotarlo en su ficha.
    question: ¿Qué mascota cojeaba?
    answer: En la ficha de {who} dice ahora «Padece talento. Se receta telenovela».
    asides: [{ about: "Dolencia: cojera", text: que merece un premio de interpretación }]
  - retells: Down the Rabbit Hole
    title: Nada por aquí
    text: >-
      Yo, el Gran Fulanini, asombro de tres continentes, tengo función a las seis y nada que sacar del sombrero. Los
      astros me revelan que hoy pasaron {count} animales por la clínica, y que uno era un conejo con mucha presencia.
      ¡Tráiganme su nombre!
    question: ¿Qué mascota es el conejo?
    answer: Es {who}, que ya figura en el cartel con letras más grandes que Fulanini.
    asides: [{ about: "Animal: conejo", text: que ha nacido para el escenario }]
  - retells: All Aboard the Ark
    title: Contra viento y marea
    text: >-
      A pesar de la crecida del río, las {count} mascotas acudieron hoy a su cita. Una llegó en lancha. Los bomberos la
      quieren para su calendario, y ya tienen listo un chaleco salvavidas diminuto.
    question: ¿Qué mascota viajó en lancha?
    answer: El año que viene, el mes de abril será para {who}, con chaleco y mirando al horizonte.
    asides: [{ about: "Transporte: lancha", text: que no se mareó ni un poco }]
  - retells: Early Doors
    title: Se le pegaron las sábanas
    text: >-
      La veterinaria se quedó dormida y atendió la primera de sus {count} citas en pantuflas. Quien traía a esa mascota
      no dijo nada y se pasó la consulta admirando el techo. Tanta discreción merece unos bombones.
    question: ¿Quién trajo a la primera mascota?
    answer: Los bombones fueron para {answer}, que dijo «¿Qué pantuflas?».
  - retells: The Whole Tooth
    title: Carta al Ratón Pérez
    text: >-
      Querido Ratón Pérez: ¿Atiendes también a animales? Mi mamá es veterinaria y hoy tuvo {count} citas y en una sacó
      una muela con caries. Voy a averiguar de quién era para que sepas adónde ir. Si maúlla, te aviso. Pablito.
    question: ¿Qué mascota tenía caries?
    answer: Pablito añadió «Es {who}», y por la mañana había una moneda en el comedero.
    asides: [{ about: "Dolencia: caries", text: que se portó de maravilla }]
  - retells: Think Pink
    title: La vida en rosa
    text: >-
      AVISO. En una de las {count} citas de esta mañana quedó olvidada una manta rosa. Ya puede recogerse: la hemos
      lavado con agua muy caliente, junto con las batas blancas del doctor. El doctor agradecerá que no se hagan
      comentarios.
    question: ¿Qué mascota llevaba la manta rosa?
    answer: La manta volvió con {who}, y al doctor lo llaman ya «el Flamenco».
    asides: [{ about: "Manta: rosa", text: que ha llenado de color la clínica }]
  - retells: Lola Rings Up
    title: Llama Lola
    text: >-
      «Soy Lola, estuve ahí esta mañana. ¿Era una gota cada ocho horas u ocho gotas cada hora?». Y se corta. Hoy hubo
      {count} citas, y todas las fichas están archivadas por el nombre de la mascota.
    question: ¿Qué mascota vino con Lola?
    answer: Lola trajo a {who}. Las gotas, por cierto, eran pastillas.
    asides: [{ about: "Acompañante: Lola", text: que sigue esperando su medicina }]
  - retells: And Finally
    title: Quedó en el tintero
    text: >-
      Una estudiante en prácticas asistió a las {count} citas de la mañana y fue anotando qué tenía cada mascota, hasta
      que se quedó sin tinta justo antes de la última. Ya se imagina por cuál le va a preguntar el profesor.
    question: ¿Qué tenía la última mascota?
    answer: Tenía {answer.a}, y el profesor preguntó por todas las demás.
  - retells: Cough Up
    title: Jarabe a domicilio
    text: >-
      Han terminado las {count} citas de la mañana, ya no queda nadie y en el mostrador sigue un frasco de jarabe para
      la tos. La recepcionista podría entregarlo de camino a casa, si supiera a quién.
    question: ¿Quién trajo a la mascota con tos?
    answer: La recepcionista le llevó el jarabe a {answer}, que estaba a punto de abrir el pegamento de la recepción.
  - retells: Morning Surgery
    title: Un lunes cualquiera
    text: >-
      Fue un lunes como tantos en la clínica San Roque. El veterinario atendió a {count} animales, cada uno de una
      especie, y solo se llevó un mordisco.
    question: ¿Qué mascota es la chinchilla?
    answer: La chinchilla es {who}.
  - retells: In the Waiting Room
    title: ¿Y el suyo qué tiene?
    text: >-
      Gente que no se saluda en el ascensor se cuenta la vida en la clínica veterinaria. A mediodía, {count} personas lo
      sabían todo de las mascotas de las demás.
    question: ¿Qué mascota vino con Rocío?
    answer: Rocío trajo a {who}.
  - retells: Nothing Serious
    title: Sana, sana
    text: >-
      La doctora Paredes vio hoy a {count} mascotas antes del almuerzo. Ninguna tenía nada grave, aunque todas opinaban
      lo contrario.
    question: ¿Qué mascota tenía una astilla?
    answer: La astilla se la sacaron a {who}.
  - retells: A Country Practice
    title: Veterinario rural
    text: >-
      La clínica de don Anselmo es la única en muchos kilómetros a la redonda. Sus {count} pacientes de esta mañana
      venían cada uno de un pueblo distinto.
    question: ¿Qué mascota vive en Miraflores?
    answer: En Miraflores vive {who}.
  - retells: A Frosty Morning
    title: Un frío de perros
    text: >-
      El martes amaneció helando, y las {count} mascotas que tenían cita llegaron envueltas en sus mantas, sin asomar
      más que el hocico.
    question: ¿Qué mascota llevaba la manta amarilla?
    answer: La manta amarilla era de {who}.
  - retells: Something to Chew On
    title: Premio a la buena conducta
    text: >-
      El enfermero guarda unos juguetes para los pacientes que se portan bien. Hoy vinieron {count} mascotas, y él,
      mirando un poco para otro lado, decidió que todas merecían uno.
    question: ¿Qué mascota recibió el pulpo de goma?
    answer: El pulpo fue para {who}.
    verbs: { Juguete: { is: "recibió [{item.the} de goma]", isNot: "no recibió {item.the} de goma" } }
  - retells: The Locum
    title: El suplente
    text: >-
      Un suplente se ocupa de la clínica durante quince días. La primera mañana tenía {count} animales que atender y a
      nadie que le dijera dónde se guarda el algodón.
    question: ¿Qué mascota entró primero?
    answer: El suplente empezó por {who}.
  - retells: Booster Day
    title: Día de vacunas
    text: >-
      Toca la vacuna anual, y {count} personas han traído hoy a sus mascotas. Todas les habían dicho que iban al parque.
    question: ¿Qué mascota entró en último lugar?
    answer: La última cita fue la de {who}.
  - retells: Case Notes
    title: Letra de médico
    text: >-
      La veterinaria pasa a limpio sus notas mientras almuerza. Hoy son {count} animales, cada uno con su dolencia, y no
      entiende su propia letra.
    question: ¿Qué tenía Maní?
    answer: Maní tenía {answer.a}.
  - retells: Saturday Clinic
    title: Abierto los sábados
    text: >-
      La clínica abre los sábados por la mañana para quienes no pueden ir entre semana. Este sábado hubo {count} citas.
    question: ¿A qué hora entró Wifi?
    answer: Wifi entró {answer.at}.
  - retells: Hide and Seek
    title: Ni un alma
    text: >-
      Alguien dejó las jaulas mal cerradas en la sala de espera. Cuando la enfermera salió a llamar a la primera de las
      {count} mascotas, allí no se veía ni un bigote.
    question: ¿Qué mascota se escondió en el armario?
    answer: La enfermera encontró a {who} en el armario.

family: plan
translates: country-house
name: Un fin de semana en Villa Membrillo
description: Planos de una casa de campo a cuyas visitas no se las puede dejar a solas con nada.
headline: ¿Quién estaba en la biblioteca?
areas:
  hall: el vestíbulo
  library: la biblioteca
  lounge: el salón
  dining room: el comedor
  kitchen: la cocina
  study: el despacho
  music room: la sala de música
  bedroom: el dormitorio
  bathroom: el baño
  pantry: la despensa
  passage: el pasillo
  garden: el jardín
  terrace: la terraza
  orchard: el huerto
things:
  armchair: el sillón
  barrel: el barril
  bath: la bañera
  bed: la cama
  bench: el banco
  bookcase: la estantería
  bush: el arbusto
  chair: la silla
  clock: el reloj
  cupboard: el armario
  desk: el escritorio
  fireplace: la chimenea
  globe: el globo terráqueo
  lamp: la lámpara
  path: el sendero
  piano: el piano
  plant: la planta
  pond: el estanque
  rug: la alfombra
  sink: la pila
  sofa: el sofá
  statue: la estatua
  stove: el fogón
  table: la mesa
  tree: el árbol
people:
  Alma: Amelia
  Basil: Basilio
  Cyrus: César
  Dorcas: Dora
  Edwin: Ernesto
  Farida: Fátima
  Gus: Gonzalo
  Hana: Hilda
  Idris: Ismael
  Jocasta: Jimena
  Kofi: Kevin
  Lavinia: Leonor
  Meera: Maya
  Nico: Nicolás
  Odile: Olga
  Percy: Pascual
  Rosa: Rosa
  Sunil: Samuel
stories:
  - retells: A Trifle Too Far
    title: El túnel del flan
    text: >-
      La cocinera dejó el flan un minuto para ir a buscar sus gafas. Cuando volvió, se veía el otro lado. De las {count}
      visitas, solo una se había quedado a solas con él.
    prize: el flan
    question: ¿Quién excavó el túnel?
    answer: Esa noche, por primera vez en su vida, {who} no quiso postre.
  - retells: The Colonel’s Toenails
    title: El coronel no tiene quien lo despinte
    text: >-
      Señora marquesa: Yo no dormía. Reflexionaba, descalzo y con los ojos cerrados. Ahora tengo verdes las uñas de los
      pies. Hay {count} visitas en esta casa, y exijo saber cuál se quedó a solas conmigo.
    victim: el coronel Yáñez
    question: ¿Quién le pintó las uñas al coronel?
    answer: El coronel ya ha perdonado a {who}, y pregunta si hay esmalte azul.
  - retells: Glass Houses
    title: Un diamante de limón
    text: >-
      La marquesa deja su anillo por todas partes, y siempre lo encuentra tal cual. Hoy el diamante es un caramelo de
      limón. Se ruega a las {count} visitas que no mastiquen nada hasta nuevo aviso.
    prize: el anillo
    question: ¿Quién cambió el diamante?
    answer: El diamante apareció en el bolsillo de {who}, muy bien envuelto, entre los demás caramelos.
  - retells: Formula Tortoise
    title: Tortuga de carreras
    text: >-
      «¿La tortuga siempre ha llevado el número siete?». «No, señora marquesa». «¿Y llamas en los costados?». «Tampoco,
      señora marquesa. Me temo que una de las {count} visitas ha tenido con ella una audiencia privada».
    prize: la tortuga
    question: ¿Quién decoró la tortuga?
    answer: Ya la han lavado, pero {who} jura que pintada corría más.
  - retells: Spoiled on Page One
    title: Crónica de un final anunciado
    text: >-
      La misma novela policiaca lleva toda la semana de mano en mano entre {count} visitas. Ahora alguien ha aprovechado
      un rato a solas con ella para escribir el final en la primera página.
    prize: la novela
    question: ¿Quién reveló el final?
    answer: La letra delató a {who}. Para colmo, el final no era ese.
  - retells: The Butler Smiled
    title: La risa del mayordomo
    text: >-
      ¡Treinta y un años de servicio sin mover una ceja! Y hoy, a las cuatro y diez, a Ulpiano se le ha oído una risita.
      Solo admite que una de las {count} visitas le contó algo de un pingüino.
    victim: Ulpiano
    question: ¿Quién hizo reír al mayordomo?
    answer: Todos le piden a {who} que repita el chiste, pero al parecer había que estar allí.
  - retells: Salt in the Pot
    title: Un té con mucha sal
    text: >-
      Del diario del ama de llaves: «Sol y algo de viento. Vinieron {count} a merendar. Perdí de vista la tetera y
      alguien le echó sal. El señor cura se tomó tres tazas por no hacer un feo».
    prize: la tetera
    question: ¿Quién le echó sal al té?
    answer: La cuarta taza fue para {who}, y nadie apartó la vista hasta la última gota.
  - retells: Aunt Winnie Tells All
    title: La tía Visi es una tumba
    text: >-
      La receta del dulce de membrillo es secreto de familia desde 1810. Esta tarde, una de las {count} visitas le dio
      conversación a la tía Visi, que no necesita mucha. La tía cree que se le escapó lo del anís.
    victim: la tía Visi
    question: ¿Quién tiene ahora la receta?
    answer: Seis ollas después, {who} empieza a sospechar que no lleva anís.
  - retells: Butter on the Bow
    title: Concierto en silencio mayor
    text: >-
      El hijo de la marquesa iba a tocar el violín dos horas esta noche. Alguien ha untado el arco con mantequilla, y ya
      no suena. La madre ha puesto en fila a sus {count} visitas, que hacen lo posible por parecer tristes.
    prize: el violín
    question: ¿Quién untó el arco?
    answer: Esa noche, {who} encontró en su almohada una caja de bombones sin remitente.
  - retells: Roses for Nobody
    title: Flores sin nombre
    text: >-
      A las doce llegó un ramo con tarjeta. A las doce y diez, alguien se había quedado a solas con él y ya no había
      tarjeta. Ahora hay {count} visitas que dicen: «Son para mí, está clarísimo».
    prize: el ramo
    question: ¿Quién se guardó la tarjeta?
    answer: "{who} entregó la tarjeta con la cara como un tomate. Las flores eran para el perro."
  - retells: Sardines
    title: El escondite del tío Tobías
    text: >-
      Las reglas son sencillas. El tío Tobías se esconde, {count} visitas lo buscan y la primera que lo encuentra se
      queda con él, sin hacer ruido, hasta que las demás se rindan. Las demás ya se han rendido. Quieren cenar.
    victim: el tío Tobías
    question: ¿Quién encontró al tío Tobías?
    answer: Ganó {who}, que a esas alturas ya lo sabía todo sobre la rodilla del tío.
  - retells: Something Under the Lid
    title: Algo en la cabeza
    text: >-
      AVISO. Se ruega a aquella de las {count} visitas que estuvo a solas con la chistera del señor marqués que retire la rana.
      El señor marqués aún no lo ha notado, pero ya ha preguntado dos veces quién croa.
    prize: la chistera
    question: ¿Quién metió la rana en la chistera?
    answer: A {who} le tocó acompañar a la rana a su casa y pedirle disculpas.
  - title: El loro aprende rápido
    text: >-
      En veinte años, el loro de la marquesa solo había dicho «Buenas tardes». Hoy ha recibido al obispo con un «¿Otra
      vez a comer gratis?». Una de las {count} visitas le ha dado clases particulares.
    prize: { name: el loro, picture: parrot }
    question: ¿Quién le enseñó la frase al loro?
    answer: Bastó con preguntárselo. El loro contestó con la voz de {who}.
  - title: La siesta del notario
    text: >-
      Yo, don Zenón Zubieta, notario, doy fe de que me dormí afeitado y desperté con un bigote de tinta. Doy fe, asimismo,
      de que en la casa había {count} visitas, y de que una sola me hacía compañía.
    victim: { name: el notario Zubieta, look: bald grey tan glasses }
    question: ¿Quién le pintó el bigote al notario?
    answer: "{who} firmó la confesión por triplicado, y con la misma pluma."
  - title: Faltan uvas
    text: >-
      Para despedir el año había doce uvas para cada cual, contadas dos veces. Faltan cinco minutos para las campanadas, y
      ya solo quedan once por cabeza. Las {count} visitas ponen cara de no saber nada.
    prize: { name: el racimo, picture: grapes }
    question: ¿Quién se adelantó con las uvas?
    answer: «Fefiz afo fuevo», dijo {who}.
  - title: La piñata hueca
    text: >-
      Doce niños le pegaron a la piñata durante media hora. Cuando por fin se rompió, cayó un papel: «Vale por dos kilos
      de caramelos». Antes de la fiesta, una de las {count} visitas había estado a solas con ella.
    prize: { name: la piñata, picture: piata }
    question: ¿Quién vació la piñata?
    answer: Los doce niños han ido a cobrarle el vale a {who}. Llevan el palo.

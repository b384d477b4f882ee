# Written by a language model. No native reader has checked it.
name: Español

grammar:
  # One is feminine, since it mostly counts people, rows, columns and areas.
  numbers: [una, dos, tres, cuatro, cinco, seis, siete, ocho, nueve]
  ordinals: ["1.º", "2.º", "3.º", "4.º", "5.º", "6.º", "7.º", "8.º"]
  forms:
    gender: |-
      ^el (agua|águila|ala|alga|alma|ancla|área|arca|arma|arpa|aula|ave|haba|hacha|hada)\b -> f
      ^el \S -> m
      ^la \S -> f
      ^los \S -> mpl
      ^las \S -> fpl
    # "La gata" is a noun with its article, and "La Paz" is a name.
    typed: |-
      ^El (?=\p{Ll}) => el{space}
      ^L(a|os|as) (?=\p{Ll}) => l$1{space}
    a: |-
      ^el\b => un
      ^l(a|os|as)\b => un$1
    bare: |-
      ^(el|la|los|las){space} =>
    article: |-
      ^(el|la|los|las)\b -> $1
    # The endings of an adjective and of a verb that agree with it: "pintad{item.o}", "pertenece{item.n}".
    o: |-
      [m] -> o
      [f] -> a
      [mpl] -> os
      [fpl] -> as
    n: |-
      [mpl, fpl] -> n
      ->
    one: |-
      [m] -> uno
      [f] -> una
    other: |-
      [m] -> el otro
      [f] -> la otra
    first: |-
      ^el\b => el primer
      ^la\b => la primera
    at: |-
      ^0?1([:.]\d\d)?( h)?$ -> a la $&
      ^\d\d?([:.]\d\d)?( h)?$ -> a las $&
      ^(\d{4}|[Ee]nero|[Ff]ebrero|[Mm]arzo|[Aa]bril|[Mm]ayo|[Jj]u[nl]io|[Aa]gosto|\S+bre)$ -> en $&
      ^(el ).* -> $&
      .+ -> el $&
    # What is said of one, as it is said of several.
    plural: |-
      ^({edge}*)es\b(.*) -> $1son$2
      ^({edge}*(?:se )?)fue\b(.*) -> $1fueron$2
      ^({edge}*(?:se )?)hizo\b(.*) -> $1hicieron$2
      ^({edge}*(?:se )?\p{L}*(?:uv|us|vin))o\b(.*) -> $1ieron$2
      ^({edge}*(?:se )?\p{L}*j)o\b(.*) -> $1eron$2
      ^({edge}*(?:se )?\p{L}*[iy])[óo]\b(.*) -> $1eron$2
      ^({edge}*(?:se )?\p{L}+)ó\b(.*) -> $1aron$2
      ^({edge}*(?:se )?\p{L}*[aáe])\b(.*) -> $1n$2
      .* -> $&
    negative: |-
      ^(?!(?:el|la|los|las|una?|quien)\b)\p{Ll}.* -> no $&
    firstPerson: |-
      ^se\b => me
      ^es\b => soy
      ^está\b => estoy
      ^tiene\b => tengo
    # In a phrase that a teacher has typed, an item has its own article unless the phrase gives it one.
    governed: |-
      \b(el|la|los|las|una?|del|al) (\[?)\{item\} => $1 $2{item.bare}
      \{item\} => {item.the}
    # After a comma, "quien" would seem to speak of the one before: "Ana, quien bebe té y Bruno".
    listed: |-
      ^quien\b => la persona que
    # "En quien bebe té y en Ana", or "Ana" would seem to belong to "bebe".
    eachIn: |-
      # Only a pair with one "y" is changed, since a name may have a "y" of its own.
      ^((?:(?! [ye] )[^,])*) [ye] ((?:(?! [ye] )[^,])*)$ => $1 y en $2
    unstopped: |-
      \.$ =>
    shared: |-
      # "No llevaba la manta azul ni la manta roja", since a colour cannot stand without its article.
      (?<=\b(?:tiene|llevaba)[ {edge}]+)la \p{L}+[ {edge}]+$ =>
      \b(junto )?((a|con|de|en|para|por|sobre) )?((el|la|los|las|una?|al|del) )?$ =>
    denials: |-
      (?<=\b(en|de) (el|la) \p{L}+ {edge}.*){edge} o {edge}(?!{edge}*(?:en|de) ) => {edge} ni $1 $2 {edge}
      {edge} o {edge} => {edge} ni {edge}
    # "Ni Ana, ni Bruno ni Clara". The commas between clue numbers are left alone.
    eachDenied: |-
      ,(?= )(?![^()]*\)) => , ni
    needsOwner: |-
      [mpl, fpl] -> yes
    # Labels that say nothing of someone's sex.
    isNeutral: |-
      ^(quien|la (persona|criatura|familia|pareja|mente|mano|visita|estrella|figura|mascota)|el (animal|personaje|equipo|fantasma|cerebro))\b -> yes
    # These guess at the words of a puzzle that comes with no theme.
    verbOfPhrase: |-
      ^(se )?\p{Ll}+ -> $&
    pastOfToBe: |-
      ^no (era|\S+(aba|ía))\b -> era eran
    quotes: |-
      (?<=^|[\s(\[—¿¡])" => «
      " => »
    unbroken: |-
      (?<=\d) (?=€|%|[kcm]?[mg]\b|[hl]\b) => {tie}
      (?<=\b(?:Sra?|Dra?|pág|p)\.) (?=\S) => {tie}
    syllables: |-
      (?<=[aeiouáéíóúAEIOUÁÉÍÓÚ]\p{L}*)(?<=\p{L}{2})(?<!c(?=h)|l(?=l)|r(?=r)|[bcfgp](?=[lr])|[dt](?=r))(?=(?:ch|ll|rr|[bcfgp][lr]|[dt]r|[b-df-hj-nñp-tv-z])[aeiouáéíóú]) => {mark}
    joined: |-
      \b([Dd])e{edge}? {edge}el\b => $1el
      \b([Aa]){edge}? {edge}el\b => $1l
      (?<= )y(?= {edge}*[Hh]?[IiÍí](?![aeo])) => e
      \bo(?= {edge}+(?:[Hh]?[OoÓó]|8|11\b)) => u
      \bO {edge}(?=[Hh]?[OoÓó]) => U {edge}
      \blas {edge}(?=1[:.]\d\d) => la {edge}
      # "Junto a una puerta y tres columnas" would be beside three pillars.
      (?<= )y(?= {edge}+\p{L}+ (?:fila|columna)s? más al ) => y, además,
      # "No está en el piso 1 ni en el 3".
      (?<=\ben{edge}* {edge}*(el|la) \p{L}+{edge}* {edge}*\d(?:[\d, {edge}]|\([^()]*\))*)(,| ni)(?= {edge}*\d\b(?![:.]\d))(?=(?<=ni)|(?:[\d, {edge}]|\([^()]*\))* ni {edge}*\d) => $2 en $1
      # "En la casa gris, en la morada ni en la roja".
      (?<=\ben{edge}* {edge}*(el|la) \p{L}+{edge}* {edge}*[\d\p{Ll}]+(?:[ {edge}]|\([^()]*\))*(?:,(?:[ {edge}]|\([^()]*\))*[\d\p{Ll}]+(?:[ {edge}]|\([^()]*\))*)*),(?= {edge}*[\d\p{Ll}]+(?:[ {edge}]|\([^()]*\))*(?:, {edge}*[\d\p{Ll}]+(?:[ {edge}]|\([^()]*\))*)* ni {edge}*en \1 ) => , en $1
      # "No bebe té; por descarte, bebe leche", where the option has no noun of its own.
      (?<=\bno {edge}*(\p{L}+) (?:(?!así que)[^.;])*; )solo queda{edge}* {edge}*quien (?=\1\b) => por descarte,{space}
    unjoined: |-
      \bdel\b => de el
      \bal\b => a el
      \by, además, => y
      (?<= )e(?= h?[ií]) => y
      \bu(?= (?:h?[oó]|8|11)) => o
    endsInPlural: |-
      [^su]s$ -> yes
    # These tell whether a story, in small letters, states a rule already. A stop at {mark} that `goesOn` ends no sentence.
    goesOn: |-
      \b(sr|sra|srta|dr|dra|d|dña|prof|n)\.\s+{mark} -> yes
    saysCulpritLies: |-
      # "Alguien miente" does not say that the liar is the culprit.
      \b((el|la) (?!verdad|que|mentiros)(\p{L}+ ){1,2}?|quien (lo|la|los|las|se|es) [\p{L} ]+ )(?<!\b(no|nunca|quizá|quizás|vez|veces) )(siempre )?(miente|está mintiendo|mintió)( siempre)? ?([,;:.!—]|y\b|pero|mientras) -> yes
    saysOthersDoNot: |-
      \b(demás|otr[oa]s|resto|inocentes)\b((?!\bno\b|nunca|quizá|pued|veces|algun).)*\b(verdad|sincer) -> yes
      \bs[oó]lo (el|la|quien)\b -> yes
    saysOneCulprit: |-
      \b((s[oó]lo|exactamente) un[oa]?|un[oa] de (ell[oa]s|l[oa]s))\b.*\b(culpable|lo hizo) -> yes
    saysOnce: |-
      \b(cada|tod[oa]s)\b.*\b(distint[oa]s?|diferentes?|una sola vez)\b|\bno hay dos\b -> yes
    saysRowEnds: |-
      izquierda.*derecha|derecha.*izquierda -> yes
    saysFloorEnd: |-
      abajo|planta baja -> yes
    saysNumbered: |-
      numerad -> yes
    saysInOrder: |-
      orden|primero -> yes
  space: " "
  stop: "."
  list: { between: ", ", last: " y " }
  either: "{a} o {b}"
  neither: ni {a} ni {b}
  places: { one: "{place.a}", other: "{n} {places.bare}" }
  minutes: { one: "{n} minuto", other: "{n} minutos" }
  hours: { one: "{n} hora", other: "{n} horas" }
  years: { one: "{n} año", other: "{n} años" }
  amountsInWords:
    { 1 minuto: un minuto, 2 minutos: dos minutos, 5 minutos: cinco minutos, 10 minutos: diez minutos,
      15 minutos: un cuarto de hora, 30 minutos: media hora, 45 minutos: tres cuartos de hora, 1 hora: una hora,
      75 minutos: una hora y cuarto, 90 minutos: una hora y media, 2 horas: dos horas, 2 horas 30 minutos: dos horas y media,
      3 horas: tres horas, 4 horas: cuatro horas, 1 año: un año, 2 años: dos años, 3 años: tres años, 4 años: cuatro años,
      5 años: cinco años, 6 años: seis años, 8 años: ocho años, 10 años: diez años }
  singulars: { os: o, as: a, eses: es, oles: ol, ares: ar, ones: ón }
  pluralVerbs: { a: an, e: en, á: án, es: son, fue: fueron, ó: aron, ió: ieron, yó: yeron, uvo: uvieron, hizo: hicieron, vino: vinieron }
  words: { person: la persona, people: las personas, which: Quién, is: es, are: son, place: el puesto, places: los puestos }
  ask: ¿{which} {a.is}?
  askAxis: ¿Qué {place.bare} corresponde a {a}?
  derived:
    who: "{person} que {phrase}"
    is: "{is} [{phrase}]"
    isNot: no {is} {phrase}

  sentences:
    same: ["{a} {b.is}.", "{a.to} {b}."]
    different: ["{a} {b.isNot}.", "{a.notTo} {b}."]
    neither:
      - "{b} {a.isNot}, y {c} tampoco."
      - "{a} no {b.neither}."
      - "{a.name} no {is} ni {b} ni {c}."
      - "{a} {b.isNot} ni {c.is}."
    allDifferent:
      - "{are} {n} {people.bare} distint{people.o}: {list.listed}."
      - "{n} de {people.article} {count} {people.bare} {are} {list.listed}."
    everyone: ["{people.article} {n} {people.bare} {are} {list.listed}.", "En total {are} {n} {people.bare}: {list.listed}."]
    or:
      - "{a} o bien {b.is}, o bien {c.is}."
      - "{a} {b.either}."
      - "{a} {is} {b.name} o {c}."
      - O {b} o {c} {a.is}.
    either:
      - "{a} o bien {b.is}, o bien {c.is}, pero no las dos cosas."
      - "{a} {b.either}, pero no las dos cosas."
      - "{a} {is} {b.name} o {c}, pero no las dos cosas."
    eitherOf: ["{a} {b.either}.", "O {b} o {c} {a.is}."]
    pairs:
      - En cuanto a {a} y a {b}, {person.a} {c.is} y {person.other} {d.is}.
      - En cuanto a {a} y a {b}, {person.a} {is} {c.name} y {person.other} {d.is}.
    has: ["{a} {trait}."]
    evidence:
      - La última prueba indica que {a} {b.is}.
      - "Hay algo más que es seguro: {a} {b.is}."
      - Un último registro demuestra que {a} {b.is}.

  devices:
    times: [el doble, el triple]
    count: { one: "Exactamente una de estas afirmaciones es cierta: {list}.", other: "Exactamente {n} de estas afirmaciones son ciertas: {list}." }
    culprit: la persona culpable
    question: ¿Quién fue?
    story: Hay {count} personas bajo sospecha, y solo una es culpable. Las pistas te dirán cuál.
    says: "{a} dice: «{statement.unstopped}»."
    statement: "{a} {x}"
    unmasking: Fue {a}, que {list}.
    trait: tiene en «{category}» algo con el rasgo «{trait}»
    "on": Según el orden de «{category}», {a}.
    sum: Con los valores de «{category}», {a}.
    claims: "{a} dice que {b}."

  joined:
    aside: ["{a}, que {x}, {y}.", "{a}, que {x}, {y}.", "{a} (que {x}) {y}."]
    and: "{a} {x} y {y}."
    but: "{a} {x}, pero {y}."
    denied: "{a} {x}, pero {y}."
    besides: "{a} {x}, y {y}."
    shortened: "{a} {x}, {y}."
    relatives: [" que ", " quien ", " cuyo ", " cuya "]
    shared: [" y ", " o bien", ","]

  axes:
    row:
      words: { verb: está, in: en }
      rule: "{places} están numerad{places.o} de izquierda a derecha, del 1 al {last}."
      listed: "De izquierda a derecha: {list}."
      who: "{person} de {place} {item}"
      is: "{verb} [{in} {place} {item}]"
      isNot: no {verb} {in} {place} {item}
      mention: "{place} {item}"
      sentences:
        before: ["{a} {verb} en algún lugar a la izquierda de {b}.", "{b} {verb} en algún lugar a la derecha de {a}."]
        between:
          - "{b} {verb} más a la derecha que {a} y más a la izquierda que {c}."
          - "{b} {verb} más a la izquierda que {c}, pero más a la derecha que {a}."
        directly: ["{a} {verb} justo a la izquierda de {b}.", "{b} {verb} justo a la derecha de {a}."]
        offset: ["{a} {verb} {gap} más a la izquierda que {b}.", "{b} {verb} {gap} más a la derecha que {a}."]
        nextTo: ["{a} {verb} justo al lado de {b}.", "{a} y {b} {verbs} {in} {places.bare} contigu{places.o}."]
        apart: ["Entre {a} y {b} hay exactamente {inner}.", "{a} {verb} a {gap} de {b}, con {inner} en medio."]
        end: ["{a} {verb} en uno de los dos extremos de la fila.", "{a} {verb} {in} {place.first} o {in} {place.article} últim{place.o}."]
        odd: &odd ["{a} {verb} {in} {place.a} de número impar."]
        even: &even ["{a} {verb} {in} {place.a} de número par."]

    floor:
      words: { verb: está, in: en, place: la planta, places: las plantas }
      rule: "{places} están numerad{places.o} de abajo arriba, del 1 al {last}."
      listed: "De abajo arriba: {list}."
      who: "{person} de {place} {item}"
      is: "{verb} [{in} {place} {item}]"
      isNot: no {verb} {in} {place} {item}
      mention: "{place} {item}"
      sentences:
        before: ["{a} {verb} más abajo que {b}.", "{b} {verb} más arriba que {a}."]
        between: ["{b} {verb} más arriba que {a} y más abajo que {c}.", "{b} {verb} más abajo que {c}, pero más arriba que {a}."]
        directly: ["{a} {verb} justo debajo de {b}.", "{b} {verb} justo encima de {a}."]
        offset: ["{a} {verb} {gap} por debajo de {b}.", "{b} {verb} {gap} por encima de {a}."]
        nextTo: ["{a} {verb} justo encima o justo debajo de {b}.", "{a} y {b} {verbs} {in} {places.bare} contigu{places.o}."]
        apart: ["{a} {verb} {gap} por encima o por debajo de {b}.", "Entre {a} y {b} hay exactamente {inner}."]
        end: ["{a} {verb} arriba del todo o abajo del todo."]
        odd: *odd
        even: *even

    order:
      words: { verb: va, in: en, before: antes, after: después }
      rule: "{places} van en orden, del 1 al {last}."
      listed: "El orden es este: {list}."
      who: "{person} de {place} {item}"
      is: "{verb} [{in} {place} {item}]"
      isNot: no {verb} {in} {place} {item}
      mention: "{place} {item}"
      sentences:
        before: ["{a} {verb} {before} que {b}.", "{b} {verb} {after} que {a}."]
        between: ["{b} {verb} {after} que {a} y {before} que {c}.", "{b} {verb} {before} que {c}, pero {after} que {a}."]
        chain: "Van en este orden, aunque puede haber otros en medio: {list.listed}."
        directly: ["{a} {verb} justo {before} de {b}.", "{b} {verb} justo {after} de {a}."]
        offset: ["{a} {verb} {gap} {before} que {b}.", "{b} {verb} {gap} {after} que {a}."]
        nextTo: ["{a} {verb} justo {before} o justo {after} de {b}.", "{a} y {b} {verbs} {in} {places.bare} consecutiv{places.o}."]
        apart: ["Entre {a} y {b} hay exactamente {inner}.", "{a} {verb} {gap} {before} o {after} que {b}."]
        end: ["{a} {verb} en primer lugar o en último lugar."]
        odd: *odd
        even: *even

    time:
      words: { verb: llega, place: la hora, places: las horas }
      rule: "{places} van de {first} a {last}."
      who: "{person} que {verb} {item.at}"
      is: "{verb} [{item.at}]"
      isNot: no {verb} {item.at}
      sentences:
        before: ["{a} {verb} antes que {b}.", "{b} {verb} después que {a}.", "{a} {verb} más temprano que {b}.", "{b} {verb} más tarde que {a}."]
        between: ["{b} {verb} después que {a} y antes que {c}.", "{b} {verb} más tarde que {a}, pero antes que {c}."]
        chain: "Este es el orden en el tiempo, aunque puede haber otros en medio: {list.listed}."
        directly: &timeGap ["{a} {verb} {gap} antes que {b}.", "{b} {verb} {gap} después que {a}.", "{b} {verb} {gap} más tarde que {a}."]
        offset: *timeGap
        nextTo: &timeApart ["{a} {verb} {gap} antes o {gap} después que {b}.", "{a} y {b} {verbs} con {gap} de diferencia."]
        apart: *timeApart
        end: ["{a} {verb} en primer lugar o en último lugar."]

    amount:
      words: { verb: tiene, place: la cantidad, places: las cantidades, less: menos, more: más, least: menos que nadie, most: más que nadie }
      rule: "{places} van de {first} a {last}."
      who: "{person} que {verb} {item}"
      is: "{verb} [{item}]"
      isNot: no {verb} {item}
      sentences:
        before: ["{a} {verb} {less} que {b}.", "{b} {verb} {more} que {a}."]
        between: ["{b} {verb} {more} que {a}, pero {less} que {c}.", "{b} {verb} {less} que {c}, pero {more} que {a}."]
        directly: &amountGap ["{a} {verb} {gap} {less} que {b}.", "{b} {verb} {gap} {more} que {a}."]
        offset: *amountGap
        nextTo: &amountApart ["{a} {verb} {gap} {more} o {gap} {less} que {b}.", "Entre {a} y {b} hay una diferencia de {gap}."]
        apart: *amountApart
        end: ["{a} {verb} o {least} o {most}."]
        total: ["{a} y {b} {verbs} {total} en total.", "En conjunto, {a} y {b} {verbs} {total}."]
        multiple: ["{a} {verb} {times} que {b}."]

    price:
      like: amount
      words: { verb: cuesta, place: el precio, places: los precios }
      sentences:
        nextTo: &priceApart ["{a} {verb} {gap} {more} o {gap} {less} que {b}.", "Entre {a} y {b} hay una diferencia de precio de {gap}."]
        apart: *priceApart
        end: ["A {a} le corresponde el precio más bajo o el más alto."]

    age:
      like: amount
      words: { verb: tiene, place: la edad, places: las edades }
      sentences:
        before: ["{a} {verb} menos edad que {b}.", "{b} {verb} más edad que {a}.", "{b} {is} mayor que {a}.", "{a} {is} menor que {b}."]
        between: ["{b} {is} mayor que {a}, pero menor que {c}."]
        nextTo: &ageApart ["{a} {verb} {gap} más o {gap} menos que {b}.", "{a} y {b} se llevan {gap}."]
        apart: *ageApart
        end: ["{a} {verb} la edad más baja o la más alta."]
        total: ["Las edades de {a} y de {b} suman {total}."]
        multiple: ["{a} {verb} {times} de edad que {b}."]

    value:
      like: amount
      words: { place: el valor, places: los valores }
      rule: El valor más bajo es {first}, y el más alto, {last}.
      sentences:
        before: ["{place} de {a} es menor que {place.article} de {b}.", "{place} de {b} es mayor que {place.article} de {a}."]
        between: ["{place} de {b} es mayor que {place.article} de {a}, pero menor que {place.article} de {c}."]
        chain: "{place} aumenta en este orden: {list}."
        directly: &valueGap ["{place} de {b} supera en {gap} a {place.article} de {a}."]
        offset: *valueGap
        nextTo: &valueApart ["Entre {place} de {a} y {place.article} de {b} hay una diferencia de {gap}."]
        apart: *valueApart
        end: ["{place} de {a} es {place.article} menor o {place.article} mayor."]

  reading:
    alike: { exactamente: "", inmediatamente: justo, directamente: justo, en algún lugar: "" }
    likely: { is: [es, era], are: [son, eran], me: [yo], in: [en], verb: [está, estaba], the: [el, la, los, las] }
    vague: [yo, él, ella, ellos, ellas, este, esta, ese, esa, uno, una, otro, otra, ambos, cada, nadie, alguien, todos, quien,
      allí, izquierda, derecha, "no", el, la, los, las, un, solo, también, pero, "y", persona]
    ages: [edad, años]
    opposites: [[izquierda, derecha], [antes, después], [temprano, tarde], [encima, debajo], [arriba, abajo], [más, menos],
      [mayor, menor], [delante, detrás], [par, impar]]
    sentences:
      same: "{a.name} {is} {b}."
      different: "{a.name} no {is} {b}."
      neither: Ni {b} ni {c} {a.is.plural}.
      allDifferent: "{list} {are} {n} {people.bare} distint{people.o}."
      pairs: Entre {a} y {b}, {person.a} {c.is} y {person.other} {d.is}.
    axes:
      row:
        before: ["{a} {verb} más a la izquierda que {b}.", "{b} {verb} más a la derecha que {a}."]
        nextTo: ["{a} {verb} al lado de {b}.", "{a} {verb} junto a {b}."]

  plain:
    axisNames: [Puesto, Posición, Orden]
    quoted: «{item}»
    toldApart: "{item} ({category})"
    numbered: "{category} {item}"
    connectives: ["y", o, ni, "no", ambos, con, una, otra, exactamente, justo]
    who: "{person} con {item}"
    is: va [con {item}]
    isNot: no va con {item}
    ask: ¿Qué elemento de «{category}» va con {a}?
    askAll: ¿Qué va con qué?
    value: el valor en «{category}»
    headings: { edad: la edad, cantidad: la cantidad, precio: el precio, peso: el peso, longitud: la longitud, altura: la altura,
      estatura: la estatura, puntos: la puntuación, puntuación: la puntuación, número: el número, nota: la nota,
      distancia: la distancia, talla: la talla }
    unitHeadings: [minutos, horas, segundos, días, semanas, años, puntos, goles, páginas, metros, vueltas, votos]
    yearHeadings: [año, año de nacimiento]
    years: { place: el año, places: los años }
    stories:
      - Los elementos de estas listas forman {count} grupos. Encuéntralos con ayuda de las pistas.
      - Estas listas se han mezclado. Usa las pistas para volver a formar los {count} grupos.
      - En estas listas se esconden {count} grupos. ¿Sabrías decir qué va con qué?
    titles:
      patterns: ["Un {puzzle} {kind}", "{saying}"]
      words:
        puzzle: [lío, enredo, embrollo, caso, misterio, revoltijo, reto, acertijo, rompecabezas, desafío, enigma]
        kind: [monumental, curioso, muy gordo, de cuidado, con truco, de lápiz y papel, sorprendente, peliagudo, a medida, con miga,
          inesperado, de los buenos, morrocotudo, con sorpresa, de sobremesa, mayúsculo, ingenioso, sin resolver, de tarde de lluvia, tremendo]
        saying: ["¿Qué va con qué?", Cada cosa en su sitio, Sigue las pistas, Cada oveja con su pareja, Atando cabos, Patas arriba]
    sentences:
      same: ["{a} {b.is}.", "{a} {b.is}.", "{a.name} y {b} van en el mismo grupo."]
      different: ["{a} {b.isNot}.", "{a} {b.isNot}.", "{a.name} y {b} van en grupos distintos."]
      allDifferent: ["{list} van en {n} grupos distintos."]
      or: ["{a} {b.either}.", "{a} o bien {b.is}, o bien {c.is}."]
      either: ["{a} {b.either}, pero no con las dos cosas.", "{a} o bien {b.is}, o bien {c.is}, pero no las dos cosas."]
      pairs: ["En cuanto a {a} y a {b}, un elemento {c.is} y el otro {d.is}."]
    counting:
      odd: Contando desde {first}, {a} ocupa una posición impar (primera, tercera, etcétera).
      even: Contando desde {first}, {a} ocupa una posición par (segunda, cuarta, etcétera).
    compound:
      not: "Esto es falso: {a}."
      notOrder: "Esto es falso (y puede que vayan en el mismo grupo): {a}."
      all: "Todas estas afirmaciones son ciertas: {list}."
      any: "Al menos una de estas afirmaciones es cierta: {list}."
      one: "Exactamente una de estas afirmaciones es cierta: {list}."
      if: Si {a}, entonces {b}.
      part: "[{a}]"
      between: "; "

  columns:
    people:
      - { for: "nombre, nombres, persona, personas, quién" }
      - for: alumno, alumna, alumno/a, alumnado, estudiante, niño, niña, niño/a, amigo, amiga, jugador, jugadora, jugadores,
          invitado, invitada, vecino, vecina, pirata, detective, astronauta, maestro, maestra, profesor, profesora
      - { for: "personaje, héroe, heroína", words: { person: el personaje, people: los personajes } }
      - for: animal, animales, ave, pájaro, insecto, dinosaurio, dragón, monstruo, perro, gato
        creatures: "{item}"
        words: { person: el animal, people: los animales, which: Qué animal }
    givenNames: adrián, alba, alejandro, álvaro, ana, andrés, bruno, camila, carla, carlos, carmen, clara, daniel, daniela,
      david, diego, elena, emma, eva, hugo, inés, irene, iván, javier, jorge, josé, juan, julia, laura, leo, lola, lucas,
      lucía, luis, manuel, marcos, maría, mario, marta, martín, martina, mateo, miguel, nora, pablo, paula, pedro, rosa,
      santiago, sara, sofía, valentina, valeria
    notPeople: raza, especie, dueño, hábitat, capital, población, símbolo, fórmula, diámetro, lunas, autor
    things: { person: el elemento, people: los elementos }
    who: "{person} que {phrase}"
    line:
      words: { verb: está }
      stories:
        - Hay {count} {people.bare} en fila. Usa las pistas para averiguarlo todo.
        - "{count} {people.bare} han posado en fila para una foto, pero las etiquetas se han despegado. ¿Quién es quién?"
        - "{count} {people.bare} se han puesto en fila para jugar a las adivinanzas. Solo te darán estas pistas."
    stories:
      - "{count} {people.bare} han contestado una encuesta, pero las respuestas se han mezclado. Ordénalas con ayuda de las pistas."
      - Una periodista entrevistó a {count} {people.bare} y luego se le cayó la libreta en un charco. Solo se leen estas pistas.
      - Alguien ha borrado de la pizarra una tabla sobre {count} {people.bare}. ¿Puedes volver a rellenarla?
    favourite: favorito, favorita, preferido, preferida
    denials: no, ninguno, ninguna, nada, nadie, nunca, sí, desconocido, ausente
    determiners: el, la, los, las, un, una, unos, unas
    verbless: { de: es de, en: está en, con: va con }
    children:
      stories:
        - ¡Oh, no! El viento ha mezclado las tarjetas. ¿Puedes ordenarlas?
        - Aquí hay un enigma para ti. Lee cada pista. No hay prisa.
        - ¡Chist! Es un secreto. Solo las pistas te lo dirán.
        - ¡Menudo lío! Necesitamos tu ayuda.
        - Se han caído las etiquetas. ¿Las pegas otra vez?
        - Vamos a jugar. Lee las pistas y busca qué va con qué.
      titles:
        patterns: ["Un {puzzle} {kind}", "{saying}"]
        words:
          puzzle: [lío, juego, enigma, reto, misterio]
          kind: [grande, pequeño, divertido, mágico, secreto, alegre, de colores, para ti]
          saying: ["¡Oh, no!", "¿Lo sabes?", "¡Vaya lío!", Mira bien, "¡Ayúdanos!", Piensa, "¿Quién tiene qué?"]
    usages:
      - { for: "color", creatures: true, is: "es de color [{item.bare}]", isNot: "no es de color {item.bare}" }
      - { for: "nombre", creatures: true, is: "se llama [{item}]", isNot: "no se llama {item}" }
      - { for: "color, colores", favourite: true, is: "prefiere [el color {item.bare}]", isNot: "no prefiere el color {item.bare}" }
      - { for: "bebida", is: "bebe [{item.the}]", isNot: "no bebe {item.the}" }
      - { for: "comida, merienda, fruta, verdura, desayuno, almuerzo, postre, alimento", is: "come [{item.the}]", isNot: "no come {item.the}" }
      - { for: "instrumento", is: "toca [{item.the}]", isNot: "no toca {item.the}" }
      - { for: "deporte", is: "practica [{item.the}]", isNot: "no practica {item.the}" }
      - { for: "ropa, prenda, disfraz", is: "lleva [{item.the}]", isNot: "no lleva {item.the}" }
      - { for: "lugar, habitación, sala, hábitat", articles: true, is: "está [en {item.the}]", isNot: "no está en {item.the}" }
      - { for: "ciudad, pueblo", is: "vive [en {item}]", isNot: "no vive en {item}" }
      - { for: "país, países, origen", is: "es [de {item}]", isNot: "no es de {item}" }
      - { for: "transporte, vehículo", is: "viaja [en {item.bare}]", isNot: "no viaja en {item.bare}" }
      - { for: "idioma, lengua", is: "habla [{item.bare}]", isNot: "no habla {item.bare}" }
      # A job's name has a sex, which its holder may not.
      - { for: "profesión, oficio, trabajo", quoted: true, is: "tiene [el oficio de {item.bare}]", isNot: "no tiene el oficio de {item.bare}" }
      - { for: "palabra, vocabulario, verbo, adjetivo, sustantivo", quoted: true, forms: [words, weekdays, months], who: "{person} con la palabra {item}", is: "tiene [la palabra {item}]", isNot: "no tiene la palabra {item}" }
      - { for: "libro, cuento, poema", quoted: true, favourite: true, is: "lee [{item}]", isNot: "no lee {item}" }
      - { for: "película, canción, serie", quoted: true, favourite: true, is: "elige [{item}]", isNot: "no elige {item}" }
      - { for: "apellido", is: "se apellida [{item}]", isNot: "no se apellida {item}" }
      - { for: "asignatura, materia, afición, juego, música, estación", favourite: true, articles: true, is: "prefiere [{item.the}]", isNot: "no prefiere {item.the}" }
      - { favourite: true, articles: true, is: "prefiere [{item.the}]", isNot: "no prefiere {item.the}" }
      - { articles: true, who: "{person} con {item.the}", is: "tiene [{item.the}]", isNot: "no tiene {item.the}" }
      # With no article, an item stands in quotation marks, where it needs none.
      - for: mascota, animal, juguete, regalo, objeto, herramienta, flor, forma, destino, tarea, asignatura, materia, afición, juego
        quoted: true
        is: tiene [{item}] como {heading}
        isNot: no tiene {item} como {heading}
      - { favourite: true, quoted: true, is: "prefiere [{item}]", isNot: "no prefiere {item}" }
      - { for: "edad, edad (años)", forms: [numbers], axis: { kind: age }, is: "tiene [{item}] años", isNot: "no tiene {item} años" }
      - { for: "edad", forms: [measures], axis: { kind: age }, is: "tiene [{item}]", isNot: "no tiene {item}" }
      - { for: "hora, llegada, día, fecha, mes", forms: [times, weekdays, dates, months], axis: { kind: time, words: { verb: llega } }, is: "llega [{item.at}]", isNot: "no llega {item.at}" }
      - { for: "salida, inicio", forms: [times], axis: { kind: time, words: { verb: sale } }, is: "sale [{item.at}]", isNot: "no sale {item.at}" }
      - { for: "cumpleaños", forms: [weekdays, dates, months], is: "cumple años [{item.at}]", isNot: "no cumple años {item.at}" }
      - { for: "precio, coste, costo, gasto", forms: [numbers, measures], axis: { kind: price, words: { verb: paga } }, is: "paga [{item}]", isNot: "no paga {item}" }
      - { for: "dinero, ahorros, paga", forms: [measures], axis: { kind: amount, words: { verb: tiene } }, is: "tiene [{item}]", isNot: "no tiene {item}" }
      - { for: "altura, estatura", forms: [measures], axis: { kind: amount, words: { verb: mide } }, is: "mide [{item}]", isNot: "no mide {item}" }
      - { for: "peso", forms: [measures], axis: { kind: amount, words: { verb: pesa } }, is: "pesa [{item}]", isNot: "no pesa {item}" }
      - { for: "puntos, puntuación", forms: [numbers], is: "tiene [una puntuación de {item}]", isNot: "no tiene una puntuación de {item}" }
      - { for: "número, dorsal", favourite: true, forms: [numbers], who: "{person} con el {heading} {item}", is: "tiene [el número {item}]", isNot: "no tiene el número {item}" }
      - { quoted: true, who: "{person} con {item} en «{category}»", is: "tiene [{item}] en «{category}»", isNot: "no tiene {item} en «{category}»" }
      - forms: [numbers, measures, times, weekdays, months, dates]
        who: "{person} con «{item}» en «{category}»"
        is: tiene [«{item}»] en «{category}»
        isNot: no tiene «{item}» en «{category}»

# A name that was typed with no article stands in quotation marks, where it needs none.
planNames:
  the: |-
    «{name}»
    {name} | el *, la *, los *, las *, don *, doña *
  a: "{the.a}"
  any: "{a}"
  in: en {it}
  on: |-
    sobre {it}
    en {it} | silla, sillón, sofá, banco, taburete, trono, cama, hamaca, tumbona, camino, sendero, escalera, saco de dormir, charco
  beside: junto a {it}
  trait: |-
    con el rasgo «{name}»
    con {name} | gafas, lentes, sombrero, barba, bigote, bufanda, gorra, casco, delantal, corbata, abrigo, paraguas, trenzas
    {name} | con *, sin *
  someone: alguien {it}
  nobody: nadie {it}
  person: persona {it}
  people: personas {it}

planClues:
  place:
    row: en la fila {list}
    column: en la columna {list}
    wall: contra una pared
    corner: en una esquina
    square: en la casilla {square}
    squares: { some: "en una de las casillas {list}", any: "en ninguna de las casillas {list}" }
    run: "{from}-{to}"
    sameArea: en la misma zona que {who}
    theirArea: en la zona de {who}
    theirAreaAndThey: en la zona de {who} (contando a {who})
    both: "{x} y {y}"
    further: más al {way} que {who}
    rows: { one: "{n} fila más al {way} que {who}", other: "{n} filas más al {way} que {who}" }
    columns: { one: "{n} columna más al {way} que {who}", other: "{n} columnas más al {way} que {who}" }
  way: { north: norte, east: este, south: sur, west: oeste }
  choices: { between: "{x}, {y}", last: "{x} o {y}" }
  fact:
    is: estaba {x}
    isNot: no estaba {x}
    narrowed: estaba {x}, {y}
    and: estaba {x} y {y}
    but: estaba {x}, pero no {y}
    neither: no estaba ni {x} ni {y}
    notBoth: no estaba a la vez {x} y {y}
    either: estaba o {list}
    orBoth: estaba {x} o {y}, o las dos cosas
    orNotBoth: estaba {x} o {y}, pero no las dos cosas
    only: era la única persona {x}
    alone: estaba a solas
    aloneIn: estaba a solas {in}
    notAlone: no estaba a solas
    others: { one: "compartía zona con {n} sola persona", other: "compartía zona con exactamente {n} personas" }
    othersIn: { one: "estaba {in} con {n} sola persona", other: "estaba {in} con exactamente {n} personas" }
    aloneWith: estaba a solas con {someone}
    aloneWithIn: estaba {in}, a solas con {someone}
    including: compartía zona con exactamente {n} personas, entre ellas {someone}
    includingIn: estaba {in} con exactamente {n} personas, entre ellas {someone}
    someone: estaba en la misma zona que {someone}
    someoneIn: estaba {in} con {someone}
    nobody: estaba en una zona donde no había {nobody}
    nobodyIn: estaba {in}, donde no había {nobody}
  said: "{who} {fact}"
  facts: "{x}, y {y}"
  clauses: "{x}, y {y}"
  anyone: { someone: alguien, nobody: nadie, person: persona, people: personas }
  count:
    nobody: no había {nobody} {x}
    someone: había {someone} {x}
    exactly: { one: "había exactamente {n} {kind} {x}", other: "había exactamente {n} {kind} {x}" }
    inAll: en total, había exactamente {n} {kind} {x}
    least: { one: "había al menos {n} {kind} {x}", other: "había al menos {n} {kind} {x}" }
    another: alguien que no era {who} estaba {x}
    anyOf: en cuanto a {list}, al menos una de estas personas estaba {x}
    someOf: { one: "en cuanto a {list}, exactamente {n} de estas personas estaba {x}", other: "en cuanto a {list}, exactamente {n} de estas personas estaban {x}" }
    noneEmpty: ninguna zona estaba vacía
    empty: { one: "exactamente {n} zona estaba vacía", other: "exactamente {n} zonas estaban vacías" }

planRules:
  full: En cada fila y en cada columna hay exactamente una persona.
  apart: No hay dos personas en la misma fila ni en la misma columna.
  outside: Nadie estaba fuera de las zonas con nombre.
  blocked: "Nadie puede estar sobre estas cosas: {list}."
  blockedAt: "{name} en {list}"
  culprit: "La persona culpable estaba a solas con {who}: no había nadie más en esa zona."
  prize: En todas las reglas y pistas, {who} cuenta como una persona y ocupa su propia casilla.
  area: Una zona es una parte del plano que tiene nombre, bajo techo o al aire libre.
  square: Cada casilla se nombra con la letra de su columna y el número de su fila.
  beside: «Junto a» quiere decir en una casilla vecina de la misma zona, nunca en diagonal.
  besideEdge: Se está junto a {list} cuando queda en un lado de la propia casilla.
  besideAnyEdge: Alguien está junto a una puerta o una ventana si esta queda en un lado de su casilla.
  wall: Todo borde de una zona cuenta como pared, también al aire libre y donde hay puertas o ventanas.
  corner: Una esquina es una casilla en la que se juntan dos bordes de su zona.
  itself: Quien está sobre un objeto no está a la vez junto a él.
  north: El norte queda arriba. Para el norte y el sur solo cuentan las filas, y para el este y el oeste, solo las columnas, sea cual sea la zona.
  alone: «A solas» quiere decir sin nadie más en la misma zona.
  someone: Estar con alguien no impide que haya más gente en esa zona.
  kind: «La única persona en una silla» y los demás recuentos abarcan todos los objetos de ese tipo que hay en el plano.

planPlain:
  title: ¿Dónde estaba cada cual?
  story: El plano muestra dónde pudo estar cada persona, y las pistas dicen dónde estaba. Encuentra la casilla de cada una.
  question: ¿Dónde estaba cada persona?
  culpritTitle: A solas con {who}
  culpritStory: Alguien estuvo a solas con {who}. Usa las pistas para situar a todo el mundo en el plano y sabrás quién fue.
  culpritQuestion: ¿Quién estaba a solas con {who}?
  answer: "{culprit} estaba a solas con {who} {in}."

planReading:
  alike: >-
    está = estaba, estuvo = estaba, están = estaban, hay = había, se encontraba = estaba, exactamente =, justo =, más =,
    a el lado de = junto a, habitación = zona, sala = zona, sobre = en, encima de = en, un = el, una = la
  opposites: norte = sur, este = oeste, estaba = no estaba, había = no había, alguien = nadie

planSteps:
  rows: { one: "la fila {list}", other: "las filas {list}" }
  columns: { one: "la columna {list}", other: "las columnas {list}" }
  rowsAndColumns: "{rows} y {columns}"
  range: "{from}-{to}"
  in: en {lines}
  on: en {list}
  was: { one: "{who} estaba {x}", other: "{who} estaban {x}" }
  wasNot: { one: "{who} no estaba {x.denials}", other: "{who} no estaban {x.denials}" }
  and: "{a}, y {b}"
  pause: "{a}, {b}"
  so: "{because}, así que {result}"
  listed: "{fact}: {list}"
  goBy: { one: "parte de las casillas que {clues} deja para {who}", other: "parte de las casillas que {clues} dejan para {who}" }
  takes: "{who} ocupaba {lines}"
  taken: { one: "{lines} estaba ocupada", other: "{lines} estaban ocupadas" }
  free: solo quedan libres {lines}
  whoever: quien estaba en {square}
  struck: { one: "la casilla {list} está descartada", other: "las casillas {list} están descartadas" }
  struckMany: ya hay otras casillas descartadas para {who}
  ratherThan: "{fact}, no en {list}"
  thus: así que {result}
  eitherWay: en ambos casos, {result}
  anyWay: en todos los casos, {result}
  likewise: del mismo modo, {because}
  since: como {because}, {result}
  numbers: una dos tres cuatro cinco seis siete ocho nueve diez once doce
  oneLeft: solo queda una casilla para {who}
  lastLines: solo quedan {row} y {column}
  confined: { because: "todas las casillas de {who} están en {lines}", result: "no había nadie más en {lines}" }
  locked: { because: "{who} se reparten {lines}", result: "no había nadie más en {lines}" }
  nowhere: { because: "otra persona en {square} dejaría sin casilla a {who}", result: "no había nadie más en {square}" }
  onlyPerson: solo {who} podía ocupar {line}
  onlyCell: en {line} solo queda {square}
  mustHold: "{clue} no se puede cumplir de otra forma"
  cases: ninguna forma de cumplir {clue} permite otra cosa
  count:
    alone: "{who} estaba a solas"
    notAlone: "{who} no estaba a solas"
    withOne: "{who} estaba con una sola persona"
    nobodyElse: no había nadie más {x}
    nobodyElseThere: allí no había nadie más
    empty: esas casillas quedan descartadas
    vacant: no había nadie en {list}
    occupied: { one: "había alguien en {list}", other: "había gente en {list}" }
    none: "{nobody} podía estar {x}"
    noOther: nadie más podía estar {x}
    only: { one: "solo {who} podía estar {x}", other: "solo {who} podían estar {x}" }
    onlyWith: { one: "solo {who} podía estar con {host} {x}", other: "solo {who} podían estar con {host} {x}" }
    onlyOf: { one: "entre las {kind} solo {who} podía estar {x}", other: "entre las {kind} solo {who} podían estar {x}" }
    fills:
      because:
        one: quien ocupaba {lines} tenía que estar {x}
        other: las {n} personas de {lines} tenían que estar {x}
      result: no había nadie más {x}
    spans:
      because: "las {kind} que estuvieran {x} solo podían estar en {lines}"
      tooFew:
        one: "las {kind} que estuvieran {x} solo podían estar en {lines}, donde cabe una como mucho"
        other: "las {kind} que estuvieran {x} solo podían estar en {lines}, donde caben {n} como mucho"
      result: { one: "quien ocupaba {lines} estaba {x}", other: "quienes ocupaban {lines} estaban {x}" }
  suppose: supongamos que {fact}
  stranded: "{because}, lo que deja sin casilla a {who}"
  emptyLine: entonces no queda nadie para {line}
  but: pero {fact}
  whichBreaks: "{because}, lo que contradice {clue}"
  breaks: eso contradice {clue}
  impossible: eso no puede ser
  verdict: la persona culpable es {who}, que estaba a solas con {victim} {x}
  look:
    first: sitúa primero a {who}
    follow: supón que {fact} y tacha lo que eso descarta. A los pocos pasos, algo falla
    placed: ¿Qué casillas quedan para {who}?
    confined: Mira las casillas que quedan para {who}. ¿Qué tienen en común?
    locked: Compara las casillas que quedan para {who}. ¿Qué filas o columnas necesitan?
    nowhere: Mira las casillas que quedan para {who}. ¿Qué otra casilla las descartaría todas?
    onlyPerson: ¿Quién podría estar en {line}?
    onlyCell: Recorre {line}. ¿En qué casillas podría haber alguien?
    clue: Vuelve a leer {clue}. ¿Qué descarta ahora?
    clueFor: Vuelve a leer {clue}. ¿Qué te dice sobre {who}?
    victim: "{who} estaba con una sola persona. ¿En qué zonas es posible, y quién podría estar allí?"
    trial: Prueba con {who} en cada casilla que le queda y avanza unos pasos.

steps:
  space: " "
  sentence: "{text}."
  list:
    { comma: ", ", orComma: ", ", pause: ", ", numbers: ", ", and: "{a} y {b}", or: "{a} o {b}", also: "{a}, y {b}", then: "{a} y {b}" }
  clues: { one: "la pista {list}", other: "las pistas {list}" }
  noted: "{fact} ({list.bare})"
  numbered: "{category} {item}"
  toldApart: "{item} ({category})"
  whoever: el grupo de {item}
  same: { is: "{a} es {b}", isNot: "{a} no es {b}" }
  goes: { is: "{a} tiene {b}", isNot: "{a} no tiene {b}" }
  row: { in: en, is: "{item} está {in} {place}", isNot: "{item} no está {in} {place}" }
  floor: { in: en, is: "{item} está {in} {place}", isNot: "{item} no está {in} {place}" }
  clause: "{a} {b}"
  either: "{a} o {b}"
  neither: { one: "{isNot}", other: "ni {a.eachDenied} ni {b} {is.plural}" }
  whichLeaves: "{fact}; solo queda{option.n} {option}"
  plain: { because: "{uses}, así que {result}.", so: "Por tanto, {result}." }
  therefore: "{uses}, así que {result}."
  stated: Marca lo que se dice directamente en {list}.
  eliminated: Por descarte, {result}.
  quote: "La pista {number} dice: «{text.unstopped}»."
  byBoth: Según {list}, {result}.
  byCases: Se cumpla como se cumpla la pista {number}, {result}.
  room: "{item} tiene que dejar margen para {list}"
  locked: "{list} se reparten {options}"
  unshared: "{a}, pero {b}"
  block:
    row: "{list.listed} ocupan lugares seguidos, en ese orden"
    floor: "{list.listed} están en niveles consecutivos, de abajo arriba"
    order: "{list.listed} se suceden en ese orden, sin saltos"
    spaced: "{list.listed} guardan distancias fijas entre sí"
    both: si los dos bloques han de caber
    beside: si ha de quedar sitio para {item}
    around: si todo ha de encajar
    fit: "{aim}, {result}."
  suppose: Supongamos que {fact}.
  then: entonces {result}
  untrue: la suposición es falsa
  breaks: eso contradice {list}
  nowhere: no queda sitio para {item}
  nobody: resulta que nadie {is}
  noneLeft: no queda nada en «{category}» para {item}
  nothing: no queda nada en «{category}» para {item}
  sum: { shared: "{list} han de tener, en un orden u otro, {options}", fits: "{list} solo pueden tener, respectivamente, {options}", or: "{a}, o {b}", twice: "dos veces {value} si se trata del mismo individuo" }
  culprit: { who: la persona culpable, is: es culpable, isNot: es inocente, named: "La persona culpable es {item}." }
  statement: { honest: "lo que dice {item} es verdad", lying: "lo que dice {item} es mentira" }
  speaker: { honest: "{item} dice la verdad", lying: "{item} miente" }
  liar: "{item} miente y que el resto dice la verdad"
  hint:
    read: { one: "Vuelve a leer {list}.", other: "Lee juntas {list}." }
    settle: ¿Qué puedes averiguar sobre {item}?
    ruleOut: ¿Qué puedes descartar para {item}?
    left: En «{category}», ¿qué queda para {item}?
    who: ¿Puedes identificar a {item}?
    choice: ¿Qué se descarta para {item} en ambos casos?
    cases: Repasa los casos posibles. ¿Qué tienen todos en común?
    compare: "Fíjate en {list.eachIn}: compara lo que les queda en «{category}»."
    block: ¿Qué elementos quedan unidos?
    fit: Busca un bloque que se mueva entero. ¿Dónde cabe?
    try: En «{category}», prueba cada opción que queda para {item}.
    sum: ¿Qué parejas de valores encajan?
    liar: Supón, por turnos, que miente cada persona. ¿Pueden decir la verdad todas las demás?
    suspect: Si mintiera {item}, ¿podrían decir la verdad todas las demás personas?
    next: Después, pasa a la pista {number}.
  noHint: No se conoce un primer paso sencillo para este enigma.

new:
  seed: "Semilla: {seed}"

grades:
  beginner: Inicial
  easy: Fácil
  medium: Medio
  hard: Difícil
  expert: Experto
  beyond-expert: Extremo

rules:
  once: Cada elemento se usa una sola vez.
  onceSimply: Cada cual tiene algo distinto.
  guilty: Solo una de las personas sospechosas es culpable.
  liar: La persona culpable miente; las demás dicen la verdad, y el resto de las pistas también.
  partly: Una declaración es mentira si alguna de sus partes es falsa.
  row: "{category}, de izquierda a derecha: {list}."
  floor: "{category}, de abajo arriba: {list}."
  order: "{category}, en orden: {list}."
  between: ", "

setting:
  people: Ana, Bruno, Clara, Diego, Elena, Felipe, Gloria, Hugo, Irene, Javier, Karina, Lucas
  things: { table: la mesa, chair: la silla, plant: la planta, rug: la alfombra, bookcase: la estantería, tree: el árbol,
    bush: el arbusto, bench: el banco, path: el sendero, door: la puerta, gate: el portón, window: la ventana }
  traits: { glasses: gafas, hat: sombrero, beard: barba, scarf: bufanda }
  ten: diez
  eleven: once
  prize: el trofeo
  story: Alguien ha dejado huellas pegajosas en {prize}. Andaban por allí {count} personas, y solo una se quedó a solas con él.
  question: ¿Quién estaba a solas con {victim}?
  answer: Quien estaba a solas con {victim} era {who}.

mystery:
  case: el caso {number}
  ciphers:
    reversed: { name: Alfabeto espejo, rule: "El alfabeto, sin la Ñ, va al revés: la A representa la Z; la B, la Y, y así sucesivamente." }
    shifted: { name: Letra siguiente, rule: "Cada letra representa la anterior, sin contar la Ñ: la B es la A, la C es la B y la A es la Z." }
    shuffled: { name: Parejas cambiadas, rule: "En cada palabra, las letras se han intercambiado de dos en dos: IPTSSA es PISTAS." }
  gap:
    question: ¿Quién {deed}?
    unclear: yo, me, mi, mis, mí, nos, nosotros, nosotras, nuestro, nuestra, nuestros, nuestras, tú, te, ti, tu, tus, usted, ustedes, él, ella, ello, ellos, ellas, lo, le, les, su, sus, este, esta, esto, estos, estas, ese, esa, eso, esos, esas, aquel, aquella, aquello, aquellos, aquellas, aquí, ahí, allí, así, que, y, e, o, u, ni, no, es, era, fue, será, está, estaba, ha, había, tiene, tenía, sigue, caso
    deed: quien {deed} en {case}
    plain: la persona culpable en {case}
  plain:
    detective: la inspectora Vega
    opening: >-
      Una fechoría es mala suerte, y dos son casualidad. Pero en el lugar de los hechos aparecen siempre las mismas caras,
      y {detective} empieza a pensar que una de esas personas está detrás de todo. Resuelve cada caso y anota quién fue.
      Antes del final necesitarás todos los nombres.
    chapter: Capítulo {number}
    interludes:
      first: >-
        {who} no tardó en admitirlo. La idea le había llegado en una nota sin firma, y la nota había acabado en la basura.
        {detective} apuntó el nombre y lo subrayó.
      second: >-
        «Me lo encargaron», dijo {who}, pero no supo o no quiso decir quién. {detective} ya había oído eso antes, y
        empezaba a atar cabos.
      third: >-
        {who} no tuvo más remedio que confesar. Alguien le había dejado instrucciones, escritas con muy buena letra.
        {detective} las miró un buen rato y abrió su libreta por una página en blanco.
      last: >-
        Cuando {who} confesó, ya solo quedaba una pregunta. {detective} releyó la libreta desde el principio y pidió a
        todo el mundo que pasara y tomara asiento.
    finale:
      title: ¿Quién estaba detrás de todo?
      text: >-
        Por fin están en la misma sala las {count} personas sospechosas. Una de ellas lo planeó todo, y alguien la vio el
        día en que empezó esta historia. Los capítulos te han dado sus nombres, y ha llegado la hora de usarlos.
      culprit: la mente maestra
      question: ¿Quién estaba detrás de todo?
    ending: >-
      Había sido {who} desde el primer momento. {motive} {detective} cerró la libreta. El caso había terminado, y lo habías
      resuelto tú.
    motive: Todo empezó como una broma y, como nadie se dio cuenta, la broma siguió.

export:
  facts: "{grade} · {size}"
  category: "{name}: {items}"
  between: ", "
  betweenCommas: "; "
  clues: Pistas
  answer: Solución
  reply: "{question} {reply}"
  facts-of: "{item} ({facts})"
  item: "{item}: {details}"
  plan:
    key: En el plano, un número es una casilla vacía de esa zona. Lo que va entre paréntesis se puede ocupar, y lo que va entre corchetes, no. Una letra en una pared es una puerta, una ventana o algo parecido.
    sign: "{sign} = {name}"
    name: Nombre
    square: Casilla
    area: Zona
  culprit: "Culpable: {name}"

book:
  contents: Índice
  introduction: Introducción
  notes: Notas
  cover-of: Portada de «{title}»
  published-by: Publicado por {publisher}
  isbn: ISBN {isbn}
  colophon: Se ha demostrado que cada enigma de este libro tiene una única solución.
  size: "{positions} × {categories}"
  puzzles:
    one: Enigma {from}
    other: Enigmas {from}-{to}
  run: "{range} ({size})"
  page-number: "{page}"
  between-items: " · "
  key-row: "{first}: {rest}"
  reply: "{question} Respuesta: {answer}"
  see:
    puzzle: Enigma, p. {page}
    hint: Ayuda, p. {page}
    stronger: Segunda ayuda, p. {page}
    strongest: Tercera ayuda, p. {page}
    solution: Paso a paso, p. {page}
    answer: Solución, p. {page}
  hints:
    title: Ayudas
    lede: Cada ayuda te indica por dónde empezar y te deja a ti el descubrimiento. Anota primero lo que las pistas dicen directamente.
  stronger:
    title: Segundas ayudas
    lede: Estas explican el razonamiento. Lee solo la de tu enigma.
  strongest:
    title: Terceras ayudas
    lede: Cada una de estas coloca a una persona en su sitio.
  solutions:
    title: Soluciones paso a paso
    lede: Un camino para cada enigma; el tuyo puede ser igual de bueno. Los números entre paréntesis son los de las pistas.
  answers:
    title: Soluciones
    lede: Cada fila de una tabla reúne los elementos que van juntos.
  any-clues:
    beginner: Todas las pistas son directas. Anota lo que lees, completa la última casilla de cada fila y traslada cada pareja a los demás bloques.
    easy: Los pasos son sencillos, pero una pista no siempre cuenta de golpe todo lo que sabe. Vuelve a leerlas a medida que avances.
    medium: En algún momento tendrás que razonar a fondo una pista, o combinar dos que hablen de lo mismo.
    reread: Una pista suele decir más cuando ya has anotado algo. Vuelve a las que aún no hayas agotado.
    through: Dos pistas que hablan de lo mismo suelen complementarse. Mira qué queda cuando se cumplen las dos.
    ending: Una pista te dice algo de la persona culpable, por ejemplo, dónde estaba. Resuelve la cuadrícula para ver quién encaja.
  how:
    rules: "Cada elemento de un enigma se usa exactamente una vez, así que dos personas o dos lugares nunca comparten nada. Las pistas llevan a una única solución: no hace falta adivinar ni tener conocimientos previos."
    marks-title: La cuadrícula y la tabla
    grid: La cuadrícula tiene una casilla para cada par de elementos. Pon una cruz si no pueden ir juntos, y un sí (una señal de visto) si tienen que ir juntos. Las líneas gruesas dividen la cuadrícula en bloques. En cada fila y cada columna de un bloque hay un solo sí, de modo que, al ponerlo, puedes tachar el resto de ambas.
    table: La tabla tiene una casilla para cada parte de la solución. Escribe a lápiz las opciones posibles y ve tachándolas hasta que quede una. Es útil en los enigmas con lugares en fila y en los que no caben en una cuadrícula.
    figures: Cada dibujo muestra la cuadrícula después de un paso. Las casillas que se deciden en ese paso están sombreadas.
    answer: "Ahora pasa los síes a la tabla y tendrás la respuesta a la pregunta: {answer}."
    done: Ahora pasa los síes a la tabla, y enigma resuelto.
    words-title: Qué significan las pistas
    order: «Justo» e «inmediatamente» significan que no hay nada en medio. «En algún lugar», «más a la izquierda», «antes» y «después» admiten cualquier distancia, salvo que la pista indique una.
    next: «Al lado de» vale para cualquiera de los dos lados. La izquierda y la derecha son las tuyas al mirar la página.
    either: «O… o…» y «o bien… o bien…» significan que una de las dos cosas es cierta. «Ni… ni…» descarta las dos.
    pairs: «En cuanto a A y a B, una persona tiene X y la otra tiene Y» no dice quién tiene qué. Pero A no es B, y quien tiene X no tiene Y.
    several: Una pista puede dar varios datos. Todos son ciertos, así que anótalos uno por uno.
  worksheet:
    title: Enigmas de lógica
    name: Nombre
    date: Fecha
    key: Solucionario
    origin: "Semilla: {seed}. Para volver a crear estas fichas: {command}"
  in-series: "{series} · Volumen {volume}"
  design:
    number: N.º {number}
    chapter: Capítulo {number}
    more: Más enigmas
    case: Caso {number}
    file: Expediente {number}
  column-key: "{key} = {item}"
  facts:
    item: "{item} ({facts})"
    between: ", "
    trait: "{trait}: {items}"
  whodunit:
    statements: Declaraciones
    accuse: Acuso a
    to-grid: La cuadrícula está en la página siguiente.
    continued: Continúa en la página siguiente.
    culprit: "Culpable: {name}"
  mystery:
    cases:
      one: Caso {from}
      other: Casos {from}-{to}
    opening: Así empezó todo
    for: Un caso para {detective}
    cast: Bajo sospecha
    cast-lede: Te encontrarás con estas personas una y otra vez. Una de ellas está detrás de todo.
    closes: El caso {number} cierra el capítulo. Para resolverlo necesitarás saber quién fue culpable en los demás.
    finale: El caso final
    finale-lede: "Queda un solo caso. Para resolverlo necesitarás saber quién fue culpable en los casos de cierre ({numbers})."
    works:
      title: Cómo funciona este libro
      order: Resuelve los casos en orden y anota en tu libreta el nombre de cada culpable.
      carried: El último caso de cada capítulo necesita los nombres descubiertos en ese capítulo, y el caso final, los de los casos de cierre. Esas pistas tienen un hueco para que escribas el nombre.
      check: Cada capítulo termina con una comprobación. Te dice si has acertado, pero no te da las respuestas.
      back: Las ayudas y las soluciones están desordenadas para que no veas ninguna sin querer. Cada caso indica el código de las suyas, por ejemplo, {label}.
    log:
      title: Tu libreta de casos
      lede: Anota el nombre de cada culpable a medida que avances. Te harán falta en casos posteriores.
      mastermind: Detrás de todo
    check:
      title: Comprueba los casos {from}-{to}
      lede: Busca en cada caso a la persona que acusaste y copia su número en las casillas. Después, suma los números.
      yours: Tu total
      right: Total correcto
      verdict: Si los totales coinciden, has acertado todos los casos. Si no, repasa la suma y vuelve después a los casos en los que más dudaste.
      turn: No pases la página hasta que los totales coincidan. En ella se revela a cada culpable de este capítulo.
    stop: Detente aquí
    interlude: Interludio
    ended: Cómo acabaron los casos
    ended-case: "Caso\u00a0{number}: {ending}"
    culprit: La persona culpable era {name}.
    ending:
      title: El desenlace
      warning: Las páginas siguientes revelan quién estaba detrás de todo. Resuelve el caso {number} antes de leerlas.
      answer: La solución del caso {number}
      solution: Una forma de resolverlo
      turned: Están impresas al revés para que nadie las lea sin querer.
    see:
      hint: Ayuda {label}, p. {page}
      solution: Paso a paso {label}, p. {page}
      answer: Solución {label}, p. {page}
      check: Comprobación, p. {page}
    ledes:
      shuffled: Las entradas están desordenadas y ninguna dice de qué caso es. Busca el código que indica el tuyo.
      hints: Cada caso tiene tres ayudas, en páginas distintas. Esta primera te dice dónde mirar.
      stronger: Estas explican el razonamiento.
      strongest: Cada una de estas da una parte de la solución.
      answers: Cada culpable figura con un número. Búscalo entre las personas sospechosas de tu caso, en la comprobación de su capítulo.
    code: La persona culpable tiene el número {code}.
    carried: "{words} ({blank})"
    needs: Una pista con un hueco necesita la respuesta de un caso anterior. Escribe ese nombre en el hueco.
    blanks: "Los nombres de los huecos: {names}."
    blank: "{name} (pista {number})"
    ciphered: "[{name}] {text}"
    ciphered-alone: "[En clave. {rule}] {text}"
    deciphered: "La pista {number} dice: {text}"
    ciphers:
      title: Las claves secretas
      lede: De vez en cuando, una pista está escrita en una clave, cuyo nombre va delante, entre corchetes. Solo han cambiado las letras.
      shown: Impreso
      plain: Significa
      word: Pistas secretas
      example: «{shown}» significa «{plain}».
  devices:
    carried: Una pista con un hueco habla de la persona culpable de un caso anterior. Escribe su nombre en el hueco y lee la pista como si estuviera impreso ahí.
    ciphers: Si una pista empieza con un nombre entre corchetes, está escrita en clave. Descífrala con las claves que siguen a estas páginas y úsala como cualquier otra.
    traits: Un rasgo es un dato sobre un elemento, y aparece junto a él. «Quien ganó era de estatura alta» descarta a todas las personas que no tengan ese rasgo. Usa solo los rasgos que están impresos.
    orders: Puede haber dos categorías con su propio orden, como la hora y la edad. Fíjate en cuál aparece en cada pista. Quien es mayor que alguien no puede ser la persona más joven, pero pudo llegar a cualquier hora.
    sums: Ante una suma, escribe las parejas que encajan. Si un número es el doble de otro, y los números son 2, 3, 4 y 6, la pareja es 2 y 4, o bien 3 y 6. Así que el mayor no es ni 2 ni 3.
    counts: Si una pista dice cuántas de sus afirmaciones son ciertas, acláralas una por una. En cuanto llegues a ese número de ciertas, las demás son falsas.
  case:
    rules: A cada persona sospechosa le corresponde un solo elemento de cada una de las otras listas, y nadie comparte nada. Una de ellas es culpable. Las pistas llevan a una única solución, así que nunca hace falta adivinar.
    heading: Un caso pequeño, paso a paso
    cards: Si una tarjeta trae una frase sobre el personaje, es solo para divertirse. Sus rasgos sí cuentan como pruebas.
    ending: En algunos casos, una pista te dice algo de la persona culpable, por ejemplo, dónde estaba. En otros, las personas sospechosas declaran. Entonces la declaración de la persona culpable es falsa, y todas las demás declaraciones y pistas son ciertas.
    intro: Ha desaparecido el último trozo de pastel. Ana, Bruno y Clara estaban en tres lugares distintos.
    question: ¿Quién se llevó el pastel?
    suspect: { name: Persona, a: Ana, b: Bruno, c: Clara }
    place: { name: Lugar, a: jardín, b: salón, c: cocina }
    tall: estatura alta
    short: estatura baja
    clue: Quien estaba en el jardín era de estatura baja.
    says:
      a: "Ana dice: «Yo estaba en el salón»."
      b: "Bruno dice: «Clara estaba en la cocina»."
      c: "Clara dice: «Yo estaba en el salón»."
    steps:
      a: Empieza por las pistas y deja las declaraciones para después. La pista 1 menciona un rasgo. Ana y Clara son altas, así que ninguna estaba en el jardín. Solo queda Bruno.
      b: Supón, por turnos, que una persona miente y las otras dos no. Si miente Ana, Clara estaba a la vez en la cocina y en el salón. Si miente Bruno, tanto Ana como Clara estaban en el salón. Las dos cosas son imposibles.
      c: Así que Clara miente, y Ana y Bruno dicen la verdad. Ana estaba en el salón, y Clara, en la cocina. Clara se llevó el pastel.
  plan:
    legend: { open: Se puede ocupar, blocks: No se puede ocupar, edge: En las paredes }
    north: "N"
    side:
      north: "lado norte de {cells}"
      east: "lado este de {cells}"
      south: "lado sur de {cells}"
      west: "lado oeste de {cells}"
    alone: Estaba a solas con la persona culpable.
    people: Personas
    suspects: Bajo sospecha
    aloneWith: A solas con la persona culpable
    for-all: Además
    areas: Zonas
    described: "Un plano de {columns} columnas y {rows} filas. {lists}"
    sentence: "{name}: {items}."
    to-plan: El plano está en la página siguiente.
    hints: Cada plano tiene tres ayudas, y cada una dice más que la anterior. Están en páginas distintas para que veas solo la que quieras.
    answers: Cada plano muestra dónde estaba cada persona.
    grades:
      beginner: Cada pista le deja a alguien unas pocas casillas. Coloca a quien solo tenga una, tacha su fila y su columna y vuelve a mirar.
      easy: En estos planos, algunas personas tendrán que esperar su turno. Si todas las casillas de alguien están en una misma fila o columna, nadie más puede usar esa línea.
      medium: Las pistas empiezan a apoyarse unas en otras. Anota a lápiz las casillas de cada persona y pregúntate quién puede ocupar cada fila y cada columna.
      hard: Tendrás que ver qué les quitaría una casilla a las demás personas. Si dejara a alguien sin sitio, táchala.
      expert: Al menos una vez te quedarás sin pasos directos. Prueba a poner a alguien en una casilla, avanza un poco y mira qué falla.
      beyond-expert: Hay una única solución, pero no se llega a ella con una cadena corta de pasos. Tendrás que probar una casilla y seguir el hilo un buen rato.
    level: Encuentra la casilla de cada persona. Ve pista por pista.
    how:
      title: Cómo resolver los planos
      lede: Cada caso muestra un lugar visto desde arriba. Averigua en qué casilla estaba cada persona. Las pistas llevan a una única solución, así que nunca hace falta adivinar.
      rules-title: Las reglas
      legend: Cualquiera puede estar en una casilla vacía o en un objeto que, según la leyenda, se puede ocupar. En los demás objetos no hay nadie.
      areas: Las líneas gruesas son paredes y cercas. Dividen el plano en zonas, cada una con su nombre.
      culprit: La persona culpable es la que estaba a solas con la víctima o con el botín, en una zona donde no había nadie más.
      pencil: Escribe una inicial pequeña donde alguien pueda estar, y una grande cuando ya no tengas dudas. Después, tacha el resto de esa fila y de esa columna.
      shaded:
        beside: Las casillas señaladas están junto a la mesa.
        openings: Las casillas señaladas están junto a la ventana o la puerta.
        wall: Las casillas señaladas están contra una pared.
        corner: Las casillas señaladas son esquinas.
        north: Las casillas señaladas están más al norte que {name}.
      stuck:
        list-title: Anota las casillas
        list: Señala todas las casillas que encajen con la pista de una persona. Si solo queda una, allí estaba.
        line-title: Reserva una línea
        line: Si todas las casillas de alguien están en una misma fila o columna, nadie más estaba en ella. Dos personas limitadas a las mismas dos filas ocupan ambas.
        fill-title: Mira quién puede ocupar una línea
        fill: Si hay tantas personas como filas, hay alguien en cada fila y en cada columna. Si solo una persona puede estar en una línea, allí estaba.
        nowhere-title: Deja sitio para todo el mundo
        nowhere: Tacha una casilla si ocuparla dejaría a otra persona sin ninguna.
        count-title: Cuenta la gente de una zona
        count: Cuando una zona ya tiene todas las personas que admite, las demás estaban en otra parte.
        what-if-title: Pregúntate «¿y si…?»
        what-if: Prueba a poner a alguien en una casilla y sigue el hilo. Si eso contradice una pista, tacha la casilla. Déjalo como último recurso.
    example:
      names: { hall: salón, kitchen: cocina, garden: jardín, chair: silla, table: mesa, tree: árbol, window: ventana, prize: tarta }
      intro: Alguien ha cortado la tarta antes de tiempo. La tarta ocupa una casilla, igual que una persona.
      clues: { a: Ana estaba en la silla., b: Bruno estaba junto a la mesa., c: Clara estaba junto al árbol. }
      steps:
        a: Solo hay una silla, así que Ana estaba en b1. Tacha el resto de la fila 1 y de la columna b.
        b: Hay dos casillas junto a la mesa, porque la tercera queda tras una pared. Una de ellas, d1, está tachada, así que Bruno estaba en c2.
        c: De las dos casillas que hay junto al árbol, b4 está tachada. Así que Clara estaba en a3.
        d: Para la tarta solo queda la casilla d4. Únicamente Clara estaba con ella en el jardín, así que Clara es culpable.
  children:
    level:
      one: 1 estrella
      other: "{count} estrellas"
    levels:
      "1": Hay una sola cuadrícula. Lee cada pista y marca o tacha una casilla.
      "2": Ahora hay más cosas que unir. Ve pista por pista.
      "3": Las cuadrículas van creciendo. Busca filas con una sola casilla libre.
      "4": Algunas pistas sirven más la segunda vez. ¡Vuelve a leerlas!
      "5": Estos son los más difíciles de todos. Tómate tu tiempo.
    answer: "Mi respuesta:"
    traits: "Ayuda con los dibujos ({traits})"
    draw: Haz un dibujo de la historia.
    answers: ¿Acertaste? Las cosas de cada fila van juntas.
    how:
      title: Cómo se juega
      lede: Tres amigos tienen una merienda cada uno. ¿Quién tiene qué? Las pistas te lo dirán.
      friend: { name: Amigo, a: Gato, b: Perro, c: Conejo }
      snack: { name: Merienda, a: manzana, b: pastel, c: pizza }
      clues: { a: Perro tiene el pastel., b: Gato no tiene la manzana. }
      question: ¿Quién tiene la manzana?
      steps:
        a: Perro tiene el pastel. Busca la casilla donde se juntan Perro y el pastel. Márcala con un sí.
        b: Perro no tiene otra merienda. Nadie más tiene el pastel. Pon cruces.
        c: Gato no tiene la manzana. Pon una cruz en esa casilla.
        d: A Gato le queda una casilla. ¡Márcala! Ahora ya ves que Conejo tiene la manzana.
      more: Los enigmas grandes tienen más cuadrículas. Todas funcionan igual.
    grown-up:
      title: Para quien acompaña
      lede: Estos enigmas invitan a leer con atención, no perder el hilo y dar razones. Cada uno tiene una única solución, y en ninguno hace falta adivinar.
      start-title: Empieza a su lado
      start: Haz el primer enigma con tu peque. Nombra los dibujos, lee las pistas en voz alta y deja que sea quien marque y tache. Basta con un lápiz y una goma de borrar.
      stuck-title: Si no sabe cómo seguir
      stuck: Pregunta antes de explicar. «¿Qué dice esta pista?». «¿Qué casilla es esa?». «¿Hay alguna fila con una sola casilla libre?». Una pista que al principio no servía suele servir después.
      wrong-title: Si algo sale mal
      wrong: Una fila llena de cruces y sin ningún sí indica un despiste. Casi siempre viene de saltarse la palabra «no». Compara cada pista con la cuadrícula y deja que encuentre el error por su cuenta.
      pace-title: Que sea un juego
      pace: Cuantas más estrellas, más hay que pensar. Con uno o dos enigmas seguidos es suficiente. Preguntar «¿cómo lo sabes?» enseña más que una respuesta correcta.
    progress:
      title: Mis estrellas
      lede: ¿Resolviste un enigma? ¡Colorea su estrella!
    certificate:
      title: As de los enigmas
      given: Este diploma certifica que
      for: leyó las pistas, pensó mucho y resolvió los enigmas de
      signed: Firma

cover:
  subtitle: Enigmas de lógica para resolver a lápiz
  unit:
    one: enigma
    other: enigmas
  grades: "De {from} a {to}"
  answers: Con soluciones
  largePrint: Letra grande
  headline: ¿Descubrirás quién es quién?
  blurb:
    one: Un puñado de pistas, una cuadrícula vacía y una única solución. Lee con atención, tacha lo imposible y verás cómo encaja todo lo demás.
    other: Un puñado de pistas, una cuadrícula vacía y una única solución. Lee con atención, tacha lo imposible y verás cómo encaja todo lo demás. Para estos {count} enigmas no hace falta cultura general ni suerte, solo un lápiz y la mente despejada.
  headlines:
    second: Cada pista cuenta
    third: Sin adivinar. Pura lógica.
    fourth: Sácale punta al lápiz
  children:
    headline: ¿Te atreves a resolverlo?
  whodunit:
    subtitle: Casos de misterio para resolver a lápiz
    headline: ¿Descubrirás quién fue?
    blurb:
      one: Conoce a las personas sospechosas, sopesa las pistas y tacha lo imposible, hasta que solo una pueda haberlo hecho.
      other: Conoce a las personas sospechosas, sopesa las pistas y tacha lo imposible, hasta que solo una pueda haberlo hecho. Para estos {count} casos no hacen falta corazonadas ni suerte, solo un lápiz y la mente despejada.
  mystery:
    subtitle: Un gran misterio para resolver a lápiz
    headline: ¿Quién está detrás de todo?
    blurb: Una investigación, {count} casos y alguien que mueve los hilos. Guarda todas las respuestas, porque cada caso conduce al final y sin ellas no podrás desenmascarar a la mente maestra.
  mixed:
    subtitle: Enigmas de lógica para resolver a lápiz
    headline: ¿Quién era quién y dónde estaba?
    blurb: Aquí te esperan {count} enigmas de dos tipos. En unos completas una cuadrícula y en otros colocas personas en un plano. Cada uno tiene una única solución, y solo necesitas un lápiz y la mente despejada.
  plan:
    subtitle: Casos para resolver con plano y lápiz
    headline: ¿Descubrirás dónde estaba cada cual?
    blurb:
      one: Un plano, unas pocas pistas y una única solución. Pon a cada persona en su sitio, una por fila y por columna, y la verdad saldrá a la luz.
      other: Un plano, unas pocas pistas y una única solución. Pon a cada persona en su sitio, una por fila y por columna, y la verdad saldrá a la luz. Para estos {count} casos no hace falta cultura general ni suerte, solo un lápiz y la mente despejada.
  sample: Prueba con este
  moreClues:
    one: La última pista está dentro.
    other: Las otras {count} pistas están dentro.
  proved: Cada enigma tiene una única solución
  guide: Con una guía para empezar
  key: Todas las soluciones, al final
  volume: "Libro {number}"

site:
  nav:
    skip: Saltar al contenido
    main: Principal
    more: Más
    languages: Idiomas
    browse: Explorar
    how-to-solve: Cómo jugar
    downloads: Libros
    make: Crear
    feed: Novedades
    progress: Progreso
  puzzles:
    one: 1 enigma
    other: "{count} enigmas"
  clues:
    one: 1 pista
    other: "{count} pistas"
  range: "De {from} a {to}"
  card: "Enigmas de lógica · {grade}"
  families:
    grid:
      title: Enigmas de cuadrícula
      size: "{size}"
      of-grade: "Enigmas de cuadrícula de nivel {grade}"
      of-size: "Enigmas de {size}"
      of-both: "Enigmas de {size}, nivel {grade}"
    plan:
      title: Planos
      size: "Plano de {size}"
      of-grade: "Planos de nivel {grade}"
      of-size: "Planos de {size}"
      of-both: "Planos de {size}, nivel {grade}"
  plan-guide:
    words: En los planos
    size: Un plano de 9×9 tiene nueve filas, nueve columnas y nueve personas que colocar.
    start: Prueba un plano
  home:
    eyebrow: Enigmas de lógica y acertijos de Einstein
    title: Dedúcelo, pista a pista.
    browse:
      one: Ver el enigma
      other: Ver los {count} enigmas
    first: Un enigma para empezar
    solve: Resolver este enigma
    collections: Colecciones
    elsewhere: En otros idiomas
    levels: Elige tu nivel
    levels-text: El nivel indica cuánto hay que pensar. El tamaño, cuánto se tarda.
    proved-title: Una única solución
    proved-text: Cada enigma se comprueba antes de publicarse. Sus pistas admiten una solución y ninguna otra.
    graded-title: Niveles fiables
    graded-text: El nivel indica el razonamiento más difícil que exige un enigma, sea cual sea su tamaño.
    hints-title: Ayudas que enseñan
    hints-text: ¿No sabes cómo seguir? La ayuda parte de lo que has anotado y te muestra el siguiente paso y su porqué.
    make-title: Crea tu propio enigma
    make-text: Elige un tema o pega tus propios nombres y palabras. Resuélvelo, imprímelo o envíaselo a quien quieras.
  today:
    title: Enigma del día
    number: N.º {number}
    dated: Enigma diario n.º {number} · {date}
    continue: Continuar
    calendar: Calendario y tiempos
    streak:
      one: Racha de 1 día
      other: "{count} días seguidos"
    result: Ver tu resultado
  random:
    title: Enigma al azar
  pick:
    wait: Eligiendo tu enigma…
    failed: No se pudo elegir un enigma para ti, pero aquí tienes uno listo.
  collection:
    eyebrow: Colección
    start: Empezar por el primero
    filter: Filtrar y ordenar
    description:
      one: Un enigma de lógica con una única solución.
      other: "{count} enigmas de lógica, cada uno con una única solución."
  mystery:
    needs:
      one: Este caso necesita la respuesta de uno anterior
      other: Este caso necesita las respuestas de {count} casos anteriores
    waiting: El tablero se abre cuando todos los huecos de las pistas tienen su nombre. Resuelve aquí cada caso, y su respuesta se añadirá sola.
    ready: Las respuestas anteriores ya están en las pistas
    no-script: Sin JavaScript, resuelve antes esos casos y ten a mano sus respuestas.
    title: "Caso {number}: {title}"
    unsolved: Aún sin resolver
    solved: "Resuelto:"
    paper: ¿Lo resolviste en papel?
    answer: "Tu respuesta para {case}"
    choose: Elige la respuesta
    confirm: Confirmar
    wrong: Esa no es la respuesta. Repasa ese caso.
    detective: "Al frente del caso: {detective}"
    chapter: Capítulo {number}
    finale: El caso final
    interlude: Lo que pasó después
    ending: Así terminó todo
    locked: Resuelve {case} para seguir leyendo.
    decoder: "La pista {number} está en clave: {name}"
    key: La clave
    stands: representa
    working: Escribe la pista descifrada
    tally: "Palabras correctas: {right} de {all}"
    decode: Descífrala por mí
    decoded: "Ahora la pista {number} dice:"
  puzzle:
    number: N.º {number} de {count}
    score: Dificultad {score}
    around: Más enigmas
    previous: Enigma anterior
    next: Enigma siguiente
    all: Toda la colección
  browse:
    title: Todos los enigmas
    of-grade: "Enigmas de nivel {grade}"
    of-size: "Enigmas de {size}"
    of-both: "Enigmas de {size}, nivel {grade}"
    stars:
      one: 1 estrella
      other: "{count} estrellas"
    filters: Filtros
    family: Tipo
    search: Título o número en su libro
    collection: Colección
    size: Tamaño
    grade: Nivel
    theme: Tema
    language: Idioma
    status: Progreso
    sort: Orden
    any: Todo
    clear: Quitar los filtros
    none: Ningún enigma cumple todos estos filtros.
    failed: No se pudo cargar la lista de enigmas. Revisa tu conexión e inténtalo de nuevo.
    loading: Cargando la lista…
  status:
    unsolved: Sin resolver
    new: Sin empezar
    started: Empezado
    solved: Resuelto
    on-time: Resuelto en su día
  sort:
    collection: Por colección
    easiest: Fáciles primero
    hardest: Difíciles primero
    smallest: Pequeños primero
    largest: Grandes primero
    title: Por título
  pager:
    label: Páginas
    previous: Anterior
    next: Siguiente
    title: "{title}, página {page}"
  sale:
    sample: "Muestra: {count} de {total} enigmas"
    buy: Comprar el libro
    lede: Prueba aquí algunos enigmas de cada libro.
    unlisted: Este sitio no tiene una lista de enigmas. Si tienes uno de nuestros libros, escanea el código que acompaña a un enigma para resolverlo aquí.
  downloads:
    title: Libros para imprimir
    lede: Cada colección es también un libro, con espacio para escribir y las soluciones al final.
    none: Aún no hay libros aquí. Puedes imprimir cualquier enigma desde su página.
    cover: Portada de «{title}»
    letter: Carta
    file: "PDF {paper}"
    facts: "{pages} páginas, {megabytes} MB"
  grades:
    title: Qué significan los niveles
    lede: Para clasificar un enigma, se resuelve como lo haría una persona, siempre con el paso más sencillo que funcione. El paso más difícil que haga falta determina el nivel.
    beginner: Todas las pistas son directas. Dicen que dos elementos van juntos, que no van juntos o que uno va justo después de otro. Anota lo que lees, completa la última casilla de cada fila y traslada cada pareja a los demás bloques.
    easy: Pasos sencillos, con muchos tipos de pista, como «al lado de», «antes que» y «o… o…». Vuelve a leer cada pista a medida que avances.
    medium: En algún momento tendrás que razonar a fondo una pista, seguir una cadena de comparaciones o combinar dos pistas que hablen de lo mismo.
    hard: Tendrás que descubrir patrones en la cuadrícula, como dos elementos sin ninguna opción en común, o dos limitados a las mismas dos opciones.
    expert: Al menos una vez te quedarás sin pasos directos. Prueba una opción, avanza un poco hasta dar con una contradicción y táchala.
    beyond-expert: Hay una única solución, pero no se llega a ella con una cadena corta de pasos. Tendrás que probar una opción y seguir el hilo un buen rato.
    size-title: Tamaño no es dificultad
    size-text: Un enigma de 5×4 tiene cinco lugares y cuatro categorías que relacionar con ellos. Uno más grande lleva más tiempo, pero sus pasos no tienen por qué ser más difíciles.
    score-title: El índice de dificultad
    score-text: Este número ordena los enigmas de un mismo nivel. Puntúa el enigma, no a quien lo resuelve. Depende de las pistas, de los pasos que exige la solución y de las pocas jugadas disponibles en el momento más difícil.
  solve:
    title: Cómo jugar
    lede: A cada elemento le corresponde exactamente uno de cada una de las otras categorías. Las pistas bastan para encontrar todas las parejas, y nunca hace falta adivinar.
    marks-title: Dos signos
    cross: Una cruz indica que dos elementos no van juntos.
    tick: Un sí indica que van juntos. Además, tacha el resto de su fila y de su columna en ese bloque.
    table: Los enigmas con lugares en fila suelen usar una tabla, con las opciones de cada lugar. Ve tachándolas hasta que quede una.
    example-title: Un enigma pequeño, paso a paso
    step: Paso {number}
    figure: La cuadrícula después del paso {number}
    answer: La solución
    ladder-title: Si no sabes cómo seguir
    ladder-text: Prueba estas ideas en orden. Cada vez que anotes algo, vuelve a la primera.
    reread-title: Vuelve a leer las pistas
    reread: Una pista suele decir más cuando ya has anotado algo. Si un elemento va antes que otro, no puede ser el último, y el otro no puede ser el primero.
    last-title: Busca la última casilla
    last: Si en una fila o columna de un bloque queda una sola casilla vacía y no hay ningún sí, el sí va en esa casilla.
    carry-title: Traslada las parejas
    carry: Si A va con B, y B no va con C, entonces A no va con C.
    through-title: Razona a fondo una pista
    through: Si A es o B o C, y ni B ni C pueden ser D, entonces A no es D. Además, dos pistas que hablan de lo mismo suelen complementarse.
    patterns-title: Compara las opciones
    patterns: Dos elementos sin ninguna opción en común no pueden ir juntos. Si a dos elementos de una categoría les quedan las mismas dos opciones, ningún otro puede tenerlas.
    what-if-title: Pregúntate «¿y si…?»
    what-if: Anota una opción a lápiz y sigue el hilo. Si contradice una pista, táchala. Déjalo como último recurso.
    start: Prueba un enigma
  missing:
    title: Esta página queda descartada
    text: En esta dirección no hay nada. Puede que esté mal escrita o que el enigma ya no esté en el archivo.
    home: Ir al inicio
  embed:
    title: Pon este enigma en tu página
    text: Pega esto en el HTML de tu página.
    credit: Abrir este enigma en {name}
  progress:
    title: Tu progreso
    no-script: Tus partidas se guardan en el navegador, así que esta página necesita JavaScript.
    figures:
      current: Días seguidos
      best: Mejor racha
      solved: Enigmas resueltos
    rhythm: El del lunes es el más fácil, y el del domingo, el más difícil. Resuelve cada uno en su día para mantener la racha.
    earlier: Mes anterior
    later: Mes siguiente
    times: Tus tiempos
    no-times: Resuelve un enigma y verás aquí tu tiempo.
    kind: Tamaño y nivel
    solved: Resueltos
    best: Mejor sin ayuda
    median: Habitual
  tutorial:
    title: Aprende jugando
    table-title: La tabla
    table: Cada columna es un lugar y muestra todo lo que podría estar allí. Tacha opciones y marca la que quede.
    grid-title: La cuadrícula
    grid: En cada casilla se encuentran dos elementos. Márcala con un sí cuando vayan juntos, y táchala cuando no.
    liar-title: Quién miente
    liar: Solo miente la persona culpable. Por eso, una declaración cierta libra de sospecha a quien la hace, y una falsa delata a quien miente.
    plan-title: El plano
    plan: Cada tarjeta dice dónde estaba alguien. Aquí la persona adecuada ya viene elegida. En un enigma de verdad, la eliges tú tocando su tarjeta.
    plan-link: Aprende a jugar
    house:
      title: La tarta cortada
      intro: Alguien ha cortado la tarta antes de tiempo. Averigua dónde estaba cada persona y dónde estaba la tarta.
      question: ¿Quién estaba a solas con la tarta?
      answer: Clara estaba a solas con la tarta en el jardín, y dejó un rastro de migas.
      prize: Tarta
      the-prize: la tarta
      why:
        chair: Ana estaba en la silla, y solo hay una.
        table: Nadie más puede estar en la fila ni en la columna de Ana. Bruno estaba junto a la mesa, es decir, en una casilla vecina y sin pared en medio. Puede ser c3 o d3.
        row: En ambos casos, Bruno estaba en la fila 3. Así que nadie más estaba en ella.
        tree: Clara estaba junto al árbol. Hay una pared antes de b1, a2 está en la columna de Ana y b3 está tachada. Solo queda c2.
        column: Clara ocupa la columna c, así que a Bruno solo le queda una de sus dos casillas posibles.
        prize: La tarta ocupa una casilla, igual que una persona, y solo b4 está libre. Quien esté en la misma zona es culpable.
      how:
        chair: Con la herramienta «{pen}», toca la casilla recuadrada.
        table: Elige la herramienta «{pen}» y toca las dos casillas para anotar a Bruno en ellas.
        row: Elige la herramienta «{pen}» y toca b3 para tacharla.
        tree: Elige la herramienta «{pen}» y toca c2.
        column: Con la herramienta «{pen}», toca d3.
        prize: Con la herramienta «{pen}», toca b4.
    case:
      title: El último trozo
      intro: Ha desaparecido el último trozo de pastel. Ana, Bruno y Clara estaban en tres lugares distintos.
      question: ¿Quién se llevó el pastel?
      answer: Clara se llevó el pastel de la cocina, y todavía tiene crema en la manga.
      suspect:
        name: Persona
        a: Ana
        b: Bruno
        c: Clara
        who: "{item}"
        is: es {item}
        isNot: no es {item}
        mention: "{item}"
      place:
        name: Lugar
        a: terraza
        b: cocina
        c: biblioteca
        who: quien estaba en la {item}
        is: estaba en la {item}
        isNot: no estaba en la {item}
        mention: la {item}
      clues:
        seen: Ana estaba en la terraza.
        truth: "Bruno dice: «Ana estaba en la terraza»."
        lie: "Clara dice: «Yo estaba en la biblioteca»."
        denial: "Ana dice: «Bruno no estaba en la terraza»."
  meanings:
    title: Qué significa cada pista
    lede: Una pista significa justo lo que dice. El orden de sus palabras no te indica nada, y la historia tampoco.
    groups:
      matches: Quién tiene qué
      order: Lugares y orden
      choices: Alternativas
      more: En casos de misterio y enigmas de revista
    same:
      clue: Ana tiene el gato.
      means: Marca la casilla de Ana y el gato. Nadie más tiene el gato, y Ana no tiene otra mascota.
    not:
      clue: Quien vende pan no tiene el perro.
      means: Tacha la casilla del pan y el perro.
    joined:
      clue: Quien vende pan, que no es Ana, llegó antes que quien vende flores.
      means: "Una pista puede reunir varios datos, y todos son ciertos. Anótalos uno por uno: quien vende pan no es Ana, y llegó antes que quien vende flores. Aun así, puede que Ana venda flores."
    several:
      clue: Tres de las personas del barrio son Ana, la persona que vende pan y la que tiene el gato.
      means: Son tres personas distintas, así que tacha todas las parejas que forman entre sí. Algunos enigmas dicen «son tres personas distintas», que significa lo mismo.
    directly:
      clue: Ana vive justo a la izquierda de quien vende pan.
      means: No hay nadie en medio. Así que Ana no está en el extremo derecho, y quien vende pan no está en el izquierdo. La izquierda es la tuya al mirar la página.
    somewhere:
      clue: Ana vive en algún lugar a la izquierda de quien vende pan.
      means: Pueden vivir puerta con puerta o muy lejos. «Antes que», «mayor que» y «pagó menos que» funcionan igual.
    beside:
      clue: Ana vive al lado de quien vende pan.
      means: Viven puerta con puerta, y Ana puede estar a cualquiera de los dos lados. «Junto a» significa lo mismo. La fila no da la vuelta, así que sus dos extremos no son vecinos.
    between:
      clue: De izquierda a derecha están Ana, la persona que vende pan y la que tiene el gato.
      means: Las tres personas están en ese orden. Puede haber otras entre ellas, salvo que la pista diga que están una al lado de otra.
    gap:
      clue: Ana llegó dos horas después que quien vende pan.
      means: La diferencia es exacta. Si una pista solo dice qué distancia separa a dos personas, o cuántas hay entre ellas, cualquiera de las dos puede ir primero.
    end:
      clue: Ana vive en un extremo de la fila.
      means: Es la primera o la última. Tacha todos los lugares intermedios.
    either:
      clue: Ana o vende pan o tiene el gato.
      means: "Si una mitad es falsa, la otra es cierta. No hace falta que te preguntes si pueden ser ciertas las dos: la solución es la misma con ambas lecturas. Si la pista añade «pero no las dos cosas», aprovéchalo también."
    neither:
      clue: Ni Ana ni quien vende pan tienen el gato.
      means: "Tacha el gato en los dos casos. No hace falta que te preguntes si Ana podría ser quien vende pan: la solución es la misma con ambas lecturas. Si la pista dice que son personas distintas, aprovéchalo también."
    pairs:
      clue: En cuanto a Ana y a quien vende pan, una persona tiene el gato y la otra vive en la casa roja.
      means: Ana no vende pan, y el gato no está en la casa roja. La pista no dice quién es quién, pero en cuanto sepas una mitad, sabrás la otra.
    if:
      clue: Si Ana tiene el gato, entonces quien vende pan vive en la casa roja.
      means: "También sirve hacia atrás: si quien vende pan vive en otra casa, Ana no tiene el gato. Si Ana no tiene el gato, la pista no te dice nada."
    trait:
      clue: Quien estaba en el desván escribe con la izquierda.
      means: Mira las tarjetas, donde figuran todos los rasgos. Tacha el desván para todas las personas que no escriban con la izquierda.
    sum:
      clue: Ana y quien vende pan pagaron 30 € en total.
      means: Busca las parejas de cantidades que encajan y tacha las demás para ambas personas. «El doble que» funciona igual.
    count:
      clue: Exactamente dos de estas tres afirmaciones son ciertas.
      means: En cuanto encuentres la falsa, las otras son ciertas. En cuanto encuentres dos ciertas, la tercera es falsa.
    says:
      clue: "Ana dice: «Yo estaba en el salón»."
      means: La declaración de la persona culpable es falsa, y todas las demás son ciertas. Supón que una persona miente y cree al resto. Si eso contradice una pista, esa persona es inocente.
  offline:
    title: No tienes conexión
    text: Esta página no está guardada en tu dispositivo. Se abrirá cuando vuelvas a tener conexión.
    kept: Enigmas que puedes resolver ahora
    retry: Reintentar

play:
  clues:
    heading: Pistas
    all: Ver todas
    broken: Tus anotaciones contradicen esta pista.
  blank: Una cuadrícula en blanco para resolver el enigma
  answer: La solución
  solution: La solución paso a paso
  unfinished: Los pasos terminan aquí. El resto del enigma exige una búsqueda demasiado larga para escribirla.
  reply: "{question} Respuesta: {reply}."
  soFar: Tu solución hasta ahora
  notes: Notas
  timer: Tiempo empleado
  next: "Siguiente: {title}"
  usage: Toca una casilla una vez para poner una cruz y dos para poner un sí, o arrastra para tachar varias. Toca una pista para resaltarla, y otra vez para tacharla.
  keys: "Teclas en el tablero: las flechas mueven, Espacio usa la herramienta elegida, X tacha, O pone un sí, P anota a lápiz, Supr borra, H da una ayuda, C revisa y Ctrl+Z deshace. El clic derecho pone un sí."
  unsaved: Este navegador no está guardando tu partida. Puedes seguir jugando, pero tus anotaciones se perderán al salir de la página.
  item: "{category} {item}"
  cell: "{b} con {a}"
  separator:
    cells: "; "
    numbers: ", "
  views:
    label: Vista
    table: Tabla
    grid: Cuadrícula
  pens:
    label: Herramienta
    cycle: Ambos
    cross: Cruz
    tick: Sí
    pencil: Lápiz
  tools:
    undo: Anular
    redo: Rehacer
    check: Revisar
    hint: Ayuda
  settings:
    autoCross: Un sí tacha su fila y su columna
    timer: Mostrar el cronómetro
    flagBroken: Avisarme si contradigo una pista
  signs:
    blank: en blanco
    cross: tachada
    auto: tachada por un sí
    tick: marcada con un sí
    pencil-cross: tachada a lápiz
    pencil-tick: marcada con un sí a lápiz
  states:
    plain: "{cell}: {sign}"
    target: "{cell}: {sign}, se decide en este paso"
    used: "{cell}: {sign}, se usa en este paso"
    wrong: "{cell}: {sign}, tu anotación es incorrecta"
    right: "{cell}: {sign}, tu anotación es correcta"
    clash: "{cell}: {sign}, choca con otro sí"
  actions:
    cells: Ver las casillas
    reason: Ver por qué
    apply: Anótalo por mí
    erase: Borrarlas
    eraseOne: Borrarla
    rewind: Volver a antes del error
    check: Revisar lo anotado
    close: Cerrar
    stay: Seguir probando
    compare: Ver la solución
    walk: Ver paso a paso en el tablero
    steps: Ver los pasos
    forward: Paso siguiente
    back: Paso anterior
    again: Volver a jugar
    restart: Reiniciar
    give-up: Rendirme y comparar
    print: Imprimir
    print-answer: Imprimir con la solución
    share: Compartir resultado
    project: Ver en un proyector
    leave: Salir del modo proyector
    swap: Cambiar a ese
  hint:
    heading: Ayuda, parte {stage} de 3
    onGrid: Este paso necesita la cuadrícula, así que se muestra por ahora.
    clues:
      one: Mira la pista {last}.
      other: Mira a la vez las pistas {others} y {last}.
    marks: El siguiente paso no necesita pistas. Mira lo que has anotado en «{category}».
    cells:
      one: "Ya puedes decidir la casilla resaltada: {cells}."
      other: "Ya puedes decidir las casillas resaltadas: {cells}."
    mistake: Primero hay que corregir un error
    unreached: No se pudieron cargar las ayudas. Revisa tu conexión y recarga la página.
    wrongTick: "Hay un sí mal puesto: {cells}."
    wrongCross: "Hay una cruz mal puesta: {cells}."
    stuck: "Desde aquí no se avanza con un razonamiento corto. Prueba con esta casilla: {cells}."
    gift: "La solución tiene un sí en esta casilla: {cells}."
  check:
    heading: Tus anotaciones
    empty: Aún no hay nada que revisar. Lo anotado a lápiz no se revisa.
    right:
      one: Tu única anotación es correcta.
      other: Tus {count} anotaciones son correctas.
    wrong:
      one: "Hay una anotación incorrecta: {cells}."
      other: "Hay {count} anotaciones incorrectas: {cells}."
    onGrid: Cambia a la cuadrícula para ver las anotaciones que no tienen casilla en la tabla.
  confirm:
    heading: ¿Te rindes?
    text: Verás la solución junto a tus anotaciones, y este intento no contará como resuelto.
  compare:
    heading: La solución está en el tablero
    tally: "Tus anotaciones: {right} bien, {wrong} mal."
    key: Tus síes correctos están en verde. Las casillas donde te equivocaste tienen un recuadro rojo.
    blank: No habías anotado nada que comparar.
  walk:
    heading: Paso {step} de {steps}
  end:
    solved: ¡Resuelto!
    complete: Completado
    alone: Tardaste {time}, sin ayudas.
    helped:
      one: Tardaste {time}, con una ayuda.
      other: Tardaste {time}, con {count} ayudas.
    seen: Ya habías visto la solución, así que este intento no cuenta como resuelto.
    notYet: Todavía no
    full: Todos los elementos tienen pareja, pero al menos un sí está mal puesto.
    peeked: "Tardaste {time}, con ventaja: habías visto la solución o sus pasos."
    inTime: Lo abriste el {date}, así que cuenta para ese día en tu racha.
    late: Este era el enigma del {date}, así que ya no cuenta para tu racha.
  progress:
    heading: Exportar e importar
    about: Tus partidas, tu racha y tus tiempos se guardan solo en este navegador. Expórtalos para tener una copia o llevarlos a otro dispositivo.
    export: Exportar progreso
    import: Importar progreso
    exported:
      one: Se exportó una partida.
      other: Se exportaron {count} partidas.
    nothing: Aún no hay partidas guardadas que exportar.
    taken:
      one: Se importó una partida.
      other: Se importaron {count} partidas.
    kept:
      one: Una partida ya estaba aquí igual de avanzada.
      other: "{count} partidas ya estaban aquí igual de avanzadas."
    damaged:
      one: Una partida estaba dañada y se omitió.
      other: "{count} partidas estaban dañadas y se omitieron."
    unsaved:
      one: No se pudo guardar una partida porque el almacenamiento de este navegador está lleno o bloqueado.
      other: No se pudieron guardar {count} partidas porque el almacenamiento de este navegador está lleno o bloqueado.
    unreadable: Ese no es un archivo de progreso. Elige uno creado con «Exportar progreso».
    newer: Ese archivo es de una versión más reciente del sitio, así que no se puede leer aquí.
    fragile: Safari borra estos datos tras siete días sin visitas, salvo que añadas el sitio a tu pantalla de inicio.
  story: La historia
  failed: No se pudo cargar el tablero. Revisa tu conexión y recarga la página, o resuelve el enigma en papel.
  result:
    alone: Sin ayudas
    hints:
      one: 1 ayuda
      other: "{count} ayudas"
    peeked: Con la solución vista
    copied: "Copiado:"
  tutor:
    heading: Te toca
    cross:
      one: Toca una vez la casilla recuadrada para tacharla.
      other: Toca una vez cada casilla recuadrada para tacharla.
    tick:
      one: Toca dos veces la casilla recuadrada para poner un sí.
      other: Toca dos veces cada casilla recuadrada para poner un sí.
    both: "Toca las casillas recuadradas: una vez para una cruz y dos para un sí."
    done: Lo has anotado todo tú. En un enigma de verdad, el botón «Ayuda» te guía igual cuando lo pidas.
  cards:
    heading: Tarjetas
    value: Valor {value}
  culprit:
    name: la persona culpable
    table: Lo que sabes de la persona culpable
    look: El siguiente paso no necesita pistas. Mira lo que sabes de la persona culpable.
    heading: ¿Quién fue?
    accuse: La cuadrícula está completa. Haz tu acusación.
    innocent: "{name} es inocente. Esto cuenta como una ayuda."
    suspected: Según tus anotaciones, {name} es culpable.
    early: Completa la cuadrícula y podrás hacer tu acusación.
  otherBoard: "Tienes otro tablero de este enigma (síes: {ticks}, cruces: {crosses})."

planPlay:
  blank: El plano
  usage: Elige la tarjeta de una persona y toca una casilla para colocarla, o arrástrala hasta allí. Arrastra sobre casillas vacías para tacharlas.
  keys: "Teclas en el plano: las flechas mueven, S o un dígito elige a alguien, Espacio usa la herramienta elegida, O coloca, X tacha, M anota un «quizá», N anota un «no», Supr borra, H da una ayuda, C revisa y Ctrl+Z deshace. El clic derecho tacha."
  cell: "{name} en {cell}"
  north: "N"
  actions:
    cells: Ver dónde
  alone: Estaba a solas con la persona culpable.
  start: Elige a alguien y toca una casilla.
  roster: A quién colocar
  forAll: Para todo el mundo
  done: Dar por usada la pista {number}
  pens:
    place: Colocar
    maybe: Quizá
    not: "No"
  legend:
    open: Se puede ocupar
    blocked: No se puede ocupar
    edges: En las paredes
  settings:
    autoCross: Colocar a alguien tacha su fila y su columna
  columns:
    who: Quién
    cell: Casilla
    area: Dónde
  describe:
    named: "{name}: {list}"
    outside: fuera del plano
    blocked: no se puede ocupar
    walls:
      one: pared al {ways}
      other: paredes al {ways}
    edge: "{name} al {way}"
    and: " y al "
    north: norte
    east: este
    south: sur
    west: oeste
    placed: "{name} está aquí"
    cross: tachada
    auto: en la fila o la columna de alguien
    maybe: quizá {names}
    not: no {names}
    target: se decide en este paso
    used: se usa en este paso
    wrong: tu anotación es incorrecta
    right: tu anotación es correcta
    clash: comparte fila o columna
  moves:
    placed: "{name} está en {cells}."
    lifted: "{name} ya no está en el plano."
    crossed: "Has tachado: {cells}."
    maybe: "{name} quizá esté en {cells}."
    not: "{name} no está en {cells}."
    erased: "Has borrado: {cells}."
    many: Han cambiado {count} anotaciones.
    clash: "{name} comparte fila o columna con {others}."
    blocked: "Nadie puede estar en {cell} ({thing})."
    outside: "{cell} está fuera del plano."
    taken: "{name} ya está en {cell}."
  hint:
    wrongCross: "Esto no se debe descartar: {cells}."
    wrongTick: "Esta posición es incorrecta: {cells}."
    stuck: "Desde aquí no se avanza con un razonamiento corto. Prueba esto: {cells}."
    gift: "Según la solución: {cells}."
  check:
    empty: Aún no hay nada que revisar. Los «quizá» no se revisan.
  compare:
    key: Las personas que colocaste bien tienen un recuadro verde. Las casillas donde te equivocaste, uno rojo.
  end:
    full: Todas las personas están colocadas, pero al menos una no está en su sitio.
  culprit:
    accuse: Todo el mundo está en su sitio. Haz tu acusación.
  otherBoard: "Tienes otro tablero de este enigma (personas colocadas: {ticks}, cruces: {crosses})."

make:
  title: Crea un enigma
  lede: Elige un tema o pega tus propias listas. El enigma se crea y se comprueba en tu navegador, y tus palabras nunca salen de él.
  noScript: Esta página crea los enigmas en tu navegador, así que necesita JavaScript. Los enigmas del archivo se pueden leer e imprimir sin él.
  form:
    words: Las palabras
    fromTheme: Un tema
    fromLists: Mis listas
    theme: Tema
    variant: Variante
    anyVariant: Cualquiera
    language: Idioma de las pistas
    lists: Tus listas
    example: "Nombre\tInstrumento\tMerienda\nAna\tla flauta\tla manzana\nBruno\tel tambor\tla galleta\nClara\tel violín\tel yogur\nDiego\tla trompeta\tla pera"
    listsHelp: "Pega columnas de una hoja de cálculo o escríbelas separadas por comas. Pon arriba el nombre de cada lista. El nombre puede llevar su frase, como en «Palabra: deletreó {slot}». Las filas no son la solución, así que el orden da igual."
    found: "Listas encontradas: {lists}."
    unreadable: Estas listas aún no se pueden usar.
    tooSmall: Un enigma necesita al menos dos listas de tres elementos cada una.
    noThemes: Aquí no hay temas en este idioma. Pega tus propias listas.
    offline: No se pudieron cargar los temas. Revisa tu conexión e inténtalo de nuevo.
    axis: Ordenar por
    numbered: Sin orden
    shape: El enigma
    positions: Posiciones
    categories: Categorías
    grade: Nivel
    heading: Título (opcional)
    seed: Semilla (opcional)
    make: Crear un enigma
    sheets: Fichas
    makeSet: Crear fichas de clase
    empty: Primero pega o escribe tus listas.
    badSheets: Pide entre 2 y {most} fichas.
    devices: Más tipos de pista
    children: "Para peques: palabras sencillas, letra grande y casillas grandes"
    pictures: Dibujos para las palabras que tengan uno
    search: Buscar un dibujo (en inglés)
    searchHelp: Escribe en tus listas una de estas palabras en inglés para que salga su dibujo.
    searchNone: No hay ningún dibujo para esa palabra. Prueba con otra palabra en inglés.
    noPictures: No se pudieron cargar los dibujos. Revisa tu conexión e inténtalo de nuevo.
  faults:
    long: El texto de la celda {cell} es demasiado largo. Déjalo en {most} caracteres o menos.
    unnamed: Hay una columna sin nombre. Escribe uno en la celda {cell} o vacía la columna.
    repeat: En la celda {cell}, «{item}» aparece por segunda vez en «{name}». Quita uno de los dos o distínguelos con una inicial.
    colon: El nombre de la celda {cell} lleva dos puntos. Quítalos o escribe después una frase que contenga {slot}.
    short: «{name}» necesita al menos {least} elementos. Añade más a partir de la celda {cell} o quita la columna.
    twins: Hay dos columnas llamadas «{name}». Cambia el nombre de una.
    few: Un enigma necesita al menos dos listas. Pon cada una en una columna, con su nombre arriba y sus elementos debajo.
    quote: En la fila {row} hay unas comillas que se abren y no se cierran. Quítalas.
    empty: Las listas están vacías. Pon cada una en una columna, con su nombre arriba y sus elementos debajo.
    large: Las listas son demasiado grandes. Deja solo las filas y columnas que necesiten los enigmas.
    headless: La fila {row} contiene elementos, no encabezados. Añade encima una fila con un nombre para cada columna.
    slot: La frase de la celda {cell} debe llevar {slot} una sola vez, y ninguna otra llave.
    names: No se pudo leer ningún nombre. Pon un nombre en cada línea o elige la columna que los contiene.
    ids: La columna «{name}» contiene identificadores o direcciones de correo, que nunca se imprimen. Elige una columna de nombres.
    column: La lista no tiene ninguna columna «{name}». Elige otra.
    level: "{name} tiene el nivel «{text}», en la celda {cell}. Indica un nivel como Fácil, un número del 1 al 5 o un tamaño como 4x3."
  work:
    making:
      one: Creando tu enigma…
      other: Creando {count} enigmas distintos…
    cancel: Cancelar
    cancelled: Cancelado.
    failed: No se pudo crear el enigma.
    exhausted: Con este tamaño y este nivel solo hay {count} enigmas distintos. Pide menos o elige un tamaño mayor.
  share:
    link: Enlace para compartir
    copy: Copiar enlace
    copied: Enlace copiado. Contiene el enigma entero, así que quien lo abra también podrá ver la solución.
    selected: El enlace está seleccionado. Cópialo del recuadro.
    download: Descargar
    print: Imprimir
    made: "Comprobado: tiene una única solución. Creado con la semilla {seed}."
    opened: "Comprobado: tiene una única solución."
  set:
    ready:
      one: Una ficha y su solucionario
      other: "{count} fichas distintas y su solucionario"
    print: Imprimir las fichas de clase
    copies: "{count} fichas y su solucionario"
    sheets: Solo las fichas
    key: Solo el solucionario
  book:
    title: Portada y contenido de un libro
    subtitle: Subtítulo (opcional)
    author: Autoría (opcional)
    mixed: Mezclar con otros temas que encajen
    worked: Soluciones paso a paso al final
    count: Enigmas
    make: Crear un libro
    badCount: Pide entre 2 y {most} enigmas.
    print: Imprimir o guardar el libro
  kept:
    title: Tus fichas de clase y tus libros
    help: Se guardan en este navegador, con los nombres de tus estudiantes si los hay, hasta que los elimines.
    set: "{count} fichas de clase"
    book: Libro de {count} enigmas
    delete: Eliminar
    confirm: ¿Eliminar para siempre «{title}» y sus soluciones?
    unsaved: Este navegador no ha podido guardarlo. Imprímelo o guárdalo como PDF antes de salir de esta página.
    absent: Esas fichas o ese libro no están guardados en este navegador.
  paper:
    size: Papel
    setting: Preparando las páginas…
    pages: "{count} páginas."
    save: Para obtener un PDF, elige «Guardar como PDF» en la ventana de impresión.
    doubled: Cada estudiante recibe dos páginas, así que imprímelas por una sola cara.
    misfit: Estos enigmas no caben en el papel. Elige un tamaño menor o palabras más cortas.
    failed: No se pudieron preparar las páginas. Revisa tu conexión y recarga esta página. Tus enigmas siguen guardados.
  handout:
    facts: "{grade} · {size}"
    seed: "{theme} · {size} · Semilla: {seed}"
  link:
    title: Un enigma compartido
    noScript: El enigma va dentro de la dirección de esta página, y para abrirlo hace falta JavaScript.
    opening: Abriendo y comprobando el enigma…
    empty: "Esta dirección no contiene ningún enigma. Pide el enlace completo, con todo lo que sigue al signo #."
    damaged: Este enlace está dañado o incompleto. Pídelo de nuevo y cópialo entero.
    oversized: Este enlace es demasiado grande para ser un enigma, así que no se abrió.
    newer: Este enlace es de una versión más reciente del sitio, así que no se puede abrir aquí.
    unsound: El enigma de este enlace no tiene exactamente una solución, así que no se puede jugar.
    slow: El enigma de este enlace tardaba demasiado en comprobarse, así que no se abrió.
    failed: No se pudo abrir el enigma. Revisa tu conexión y recarga la página.
    makeOwn: Crea tu propio enigma
  notes:
    title: La fila {row} se toma como encabezados, y lo que hay encima, como título.
    headings: La fila {row} se toma como encabezados ({names}). Si son elementos, añade encima una fila de encabezados.
    across: Las listas van en horizontal, así que la primera celda de cada fila se toma como nombre de una lista.
    footer: A partir de la fila {row}, las filas se toman como totales o pie de tabla y se omiten.
    comment: La fila {row} («{text}») se toma como comentario y se omite.
    rule: La fila {row} es una línea divisoria, como en una tabla de Markdown, y se omite.
    units: La fila {row} («{text}») se toma como unidades y se omite.
    repeated: La fila {row} repite los encabezados y se omite.
    lone: La fila {row} solo contiene «{text}», que se toma como elemento. Si es un subtítulo, quítalo.
    error: La celda {cell} muestra el error {text} y se omite.
    more: "Otras filas o celdas omitidas o dudosas por los mismos motivos: {count}."
    reordered: "«{name}» se ordena así: {order}."
    twoWays: En «{name}», «{item}» se puede leer de dos maneras, así que las pistas cuentan los lugares en el orden {order}.
    short: A la fila {row} («{text}») le falta alguna celda, pues tiene {count} para {needed} encabezados, y se omite. ¿Falta una coma?
    shortKept: A la fila {row} («{text}») le falta alguna celda, pues tiene {count} para {needed} encabezados. Su contenido va bajo los primeros.
    overfull: La fila {row} («{text}») tiene más celdas que encabezados y se omite. Si un elemento lleva una coma, ponlo entre comillas rectas (").
    remarks: La columna de la celda {cell} («{name}») se toma como observaciones y se omite.
    identifiers: La columna de la celda {cell} («{name}») contiene identificadores o direcciones de correo y se omite.
    numbering: La columna de la celda {cell} («{name}») solo numera las filas y se omite.
    tooFew: La columna de la celda {cell} («{name}») tiene menos de 3 elementos distintos y se omite.
    shortColumn: La columna «{name}» termina antes de la celda {cell} y se omite, porque el tamaño {size} necesita {least} elementos.
    noRoom: La columna de la celda {cell} («{name}») se omite, porque no cabe en el tamaño {size}.
    queue: El tamaño {size} necesita una lista más de las que hay, así que se añaden lugares numerados. Con {other} no hacen falta.
    noPicture: No hay dibujo para {words}.
    drawn: En el tamaño {size} no caben todas las columnas, así que cada enigma toma las suyas de entre las de {cells}.
    nameColumns: Los nombres se toman de {columns}.
    levelColumns: Los niveles se toman de {columns}.
    unusedLevels: La columna «{name}» ({text}) no se usa. Un nivel se indica con un nombre como Fácil, un número del 1 al 5 o un tamaño como 4x3.
    noPupil: La fila {row} («{text}») no corresponde a ningún estudiante y no recibe ficha.
    nameless: La fila {row} no tiene nombre y no recibe ficha. Los identificadores y las direcciones de correo nunca se imprimen.
    sameName: "El nombre «{name}» se repite en la clase. El solucionario distingue sus fichas por el número: {sheets}."
  devices:
    traits: Rasgos
    second-order: Un segundo orden
    sums: Sumas
    counts: «Exactamente dos son ciertas»
    liar: Alguien miente
  class:
    title: Nombres y niveles para las fichas de clase
    pupils: Lista de la clase (opcional)
    help: Pon un nombre en cada línea. Para dar un nivel a cada estudiante, pega dos columnas con los encabezados Nombre y Nivel.
    found:
      one: "Un nombre: {first}."
      other: "{count} nombres, desde {first} hasta {last}."
    level: "{name} tiene un nivel que no existe en este tamaño. Usa uno de estos números o nombres: {grades}."
    size: "{name} tiene asignado el tamaño {size}, y estas palabras no alcanzan para llenarlo. Indica uno menor."
    columns:
      names: Columna de nombres
      surnames: Columna de apellidos
      levels: Columna de niveles
      found: Automática
      none: Ninguna
    also: También {grade}
    same: Un mismo enigma para quienes comparten nivel
    solutions: Soluciones paso a paso en el solucionario

planMake:
  title: Crea un plano
  lede: Elige un escenario y un tamaño. El plano, las personas sospechosas y sus pistas se crean y se comprueban en tu navegador.
  setting: El escenario
  side: "{size}, con {count} por colocar"
  form:
    offline: No se pudieron cargar los escenarios. Revisa tu conexión e inténtalo de nuevo.
    make: Crear un plano
  book:
    mixed: Mezclar con los demás escenarios
  paper:
    misfit: Estos planos no caben en el papel. Elige un tamaño menor.
  class:
    size: "{name} tiene asignado el tamaño {size}, que no existe en este escenario. Indica uno de la lista de tamaños."
  faults:
    level: "{name} tiene el nivel «{text}», en la celda {cell}. Indica un nivel como Fácil, un número del 1 al 5 o un tamaño como 5x5."

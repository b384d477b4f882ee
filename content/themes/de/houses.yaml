translates: houses
name: Haus an Haus
description: Das klassische Rätsel. Eine Straße mit ihren Haustieren, Getränken und Hobbys.
words: { verb: wohnt, in: in, place: das Haus, places: die Häuser }
axis: { name: Haus }
categories:
  Nationality:
    name: Name
    who: "{item}"
    items:
      Brazilian: { name: Anna, gender: f }
      Canadian: { name: Bernd, gender: m }
      Dane: { name: Cem, gender: m }
      Egyptian: { name: Doris, gender: f }
      German: { name: Elif, gender: f }
      Indian: { name: Falk, gender: m }
  Colour:
    name: Farbe
    who: die Person im {item}en Haus
    is: wohnt [im {item}en Haus]
    isNot: wohnt nicht im {item}en Haus
    to: das {item}e Haus gehört
    notTo: das {item}e Haus gehört nicht
    mention: das {item}e Haus
    items: { blue: blau, brown: braun, green: grün, grey: grau, red: rot, white: weiß, yellow: gelb }
  Pet:
    name: Haustier
    who: die Person mit {item.dat}
    is: hält [{item.acc}]
    isNot: hält {item.kein.acc}
    to: "{item.the} gehört"
    notTo: "{item.the} gehört nicht"
    mention: "{item.the}"
    items: { cat: die Katze, dog: der Hund, ferret: das Frettchen, horse: das Pferd, rabbit: der Hase, zebra: das Zebra }
  Drink:
    name: Getränk
    is: trinkt [{item}]
    isNot: trinkt {item.kein.acc}
    items: { cocoa: der Kakao, coffee: der Kaffee, cola: die Cola, juice: der Saft, milk: die Milch, tea: der Tee, water: das Wasser }
stories:
  - retells: Who Keeps the Zebra?
    title: Streifen am Gartenzaun
    text: Ich trage in diesen {count} Häusern seit elf Jahren die Post aus. Heute hat etwas Gestreiftes eine Postkarte gefressen.
    question: Wem gehört das Zebra?
    answer: Das Zebra gehört {who.dat}, und der Briefträger erwartet eine Entschuldigung.

translates: houses
name: Casa por casa
description: El enigma clásico. Una calle con sus mascotas, bebidas y aficiones.
words: { verb: vive, place: la casa, places: las casas }
axis: { name: Casa }
categories:
  Nationality:
    name: Nombre
    who: "{item}"
    items:
      Brazilian: { name: Ana, gender: f }
      Canadian: { name: Bruno, gender: m }
      Dane: { name: Inés, gender: f }
      Egyptian: { name: Óscar, gender: m }
      German: { name: Elena, gender: f }
      Indian: { name: Félix, gender: m }
  Colour:
    name: Color
    who: la persona de la casa {item}
    is: vive [en la casa {item}]
    isNot: no vive en la casa {item}
    to: la casa {item} es de
    notTo: la casa {item} no es de
    mention: la casa {item}
    items: { blue: azul, brown: marrón, green: verde, grey: gris, red: roja, white: blanca, yellow: amarilla }
  Pet:
    name: Mascota
    who: la persona de {item.the}
    is: tiene [{item.the}]
    isNot: no tiene {item.the}
    mention: "{item.the}"
    items: { cat: la gata, dog: el perro, ferret: el hurón, horse: el caballo, rabbit: el conejo, zebra: la cebra }
  Drink:
    name: Bebida
    who: quien bebe {item}
    is: bebe [{item}]
    isNot: no bebe {item}
    mention: quien bebe {item}
    items: { cocoa: cacao, coffee: café, cola: horchata, juice: zumo, milk: leche, tea: té, water: agua }
stories:
  - retells: Who Keeps the Zebra?
    title: Rayas tras la tapia
    text: Llevo once años repartiendo cartas en estas {count} casas. Hoy algo con rayas se ha comido una postal.
    question: ¿De quién es la cebra?
    answer: La cebra es de {who}, y el cartero espera una disculpa.

name: Houses in a row
description: The classic puzzle. Neighbours, their pets, drinks and hobbies.
words: { verb: lives, place: house, places: houses }
stories:
  - "{count} neighbours live in a row of {count} houses, one to a house. The new postal worker would like to know who is who."
  - A parcel with no address has arrived in a street of {count} houses. One neighbour lives in each, and all you have to go on is gossip.
  - You have been invited to a street party, and would like to know your hosts. There are {count} of them, each living alone in a row of {count} houses.
  - The local paper is writing about {count} neighbours, one from each house in a row, but the reporter’s notes are in a muddle.
titles:
  patterns: ["{event} {street}"]
  words:
    event: [The Neighbours of, A Mystery on, Gossip on, A Parcel for, Who’s Who on, Welcome to, A Stroll Down, News from,
      Good Morning from, The Riddle of, Lost on, Postcards from, A Party on, Doorbells on]
    street: [Acacia Avenue, Bramble Lane, Candlewick Street, Chestnut Row, Cobble Street, Foxglove Road, Harbour Row,
      Juniper Street, Lantern Lane, Larkspur Road, Mulberry Street, Pepper Lane, Quince Street, Thimble Row, Willow Walk, Windmill Road]
axis:
  name: House
  kind: row
  is: ["lives in [house {item}]", "lives in the {ordinal} house"]
  isNot: ["does not live in house {item}", "does not live in the {ordinal} house"]
categories:
  - name: Nationality
    named: true
    who: the {item}
    mention: the {item}
    items: [Brazilian, Canadian, Dane, Egyptian, German, Indian, Italian, Kenyan, Mexican, Norwegian, Spaniard, Swede]
  - name: Colour
    who: the owner of the {item} house
    is: lives in [the {item} house]
    isNot: does not live in the {item} house
    mention: the {item} house
    items: [blue, brown, green, grey, pink, purple, red, white, yellow]
  - name: Pet
    who: the {item} owner
    is: keeps [the {item}]
    isNot: does not keep the {item}
    mention: the {item}
    items: [cat, dog, ferret, fish, hamster, horse, parrot, rabbit, snail, tortoise, zebra]
  - name: Drink
    who: the {item} drinker
    is: drinks [{item}]
    isNot: does not drink {item}
    mention: the {item} drinker
    items: [cocoa, coffee, cola, juice, lemonade, milk, tea, water]
  - name: Instrument
    who: the {item} player
    is: plays [the {item}]
    isNot: does not play the {item}
    mention: the {item}
    items: [banjo, cello, flute, guitar, harp, oboe, piano, trumpet, ukulele, violin]
  - name: Job
    who: the {item}
    is: works as [{a item}]
    isNot: is not {a item}
    mention: the {item}
    items: [architect, baker, chemist, dentist, engineer, florist, librarian, nurse, pilot, teacher]
  - name: Flower
    who: the {item} grower
    is: grows [{item}s]
    isNot: does not grow {item}s
    mention: the {item} grower
    items: [aster, bluebell, daffodil, lupin, marigold, orchid, rose, sunflower, tulip]
  - name: Sport
    who: the {item} fan
    is: follows [{item}]
    isNot: does not follow {item}
    mention: the {item} fan
    items: [archery, cricket, football, golf, hockey, judo, rowing, rugby, tennis]
sentences:
  nextTo:
    - "{a} lives directly beside {b}, on one side or the other."
    - "{a} and {b} live next door to each other, in either order."

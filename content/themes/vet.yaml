name: A morning at the vet’s
description: Pets, their owners and their appointment times.
words: { verb: was seen, is: was, are: were, person: pet, people: pets, which: Which pet, place: appointment, places: appointments }
stories:
  - The vet saw {count} pets this morning, one at a time, and all went home happy. Then somebody chewed the appointment book.
  - The surgery’s computer has lost the records of this morning’s {count} patients. The receptionist remembers a little about them.
  - A student spent the morning watching the vet treat {count} pets, one after another, and now has to write it all up.
titles:
  patterns: ["{event} {surgery}"]
  words:
    event: [Next Patient at, Paws and Claws at, The Waiting Room at, Check-Ups at, A Busy Morning at, On the Mend at, Say Ah at, Fur and Feathers at,
      Brave Patients at, Wagging Tails at, The Vet of, Open Wide at, A Clean Bill of Health at, Bandages at]
    surgery: [Ark House, Badger Cottage, Bridge End, Burrow Lane, Elm Lodge, Fourways, Greenacres, Heron House, Kennel Corner,
      Meadow View, Oakfield, Paddock Place, Riverside, Stable Yard, Thistledown, Whisker Way]
axis:
  name: Time
  kind: time
  who: the {item} patient
  isNot: was not seen at {item}
  mention: the {item} appointment
  items: ["8:30", "8:45", "9:00", "9:15", "9:30", "9:45", "10:00", "10:15", "10:30", "10:45", "11:00", "11:15"]
categories:
  - name: Pet
    who: "{item}"
    items: [Biscuit, Clover, Domino, Fidget, Gizmo, Humbug, Juniper, Marble, Noodle, Pickle, Scout, Truffle, Waffle]
  - name: Animal
    who: the {item}
    mention: the {item}
    items: [cat, chinchilla, dog, ferret, gerbil, guinea pig, hamster, mouse, rabbit]
  - name: Owner
    who: "{item}’s pet"
    is: was brought in by [{item}]
    isNot: was not brought in by {item}
    mention: "{item}’s pet"
    items: [Aisha, Callum, Eva, Imran, Kenji, Lola, Owen, Rani, Sven, Uma, Victor, Yusuf]
  - name: Trouble
    who: the pet with the {item}
    is: had [{a item}]
    isNot: did not have {a item}
    mention: the {item}
    items: [bee sting, cough, earache, itch, limp, rash, runny nose, splinter, toothache]
  - name: Blanket
    who: the pet with the {item} blanket
    is: had [the {item} blanket]
    isNot: did not have the {item} blanket
    mention: the {item} blanket
    items: [blue, green, grey, orange, pink, red, tartan, yellow]
  - name: Village
    who: the pet from {item}
    is: came from [{item}]
    isNot: did not come from {item}
    mention: the pet from {item}
    items: [Ashby, Dunmore, Eastwick, Foxton, Holt, Kirby, Linton, Norley, Upton]
  - name: Toy
    who: the pet with the toy {item}
    is: brought [a toy {item}]
    isNot: did not bring a toy {item}
    mention: the toy {item}
    items: [banana, carrot, dinosaur, duck, fish, octopus, robot, rocket]
  - name: Hid in
    who: the pet that hid in the {item}
    is: hid in [the {item}]
    isNot: did not hide in the {item}
    mention: the {item}
    items: [basket, bin, box, bucket, cupboard, drawer, plant pot, sink]
  - name: Travel
    who: the pet that came by {item}
    is: came by [{item}]
    isNot: did not come by {item}
    mention: the {item}
    items: [bicycle, boat, bus, car, taxi, tractor, train, van]

name: The block of flats
description: One resident on each floor, with a door, a balcony and a hobby.
words: { verb: lives, person: resident, people: residents }
stories:
  - A narrow block of flats has {count} floors, with one resident on each. The labels have fallen off all the doorbells.
  - The new caretaker has {count} residents to get to know, one on each floor, and only a few remarks overheard on the stairs to go on.
  - The lift is out of order, and you have a delivery for each of {count} residents, one to a floor. It would help to know who is where.
titles:
  patterns: ["{event} {block}"]
  words:
    event: [Upstairs at, Going Up at, Mind the Stairs at, The Residents of, Moving Day at, Footsteps at, The Lift at, Ring Twice at,
      Ups and Downs at, Lights On at, The View from, A Delivery for, Spring Cleaning at, The Caretaker of]
    block: [Albion Court, Beacon Heights, Belvedere House, Cedar Mansions, Clocktower Court, Crescent Tower, Gable House, Kestrel Heights,
      Linden Court, Meridian House, Paragon Mansions, Parkside Tower, Skylark House, Steeple Court, Summit Place, Weathervane House]
axis:
  name: Floor
  kind: floor
  isNot: does not live on floor {item}
categories:
  - name: Resident
    who: "{item}"
    items: [Aziz, Bella, Carlos, Dina, Emeka, Freya, Gita, Hassan, Ines, Jun, Kofi, Lucia, Marek, Nadia]
  - name: Door
    who: the resident with the {item} door
    is: has [the {item} door]
    isNot: does not have the {item} door
    mention: the {item} door
    items: [black, blue, cream, green, orange, purple, red, white, yellow]
  - name: Balcony
    who: the resident who grows {item}
    is: grows [{item}]
    isNot: does not grow {item}
    mention: the balcony with {item}
    items: [basil, chillies, ferns, geraniums, ivy, lavender, mint, pansies, tomatoes]
  - name: Pet
    who: the {item} owner
    is: keeps [{a item}]
    isNot: does not keep {a item}
    mention: the {item}
    items: [budgie, canary, gecko, gerbil, goldfish, kitten, poodle, rat, terrapin]
  - name: Hobby
    who: the {item} enthusiast
    is: enjoys [{item}]
    isNot: does not enjoy {item}
    mention: the {item} enthusiast
    items: [astronomy, baking, chess, drawing, knitting, origami, pottery, sewing, yoga]
  - name: Music
    who: the {item} fan
    is: listens to [{item}]
    isNot: does not listen to {item}
    mention: the {item} fan
    items: [disco, folk, gospel, hip-hop, jazz, opera, reggae, rock, salsa]
  - name: Job
    who: the {item}
    mention: the {item}
    items: [barber, chef, electrician, firefighter, journalist, lawyer, midwife, paramedic, translator]
  - name: Transport
    who: the resident who travels by {item}
    is: travels by [{item}]
    isNot: does not travel by {item}
    mention: the resident who travels by {item}
    items: [bicycle, bus, car, ferry, scooter, taxi, train, tram]
  - name: Delivery
    who: the resident waiting for the {item}
    is: is waiting for [the {item}]
    isNot: is not waiting for the {item}
    mention: the resident waiting for the {item}
    items: [armchair, desk, fridge, kettle, lamp, mattress, rug, sofa, wardrobe]

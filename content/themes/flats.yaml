name: The block of flats
description: One resident on each floor, with a door, a balcony and a hobby.
words: { verb: lives, person: resident, people: residents }
axis:
  name: Floor
  kind: floor
  is: lives on [floor {item}]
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
    is: is [the {item}]
    isNot: is not the {item}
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
stories:
  - title: To Me, to You
    text: >-
      The lift is out of order, and two men are standing in the street with a three-seater sofa. Rain has got at the
      label. Before they lift it again, they would very much like to know how far it is going.
    about: "Delivery: sofa"
    seeks: Floor
    question: On which floor is the resident who is waiting for the sofa?
    answer: They got it to floor {answer}, and were the first to sit on it.
  - title: Aria of Concern
    text: >-
      At seven each morning, a soprano dies magnificently somewhere in the water pipes. The caretaker has now heard the
      first two acts eleven times, but the resident always switches off before the end. He has to know how it comes out.
    about: "Music: opera"
    question: Who listens to opera?
    answer: He borrowed the last act from {who}, and was too upset to do the bins.
  - title: Room at the Top
    text: >-
      A pair of peregrines has nested on the roof of the block, and a wildlife film-maker needs somewhere to plug in her
      camera. Only the top flat is within reach of her cable. She has {count} unmarked doorbells to choose from.
    about: "Floor: last"
    question: Who lives on the top floor?
    answer: She rang for {who}, after whom the fattest chick is now named.
  - title: Something on the Ceiling
    text: >-
      The meter reader looked up in the entrance hall, and something looked back. He has been assured that it is only a
      gecko, and that it belongs to one of the residents. He is staying outside until it has been collected.
    about: "Pet: gecko"
    question: Who keeps a gecko?
    answer: It came down for {who}, and the meter reader estimated the bill from the pavement.
  - title: Not Due Till Tuesday
    text: >-
      A florist’s van has stopped outside the flats in a hurry, and its passenger says that she will not be getting as far
      as the hospital. The driver remembers that a midwife lives here. He needs a name to bellow up the stairs.
    about: "Job: midwife"
    question: Who is the midwife?
    answer: Thanks to {who}, the van left with one more passenger than it came with.
  - title: Windfalls
    text: >-
      Twice this week, a ripe tomato has dropped from a balcony on to Mr Lovell’s hat. He bears no grudge. He ate the
      second one, and now he wants to ask the grower for some seeds.
    about: "Balcony: tomatoes"
    question: Who grows tomatoes?
    answer: He got his seeds from {who}, who offered to clean the hat as well.
  - title: Your Move
    text: >-
      A chessboard stands on the windowsill in the lobby. Each morning the cleaner makes a move, and each night somebody
      answers it. After five months she has mate in two, and feels that it should be delivered in person.
    about: "Hobby: chess"
    question: Who enjoys chess?
    answer: She shook hands with {who}, who then pointed out that her queen was pinned.
  - title: The Plumber Leaves His Mark
    text: >-
      The plumber has a broad orange stripe down the back of his jacket. He leaned on a door somewhere in the block while
      he got his breath back. He thinks its owner should be told about the plumber-shaped patch.
    about: "Door: orange"
    question: Who has the orange door?
    answer: He confessed to {who}, who has decided to keep it as a conversation piece.
  - title: Holding the Parcels
    text: >-
      Every courier in town rings the lowest bell, so whoever lives at the bottom of the block has taken in three hundred
      parcels this year. The depot manager has sent round a hamper by way of thanks, but has left off the name.
    about: "Floor: first"
    question: Who lives on the bottom floor?
    answer: It was for {who}, who was out for once, so it had to be left with a neighbour.
  - title: Serenade
    text: >-
      Rodrigo has a guitar, a rose and a song with Lucia’s name in every verse. What he does not have is her flat number.
      He looks up at {count} balconies, and remembers what happened at the last block he tried.
    about: "Resident: Lucia"
    seeks: Floor
    question: On which floor does Lucia live?
    answer: He sang to floor {answer}, and Lucia came out to help him tune the guitar.
  - title: Chained to the Railings
    text: >-
      The painters have done every inch of the front railings, except for a stretch with a bicycle locked to it. Their
      foreman wants to go home. He gives it ten minutes, he says, and then the bicycle will be getting two coats.
    about: "Transport: bicycle"
    question: Who travels by bicycle?
    answer: Out ran {who} with the key, and only the bell got painted.
  - title: Selling Like Hot Cakes
    text: >-
      The smell of warm cinnamon buns fills the stairwell every Saturday. An estate agent has noticed that it sells flats
      faster than anything she can say. She has a viewing on Wednesday, and a favour to ask.
    about: "Hobby: baking"
    seeks: Floor
    question: On which floor does the baking enthusiast live?
    answer: She called at floor {answer}, and the buyers made an offer with their mouths full.
  - title: Who’s a Pretty Boy?
    text: >-
      For a month the lift engineer has been called out to a lift that says “Doors closing” when they are not. He has
      replaced the speaker twice. It has just been mentioned to him that one of the residents has a budgie.
    about: "Pet: budgie"
    question: Who keeps a budgie?
    answer: He called on {who}, and a small voice said, “Going up.”
  - title: A Letter from Lisbon
    text: >-
      Mrs Garrity at the corner shop has had a letter in Portuguese, with a crest at the top and a very large number in
      the middle. She has not slept since. One of her customers in the flats is a translator, but which?
    about: "Job: translator"
    question: Who is the translator?
    answer: Gently, {who} explained that it was a telephone number.
  - title: Cold Comfort
    text: >-
      Pints of milk have been appearing on a window ledge outside, and the pigeons have learned to open them. The
      caretaker gathers that somebody is still waiting for a new fridge. He has a cool box to lend in the meantime.
    about: "Delivery: fridge"
    question: Who is waiting for the fridge?
    answer: The cool box went to {who}, and the pigeons are working on the catch.
  - title: Good Vibrations
    text: >-
      The cobbler in the basement has been hammering in time to the music from the bottom flat for years, and has never
      worked so well. Now he is moving to a new shop. He wants to buy the same sort of records.
    about: "Floor: first"
    seeks: Music
    question: What does the resident on the bottom floor listen to?
    answer: He asked for anything in the way of {answer}, provided it sounded muffled.
  - title: Some Like It Hot
    text: >-
      The window cleaner helps himself to a little something from each balcony as he passes, and regards it as a tip.
      Today he tried the chillies. When he can speak again, he would like to apologise to the grower.
    about: "Balcony: chillies"
    question: Who grows chillies?
    answer: All was forgiven by {who}, who passed out a pint of milk.
  - title: The Spy on the Stairs
    text: >-
      Marek wears dark glasses, nods to everyone in the flats and never talks about work. Old Miss Finney, who watches
      from across the road, has decided that he is a spy. Her niece would like to find out the truth before anyone rings
      the government.
    about: "Resident: Marek"
    seeks: Job
    question: What is Marek’s job?
    answer: Marek is {a answer}, which Miss Finney says is the perfect cover.
  - title: The Watcher at the Window
    text: >-
      A comet is due on Thursday, for the first time in four hundred years, and nine-year-old Tilly has only a cardboard
      tube. Her father has heard that someone in the block opposite owns a real telescope. He is getting up the nerve to
      ask.
    about: "Hobby: astronomy"
    question: Who enjoys astronomy?
    answer: Tilly saw her comet, thanks to {who}, and has asked to book for next time.
  - title: All Those Stairs
    text: >-
      Doctor Amin has told the postman to take more exercise, and is surprised to be laughed at. The lift in one block has
      been broken since June, and the top flat gets a letter every single day. The postman wonders who is so popular.
    about: "Floor: last"
    question: Who lives at the top of the block?
    answer: It is {who}, and the letters are all apologies from the lift company.
  - title: Mr Bassey’s Dancing Shoes
    text: >-
      Little spots of light are sliding round and round the bedroom ceilings of the houses opposite. Mr Bassey, aged
      eighty-one, knows a glitter ball when he sees one. He has got his old dancing shoes out of the loft.
    about: "Music: disco"
    seeks: Floor
    question: On which floor does the disco fan live?
    answer: Mr Bassey presented himself at floor {answer}, and was not home until two.
  - title: Left on the Night Ferry
    text: >-
      A deckhand has found a bunch of keys under a seat on the ferry. The tag gives the address of the block, but no flat.
      He has walked round after his shift, reasoning that only one of the {count} residents travels by water.
    about: "Transport: ferry"
    question: Who travels by ferry?
    answer: He found {who} sitting on the stairs, wondering what a locksmith would cost.

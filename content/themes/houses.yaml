name: Houses in a row
description: The classic puzzle. Neighbours, their pets, drinks and hobbies.
words: { verb: lives, place: house, places: houses }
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
    - "{a} lives next door to {b}."
    - "{a} and {b} are next-door neighbours."
stories:
  - title: Who Keeps the Zebra?
    text: >-
      Something striped has been looking over a garden fence, and the postman is tired of being told that he imagined
      it. {count} neighbours live in the row, each in a separate house, and they will talk about anything else. He is
      determined to settle the matter.
    about: "Pet: zebra"
    question: Who keeps the zebra?
    answer: The zebra belongs to {who}, and the postman would like an apology from everyone at the sorting office.
  - title: Just a Glass, Thanks
    text: >-
      Mrs Oduya runs the corner shop and prides herself on stocking every neighbour’s favourite drink. One of them has
      never bought so much as a bottle, being perfectly happy with water from the tap. She takes this personally.
    about: "Drink: water"
    question: Who drinks water?
    answer: Mrs Oduya is not beaten yet, and has ordered some ice for {who}.
  - title: Mind the Strings
    text: >-
      “We are carrying this up one path and one path only,” says the removal man. The harp is back from the
      repairer’s, it weighs as much as a wardrobe, and the label has come off in the van.
    about: "Instrument: harp"
    seeks: House
    question: Which house should the harp go to?
    answer: The harp went to house {answer}, where the removal man sat on the step until he could speak.
  - title: Where the Cable Ends
    text: >-
      The new cable has been laid along the street and has run out just short of number {last}. Somebody from the
      company must ring up and apologise, and the job has fallen to the trainee, who would at least like to know whom
      to ask for.
    about: "House: last"
    question: Who lives in the last house?
    answer: The trainee rang {who}, who had been enjoying the peace and begged the company not to hurry.
  - title: A Slow Getaway
    text: >-
      A tortoise has been stopped at the school crossing, apparently on its way into town. The lollipop lady has it in
      a cardboard box with half a lettuce, and would like to hand it back before the bell goes.
    about: "Pet: tortoise"
    question: Whose tortoise has run away?
    answer: The runaway was returned to {who}, who had been on its trail since Tuesday.
  - title: Ow!
    text: >-
      It is Sunday evening, every surgery is shut, and Mr Tibbs has just lost an argument with a toffee. He remembers
      hearing that a dentist lives in this street. With his jaw as it is, he would rather not explain himself at
      {count} doors.
    about: "Job: dentist"
    seeks: House
    question: At which house should Mr Tibbs knock?
    answer: Mr Tibbs knocked at house {answer}, pointed at his cheek and was understood at once.
  - title: Seen from the Top Deck
    text: >-
      Every morning, upstairs on the bus, Priya finds herself eye to eye with a sunflower. She has watched it climb
      all summer. Now she has looked up the county record, and thinks that its grower ought to be told.
    about: "Flower: sunflower"
    question: Who grows the sunflowers?
    answer: Priya told {who}, who has gone to borrow a longer ladder.
  - title: Not in the Brochure
    text: >-
      The council’s brochure lists twelve approved shades for house fronts, and purple is nowhere among them. Inspector
      Crane has come to have a word with the owner. He has been standing outside for some time, and is alarmed to find
      that he likes it.
    about: "Colour: purple"
    question: Who lives in the purple house?
    answer: Inspector Crane called on {who} and came away with the name of the paint.
  - title: Keys, Please
    text: >-
      A notice on the lamp post says that the key to the shared garden is kept at number {first}. Tom’s kite is in
      there, halfway up a tree. His mother says he may go and ask, as long as he asks politely and by name.
    about: "House: first"
    question: Who lives in house 1?
    answer: Tom got the key from {who}, along with three other kites that nobody had come for.
  - title: Hello, Who’s Calling?
    text: >-
      Three times this week the taxi firm has sent a car to the same street, and three times nobody has come out. The
      controller has played back the calls and noticed that each ends with a request for a cracker. She knows what to
      do with the bill.
    about: "Pet: parrot"
    question: Who keeps the parrot?
    answer: The bill went to {who}, who now keeps the telephone in a drawer.
  - title: The Dane Takes a Lodger
    text: >-
      Nadia is thinking of renting the Dane’s spare room. The advertisement was perfect until the last line, which
      said only “must not mind sharing the sofa with an animal”. Before she signs anything, she would like a little
      more detail.
    about: "Nationality: Dane"
    seeks: Pet
    question: What pet does the Dane keep?
    answer: Nadia took the room, and has come to an arrangement with the {answer}.
  - title: Howzat?
    text: >-
      At four this morning a cry of “Got him!” woke the whole street. Constable Reid has searched the gardens for a
      burglar and found nothing. It has only now occurred to her that there is a cricket match on in Australia.
    about: "Sport: cricket"
    question: Who follows cricket?
    answer: Constable Reid had a quiet word with {who}, and then asked for the score.
  - title: Blowing Someone Else’s Trumpet
    text: >-
      Young Ollie found a trumpet at the bus stop, and wondered whether he could get a note out of it. He can. It is
      always the same note, and after three days of it his mother is very anxious to trace the owner.
    about: "Instrument: trumpet"
    question: Who plays the trumpet?
    answer: The trumpet went back to {who}, who has kindly taught Ollie a second note.
  - title: Six Pints Too Many
    text: >-
      Dougie has taken over the dairy round, and his uncle’s order book is mostly doodles. One customer in this row
      drinks milk and nothing else, and expects a whole crate by seven. Yesterday Dougie guessed, and there were
      complaints.
    about: "Drink: milk"
    seeks: House
    question: At which house should Dougie leave the crate?
    answer: The crate belongs outside house {answer}, which Dougie has now written on his hand.
  - title: Forty Years Overdue
    text: >-
      While clearing his loft, Mr Acheson has found a book that he borrowed as a boy. He cannot face the front desk.
      His plan is to slip it through the librarian’s letter box after dark, with a box of chocolates and a personal
      note.
    about: "Job: librarian"
    question: Who is the librarian?
    answer: The note was addressed to {who}, who ate the chocolates and renewed the book.
  - title: No Tiptoeing Was Involved
    text: >-
      Someone has to own up about the tulips. Jamie’s go-kart went through the whole bed, and he ran off too fast to
      notice whose garden it was. He has emptied his money box, bought a bag of bulbs and practised his speech.
    about: "Flower: tulip"
    question: Who grows tulips?
    answer: Jamie made his speech to {who}, who accepted the bulbs and asked for a go in the kart.
  - title: Career Day
    text: >-
      Class Four needs one more grown-up to come and talk about work. The head has had a cheerful note of acceptance,
      signed only “number {last}”. The programme goes to be printed at noon, and there is a gap where the occupation
      should be.
    about: "House: last"
    seeks: Job
    question: What is the job of the neighbour in the last house?
    answer: Class Four heard from {a answer}, and by home time half of them wanted to be one.
  - title: In the Pink
    text: >-
      A film company needs a pink house for a single scene, and its scout has found the very one. Nobody is answering
      the bell. She has a contract in her bag, and a blank to fill in before the light goes.
    about: "Colour: pink"
    question: Who lives in the pink house?
    answer: The contract was signed by {who}, who can be seen for two seconds behind a curtain.
  - title: What Was That in the Drainpipe?
    text: >-
      The plumber was called out to a blockage, and the blockage has just climbed up his sleeve. It turns out to be a
      ferret. He has other calls to make today and would prefer to make them alone.
    about: "Pet: ferret"
    question: Whose ferret is it?
    answer: The plumber returned the ferret to {who}, and the ferret returned his pencil.
  - title: A Gap in the Album
    text: >-
      Eight-year-old Wilf needs one more country to fill a page of his stamp album. He has it on good authority that
      the Kenyan gets a letter from home every week and throws the envelope away. He can hardly bear to think about
      it.
    about: "Nationality: Kenyan"
    seeks: House
    question: In which house does the Kenyan live?
    answer: Wilf called at house {answer} and staggered home with a shoebox full.
  - title: Anyone for Tickets?
    text: >-
      Aunt Vi has two seats for the tennis final and a sister who has backed out. She refuses to waste the spare on
      anyone who will need the scoring explained. She is told that there is a true fan among these {count} neighbours.
    about: "Sport: tennis"
    question: Who follows tennis?
    answer: Aunt Vi took {who}, and the pair of them disagreed with the umpire all afternoon.
  - title: A Mug on the Wall
    text: >-
      On the coldest night of the year, somebody left a steaming mug of cocoa on the wall for the man mending the
      street lamp. He has washed it up and brought it back. It can only have come from the one neighbour who drinks
      cocoa.
    about: "Drink: cocoa"
    question: Who drinks cocoa?
    answer: The mug went back to {who}, who promptly filled it again.
  - title: Through the Double Glazing
    text: >-
      The night porter from the hotel walks home past number {first} at dawn, and someone there is always practising.
      Through the double glazing he can make out the tune but never what it is played on. After all these years it has
      begun to keep him awake.
    about: "House: first"
    seeks: Instrument
    question: Which instrument is played in house 1?
    answer: It is the {answer}, and the porter now sleeps soundly until noon.
  - title: Fasten Your Seat Belts
    text: >-
      Gran is eighty, has never flown, and is booked to visit Lisbon on Friday. She says that she will go only if
      somebody who knows can explain to her what keeps the thing up. Her grandson has heard that one of the neighbours
      is a pilot.
    about: "Job: pilot"
    question: Who is the pilot?
    answer: After an hour with {who}, Gran has asked for a window seat.
  - title: Ducklings Saved, Name Lost
    text: >-
      “LOCAL RESIDENT RESCUES DUCKLINGS,” runs the headline, above a fine photograph of the drain outside number
      {last}. The editor points out that readers generally like to be told which resident. The reporter knows only
      that it was the one who lives there.
    about: "House: last"
    question: Who lives in the last house?
    answer: The paper gave the credit to {who}, and got the number of ducklings wrong.
  - title: Say It with Orchids
    text: >-
      The orchid that Len was minding for his daughter has dropped every one of its flowers, and she is home on
      Thursday. He has tried talking to it. What he needs now is a neighbour who grows orchids.
    about: "Flower: orchid"
    question: Who grows orchids?
    answer: According to {who}, the plant is only resting, and Len should do the same.
  - title: Pass It On
    text: >-
      The street newsletter starts at number {first} and is handed along from door to door. This month nobody has seen
      it. Its editor, who gave up a whole weekend to the piece about bins, intends to begin her enquiries at the
      beginning.
    about: "House: first"
    question: Who lives in house 1?
    answer: The newsletter turned up with {who}, who was still stuck on the crossword.
  - title: Fore!
    text: >-
      That makes five golf balls through the greenhouse at the garden centre, all from the direction of the same row
      of houses. The manager has kept them in a flowerpot. She plans to start with the neighbour who never misses a
      tournament on television.
    about: "Sport: golf"
    question: Who follows golf?
    answer: A sheepish apology came from {who}, who was secretly thrilled about the distance.

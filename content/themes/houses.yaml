name: Houses in a row
description: The classic puzzle. Neighbours, their pets, drinks and hobbies.
cover:
  motifs: [house, zebra, hot-beverage, dog, tropical-fish, old-key]
  design: street
words: { verb: lives, person: neighbour, people: neighbours, place: house, places: houses }
axis:
  name: House
  kind: row
  is: ["lives in [house {item}]", "lives in the {ordinal} house"]
  isNot: ["does not live in house {item}", "does not live in the {ordinal} house", "is not in house {item}"]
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
    to: the {item} house belongs to
    notTo: the {item} house does not belong to
    mention: the {item} house
    items: [blue, brown, green, grey, pink, purple, red, white, yellow]
  - name: Pet
    who: the {item} owner
    is: keeps [the {item}]
    isNot: does not keep the {item}
    to: the {item} belongs to
    notTo: the {item} does not belong to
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
    items:
      - banjo
      - cello
      - flute
      - { name: guitar, who: the guitarist }
      - { name: harp, who: the harpist }
      - oboe
      - piano
      - { name: trumpet, who: the trumpeter }
      - ukulele
      - { name: violin, who: the violinist }
  - name: Job
    who: the {item}
    is: is [the {item}]
    isNot: is not the {item}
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
  before:
    - "{a} lives somewhere to the left of {b}."
    - "{b} lives somewhere to the right of {a}."
    - "{a} lives further left than {b}."
    - "{b} lives further right than {a}."
    - "{a} lives at a lower number than {b}."
  directly:
    - "{a} lives directly to the left of {b}."
    - "{b} lives directly to the right of {a}."
    - "{a} lives immediately left of {b}."
    - "{b} lives immediately right of {a}."
    - "{b} lives one door to the right of {a}."
  offset:
    - "{a} lives {gap} to the left of {b}."
    - "{b} lives {gap} to the right of {a}."
    - "{a} lives to the left of {b}, with exactly {inner} between them."
  nextTo:
    - "{a} lives next door to {b}."
    - "{a} and {b} are next-door neighbours."
    - "{a} and {b} live side by side."
  end:
    - "{a} lives at one end of the row or the other."
    - "{a} has one of the two end houses."
stories:
  - title: Who Keeps the Zebra?
    text: >-
      I know what I saw. It had stripes, it was looking over a fence, and it ate a postcard. I have delivered to that
      row of {count} houses for eleven years, and I can tell you plenty about the people in it, but not one of them
      will talk about pets.
    about: "Pet: zebra"
    question: Who keeps the zebra?
    answer: The zebra belongs to {who}, and the postman would like an apology from everyone at the sorting office.
    asides: [{ about: "Pet: zebra", text: who owes me a postcard }]
  - title: Just a Glass, Thanks
    text: >-
      Mrs Oduya’s corner shop supplies drinks to all {count} houses in the row, or would, if one neighbour were not
      perfectly happy with water. She has been asking questions over the counter for a month.
    about: "Drink: water"
    question: Who drinks water?
    answer: Mrs Oduya is not beaten yet, and has ordered some ice for {who}.
    asides: [{ about: "Drink: water", text: who is very bad for trade }]
  - title: Mind the Strings
    text: >-
      “Which house?” “The label’s come off.” “There are {count} of them, Des.” “I can see that.” “And every one has a
      musician in it.” “So they tell me.” “Well, I am carrying this harp up one path and one path only.”
    about: "Instrument: harp"
    seeks: House
    question: Which house should it go to?
    answer: The harp went to house {answer}, where Des sat on the step until he could speak.
    asides: [{ about: "Instrument: harp", text: who might have taken up something smaller }]
  - title: A Slow Getaway
    text: >-
      FOUND at the school crossing, heading for town: one tortoise. It must have come from the row of {count} houses
      opposite, since it has only had since Tuesday. Apply to Mrs Bright, and bring a lettuce.
    about: "Pet: tortoise"
    question: Whose is it?
    answer: The runaway was returned to {who}, who had been hot on its trail.
    asides: [{ about: "Pet: tortoise", text: who should fix that gate }]
  - title: Ow!
    text: >-
      It is Sunday evening, and Mr Tibbs has lost an argument with a toffee. A dentist lives in one of the {count}
      houses across the road. With his jaw as it is, he would rather not explain himself at every door.
    about: "Job: dentist"
    seeks: House
    question: At which house should he knock?
    answer: Mr Tibbs knocked at house {answer}, pointed at his cheek and was understood at once.
    asides: [{ about: "Job: dentist", text: who has strong views on toffee }]
  - title: Seen from the Top Deck
    text: >-
      Dear Sir or Madam, Every morning my bus stops outside your row of {count} houses, and I find myself eye to eye
      with a sunflower. I sit upstairs. I have looked up the county record, and I think that you ought to measure it.
      Yours, Priya Nair.
    about: "Flower: sunflower"
    question: Who should get Priya’s letter?
    answer: It reached {who}, who has gone to borrow a longer ladder.
    asides: [{ about: "Flower: sunflower", text: who must use a great deal of string }]
  - title: Not in the Brochure
    text: >-
      The council approves twelve shades for house fronts, and purple is not among them. Inspector Crane has come to
      this row of {count} houses to have a word with the owner. He has been standing outside for some time, and is
      alarmed to find that he likes it.
    about: "Colour: purple"
    question: Who lives in the purple house?
    answer: Inspector Crane called on {who} and came away with the name of the paint.
  - title: The Dane Takes a Lodger
    text: >-
      “Room to rent in quiet row of {count} houses. Sunny, close to shops, friendly neighbours. Must not mind sharing
      the sofa with an animal. Apply to the Dane.” Nadia would like a little more detail before she signs.
    about: "Nationality: Dane"
    seeks: Pet
    question: What would she be sharing the sofa with?
    answer: Nadia took the room, and has come to an arrangement with the {answer}.
    asides: [{ about: "Nationality: Dane", text: who wants a month in advance }]
  - title: Howzat?
    text: >-
      At four this morning a cry of “Got him!” woke all {count} houses in the row. Constable Reid has searched for a
      burglar, taken a statement at every door and found nothing. It has only now occurred to her that there is a
      cricket match on in Australia.
    about: "Sport: cricket"
    question: Who follows cricket?
    answer: Constable Reid had a quiet word with {who}, and then asked for the score.
    asides: [{ about: "Sport: cricket", text: who is a little hoarse today }]
  - title: Blowing Someone Else’s Trumpet
    text: >-
      My son found a trumpet at the bus stop and wondered whether he could get a note out of it. He can. It is always
      the same note, and this is the third day. I know that it belongs in one of the {count} houses in Mill Row.
      Please, please help me.
    about: "Instrument: trumpet"
    question: Whose trumpet is it?
    answer: It went back to {who}, who has kindly taught the boy a second note.
    asides: [{ about: "Instrument: trumpet", text: whom I am longing to meet }]
  - title: Six Pints Too Many
    text: >-
      Dougie has taken over the dairy round, and his uncle’s order book is mostly gossip. Of the {count} houses in
      this row, one takes a whole crate of milk and the others take none. Yesterday Dougie guessed, and there were
      complaints.
    about: "Drink: milk"
    seeks: House
    question: Where should he leave the crate?
    answer: It belongs outside house {answer}, which Dougie has now written on his hand.
    asides: [{ about: "Drink: milk", text: who likes it on the step by seven }]
  - title: Forty Years Overdue
    text: >-
      Mr Acheson has found a library book that he borrowed as a boy. He cannot face the front desk. The librarian
      lives in one of the {count} houses behind the park, and his plan is to leave it on the step after dark, with
      chocolates and a personal note.
    about: "Job: librarian"
    question: To whom should he address the note?
    answer: It was addressed to {who}, who ate the chocolates and renewed the book.
    asides: [{ about: "Job: librarian", text: who is said never to forget a fine }]
  - title: No Tiptoeing Was Involved
    text: >-
      Dear Neighbour, I am sorry about your tulips. The go-kart has no brakes. I went through all {count} gardens in
      the row quite fast, so I did not see which was yours. I have bought some bulbs with my own money. From Jamie
      (age 9).
    about: "Flower: tulip"
    question: Who should get Jamie’s letter?
    answer: Jamie delivered it to {who}, who accepted the bulbs and asked for a turn in the kart.
    asides: [{ about: "Flower: tulip", text: who has been very quiet since }]
  - title: In the Pink
    text: >-
      “It’s perfect,” said the director. “That one, the pink one. Get me the owner.” “Nobody’s in,” said the scout.
      “Nobody’s in at any of the {count}.” “Then ask around! We lose the light at five!”
    about: "Colour: pink"
    question: Who lives in the pink house?
    answer: The contract was signed by {who}, who can be seen for two seconds behind a curtain.
  - title: What Was That in the Drainpipe?
    text: >-
      The {count} houses in the row share one drain, and the plumber was called out to a blockage in it. The blockage
      has just climbed up his sleeve. He has other calls to make today and would prefer to make them without a ferret.
    about: "Pet: ferret"
    question: Whose ferret is it?
    answer: The plumber returned the ferret to {who}, and the ferret returned his pencil.
    asides: [{ about: "Pet: ferret", text: who has not missed it yet }]
  - title: A Gap in the Album
    text: >-
      Wilf, who is eight, needs one more country to fill a page of his stamp album. In one of the {count} houses at
      the end of his road lives a Kenyan, who gets a letter from home every week and throws the envelope away. Wilf
      can hardly bear to think about it.
    about: "Nationality: Kenyan"
    seeks: House
    question: At which house should he ask?
    answer: Wilf called at house {answer} and staggered home with a shoebox full.
    asides: [{ about: "Nationality: Kenyan", text: who has no idea what an envelope is worth }]
  - title: Anyone for Tickets?
    text: >-
      I have two seats for the tennis final, and my sister has let me down. I will not waste the spare on anybody who
      needs the scoring explained. I am told that there is one true enthusiast in the {count} houses opposite, and I
      have made it my business to find out about them all.
    about: "Sport: tennis"
    question: Who is going to the final?
    answer: The seat went to {who}, and the pair of them disagreed with the umpire all afternoon.
    asides: [{ about: "Sport: tennis", text: who is evidently a person of taste }]
  - title: A Mug on the Wall
    text: >-
      On the coldest night of the year, somebody from this row of {count} houses left a mug of cocoa on the wall for
      the man mending the street lamp. He has washed it and brought it back, and would like to say thank you.
    about: "Drink: cocoa"
    question: Who drinks cocoa?
    answer: The mug went back to {who}, who promptly filled it again.
    asides: [{ about: "Drink: cocoa", text: who does not skimp on the sugar }]
  - title: Through the Double Glazing
    text: >-
      There is a musician in each of the {count} houses, but only the one at number {first} practises at dawn, when
      the night porter is walking home. Through the double glazing he can make out the tune, but never what it is
      played on. It has begun to keep him awake.
    about: "House: first"
    seeks: Instrument
    question: Which instrument is it?
    answer: It is the {answer}, and the porter now sleeps soundly until noon.
  - title: Fasten Your Seat Belts
    text: >-
      Gran is eighty, has never flown, and is booked for Lisbon on Friday. She will go only if somebody who knows can
      tell her what keeps the thing up. One of her {count} neighbours across the road is a pilot.
    about: "Job: pilot"
    question: Who should be asked to call?
    answer: After an hour with {who}, Gran has asked for a window seat.
    asides: [{ about: "Job: pilot", text: who had better have a good explanation }]
  - title: Say It with Orchids
    text: >-
      The orchid that Len is minding for his daughter has dropped every flower, and she is home on Thursday. He has
      tried talking to it. There are {count} keen gardeners in the row behind his, and one of them grows orchids.
    about: "Flower: orchid"
    question: Whom should Len consult?
    answer: According to {who}, the plant is only resting, and Len should do the same.
    asides: [{ about: "Flower: orchid", text: who is Len’s last hope }]
  - title: Fore!
    text: >-
      To the residents of the {count} houses in Fairway Row. That makes five golf balls through our greenhouse. We
      understand that only one of you follows the game. The balls may be collected from the office, together with the
      bill. The Manager, Hollis Nurseries.
    about: "Sport: golf"
    question: Who follows golf?
    answer: A sheepish apology came from {who}, who was secretly thrilled about the distance.
    asides: [{ about: "Sport: golf", text: who has a shocking slice }]
  - title: Neighbours from All Over
    text: >-
      The {count} houses in Union Street are home to people from {count} different countries. Each of them keeps a pet.
    about: "Pet: hamster"
    question: Who keeps the hamster?
    answer: The hamster belongs to {who}.
  - title: The Painted Terrace
    text: >-
      The {count} houses in Harbour Terrace were all alike until their owners got together and painted each a different
      colour.
    about: "Colour: green"
    question: Who lives in the green house?
    answer: The green house belongs to {who}.
  - title: Over the Garden Fence
    text: >-
      On warm evenings, the {count} neighbours in Elm Row take their drinks outside and talk over the fences.
    about: "Drink: lemonade"
    question: Who drinks lemonade?
    answer: The lemonade drinker is {who}.
  - title: A Musical Street
    text: >-
      Nobody in Chapel Row can complain about the noise, since all {count} neighbours play an instrument.
    about: "Instrument: oboe"
    question: Who plays the oboe?
    answer: The oboe is played by {who}.
  - title: The Morning Rush
    text: >-
      At eight o’clock, {count} front doors open in Station Terrace, and {count} neighbours set off for their different
      jobs.
    about: "Job: nurse"
    question: Who is the nurse?
    answer: The nurse is {who}.
  - title: Street in Bloom
    text: >-
      For the town’s gardening competition, the {count} neighbours in Vine Street have each filled a front garden with
      one kind of flower.
    about: "Flower: lupin"
    question: Who grows lupins?
    answer: The lupins are grown by {who}.
  - title: Saturday Afternoon
    text: >-
      It is quiet in Milton Row on a Saturday. All {count} neighbours are indoors, each watching a different sport.
    about: "Sport: hockey"
    question: Who follows hockey?
    answer: The hockey fan is {who}.
  - title: The New Postman
    text: >-
      The new postman is getting to know the {count} houses at the end of his round, who lives in them, and which
      animals to look out for.
    about: "Nationality: Swede"
    seeks: House
    needs: [Pet]
    question: In which house does the Swede live?
    answer: The Swede lives in house {answer}.

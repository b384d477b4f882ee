name: The block of flats
description: One resident on each floor, with a door, a balcony and a hobby.
cover:
  motifs: [office-building, old-key, potted-plant, door, cat, couch-and-lamp]
  colour: orange
  headline: Who lives on which floor?
words: { verb: lives, person: resident, people: residents }
axis:
  name: Floor
  kind: floor
  is: lives on [floor {item}]
  isNot: ["does not live on floor {item}", "is not on floor {item}"]
categories:
  - name: Resident
    who: "{item}"
    items: [Aziz, Bella, Carlos, Dina, Emeka, Freya, Gita, Hassan, Ines, Jun, Kofi, Lucia, Marek, Nadia]
  - name: Door
    who: ["the resident with the {item} door", "whoever has the {item} door"]
    is: has [the {item} door]
    isNot: does not have the {item} door
    to: the {item} door belongs to
    notTo: the {item} door does not belong to
    mention: the {item} door
    items: [black, blue, cream, green, orange, purple, red, white, yellow]
  - name: Balcony
    who: whoever grows {item}
    is: grows [{item}]
    isNot: does not grow {item}
    mention: the {item}
    items: [basil, chillies, ferns, geraniums, ivy, lavender, mint, pansies, tomatoes]
  - name: Pet
    who: the {item}’s owner
    is: has [the {item}]
    isNot: does not have the {item}
    to: the {item} lives with
    notTo: the {item} does not live with
    mention: the {item}
    items: [budgie, canary, gecko, gerbil, goldfish, kitten, poodle, rat, terrapin]
  - name: Hobby
    who: the {item} enthusiast
    is: enjoys [{item}]
    isNot: does not enjoy {item}
    mention: the {item} enthusiast
    items:
      - astronomy
      - baking
      - { name: chess, who: the chess player }
      - drawing
      - knitting
      - origami
      - pottery
      - sewing
      - yoga
  - name: Music
    who: the {item} fan
    is: likes [{item}]
    isNot: does not like {item}
    mention: the {item} fan
    items: [disco, folk, gospel, hip-hop, jazz, opera, reggae, rock, salsa]
  - name: Job
    who: the {item}
    is: is [the {item}]
    isNot: is not the {item}
    mention: the {item}
    items: [barber, chef, electrician, firefighter, journalist, lawyer, midwife, paramedic, translator]
  - name: Grumble
    optional: true
    who: whoever complains about the {item}
    is: complains about [the {item}]
    isNot: does not complain about the {item}
    mention: the grumble about the {item}
    items: [décor, heating, intercom, lighting, noise, parking, plumbing, rent]
  - name: Delivery
    who: ["whoever ordered the {item}", "the resident who ordered the {item}"]
    is: ordered [the {item}]
    isNot: did not order the {item}
    to: the {item} is for
    notTo: the {item} is not for
    mention: the {item}
    items: [armchair, desk, fridge, kettle, lamp, mattress, rug, sofa, wardrobe]
sentences:
  before:
    - "{a} lives somewhere below {b}."
    - "{b} lives somewhere above {a}."
    - "{b} lives higher up than {a}."
    - "{a} is on a lower floor than {b}."
  directly:
    - "{a} lives directly below {b}."
    - "{b} lives directly above {a}."
    - "{b} lives one floor up from {a}."
    - "{a} lives one floor down from {b}."
  offset:
    - "{a} lives {gap} below {b}."
    - "{b} lives {gap} above {a}."
    - "{b} is {gap} up from {a}."
    - "{a} is {gap} down from {b}."
  apart:
    - "{a} lives either {gap} above or {gap} below {b}."
    - "{a} and {b} live {gap} apart."
  nextTo:
    - "{a} lives directly above or directly below {b}."
    - "{a} and {b} live one floor apart."
    - "{a} and {b} are on neighbouring floors."
stories:
  - title: To Me, to You
    text: >-
      “Big block, is it?” “It’s {count} floors, one resident to a floor.” “And the lift?” “Broken.” “Who ordered the
      sofa?” “Rain got the label.” “Then I’m sitting on it, Barry, until you find out how far it’s going.”
    about: "Delivery: sofa"
    seeks: Floor
    question: On which floor does the sofa buyer live?
    answer: They got it to floor {answer}, and were the first to sit on it.
    asides: [{ about: "Delivery: sofa", text: who might have chosen something lighter }]
  - title: Aria of Concern
    text: >-
      Every morning at seven, a soprano starts dying in my water pipes. I am caretaker here, with {count} residents on
      {count} floors, and one of them always switches off the opera before the end. Eleven times I have heard that
      poor woman cough. Does she pull through or not?
    about: "Music: opera"
    question: Who listens to opera?
    answer: I borrowed the last act from {who}, and was too upset to do the bins.
    asides: [{ about: "Music: opera", text: who has left me in suspense }]
  - title: Something on the Ceiling
    text: >-
      We called to read your meters, but could not, because: THERE IS A GECKO ON THE LOBBY CEILING. We will try again
      when one of the {count} residents, from whichever floor, has come and removed it. We are in the van.
    about: "Pet: gecko"
    question: Who keeps a gecko?
    answer: It came down for {who}, and the meter reader estimated the bill from the pavement.
    asides: [{ about: "Pet: gecko", text: who should check the lid more often }]
  - title: Not Due Till Tuesday
    text: >-
      The florist’s van has stopped outside the flats and its passenger says no, she will NOT make it to the hospital,
      and the driver knows that a midwife lives on one of these {count} floors, he knows it, he delivered tulips, if
      only he had a name to bellow up the stairs!
    about: "Job: midwife"
    question: Who is the midwife?
    answer: Thanks to {who}, the van left with one more passenger than it came with.
    asides: [{ about: "Job: midwife", text: who is wanted rather urgently }]
  - title: Windfalls
    text: >-
      To the {count} residents, all floors. Twice this week a tomato has fallen from one of your balconies and struck
      my hat. I ate the second. It was the finest I have tasted since boyhood, and I should be obliged for some seeds.
      A. Lovell (Major, retired).
    about: "Balcony: tomatoes"
    question: Who grows tomatoes?
    answer: The Major got his seeds from {who}, who offered to clean the hat as well.
    asides: [{ about: "Balcony: tomatoes", text: whose aim is excellent }]
  - title: Your Move
    text: >-
      Each morning, after mopping all {count} floors, the cleaner makes a move on the chessboard in the lobby. Each
      night one of the residents answers it. After five months she has mate in two, and feels that it should be
      delivered in person.
    about: "Hobby: chess"
    question: Who enjoys chess?
    answer: She shook hands with {who}, who then pointed out that her queen was pinned.
    asides: [{ about: "Hobby: chess", text: who has not seen it coming }]
  - title: The Plumber Leaves His Mark
    text: >-
      The plumber called on all {count} residents, floor by floor, and at some point leaned on a door to get his
      breath. The back of his jacket is now orange.
    about: "Door: orange"
    question: Who has the orange door?
    answer: He confessed to {who}, who has decided to keep it as a conversation piece.
    asides: [{ about: "Door: orange", text: who did put up a sign }]
  - title: Serenade
    text: >-
      Rodrigo has a guitar, a rose and a song with Lucia’s name in every verse. Above him are {count} floors, each
      with one resident and one balcony. At the last block he guessed, and a retired judge has been writing to him
      ever since.
    about: "Resident: Lucia"
    seeks: Floor
    question: On which floor does Lucia live?
    answer: He sang to floor {answer}, and Lucia came out to help him tune the guitar.
    asides: [{ about: "Resident: Lucia", text: whose name is so hard to rhyme }]
  - title: Any Other Business
    text: >-
      Residents’ meeting, minutes. Present: all {count}, one from each floor. Everyone had a grumble. The member who
      raised the parking spoke for fifty minutes, with slides, and was elected in self-defence to deal with it. The
      secretary, who had dozed off, did not catch the name.
    about: "Grumble: parking"
    question: Who complains about the parking?
    answer: The job fell to {who}, who does not own a car.
    asides: [{ about: "Grumble: parking", text: who has more slides if required }]
  - title: Selling Like Hot Cakes
    text: >-
      FOR SALE: a flat in a charming block of {count} floors, one resident on each. Period features. Stairwell smells
      of warm cinnamon buns on Saturdays. (Note from the agent: the viewing is on Wednesday. Find out who does the
      baking, and beg.)
    about: "Hobby: baking"
    seeks: Floor
    question: On which floor does the baking buff live?
    answer: The agent called at floor {answer}, and the buyers made an offer with their mouths full.
    asides: [{ about: "Hobby: baking", text: who adds thousands to the price }]
  - title: Who’s a Pretty Boy?
    text: >-
      Engineer’s report. Fault: the lift says “Doors closing” when they are not. Tested at all {count} floors.
      Replaced speaker. Replaced speaker again. Fault now also says “Give us a kiss”. Does any resident have a budgie?
    about: "Pet: budgie"
    question: Who keeps a budgie?
    answer: He called on {who}, and a small voice said, “Going up.”
    asides: [{ about: "Pet: budgie", text: who has wasted a month of my life }]
  - title: A Letter from Lisbon
    text: >-
      Mrs Garrity at the corner shop has had a letter in Portuguese, with a crest at the top and a very large number
      in the middle. She has not slept since. She takes groceries to all {count} floors of the flats, and is sure that
      one of the residents is a translator.
    about: "Job: translator"
    question: Who is the translator?
    answer: Gently, {who} explained that it was a telephone number.
    asides: [{ about: "Job: translator", text: who may be bringing wonderful news }]
  - title: Good Vibrations
    text: >-
      I mend shoes in the basement. There are {count} residents over my head, a floor each, and all of them play
      music, but it’s the bottom flat I hammer along to. Never worked so well in my life. Now I’m moving shop, and I
      don’t even know what the stuff is called.
    about: "Floor: first"
    seeks: Music
    question: What does the resident on the bottom floor listen to?
    answer: He asked for anything in the way of {answer}, provided it sounded muffled.
  - title: Some Like It Hot
    text: >-
      The window cleaner does all {count} floors, and takes a nibble from each resident’s balcony by way of a tip.
      Today he met the chillies. When he can speak again, he would like to apologise.
    about: "Balcony: chillies"
    question: Who grows chillies?
    answer: All was forgiven by {who}, who passed out a pint of milk.
    asides: [{ about: "Balcony: chillies", text: who has had ample revenge }]
  - title: The Watcher at the Window
    text: >-
      A comet is due on Thursday, and nine-year-old Tilly has only a cardboard tube. In the block opposite live
      {count} people, one to a floor. Her father has heard that one of them is keen on astronomy and owns a real
      telescope.
    about: "Hobby: astronomy"
    question: Who enjoys astronomy?
    answer: Tilly saw her comet, thanks to {who}, and has asked to book for next time.
  - title: All Those Stairs
    text: >-
      Doctor, you ask whether I get any exercise. I am a postman. There is a block on my route with {count} floors, a
      resident on each and the lift broken since June, and the top flat gets a letter every single day. I should like
      to know who is so popular.
    about: "Floor: last"
    question: Who lives at the top of the block?
    answer: It is {who}, and the letters are all apologies from the lift company.
  - title: Mr Bassey’s Dancing Shoes
    text: >-
      Spots of light are sliding across Mr Bassey’s ceiling. At eighty-one he knows a glitter ball when he sees one,
      and it is coming from one of the {count} floors across the road. Some resident over there likes disco. He has
      got his dancing shoes out of the loft.
    about: "Music: disco"
    seeks: Floor
    question: On which floor does the disco fan live?
    answer: Mr Bassey presented himself at floor {answer}, and was not home until two.
    asides: [{ about: "Music: disco", text: who is about to have company }]
  - title: Is Anybody There?
    text: >-
      The repair van has come at last, after two years of letters about the intercom. There are {count} residents on
      {count} floors, each with a pet grievance. The driver would buzz and ask which of them wrote, but there is an
      obvious difficulty.
    about: "Grumble: intercom"
    question: Who complains about the intercom?
    answer: He shouted up to {who}, who has since taken up the cause of the doormat.
    asides: [{ about: "Grumble: intercom", text: who keeps copies of everything }]
  - title: Linden House
    text: >-
      Linden House has {count} floors, with one flat on each. The residents keep such different hours that they seldom
      meet on the stairs.
    about: "Job: chef"
    question: Who is the chef?
    answer: The chef is {who}.
  - title: A View from the Street
    text: >-
      None of the {count} flats in Park Mansions has a garden, but each has a balcony, and each resident grows something
      on it.
    about: "Balcony: lavender"
    question: Who grows lavender?
    answer: The lavender is grown by {who}.
  - title: Thin Ceilings
    text: >-
      Sound carries in Victoria Buildings. Its {count} residents, one to a floor, know one another’s taste in music very
      well.
    about: "Music: reggae"
    question: Who likes reggae?
    answer: The reggae fan is {who}.
  - title: Small Pets Permitted
    text: >-
      The new landlord at Mill Court has no objection to pets. Within a month, all {count} tenants had one.
    about: "Pet: gerbil"
    question: Who has the gerbil?
    answer: The gerbil lives with {who}.
  - title: Moving-In Week
    text: >-
      A new block of {count} flats has just been finished, and everyone moved in on the same weekend. Each is still
      waiting for one delivery.
    about: "Delivery: wardrobe"
    question: Who ordered the wardrobe?
    answer: The wardrobe is for {who}.
  - title: A Choice of Colours
    text: >-
      When the stairwell was redecorated, the {count} residents could not agree on a colour for their front doors. So
      each floor has its own.
    about: "Door: green"
    question: Who has the green door?
    answer: The green door belongs to {who}.
  - title: Evenings In
    text: >-
      The {count} people who live above the bank, one to a floor, all have a hobby to fill their evenings.
    about: "Hobby: origami"
    question: Who enjoys origami?
    answer: The origami enthusiast is {who}.
  - title: Names on the Bells
    text: >-
      The caretaker at Rowan Court is making new labels for its {count} doorbells. There is one flat on each floor.
    about: "Resident: Gita"
    seeks: Floor
    needs: [Job]
    question: On which floor does Gita live?
    answer: Gita lives on floor {answer}.

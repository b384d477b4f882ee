name: A morning at the vet’s
description: Pets, their owners and their appointment times.
words: { verb: was seen, is: was, are: were, person: pet, people: pets, which: Which pet, place: appointment, places: appointments }
axis:
  name: Time
  kind: time
  who: the {item} patient
  is: was seen at [{item}]
  isNot: was not seen at {item}
  mention: the {item} appointment
  items: ["8:30", "8:45", "9:00", "9:15", "9:30", "9:45", "10:00", "10:15", "10:30", "10:45", "11:00", "11:15"]
categories:
  - name: Pet
    who: "{item}"
    items: [Biscuit, Clover, Domino, Fidget, Gizmo, Humbug, Juniper, Marble, Noodle, Pickle, Scout, Truffle, Waffle]
  - name: Animal
    who: the {item}
    is: was [the {item}]
    isNot: was not the {item}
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
stories:
  - title: That Sinking Feeling
    text: >-
      The nurse was about to turn on the tap this morning when she noticed that the sink was looking at her. She has
      been telling the story ever since. It would be better still if she could remember the patient’s name.
    about: "Hid in: sink"
    question: Which pet hid in the sink?
    answer: It was {who}, who came within an inch of a free bath.
  - title: No Sleep Without It
    text: >-
      A well-chewed toy dinosaur has turned up under a chair in the waiting room. One of this morning’s {count}
      patients will certainly refuse to go to bed without it. The receptionist is prepared to deliver, for the sake of
      the neighbours.
    about: "Toy: dinosaur"
    question: Which pet brought the toy dinosaur?
    answer: The dinosaur was home with {who} by dusk, and the whole street slept soundly.
  - title: Patient Number One
    text: >-
      Dr Maddox qualified last week, and this morning she saw the first patient of her career. Her mother has rung to
      ask all about it, and is embroidering the name on a cushion. Dr Maddox was so nervous that it has gone clean out
      of her head.
    about: "Time: first"
    question: Which pet was seen first?
    answer: The cushion says “{who}”, in a wreath of little thermometers.
  - title: To Bee or Not to Bee
    text: >-
      The beekeeper from the end of the lane has called at the surgery with a jar of honey and a long face. He hears
      that one of his bees had a disagreement with somebody’s pet. He would like to apologise on behalf of the hive.
    about: "Trouble: bee sting"
    question: Which pet had the bee sting?
    answer: The apology went to {who}, who has given up sniffing flowers.
  - title: Light Paws
    text: >-
      Since morning surgery the vet has been unable to find her pen, her watch or the top of her flask. She does not
      like to accuse anyone. She would merely be interested to know the name of the ferret, and to have a look in its
      bedding.
    about: "Animal: ferret"
    question: Which pet was the ferret?
    answer: It was {who}, who also had a teaspoon that nobody had missed.
  - title: Fares, Please
    text: >-
      The driver of the number 9 has never had a better-behaved passenger than the one he dropped at the vet’s this
      morning. He has made out a tiny season ticket in his tea break. It only needs the holder’s name.
    about: "Travel: bus"
    question: Which pet came by bus?
    answer: The ticket went to {who}, who ate it.
  - title: The Highland Fling
    text: >-
      Mr McAllister was paying his bill when a patient went by in a blanket of his own family tartan. He takes this to
      mean that they are related. He is drawing up the list for the clan gathering, and would not like to leave anyone
      out.
    about: "Blanket: tartan"
    question: Which pet had the tartan blanket?
    answer: An invitation has gone to {who}, who need not wear the kilt.
  - title: When Was Waffle?
    text: >-
      Waffle’s medicine must be given exactly twelve hours after this morning’s appointment. The grandmother who is in
      charge tonight has the bottle, the spoon and a pair of oven gloves. Nobody has told her when the appointment was.
    about: "Pet: Waffle"
    seeks: Time
    question: At what time was Waffle seen?
    answer: Waffle was seen at {answer}, and at {answer} that evening was nowhere to be found.
  - title: Filed Away
    text: >-
      For ten minutes this morning the surgery was one patient short. The missing animal was found in a drawer, asleep
      on the unpaid bills. The practice manager has to write it up in the incident book, and he likes to get names
      right.
    about: "Hid in: drawer"
    question: Which pet hid in the drawer?
    answer: It was {who}, the first to take an interest in those bills for months.
  - title: Last but Not Least
    text: >-
      The final patient of the morning was the ten-thousandth in the history of the practice. There should have been a
      fanfare and a hamper, but everybody was thinking about lunch. The senior partner wants to make amends this
      afternoon.
    about: "Time: last"
    question: Which pet was seen last?
    answer: The hamper went to {who}, who preferred the straw that it was packed in.
  - title: Sven’s Brave Face
    text: >-
      Sven’s pet did not mind the examination in the least, but Sven had to be given a chair and a glass of water. The
      nurse has made out a bravery certificate for each of them. She has filled in one, and is stuck on the other.
    about: "Owner: Sven"
    question: Which pet did Sven bring in?
    answer: The second certificate went to {who}, who had been a great comfort to Sven.
  - title: A Very Good Actor
    text: >-
      The vet is puzzled by this morning’s limp. It was on the left when the patient came in and on the right going
      out, and it stopped altogether near the treat jar. She would like to add a word of warning to the notes.
    about: "Trouble: limp"
    question: Which pet had the limp?
    answer: The notes for {who} now say, “Should be on the stage.”
  - title: What Is a Humbug?
    text: >-
      The surgery sends every patient a get-well card with a picture of the right sort of animal. The new assistant has
      reached Humbug, whom she saw only as two eyes at the back of a carrier. She has the cards spread out in front of
      her.
    about: "Pet: Humbug"
    seeks: Animal
    question: What kind of animal is Humbug?
    answer: Humbug is {a answer}, and very nearly got the card with the tortoise.
  - title: Greetings from Foxton
    text: >-
      The Foxton Village News has had a thin month, and its front page is still empty. Then word comes that a local pet
      has been to the vet. The editor has cleared four columns, and lacks only the name of the invalid.
    about: "Village: Foxton"
    question: Which pet came from Foxton?
    answer: The headline was “{who} Much Better”, with more on pages two and three.
  - title: Down the Rabbit Hole
    text: >-
      The Great Mysto has a show at six and nothing to pull out of his hat. He has heard that a rabbit of great charm
      was at the vet’s this morning, and is now quite well. He would like to offer it an evening’s work.
    about: "Animal: rabbit"
    question: Which pet was the rabbit?
    answer: It was {who}, who got more applause than he did.
  - title: Potted
    text: >-
      The waiting-room fern had stood in the same spot for eleven years. It is now lying on the carpet, because a
      patient needed the pot. Mrs Oduya, who has watered it all that time, says that she is not angry and only wants to
      know.
    about: "Hid in: plant pot"
    question: Which pet hid in the plant pot?
    answer: It was {who}, who still had a frond behind one ear.
  - title: All Aboard the Ark
    text: >-
      With the ford under water, one determined owner brought a patient to the surgery by boat. The lifeboat crew have
      heard about it and want the animal for their calendar. They have a very small waterproof hat ready.
    about: "Travel: boat"
    question: Which pet came by boat?
    answer: Next year’s picture for March will be {who}, in the hat.
  - title: Early Doors
    text: >-
      The vet overslept, and the first appointment of the day was conducted in slippers. The owner was kind enough to
      say nothing and to look only at the ceiling. Such tact deserves chocolates, and the vet has been out to buy some.
    about: "Time: first"
    seeks: Owner
    question: Who brought in the first patient?
    answer: The chocolates went to {answer}, who said, “What slippers?”
  - title: The Whole Tooth
    text: >-
      “Does the tooth fairy come to animals?” The vet’s small son has been asking ever since he heard about this
      morning’s toothache. He has decided to write to her himself, just in case, and must tell her whose bed to look
      under.
    about: "Trouble: toothache"
    question: Which pet had the toothache?
    answer: He wrote on behalf of {who}, and a coin was there by morning.
  - title: Quack Medicine
    text: >-
      In the middle of one appointment, the vet put her stethoscope to a patient’s chest and heard a loud quack. It was
      some moments before she found the toy duck. Her colleagues want to hear it on the surgery’s recorder, if they can
      find the place.
    about: "Toy: duck"
    seeks: Time
    question: When was the pet with the toy duck seen?
    answer: They wound back to {answer}, and have played it nine times so far.
  - title: Think Pink
    text: >-
      A pink blanket was left at the surgery this morning and has been through a hot wash with the vet’s white coats.
      He now looks like a stick of rock. He bears no grudge, and would like to return the blanket in person.
    about: "Blanket: pink"
    question: Which pet had the pink blanket?
    answer: The blanket went back to {who}, who did not recognise it in white.
  - title: Lola Rings Up
    text: >-
      “It’s Lola, I was in this morning. Is it one drop twice a day, or two drops once?” The line goes dead before the
      receptionist can ask more. The records are all filed under the names of the pets.
    about: "Owner: Lola"
    question: Which pet did Lola bring in?
    answer: Lola brought in {who}, whose drops were meant for the ears in any case.
  - title: The Wheel of Fortune
    text: >-
      A pet shop is offering a deluxe exercise wheel to any hamster who has been poorly, and the surgery saw just one
      today. The offer closes at five. The nurse has filled in the whole form except the top line.
    about: "Animal: hamster"
    question: Which pet was the hamster?
    answer: The wheel went to {who}, who finds it a lovely place to sleep.
  - title: Out of the Box
    text: >-
      A box of bandages was sealed up this morning and very nearly sent back to the makers. The courier noticed that it
      was snoring. All ended well, but he has to tell his depot exactly why he was late.
    about: "Hid in: box"
    question: Which pet hid in the box?
    answer: It was {who}, who missed a free trip to Swindon.
  - title: And Finally
    text: >-
      A student spent the morning watching the vet at work and took excellent notes, until her pen ran out just before
      the last patient. Her tutor is sure to ask about that one. He has a gift for finding the gap.
    about: "Time: last"
    seeks: Trouble
    question: What was the matter with the last patient?
    answer: The last patient had {a answer}, and for once the tutor never asked.
  - title: Cough Up
    text: >-
      The cough mixture is still standing on the counter, where somebody put it down to find a purse. The surgery
      closes in an hour. The receptionist could drop it in on her way home, if she knew whose bell to ring.
    about: "Trouble: cough"
    seeks: Owner
    question: Who brought in the pet with the cough?
    answer: She took it round to {answer}, who had gone home with the surgery’s stapler instead.
  - title: Ready for Lift-Off
    text: >-
      A photographer spent the morning in the waiting room, looking for a face for the surgery’s new poster. Her best
      shot shows two ears and a toy rocket. The printer needs a name to go above the words “is feeling out of this
      world”.
    about: "Toy: rocket"
    question: Which pet brought the toy rocket?
    answer: The poster stars {who}, who is now recognised in the street.

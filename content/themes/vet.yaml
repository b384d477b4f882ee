name: A morning at the vet’s
description: Pets, their owners and their appointment times.
words: { verb: was seen, is: was, are: were, person: pet, people: pets, which: Which pet, place: appointment, places: appointments }
axis:
  name: Time
  kind: time
  who: the {item} patient
  is: was seen at [{item}]
  isNot: was not seen at {item}
  to: the {item} appointment was for
  notTo: the {item} appointment was not for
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
    is: belonged to [{item}]
    isNot: did not belong to {item}
    to: "{item} brought in"
    notTo: "{item} did not bring in"
    mention: "{item}’s pet"
    items: [Aisha, Callum, Eva, Imran, Kenji, Lola, Owen, Rani, Sven, Uma, Victor, Yusuf]
  - name: Trouble
    who: ["the pet with the {item}", "the {item} case"]
    is: had [{a item}]
    isNot: did not have {a item}
    mention: the {item}
    items: [bee sting, cough, earache, itch, limp, rash, runny nose, splinter, toothache]
  - name: Blanket
    who: ["the pet in the {item} blanket", "the one in {item}"]
    is: had [the {item} blanket]
    isNot: did not have the {item} blanket
    mention: the {item} blanket
    items: [blue, green, grey, orange, pink, red, tartan, yellow]
  - name: Village
    who: the pet from {item}
    is: lived in [{item}]
    isNot: did not live in {item}
    mention: the pet from {item}
    items: [Ashby, Dunmore, Eastwick, Foxton, Holt, Kirby, Linton, Norley, Upton]
  - name: Toy
    who: the {item}’s owner
    is: brought [the {item}]
    isNot: did not bring the {item}
    to: the toy {item} belonged to
    notTo: the toy {item} did not belong to
    mention: the toy {item}
    items: [banana, carrot, dinosaur, duck, fish, octopus, robot, rocket]
  - name: Hid in
    optional: true
    who: the pet in the {item}
    is: hid in [the {item}]
    isNot: did not hide in the {item}
    mention: the {item}
    items: [basket, bin, box, bucket, cupboard, drawer, plant pot, sink]
  - name: Travel
    optional: true
    who: the pet that came by {item}
    is: came by [{item}]
    isNot: did not come by {item}
    mention: the {item}
    items: [bicycle, boat, bus, car, taxi, tractor, train, van]
sentences:
  before:
    - "{a} was seen earlier than {b}."
    - "{b} had a later appointment than {a}."
    - "{a} went in some time before {b}."
    - "{b} was called in later than {a}."
  directly: &gap
    - "{a} was seen {gap} before {b}."
    - "{b} went in {gap} after {a}."
    - "{a} was called {gap} earlier than {b}."
    - "The vet saw {b} {gap} after {a}."
    - "{b} was seen {gap} later than {a}."
  offset: *gap
stories:
  - title: That Sinking Feeling
    text: >-
      So there I am, {count} appointments on the list and every pet hiding somewhere, and I go to wash my hands, and
      the sink is LOOKING at me. I screamed. It screamed. I have been telling people all day, and I still can’t think
      of its name.
    about: "Hid in: sink"
    question: Which pet hid in the sink?
    answer: It was {who}, who came within an inch of a free bath.
    asides: [{ about: "Hid in: sink", text: who gave me the fright of my life }]
  - title: No Sleep Without It
    text: >-
      A well-chewed toy dinosaur has turned up in the waiting room. One of this morning’s {count} patients will refuse
      to go to bed without it. The receptionist has opened the appointment book, and is prepared to deliver.
    about: "Toy: dinosaur"
    question: Which pet chewed the toy dinosaur?
    answer: The dinosaur was home with {who} by dusk, and the whole street slept soundly.
    asides: [{ about: "Toy: dinosaur", text: who can howl for hours }]
  - title: Patient Number One
    text: >-
      “Your first morning as a real vet! How many did you see?” “I had {count} appointments, Mum.” “And who was the
      very first? I’m putting the name on a cushion.” There was a long silence. Dr Maddox had been much too nervous to
      notice.
    about: "Time: first"
    question: Which pet was seen first?
    answer: The cushion says “{who}”, in a wreath of little thermometers.
  - title: To Bee or Not to Bee
    text: >-
      Dear Vet, I understand that one of the {count} pets you saw this morning had had a disagreement with one of my
      bees. I do not know the time of the appointment, or the name. Please pass on this honey, with the sincere
      regrets of the whole hive.
    about: "Trouble: bee sting"
    question: Which pet had the bee sting?
    answer: The apology went to {who}, who has given up sniffing flowers.
    verbs: { Trouble: { is: "came in with [{a item}]", isNot: "did not come in with {a item}" } }
    asides: [{ about: "Trouble: bee sting", text: who only wanted to make friends }]
  - title: Light Paws
    text: >-
      The vet saw {count} animals this morning, by appointment, and has since been unable to find her pen, her watch
      or the top of her flask. She does not like to accuse anyone. She would merely be interested to know the name of
      the ferret.
    about: "Animal: ferret"
    question: Which pet was the ferret?
    answer: It was {who}, who also had a teaspoon that nobody had missed.
    asides: [{ about: "Animal: ferret", text: who left with a faint clinking sound }]
  - title: Fares, Please
    text: >-
      Twenty years on the buses, and I never had a better passenger. No feet on the seats, no music, got off nicely at
      the vet’s. I’ve made out a little season ticket. They tell me there were {count} pets in this morning, all at
      different times, so whose name do I put?
    about: "Travel: bus"
    question: Which pet came by bus?
    answer: The ticket went to {who}, who ate it.
    verbs: { Travel: { is: "arrived by [{item}]", isNot: "did not arrive by {item}" } }
    asides: [{ about: "Travel: bus", text: who is an example to us all }]
  - title: The Highland Fling
    text: >-
      Mr McAllister sat in the waiting room while {count} pets were called in turn, and one went by in a blanket of
      his own family tartan. He takes this to mean that they are related. The list for the clan gathering closes
      tonight.
    about: "Blanket: tartan"
    question: Which pet had the tartan blanket?
    answer: An invitation has gone to {who}, who need not wear the kilt.
    asides: [{ about: "Blanket: tartan", text: who has the McAllister chin }]
  - title: When Was Waffle?
    text: >-
      Gran, thanks for having Waffle tonight. The medicine must be given twelve hours after this morning’s
      appointment, on the dot. The vet saw {count} pets and I forget which time was ours. Spoon is on the table. You
      will want the oven gloves.
    about: "Pet: Waffle"
    seeks: Time
    question: At what time was Waffle seen?
    answer: Waffle was seen at {answer}, and at {answer} that evening was nowhere to be found.
    asides: [{ about: "Pet: Waffle", text: who can smell medicine through a wall }]
  - title: Filed Away
    text: >-
      Incident book. Appointments this morning: {count}. Patients who hid: all of them. Patients mislaid for ten
      minutes: one. Where found: in a drawer, asleep on the unpaid bills. Name of patient: left blank.
    about: "Hid in: drawer"
    question: Which pet hid in the drawer?
    answer: It was {who}, the first to take an interest in those bills for months.
    asides: [{ about: "Hid in: drawer", text: who was filed under Miscellaneous }]
  - title: Last but Not Least
    text: >-
      The last of this morning’s {count} appointments was the ten-thousandth in the history of the practice. There
      should have been a fanfare and a hamper for the lucky pet, but everybody was thinking about lunch.
    about: "Time: last"
    question: Which pet was seen last?
    answer: The hamper went to {who}, who preferred the straw that it was packed in.
  - title: Sven’s Brave Face
    text: >-
      Of the {count} pets with appointments today, none made any fuss. Of their owners, Sven had to be given a chair
      and a glass of water. The nurse has made out his bravery certificate, and thinks it only fair that his pet
      should have one too.
    about: "Owner: Sven"
    question: Which pet did Sven bring in?
    answer: The second certificate went to {who}, who had been a great comfort to Sven.
    verbs: { Owner: { is: "came with [{item}]", isNot: "did not come with {item}" } }
    asides: [{ about: "Owner: Sven", text: who has seen it all before }]
  - title: A Very Good Actor
    text: >-
      Of my {count} appointments this morning, the limp interests me most. It was on the left coming in and on the
      right going out, and it cleared up altogether near the treat jar. I should like to add a word of warning to that
      patient’s notes.
    about: "Trouble: limp"
    question: Which pet had the limp?
    answer: The notes for {who} now say, “Should be on the stage.”
    asides: [{ about: "Trouble: limp", text: who deserves some kind of award }]
  - title: What Is a Humbug?
    text: >-
      The surgery sends every patient a get-well card with the right sort of animal on it. The new assistant is
      working through today’s {count} appointments and has reached Humbug, whom she saw only as two eyes at the back
      of a carrier.
    about: "Pet: Humbug"
    seeks: Animal
    question: What kind of animal is Humbug?
    answer: Humbug is {a answer}, and very nearly got the card with the tortoise.
    asides: [{ about: "Pet: Humbug", text: who declined to come out }]
  - title: Greetings from Foxton
    text: >-
      LOCAL PET SEES VET. The Foxton Village News understands that of {count} animals given appointments this morning,
      one lives in our very midst. The others, being from elsewhere, need not concern us. Name to follow as soon as we
      have it.
    about: "Village: Foxton"
    question: Which pet lived in Foxton?
    answer: The headline was “{who} Much Better”, with more on pages two and three.
    asides: [{ about: "Village: Foxton", text: for whom the whole village is anxious }]
  - title: Down the Rabbit Hole
    text: >-
      I, the Great Mysto, who have baffled the crowned heads of Europe, have a show at six and nothing to pull out of
      my hat. It is revealed to me that {count} animals had appointments at the vet’s today, and that one was a rabbit
      of great charm. Bring me its name!
    about: "Animal: rabbit"
    question: Which pet was the rabbit?
    answer: It was {who}, who got more applause than Mysto did.
    asides: [{ about: "Animal: rabbit", text: whom I shall make a star }]
  - title: Potted
    text: >-
      The waiting-room fern had stood in the same spot for eleven years. Then {count} pets arrived, each wanting
      somewhere to hide until its appointment, and one of them needed the plant pot. Mrs Oduya says that she is not
      angry. She only wants to know.
    about: "Hid in: plant pot"
    question: Which pet hid in the plant pot?
    answer: It was {who}, who still had a frond behind one ear.
    asides: [{ about: "Hid in: plant pot", text: who left muddy prints everywhere }]
  - title: All Aboard the Ark
    text: >-
      Despite the floods, all {count} pets kept their appointments this morning. One came by boat. The lifeboat crew
      want that animal for their calendar, and have a very small waterproof hat ready.
    about: "Travel: boat"
    question: Which pet came by boat?
    answer: Next year’s picture for March will be {who}, in the hat.
    asides: [{ about: "Travel: boat", text: who was not in the least seasick }]
  - title: Early Doors
    text: >-
      The vet overslept, and conducted the first of her {count} appointments in slippers. That pet’s owner said
      nothing and looked only at the ceiling. Such tact deserves chocolates.
    about: "Time: first"
    seeks: Owner
    question: Who brought in the first patient?
    answer: The chocolates went to {answer}, who said, “What slippers?”
  - title: The Whole Tooth
    text: >-
      Dear Tooth Fairy, Do you do animals? My mum is a vet and she had {count} appointments today and one was a
      toothache. I will find out the name so you know whose bed to look under. From Joe.
    about: "Trouble: toothache"
    question: Which pet had the toothache?
    answer: Joe added {who} at the bottom, and a coin was there by morning.
    asides: [{ about: "Trouble: toothache", text: who was ever so brave }]
  - title: Quack Medicine
    text: >-
      During one of today’s {count} appointments, the vet put her stethoscope to a pet’s chest and heard a loud quack.
      It was some moments before she found the toy duck. The surgery’s camera was running, and her colleagues would
      love to know where to wind back to.
    about: "Toy: duck"
    seeks: Time
    question: When was the duck chewer seen?
    answer: They wound back to {answer}, and have played it nine times so far.
    asides: [{ about: "Toy: duck", text: who kept a perfectly straight face }]
  - title: Think Pink
    text: >-
      Will the pet who left a pink blanket here, at one of this morning’s {count} appointments, please claim it? It
      has been through a hot wash with the vet’s white coats. He would prefer no remarks.
    about: "Blanket: pink"
    question: Which pet had the pink blanket?
    answer: The blanket went back to {who}, who did not recognise it in white.
    asides: [{ about: "Blanket: pink", text: who has brightened up the whole practice }]
  - title: Lola Rings Up
    text: >-
      “It’s Lola, I was in this morning. Is it one drop twice a day, or two drops once?” The line goes dead. There
      were {count} appointments this morning, and the records are all filed under the names of the pets.
    about: "Owner: Lola"
    question: Which pet did Lola bring in?
    answer: Lola brought in {who}, whose drops were meant for the ears in any case.
    asides: [{ about: "Owner: Lola", text: who is still waiting for those drops }]
  - title: The Wheel of Fortune
    text: >-
      FREE deluxe exercise wheel for any hamster who has been poorly! Offer ends today! The nurse has the coupon, a
      pen, and a list of {count} pets and their appointment times. One of them was a hamster.
    about: "Animal: hamster"
    question: Which pet was the hamster?
    answer: The wheel went to {who}, who finds it a lovely place to sleep.
  - title: Out of the Box
    text: >-
      Reason for late collection: the box was snoring. The vet had {count} pets in for appointments, all hiding in
      different places, and one had been sealed up with the returns. The depot says that I have to give its name.
    about: "Hid in: box"
    question: Which pet hid in the box?
    answer: It was {who}, who missed a free trip to Swindon.
    asides: [{ about: "Hid in: box", text: who very nearly went by courier }]
  - title: And Finally
    text: >-
      A student sat in on all {count} of the morning’s appointments and noted what was wrong with each pet, until her
      pen ran out just before the last. Her tutor is sure to ask about that one.
    about: "Time: last"
    seeks: Trouble
    question: What was the matter with the last patient?
    answer: The last patient had {a answer}, and for once the tutor never asked.
  - title: Cough Up
    text: >-
      The morning’s {count} appointments are over, the pets and their owners have gone, and a bottle of cough mixture
      is still standing on the counter. The receptionist could drop it in on her way home.
    about: "Trouble: cough"
    seeks: Owner
    question: Who brought in the pet with the cough?
    answer: She took it round to {answer}, who had gone home with the surgery’s stapler instead.
  - title: Ready for Lift-Off
    text: >-
      A photographer followed {count} pets through their appointments, looking for a face for the surgery’s new
      poster. Her best shot shows two ears and a toy rocket. The printer needs a name to go above the words “is
      feeling out of this world”.
    about: "Toy: rocket"
    question: Which pet posed with the toy rocket?
    answer: The poster stars {who}, who is now recognised in the street.
    asides: [{ about: "Toy: rocket", text: whom the camera loves }]

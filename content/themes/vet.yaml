name: A morning at the vet’s
description: Pets, their owners and their appointment times.
cover:
  motifs: [paw-prints, dog-face, cat-face, rabbit-face, stethoscope, parrot]
  colour: teal
  headline: Whose pet is next?
words: { verb: was seen, is: was, are: were, person: pet, people: pets, which: Which pet, place: appointment, places: appointments, who: who }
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
      bees. I do not know the name. Please pass on this honey, with the sincere
      regrets of the whole hive.
    about: "Trouble: bee sting"
    question: Which pet had the bee sting?
    answer: The apology went to {who}, who has given up sniffing flowers.
    verbs: { Trouble: { is: "came in with [{a item}]", isNot: "did not come in with {a item}" } }
    asides: [{ about: "Trouble: bee sting", text: who only wanted to make friends }]
  - title: Light Paws
    text: >-
      The vet saw {count} animals this morning, and has since been unable to find her pen, her watch
      or the top of her flask. She does not like to accuse anyone. She would merely be interested to know the name of
      the ferret.
    about: "Animal: ferret"
    question: Which pet was the ferret?
    answer: It was {who}, who also had a teaspoon that nobody had missed.
    asides: [{ about: "Animal: ferret", text: who left with a faint clinking sound }]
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
  - title: Down the Rabbit Hole
    text: >-
      I, the Great Mysto, who have baffled the crowned heads of Europe, have a show at six and nothing to pull out of
      my hat. It is revealed to me that {count} animals had appointments at the vet’s today, and that one was a rabbit
      of great charm. Bring me its name!
    about: "Animal: rabbit"
    question: Which pet was the rabbit?
    answer: It was {who}, who got more applause than Mysto did.
    asides: [{ about: "Animal: rabbit", text: whom I shall make a star }]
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
  - title: Morning Surgery
    text: >-
      Monday morning at the Elm Road surgery was much like any other. The vet had {count} patients, no two of the same
      kind, and was bitten only once.
    about: "Animal: chinchilla"
    question: Which pet was the chinchilla?
    answer: The chinchilla was {who}.
  - title: In the Waiting Room
    text: >-
      People who would never speak in the street will talk freely at the vet’s. By the end of the morning, {count} owners
      knew all about one another’s pets.
    about: "Owner: Rani"
    question: Which pet did Rani bring in?
    answer: Rani brought in {who}.
  - title: Nothing Serious
    text: >-
      Dr Okoro saw {count} pets before lunch today. Each had some small complaint, and all of them went home the same
      morning.
    about: "Trouble: splinter"
    question: Which pet had the splinter?
    answer: The splinter was taken out of {who}.
    verbs: { Trouble: { is: "came in with [{a item}]", isNot: "did not come in with {a item}" } }
  - title: A Country Practice
    text: >-
      The practice at Stoke Cross is the only one for miles. This morning’s {count} patients had all been brought in
      from different villages.
    about: "Village: Kirby"
    question: Which pet lived in Kirby?
    answer: The pet from Kirby was {who}.
  - title: A Frosty Morning
    text: >-
      It was bitterly cold on Tuesday, and the {count} pets with appointments at the vet’s all arrived wrapped in their
      own blankets.
    about: "Blanket: yellow"
    question: Which pet had the yellow blanket?
    answer: The yellow blanket belonged to {who}.
  - title: Something to Chew On
    text: >-
      The nurse at Park View keeps some toys for patients who have been good. This morning {count} pets came in, and
      she decided that they all had.
    about: "Toy: octopus"
    question: Which pet got the toy octopus?
    answer: The octopus went to {who}.
    verbs: { Toy: { is: "got [the {item}]", isNot: "did not get the {item}" } }
  - title: The Locum
    text: >-
      A locum is looking after the practice for a fortnight. On his first morning he had {count} animals to see, and
      nobody to tell him where anything was kept.
    about: "Time: first"
    needs: [Animal]
    question: Which pet was seen first?
    answer: He began with {who}.
  - title: Booster Day
    text: >-
      Reminder cards went out last week, and {count} owners duly brought their pets in for their yearly injections.
    about: "Time: last"
    needs: [Owner]
    question: Which pet was seen last?
    answer: The last patient was {who}.
  - title: Case Notes
    text: >-
      The vet writes up her notes over lunch. Today she has {count} cases to record, each a different animal with a
      different complaint.
    about: "Pet: Pickle"
    seeks: Trouble
    needs: [Animal]
    question: What was the matter with Pickle?
    answer: Pickle had {a answer}.
  - title: Saturday Clinic
    text: >-
      The surgery opens on Saturday mornings for people who cannot come in the week. This Saturday there were {count}
      appointments.
    about: "Pet: Gizmo"
    seeks: Time
    question: When was Gizmo seen?
    answer: Gizmo was seen at {answer}.
  - title: New Patients
    text: >-
      Since the old vet at Marsham retired, his patients have been finding their way to ours. Another {count} were
      registered this morning, from villages all over the district.
    about: "Pet: Scout"
    seeks: Owner
    needs: [Village]
    question: Who brought in Scout?
    answer: Scout belongs to {answer}.
  - title: On the Mend
    text: >-
      Last week’s {count} patients were all back at the vet’s today for a second look. Their owners were told that they
      were doing nicely.
    about: "Trouble: earache"
    needs: [Owner]
    question: Which pet had the earache?
    answer: It was {who} who had the earache.
  - title: Hide and Seek
    text: >-
      Somebody left the carriers unlatched in the vet’s waiting room. When the nurse came to call the first of {count}
      patients, there was not one to be seen.
    about: "Hid in: cupboard"
    question: Which pet hid in the cupboard?
    answer: She found {who} in the cupboard.

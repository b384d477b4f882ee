name: The detective’s notebook
description: A gentle mystery. Witnesses, their rooms, their excuses and when they were questioned.
words: { verb: was questioned, is: was, are: were, person: witness, people: witnesses, place: interview, places: interviews, of: with }
axis:
  name: Time
  kind: time
  who: the {item} witness
  is: was seen at [{item}]
  isNot: was not seen at {item}
  to: the {item} interview was with
  notTo: the {item} interview was not with
  mention: the {item} interview
  items: ["1:00", "1:30", "2:00", "2:30", "3:00", "3:30", "4:00", "4:30", "5:00", "5:30"]
categories:
  - name: Witness
    who: "{item}"
    items: [Ashworth, Bellamy, Castillo, Devlin, Esposito, Fairfax, Guha, Holloway, Ishida, Kowalski, Lambert, Mensah, Novak]
  - name: Occupation
    who: the {item}
    is: was [the {item}]
    isNot: was not the {item}
    mention: the {item}
    items: [actor, banker, butler, chauffeur, chef, colonel, doctor, gardener, novelist, professor]
  - name: Room
    who: the witness in the {item}
    is: was in [the {item}]
    isNot: was not in the {item}
    mention: the {item}
    items: [attic, ballroom, cellar, gallery, kitchen, library, lounge, pantry, study]
  - name: Heard
    who: ["whoever heard the {item}", "the witness who heard the {item}"]
    is: heard [the {item}]
    isNot: did not hear the {item}
    mention: the {item}
    items: [bell, cough, crash, giggle, sneeze, splash, thud, whistle]
  - name: Item found
    who: whoever found the {item}
    is: found [the {item}]
    isNot: did not find the {item}
    to: the {item} was found by
    notTo: the {item} was not found by
    mention: the {item}
    items: [button, feather, footprint, glove, key, note, ribbon, ticket]
  - name: Alibi
    who: ["whoever was {item}", "the witness who was {item}"]
    is: was [{item}]
    isNot: was not {item}
    mention: the {item} alibi
    items: [dozing, eating, knitting, painting, reading, sewing, singing, writing]
  - name: Coat
    who: ["the witness in {item}", "whoever wore {item}"]
    is: ["wore [the {item} coat]", "wore {item}"]
    isNot: ["did not wear the {item} coat", "did not wear {item}"]
    mention: the {item} coat
    items: [black, brown, cream, green, grey, navy, scarlet, tweed]
  - name: Manner
    who: the {item} witness
    is: seemed [{item}]
    isNot: did not seem {item}
    mention: the {item} witness
    items: [bored, calm, chatty, grumpy, haughty, nervous, puzzled, shy]
  - name: Home town
    who: ["the witness from {item}", "the {item} witness"]
    is: came from [{item}]
    isNot: did not come from {item}
    mention: the witness from {item}
    items: [Bath, Cardiff, Derby, Exeter, Glasgow, Leeds, Oxford, York]
sentences:
  before:
    - "{a} was questioned earlier than {b}."
    - "{b} was called in later than {a}."
    - "{a} was seen some time before {b}."
    - "{b} had a later interview than {a}."
    - "{b} was questioned some time after {a}."
  directly: &gap
    - "{a} was questioned {gap} before {b}."
    - "{b} was called in {gap} after {a}."
    - "{a} went in {gap} earlier than {b}."
    - "{b} was seen {gap} later than {a}."
  offset: *gap
stories:
  - title: Who Took the Tiara?
    text: >-
      “Five minutes!” said the Duchess. “I put it down in the library for five minutes!” “Yes, Your Grace.” “And what
      have you done about it?” “Questioned {count} witnesses, Your Grace, one after another.” “And which of them was
      in the library?” Inspector Rudge turned back a page, and then another.
    about: "Room: library"
    question: Who was in the library, and took the tiara?
    answer: It was {who}, who had only tried it on and then could not get it off.
    asides: [{ about: "Room: library", text: whom the Duchess is longing to meet }]
  - title: The Case of the Scarlet Thread
    text: >-
      Exhibit A: one scarlet thread, from the hinge of the hotel safe. Exhibit B: the safe, empty. Exhibit C: Sergeant
      Amadi’s report on {count} witnesses, with the time of each interview.
    about: "Coat: scarlet"
    question: Who wore the scarlet coat, and opened the safe?
    answer: The thread led to {who}, who had been unravelling quietly ever since.
    asides: [{ about: "Coat: scarlet", text: who should have dressed more quietly }]
  - title: One More Thing
    text: >-
      I, Aristide Valmont, always question the guilty party last. It makes the better ending. Today I have seen
      {count} witnesses, I know who has the ruby, and I have lost my voice. I am therefore leaving you these few
      hints, my poor slow friend. Try to be worthy of them.
    about: "Time: last"
    question: Who was questioned last, and stole the ruby?
    answer: My assistant pointed at {who}, and I took the bow.
  - title: Not to Be Sneezed At
    text: >-
      The burglar got the silver but upset the pepper, and one of the {count} witnesses interviewed this afternoon
      heard the sneeze. Constable Birtle has now lined up every known burglar in town. He has bought a pepper pot. All
      he needs is that pair of ears.
    about: "Heard: sneeze"
    question: Who heard the sneeze?
    answer: At the third “Atishoo!” {who} cried, “That’s the one!”
    verbs: { Heard: { is: "reported [{a item}]", isNot: "did not hear {a item}" } }
    asides: [{ about: "Heard: sneeze", text: on whom the whole case rests }]
  - title: A Tangled Yarn
    text: >-
      My dear Agnes, Such excitement! The hotel’s prize cup has been lowered from a window on forty feet of purple
      wool. The police let me sit in the corner while they saw {count} witnesses in turn, and one had actually been
      knitting. I said nothing at the time. Ever yours, Letitia Pym.
    about: "Alibi: knitting"
    question: Who had been knitting, and lowered the cup?
    answer: Miss Pym asked to see the knitting, and {who} could produce only two bare needles.
  - title: Did the Butler Do It?
    text: >-
      “It’s always the butler,” said the Chief Constable, and went off to play golf. Inspector Noakes spent the
      afternoon taking statements from {count} witnesses, dropped his pencil, and found the pearls under the sofa. An
      apology is due.
    about: "Occupation: butler"
    question: Which witness was the butler?
    answer: The butler was {who}, who had not done it, and is tired of being asked.
    asides: [{ about: "Occupation: butler", text: who has been through all this before }]
  - title: The Great Trifle Robbery
    text: >-
      At noon there was a trifle for sixty in the pantry. Soon afterwards there was a dish. The manager has had
      {count} witnesses in, one at a time.
    about: "Room: pantry"
    question: Who was in the pantry, and ate the trifle?
    answer: The culprit was {who}, who asked to make the confession lying down.
    asides: [{ about: "Room: pantry", text: who declined the offer of a mint }]
  - title: First to Know
    text: >-
      We interrupt this programme with news of a stolen goblet. Police at the hotel have {count} witnesses to see this
      afternoon, and have asked us not to say a word. Our informant, who had the first interview, describes the
      superintendent as “rather sharp”.
    about: "Time: first"
    question: Who was questioned first, and told the radio station?
    answer: It was {who}, who had only meant to ring up and request a song.
  - title: Fine Feathers
    text: >-
      LOST: Admiral, the hotel parrot. Turquoise, friendly, knows the combination of the safe. Of {count} witnesses
      interviewed since lunch, one had picked up a feather. Would that person please come back and say where?
    about: "Item found: feather"
    question: Who found the feather?
    answer: It was {who}, just outside the linen cupboard, where a muffled voice was saying, “Left four, right nine.”
    verbs: { Item found: { is: "handed in [the {item}]", isNot: "did not find the {item}" } }
    asides: [{ about: "Item found: feather", text: who cannot have missed Admiral by much }]
  - title: Cool as a Cucumber
    text: >-
      The lights went out! The diamond was gone! A waiter fainted into the soup! Yet of the {count} witnesses whom
      Inspector Dunnock saw in turn that afternoon, one was perfectly calm, and she could think of only one reason
      why.
    about: "Manner: calm"
    question: Who seemed calm, and had the diamond?
    answer: It was {who}, who stayed calm until the inspector looked in the sugar bowl.
    asides: [{ about: "Manner: calm", text: who asked if there was any more tea }]
  - title: A Hole in the Alibi
    text: >-
      My client, Fairfax, is accused of sawing through the legs of the billiard table, and is too offended to speak. I
      shall therefore take the court through the interviews of all {count} witnesses, with their times, and show which
      room my client was really in.
    about: "Witness: Fairfax"
    seeks: Room
    question: Where had Fairfax been?
    answer: Fairfax had been in the {answer} all along, and the real culprit was woodworm.
    asides: [{ about: "Witness: Fairfax", text: who does not even own a saw }]
  - title: Postmarked York
    text: >-
      “I shall take the Countess’s locket on Friday,” said the postcard, and on Friday the locket went. It was a bold
      stroke, spoilt only by the York postmark. Sergeant Lowe gave each of {count} witnesses an appointment and asked
      them, quite casually, where they lived.
    about: "Home town: York"
    question: Who came from York, and took the locket?
    answer: It was {who}, who had also, from habit, put a return address.
    asides: [{ about: "Home town: York", text: who writes a very neat postcard }]
  - title: The Sleeping Witness
    text: >-
      Memo to all officers. Of the {count} witnesses questioned in turn about the grandfather clock, one had been
      dozing, and told us a dream about two men and a wheelbarrow. Nobody took the name. A wheelbarrow has now been
      found.
    about: "Alibi: dozing"
    question: Who had been dozing?
    answer: It was {who}, who was given a pillow and asked to try for the number of the van.
    asides: [{ about: "Alibi: dozing", text: who yawned throughout }]
  - title: Tea and Evidence
    text: >-
      Our only clue was half a biscuit. It was on my desk when I started on the {count} witnesses, and I’m sorry to
      say that it went while I was questioning the colonel. Now there’s a form for lost evidence, and the form wants a
      time.
    about: "Occupation: colonel"
    seeks: Time
    question: When was the colonel questioned?
    answer: The form says, “Evidence eaten at {answer}, with a cup of tea.”
    asides: [{ about: "Occupation: colonel", text: who had crumbs down the front }]
  - title: The Ghost in the Attic
    text: >-
      One star. Beds good, breakfast fair, but moaning and clanking from the attic all night. The owner says there are
      no ghosts and has hired a detective, who took up the lobby all afternoon seeing {count} witnesses by
      appointment. Shall not be returning.
    about: "Room: attic"
    question: Who was the ghost in the attic?
    answer: The ghost was {who}, who had been hoping for a reduction in the price of rooms.
    asides: [{ about: "Room: attic", text: who clanked slightly on sitting down }]
  - title: Something in the Lily Pond
    text: >-
      The thief has confessed to throwing the gold statuette into one of seven ponds, but forgets which. The police
      diver has a cold. Before he gets in, he is studying the afternoon’s {count} statements, with their times, to find
      out who heard the splash.
    about: "Heard: splash"
    question: Who heard the splash?
    answer: The diver went where {who} pointed, and came up with the statuette and a newt.
    asides: [{ about: "Heard: splash", text: whom the diver would like to hug }]
  - title: Too Much to Say
    text: >-
      Inspector Gale sat bolt upright in bed. The dent! Nobody had been told that the stolen medal had a dent! Yet one
      of the afternoon’s {count} witnesses had mentioned it, the chatty one, somewhere between a cousin’s operation
      and the price of fish. Now, which interview was that?
    about: "Manner: chatty"
    question: Who was the chatty witness who stole the medal?
    answer: It was {who}, whose confession is now in its third volume.
    asides: [{ about: "Manner: chatty", text: who had hardly paused for breath }]
  - title: The Wrong Coat
    text: >-
      TOP SECRET. Spy caught. Plans not on her. Says she slipped them into a pocket in the cloakroom, and that it felt
      like tweed. Have seen {count} witnesses, times below. Eat this page.
    about: "Coat: tweed"
    question: Who wore the tweed coat, with the plans in its pocket?
    answer: The plans were with {who}, who had written a shopping list on the back.
    asides: [{ about: "Coat: tweed", text: who has no idea what is at stake }]
  - title: Saved Till Last
    text: >-
      Inspector Marsh left her spectacles behind after questioning {count} witnesses, and the last of them ran after
      her with them, wrapped in a page of the stolen manuscript. She could not make out the face, of course. But she
      had noted everyone’s occupation.
    about: "Time: last"
    seeks: Occupation
    question: What was the occupation of the last witness, who had the manuscript?
    answer: It was the {answer}, undone by good manners.
  - title: The Key to the Whole Affair
    text: >-
      The emeralds are in the iron chest, and the locksmith has broken three drills on it. Constable Perrin, who has
      been taking statements from {count} witnesses since lunch, clears his throat. Didn’t one of them say something
      about a key?
    about: "Item found: key"
    question: Who found the key?
    answer: It was {who}, who had been trying to hand it in all afternoon.
    asides: [{ about: "Item found: key", text: who did keep trying to interrupt }]
  - title: What Did Novak Hear?
    text: >-
      “I was next to the secret passage when the portrait went,” says Novak’s statement, “and I distinctly heard a”.
      The rest is under a tea stain. The prosecution has {count} witnesses, and the times of their interviews, from
      which to finish the sentence.
    about: "Witness: Novak"
    seeks: Heard
    question: What did Novak hear?
    answer: Novak heard {a answer}, and the thief blushed to be reminded of it in court.
    asides: [{ about: "Witness: Novak", text: who has excellent ears }]
  - title: A Brush with the Law
    text: >-
      The portrait of the hotel’s founder has been given a curly beard, which is still wet. The police saw {count}
      witnesses at different times this afternoon and asked what each had been doing. One said, “Painting.”
    about: "Alibi: painting"
    question: Who had been painting, and added the beard?
    answer: It was {who}, and the family has privately agreed that it is an improvement.
  - title: The Early Bird
    text: >-
      Whoever took the carnival crown got covered in glitter, and so did the interview chair, from the very first of
      the {count} witnesses who sat in it. Sergeant Okoro means to search the room where that witness had been.
    about: "Time: first"
    seeks: Room
    question: In which room had the first witness hidden the crown?
    answer: The crown was in the {answer}, which will sparkle for years.
  - title: Footprint, Size Nineteen
    text: >-
      “How big?” said Chief Inspector Tull. “Enormous, sir.” “And where is it now?” “Mopped up, sir.” “Then which of
      our {count} witnesses found this footprint?” “I’ve got the times they came in, sir.” Tull, who had a circus
      clown in the cells and nothing to hold him on, shut his eyes.
    about: "Item found: footprint"
    question: Who found the footprint?
    answer: It was {who}, whose drawing was enough to convict both the clown and the boot.
    asides: [{ about: "Item found: footprint", text: who nearly fell into it }]
  - title: Bumps in the Cellar
    text: >-
      A tunnel dug from the hotel cellar towards the bank has come up in the middle of the tennis court. Police
      questioned {count} people in the course of the afternoon. This newspaper may not name the one who was in the
      cellar, but is free to print an occupation.
    about: "Room: cellar"
    seeks: Occupation
    question: What was the occupation of the tunneller in the cellar?
    answer: The headline was “Local {answer} takes wrong turning”.
    asides: [{ about: "Room: cellar", text: who has no sense of direction }]
  - title: The Nervous Type
    text: >-
      The jewel thief is behind bars, and was none of the {count} witnesses whom the inspector spent her afternoon on.
      Still, one of them shook so much that the chair moved. She would like to find that nervous soul and ask what was
      the matter.
    about: "Manner: nervous"
    question: Who seemed nervous?
    answer: It was {who}, who had packed the hotel soap and thought that the game was up.
  - title: Last Train to Cardiff
    text: >-
      Stop the Cardiff train! One of our {count} witnesses went straight from the interview to the station with my
      briefcase, and it has all the evidence in it, and my sandwiches. Which train? Well, what time was the interview?
      Don’t just stand there!
    about: "Home town: Cardiff"
    seeks: Time
    question: When was the witness from Cardiff questioned?
    answer: The interview was at {answer}, and the train was stopped in time to save the evidence, at least.
    asides: [{ about: "Home town: Cardiff", text: who had better not like egg and cress }]

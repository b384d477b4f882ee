name: The detective’s notebook
description: A gentle mystery. Witnesses, their rooms, their excuses and when they were questioned.
cover:
  motifs: [detective, magnifying-glass-tilted-left, notebook, footprints, old-key, flashlight]
  colour: blue
  headline: Can you close the case?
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
      have you done about it?” “Questioned {count} witnesses, Your Grace.” “And which of them was
      in the library?” Inspector Rudge turned back a page, and then another.
    about: "Room: library"
    question: Who was in the library, and took the tiara?
    answer: It was {who}, who had only tried it on and then could not get it off.
    asides: [{ about: "Room: library", text: whom the Duchess is longing to meet }]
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
      Memo to all officers. Of the {count} witnesses questioned about the grandfather clock, one had been
      dozing, and told us a dream about two men and a wheelbarrow. Nobody took the name. A wheelbarrow has now been
      found.
    about: "Alibi: dozing"
    question: Who had been dozing?
    answer: It was {who}, who was given a pillow and asked to try for the number of the van.
    asides: [{ about: "Alibi: dozing", text: who yawned throughout }]
  - title: Something in the Lily Pond
    text: >-
      The thief has confessed to throwing the gold statuette into one of seven ponds, but forgets which. The police
      diver has a cold. Before he gets in, he is studying the afternoon’s {count} statements to find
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
  - title: A Brush with the Law
    text: >-
      The portrait of the hotel’s founder has been given a curly beard, which is still wet. The police saw {count}
      witnesses this afternoon and asked what each had been doing. One said, “Painting.”
    about: "Alibi: painting"
    question: Who had been painting, and added the beard?
    answer: It was {who}, and the family has privately agreed that it is an improvement.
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
  - title: Statements at the Grange
    text: >-
      A miniature disappeared from Thorne Grange during Saturday’s party. Inspector Bell spent Sunday afternoon
      interviewing {count} of the guests, each of whom had been in a different room at the time.
    about: "Room: gallery"
    question: Who was in the gallery?
    answer: It was {who} who had been in the gallery.
  - title: Noises in the Night
    text: >-
      Nobody at the Station Hotel saw the burglar, but {count} people heard something. Sergeant Price took their
      statements in the manager’s office.
    about: "Heard: thud"
    question: Who heard the thud?
    answer: The thud was heard by {who}.
    verbs: { Heard: { is: "reported [the {item}]", isNot: "did not report the {item}" } }
  - title: Routine Enquiries
    text: >-
      When the Mayor’s chain went missing at a garden party, the police asked everyone to stay behind. By the afternoon
      they had only {count} people left to see.
    about: "Occupation: novelist"
    question: Which witness was the novelist?
    answer: The novelist was {who}.
  - title: A Search of the Grounds
    text: >-
      After the break-in at Fenton Court, {count} of the household helped to search the grounds. Each found something,
      and each was asked in to tell the inspector about it.
    about: "Item found: glove"
    question: Who found the glove?
    answer: The glove was found by {who}.
  - title: Otherwise Engaged
    text: >-
      The safe at the Beach Hotel was opened at about nine last night. Today Inspector Amin asked {count} residents what
      they had been doing, and they all had an answer ready.
    about: "Alibi: reading"
    question: Who was reading?
    answer: It was {who} who had been reading.
  - title: Strangers on a Coach
    text: >-
      A suitcase was stolen from a touring coach at its lunch stop. The local constable borrowed a room at the inn and
      questioned {count} passengers, who came from all over the country.
    about: "Home town: Exeter"
    question: Who came from Exeter?
    answer: The witness from Exeter was {who}.
  - title: The Cold Interview Room
    text: >-
      The heating had failed at Market Street police station, so the {count} witnesses to Tuesday’s robbery all gave
      their statements with their coats on.
    about: "Coat: navy"
    question: Who wore the navy coat?
    answer: The navy coat was worn by {who}.
  - title: First Impressions
    text: >-
      Inspector Hale watches how people behave as well as what they say. Yesterday she interviewed {count} witnesses to a
      theft at the golf club, and summed up each in a word.
    about: "Manner: grumpy"
    question: Who seemed grumpy?
    answer: She wrote “grumpy” beside the name of {who}.
  - title: The Sergeant’s Afternoon
    text: >-
      With the inspector away, Sergeant Dodd had the case of the missing trophy to himself. He sent for {count}
      witnesses and saw them at half-hour intervals.
    about: "Time: first"
    question: Who was questioned first?
    answer: He began with {who}.
  - title: Loose Ends
    text: >-
      The case of the Ashcombe necklace comes to court next month. To be on the safe side, the police have had {count}
      witnesses back to go over their evidence.
    about: "Time: last"
    needs: [Occupation]
    question: Who was questioned last?
    answer: The last to be seen was {who}.
  - title: Weekend Guests
    text: >-
      Lady Carne had {count} people to stay for the weekend, from as many different towns. On Sunday morning her pearls
      were gone, and in the afternoon a detective came to ask where everyone had been.
    about: "Witness: Devlin"
    seeks: Room
    needs: [Home town]
    question: Where was Devlin?
    answer: Devlin was in the {answer}.
  - title: For the File
    text: >-
      Constable Reeve is typing up the {count} statements taken yesterday about the fire at the boat club. His
      handwriting is not all that it might be.
    about: "Witness: Lambert"
    seeks: Time
    question: When was Lambert questioned?
    answer: Lambert was questioned at {answer}.
  - title: Something and Nothing
    text: >-
      The police appealed for help over the theft at the town museum, and {count} people came forward. Each had heard a
      noise that night and picked something up next morning.
    about: "Item found: ticket"
    needs: [Heard]
    question: Who found the ticket?
    answer: The ticket was handed in by {who}.

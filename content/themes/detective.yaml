name: The detective’s notebook
description: A gentle mystery. Witnesses, their rooms, their excuses and when they were questioned.
words: { verb: was questioned, is: was, are: were, person: witness, people: witnesses, place: interview, places: interviews, of: with }
axis:
  name: Time
  kind: time
  who: the witness questioned at {item}
  is: was questioned at [{item}]
  isNot: was not questioned at {item}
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
    who: the witness who had been in the {item}
    is: had been in [the {item}]
    isNot: had not been in the {item}
    mention: the {item}
    items: [attic, ballroom, cellar, gallery, kitchen, library, lounge, pantry, study]
  - name: Heard
    who: the witness who heard the {item}
    is: heard [{a item}]
    isNot: did not hear {a item}
    mention: the {item}
    items: [bell, cough, crash, giggle, sneeze, splash, thud, whistle]
  - name: Item found
    who: the witness who found the {item}
    is: found [the {item}]
    isNot: did not find the {item}
    mention: the {item}
    items: [button, feather, footprint, glove, key, note, ribbon, ticket]
  - name: Alibi
    who: the witness who had been {item}
    is: had been [{item}]
    isNot: had not been {item}
    mention: the {item} alibi
    items: [dozing, eating, knitting, painting, reading, sewing, singing, writing]
  - name: Coat
    who: the witness in the {item} coat
    is: wore [the {item} coat]
    isNot: did not wear the {item} coat
    mention: the {item} coat
    items: [black, brown, cream, green, grey, navy, scarlet, tweed]
  - name: Manner
    who: the {item} witness
    is: seemed [{item}]
    isNot: did not seem {item}
    mention: the {item} witness
    items: [bored, calm, chatty, grumpy, haughty, nervous, puzzled, shy]
  - name: Home town
    who: the witness from {item}
    is: came from [{item}]
    isNot: did not come from {item}
    mention: the witness from {item}
    items: [Bath, Cardiff, Derby, Exeter, Glasgow, Leeds, Oxford, York]
stories:
  - title: Who Took the Tiara?
    text: >-
      The Duchess put her tiara down in the hotel library for five minutes, and that was enough. Only one person was in
      the room at the time. Inspector Rudge has questioned {count} witnesses and is sure that the culprit is among
      them.
    about: "Room: library"
    question: Who was in the library, and took the tiara?
    answer: It was {who}, who had only tried it on and then could not get it off.
  - title: The Case of the Scarlet Thread
    text: >-
      A single scarlet thread was caught in the hinge of the empty safe. Sergeant Amadi put it in an envelope,
      interviewed everyone in the hotel, and only afterwards thought to wonder what they had been wearing. Luckily, she
      writes everything down.
    about: "Coat: scarlet"
    question: Who wore the scarlet coat, and opened the safe?
    answer: The thread led to {who}, who had been unravelling quietly ever since.
  - title: One More Thing
    text: >-
      The great Aristide Valmont always questions the guilty party last, because it makes a better ending. Today he
      finished his interviews, announced that he knew who had stolen the ruby, and lost his voice. His assistant must
      work it out from the timetable.
    about: "Time: last"
    question: Who was questioned last, and stole the ruby?
    answer: The assistant pointed at {who}, and Valmont took the bow.
  - title: Not to Be Sneezed At
    text: >-
      The burglar who raided the hotel got away with the silver, but upset the pepper in doing so. One witness heard
      the sneeze. Constable Birtle has lined up the town’s known burglars and bought a pepper pot, and now needs that
      witness to come and listen.
    about: "Heard: sneeze"
    question: Who heard the sneeze?
    answer: At the third “Atishoo!” {who} cried, “That’s the one!”
  - title: A Tangled Yarn
    text: >-
      Somebody lowered the hotel’s prize cup out of an upstairs window on forty feet of purple wool. Miss Pym, who
      notices things, has sat in on all {count} interviews. She is particularly interested in the witness who claimed
      to have been knitting.
    about: "Alibi: knitting"
    question: Who had been knitting, and lowered the cup?
    answer: Miss Pym asked to see the knitting, and {who} could produce only two bare needles.
  - title: Did the Butler Do It?
    text: >-
      “It’s always the butler,” said the Chief Constable, and went off to play golf. Inspector Noakes has since proved
      that the missing pearls simply rolled under a sofa. Somebody is owed an apology, and he has been told to deliver
      it.
    about: "Occupation: butler"
    question: Which witness was the butler?
    answer: The butler was {who}, who had not done it, and is tired of being asked.
  - title: The Great Trifle Robbery
    text: >-
      At noon there was a trifle for sixty on the pantry shelf. Soon afterwards there was a dish. The hotel manager has
      had everyone questioned, and it is clear that just one of them had been in the pantry.
    about: "Room: pantry"
    question: Who was in the pantry, and ate the trifle?
    answer: The culprit was {who}, who asked to make the confession lying down.
  - title: First to Know
    text: >-
      The story of the stolen goblet was on the radio before the police had finished their second interview. Only the
      first witness had been let go by then, and there is a telephone in the hall. Superintendent Achebe would like a
      word.
    about: "Time: first"
    question: Who was questioned first, and told the radio station?
    answer: It was {who}, who had only meant to ring up and request a song.
  - title: Fine Feathers
    text: >-
      Admiral, the hotel parrot, has vanished, and he knows the combination of the safe. One witness picked up a
      turquoise feather. If the detective can learn who that was, she will know where to start shaking the seed tin.
    about: "Item found: feather"
    question: Who found the feather?
    answer: It was {who}, just outside the linen cupboard, where a muffled voice was saying, “Left four, right nine.”
  - title: Cool as a Cucumber
    text: >-
      When the lights came on and the diamond had gone, the whole hotel was in uproar. Yet at the interviews one
      witness seemed perfectly calm. Inspector Dunnock believes that only the person who has the diamond could be so
      sure of its safety.
    about: "Manner: calm"
    question: Who seemed calm, and had the diamond?
    answer: It was {who}, who stayed calm until the inspector looked in the sugar bowl.
  - title: A Hole in the Alibi
    text: >-
      Fairfax has been accused of sawing through the legs of the hotel’s billiard table, and is too offended to say
      another word. A young solicitor has taken the case. If she can show which room her client was really in, the
      charge must be dropped.
    about: "Witness: Fairfax"
    seeks: Room
    question: Where had Fairfax been?
    answer: Fairfax had been in the {answer} all along, and the real culprit was woodworm.
  - title: Postmarked York
    text: >-
      “I shall take the Countess’s locket on Friday,” said the postcard, and on Friday the locket went. It was a bold
      stroke, spoilt only by the postmark. Detective Sergeant Lowe has asked each of {count} witnesses, quite casually,
      where they live.
    about: "Home town: York"
    question: Who came from York, and took the locket?
    answer: It was {who}, who had also, from habit, put a return address.
  - title: The Sleeping Witness
    text: >-
      One witness dozed through the entire theft of the hotel’s grandfather clock, and reported nothing but a dream
      about two men and a wheelbarrow. The inspector did not bother to write down the name. A wheelbarrow has now been
      found.
    about: "Alibi: dozing"
    question: Who had been dozing?
    answer: It was {who}, who was given a pillow and asked to try for the number of the van.
  - title: Tea and Evidence
    text: >-
      The only clue in the Mayor’s missing-chain case was a half-eaten biscuit, and it disappeared from the desk while
      the colonel was being questioned. Constable Wick has to record the loss on a form. The form demands a time.
    about: "Occupation: colonel"
    seeks: Time
    question: When was the colonel questioned?
    answer: The form says, “Evidence eaten at {answer}, with a cup of tea.”
  - title: The Ghost in the Attic
    text: >-
      Moans, clanks and a pale shape at the skylight have frightened half the guests out of the Grand Hotel. The owner
      does not believe in ghosts and has hired a detective. When the ghost last walked, one of {count} witnesses was up
      in the attic.
    about: "Room: attic"
    question: Who was the ghost in the attic?
    answer: The ghost was {who}, who had been hoping for a reduction in the price of rooms.
  - title: Something in the Lily Pond
    text: >-
      The thief has confessed to throwing the gold statuette into one of the hotel’s seven ponds, but cannot remember
      which. The police diver has a cold and would rather not try them all. Happily, one witness heard the splash.
    about: "Heard: splash"
    question: Who heard the splash?
    answer: The diver went where {who} pointed, and came up with the statuette and a newt.
  - title: Too Much to Say
    text: >-
      Somewhere in a statement forty pages long, between a cousin’s operation and the price of fish, a witness
      mentioned that the stolen medal had a dent in it. The police had never told anyone that. Inspector Gale has just
      sat bolt upright in bed.
    about: "Manner: chatty"
    question: Who was the chatty witness who stole the medal?
    answer: It was {who}, whose confession is now in its third volume.
  - title: The Wrong Coat
    text: >-
      Hearing footsteps, the spy slipped the secret plans into the nearest pocket in the cloakroom. She has been
      caught, and remembers only that it felt like tweed. The man from the Ministry has interviewed {count} witnesses,
      one of whom is carrying the nation’s future about.
    about: "Coat: tweed"
    question: Who wore the tweed coat, with the plans in its pocket?
    answer: The plans were with {who}, who had written a shopping list on the back.
  - title: Saved Till Last
    text: >-
      Inspector Marsh left her spectacles on the table after the final interview, and the witness politely ran after
      her with them. They were wrapped in a page of the stolen manuscript. She recalls no face, naturally, but her list
      gives everyone’s occupation.
    about: "Time: last"
    seeks: Occupation
    question: What was the occupation of the last witness, who had the manuscript?
    answer: It was the {answer}, undone by good manners.
  - title: The Key to the Whole Affair
    text: >-
      The missing emeralds are certainly in the iron chest, and the chest is certainly locked. A locksmith has been at
      it since lunch. It now occurs to Constable Perrin that one of the witnesses said something about finding a key.
    about: "Item found: key"
    question: Who found the key?
    answer: It was {who}, who had been trying to hand it in all afternoon.
  - title: What Did Novak Hear?
    text: >-
      A stolen portrait left the hotel by a secret passage, and Novak was just the other side of the wall. The
      statement says, “I distinctly heard a,” and then comes a ring left by a teacup. The prosecution would like the
      rest of the sentence.
    about: "Witness: Novak"
    seeks: Heard
    question: What did Novak hear?
    answer: Novak heard {a answer}, and the thief blushed to be reminded of it in court.
  - title: A Brush with the Law
    text: >-
      The portrait of the hotel’s founder has acquired spectacles and a curly beard, and both are still wet. His
      great-granddaughter has called the police, and one witness has offered a most unwise alibi.
    about: "Alibi: painting"
    question: Who had been painting, and added the beard?
    answer: It was {who}, and the family has privately agreed that it is an improvement.
  - title: The Early Bird
    text: >-
      The first witness of the afternoon left a trail of glitter across the interview room. So did the box that held
      the stolen carnival crown. Sergeant Okoro reasons that the crown must be hidden in whichever room that witness
      had been in.
    about: "Time: first"
    seeks: Room
    question: In which room had the first witness hidden the crown?
    answer: The crown was in the {answer}, which will sparkle for years.
  - title: Footprint, Size Nineteen
    text: >-
      An enormous footprint was seen at the hotel on the day that the cash box vanished. It has since been mopped up.
      Chief Inspector Tull, who is looking for a circus clown, needs the one witness who found it to describe the
      shape.
    about: "Item found: footprint"
    question: Who found the footprint?
    answer: It was {who}, whose drawing was enough to convict both the clown and the boot.
  - title: Bumps in the Cellar
    text: >-
      Somebody has been digging a tunnel from the hotel cellar towards the jeweller’s next door, and has come up in the
      middle of the tennis court. One witness had been down there at the time. The newspaper may not print a name, but
      it can give an occupation.
    about: "Room: cellar"
    seeks: Occupation
    question: What was the occupation of the tunneller in the cellar?
    answer: The headline was “Local {answer} takes wrong turning”.
  - title: The Nervous Type
    text: >-
      Everybody suspected the nervous witness, so the inspector did not. She has now caught the real jewel thief, and
      has one loose end to tie up. She wants to find that poor trembling soul and ask what on earth was the matter.
    about: "Manner: nervous"
    question: Who seemed nervous?
    answer: It was {who}, who had packed the hotel soap and thought that the game was up.
  - title: Last Train to Cardiff
    text: >-
      The witness from Cardiff went straight from the interview to the station, carrying the wrong briefcase. It holds
      all the evidence in the sapphire case, and the inspector’s sandwiches. To know which train to stop, he must know
      when that interview was.
    about: "Home town: Cardiff"
    seeks: Time
    question: When was the witness from Cardiff questioned?
    answer: The interview was at {answer}, and the train was stopped in time to save the evidence, at least.

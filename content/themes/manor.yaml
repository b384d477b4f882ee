name: Trouble at Tansley Manor
description: Country-house mysteries, looked into by Great-Aunt Hester.
mystery: true
words: { person: suspect, people: suspects, is: was, are: were, me: I }
categories:
  - name: Suspect
    who: "{item}"
    traits:
      left-handed: was left-handed
      right-handed: was right-handed
      tall: was tall
      short: was short
      family: was one of the family
      visitor: was a visitor
    items:
      - name: Aubrey
        card: Has been about to choose a career for nineteen years.
        traits: [left-handed, tall, family]
        picture: top-hat
      - name: Bunty
        card: Addresses everyone as though they were a difficult spaniel.
        traits: [right-handed, short, family]
        picture: womans-boot
      - name: Cosmo
        card: Came for a weekend, some time before last Easter.
        traits: [right-handed, tall, visitor]
        picture: butterfly
      - name: Delphine
        card: Paints portraits, and is forgiven in due course.
        traits: [left-handed, short, visitor]
        picture: artist-palette
      - name: Ivo
        card: Thinks six moves ahead, and walks into things.
        traits: [right-handed, short, visitor]
        picture: chess-pawn
      - name: Leela
        card: Writes novels in which her friends keep recognising themselves.
        traits: [left-handed, tall, visitor]
        picture: fountain-pen
      - name: Monty
        card: Has one anecdote, but it lasts all evening.
        traits: [left-handed, short, family]
        picture: military-medal
      - name: Prue
        card: Never gossips, and asks you to pass that on.
        traits: [right-handed, tall, family]
        picture: rose
  - name: Place
    who: the suspect in the {item}
    is: was in [the {item}]
    isNot: was not in the {item}
    mention: the {item}
    traits:
      indoors: was indoors
      outdoors: was outdoors
      east side: was on the east side
      west side: was on the west side
    items:
      - name: kitchen
        card: An absolute monarchy, with scones.
        traits: [indoors, west side]
        picture: cooking
      - name: library
        card: Nine thousand volumes, of which four have been opened.
        traits: [indoors, east side]
        picture: books
      - name: music room
        card: Where sonatas are taken to be punished.
        traits: [indoors, east side]
        picture: musical-keyboard
      - name: nursery
        card: The rocking horse has outlasted eleven governesses.
        traits: [indoors, west side]
        picture: teddy-bear
      - name: orchard
        card: Supplies the village children, though not on purpose.
        traits: [outdoors, east side]
        picture: green-apple
      - name: paddock
        card: The old mare has seen everything and will say nothing.
        traits: [outdoors, west side]
        picture: horse-face
      - name: pine wood
        card: Planted to hide the neighbours, at their request.
        traits: [outdoors, west side]
        picture: evergreen-tree
      - name: tennis court
        who: the suspect on the {item}
        is: was on the {item}
        isNot: was not on the {item}
        card: Love means nothing here, and so does the baseline.
        traits: [outdoors, east side]
        picture: tennis
  - name: Object
    who: the suspect with the {item}
    is: had [the {item}]
    isNot: did not have the {item}
    mention: the {item}
    traits:
      heavy: had something heavy
      light: had something light
      metal: had something made of metal
      not metal: had something not made of metal
    items:
      - name: candle
        card: More dependable than the wiring.
        traits: [light, not metal]
        picture: candle
      - name: chair
        card: Stuffed with horsehair and lost sixpences.
        traits: [heavy, not metal]
        picture: chair
      - name: feather
        card: The peacock would like it back.
        traits: [light, not metal]
        picture: feather
      - name: key
        card: Fits something, presumably.
        traits: [light, metal]
        picture: old-key
      - name: ladder
        card: The only social climber that the house admits.
        traits: [heavy, not metal]
        picture: ladder
      - name: scissors
        card: The good pair, never to be used on anything.
        traits: [light, metal]
        picture: scissors
      - name: shield
        card: Dented at a famous battle, or else while being dusted.
        traits: [heavy, metal]
        picture: shield
      - name: toolbox
        card: Holds everything but the thing you need.
        traits: [heavy, metal]
        picture: toolbox
  - name: Motive
    optional: true
    who: the suspect who wanted {item}
    is: wanted [{item}]
    isNot: did not want {item}
    mention: the wish for {item}
    items:
      - name: attention
        card: Coughing had stopped working.
        picture: megaphone
      - name: excitement
        card: Nothing has happened here since 1745.
        picture: high-voltage
      - name: a legacy
        card: The will is rewritten every wet afternoon.
        picture: scroll
      - name: money
        card: So vulgar to mention, so awkward to lack.
        picture: money-bag
      - name: a quiet life
        card: Worth making any amount of fuss for.
        picture: zzz
      - name: revenge
        card: That business at croquet has not been forgotten.
        picture: crossed-swords
      - name: romance
        card: It makes fools of all, and poets of too many.
        picture: love-letter
      - name: a title
        card: Even a small one would improve the notepaper.
        picture: crown
stories:
  - title: The Tansley Emerald
    text: >-
      Lady Tansley took off her emerald for a moment and put it down somewhere sensible. It has not been seen since.
      She would prefer not to trouble the police, who have such large boots, so Great-Aunt Hester has been woken
      instead.
    culprit: the thief
    question: Who took the emerald?
    answer: Aunt Hester held out one hand, without looking up from her crossword, until {who} put the emerald in it.
  - title: An Ancestor Walks
    text: >-
      The third Earl has been dead for two centuries, and last night he was heard asking for a sandwich. Great-Aunt
      Hester has nothing against ghosts, but she does not believe that they care for pickle. She has sent for {count}
      living persons.
    culprit: the hoaxer
    question: Who played the ghost?
    answer: The Earl has rested quietly since {who} was made to iron the sheet.
  - title: Gong Without Trace
    text: >-
      Nobody at the manor has ever dined without hearing the gong first. It vanished while out being polished, and by
      nine o’clock the household is faint with hunger and still dressed for dinner. Great-Aunt Hester takes charge.
    culprit: the thief
    question: Who made off with the gong?
    answer: Asked to sit down, {who} did so with a long, rich, golden boom.
  - title: Codicil, Schmodicil
    text: >-
      A new will has turned up, leaving the whole estate to a tortoise. The solicitor is inclined to accept it.
      Great-Aunt Hester, however, has noticed that the ink is still wet, and she would like a word with {count} people.
    culprit: the forger
    question: Who forged the will?
    answer: Nobody has yet had the heart to tell the tortoise what {who} confessed.
  - title: The Bishop’s Gaiters
    text: >-
      “I had them when I arrived,” says the Bishop. He is due to open the fête in an hour, and declines to be seen from
      the knees down. Great-Aunt Hester has lent him a rug and begun her enquiries.
    culprit: the thief
    question: Who took the gaiters?
    answer: The Bishop forgave {who} publicly, by name, for forty minutes.
  - title: Whiskers on the Duchess
    text: >-
      Home from the cleaner’s, the portrait of the first Duchess was left unattended on its way back to its nail. It
      now has a curly moustache. Great-Aunt Hester, who is said to resemble her, is taking the matter personally.
    culprit: the prankster
    question: Who drew the moustache?
    answer: When {who} had rubbed it off, a fainter one was found underneath, and that was original.
  - title: Ask the Butler
    text: >-
      For thirty years the butler has written down everything he has overheard, in a small black book. Now the book is
      missing, and the whole county has gone pale. Great-Aunt Hester, who fills chapters two to nine, moves quickly.
    culprit: the thief
    question: Who stole the butler’s book?
    answer: It did {who} no good at all, for the butler writes in Latin.
  - title: A Pig in Lavender
    text: >-
      With the county show a day away, somebody has tinted his lordship’s prize sow a delicate mauve. His lordship is
      lying down with the curtains drawn. Great-Aunt Hester has interviewed the pig and is ready to move on to the
      others.
    culprit: the saboteur
    question: Who dyed the pig?
    answer: Thanks to {who}, she took first prize in a class that the judges invented on the spot.
  - title: Tea at Dawn
    text: >-
      Every watch in the household has been put forward by nine hours, and the staff served afternoon tea at seven this
      morning. Great-Aunt Hester ate her crumpet without complaint. Now that she has finished it, somebody is going to
      be sorry.
    culprit: the prankster
    question: Who altered the watches?
    answer: Aunt Hester observed that it was now bedtime, and up went {who}.
  - title: Royal Mail
    text: >-
      A letter announced that the King would drop in on Thursday. The carpets were beaten, the hedges were clipped, and
      the household curtsied for some time to a man about the drains. Great-Aunt Hester has kept the envelope.
    culprit: the hoaxer
    question: Who sent the royal letter?
    answer: The man about the drains still sends {who} a card each Christmas.
  - title: Eleven Apostles
    text: >-
      There were twelve silver apostle spoons at breakfast. They have been carried here and there all day, and this
      evening Saint Peter is not among them. Great-Aunt Hester counts twice, puts on her other spectacles, and starts
      counting suspects.
    culprit: the thief
    question: Who pocketed the spoon?
    answer: “I was going to put it back,” said {who}, and Aunt Hester said, “Yes, you were.”
  - title: Pardon My Parrot
    text: >-
      The manor’s parrot goes where it likes and has always been perfectly civil. Today it told the vicar’s wife what
      it thought of her hat. Such a speech takes coaching, and Great-Aunt Hester intends to find the coach.
    culprit: the prankster
    question: Who coached the parrot?
    answer: The bird settled the matter by sneezing exactly like {who}.
  - title: Roots and Branches
    text: >-
      It took a professor six years to draw up the Tansley family tree. Overnight it has acquired two pirates and a
      performing bear. Great-Aunt Hester knows for a fact that there was only one pirate, and she wants the forger.
    culprit: the forger
    question: Who tampered with the family tree?
    answer: Before {who} could scratch out the bear, the professor found evidence for it.
  - title: The Stilton Has Left Us
    text: >-
      Ripe since November, the great Stilton was being wheeled about in search of somewhere to put it when it
      disappeared. The household has been breathing freely ever since. Great-Aunt Hester is the only one who likes it,
      which is unlucky for somebody.
    culprit: the thief
    question: Who took the Stilton?
    answer: Aunt Hester was right, and for a fortnight everyone downwind of {who} knew it.
  - title: Not Quite Cricket
    text: >-
      Manor plays Village on Saturday, and the Manor’s only decent bat has been hollowed out and filled with custard.
      This came to light at practice, over a wide area. Great-Aunt Hester, who keeps the score, wipes her spectacles
      and opens an inquiry.
    culprit: the saboteur
    question: Who doctored the bat?
    answer: On Saturday {who} fielded at the far boundary, among the nettles, all day.
  - title: Announcement in The Times
    text: >-
      Great-Aunt Hester is surprised to read at breakfast that she is engaged to an admiral. She has never met him, and
      nor did she send in the notice. She finishes her egg and asks {count} people not to leave.
    culprit: the hoaxer
    question: Who announced the engagement?
    answer: The admiral proved delightful, and {who} is to hand round the cake at the wedding.
  - title: One Piece Short
    text: >-
      Five thousand pieces, mostly sky: the jigsaw has occupied Lord Tansley since the autumn. He kept the last piece
      about him for a suitable occasion, and now it has been pinched. Great-Aunt Hester cannot bear to see a peer cry.
    culprit: the thief
    question: Who pinched the last piece?
    answer: Back it came from {who}, and turned out to belong to another puzzle.
  - title: The Beast of Tansley
    text: >-
      A blurred photograph of a monster has reached the newspapers, and reporters are camping at the gates. The thing
      has three humps and, to Great-Aunt Hester’s eye, one of her stockings for a neck. She would like it returned.
    culprit: the hoaxer
    question: Who made the monster?
    answer: It took {who} three evenings to darn the Beast.
  - title: A Hat for Ascot
    text: >-
      The box from the milliner was delivered at ten and empty by eleven. It is hard to see how anyone could conceal a
      hat four feet across, with a stuffed pheasant on top. Great-Aunt Hester admits to a certain respect.
    culprit: the thief
    question: Who stole the hat?
    answer: Aunt Hester had it back from {who} by noon, and nobody behind her saw a single race.
  - title: Hester Unravelled
    text: >-
      This time they have gone too far. While Great-Aunt Hester dozed, somebody bore off her knitting and unpicked
      eleven years’ work on a single cardigan. She is very calm, and the dogs have hidden under the stairs.
    culprit: the saboteur
    question: Who unpicked the knitting?
    answer: Those are the arms of {who} holding the wool, and they will be there until spring.

name: Trouble at Tansley Manor
description: Country-house mysteries, looked into by Great-Aunt Hester.
cover:
  motifs: [magnifying-glass-tilted-left, old-key, candle, top-hat, gem-stone, teapot]
  colour: green
  design: casebook
  headline: Everyone at the manor has a secret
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
        fullName: Aubrey Tansley
        card:
          - Has been about to choose a career for nineteen years.
          - Rises at noon, and needs a rest afterwards.
          - Was sent down from Oxford, and took a year to notice.
        traits: [left-handed, tall, family]
        picture: portrait-quiff-fair-pale-131
      - name: Bunty
        fullName: Bunty Tansley-Gore
        card:
          - Addresses everyone as though they were a difficult spaniel.
          - Has never been cold, tired or wrong.
          - Can be heard in three counties when whispering.
        traits: [right-handed, short, family]
        picture: portrait-bob-grey-pale-hat-242
      - name: Cosmo
        fullName: Cosmo Featherby
        card:
          - Came for a weekend, some time before last Easter.
          - Is between fortunes at present.
          - Knows which drawer the good chocolates are in.
        traits: [right-handed, tall, visitor]
        picture: portrait-tousled-red-pale-scarf-353
      - name: Delphine
        fullName: Delphine Marchand
        card:
          - Paints portraits, and is forgiven in due course.
          - Is in her mauve period.
          - Looks at you as though measuring for a frame.
        traits: [left-handed, short, visitor]
        picture: portrait-wavy-dark-tan-464
      - name: Ivo
        fullName: Ivo Petrakis
        card:
          - Thinks six moves ahead, and walks into things.
          - Has an answer for everything, a day later.
          - Does the crossword in his head, and spoils it for everyone.
        traits: [right-handed, short, visitor]
        picture: portrait-curly-dark-tan-glasses-575
      - name: Leela
        fullName: Leela Chandran
        card:
          - Writes novels in which her friends keep recognising themselves.
          - Is writing down what you just said.
          - Has killed off two of her hosts in print.
        traits: [left-handed, tall, visitor]
        picture: portrait-long-dark-brown-glasses-686
      - name: Monty
        fullName: Major Monty Tansley
        card:
          - Has one anecdote, but it lasts all evening.
          - Explains battles with the salt and pepper.
          - Was mentioned in dispatches, though not kindly.
        traits: [left-handed, short, family]
        picture: portrait-bald-grey-pale-moustache-797
      - name: Prue
        fullName: Prue Tansley
        card:
          - Never gossips, and asks you to pass that on.
          - Only wants what is best for you.
          - Arranges flowers, and marriages.
        traits: [right-handed, tall, family]
        picture: portrait-bun-fair-pale-808
  - name: Place
    who: whoever was in the {item}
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
        card:
          - An absolute monarchy, with scones.
          - Cook is not to be spoken to before a soufflé.
          - A quarter of a mile from the dining room.
        traits: [indoors, west side]
        picture: cooking
      - name: library
        card:
          - Nine thousand volumes, of which four have been opened.
          - The best place in the house for a nap.
          - One of the shelves is a door, but nobody knows which.
        traits: [indoors, east side]
        picture: books
      - name: music room
        card:
          - Where sonatas are taken to be punished.
          - The harp is used for drying stockings.
          - Has perfect acoustics, unfortunately.
        traits: [indoors, east side]
        picture: musical-keyboard
      - name: nursery
        card:
          - The rocking horse has outlasted eleven governesses.
          - Still ruled by Nanny, in spirit.
          - The bars on the window were for the county’s safety.
        traits: [indoors, west side]
        picture: teddy-bear
      - name: orchard
        card:
          - Supplies the village children, though not on purpose.
          - The wasps have been here longer than the family.
          - Newton is said to have walked past it.
        traits: [outdoors, east side]
        picture: green-apple
      - name: paddock
        card:
          - The old mare has seen everything and will say nothing.
          - Look where you are walking.
          - The gate is shut by whoever comes last, and nobody does.
        traits: [outdoors, west side]
        picture: horse-face
      - name: pine wood
        card:
          - Planted to hide the neighbours, at their request.
          - Dark, damp and recommended for walks.
          - Where the family goes to be found later.
        traits: [outdoors, west side]
        picture: evergreen-tree
      - name: tennis court
        who: whoever was on the tennis court
        is: was on the {item}
        isNot: was not on the {item}
        card:
          - Love means nothing here, and so does the baseline.
          - The net has been lowered by general consent.
          - Slopes gently towards the winner.
        traits: [outdoors, east side]
        picture: tennis
  - name: Object
    who: the suspect with the {item}
    is: carried [the {item}]
    isNot: did not carry the {item}
    mention: the {item}
    traits:
      heavy: had something heavy
      light: had something light
      metal: had something made of metal
      not metal: had something not made of metal
    items:
      - name: candle
        card:
          - More dependable than the wiring.
          - Makes every ancestor look guilty.
          - Has dripped on the best people.
        traits: [light, not metal]
        picture: candle
      - name: chair
        card:
          - Stuffed with horsehair and lost sixpences.
          - Too valuable to sit on, and too ugly to sell.
          - One of a set of twelve, no two alike.
        traits: [heavy, not metal]
        picture: chair
      - name: feather
        card:
          - The peacock would like it back.
          - Could knock down most of the family.
          - Last seen in a hat.
        traits: [light, not metal]
        picture: feather
      - name: key
        card:
          - Fits something, presumably.
          - Its label says “Key”.
          - Was under the mat for a century.
        traits: [light, metal]
        picture: old-key
      - name: ladder
        card:
          - The only social climber that the house admits.
          - Has assisted at two elopements.
          - The third rung is only painted on.
        traits: [heavy, not metal]
        picture: ladder
      - name: scissors
        card:
          - The good pair, never to be used on anything.
          - Always in the last place but one.
          - Have cut several people out of the will.
        traits: [light, metal]
        picture: scissors
      - name: shield
        card:
          - Dented at a famous battle, or else while being dusted.
          - Makes a fair tea tray.
          - Bears three hedgehogs, dormant.
        traits: [heavy, metal]
        picture: shield
      - name: toolbox
        card:
          - Holds everything but the thing you need.
          - Mostly string.
          - Came with the house, like the damp.
        traits: [heavy, metal]
        picture: toolbox
  - name: Motive
    optional: true
    who: whoever hoped for {item}
    is: hoped for [{item}]
    isNot: did not hope for {item}
    mention: the wish for {item}
    items:
      - name: attention
        card:
          - Coughing had stopped working.
          - It all goes to the dogs.
          - Fainting has been tried.
        picture: megaphone
      - name: excitement
        card:
          - Nothing has happened here since 1745.
          - The last was a dropped tray.
          - Even the ghost has left.
        picture: high-voltage
      - name: a legacy
        card:
          - The will is rewritten every wet afternoon.
          - Uncle looks disgustingly well.
          - It need not be the whole estate.
        picture: scroll
      - name: money
        card:
          - So vulgar to mention, so awkward to lack.
          - The tailor has begun writing in red.
          - There was some once.
        picture: money-bag
      - name: a quiet life
        card:
          - Worth making any amount of fuss for.
          - Not to be had in a house with a gong.
          - Just one breakfast without conversation.
        picture: zzz
      - name: revenge
        card:
          - That business at croquet has not been forgotten.
          - It has been keeping nicely for years.
          - Somebody took the last kipper.
        picture: crossed-swords
      - name: romance
        card:
          - It makes fools of all, and poets of too many.
          - There is so little else to do when it rains.
          - The conservatory is standing idle.
        picture: love-letter
      - name: a title
        card:
          - Even a small one would improve the notepaper.
          - A baronet would do, at a pinch.
          - It gets one a better table.
        picture: crown
sentences:
  evidence:
    - "Aunt Hester is quite certain that {a} {b.is}."
    - "A word with the servants establishes that {a} {b.is}."
    - "Aunt Hester has proof that {a} {b.is}."
stories:
  - title: The Tansley Emerald
    text: >-
      Dearest Hester, Do come down. I took off my emerald for one moment and it has GONE. There were only {count}
      people about the place, all of whom we know, which makes it so much worse. I cannot have the police, with those
      boots. Your distracted niece, Maud Tansley.
    culprit: the thief
    question: Who took the emerald?
    answer: Aunt Hester held out one hand, without looking up from her crossword, until {who} put the emerald in it.
    sentences: { evidence: "Lady Tansley’s maid has proof that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whom Lady Tansley has known for years }
  - title: An Ancestor Walks
    text: >-
      The third Earl has been dead for two centuries, and last night he was heard asking for a sandwich. Great-Aunt
      Hester has nothing against ghosts, but she does not believe that they care for pickle. She has sent for the
      {count} living persons who were out of bed.
    culprit: the hoaxer
    question: Who played the ghost?
    answer: The Earl has rested quietly since {who} was made to iron the sheet.
    verbs: { Place: { is: "spent midnight in [the {item}]", isNot: "was not in the {item}" } }
    sentences: { evidence: "A note dropped with the crusts proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who is very much alive }
  - title: Gong Without Trace
    text: >-
      “Is it dinner?” “It can’t be, we haven’t had the gong.” “But it’s ten o’clock.” “The gong has been stolen,
      Gerald.” “Then how shall we ever know?” Great-Aunt Hester, who can smell the mutton burning, has {count}
      suspects and does not mean to be long.
    culprit: the thief
    question: Who made off with the gong?
    answer: Asked to sit down, {who} did so with a long, rich, golden boom.
    verbs: { Place: { is: "waited for dinner in [the {item}]", isNot: "was not in the {item}" } }
    sentences: { evidence: "A famished footman supplies proof that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who dressed for dinner hours ago }
  - title: Codicil, Schmodicil
    text: >-
      “I, Lord Tansley, being of sound mind, leave everything to the tortoise.” The solicitor sees nothing wrong with
      it. Great-Aunt Hester sees that the ink is wet, and that {count} people have been near a pen.
    culprit: the forger
    question: Who forged the will?
    answer: Nobody has yet had the heart to tell the tortoise what {who} confessed.
    sentences: { evidence: "The blotting paper reveals that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who is not mentioned in the new will }
  - title: The Bishop’s Gaiters
    text: >-
      The Bishop is due to open the fête in an hour. His gaiters were taken while he was having a nap, and he declines
      to be seen without them. Great-Aunt Hester has lent him a rug and is questioning the {count} people who knew
      that he was asleep.
    culprit: the thief
    question: Who took the gaiters?
    answer: The Bishop forgave {who} publicly, by name, for forty minutes.
    sentences: { evidence: "The chaplain can prove that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whom the Bishop is remembering in his prayers }
  - title: Whiskers on the Duchess
    text: >-
      From the guide to the house: “No. 14. The first Duchess, in oils. Observe the pearls, the lapdog and the fine
      curly moustache. The last was added on Tuesday, by one of {count} persons then in residence. Miss Hester
      Tansley, who is said to resemble the sitter, expects to make an attribution shortly.”
    culprit: the prankster
    question: Who drew the moustache?
    answer: When {who} had rubbed it off, a fainter one was found underneath, and that was original.
    sentences: { evidence: "Close study of the canvas proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who has views on art }
  - title: Ask the Butler
    text: >-
      For thirty years the butler has written down everything he has overheard, in a small black book. Now one of
      {count} people has it, and the whole county has gone pale. Great-Aunt Hester fills chapters two to nine.
    culprit: the thief
    question: Who stole the butler’s book?
    answer: It did {who} no good at all, for the butler writes in Latin.
    sentences: { evidence: "The butler begs to inform us that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who has a page in the index }
  - title: A Pig in Lavender
    text: >-
      Mauve! From snout to tail! And the county show tomorrow! His lordship took one look at his prize sow and had to
      be helped upstairs. Oh, Miss Hester, do come, we’ve got {count} of them that could have done it, and it won’t
      come off with soap!
    culprit: the saboteur
    question: Who dyed the pig?
    answer: Thanks to {who}, she took first prize in a class that the judges invented on the spot.
    sentences: { evidence: "The pigman has found proof that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whom his lordship is too ill to see }
  - title: Tea at Dawn
    text: >-
      Every watch in the household has been put forward by nine hours, and afternoon tea was served at seven this
      morning. Great-Aunt Hester ate her crumpet without complaint. Now that she has finished it, she will see the
      {count} people who sat up late.
    culprit: the prankster
    question: Who altered the watches?
    answer: Aunt Hester observed that it was now bedtime, and up went {who}.
    verbs: { Place: { is: "saw the sun rise in [the {item}]", isNot: "was not in the {item}" } }
    sentences: { evidence: "By the second cup it is clear that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who cannot stop yawning }
  - title: Royal Mail
    text: >-
      Thursday. Letter said the King would drop in. Beat all carpets. Clipped all hedges. Curtsied for some time to a
      man about the drains. Friday. Knees bad. Miss Hester has kept the envelope, and says that it came from one of
      {count} people under this very roof.
    culprit: the hoaxer
    question: Who sent the royal letter?
    answer: The man about the drains still sends {who} a card each Christmas.
    verbs: { Place: { is: "awaited His Majesty in [the {item}]", isNot: "was not in the {item}" } }
    sentences: { evidence: "The envelope has told Miss Hester that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who had been rehearsing small talk }
  - title: Eleven Apostles
    text: >-
      There were twelve silver apostle spoons at breakfast, and this evening Saint Peter is missing. Since then
      {count} people have passed the sideboard. Great-Aunt Hester would like to settle the matter quietly.
    culprit: the thief
    question: Who pocketed the spoon?
    answer: “I was going to put it back,” said {who}, and Aunt Hester said, “Yes, you were.”
  - title: Pardon My Parrot
    text: >-
      “Good morning,” said the vicar’s wife. “Did that hat die naturally?” said the parrot. It has never before got
      beyond “Pretty Polly”, so one of the {count} people who feed it has been giving lessons, and Great-Aunt Hester
      intends to find out which.
    culprit: the prankster
    question: Who coached the parrot?
    answer: The bird settled the matter by sneezing exactly like {who}.
    sentences: { evidence: "The parrot lets slip the fact that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whom the parrot addresses as Fishface }
  - title: Roots and Branches
    text: >-
      Madam, I gave six years to the Tansley family tree. I left it out for one night, within reach of {count}
      supposedly educated people, and it has acquired two pirates and a performing bear. You know as well as I do that
      there was only one pirate. I await a name. (Professor) H. Stroud.
    culprit: the forger
    question: Who tampered with the family tree?
    answer: Before {who} could scratch out the bear, the professor found evidence for it.
    sentences: { evidence: "My own researches prove that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose grasp of history I deplore }
  - title: The Stilton Has Left Us
    text: >-
      Ripe since November, the great Stilton has disappeared, and the household is breathing freely. Any of {count}
      people would have been glad to see it go. Unluckily for one of them, Great-Aunt Hester was fond of it.
    culprit: the thief
    question: Who took the Stilton?
    answer: Aunt Hester was right, and for a fortnight everyone downwind of {who} knew it.
    verbs: { Place: { is: "took refuge in [the {item}]", isNot: "did not take refuge in the {item}" } }
    sentences: { evidence: "Following her nose, Aunt Hester finds that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who can taste things again }
  - title: Not Quite Cricket
    text: >-
      Manor Cricket Club, emergency meeting. The captain reported that our only decent bat had been hollowed out and
      filled with custard. Asked how he knew, the captain said that he had hit a six. It was resolved that the scorer,
      Miss Hester, should examine the {count} members who knew where it was kept.
    culprit: the saboteur
    question: Who doctored the bat?
    answer: On Saturday {who} fielded at the far boundary, among the nettles, all day.
    sentences: { evidence: "The scorer has established that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose subscription is overdue }
  - title: Announcement in The Times
    text: >-
      Great-Aunt Hester is surprised to read at breakfast that she is engaged to an admiral. She finishes her egg and
      asks {count} people not to leave.
    culprit: the hoaxer
    question: Who announced the engagement?
    answer: The admiral proved delightful, and {who} is to hand round the cake at the wedding.
    sentences: { evidence: "A call to the newspaper confirms that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who has offered congratulations }
  - title: One Piece Short
    text: >-
      Five thousand pieces, mostly sky, have occupied Lord Tansley since the autumn. He was saving the last for his
      birthday, and had shown it to {count} people. Now it has been pinched, and Great-Aunt Hester cannot bear to see
      a peer cry.
    culprit: the thief
    question: Who pinched the last piece?
    answer: Back it came from {who}, and turned out to belong to another puzzle.
    sentences: { evidence: "Aunt Hester fits in one more fact: {a} {b.is}." }
    asides:
      - { about: Suspect, text: who once helped with the edges }
  - title: The Beast of Tansley
    text: >-
      MONSTER AT MANOR. Three Humps, Says Milkman. Our picture shows the creature at dusk. Miss Hester Tansley, 88,
      told our reporter that its neck was one of her stockings, that {count} people could have taken it off the line,
      and that he was standing on her begonias.
    culprit: the hoaxer
    question: Who made the monster?
    answer: It took {who} three evenings to darn the Beast.
    sentences: { evidence: "We can exclusively reveal that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who declined to be photographed }
  - title: A Hat for Ascot
    text: >-
      How does one hide a hat four feet across, with a stuffed pheasant on top? It came from the milliner at ten,
      {count} people admired it, and by noon the box was empty. Great-Aunt Hester admits to a certain respect.
    culprit: the thief
    question: Who stole the hat?
    answer: Aunt Hester had it back from {who} by noon, and nobody behind her saw a single race.
  - title: Hester Unravelled
    text: >-
      I am not angry. I closed my eyes for a few minutes after luncheon, and one of you {count} unpicked a cardigan on
      which I have been engaged since the old Queen’s time. I cannot think why the dogs have gone under the stairs.
      Sit down, all of you, and I shall tell you what I know.
    culprit: the saboteur
    question: Who unpicked the knitting?
    answer: Those are the arms of {who} holding the wool, and they will be there until spring.
    sentences: { evidence: "Finally, my dears, I know that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who will kindly stop fidgeting }
  - title: A Peacock Short of a Tail
    text: >-
      The peacock came round the corner of the terrace this morning, spread what he had, and went straight back in.
      Great-Aunt Hester thinks that no creature should be so embarrassed. She has {count} suspects.
    culprit: the thief
    question: Who plucked the peacock?
    answer: "{who} had a hat to trim by Saturday."
    sentences: { evidence: "A trail of green fluff proves that {a} {b.is}." }
  - title: The Port Has Sunk
    text: >-
      The butler marks the level of the port with a hair, and for a month the hair has been moving down with it. He
      has laid the matter before Great-Aunt Hester, with the names of {count} people.
    culprit: the tippler
    question: Who has been at the port?
    answer: "{who} blamed evaporation, and hiccuped."
    sentences: { evidence: "A ring on the sideboard shows that {a} {b.is}." }
  - title: Armour on the Move
    text: >-
      Sir Roland’s armour has stood at the foot of the stairs since 1485. On Monday it was halfway up, and today it is
      in the bath. Great-Aunt Hester has {count} people to see before it gets any further.
    culprit: the prankster
    question: Who has been moving the armour?
    answer: "{who} felt that he never got out."
    sentences: { evidence: "A smear of polish proves that {a} {b.is}." }
  - title: The Crooked Hoop
    text: >-
      Lord Tansley has lost at croquet for the first time in thirty years. The fourth hoop, when measured, is narrower
      than the ball. Great-Aunt Hester was not playing, but {count} others were.
    culprit: the cheat
    question: Who narrowed the hoop?
    answer: "{who} had wanted to see what he would say."
    sentences: { evidence: "The state of the turf shows that {a} {b.is}." }
  - title: Topiary Trouble
    text: >-
      Last night the yew by the gate was a swan. This morning it is a rabbit. The head gardener has given notice, and
      Great-Aunt Hester has {count} people to ask about clippings.
    culprit: the prankster
    question: Who clipped the yew?
    answer: "{who} had only meant to tidy the beak."
    sentences: { evidence: "The head gardener has proof that {a} {b.is}." }
  - title: The Last Page
    text: >-
      Great-Aunt Hester had reached the moment when the inspector says, “The guilty party is,” and the next page has been
      cut out. She knew on page nine, but it is the principle. There are {count} suspects.
    culprit: the vandal
    question: Who cut out the last page?
    answer: "{who} had needed something to write a telephone number on."
    sentences: { evidence: "A bookmark proves that {a} {b.is}." }
  - title: Bells Below Stairs
    text: >-
      All the servants’ bells have been crossed, so that ringing for tea brings the chauffeur. Lady Tansley has had
      her hair done by a stable boy. Great-Aunt Hester has {count} names.
    culprit: the prankster
    question: Who crossed the bell wires?
    answer: "{who} owned up, and Lady Tansley is keeping the stable boy."
    sentences: { evidence: "The housekeeper can prove that {a} {b.is}." }
  - title: Cook’s Receipt
    text: >-
      The recipe for Tansley pudding has been handed down from cook to cook, and never written out but once. That once
      has gone from the dresser. Great-Aunt Hester has {count} suspects and no dessert.
    culprit: the thief
    question: Who stole the pudding recipe?
    answer: "{who} found that it said only “the usual”."
    sentences: { evidence: "A floury thumbprint proves that {a} {b.is}." }
  - title: A Frog in the Tureen
    text: >-
      The Lord Lieutenant lifted the lid, and the soup looked at him. He has been very good about it. Great-Aunt
      Hester would like to see the {count} people who went out before dinner.
    culprit: the prankster
    question: Who put the frog in the soup?
    answer: "{who} had been careful to let it cool."
    sentences: { evidence: "A damp pocket shows that {a} {b.is}." }
  - title: The Tiara in the Vault
    text: >-
      The Tansley tiara is brought out once a year, and this year it was found to be made of barley sugar. Great-Aunt
      Hester, who tested it, has {count} suspects.
    culprit: the thief
    question: Who switched the tiara?
    answer: "{who} had only wanted to wear it in the bath."
    sentences: { evidence: "The jeweller has proof that {a} {b.is}." }
  - title: His Lordship’s Moth
    text: >-
      After forty summers with a net, Lord Tansley caught a moth unknown to science. It has been let out of the jar.
      He is lying down, and Great-Aunt Hester is seeing {count} people.
    culprit: the culprit
    question: Who let the moth go?
    answer: "{who} could not bear the way it looked at the window."
    sentences: { evidence: "Dust from a wing proves that {a} {b.is}." }
  - title: The Bottom of the Ha-Ha
    text: >-
      The sign that says “Mind the Drop” has been moved ten feet further on. So far it has caught a colonel and two
      nuns. Great-Aunt Hester has {count} suspects.
    culprit: the prankster
    question: Who moved the warning sign?
    answer: "{who} forgot, and made the fourth."
    sentences: { evidence: "The colonel is certain that {a} {b.is}." }
  - title: A Letter in the Urn
    text: >-
      For sixty years, Great-Aunt Hester has kept a certain letter in the urn on the landing. It is not there now. She
      has sent for {count} people, and has not asked them to sit.
    culprit: the thief
    question: Who took Aunt Hester’s letter?
    answer: "{who} has put it back, and now looks at her with awe."
    sentences: { evidence: "A scrap of ribbon shows that {a} {b.is}." }
  - title: Rain in the Long Gallery
    text: >-
      There are nineteen buckets in the Long Gallery, each under its own leak. Somebody has moved them all one foot to
      the left. Great-Aunt Hester, under an umbrella, has {count} suspects.
    culprit: the prankster
    question: Who moved the buckets?
    answer: "{who} thought that they looked better in a row."
    sentences: { evidence: "A wet footprint proves that {a} {b.is}." }
  - title: The Visitors’ Book
    text: >-
      According to the visitors’ book, Tansley Manor was host last weekend to Julius Caesar, who found the beds damp.
      Great-Aunt Hester has compared the writing with that of {count} people.
    culprit: the hoaxer
    question: Who signed as Julius Caesar?
    answer: "{who} stands by the remark about the beds."
    sentences: { evidence: "The ink proves that {a} {b.is}." }
  - title: One Ace Too Many
    text: >-
      The rubber of bridge ended in some confusion, when five aces were played. Great-Aunt Hester, who held two of
      them honestly, wishes to see the sleeves of {count} people.
    culprit: the cheat
    question: Who brought the fifth ace?
    answer: "{who} had brought a sixth in case."
    sentences: { evidence: "The score pad shows that {a} {b.is}." }
  - title: The Folly Flag
    text: >-
      The family flag flies when his lordship is at home. This morning it was replaced by his combinations, and the
      village has been saluting them. Great-Aunt Hester has {count} suspects.
    culprit: the prankster
    question: Who ran up the underwear?
    answer: "{who} owned up, and they have never been so well aired."
    sentences: { evidence: "A rope burn proves that {a} {b.is}." }
  - title: Strawberries in January
    text: >-
      The hothouse has produced one strawberry, at a cost of eleven tons of coal. It was to have been shown to the
      Duchess. There is now a stalk, and {count} people for Great-Aunt Hester to see.
    culprit: the thief
    question: Who ate the strawberry?
    answer: "{who} reports that it was not quite ripe."
    sentences: { evidence: "A pink stain shows that {a} {b.is}." }
  - title: The Secret Passage
    text: >-
      The secret passage behind the panelling has been a secret for three hundred years. Somebody has been showing the
      public round it at a shilling a head. Great-Aunt Hester has {count} suspects.
    culprit: the culprit
    question: Who has been selling tours?
    answer: "{who} has been told to carry on and hand over half."
    sentences: { evidence: "A roll of tickets proves that {a} {b.is}." }
  - title: Nanny’s Medicine
    text: >-
      Nobody has been ill at Tansley for years, for fear of Nanny’s tonic. Now the bottle has been refilled with
      lemonade, and half the house has taken to its bed. Great-Aunt Hester has {count} suspects.
    culprit: the culprit
    question: Who swapped the tonic?
    answer: "{who} has been given a spoonful of the original."
    sentences: { evidence: "Nanny knows for a fact that {a} {b.is}." }
  - title: The Silent Cuckoo
    text: >-
      Each spring Lord Tansley writes to the newspaper that he has heard the first cuckoo. This year he heard it in
      January, and has been laughed at in print. Great-Aunt Hester suspects {count} people.
    culprit: the hoaxer
    question: Who imitated the cuckoo?
    answer: "{who} can also do a nightjar."
    sentences: { evidence: "The gamekeeper has proof that {a} {b.is}." }
  - title: A Seat at the Table
    text: >-
      It took Lady Tansley a week to arrange the dinner so that no two enemies met. The place cards have been
      shuffled, and the Admiral is next to both his former wives. Great-Aunt Hester has {count} suspects.
    culprit: the prankster
    question: Who shuffled the place cards?
    answer: "{who} owned up, and it was the best dinner for years."
    sentences: { evidence: "A footman can prove that {a} {b.is}." }
  - title: The Elephant’s Foot
    text: >-
      Great-Aunt Hester’s ear trumpet is missing. She has never needed it, but finds that people say more when she is
      holding it. She can hear {count} suspects whispering from here.
    culprit: the thief
    question: Who hid the ear trumpet?
    answer: It was {who}, whom she had heard doing it.
    sentences: { evidence: "A whisper on the stairs proves that {a} {b.is}." }
  - title: The Sundial Is Wrong
    text: >-
      The sundial has been turned right round, and the gardeners, who go by it, went home before they arrived.
      Great-Aunt Hester has {count} people with strong wrists to interview.
    culprit: the prankster
    question: Who turned the sundial?
    answer: "{who} had been wanting a longer lunch hour."
    sentences: { evidence: "Scratches on the stone show that {a} {b.is}." }
  - title: The Champion Marrow Bone
    text: >-
      The Duchess’s pug has come to stay, and its diamond collar has been exchanged for a length of string. The pug is
      delighted. Great-Aunt Hester has until teatime, and {count} suspects.
    culprit: the thief
    question: Who took the pug’s collar?
    answer: "{who} has been wearing it as a bracelet."
    sentences: { evidence: "The pug’s behaviour proves that {a} {b.is}." }
  - title: Bees in the Bonnet
    text: >-
      It is the custom at Tansley to tell the bees all the family news. Somebody has been telling them things that are
      not true, and they have swarmed. Great-Aunt Hester has {count} suspects.
    culprit: the gossip
    question: Who lied to the bees?
    answer: They identified {who} themselves.
    sentences: { evidence: "A sting proves that {a} {b.is}." }
  - title: The Family Motto
    text: >-
      The motto over the door has always said, in Latin, “We Never Yield.” One letter has been recut, and a visiting
      professor says that it now means “We Never Wash.” Great-Aunt Hester has {count} suspects.
    culprit: the vandal
    question: Who altered the motto?
    answer: "{who}’s education was not wasted after all."
    sentences: { evidence: "Stone dust proves that {a} {b.is}." }
  - title: The Empty Frame
    text: >-
      The only valuable picture in the house is a small brown cow by a Dutchman. The frame now holds a small brown cow
      by somebody else. It was a month before anyone noticed, and Great-Aunt Hester has {count} suspects.
    culprit: the forger
    question: Who copied the Dutch cow?
    answer: "{who} is hurt that anyone could tell."
    sentences: { evidence: "A smell of turpentine shows that {a} {b.is}." }
  - title: A Run on the Marmalade
    text: >-
      There is one jar left of the great marmalade of 1921, and it is kept for emergencies. It has been scraped clean.
      Great-Aunt Hester considers that this is one, and has called in {count} people.
    culprit: the thief
    question: Who finished the marmalade?
    answer: "{who} had had a very trying morning."
    sentences: { evidence: "A sticky doorknob proves that {a} {b.is}." }
  - title: The Motor in the Lake
    text: >-
      The family motor was left on the slope with a brick under the wheel. The brick is now propping a window, and the
      motor has ducks in it. Great-Aunt Hester has {count} people to see.
    culprit: the culprit
    question: Who borrowed the brick?
    answer: "{who} had found the room a little stuffy."
    sentences: { evidence: "The chauffeur has proof that {a} {b.is}." }
serial:
  detective: Great-Aunt Hester
  opening: |-
    Great-Aunt Hester came to Tansley Manor for a rest. She brought a crossword, four pounds of grey wool and the beginnings of a cardigan, and for nearly an hour nothing happened at all.

    Then she found a card in her knitting bag. It had a small black-and-white bird drawn on it, and underneath, in green ink: “One for sorrow. Do try to keep up. The Magpie.”

    It is going to be a long summer. The same house party will trail from Tansley to Quince Hall, to the seaside and back, and wherever it goes, things will vanish, squeak or turn up in the soup. Every one of the party is capable of mischief. Only one of them is arranging it.

    “I shall want somebody to hold the wool and do the thinking,” says Aunt Hester, and she is looking at you. “Write down every culprit, dear. I never throw away a name or a piece of string, and I have always needed both.”
  chapters:
    - title: One for Sorrow
      opening: The trunks are unpacked, and everybody is being delightful. Aunt Hester casts on ninety stitches and waits for it to wear off.
      case:
        title: The Weeping Cupid
        text: >-
          The stone cupid in the hall has begun to cry. He cries green ink, and he has ruined the visitors’ book. Tucked
          behind his wing are a length of rubber tube and a card with a bird on it. “I have {count} suspects,” says
          Aunt Hester, “and lately I have learned a good deal about them.”
        culprit: the plumber
        question: Who made the cupid cry?
        answer: It is hard to look innocent with green cuffs, and {who} soon gave up trying.
      interlude: |-
        “It was a dare,” said {who}. “There was a card under my egg cup. It said that I hadn’t the nerve.”

        “And did you not wonder who had sent it?”

        “I was too busy having the nerve.”

        Aunt Hester held the card to the light. It had been cut from something larger, and on the back was a thick pencil line that went nowhere. She put it in her knitting bag. That evening there was another beside it. “Two for joy,” it said.
    - title: Two for Joy
      opening: It is noticed that the party is in unusually high spirits. Aunt Hester has known high spirits before, and has her umbrella ready.
      case:
        title: Wedding Bells for Nobody
        text: >-
          The church bells rang for an hour this morning, a cake of three tiers has been delivered, and the whole village
          is on the lawn with rice. Nobody is getting married. One of {count} people ordered it all, and the vicar would
          like at least to marry somebody, now that he is dressed.
        culprit: the matchmaker
        question: Who ordered the wedding?
        answer: The bill for the cake was handed to {who}, with a slice.
      interlude: |-
        The rice was swept up, and {who} produced the card without being asked. It had the same bird and the same green ink. On the back were two pencil lines and part of a letter N.

        “The odd thing is,” said Lady Tansley, “that it was the nicest day we have had for years. I had forgotten that the village could get into the garden. We must have it again, before the house is—” and then she stopped, and asked if anyone wanted more cake.

        Aunt Hester dropped a stitch, for the first time since the Jubilee.
    - title: Three for a Girl
      opening: Lady Tansley will not finish her sentence. A man has been seen measuring the drive.
      case:
        title: The Girl on the Stairs
        text: >-
          For a hundred and fifty years the portrait of little Lady Arabella has hung on the stairs, pointing at nothing.
          This morning she is hanging in the boot room, pointing at the floor. She is too heavy to have walked. Aunt
          Hester has {count} suspects, of whom one is holding their back.
        culprit: the picture mover
        question: Who moved Lady Arabella?
        answer: The liniment was traced to {who}.
      interlude: |-
        “I only did as the card said,” groaned {who}, from the sofa. “It promised me that she was lighter than she looked.”

        Aunt Hester was not listening. Where the portrait had hung there was a clean square of wall, and on it, in a child’s writing, very faded: “Papa has put it where the bailiffs won’t look. A.”

        “Maud,” she said, “who was the man on the drive?”

        “From the bank,” said Lady Tansley, and burst into tears. “We have until the end of September.”
    - title: Four for a Boy
      opening: So Tansley is to be sold. Everybody is being very brave about it, and the mischief goes on exactly as before.
      case:
        title: The Boot Boy’s Holiday
        text: >-
          Albert the boot boy has won a day at the races, in a competition that he did not enter. While he was gone,
          somebody took up his floor, and put it back with two boards left over. Albert has had a lovely time. The
          {count} people who stayed at home all say that they heard nothing.
        culprit: the carpenter
        question: Who took up the floor?
        answer: Aunt Hester asked who would like a splinter taken out, and {who} was first in the queue.
      interlude: |-
        There had been nothing under the floor, said {who}, but a dead beetle and a toy soldier. The card had said to leave them on the hall table, and by morning the soldier was gone.

        Aunt Hester laid her four cards face down on the tea tray, and pushed them about with a knitting needle. Two of the pencil lines joined.

        “It is a map,” she said. “Our Magpie is looking for something, and is getting everybody else to do the lifting. All the rest is to keep me busy. I call that very well brought up.”
    - title: Five for Silver
      opening: The cardigan now has a back and one sleeve. Aunt Hester has taken to counting the spoons, and gets a different answer every time.
      case:
        title: A Service to the Family
        text: >-
          All the Tansley silver has been stolen in the night, polished, and put back. The butler has never been so
          insulted. Only the great soup tureen is upside down, as if someone had wished to read its bottom, and {count}
          people smell faintly of polish.
        culprit: the polisher
        question: Who polished the silver?
        answer: The butler allowed that {who} had a gift, particularly with forks.
      interlude: |-
        “I was to copy out whatever was scratched on the tureen,” said {who}, “and leave it in the hollow oak. It only said ‘Ask the bees’. Is that any use?”

        Aunt Hester sat up all night behind the hollow oak, with a rug and a flask. She did not close her eyes for more than a moment. At dawn the paper had gone, somebody had put a second rug over her, and there was a card in her hat.

        “Six for gold,” it said. “You have gone wrong in that sleeve.” She had, too.
    - title: Six for Gold
      opening: August has come, and so has a gentleman who wishes to turn Tansley into a golf course. He is given the bedroom with the drip.
      case:
        title: Ask the Bees
        text: >-
          The old stone beehive has stood in the kitchen garden since Lady Arabella’s day. Last night it was opened. The
          bees, who were not consulted, have moved into the golfing gentleman’s motor car. All {count} suspects have
          come down to breakfast in gloves.
        culprit: the hive robber
        question: Who opened the hive?
        answer: Invited to shake hands, {who} preferred to confess.
      interlude: |-
        It took {who} some time to tell the story, because of the lip. There had been a little gold key in the hive, wrapped in oilcloth. It had gone into the hollow oak, like everything else.

        “Then the Magpie has the key,” said Lady Tansley, “and will find whatever it is, and be off to Monte Carlo.”

        “Perhaps,” said Aunt Hester. She had six pieces of the map now, and it struck her that a thief who did not want to be followed would hardly have been sending it to her.
    - title: Seven for a Secret
      opening: The sale is three weeks off. There are labels on the furniture, and one, by mistake, on Lord Tansley.
      case:
        title: Never to Be Told
        text: >-
          The stable clock has said ten to four for as long as anyone can remember. At midnight it struck a hundred and
          twelve. Somebody has been up there with an oil can and a small gold key, and a door that nobody knew of is
          standing open behind the dial. Of {count} sleepers, one was not woken, being up already.
        culprit: the clock winder
        question: Who wound the clock?
        answer: Aunt Hester asked three times, more loudly each time, and {who} said, “What?”
      interlude: |-
        The key had come with the card, {who} explained, at the top of their voice. Behind the little door there had been a tin box, far too heavy for its size, and the orders were to lower it out of the window on a rope. Somebody had untied it.

        So that was that. The party went in to lunch, and nobody could eat.

        Only Aunt Hester had a second helping. “Most people think that the rhyme stops at seven,” she said. “But I had a Scottish nurse. Pass the mustard.”
    - title: Eight for a Wish
      opening: It is the last week of September. Nobody wants to pack, and so everybody is behaving worse than ever.
      case:
        title: Going, Going
        text: >-
          The auctioneer has arrived to sell Tansley, and cannot begin. His hammer has been swapped for one that squeaks,
          his catalogue is a seed list, and all the signposts for five miles now point to the duck pond. It has held
          things up for exactly one day. Aunt Hester has {count} suspects, and would like to kiss one of them.
        culprit: the wrecker
        question: Who stopped the sale?
        answer: For once a confession was met with three cheers, and {who} had to make a speech.
      interlude: |-
        “Keep them off until the bank opens,” the card had said, and {who} had been proud to. At ten the next morning the bank telephoned. Somebody had left a tin box on the counter, with four thousand gold sovereigns in it and a note in green ink: “For Tansley.”

        Aunt Hester fitted the eighth card to the other seven. It was not a map of the grounds after all. It was a drawing of an old lady, knitting, and under it was written GO ON, THEN.

        She cast off, bit the wool, and asked everybody to step into the library.
  finale:
    title: The Magpie
    text: >-
      “It all began,” says Aunt Hester, “on the afternoon when I arrived, and somebody put a card in my knitting bag.
      I have had all summer to find out where the {count} of you were that day, and each of my chief culprits has
      been good enough to let something slip. My assistant has the names. Do sit down. Not on the cardigan.”
    culprit: the Magpie
    question: Who is the Magpie?
    answer: There was a long silence, and then {who} took out a fountain pen, and laid it on the table.
  ending: |-
    The ink was green.

    “I found Arabella’s map in the spring,” said {who}, “and I couldn’t follow it alone. I even sent cards to myself, so as not to be left out.”

    “You might simply have told us,” said Lady Tansley. “Why ever didn’t you?”

    {motive}

    “And why send for me?” asked Aunt Hester.

    “It was such a lot of gold. I thought that I had better have somebody watching me.”

    Aunt Hester said that it was the most sensible thing that she had heard all summer. She shook out the cardigan, and held it up against the Magpie. It was a perfect fit. She has never said how long she had known, but she would like it understood that it was you who proved it.
  motives:
    Aubrey: “Everybody keeps asking what I am going to do,” said {who}. “I wanted to have done something first. It turns out that I am rather good at organising people. Is that a career?”
    Bunty: “Tell you?” said {who}. “You would have formed a committee. It is just the same with spaniels. You can’t explain to them, you have to make it a game, and then they will dig all day.”
    Cosmo: “I came for a weekend,” said {who}, “and not one of you has ever asked when I am leaving. I have never been able to think how to say thank you. It seemed a bit late for a box of chocolates.”
    Delphine: “I have painted every one of you,” said {who}, “and you all looked so worried. I wanted one summer of you looking as you used to. I have filled eleven sketchbooks.”
    Ivo: “I did tell you,” said {who}. “In April. But I began six moves ahead, with the bees, and you all said ‘Yes, dear.’ After that it seemed quicker to move you about myself.”
    Leela: “Suppose that there had been nothing in the box,” said {who}. “I couldn’t have borne your hoping. I never show anybody a story until I know that it ends well.”
    Monty: “I began to, several times,” said {who}, “but you all thought that it was going to be the anecdote, and left the room. Well, I have a new one now. It should last about a week.”
    Prue: “Because nobody believes that I can keep a secret,” said {who}. “Five months! I thought that I should burst. You may pass that on.”

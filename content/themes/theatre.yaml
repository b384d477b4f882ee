name: Backstage at the Alhambra
description: Theatrical outrages, solved by Dot the prompter.
mystery: true
words: { person: suspect, people: suspects, is: was, are: were, me: I }
categories:
  - name: Suspect
    who: "{item}"
    traits:
      singer: was a singer
      dancer: was a dancer
      in costume: was in costume
      in own clothes: was in everyday clothes
      old hand: was an old hand
      newcomer: was a newcomer
    items:
      - name: Basil
        card: Has made six farewell tours and is planning a seventh.
        traits: [singer, in costume, old hand]
        picture: performing-arts
      - name: Coco
        card: Cannot enter a room without pausing for applause.
        traits: [dancer, in costume, newcomer]
        picture: ribbon
      - name: Esme
        card: Calls everyone darling, to save learning names.
        traits: [singer, in own clothes, old hand]
        picture: gem-stone
      - name: Felix
        card: Has never knowingly stood behind anyone.
        traits: [dancer, in own clothes, old hand]
        picture: top-hat
      - name: Jude
        card: Knows every part, and asks tenderly after people’s coughs.
        traits: [singer, in own clothes, newcomer]
        picture: open-book
      - name: Marlon
        card: Spent a month in a forest to play a tree.
        traits: [dancer, in costume, old hand]
        picture: sunglasses
      - name: Nadia
        card: Observes every superstition, and has invented several.
        traits: [singer, in costume, newcomer]
        picture: four-leaf-clover
      - name: Ravi
        card: Practises his autograph more than his steps.
        traits: [dancer, in own clothes, newcomer]
        picture: comet
  - name: Place
    who: the suspect in the {item}
    is: was in [the {item}]
    isNot: was not in the {item}
    mention: the {item}
    traits:
      backstage: was backstage
      front of house: was front of house
      upstairs: was upstairs
      downstairs: was downstairs
    items:
      - name: balcony
        card: Affords a fine view of the actors’ partings.
        traits: [front of house, upstairs]
        picture: seat
      - name: box office
        card: The only place where the plot matters less than the figures.
        traits: [front of house, downstairs]
        picture: admission-tickets
      - name: cloakroom
        card: You will get a coat back, and often a better one.
        traits: [front of house, downstairs]
        picture: coat
      - name: dressing room
        card: Twelve light bulbs, none of them kind.
        traits: [backstage, upstairs]
        picture: lipstick
      - name: paint shop
        card: Venice while you wait.
        traits: [backstage, downstairs]
        picture: artist-palette
      - name: tea room
        card: The prices draw the evening’s loudest gasp.
        traits: [front of house, upstairs]
        picture: teapot
      - name: wardrobe
        card: Five centuries, all smelling of mothballs.
        traits: [backstage, upstairs]
        picture: dress
      - name: workshop
        card: Rome was built here in a day.
        traits: [backstage, downstairs]
        picture: carpentry-saw
  - name: Object
    who: the suspect with the {item}
    is: had [the {item}]
    isNot: did not have the {item}
    mention: the {item}
    traits:
      noisy: had something noisy
      silent: had something silent
      borrowed: had something borrowed
      bought: had something bought
    items:
      - name: bouquet
        card: Presented nightly, as a complete surprise.
        traits: [silent, bought]
        picture: bouquet
      - name: drum
        card: Tells the audience when there has been a joke.
        traits: [noisy, borrowed]
        picture: drum
      - name: handbell
        card: Has ended more intervals than good manners have.
        traits: [noisy, bought]
        picture: bell
      - name: megaphone
        card: For the director’s quiet words of encouragement.
        traits: [noisy, bought]
        picture: megaphone
      - name: rope
        card: All that stands between a fairy and the floor.
        traits: [silent, borrowed]
        picture: knot
      - name: skull
        card: Has never forgotten a line.
        traits: [silent, borrowed]
        picture: skull
      - name: violin
        card: Moves people to tears, one way or another.
        traits: [noisy, borrowed]
        picture: violin
      - name: wand
        card: Has yet to transform the takings.
        traits: [silent, bought]
        picture: magic-wand
  - name: Motive
    optional: true
    who: the suspect who wanted {item}
    is: wanted [{item}]
    isNot: did not want {item}
    mention: the wish for {item}
    items:
      - name: applause
        card: Cheaper than food, and more necessary.
        picture: clapping-hands
      - name: a film career
        card: Where one may get it wrong nineteen times.
        picture: clapper-board
      - name: a good laugh
        card: The comedy has not supplied one.
        picture: clown-face
      - name: a night off
        card: Eight shows a week, and the same ending every time.
        picture: crescent-moon
      - name: a pay rise
        card: Or, to begin with, pay.
        picture: money-bag
      - name: publicity
        card: Any kind, provided that the name is spelt right.
        picture: newspaper
      - name: revenge
        card: Somebody coughed during the big speech.
        picture: crossed-swords
      - name: the lead
        card: There are no small parts, say those with big ones.
        picture: glowing-star
stories:
  - title: Half a Horse
    text: >-
      The pantomime horse has lost its back end. The front is bearing up bravely but cannot go on alone, and the
      curtain rises at seven. Dot the prompter, who has been telling actors what they ought to know for forty years,
      lays down her book.
    culprit: the thief
    question: Who stole the horse’s back half?
    answer: It was a perfect fit, so {who} will be wearing it until February.
  - title: Exit, Itching
    text: >-
      Never has Romeo writhed so, nor Juliet clawed at herself with such passion. Somebody had put itching powder in
      the tights. The lovers are now in separate baths, and Dot the prompter has asked {count} of the company to stay
      behind.
    culprit: the saboteur
    question: Who powdered the tights?
    answer: The critics raved about the raw emotion, and {who} has been asked where to get more.
  - title: Phantom Pains
    text: >-
      Darlings, we have a phantom! It moans, it leaves notes, and it demands the best seat in the house. Everyone is
      thrilled except Dot the prompter, who recognises bad acting when she hears it, even through a wall.
    culprit: the hoaxer
    question: Who is playing the phantom?
    answer: Dot gave {who} a stern talking-to and two pages of notes on the moan.
  - title: The Slipper Slips Away
    text: >-
      Without a glass slipper, the Prince has no means of knowing one girl from another. It went missing between the
      acts, and he is out there now, filling in with card tricks. Dot the prompter reckons that he knows four.
    culprit: the thief
    question: Who took the glass slipper?
    answer: Prised from {who} during the fourth trick, it went on to a standing ovation.
  - title: Hamlet Lives
    text: >-
      Somebody has retyped the last page of all the scripts. At today’s rehearsal the Prince of Denmark made it up with
      his uncle and opened a teashop. Dot the prompter, the only one to notice, wants to meet the author.
    culprit: the forger
    question: Who rewrote the ending?
    answer: The version by {who} is now in its second year.
  - title: A Star Is Torn
    text: >-
      Dame Lavinia’s wig has its own dresser, its own chair and a clause in the contract. Tonight it has been abducted.
      Dame Lavinia is giving the performance of her life about it, and Dot the prompter has slipped away to do
      something useful.
    culprit: the thief
    question: Who abducted the wig?
    answer: “Keep it,” breathed Dame Lavinia to {who}, “if you can live with yourself,” and took it.
  - title: Snow Business
    text: >-
      In the tenderest moment of the winter scene, the sky opened and let fall nine pounds of dried peas. The bags had
      been switched earlier in the day. Dot the prompter, still finding them in her cardigan, has {count} suspects.
    culprit: the saboteur
    question: Who switched the snow?
    answer: There were thirty-one thousand and six, according to {who}, after picking them up.
  - title: Rave Notice
    text: >-
      “A triumph!” says the review. “I wept!” The company was overjoyed until Dot the prompter remarked that the play
      does not open until tomorrow. The critic has never heard of it, and is asking who has been signing his name.
    culprit: the forger
    question: Who wrote the review?
    answer: When the real one appeared, the company begged {who} to write another.
  - title: Rabbit, Rabbit, Gone
    text: >-
      The Great Mysterio has made his rabbit vanish two thousand times, and is most upset now that somebody else has
      done it. He cannot think how it was managed. Dot the prompter is more interested in who managed it.
    culprit: the thief
    question: Who took the rabbit?
    answer: Mysterio has his rabbit back, and follows {who} about, pleading to be told the trick.
  - title: The Man from Hollywood
    text: >-
      A telegram said that a film producer would be in row C, and the entire cast played the evening to a bewildered
      dentist. Dot the prompter has seen the telegram. She doubts that Hollywood spells itself with one L.
    culprit: the hoaxer
    question: Who sent the telegram?
    answer: The dentist had never been so happy, and sees {who} free of charge.
  - title: Stuck in the Stone
    text: >-
      Whoso pulleth out this sword is rightful king, and at the matinée Arthur pulled for twenty minutes. It had been
      glued. Britain is still without a monarch, and Dot the prompter wants the matter settled before the evening
      house.
    culprit: the saboteur
    question: Who glued the sword?
    answer: It came out at last for the cleaning lady, and {who} was the first to kneel.
  - title: Who Stole the Thunder?
    text: >-
      It is only a sheet of tin, but King Lear can hardly rage at a fine evening. He has tried, and it looks like bad
      temper. Dot the prompter has until Act Three to get the weather back.
    culprit: the thief
    question: Who took the thunder sheet?
    answer: “Not me,” said {who}, backing away with a distant rumble.
  - title: Top of the Bill
    text: >-
      The new posters have been altered on their way to the printer. The title is now too small to read, and the star
      of the show appears to be the fire inspector. Dot the prompter has been asked to make discreet enquiries, loudly.
    culprit: the prankster
    question: Who altered the posters?
    answer: The fire inspector has forgiven {who} and engaged an agent.
  - title: Swan Quake
    text: >-
      Each of the twenty-four swans had a squeaker sewn into her left shoe. The effect, in the slow movement, was of a
      riot in a toyshop. Dot the prompter has dried her eyes and agrees that it was not at all funny.
    culprit: the saboteur
    question: Who put squeakers in the shoes?
    answer: Have you ever been hissed at by twenty-four swans? Ask {who} what it is like.
  - title: And the Winner Was
    text: >-
      The company’s only award, for Best Interval, is carried everywhere by the manager. Today he set it down to blow
      his nose. Dot the prompter has promised to get it back if he will stop making that noise.
    culprit: the thief
    question: Who took the award?
    answer: Handing it over, {who} could not resist a short speech of thanks.
  - title: No Beans About It
    text: >-
      Jack has sold the cow and has nothing to show for it, the magic beans having been stolen. If they are not found
      there will be no beanstalk, no giant and a very early finish. Dot the prompter turns detective.
    culprit: the thief
    question: Who stole the magic beans?
    answer: Dot asked the audience, and six hundred children told her that {who} was behind her.
  - title: Cancelled by Nobody
    text: >-
      “No Performance Tonight,” said the cards sent to every ticket holder, and the company played to one man who had
      come in out of the rain. Dot the prompter has sworn to find the sender. The man has offered to help.
    culprit: the hoaxer
    question: Who sent the cards?
    answer: By way of apology, {who} sat through it all next day and clapped for eight hundred.
  - title: The Baton Passes
    text: >-
      Our conductor’s baton has been swapped for a stick of rhubarb. Being short-sighted, he got through the overture
      with it, but it wilted in the second act and the music with it. Dot the prompter would like to get home tonight.
    culprit: the prankster
    question: Who swapped the baton?
    answer: The orchestra had the evidence with custard, and there was none for {who}.
  - title: Mirror, Mirror, Off the Wall
    text: >-
      The magic mirror’s answers are on a gramophone record, and somebody has made a new one. Asked who was fairest of
      them all, it said that it had seen worse. The Queen is in hysterics, so Dot the prompter steps in.
    culprit: the prankster
    question: Who changed the mirror’s answer?
    answer: On reflection, {who} is very sorry.
  - title: Dot Dries
    text: >-
      The prompt book has been stolen, and it emerges that nobody in the company has learnt a line since 1952. They are
      standing on the stage, smiling at one another. Dot the prompter has never had a more urgent case.
    culprit: the thief
    question: Who stole the prompt book?
    answer: “I am very, er,” began {who}. “Sorry,” whispered Dot.

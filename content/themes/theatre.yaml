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
    who: the {item} lurker
    is: lurked in [the {item}]
    isNot: did not lurk in the {item}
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
    who: the {item} holder
    is: held [the {item}]
    isNot: did not hold the {item}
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
    who: the {item} seeker
    is: craved [{item}]
    isNot: did not crave {item}
    mention: the wish for {item}
    items:
      - name: applause
        card: Cheaper than food, and more necessary.
        picture: clapping-hands
      - name: a film career
        who: the film career hopeful
        card: Where one may get it wrong nineteen times.
        picture: clapper-board
      - name: a good laugh
        who: the good laugh seeker
        card: The comedy has not supplied one.
        picture: clown-face
      - name: a night off
        who: the night off seeker
        card: Eight shows a week, and the same ending every time.
        picture: crescent-moon
      - name: a pay rise
        who: the pay rise seeker
        card: Or, to begin with, pay.
        picture: money-bag
      - name: publicity
        who: the publicity hound
        card: Any kind, provided that the name is spelt right.
        picture: newspaper
      - name: revenge
        card: Somebody coughed during the big speech.
        picture: crossed-swords
      - name: the lead
        who: the would-be lead
        card: There are no small parts, say those with big ones.
        picture: glowing-star
sentences:
  evidence:
    - "Dot has it in black and white that {a} {b.is}."
    - "Right on cue comes proof that {a} {b.is}."
    - "Before the curtain falls, Dot proves that {a} {b.is}."
stories:
  - title: Half a Horse
    text: >-
      WANTED by seven tonight: the back end of a pantomime horse, brown, with tail. The front is bearing up bravely
      but cannot go on alone. Whichever of the {count} members of the company has it should see Dot the prompter,
      before she sees them.
    culprit: the thief
    question: Who stole the horse’s back half?
    answer: It was a perfect fit, so {who} will be wearing it until February.
    sentences: { evidence: "Straight from the horse’s mouth comes proof that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who has offered the front end a carrot }
      - { about: Place, text: The front end nodded sadly. }
  - title: Exit, Itching
    text: >-
      Never has Romeo writhed so, nor Juliet clawed at herself with such passion. Somebody had put itching powder in
      the tights. The lovers are now in separate baths, and Dot the prompter has asked {count} of the company to stay
      behind.
    culprit: the saboteur
    question: Who powdered the tights?
    answer: The critics raved about the raw emotion, and {who} has been asked where to get more.
    sentences: { evidence: "A sprinkling of powder proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who sides with the Capulets }
      - { about: Place, text: "As Romeo shouted from the tub," }
      - { about: Object, text: Juliet is asking for a hairbrush. }
  - title: Phantom Pains
    text: >-
      Darlings, we have a phantom! It moans! It leaves notes! It rattles chains! We are all simply
      thrilled, except dreary old Dot the prompter, who says that she knows bad acting when she hears it, even through
      a wall, and that it’s one of {count} of us.
    culprit: the hoaxer
    question: Who is playing the phantom?
    answer: Dot gave {who} a stern talking-to and two pages of notes on the moan.
    sentences: { evidence: "And now Dot has gone and proved that {a} {b.is}!" }
    asides:
      - { about: Suspect, text: whom I adore }
      - { about: Place, text: "Strictly between ourselves," }
      - { about: Object, text: "Isn’t it all too ghastly?" }
  - title: The Slipper Slips Away
    text: >-
      “Where’s the glass slipper?” “Gone, Dot. Taken in the interval.” “Who was about?” “Just these {count}.” “And
      what’s the Prince doing?” “Card tricks.” “How many does he know?” “Four.” “Then we’d better be quick.”
    culprit: the thief
    question: Who took the glass slipper?
    answer: Prised from {who} during the fourth trick, it went on to a standing ovation.
    sentences: { evidence: "One more fact fits perfectly: {a} {b.is}." }
    asides:
      - { about: Place, text: The Prince has dropped the cards. }
      - { about: Suspect, text: who shall not go to the ball just yet }
  - title: Hamlet Lives
    text: >-
      At today’s rehearsal the Prince of Denmark made it up with his uncle and opened a teashop. Somebody had retyped
      the last page of every script. Dot the prompter, the only one to notice, has {count} possible authors.
    culprit: the forger
    question: Who rewrote the ending?
    answer: The version by {who} is now in its second year.
    sentences: { evidence: "The typewriter ribbon proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who is no Shakespeare }
      - { about: Place, text: Yorick is reported to be feeling better. }
      - { about: Object, text: Ophelia is to do the scones. }
  - title: A Star Is Torn
    text: >-
      I have played before kings. I have gone on with a broken toe. But I will not, I cannot, go on without my wig,
      which has a clause of its own in my contract and has been ABDUCTED. I have nursed {count} vipers in this
      company. Send me that little woman who does the prompting.
    culprit: the thief
    question: Who abducted the wig?
    answer: “Keep it,” breathed the great lady to {who}, “if you can live with yourself,” and took it.
    sentences: { evidence: "The little woman has proof that {a} {b.is}." }
    asides:
      - { about: Suspect, text: to whom I once gave a signed photograph }
      - { about: Place, text: I feel one of my faints coming on. }
      - { about: Object, text: "Though it wounds me to speak of it," }
  - title: Snow Business
    text: >-
      Stage manager’s report. Act One: good. Act Two: snow fell on cue, but was dried peas. Lovers bruised. Tuba full.
      The bags were switched this afternoon, when {count} of the company were in. Have passed the matter to Dot the
      prompter.
    culprit: the saboteur
    question: Who switched the snow?
    answer: There were thirty-one thousand and six, according to {who}, after picking them up.
    verbs: { Place: { is: "took cover in [the {item}]", isNot: "was not in the {item}" } }
    sentences: { evidence: "A trail of peas proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who is advised to tread carefully }
      - { about: Object, text: Tuba has now been emptied. }
  - title: Rave Notice
    text: >-
      “A triumph!” says the review. “I wept!” The company was overjoyed until Dot the prompter remarked that the play
      does not open until tomorrow. It praises {count} of the cast by name, and she is sure that one of them wrote it.
    culprit: the forger
    question: Who wrote the review?
    answer: When the real one appeared, the company begged {who} to write another.
    sentences: { evidence: "Reading between the lines, Dot proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whom the review calls luminous }
      - { about: Object, text: The real critic is consulting a lawyer. }
  - title: Rabbit, Rabbit, Gone
    text: >-
      The Great Mysterio has made his rabbit vanish two thousand times, and is most upset now that somebody else has
      done it. He cannot think how it was managed. Dot the prompter is more interested in the {count} people who were
      near the hat.
    culprit: the thief
    question: Who took the rabbit?
    answer: Mysterio has his rabbit back, and follows {who} about, pleading to be told the trick.
    sentences: { evidence: "Out of the hat comes proof that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose sleeves have been looked up }
      - { about: Place, text: Mysterio suspects that it was done with mirrors. }
  - title: The Man from Hollywood
    text: >-
      “FAMOUS PRODUCER IN ROW C TONIGHT. LOVE, HOLYWOOD.” The entire cast played the evening to a bewildered dentist.
      Dot the prompter has been through the telegram, and knows {count} people who spell like that.
    culprit: the hoaxer
    question: Who sent the telegram?
    answer: The dentist had never been so happy, and sees {who} free of charge.
    sentences: { evidence: "The telegraph clerk has proof that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who has perfectly good teeth }
      - { about: Object, text: The dentist has asked if he may go home. }
  - title: Stuck in the Stone
    text: >-
      Whoso pulleth out this sword is rightful king. Arthur pulled for twenty minutes, but lo, it had been glued. Then
      was there great wrath in the land, and Dot the prompter summoned {count} of the company, and bade them say where
      they had been.
    culprit: the saboteur
    question: Who glued the sword?
    answer: It came out at last for the cleaning lady, and {who} was the first to kneel.
    verbs: { Place: { is: "tarried in [the {item}]", isNot: "did not tarry in the {item}" } }
    sentences: { evidence: "And lo, it was proved that {a} {b.is}." }
    asides:
      - { about: Place, text: "Verily and forsooth," }
      - { about: Suspect, text: who is not rightful king of anywhere }
      - { about: Object, text: And Arthur pulled yet again. }
  - title: Who Stole the Thunder?
    text: >-
      It is only a sheet of tin, but King Lear can hardly rage at a fine evening. Dot the prompter has {count}
      suspects, and until Act Three to get the weather back.
    culprit: the thief
    question: Who took the thunder sheet?
    answer: “Not me,” said {who}, backing away with a distant rumble.
    sentences: { evidence: "In a flash, Dot has proof that {a} {b.is}." }
    asides:
      - { about: Place, text: The outlook for the heath remains dry. }
      - { about: Suspect, text: whom Lear has already cursed }
  - title: Top of the Bill
    text: >-
      The new posters were altered on their way to the printer, and the star of the show now appears to be the fire
      inspector. They passed through the hands of {count} performers. The manager has asked Dot the prompter to find
      out who did it.
    culprit: the prankster
    question: Who altered the posters?
    answer: The fire inspector has forgiven {who} and engaged an agent.
  - title: Swan Quake
    text: >-
      From our ballet critic: “Last night each of the twenty-four swans had a squeaker sewn into her left shoe. The
      slow movement suggested a riot in a toyshop. I understand that {count} of the company are suspected, and that
      the prompter, a Miss Dot, will investigate as soon as she can stand up.”
    culprit: the saboteur
    question: Who put squeakers in the shoes?
    answer: Have you ever been hissed at by twenty-four swans? Ask {who} what it is like.
    sentences: { evidence: "Miss Dot, wiping her eyes, has proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose technique I pass over }
      - { about: Place, text: "One of the swans has just tiptoed past, audibly." }
  - title: And the Winner Was
    text: >-
      The company’s only award, for Best Interval, goes everywhere with the manager. Today he set it down to blow his
      nose. Dot the prompter has drawn up a shortlist of {count}.
    culprit: the thief
    question: Who took the award?
    answer: Handing it over, {who} could not resist a short speech of thanks.
    sentences: { evidence: "The envelope, please: it is certain that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who is honoured just to be nominated }
      - { about: Object, text: The manager blew his nose again. }
  - title: No Beans About It
    text: >-
      Hello, boys and girls! Somebody has stolen Jack’s magic beans! Oh yes they have! And with no beans there’s no
      beanstalk, and no giant, and you’ll all have to go home! Now, Dot the prompter has caught {count} suspicious
      characters. Will you help her? I can’t hear you!
    culprit: the thief
    question: Who stole the magic beans?
    answer: Dot asked the audience, and six hundred children told her that {who} was behind her.
    sentences: { evidence: "Shout it out, because we know for sure that {a} {b.is}!" }
    asides:
      - { about: Suspect, text: who deserves a nice big wave }
      - { about: Place, text: "Listen carefully, boys and girls." }
      - { about: Object, text: Even the cow knows that. }
  - title: Cancelled by Nobody
    text: >-
      “No Performance Tonight,” said the cards sent to every ticket holder, and the company played to one man who had
      come in out of the rain. Dot the prompter has found {count} people who had the addresses. The man has offered to
      help.
    culprit: the hoaxer
    question: Who sent the cards?
    answer: By way of apology, {who} sat through it all next day and clapped for eight hundred.
    sentences: { evidence: "The postmark proves that {a} {b.is}." }
    asides:
      - { about: Place, text: "As the man from the rain pointed out," }
      - { about: Suspect, text: whose voice echoed rather }
  - title: The Baton Passes
    text: >-
      Dear Dot, The orchestra wishes to complain. Last night the conductor’s baton was swapped for a stick of rhubarb.
      He did not notice, but it wilted in the second act and we were obliged to follow it. We saw {count} of the cast
      near his stand. Yours, the Woodwind.
    culprit: the prankster
    question: Who swapped the baton?
    answer: The orchestra had the evidence with custard, and there was none for {who}.
    sentences: { evidence: "The bassoon has proof that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who never thanks the orchestra }
      - { about: Object, text: The brass will bear us out. }
  - title: Mirror, Mirror, Off the Wall
    text: >-
      Asked who was fairest of them all, the magic mirror said that it had seen worse. Its answers are on a gramophone
      record, and one of {count} performers has made a new one. The Queen will not go on again until Dot the prompter
      finds out which.
    culprit: the prankster
    question: Who changed the mirror’s answer?
    answer: On reflection, {who} is very sorry.
  - title: Dot Dries
    text: >-
      Somebody has stolen my prompt book. I always said that none of them had learnt a line in years, and there they
      all are, on the stage, smiling at each other. It’s one of {count}. For once in my life I shall have to do this
      without the words in front of me.
    culprit: the thief
    question: Who stole the prompt book?
    answer: “I am very, er,” began {who}. “Sorry,” whispered Dot.
    sentences: { evidence: "I need no book to tell me that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who would be lost without me }
      - { about: Place, text: They are still smiling out there. }

name: Backstage at the Alhambra
description: Theatrical outrages, solved by Dot the prompter.
cover:
  motifs: [performing-arts, ticket, rose, top-hat, crown, candle]
  colour: red
  headline: Who is only acting innocent?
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
        fullName: Sir Basil Thorne
        card:
          - Has made six farewell tours and is planning a seventh.
          - Gave his Hamlet in 1961, and has not been asked for it back.
          - Projects even when asking for the salt.
        traits: [singer, in costume, old hand]
        picture: portrait-wavy-grey-pale-scarf-171
      - name: Coco
        fullName: Coco Lamarr
        card:
          - Cannot enter a room without pausing for applause.
          - Was discovered, after a good deal of waving.
          - Goes upstairs in five, six, seven, eight.
        traits: [dancer, in costume, newcomer]
        picture: portrait-curly-dark-brown-282
      - name: Esme
        fullName: Esme Valentine
        card:
          - Calls everyone darling, to save learning names.
          - Has been thirty-nine in four reigns.
          - Thought that you were so brave in that part.
        traits: [singer, in own clothes, old hand]
        picture: portrait-bob-red-pale-393
      - name: Felix
        fullName: Felix Duval
        card:
          - Has never knowingly stood behind anyone.
          - Can find the spotlight in a power cut.
          - Bows when the fridge light comes on.
        traits: [dancer, in own clothes, old hand]
        picture: portrait-quiff-dark-tan-moustache-404
      - name: Jude
        fullName: Jude Akande
        card:
          - Knows every part, and asks tenderly after people’s coughs.
          - Has understudied for three years, and polishes the stairs.
          - Keeps a bag packed, in the leading man’s size.
        traits: [singer, in own clothes, newcomer]
        picture: portrait-short-dark-deep-glasses-515
      - name: Marlon
        fullName: Marlon Briggs
        card:
          - Spent a month in a forest to play a tree.
          - Would like to know what the butler had for breakfast.
          - Is still partly the tree.
        traits: [dancer, in costume, old hand]
        picture: portrait-tousled-dark-pale-beard-626
      - name: Nadia
        fullName: Nadia Petrova
        card:
          - Observes every superstition, and has invented several.
          - Will not go on without touching the fireman.
          - Has been turning round and spitting since six.
        traits: [singer, in costume, newcomer]
        picture: portrait-long-fair-pale-737
      - name: Ravi
        fullName: Ravi Kapoor
        card:
          - Practises his autograph more than his steps.
          - Has a fan club, and is its secretary.
          - Is always half a beat ahead of his time.
        traits: [dancer, in own clothes, newcomer]
        picture: portrait-short-dark-brown-848
  - name: Place
    who: whoever was in the {item}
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
        card:
          - Affords a fine view of the actors’ partings.
          - Oxygen is extra.
          - You can hear the play a moment later.
        traits: [front of house, upstairs]
        picture: seat
      - name: box office
        card:
          - The only place where the plot matters less than the figures.
          - Nothing left, except everything.
          - Has a small window and a long memory.
        traits: [front of house, downstairs]
        picture: admission-tickets
      - name: cloakroom
        card:
          - You will get a coat back, and often a better one.
          - Ticket 41 has been waiting since the war.
          - Sees only the beginning and the end.
        traits: [front of house, downstairs]
        picture: coat
      - name: dressing room
        card:
          - Twelve light bulbs, none of them kind.
          - Shared by six, and a smell.
          - Good luck cards from plays that closed.
        traits: [backstage, upstairs]
        picture: lipstick
      - name: paint shop
        card:
          - Venice while you wait.
          - Do not lean on the Alps.
          - Every sunset has a forest on the back.
        traits: [backstage, downstairs]
        picture: artist-palette
      - name: tea room
        card:
          - The prices draw the evening’s loudest gasp.
          - Three hundred cups in fifteen minutes.
          - The cake has had a longer run than the play.
        traits: [front of house, upstairs]
        picture: teapot
      - name: wardrobe
        card:
          - Five centuries, all smelling of mothballs.
          - Everything has been let out twice.
          - Held together by pins and language.
        traits: [backstage, upstairs]
        picture: dress
      - name: workshop
        card:
          - Rome was built here in a day.
          - Nothing here has a back.
          - The marble is still drying.
        traits: [backstage, downstairs]
        picture: carpentry-saw
  - name: Object
    who: the suspect with the {item}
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
        card:
          - Presented nightly, as a complete surprise.
          - Goes back in the vase for the matinée.
          - The card is in the recipient’s own hand.
        traits: [silent, bought]
        picture: bouquet
      - name: drum
        card:
          - Tells the audience when there has been a joke.
          - Has been a storm, a cannon and a table.
          - Rolls by itself on a raked stage.
        traits: [noisy, borrowed]
        picture: drum
      - name: handbell
        card:
          - Has ended more intervals than good manners have.
          - Five minutes, please, means two.
          - Ignored by the best people.
        traits: [noisy, bought]
        picture: bell
      - name: megaphone
        card:
          - For the director’s quiet words of encouragement.
          - Has no setting for praise.
          - Makes a handy hat stand.
        traits: [noisy, bought]
        picture: megaphone
      - name: rope
        card:
          - All that stands between a fairy and the floor.
          - Do not pull it to see what it does.
          - Somebody should be on the other end.
        traits: [silent, borrowed]
        picture: knot
      - name: skull
        card:
          - Has never forgotten a line.
          - Left to the theatre by a keen subscriber.
          - The only one who looks pleased with the notices.
        traits: [silent, borrowed]
        picture: skull
      - name: violin
        card:
          - Moves people to tears, one way or another.
          - Does the mice as well.
          - Comes in wherever there is an orphan.
        traits: [noisy, borrowed]
        picture: violin
      - name: wand
        card:
          - Has yet to transform the takings.
          - The star keeps coming off.
          - Needs a new battery for every wish.
        traits: [silent, bought]
        picture: magic-wand
  - name: Motive
    optional: true
    who: whoever wanted {item}
    is: wanted [{item}]
    isNot: did not want {item}
    mention: the wish for {item}
    items:
      - name: applause
        card:
          - Cheaper than food, and more necessary.
          - Even the slow kind.
          - It is so quiet at home.
        picture: clapping-hands
      - name: a film career
        who: the film career hopeful
        card:
          - Where one may get it wrong nineteen times.
          - They have chairs with names on.
          - No matinées.
        picture: clapper-board
      - name: a good laugh
        card:
          - The comedy has not supplied one.
          - It has been Ibsen since March.
          - Preferably at somebody.
        picture: clown-face
      - name: a night off
        card:
          - Eight shows a week, and the same ending every time.
          - One hears that there are such things as evenings.
          - Just to see what the others do at eight.
        picture: crescent-moon
      - name: a pay rise
        card:
          - Or, to begin with, pay.
          - The horse gets more.
          - The landlady has stopped accepting tickets.
        picture: money-bag
      - name: publicity
        who: the publicity hound
        card:
          - Any kind, provided that the name is spelt right.
          - The last mention was under “also”.
          - A small scandal would fill the stalls.
        picture: newspaper
      - name: revenge
        card:
          - Somebody coughed during the big speech.
          - A line was trodden on.
          - Somebody said, “You looked as if you enjoyed it.”
        picture: crossed-swords
      - name: the lead
        who: the would-be lead
        card:
          - There are no small parts, say those with big ones.
          - It is only a twisted ankle away.
          - The frock would fit.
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
  - title: The Slipper Slips Away
    text: >-
      “Where’s the glass slipper?” “Gone, Dot. Taken in the interval.” “Who was about?” “Just these {count}.” “And
      what’s the Prince doing?” “Card tricks.” “How many does he know?” “Four.” “Then we’d better be quick.”
    culprit: the thief
    question: Who took the glass slipper?
    answer: Prised from {who} during the fourth trick, it went on to a standing ovation.
    sentences: { evidence: "One more fact fits perfectly: {a} {b.is}." }
    asides:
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
      - { about: Suspect, text: who is not rightful king of anywhere }
  - title: Who Stole the Thunder?
    text: >-
      It is only a sheet of tin, but King Lear can hardly rage at a fine evening. Dot the prompter has {count}
      suspects, and until Act Three to get the weather back.
    culprit: the thief
    question: Who took the thunder sheet?
    answer: “Not me,” said {who}, backing away with a distant rumble.
    sentences: { evidence: "In a flash, Dot has proof that {a} {b.is}." }
    asides:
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
  - title: The Trapdoor
    text: >-
      The Demon King is meant to shoot up through the floor in a flash of fire. Tonight he rose very slowly, as far as
      the waist. Dot the prompter has found treacle in the works, and {count} suspects.
    culprit: the saboteur
    question: Who gummed up the trapdoor?
    answer: "{who} is tired of being upstaged from below."
    sentences: { evidence: "A sticky handle proves that {a} {b.is}." }
  - title: Cold Tea
    text: >-
      The brandy in Act Two is always cold tea. Last night it was brandy, and Act Three ran until one in the morning.
      Dot has {count} members of the company to see.
    culprit: the prankster
    question: Who put real brandy in the decanter?
    answer: "{who} owned up, and the reviews are the best yet."
    sentences: { evidence: "The props master has proof that {a} {b.is}." }
  - title: The Corpse Giggles
    text: >-
      The body has to lie still for all of Act One, and has done so for two hundred nights. Somebody has now written a
      joke on the ceiling. Dot the prompter has {count} suspects.
    culprit: the prankster
    question: Who wrote the joke on the ceiling?
    answer: It was {who}, and the inspector had to say, “He’s still twitching.”
    sentences: { evidence: "A speck of chalk proves that {a} {b.is}." }
  - title: Peter Pan Stays Up
    text: >-
      Peter Pan flew out of the nursery window on cue, and has not come down. Somebody has tied off the wire and gone
      to lunch. Dot has sent up a sandwich, and has {count} suspects.
    culprit: the prankster
    question: Who left Peter Pan hanging?
    answer: "{who} had been told once too often to believe in fairies."
    sentences: { evidence: "The knot shows that {a} {b.is}." }
  - title: The Wrong Backcloth
    text: >-
      Juliet came to her window, and behind her was the North Pole. She carried on, with a shiver. Dot the
      prompter would like to see the {count} people who were in the wings.
    culprit: the saboteur
    question: Who lowered the wrong scenery?
    answer: "{who} owned up, and a professor has called it a revelation."
    sentences: { evidence: "The flyman can prove that {a} {b.is}." }
  - title: A Star on the Door
    text: >-
      The gold star has been unscrewed from the leading lady’s door and fixed to the cupboard where the cat sleeps.
      She will not go on until Dot has questioned {count} people.
    culprit: the prankster
    question: Who moved the gold star?
    answer: "{who} thinks that the cat has the better range."
    sentences: { evidence: "A bent screwdriver proves that {a} {b.is}." }
  - title: The Real Custard
    text: >-
      The pies in the kitchen scene are made of shaving soap. Tonight they were made of custard, and the comedians
      stopped the show to eat them. Dot has {count} suspects.
    culprit: the prankster
    question: Who baked real pies?
    answer: "{who} thought that they were looking thin."
    sentences: { evidence: "An eggshell proves that {a} {b.is}." }
  - title: Stuck Whiskers
    text: >-
      The spirit gum has been swapped for something used on boats. King Lear has been in his beard since Tuesday, and
      has been refused service at his bank. Dot has {count} suspects.
    culprit: the saboteur
    question: Who swapped the beard glue?
    answer: "{who} is now attached to the tin."
    sentences: { evidence: "The wig mistress has proof that {a} {b.is}." }
  - title: The Standing Ovation
    text: >-
      The whole audience rose to its feet at the end of the first song, and the singer wept. It turns out that the
      seats had been wired to a battery. Dot the prompter has {count} suspects.
    culprit: the prankster
    question: Who wired the seats?
    answer: "{who} had meant it kindly."
    sentences: { evidence: "The electrician can prove that {a} {b.is}." }
  - title: The Name of That Play
    text: >-
      Somebody has said the name of the Scottish play backstage, and since then a sandbag, a chandelier and the
      manager have all fallen. The culprit must go outside and turn round three times. Dot has {count} suspects.
    culprit: the culprit
    question: Who said the unlucky name?
    answer: "{who} had been ordering a raincoat."
    sentences: { evidence: "The stage doorman swears that {a} {b.is}." }
  - title: Romeo’s Ladder
    text: >-
      Romeo’s ladder has been shortened by three rungs, so that he played the whole love scene to Juliet’s knees. Dot
      the prompter has {count} people to see about a saw.
    culprit: the saboteur
    question: Who shortened the ladder?
    answer: "{who} had heard about the garlic."
    sentences: { evidence: "A pinch of sawdust shows that {a} {b.is}." }
  - title: The Interval Ices
    text: >-
      Two hundred ices were left in the cold box for the interval, and somebody has eaten the top off every one. Dot
      is looking for the one of {count} people with a headache.
    culprit: the thief
    question: Who ate the tops of the ices?
    answer: "{who} cannot feel a thing from the nose down."
    sentences: { evidence: "A tiny wooden spoon proves that {a} {b.is}." }
  - title: The Gunshot
    text: >-
      The villain fires on the word “never”, and a stagehand supplies the bang. Tonight the pistol quacked. The victim
      fell anyway, and Dot has {count} suspects.
    culprit: the prankster
    question: Who swapped the bang for a quack?
    answer: "{who} owned up, and it is staying in."
    sentences: { evidence: "The stagehand has proof that {a} {b.is}." }
  - title: A Very Long Run
    text: >-
      The safety curtain came down at the interval with the words “IT GETS WORSE” painted across it. Half the house
      went home. Dot the prompter has {count} suspects.
    culprit: the vandal
    question: Who painted the safety curtain?
    answer: "{who} felt that they had a right to know."
    sentences: { evidence: "A drip of paint shows that {a} {b.is}." }
  - title: The Fairy Coach
    text: >-
      Cinderella’s coach is drawn by two real ponies. Somebody left a carrot in the orchestra, and one of them is now
      among the violas. Dot has {count} people to question.
    culprit: the culprit
    question: Who left the carrot in the pit?
    answer: "{who} had been saving it for later."
    sentences: { evidence: "The conductor is certain that {a} {b.is}." }
  - title: The Author’s Speech
    text: >-
      The author had learned a few modest words for the first night. He was handed the wrong card, and has thanked the
      audience for a dozen eggs and some bleach. Dot has {count} suspects.
    culprit: the prankster
    question: Who swapped the author’s speech?
    answer: "{who} owned up, and it got the only laugh of the evening."
    sentences: { evidence: "The handwriting proves that {a} {b.is}." }
  - title: Limelight
    text: >-
      The spotlight is meant to follow the tenor. All evening it followed a spear carrier at the back, who did nothing
      and has had three offers. Dot the prompter has {count} suspects.
    culprit: the culprit
    question: Who bribed the spotlight man?
    answer: "{who}’s mother was in the front row with the spear carrier’s."
    sentences: { evidence: "A bag of toffees proves that {a} {b.is}." }
  - title: Too Much Fog
    text: >-
      The graveyard scene calls for a little mist. There was so much that two actors finished the act in the street.
      Dot has felt her way to {count} suspects.
    culprit: the saboteur
    question: Who turned up the fog?
    answer: "{who} had not learned the scene."
    sentences: { evidence: "A frosty glove shows that {a} {b.is}." }
  - title: The Lucky Cardigan
    text: >-
      The director has worn the same cardigan at every first night for thirty years, and it has never been washed. It
      has been washed. Dot the prompter has {count} suspects, all relieved.
    culprit: the culprit
    question: Who washed the cardigan?
    answer: "{who} owned up, and it turns out to be yellow."
    sentences: { evidence: "A smell of soap proves that {a} {b.is}." }
  - title: The Revolving Stage
    text: >-
      The revolve is meant to turn once, slowly, between the drawing room and the garden. Last night it threw a butler
      into the third row. Dot has {count} people to see about the gears.
    culprit: the saboteur
    question: Who sped up the revolve?
    answer: "{who} had a train to catch."
    sentences: { evidence: "An oil can proves that {a} {b.is}." }

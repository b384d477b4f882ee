name: The Much Puddling Show
description: Foul play among the cakes and marrows, investigated by Constable Dimmock.
cover:
  motifs: [rosette, shortcake, trophy, carrot, teapot, sunflower]
  colour: green
  headline: Who stopped at nothing to win?
mystery: true
words: { person: suspect, people: suspects, is: was, are: were, me: I }
categories:
  - name: Suspect
    who: "{item}"
    traits:
      baker: was a baker
      gardener: was a gardener
      past winner: was a past winner
      first-timer: was a first-timer
      in a hat: wore a hat
      bareheaded: was bareheaded
    items:
      - name: Agnes
        fullName: Agnes Pettigrew
        card:
          - Gives her recipes freely, less one ingredient.
          - Has had the cup so long that it has a doily.
          - Is sure that yours tastes better than it looks.
        traits: [baker, past winner, in a hat]
        picture: portrait-bun-grey-pale-hat-glasses-181
      - name: Clive
        fullName: Clive Hargreaves
        card:
          - Has read the rules, and would like a word.
          - Carries his own tape measure.
          - Is still appealing against last year.
        traits: [gardener, past winner, bareheaded]
        picture: portrait-bald-grey-pale-moustache-292
      - name: Dilys
        fullName: Dilys Morgan
        card:
          - Says “Oh, it’s nothing really” through clenched teeth.
          - Has not slept since the seedlings came up.
          - Is so pleased for you.
        traits: [gardener, first-timer, in a hat]
        picture: portrait-wavy-red-pale-hat-303
      - name: Femi
        fullName: Femi Adeyemi
        card:
          - Times everything, including compliments.
          - Weighs currants one at a time.
          - Has a spreadsheet for scones.
        traits: [baker, first-timer, bareheaded]
        picture: portrait-short-dark-deep-glasses-414
      - name: Harpreet
        fullName: Harpreet Gill
        card:
          - Chairs nine committees and is opposed by all of them.
          - Has a clipboard for her clipboards.
          - Has already volunteered you.
        traits: [baker, past winner, bareheaded]
        picture: portrait-long-dark-brown-525
      - name: Norris
        fullName: Norris Clegg
        card:
          - Expects rain, and is hurt when it holds off.
          - Says that it has been a bad year, every year.
          - Trusts nothing that he has not manured.
        traits: [gardener, past winner, in a hat]
        picture: portrait-short-grey-pale-hat-beard-636
      - name: Rosa
        fullName: Rosa Ferreira
        card:
          - Sings to her entries, which may explain their shape.
          - Has named every one of her tomatoes.
          - Apologises to weeds.
        traits: [gardener, first-timer, bareheaded]
        picture: portrait-curly-dark-tan-747
      - name: Wilf
        fullName: Wilf Tuckett
        card:
          - Is only here for fun, and has trained since January.
          - Just threw something together, over nine weekends.
          - Does not mind who wins, and has the shakes.
        traits: [baker, first-timer, in a hat]
        picture: portrait-tousled-fair-pale-hat-858
  - name: Place
    who: the suspect by the {item}
    is: was by [the {item}]
    isNot: was not by the {item}
    mention: the {item}
    traits:
      sunny: was in the sun
      shady: was in the shade
      top field: was in the top field
      bottom field: was in the bottom field
    items:
      - name: bandstand
        card:
          - The band generally finishes at about the same time.
          - The tuba is being used as an umbrella stand.
          - Requests are taken, and the same march is played.
        traits: [shady, bottom field]
        picture: trumpet
      - name: bookstall
        card:
          - Where the village swaps last year’s presents.
          - Eleven copies of the same memoir.
          - The vicar’s poems are still available.
        traits: [shady, bottom field]
        picture: books
      - name: coconut shy
        card:
          - The same five coconuts since 1974.
          - Suspected of glue.
          - More dangerous behind than in front.
        traits: [sunny, bottom field]
        picture: coconut
      - name: duck pond
        card:
          - The ducks regard the whole event as catering.
          - Deeper than the Scouts were told.
          - Claims one hat a year.
        traits: [sunny, bottom field]
        picture: duck
      - name: old oak
        card:
          - One of the few that no king hid in.
          - The meeting point for lost parents.
          - Has seen four hundred shows, and the same jam.
        traits: [shady, top field]
        picture: deciduous-tree
      - name: roundabout
        card:
          - Unwise after the pie-tasting.
          - The ostrich is the fast one.
          - Plays one tune, nearly.
        traits: [sunny, top field]
        picture: carousel-horse
      - name: sheep pen
        card:
          - Some of the best hairdressing in the county.
          - Nobody here has an opinion of their own.
          - The judge has been leaned on.
        traits: [sunny, top field]
        picture: ewe
      - name: tea tent
        card:
          - The urn has been on since the last coronation.
          - Where the real judging is done.
          - Smells of hot grass and egg.
        traits: [shady, top field]
        picture: teapot
  - name: Object
    who: the {item}’s owner
    is: brought [the {item}]
    isNot: did not bring the {item}
    mention: the {item}
    traits:
      kitchen: had something from a kitchen
      shed: had something from a shed
      new: had something new
      second-hand: had something second-hand
    items:
      - name: bucket
        card:
          - Holds two gallons, briefly.
          - For the collection, or the roof.
          - There is a hole in it, dear Liza.
        traits: [shed, second-hand]
        picture: bucket
      - name: egg timer
        card:
          - Three minutes of unbearable suspense.
          - Runs slow in damp weather.
          - Has been turned over by experts.
        traits: [kitchen, new]
        picture: hourglass-not-done
      - name: frying pan
        card:
          - Non-stick, apart from food.
          - One step from the fire.
          - Has settled more than one argument.
        traits: [kitchen, second-hand]
        picture: cooking
      - name: mousetrap
        card:
          - The mice speak highly of the cheese.
          - Has caught four thumbs.
          - Nobody has built a better one.
        traits: [shed, new]
        picture: mouse-trap
      - name: paintbrush
        card:
          - Somebody meant to rinse it.
          - Did all the signs, and the grass round them.
          - Now more of a chisel.
        traits: [shed, second-hand]
        picture: paintbrush
      - name: salt cellar
        card:
          - To be taken with most of what is said here.
          - Easily mistaken for the sugar, they said.
          - All or nothing.
        traits: [kitchen, new]
        picture: salt
      - name: saw
        card:
          - Recommended for the rock cakes.
          - Also appears in the talent contest.
          - Has lost a few teeth, like its owner.
        traits: [shed, new]
        picture: carpentry-saw
      - name: spoon
        card:
          - Has stirred up a good deal in its time.
          - Awarded yearly, for last place.
          - Has been in every jam.
        traits: [kitchen, second-hand]
        picture: spoon
  - name: Motive
    optional: true
    who: whoever wanted {item}
    is: wanted [{item}]
    isNot: did not want {item}
    mention: the wish for {item}
    items:
      - name: an early tea
        card:
          - The speeches must be stopped somehow.
          - The good cakes go by three.
          - It has been a long time since elevenses.
        picture: hot-beverage
      - name: a giggle
        card:
          - Somebody has to enjoy the day.
          - The leeks are being taken very seriously.
          - It is that or the raffle.
        picture: clown-face
      - name: prize money
        who: the prize money hunter
        card:
          - Three pounds, before expenses.
          - It would nearly cover the entry fee.
          - Comes in a small brown envelope.
        picture: coin
      - name: respect
        card:
          - Thirty years here, and still called new.
          - A nod from the chairman would do.
          - It is generally inherited here.
        picture: crown
      - name: revenge
        card:
          - “Highly Commended”, indeed!
          - It goes back to a hedge.
          - Slow-grown, under glass.
        picture: crossed-swords
      - name: a rosette
        who: the rosette hunter
        card:
          - Ten pence worth of ribbon, and beyond price.
          - Any colour but yellow.
          - The dog has two.
        picture: rosette
      - name: a scandal
        card:
          - The parish magazine has been very thin.
          - There has been nothing since the curate.
          - It brings people together.
        picture: newspaper
      - name: the cup
        who: the cup hunter
        card:
          - A space has already been dusted.
          - It leaks, but that is not the point.
          - There is room for one more name.
        picture: trophy
sentences:
  evidence:
    - "Constable Dimmock has ascertained that {a} {b.is}."
    - "Diligent police work proves that {a} {b.is}."
    - "It is down in the notebook as a fact that {a} {b.is}."
stories:
  - title: The Sponge That Sank
    text: >-
      At 2.15 p.m. I was proceeding in a cakeward direction, writes Constable Dimmock, when I observed the vicar’s
      sponge to be one inch high. His baking powder had been replaced with chalk. I have detained {count} persons and
      a slice.
    culprit: the saboteur
    question: Who sank the vicar’s sponge?
    answer: I cautioned {who}. The sponge was re-entered as a biscuit, and won.
    verbs: { Object: { is: "was in possession of [the {item}]", isNot: "was not in possession of the {item}" } }
    sentences: { evidence: "I have since ascertained that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who is known to me personally }
  - title: Marrow Minded
    text: >-
      POLICE NOTICE. Have you seen this marrow? Name: Goliath. Build: that of a canoe. Left home by wheelbarrow at
      nine; the wheelbarrow has arrived alone. Constable Dimmock is questioning {count} exhibitors and watching the
      ports.
    culprit: the thief
    question: Who stole the giant marrow?
    answer: Nobody believed {who} when it was introduced as a sleeping uncle.
    sentences: { evidence: "A deep rut in the grass proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who is smaller than Goliath }
  - title: Hot Cross Judge
    text: >-
      The jam judge took one taste of the strawberry, turned purple and drank a vase. Somebody had added chilli. She
      cannot speak yet, but she has written {count} names on Constable Dimmock’s cuff.
    culprit: the saboteur
    question: Who put chilli in the jam?
    answer: A sentence of one slice of toast, thickly spread, was passed on {who}.
    sentences: { evidence: "On the other cuff is proof that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose name is slightly smudged }
  - title: Shop-Bought!
    text: >-
      “Not in Much Puddling!” “With the price still on its bottom, dear.” “And entered as home-made?” “A fruit cake.
      No name on it.” “Has anyone told the Constable?” “He’s put his helmet on. He’s got {count} of them waiting, and
      the children have been sent indoors.”
    culprit: the cheat
    question: Who entered the shop cake?
    answer: It came fifth, and {who} has written to complain to the shop.
    sentences: { evidence: "The receipt has turned up, and it proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose mother I knew well }
  - title: The Gingerbread Eviction
    text: >-
      The infants’ gingerbread village had a church, a school and a police station. It was left with {count}
      responsible adults, and one of them ate the police station. Constable Dimmock is trying not to read anything
      into this.
    culprit: the nibbler
    question: Who ate the police station?
    answer: With nowhere left to lock anyone up, the Constable let {who} off with a warning.
    sentences: { evidence: "A trail of icing proves that {a} {b.is}." }
  - title: A Sheepdog Too Far
    text: >-
      Parish council, extraordinary meeting, held in a tight group. The chairman noted that members had been rounded
      up by the champion sheepdog, somebody having swapped its master’s whistle. Constable Dimmock said that he had
      {count} suspects and would see them when the dog let him. A motion to move was defeated by the dog.
    culprit: the saboteur
    question: Who swapped the whistle?
    answer: Two peeps on the proper whistle, and {who} was brought in at a trot.
    sentences: { evidence: "The council accepted proof that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who sent apologies }
  - title: Guess Again
    text: >-
      Guess the weight of the cake, said the sign, and nobody came within a stone of it. It has since broken a table,
      and turns out to be an iced brick. Constable Dimmock has {count} people who might have delivered it.
    culprit: the hoaxer
    question: Who iced the brick?
    answer: Several people told {who} that it was lighter than last year’s.
    sentences: { evidence: "The weight of the evidence leaves no doubt that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who guessed far too low }
  - title: Strings and Beans
    text: >-
      Acting on information received, I examined the Longest Runner Bean and found it to be three beans, stitched. It
      had been entered under a false name. The needlework was of a high standard. I have {count} suspects. (Signed) A.
      Dimmock, Constable.
    culprit: the cheat
    question: Who stitched the beans?
    answer: Disqualified from Vegetables, {who} was placed second in Embroidery.
    sentences: { evidence: "Following up a loose thread, I proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose particulars I have taken }
  - title: The Mayor Unchained
    text: >-
      I am the Mayor. I keep telling people. I took off my chain for the sack race, one of {count} bystanders walked
      off with it, and I have since been asked twice to move my van. I do not own a van. Constable Dimmock says that
      he will be glad to help if I can show some identification.
    culprit: the thief
    question: Who took the Mayor’s chain?
    answer: By the time it was recovered, {who} had opened two stalls and kissed a baby.
    sentences: { evidence: "The Constable now informs me, as a fact, that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose hand I have often shaken }
  - title: Everyone’s a Winner
    text: >-
      Would the holder of raffle ticket 47 please come to the… oh. Oh dear. Would you all please stop pushing? There
      is only the one bottle of bath salts. Would the {count} people who helped to print the tickets go and see
      Constable Dimmock? He is the one waving number 47.
    culprit: the forger
    question: Who printed the tickets?
    answer: It fell to {who} to share out the bath salts, at eleven grains each.
    sentences: { evidence: "The Constable has asked me to announce proof that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who also holds the winning ticket }
  - title: Scarecrow at Large
    text: >-
      The best scarecrow in the show has been stolen. It is six feet tall, with a fixed stare and a turnip for a head.
      Constable Dimmock has {count} suspects, and is growing tired of being reported as a sighting.
    culprit: the thief
    question: Who stole the scarecrow?
    answer: It was wearing a helmet when {who} gave it back, and the Constable prefers not to discuss it.
    sentences: { evidence: "A wisp of straw proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who has been prodded and found to be real }
  - title: Bells Off
    text: >-
      The morris men danced for ten minutes in total silence, every one of their bells having been stuffed with
      marzipan. Constable Dimmock has received one complaint and forty messages of thanks. Still, the law is the law,
      and he has {count} people to interview.
    culprit: the saboteur
    question: Who silenced the bells?
    answer: The fine was five pounds, and a collection for {who} raised ninety.
    verbs: { Place: { is: "enjoyed the hush by [the {item}]", isNot: "was not by the {item}" } }
    sentences: { evidence: "A smear of marzipan proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who could hear the birds for once }
  - title: Rain by Arrangement
    text: >-
      A gale warning went round at noon, and the whole show was packed up under a cloudless sky. The weather office
      knows nothing about it. Constable Dimmock has traced the story back to {count} people.
    culprit: the hoaxer
    question: Who spread the gale warning?
    answer: As {who} finished setting everything out again, it began to pour.
  - title: Mother Is Missing
    text: >-
      Please, Constable, you must find Mother! She’s ninety years old! She’s never been out of the bakery before! I
      put her jar down for one second, with {count} people standing by, and she needs her flour and water at four, and
      you don’t know what a sourdough is like when it’s hungry!
    culprit: the thief
    question: Who kidnapped Mother?
    answer: At ten past four Mother climbed out by herself, all over {who}.
    sentences: { evidence: "A splash of dough proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who was brought up on Mother’s loaves }
  - title: The Blue Carrot
    text: >-
      Experts are on their way to see the world’s first blue carrot. Constable Dimmock was asked to guard it, and now
      has blue hands. After an hour’s thought he has begun to suspect something, and after another hour, {count}
      people.
    culprit: the hoaxer
    question: Who coloured the carrot?
    answer: For once, the Constable noted with pride, {who} had been caught blue-handed.
    sentences: { evidence: "It has dawned on the Constable, correctly, that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who eats the orange kind }
  - title: War and Piece of String
    text: >-
      Tug of war: result. Red Lion, flat on their backs. Bell Ringers, flat on their backs. The middle of the rope was
      found to be liquorice. Constable Dimmock, recovered from the bottom of a heap, is questioning the {count} people
      who laid it out.
    culprit: the saboteur
    question: Who tampered with the rope?
    answer: The case against {who} was dropped, both teams having eaten the proof.
    sentences: { evidence: "The chewed end proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who had a good view of the collapse }
  - title: A Tier Is Shed
    text: >-
      When it set out, the wedding cake had five tiers. It now has four, and the missing one came from the middle.
      Constable Dimmock cannot see how it was done, but it was carried in by {count} helpers, and he is starting with
      them.
    culprit: the thief
    question: Who took the middle tier?
    answer: Offered a nice cream bun, {who} went green and told all.
  - title: Points Deducted
    text: >-
      Corrections. The Puddling Messenger regrets that in last week’s results a pickled onion won Best Baby, and a
      baby was placed third in Chutney. The judge’s notebook had been altered by one of {count} exhibitors. Constable
      Dimmock is looking into it. Both families have asked for extra copies.
    culprit: the forger
    question: Who altered the results?
    answer: Despite a full confession from {who}, the onion is keeping its title.
    sentences: { evidence: "The Messenger has seen proof that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose name we hope we have spelt correctly }
  - title: Custard’s Last Stand
    text: >-
      I was called at 3.40 p.m. to a trifle which had gone off. I do not mean that it was stale. A balloon had been
      concealed under the custard by one of {count} persons, whom I have wiped and questioned. Dimmock, Constable.
    culprit: the prankster
    question: Who booby-trapped the trifle?
    answer: I advised {who} that the law is not to be trifled with. I had been saving that.
    sentences: { evidence: "Forensic tasting has proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: from whom I removed a cherry }
  - title: Dimmock on Foot
    text: >-
      Somebody has taken the saddle off the police bicycle, a fact which Constable Dimmock discovered in the usual
      way. He will be interviewing his {count} suspects standing up.
    culprit: the thief
    question: Who took the saddle?
    answer: It had won second prize in Unusual Fungi before {who} owned up.
    sentences: { evidence: "A painstaking inquiry proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who kindly offered the Constable a seat }
  - title: The Weight of the Cake
    text: >-
      The cake in Guess the Weight has broken the scales, and the table. Constable Dimmock has cut a slice, and come
      to a horseshoe. He has detained {count} persons.
    culprit: the cheat
    question: Who weighted the cake?
    answer: "{who}’s guess was right to the ounce."
    sentences: { evidence: "The blacksmith has proof that {a} {b.is}." }
  - title: A Sheep in Dog’s Clothing
    text: >-
      The winner of the dog show has been disqualified for eating the judge’s buttonhole and saying “baa”. It was
      entered under a false name. Constable Dimmock has {count} suspects.
    culprit: the hoaxer
    question: Who entered the sheep as a poodle?
    answer: "{who} had spent all night on the pompoms."
    sentences: { evidence: "A wisp of wool proves that {a} {b.is}." }
  - title: The Fixed Tombola
    text: >-
      Every ticket in the tombola has won the same tin of pilchards, which has been handed back each time. Nobody has
      had a chance at the sherry. Constable Dimmock has {count} suspects.
    culprit: the cheat
    question: Who rigged the tombola?
    answer: "{who} has been trying to lose that tin since 1998."
    sentences: { evidence: "A ticket stub shows that {a} {b.is}." }
  - title: Tangled Maypole
    text: >-
      The infants had rehearsed the maypole dance for weeks. Two ribbons were swapped, and it took twenty minutes to
      cut the headmistress out. Constable Dimmock has {count} names.
    culprit: the prankster
    question: Who swapped the maypole ribbons?
    answer: "{who} was once kept in by her."
    sentences: { evidence: "An infant can prove that {a} {b.is}." }
  - title: The Painted Hen
    text: >-
      The rare Blue Andalusian took first prize, and then it came on to rain. Constable Dimmock has a white hen, a
      blue puddle and {count} suspects.
    culprit: the cheat
    question: Who painted the hen?
    answer: "{who} says that she had always wanted to be blue."
    sentences: { evidence: "A blue thumb proves that {a} {b.is}." }
  - title: The Wasp Diversion
    text: >-
      At the height of the judging, somebody shouted “Wasps!” When the judges came out from under the table, the
      labels on the chutney had been changed. Constable Dimmock has {count} suspects.
    culprit: the cheat
    question: Who cried “Wasps”?
    answer: "{who} moved the wrong label and came last."
    sentences: { evidence: "The judge is certain that {a} {b.is}." }
  - title: Egg and Spoon and Glue
    text: >-
      The egg race was won in record time, by a competitor who did the last ten yards in cartwheels. All the eggs had been glued. Constable Dimmock is holding {count} persons.
    culprit: the prankster
    question: Who glued the eggs?
    answer: "{who} hates to see food wasted."
    sentences: { evidence: "A sticky finger shows that {a} {b.is}." }
  - title: The Elderflower Incident
    text: >-
      The elderflower cordial is a temperance drink. Somebody has been at it, and the Women’s Institute is doing the
      conga. Constable Dimmock has taken two samples and {count} names.
    culprit: the prankster
    question: Who spiked the cordial?
    answer: "{who} is at the front of the conga."
    sentences: { evidence: "An empty bottle proves that {a} {b.is}." }
  - title: A Pumpkin Full of Water
    text: >-
      The heaviest pumpkin was being carried to the platform when it sprang a leak. Constable Dimmock has found a cork
      in it, and a goldfish. He has {count} suspects.
    culprit: the cheat
    question: Who filled the pumpkin with water?
    answer: "{who} would like the goldfish back."
    sentences: { evidence: "A wet boot proves that {a} {b.is}." }
  - title: Madame Zara Sees All
    text: >-
      The fortune-teller is usually the postmistress in a curtain. This year somebody else got into the tent first,
      and has been telling people the truth. Constable Dimmock has {count} suspects.
    culprit: the impostor
    question: Who took the fortune-teller’s place?
    answer: "{who} did not see the Constable coming."
    sentences: { evidence: "A curtain ring shows that {a} {b.is}." }
  - title: The Runaway Tractor
    text: >-
      The vintage tractor was left ticking over, and has gone through the flower tent at two miles an hour. Everyone
      had time to finish their tea. Constable Dimmock has {count} suspects.
    culprit: the culprit
    question: Who let off the tractor’s brake?
    answer: "{who} had hung a coat on it."
    sentences: { evidence: "The farmer has proof that {a} {b.is}." }
  - title: The Bonny Baby
    text: >-
      The Bonny Baby contest has been won by a sack of flour in a bonnet. The judge had left his glasses at home, and
      praised its calm. Constable Dimmock has {count} suspects.
    culprit: the hoaxer
    question: Who entered the bag of flour?
    answer: "{who} has been asked how it sleeps."
    sentences: { evidence: "A white handprint proves that {a} {b.is}." }
  - title: Soggy Bottoms
    text: >-
      Every pie in Class Nine has been stood in half an inch of water. The judge turned over eleven, and had to be
      fanned. Constable Dimmock has detained {count} persons.
    culprit: the saboteur
    question: Who soaked the pies?
    answer: "{who} soaked the twelfth by mistake, and it was the wrong one."
    sentences: { evidence: "A watering can shows that {a} {b.is}." }
  - title: The Ferret Race
    text: >-
      Six ferrets went into the drainpipes, and none came out. Somebody had left a hot dinner halfway along. Constable
      Dimmock can hear snoring, and has {count} suspects.
    culprit: the saboteur
    question: Who nobbled the ferret race?
    answer: "{who} thought that they looked hungry."
    sentences: { evidence: "A gravy stain proves that {a} {b.is}." }
  - title: The Loudspeaker
    text: >-
      For an hour, the loudspeaker has been announcing what the committee really thinks of the entries. The microphone
      had been hidden in their biscuit tin. Constable Dimmock has {count} suspects.
    culprit: the prankster
    question: Who hid the microphone?
    answer: "{who} came out of it worst."
    sentences: { evidence: "A length of wire shows that {a} {b.is}." }
  - title: The Perfect Rose
    text: >-
      The best bloom in the show has no greenfly, no thorns and no scent. On a closer look, it has a wire. Constable
      Dimmock has taken it into custody, with {count} persons.
    culprit: the cheat
    question: Who entered the silk rose?
    answer: "{who}’s best hat now has a gap."
    sentences: { evidence: "A loose thread proves that {a} {b.is}." }
  - title: Welly Wanging
    text: >-
      The boot-throwing record has stood at forty yards since the war. Today’s boot has not yet come down, having been
      filled with helium. Constable Dimmock has {count} suspects.
    culprit: the cheat
    question: Who put gas in the boot?
    answer: "{who} denied it in a very high voice."
    sentences: { evidence: "The balloon seller can prove that {a} {b.is}." }
  - title: The Stocks
    text: >-
      The vicar went into the stocks at two, to have wet sponges thrown at him for the roof. It is now six, and the
      padlock key has gone. Constable Dimmock has {count} suspects.
    culprit: the prankster
    question: Who hid the key to the stocks?
    answer: "{who} owned up, and the roof is paid for."
    sentences: { evidence: "The vicar is sure that {a} {b.is}." }
  - title: The Honey Trap
    text: >-
      The prize honey has been found to be golden syrup, and the bees are said to be taking it badly. Constable
      Dimmock has tested most of the jar, and has {count} suspects.
    culprit: the cheat
    question: Who passed off syrup as honey?
    answer: "{who} is frightened of bees."
    sentences: { evidence: "An empty tin proves that {a} {b.is}." }
  - title: Dimmock’s Leeks
    text: >-
      I have grown leeks for nineteen years, writes Constable Dimmock, and this was to be my year. At 11.05 I found
      that they had been made into soup. I am keeping an open mind about {count} persons.
    culprit: the culprit
    question: Who cooked the Constable’s leeks?
    answer: "{who} owned up, and the soup took first prize."
    sentences: { evidence: "A ladle proves that {a} {b.is}." }

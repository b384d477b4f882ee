name: The Much Puddling Show
description: Foul play among the cakes and marrows, investigated by Constable Dimmock.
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
        card: Gives her recipes freely, less one ingredient.
        traits: [baker, past winner, in a hat]
        picture: yarn
      - name: Clive
        card: Has read the rules, and would like a word.
        traits: [gardener, past winner, bareheaded]
        picture: straight-ruler
      - name: Dilys
        card: Says “Oh, it’s nothing really” through clenched teeth.
        traits: [gardener, first-timer, in a hat]
        picture: honeybee
      - name: Femi
        card: Times everything, including compliments.
        traits: [baker, first-timer, bareheaded]
        picture: stopwatch
      - name: Harpreet
        card: Chairs nine committees and is opposed by all of them.
        traits: [baker, past winner, bareheaded]
        picture: bicycle
      - name: Norris
        card: Expects rain, and is hurt when it holds off.
        traits: [gardener, past winner, in a hat]
        picture: owl
      - name: Rosa
        card: Sings to her entries, which may explain their shape.
        traits: [gardener, first-timer, bareheaded]
        picture: musical-notes
      - name: Wilf
        card: Is only here for fun, and has trained since January.
        traits: [baker, first-timer, in a hat]
        picture: fishing-pole
  - name: Place
    who: the {item} loiterer
    is: loitered by [the {item}]
    isNot: did not loiter by the {item}
    mention: the {item}
    traits:
      sunny: was in the sun
      shady: was in the shade
      top field: was in the top field
      bottom field: was in the bottom field
    items:
      - name: bandstand
        card: The band generally finishes at about the same time.
        traits: [shady, bottom field]
        picture: trumpet
      - name: bookstall
        card: Where the village swaps last year’s presents.
        traits: [shady, bottom field]
        picture: books
      - name: coconut shy
        card: The same five coconuts since 1974.
        traits: [sunny, bottom field]
        picture: coconut
      - name: duck pond
        card: The ducks regard the whole event as catering.
        traits: [sunny, bottom field]
        picture: duck
      - name: old oak
        card: One of the few that no king hid in.
        traits: [shady, top field]
        picture: deciduous-tree
      - name: roundabout
        card: Unwise after the pie-tasting.
        traits: [sunny, top field]
        picture: carousel-horse
      - name: sheep pen
        card: Some of the best hairdressing in the county.
        traits: [sunny, top field]
        picture: ewe
      - name: tea tent
        card: The urn has been on since the last coronation.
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
        card: Holds two gallons, briefly.
        traits: [shed, second-hand]
        picture: bucket
      - name: egg timer
        card: Three minutes of unbearable suspense.
        traits: [kitchen, new]
        picture: hourglass-not-done
      - name: frying pan
        card: Non-stick, apart from food.
        traits: [kitchen, second-hand]
        picture: cooking
      - name: mousetrap
        card: The mice speak highly of the cheese.
        traits: [shed, new]
        picture: mouse-trap
      - name: paintbrush
        card: Somebody meant to rinse it.
        traits: [shed, second-hand]
        picture: paintbrush
      - name: salt cellar
        card: To be taken with most of what is said here.
        traits: [kitchen, new]
        picture: salt
      - name: saw
        card: Recommended for the rock cakes.
        traits: [shed, new]
        picture: carpentry-saw
      - name: spoon
        card: Has stirred up a good deal in its time.
        traits: [kitchen, second-hand]
        picture: spoon
  - name: Motive
    optional: true
    who: the {item} seeker
    is: wanted [{item}]
    isNot: did not want {item}
    mention: the wish for {item}
    items:
      - name: an early tea
        who: the early tea seeker
        card: The speeches must be stopped somehow.
        picture: hot-beverage
      - name: a giggle
        who: the giggle seeker
        card: Somebody has to enjoy the day.
        picture: clown-face
      - name: prize money
        who: the prize money hunter
        card: Three pounds, before expenses.
        picture: coin
      - name: respect
        card: Thirty years here, and still called new.
        picture: crown
      - name: revenge
        card: “Highly Commended”, indeed!
        picture: crossed-swords
      - name: a rosette
        who: the rosette hunter
        card: Ten pence worth of ribbon, and beyond price.
        picture: rosette
      - name: a scandal
        who: the scandal seeker
        card: The parish magazine has been very thin.
        picture: newspaper
      - name: the cup
        who: the cup hunter
        card: A space has already been dusted.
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
      - { about: Place, text: I then took a further sample of the sponge. }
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
      - { about: Place, text: The public should be aware of this. }
      - { about: Object, text: Do not attempt to lift Goliath yourself. }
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
      - { about: Place, text: The judge has started on another vase. }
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
      - { about: Place, text: "As the whole village knows by now," }
      - { about: Object, text: "Well, I never did." }
  - title: The Gingerbread Eviction
    text: >-
      The infants’ gingerbread village had a church, a school and a police station. It was left with {count}
      responsible adults, and one of them ate the police station. Constable Dimmock is trying not to read anything
      into this.
    culprit: the nibbler
    question: Who ate the police station?
    answer: With nowhere left to lock anyone up, the Constable let {who} off with a warning.
    sentences: { evidence: "A trail of icing proves that {a} {b.is}." }
    asides:
      - { about: Place, text: "As one of the children told the Constable," }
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
      - { about: Place, text: "The clerk tried to stand, and was headed off." }
      - { about: Suspect, text: who sent apologies }
      - { about: Object, text: "As the minutes will show," }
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
      - { about: Object, text: The knife will never be the same. }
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
      - { about: Place, text: The bean has been remanded in custody. }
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
      - { about: Place, text: I really am the Mayor. }
      - { about: Object, text: "Speaking as your Mayor," }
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
      - { about: Place, text: "Is this thing still on?" }
  - title: Scarecrow at Large
    text: >-
      The best scarecrow in the show has been stolen. It is six feet tall, with a fixed stare and a turnip for a head.
      Constable Dimmock has {count} suspects, and is growing tired of being reported as a sighting.
    culprit: the thief
    question: Who stole the scarecrow?
    answer: It was wearing a helmet when {who} gave it back, and the Constable prefers not to discuss it.
    sentences: { evidence: "A wisp of straw proves that {a} {b.is}." }
    asides:
      - { about: Place, text: A crow has settled on the Constable. }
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
      - { about: Object, text: Another message of thanks has come in. }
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
      - { about: Place, text: She’ll be bubbling by now! }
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
      - { about: Place, text: "The Constable scratched his nose, which is now blue." }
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
      - { about: Object, text: "As the Constable noted once he could breathe," }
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
      - { about: Place, text: We are happy to make this clear. }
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
      - { about: Place, text: There is custard on this page. }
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
      - { about: Object, text: The Constable winced and turned the page. }

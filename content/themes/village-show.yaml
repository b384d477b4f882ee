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
    who: the suspect with the {item}
    is: had [the {item}]
    isNot: did not have the {item}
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
    who: the suspect who wanted {item}
    is: wanted [{item}]
    isNot: did not want {item}
    mention: the wish for {item}
    items:
      - name: an early tea
        card: The speeches must be stopped somehow.
        picture: hot-beverage
      - name: a giggle
        card: Somebody has to enjoy the day.
        picture: clown-face
      - name: prize money
        card: Three pounds, before expenses.
        picture: coin
      - name: respect
        card: Thirty years here, and still called new.
        picture: crown
      - name: revenge
        card: “Highly Commended”, indeed!
        picture: crossed-swords
      - name: a rosette
        card: Ten pence worth of ribbon, and beyond price.
        picture: rosette
      - name: a scandal
        card: The parish magazine has been very thin.
        picture: newspaper
      - name: the cup
        card: A space has already been dusted.
        picture: trophy
stories:
  - title: The Sponge That Sank
    text: >-
      At 2.15 p.m. I was proceeding in a cakeward direction, writes Constable Dimmock, when I observed the vicar’s
      sponge to be one inch high. His baking powder had been replaced with chalk. I have detained {count} persons and a
      slice.
    culprit: the saboteur
    question: Who sank the vicar’s sponge?
    answer: I cautioned {who}. The sponge was re-entered as a biscuit, and won.
  - title: Marrow Minded
    text: >-
      A marrow the size of a canoe does not simply stroll away. Yet Goliath left home in a wheelbarrow at nine, and the
      wheelbarrow has arrived alone. Constable Dimmock has issued a description and is watching the ports.
    culprit: the thief
    question: Who stole the giant marrow?
    answer: Nobody believed {who} when it was introduced as a sleeping uncle.
  - title: Hot Cross Judge
    text: >-
      The jam judge took one spoonful of the strawberry, turned purple and drank a vase. Somebody had added chilli. She
      cannot speak yet, but she has written a word on Constable Dimmock’s cuff, and he takes it to mean “Investigate”.
    culprit: the saboteur
    question: Who put chilli in the jam?
    answer: A sentence of one slice of toast, thickly spread, was passed on {who}.
  - title: Shop-Bought!
    text: >-
      There is no graver charge in Much Puddling. An unsigned fruit cake has been entered as home-made, with the price
      still stuck to its bottom. Children have been sent indoors, and Constable Dimmock has put on his helmet.
    culprit: the cheat
    question: Who entered the shop cake?
    answer: It came fifth, and {who} has written to complain to the shop.
  - title: The Gingerbread Eviction
    text: >-
      The infants’ gingerbread village had a church, a school and a police station. While it was being carried round
      the show, somebody ate the police station. Constable Dimmock is trying not to read anything into this.
    culprit: the nibbler
    question: Who ate the police station?
    answer: With nowhere left to lock anyone up, the Constable let {who} off with a warning.
  - title: A Sheepdog Too Far
    text: >-
      The sheepdog trials ended in confusion when the champion neatly rounded up the parish council. His master’s
      whistle had been swapped for one in a different key. Constable Dimmock will make an arrest as soon as the dog
      lets him move.
    culprit: the saboteur
    question: Who swapped the whistle?
    answer: Two peeps on the proper whistle, and {who} was brought in at a trot.
  - title: Guess Again
    text: >-
      Guess the weight of the cake, said the sign, and nobody came within a stone of it. The cake has since broken a
      table. Constable Dimmock has cut into it, at some cost to the knife, and found an iced brick.
    culprit: the hoaxer
    question: Who iced the brick?
    answer: Several people told {who} that it was lighter than last year’s.
  - title: Strings and Beans
    text: >-
      Acting on information received, writes Constable Dimmock, I examined the Longest Runner Bean and found it to be
      three beans, stitched. It had been entered under a false name. The needlework was of a high standard, and I have
      {count} suspects.
    culprit: the cheat
    question: Who stitched the beans?
    answer: Disqualified from Vegetables, {who} was placed second in Embroidery.
  - title: The Mayor Unchained
    text: >-
      For one moment the Mayor took off his chain, to enter the sack race. Without it nobody knows who he is, and he
      has twice been asked to move his van. Constable Dimmock, once satisfied of his identity, has agreed to help.
    culprit: the thief
    question: Who took the Mayor’s chain?
    answer: By the time it was recovered, {who} had opened two stalls and kissed a baby.
  - title: Everyone’s a Winner
    text: >-
      Every ticket in the raffle is number 47. This came out when number 47 was drawn and two hundred people stepped
      forward for one bottle of bath salts. Constable Dimmock, who also holds number 47, is keeping order.
    culprit: the forger
    question: Who printed the tickets?
    answer: It fell to {who} to share out the bath salts, at eleven grains each.
  - title: Scarecrow at Large
    text: >-
      The best scarecrow in the show has been stolen. It is six feet tall, with a fixed stare and a turnip for a head.
      Constable Dimmock is growing tired of being reported as a sighting, and wants the case closed.
    culprit: the thief
    question: Who stole the scarecrow?
    answer: It was wearing a helmet when {who} gave it back, and the Constable prefers not to discuss it.
  - title: Bells Off
    text: >-
      The morris men danced for ten minutes in total silence, like something in a dream. Every one of their bells had
      been stuffed with marzipan. Constable Dimmock has received one complaint and forty messages of thanks, but the
      law is the law.
    culprit: the saboteur
    question: Who silenced the bells?
    answer: The fine was five pounds, and a collection for {who} raised ninety.
  - title: Rain by Arrangement
    text: >-
      A gale warning went round at noon, and the whole show was packed up in eleven minutes under a cloudless sky. The
      weather office knows nothing about it. Constable Dimmock is making enquiries in a sou’wester, just in case.
    culprit: the hoaxer
    question: Who spread the gale warning?
    answer: As {who} finished setting everything out again, it began to pour.
  - title: Mother Is Missing
    text: >-
      The bakery’s sourdough starter is ninety years old and known to all as Mother. She was brought along as guest of
      honour and has been kidnapped, jar and all. Constable Dimmock warns that she needs feeding by four and may be
      dangerous.
    culprit: the thief
    question: Who kidnapped Mother?
    answer: At ten past four Mother climbed out by herself, all over {who}.
  - title: The Blue Carrot
    text: >-
      Experts are on their way from the city to see the world’s first blue carrot. Constable Dimmock was asked to guard
      it, and now has blue hands. He has been thinking about this for an hour and has begun to suspect something.
    culprit: the hoaxer
    question: Who coloured the carrot?
    answer: For once, the Constable noted with pride, {who} had been caught blue-handed.
  - title: War and Piece of String
    text: >-
      Both teams in the tug of war fell flat at the word “Heave”. The middle of the rope had been replaced with
      liquorice. Constable Dimmock, who was at the bottom of one heap, has got his breath back and found his notebook.
    culprit: the saboteur
    question: Who tampered with the rope?
    answer: The case against {who} was dropped, both teams having eaten the proof.
  - title: A Tier Is Shed
    text: >-
      When it set out, the wedding cake had five tiers. It now has four, and the missing one came from the middle.
      Constable Dimmock cannot see how it was done, so he is concentrating on who has no appetite.
    culprit: the thief
    question: Who took the middle tier?
    answer: Offered a nice cream bun, {who} went green and told all.
  - title: Points Deducted
    text: >-
      The judge’s notebook has been got at. A pickled onion has won Best Baby, and a baby has come third in Chutney.
      Both families are pleased, but Constable Dimmock feels that an offence has been committed somewhere.
    culprit: the forger
    question: Who altered the results?
    answer: Despite a full confession from {who}, the onion is keeping its title.
  - title: Custard’s Last Stand
    text: >-
      I was called at 3.40 p.m. to a trifle, writes Constable Dimmock, which had gone off. I do not mean that it was
      stale. A balloon had been concealed under the custard, and I am taking statements from those who can see.
    culprit: the prankster
    question: Who booby-trapped the trifle?
    answer: I advised {who} that the law is not to be trifled with. I had been saving that.
  - title: Dimmock on Foot
    text: >-
      Somebody has taken the saddle off the police bicycle, a fact which Constable Dimmock discovered in the usual way.
      He will be conducting this inquiry standing up. He has {count} suspects, and he is not in a forgiving mood.
    culprit: the thief
    question: Who took the saddle?
    answer: It had won second prize in Unusual Fungi before {who} owned up.

name: Aboard the Halcyon
description: Mysteries on an ocean liner, from the log of Purser Okoro.
cover:
  motifs: [passenger-ship, anchor, ring-buoy, luggage, top-hat, compass]
  colour: teal
  headline: Can you solve it before we dock?
mystery: true
words: { person: suspect, people: suspects, is: was, are: were, me: I }
categories:
  - name: Suspect
    who: "{item}"
    traits:
      passenger: was a passenger
      crew: was one of the crew
      seasick: was seasick
      never seasick: was never seasick
      dark-haired: had dark hair
      fair-haired: had fair hair
    items:
      - name: Anouk
        fullName: Anouk Delacroix
        card:
          - Travels with forty trunks and nothing to wear.
          - Changes for every meal, and between courses.
          - Has asked whether the sea could be kept quieter.
        traits: [passenger, seasick, dark-haired]
        picture: portrait-wavy-dark-tan-hat-151
      - name: Baxter
        fullName: Baxter Boyle
        card:
          - Is big in buttons, and will tell you how big.
          - Has offered to buy the ship.
          - Walks a mile before breakfast, through other people.
        traits: [passenger, never seasick, fair-haired]
        picture: portrait-short-fair-pale-moustache-262
      - name: Carmen
        fullName: Carmen Reyes
        card:
          - Takes requests, but has never taken the one to stop.
          - Sings on through any weather, holding the rail.
          - Knows every song with the word “moon” in it.
        traits: [crew, seasick, dark-haired]
        picture: portrait-long-dark-tan-373
      - name: Dunstan
        fullName: Dunstan Hale
        card:
          - Speaks tenderly to rivets and briefly to people.
          - Has not seen the sea in years.
          - Can tell our speed through his feet.
        traits: [crew, never seasick, fair-haired]
        picture: portrait-tousled-fair-pale-beard-484
      - name: Hiro
        fullName: Hiro Matsuda
        card:
          - Will see the voyage when the film is developed.
          - Has four hundred pictures of the horizon.
          - Would like you to do that again, facing the light.
        traits: [passenger, never seasick, dark-haired]
        picture: portrait-short-dark-tan-glasses-595
      - name: Ingrid
        fullName: Ingrid Solberg
        card:
          - Is never lost, though the coast is sometimes misplaced.
          - Is on first-name terms with the stars.
          - Chose the wrong career, and is too proud to say.
        traits: [crew, seasick, fair-haired]
        picture: portrait-braids-fair-pale-606
      - name: Otto
        fullName: Otto Brandt
        card:
          - Came aboard to wave somebody off.
          - Left the car on a meter.
          - Still has his platform ticket.
        traits: [passenger, seasick, fair-haired]
        picture: portrait-curly-fair-pale-glasses-717
      - name: Zola
        fullName: Dr Zola Mbeki
        card:
          - Prescribes sea air, having plenty in stock.
          - Has seen greener faces, but not many.
          - Recommends looking at the horizon, for everything.
        traits: [crew, never seasick, dark-haired]
        picture: portrait-bun-dark-deep-828
  - name: Place
    who: whoever was in the {item}
    is: was in [the {item}]
    isNot: was not in the {item}
    mention: the {item}
    traits:
      forward: was somewhere in the forward part of the ship
      aft: was towards the stern
      upper deck: was on the upper deck
      lower deck: was on the lower deck
    items:
      - name: baggage hold
        card:
          - Contains whatever you need most.
          - Not Wanted on Voyage, like some of the owners.
          - Somebody’s grand piano patrols it in storms.
        traits: [forward, lower deck]
        picture: luggage
      - name: ballroom
        card:
          - In rough weather every dance is a conga.
          - The floor comes up to meet you.
          - One waltz can cover four miles.
        traits: [aft, upper deck]
        picture: mirror-ball
      - name: cinema
        card:
          - Shows one film, unfortunately about a shipwreck.
          - The front row gets spray.
          - The only dark place without a couple in it.
        traits: [forward, lower deck]
        picture: film-projector
      - name: dining room
        card:
          - Serves seven meals a day, with snacks between.
          - The plates have been known to change tables.
          - Half empty since the Bay of Biscay.
        traits: [forward, upper deck]
        picture: fork-and-knife-with-plate
      - name: engine room
        card:
          - Conversation is by eyebrow only.
          - The tropics, all year round.
          - Everything is either hot or about to be.
        traits: [aft, lower deck]
        picture: gear
      - name: gymnasium
        card:
          - Has a rowing machine, in case of emergency.
          - The electric camel has thrown two bishops.
          - Visited once by everybody.
        traits: [aft, upper deck]
        picture: boxing-glove
      - name: laundry
        card:
          - More socks are lost here than in any storm.
          - Where shirts go to be made smaller.
          - Has its own fog.
        traits: [aft, lower deck]
        picture: t-shirt
      - name: radio room
        card:
          - All the gossip of the ocean, in dots.
          - Charges by the word, so nobody says please.
          - Knows the football scores before the Captain.
        traits: [forward, upper deck]
        picture: radio
  - name: Object
    who: the suspect with the {item}
    is: carried [the {item}]
    isNot: did not carry the {item}
    mention: the {item}
    traits:
      floats: had something that floats
      sinks: had something that sinks
      bulky: had something bulky
      pocket-sized: had something pocket-sized
    items:
      - name: anchor
        card:
          - The spare, and hard to carry casually.
          - Very attached to the ship.
          - Best not dropped indoors.
        traits: [sinks, bulky]
        picture: anchor
      - name: coin
        card:
          - Legal tender in the port before last.
          - Has a hole in it, on purpose.
          - Too small to tip with, and too foreign to spend.
        traits: [sinks, pocket-sized]
        picture: coin
      - name: compass
        card:
          - Has only the one idea.
          - Points north, or at the soup tureen.
          - Goes to pieces near the Pole.
        traits: [sinks, pocket-sized]
        picture: compass
      - name: lemon
        card:
          - Wards off scurvy and improves a sole.
          - The last one this side of the Azores.
          - Has been promised to six drinks.
        traits: [floats, pocket-sized]
        picture: lemon
      - name: lifebelt
        card:
          - Flatters nobody, yet is sometimes in great demand.
          - One size fits nobody.
          - Has the name of a different ship on it.
        traits: [floats, bulky]
        picture: ring-buoy
      - name: pencil
        card:
          - Has started a great many postcards.
          - Rolls to port, then to starboard.
          - Chewed by three navigators.
        traits: [floats, pocket-sized]
        picture: pencil
      - name: trumpet
        card:
          - Has twice been answered by a whale.
          - Announces meals, and spoils them.
          - Has half a pint of the Atlantic in it.
        traits: [sinks, bulky]
        picture: trumpet
      - name: volleyball
        card:
          - Makes a daily bid for freedom.
          - The ninth of the voyage.
          - Has been rescued more often than any sailor.
        traits: [floats, bulky]
        picture: volleyball
  - name: Motive
    optional: true
    who: whoever wanted {item}
    is: wanted [{item}]
    isNot: did not want {item}
    mention: the wish for {item}
    items:
      - name: adventure
        card:
          - The brochure distinctly promised some.
          - Bingo does not count.
          - One pirate would do.
        picture: pirate-flag
      - name: a bigger bed
        card:
          - The present one is more of a shelf.
          - It would be nice to turn over.
          - The feet are in the corridor.
        picture: bed
      - name: dry land
        card:
          - Any sort, so long as it keeps still.
          - Even Belgium.
          - One misses trees so.
        picture: desert-island
      - name: fame
        card:
          - Photographers will be waiting on the quay.
          - The ship’s newspaper is a start.
          - It must be lovely to be pestered.
        picture: glowing-star
      - name: a fortune
        who: the fortune hunter
        card:
          - The tips alone are ruinous.
          - There is one at every table but this.
          - The fare home has to be found.
        picture: money-bag
      - name: a laugh
        card:
          - It is a very wide ocean.
          - The comedian was put off at Madeira.
          - It helps to keep lunch down.
        picture: clown-face
      - name: revenge
        card:
          - Somebody put a towel on that deckchair.
          - There were words at shuffleboard.
          - Nobody can get away for a week.
        picture: crossed-swords
      - name: true love
        card:
          - Must be found before Friday, when we dock.
          - Moonlight is included in the fare.
          - There are only so many laps of the deck.
        picture: love-letter
sentences:
  evidence:
    - "The Purser has logged proof that {a} {b.is}."
    - "A search from stem to stern proves that {a} {b.is}."
    - "Purser Okoro has established that {a} {b.is}."
stories:
  - title: The Captain’s Cap
    text: >-
      Monday, wind light. Captain’s cap stolen. Without it he is constantly being asked to fetch cushions; has earned
      four shillings in tips but is not consoled. Have {count} names. Okoro, Purser.
    culprit: the thief
    question: Who stole the Captain’s cap?
    answer: Cap recovered from {who} at six bells; Captain rather misses the tips.
    sentences: { evidence: "Proof obtained at noon that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who walked straight past the Captain }
  - title: Mermaid Ho!
    text: >-
      “She had a tail!” “She had a wristwatch.” “She was combing her hair!” “It came off.” Half the ship saw a mermaid
      at sunrise, and the other half won’t hear of it. Purser Okoro has been handed a tinfoil scale, and has {count}
      people to ask about it.
    culprit: the hoaxer
    question: Who faked the mermaid?
    answer: By popular demand, {who} will be a mermaid again on Tuesdays and Fridays.
    sentences: { evidence: "Something written on the tinfoil proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who has legs like anybody else }
  - title: Pearls Before Brine
    text: >-
      The Countess wore her pearls all over the ship today, so that nobody should miss them. Now she misses them
      herself. Land is nine hundred miles off, and Purser Okoro reflects that at least his {count} suspects are not
      going anywhere.
    culprit: the thief
    question: Who took the pearls?
    answer: The Countess offered {who} a handsome sum never to mention that they were paste.
    sentences: { evidence: "The broken clasp leads to proof that {a} {b.is}." }
    asides:
      - { about: Suspect, text: at whom the Countess is glaring }
  - title: Wrong Way to Rio
    text: >-
      Dear Mother, Having a lovely cruise to Brazil. Saw a penguin today. It seems that somebody rewrote the sailing
      orders, and the Purser is going about in two overcoats questioning {count} people. Please send my thick socks.
    culprit: the saboteur
    question: Who changed the orders?
    answer: Ship turned round, and {who} issued with a small hammer for the icicles.
    verbs: { Place: { is: "shivered in [the {item}]", isNot: "was not in the {item}" } }
    sentences: { evidence: "P.S. The Purser has proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose nose has turned blue }
  - title: Admiral Overdue
    text: >-
      MISSING: Admiral, ship’s cat. Large, ginger, answers to nobody. Has never before been late for a sardine. A note
      says that he is safe and being brushed. The {count} persons known to have called him “Diddums” will report to
      Purser Okoro, who regards this as mutiny.
    culprit: the catnapper
    question: Who made off with the cat?
    answer: After one night of being sat on, {who} was begging to give him back.
    sentences: { evidence: "A trail of ginger hairs proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whom Admiral has always ignored }
  - title: Crossing the Line
    text: >-
      I, Neptune, Lord of the Deep, Shaker of Shores, shall come aboard at the Equator as usual. But one of {count}
      miserable mortals has made off with my beard, and without it I am apt to be mistaken for the chief steward. Let
      Purser Okoro deliver up the wretch, or there will be storms, and no second sitting.
    culprit: the thief
    question: Who took Neptune’s beard?
    answer: Neptune, restored to his whiskers, sentenced {who} to three buckets of porridge.
    sentences: { evidence: "Be it known for certain that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who shall tremble before me }
  - title: Spots Before the Isles
    text: >-
      A notice declared the ship in quarantine for Patagonian Tickle, and by lunchtime sixty people had the symptoms.
      There is no such disease. Purser Okoro, scratching a little, has found {count} people who could have typed it.
    culprit: the hoaxer
    question: Who invented the illness?
    answer: All sixty recovered on hearing {who} confess, except one, who was enjoying it.
    verbs: { Place: { is: "was confined to [the {item}]", isNot: "was not in the {item}" } }
    sentences: { evidence: "A thorough examination proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose tongue has been looked at }
  - title: Quoits Impossible
    text: >-
      And you join us in the fifth hour of the deck quoits final, still no score, and, hello, the umpire is measuring
      something. The rings are smaller than the peg! Extraordinary! Purser Okoro is coming on, he’s pointing at
      {count} of the spectators, and I have never seen anything like it in this sport.
    culprit: the saboteur
    question: Who switched the quoits?
    answer: Match declared a draw; {who} to continue throwing until one goes on.
    sentences: { evidence: "And there’s the proof that {a} {b.is}!" }
    asides:
      - { about: Suspect, text: who is having a quiet tournament }
  - title: Mr Nobody of Cabin Nine
    text: >-
      A Mr Smith has ordered fourteen breakfasts and won a rosette for the tango. Nobody has ever seen him, and he is
      not on the list. Purser Okoro, who likes a list to be right, believes that one of {count} real people has made
      him up.
    culprit: the hoaxer
    question: Who invented Mr Smith?
    answer: The Purser presented {who} with Mr Smith’s rosette and Mr Smith’s bill.
    sentences: { evidence: "Mr Smith’s breakfast orders prove that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who undoubtedly exists }
  - title: Swan Song on Ice
    text: >-
      Two days I carve that swan! Every feather! I turn my back one minute, {count} people go by, and pouf, a puddle!
      We are in the tropics, Monsieur Okoro! Do not stand there writing! Run!
    culprit: the thief
    question: Who took the ice swan?
    answer: What {who} handed back was served that evening as an ice duckling.
    sentences: { evidence: "The drips lead to proof that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who understands nothing of art }
  - title: The Horn Says Moo
    text: >-
      Thursday, thick fog. Foghorn tampered with; we now moo. Cattle boat has been following us since dawn. Captain
      desires me to put a stop to it. Have {count} suspects, when I can see them.
    culprit: the prankster
    question: Who made the ship moo?
    answer: Until the fog lifts, {who} will stand at the rail and shout “Ship!”
    verbs: { Place: { is: "sat out the fog in [the {item}]", isNot: "was not in the {item}" } }
    sentences: { evidence: "It is clear, if nothing else is, that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whom I located by touch }
  - title: Doubloon or Quits
    text: >-
      The Purser wishes it known that there is no treasure aboard the Halcyon. The chart now in circulation is dated
      1690, and the ship is six years old. It was drawn by one of {count} persons, who are helping him. Kindly stop
      taking up the floors.
    culprit: the forger
    question: Who drew the treasure chart?
    answer: Putting the floors back, {who} found ninepence.
    verbs: { Place: { is: "dug in [the {item}]", isNot: "was not in the {item}" } }
    sentences: { evidence: "The back of the chart proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who is not descended from pirates }
  - title: Dinner with the Captain
    text: >-
      Eight people may dine at the Captain’s table. Tonight three hundred arrived, each with a gilt-edged invitation.
      The ship’s printing press has been used by {count} people this week, and Purser Okoro is to find the forger
      while the Captain passes the salt.
    culprit: the forger
    question: Who forged the invitations?
    answer: There were three hundred plates, and {who} dried every one.
  - title: The Maestro’s Teeth
    text: >-
      “Fey haff tolen my teef!” “Your what, Signor?” “My TEEF!” The great Belcanto sings at eight. Purser Okoro,
      having got very little from the victim, has turned to the {count} people who visited him this afternoon.
    culprit: the thief
    question: Who took the tenor’s teeth?
    answer: The Signor got them back from {who} just in time to gnash them.
    sentences: { evidence: "The Signor, reduced to mime, proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose name the Signor cannot at present pronounce }
  - title: Twice Friday
    text: >-
      Friday. Fish. Friday again, according to the ship’s newspaper. Fish. Friday. Begin to suspect the newspaper.
      Have listed the {count} people who help to print it, and hope to reach the weekend. Fish.
    culprit: the hoaxer
    question: Who kept it Friday?
    answer: Sunday declared at once; roast beef for all hands, and haddock for {who}.
    sentences: { evidence: "Established beyond doubt, on Friday, that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who has had enough haddock }
  - title: Chocolate Overboard?
    text: >-
      Every night a chocolate is laid on each of the Halcyon’s eight hundred pillows. Today the whole supply was taken
      from its trolley, and {count} people had the opportunity. Purser Okoro has until bedtime.
    culprit: the thief
    question: Who took the chocolates?
    answer: Seven hundred and sixty were recovered from {who}, now lying very still.
  - title: Signal Failure
    text: >-
      We have just greeted the royal yacht with a string of flags meaning “Your trousers are on fire”. The signalman
      hoisted what he was handed, and {count} people had been at the flag locker. The yacht is turning round. Purser
      Okoro would like a name before it arrives.
    culprit: the prankster
    question: Who shuffled the flags?
    answer: The yacht’s reply, addressed to {who}, read “Thank you, now out.”
    sentences: { evidence: "The signalman can prove that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who has never met royalty }
  - title: A Bottle Too Many
    text: >-
      “Help, marooned, bring cake,” said the message, and the Halcyon went two hundred miles out of her way to an
      empty rock. Only then did Purser Okoro turn the paper over. It was last night’s menu, from a table of {count}.
    culprit: the hoaxer
    question: Who wrote the message?
    answer: The Captain let {who} have a good long look at the rock before deciding to be merciful.
    sentences: { evidence: "A gravy stain settles it: {a} {b.is}." }
    asides:
      - { about: Suspect, text: who is not marooned }
  - title: Folded in Action
    text: >-
      Purser, I am a judge of the High Court, and I have been inside this deckchair since ten o’clock. It was fixed to
      shut up when sat in. You say that you have {count} suspects. You will lay the facts before me, in order, and you
      will do it down here where I can see you.
    culprit: the saboteur
    question: Who rigged the deckchairs?
    answer: The judge, still slightly creased, invited {who} to take a seat.
    sentences: { evidence: "The court finds it proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who will stop smirking }
  - title: Lost Log
    text: >-
      This entry is written on a napkin, the log having been stolen. It holds every case I ever solved, with remarks.
      Suspects: {count}. Must be brief. Small napkin.
    culprit: the thief
    question: Who stole the Purser’s log?
    answer: Log returned by {who}; spelling corrected throughout, which the Purser considers the graver offence.
    sentences: { evidence: "Last corner of napkin: certain that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who figures in my remarks }
  - title: Dummy Overboard
    text: >-
      Tuesday, calm. Cry of “Man overboard!” at noon. Turned ship, lowered boat, rescued a bolster in a dinner jacket.
      It has been given brandy. Have {count} names. Okoro, Purser.
    culprit: the hoaxer
    question: Who threw the bolster overboard?
    answer: "{who} wanted another look at some dolphins."
    sentences: { evidence: "A laundry mark proves that {a} {b.is}." }
  - title: The Ship’s Bell
    text: >-
      The bell of the Halcyon has been stuffed with a sock, so that nobody knows when a watch is over. One lookout has
      been up the mast since Sunday. Purser Okoro has {count} suspects.
    culprit: the saboteur
    question: Who muffled the ship’s bell?
    answer: "{who} is wearing the other sock."
    sentences: { evidence: "The lookout can prove that {a} {b.is}." }
  - title: A Fish in the Pool
    text: >-
      The swimming pool is filled from the sea each morning, through a grating. So the small shark must have had help.
      Purser Okoro has cleared the water, which took no time, and has {count} suspects.
    culprit: the prankster
    question: Who put the shark in the pool?
    answer: "{who} had never before had a lane to swim in."
    sentences: { evidence: "A wet towel proves that {a} {b.is}." }
  - title: The Daily Sweep
    text: >-
      There is a prize each noon for guessing the ship’s run, and the same envelope has won six days running. It is
      steamed at the edges. Purser Okoro has {count} people to see.
    culprit: the cheat
    question: Who rigged the daily sweepstake?
    answer: "{who} has put the lot in the box for the lifeboats."
    sentences: { evidence: "The navigator has proof that {a} {b.is}." }
  - title: Champagne Wasted
    text: >-
      The bottle for the Captain’s toast was opened with ceremony and found to hold cold tea. He drank the health of
      the company without a flicker. Purser Okoro has {count} suspects.
    culprit: the thief
    question: Who drank the champagne?
    answer: "{who} has been launching things all afternoon."
    sentences: { evidence: "A cork proves that {a} {b.is}." }
  - title: The Equator Is Missing
    text: >-
      Passengers were invited to view the equator through the ship’s telescope, and saw it clearly. Several have
      written home. Purser Okoro has found a red thread across the lens, and has {count} suspects.
    culprit: the hoaxer
    question: Who put the thread on the lens?
    answer: "{who} had been charging a penny a look."
    sentences: { evidence: "A reel of cotton proves that {a} {b.is}." }
  - title: Cabin Fever
    text: >-
      In the night, all the numbers on C Deck were moved along by one. Nobody noticed until morning, and there have
      been some introductions. Purser Okoro has {count} names.
    culprit: the prankster
    question: Who renumbered the cabins?
    answer: "{who} now has a porthole."
    sentences: { evidence: "A loose screw shows that {a} {b.is}." }
  - title: The Albatross
    text: >-
      An albatross has followed the Halcyon for a week, and the older sailors are making their wills. It turns out
      that somebody has been feeding it éclairs. Purser Okoro has {count} suspects.
    culprit: the culprit
    question: Who fed the albatross?
    answer: "{who} owned up, and the bird can no longer take off."
    sentences: { evidence: "A blob of cream proves that {a} {b.is}." }
  - title: The Captain’s Table
    text: >-
      The legs of the Captain’s table have been shortened on one side. In a flat calm, everyone who dines there feels
      ill. Purser Okoro has swept up some sawdust, and has {count} suspects.
    culprit: the prankster
    question: Who sawed the table legs?
    answer: "{who} has never been invited to it."
    sentences: { evidence: "The carpenter has proof that {a} {b.is}." }
  - title: A Ship in a Bottle
    text: >-
      The bosun spent eleven years getting a model of the Halcyon into a bottle. Somebody has taken it out, unharmed,
      and he does not see how. Purser Okoro has {count} suspects.
    culprit: the culprit
    question: Who took the ship out of the bottle?
    answer: "{who} says that it is just a knack."
    sentences: { evidence: "The bosun is certain that {a} {b.is}." }
  - title: Land Ho!
    text: >-
      Thursday, fog. Palm tree sighted to starboard. Passengers packed and tipped stewards. Tree found to be from the
      lounge, on a pole. Have {count} names, and stewards will not give tips back. Okoro, Purser.
    culprit: the hoaxer
    question: Who faked the island?
    answer: "{who} was on ten per cent."
    sentences: { evidence: "A trail of potting soil shows that {a} {b.is}." }
  - title: The Costume Ball
    text: >-
      First prize at the costume ball went to a magnificent Purser, who went on to cash several cheques. Purser Okoro
      was in bed at the time. He has {count} suspects, and some notes on the walk.
    culprit: the impostor
    question: Who went as the Purser?
    answer: "{who}’s sums were all correct."
    sentences: { evidence: "A brass button proves that {a} {b.is}." }
  - title: Seasick Pills
    text: >-
      The doctor’s famous cure for seasickness has been replaced with peppermints. It is working as well as ever, and
      he is furious. Purser Okoro has {count} suspects.
    culprit: the thief
    question: Who swapped the pills?
    answer: "{who} discovered that they had always been peppermints."
    sentences: { evidence: "The doctor has proof that {a} {b.is}." }
  - title: The Missing Figurehead
    text: >-
      The wooden lady from the bow has been found in a deckchair, with a rug over her knees. A retired major has been
      talking to her for two days. Purser Okoro has {count} names.
    culprit: the prankster
    question: Who moved the figurehead?
    answer: "{who} owned up, and the major has never met such a good listener."
    sentences: { evidence: "A flake of gold paint proves that {a} {b.is}." }
  - title: Knots
    text: >-
      Every shoelace left out for cleaning has been tied in a different seaman’s knot, each of them perfect. Breakfast
      was taken in slippers. Purser Okoro has {count} suspects.
    culprit: the prankster
    question: Who knotted the shoelaces?
    answer: "{who} has an examination on Friday."
    sentences: { evidence: "A well-thumbed manual shows that {a} {b.is}." }
  - title: The Foghorn Sonata
    text: >-
      On a clear, starry night the foghorn played the first two lines of a waltz. A tanker has replied with the third.
      Purser Okoro would like to see {count} people.
    culprit: the prankster
    question: Who played the foghorn?
    answer: "{who} is now engaged to someone on the tanker."
    sentences: { evidence: "The officer of the watch can prove that {a} {b.is}." }
  - title: Bananas
    text: >-
      The Halcyon is carrying ten thousand bananas, and the tally is one short. The owners are most particular. Purser
      Okoro has counted them twice, and has {count} suspects.
    culprit: the thief
    question: Who ate the banana?
    answer: "{who} slipped up over the skin."
    sentences: { evidence: "The tally clerk has proof that {a} {b.is}." }
  - title: The Lifeboat Lodger
    text: >-
      Lifeboat Six has been fitted with curtains, a reading lamp and a small rug. It is against every regulation, and
      extremely snug. Purser Okoro has {count} people to ask.
    culprit: the culprit
    question: Who furnished the lifeboat?
    answer: "{who}’s cabin is next to the band."
    sentences: { evidence: "A library book proves that {a} {b.is}." }
  - title: The Pilot’s Ladder
    text: >-
      The harbour pilot climbed the rope ladder for ten minutes without getting any higher. Somebody at the top was
      paying it out. Purser Okoro has apologised, and has {count} suspects.
    culprit: the prankster
    question: Who paid out the ladder?
    answer: "{who} did not want the voyage to end."
    sentences: { evidence: "The pilot swears that {a} {b.is}." }
  - title: A Pearl in Every Oyster
    text: >-
      Last night every oyster at dinner had a pearl in it, and there was nearly a riot. Lady Frobisher has since
      noticed that her necklace is only string. Purser Okoro has {count} suspects.
    culprit: the prankster
    question: Who put the pearls in the oysters?
    answer: "{who} thought that they looked homesick."
    sentences: { evidence: "The oyster chef has proof that {a} {b.is}." }

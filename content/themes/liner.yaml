name: Aboard the Halcyon
description: Mysteries on an ocean liner, from the log of Purser Okoro.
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
        card: Travels with forty trunks and nothing to wear.
        traits: [passenger, seasick, dark-haired]
        picture: gem-stone
      - name: Baxter
        card: Is big in buttons, and will tell you how big.
        traits: [passenger, never seasick, fair-haired]
        picture: necktie
      - name: Carmen
        card: Takes requests, but has never taken the one to stop.
        traits: [crew, seasick, dark-haired]
        picture: microphone
      - name: Dunstan
        card: Speaks tenderly to rivets and briefly to people.
        traits: [crew, never seasick, fair-haired]
        picture: wrench
      - name: Hiro
        card: Will see the voyage when the film is developed.
        traits: [passenger, never seasick, dark-haired]
        picture: camera
      - name: Ingrid
        card: Is never lost, though the coast is sometimes misplaced.
        traits: [crew, seasick, fair-haired]
        picture: world-map
      - name: Otto
        card: Came aboard to wave somebody off.
        traits: [passenger, seasick, fair-haired]
        picture: waving-hand
      - name: Zola
        card: Prescribes sea air, having plenty in stock.
        traits: [crew, never seasick, dark-haired]
        picture: stethoscope
  - name: Place
    who: the {item} suspect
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
        card: Contains whatever you need most.
        traits: [forward, lower deck]
        picture: luggage
      - name: ballroom
        card: In rough weather every dance is a conga.
        traits: [aft, upper deck]
        picture: mirror-ball
      - name: cinema
        card: Shows one film, unfortunately about a shipwreck.
        traits: [forward, lower deck]
        picture: film-projector
      - name: dining room
        card: Serves seven meals a day, with snacks between.
        traits: [forward, upper deck]
        picture: fork-and-knife-with-plate
      - name: engine room
        card: Conversation is by eyebrow only.
        traits: [aft, lower deck]
        picture: gear
      - name: gymnasium
        card: Has a rowing machine, in case of emergency.
        traits: [aft, upper deck]
        picture: boxing-glove
      - name: laundry
        card: More socks are lost here than in any storm.
        traits: [aft, lower deck]
        picture: t-shirt
      - name: radio room
        card: All the gossip of the ocean, in dots.
        traits: [forward, upper deck]
        picture: radio
  - name: Object
    who: the {item} carrier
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
        card: The spare, and hard to carry casually.
        traits: [sinks, bulky]
        picture: anchor
      - name: coin
        card: Legal tender in the port before last.
        traits: [sinks, pocket-sized]
        picture: coin
      - name: compass
        card: Has only the one idea.
        traits: [sinks, pocket-sized]
        picture: compass
      - name: lemon
        card: Wards off scurvy and improves a sole.
        traits: [floats, pocket-sized]
        picture: lemon
      - name: lifebelt
        card: Flatters nobody, yet is sometimes in great demand.
        traits: [floats, bulky]
        picture: ring-buoy
      - name: pencil
        card: Has started a great many postcards.
        traits: [floats, pocket-sized]
        picture: pencil
      - name: trumpet
        card: Has twice been answered by a whale.
        traits: [sinks, bulky]
        picture: trumpet
      - name: volleyball
        card: Makes a daily bid for freedom.
        traits: [floats, bulky]
        picture: volleyball
  - name: Motive
    optional: true
    who: the {item} seeker
    is: wanted [{item}]
    isNot: did not want {item}
    mention: the wish for {item}
    items:
      - name: adventure
        card: The brochure distinctly promised some.
        picture: pirate-flag
      - name: a bigger bed
        who: the bigger bed seeker
        card: The present one is more of a shelf.
        picture: bed
      - name: dry land
        card: Any sort, so long as it keeps still.
        picture: desert-island
      - name: fame
        card: Photographers will be waiting on the quay.
        picture: glowing-star
      - name: a fortune
        who: the fortune hunter
        card: The tips alone are ruinous.
        picture: money-bag
      - name: a laugh
        who: the laugh seeker
        card: It is a very wide ocean.
        picture: clown-face
      - name: revenge
        card: Somebody put a towel on that deckchair.
        picture: crossed-swords
      - name: true love
        card: Must be found before Friday, when we dock.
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
      - { about: Place, text: Captain called away to move a footstool. }
      - { about: Object, text: Glass steady; Captain less so. }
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
      - { about: Place, text: "As believers and doubters agree," }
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
      - { about: Object, text: The Countess feels positively undressed. }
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
      - { about: Object, text: "Excuse the writing, I have mittens on." }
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
      - { about: Place, text: The sardine is being kept warm. }
      - { about: Object, text: "For the attention of all search parties," }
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
      - { about: Place, text: "As my dolphins have informed me," }
      - { about: Object, text: Nothing is hidden from the Lord of the Deep. }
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
      - { about: Object, text: Another case has just been reported. }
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
      - { about: Place, text: "For listeners just joining us," }
      - { about: Object, text: The crowd is on its feet. }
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
      - { about: Object, text: Mr Smith has just booked a haircut. }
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
      - { about: Place, text: And all the time it is melting! }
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
      - { about: Object, text: Cattle boat is gaining on us. }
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
      - { about: Object, text: There is still no treasure. }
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
      - { about: Place, text: The Signor is having soup. }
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
      - { about: Place, text: Broke off here for fish. }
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
      - { about: Place, text: The yacht is now quite close. }
      - { about: Object, text: "As will be explained to His Majesty," }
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
      - { about: Object, text: The cake is going stale. }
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
      - { about: Place, text: "May it please the court," }
      - { about: Suspect, text: who will stop smirking }
      - { about: Object, text: The judge would have nodded if he could. }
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
      - { about: Place, text: Continued on other side. }

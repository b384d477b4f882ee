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
    who: the suspect in the {item}
    is: was in [the {item}]
    isNot: was not in the {item}
    mention: the {item}
    traits:
      forward: was towards the bow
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
    who: the suspect with the {item}
    is: had [the {item}]
    isNot: did not have the {item}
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
    who: the suspect who wanted {item}
    is: wanted [{item}]
    isNot: did not want {item}
    mention: the wish for {item}
    items:
      - name: adventure
        card: The brochure distinctly promised some.
        picture: pirate-flag
      - name: a bigger bed
        card: The present one is more of a shelf.
        picture: bed
      - name: dry land
        card: Any sort, so long as it keeps still.
        picture: desert-island
      - name: fame
        card: Photographers will be waiting on the quay.
        picture: glowing-star
      - name: a fortune
        card: The tips alone are ruinous.
        picture: money-bag
      - name: a laugh
        card: It is a very wide ocean.
        picture: clown-face
      - name: revenge
        card: Somebody put a towel on that deckchair.
        picture: crossed-swords
      - name: true love
        card: Must be found before Friday, when we dock.
        picture: love-letter
stories:
  - title: The Captain’s Cap
    text: >-
      Monday, wind light. The Captain’s cap has been stolen, and without it he is constantly being asked to fetch
      cushions. He has earned four shillings in tips but is not consoled. Purser Okoro has {count} names in the log.
    culprit: the thief
    question: Who stole the Captain’s cap?
    answer: Cap recovered from {who} at six bells; Captain rather misses the tips.
  - title: Mermaid Ho!
    text: >-
      Half the ship swears to having seen a mermaid at sunrise, and the other half wants its money back for having
      missed her. Purser Okoro has examined one of her scales and found it to be a milk-bottle top.
    culprit: the hoaxer
    question: Who faked the mermaid?
    answer: By popular demand, {who} will be a mermaid again on Tuesdays and Fridays.
  - title: Pearls Before Brine
    text: >-
      The Countess wore her pearls all over the ship today, so that nobody should miss them. Now she misses them
      herself. Land is nine hundred miles off, and Purser Okoro reflects that at least the thief is not going anywhere.
    culprit: the thief
    question: Who took the pearls?
    answer: The Countess offered {who} a handsome sum never to mention that they were paste.
  - title: Wrong Way to Rio
    text: >-
      Tuesday, unexpectedly cold. We are bound for Brazil and have just passed a penguin. It appears that the Captain’s
      sailing orders were rewritten before they reached him, and Purser Okoro, in two overcoats, is asking by whom.
    culprit: the saboteur
    question: Who changed the orders?
    answer: Ship turned round, and {who} issued with a small hammer for the icicles.
  - title: Admiral Overdue
    text: >-
      The ship’s cat, Admiral, inspects the whole vessel daily and has never before been late for a sardine. A note
      says that he is safe and being brushed. Purser Okoro regards this as mutiny and is proceeding accordingly.
    culprit: the catnapper
    question: Who made off with the cat?
    answer: After one night of being sat on, {who} was begging to give him back.
  - title: Crossing the Line
    text: >-
      King Neptune is to come aboard at the Equator, as played by the chief steward. But his beard has been stolen, and
      without it he looks exactly like the chief steward. Purser Okoro has eleven miles in which to act.
    culprit: the thief
    question: Who took Neptune’s beard?
    answer: Neptune, restored to his whiskers, sentenced {who} to three buckets of porridge.
  - title: Spots Before the Isles
    text: >-
      A notice declared the ship in quarantine for Patagonian Tickle, and by lunchtime sixty people had the symptoms.
      There is no such disease. Purser Okoro, scratching a little, has narrowed the authorship of the notice to
      {count}.
    culprit: the hoaxer
    question: Who invented the illness?
    answer: All sixty recovered on hearing {who} confess, except one, who was enjoying it.
  - title: Quoits Impossible
    text: >-
      Wednesday, calm sea, stormy tempers. In the final of the deck quoits, every ring was found to be slightly smaller
      than the peg. Play went on for five hours before anyone noticed. Purser Okoro has impounded the equipment.
    culprit: the saboteur
    question: Who switched the quoits?
    answer: Match declared a draw; {who} to continue throwing until one goes on.
  - title: Mr Nobody of Cabin Nine
    text: >-
      A Mr Smith has ordered eleven breakfasts, entered the fancy dress and come second. Nobody has ever seen him, and
      he is not on the list. Purser Okoro, who likes a list to be right, believes that somebody has made him up.
    culprit: the hoaxer
    question: Who invented Mr Smith?
    answer: The Purser presented {who} with Mr Smith’s rosette and Mr Smith’s bill.
  - title: Swan Song on Ice
    text: >-
      Carving the ice swan took the chef two days, and losing it took one minute, while his back was turned. We are in
      the tropics. Purser Okoro has seldom had a case in which speed mattered so much.
    culprit: the thief
    question: Who took the ice swan?
    answer: What {who} handed back was served that evening as an ice duckling.
  - title: The Horn Says Moo
    text: >-
      Thursday, thick fog. Somebody has got at the record that warns other shipping of our approach, and we now moo. A
      cattle boat has been following us since dawn. Purser Okoro has been told to put a stop to it.
    culprit: the prankster
    question: Who made the ship moo?
    answer: Until the fog lifts, {who} will stand at the rail and shout “Ship!”
  - title: Doubloon or Quits
    text: >-
      A stained old chart has been going round, showing treasure hidden aboard the Halcyon, and people have begun
      taking up the floors. It is dated 1690. The ship was launched six years ago, as Purser Okoro keeps pointing out.
    culprit: the forger
    question: Who drew the treasure chart?
    answer: Putting the floors back, {who} found ninepence.
  - title: Dinner with the Captain
    text: >-
      Eight people may dine at the Captain’s table. Tonight three hundred arrived, each holding a gilt-edged
      invitation. The Captain is passing the salt as fast as he can, and has asked Purser Okoro to find the printer.
    culprit: the forger
    question: Who forged the invitations?
    answer: There were three hundred plates, and {who} dried every one.
  - title: The Maestro’s Teeth
    text: >-
      Signor Belcanto is to sing at the farewell concert, but his teeth have been stolen. He has explained the
      circumstances at length, and Purser Okoro, having understood very little, has fallen back on the evidence of
      {count} others.
    culprit: the thief
    question: Who took the tenor’s teeth?
    answer: The Signor got them back from {who} just in time to gnash them.
  - title: Twice Friday
    text: >-
      Friday, again. The ship’s newspaper has been tampered with, and has told everyone that it is Friday for three
      days running. There has been a great deal of fish. Purser Okoro would like to get on to the weekend.
    culprit: the hoaxer
    question: Who kept it Friday?
    answer: Sunday declared at once; roast beef for all hands, and haddock for {who}.
  - title: Chocolate Overboard?
    text: >-
      Every night a chocolate is laid on each of the Halcyon’s eight hundred pillows. Today the whole supply was
      spirited off its trolley. Purser Okoro has been through a typhoon, and would prefer another to the scenes
      expected at bedtime.
    culprit: the thief
    question: Who took the chocolates?
    answer: Seven hundred and sixty were recovered from {who}, now lying very still.
  - title: Signal Failure
    text: >-
      We have just greeted the royal yacht with a string of flags meaning “Your trousers are on fire”. The signalman
      hoisted what he was handed. The yacht is turning round, and Purser Okoro would like a name before it arrives.
    culprit: the prankster
    question: Who shuffled the flags?
    answer: The yacht’s reply, addressed to {who}, read “Thank you, now out.”
  - title: A Bottle Too Many
    text: >-
      “Help, marooned, bring cake,” said the message, and the Halcyon went two hundred miles out of her way to an empty
      rock. Only then did Purser Okoro turn the paper over and find last night’s menu on the back.
    culprit: the hoaxer
    question: Who wrote the message?
    answer: The Captain let {who} have a good long look at the rock before deciding to be merciful.
  - title: Folded in Action
    text: >-
      Saturday, several casualties. Every deckchair aboard has been fixed to shut up when sat in, and a judge has been
      folded since ten. Purser Okoro has promised him a prisoner as soon as he can be got out.
    culprit: the saboteur
    question: Who rigged the deckchairs?
    answer: The judge, still slightly creased, invited {who} to take a seat.
  - title: Lost Log
    text: >-
      This entry is written on a napkin, because the log itself has been stolen. It holds every case that Purser Okoro
      has ever solved, with remarks. There are {count} suspects, and only so much room on a napkin.
    culprit: the thief
    question: Who stole the Purser’s log?
    answer: Log returned by {who}; spelling corrected throughout, which the Purser considers the graver offence.

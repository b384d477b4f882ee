name: Death at the Hotel Mimosa
description: Cosy murders at a grand seaside hotel, solved by Monsieur Aubin, the concierge.
cover:
  motifs: [palm-tree, cocktail-glass, sunglasses, sailboat, lemon, gem-stone]
  colour: teal
  headline: Sun, sea and a killer to catch
mystery: true
onlyWhenNamed: true
words: { person: suspect, people: suspects, is: was, are: were, me: I }
categories:
  - name: Suspect
    who: "{item}"
    traits:
      hat: wore a hat
      no hat: did not wear a hat
      rich: was rich
      penniless: was penniless
      swimmer: could swim
      non-swimmer: could not swim
    items:
      - name: Anatole
        fullName: Prince Anatole Orsky
        card:
          - Has been expecting a money order since the revolution.
          - Kisses hands, and counts the rings.
          - Is writing a cheque, in a manner of speaking.
        traits: [hat, penniless, non-swimmer]
        picture: portrait-short-grey-pale-moustache-hat-129
      - name: Daphne
        fullName: Daphne Carlisle
        card:
          - Has been widowed four times, and it suits her.
          - Travels with a black dress, just in case.
          - Never remembers which name to sign.
        traits: [no hat, rich, swimmer]
        picture: portrait-bob-fair-pale-238
      - name: Enrico
        fullName: Enrico Salvi
        card:
          - Dances with the guests, by the hour.
          - Has been twenty-nine for eleven seasons.
          - Can tango and value a bracelet at once.
        traits: [no hat, penniless, swimmer]
        picture: portrait-quiff-dark-tan-347
      - name: Greta
        fullName: Greta Lindholm
        card:
          - Wants to be alone, where people can see.
          - Wears dark glasses in the bath, it is said.
          - Has not made a film since they began to talk.
        traits: [hat, rich, non-swimmer]
        picture: portrait-wavy-fair-pale-hat-456
      - name: Jules
        fullName: Jules Diallo
        card:
          - Has a system for roulette, and one shirt.
          - Feels that his luck is about to turn.
          - Will bet you that he did not do it.
        traits: [hat, penniless, swimmer]
        picture: portrait-short-dark-deep-hat-565
      - name: Mirabel
        fullName: Mirabel Achterberg
        card:
          - Owns most of the world’s tin, and reuses her tea leaves.
          - Checks the bill with a magnifying glass.
          - Has disinherited people she has never met.
        traits: [no hat, rich, non-swimmer]
        picture: portrait-bun-grey-tan-glasses-674
      - name: Tobias
        fullName: Colonel Tobias Rudd
        card:
          - No regiment has been able to trace him.
          - Distrusts abroad, and has lived there for years.
          - Shot a tiger once, or at any rate a rug.
        traits: [no hat, penniless, non-swimmer]
        picture: portrait-bald-red-pale-moustache-783
      - name: Zelda
        fullName: Zelda Okonkwo
        card:
          - Flies her own plane, and parks it anywhere.
          - Has broken three records and a good many engagements.
          - Is bored by anything under ninety miles an hour.
        traits: [hat, rich, swimmer]
        picture: portrait-curly-dark-deep-hat-892
  - name: Place
    who: whoever was in the {item}
    is: was in [the {item}]
    isNot: was not in the {item}
    mention: the {item}
    traits:
      indoors: was indoors
      outdoors: was outdoors
      sea side: was on the sea side
      town side: was on the town side
    items:
      - name: bar
        card:
          - Everything comes with an olive.
          - The barman has heard it before.
          - It is always six o’clock here.
        traits: [indoors, sea side]
        picture: cocktail-glass
      - name: card room
        card:
          - No windows, and no mercy.
          - The carpet is worn by pacing.
          - Fortunes have been lost, and one cat.
        traits: [indoors, town side]
        picture: joker
      - name: cove
        card:
          - Private, except for the telescopes.
          - The tide removes all evidence twice daily.
          - Two hundred steps down, and four hundred up.
        traits: [outdoors, sea side]
        picture: beach-with-umbrella
      - name: lemon grove
        card:
          - Ideal for being overheard.
          - Smells far too innocent.
          - Every tree has had someone behind it.
        traits: [outdoors, town side]
        picture: lemon
      - name: lobby
        card:
          - One palm for each eavesdropper.
          - The revolving door has a guest in it still.
          - All marble, including the staff.
        traits: [indoors, town side]
        picture: bellhop-bell
      - name: pool
        card:
          - For lying beside.
          - The deep end is for the very rich.
          - Something is usually floating in it.
        traits: [outdoors, sea side]
        picture: person-swimming
      - name: rose arbour
        card:
          - Reserved for proposals and blackmail.
          - Has thorns at elbow height.
          - The bench is booked until September.
        traits: [outdoors, town side]
        picture: rose
      - name: steam room
        card:
          - Nobody can swear to anybody.
          - Takes years off you, one way or another.
          - Towels must be worn, and returned.
        traits: [indoors, sea side]
        picture: hot-springs
  - name: Weapon
    who: the suspect with the {item}
    is: had [the {item}]
    isNot: did not have the {item}
    mention: the {item}
    traits:
      heavy: had something heavy
      light: had something light
      hotel’s: had something of the hotel’s
      own: had something from home
    items:
      - name: corkscrew
        card:
          - Gets there by a roundabout way.
          - Has a twist at the end.
          - Corkage will be charged.
        traits: [light, hotel’s]
        picture: wine-glass
      - name: golf club
        card:
          - A five iron, for a short approach.
          - Keep the head down and follow through.
          - Nobody shouted “Fore”.
        traits: [heavy, own]
        picture: flag-in-hole
      - name: ice bucket
        card:
          - Solid silver, and well chilled.
          - Fits most heads.
          - Will appear on the bill.
        traits: [heavy, hotel’s]
        picture: bucket
      - name: lobster
        card:
          - Frozen, it is as good as a mallet.
          - The evidence is served at eight.
          - Armed on both sides.
        traits: [heavy, hotel’s]
        picture: lobster
      - name: necklace
        card:
          - Takes the breath away.
          - Strung on piano wire, for safety.
          - The real one is in the bank.
        traits: [light, own]
        picture: gem-stone
      - name: parasol
        card:
          - The handle pulls out, and out.
          - Guards the complexion, and its secrets.
          - Casts a shadow of suspicion.
        traits: [light, own]
        picture: umbrella-on-ground
      - name: pillow
        card:
          - Finest goose, and very quiet.
          - Guests have never slept so soundly.
          - A chocolate is left on it afterwards.
        traits: [light, hotel’s]
        picture: bed
      - name: statuette
        card:
          - Cupid, with a chipped wing.
          - Awarded for a striking performance.
          - Not so hollow as it looks.
        traits: [heavy, own]
        picture: moai
  - name: Motive
    optional: true
    who: whoever wanted {item}
    is: wanted [{item}]
    isNot: did not want {item}
    mention: the wish for {item}
    items:
      - name: a divorce
        card:
          - This way saves on lawyers.
          - The other party would not hear of it.
          - It had been a long fortnight.
        picture: broken-heart
      - name: a sea view
        card:
          - It was promised at the time of booking.
          - Room 12 looks on the bins.
          - One has been asking since June.
        picture: water-wave
      - name: diamonds
        card:
          - They looked so wrong on her.
          - They are a friend to anybody.
          - Just the small ones.
        picture: ring
      - name: freedom
        card:
          - The payments were due on Fridays.
          - There were some letters.
          - One cannot go on like that.
        picture: dove
      - name: money
        card:
          - The bill comes on Saturday.
          - Red came up eleven times.
          - It is so dear, doing nothing.
        picture: money-bag
      - name: revenge
        card:
          - It dates from Biarritz.
          - There was a remark about a hat.
          - One does not forget a snub.
        picture: crossed-swords
      - name: secrecy
        card:
          - Somebody had a good memory for faces.
          - The title is not quite genuine.
          - It was all so long ago.
        picture: shushing-face
      - name: the yacht
        card:
          - It was hardly being used.
          - Forty feet of pure temptation.
          - It would get one away nicely.
        picture: sailboat
sentences:
  evidence:
    - "Monsieur Aubin has proof that {a} {b.is}."
    - "A word with the chambermaids proves that {a} {b.is}."
    - "Monsieur Aubin regrets to confirm that {a} {b.is}."
stories:
  - title: Do Not Disturb
    text: >-
      The card had hung on the door of Suite One for three days, and at the Mimosa such wishes are respected. The
      Baron was past disturbing. Monsieur Aubin, the concierge, has {count} guests to trouble.
    culprit: the murderer
    question: Who killed the Baron?
    answer: "{who} had hung up the card out of consideration."
    sentences: { evidence: "The key rack shows that {a} {b.is}." }
  - title: The Man Who Broke the Bank
    text: >-
      Mr Wexler won eleven million at the casino, and announced that he would die happy. He was given very little time
      to change his mind. Monsieur Aubin has {count} suspects.
    culprit: the murderer
    question: Who killed the lucky gambler?
    answer: "{who} had lent him his first chip."
    sentences: { evidence: "A stray chip proves that {a} {b.is}." }
  - title: The Best Deckchair
    text: >-
      Every morning at five, Herr Doktor Blum put his towel on the best deckchair. This morning he is in it, and will
      not be needing lunch. Monsieur Aubin has {count} early risers to see.
    culprit: the murderer
    question: Who killed Doktor Blum?
    answer: "{who} got the chair for one glorious hour."
    sentences: { evidence: "A beach towel proves that {a} {b.is}." }
  - title: The Inspector Calls
    text: >-
      The man from the hotel guide was travelling in secret, and everyone knew. He had just written “One star” when he
      was interrupted. Monsieur Aubin, who has an alibi, has {count} suspects.
    culprit: the murderer
    question: Who killed the hotel inspector?
    answer: "{who} has loved the Mimosa for thirty summers."
    sentences: { evidence: "His notebook proves that {a} {b.is}." }
  - title: Last Tango
    text: >-
      The lights were lowered for the tango, and when they came up the band leader was conducting from the floor. The
      band played on to the end. Monsieur Aubin has {count} dancers to question.
    culprit: the murderer
    question: Who killed the band leader?
    answer: "{who} had asked him nicely not to play it again."
    sentences: { evidence: "The second violin can prove that {a} {b.is}." }
  - title: A Photograph Too Many
    text: >-
      The beach photographer snapped everybody, and sold most of his pictures to the people who did not want them
      seen. He has taken his last. Monsieur Aubin has developed {count} suspects.
    culprit: the murderer
    question: Who killed the photographer?
    answer: "{who} had been caught from the wrong side."
    sentences: { evidence: "A negative proves that {a} {b.is}." }
  - title: The Seventh Husband
    text: >-
      Madame Lacroix’s new husband lasted from the wedding breakfast until about four. For once she was with the
      manicurist, and is most put out. Monsieur Aubin has {count} other suspects.
    culprit: the murderer
    question: Who killed the bridegroom?
    answer: "{who} had been promised that place in the order."
    sentences: { evidence: "A grain of rice proves that {a} {b.is}." }
  - title: Room Service for One
    text: >-
      The tray was left outside Room 30 at eight, and at ten the egg had not been touched. The financier was never
      late for anything that he had paid for. Monsieur Aubin has {count} suspects.
    culprit: the murderer
    question: Who killed the financier?
    answer: "{who} had taken his advice about railways."
    sentences: { evidence: "The floor waiter can prove that {a} {b.is}." }
  - title: The Medium’s Mistake
    text: >-
      Madame Sosostra told the whole dining room that she saw a death before morning. It is a pity that she did not
      look more closely. Monsieur Aubin has {count} suspects.
    culprit: the murderer
    question: Who killed the medium?
    answer: She had made one lucky guess about {who}.
    sentences: { evidence: "An upturned card proves that {a} {b.is}." }
  - title: Game, Set and Match
    text: >-
      The tennis coach had given private lessons to half the hotel, and kept a diary. He has been found at the net.
      Monsieur Aubin has {count} of his pupils waiting.
    culprit: the murderer
    question: Who killed the tennis coach?
    answer: "{who}’s backhand had improved more than he knew."
    sentences: { evidence: "The lesson book shows that {a} {b.is}." }
  - title: The Bore
    text: >-
      Major Pym had been telling the same story in the same chair since 1926. He was some way into it last night when
      a listener noticed that it had stopped. Monsieur Aubin has {count} suspects.
    culprit: the murderer
    question: Who killed Major Pym?
    answer: "{who} now lies awake wondering how it ended."
    sentences: { evidence: "The night porter can prove that {a} {b.is}." }
  - title: A Trunk for Paris
    text: >-
      The porters complained of the weight of a trunk that was going to Paris. It held the lawyer who had come down to
      alter a will. Monsieur Aubin has cancelled the ticket, and has {count} suspects.
    culprit: the murderer
    question: Who killed the lawyer?
    answer: "{who} had at least sent him first class."
    sentences: { evidence: "A luggage label proves that {a} {b.is}." }
  - title: The Gossip Column
    text: >-
      “Which guest at the Mimosa is not what they seem?” asked Monday’s paper, and promised the answer on Tuesday.
      There is a gap on Tuesday’s page. Monsieur Aubin has {count} guests who are not what they seem.
    culprit: the murderer
    question: Who killed the columnist?
    answer: "{who} owned up, and the column had been about somebody else."
    sentences: { evidence: "A carbon copy proves that {a} {b.is}." }
  - title: The Chef’s Surprise
    text: >-
      The great Gaspard allowed no salt on his tables, and came out to shout at those who asked. He has been found in
      his own cold room. Monsieur Aubin has {count} diners to see.
    culprit: the murderer
    question: Who killed the chef?
    answer: "{who} had only wanted some ketchup."
    sentences: { evidence: "The head waiter has proof that {a} {b.is}." }
  - title: Fireworks
    text: >-
      Nobody heard a thing, for it was the night of the fireworks and everyone was saying “Ooh”. When the smoke
      cleared, the Ambassador was still looking up. Monsieur Aubin has {count} suspects.
    culprit: the murderer
    question: Who killed the Ambassador?
    answer: "{who} had waited a year for a loud enough evening."
    sentences: { evidence: "A spent rocket proves that {a} {b.is}." }
  - title: The Other Detective
    text: >-
      A celebrated private detective came to the Mimosa for a rest, and remarked that wherever he went there was a
      murder. So there was. Monsieur Aubin, who never thought much of his methods, has {count} suspects.
    culprit: the murderer
    question: Who killed the famous detective?
    answer: "{who} thought it best to get in first."
    sentences: { evidence: "His own notes prove that {a} {b.is}." }
  - title: The Mud Bath
    text: >-
      The Duchess took the mud every day at three, with cucumber on her eyes. It was six before anyone liked to ask
      whether she was done. Monsieur Aubin has {count} suspects.
    culprit: the murderer
    question: Who killed the Duchess?
    answer: She had cut {who} dead first.
    sentences: { evidence: "A slice of cucumber proves that {a} {b.is}." }
  - title: The Jewel Thief
    text: >-
      The Cat had robbed every hotel on the coast, and last night he climbed in at the wrong window. Monsieur Aubin
      has put a sheet over him, and has {count} light sleepers to interview.
    culprit: the murderer
    question: Who killed the cat burglar?
    answer: "{who} could not let him tell anyone that the jewels were paste."
    sentences: { evidence: "The drainpipe shows that {a} {b.is}." }
  - title: A Portrait in Oils
    text: >-
      The society painter was known for flattery, until he took to painting people as they are. He finished one
      picture in the new manner. Monsieur Aubin has {count} sitters to see, and the canvas has been burned.
    culprit: the murderer
    question: Who killed the painter?
    answer: "{who} has only the one chin, whatever anybody says."
    sentences: { evidence: "A smear of ochre proves that {a} {b.is}." }
  - title: End of the Season
    text: >-
      On the last night of the season, the owner of the Mimosa gave a dinner and said that he was going to present
      everybody’s bill. He got as far as the soup. Monsieur Aubin has {count} suspects.
    culprit: the murderer
    question: Who killed the hotel’s owner?
    answer: "{who} had been there since 1919."
    sentences: { evidence: "The ledger proves that {a} {b.is}." }

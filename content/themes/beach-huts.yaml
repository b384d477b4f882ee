name: The beach huts
description: A row of huts by the sea, with their owners’ picnics, hats and finds.
cover:
  motifs: [beach-with-umbrella, spiral-shell, crab, soft-ice-cream, sailboat, sun]
  colour: teal
  headline: Whose hut is whose?
words: { verb: is, place: hut, places: huts }
axis:
  name: Hut
  kind: row
  who: the owner of hut {item}
  is: ["has [hut {item}]", "has the {ordinal} hut"]
  isNot: ["does not have hut {item}", "does not have the {ordinal} hut"]
categories:
  - name: Name
    who: "{item}"
    items: [Asha, Bernie, Carys, Dominic, Effie, Frank, Gloria, Hari, Isla, Jonah, Lenny, Mina]
  - name: Paint
    who: ["the owner of the {item} hut", "whoever has the {item} hut"]
    is: has [the {item} hut]
    isNot: does not have the {item} hut
    to: the {item} hut belongs to
    notTo: the {item} hut does not belong to
    mention: the {item} hut
    items: [green, lilac, navy, orange, scarlet, turquoise, white, yellow]
  - name: Sign
    who: ["the owner of {item}", "whoever owns {item}"]
    is: owns [{item}]
    isNot: does not own {item}
    mention: "{item}"
    items: [Bolthole, Dunrushin, Happy Days, Lazy Daze, Sandy Toes, Seas the Day, Shore Thing, Tide Over]
  - name: Ice cream
    who: ["whoever likes {item}", "the one who likes {item}"]
    is: likes [{item}]
    isNot: does not like {item}
    mention: the {item} ice cream
    items: [banana, chocolate, coconut, mango, pistachio, raspberry, toffee, vanilla]
  - name: Pastime
    who: the {item}
    is: is [the {item}]
    isNot: is not the {item}
    mention: the {item}
    items: [angler, birdwatcher, kayaker, kite flyer, rock-pooler, sketcher, snorkeller, sunbather, surfer]
  - name: Beach find
    who: ["whoever found the {item}", "the finder of the {item}"]
    is: found [the {item}]
    isNot: did not find the {item}
    to: the {item} was found by
    notTo: the {item} was not found by
    mention: the {item}
    items: [anchor, bottle, coin, compass, fossil, oar, pearl, starfish]
  - name: Sandwich
    who: ["whoever packed {item}", "the one with {item} sandwiches"]
    is: packed [{item}] sandwiches
    isNot: did not pack {item} sandwiches
    mention: the {item} sandwich
    items: [cheese, crab, cress, cucumber, egg, ham, hummus, sardine, tomato]
  - name: Inflatable
    who: the {item}’s owner
    is: has [the inflatable {item}]
    isNot: does not have the inflatable {item}
    mention: the inflatable {item}
    items: [crocodile, dinosaur, dolphin, doughnut, flamingo, lobster, swan, unicorn]
  - name: Hat
    who: the person in the {item}
    is: wears [the {item}]
    isNot: does not wear the {item}
    mention: the {item}
    items: [baseball cap, beret, boater, bobble hat, panama, sombrero, sou’wester, sun visor]
sentences:
  before:
    - "{a} is somewhere to the left of {b}."
    - "{b} is somewhere to the right of {a}."
    - "{a} has a lower hut number than {b}."
    - "{b} is further right along the beach than {a}."
  directly:
    - "{a} is directly to the left of {b}."
    - "{b} is immediately right of {a}."
    - "{a} is one hut to the left of {b}."
    - "{b} has the hut just to the right of {a}."
  between:
    - "{b} is somewhere to the right of {a} and somewhere to the left of {c}."
    - "{b} is further right than {a} but further left than {c}."
    - "{b} is further left than {c} but further right than {a}."
  offset:
    - "{a} is {gap} to the left of {b}."
    - "{b} is {gap} to the right of {a}."
  nextTo:
    - "{a} is next door to {b}."
    - "{a} and {b} have neighbouring huts."
    - "{a} has a hut right beside {b}."
  end:
    - "{a} has one of the two end huts."
    - "{a} is at one end of the row or the other."
stories:
  - title: Flamingo Overboard
    text: >-
      Lifeboat log. 12:02, launched to tall pink swimmer in difficulties. 12:15, swimmer found to be an inflatable
      flamingo. 12:40, casualty landed. Coxswain proceeding to the {count} beach huts to inform next of kin.
    about: "Inflatable: flamingo"
    question: Whose is the inflatable flamingo?
    answer: The flamingo was handed back to {who}, with a short talk about string.
    asides: [{ about: "Inflatable: flamingo", text: who ought to learn a decent knot }]
  - title: Older Than the Hills
    text: >-
      “A fossil? With teeth?” “Big ones, Professor.” “Where is it now?” “One of the {count} people with beach huts has
      it. It’s holding a door open.” “It’s WHAT?”
    about: "Beach find: fossil"
    question: Who found the fossil?
    answer: The fossil is off to the museum, and {who} has been given a very nice brick.
    asides: [{ about: "Beach find: fossil", text: who thinks it a very handy doorstop }]
  - title: One Scoop Left
    text: >-
      Nico, you are in charge of the van. The {count} people from the huts always order the same, each their own
      flavour. There is ONE scoop of pistachio. You know who it is for. If you sell it to anybody else I will hear
      about it. Uncle Gino.
    about: "Ice cream: pistachio"
    question: Who always orders pistachio?
    answer: The last scoop was kept for {who}, who for once had been thinking of trying something else.
    asides: [{ about: "Ice cream: pistachio", text: who has been coming since before Nico was born }]
  - title: A Gull’s-Eye View
    text: >-
      The same gull has stood on the promenade rail since nine, watching {count} hut owners unpack their lunch. The
      deckchair attendant knows that look, and knows that it means sardines. He feels that somebody ought to be warned
      before lunchtime.
    about: "Sandwich: sardine"
    question: Who has packed sardine sandwiches?
    answer: He warned {who}, and while he was doing it the gull took his pasty.
    asides: [{ about: "Sandwich: sardine", text: who is being closely watched }]
  - title: Hold On to Your Hat
    text: >-
      FOUND on a donkey: one panama, blown from the direction of the {count} beach huts. It suits her. Owner should
      apply soon, as she has started on the brim.
    about: "Hat: panama"
    question: Who wears the panama?
    answer: The hat went back to {who}, very nearly whole.
    asides: [{ about: "Hat: panama", text: who must be catching the sun }]
  - title: Wish You Were Where?
    text: >-
      “Come for tea, the hut’s called Sandy Toes,” says the postcard. Aunt Maud has come by two trains and a bus, only
      to find that the name boards of all {count} huts are away being varnished. She is carrying a large cake.
    about: "Sign: Sandy Toes"
    seeks: Hut
    question: Which hut is Sandy Toes?
    answer: Aunt Maud and the cake arrived at hut {answer}, both a little sunk in the middle.
    asides: [{ about: "Sign: Sandy Toes", text: who might have mentioned a number }]
  - title: Ring Any Bells?
    text: >-
      Four days I’ve been married. Four days, and my ring’s off the end of the jetty! I can see it glinting! She’s
      back at three. They say one of the {count} people in those huts has a snorkel. Which? Quickly, please!
    about: "Pastime: snorkeller"
    question: Who is the snorkeller?
    answer: The ring was brought up by {who} at two minutes to three.
    asides: [{ about: "Pastime: snorkeller", text: who can at least see the bottom }]
  - title: The Councillor Earns His Stripes
    text: >-
      Sir, While being photographed in front of your {count} beach huts, I had occasion to lean on one. My best blazer
      is now striped with scarlet. I am told that there was a “Wet Paint” sign. A man in my position cannot be
      expected to read everything. I demand the owner’s name. Councillor Bream.
    about: "Paint: scarlet"
    question: Who owns the scarlet hut?
    answer: His secretary got there first and apologised to {who}, who only asked for the paint back.
    asides: [{ about: "Paint: scarlet", text: who owes me a blazer }]
  - title: To Whom It May Concern
    text: >-
      Thirty years ago, a girl in Norway threw a bottle into the sea with her address inside. Last week she had a
      reply, signed only “from one of the {count} beach huts”. She has come over on the ferry to meet the finder.
    about: "Beach find: bottle"
    question: Who found the bottle?
    answer: She shook hands with {who}, and remarked that the post is no quicker at home.
    asides: [{ about: "Beach find: bottle", text: who writes a lovely letter }]
  - title: Frank’s Usual
    text: >-
      Frank has mended the sailing club’s trailer and will not take a penny, so the juniors have clubbed together for
      the biggest ice cream on the seafront. Like all {count} hut owners, he only ever eats one flavour. They are at
      the front of the queue, and nobody thought to ask which.
    about: "Name: Frank"
    seeks: Ice cream
    question: Which ice cream does Frank always order?
    answer: They bought four scoops of {answer}, and three of them got there.
    asides: [{ about: "Name: Frank", text: who is still covered in axle grease }]
  - title: Never Smile at a Crocodile
    text: >-
      “There’s a crocodile in one of those huts.” “It’s the blow-up kind, Alfie.” “Which hut?” “I don’t know. There
      are {count}, and the people all look very well.” “I’m not going past until you know.”
    about: "Inflatable: crocodile"
    seeks: Hut
    question: In which hut is the inflatable crocodile?
    answer: They knocked at hut {answer}, and now the boy refuses to leave.
    asides: [{ about: "Inflatable: crocodile", text: who has not been eaten so far }]
  - title: Rare Visitor
    text: >-
      What has a curved beak, a crest like a fan and no business being on the crazy golf course? The manager has
      closed the ninth hole for it. He would like an expert opinion, and has sent round the {count} huts for the
      birdwatcher.
    about: "Pastime: birdwatcher"
    question: Who is the birdwatcher?
    answer: “It’s a hoopoe,” whispered {who}, and then had to sit down.
    asides: [{ about: "Pastime: birdwatcher", text: who will never forgive a missed rarity }]
  - title: Picnic Swap
    text: >-
      Two identical cool boxes stood side by side at the bus stop, and the bait seller picked up the wrong one. He now
      has a round of egg sandwiches. One of the {count} hut owners is about to sit down to a pint of lugworms.
    about: "Sandwich: egg"
    question: Who packed egg sandwiches?
    answer: He reached {who} just as the lid was coming off.
    asides: [{ about: "Sandwich: egg", text: who is in for a shock }]
  - title: Pun and Games
    text: >-
      Ladies and gentlemen, as your mayor I have inspected the names of all {count} huts, and I have groaned at every
      one. But only Seas the Day made me sit down on the sand. Will its owner come forward for the cup?
    about: "Sign: Seas the Day"
    question: Who owns Seas the Day?
    answer: The cup went to {who}, who was “shore” there had been some mistake.
    asides: [{ about: "Sign: Seas the Day", text: who should be thoroughly ashamed }]
  - title: "Forecast: Changeable"
    text: >-
      There is not a cloud in the sky, yet one of the {count} hut owners is wearing a sou’wester. The Punch and Judy
      man has been on this beach long enough to take such things seriously. He wants a word before he sets up his
      booth.
    about: "Hat: sou’wester"
    question: Who wears the sou’wester?
    answer: On the advice of {who}, he set up under the pier and had the only dry audience in town.
    asides: [{ about: "Hat: sou’wester", text: who evidently knows something }]
  - title: A Pearl of Great Price
    text: >-
      By the time it reached the jeweller, the pearl was the size of a plum. He has shut his shop and come down to the
      {count} beach huts to make the finder an offer.
    about: "Beach find: pearl"
    seeks: Hut
    question: Which hut should the jeweller call at?
    answer: At hut {answer} he was shown the pearl, once he had got out his strongest lens.
    asides: [{ about: "Beach find: pearl", text: who is open to offers }]
  - title: Strings Attached
    text: >-
      A kite has wound itself round the coastguard’s aerial, and he is now picking up a taxi firm in Belgium. Will
      whichever of the {count} hut owners was on the other end please come and get it?
    about: "Pastime: kite flyer"
    question: Who is the kite flyer?
    answer: The kite was returned to {who}, and the coastguard rather misses the Belgians.
  - title: True Blue
    text: >-
      I have found it! The colour for the bathroom! Turquoise, Derek, but the RIGHT turquoise. It’s on one of the
      {count} beach huts, and I am not coming home until I’ve asked the owner what it said on the tin. Your dinner’s
      in the freezer.
    about: "Paint: turquoise"
    question: Who owns the turquoise hut?
    answer: Mrs Anand tracked down {who}, who had made it by mixing up four leftovers.
    asides: [{ about: "Paint: turquoise", text: who has a marvellous eye }]
  - title: Sealed Off
    text: >-
      A seal pup is asleep under the last of the {count} beach huts. It is perfectly well and must not be disturbed.
      The wildlife officer needs to speak to the owner.
    about: "Hut: last"
    question: Who has the last hut?
    answer: For the next three days, {who} went about on tiptoe.
  - title: The Thousandth Cornet
    text: >-
      The kiosk promised free ices for a year to whoever bought its thousandth cornet of the season. Going through the
      till roll, the owner finds that she sold it yesterday without noticing. It was a toffee one, and it went to one
      of the {count} hut owners, who never vary their orders.
    about: "Ice cream: toffee"
    question: Who always orders toffee?
    answer: The prize goes to {who}, who intends to keep coming in January.
  - title: Start of the Season
    text: >-
      There are {count} beach huts at the quiet end of Marram Bay. Their owners come down at Easter to air them and
      touch up the paint.
    about: "Paint: yellow"
    question: Who has the yellow hut?
    answer: The yellow hut belongs to {who}.
  - title: What’s in a Hut Name?
    text: >-
      The council knows the {count} huts below the cliff by their numbers. Their owners have given them names as well.
    about: "Sign: Bolthole"
    question: Who owns Bolthole?
    answer: Bolthole belongs to {who}.
  - title: The Four O’Clock Van
    text: >-
      The ice cream van stops behind the beach huts every afternoon. By now the driver knows what each of the {count}
      owners likes.
    about: "Ice cream: coconut"
    question: Who likes coconut?
    answer: The coconut is for {who}.
  - title: Same Week Every Year
    text: >-
      The same {count} people take the huts at Pebble Cove each August. They meet for breakfast, and then go off to
      their various pastimes.
    about: "Pastime: angler"
    question: Who is the angler?
    answer: The angler is {who}.
  - title: After the Gale
    text: >-
      A gale blew all Friday night. In the morning, {count} hut owners walked along the tideline, and each came back
      with something.
    about: "Beach find: oar"
    question: Who found the oar?
    answer: The oar was found by {who}.
  - title: Lunch on the Steps
    text: >-
      At one o’clock the doors of {count} beach huts open, and their owners sit down on the steps with their sandwiches.
    about: "Sandwich: crab"
    question: Who packed the crab sandwiches?
    answer: The crab sandwiches were packed by {who}.
  - title: Heatwave
    text: >-
      On the hottest day of the year, the {count} people in the huts at Shell Point all dug out something to keep the
      sun off their heads.
    about: "Hat: beret"
    question: Who wears the beret?
    answer: The beret is worn by {who}.
  - title: A Calm Sea
    text: >-
      The sea was flat enough on Sunday to tempt everybody in. Out of each of the {count} huts came an owner with a
      large inflatable.
    about: "Name: Gloria"
    seeks: Inflatable
    question: Which inflatable is Gloria’s?
    answer: Gloria has the {answer}.

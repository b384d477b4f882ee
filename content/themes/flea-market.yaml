name: The riverside flea market
description: Bargain hunters, what they paid and how old their finds were.
words: { verb: paid, is: was, are: were, person: shopper, people: shoppers, place: price, places: prices }
axis:
  name: Price
  kind: price
  who: the shopper who paid {item}
  is: paid [{item}]
  isNot: did not pay {item}
  mention: the price of {item}
  items: [£6, £8, £10, £12, £14, £16, £18, £20, £22]
categories:
  - name: Shopper
    who: "{item}"
    traits:
      woman: was a woman
      man: was a man
    items:
      - { name: Anna, traits: [woman] }
      - { name: Clara, traits: [woman] }
      - { name: Daniel, traits: [man] }
      - { name: Henry, traits: [man] }
      - { name: Judith, traits: [woman] }
      - { name: Louis, traits: [man] }
      - { name: Nina, traits: [woman] }
      - { name: Paul, traits: [man] }
      - { name: Rachel, traits: [woman] }
      - { name: Simon, traits: [man] }
      - { name: Tariq, traits: [man] }
      - { name: Yvonne, traits: [woman] }
  - name: Age of find
    kind: age
    words:
      verb: bought something
      less: newer
      more: older
      least: the newest
      most: the oldest
      much: old
      place: age
      places: ages
    who: the shopper whose find was {item} old
    is: bought something [{item}] old
    isNot: did not buy something {item} old
    mention: the find that was {item} old
    sentences:
      before: ["{a} bought something newer than {b} did.", "{b} bought something older than {a} did."]
      between:
        - "{a} bought something newer than {b} did, and {c} bought something older than both finds."
        - "{b} bought something older than {a} did, but newer than {c} did."
      offset:
        - "{a} bought something exactly {gap} newer than {b} did."
        - "{b} bought something exactly {gap} older than {a} did."
      multiple:
        - "{a} bought something {times} as old as {b} did."
        - "{b} bought something old, but {a} bought something {times} as old."
      total:
        - "{a} and {b} bought things whose ages added up to {total}."
        - "{b} and {a} made finds with a combined age of {total}."
      end: ["{a} bought either the newest find or the oldest.", "{a} took home either the oldest find or the newest."]
    items: [10 years, 15 years, 20 years, 30 years, 40 years, 45 years, 50 years, 60 years, 90 years]
  - name: Find
    who: the {item} buyer
    is: bought [the {item}]
    isNot: did not buy the {item}
    mention: the {item}
    traits:
      musical: bought a musical instrument
      household: bought a household item
      wooden: bought something wooden
      metal: bought something metal
    items:
      - { name: bookcase, traits: [household, wooden] }
      - { name: bugle, traits: [musical, metal] }
      - { name: kettle, traits: [household, metal] }
      - { name: rolling pin, traits: [household, wooden] }
      - { name: saucepan, traits: [household, metal] }
      - { name: trombone, traits: [musical, metal] }
      - { name: ukulele, traits: [musical, wooden] }
      - { name: violin, traits: [musical, wooden] }
  - name: Transport
    who: the shopper who came by {item}
    is: came by [{item}]
    isNot: did not come by {item}
    mention: the {item}
    traits:
      road: came by road
      water: came by water
      engine: came in something with an engine
      no engine: came by muscle power
    items:
      - { name: bicycle, traits: [road, no engine] }
      - { name: bus, traits: [road, engine] }
      - { name: canoe, traits: [water, no engine] }
      - { name: ferry, traits: [water, engine] }
      - { name: motorboat, traits: [water, engine] }
      - { name: punt, traits: [water, no engine] }
      - { name: unicycle, traits: [road, no engine] }
      - { name: van, traits: [road, engine] }
  - name: Stall
    who: the customer at {item}’s stall
    is: bought from [{item}]
    isNot: did not buy from {item}
    mention: "{item}’s stall"
    items: [Abbott, Bianchi, Crump, Dacosta, Finnegan, Gupta, Moss, Novak, Quill]
  - name: Wrapping
    who: the shopper with the {item}
    is: wrapped the find in [{a item}]
    isNot: did not wrap the find in {a item}
    mention: the {item}
    items: [bath towel, blanket, curtain, flag, newspaper, overcoat, poster, sack, tablecloth]
stories:
  - title: Sold by Mistake
    text: >-
      The gatekeeper put down his own kettle for a moment, somewhere in the market, and a stallholder sold it. He has
      not had a cup of tea since eight. His neighbours, who have to work beside him, have clubbed together to buy it
      back.
    about: "Find: kettle"
    question: Who bought the kettle?
    answer: It cost them double, for {who} had already descaled it.
  - title: Never Pay the Asking Price
    text: >-
      The stallholders keep a cup for the worst haggler of the week, who is always the one to pay most. It is presented
      with real affection. They have compared their takings, and only need a name for the engraver.
    about: "Price: last"
    question: Who paid the most?
    answer: Told that the cup was free, {who} talked them up to five pounds.
  - title: A Snip
    text: >-
      A television crew came to the flea market to film the bargain of the day, and spent the morning filming a dog
      instead. The producer now has ten minutes to find whoever paid least, and get them to look astonished.
    about: "Price: first"
    question: Who paid the least?
    answer: It took {who} nine takes, and they used the dog.
  - title: Reveille
    text: >-
      Since the flea market, somebody across the river has been learning the bugle at six every morning. A retired
      sergeant-major finds himself standing by his bed each time. He would like either to stop the lessons or to give
      them.
    about: "Find: bugle"
    question: Who bought the bugle?
    answer: These days {who} can play three calls and make a bed with square corners.
  - title: Practically Roman
    text: >-
      Henry is telling everyone that his find is an antiquity, and has started wearing gloves to touch it. His sister
      has quietly taken it to a valuer. She has promised herself that she will not crow, whatever the answer is.
    about: "Shopper: Henry"
    seeks: Age of find
    question: How old was Henry’s find?
    answer: It goes back {answer}, and she lasted nearly to the gate.
  - title: Up the Creek
    text: >-
      A paddle has been left leaning against the market gate. Only one shopper came by canoe, and was last seen going
      home with the current, rather fast and backwards. The lock-keeper would like to know what name to shout.
    about: "Transport: canoe"
    question: Who came by canoe?
    answer: “All under control!” replied {who}, on the way past.
  - title: Curtains for Mrs Amory
    text: >-
      Short of wrapping paper, a helpful boy took down a curtain and handed that over. It belonged to the market’s
      changing cubicle. Mrs Amory, who was trying on a ballgown, is staying behind a hatstand until it comes back.
    about: "Wrapping: curtain"
    question: Whose find was wrapped in the curtain?
    answer: By the time {who} returned it, Mrs Amory had had two offers for the hatstand.
  - title: Quill’s First Sale
    text: >-
      Mr Quill loves his stock so much that in eleven years he has never let any of it go. Today, in a weak moment, he
      sold something. He does not ask to have it back, only to be allowed to visit.
    about: "Stall: Quill"
    question: Who bought from Quill?
    answer: He calls on {who} on alternate Sundays, and brings polish.
  - title: Only Looking
    text: >-
      Judith swore that she was going to the flea market only to look. She has come home walking sideways, with
      something behind her back. Her husband, who has not seen the dining table since spring, would like to be
      prepared.
    about: "Shopper: Judith"
    seeks: Find
    question: What did Judith buy?
    answer: The new {answer} has been put with the other four.
  - title: The Secret Shelf
    text: >-
      The woman who cleared out the bookcase has just remembered its hidden drawer, and the love letters that she wrote
      at sixteen. Some of them rhyme. She has run all the way to the flea market, and it has been sold.
    about: "Find: bookcase"
    question: Who bought the bookcase?
    answer: “I never read a word,” said {who} gently, “and nothing does rhyme with Nigel.”
  - title: Balancing the Books
    text: >-
      It is one thing to come to a flea market by unicycle, and another to go home on it with a parcel. A circus owner
      watched the whole performance, including the steps. He has a contract in his pocket.
    about: "Transport: unicycle"
    question: Who came by unicycle?
    answer: It was no act, {who} explained; the other wheel had been stolen.
  - title: Little White Price Tag
    text: >-
      Simon told his wife that it cost “next to nothing”. She is a mathematician, and would like to know how near to
      nothing that is. She has gone back to the market with a notebook and a pleasant smile.
    about: "Shopper: Simon"
    seeks: Price
    question: How much did Simon pay?
    answer: Nothing, it turns out, lives next door to {answer}.
  - title: Yesterday’s News
    text: >-
      The newspaper used to wrap one purchase had the stallholder’s crossword in it, with one clue to go. The word has
      just come to him, in the middle of serving somebody else. He will have no peace until it is written in.
    about: "Wrapping: newspaper"
    question: Whose find was wrapped in the newspaper?
    answer: He crossed the town to see {who}, only to find it filled in, in ink.
  - title: Dear at Any Price
    text: >-
      The market’s newsletter has a column called “They Paid What?” Its editor has the day’s top price, and a good
      supply of exclamation marks. All that she lacks is the thing itself, so that her artist can draw it looking
      shabby.
    about: "Price: last"
    seeks: Find
    question: What was the most expensive find?
    answer: The {answer} got four exclamation marks, and an offer from a museum.
  - title: Four Strings and a Prayer
    text: >-
      The Riverside Ukulele Orchestra is down to one member, who finds the harmonies difficult. He has heard that a
      ukulele changed hands at the flea market. He has put on a clean shirt and is ready to call.
    about: "Find: ukulele"
    question: Who bought the ukulele?
    answer: With the arrival of {who} the orchestra has doubled, and there is talk of a split.
  - title: Gupta’s Guarantee
    text: >-
      Every hundredth customer at Mrs Gupta’s stall gets a free gift, and today’s got away before she could hand it
      over. It is a stuffed pike, five feet long. She is very keen that it should reach its rightful owner.
    about: "Stall: Gupta"
    question: Who bought from Gupta?
    answer: Though {who} hid behind the sofa, the pike went through the letterbox eventually.
  - title: Flying the Colours
    text: >-
      The harbourmaster’s flag was lowered for washing, got in among the stalls and left the market round somebody’s
      parcel. Without it, he says, the river is not officially open. Several barges are waiting, and so are some swans.
    about: "Wrapping: flag"
    question: Whose find was wrapped in the flag?
    answer: Back came {who} at a run, and the swans were waved through first.
  - title: Candles for a Keepsake
    text: >-
      Clara wants to give her find a birthday party, as she does for all her belongings. The cake is ordered and the
      other ornaments have been told. The baker has rung to ask, wearily, about the number of candles.
    about: "Shopper: Clara"
    seeks: Age of find
    question: How old was Clara’s find?
    answer: The cake says “{answer} young”, and Clara had to do the blowing.
  - title: Poles Apart
    text: >-
      A punt pole is standing upright in the middle of the river, where it has been since the market closed. A heron
      has moved in. The river authority would like to ask the person who came by punt about their plans for it.
    about: "Transport: punt"
    question: Who came by punt?
    answer: Having clung to it for twenty minutes, {who} never wishes to see it again.
  - title: Cheap and Cheerful
    text: >-
      Which stall is the cheapest? Each claims to be, on large signs, and the market inspector has had enough.
      Whichever made today’s smallest sale may keep its sign, and the rest must put “Fairly Reasonable”.
    about: "Price: first"
    seeks: Stall
    question: Whose stall made the cheapest sale?
    answer: The sign stays with {answer}, and prices there have gone up to celebrate.

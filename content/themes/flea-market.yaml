name: The riverside flea market
description: Bargain hunters, what they paid and how old their purchases were.
cover:
  motifs: [mantelpiece-clock, radio, teapot, framed-picture, camera, violin]
  colour: orange
  headline: Who found the bargain?
words: { verb: paid, is: was, are: were, person: shopper, people: shoppers, place: price, places: prices }
axis:
  name: Price
  kind: price
  who: whoever paid {item}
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
  - name: Age of purchase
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
    who: whoever bought something {item} old
    is: bought something [{item}] old
    isNot: did not buy something {item} old
    mention: the age of {item}
    sentences:
      before:
        - "{a} bought something newer than {b} did."
        - "{b} bought something older than {a} did."
        - "{b} took home an older piece than {a} did."
      between:
        - "{b} bought something newer than {c} did, but older than {a} did."
        - "{b} bought something older than {a} did, but newer than {c} did."
      offset:
        - "{a} bought something {gap} newer than {b} did."
        - "{b} bought something {gap} older than {a} did."
        - "{b} took home a piece {gap} older than {a} did."
      multiple:
        - "{a} bought something {times} as old as {b} did."
        - "{a} took home a piece {times} as old as {b} did."
      total:
        - "{a} and {b} bought things whose ages added up to {total}."
        - "{b} and {a} took home pieces with a combined age of {total}."
      end: ["{a} bought either the newest piece or the oldest.", "{a} took home either the oldest piece or the newest."]
    items: [10 years, 15 years, 20 years, 30 years, 40 years, 45 years, 50 years, 60 years, 90 years]
  - name: Purchase
    who: ["whoever bought the {item}", "the shopper with the {item}"]
    is: bought [the {item}]
    isNot: did not buy the {item}
    to: the {item} went to
    notTo: the {item} did not go to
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
  - name: Came by
    who: whoever came by {item}
    is: came by [{item}]
    isNot: did not come by {item}
    mention: the {item}
    traits:
      road: came by road
      water: came by water
      engine: came in something with an engine
      no engine: came by muscle power
    items:
      - { name: bicycle, who: the shopper on the bicycle, traits: [road, no engine] }
      - { name: bus, who: the bus passenger, traits: [road, engine] }
      - { name: canoe, who: the canoeist, traits: [water, no engine] }
      - { name: ferry, who: the ferry passenger, traits: [water, engine] }
      - { name: motorboat, who: the shopper in the motorboat, traits: [water, engine] }
      - { name: punt, who: the shopper in the punt, traits: [water, no engine] }
      - { name: tricycle, who: the shopper on the tricycle, traits: [road, no engine] }
      - { name: van, who: the van driver, traits: [road, engine] }
  - name: Stall
    who: "{item}’s customer"
    is: bought from [{item}]
    isNot: did not buy from {item}
    to: "{item} served"
    notTo: "{item} did not serve"
    mention: "{item}’s stall"
    items: [Abbott, Bianchi, Crump, Dacosta, Finnegan, Gupta, Moss, Novak, Quill]
  - name: Wrapping
    optional: true
    who: ["whoever got the {item}", "the one given the {item}"]
    is: ["got [the {item}]", "was given {a item}"]
    isNot: ["did not get the {item}", "was not given {a item}"]
    mention: the {item}
    items: [bath towel, blanket, curtain, flag, newspaper, overcoat, poster, sack, tablecloth]
sentences:
  before:
    - "{a} paid less than {b}."
    - "{b} spent more than {a}."
    - "{b} paid more than {a}."
    - "{a} did not spend as much as {b}."
  directly: &gap
    - "{a} paid {gap} less than {b}."
    - "{b} spent {gap} more than {a}."
    - "{b} paid {gap} more than {a}."
    - "{a} spent {gap} less than {b}."
  offset: *gap
  nextTo: &apart
    - "{a} paid either {gap} more or {gap} less than {b}."
    - "There was {gap} between the prices paid by {a} and {b}."
  apart: *apart
stories:
  - title: Sold by Mistake
    text: >-
      I put my kettle down for one minute. One minute! And somebody sold it. I’m on this gate from eight till five,
      and I’ve seen {count} shoppers go out with a bundle each, and not one cup of tea
      have I had.
    about: "Purchase: kettle"
    question: Who bought the kettle?
    answer: It cost me double to get it back, for {who} had already descaled it.
    asides: [{ about: "Purchase: kettle", text: who is probably having a nice hot cup }]
  - title: Never Pay the Asking Price
    text: >-
      The flea market’s traders keep a cup for the worst haggler of the week. It goes to whichever shopper paid most,
      and is presented with real affection. This week there are {count} candidates.
    about: "Price: last"
    question: Who paid the most?
    answer: Told that the cup was free, {who} talked them up to five pounds.
  - title: A Snip
    text: >-
      “We came to film the bargain of the day,” said the producer, “and what have we got?” “Two hours of a dog.” “And
      how many people actually bought anything at this flea market?” “I counted {count}.” “Then find the one who paid
      least, and get them to look astonished.”
    about: "Price: first"
    question: Who paid the least?
    answer: It took {who} nine takes, and they used the dog.
  - title: Reveille
    text: >-
      To the Editor. Sir, Since last week’s flea market somebody across the river has been learning the bugle at six
      each morning, and each morning I find myself at attention beside my bed. I have the names of {count} shoppers. I intend either to stop the lessons or to give them. R. Stroud (Sergeant-Major,
      retired).
    about: "Purchase: bugle"
    question: Who bought the bugle?
    answer: These days {who} can play three calls and make a bed with square corners.
    asides: [{ about: "Purchase: bugle", text: who is a disgrace to the instrument }]
  - title: Practically Roman
    text: >-
      Henry was one of {count} shoppers who paid good money at the flea market, and the only one who now wears gloves
      to touch what he bought. He says it is an antiquity. His sister has been finding out its real age, and has
      promised herself not to crow.
    about: "Shopper: Henry"
    seeks: Age of purchase
    question: How old was Henry’s purchase?
    answer: It goes back {answer}, and she lasted nearly to the gate.
    asides: [{ about: "Shopper: Henry", text: who has written to the museum }]
  - title: Up the Creek
    text: >-
      Ahoy! You in the canoe! You’ve left your paddle! It’s no good, they’re going backwards round the bend. Quick, we
      had {count} shoppers at the market. What name do I shout?
    about: "Came by: canoe"
    question: Who came by canoe?
    answer: “All under control!” replied {who}, on the way past.
    asides: [{ about: "Came by: canoe", text: who is making excellent speed }]
  - title: Quill’s First Sale
    text: >-
      Eleven years I have kept a stall, and never let a thing go. Then today {count} shoppers came through the market
      with money in their hands, and I had a weak moment. I do not ask to have it back. I ask only to be allowed to
      visit. E. Quill.
    about: "Stall: Quill"
    question: Who bought from Quill?
    answer: Mr Quill calls on {who} on alternate Sundays, and brings polish.
    asides: [{ about: "Stall: Quill", text: who I hope has a dry house }]
  - title: Only Looking
    text: >-
      “I’m only going to look,” said Judith. Of the {count} people who spent money at the flea market that morning,
      she was the one who came home walking sideways, with something behind her back.
    about: "Shopper: Judith"
    seeks: Purchase
    question: What did Judith buy?
    answer: The new {answer} has been put with the other four.
    asides: [{ about: "Shopper: Judith", text: who has no more room at home }]
  - title: The Secret Shelf
    text: >-
      The bookcase has a hidden drawer! And the drawer has the love letters I wrote at sixteen! And some of them
      rhyme! I ran all the way to the flea market, but {count} shoppers had already paid and gone, and so had the
      bookcase.
    about: "Purchase: bookcase"
    question: Who bought the bookcase?
    answer: “I never read a word,” said {who} gently, “and nothing does rhyme with Nigel.”
    asides: [{ about: "Purchase: bookcase", text: who I pray is not the curious sort }]
  - title: Three Wheels and a Bundle
    text: >-
      Of the {count} shoppers at the flea market, one went home by tricycle, down the river
      steps, with the bundle balanced on top. A circus owner saw the whole performance. He has a contract in his
      pocket.
    about: "Came by: tricycle"
    question: Who came by tricycle?
    answer: It was no act, {who} explained; the brakes had gone.
  - title: Four Strings and a Prayer
    text: >-
      The Riverside Ukulele Orchestra is down to one member, who finds the harmonies difficult. He hears that {count}
      shoppers spent money at the flea market, and that one of them left with a ukulele. He has put on a clean shirt.
    about: "Purchase: ukulele"
    question: Who bought the ukulele?
    answer: With the arrival of {who} the orchestra has doubled, and there is talk of a split.
  - title: Gupta’s Guarantee
    text: >-
      CONGRATULATIONS to the hundredth customer at Mrs Gupta’s stall, who left before we could say so. You are one of
      {count} people who shopped at the market today. Whatever you paid, you have won a stuffed pike, five feet long.
      Mrs Gupta will deliver.
    about: "Stall: Gupta"
    question: Who bought from Gupta?
    answer: Though {who} hid behind the sofa, the pike went through the letterbox eventually.
    asides: [{ about: "Stall: Gupta", text: who will need a long shelf }]
  - title: Poles Apart
    text: >-
      A pole has been standing in the middle of the river since the flea market closed, and a heron has moved in. The
      river authority has a list of {count} shoppers. It wishes to hear from the one who came by
      punt.
    about: "Came by: punt"
    question: Who came by punt?
    answer: Having clung to it for twenty minutes, {who} never wishes to see it again.
  - title: Cheap and Cheerful
    text: >-
      “Cheapest stall on the river!” “Cheaper than him!” “Cheaper than either of them!” The market inspector has had
      enough. She will question today’s {count} shoppers, and whoever made the smallest sale may keep the sign. The
      rest must put “Fairly Reasonable”.
    about: "Price: first"
    seeks: Stall
    question: Whose stall made the cheapest sale?
    answer: The sign stays with {answer}, and prices there have gone up to celebrate.
    verbs: { Stall: { is: "was served by [{item}]", isNot: "was not served by {item}" } }
  - title: Sunday on the Quay
    text: >-
      There is a flea market on the quay on the last Sunday of the month. This time {count} friends went along just to
      look, and each of them bought something.
    about: "Purchase: violin"
    question: Who bought the violin?
    answer: The violin went home with {who}.
  - title: By Road and River
    text: >-
      Eel Island’s flea market can be reached by the bridge or by water. The first {count} shoppers this morning had all
      come in different ways.
    about: "Came by: ferry"
    question: Who came by ferry?
    answer: It was {who} who came by ferry.
    verbs: { Came by: { is: "arrived by [{item}]", isNot: "did not arrive by {item}" } }
  - title: Browsing the Stalls
    text: >-
      The traders at the riverside market have had the same pitches for years. On Saturday {count} of them had made a
      sale before nine o’clock.
    about: "Stall: Finnegan"
    question: Who bought from Finnegan?
    answer: Finnegan’s customer was {who}.
  - title: Setting Up Home
    text: >-
      A house shared by {count} students was short of almost everything. They went to the flea market with a list,
      ignored it, and came back with one thing each.
    about: "Price: first"
    needs: [Purchase]
    question: Who paid the least?
    answer: The lowest price was paid by {who}.
  - title: Older Than It Looks
    text: >-
      A valuer had a table at this week’s flea market. She looked at what {count} shoppers had just bought, and told
      them how old it was.
    about: "Shopper: Nina"
    seeks: Age of purchase
    question: How old was Nina’s purchase?
    answer: Nina’s purchase was {answer} old.
  - title: End of the Day
    text: >-
      Prices at the flea market drop sharply once the traders begin packing up. Knowing this, {count} shoppers arrived
      at ten to five and made for different stalls.
    about: "Price: last"
    needs: [Stall]
    question: Who paid the most?
    answer: The highest price was paid by {who}.
  - title: The Bargain Hunters
    text: >-
      Every spring, {count} old school friends meet at the riverside market to see who can find the best bargain. The
      others buy the winner lunch.
    about: "Shopper: Paul"
    seeks: Purchase
    question: What did Paul buy?
    answer: Paul bought the {answer}.
  - title: Getting It Home
    text: >-
      It is easy to buy something at a flea market without thinking how you will carry it. That is what {count} shoppers
      did at Mill Wharf on Sunday.
    about: "Purchase: trombone"
    needs: [Came by]
    question: Who bought the trombone?
    answer: The trombone was bought by {who}.
  - title: A Fine Morning for It
    text: >-
      The sun brought {count} neighbours down to the flea market by the lock. None of them paid the asking price.
    about: "Shopper: Rachel"
    seeks: Price
    question: How much did Rachel pay?
    answer: Rachel paid {answer}.
  - title: Second Hand
    text: >-
      The flea market under the railway arches sells a little of everything. Last week {count} shoppers each found what
      they wanted, at a different stall.
    about: "Purchase: saucepan"
    needs: [Stall]
    question: Who bought the saucepan?
    answer: The saucepan was sold to {who}.

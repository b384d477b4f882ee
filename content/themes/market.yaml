name: The night market
description: A row of food stalls, with their cooks, lanterns and specialities.
words: { verb: works, in: at, place: stall, places: stalls, person: cook, people: cooks }
axis:
  name: Stall
  kind: row
  is: ["runs [stall {item}]", "works at stall {item}"]
  isNot: ["does not run stall {item}", "does not work at stall {item}"]
categories:
  - name: Cook
    who: "{item}"
    items: [Anh, Bashir, Carmen, Dara, Esi, Felipe, Goran, Hye-jin, Ibrahim, Jaya, Lek, Marta, Nico, Priya]
  - name: Dish
    who: ["the cook who sells {item}", "the seller of {item}"]
    is: sells [{item}]
    isNot: does not sell {item}
    mention: the seller of {item}
    items: [curry, dumplings, falafel, kebabs, noodles, paella, samosas, sushi, tacos]
  - name: Lantern
    who: the cook with the {item} lantern
    is: has [the {item} lantern]
    isNot: does not have the {item} lantern
    mention: the {item} lantern
    items: [blue, gold, green, orange, pink, purple, red, white]
  - name: Sweet
    who: the {item} maker
    is: makes [{item}]
    isNot: does not make {item}
    mention: the {item}
    items: [baklava, fudge, halva, jelly, mochi, nougat, sorbet, toffee]
  - name: Juice
    who: the {item} juice seller
    is: sells [{item} juice]
    isNot: does not sell {item} juice
    mention: the {item} juice
    items: [apple, carrot, grape, guava, lime, mango, melon, peach]
  - name: Sign
    who: the cook with the {item} sign
    is: has [the {item} sign]
    isNot: does not have the {item} sign
    mention: the {item} sign
    items: [crane, dragon, elephant, frog, monkey, owl, panda, tiger]
  - name: Secret
    who: the cook who swears by {item}
    is: swears by [{item}]
    isNot: does not swear by {item}
    mention: the {item}
    items: [basil, chilli, cumin, garlic, ginger, nutmeg, paprika, sesame]
  - name: Apron
    who: the cook in the {item} apron
    is: wears [the {item} apron]
    isNot: does not wear the {item} apron
    mention: the {item} apron
    items: [checked, denim, flowery, frilly, leather, patched, spotted, striped]
sentences:
  nextTo:
    - "{a} works next to {b}."
    - "{a} and {b} have neighbouring stalls."
stories:
  - title: Five Stars and a Smudge
    text: >-
      The food critic of the Courier has eaten the best dumplings of her life, and dripped sauce on the one line of her
      notes that says who made them. Her review is due at midnight. The {count} cooks are all too busy to talk.
    about: "Dish: dumplings"
    question: Who sells dumplings?
    answer: The review named {who}, who now has no time to read it.
  - title: Meet Me Under the Lantern
    text: >-
      “Eight o’clock, under the green lantern,” said the note. Tomasz has polished his shoes and arrived early at the
      night market, where it occurs to him that he is colour-blind. A stall number would be a great help.
    about: "Lantern: green"
    seeks: Stall
    question: Which stall has the green lantern?
    answer: He waited at stall {answer}, and at five past eight he was ordering for two.
  - title: Where the Queue Begins
    text: >-
      The mayor is to open the night market by tasting something at stall {first} and saying a few warm words about the
      cook. She has the warm words by heart. Her assistant has two minutes in which to supply the name.
    about: "Stall: first"
    question: Who runs the first stall?
    answer: The mayor praised {who} at length, and went back for more without her chain on.
  - title: Lost for Words
    text: >-
      The market’s announcer accepted a piece of toffee at seven o’clock and has not been able to open his mouth since. It
      has been a wonderfully peaceful evening. The manager would like to place a regular order.
    about: "Sweet: toffee"
    question: Who makes toffee?
    answer: The manager now has a bag from {who} delivered every night at five to seven.
  - title: Grandmother’s Missing Ingredient
    text: >-
      For thirty years Mr Osei has tried to cook like his grandmother, and something has always been missing. Tonight it
      drifted past him on the steam of the night market: nutmeg. He wants to shake somebody’s hand.
    about: "Secret: nutmeg"
    question: Which cook swears by nutmeg?
    answer: He shook hands with {who}, and went home with a whole one in his pocket.
  - title: By the Sign of the Panda
    text: >-
      A small girl has mislaid her father at the night market. She is quite calm, and says that they agreed to meet at the
      panda sign if he ever wandered off. The steward wants to radio ahead to the cook there.
    about: "Sign: panda"
    question: Who has the panda sign?
    answer: The father was found with {who}, being comforted with free samples.
  - title: The End of the Cable
    text: >-
      One long cable powers the whole market, and whenever the band plugs in, stall {last} goes dark. The electrician has
      come to put it right. She has been warned to greet the cook by name and to approach slowly.
    about: "Stall: last"
    question: Who runs the last stall?
    answer: She found {who} cooking by candlelight, and doing twice the usual trade.
  - title: A Long Story
    text: >-
      An official has arrived from the book of records with a tape measure, to see what is claimed to be the longest
      noodle in the country. He has found one end of it by the fountain. It would be quicker to be told the cook’s name.
    about: "Dish: noodles"
    question: Who sells noodles?
    answer: The record would have gone to {who}, had somebody not eaten the middle.
  - title: Visiting Hours
    text: >-
      “Bring me whatever Priya is selling,” says Mrs Rao from her hospital bed, “and don’t let the nurses see.” Her
      grandson reaches the night market with an empty tub and a large coat. He has never met Priya.
    about: "Cook: Priya"
    seeks: Dish
    question: Which dish does Priya sell?
    answer: He smuggled in the {answer}, and the night nurse asked for a fork.
  - title: Frills and Spills
    text: >-
      Two aprons were swapped at the laundry, and a blacksmith has spent the day in one that is not his. His own, a frilly
      one and a present from his daughter, is said to be serving suppers at the night market.
    about: "Apron: frilly"
    question: Who is wearing the frilly apron?
    answer: He got it back from {who}, who had been growing rather fond of it.
  - title: Doctor’s Orders
    text: >-
      The singer with the market band has a throat like sandpaper, and she is on in twenty minutes. Nothing works for her
      but fresh lime juice. The drummer has been sent along the {count} stalls with a jug.
    about: "Juice: lime"
    question: Who sells lime juice?
    answer: She reached the top note, and dedicated it to {who}.
  - title: No Vampires Here
    text: >-
      The guide of the town’s ghost walk, who works in a cape and fangs, likes to end his tour by reeling back in horror
      from whichever stall uses the most garlic. The pitches have been reshuffled, and his party is almost here.
    about: "Secret: garlic"
    seeks: Stall
    question: At which stall is the cook who swears by garlic?
    answer: He collapsed beautifully at stall {answer}, and had his supper there afterwards.
  - title: Melting Moments
    text: >-
      The iceman’s van has broken down two streets away, on the warmest night of the summer. He can carry one block by
      hand, and it must go to whoever makes the sorbet. It is getting lighter as he stands there thinking.
    about: "Sweet: sorbet"
    question: Who makes sorbet?
    answer: He presented {who} with what was, by then, a generous cube.
  - title: The One-Eyed Dragon
    text: >-
      The old signwriter has never been happy with the dragon he painted for the night market, because he forgot its left
      eye. He has come back after eleven years with a small brush. He ought to ask the cook before he climbs up.
    about: "Sign: dragon"
    question: Who has the dragon sign?
    answer: He was sent away by {who}, whose customers like to think that it is winking.
  - title: First Come, First Served
    text: >-
      Every week Mr Whitlock vows to look at all {count} stalls before he chooses, and every week he gets no further than
      stall {first}. His wife, who is at home planning tomorrow’s dinner, would prefer not to cook the same thing.
    about: "Stall: first"
    seeks: Dish
    question: Which dish is sold at the first stall?
    answer: She crossed {answer} off her list, and he came home with a spot on his tie.
  - title: Pan in the Sky
    text: >-
      A pan two metres across has arrived for the paella seller, and it is now dangling over the night market from a
      hoist. The driver can lower it just once. He is leaning out of his cab, asking for a number.
    about: "Dish: paella"
    seeks: Stall
    question: Which stall sells paella?
    answer: It came down at stall {answer} with a note like a cathedral bell.
  - title: Moth Night
    text: >-
      A moth not seen in the county since 1952 has been reported circling a white lantern at the market. Dr Penhale has
      driven ninety miles with a net. She needs the cook’s leave to stand on the counter.
    about: "Lantern: white"
    question: Who has the white lantern?
    answer: While {who} held her ankles, she got a perfect photograph.
  - title: A Mango for the Bride
    text: >-
      They met at this market, when he knocked a cup of mango juice down her coat. Now they are getting married, and the
      best man wants the same juice for the toast. He needs two hundred cups, with lids.
    about: "Juice: mango"
    question: Who sells mango juice?
    answer: The order went to {who}, who threw in a packet of napkins for the groom.
  - title: Goran’s Little Secret
    text: >-
      Goran has turned down money, flattery and a television series sooner than say what he puts in his cooking. A rival
      from across the river has come to the night market in a false moustache. She has been sniffing for an hour.
    about: "Cook: Goran"
    seeks: Secret
    question: Which ingredient does Goran swear by?
    answer: It is {answer}, and Goran, who knew her at once, sent some over with his compliments.
  - title: Closing Time
    text: >-
      The street sweeper works his way down the row each night, and at stall {last} there is always a covered plate
      waiting for him. The cook has gone by then. Tonight he has come early with a bunch of flowers.
    about: "Stall: last"
    question: Who works at the last stall?
    answer: The flowers went to {who}, who had always supposed it was a very tidy cat.
  - title: Patchwork
    text: >-
      A fashion designer has seen the future, and it is a patched apron glimpsed through the smoke of the night market.
      She wants it for her spring show in Paris. Her assistant has been told not to come back without it.
    about: "Apron: patched"
    question: Who wears the patched apron?
    answer: It was lent by {who}, on condition that it came back washed.
  - title: Forty Layers
    text: >-
      Two retired maths teachers have fallen out over how many layers there are in the night market’s baklava. There is
      only one way to settle it. They have brought tweezers, and they need directions.
    about: "Sweet: baklava"
    seeks: Stall
    question: At which stall is the baklava made?
    answer: They bought a piece at stall {answer}, lost count, and had to buy several more.

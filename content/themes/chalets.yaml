name: The mountain village
description: A row of chalets, with their cows, carvings and window boxes.
cover:
  motifs: [snow-capped-mountain, skis, evergreen-tree, mountain-cableway, cheese-wedge, goat]
  colour: blue
  headline: Who is staying where?
words: { verb: lives, place: chalet, places: chalets, person: villager, people: villagers }
axis:
  name: Chalet
  kind: row
  is: ["lives in [chalet {item}]", "lives in the {ordinal} chalet"]
  isNot: ["does not live in chalet {item}", "does not live in the {ordinal} chalet", "is not in chalet {item}"]
categories:
  - name: Villager
    who: "{item}"
    items: [Anneli, Bruno, Chiara, Dario, Elke, Florian, Gisela, Hannes, Ines, Jakob, Katja, Luc]
  - name: Shutters
    who: ["the villager with {item} shutters", "whoever has {item} shutters"]
    is: has [{item}] shutters
    isNot: does not have {item} shutters
    mention: the chalet with {item} shutters
    items: [blue, brown, cream, green, grey, orange, red, yellow]
  - name: Job
    who: the {item}
    is: is [the {item}]
    isNot: is not the {item}
    mention: the {item}
    items: [beekeeper, blacksmith, clockmaker, cobbler, doctor, forester, guide, vet, weaver]
  - name: Cow
    who: "{item}’s owner"
    is: owns [{item}]
    isNot: does not own {item}
    to: "{item} belongs to"
    notTo: "{item} does not belong to"
    mention: "{item}"
    items: [Blossom, Buttercup, Clover, Dolly, Nutmeg, Pepper, Toffee, Truffle]
  - name: Sport
    who: the {item}
    is: is [the {item}]
    isNot: is not the {item}
    mention: the {item}
    items: [climber, curler, cyclist, ice skater, paraglider, skier, sledger, snowboarder]
  - name: Carving
    who: whoever carved the {item}
    is: carved [the {item}]
    isNot: did not carve the {item}
    mention: the carved {item}
    items: [bear, chamois, eagle, ibex, lynx, marmot, owl, squirrel, wolf]
  - name: Dish
    who: whoever makes {item}
    is: makes [{item}]
    isNot: does not make {item}
    mention: the {item}
    items: [barley soup, fondue, gingerbread, goulash, polenta, raclette, rösti, strudel]
  - name: Instrument
    who: the {item} player
    is: plays [the {item}]
    isNot: does not play the {item}
    mention: the {item}
    items: [accordion, alphorn, clarinet, double bass, dulcimer, fiddle, tuba, zither]
  - name: Window box
    who: ["whoever grows {item}", "the villager who grows {item}"]
    is: grows [{item}]
    isNot: does not grow {item}
    mention: the {item}
    items: [begonias, edelweiss, gentians, geraniums, heather, pansies, petunias, primulas]
sentences:
  before:
    - "{a} lives somewhere to the left of {b}."
    - "{b} lives somewhere to the right of {a}."
    - "{a} lives further left than {b}."
    - "{b} lives further right than {a}."
    - "{a} lives at a lower number than {b}."
  directly:
    - "{a} lives directly to the left of {b}."
    - "{b} lives directly to the right of {a}."
    - "{a} lives immediately left of {b}."
    - "{b} lives immediately right of {a}."
    - "{b} lives one door to the right of {a}."
  between:
    - "{b} lives somewhere to the right of {a} and somewhere to the left of {c}."
    - "{b} lives further right than {a} but further left than {c}."
    - "{b} lives further left than {c} but further right than {a}."
  offset:
    - "{a} lives {gap} to the left of {b}."
    - "{b} lives {gap} to the right of {a}."
  nextTo:
    - "{a} lives next door to {b}."
    - "{a} and {b} are next-door neighbours."
    - "{a} and {b} live side by side."
  end:
    - "{a} has one of the two end chalets."
    - "{a} lives at one end of the street or the other."
stories:
  - title: Till the Cows Come Home
    text: >-
      The herd came down from the summer pasture today, all flowers and bells, one cow for each of the {count}
      chalets. All but Dolly turned in at their own gates. Dolly is in the post office.
    about: "Cow: Dolly"
    question: Who owns Dolly?
    answer: With a second-class stamp on her nose, Dolly was led home by {who}.
    asides: [{ about: "Cow: Dolly", text: who is still waiting at the gate }]
  - title: Echo, Echo
    text: >-
      Each evening a shepherd across the valley plays four notes, and from one of the {count} chalets an alphorn
      answers him. This has gone on for nine years. Today he has put on a clean shirt and walked round to introduce
      himself.
    about: "Instrument: alphorn"
    question: Who plays the alphorn?
    answer: He spent the afternoon with {who}, and neither could think of a thing to say.
    asides: [{ about: "Instrument: alphorn", text: who has never missed an evening }]
  - title: Snowed Under
    text: >-
      “I’ve dug out all {count} chalets but the last,” said the plough driver. “There’s only a chimney.” “Is it
      smoking?” “Nicely.” “Then call down it and ask about breakfast.” “I can’t just say ‘Hey, you.’ Who lives there?”
    about: "Chalet: last"
    question: Well, who does?
    answer: Up the chimney came the voice of {who}, asking for two rolls and no hurry.
  - title: Cuckoo!
    text: >-
      The cuckoo in the stationmaster’s clock has taken to coming out backwards. Passengers are missing their trains
      to watch. He has wrapped it in a blanket and carried it up to the {count} chalets, and has breath enough left
      for one flight of steps.
    about: "Job: clockmaker"
    seeks: Chalet
    question: In which chalet does the clockmaker live?
    answer: The cuckoo was cured at chalet {answer}, to the great disappointment of the passengers.
    asides: [{ about: "Job: clockmaker", text: who has a way with difficult cuckoos }]
  - title: Fondue Memories
    text: >-
      I have dined in the great restaurants of four continents, and none has equalled the fondue that I was given,
      during a blizzard, in one of a row of {count} chalets. I was too cold to catch my host’s name. This book is
      humbly dedicated to…
    about: "Dish: fondue"
    question: Whose name should the critic put?
    answer: The book is dedicated to {who}, who had only left the cheese too near the stove.
    asides: [{ about: "Dish: fondue", text: whom I can only call a genius }]
  - title: A Bear Behind the Lamp
    text: >-
      Police report. A visitor saw a bear looming over the door of one of the {count} chalets, and has locked himself
      in his car. The bear is made of wood. He has been told this. The form nevertheless requires “owner of animal”.
    about: "Carving: bear"
    question: Who has the bear carved over the door?
    answer: The policeman wrote down “{who}”, and under “action taken” put “varnish advised”.
    asides: [{ about: "Carving: bear", text: who made the teeth rather too well }]
  - title: Special Delivery by Air
    text: >-
      The bouquet’s at the top, the wedding’s at the bottom, the cable car has stopped and it’s two hours on foot!
      Don’t just stand there, Gustav! One of the {count} villagers up here is a paraglider. Knock on the chalets!
    about: "Sport: paraglider"
    question: Who is the paraglider?
    answer: The bouquet was flown down by {who}, and for once it was the bride who caught it.
    asides: [{ about: "Sport: paraglider", text: who had better be at home }]
  - title: Protected Species
    text: >-
      Day 6. No edelweiss. Blisters. Day 7. No edelweiss. Gave up and caught train. Woman opposite says that it grows
      in a window box on one of the {count} chalets I walked past every morning. Day 7, later. Got off train.
    about: "Window box: edelweiss"
    question: Who grows edelweiss?
    answer: Dr Winkler photographed it by kind permission of {who}, from an angle that leaves out the curtains.
    asides: [{ about: "Window box: edelweiss", text: who has never climbed an inch for it }]
  - title: Bang in the Night
    text: >-
      To the owner of the green shutters, whichever of the {count} chalets is yours. I came here for my nerves. One of
      them bangs. I enclose a hook and a screwdriver. Room 12, Hotel Bellevue.
    about: "Shutters: green"
    question: Who has the green shutters?
    answer: The hook was put up by {who}, and now the guest finds it too quiet to sleep.
    asides: [{ about: "Shutters: green", text: who must sleep like a log }]
  - title: Bruno’s Pride and Joy
    text: >-
      Each of the {count} chalets has its cow, and Bruno is prouder of his than anyone. The bell founder has cast a
      cowbell for his birthday, and needs only her name for the rim. Mistakes in bronze tend to last.
    about: "Villager: Bruno"
    seeks: Cow
    question: What is Bruno’s cow called?
    answer: The bell says “{answer}”, and the cow has been unbearable ever since.
    asides: [{ about: "Villager: Bruno", text: who suspects nothing }]
  - title: Thin Ice
    text: >-
      “Stop the bus!” cried the national coach. Somebody had cut a perfect figure of eight on the lake, and then a
      treble clef. The tracks led back towards the {count} chalets. “Which of those villagers is the ice skater?”
    about: "Sport: ice skater"
    question: Which indeed?
    answer: She begged {who} to come to the city, but there was the cow to think of.
    asides: [{ about: "Sport: ice skater", text: who is wasted up here }]
  - title: Over the Top
    text: >-
      “We have a map,” say the two Englishmen who plan to cross the glacier tomorrow. The woman at the tourist office
      has seen it, and it is a tea towel. She is not letting them out of the door until she has tried the {count}
      chalets and found the guide.
    about: "Job: guide"
    question: Who is the guide?
    answer: They crossed safely behind {who}, and the tea towel came in useful after lunch.
    asides: [{ about: "Job: guide", text: who has rescued better-equipped people }]
  - title: Follow Your Nose
    text: >-
      We never did reach the summit. Halfway up we smelt warm strudel, and we followed it all the way down to a street
      of {count} chalets. Then the wind dropped.
    about: "Dish: strudel"
    seeks: Chalet
    question: At which chalet is the strudel made?
    answer: The hikers ended up at chalet {answer}, and agreed that the view from the table was just as good.
    asides: [{ about: "Dish: strudel", text: whom we already think of as a friend }]
  - title: Oompah Wanted
    text: >-
      PLEASE DO NOT TOUCH THIS TUBA. Dormice are asleep in it. It belongs to somebody in the {count} chalets, who
      should see the caretaker before band practice.
    about: "Instrument: tuba"
    question: Who plays the tuba?
    answer: Until the spring, {who} has agreed to hum.
    asides: [{ about: "Instrument: tuba", text: who may have a quiet winter }]
  - title: Queen of the Alp
    text: >-
      Buttercup has been voted the finest cow in the valley, and her prize is a year’s supply of hay. It is now coming
      up the hairpin bends to the {count} chalets on a very wide trailer. The driver will not be able to turn round
      and try again.
    about: "Cow: Buttercup"
    seeks: Chalet
    question: At which chalet does Buttercup’s owner live?
    answer: The hay was tipped outside chalet {answer}, which should be visible again by March.
    asides: [{ about: "Cow: Buttercup", text: who is going to need a bigger barn }]
  - title: Grandfather’s Mark
    text: >-
      Before he left for Canada, Mrs Hofer’s grandfather carved an animal over the door of each of these {count}
      chalets. He hid his initials in the beard of the ibex. She has come a long way, and would love to be allowed up
      a ladder.
    about: "Carving: ibex"
    question: Who has the ibex carved over the door?
    answer: With {who} steadying the ladder, she found his initials, and her grandmother’s beside them.
  - title: The Goat Did It
    text: >-
      Judge’s remarks, window box class. I was to have seen {count} boxes, one to a chalet, but a goat saw them first.
      The geranium petals in its beard are the finest that I have come across all year. I should like to know who grew
      them.
    about: "Window box: geraniums"
    question: Who grows geraniums?
    answer: First prize went to {who}, for a window box full of stalks.
    asides: [{ about: "Window box: geraniums", text: who deserved better }]
  - title: Late for School
    text: >-
      Mia’s exam is at the foot of the mountain in twenty minutes, and the bus is in a drift. One of the villagers in
      these {count} chalets is a sledger, and can do it in twelve.
    about: "Sport: sledger"
    question: Who is the sledger?
    answer: Mia got there in nine behind {who}, and has now opened her eyes.
    asides: [{ about: "Sport: sledger", text: who does not believe in brakes }]
  - title: Raising the Roof
    text: >-
      Citizens! For this year’s winter fair I promise you the entire village in gingerbread: all {count} chalets, and
      the town hall slightly larger than life. I have informed the newspapers. I shall be informing the baker as soon
      as somebody tells me who it is.
    about: "Dish: gingerbread"
    question: Who is famous for gingerbread?
    answer: The model was built by {who}, and the town hall was eaten first.
    asides: [{ about: "Dish: gingerbread", text: "who will be honoured, I am sure" }]
  - title: Mellow Yellow
    text: >-
      Rescue helicopter to base. You know I always turn for home at the yellow shutters? Well, I hear the owner’s been
      looking at paint charts. There are {count} chalets down there and they’re otherwise identical. Get me a name.
    about: "Shutters: yellow"
    question: Who has the yellow shutters?
    answer: In the interests of aviation, {who} is doing them yellow again.
    asides: [{ about: "Shutters: yellow", text: "who is a landmark, like it or not" }]
  - title: Above the Tree Line
    text: >-
      The hamlet of Oberegg has one street and {count} chalets. The people who live in them all follow different trades.
    about: "Job: weaver"
    question: Who is the weaver?
    answer: The weaver is {who}.
  - title: Down from the Pasture
    text: >-
      The cows come down from the high pasture in September. Each of the {count} villagers in the top street has one to
      welcome home.
    about: "Cow: Nutmeg"
    question: Who owns Nutmeg?
    answer: Nutmeg belongs to {who}.
  - title: Alike but for the Shutters
    text: >-
      The {count} chalets by the church were built by one carpenter to one plan. Visitors tell them apart by the
      shutters.
    about: "Shutters: blue"
    question: Who has blue shutters?
    answer: The blue shutters belong to {who}.
  - title: The Village Band
    text: >-
      Sankt Luzi is so small that its band consists of {count} next-door neighbours. They practise on Thursdays.
    about: "Instrument: zither"
    question: Who plays the zither?
    answer: The zither is played by {who}.
  - title: Midwinter Supper
    text: >-
      When snow closes the pass, the {count} households of the upper village eat together. Each brings the dish that it
      makes best.
    about: "Dish: goulash"
    question: Who makes the goulash?
    answer: The goulash is made by {who}.
  - title: Balconies in Bloom
    text: >-
      Every June the valley gives a prize for the best window box. There are {count} entries in this street alone.
    about: "Window box: pansies"
    question: Who grows pansies?
    answer: The pansies are grown by {who}.
  - title: Long Evenings
    text: >-
      Winter evenings are long in the mountains. Each of these {count} neighbours spent last winter carving an animal to
      go over the door.
    about: "Carving: marmot"
    question: Who carved the marmot?
    answer: The marmot was carved by {who}.
  - title: Out in All Weathers
    text: >-
      Nobody in the {count} chalets at the foot of the lift stays indoors for long. Each is keen on a different sport.
    about: "Villager: Elke"
    seeks: Sport
    question: What does Elke do for sport?
    answer: Elke is the {answer}.

name: The mountain village
description: A row of chalets, with their cows, carvings and window boxes.
words: { verb: lives, place: chalet, places: chalets, person: villager, people: villagers }
axis:
  name: Chalet
  kind: row
  is: ["lives in [chalet {item}]", "lives in the {ordinal} chalet"]
  isNot: ["does not live in chalet {item}", "does not live in the {ordinal} chalet"]
categories:
  - name: Villager
    who: "{item}"
    items: [Anneli, Bruno, Chiara, Dario, Elke, Florian, Gisela, Hannes, Ines, Jakob, Katja, Luc]
  - name: Shutters
    who: the villager with the {item} shutters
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
    mention: "{item}"
    items: [Blossom, Buttercup, Clover, Dolly, Nutmeg, Pepper, Toffee, Truffle]
  - name: Sport
    who: the {item}
    is: is [the {item}]
    isNot: is not the {item}
    mention: the {item}
    items: [climber, curler, cyclist, ice skater, paraglider, skier, sledger, snowboarder]
  - name: Carving
    who: the villager with the carved {item}
    is: has [{a item}] carved over the door
    isNot: does not have {a item} carved over the door
    mention: the carved {item}
    items: [bear, chamois, eagle, ibex, lynx, marmot, owl, squirrel, wolf]
  - name: Dish
    who: the {item} maker
    is: is famous for [{item}]
    isNot: is not famous for {item}
    mention: the {item}
    items: [barley soup, fondue, gingerbread, goulash, polenta, raclette, rösti, strudel]
  - name: Instrument
    who: the {item} player
    is: plays [the {item}]
    isNot: does not play the {item}
    mention: the {item}
    items: [accordion, alphorn, clarinet, double bass, dulcimer, fiddle, tuba, zither]
  - name: Window box
    who: the villager with the {item}
    is: grows [{item}]
    isNot: does not grow {item}
    mention: the box of {item}
    items: [begonias, edelweiss, gentians, geraniums, heather, pansies, petunias, primulas]
sentences:
  nextTo:
    - "{a} lives next door to {b}."
    - "{a} and {b} live in neighbouring chalets."
stories:
  - title: Till the Cows Come Home
    text: >-
      The herd came down from the summer pasture today, all flowers and bells, and every cow turned in at her own gate
      except one. Dolly is standing in the post office. The postmaster would like her collected before she gets to
      the parcels.
    about: "Cow: Dolly"
    question: Who owns Dolly?
    answer: With a second-class stamp on her nose, Dolly was led home by {who}.
  - title: Echo, Echo
    text: >-
      Each evening a shepherd across the valley plays four notes, and each evening an alphorn in the village answers
      him. This has gone on for nine years. Today he has put on a clean shirt and walked round to introduce himself.
    about: "Instrument: alphorn"
    question: Who plays the alphorn?
    answer: He spent the afternoon with {who}, and neither could think of a thing to say.
  - title: Snowed Under
    text: >-
      A metre of snow fell in the night, and all that can be seen of chalet {last} is a chimney, smoking cheerfully.
      The plough driver is going to call down it to ask about breakfast. It seems rude to begin with “Hey, you”.
    about: "Chalet: last"
    question: Who lives in the last chalet?
    answer: Up the chimney came the voice of {who}, asking for two rolls and no hurry.
  - title: Cuckoo!
    text: >-
      The cuckoo in the stationmaster’s clock has taken to coming out backwards. Passengers are missing their trains
      to watch. He has wrapped it in a blanket and carried it up the hill, and has breath enough left for one flight
      of steps.
    about: "Job: clockmaker"
    seeks: Chalet
    question: In which chalet does the clockmaker live?
    answer: The cuckoo was cured at chalet {answer}, to the great disappointment of the passengers.
  - title: Fondue Memories
    text: >-
      A famous restaurant critic was once stranded here by a blizzard and given the best fondue of her life. She was
      too cold at the time to catch her host’s name. Her new book is finished, apart from the dedication.
    about: "Dish: fondue"
    question: Who is famous for fondue?
    answer: The book is dedicated to {who}, who had only left the cheese too near the stove.
  - title: A Bear Behind the Lamp
    text: >-
      A tourist has reported a bear looming over a doorway, and has locked himself in his hire car. The village
      policeman is nearly sure that it is the wooden one. Still, the form has a box for “owner of animal”.
    about: "Carving: bear"
    question: Who has the bear carved over the door?
    answer: The policeman wrote down “{who}”, and under “action taken” put “varnish advised”.
  - title: Special Delivery by Air
    text: >-
      The cable car has broken down with the bride’s bouquet at the top and the wedding at the bottom. It is two hours
      on foot. The bride’s mother has looked at her watch, looked at the sky and asked which villager is the
      paraglider.
    about: "Sport: paraglider"
    question: Who is the paraglider?
    answer: The bouquet was flown down by {who}, and for once it was the bride who caught it.
  - title: Protected Species
    text: >-
      Dr Winkler has climbed for six days in search of edelweiss, and has found blisters. On the train home, a fellow
      passenger mentions that it grows in a window box in the village he has just left. He gets off at the next stop.
    about: "Window box: edelweiss"
    question: Who grows edelweiss?
    answer: He photographed it by kind permission of {who}, from an angle that leaves out the curtains.
  - title: First Light
    text: >-
      For ten weeks each winter the sun never clears the ridge. When it returns, it falls first on the balcony of
      chalet {first}, and the schoolchildren go there to sing. It is due tomorrow, and their new teacher has not yet
      asked permission.
    about: "Chalet: first"
    question: Who lives in chalet 1?
    answer: The sun rose on {who}, who had put on dark glasses for the occasion.
  - title: Bang in the Night
    text: >-
      Whenever the wind comes over the pass, one green shutter bangs until dawn. A guest at the hotel, who came here
      for his nerves, has bought a hook and a screwdriver. He would like to present them in person.
    about: "Shutters: green"
    question: Who has the green shutters?
    answer: The hook was put up by {who}, and now the guest finds it too quiet to sleep.
  - title: Bruno’s Pride and Joy
    text: >-
      The bell founder has cast a splendid cowbell as a surprise for Bruno’s birthday. It needs only the cow’s name
      round the rim. He can hardly ask Bruno, and mistakes in bronze tend to last.
    about: "Villager: Bruno"
    seeks: Cow
    question: What is Bruno’s cow called?
    answer: The bell says “{answer}”, and the cow has been unbearable ever since.
  - title: Thin Ice
    text: >-
      Overnight, somebody has cut a perfect figure of eight on the lake, and then a treble clef. A coach from the
      national team has seen it from the bus. She has made the driver stop and is wading towards the chalets.
    about: "Sport: ice skater"
    question: Who is the ice skater?
    answer: She begged {who} to come to the city, but there was the cow to think of.
  - title: Over the Top
    text: >-
      “We have a map,” say the two Englishmen who plan to cross the glacier tomorrow. The woman at the tourist office
      has seen it, and it is a tea towel. She is not letting them out of the door until she has found the guide.
    about: "Job: guide"
    question: Who is the guide?
    answer: They crossed safely behind {who}, and the tea towel came in useful after lunch.
  - title: Follow Your Nose
    text: >-
      The smell of warm strudel has drifted up the mountain and stopped a party of hikers in their tracks. They have
      abandoned the summit and come down to find it. In the village street, maddeningly, the wind drops.
    about: "Dish: strudel"
    seeks: Chalet
    question: At which chalet is the strudel made?
    answer: They ended up at chalet {answer}, and agreed that the view from the table was just as good.
  - title: Downhill All the Way
    text: >-
      A wheel of cheese has escaped from the dairy lorry, rolled the length of the village and gone in at the door of
      chalet {last}. The driver must apologise, but the owner is out at work. It would help to know what work that is.
    about: "Chalet: last"
    seeks: Job
    question: What is the job of the villager in the last chalet?
    answer: He found the {answer}, who agreed to say no more about it and keep the cheese.
  - title: Oompah Wanted
    text: >-
      A family of dormice has been found asleep in a tuba that was left in the village hall. The caretaker has not the
      heart to move them. Band practice is on Thursday, so he had better get to the player first.
    about: "Instrument: tuba"
    question: Who plays the tuba?
    answer: Until the spring, {who} has agreed to hum.
  - title: Queen of the Alp
    text: >-
      Buttercup has been voted the finest cow in the valley, and her prize is a year’s supply of hay. It is now coming
      up the hairpin bends on a very wide trailer. The driver will not be able to turn round and try again.
    about: "Cow: Buttercup"
    seeks: Chalet
    question: At which chalet does Buttercup’s owner live?
    answer: The hay was tipped outside chalet {answer}, which should be visible again by March.
  - title: Grandfather’s Mark
    text: >-
      Mrs Hofer has come from Canada with her grandfather’s chisel and a family story. Before he emigrated, he carved
      an ibex over a door in this village and hid his initials in its beard. She would love to be allowed up a ladder.
    about: "Carving: ibex"
    question: Who has the ibex carved over the door?
    answer: With {who} steadying the ladder, she found his initials, and her grandmother’s beside them.
  - title: Postcard Perfect
    text: >-
      The village’s best-selling postcard shows chalet {first} in black and white, and a printer in the city has been
      asked to tint it. He has done the sky and the grass with confidence. At the shutters, his brush has stopped.
    about: "Chalet: first"
    seeks: Shutters
    question: What colour are the shutters of chalet 1?
    answer: He made them {answer}, and then got carried away and added a sunset.
  - title: The Goat Did It
    text: >-
      A goat has strolled into the flower show with geranium petals in its beard and a look of deep contentment. The
      judge says that they are the finest petals she has seen all year. She would like to know who grew them.
    about: "Window box: geraniums"
    question: Who grows geraniums?
    answer: First prize went to {who}, for a window box full of stalks.
  - title: Late for School
    text: >-
      The school bus is stuck in a drift, and Mia has an exam at the foot of the mountain in twenty minutes. She has
      revised too hard to miss it. Her father says that the sledger can do the trip in twelve.
    about: "Sport: sledger"
    question: Who is the sledger?
    answer: Mia got there in nine behind {who}, and has now opened her eyes.
  - title: Raising the Roof
    text: >-
      For the winter fair, the mayor wants a model of the entire village in gingerbread, with the town hall slightly
      larger than life. He has already told the newspapers. It remains only to mention it to the person who will be
      doing the baking.
    about: "Dish: gingerbread"
    question: Who is famous for gingerbread?
    answer: The model was built by {who}, and the town hall was eaten first.
  - title: Light in the Window
    text: >-
      Lost in cloud last night, a young surveyor steered for a single lamp and came down safely behind chalet {last}.
      She has since learnt that it is lit every night, just in case. She would like to meet whoever lights it.
    about: "Chalet: last"
    question: Who lives in the last chalet?
    answer: She thanked {who}, and has marked the lamp on the new map.
  - title: Mellow Yellow
    text: >-
      The pilot of the rescue helicopter has always turned for home at the chalet with the yellow shutters. Now she
      hears that the owner has been seen looking at paint charts. She feels that she ought to be consulted.
    about: "Shutters: yellow"
    question: Who has the yellow shutters?
    answer: In the interests of aviation, {who} is doing them yellow again.
  - title: Pole Position
    text: >-
      The route of the great cycle race has been announced, and it bends right round the balcony of chalet {first}. A
      television producer wants to put a camera there. She is quite prepared to beg, as soon as she knows whose
      balcony it is.
    about: "Chalet: first"
    question: Who lives in chalet 1?
    answer: The balcony was lent by {who}, whose washing was seen in ninety countries.

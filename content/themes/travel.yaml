name: Away from it all
description: Travellers, with where they went, how they got there and how long they stayed.
cover:
  motifs: [globe-showing-europe-africa, airplane, luggage, camera, desert-island, compass, world-map, passenger-ship]
  colour: blue
  headline: Who went where in the world?
words: { verb: stayed, is: was, are: were, person: traveller, people: travellers, place: stay, places: stays }
axis:
  name: Stay
  kind: amount
  who: whoever stayed {item}
  is: stayed [{item}]
  isNot: did not stay {item}
  mention: the stay of {item}
  items: [4 nights, 6 nights, 8 nights, 10 nights, 12 nights, 14 nights, 16 nights, 18 nights]
categories:
  - name: Traveller
    who: "{item}"
    items: [Alma, Boris, Carla, Dmitri, Edith, Femi, Grace, Henrik, Isla, Kenji, Marta, Omar, Rosa, Victor]
  - name: Country
    who: ["the visitor to {item}", "the one who went to {item}"]
    is: ["went to [{item}]", "visited {item}"]
    isNot: ["did not go to {item}", "did not visit {item}"]
    mention: "{item}"
    items: [Canada, Egypt, Greece, Iceland, India, Italy, Japan, Kenya, Mexico, Peru]
  - name: Stayed in
    who: whoever slept in the {item}
    is: slept in [{a item}]
    isNot: did not sleep in {a item}
    mention: the {item}
    items: [cabin, castle, farmhouse, hostel, houseboat, lighthouse, tent, treehouse]
  - name: Souvenir
    who: the owner of the {item}
    is: bought [{a item}]
    isNot: did not buy {a item}
    to: the {item} came home with
    notTo: the {item} did not come home with
    mention: the {item}
    items: [carpet, clock, drum, hat, lamp, mask, puppet, vase]
  - name: Job
    who: the {item}
    is: was [the {item}]
    isNot: was not the {item}
    mention: the {item}
    items: [architect, baker, dentist, librarian, nurse, pilot, plumber, teacher]
  - name: Forgot
    who: whoever forgot the {item}
    is: forgot [the {item}]
    isNot: did not forget the {item}
    mention: the {item}
    items: [camera, charger, guidebook, phrasebook, raincoat, sunscreen, swimsuit, toothbrush]
  - name: Month
    optional: true
    who: the {item} traveller
    is: went in [{item}]
    isNot: did not go in {item}
    mention: "{item}"
    items: [January, February, April, June, July, August, October, November]
sentences:
  before:
    - "{a} stayed fewer nights than {b}."
    - "{b} stayed longer than {a}."
    - "{a} was not away as long as {b}."
    - "{b} had a longer trip than {a}."
  directly: &gap
    - "{a} stayed {gap} fewer than {b}."
    - "{b} stayed {gap} longer than {a}."
    - "{b} was away {gap} longer than {a}."
    - "{b} spent {gap} more abroad than {a}."
  offset: *gap
  nextTo: &apart
    - "{a} stayed either {gap} more or {gap} fewer than {b}."
    - "The stays of {a} and {b} differed by {gap}."
  apart: *apart
  end: ["{a} had either the shortest trip or the longest.", "{a} stayed either the fewest nights or the most."]
stories:
  - title: Watering the Plants
    text: >-
      Mrs Ogden holds the keys for {count} neighbours when they go away, and sees to their ferns. She has told them
      that the one who stayed away longest need not bother to ask after theirs.
    about: "Stay: last"
    question: Who was away longest?
    answer: It was {who}, whose fern has been replaced with a similar one.
  - title: Back Already?
    text: >-
      The staff of Compass Travel like to hear how their customers got on. Of the {count} who came in this week, one
      was home before the postcards had been written.
    about: "Stay: first"
    question: Who had the shortest trip?
    answer: It was {who}, who had been worrying about the oven.
  - title: The Slide Show
    text: >-
      The Wanderers’ Club meets once a month, and {count} members have pictures to show tonight. The one who went to
      Egypt has six hundred, and they are nearly all of the same camel.
    about: "Country: Egypt"
    question: Who went to Egypt?
    answer: It was {who}, who still writes to the camel.
    asides: [{ about: "Country: Egypt", text: who made a friend there }]
  - title: Aurora Missed
    text: >-
      Among {count} friends comparing their trips is one who went to Iceland for the northern lights, sat up every
      night but one, and need not be told which night they appeared.
    about: "Country: Iceland"
    question: Who went to Iceland?
    answer: It was {who}, who slept very well that night.
    asides: [{ about: "Country: Iceland", text: who would rather not talk about it }]
  - title: To the Minute
    text: >-
      Since coming home from Japan, one of the {count} regulars on the 8:14 has taken to looking at a watch and
      sighing. They have all been abroad this year, but it has not affected the others so badly.
    about: "Country: Japan"
    question: Who went to Japan?
    answer: It was {who}, who once had an apology for twenty seconds.
  - title: Never After Eleven
    text: >-
      The {count} members of the book group have all been away, and have not discussed the book. One had a holiday in
      Italy, and now tells the others when they may order a cappuccino.
    about: "Country: Italy"
    question: Who went to Italy?
    answer: It was {who}, who says “ciao” to the bus driver.
    asides: [{ about: "Country: Italy", text: who has become an authority }]
  - title: Short of Breath
    text: >-
      Each of {count} old school friends vowed to do something remarkable before turning sixty. One walked for four
      days through the mountains of Peru, and was overtaken by a llama with a suitcase.
    about: "Country: Peru"
    question: Who went to Peru?
    answer: It was {who}, who got there in the end and wept.
  - title: The Big Five
    text: >-
      Of the {count} travellers in the arrivals hall, one has been to Kenya in search of lions. The best picture shows
      a monkey, leaving with the lunch.
    about: "Country: Kenya"
    question: Who went to Kenya?
    answer: It was {who}, who has had it enlarged.
    asides: [{ about: "Country: Kenya", text: who should have shut the window }]
  - title: Mild, They Said
    text: >-
      The cookery class has {count} students, all lately back from abroad with recipes. The one who went to Mexico has
      brought a sauce, and a jug of milk to go with it.
    about: "Country: Mexico"
    question: Who went to Mexico?
    answer: It was {who}, who no longer feels anything.
  - title: An Extra Guest
    text: >-
      One of {count} colleagues stopped in a street in India to ask the way, and spent the next three days at a
      wedding. The others’ trips were more as planned.
    about: "Country: India"
    question: Who went to India?
    answer: It was {who}, who is in all the family photographs.
    asides: [{ about: "Country: India", text: who never found the museum }]
  - title: The Wrong Island
    text: >-
      The ferries of Greece are many, and their signs are in Greek. Of {count} travellers swapping stories, one had a
      wonderful time, and has only just found out where.
    about: "Country: Greece"
    question: Who went to Greece?
    answer: It was {who}, who has booked to make the same mistake next year.
  - title: Just Up the Road
    text: >-
      One of the {count} people at the reunion had flown to Canada to see an aunt, and thought of dropping in on a
      cousin on the other coast after lunch.
    about: "Country: Canada"
    question: Who went to Canada?
    answer: It was {who}, who has since bought a map with a scale on it.
    asides: [{ about: "Country: Canada", text: who had misjudged the distances }]
  - title: Two Hundred Steps
    text: >-
      The brochure promised sea views from every room. Of the {count} customers who booked from it, the one in the
      lighthouse kept leaving things at the bottom.
    about: "Stayed in: lighthouse"
    question: Who stayed there?
    answer: It was {who}, who now has magnificent calves.
    asides: [{ about: "Stayed in: lighthouse", text: who came home very fit }]
  - title: A Room with a Ghost
    text: >-
      The {count} winners of a magazine competition were each sent somewhere unusual. The one who got the castle was
      warned about the Grey Lady, but not about the plumbing.
    about: "Stayed in: castle"
    question: Who slept in the castle?
    answer: It was {who}, who thinks that they may be the same thing.
  - title: Adrift
    text: >-
      One of {count} holidaymakers went to sleep in a houseboat beside a charming village, and woke beside a different
      one. There had been a short talk about knots.
    about: "Stayed in: houseboat"
    question: Who was on board?
    answer: It was {who}, who preferred the second village.
    asides: [{ about: "Stayed in: houseboat", text: who had missed the talk }]
  - title: Under Canvas
    text: >-
      The {count} cousins disagree about what makes a holiday. One insists that nothing beats a tent, and will say so
      again as soon as the cough clears up.
    about: "Stayed in: tent"
    question: Who went camping?
    answer: It was {who}, who found the poles on getting home.
  - title: Room Service
    text: >-
      A travel writer has asked {count} readers about the strangest place they have slept. One had a treehouse, where
      breakfast came up in a bucket and a squirrel took a commission.
    about: "Stayed in: treehouse"
    question: Who slept there?
    answer: It was {who}, who does not sleepwalk, luckily.
    asides: [{ about: "Stayed in: treehouse", text: who has a head for heights }]
  - title: Top Bunk
    text: >-
      At seventy-four, one of the {count} members of the bridge club booked a hostel by mistake, and shared a room
      with five Australians.
    about: "Stayed in: hostel"
    question: Who was it?
    answer: It was {who}, who is meeting them in Bali in the spring.
    asides: [{ about: "Stayed in: hostel", text: who had the time of a lifetime }]
  - title: Peace and Quiet
    text: >-
      Each of {count} city dwellers went away for a rest. The one who picked a farmhouse had not known that a rooster
      goes off more than once.
    about: "Stayed in: farmhouse"
    question: Who stayed on the farm?
    answer: It was {who}, who slept beautifully on the train home.
  - title: Out of Office
    text: >-
      The office got on very well while its {count} managers were away, and best of all while one of them was in a
      cabin with no telephone.
    about: "Stayed in: cabin"
    question: Who was in the cabin?
    answer: It was {who}, for whom the staff have booked it again.
    asides: [{ about: "Stayed in: cabin", text: who could not be reached }]
  - title: Only a Cup of Tea
    text: >-
      All {count} travellers on the airport bus had promised themselves not to buy anything large. One accepted a
      glass of tea in a shop, and is now sitting on a carpet.
    about: "Souvenir: carpet"
    question: Who bought it?
    answer: It was {who}, who has no room that it will fit.
    asides: [{ about: "Souvenir: carpet", text: who hates to seem rude }]
  - title: Something Ticking
    text: >-
      The terminal was cleared for an hour this morning, and {count} passengers were asked about their bags. It all
      ended happily at noon, when one of the bags went “cuckoo”.
    about: "Souvenir: clock"
    question: Who had bought the clock?
    answer: It was {who}, who has apologised to nine hundred people.
  - title: It Looked Right There
    text: >-
      There is a hat in the window of the charity shop, nearly a yard across. It was handed in by one of {count}
      people just back from abroad, who had worn it happily as far as the station.
    about: "Souvenir: hat"
    question: Who bought it?
    answer: It was {who}, who goes past every day to see if it has sold.
    asides: [{ about: "Souvenir: hat", text: who had been in the sun }]
  - title: Handle with Care
    text: >-
      One of {count} travellers nursed a vase through three airports and a night on a ferry, without so much as a
      chip. Underneath, it says that it was made two streets from home.
    about: "Souvenir: vase"
    question: Who bought it?
    answer: It was {who}, who keeps it the right way up.
  - title: A Seat of Its Own
    text: >-
      The flight home was full, with {count} members of one tour aboard. One of them had bought a drum too large for
      the locker, and it was given the window.
    about: "Souvenir: drum"
    question: Who bought the drum?
    answer: It was {who}, who ate both dinners.
    asides: [{ about: "Souvenir: drum", text: who had to buy two tickets }]
  - title: In the Hall at Night
    text: >-
      The {count} residents of Atlas House each brought something back for the shared hallway. Since the carved mask
      went up, nobody has come down for a glass of water.
    about: "Souvenir: mask"
    question: Who brought the mask?
    answer: It was {who}, who is the most frightened of all.
  - title: Three Wishes
    text: >-
      A market trader told one of {count} tourists that a certain brass lamp had remarkable powers. It has now been
      polished every day for a month.
    about: "Souvenir: lamp"
    question: Who bought it?
    answer: It was {who}, who only likes to see it shine.
    asides: [{ about: "Souvenir: lamp", text: who is not superstitious }]
  - title: The Tangled Marionette
    text: >-
      The customs officer had {count} travellers to see before lunch. Three hours later, he is still helping one of
      them to untangle a puppet.
    about: "Souvenir: puppet"
    question: Whose is it?
    answer: It belongs to {who}, and the officer has got it to wave.
  - title: Busman’s Holiday
    text: >-
      There were {count} guests at the welcome dinner, all determined not to think about work. By the dessert, the
      plumber was under the hotel sink.
    about: "Job: plumber"
    question: Who is the plumber?
    answer: It is {who}, who was given the best room for nothing.
    asides: [{ about: "Job: plumber", text: who heard a drip }]
  - title: Is There a Doctor?
    text: >-
      A call went out over the Atlantic for anyone with medical training. Among {count} friends on board was a nurse,
      who had just got comfortable.
    about: "Job: nurse"
    question: Who is the nurse?
    answer: It is {who}, and the baby has been named accordingly.
    asides: [{ about: "Job: nurse", text: who never gets a day off }]
  - title: Back-Seat Flying
    text: >-
      One of the {count} passengers in row twelve is a pilot on holiday, and has been pressing an imaginary pedal
      since takeoff.
    about: "Job: pilot"
    question: Who is the pilot?
    answer: It is {who}, who gave the landing six out of ten.
  - title: Six Thousand Miles
    text: >-
      The teacher chose the most remote beach that money could reach. There were {count} people on it, and then a
      small voice said, “Hello! Are you marking our tests?”
    about: "Job: teacher"
    question: Who is the teacher?
    answer: It is {who}, who had brought them along.
    asides: [{ about: "Job: teacher", text: who had hoped not to be known }]
  - title: Excess Baggage
    text: >-
      The check-in clerk has weighed the cases of {count} travellers, and cannot lift one of them. The librarian says
      that it is only something to read.
    about: "Job: librarian"
    question: Who is the librarian?
    answer: It is {who}, who ran out on the fourth day.
  - title: Mostly Ceilings
    text: >-
      The {count} members of a tour have pooled their photographs. The architect’s are easy to pick out, having no
      people in them and a great many drainpipes.
    about: "Job: architect"
    question: Who is the architect?
    answer: It is {who}, who did not notice that there was a beach.
    asides: [{ about: "Job: architect", text: who is always looking up }]
  - title: Awake at Three
    text: >-
      Each of {count} travellers hoped to sleep late for once. The baker managed until ten past three, and was found
      behind the local bakery, giving advice.
    about: "Job: baker"
    question: Who is the baker?
    answer: It is {who}, who has been offered a partnership.
  - title: By Mime Alone
    text: >-
      All {count} members of the evening class went abroad to try out their languages. One left the phrasebook at
      home, and had to order an egg by acting it.
    about: "Forgot: phrasebook"
    question: Who forgot it?
    answer: It was {who}, who got a round of applause and a whole hen.
    asides: [{ about: "Forgot: phrasebook", text: who has a gift for acting }]
  - title: Medium Rare
    text: >-
      The {count} friends met for lunch the day after they got home. Nobody had to ask which of them had forgotten the
      sunscreen.
    about: "Forgot: sunscreen"
    question: Who was it?
    answer: It was {who}, who ate standing up.
    asides: [{ about: "Forgot: sunscreen", text: who is glowing }]
  - title: You Had to Be There
    text: >-
      One of {count} travellers saw a whale leap through a rainbow at sunset, and had left the camera on the hall
      table. The others are being very nice about it.
    about: "Forgot: camera"
    question: Who saw it?
    answer: It was {who}, who has done a drawing.
  - title: Off the Beaten Track
    text: >-
      Of {count} people who went away this year, one left the guidebook on the bus, saw none of the sights, and had
      the best time of all.
    about: "Forgot: guidebook"
    question: Who was it?
    answer: It was {who}, who means to lose it again.
    asides: [{ about: "Forgot: guidebook", text: who just wandered }]
  - title: The Dry Season
    text: >-
      The agent told all {count} of her customers that it never rains at that time of year. One of them believed her,
      and left the raincoat behind.
    about: "Forgot: raincoat"
    question: Who believed her?
    answer: It was {who}, who came home in a shower curtain.
    asides: [{ about: "Forgot: raincoat", text: who is too trusting }]
  - title: Wish You Were Here
    text: >-
      A postcard has come from Edith, but it has been through the wash. The picture is gone, and so is the stamp. She
      is one of {count} friends who are away just now.
    about: "Traveller: Edith"
    seeks: Country
    question: Where did she go?
    answer: She was in {answer}, and all that can be read is “never again”.
    asides: [{ about: "Traveller: Edith", text: who always sends a card }]
  - title: Something for the Mantelpiece
    text: >-
      Victor always brings his sister a present, and she always has to put it somewhere. He and his friends, {count}
      in all, land this evening, and she would like some warning.
    about: "Traveller: Victor"
    seeks: Souvenir
    question: What has he bought?
    answer: It is the {answer}, and she has cleared a space in the garage.
    asides: [{ about: "Traveller: Victor", text: whose taste is famous }]

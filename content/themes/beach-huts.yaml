name: The beach huts
description: A row of huts by the sea, with their owners’ picnics, hats and finds.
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
    who: the person with the {item} paint
    is: chose [{item}] paint
    isNot: did not choose {item} paint
    mention: the {item} hut
    items: [green, lilac, navy, orange, scarlet, turquoise, white, yellow]
  - name: Sign
    who: the owner of {item}
    is: owns [{item}]
    isNot: does not own {item}
    mention: "{item}"
    items: [Bolthole, Dunrushin, Happy Days, Lazy Daze, Sandy Toes, Seas the Day, Shore Thing, Tide Over]
  - name: Ice cream
    who: the {item} ice cream fan
    is: orders [{item}] ice cream
    isNot: does not order {item} ice cream
    mention: the {item} ice cream
    items: [banana, chocolate, coconut, mango, pistachio, raspberry, toffee, vanilla]
  - name: Pastime
    who: the {item}
    is: is [the {item}]
    isNot: is not the {item}
    mention: the {item}
    items: [angler, birdwatcher, kayaker, kite flyer, rock-pooler, sketcher, snorkeller, sunbather, surfer]
  - name: Find
    who: the finder of the {item}
    is: found [the {item}]
    isNot: did not find the {item}
    mention: the {item}
    items: [anchor, bottle, coin, compass, fossil, oar, pearl, starfish]
  - name: Sandwich
    who: the person with the {item} sandwiches
    is: has packed [{item}] sandwiches
    isNot: has not packed {item} sandwiches
    mention: the {item} sandwich
    items: [cheese, crab, cress, cucumber, egg, ham, hummus, sardine, tomato]
  - name: Inflatable
    who: the owner of the inflatable {item}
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
  nextTo:
    - "{a} is next door to {b}."
    - "{a} and {b} have neighbouring huts."
stories:
  - title: Flamingo Overboard
    text: >-
      The lifeboat was launched at noon to help a tall pink swimmer in difficulties. It has returned with an
      inflatable flamingo. The coxswain is walking up the beach with the casualty under his arm, looking for its next
      of kin.
    about: "Inflatable: flamingo"
    question: Whose is the inflatable flamingo?
    answer: The flamingo was handed back to {who}, with a short talk about string.
  - title: Older Than the Hills
    text: >-
      Professor Amadi had meant to spend her holiday reading. Then she overheard at the kiosk that one of the hut
      owners had picked up a fossil with teeth in it and was using it as a doorstop. Her book is lying face down in the
      sand.
    about: "Find: fossil"
    question: Who found the fossil?
    answer: The fossil is off to the museum, and {who} has been given a very nice brick.
  - title: High Water Mark
    text: >-
      Tonight’s spring tide is expected to reach the steps of hut {first}, where the beach dips. The warden wants
      everything lifted off the floor by six. His list of owners has been through the wash in his shorts.
    about: "Hut: first"
    question: Who has hut 1?
    answer: The warden helped {who} lift everything, and the tide stopped an inch short.
  - title: One Scoop Left
    text: >-
      Mr Rossi stocks pistachio for the sake of a single customer from the huts. Today his nephew is minding the van,
      there is one scoop left, and a coach party is approaching. His orders are to save it for the right person.
    about: "Ice cream: pistachio"
    question: Who always orders pistachio?
    answer: The last scoop was kept for {who}, who for once had been thinking of trying something else.
  - title: A Gull’s-Eye View
    text: >-
      The same gull has stood on the promenade rail since nine, staring at the huts. The deckchair attendant knows
      that look, and knows that it means sardines. He feels that somebody ought to be warned before lunchtime.
    about: "Sandwich: sardine"
    question: Who has packed sardine sandwiches?
    answer: He warned {who}, and while he was doing it the gull took his pasty.
  - title: Hold On to Your Hat
    text: >-
      A panama has come bowling along the sand, cleared two windbreaks and landed on one of the donkeys. It suits her.
      All the same, the donkey man thinks he should find the owner before she starts on the brim.
    about: "Hat: panama"
    question: Who wears the panama?
    answer: The hat went back to {who}, very nearly whole.
  - title: Wish You Were Where?
    text: >-
      “Come for tea, the hut’s called Sandy Toes,” says the postcard. Aunt Maud has come by two trains and a bus, only
      to find that all the name boards are away being varnished. She is carrying a large cake.
    about: "Sign: Sandy Toes"
    seeks: Hut
    question: Which hut is Sandy Toes?
    answer: Aunt Maud and the cake arrived at hut {answer}, both a little sunk in the middle.
  - title: Ring Any Bells?
    text: >-
      A honeymooner has lost his wedding ring off the end of the jetty, after wearing it for four days. He can see it
      glinting down there. His wife is due back from the shops at three, and he hears that one of the hut owners
      snorkels.
    about: "Pastime: snorkeller"
    question: Who is the snorkeller?
    answer: The ring was brought up by {who} at two minutes to three.
  - title: The Councillor Earns His Stripes
    text: >-
      Councillor Bream leaned on a hut to have his photograph taken, and now has scarlet planks printed down his best
      blazer. He has marched off to complain. His secretary, who did see the “Wet Paint” sign, hopes to reach the
      owner first and apologise.
    about: "Paint: scarlet"
    question: Who owns the scarlet hut?
    answer: The secretary apologised to {who}, who only asked for the paint back.
  - title: The Kettle at the End
    text: >-
      The sponsored walkers have done nineteen miles, and were promised tea at hut {last}. Their leader wants to ring
      ahead and say that there are forty of them now. She has a page of names and no idea which is the one.
    about: "Hut: last"
    question: Who has the last hut?
    answer: She got through to {who}, who owns three mugs and has started early.
  - title: To Whom It May Concern
    text: >-
      Thirty years ago, a girl in Norway threw a bottle into the sea with her address inside. Last week she had a
      reply, signed only “from the beach huts”. She has come over on the ferry to shake the finder’s hand.
    about: "Find: bottle"
    question: Who found the bottle?
    answer: She shook hands with {who}, and remarked that the post is no quicker at home.
  - title: Frank’s Usual
    text: >-
      Frank has spent the whole morning mending the sailing club’s trailer and will not take a penny. The juniors have
      clubbed together to buy the biggest ice cream on the seafront instead. They are at the front of the queue, and
      nobody thought to ask the flavour.
    about: "Name: Frank"
    seeks: Ice cream
    question: Which ice cream does Frank always order?
    answer: They bought four scoops of {answer}, and three of them got there.
  - title: Never Smile at a Crocodile
    text: >-
      A small boy refuses to walk past the huts, because he has seen a crocodile go into one. His grandfather says
      that it was only the blow-up kind. The boy requires proof, and the way to the car park lies straight ahead.
    about: "Inflatable: crocodile"
    seeks: Hut
    question: In which hut is the inflatable crocodile?
    answer: They knocked at hut {answer}, and now the boy refuses to leave.
  - title: Rare Visitor
    text: >-
      What has a curved beak, a crest like a fan and no business being on the crazy golf course? The manager has
      closed the ninth hole for it. He would like an expert opinion, and has sent to the huts for the birdwatcher.
    about: "Pastime: birdwatcher"
    question: Who is the birdwatcher?
    answer: “It’s a hoopoe,” whispered {who}, and then had to sit down.
  - title: Picnic Swap
    text: >-
      Two identical cool boxes stood side by side at the bus stop, and the bait seller picked up the wrong one. He now
      has a round of egg sandwiches. Somebody at the huts is about to sit down to a pint of lugworms.
    about: "Sandwich: egg"
    question: Who packed egg sandwiches?
    answer: He reached {who} just as the lid was coming off.
  - title: Heads You Win
    text: >-
      The Gazette’s photographer has snapped the owner of hut {last} for its Lucky Holidaymaker prize. The winner has
      since joined the crowd on the pier. From up on the bandstand, the photographer can see nothing but the tops of
      heads.
    about: "Hut: last"
    seeks: Hat
    question: Which hat should the photographer look for?
    answer: He spotted the {answer} by the slot machines, and handed over five pounds and a stick of rock.
  - title: Pun and Games
    text: >-
      Every August the mayor gives a cup for the hut name that made her groan the loudest. This year Seas the Day has
      won by a distance. The engraver is waiting, and he charges by the hour.
    about: "Sign: Seas the Day"
    question: Who owns Seas the Day?
    answer: The cup went to {who}, who was “shore” there had been some mistake.
  - title: "Forecast: Changeable"
    text: >-
      There is not a cloud in the sky, yet one of the hut owners is wearing a sou’wester. The Punch and Judy man has
      been on this beach long enough to take such things seriously. He wants a word before he sets up his booth.
    about: "Hat: sou’wester"
    question: Who wears the sou’wester?
    answer: On the advice of {who}, he set up under the pier and had the only dry audience in town.
  - title: A Pearl of Great Price
    text: >-
      News of the pearl has reached the jeweller in the High Street, growing a little at each telling. By now it is
      the size of a plum. He has shut the shop and come down in his town shoes to make the finder an offer.
    about: "Find: pearl"
    seeks: Hut
    question: Which hut should the jeweller call at?
    answer: At hut {answer} he was shown the pearl, once he had got out his strongest lens.
  - title: Square One
    text: >-
      The beach café is doing a survey of why nobody from the huts ever buys lunch there. The Saturday girl was meant
      to start at hut {first} and note what was in the sandwiches. She went for a paddle instead, and the form is due.
    about: "Hut: first"
    seeks: Sandwich
    question: Which sandwiches has the owner of hut 1 packed?
    answer: She wrote “{answer}”, and under Comments, “nicer than ours”.
  - title: Strings Attached
    text: >-
      A kite has wound itself three times round the coastguard’s aerial, and he is now picking up a taxi firm in
      Belgium. The string leads off over the dunes and ends in a bush. He has a fair idea that it started at the huts.
    about: "Pastime: kite flyer"
    question: Who is the kite flyer?
    answer: The kite was returned to {who}, and the coastguard rather misses the Belgians.
  - title: True Blue
    text: >-
      For weeks Mrs Anand has been trying to describe to her decorator the colour she wants for her bathroom. Today
      she saw it, on a beach hut: turquoise, but the right turquoise. She will not go home without knowing what it
      said on the tin.
    about: "Paint: turquoise"
    question: Who owns the turquoise hut?
    answer: She tracked down {who}, who had made it by mixing up four leftovers.
  - title: Sealed Off
    text: >-
      A seal pup has hauled itself under hut {last} and gone to sleep. The wildlife officer says it is perfectly well
      and must on no account be disturbed. She needs to catch the owner, who is known to bang the door.
    about: "Hut: last"
    question: Who has the last hut?
    answer: For the next three days, {who} went about on tiptoe.
  - title: The Thousandth Cornet
    text: >-
      The kiosk promised free ices for a year to whoever bought its thousandth cornet of the season. Going through the
      till roll, the owner finds that she sold it yesterday without noticing. It was a toffee one, and it went to the
      huts.
    about: "Ice cream: toffee"
    question: Who always orders toffee?
    answer: The prize goes to {who}, who intends to keep coming in January.
  - title: Under Starter’s Orders
    text: >-
      The raft race is always started by the owner of hut {first}, who has charge of the hooter. Eleven crews are
      lined up in the shallows, and two are already sinking. The new organiser would like to find the starter fairly
      soon.
    about: "Hut: first"
    question: Who has hut 1?
    answer: The hooter was sounded by {who}, and nine rafts set off.

name: Acme Cabs
description: Taxi passengers, their pick-up times and their fares.
cover:
  motifs: [taxi, vertical-traffic-light, world-map, luggage, cityscape, stopwatch]
  colour: yellow
  headline: Who took which cab?
words: { verb: was picked up, is: was, are: were, person: passenger, people: passengers, place: pick-up, places: pick-ups }
axis:
  name: Pick-up
  kind: time
  who: the {item} passenger
  is: ["was picked up at [{item}]", "left at {item}"]
  isNot: ["was not picked up at {item}", "did not leave at {item}"]
  to: the {item} cab was for
  notTo: the {item} cab was not for
  mention: the {item} pick-up
  items: ["2:00", "2:15", "2:30", "2:45", "3:00", "3:15", "3:30", "3:45", "4:00"]
categories:
  - name: Passenger
    who: "{item}"
    traits:
      woman: was a woman
      man: was a man
    items:
      - { name: Adam, traits: [man] }
      - { name: Beatrice, traits: [woman] }
      - { name: David, traits: [man] }
      - { name: Emma, traits: [woman] }
      - { name: Hassan, traits: [man] }
      - { name: Joanna, traits: [woman] }
      - { name: Laura, traits: [woman] }
      - { name: Miriam, traits: [woman] }
      - { name: Oliver, traits: [man] }
      - { name: Roger, traits: [man] }
      - { name: Sophie, traits: [woman] }
      - { name: William, traits: [man] }
  - name: Fare
    kind: price
    words: { verb: paid, less: less, more: more, least: the least, most: the most, much: much, place: fare, places: fares }
    who: whoever paid {item}
    is: paid [{item}]
    isNot: did not pay {item}
    mention: the {item} fare
    items: [£4, £5, £6, £8, £10, £12, £15, £16, £20]
  - name: Destination
    who: ["the passenger for the {item}", "whoever went to the {item}"]
    is: went to [the {item}]
    isNot: did not go to the {item}
    mention: the {item}
    traits:
      indoors: went to an indoor venue
      outdoors: went to an outdoor venue
      sport: went to a sports venue
      not sport: went somewhere unconnected with sport
    items:
      - { name: bowling alley, traits: [indoors, sport] }
      - { name: campsite, traits: [outdoors, not sport] }
      - { name: cinema, traits: [indoors, not sport] }
      - { name: golf course, traits: [outdoors, sport] }
      - { name: gym, traits: [indoors, sport] }
      - { name: library, traits: [indoors, not sport] }
      - { name: racecourse, traits: [outdoors, sport] }
      - { name: rose garden, traits: [outdoors, not sport] }
  - name: Luggage
    who: the passenger with the {item}
    is: had [the {item}]
    isNot: did not have the {item}
    to: the {item} belonged to
    notTo: the {item} did not belong to
    mention: the {item}
    traits:
      animal: travelled with an animal
      instrument: travelled with an instrument
      large: travelled with something large
      small: travelled with something small
    items:
      - { name: goat, traits: [animal, large] }
      - { name: goldfish, traits: [animal, small] }
      - { name: hamster, traits: [animal, small] }
      - { name: harmonica, traits: [instrument, small] }
      - { name: harp, who: the harpist, traits: [instrument, large] }
      - { name: piccolo, who: the piccolo player, traits: [instrument, small] }
      - { name: tuba, who: the tuba player, traits: [instrument, large] }
      - { name: wolfhound, traits: [animal, large] }
  - name: Driver
    who: "{item}’s passenger"
    is: rode with [{item}]
    isNot: did not ride with {item}
    to: "{item} drove"
    notTo: "{item} did not drive"
    mention: "{item}’s cab"
    items: [Blake, Chaudhry, Doyle, Fenwick, Kaplan, Mbeki, Pratt, Silva, Truscott]
  - name: Chat
    optional: true
    who: whoever talked about {item}
    is: talked about [{item}]
    isNot: did not talk about {item}
    mention: the chat about {item}
    items: [bees, football, ghosts, knitting, marmalade, parking, pyramids, roadworks, the weather]
sentences:
  before:
    - "{a} was picked up earlier than {b}."
    - "{b} set off later than {a}."
    - "{a} took an earlier cab than {b}."
    - "{b} was collected some time after {a}."
  directly: &gap
    - "{a} was picked up {gap} before {b}."
    - "{b} set off {gap} after {a}."
    - "{a} left {gap} earlier than {b}."
    - "{b} was collected {gap} later than {a}."
  offset: *gap
stories:
  - title: Control to All Cars
    text: >-
      “Maureen to all cars. We’ve had {count} passengers this afternoon, so you may as well own up. Who had the goat? Only it’s eaten a seat belt and the street atlas from K to R.
      Hello? Anybody?”
    about: "Luggage: goat"
    question: Who travelled with the goat?
    answer: A new atlas has come from {who}, and Acme Cabs can go to Market Street again.
    asides: [{ about: "Luggage: goat", text: who owes the firm an atlas }]
  - title: The Millionth Mile
    text: >-
      Acme Cabs is proud to announce that its millionth mile was driven today, on the earliest of the afternoon’s
      {count} pick-ups. The passenger who shared in this historic moment will be presented by the Chairman with a
      commemorative air freshener.
    about: "Pick-up: first"
    question: Who was picked up first?
    answer: Every room in the house now reminds {who} of a pine forest with a meter running.
  - title: End of the Shift
    text: >-
      We picked up {count} passengers this afternoon, and the last of them left a bag of hot doughnuts on the back
      seat. We held a short meeting about it. There is now only a bag, and we feel that we ought to say something.
    about: "Pick-up: last"
    question: Who was picked up last?
    answer: Luckily {who} had meant them as the tip.
  - title: The Scenic Route
    text: >-
      Of the {count} passengers picked up today, only Emma travelled by way of three wrong turnings and a car wash.
      She says that she quite enjoyed it. The office insists on giving back her fare.
    about: "Passenger: Emma"
    seeks: Fare
    question: How much did Emma pay?
    answer: She got her {answer} back, and has booked the same route for her birthday.
    asides: [{ about: "Passenger: Emma", text: who arrived beautifully waxed }]
  - title: Strings Through the Sunroof
    text: >-
      And now an appeal. Lots of you have called the show about that lovely music on the bypass. It was a harp,
      sticking out of a taxi, with the wind going through it. Acme Cabs picked up {count} passengers today, so if you were the one, do get in touch. We owe you royalties.
    about: "Luggage: harp"
    question: Who travelled with the harp?
    answer: “Forty Miles an Hour”, by {who}, is at number nine.
    asides: [{ about: "Luggage: harp", text: whose fan mail is piling up }]
  - title: Don’t Look in the Mirror
    text: >-
      One of the drivers will no longer work after dark, go down Abbey Lane or be left alone in the garage. It all
      dates from a chat about ghosts. Maureen has a list of the afternoon’s {count} pick-ups, and when she finds
      that passenger, there is going to be a retraction.
    about: "Chat: ghosts"
    question: Who talked about ghosts?
    answer: “Of course I made it up,” said {who}. “Well, most of it.”
    asides: [{ about: "Chat: ghosts", text: who did all the voices }]
  - title: Follow That Cab!
    text: >-
      Somebody said it! After thirty years! Jumped in, pointed and actually said it! Fenwick was so overcome that he
      never asked why, or even who. Acme’s drivers made {count} pick-ups this afternoon, and he
      will not sleep until he knows which passenger was his.
    about: "Driver: Fenwick"
    question: Who was driven by Fenwick?
    answer: The cab in front had {who}’s scarf shut in its door.
    asides: [{ about: "Driver: Fenwick", text: who said thank you so nicely }]
  - title: Alibi for Roger
    text: >-
      “Is that Acme Cabs? My son-in-law Roger tells me that he missed my slides of Norway because his taxi came late.
      I’m sure that it did. You had {count} passengers to pick up, after all. I should just like to know the time.”
    about: "Passenger: Roger"
    seeks: Pick-up
    question: When was Roger picked up?
    answer: It was {answer} on the dot, and the slides will be shown again on Sunday.
    asides: [{ about: "Passenger: Roger", text: who has seen Norway before }]
  - title: Thick Cut
    text: >-
      For four miles a passenger explained the secret of perfect marmalade, and got out just before the vital part.
      The driver now has a vat of oranges on the boil. He has radioed the office for the names of all {count} passengers, and he sounds frightened.
    about: "Chat: marmalade"
    question: Who talked about marmalade?
    answer: Maureen put {who} through to all cars, and the whole fleet has since won prizes.
    asides: [{ about: "Chat: marmalade", text: who alone can save the batch }]
  - title: Where’s Miriam?
    text: >-
      Nineteen of us have been crouching behind Miriam’s sofa since lunch, waiting to shout “Surprise!” It seems that
      she went out in a taxi. The firm picked up {count} people and will only drop hints about who went where and
      when. Our knees cannot take much more.
    about: "Passenger: Miriam"
    seeks: Destination
    question: Where did Miriam go?
    answer: Nineteen people and a sofa have set off for the {answer}.
    asides: [{ about: "Passenger: Miriam", text: who merely booked a cab }]
  - title: Quiet, Please
    text: >-
      “Keep the engine running,” said the passenger, and went into the library with a book that was due back in 1987.
      That was hours ago. The driver has had the office read him the day’s {count} pick-ups, so that he will know whom
      to ask for.
    about: "Destination: library"
    question: Who went to the library?
    answer: He found {who} shelving, with eleven years of the fine still to work off.
    verbs: { Destination: { is: "asked for [the {item}]", isNot: "did not ask for the {item}" } }
    asides: [{ about: "Destination: library", text: who is a slow reader }]
  - title: Oom, Pah, Stuck
    text: >-
      Fire brigade report. Called to Acme Cabs, which had made {count} pick-ups, all but one
      without incident. Removed one tuba from one taxi. Equipment used: rope, butter. Recommend that the passenger be
      traced and asked to do it again for training purposes.
    about: "Luggage: tuba"
    question: Who travelled with the tuba?
    answer: Every second Thursday, {who} gets stuck for the good of the community.
    asides: [{ about: "Luggage: tuba", text: who was shaken but in tune }]
  - title: First Off the Rank
    text: >-
      Whoever makes the earliest pick-up of the afternoon gets out of washing the office mugs. Today {count} drivers
      took a passenger each, and every one of them claims it. The mugs are beginning to support life.
    about: "Pick-up: first"
    seeks: Driver
    question: Which driver made the first pick-up?
    answer: It was {answer}, the only one who never uses a mug.
  - title: Pitch Imperfect
    text: >-
      A bag of tent pegs has turned up in one of the cabs, and the wind is getting up. Maureen booked {count} pick-ups
      this afternoon. She keeps thinking about the passenger who went to the campsite.
    about: "Destination: campsite"
    question: Who went to the campsite?
    answer: The driver who took the bag out met {who} coming the other way, about ten feet up.
  - title: The Afternoon Book
    text: >-
      Acme Cabs had {count} bookings on Monday afternoon, all of them short trips across town. For once, every car was
      on time.
    about: "Destination: cinema"
    question: Who went to the cinema?
    answer: The passenger for the cinema was {who}.
  - title: On the Rank
    text: >-
      There were {count} cabs waiting outside the station after lunch, and by four o’clock each had found a passenger.
    about: "Driver: Kaplan"
    question: Who rode with Kaplan?
    answer: Kaplan drove {who}.
  - title: No Extra Charge
    text: >-
      Acme Cabs makes no charge for luggage, and people take advantage. Each of yesterday’s {count} passengers had
      either an animal or a musical instrument.
    about: "Luggage: hamster"
    question: Who had the hamster?
    answer: The hamster belonged to {who}.
    verbs: { Luggage: { is: "brought [the {item}]", isNot: "did not bring the {item}" } }
  - title: The Bus Strike
    text: >-
      With no buses running on Wednesday, {count} people who would never normally take a taxi had to ring for one.
    about: "Pick-up: first"
    needs: [Destination]
    question: Who was picked up first?
    answer: The first cab was for {who}.
  - title: Cashing Up
    text: >-
      At the end of the shift, the drivers hand in their fares and Maureen enters them in the book. Today there were
      {count} to write down.
    about: "Passenger: Laura"
    seeks: Fare
    question: How much did Laura pay?
    answer: Laura paid {answer}.
  - title: A Wet Afternoon
    text: >-
      It began to pour at two o’clock, and the telephone at Acme Cabs began to ring. Soon all {count} drivers were out.
    about: "Pick-up: last"
    needs: [Driver]
    question: Who was picked up last?
    answer: The last cab was for {who}.
  - title: From the Hotel
    text: >-
      The porter at the Royal George called taxis for {count} guests this afternoon. None of them was going the same
      way.
    about: "Passenger: David"
    seeks: Destination
    question: Where did David go?
    answer: David went to the {answer}.
  - title: Small Talk
    text: >-
      A taxi driver has to be a good listener. Each of this afternoon’s {count} passengers had a pet subject, and kept
      to it for the whole journey.
    about: "Chat: parking"
    question: Who talked about parking?
    answer: It was {who} who talked about parking.
  - title: Account Customers
    text: >-
      Acme Cabs has {count} regular customers, who always ask for their own drivers. As it happened, they all wanted a
      car on Friday.
    about: "Passenger: Sophie"
    seeks: Driver
    needs: [Fare]
    question: Who drove Sophie?
    answer: Sophie’s driver was {answer}.
  - title: Room in the Back
    text: >-
      The firm’s new cabs are a good deal roomier than the old ones. That was just as well today, when {count}
      passengers each had something unusual to take across town.
    about: "Luggage: wolfhound"
    needs: [Destination]
    question: Who had the wolfhound?
    answer: The wolfhound went with {who}.

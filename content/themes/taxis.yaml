name: Acme Cabs
description: Taxi passengers, their pick-up times and their fares.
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
      “Maureen to all cars. We’ve had {count} passengers this afternoon, and I’ve got the pick-up times in front of
      me, so you may as well own up. Who had the goat? Only it’s eaten a seat belt and the street atlas from K to R.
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
  - title: Doyle Speaks
    text: >-
      In nineteen years at the wheel, Doyle has never said more than “Where to?” Today he came back to the office and
      remarked that it was nice out. The other drivers are going through the afternoon’s {count} pick-ups, time by
      time, to see which passenger has done this to him.
    about: "Driver: Doyle"
    question: Who was driven by Doyle?
    answer: All that {who} had done was to let him get a word in.
    asides: [{ about: "Driver: Doyle", text: who has worked a small miracle }]
  - title: Strings Through the Sunroof
    text: >-
      And now an appeal. Lots of you have called the show about that lovely music on the bypass. It was a harp,
      sticking out of a taxi, with the wind going through it. Acme Cabs picked up {count} passengers at various times
      today, so if you were the one, do get in touch. We owe you royalties.
    about: "Luggage: harp"
    question: Who travelled with the harp?
    answer: “Forty Miles an Hour”, by {who}, is at number nine.
    asides: [{ about: "Luggage: harp", text: whose fan mail is piling up }]
  - title: Don’t Look in the Mirror
    text: >-
      One of the drivers will no longer work after dark, go down Abbey Lane or be left alone in the garage. It all
      dates from a chat about ghosts. Maureen has the times of the afternoon’s {count} pick-ups, and when she finds
      that passenger, there is going to be a retraction.
    about: "Chat: ghosts"
    question: Who talked about ghosts?
    answer: “Of course I made it up,” said {who}. “Well, most of it.”
    asides: [{ about: "Chat: ghosts", text: who did all the voices }]
  - title: Follow That Cab!
    text: >-
      Somebody said it! After thirty years! Jumped in, pointed and actually said it! Fenwick was so overcome that he
      never asked why, or even who. Acme’s drivers made {count} pick-ups this afternoon, each at its own time, and he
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
  - title: Steady Round the Bends
    text: >-
      One of today’s {count} passengers had a brimming goldfish bowl for luggage, and not a drop was spilt. The driver
      is applying to be a royal chauffeur and needs a reference. He has asked to see the list of pick-up times.
    about: "Luggage: goldfish"
    question: Who travelled with the goldfish?
    answer: “The fish had no idea that it had been out,” wrote {who}.
    asides: [{ about: "Luggage: goldfish", text: whose knees stayed perfectly dry }]
  - title: A Hot Tip
    text: >-
      Monday. Firm had {count} pick-ups. My passenger, for the racecourse, gave me the name of a horse instead of a
      tip. Tuesday. Went to see horse. Wednesday. Seem to have bought horse. Thursday. What do they eat? Must look up
      Monday’s times and find that passenger.
    about: "Destination: racecourse"
    question: Who went to the racecourse?
    answer: Unfortunately the name was all that {who} knew about it.
    verbs: { Destination: { is: "was dropped at [the {item}]", isNot: "was not dropped at the {item}" } }
    asides: [{ about: "Destination: racecourse", text: who has a lot to answer for }]
  - title: Thick Cut
    text: >-
      For four miles a passenger explained the secret of perfect marmalade, and got out just before the vital part.
      The driver now has a vat of oranges on the boil. He has radioed the office for the names and times of all
      {count} pick-ups, and he sounds frightened.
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
      Fire brigade report. Called to Acme Cabs, which had made {count} pick-ups at different times, all but one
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
  - title: Purl of Wisdom
    text: >-
      POLICE NOTICE. A red thread is at present wound round most of the town. It appears to have caught in a taxi
      during a long talk about knitting. Officers are checking the pick-up times of {count} passengers, one of whom is
      holding the other end.
    about: "Chat: knitting"
    question: Who talked about knitting?
    answer: Rather than waste it, {who} is knitting the way back, and has reached the bypass.
    asides: [{ about: "Chat: knitting", text: who must be running short of yarn }]
  - title: Meter Made
    text: >-
      William’s employer allows him one taxi a year, and today was the day. He was so busy waving to people that he
      forgot the receipt. Accounts will accept instead a full statement of the times and fares of all {count}
      passengers.
    about: "Passenger: William"
    seeks: Fare
    question: How much did William pay?
    answer: The year’s transport budget is closed at {answer}.
    asides: [{ about: "Passenger: William", text: who wore a new tie for the occasion }]
  - title: Pitch Imperfect
    text: >-
      A bag of tent pegs has turned up in one of the cabs, and the wind is getting up. Maureen booked {count} pick-ups
      this afternoon. She keeps thinking about the passenger who went to the campsite.
    about: "Destination: campsite"
    question: Who went to the campsite?
    answer: The driver who took the bag out met {who} coming the other way, about ten feet up.
  - title: Famous Last Words
    text: >-
      I say “Quite right” and “You’re not wrong”, and I think about my supper. It has never failed. But the firm had
      {count} talkative passengers today, I picked up the last, and I seem to have agreed to give a lecture on the
      subject at the town hall.
    about: "Pick-up: last"
    seeks: Chat
    question: What did the last passenger talk about?
    answer: My hour on {answer} was thought the best of the season.
    verbs: { Chat: { is: "chatted about [{item}]", isNot: "did not chat about {item}" } }

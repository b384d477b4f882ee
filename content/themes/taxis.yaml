name: Acme Cabs
description: Taxi passengers, their pick-up times and their fares.
words: { verb: was picked up, is: was, are: were, person: passenger, people: passengers, place: pick-up, places: pick-ups }
axis:
  name: Pick-up
  kind: time
  who: the {item} passenger
  is: was picked up at [{item}]
  isNot: was not picked up at {item}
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
    who: the passenger who paid {item}
    is: paid [{item}]
    isNot: did not pay {item}
    mention: the {item} fare
    items: [£4, £5, £6, £8, £10, £12, £15, £16, £20]
  - name: Destination
    who: the passenger for the {item}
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
    is: travelled with [the {item}]
    isNot: did not travel with the {item}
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
      - { name: harp, traits: [instrument, large] }
      - { name: piccolo, traits: [instrument, small] }
      - { name: tuba, traits: [instrument, large] }
      - { name: wolfhound, traits: [animal, large] }
  - name: Driver
    who: "{item}’s passenger"
    is: was driven by [{item}]
    isNot: was not driven by {item}
    mention: "{item}’s cab"
    items: [Blake, Chaudhry, Doyle, Fenwick, Kaplan, Mbeki, Pratt, Silva, Truscott]
  - name: Chat
    who: the passenger who discussed {item}
    is: talked about [{item}]
    isNot: did not talk about {item}
    mention: the chat about {item}
    items: [bees, football, ghosts, knitting, marmalade, parking, pyramids, roadworks, the weather]
stories:
  - title: Control to All Cars
    text: >-
      “Which of you had the goat?” asks Maureen on the radio. “Only it’s eaten a seat belt, the street atlas from K to
      R, and the tip.” Nobody answers. She pulls the afternoon’s bookings towards her and looks for the passenger.
    about: "Luggage: goat"
    question: Who travelled with the goat?
    answer: A new atlas has come from {who}, and Acme Cabs can go to Market Street again.
  - title: The Millionth Mile
    text: >-
      Acme Cabs passed its millionth mile during the first booking of the afternoon, and the owner wants to present a
      commemorative air freshener. He has hired a photographer. It would be a pity to knock at the wrong door.
    about: "Pick-up: first"
    question: Who was picked up first?
    answer: Every room in the house now reminds {who} of a pine forest with a meter running.
  - title: End of the Shift
    text: >-
      The afternoon’s last passenger left a bag of hot doughnuts on the back seat. The drivers held a short meeting
      about it, and there is now only a bag. They would like to send their apologies, and ask where they came from.
    about: "Pick-up: last"
    question: Who was picked up last?
    answer: Luckily {who} had meant them as the tip.
  - title: The Scenic Route
    text: >-
      Emma was taken to her destination by way of three wrong turnings and a car wash. The office has offered her the
      whole fare back. She says that she quite enjoyed the car wash, but they insist on looking up the amount.
    about: "Passenger: Emma"
    seeks: Fare
    question: How much did Emma pay?
    answer: She got her {answer} back, and has booked the same route for her birthday.
  - title: Doyle Speaks
    text: >-
      In nineteen years at the wheel, Doyle has never been known to say more than “Where to?” Today he came back to the
      office and remarked that it was nice out. The other drivers want to know who has had this effect on him.
    about: "Driver: Doyle"
    question: Who was driven by Doyle?
    answer: All that {who} had done was to let him get a word in.
  - title: Strings Through the Sunroof
    text: >-
      A cab crossed the bypass today with a harp sticking out of the roof, and the wind played it all the way. Eleven
      people have rung the radio station to ask for the name of the piece. The station would like to pay somebody
      royalties.
    about: "Luggage: harp"
    question: Who travelled with the harp?
    answer: “Forty Miles an Hour”, by {who}, is at number nine.
  - title: Don’t Look in the Mirror
    text: >-
      One of the drivers refuses to work after dark, or to go down Abbey Lane, or to be left alone in the garage. It
      all dates from a chat about ghosts this afternoon. Maureen wants that passenger to ring up and say it was
      invented.
    about: "Chat: ghosts"
    question: Who talked about ghosts?
    answer: “Of course I made it up,” said {who}. “Well, most of it.”
  - title: Follow That Cab!
    text: >-
      All his life Fenwick has waited for a passenger to leap in and say it, and today one did. He was so overcome that
      he forgot to ask why. He cannot sleep until he knows what he was part of.
    about: "Driver: Fenwick"
    question: Who was driven by Fenwick?
    answer: The cab in front had {who}’s scarf shut in its door.
  - title: Alibi for Roger
    text: >-
      Roger says that he missed his mother-in-law’s slide show because the taxi came late. His mother-in-law has rung
      the cab office, in a friendly way, to ask just when it did come. Maureen has never falsified a record.
    about: "Passenger: Roger"
    seeks: Pick-up
    question: When was Roger picked up?
    answer: It was {answer} on the dot, and the slides will be shown again on Sunday.
  - title: Steady Round the Bends
    text: >-
      Never has an Acme cab been driven so smoothly as it was today, with a brimming goldfish bowl on the back seat.
      Not a drop was spilt. The driver is applying for a job with the Queen of Denmark, and needs a reference.
    about: "Luggage: goldfish"
    question: Who travelled with the goldfish?
    answer: “The fish had no idea that it had been out,” wrote {who}.
  - title: A Hot Tip
    text: >-
      Instead of a tip, the passenger for the racecourse gave the driver the name of a horse. He thought it a poor
      exchange until he met the horse, which now has a home in his garden. He has some questions about hay.
    about: "Destination: racecourse"
    question: Who went to the racecourse?
    answer: Unfortunately the name was all that {who} knew about it.
  - title: Thick Cut
    text: >-
      For four miles a passenger explained the secret of perfect marmalade, and arrived just before the vital part. The
      driver has twelve pounds of oranges on the boil. He has radioed the office, and he sounds frightened.
    about: "Chat: marmalade"
    question: Who talked about marmalade?
    answer: Maureen put {who} through to all cars, and the whole fleet has since won prizes.
  - title: Where’s Miriam?
    text: >-
      Miriam’s friends have planned a surprise party and are crouching behind her sofa. Unfortunately she has gone out
      in a taxi. After two hours their knees are giving way, and they have decided to take the party to her.
    about: "Passenger: Miriam"
    seeks: Destination
    question: Where did Miriam go?
    answer: Nineteen people and a sofa have set off for the {answer}.
  - title: Quiet, Please
    text: >-
      The passenger for the library was returning a book borrowed in 1987, and asked the driver to wait outside with
      the engine running. That was some time ago. He would like to know whom to ask for when he goes in.
    about: "Destination: library"
    question: Who went to the library?
    answer: He found {who} shelving, with eleven years of the fine still to work off.
  - title: Oom, Pah, Stuck
    text: >-
      Getting the tuba into the cab was easy. It took the fire brigade to get it out, and the chief officer wants to
      use the case for training. He needs the owner to bring it along and do exactly the same again.
    about: "Luggage: tuba"
    question: Who travelled with the tuba?
    answer: Every second Thursday, {who} gets stuck for the good of the community.
  - title: First Off the Rank
    text: >-
      Whoever takes the first booking of the afternoon gets out of washing the office mugs. Every driver claims to have
      done so, and the mugs are beginning to support life. Maureen opens the book to settle it.
    about: "Pick-up: first"
    seeks: Driver
    question: Which driver made the first pick-up?
    answer: It was {answer}, the only one who never uses a mug.
  - title: Purl of Wisdom
    text: >-
      A ball of wool was shut in a cab door during a long talk about knitting, and there is now a red thread round most
      of the town. The police have asked for it to be wound up, starting from the passenger’s end.
    about: "Chat: knitting"
    question: Who talked about knitting?
    answer: Rather than waste it, {who} is knitting the way back, and has reached the bypass.
  - title: Meter Made
    text: >-
      William’s employer allows him one taxi a year, and he has been saving it up since January. Today was the day. He
      was so busy waving to people that he forgot the receipt, and Accounts will not take his word.
    about: "Passenger: William"
    seeks: Fare
    question: How much did William pay?
    answer: The year’s transport budget is closed at {answer}.
  - title: Pitch Imperfect
    text: >-
      A bag of tent pegs has turned up in the boot of one of the cabs. The wind is getting up, and Maureen keeps
      thinking about the passenger who went to the campsite. She has a driver ready to take them out.
    about: "Destination: campsite"
    question: Who went to the campsite?
    answer: He met {who} coming the other way, about ten feet up.
  - title: Famous Last Words
    text: >-
      The driver on the afternoon’s final booking agreed politely with everything that was said, without listening. He
      now finds that he is to give a lecture on it at the town hall. It would help him to know the subject.
    about: "Pick-up: last"
    seeks: Chat
    question: What did the last passenger talk about?
    answer: His hour on {answer} was thought the best of the season.

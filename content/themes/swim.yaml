name: The sponsored swim
description: Swimmers, their starting times and the lengths that they swam.
words: { verb: started, is: was, are: were, person: swimmer, people: swimmers, place: starting time, places: starting times }
axis:
  name: Start
  kind: time
  who: the swimmer who started at {item}
  is: started at [{item}]
  isNot: did not start at {item}
  mention: the {item} start
  items: ["9:00", "9:20", "9:40", "10:00", "10:20", "10:40", "11:00", "11:20", "11:40"]
categories:
  - name: Swimmer
    who: "{item}"
    traits:
      woman: was a woman
      man: was a man
    items:
      - { name: Alice, traits: [woman] }
      - { name: Bridget, traits: [woman] }
      - { name: Colin, traits: [man] }
      - { name: Edward, traits: [man] }
      - { name: Fatima, traits: [woman] }
      - { name: George, traits: [man] }
      - { name: Helen, traits: [woman] }
      - { name: Ibrahim, traits: [man] }
      - { name: Lucy, traits: [woman] }
      - { name: Martin, traits: [man] }
      - { name: Peter, traits: [man] }
      - { name: Sonia, traits: [woman] }
  - name: Distance
    kind: amount
    words:
      verb: swam
      less: fewer lengths
      more: more lengths
      least: the fewest lengths
      most: the most lengths
      much: far
      place: distance
      places: distances
    who: the swimmer who did {item}
    is: swam [{item}]
    isNot: did not swim {item}
    mention: the swim of {item}
    sentences:
      before: ["{a} swam fewer lengths than {b}.", "{b} swam further than {a}."]
      between:
        - "{a} swam fewer lengths than {b}, and {c} swam further than both."
        - "{b} swam further than {a} but not as far as {c}."
      offset: ["{a} swam exactly {gap} fewer than {b}.", "{b} swam exactly {gap} further than {a}."]
      multiple: ["{a} swam {times} as far as {b}.", "{b} did well, but {a} swam {times} as far."]
      total: ["{a} and {b} swam {total} between them.", "{b} and {a} swam a total of {total}."]
      end: ["{a} swam either the fewest lengths or the most.", "{a} swam either the longest distance or the shortest."]
    items: [4 lengths, 6 lengths, 8 lengths, 10 lengths, 12 lengths, 16 lengths, 18 lengths, 20 lengths, 24 lengths]
  - name: Cause
    who: the swimmer helping the {item}
    is: raised money for [the {item}]
    isNot: did not raise money for the {item}
    mention: the {item}
    traits:
      birds: raised money for birds
      mammals: raised money for mammals
      sea: raised money for sea creatures
      land: raised money for land creatures
    items:
      - { name: badgers, traits: [mammals, land] }
      - { name: donkeys, traits: [mammals, land] }
      - { name: owls, traits: [birds, land] }
      - { name: penguins, traits: [birds, sea] }
      - { name: puffins, traits: [birds, sea] }
      - { name: seals, traits: [mammals, sea] }
      - { name: skylarks, traits: [birds, land] }
      - { name: whales, traits: [mammals, sea] }
  - name: Snack
    who: the swimmer with the {item}
    is: ate [the {item}]
    isNot: did not eat the {item}
    mention: the {item}
    traits:
      hot: ate something hot
      cold: ate something cold
      sweet: ate something sweet
      savoury: ate something savoury
    items:
      - { name: chips, traits: [hot, savoury] }
      - { name: crisps, traits: [cold, savoury] }
      - { name: hot waffle, traits: [hot, sweet] }
      - { name: ice cream, traits: [cold, sweet] }
      - { name: jam pancake, traits: [hot, sweet] }
      - { name: jelly, traits: [cold, sweet] }
      - { name: salad, traits: [cold, savoury] }
      - { name: soup, traits: [hot, savoury] }
  - name: Cap
    who: the swimmer in the {item} cap
    is: wore [the {item} cap]
    isNot: did not wear the {item} cap
    mention: the {item} cap
    items: [black, blue, flowery, green, orange, red, silver, striped, yellow]
  - name: Job
    who: the {item}
    is: was [the {item}]
    isNot: was not the {item}
    mention: the {item}
    items: [baker, barber, dentist, florist, judge, librarian, pilot, plumber, teacher]
stories:
  - title: In at the Deep End
    text: >-
      The boiler at Corporation Baths failed on the night before the sponsored swim, and the manager kept this to
      himself. The opening swimmer’s shriek was heard at the town hall. He feels that he ought to send a card.
    about: "Start: first"
    question: Who was first into the water?
    answer: The card reached {who} on Tuesday, at about the same time as the feeling in both feet.
  - title: Last Out Pulls the Plug
    text: >-
      By tradition, whoever starts last in the sponsored swim has the honour of emptying the pool for the winter. The
      caretaker has polished the great brass lever specially. With {count} damp people in front of him, he has lost
      track.
    about: "Start: last"
    question: Who started last?
    answer: One heave from {who}, and the pool gave up nine hairgrips and a trombone mute.
  - title: Uncle’s Rash Promise
    text: >-
      “Ten pounds a length!” said Lucy’s uncle, in the belief that she could not swim. She had been taking lessons in
      secret. He has now been helped to a bench, and would like the news broken gently.
    about: "Swimmer: Lucy"
    seeks: Distance
    question: How far did Lucy swim?
    answer: She managed {answer}, and her uncle has asked whether he might pay by the width.
  - title: Seal of Approval
    text: >-
      The seal sanctuary likes to thank its supporters in person. Accordingly a van has drawn up outside the baths, and
      something large is making its way across the foyer. The receptionist would love to know where to direct it.
    about: "Cause: seals"
    question: Who raised money for the seals?
    answer: Never before had {who} been kissed by anyone who smelt so strongly of herring.
  - title: Petals on the Water
    text: >-
      Forty rubber daisies have been fished out of the filter since the sponsored swim. The attendant has dried them on
      a radiator and sorted them by size. Somebody, he reasons, went home in a much plainer cap than they came in.
    about: "Cap: flowery"
    question: Who wore the flowery cap?
    answer: An envelope has gone to {who}, marked “Some assembly required”.
  - title: Order in the Pool
    text: >-
      A voice from the water called “Silence!” during the sponsored swim, and the entire spectators’ gallery stood up.
      The lifeguard has been trying for that effect for eleven years. He has heard that a judge took part, and wants
      lessons.
    about: "Job: judge"
    question: Which swimmer was the judge?
    answer: The secret, according to {who}, is to imagine the wig.
  - title: Salt and Vinegar
    text: >-
      Food is forbidden at the poolside, as eleven notices make clear. Nevertheless a chip has been found floating in
      lane three. The superintendent has it in a jar, and is going through the swimmers’ snack orders.
    about: "Snack: chips"
    question: Who ate the chips?
    answer: There are now twelve notices, and the new one mentions {who} by name.
  - title: Missed It, Mum
    text: >-
      Colin’s mother came to film his sponsored swim, and got a fine, steady picture of somebody else. She would like
      to know when he really started, as she may have caught his elbow while testing the camera.
    about: "Swimmer: Colin"
    seeks: Start
    question: When did Colin start?
    answer: At {answer} she was filming the inside of her handbag.
  - title: A Hoot from the Gallery
    text: >-
      The owl rescue sent a mascot to cheer on its one swimmer, but the costume had no eyeholes to speak of. He spent
      the morning encouraging a fire extinguisher. He would like to say well done to the right party.
    about: "Cause: owls"
    question: Who raised money for the owls?
    answer: "“Who?” he asked, and for once somebody told him: {who}."
  - title: The Silver Streak
    text: >-
      All that the Gazette’s photographer got was a splash with a silver cap in it. The editor thinks it the finest
      sports picture of the year and has cleared the front page. It wants only a caption.
    about: "Cap: silver"
    question: Who wore the silver cap?
    answer: Twelve copies have been bought by {who}, each with the splash ringed in ink.
  - title: Fuel for Thought
    text: >-
      The swimming coach is writing a book on diet, and was much struck by Helen’s style at the sponsored swim.
      Whatever she ate is going to be chapter one. He is hoping very hard that it was something scientific.
    about: "Swimmer: Helen"
    seeks: Snack
    question: What did Helen eat?
    answer: Chapter one is devoted to the {answer}, and doctors are already writing in.
  - title: Dry Run
    text: >-
      Halfway through the morning, the level of the pool began quietly to drop. One of the swimmers dived, did
      something with a goggle strap, and carried on. The council assumes that it was the plumber and is bracing itself
      for the bill.
    about: "Job: plumber"
    question: Which swimmer was the plumber?
    answer: The repair was free, but {who} did have to charge for working underwater on a Saturday.
  - title: Early Bath
    text: >-
      The local radio station promised live coverage of the first swimmer’s plunge, but its reporter was parking at the
      time. He has decided to describe it from imagination. One true detail would help, and he has settled on the cap.
    about: "Start: first"
    seeks: Cap
    question: Which cap did the first swimmer wear?
    answer: Listeners heard how the {answer} cap flashed in the dawn, as dolphins leapt on either side.
  - title: Wobbly Finish
    text: >-
      There was one jelly on the refreshment table, and six-year-old Pip had made it herself, in the shape of a shark.
      She looked away for a moment and it had been eaten. She wishes to know whether it put up a fight.
    about: "Snack: jelly"
    question: Who ate the jelly?
    answer: “I barely escaped with my life,” {who} assured her.
  - title: Having a Whale of a Morning
    text: >-
      A retired sea captain has offered to double whatever was raised for the whales, to whom he feels that he owes an
      apology. He has brought his cheque book to the baths and is peering at {count} people in towels.
    about: "Cause: whales"
    question: Who raised money for the whales?
    answer: The cheque took a minute, and the story that came with it kept {who} dripping for two hours.
  - title: Overdue by a Length
    text: >-
      One swimmer did the whole distance on their back, holding a novel clear of the water and turning the pages by
      nose. Everyone agrees that this was the librarian. The timekeeper, who was reading along, must know how it ends.
    about: "Job: librarian"
    question: Which swimmer was the librarian?
    answer: Not a word would {who} say, except that there is a waiting list.
  - title: Sew Far, Sew Good
    text: >-
      George’s grandmother has promised to embroider a fish on his towel for every length of his sponsored swim. She is
      at the wool shop now, and it shuts at one. George, meanwhile, has water in both ears and cannot hear the
      telephone.
    about: "Swimmer: George"
    seeks: Distance
    question: How far did George swim?
    answer: It came to {answer}, so she is doing sardines.
  - title: Who Turned Off the Lights?
    text: >-
      The last swimmer of the day was forgotten by the officials, who went off to lunch. On their return they found the
      pool tidied, the floats stacked and a polite note. The committee would like to recruit this person at once.
    about: "Start: last"
    seeks: Job
    question: What was the last swimmer’s job?
    answer: Before the towel was dry, the {answer} had been made treasurer.
  - title: Stripes Are Faster
    text: >-
      Young Arlo has a theory, for his school project, that stripes make things go quicker. He has done zebras and
      toothpaste. All that he needs now is an interview with the sponsored swimmer who wore the striped cap.
    about: "Cap: striped"
    question: Who wore the striped cap?
    answer: Asked if it had felt faster, {who} said “Wetter”, and that has gone in the graph.
  - title: The Donkeys Say Thank You
    text: >-
      Everyone who raises money for the donkey home has a foal named after them. This spring’s foal has been answering
      to “Oi” for a month, pending the sponsored swim. The sign painter is waiting with his brush wet.
    about: "Cause: donkeys"
    question: Who raised money for the donkeys?
    answer: The foal is called {answer}, and cannot be got near water.

name: The sponsored swim
description: Swimmers, their starting times and the lengths that they swam.
words: { verb: started, is: was, are: were, person: swimmer, people: swimmers, place: starting time, places: starting times }
axis:
  name: Start
  kind: time
  who: the {item} swimmer
  is: ["started at [{item}]", "went in at {item}"]
  isNot: ["did not start at {item}", "did not go in at {item}"]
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
    who: ["whoever swam {item}", "the swimmer who did {item}"]
    is: swam [{item}]
    isNot: did not swim {item}
    mention: the swim of {item}
    sentences:
      before: ["{a} swam fewer lengths than {b}.", "{b} swam further than {a}.", "{a} did not swim as far as {b}."]
      between:
        - "{a} swam fewer lengths than {b}, and {c} swam further than both."
        - "{b} swam further than {a} but not as far as {c}."
      offset: ["{a} swam {gap} fewer than {b}.", "{b} swam {gap} further than {a}.", "{b} swam {gap} more than {a}."]
      multiple: ["{a} swam {times} as far as {b}.", "{a} covered {times} the distance that {b} did."]
      total: ["{a} and {b} swam {total} between them.", "{b} and {a} swam a total of {total}."]
      end: ["{a} swam either the fewest lengths or the most.", "{a} swam either the longest distance or the shortest."]
    items: [4 lengths, 6 lengths, 8 lengths, 10 lengths, 12 lengths, 16 lengths, 18 lengths, 20 lengths, 24 lengths]
  - name: Cause
    who: whoever collected for {item}
    is: collected for [{item}]
    isNot: did not collect for {item}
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
    who: ["whoever had the {item}", "the swimmer with the {item}"]
    is: had [the {item}]
    isNot: did not have the {item}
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
    who: ["the swimmer in the {item} cap", "whoever wore the {item} cap"]
    is: wore [the {item} cap]
    isNot: did not wear the {item} cap
    to: the {item} cap belonged to
    notTo: the {item} cap did not belong to
    mention: the {item} cap
    items: [black, blue, flowery, green, orange, red, silver, striped, yellow]
  - name: Job
    who: the {item}
    is: was [the {item}]
    isNot: was not the {item}
    mention: the {item}
    items: [baker, barber, dentist, florist, judge, librarian, pilot, plumber, teacher]
sentences:
  before:
    - "{a} started earlier than {b}."
    - "{b} went in later than {a}."
    - "{a} got in some time before {b}."
    - "{b} had a later start than {a}."
    - "{b} set off some time after {a}."
  directly: &gap
    - "{a} started {gap} before {b}."
    - "{b} went in {gap} after {a}."
    - "{a} got in {gap} earlier than {b}."
    - "{b} set off {gap} later than {a}."
    - "{a} was {gap} ahead of {b}."
  offset: *gap
stories:
  - title: In at the Deep End
    text: >-
      The boiler failed on the night before the sponsored swim, and the manager kept this to himself. The {count}
      swimmers went in one at a time. The first shriek was heard at the town hall, and he feels that he ought to send
      a card.
    about: "Start: first"
    question: Who was first into the water?
    answer: The card reached {who} on Tuesday, at about the same time as the feeling in both feet.
  - title: Last Out Pulls the Plug
    text: >-
      By a custom dating from 1911, whoever starts last in the sponsored swim shall have the honour of emptying the
      pool for the winter. The great brass lever has been polished. The Mayor is in attendance. Would the {count}
      swimmers kindly sort out among themselves who it is?
    about: "Start: last"
    question: Who started last?
    answer: One heave from {who}, and the pool gave up nine hairgrips and a trombone mute.
  - title: Uncle’s Rash Promise
    text: >-
      “Ten pounds a length!” said Lucy’s uncle, who believed that she could not swim. She had been taking lessons in
      secret. All {count} swimmers have now had their turn in the pool, the lengths have been counted, and he has been
      helped to a bench.
    about: "Swimmer: Lucy"
    seeks: Distance
    question: How far did Lucy swim?
    answer: She managed {answer}, and her uncle has asked whether he might pay by the width.
    asides: [{ about: "Swimmer: Lucy", text: who kept very quiet about those lessons }]
  - title: Seal of Approval
    text: >-
      Front desk here. You know the {count} who did the sponsored swim this morning, one after another, all for
      different animals? Well, the seal sanctuary has sent someone to say thank you. No, not a person. It’s halfway
      across the foyer. Who do I point it at?
    about: "Cause: seals"
    question: Who raised money for the seals?
    answer: Never before had {who} been kissed by anyone who smelt so strongly of herring.
    asides: [{ about: "Cause: seals", text: who has a visitor }]
  - title: Petals on the Water
    text: >-
      The {count} swimmers started at different times, so the attendant had a good look at every cap. He has since
      fished forty rubber daisies out of the filter, dried them and sorted them by size. Somebody must want them back.
    about: "Cap: flowery"
    question: Who wore the flowery cap?
    answer: An envelope has gone to {who}, marked “Some assembly required”.
    asides: [{ about: "Cap: flowery", text: who went home looking much plainer }]
  - title: Order in the Pool
    text: >-
      Eleven years I have been a lifeguard, and nobody has ever stopped running when I asked. Today one of the {count}
      sponsored swimmers, waiting for a starting time, said “Silence”, quite softly, and the whole gallery stood up. I
      hear that it was a judge. I want lessons.
    about: "Job: judge"
    question: Which swimmer was the judge?
    answer: The secret, according to {who}, is to imagine the wig.
    asides: [{ about: "Job: judge", text: who does not even own a whistle }]
  - title: Salt and Vinegar
    text: >-
      NOTICE No. 11. Snacks are NOT to be eaten at the poolside. Following this morning’s sponsored swim, a chip was
      found afloat in lane three. The Superintendent has it in a jar. He also has the starting times of all {count}
      swimmers.
    about: "Snack: chips"
    question: Who ate the chips?
    answer: There are now twelve notices, and the new one mentions {who} by name.
    asides: [{ about: "Snack: chips", text: who can presumably read a notice }]
  - title: Missed It, Mum
    text: >-
      Colin’s mother came to film his sponsored swim. There were {count} swimmers, setting off at different times, and
      she got a fine, steady picture of somebody else. If she knew when he really started, she could look for his
      elbow in the rest of the footage.
    about: "Swimmer: Colin"
    seeks: Start
    question: When did Colin start?
    answer: At {answer} she was filming the inside of her handbag.
    asides: [{ about: "Swimmer: Colin", text: who did wave }]
  - title: A Hoot from the Gallery
    text: >-
      I was the one in the owl costume. It has no eyeholes to speak of. I heard {count} splashes, at intervals, and I
      knew that one of those swimmers was raising money for our owls, so I cheered the whole morning. I am told that I
      was facing a fire extinguisher.
    about: "Cause: owls"
    question: Who raised money for the owls?
    answer: "“Who?” I asked, and for once somebody told me: {who}."
    asides: [{ about: "Cause: owls", text: whom I should so like to thank }]
  - title: The Silver Streak
    text: >-
      The Gazette’s photographer attended the starts of all {count} swimmers and came back with one picture: a splash,
      with a silver cap in it. The editor has cleared the front page. Now for the caption.
    about: "Cap: silver"
    question: Who wore the silver cap?
    answer: Twelve copies have been bought by {who}, each with the splash ringed in ink.
    asides: [{ about: "Cap: silver", text: who is about to be famous }]
  - title: Fuel for Thought
    text: >-
      In thirty years of coaching I have seen nothing like Helen’s backstroke. I watched all {count} swimmers from the
      moment each one started, and I am convinced that the secret is diet. Whatever snack she had will be chapter one
      of my book. I trust that it was something scientific.
    about: "Swimmer: Helen"
    seeks: Snack
    question: What did Helen eat?
    answer: Chapter one is devoted to the {answer}, and doctors are already writing in.
    asides: [{ about: "Swimmer: Helen", text: whose technique I have studied closely }]
  - title: Dry Run
    text: >-
      While the {count} sponsored swimmers were taking their turns, the level of the pool began quietly to drop. One
      of them dived, did something with a goggle strap, and carried on. The council assumes that this was the plumber,
      and is bracing itself for the bill.
    about: "Job: plumber"
    question: Which swimmer was the plumber?
    answer: The repair was free, but {who} did have to charge for working underwater on a Saturday.
  - title: Early Bath
    text: >-
      The radio station promised live coverage of all {count} starts in the sponsored swim, but for the first its
      reporter was still parking. He will describe it from imagination. One true detail would help, and he has settled
      on the cap.
    about: "Start: first"
    seeks: Cap
    question: Which cap did the first swimmer wear?
    answer: Listeners heard how the {answer} cap flashed in the dawn, as dolphins leapt on either side.
  - title: Wobbly Finish
    text: >-
      “I made a jelly for the swimmers,” says Pip, who is six. “It was a SHARK. And there were {count} swimmers and
      they all went in at different times and they all had a snack and now it’s GONE. I want to know if it put up a
      fight.”
    about: "Snack: jelly"
    question: Who ate the jelly?
    answer: “I barely escaped with my life,” {who} assured her.
    asides: [{ about: "Snack: jelly", text: who must be extremely brave }]
  - title: Having a Whale of a Morning
    text: >-
      A retired sea captain has offered to double whatever was raised for the whales, to whom he feels that he owes an
      apology. He came too late to see any of the {count} swimmers start, and one person in a towel looks much like
      another.
    about: "Cause: whales"
    question: Who raised money for the whales?
    answer: The cheque took a minute, and the story that came with it kept {who} dripping for two hours.
    asides: [{ about: "Cause: whales", text: who is in for a long story }]
  - title: Overdue by a Length
    text: >-
      I timed all {count} starts, but after that I am afraid I only watched the librarian, who swam the whole way face
      up, holding a novel clear of the water. I was reading along from the side. We had just got to the footsteps on
      the stairs!
    about: "Job: librarian"
    question: Which swimmer was the librarian?
    answer: Not a word would {who} say, except that there is a waiting list.
    asides: [{ about: "Job: librarian", text: who turns pages by nose }]
  - title: Sew Far, Sew Good
    text: >-
      Dear George, I promised you an embroidered fish on your towel for every length, and I must get to the wool shop
      by one. Your mother has told me all sorts of things about the {count} swimmers and when they started, but not
      how far you went. Love, Gran.
    about: "Swimmer: George"
    seeks: Distance
    question: How far did George swim?
    answer: It came to {answer}, so she is doing sardines.
    asides: [{ about: "Swimmer: George", text: who has water in both ears }]
  - title: Who Turned Off the Lights?
    text: >-
      Swimming Club minutes. It was regretted that the officials went to lunch before the last of the {count} swimmers
      had started. They returned to find the floats stacked, the floor mopped and a polite note. Resolved: to find out
      what this person does for a living, and recruit them.
    about: "Start: last"
    seeks: Job
    question: What was the last swimmer’s job?
    answer: Before the towel was dry, the {answer} had been made treasurer.
  - title: Stripes Are Faster
    text: >-
      My Project, by Arlo. I think stripes make things go quicker. So far I have done zebras and toothpaste. On
      Saturday I watched {count} swimmers and wrote down when they started. One had a striped cap, but I forgot to put
      the name.
    about: "Cap: striped"
    question: Who wore the striped cap?
    answer: Asked if it had felt faster, {who} said “Wetter”, and that has gone in the graph.
    asides: [{ about: "Cap: striped", text: who is important to science }]
  - title: The Donkeys Say Thank You
    text: >-
      Each of the {count} swimmers had a starting time and a good cause. The donkey home names a foal after everyone
      who raises money for it, and this spring’s has been answering to “Oi” for a month.
    about: "Cause: donkeys"
    question: Who raised money for the donkeys?
    answer: The foal is called {answer}, and cannot be got near water.

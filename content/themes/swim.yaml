name: The sponsored swim
description: Swimmers, their starting times and the lengths that they swam.
cover:
  motifs: [person-swimming, goggles, sports-medal, stopwatch, ring-buoy, water-wave]
  colour: blue
  headline: Who swam how far?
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
    who: ["whoever collected for {item}", "the swimmer collecting for {item}"]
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
      Since the {count} swimmers went home, the attendant has
      fished forty rubber daisies out of the filter, dried them and sorted them by size. Somebody must want them back.
    about: "Cap: flowery"
    question: Who wore the flowery cap?
    answer: An envelope has gone to {who}, marked “Some assembly required”.
    asides: [{ about: "Cap: flowery", text: who went home looking much plainer }]
  - title: Order in the Pool
    text: >-
      Eleven years I have been a lifeguard, and nobody has ever stopped running when I asked. Today one of the {count}
      sponsored swimmers said “Silence”, quite softly, and the whole gallery stood up. I
      hear that it was a judge. I want lessons.
    about: "Job: judge"
    question: Which swimmer was the judge?
    answer: The secret, according to {who}, is to imagine the wig.
    asides: [{ about: "Job: judge", text: who does not even own a whistle }]
  - title: Salt and Vinegar
    text: >-
      NOTICE No. 11. Snacks are NOT to be eaten at the poolside. Following this morning’s sponsored swim, a chip was
      found afloat in lane three. The Superintendent has it in a jar. He also has the names of all {count} swimmers.
    about: "Snack: chips"
    question: Who ate the chips?
    answer: There are now twelve notices, and the new one mentions {who} by name.
    asides: [{ about: "Snack: chips", text: who can presumably read a notice }]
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
  - title: Having a Whale of a Morning
    text: >-
      A retired sea captain has offered to double whatever was raised for the whales, to whom he feels that he owes an
      apology. He came too late to see any of the {count} swimmers start, and one person in a towel looks much like
      another.
    about: "Cause: whales"
    question: Who raised money for the whales?
    answer: The cheque took a minute, and the story that came with it kept {who} dripping for two hours.
    asides: [{ about: "Cause: whales", text: who is in for a long story }]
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
  - title: The Donkeys Say Thank You
    text: >-
      Each of the {count} swimmers had a good cause. The donkey home names a foal after everyone
      who raises money for it, and this spring’s has been answering to “Oi” for a month.
    about: "Cause: donkeys"
    question: Who raised money for the donkeys?
    answer: The foal is called {answer}, and cannot be got near water.
  - title: Lengths for Wildlife
    text: >-
      The town baths gave up a lane on Saturday morning to a sponsored swim. The {count} people who took part were each
      raising money for a different animal.
    about: "Cause: puffins"
    question: Who collected for puffins?
    answer: The puffins have {who} to thank.
  - title: One Lane Only
    text: >-
      With most of the pool closed for tiling, the {count} entrants in the sponsored swim had to go one at a time. Each
      swam as far as possible.
    about: "Start: first"
    needs: [Distance]
    question: Who went first?
    answer: The first in was {who}.
  - title: Counting Caps
    text: >-
      The length counters at the charity swim asked for a way of telling people apart. So each of the {count} swimmers
      was handed a different cap.
    about: "Cap: yellow"
    question: Who wore the yellow cap?
    answer: The yellow cap went to {who}.
  - title: Something Afterwards
    text: >-
      Swimming is hungry work. The {count} volunteers in Sunday’s sponsored swim were offered anything they liked from
      the pool café, and they all chose differently.
    about: "Snack: soup"
    question: Who had the soup?
    answer: The soup was for {who}.
  - title: The Rotary Swim
    text: >-
      Once a year, {count} well-known local people swim for charity at the Victoria Baths. A good crowd always turns out
      to see them in their goggles.
    about: "Job: dentist"
    question: Which swimmer was the dentist?
    answer: The dentist was {who}.
  - title: Personal Bests
    text: >-
      The adult beginners’ class ended its term with a sponsored swim. All {count} members went further than they ever
      had before.
    about: "Swimmer: Peter"
    seeks: Distance
    question: How far did Peter swim?
    answer: Peter swam {answer}.
  - title: Early Birds at the Lido
    text: >-
      The lido opens for the summer with a charity swim. The water was twelve degrees this year, and only {count} people
      put their names down.
    about: "Swimmer: Fatima"
    seeks: Start
    question: When did Fatima start?
    answer: Fatima started at {answer}.
  - title: Taking Turns
    text: >-
      A team of {count} from the sports centre kept a sponsored swim going all morning, in aid of their favourite animal
      charities.
    about: "Start: last"
    needs: [Cause]
    question: Who started last?
    answer: The last in was {who}.
  - title: A Morning Off
    text: >-
      The traders of Castle Street were challenged to a sponsored swim, and {count} people from round about agreed. They
      had to borrow their caps from the lost property box.
    about: "Job: florist"
    needs: [Cap]
    question: Which swimmer was the florist?
    answer: The florist was {who}.
  - title: Well Earned
    text: >-
      After Saturday’s sponsored swim, {count} friends sat in the gallery with wet hair and a snack apiece, comparing
      how far they had gone.
    about: "Swimmer: Sonia"
    seeks: Snack
    needs: [Distance]
    question: What did Sonia have?
    answer: Sonia had the {answer}.

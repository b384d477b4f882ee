name: Space probes
description: Missions of the future, by year of launch.
cover:
  motifs: [satellite, rocket, ringed-planet, telescope, comet, flying-saucer]
  colour: blue
  headline: Which probe went where?
words: { verb: was launched, is: was, are: were, person: probe, people: probes, which: Which probe, place: launch year, places: launch years, of: of, who: which }
axis:
  name: Year
  kind: time
  who: the {item} probe
  is: ["was launched in [{item}]", "left in {item}"]
  isNot: ["was not launched in {item}", "did not leave in {item}"]
  mention: the {item} launch
  items: [2061, 2064, 2067, 2070, 2073, 2076, 2079, 2082, 2085, 2088, 2091]
categories:
  - name: Probe
    who: "{item}"
    items: [Arrow, Beacon, Courier, Drifter, Envoy, Falcon, Herald, Kestrel, Lodestar, Nomad, Rambler, Seeker, Wayfarer]
  - name: Target
    who: the {item} probe
    is: flew to [{item}]
    isNot: did not fly to {item}
    mention: the {item} probe
    items: [Ceres, Europa, Jupiter, Mars, Neptune, Pluto, Saturn, Titan, Uranus, Venus]
  - name: Director
    who: Dr {item}’s probe
    is: was run by [Dr {item}]
    isNot: was not run by Dr {item}
    to: Dr {item} ran
    notTo: Dr {item} did not run
    mention: Dr {item}
    items: [Abara, Chen, Duarte, Gupta, Haddad, Ito, Larsen, Moreau, Okafor, Petrov]
  - name: Studied
    who: the probe studying {item}
    is: studied [{item}]
    isNot: did not study {item}
    mention: the {item} survey
    items: [dust, gases, gravity, heat, ice, light, magnetism, radiation]
  - name: Equipment
    who: the probe with the {item}
    is: had [the {item}]
    isNot: did not have the {item}
    mention: the {item}
    items: [balloon, drill, glider, laser, microscope, radar, robot arm, telescope]
  - name: Built in
    who: the probe built in {item}
    is: was built in [{item}]
    isNot: was not built in {item}
    to: "{item} built"
    notTo: "{item} did not build"
    mention: "{item}’s probe"
    items: [Brazil, Canada, France, Ghana, India, Japan, Kenya, Norway, Peru]
  - name: Badge
    optional: true
    who: the probe with the {item} badge
    is: bore [the {item} badge]
    isNot: did not bear the {item} badge
    mention: the {item} badge
    items: [bee, dove, fox, lion, oak, swan, whale, wolf]
  - name: Keepsake
    who: the probe carrying the {item}
    is: carried [the {item}]
    isNot: did not carry the {item}
    to: the {item} went on
    notTo: the {item} did not go on
    mention: the {item}
    items: [acorn, coin, flute, fossil, map, painting, poem, seashell]
  - name: Fault
    optional: true
    who: the probe with {item} trouble
    is: had [{item}] trouble
    isNot: did not have {item} trouble
    mention: the faulty {item}
    items: [antenna, battery, camera, clock, hinge, pump, thruster, valve]
sentences:
  before:
    - "{a} was launched earlier than {b}."
    - "{b} went up later than {a}."
    - "{a} left earlier than {b}."
    - "{b} was launched some time after {a}."
  directly: &gap
    - "{a} was launched {gap} before {b}."
    - "{b} went up {gap} after {a}."
    - "{a} left {gap} earlier than {b}."
    - "{b} was launched {gap} after {a}."
  offset: *gap
stories:
  - title: Return to Sender
    text: >-
      AWAITING FURTHER INSTRUCTIONS. The signal is very faint, and comes from Pluto after a century of silence. The
      night operator has found the launch years of {count} old probes. She would like to answer kindly, and to begin
      with its name.
    about: "Target: Pluto"
    question: Which probe flew to Pluto?
    answer: She sent back, “Well done, {who}, you may rest now.”
    verbs: { Target: { is: "was sent to [{item}]", isNot: "was not sent to {item}" } }
    asides: [{ about: "Target: Pluto", text: which has been very patient }]
  - title: Branching Out
    text: >-
      Salvage tug Marigold, captain’s log. Took aboard one antique probe, name worn off, with a small tree growing out
      of it. Records show {count} launches in the right years, and one acorn. Cook is watering it.
    about: "Keepsake: acorn"
    question: Which probe had the acorn aboard?
    answer: It was {who}, which has now been declared a national park.
    asides: [{ about: "Keepsake: acorn", text: which now needs pruning }]
  - title: First Off the Pad
    text: >-
      “Which one goes up first?” “The one that went up first.” “And which is that?” The crane driver has been asking
      since breakfast. The museum has {count} model probes to hang in order of launch, and the crane is hired by the
      hour.
    about: "Year: first"
    question: Which probe was launched first?
    answer: Up went {who}, rather more slowly than the first time.
  - title: The Million-Credit Question
    text: >-
      Pick up, pick up! It’s me, I’m on the quiz, it’s for the million! When was Kestrel launched? You did a project
      on those {count} probes, you must have the notes somewhere! Thirty seconds!
    about: "Probe: Kestrel"
    seeks: Year
    question: In which year was Kestrel launched?
    answer: The friend said {answer}, with two seconds to spare, and has been promised half.
    asides: [{ about: "Probe: Kestrel", text: which is worth a million to me }]
  - title: Music of the Spheres
    text: >-
      The second movement contains a silence of eleven minutes. This is the solo for flute, the instrument having been
      sent into space on one of {count} probes launched in the last century. The audience is asked not to cough.
    about: "Keepsake: flute"
    question: Which probe had the flute aboard?
    answer: "The programme read, “Solo flute: aboard {who}, and unable to be with us tonight.”"
    asides: [{ about: "Keepsake: flute", text: which has the best seat in the house }]
  - title: Last of the Line
    text: >-
      To whoever digs this up: inside are the best biscuits on Earth, buried by the engineers who launched {count}
      probes from this pad. The password is the name of the last to go. Good luck.
    about: "Year: last"
    question: Which probe was launched last?
    answer: The tin opened to the word “{who}”, and held a note saying, “Sorry, we got hungry.”
  - title: Running Rings
    text: >-
      “What’s that little speck?” Somebody asks it on every Saturn cruise. The new guide knows that it is one of
      {count} antique probes, but she is tired of pretending not to have heard the
      question.
    about: "Target: Saturn"
    question: Which probe flew to Saturn?
    answer: She now announces {who} every afternoon, and the passengers wave their napkins.
    asides: [{ about: "Target: Saturn", text: which goes by during lunch }]
  - title: Airmail, and Then Some
    text: >-
      A set of {count} stamps will show famous probes with their years of launch. Two million of the one built in
      Ghana are to be printed tonight, and the proofreader has just noticed that it says “Name goes here”.
    about: "Built in: Ghana"
    question: Which probe was built in Ghana?
    answer: The stamps say “{who}”, apart from one sheet that is now worth a fortune.
  - title: Better Late
    text: >-
      Mission control still hears from {count} probes. One has a faulty clock, and wishes
      everybody a happy New Year each August. The staff have come to look forward to it, and this time there is to be
      a cake.
    about: "Fault: clock"
    question: Which probe had the faulty clock?
    answer: The cake said “Happy New Year, {who}”, and was eaten on the beach.
    asides: [{ about: "Fault: clock", text: which means well }]
  - title: Where Did Nomad Go?
    text: >-
      The space agency has had a bill for a hundred years’ parking. The vehicle is given as Nomad; the place is
      smudged. The chief accountant will pay nothing until she has been through all {count} probes.
    about: "Probe: Nomad"
    seeks: Target
    question: Where did Nomad fly to?
    answer: Nomad flew to {answer}, where the accountant is pleased to find that parking is free.
    asides: [{ about: "Probe: Nomad", text: which has never had a ticket before }]
  - title: The Pioneer
    text: >-
      Naming Committee, sixth hour. Resolved: that the new crater be named after the director of the earliest of the
      {count} probes. Asked by the chair who that was. Silence. Resolved: to send out for sandwiches.
    about: "Year: first"
    seeks: Director
    question: Who directed the earliest mission?
    answer: It became {answer} Crater, and the committee caught the last shuttle.
    verbs: { Director: { is: "was led by [Dr {item}]", isNot: "was not led by Dr {item}" } }
  - title: Wave Goodbye
    text: >-
      A documentary maker has old film of {count} launches, each from a different year. In one, as the probe leaves
      its rocket, a robot arm unfolds and gives a little wave. The reel has lost its label.
    about: "Equipment: robot arm"
    question: Which probe carried the robot arm?
    answer: It was {who}, and every engineer on the team had denied it with a grin.
  - title: Spare Parts
    text: >-
      “What’s in the crate, Nils?” “It says ‘Important: fit before launch’.” “Launch of what?” The brothers look round
      their boat shed. Of {count} probes sent up over the years, just one was built in Norway, and they have a feeling
      that it was built here.
    about: "Built in: Norway"
    question: Which probe was built in Norway?
    answer: The part was meant for {who}, which seems to have managed perfectly well without it.
    asides: [{ about: "Built in: Norway", text: which may be a part short }]
  - title: Red Planet, Red Faces
    text: >-
      Fellow citizens of Mars! Of the {count} probes that left the old world, one found the spot where I now stand.
      Let us never forget the year of its launch! I gave that year on Monday, and a different one on Tuesday, and as
      your Governor I stand by both.
    about: "Target: Mars"
    seeks: Year
    question: In which year was the Mars probe launched?
    answer: It was launched in {answer}, so the Governor was wrong both times.
    asides: [{ about: "Target: Mars", text: to which we owe so much }]
  - title: Dr Chen’s Lucky Socks
    text: >-
      Accession note. One pair of socks, worn by Dr Chen for the whole of a launch week. To be filed by mission. The museum covers {count} probes. Do not open the bag.
    about: "Director: Chen"
    question: Which probe was directed by Dr Chen?
    answer: The socks are filed under {who}, in an airtight case.
  - title: The Final Frontier
    text: >-
      “And so the last of the {count} probes set out for” is as far as the historian has got with the closing sentence
      of her nine-hundred-page book. Her publisher is sitting on the stairs.
    about: "Year: last"
    seeks: Target
    question: Where did the last probe fly to?
    answer: She typed “{answer}”, added a full stop and slept for two days.
  - title: She Sells Seashells
    text: >-
      One director slipped a seashell aboard a probe, so that a little of the ocean would go to the stars. The town
      where it was picked up is putting a plaque on the pier. The clerk has {count} missions to choose from.
    about: "Keepsake: seashell"
    seeks: Director
    question: Who directed the probe with the seashell aboard?
    answer: The plaque honours Dr {answer}, and is a great favourite with the gulls.
  - title: The Outer Worlds
    text: >-
      In the second half of the century the space agency launched {count} unmanned probes, each to a different world.
      All of them arrived.
    about: "Target: Neptune"
    question: Which probe flew to Neptune?
    answer: It was {who} that flew to Neptune.
    verbs: { Target: { is: "went to [{item}]", isNot: "did not go to {item}" } }
  - title: Mission Directors
    text: >-
      A new book tells the story of {count} great space probes through the scientists who ran them. Each gave the best
      part of a career to one machine.
    about: "Director: Larsen"
    question: Which probe did Dr Larsen run?
    answer: Dr Larsen ran {who}.
  - title: A Joint Effort
    text: >-
      Under the treaty of 2055, {count} countries agreed to build one deep-space probe each. They could not agree on
      much else, but the probes all flew.
    about: "Built in: Canada"
    question: Which probe was built in Canada?
    answer: Canada built {who}.
  - title: With Love from Earth
    text: >-
      It became the custom for every probe to carry one small keepsake, chosen by schoolchildren. So far {count} have
      gone.
    about: "Keepsake: map"
    question: Which probe carried the map?
    answer: The map went on {who}.
  - title: Pure Research
    text: >-
      The Institute’s {count} probes were built to the same design and launched three years apart. Each was given just
      one thing to study.
    about: "Studied: magnetism"
    question: Which probe studied magnetism?
    answer: Magnetism was left to {who}.
  - title: Tools of the Trade
    text: >-
      Weight is precious on a space probe. Each of the {count} in the Surveyor series had room for only one large piece
      of equipment.
    about: "Equipment: laser"
    question: Which probe had the laser?
    answer: The laser was fitted to {who}.
  - title: The Space Gallery
    text: >-
      The Science Museum’s new gallery has full-size models of {count} famous probes. A card under each says when it was
      launched and where it went.
    about: "Year: first"
    needs: [Target]
    question: Which probe was launched first?
    answer: The first to go was {who}.
  - title: End of a Programme
    text: >-
      The deep-space programme ran to {count} probes before the money gave out. Their directors still meet for dinner
      once a year.
    about: "Year: last"
    needs: [Director]
    question: Which probe was launched last?
    answer: The last to go was {who}.
  - title: Still Transmitting
    text: >-
      The big dish at Parkfield listens every night to {count} elderly probes. None was expected to last so long.
    about: "Probe: Beacon"
    seeks: Year
    question: When was Beacon launched?
    answer: Beacon was launched in {answer}.
  - title: Teething Troubles
    text: >-
      No mission goes entirely to plan. Each of these {count} probes developed a fault soon after launch, and each
      carried on regardless.
    about: "Fault: valve"
    question: Which probe had valve trouble?
    answer: The faulty valve was on {who}.
  - title: History Homework
    text: >-
      Pupils at Luna City High have a test tomorrow on the early space age. They must know {count} probes, with where
      they were built and where they went.
    about: "Probe: Envoy"
    seeks: Target
    needs: [Built in]
    question: Where did Envoy fly to?
    answer: Envoy flew to {answer}.
  - title: Long-Range Survey
    text: >-
      Much of what we know about the solar system comes from {count} probes, each sent to a different world with a
      different question.
    about: "Probe: Falcon"
    seeks: Studied
    needs: [Target]
    question: What did Falcon study?
    answer: Falcon studied {answer}.

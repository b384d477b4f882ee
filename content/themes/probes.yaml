name: Space probes
description: Missions of the future, by year of launch.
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
  - title: Grandmother’s Probe
    text: >-
      My Ancestor, by Temi, Moon Base School. My ancestor was Dr Okafor. In the olden days there were {count} space
      probes and they went up in different years and my ancestor was in charge of one. It was called (find out).
    about: "Director: Okafor"
    question: Which probe was directed by Dr Okafor?
    answer: Temi wrote four pages about {who}, and got a gold star for the border.
    asides: [{ about: "Director: Okafor", text: which was obviously the best }]
  - title: Best Foot Forward
    text: >-
      Of {count} probes launched over the years, this alone dared to look inward. Its so-called faulty camera sent
      home twelve thousand studies of its own foot. The Gallery is proud to show them all, and will add the artist’s
      name to the poster as soon as it is known.
    about: "Fault: camera"
    question: Which probe had the faulty camera?
    answer: "“{who}: The Foot Years” was the hit of the season."
    asides: [{ about: "Fault: camera", text: which was ahead of its time }]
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
  - title: A Boring Mission
    text: >-
      ALIENS DID THIS! says the Solar Echo, over a picture of a neat round hole on a distant world. Professor Lindgren
      hates to spoil the fun. But {count} probes went out in her grandmother’s day, years apart, and she is fairly
      sure that one had a drill.
    about: "Equipment: drill"
    question: Which probe carried the drill?
    answer: The hole was the work of {who}, but the souvenir shop is staying open.
    verbs: { Equipment: { is: "was fitted with [the {item}]", isNot: "was not fitted with the {item}" } }
    asides: [{ about: "Equipment: drill", text: which never cleaned up after itself }]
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
      {count} antique probes, and she can recite their launch years. She is tired of pretending not to have heard the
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
  - title: Found in a Jumble Sale
    text: >-
      FOR SALE: flight jacket, fox badge on sleeve, as worn by the team behind one of the {count} great probes.
      Genuine. Don’t ask me which probe or what year, I got it at a jumble sale. Two credits, or fifty if anyone can
      tell me.
    about: "Badge: fox"
    question: Which probe had the fox badge?
    answer: The badge belonged to {who}, and there was a launch-day toffee in the pocket.
    asides: [{ about: "Badge: fox", text: whose team had very short arms }]
  - title: Better Late
    text: >-
      Mission control still hears from {count} probes, launched years apart. One has a faulty clock, and wishes
      everybody a happy New Year each August. The staff have come to look forward to it, and this time there is to be
      a cake.
    about: "Fault: clock"
    question: Which probe had the faulty clock?
    answer: The cake said “Happy New Year, {who}”, and was eaten on the beach.
    asides: [{ about: "Fault: clock", text: which means well }]
  - title: Breaking the Ice
    text: >-
      Dear Archive, We are building the first skating rink beyond Earth. Please send everything from the probe that
      studied ice. Dear Sirs, We hold files on {count} probes, shelved by year of launch. They must be asked for by
      name.
    about: "Studied: ice"
    question: Which probe studied ice?
    answer: The files came from {who}, and can be summed up as “slippery”.
    asides: [{ about: "Studied: ice", text: whose files fill a corridor }]
  - title: Where Did Nomad Go?
    text: >-
      The space agency has had a bill for a hundred years’ parking. The vehicle is given as Nomad; the place is
      smudged. The chief accountant will pay nothing until she has been through all {count} probes, launch by launch.
    about: "Probe: Nomad"
    seeks: Target
    question: Where did Nomad fly to?
    answer: Nomad flew to {answer}, where the accountant is pleased to find that parking is free.
    asides: [{ about: "Probe: Nomad", text: which has never had a ticket before }]
  - title: A Verse for the Universe
    text: >-
      I was eight when they sent my poem into space, and I am now a hundred and forty, and I have thought of a better
      last line. My great-grandson says he can have it transmitted. But there were {count} probes, he says, and which
      year was it, Gran? As if I could remember that.
    about: "Keepsake: poem"
    question: Which probe had the poem aboard?
    answer: My new line is on its way to {who}, and I am already having doubts about it.
    asides: [{ about: "Keepsake: poem", text: which is carrying a very weak rhyme }]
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
  - title: Dust to Dust
    text: >-
      The Guild of Cleaners has been reading about {count} probes and the years in which they flew. One crossed
      millions of miles purely to look at dust. The members feel that it would have understood them, and want it on a
      tea towel.
    about: "Studied: dust"
    question: Which probe studied dust?
    answer: The tea towels show {who}, above the motto “It gets everywhere”.
    asides: [{ about: "Studied: dust", text: which knew what matters in life }]
  - title: Dr Chen’s Lucky Socks
    text: >-
      Accession note. One pair of socks, worn by Dr Chen for the whole of a launch week. To be filed by mission. The
      museum covers {count} probes, in order of year. Do not open the bag.
    about: "Director: Chen"
    question: Which probe was directed by Dr Chen?
    answer: The socks are filed under {who}, in an airtight case.
  - title: A Whale of a Time
    text: >-
      Why does the swimming team at Orbit City School have a whale on its caps? The caretaker says that it was the
      badge of one of {count} old probes, whose launch years he had to learn as a boy. The team needs a name, and is
      suddenly interested in history.
    about: "Badge: whale"
    question: Which probe had the whale badge?
    answer: They now swim as Team {who}, and have yet to win a race.
  - title: The Final Frontier
    text: >-
      “And so the last of the {count} probes set out for” is as far as the historian has got with the closing sentence
      of her nine-hundred-page book. Her publisher is sitting on the stairs.
    about: "Year: last"
    seeks: Target
    question: Where did the last probe fly to?
    answer: She typed “{answer}”, added a full stop and slept for two days.
  - title: Squeak, Memory
    text: >-
      They tell every apprentice at the repair dock about the {count} old probes, and the year each went up, and how
      one had a faulty hinge that you can still hear on quiet nights. I know there’s no sound in space. I’m only
      taking the oil can in case.
    about: "Fault: hinge"
    question: Which probe had the faulty hinge?
    answer: It was {who}, and since my visit the nights have been noticeably quieter.
    asides: [{ about: "Fault: hinge", text: which I definitely cannot hear }]
  - title: She Sells Seashells
    text: >-
      One director slipped a seashell aboard a probe, so that a little of the ocean would go to the stars. The town
      where it was picked up is putting a plaque on the pier. The clerk has {count} missions to choose from, and their
      dates.
    about: "Keepsake: seashell"
    seeks: Director
    question: Who directed the probe with the seashell aboard?
    answer: The plaque honours Dr {answer}, and is a great favourite with the gulls.
  - title: Made in Peru
    text: >-
      “We built it in a bus garage, here in Peru, and it worked first time.” The voice on the recording goes on for
      three hours, through {count} probes and the years of their launches, and never once names its own. The librarian
      cannot finish her index card.
    about: "Built in: Peru"
    question: Which probe was built in Peru?
    answer: It was {who}, which left Earth with a bus ticket stuck to its side.
    asides: [{ about: "Built in: Peru", text: which still smelt of diesel }]

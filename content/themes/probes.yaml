name: Space probes
description: Missions of the future, by year of launch.
words: { verb: was launched, is: was, are: were, person: probe, people: probes, which: Which probe, place: launch year, places: launch years, of: of, who: which }
axis:
  name: Year
  kind: time
  who: the probe launched in {item}
  is: was launched in [{item}]
  isNot: was not launched in {item}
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
    is: was directed by [Dr {item}]
    isNot: was not directed by Dr {item}
    mention: Dr {item}’s probe
    items: [Abara, Chen, Duarte, Gupta, Haddad, Ito, Larsen, Moreau, Okafor, Petrov]
  - name: Studied
    who: the probe that studied {item}
    is: studied [{item}]
    isNot: did not study {item}
    mention: the study of {item}
    items: [dust, gases, gravity, heat, ice, light, magnetism, radiation]
  - name: Equipment
    who: the probe with the {item}
    is: carried [the {item}]
    isNot: did not carry the {item}
    mention: the {item}
    items: [balloon, drill, glider, laser, microscope, radar, robot arm, telescope]
  - name: Built in
    who: the probe built in {item}
    is: was built in [{item}]
    isNot: was not built in {item}
    mention: the probe built in {item}
    items: [Brazil, Canada, France, Ghana, India, Japan, Kenya, Norway, Peru]
  - name: Badge
    who: the probe with the {item} badge
    is: had [the {item} badge]
    isNot: did not have the {item} badge
    mention: the {item} badge
    items: [bee, dove, fox, lion, oak, swan, whale, wolf]
  - name: Keepsake
    who: the probe with the {item} aboard
    is: had [{a item}] aboard
    isNot: did not have {a item} aboard
    mention: the {item}
    items: [acorn, coin, flute, fossil, map, painting, poem, seashell]
  - name: Fault
    who: the probe with the faulty {item}
    is: had [a faulty {item}]
    isNot: did not have a faulty {item}
    mention: the faulty {item}
    items: [antenna, battery, camera, clock, hinge, pump, thruster, valve]
stories:
  - title: Return to Sender
    text: >-
      After a century of silence, a faint signal has come in from the direction of Pluto. It says, “Awaiting further
      instructions.” The night operator at Cape Meridian would like to answer kindly, and thinks that she should begin
      with the probe’s name.
    about: "Target: Pluto"
    question: Which probe flew to Pluto?
    answer: She sent back, “Well done, {who}, you may rest now.”
  - title: Branching Out
    text: >-
      The crew of a salvage ship have found an old probe with a small tree growing out of it. The name has long since
      worn away. Their captain has learnt that just one of the early missions carried an acorn, and wants to log the
      find correctly.
    about: "Keepsake: acorn"
    question: Which probe had the acorn aboard?
    answer: It was {who}, which has now been declared a national park.
  - title: First Off the Pad
    text: >-
      The Museum of Spaceflight is hanging models of {count} famous probes, with the earliest in the place of honour
      over the entrance. The crane is hired by the hour. Its driver has been asking since breakfast which one goes up
      first.
    about: "Year: first"
    question: Which probe was launched first?
    answer: Up went {who}, rather more slowly than the first time.
  - title: Grandmother’s Probe
    text: >-
      At her school on the Moon, Temi has to write about an ancestor. She has picked the great Dr Okafor, who directed
      a space mission and whose photograph hangs in the hall. The work is due tomorrow, and Temi has so far done the
      border.
    about: "Director: Okafor"
    question: Which probe was directed by Dr Okafor?
    answer: Temi wrote four pages about {who}, and got a gold star for the border.
  - title: Best Foot Forward
    text: >-
      One mission travelled for nine years and sent home twelve thousand pictures of its own foot. The faulty camera
      was an embarrassment at the time. Now a gallery wants to show the whole set as art, and needs the artist’s name
      for the poster.
    about: "Fault: camera"
    question: Which probe had the faulty camera?
    answer: "“{who}: The Foot Years” was the hit of the season."
  - title: The Million-Credit Question
    text: >-
      The studio has gone quiet. Mr Banerjee is one answer away from the biggest prize in the history of quiz shows,
      and has been asked when Kestrel was launched. He has chosen to ring a friend, and the friend has only these
      notes.
    about: "Probe: Kestrel"
    seeks: Year
    question: In which year was Kestrel launched?
    answer: The friend said {answer}, with two seconds to spare, and has been promised half.
  - title: Music of the Spheres
    text: >-
      A composer is writing a piece for orchestra with an eleven-minute gap in it. The gap is a solo for the flute that
      was sent into space aboard an early probe. She would like the programme to say where the soloist is.
    about: "Keepsake: flute"
    question: Which probe had the flute aboard?
    answer: "The programme read, “Solo flute: aboard {who}, and unable to be with us tonight.”"
  - title: A Boring Mission
    text: >-
      Surveyors on a distant world have come across a neat round hole, and the newspapers are full of aliens. Professor
      Lindgren hates to spoil the fun. However, she is fairly sure that one of the old probes passed that way with a
      drill.
    about: "Equipment: drill"
    question: Which probe carried the drill?
    answer: The hole was the work of {who}, but the souvenir shop is staying open.
  - title: Last of the Line
    text: >-
      When the final probe of the Outward Programme was launched, the engineers buried a tin of biscuits under the pad,
      to be opened in a hundred years. The day has come. The lock is the kind that wants a password, and the password
      is that probe’s name.
    about: "Year: last"
    question: Which probe was launched last?
    answer: The tin opened to the word “{who}”, and held a note saying, “Sorry, we got hungry.”
  - title: Running Rings
    text: >-
      Passengers on the Saturn cruise always ask about the little speck that goes by at teatime. The new guide knows
      that it is an antique probe, the only one of its series sent there. She is tired of pretending not to have heard
      the question.
    about: "Target: Saturn"
    question: Which probe flew to Saturn?
    answer: She now announces {who} every afternoon, and the passengers wave their napkins.
  - title: Airmail, and Then Some
    text: >-
      Ghana is issuing a stamp to honour the probe that was built there. The artist has drawn it beautifully, and two
      million copies are to be printed tonight. The proofreader has just noticed that the lettering underneath says
      “Name goes here”.
    about: "Built in: Ghana"
    question: Which probe was built in Ghana?
    answer: The stamps say “{who}”, apart from one sheet that is now worth a fortune.
  - title: Found in a Jumble Sale
    text: >-
      The jacket cost two credits and has a fox embroidered on the sleeve. A collector has told its new owner that this
      is a real mission badge, worn by the team behind one of the great probes. She would like to know what to boast
      about.
    about: "Badge: fox"
    question: Which probe had the fox badge?
    answer: The badge belonged to {who}, and there was a launch-day toffee in the pocket.
  - title: Better Late
    text: >-
      Owing to a faulty clock, one probe has wished mission control a happy New Year every August for more than a
      century. The staff have come to look forward to it. This year they are having a cake made, and the baker needs a
      name for the top.
    about: "Fault: clock"
    question: Which probe had the faulty clock?
    answer: The cake said “Happy New Year, {who}”, and was eaten on the beach.
  - title: Breaking the Ice
    text: >-
      A firm that plans to build the first skating rink beyond Earth has been told that all the measurements it needs
      were made long ago. One probe studied nothing but ice. The archive will fetch the files, but only if they are
      asked for by name.
    about: "Studied: ice"
    question: Which probe studied ice?
    answer: The files came from {who}, and can be summed up as “slippery”.
  - title: Where Did Nomad Go?
    text: >-
      The space agency has had a bill for a hundred years’ parking. It names the vehicle as Nomad, but the place is
      smudged. Before paying anything, the chief accountant would like to be sure where Nomad actually went.
    about: "Probe: Nomad"
    seeks: Target
    question: Where did Nomad fly to?
    answer: Nomad flew to {answer}, where the accountant is pleased to find that parking is free.
  - title: A Verse for the Universe
    text: >-
      A girl of eight once won a competition to have her poem sent into space. She is now a hundred and forty, and has
      thought of a better last line. Her great-grandson has promised to get it transmitted, if he can find out where
      to.
    about: "Keepsake: poem"
    question: Which probe had the poem aboard?
    answer: The new line is on its way to {who}, and she is already having doubts about it.
  - title: The Pioneer
    text: >-
      A new crater needs a name, and the Naming Committee has voted to honour whoever directed the earliest of these
      {count} missions. That took six hours. The members would now like to go home, but none of them knows who it was.
    about: "Year: first"
    seeks: Director
    question: Who directed the earliest mission?
    answer: It became {answer} Crater, and the committee caught the last shuttle.
  - title: Wave Goodbye
    text: >-
      Old film of a launch shows something that nobody noticed at the time. As the probe leaves its rocket, its robot
      arm unfolds and gives a little wave. A documentary maker is determined to trace the mission and learn who
      arranged it.
    about: "Equipment: robot arm"
    question: Which probe carried the robot arm?
    answer: It was {who}, and every engineer on the team had denied it with a grin.
  - title: Spare Parts
    text: >-
      Clearing out a boat shed in Norway, two brothers have found a crate marked “Important: fit before launch”. Only
      one probe was ever built in those parts. They feel that they had better own up to somebody.
    about: "Built in: Norway"
    question: Which probe was built in Norway?
    answer: The part was meant for {who}, which seems to have managed perfectly well without it.
  - title: Red Planet, Red Faces
    text: >-
      The people of Mars are planning a holiday to mark the launch of the probe that picked the site of their capital.
      The banners are sewn, apart from the date. The Governor has given two different years in two different speeches,
      and is no longer being asked.
    about: "Target: Mars"
    seeks: Year
    question: In which year was the Mars probe launched?
    answer: It was launched in {answer}, so the Governor was wrong both times.
  - title: Dust to Dust
    text: >-
      The Guild of Cleaners wants a mascot, and has heard of a probe that crossed millions of miles for the sole
      purpose of looking at dust. The members feel that it would have understood them. Their president is ordering the
      tea towels today.
    about: "Studied: dust"
    question: Which probe studied dust?
    answer: The tea towels show {who}, above the motto “It gets everywhere”.
  - title: Dr Chen’s Lucky Socks
    text: >-
      Lot 90 in a sale of space relics is a pair of socks, worn by Dr Chen for the whole of one launch week. A museum
      is keen to bid. Its rules, however, say that every exhibit must be filed under the name of a mission.
    about: "Director: Chen"
    question: Which probe was directed by Dr Chen?
    answer: The socks are filed under {who}, in an airtight case.
  - title: A Whale of a Time
    text: >-
      The swimming team at Orbit City School has always had a whale on its caps, and nobody knew why. The caretaker
      says that it was copied from the badge of an old space probe. The team, which needs a name, is suddenly
      interested in history.
    about: "Badge: whale"
    question: Which probe had the whale badge?
    answer: They now swim as Team {who}, and have yet to win a race.
  - title: The Final Frontier
    text: >-
      A historian has reached the closing sentence of her nine-hundred-page book on the age of the probes. It begins,
      “And so the last of them set out for,” and there she has stuck. Her publisher is sitting on the stairs.
    about: "Year: last"
    seeks: Target
    question: Where did the last probe fly to?
    answer: She typed “{answer}”, added a full stop and slept for two days.
  - title: Squeak, Memory
    text: >-
      An apprentice at the repair dock has been told that one of the old probes had a faulty hinge, and that it can
      still be heard on quiet nights. She knows that there is no sound in space. All the same, she has looked out an
      oil can.
    about: "Fault: hinge"
    question: Which probe had the faulty hinge?
    answer: It was {who}, and since her visit the nights have been noticeably quieter.
  - title: She Sells Seashells
    text: >-
      One mission director slipped a seashell aboard a probe, so that a little of the ocean would go to the stars. The
      seaside town where it was picked up now wants to put a plaque on the pier. The town clerk has everything but the
      name.
    about: "Keepsake: seashell"
    seeks: Director
    question: Who directed the probe with the seashell aboard?
    answer: The plaque honours Dr {answer}, and is a great favourite with the gulls.
  - title: Made in Peru
    text: >-
      “We built it in a bus garage, and it worked first time.” So begins a recording found in a library in Peru. The
      speaker talks for three hours without once naming the probe, and the librarian cannot finish her catalogue card.
    about: "Built in: Peru"
    question: Which probe was built in Peru?
    answer: It was {who}, which left Earth with a bus ticket stuck to its side.

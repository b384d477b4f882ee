name: The robot workshop
description: For children. Robots charging in a row, each with a job and a fault.
cover:
  motifs: [robot, gear, wrench, battery, light-bulb, magnet]
  colour: teal
  headline: Which robot does what?
words: { verb: stands, place: bay, places: bays, person: robot, people: robots, which: Which robot, who: which }
axis:
  name: Bay
  kind: row
  inner: { one: "{n} robot", other: "{n} robots" }
  is: stands in [bay {item}]
  isNot: is not in bay {item}
categories:
  - name: Robot
    who: "{item}"
    items: [Axel, Blip, Chip, Dash, Echo, Fizz, Gizmo, Jolt, Nano, Pixel, Rusty, Turbo, Volt, Whirr]
  - name: Colour
    who: the {item} robot
    is: is [{item}]
    isNot: is not {item}
    mention: the {item} robot
    items: [black, blue, gold, green, orange, pink, red, silver]
  - name: Job
    who: the {item} robot
    is: does [the {item}]
    isNot: does not do the {item}
    mention: the {item} robot
    items:
      - { name: cooking, picture: cooking }
      - { name: dusting, picture: feather }
      - { name: gardening, picture: seedling }
      - { name: ironing, picture: t-shirt }
      - { name: mopping, picture: bucket }
      - { name: painting, picture: paintbrush }
      - { name: shopping, picture: shopping-cart }
      - { name: washing, picture: soap }
  - name: Moves on
    who: the robot on {item}
    is: is on [{item}]
    isNot: is not on {item}
    mention: the robot on {item}
    items: [flippers, jets, skates, skis, springs, stilts, tracks, wheels]
  - name: Lost part
    who: the robot missing {a item}
    is: lost [{a item}]
    isNot: did not lose {a item}
    mention: the lost {item}
    items: [aerial, bulb, button, dial, ear, fuse, lever, screw]
  - name: Inventor
    who: "{item}’s robot"
    is: was built by [{item}]
    isNot: was not built by {item}
    to: "{item} built"
    notTo: "{item} did not build"
    mention: "{item}’s robot"
    items: [Ada, Hiro, Ike, Kira, Lena, Malik, Omid, Sofia, Wen, Zoe]
sentences:
  before:
    - "{a} stands somewhere to the left of {b}."
    - "{b} stands somewhere to the right of {a}."
    - "{a} is somewhere left of {b}."
    - "{b} is somewhere right of {a}."
  directly:
    - "{a} stands directly to the left of {b}."
    - "{b} stands directly to the right of {a}."
    - "{a} is just left of {b}."
    - "{b} is just right of {a}."
  nextTo:
    - "{a} stands next to {b}."
    - "{a} and {b} stand side by side."
    - "{a} is beside {b}."
stories:
  - title: Custard on the Ceiling
    text: >-
      NOTICE to all {count} robots in these bays. There is custard on the ceiling AGAIN. I have been dripped on twice.
      Whoever does the cooking will come and see me at once. Signed, Mrs Batt.
    about: "Job: cooking"
    question: Which robot does the cooking?
    answer: Mrs Batt showed {who} a wonderful invention called a lid.
    asides: [{ about: "Job: cooking", text: which stirs much too fast }]
  - title: A Screw Loose
    text: >-
      Ouch! Mr Tapp has stepped on a screw, and he is only wearing socks. He hops along the bays, where {count} robots
      are charging. Every one of them has dropped something.
    about: "Lost part: screw"
    question: Which robot has lost a screw?
    answer: Once it was back in, {who} stopped saying “sausages” at the end of every sentence.
    asides: [{ about: "Lost part: screw", text: which rattles a bit }]
  - title: Boing!
    text: >-
      Dear Workshop, We live over your {count} robot bays. All day long it is boing, BUMP, boing, BUMP, and our
      goldfish is getting seasick. Is one of your robots on springs? From the people upstairs.
    about: "Moves on: springs"
    question: Which robot moves on springs?
    answer: The manager gave {who} a thick woolly hat, and the goldfish feels much better.
    asides: [{ about: "Moves on: springs", text: which cannot keep still }]
  - title: Ada’s Proud Gran
    text: >-
      “My Ada built a robot!” Gran has told the bus driver, the lady in the bakery and a pigeon. She has even knitted
      it a scarf. Now here she is at last, with {count} robots in {count} bays in front of her, and they all look
      chilly.
    about: "Inventor: Ada"
    seeks: Bay
    question: In which bay is Ada’s robot?
    answer: The robot in bay {answer} is now the warmest in the workshop.
    asides: [{ about: "Inventor: Ada", text: which is the cleverest thing ever }]
  - title: "Wanted: One Star"
    text: >-
      Are you a robot? Are you silver? Can you say “Beep” as if you mean it? Then you could star in our new space
      film! We will visit all {count} bays tonight.
    about: "Colour: silver"
    question: Which robot is silver?
    answer: The part went to {who}, whose only line is “Beep”.
    asides: [{ about: "Colour: silver", text: which was born to be famous }]
  - title: Pardon?
    text: >-
      “Fetch my coat,” says the boss. In comes a goat. “Fetch the mail!” In comes a snail. There are {count} robots in
      the bays, each with a part missing, and one of them has clearly lost an ear.
    about: "Lost part: ear"
    question: Which robot has lost an ear?
    answer: A new ear was fitted to {who}, and the goat was allowed to stay.
    asides: [{ about: "Lost part: ear", text: which is doing its best }]
  - title: Under the Leak
    text: >-
      Night guard’s log. Nine o’clock: {count} robots, all in their bays. Ten o’clock: rain. Eleven o’clock: rain
      coming through the roof over bay {last}. Must lend that robot my umbrella.
    about: "Bay: last"
    question: Which robot stands in the last bay?
    answer: The guard lent it to {who}, and heard happy beeping until dawn.
  - title: Flat as a Pancake
    text: >-
      Things ironed this week: six shirts, two hats, one birthday cake. Mr Dimmock has just remembered that he left
      his trumpet by the bays. Which of the {count} robots does he need to switch off?
    about: "Job: ironing"
    question: Which robot does the ironing?
    answer: Mr Dimmock reached {who} a moment too late, and his trumpet now plays flat.
    asides: [{ about: "Job: ironing", text: which never knows when to stop }]
  - title: Keys in the Deep End
    text: >-
      Hello, is that the workshop? This is the swimming teacher. I’ve dropped my keys in the deep end, and I’ve only
      just dried my hair. You have {count} robots in those bays. Could you send the one with flippers?
    about: "Moves on: flippers"
    question: Which robot moves on flippers?
    answer: Down went {who}, and up came the keys and eleven pairs of goggles.
    asides: [{ about: "Moves on: flippers", text: which loves a splash }]
  - title: Bright Ideas
    text: >-
      When a robot has an idea, its bulb lights up. Doctor Watt has {count} robots in her bays, each waiting for a new
      part, and one has not had an idea since Monday.
    about: "Lost part: bulb"
    question: Which robot has lost a bulb?
    answer: In went the bulb, and {who} at once thought of having a day off.
    asides: [{ about: "Lost part: bulb", text: which cannot think at all }]
  - title: What Does Gizmo Do?
    text: >-
      We won a robot in the raffle! It is called Gizmo, and it is in the workshop, in one of {count} bays. Every robot
      there has a job. I hope ours does the one I hate.
    about: "Robot: Gizmo"
    seeks: Job
    question: Which job does Gizmo do?
    answer: Gizmo does the {answer}, so we will never argue about that again.
    asides: [{ about: "Robot: Gizmo", text: which is coming home with us }]
  - title: Cat Up a Tree
    text: >-
      Biscuit the cat is stuck up a tree, and no ladder will reach. A firefighter runs in to borrow the robot on
      stilts. But all {count} robots are folded up in their bays!
    about: "Moves on: stilts"
    seeks: Bay
    question: In which bay is the robot on stilts?
    answer: The robot from bay {answer} lifted Biscuit down, and Biscuit ran straight back up.
    asides: [{ about: "Moves on: stilts", text: which is Biscuit’s best hope }]
  - title: Five Hundred Tins of Peas
    text: >-
      “Peas for you,” says the driver. “Five hundred tins.” “But the list said five!” “Don’t tell me. Tell whichever
      of those {count} robots does the shopping. I’ll stack them by the bays, shall I?”
    about: "Job: shopping"
    question: Which robot does the shopping?
    answer: The driver got {who} to sign, and it is pea soup until Christmas.
    asides: [{ about: "Job: shopping", text: which is bad at counting }]
  - title: Hiro’s Hidden Message
    text: >-
      Happy birthday, Mum! There are {count} robots in the bays, and I built one of them. Say its name and it will
      sing to you. Love, Hiro.
    about: "Inventor: Hiro"
    question: Which robot did Hiro build?
    answer: She said “{who}”, and it sang all nineteen verses.
    asides: [{ about: "Inventor: Hiro", text: which is bursting to sing }]
  - title: Home for a Robin
    text: >-
      A robin has flown along the bays and looked at all {count} robots. She wants to build her nest on the one that
      does the gardening, because it digs up worms.
    about: "Job: gardening"
    question: Which robot does the gardening?
    answer: She moved in with {who}, and it has been walking very carefully ever since.
    asides: [{ about: "Job: gardening", text: which has a nice flat head }]
  - title: Just a Scratch
    text: >-
      Crunch! The cleaner has bumped Turbo with her trolley and left a scratch. She has paint to match all {count}
      robots, but it is very dark in the bays.
    about: "Robot: Turbo"
    seeks: Colour
    question: What colour is Turbo?
    answer: One dab of {answer} paint did it, and Turbo promised not to tell.
    asides: [{ about: "Robot: Turbo", text: which is being very brave }]
  - title: The Midnight Snorer
    text: >-
      Can a robot snore? The guard dog thinks so. He shares the workshop with {count} of them, and all night long bay
      {first} goes zzzz-CLANK, zzzz-CLANK.
    about: "Bay: first"
    question: Which robot stands in the first bay?
    answer: Two drops of oil cured {who}, and now it is the dog that snores.
  - title: No Signal
    text: >-
      The big match starts in ten minutes. In the bays, {count} robots are tuning their radios. Each has a part
      missing, but the one with no aerial can hear only hissing. Jamie has brought a coat hanger.
    about: "Lost part: aerial"
    seeks: Bay
    question: In which bay is the robot that has lost an aerial?
    answer: Jamie fixed the hanger on in bay {answer}, just in time for the first goal.
    asides: [{ about: "Lost part: aerial", text: which hates to miss a game }]
  - title: Charging Up
    text: >-
      At night, the {count} house robots stand in a row of bays to charge. Each has its own job to do in the morning.
    about: "Job: dusting"
    question: Which robot does the dusting?
    answer: The dusting is done by {who}.
  - title: The Robot Club
    text: >-
      The {count} children in the robot club have built one robot each. Today they are lined up for the parents to see.
    about: "Inventor: Kira"
    question: Which robot did Kira build?
    answer: Kira built {who}.
  - title: Fresh from the Paint Shop
    text: >-
      The workshop has just finished {count} new robots. They are standing in their bays while the paint dries.
    about: "Colour: green"
    question: Which robot is green?
    answer: The green robot is {who}.
  - title: In for Repair
    text: >-
      There are {count} robots in the repair shop this week. Each has lost a different part.
    about: "Lost part: dial"
    question: Which robot has lost a dial?
    answer: The new dial is for {who}.
  - title: Test Day
    text: >-
      The workshop is trying to find the best way for a robot to move. It has built {count}, all different, and they are
      waiting in their bays.
    about: "Moves on: skates"
    question: Which robot is on skates?
    answer: The robot on skates is {who}.
  - title: Robots for Hire
    text: >-
      You can hire a robot by the day at Cog Street. There are {count} to choose from, each with its own colour and its
      own job.
    about: "Robot: Pixel"
    seeks: Job
    needs: [Colour]
    question: Which job does Pixel do?
    answer: Pixel does the {answer}.

name: The robot workshop
description: For children. Robots charging in a row, each with a job and a fault.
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
    is: moves on [{item}]
    isNot: does not move on {item}
    mention: the robot on {item}
    items: [flippers, jets, skates, skis, springs, stilts, tracks, wheels]
  - name: Lost part
    who: the robot with the missing {item}
    is: has lost [{a item}]
    isNot: has not lost {a item}
    mention: the robot with the missing {item}
    items: [aerial, bulb, button, dial, ear, fuse, lever, screw]
  - name: Inventor
    who: "{item}’s robot"
    is: was built by [{item}]
    isNot: was not built by {item}
    mention: "{item}’s robot"
    items: [Ada, Hiro, Ike, Kira, Lena, Malik, Omid, Sofia, Wen, Zoe]
stories:
  - title: Custard on the Ceiling
    text: >-
      There is custard on the workshop ceiling again. Mrs Batt, the caretaker, is fed up with being dripped on. She
      marches along the {count} bays to find the robot that does the cooking.
    about: "Job: cooking"
    question: Which robot does the cooking?
    answer: Mrs Batt showed {who} a wonderful invention called a lid.
  - title: A Screw Loose
    text: >-
      Ouch! Mr Tapp has just trodden on a screw in his socks. It must have dropped out of one of the robots. He hops over
      to the bays to put it back.
    about: "Lost part: screw"
    question: Which robot has lost a screw?
    answer: Once it was back in, {who} stopped saying “sausages” at the end of every sentence.
  - title: Rise and Shine
    text: >-
      Somebody has to press the big switch that wakes up the workshop. Only the robot in bay {first} can reach it. That
      robot will not move unless the new helper calls it by name.
    about: "Bay: first"
    question: Which robot stands in the first bay?
    answer: The helper called out “{who}!” and all the lights came on.
  - title: Boing!
    text: >-
      The people upstairs have written a cross letter. Something keeps bumping their floor from below, and their goldfish
      is getting seasick. The workshop manager thinks it must be the robot on springs.
    about: "Moves on: springs"
    question: Which robot moves on springs?
    answer: The manager gave {who} a thick woolly hat, and the goldfish feels much better.
  - title: Ada’s Proud Gran
    text: >-
      Ada’s gran has come on two buses to see the robot that Ada built. She has even knitted it a scarf. But there are
      {count} bays, and she does not know where to look.
    about: "Inventor: Ada"
    seeks: Bay
    question: In which bay is Ada’s robot?
    answer: The robot in bay {answer} is now the warmest in the workshop.
  - title: "Wanted: One Star"
    text: >-
      A film maker needs a silver robot for her new space film. She has heard that there is one in this workshop. It is
      late and the lights are off, so they all look grey.
    about: "Colour: silver"
    question: Which robot is silver?
    answer: The part went to {who}, whose only line is “Beep”.
  - title: Pardon?
    text: >-
      “I said fetch the post, not fetch the toast!” One of the robots has lost an ear, and it keeps getting things wrong.
      The repair lady has brought a new one in her bag.
    about: "Lost part: ear"
    question: Which robot has lost an ear?
    answer: She fitted it to {who}, but everyone missed the toast.
  - title: Under the Leak
    text: >-
      Storm clouds are coming, and there is a hole in the roof above bay {last}. Robots hate getting wet. The night guard
      has an umbrella, and he wants to write the borrower’s name in his book.
    about: "Bay: last"
    question: Which robot stands in the last bay?
    answer: He lent it to {who}, and heard “Singing in the Rain” beeped until dawn.
  - title: Flat as a Pancake
    text: >-
      So far this week, one robot has ironed six shirts, two hats and a birthday cake. Mr Dimmock would like to stop it
      before it finds his trumpet. He hurries to the row of bays.
    about: "Job: ironing"
    question: Which robot does the ironing?
    answer: Mr Dimmock reached {who} a moment too late, and his trumpet now plays flat.
  - title: Keys in the Deep End
    text: >-
      The swimming teacher has dropped her keys in the deep end, and she has only just dried her hair. She rings the
      workshop. Could they please send the robot with the flippers?
    about: "Moves on: flippers"
    question: Which robot moves on flippers?
    answer: Down went {who}, and up came the keys and eleven pairs of goggles.
  - title: A Prize for Sparkle
    text: >-
      The judge at the science show loves shiny things. She took one look at the gold robot and reached for a rosette. Now
      she needs to know whose name to write on it.
    about: "Colour: gold"
    seeks: Inventor
    question: Who built the gold robot?
    answer: The rosette went to {answer}, who had used four hundred toffee wrappers.
  - title: Bright Ideas
    text: >-
      When a robot has an idea, the bulb on its head lights up. One of these {count} robots has lost its bulb, and has not
      had an idea since Monday. Doctor Watt has a spare.
    about: "Lost part: bulb"
    question: Which robot has lost a bulb?
    answer: In went the bulb, and {who} at once thought of having a day off.
  - title: What Does Gizmo Do?
    text: >-
      The Patel family have won Gizmo in a raffle, and they have come to the workshop to collect it. They are thrilled.
      But the instruction book is missing, and they have no idea what it is for.
    about: "Robot: Gizmo"
    seeks: Job
    question: Which job does Gizmo do?
    answer: Gizmo does the {answer}, so the Patels will never argue about that again.
  - title: Cat Up a Tree
    text: >-
      Biscuit the cat is stuck up a tree, and no ladder will reach. A firefighter runs into the workshop to borrow the
      robot on stilts. They are all folded up in their bays!
    about: "Moves on: stilts"
    seeks: Bay
    question: In which bay is the robot on stilts?
    answer: The robot from bay {answer} lifted Biscuit down, and Biscuit ran straight back up.
  - title: Five Hundred Tins of Peas
    text: >-
      A lorry has pulled up outside with five hundred tins of peas. The list only said five! The driver needs someone to
      sign for them, so he asks for the robot that does the shopping.
    about: "Job: shopping"
    question: Which robot does the shopping?
    answer: The driver got {who} to sign, and it is pea soup until Christmas.
  - title: Hiro’s Hidden Message
    text: >-
      Hiro has hidden a birthday song inside the robot he built. His mum just has to say its name, and it will sing. She
      stands in front of the {count} bays, trying to remember.
    about: "Inventor: Hiro"
    question: Which robot did Hiro build?
    answer: She said “{who}”, and it sang all nineteen verses.
  - title: End of the Tour
    text: >-
      Class Four are visiting the workshop, and they have loved the robot in bay {last} best of all. They want to send a
      thank-you card to its inventor. Their teacher has the envelope ready.
    about: "Bay: last"
    seeks: Inventor
    question: Who built the robot in the last bay?
    answer: The card reached {answer} with thirty names on it and a lot of glitter.
  - title: Home for a Robin
    text: >-
      Each morning, a robin follows the gardening robot about and gobbles up the worms. Now she wants to build a nest on
      its head. The workshop keeper thinks he had better warn it.
    about: "Job: gardening"
    question: Which robot does the gardening?
    answer: The keeper told {who}, and it has been walking very carefully ever since.
  - title: Just a Scratch
    text: >-
      Crunch! The cleaner has bumped Turbo with her trolley in the dark and left a scratch. She has a shelf full of little
      paint pots. Can she pick the right one before morning?
    about: "Robot: Turbo"
    seeks: Colour
    question: What colour is Turbo?
    answer: One dab of {answer} paint did it, and Turbo promised not to tell.
  - title: The Midnight Snorer
    text: >-
      Can a robot snore? Every night, a loud buzzing comes from bay {first}, and the guard dog cannot get a wink of sleep.
      His owner has come in with a can of oil.
    about: "Bay: first"
    question: Which robot stands in the first bay?
    answer: Two drops of oil cured {who}, and now it is the dog that snores.
  - title: No Signal
    text: >-
      The big match starts in ten minutes, and the robots like to listen on their own radios. One has lost its aerial and
      can only hear hissing. Jamie from next door has brought a coat hanger.
    about: "Lost part: aerial"
    seeks: Bay
    question: In which bay is the robot with the missing aerial?
    answer: Jamie fixed the hanger on in bay {answer}, just in time for the first goal.

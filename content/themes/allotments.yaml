name: The allotments
description: Gardeners on a row of plots, with their crops, sheds and pests.
words: { verb: works, in: on, place: plot, places: plots, person: gardener, people: gardeners }
axis:
  name: Plot
  kind: row
  is: ["tends [plot {item}]", "has plot {item}"]
  isNot: ["does not tend plot {item}", "does not have plot {item}"]
categories:
  - name: Gardener
    who: "{item}"
    items: [Arjun, Beryl, Cyril, Dolores, Edwin, Fatima, Gwen, Hamid, Irene, Joss, Kwame, Lin, Mabel, Otto]
  - name: Vegetable
    who: the gardener with the {item}
    is: grows [{item}]
    isNot: does not grow {item}
    mention: the bed of {item}
    items: [beans, cabbages, carrots, leeks, marrows, onions, parsnips, potatoes, radishes, turnips]
  - name: Tree
    who: the owner of the {item} tree
    is: has [the {item} tree]
    isNot: does not have the {item} tree
    mention: the {item} tree
    items: [apple, cherry, damson, fig, hazel, pear, quince, walnut]
  - name: Shed
    who: the owner of the {item} shed
    is: has [the {item} shed]
    isNot: does not have the {item} shed
    mention: the {item} shed
    items: [black, blue, brown, grey, lilac, red, white, yellow]
  - name: Pest
    who: the gardener troubled by {item}
    is: is troubled by [{item}]
    isNot: is not troubled by {item}
    mention: the gardener troubled by {item}
    items: [ants, beetles, foxes, mice, moles, pigeons, rabbits, slugs, wasps]
  - name: New tool
    who: the gardener with the new {item}
    is: has bought [a new {item}]
    isNot: has not bought a new {item}
    mention: the new {item}
    items: [barrow, dibber, fork, hoe, mower, rake, shovel, trowel]
  - name: Herb
    who: the {item} grower
    is: grows [{item}]
    isNot: does not grow {item}
    mention: the {item}
    items: [basil, coriander, dill, fennel, mint, rosemary, sage, thyme]
  - name: Ornament
    who: the gardener with the {item}
    is: has [the {item}]
    isNot: does not have the {item}
    mention: the {item}
    items: [beehive, bench, birdbath, gnome, pond, scarecrow, sundial, windmill]
sentences:
  nextTo:
    - "{a} works next to {b}."
    - "{a} and {b} have neighbouring plots."
stories:
  - title: A Marrow Escape
    text: >-
      Something the size of a piglet has pushed through the allotment fence and is lying across the towpath. The
      lock-keeper has nothing against marrows, but cyclists are having to dismount. He would like the grower to come and
      fetch it.
    about: "Vegetable: marrows"
    question: Who grows marrows?
    answer: It took {who}, the lock-keeper and two passing joggers to roll it home.
  - title: Gnome Alone
    text: >-
      The postcards began in March: Naples, Cairo, Lima, each showing the same garden gnome. Now he is back on his plot
      with a suntan, and a final card has reached the site secretary, addressed only to “My Owner”.
    about: "Ornament: gnome"
    question: Who has the gnome?
    answer: The card reached {who}, and said, “Thanks for not making a fuss.”
  - title: Thirty Feet of Hose
    text: >-
      The new hosepipe reaches every plot but one. It gives out, with a dribble, just short of plot {last}. The treasurer,
      who chose the cheaper length, has bought a watering can out of his own pocket and must now present it.
    about: "Plot: last"
    question: Who tends the last plot?
    answer: The treasurer handed it to {who}, who pointed out that it leaked.
  - title: Making Mountains
    text: >-
      Mrs Ashby, the potter, swears that nothing grows seedlings like the fine soil from a molehill. She has come to the
      allotments with six empty sacks, and hopes to be the first person ever to congratulate a gardener on having moles.
    about: "Pest: moles"
    question: Who is troubled by moles?
    answer: She got all six sacks from {who}, and was begged to take the moles as well.
  - title: While Beryl’s Away
    text: >-
      “Just water mine while I’m in Tenerife,” said Beryl, and her nephew promised that he would. That was nine days ago.
      He now stands at the gate with a can in each hand, looking at {count} plots he has never seen before.
    about: "Gardener: Beryl"
    seeks: Plot
    question: Which plot is Beryl’s?
    answer: He drenched plot {answer}, finishing a few minutes before the thunderstorm.
  - title: A Breach of Rule 14
    text: >-
      Rule 14 says that sheds shall be painted “a sober colour”, and somebody has gone and used lilac. The chairman has
      composed a stiff letter. All that it lacks is a name after “Dear”.
    about: "Shed: lilac"
    question: Who has the lilac shed?
    answer: The chairman called on {who}, stayed for tea, and went home with the rest of the tin.
  - title: Jam Tomorrow
    text: >-
      Forty clean jars are waiting in the vicarage kitchen, and the shops have not a damson between them. The vicar has
      heard of one tree on the allotments. He is prepared to offer a tenth of the jam, which he believes is the usual
      rate.
    about: "Tree: damson"
    question: Who has the damson tree?
    answer: After some hard bargaining, {who} got half.
  - title: Tread Carefully
    text: >-
      The man from the council has a long, straight bruise down the middle of his forehead. He came to inspect the {count}
      plots, and got as far as a brand-new rake. His accident form has a box for the owner’s name.
    about: "New tool: rake"
    question: Who has bought a new rake?
    answer: He took the details from {who}, stepped back, and did it again.
  - title: Mint Condition
    text: >-
      It has crossed the path, burrowed under the wall and come up in the bowling club’s lawn. The groundsman has been
      pulling up mint since Easter. Today he means to trace it to its source.
    about: "Herb: mint"
    seeks: Plot
    question: On which plot is the mint grown?
    answer: The trail led to plot {answer}, where the label still says “Compact variety”.
  - title: Good Morning to You Too
    text: >-
      Every day for a year, the postwoman has called a greeting to a tall figure on the allotments, and never had a word
      back. She has just learned that it is a scarecrow. She would like to start again with its owner.
    about: "Ornament: scarecrow"
    question: Who has the scarecrow?
    answer: She now waves to {who}, who is only slightly more talkative.
  - title: By the Gate
    text: >-
      Whoever has plot {first} gets every parcel, lost dog and request for directions that comes to the allotments. Today
      it is two tons of manure. The driver needs a signature, and his trailer has already begun to tip.
    about: "Plot: first"
    question: Who tends the first plot?
    answer: The driver found {who}, who signed at arm’s length.
  - title: Leeks to the Press
    text: >-
      A photograph of some astonishing leeks has reached the Evening Post, a full week before the show. The gardening
      editor smells a story. She has borrowed some wellingtons and is working her way along the {count} plots.
    about: "Vegetable: leeks"
    question: Who grows leeks?
    answer: She found {who}, whose only comment was “Tea leaves.”
  - title: The Night Patrol
    text: >-
      The hedgehog sanctuary has a patient ready for release: fully recovered, and with an appetite that has alarmed the
      staff. The warden wants to let him go wherever the slugs are thickest, and needs that gardener’s permission.
    about: "Pest: slugs"
    question: Who is troubled by slugs?
    answer: Permission came from {who} before the warden had finished the question.
  - title: Great Minds Shop Alike
    text: >-
      Otto’s daughter had found him the perfect birthday present, until she heard that he has just treated himself to a
      new tool for the allotment. She is in the queue at the ironmonger’s with a long parcel and a sinking feeling.
    about: "Gardener: Otto"
    seeks: New tool
    question: Which tool has Otto bought?
    answer: Otto has bought a new {answer}, and on Saturday he will have two.
  - title: Pear-Shaped
    text: >-
      Last spring a sculptor slipped an empty bottle over a bud on the allotments’ only pear tree, with the owner’s
      blessing. The fruit inside must be full-grown by now. She remembers the blessing clearly, but not who gave it.
    about: "Tree: pear"
    question: Who has the pear tree?
    answer: She found {who} showing it to visitors, and refusing to say how it got in.
  - title: A Swarm in May
    text: >-
      Twenty thousand bees are hanging from the bus stop, and the queue has moved some way down the road. A constable has
      been told that there is a hive on the allotments. He would like to go straight to it, without running.
    about: "Ornament: beehive"
    seeks: Plot
    question: Which plot has the beehive?
    answer: Help came from plot {answer}, and the bees went home in a cardboard box.
  - title: Know Your Onions
    text: >-
      The leading lady of the Canal Street Players cannot cry on cue, and the tragedy opens on Friday. The director has
      tried sad music and unkind remarks. Now he has come to the allotments in search of something stronger.
    about: "Vegetable: onions"
    question: Who grows onions?
    answer: One onion from {who} had the first three rows in tears.
  - title: Seen from the 8.14
    text: >-
      From the morning train, Mr Iqbal can see only plot {last}, and only for four seconds. He has watched its crop come
      up all year without ever making out what it is. He retires on Friday, and he would like to know.
    about: "Plot: last"
    seeks: Vegetable
    question: Which vegetable is grown on the last plot?
    answer: They were {answer}, and he has put his name down for a plot of his own.
  - title: Thyme, Gentlemen, Please
    text: >-
      With sixty booked for Sunday lunch, the cook at the Plough has opened the herb jar and found it empty. She sends the
      kitchen boy over the allotment wall with a pair of scissors, and strict orders to ask first.
    about: "Herb: thyme"
    question: Who grows thyme?
    answer: He asked {who}, who had plenty to spare and had heard all the jokes.
  - title: Whose Boot?
    text: >-
      Eleven odd shoes, a glove and a swimming cap have turned up on the plot where the foxes play. Half the street is
      missing something. Mrs Adeyemi, who has been going to work in her slippers, has been chosen to go and ask.
    about: "Pest: foxes"
    question: Who is troubled by foxes?
    answer: She found that {who} had laid everything out in order of size.
  - title: Buried Treasure
    text: >-
      According to a map of 1790, a highwayman’s cottage once stood exactly where plot {first} is now. The history society
      is longing to dig a trench there. Its president has rehearsed a speech for the tenant, and expects a fight.
    about: "Plot: first"
    question: Who has the first plot?
    answer: To her surprise, {who} agreed at once, and got the whole plot dug for nothing.
  - title: Shelter from the Storm
    text: >-
      Caught in a downpour, a rambler sheltered in a red shed on the allotments and ate the biscuits. To make amends he
      has offered to prune the owner’s tree. He wants to read up on the right kind first.
    about: "Shed: red"
    seeks: Tree
    question: Which tree does the owner of the red shed have?
    answer: He read all about {answer} trees, and this time he brought his own biscuits.

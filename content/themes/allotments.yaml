name: The allotments
description: Gardeners on a row of plots, with their crops, sheds and pests.
cover:
  motifs: [carrot, tomato, potted-plant, snail, sunflower, ear-of-corn]
  colour: green
  headline: Who grew what?
words: { verb: is, in: on, place: plot, places: plots, person: gardener, people: gardeners }
axis:
  name: Plot
  kind: row
  is: has [plot {item}]
  isNot: does not have plot {item}
  to: plot {item} belongs to
  notTo: plot {item} does not belong to
categories:
  - name: Gardener
    who: "{item}"
    items: [Arjun, Beryl, Cyril, Dolores, Edwin, Fatima, Gwen, Hamid, Irene, Joss, Kwame, Lin, Mabel, Otto]
  - name: Vegetable
    who: whoever grows {item}
    is: grows [{item}]
    isNot: does not grow {item}
    mention: the {item}
    items:
      - { name: beans, who: the bean grower }
      - { name: cabbages, who: the cabbage grower }
      - { name: carrots, who: the carrot grower }
      - { name: leeks, who: the leek grower }
      - { name: marrows, who: the marrow grower }
      - { name: onions, who: the onion grower }
      - { name: parsnips, who: the parsnip grower }
      - potatoes
      - radishes
      - { name: turnips, who: the turnip grower }
  - name: Tree
    who: ["whoever planted the {item} tree", "the gardener with the {item} tree"]
    is: planted [the {item} tree]
    isNot: did not plant the {item} tree
    mention: the {item} tree
    items: [apple, cherry, damson, fig, hazel, pear, quince, walnut]
  - name: Shed
    who: ["the owner of the {item} shed", "whoever has the {item} shed"]
    is: has [the {item} shed]
    isNot: does not have the {item} shed
    to: the {item} shed belongs to
    notTo: the {item} shed does not belong to
    mention: the {item} shed
    items: [black, blue, brown, grey, lilac, red, white, yellow]
  - name: Pest
    who: ["the gardener plagued by {item}", "whoever has {item}"]
    is: is plagued by [{item}]
    isNot: has no trouble with {item}
    mention: the {item}
    items: [ants, beetles, foxes, mice, moles, pigeons, rabbits, slugs, wasps]
  - name: New tool
    who: ["whoever bought the {item}", "the gardener with the new {item}"]
    is: bought [the {item}]
    isNot: did not buy the {item}
    mention: the new {item}
    items: [barrow, dibber, fork, hoe, mower, rake, shovel, trowel]
  - name: Herb
    who: whoever sowed {item}
    is: sowed [{item}]
    isNot: did not sow {item}
    mention: the {item}
    items: [basil, coriander, dill, fennel, mint, rosemary, sage, thyme]
  - name: Ornament
    who: the {item}’s owner
    is: has [the {item}]
    isNot: does not have the {item}
    mention: the {item}
    items: [beehive, bench, birdbath, gnome, pond, scarecrow, sundial, windmill]
sentences:
  before:
    - "{a} is somewhere to the left of {b}."
    - "{b} is somewhere to the right of {a}."
    - "{a} is further left than {b}."
    - "{b} is further right than {a}."
    - "{a} has a lower plot number than {b}."
  directly:
    - "{a} is directly to the left of {b}."
    - "{b} is directly to the right of {a}."
    - "{a} is immediately left of {b}."
    - "{b} is immediately right of {a}."
    - "{b} is one plot to the right of {a}."
  between:
    - "{b} is somewhere to the right of {a} and somewhere to the left of {c}."
    - "{b} is further right than {a} but further left than {c}."
  offset:
    - "{a} is {gap} to the left of {b}."
    - "{b} is {gap} to the right of {a}."
  nextTo:
    - "{a} works alongside {b}."
    - "{a} and {b} have neighbouring plots."
    - "{a} has a plot next to {b}."
  end:
    - "{a} has one of the two end plots."
    - "{a} is at one end of the row."
stories:
  - title: A Marrow Escape
    text: >-
      To the {count} plot holders. Something the size of a piglet has pushed through your fence and is lying across my
      towpath. I have nothing against marrows, but cyclists are having to dismount. Come and fetch it. The
      Lock-keeper.
    about: "Vegetable: marrows"
    question: Who grows marrows?
    answer: It took {who}, the lock-keeper and two passing joggers to roll it home.
    asides: [{ about: "Vegetable: marrows", text: who has been overdoing the feed }]
  - title: Gnome Alone
    text: >-
      The postcards began in March: Naples, Cairo, Lima, each showing the same garden gnome. Now he is back at the
      gate with a suntan, and the secretary of our {count} plots has a final card to deliver, addressed only to “My
      Owner”.
    about: "Ornament: gnome"
    question: Who has the gnome?
    answer: The card reached {who}, and said, “Thanks for not making a fuss.”
    asides: [{ about: "Ornament: gnome", text: who never gets further than the coast }]
  - title: Making Mountains
    text: >-
      WANTED: molehills, any quantity. Finest soil there is for seedlings. I hear that one of the {count} plot holders
      is lucky enough to have moles. Will collect. Own sacks. Mrs Ashby.
    about: "Pest: moles"
    question: Who is troubled by moles?
    answer: She got all six sacks from {who}, and was begged to take the moles as well.
    asides: [{ about: "Pest: moles", text: who does not feel lucky at all }]
  - title: While Beryl’s Away
    text: >-
      “Just water mine while I’m in Tenerife,” said Beryl, and her nephew promised that he would. That was nine days
      ago. He now stands at the gate with a can in each hand, looking at {count} plots he has never seen before.
    about: "Gardener: Beryl"
    seeks: Plot
    question: Which plot is Beryl’s?
    answer: He drenched plot {answer}, finishing a few minutes before the thunderstorm.
    asides: [{ about: "Gardener: Beryl", text: who is on a sun lounger by now }]
  - title: A Breach of Rule 14
    text: >-
      It has come to my attention, as Chairman, that one of our {count} plot holders has painted a shed lilac. Rule 14
      requires “a sober colour”. I did not serve nineteen years on this committee to preside over a fairground. My
      letter is written, and lacks only a name after “Dear”.
    about: "Shed: lilac"
    question: Who has the lilac shed?
    answer: The chairman called on {who}, stayed for tea, and went home with the rest of the tin.
    asides: [{ about: "Shed: lilac", text: who will be hearing from me }]
  - title: Jam Tomorrow
    text: >-
      Forty clean jars are waiting in the vicarage kitchen, and there is not a damson to be bought. Each of the
      {count} plots behind the church has a tree on it, and the vicar is prepared to offer the right gardener a tenth
      of the jam, which he believes is the usual rate.
    about: "Tree: damson"
    question: Who has the damson tree?
    answer: After some hard bargaining, {who} got half.
    asides: [{ about: "Tree: damson", text: who is said to drive a hard bargain }]
  - title: Tread Carefully
    text: >-
      ACCIDENT REPORT. Purpose of visit: to inspect {count} plots and meet the gardeners. Number inspected: none.
      Injury: long, straight bruise down middle of forehead. Cause: rake, brand-new. Owner of rake:
    about: "New tool: rake"
    question: What name goes in the last box?
    answer: The inspector took the details from {who}, stepped back, and did it again.
    asides: [{ about: "New tool: rake", text: who really should hang it up }]
  - title: Mint Condition
    text: >-
      It has crossed the path, it has burrowed under the wall, and now it’s coming up in my lawn! Mint! I’ve been
      pulling it out since Easter! One of those {count} plots started this, and today I find out which.
    about: "Herb: mint"
    seeks: Plot
    question: On which plot is the mint grown?
    answer: The trail led to plot {answer}, where the label still says “Compact variety”.
    asides: [{ about: "Herb: mint", text: who was warned about those roots }]
  - title: Good Morning to You Too
    text: >-
      Every day for a year, the postwoman has called a greeting to a tall figure among the {count} gardeners’ plots,
      and never had a word back. She has just learned that it is a scarecrow. She would like to start again with its
      owner.
    about: "Ornament: scarecrow"
    question: Who has the scarecrow?
    answer: She now waves to {who}, who is only slightly more talkative.
    asides: [{ about: "Ornament: scarecrow", text: who is owed a year of good mornings }]
  - title: Leeks to the Press
    text: >-
      SHOW SECRETS OUT. A photograph of some astonishing leeks has reached this newspaper a full week before the
      judging. We understand that it was taken on one of the {count} plots in Gasworks Lane. Our gardening editor is
      at the scene.
    about: "Vegetable: leeks"
    question: Who grows leeks?
    answer: Our editor found {who}, whose only comment was “Tea leaves.”
    asides: [{ about: "Vegetable: leeks", text: who is lying low behind the compost }]
  - title: The Night Patrol
    text: >-
      Our hedgehog is fully recovered and ready for release. He needs a garden with plenty of slugs. We know that one
      of the {count} plot holders next to the sanctuary has them, and we should like to ask permission.
    about: "Pest: slugs"
    question: Who is troubled by slugs?
    answer: Permission came from {who} before the warden had finished the question.
    asides: [{ about: "Pest: slugs", text: who is about to have some good news }]
  - title: Great Minds Shop Alike
    text: >-
      Otto’s daughter had found him the perfect birthday present. Then she heard that all {count} gardeners on his row
      of plots have just treated themselves to a new tool. She is next to be served, with a long parcel and a sinking
      feeling.
    about: "Gardener: Otto"
    seeks: New tool
    question: Which tool has Otto bought?
    answer: Otto has bought a new {answer}, and on Saturday he will have two.
    asides: [{ about: "Gardener: Otto", text: who is impossible to buy for }]
  - title: A Swarm in May
    text: >-
      Officer to station. I have twenty thousand bees on the bus stop. I am told that one of these {count} plots has a
      beehive. Request the number, as I would like to go straight there, without running. Over.
    about: "Ornament: beehive"
    seeks: Plot
    question: Which plot has the beehive?
    answer: Help came from plot {answer}, and the bees went home in a cardboard box.
    asides: [{ about: "Ornament: beehive", text: who is urgently wanted }]
  - title: Know Your Onions
    text: >-
      “Cry!” said the director. “I can’t,” said the leading lady. “We open on Friday! Think of something sad!” “I’m
      thinking of Friday.” He put on his coat and went to see the {count} gardeners on the plots behind the hall, one
      of whom grows very strong onions.
    about: "Vegetable: onions"
    question: Who grows onions?
    answer: One onion from {who} had the first three rows in tears.
    asides: [{ about: "Vegetable: onions", text: who may yet save the production }]
  - title: Seen from the 8.14
    text: >-
      From the morning train, Mr Iqbal can see just the last of the {count} gardeners’ plots, and only for a moment.
      He has watched its crop come up all year without ever making out what it is. He retires on Friday, and he would
      like to know.
    about: "Plot: last"
    seeks: Vegetable
    question: Which vegetable is grown on the last plot?
    answer: They were {answer}, and he has put his name down for a plot of his own.
  - title: Whose Boot?
    text: >-
      Eleven odd shoes, a glove and a swimming cap have turned up on whichever of the {count} plots has the foxes.
      Half the street is missing something. Mrs Adeyemi, who has been going to work in her slippers, has been chosen
      to go and ask.
    about: "Pest: foxes"
    question: Who is troubled by foxes?
    answer: She found that {who} had laid everything out in order of size.
    asides: [{ about: "Pest: foxes", text: who never asked to run a shoe shop }]
  - title: Shelter from the Storm
    text: >-
      Dear Gardener, I got caught in Sunday’s downpour while passing your {count} plots, sheltered in your red shed,
      and ate the biscuits. All of them. May I make amends by pruning your tree? I will read up on the right kind
      first. A Rambler.
    about: "Shed: red"
    seeks: Tree
    question: Which tree does the owner of the red shed have?
    answer: The rambler read all about {answer} trees, and this time he brought his own biscuits.
    asides: [{ about: "Shed: red", text: who has only crumbs left }]
  - title: Behind the Gasworks
    text: >-
      The allotments behind the old gasworks are laid out in a single row. Each of the {count} tenants is known for one
      vegetable in particular.
    about: "Vegetable: parsnips"
    question: Who grows parsnips?
    answer: The parsnips are grown by {who}.
  - title: The Orchard Scheme
    text: >-
      Last autumn the council offered a free fruit or nut tree to every plot holder at Mill Field. All {count} took it
      up, and no two asked for the same kind.
    about: "Tree: quince"
    question: Who planted the quince tree?
    answer: The quince was planted by {who}.
  - title: A Coat of Paint
    text: >-
      The {count} sheds at the Church Lane allotments were looking shabby, so their owners spent the bank holiday
      painting them.
    about: "Shed: blue"
    question: Who has the blue shed?
    answer: The blue shed belongs to {who}.
  - title: Common Enemies
    text: >-
      The {count} gardeners at Brook Side get on very well, largely because each is too busy with some pest or other to
      fall out with the rest.
    about: "Pest: pigeons"
    question: Who is plagued by pigeons?
    answer: The pigeons have settled on {who}.
  - title: The Spring Catalogue
    text: >-
      To save on postage, {count} neighbours on the allotments put in a joint order this spring. They each bought one
      new tool.
    about: "New tool: hoe"
    question: Who bought the hoe?
    answer: The hoe was for {who}.
  - title: Top of the Waiting List
    text: >-
      After years on the waiting list, {count} newcomers have been given plots side by side at Cobb’s Piece. They are
      starting with one crop each.
    about: "Plot: first"
    needs: [Vegetable]
    question: Who has the first plot?
    answer: The first plot went to {who}.
  - title: Kitchen Gardeners
    text: >-
      There is a strip of spare ground along the front of the allotments. The {count} plot holders have each sown their
      part of it with a different herb.
    about: "Herb: dill"
    question: Who sowed dill?
    answer: The dill was sown by {who}.
  - title: Judging Day
    text: >-
      The judges for the best-kept plot come round in July. This year {count} gardeners have entered, and each has added
      something to catch the eye.
    about: "Gardener: Gwen"
    seeks: Ornament
    needs: [Vegetable]
    question: What has Gwen added?
    answer: Gwen has the {answer}.

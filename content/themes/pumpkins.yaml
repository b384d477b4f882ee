name: The pumpkin show
description: Giant pumpkins by weight, with their growers and their secrets.
cover:
  motifs: [jack-o-lantern, maple-leaf, trophy, pie, ear-of-corn, fallen-leaf]
  colour: orange
  headline: Whose pumpkin took the prize?
words: { verb: weighed, is: was, are: were, person: pumpkin, people: pumpkins, which: Which pumpkin, place: weight, places: weights, of: of, who: which }
axis:
  name: Weight
  kind: amount
  who: the {item} pumpkin
  is: weighed [{item}]
  isNot: did not weigh {item}
  mention: the {item} pumpkin
  items: [40 kg, 45 kg, 50 kg, 55 kg, 60 kg, 65 kg, 70 kg, 75 kg, 80 kg, 85 kg]
categories:
  - name: Pumpkin
    who: "{item}"
    items: [Boulder, Chunk, Dumpling, Everest, Goliath, Hercules, Jumbo, Mammoth, Pudding, Samson, Titan, Walrus]
  - name: Grower
    who: "{item}’s pumpkin"
    is: was grown by [{item}]
    isNot: was not grown by {item}
    to: "{item} grew"
    notTo: "{item} did not grow"
    mention: "{item}’s pumpkin"
    items: [Anya, Farid, Ida, Kojo, Lena, Ned, Oona, Raj, Vic, Yuki]
  - name: Skin
    who: the {item} pumpkin
    is: was [{item}]
    isNot: was not {item}
    mention: the {item} pumpkin
    items: [blue, green, orange, red, speckled, striped, white, yellow]
  - name: Fed on
    who: ["the pumpkin fed on {item}", "the pumpkin given {item}"]
    is: was fed on [{item}]
    isNot: was not fed on {item}
    mention: the diet of {item}
    items: [coffee, compost, eggshells, manure, milk, nettles, seaweed, treacle]
  - name: Came by
    optional: true
    who: the pumpkin that came by {item}
    is: came by [{item}]
    isNot: did not come by {item}
    mention: the {item}
    items: [barge, cart, lorry, pram, sledge, taxi, tractor, van]
  - name: Became
    who: ["the pumpkin used for {item}", "the one made into {item}"]
    is: became [{item}]
    isNot: did not become {item}
    to: the {item} came from
    notTo: the {item} did not come from
    mention: the batch of {item}
    items: [bread, chutney, curry, jam, muffins, pies, risotto, soup]
sentences:
  before:
    - "{a} weighed less than {b}."
    - "{b} was heavier than {a}."
    - "{b} outweighed {a}."
    - "{a} was lighter than {b}."
    - "{b} weighed more than {a}."
  directly: &gap
    - "{a} weighed {gap} less than {b}."
    - "{b} was {gap} heavier than {a}."
    - "{b} outweighed {a} by {gap}."
    - "{a} was {gap} lighter than {b}."
  offset: *gap
  nextTo: &apart
    - "{a} weighed either {gap} more or {gap} less than {b}."
    - "There was {gap} between {a} and {b}."
    - "{a} and {b} differed by {gap}."
  apart: *apart
stories:
  - title: Tipping the Scales
    text: >-
      Attention, please. Is this thing on? The cup for the heaviest pumpkin will be presented shortly. A goat has
      eaten the results, and the judges decline to lift all {count} entries on to the scales again. Would anyone who
      remembers anything come to the tent? The band will now play its tune.
    about: "Weight: last"
    question: Which pumpkin was the heaviest?
    answer: The cup went to {who}, and the goat went home in disgrace.
  - title: A Sweet Tooth
    text: >-
      New Rule 31. No pumpkin shall be fed on treacle. This follows the weighing of {count} entries on Saturday, which
      was attended by every wasp in the county. The rule will be named after the offender.
    about: "Fed on: treacle"
    question: Which pumpkin was fed on treacle?
    answer: It will be known as the {who} Rule, and the wasps are expected to appeal.
    verbs: { Fed on: { is: "was raised on [{item}]", isNot: "was not raised on {item}" } }
    asides: [{ about: "Fed on: treacle", text: which was audible from the gate }]
  - title: Once in a Blue Pumpkin
    text: >-
      “Blue?” “Bright blue, sir. There were {count} pumpkins weighed at the show, and one was blue.” “And you
      photographed it?” “That’s my thumb, sir.” The head of the seed company has told his salesman to come back with
      its name or not at all.
    about: "Skin: blue"
    question: Which pumpkin was blue?
    answer: It was {who}, and its seeds are now on the cover of the catalogue.
    asides: [{ about: "Skin: blue", text: which head office does not believe in }]
  - title: Small Wonder
    text: >-
      “I leave five pounds a year for a rosette for the lightest pumpkin in the giant class, because it will have
      tried just as hard.” Miss Tibbs’s solicitor attends every show to see it done. This year he has {count} entries
      to consider.
    about: "Weight: first"
    question: Which pumpkin was the lightest?
    answer: The rosette went to {who}, and it was a good deal bigger than the winner’s.
  - title: Guess the Weight
    text: >-
      Two hundred people paid to guess the weight of Goliath. The vicar saw all {count} pumpkins on to the scales, and
      wrote the figure on his hand for safety. Then he helped with the washing-up.
    about: "Pumpkin: Goliath"
    seeks: Weight
    question: How much did Goliath weigh?
    answer: Goliath weighed {answer}, and the prize went to a boy of three who had just said a number.
    asides: [{ about: "Pumpkin: Goliath", text: which has been prodded all day }]
  - title: In a Pickle
    text: >-
      The village shop has ninety jars of chutney to sell, made from one of the {count} pumpkins weighed at the show.
      The shopkeeper believes that people will pay more if they feel they knew it personally.
    about: "Became: chutney"
    question: Which pumpkin was used for chutney?
    answer: The labels said “In fond memory of {who}”, and the jars sold out in a day.
    verbs: { Became: { is: "was turned into [{item}]", isNot: "was not turned into {item}" } }
    asides: [{ about: "Became: chutney", text: which is sadly missed }]
  - title: Ned’s Secret
    text: >-
      June: Ned next door has put a tent over his vegetables. July: He reads aloud in it. August: Hurt my neck at the
      fence. September: Away at my sister’s, and missed the show! They weighed {count} pumpkins. I must know which
      came out of that tent.
    about: "Grower: Ned"
    question: Which pumpkin was grown by Ned?
    answer: Ned grew {who}, which never did hear how the book ended.
    asides: [{ about: "Grower: Ned", text: which has had a better education than I had }]
  - title: Champion Grower
    text: >-
      The grower of the heaviest pumpkin has their name painted in gold in the village hall. All {count} entries have
      been weighed, and the signwriter is up his ladder. Everyone who could tell him the result has gone to lunch.
    about: "Weight: last"
    seeks: Grower
    question: Who grew the heaviest pumpkin?
    answer: He painted “{answer}”, and charged for the waiting.
  - title: Slow Boat to the Show
    text: >-
      A pumpkin in the hold is cargo. A pumpkin in the best chair on the barge, with a rug round it, is a passenger,
      and passengers go in the lock-keeper’s book by name. He has walked to the show, where {count} have just been
      weighed.
    about: "Came by: barge"
    question: Which pumpkin came by barge?
    answer: The book now says, “{who}, one way, did not wave.”
    asides: [{ about: "Came by: barge", text: which had the best view of the river }]
  - title: Soup for Six Hundred
    text: >-
      Of the {count} pumpkins weighed at the show, one made soup for the whole of Bonfire Night. The Scouts, who did
      the ladling, have been taught always to write a thank-you letter. This is not quite what their leader meant.
    about: "Became: soup"
    question: Which pumpkin was used for soup?
    answer: The letter began, “Dear {who}, You were delicious.”
    asides: [{ about: "Became: soup", text: which ran to second helpings }]
  - title: Who Grew Dumpling?
    text: >-
      After the {count} pumpkins were weighed, a small girl sat beside Dumpling all afternoon and told it her news.
      She wants to grow one just the same. Her grandfather has promised to ask the grower for a seed.
    about: "Pumpkin: Dumpling"
    seeks: Grower
    question: Who grew Dumpling?
    answer: "{answer} gave her a whole handful, and her grandfather can say goodbye to his lawn."
    asides: [{ about: "Pumpkin: Dumpling", text: which is a very good listener }]
  - title: Dashing Through No Snow
    text: >-
      Heave! Two miles of dry road, fifteen rugby players and one pumpkin on a sledge, all for a new clubhouse roof.
      The sponsor is paying by weight. Now all {count} entries have been weighed, and the captain has crawled over
      to collect.
    about: "Came by: sledge"
    seeks: Weight
    question: How much did the pumpkin on the sledge weigh?
    answer: It weighed {answer}, though the team insists that it was double that on the hill.
    verbs: { Came by: { is: "arrived by [{item}]", isNot: "did not arrive by {item}" } }
    asides: [{ about: "Came by: sledge", text: which felt like a small planet }]
  - title: The Ghost of Marrow End
    text: >-
      I was proceeding past the show tent when I observed a large white figure in the moonlight, and told it to come
      quietly. It did not move, and I guarded it until dawn. I now understand it to be one of {count} pumpkins. The sergeant insists on a name for the report.
    about: "Skin: white"
    question: Which pumpkin was white?
    answer: The suspect was {who}, released without charge.
    asides: [{ about: "Skin: white", text: which offered no resistance }]
  - title: Better Luck Next Year
    text: >-
      The gardening column of the parish magazine will reveal next month what the lightest of the show’s {count}
      pumpkins was fed on, so that readers can avoid it. Its author hopes it was nothing that he recommended.
    about: "Weight: first"
    seeks: Fed on
    question: What was the lightest pumpkin fed on?
    answer: It was fed on {answer}, exactly as he had advised in April.
  - title: Grasping the Nettle
    text: >-
      One grower picked nettles every day for five months to feed a pumpkin, and watched the {count} entries being
      weighed from inside a layer of dock leaves. The chemist was much moved. She has put by a pair of stout gloves.
    about: "Fed on: nettles"
    seeks: Grower
    question: Who grew the pumpkin that was fed on nettles?
    answer: The gloves went to {answer}, who had never thought of that.
  - title: The Tail of the Queue
    text: >-
      Were you stuck behind a tractor on show day, with nothing to look at but the back of a pumpkin? So were forty of
      us! Reunion planned. We know that {count} were weighed that afternoon, and would like to name the club after
      ours.
    about: "Came by: tractor"
    question: Which pumpkin came by tractor?
    answer: The Followers of {who} will meet every autumn, and expect to be late.
    asides: [{ about: "Came by: tractor", text: which we would know from behind }]
  - title: Currying Favour
    text: >-
      The Mayor saw {count} pumpkins weighed in the afternoon, and at supper he had three helpings of the curry. Now
      he is on his feet, glass raised, to toast the one that made it possible. He is hoping that somebody will whisper
      the name.
    about: "Became: curry"
    question: Which pumpkin was used for curry?
    answer: The whole hall rose and drank to {who}, mostly in cold water.
  - title: The Autumn Show
    text: >-
      The giant pumpkin class is the high point of the Nether Stowe autumn show. There were {count} entries this year,
      and their growers had given them all names.
    about: "Grower: Ida"
    question: Which pumpkin did Ida grow?
    answer: Ida grew {who}.
    verbs: { Grower: { is: "was entered by [{item}]", isNot: "was not entered by {item}" } }
  - title: Trade Secrets
    text: >-
      Pumpkin growers do not discuss their methods until the judging is over. At Saturday’s weigh-in, {count} of them
      finally admitted what they had been using.
    about: "Fed on: compost"
    question: Which pumpkin was fed on compost?
    answer: It was {who} that had the compost.
  - title: Nothing Wasted
    text: >-
      The rules of the Appleby show say that every exhibit must be eaten. After the weighing, {count} giant pumpkins
      were handed over to the ladies and gentlemen of the catering committee.
    about: "Became: risotto"
    question: Which pumpkin became risotto?
    answer: The risotto was made from {who}.
    verbs: { Became: { is: "was made into [{item}]", isNot: "was not made into {item}" } }
  - title: Not All Orange
    text: >-
      Visitors to the county show are often surprised at how different pumpkins can look. The {count} in this year’s
      final were a case in point.
    about: "Skin: green"
    question: Which pumpkin was green?
    answer: The green one was {who}.
  - title: The Weigh-In
    text: >-
      The coal merchant lends his scales to the gardening club every October. This year {count} members each brought
      along a pumpkin.
    about: "Weight: last"
    needs: [Grower]
    question: Which pumpkin won?
    answer: The winner was {who}.
  - title: A Poor Summer
    text: >-
      It was a cold, wet year for pumpkins. Only {count} were thought fit to show, and those had needed a good deal of
      feeding.
    about: "Weight: first"
    needs: [Fed on]
    question: Which pumpkin was the lightest?
    answer: The lightest was {who}.
  - title: The Albert Road Challenge
    text: >-
      What began as a friendly contest among {count} neighbours in Albert Road took up most of their summer. Their pumpkins
      were weighed on Sunday, in front of the whole street.
    about: "Pumpkin: Titan"
    seeks: Grower
    question: Who grew Titan?
    answer: Titan was grown by {answer}.
  - title: Harvest Supper
    text: >-
      Each year the {count} biggest pumpkins in the village are weighed, admired and then cooked for the harvest supper.
    about: "Became: bread"
    needs: [Grower]
    question: Which pumpkin became bread?
    answer: The bread was made from {who}.
  - title: Seeds from One Packet
    text: >-
      In April the head teacher gave a pumpkin seed to each of {count} parents. The results were named by the children
      and weighed in the playground at half-term.
    about: "Pumpkin: Jumbo"
    seeks: Weight
    question: How much did Jumbo weigh?
    answer: Jumbo weighed {answer}.
  - title: Show Bench
    text: >-
      It took the stewards most of the morning to get {count} pumpkins on to the show bench. The judge needed five
      minutes.
    about: "Pumpkin: Boulder"
    seeks: Skin
    question: What did Boulder’s skin look like?
    answer: Boulder was {answer}.
  - title: Special Diets
    text: >-
      The {count} finalists at the Fenland pumpkin fair looked nothing like one another, and each had been raised on
      something different.
    about: "Fed on: milk"
    needs: [Skin]
    question: Which pumpkin was fed on milk?
    answer: The milk went to {who}.
  - title: The Silver Cup
    text: >-
      There is a silver cup for the heaviest pumpkin at Hallow Green, and {count} gardeners tried for it this year. Each
      swears by a different feed.
    about: "Grower: Raj"
    needs: [Fed on]
    question: Which pumpkin did Raj grow?
    answer: Raj grew {who}.

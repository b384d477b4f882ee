name: The pumpkin show
description: Giant pumpkins by weight, with their growers and their secrets.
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
    who: ["the pumpkin fed on {item}", "the one given {item}"]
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
  - title: Home Before Midnight
    text: >-
      Strapped in the back of my taxi, it was, good as gold, all the way to the show. And did anybody pay the fare?
      Now they’ve weighed {count} pumpkins and put them in a row, and I said I’d know it anywhere, and I don’t.
    about: "Came by: taxi"
    question: Which pumpkin came by taxi?
    answer: The fare was owed by {who}, the quietest passenger I ever had.
    asides: [{ about: "Came by: taxi", text: which did my springs no good }]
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
  - title: Rock-a-Bye Pumpkin
    text: >-
      I only said that it had its father’s looks. Anyone would, meeting a pram, and I hadn’t my glasses on. Now they
      tell me that it was one of {count} pumpkins on their way to be weighed. I should like to see what I admired.
    about: "Came by: pram"
    question: Which pumpkin came by pram?
    answer: It was {who}, and I still think there is a likeness.
    asides: [{ about: "Came by: pram", text: which I tickled under the chin }]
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
  - title: Full of Beans
    text: >-
      Night watchman’s report. Midnight: {count} pumpkins present, all weighed and correct. One o’clock: one of them
      trembling. Two o’clock: still trembling. I am since informed that one entry has had a pot of coffee daily since
      June, and I would like the committee to stop laughing.
    about: "Fed on: coffee"
    question: Which pumpkin was fed on coffee?
    answer: It was {who}, and the watchman has had a written apology.
    asides: [{ about: "Fed on: coffee", text: which has not slept all summer }]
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
  - title: Earning Its Stripes
    text: >-
      “That pumpkin’s been painted!” “It has not!” “Nothing’s striped like that by nature!” So the judges left off
      weighing the {count} entries and scrubbed it for twenty minutes, and the stripes stayed on. The secretary must
      now clear its name.
    about: "Skin: striped"
    question: Which pumpkin was striped?
    answer: The notice declared {who} innocent, and also the cleanest pumpkin ever shown.
    asides: [{ about: "Skin: striped", text: which has been through a great deal }]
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
  - title: A Whiff of the Sea
    text: >-
      Bird Club sightings, September. Herring gulls: forty, on the show tent, sixty miles from the coast. Under the
      tent: {count} pumpkins, being weighed. We hear that one was fed on seaweed, and would welcome details.
    about: "Fed on: seaweed"
    question: Which pumpkin was fed on seaweed?
    answer: It was {who}, and people who put an ear to it said that they could hear the waves.
    asides: [{ about: "Fed on: seaweed", text: which the gulls had their eye on }]
  - title: Dashing Through No Snow
    text: >-
      Heave! Two miles of dry road, fifteen rugby players and one pumpkin on a sledge, all for a new clubhouse roof.
      The sponsor is paying by weight. Now {count} entries have been on the scales, and the captain has crawled over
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
      quietly. It did not move, and I guarded it until dawn. I now understand it to be one of {count} pumpkins, since
      weighed. The sergeant insists on a name for the report.
    about: "Skin: white"
    question: Which pumpkin was white?
    answer: The suspect was {who}, released without charge.
    asides: [{ about: "Skin: white", text: which offered no resistance }]
  - title: Easy as Pie
    text: >-
      Dear Mother, Having a lovely time. Saw {count} enormous pumpkins weighed, and afterwards one was made into pies.
      They were nothing like as good as yours. I am only finding out which pumpkin it was out of curiosity.
    about: "Became: pies"
    question: Which pumpkin was used for pies?
    answer: It was {who}, and a packet of its seeds is going home in a sock.
    asides: [{ about: "Became: pies", text: which I have hardly thought about since }]
  - title: Better Luck Next Year
    text: >-
      The gardening column of the parish magazine will reveal next month what the lightest of the show’s {count}
      pumpkins was fed on, so that readers can avoid it. Its author hopes it was nothing that he recommended.
    about: "Weight: first"
    seeks: Fed on
    question: What was the lightest pumpkin fed on?
    answer: It was fed on {answer}, exactly as he had advised in April.
  - title: Yuki’s First Try
    text: >-
      “And I’m here at the weighing, with {count} gigantic pumpkins, to meet Yuki, who simply threw a seed out of the
      window in May and by September couldn’t open the back door. I’m hoping for a word with them both, if someone
      will point me to the larger one.”
    about: "Grower: Yuki"
    question: Which pumpkin was grown by Yuki?
    answer: Yuki grew {who}, which had no comment.
    verbs: { Grower: { is: "was entered by [{item}]", isNot: "was not entered by {item}" } }
    asides: [{ about: "Grower: Yuki", text: which nobody so much as watered }]
  - title: Traffic Jam
    text: >-
      A crate of pumpkin jam slid off a trailer at the crossroads yesterday, and the morning bus is still stuck in it.
      The jam was made from one of {count} pumpkins weighed at the show. Our editor will not print the story without
      its name.
    about: "Became: jam"
    question: Which pumpkin was used for jam?
    answer: The report blamed {who}, formerly of the village show.
  - title: Grasping the Nettle
    text: >-
      One grower picked nettles every day for five months to feed a pumpkin, and watched the {count} entries being
      weighed from inside a layer of dock leaves. The chemist was much moved. She has put by a pair of stout gloves.
    about: "Fed on: nettles"
    seeks: Grower
    question: Who grew the pumpkin that was fed on nettles?
    answer: The gloves went to {answer}, who had never thought of that.
  - title: Coming Out in Spots
    text: >-
      Dear Pumpkin, We saw all {count} of you being weighed. We are sorry you are speckled. We had it too. Do not
      scratch. Love from the infants’ class. Their teacher has given up explaining, and only needs a name for the
      envelope.
    about: "Skin: speckled"
    question: Which pumpkin was speckled?
    answer: The card went to {who}, which was said to be comfortable.
    asides: [{ about: "Skin: speckled", text: which should be kept warm }]
  - title: The Tail of the Queue
    text: >-
      Were you stuck behind a tractor on show day, with nothing to look at but the back of a pumpkin? So were forty of
      us! Reunion planned. We know that {count} were weighed that afternoon, and would like to name the club after
      ours.
    about: "Came by: tractor"
    question: Which pumpkin came by tractor?
    answer: The Followers of {who} will meet every autumn, and expect to be late.
    asides: [{ about: "Came by: tractor", text: which we would know from behind }]
  - title: Mind the Gatepost
    text: >-
      Insurance claim. Damage: one gatepost. Cause: the heaviest of {count} pumpkins, on its way in to the show.
      Witness: the groundsman. Type of vehicle: witness was looking at the pumpkin.
    about: "Weight: last"
    seeks: Came by
    question: How did the heaviest pumpkin come to the show?
    answer: It came by {answer}, and the insurance company has asked him to confirm that in writing.
  - title: Currying Favour
    text: >-
      The Mayor saw {count} pumpkins weighed in the afternoon, and at supper he had three helpings of the curry. Now
      he is on his feet, glass raised, to toast the one that made it possible. He is hoping that somebody will whisper
      the name.
    about: "Became: curry"
    question: Which pumpkin was used for curry?
    answer: The whole hall rose and drank to {who}, mostly in cold water.

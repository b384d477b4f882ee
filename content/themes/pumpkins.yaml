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
    mention: "{item}’s pumpkin"
    items: [Anya, Farid, Ida, Kojo, Lena, Ned, Oona, Raj, Vic, Yuki]
  - name: Skin
    who: the {item} pumpkin
    is: was [{item}]
    isNot: was not {item}
    mention: the {item} pumpkin
    items: [blue, green, orange, red, speckled, striped, white, yellow]
  - name: Fed on
    who: the pumpkin fed on {item}
    is: was fed on [{item}]
    isNot: was not fed on {item}
    mention: the diet of {item}
    items: [coffee, compost, eggshells, manure, milk, nettles, seaweed, treacle]
  - name: Came by
    who: the pumpkin that came by {item}
    is: came by [{item}]
    isNot: did not come by {item}
    mention: the {item}
    items: [barge, cart, lorry, pram, sledge, taxi, tractor, van]
  - name: Became
    who: the pumpkin destined for {item}
    is: was destined for [{item}]
    isNot: was not destined for {item}
    mention: the batch of {item}
    items: [bread, chutney, curry, jam, muffins, pies, risotto, soup]
stories:
  - title: Tipping the Scales
    text: >-
      The silver cup for the heaviest pumpkin is polished and waiting, and the band has played its only tune twice.
      Unfortunately, a goat has eaten the results. The chief judge refuses to have everything lifted on to the scales
      again.
    about: "Weight: last"
    question: Which pumpkin was the heaviest?
    answer: The cup went to {who}, and the goat went home in disgrace.
  - title: Home Before Midnight
    text: >-
      A taxi driver is walking round the show tent with his cap in his hand. He brought one of the pumpkins here this
      morning, strapped into the back seat, and nobody has paid the fare. He says that he would know it anywhere, but
      he doesn’t.
    about: "Came by: taxi"
    question: Which pumpkin came by taxi?
    answer: The fare was owed by {who}, the quietest passenger he ever had.
  - title: A Sweet Tooth
    text: >-
      Every wasp in the county came to the show, and they all wanted to see the same exhibit. The steward has since
      learnt that one pumpkin was raised on treacle. He is writing a new rule, and intends to name it after the
      offender.
    about: "Fed on: treacle"
    question: Which pumpkin was fed on treacle?
    answer: It will be known as the {who} Rule, and the wasps are expected to appeal.
  - title: Once in a Blue Pumpkin
    text: >-
      Nobody at the seed company believes that there was a blue pumpkin at Much Mulching show. Their salesman saw it
      with his own eyes, but had his thumb over the lens. He has been told to come back with its name or not at all.
    about: "Skin: blue"
    question: Which pumpkin was blue?
    answer: It was {who}, and its seeds are now on the cover of the catalogue.
  - title: Small Wonder
    text: >-
      Old Miss Tibbs left money in her will for a prize to the lightest pumpkin in the giant class, “because it will
      have tried just as hard”. Her solicitor attends every year to see it done. He has the rosette in his briefcase.
    about: "Weight: first"
    question: Which pumpkin was the lightest?
    answer: The rosette went to {who}, and it was a good deal bigger than the winner’s.
  - title: Guess the Weight
    text: >-
      Two hundred people paid to guess the weight of Goliath, and the nearest wins a ride in a hot-air balloon. The
      vicar, who ran the stall, wrote the true figure on his hand for safety. He then helped with the washing-up.
    about: "Pumpkin: Goliath"
    seeks: Weight
    question: How much did Goliath weigh?
    answer: Goliath weighed {answer}, and the prize went to a boy of three who had just said a number.
  - title: Rock-a-Bye Pumpkin
    text: >-
      Mrs Garland is very short-sighted, and this morning she stopped a pram outside the show and said that the baby
      had its father’s looks. She has now been told. She would like to go and see what it was that she admired.
    about: "Came by: pram"
    question: Which pumpkin came by pram?
    answer: It was {who}, and she still thinks there is a likeness.
  - title: In a Pickle
    text: >-
      The show is long over, and the village shop has ninety jars of chutney to sell. The shopkeeper believes that
      people will pay more if they feel they knew the pumpkin. She has the labels in the printer and her finger on the
      button.
    about: "Became: chutney"
    question: Which pumpkin was used for chutney?
    answer: The labels said “In fond memory of {who}”, and the jars sold out in a day.
  - title: Ned’s Secret
    text: >-
      All summer Ned kept a tent over the vegetable patch and was heard reading aloud in it. The lady next door, who
      strained her neck at the fence, was away on the day of the show. She has come home determined to learn what came
      out of that tent.
    about: "Grower: Ned"
    question: Which pumpkin was grown by Ned?
    answer: Ned grew {who}, which never did hear how the book ended.
  - title: Full of Beans
    text: >-
      The night watchman swears that one of the pumpkins was trembling. The committee was inclined to laugh, until it
      came out that one entry had been given a pot of strong coffee every day since June. He would like his report
      taken seriously.
    about: "Fed on: coffee"
    question: Which pumpkin was fed on coffee?
    answer: It was {who}, and the watchman has had a written apology.
  - title: Champion Grower
    text: >-
      The names of past champions are painted in gold on a board in the village hall, and the signwriter has come to
      add this year’s. He is up the ladder with his brush loaded. Everyone who could tell him has gone to lunch.
    about: "Weight: last"
    seeks: Grower
    question: Who grew the heaviest pumpkin?
    answer: He painted “{answer}”, and charged for the waiting.
  - title: Slow Boat to the Show
    text: >-
      The lock-keeper records every vessel, passenger and cargo that goes through his gates. On show day a barge went
      by with a pumpkin in the best chair, and he has decided that it counts as a passenger. That means he needs a
      name.
    about: "Came by: barge"
    question: Which pumpkin came by barge?
    answer: The book now says, “{who}, one way, did not wave.”
  - title: Earning Its Stripes
    text: >-
      “That pumpkin has been painted!” cried a voice from the back of the tent. The judges scrubbed it for twenty
      minutes, and the stripes stayed on. The show’s secretary must now publish a notice to clear its name.
    about: "Skin: striped"
    question: Which pumpkin was striped?
    answer: The notice declared {who} innocent, and also the cleanest pumpkin ever shown.
  - title: Soup for Six Hundred
    text: >-
      One pumpkin from the show fed the whole of Bonfire Night, with second helpings. The Scouts, who did the ladling,
      have been told always to write a thank-you letter. Their leader did not quite mean this, but they want to know
      who to address it to.
    about: "Became: soup"
    question: Which pumpkin was used for soup?
    answer: The letter began, “Dear {who}, You were delicious.”
  - title: Who Grew Dumpling?
    text: >-
      After the weighing, a small girl sat beside Dumpling all afternoon and told it her news. She has been given a
      corner of the garden and wants to grow one exactly the same. Her grandfather has promised to ask the grower for a
      seed.
    about: "Pumpkin: Dumpling"
    seeks: Grower
    question: Who grew Dumpling?
    answer: "{answer} gave her a whole handful, and her grandfather can say goodbye to his lawn."
  - title: A Whiff of the Sea
    text: >-
      Why were there gulls on the show tent, sixty miles from the coast? The local birdwatchers have talked of nothing
      else. Their chairman has heard that one pumpkin was raised on seaweed, and wants the details for the newsletter.
    about: "Fed on: seaweed"
    question: Which pumpkin was fed on seaweed?
    answer: It was {who}, and people who put an ear to it said that they could hear the waves.
  - title: Dashing Through No Snow
    text: >-
      The rugby club hauled one pumpkin to the show on a sledge, over two miles of dry road, to raise money for a new
      roof. Their sponsor promised to pay by weight. The captain, who can hardly stand, has come to collect.
    about: "Came by: sledge"
    seeks: Weight
    question: How much did the pumpkin on the sledge weigh?
    answer: It weighed {answer}, though the team insists that it was double that on the hill.
  - title: The Ghost of Marrow End
    text: >-
      On the eve of the show, Constable Dibble saw something large, round and pale in the moonlight, and ordered it to
      come quietly. He stood guard over it until dawn. The sergeant, who is enjoying himself, wants the suspect’s name
      for the report.
    about: "Skin: white"
    question: Which pumpkin was white?
    answer: The suspect was {who}, released without charge.
  - title: Easy as Pie
    text: >-
      A visitor from Ohio has tasted the pies made after the show, and has had to sit down. They were better than her
      mother’s. She will never be able to say so at home, but she would like to know which pumpkin was responsible.
    about: "Became: pies"
    question: Which pumpkin was used for pies?
    answer: It was {who}, and she has written the name in the back of her passport.
  - title: Better Luck Next Year
    text: >-
      The gardening column of the parish magazine gives one tip a month. For November, its author plans to reveal what
      the lightest pumpkin in the show was fed on, so that readers can avoid it. He is hoping it was nothing that he
      recommended.
    about: "Weight: first"
    seeks: Fed on
    question: What was the lightest pumpkin fed on?
    answer: It was fed on {answer}, exactly as he had advised in April.
  - title: Yuki’s First Try
    text: >-
      Yuki had never grown anything before, and only threw a seed out of the window to see what would happen. By
      September the back door would not open. A radio reporter wants to interview them both, and is looking for the
      larger of the two.
    about: "Grower: Yuki"
    question: Which pumpkin was grown by Yuki?
    answer: Yuki grew {who}, which had no comment.
  - title: Traffic Jam
    text: >-
      A crate of pumpkin jam has slid off a trailer at the crossroads, and the morning bus is stuck fast. The newspaper
      already has its headline. The editor, a stickler, also wants the name of the pumpkin that the jam was made from.
    about: "Became: jam"
    question: Which pumpkin was used for jam?
    answer: The report blamed {who}, formerly of the village show.
  - title: Grasping the Nettle
    text: >-
      One of the growers came to the show covered in dock leaves, having picked nettles every day for five months to
      feed a pumpkin. The chemist was much moved. She has put by a pair of stout gloves, and would like to know where
      to send them.
    about: "Fed on: nettles"
    seeks: Grower
    question: Who grew the pumpkin that was fed on nettles?
    answer: The gloves went to {answer}, who had never thought of that.
  - title: Coming Out in Spots
    text: >-
      The infants’ class was taken round the show and came back convinced that one of the pumpkins had chickenpox. They
      have made it a get-well card. Their teacher has given up explaining, and only needs a name for the envelope.
    about: "Skin: speckled"
    question: Which pumpkin was speckled?
    answer: The card went to {who}, which was said to be comfortable.
  - title: The Tail of the Queue
    text: >-
      Forty cars followed a tractor to the show at four miles an hour, with nothing to look at but the back of a
      pumpkin. The drivers got to know one another quite well. They are planning a reunion, and want to name their club
      after it.
    about: "Came by: tractor"
    question: Which pumpkin came by tractor?
    answer: The Followers of {who} will meet every autumn, and expect to be late.
  - title: Mind the Gatepost
    text: >-
      The gatepost at the showground has been knocked crooked, and the groundsman saw it happen as the heaviest pumpkin
      was brought in. He was too busy staring at the pumpkin to notice what it was riding on. The insurance company
      insists on knowing.
    about: "Weight: last"
    seeks: Came by
    question: How did the heaviest pumpkin come to the show?
    answer: It came by {answer}, and the insurance company has asked him to confirm that in writing.
  - title: Currying Favour
    text: >-
      The Mayor had three helpings of the curry at the harvest supper, and has been asked to propose a toast to the
      pumpkin that made it possible. He is on his feet with his glass raised. He is hoping that somebody will whisper
      the name.
    about: "Became: curry"
    question: Which pumpkin was used for curry?
    answer: The whole hall rose and drank to {who}, mostly in cold water.

name: Quiz night
description: Contestants, their scores and what they spent on the raffle.
words: { verb: scored, is: was, are: were, person: contestant, people: contestants, place: score, places: scores }
axis:
  name: Score
  kind: amount
  who: the contestant with {item}
  is: scored [{item}]
  isNot: did not score {item}
  mention: the score of {item}
  items: [35 points, 40 points, 45 points, 50 points, 55 points, 60 points, 65 points, 70 points, 75 points]
categories:
  - name: Contestant
    who: "{item}"
    traits:
      woman: was a woman
      man: was a man
    items:
      - { name: Arthur, traits: [man] }
      - { name: Brenda, traits: [woman] }
      - { name: Carlos, traits: [man] }
      - { name: Diana, traits: [woman] }
      - { name: Frank, traits: [man] }
      - { name: Grace, traits: [woman] }
      - { name: Kevin, traits: [man] }
      - { name: Maria, traits: [woman] }
      - { name: Omar, traits: [man] }
      - { name: Priya, traits: [woman] }
      - { name: Thomas, traits: [man] }
      - { name: Wendy, traits: [woman] }
  - name: Raffle
    kind: price
    words: { verb: spent, less: less, more: more, least: the least, most: the most, much: much, place: sum, places: sums }
    who: the contestant who spent {item}
    is: spent [{item}]
    isNot: did not spend {item}
    mention: the {item} spent
    items: [£2, £3, £4, £6, £8, £9, £10, £12, £15]
  - name: Mascot
    who: the contestant with the toy {item}
    is: brought [the toy {item}]
    isNot: did not bring the toy {item}
    mention: the toy {item}
    traits:
      bird: had a bird as a mascot
      mammal: had a mammal as a mascot
      pet: had a household pet as a mascot
      wild animal: had a wild animal as a mascot
    items:
      - { name: budgie, traits: [bird, pet] }
      - { name: canary, traits: [bird, pet] }
      - { name: gorilla, traits: [mammal, wild animal] }
      - { name: hamster, traits: [mammal, pet] }
      - { name: ostrich, traits: [bird, wild animal] }
      - { name: penguin, traits: [bird, wild animal] }
      - { name: poodle, traits: [mammal, pet] }
      - { name: walrus, traits: [mammal, wild animal] }
  - name: Drink
    who: the {item} drinker
    is: drank [{item}]
    isNot: did not drink {item}
    mention: the {item}
    traits:
      hot: had a hot drink
      cold: had a cold drink
      fruity: had a fruit drink
      not fruity: had a drink with no fruit in it
    items:
      - { name: apple juice, traits: [cold, fruity] }
      - { name: cocoa, traits: [hot, not fruity] }
      - { name: coffee, traits: [hot, not fruity] }
      - { name: hot lemon, traits: [hot, fruity] }
      - { name: iced water, traits: [cold, not fruity] }
      - { name: lime cordial, traits: [cold, fruity] }
      - { name: orangeade, traits: [cold, fruity] }
      - { name: tea, traits: [hot, not fruity] }
  - name: Subject
    who: the {item} expert
    is: specialised in [{item}]
    isNot: did not specialise in {item}
    mention: "{item}"
    items: [astronomy, cheese, cricket, dinosaurs, flags, opera, poetry, railways, volcanoes]
  - name: Table
    who: the contestant by the {item}
    is: sat by [the {item}]
    isNot: did not sit by the {item}
    mention: the table by the {item}
    items: [clock, coat rack, dartboard, door, hatch, piano, radiator, stage, window]
stories:
  - title: Brain of Lower Wick
    text: >-
      The quizmaster added up the scores, announced the raffle and went home, forgetting to say who had won. The trophy
      is still on the table. The caretaker, who wants to lock up, has {count} answer sheets and a pencil.
    about: "Score: last"
    question: Who had the highest score?
    answer: The caretaker left it on the doorstep for {who}, with the milk.
  - title: The Wooden Spoon
    text: >-
      Bottom place at the village hall quiz earns a wooden spoon, hand-carved by Mr Oddie. It is by far the nicer
      prize, and there are rumours of people getting things wrong on purpose. He would like to deliver it himself.
    about: "Score: first"
    question: Who had the lowest score?
    answer: It was a relief to learn that {who} had been trying extremely hard.
  - title: Walrus, Conferring
    text: >-
      A complaint has been lodged that one contestant was seen whispering to a toy walrus, and then writing something
      down. Conferring is against the rules. The committee feels obliged to hear both sides, and must first find the
      owner.
    about: "Mascot: walrus"
    question: Who brought the toy walrus?
    answer: The committee cleared {who} on learning that the walrus had been wrong.
  - title: Strictly for the Roof
    text: >-
      Raffle money from the quiz goes to the hall roof, and each pound buys one slate. Brenda has asked for hers to be
      put directly over the place where she sits. The roofer is up the ladder and needs a figure.
    about: "Contestant: Brenda"
    seeks: Raffle
    question: How much did Brenda spend on the raffle?
    answer: Her {answer} covers everything but the left shoulder.
  - title: A Night at the Aria
    text: >-
      Asked merely to name a tune, the opera expert stood up and sang all of it. Three glasses and the tie-break were
      lost. Now the operatic society has rung, and the quizmaster cannot tell whether it is recruiting or complaining.
    about: "Subject: opera"
    question: Who specialised in opera?
    answer: Rehearsals are on Mondays, and {who} has been asked to stand well back.
  - title: Draught Answers
    text: >-
      Somebody’s answer sheet blew out of the window in round four and has been handed in by a passing cyclist. He has
      taken the liberty of correcting number six. The scorer supposes that it came from the nearest table.
    about: "Table: window"
    question: Who sat by the window?
    answer: Number six was the only one on the sheet that {who} had had right.
  - title: Ring of Truth
    text: >-
      The best answer of the evening is hidden under a brown ring. The marker has tasted it and is confident that it is
      cocoa. She is willing to award the point, if the drinker will tell her what it said.
    about: "Drink: cocoa"
    question: Who drank the cocoa?
    answer: After a glance at the encyclopedia, {who} remembered perfectly.
  - title: Frank Exchange
    text: >-
      Frank has told his family that he did “pretty well, considering” at the quiz. His daughter has heard this before,
      about a marathon and a soufflé. She has cycled over to the hall to see the figures for herself.
    about: "Contestant: Frank"
    seeks: Score
    question: What did Frank score?
    answer: He scored {answer}, which by Sunday lunch had become ninety.
  - title: Hard Cheese
    text: >-
      The quizmaster said that Edam was Swiss. The cheese expert said nothing at the time, but has since sent him a
      nine-page letter, unsigned, and a sample. He accepts that he was wrong and would like some more of the sample.
    about: "Subject: cheese"
    question: Who specialised in cheese?
    answer: A second wedge has come from {who}, with a reading list.
  - title: Lucky Charms
    text: >-
      The toyshop wants to put up a card saying “As used by quiz champions”. First it must find out which mascot sat
      beside the top score. The owner has been to the stockroom and has his fingers crossed.
    about: "Score: last"
    seeks: Mascot
    question: Which mascot did the winner bring?
    answer: It was the {answer}, the one line that he had just sent back.
  - title: Head in the Sand
    text: >-
      A toy ostrich has been found after the quiz, upside down in the fire bucket. The cleaner thinks that it may have
      been embarrassed by the geography round. She has brushed it off and would like to see it home.
    about: "Mascot: ostrich"
    question: Who brought the toy ostrich?
    answer: It has gone back to {who}, and the two of them are working on capitals.
  - title: Gently Does It
    text: >-
      By round five, the contestant next to the radiator was sound asleep. One snore was accepted as the answer to
      “What is the last letter of the alphabet?” The vicar, who has not slept well for years, wants that chair.
    about: "Table: radiator"
    question: Who sat by the radiator?
    answer: The vicar may have it, says {who}, in exchange for the pew behind the pillar.
  - title: Priya’s Homework
    text: >-
      For six weeks Priya has been revising in the airing cupboard, and would not tell her flatmates the subject. They
      have heard some very odd noises. Now that the quiz is over, they feel entitled to an explanation.
    about: "Contestant: Priya"
    seeks: Subject
    question: What did Priya specialise in?
    answer: It was {answer}, which accounts for everything but the tap dancing.
  - title: Older Than the Questions
    text: >-
      Seven-year-old Milo has heard that somebody at the quiz knew all about dinosaurs. He doubts it. He has prepared
      forty questions of his own, and his mother has promised to find out where he should send them.
    about: "Subject: dinosaurs"
    question: Who specialised in dinosaurs?
    answer: Milo gave {who} eleven out of forty and a sticker for effort.
  - title: Ticket to Nowhere
    text: >-
      Omar has never won a raffle in his life, and tonight he kept his record. The organiser feels so bad that she
      means to slip his money back into his coat. She only needs to know how much it was.
    about: "Contestant: Omar"
    seeks: Raffle
    question: How much did Omar spend on the raffle?
    answer: She put {answer} in the pocket of what proved to be the vicar’s coat.
  - title: One Hundred and Eighty
    text: >-
      Nobody told the darts team that it was quiz night, and they played their match as usual. The contestant sitting
      under the board never flinched, even when a hat was lost. The captain thinks that such nerves are wasted on
      general knowledge.
    about: "Table: dartboard"
    question: Who sat by the dartboard?
    answer: “What darts?” said {who}.
  - title: Full of Fizz
    text: >-
      The buzzer round was thrown into confusion by a hiccup, which the quizmaster took for a buzz eleven times. He
      blames the orangeade. Before the next quiz he would like a tactful word with whoever was drinking it.
    about: "Drink: orangeade"
    question: Who drank the orangeade?
    answer: It seems that {who} got nine of the eleven right, and has ordered a crate.
  - title: Blame the Refreshments
    text: >-
      The contestant who came last says that it was all the fault of the drinks. Mrs Gamble, who has run the
      refreshments for twenty years, has put down her cloth. She would like to know exactly which drink is being
      accused.
    about: "Score: first"
    seeks: Drink
    question: What did the lowest scorer drink?
    answer: Mrs Gamble drank a pint of {answer} and recited the kings of England backwards.
  - title: Running Late
    text: >-
      The railway expert corrected three questions, the quizmaster’s watch and a poster in the corridor. Now the last
      train has gone, or possibly has not, and a crowd on the hall steps would give anything for that voice again.
    about: "Subject: railways"
    question: Who specialised in railways?
    answer: They found {who} unlocking a car.
  - title: Gorilla Tactics
    text: >-
      One mascot was so large that it was given a chair, a pencil and, by mistake, an answer sheet. The toy gorilla has
      finished with a respectable score. The league secretary needs its owner’s signature before it can go through to
      the county round.
    about: "Mascot: gorilla"
    question: Who brought the toy gorilla?
    answer: The gorilla competes on the ninth, with {who} as driver.

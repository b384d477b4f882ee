name: Quiz night
description: Contestants, their scores and what they spent on the raffle.
cover:
  motifs: [red-question-mark, trophy, light-bulb, microphone, pencil, bell]
  colour: purple
  headline: Which team came top?
words: { verb: scored, is: was, are: were, person: contestant, people: contestants, place: score, places: scores }
axis:
  name: Score
  kind: amount
  who: whoever scored {item}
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
    who: whoever spent {item}
    is: spent [{item}] on the raffle
    isNot: did not spend {item} on the raffle
    mention: the {item} spent
    sentences:
      before:
        - "{a} spent less on the raffle than {b}."
        - "{b} spent more on the raffle than {a}."
        - "The raffle cost {b} more than it cost {a}."
      between: ["{b} spent more on the raffle than {a} but less than {c}."]
    items: [£2, £3, £4, £6, £8, £9, £10, £12, £15]
  - name: Mascot
    who: ["the {item}’s owner", "the contestant with the {item}"]
    is: brought [the {item}]
    isNot: did not bring the {item}
    to: the {item} belonged to
    notTo: the {item} did not belong to
    mention: the {item}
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
      - { name: hot lemon, who: whoever had hot lemon, traits: [hot, fruity] }
      - { name: iced water, who: whoever had iced water, traits: [cold, not fruity] }
      - { name: lime cordial, traits: [cold, fruity] }
      - { name: orangeade, traits: [cold, fruity] }
      - { name: tea, traits: [hot, not fruity] }
  - name: Subject
    who: the {item} expert
    is: answered on [{item}]
    isNot: did not answer on {item}
    mention: "{item}"
    items:
      - astronomy
      - cheese
      - cricket
      - { name: dinosaurs, who: the dinosaur expert }
      - { name: flags, who: the flag expert }
      - opera
      - poetry
      - { name: railways, who: the railway expert }
      - { name: volcanoes, who: the volcano expert }
  - name: Table
    who: ["the contestant by the {item}", "whoever sat by the {item}"]
    is: sat by [the {item}]
    isNot: ["did not sit by the {item}", "was not by the {item}"]
    mention: the table by the {item}
    items: [clock, coat rack, dartboard, door, hatch, piano, radiator, stage, window]
sentences:
  before:
    - "{a} scored fewer points than {b}."
    - "{b} outscored {a}."
    - "{b} scored more than {a}."
    - "{a} had a lower score than {b}."
    - "{b} did better than {a}."
  between:
    - "{b} outscored {a} but lost to {c}."
    - "{b} scored more than {a} but less than {c}."
  directly: &gap
    - "{a} finished {gap} behind {b}."
    - "{b} beat {a} by {gap}."
    - "{b} scored {gap} more than {a}."
    - "{b} finished {gap} ahead of {a}."
  offset: *gap
  nextTo: &apart
    - "{a} and {b} finished {gap} apart."
    - "There were {gap} between {a} and {b}."
  apart: *apart
  end: ["{a} came either top or bottom.", "{a} had either the best score or the worst."]
stories:
  - title: Brain of Lower Wick
    text: >-
      The quizmaster added up {count} contestants’ scores, thanked the helpers and went home, forgetting to say who
      had won. The trophy is still sitting there. The caretaker wants to lock up.
    about: "Score: last"
    question: Who had the highest score?
    answer: The caretaker left it on the doorstep for {who}, with the milk.
  - title: The Wooden Spoon
    text: >-
      Every winter I carve a spoon for the lowest score at the village quiz. This year’s is pear wood, with a wren on
      the handle, and I may say that it is a far better thing than the cup. So much better that I suspect all {count}
      contestants of getting things wrong on purpose.
    about: "Score: first"
    question: Who had the lowest score?
    answer: I took it round to {who}, who turned out to have been trying extremely hard.
  - title: Strictly for the Roof
    text: >-
      The quiz is over, and what its {count} contestants spent on the raffle is going to mend the hall
      roof. Brenda wants her share spent directly over the place where she sits. The roofer is up the ladder and needs
      a figure.
    about: "Contestant: Brenda"
    seeks: Raffle
    question: How much did Brenda spend on the raffle?
    answer: Her {answer} covers everything but the left shoulder.
    asides: [{ about: "Contestant: Brenda", text: who is tired of being dripped on }]
  - title: A Night at the Aria
    text: >-
      Each of the {count} contestants had a special subject, and the opera expert was only asked to NAME the tune. We
      got all of it! Both parts! Standing on a chair! It was twenty minutes before anyone could read out the scores,
      and now the operatic society is on the telephone.
    about: "Subject: opera"
    question: Who specialised in opera?
    answer: Rehearsals are on Mondays, and {who} has been asked to stand well back.
    asides: [{ about: "Subject: opera", text: who could be heard in the next village }]
  - title: Draught Answers
    text: >-
      FOUND in a hedge in Church Lane: one quiz paper, no name. Seen leaving the hall by the window, so presumably
      belongs to whichever of the {count} contestants sat there. Have taken the liberty of correcting number six.
    about: "Table: window"
    question: Who sat by the window?
    answer: Number six was the one answer that {who} had been sure of.
    asides: [{ about: "Table: window", text: who could have used a paperweight }]
  - title: Ring of Truth
    text: >-
      Mrs Anand has marked {count} quiz papers and given each a score, but one answer still bothers her. It is hidden
      under a brown ring. She has tasted the ring, and it is cocoa.
    about: "Drink: cocoa"
    question: Who drank the cocoa?
    answer: After a glance at the encyclopedia, {who} remembered perfectly.
    asides: [{ about: "Drink: cocoa", text: who ought to use a saucer }]
  - title: Hard Cheese
    text: >-
      I have set the village quiz for eighteen years, and I now accept that Edam is not Swiss. The scores of all
      {count} contestants must stand. However, if the one whose subject was cheese, and who sent me nine unsigned
      pages and a sample, would come forward, I should like some more of the sample.
    about: "Subject: cheese"
    question: Who specialised in cheese?
    answer: A second wedge has come from {who}, with a reading list.
    verbs: { Subject: { is: "had read up on [{item}]", isNot: "had not read up on {item}" } }
    asides: [{ about: "Subject: cheese", text: whose letter had footnotes }]
  - title: Lucky Charms
    text: >-
      “As used by quiz champions”, says the new card in the toyshop. All {count} contestants took a mascot along last
      night, so it must be true of something. The owner has only to learn which one sat beside the top score.
    about: "Score: last"
    seeks: Mascot
    question: Which mascot did the winner bring?
    answer: It was the {answer}, the one line that he had just sent back.
  - title: Gently Does It
    text: >-
      Of the {count} contestants in the quiz, the one by the radiator was asleep by round five. A snore was accepted
      as the last letter of the alphabet and added to the score. The vicar, who has not slept well for years, wants
      that chair.
    about: "Table: radiator"
    question: Who sat by the radiator?
    answer: The vicar may have it, says {who}, in exchange for the pew behind the pillar.
    asides: [{ about: "Table: radiator", text: whom it seemed a shame to wake }]
  - title: Older Than the Questions
    text: >-
      Dear Quiz People, I am Milo and I am 7. Mum says you had {count} contestants and one was
      an expert on dinosaurs. I do not think so. Here are forty PROPER questions. Please pass them on.
    about: "Subject: dinosaurs"
    question: Who specialised in dinosaurs?
    answer: Milo gave {who} eleven out of forty and a sticker for effort.
    asides: [{ about: "Subject: dinosaurs", text: who has no idea what is coming }]
  - title: One Hundred and Eighty
    text: >-
      Nobody told us it was quiz night, so we played our match as usual. There were {count} of them in there, and the one under the dartboard never flinched all evening. Not even when Big Ron lost his
      glasses. I want nerves like that on my team.
    about: "Table: dartboard"
    question: Who sat by the dartboard?
    answer: “What darts?” said {who}.
    asides: [{ about: "Table: dartboard", text: whose nerves are wasted on general knowledge }]
  - title: Full of Fizz
    text: >-
      The quizmaster wishes to apologise to all {count} contestants for the scoring of the buzzer round, in which he
      eleven times mistook a hiccup for a buzz. He blames the orangeade, and would be glad of a quiet word with the
      person who drank it.
    about: "Drink: orangeade"
    question: Who drank the orangeade?
    answer: It seems that {who} got nine of the eleven right, and has ordered a crate.
    asides: [{ about: "Drink: orangeade", text: who has tried breathing into a bag }]
  - title: Running Late
    text: >-
      The {count} contestants had their scores by ten, and the audience is now out on the steps, arguing about whether
      the last train has gone. One person would know: the one who took railways as a special subject, and corrected
      the quizmaster’s watch.
    about: "Subject: railways"
    question: Who specialised in railways?
    answer: They found {who} unlocking a car.
  - title: Gorilla Tactics
    text: >-
      From the League Secretary. I have your scores for {count} contestants, with thanks. I also have a paper from a
      toy gorilla, which I gather came as a mascot and was given a pencil by mistake. It has qualified for the county
      round. Kindly get its owner to sign below.
    about: "Mascot: gorilla"
    question: Who brought the toy gorilla?
    answer: The gorilla competes on the ninth, with {who} as driver.
    asides: [{ about: "Mascot: gorilla", text: who has been rather upstaged }]
  - title: The Grand Final
    text: >-
      After a winter of heats, {count} contestants reached the final of the village quiz. Each faced a round of general
      knowledge and a round on a chosen subject.
    about: "Subject: astronomy"
    question: Who answered on astronomy?
    answer: The astronomy questions went to {who}.
    verbs: { Subject: { is: "chose [{item}]", isNot: "did not choose {item}" } }
  - title: Tuesday at the Plough
    text: >-
      The Plough holds a quiz on Tuesdays, with a free drink for everyone who enters. This week there were {count}
      takers.
    about: "Score: last"
    needs: [Drink]
    question: Who won?
    answer: The winner was {who}.
  - title: For Luck
    text: >-
      It is a custom of the Ferry Inn quiz that every contestant brings a toy animal for luck. Last night there were
      {count} on the tables.
    about: "Mascot: penguin"
    question: Who brought the penguin?
    answer: The penguin belonged to {who}.
  - title: No Conferring
    text: >-
      To prevent copying, the quizmaster seated his {count} finalists in different parts of the hall. He then had to
      shout.
    about: "Table: piano"
    question: Who sat by the piano?
    answer: The seat by the piano went to {who}.
  - title: In Aid of the Hall
    text: >-
      Friday’s quiz was in aid of the village hall. In the interval, all {count} contestants were persuaded to buy
      raffle tickets.
    about: "Contestant: Grace"
    seeks: Raffle
    question: How much did Grace spend on the raffle?
    answer: Grace spent {answer}.
  - title: Staff Quiz
    text: >-
      The library closed early on Thursday for its staff quiz. The {count} who entered each picked a special subject,
      and had no excuse for not reading it up.
    about: "Score: first"
    needs: [Subject]
    question: Who came last?
    answer: Last place went to {who}.
  - title: Half-Time Refreshments
    text: >-
      The questions at this year’s club quiz were thought to be on the hard side. All {count} contestants were glad of a
      drink at half-time.
    about: "Drink: coffee"
    question: Who drank the coffee?
    answer: The coffee was for {who}.
  - title: On the Air
    text: >-
      The local radio station has started a Sunday quiz. The first edition had {count} contestants and, so far as anyone
      knows, rather more listeners.
    about: "Contestant: Kevin"
    seeks: Score
    question: What did Kevin score?
    answer: Kevin scored {answer}.
  - title: Champions’ Night
    text: >-
      To mark its tenth year, the quiz league invited {count} past champions to play again. They came with their old
      subjects and their old mascots.
    about: "Contestant: Maria"
    seeks: Subject
    needs: [Mascot]
    question: What was Maria’s subject?
    answer: Maria answered on {answer}.
  - title: A Full House
    text: >-
      The Legion club was packed for quiz night. The {count} contestants got themselves a drink and sat wherever they
      could find room.
    about: "Table: stage"
    needs: [Drink]
    question: Who sat by the stage?
    answer: It was {who} who sat by the stage.

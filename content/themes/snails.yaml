name: The snail race
description: For young children. Which snail finished where?
cover:
  motifs: [snail, chequered-flag, leafy-green, trophy, mushroom, stopwatch]
  colour: green
  headline: Which snail won?
words: { verb: finished, is: was, are: were, before: ahead of, after: behind, person: snail, people: snails, which: Which snail, who: who }
axis:
  name: Place
  kind: order
  rule: The places run from {first} to {last}, with no ties.
  inner: { one: "{n} other snail", other: "{n} other snails" }
  items: [1st, 2nd, 3rd, 4th, 5th, 6th, 7th, 8th]
  who: the snail in {item} place
  is: ["finished [{item}]", "finished in {item} place"]
  isNot: ["did not finish {item}", "did not finish in {item} place"]
  mention: "{item} place"
categories:
  - name: Snail
    who: "{item}"
    items: [Bolt, Comet, Dizzy, Flash, Glider, Jet, Lightning, Nippy, Rocket, Speedy, Twirl, Whizz, Zoom]
  - name: Shell
    who: the {item} snail
    is: had [the {item} shell]
    isNot: did not have the {item} shell
    mention: the {item} shell
    items: [black, brown, cream, grey, pink, spotty, stripy, yellow]
  - name: Snack
    who: the snail who ate {item}
    is: ate [{item}]
    isNot: did not eat {item}
    mention: the {item}
    items:
      - { name: apple, picture: red-apple }
      - { name: carrot, picture: carrot }
      - { name: clover, picture: shamrock }
      - { name: cucumber, picture: cucumber }
      - kale
      - { name: lettuce, picture: leafy-green }
      - { name: melon, picture: watermelon }
      - spinach
  - name: Trainer
    who: "{item}’s snail"
    is: was trained by [{item}]
    isNot: was not trained by {item}
    to: "{item} trained"
    notTo: "{item} did not train"
    mention: "{item}’s snail"
    items: [Amir, Ella, Hugo, Ivy, Kim, Mia, Oscar, Pia, Theo, Uma]
  - name: Home
    who: the snail from the {item}
    is: came from [the {item}]
    isNot: did not come from the {item}
    mention: the snail from the {item}
    items: [bench, fence, hedge, lawn, log pile, pond, shed, wall]
  - name: Sticker
    who: the snail wearing the {item}
    is: wore [the {item}]
    isNot: did not wear the {item}
    mention: the {item} sticker
    items:
      - { name: crown, picture: crown }
      - { name: flower, picture: blossom }
      - { name: heart, picture: red-heart }
      - { name: moon, picture: crescent-moon }
      - { name: rainbow, picture: rainbow }
      - { name: smile, picture: slightly-smiling-face }
      - { name: star, picture: star }
      - { name: tree, picture: deciduous-tree }
sentences:
  before:
    - "{a} finished somewhere ahead of {b}."
    - "{b} finished somewhere behind {a}."
    - "{a} was faster than {b}."
    - "{b} was slower than {a}."
    - "{b} took longer than {a}."
  between:
    - "{b} was slower than {a} but faster than {c}."
    - "{b} finished somewhere behind {a} but somewhere ahead of {c}."
  directly:
    - "{a} finished one place ahead of {b}."
    - "{b} finished one place behind {a}."
    - "{b} came in just behind {a}."
    - "{a} beat {b} by one place."
  offset:
    - "{a} finished {gap} ahead of {b}."
    - "{b} came in {gap} behind {a}."
    - "{a} beat {b} by {gap}."
stories:
  - title: Forty Winks
    text: >-
      The snail race took so long that the judge fell asleep. When he woke up, all {count} snails had crossed the
      line. Now he has a cup to give out, and everyone is looking at him.
    about: "Place: first"
    question: Which snail won the race?
    answer: The judge gave the cup to {who}, who climbed in and had a nap too.
  - title: Better Late Than Never
    text: >-
      Mrs Dunn stayed out until all {count} snails had finished the race. It was dark by then! She thinks that the
      very last one should get a prize for not giving up.
    about: "Place: last"
    question: Which snail finished last?
    answer: The prize went to {who}, who is still on the way to collect it.
  - title: A Hole in Dad’s Sandwich
    text: >-
      “Who has eaten my cucumber?” said Dad. “I only put my lunch down to watch the race!” The {count} snails said
      nothing. But a shiny trail led from his plate to the starting line.
    about: "Snack: cucumber"
    question: Which snail ate the cucumber?
    answer: Dad told {who} off, then made a spare sandwich for next time.
    asides: [{ about: "Snack: cucumber", text: who did not even say please }]
  - title: Ring Me When It’s Over
    text: >-
      Dear Hugo, I am sorry that you had to go to the dentist on race day. There were {count} snails, and the one you
      trained did finish. I forget where. I was watching a butterfly. Love from your sister.
    about: "Trainer: Hugo"
    seeks: Place
    question: Where did Hugo’s snail finish?
    answer: Hugo heard that his snail came {answer}, and said, “Ank oo!”
    asides: [{ about: "Trainer: Hugo", text: who had trained all summer }]
  - title: By Royal Command
    text: >-
      Each of the {count} snails in the race had a sticker. Little Bess saw one with a crown, so she is sure that it
      must be royal. She has been working on her curtsy all day.
    about: "Sticker: crown"
    question: Which snail wore the crown sticker?
    answer: Bess curtsied to {who}, who bowed one feeler in return.
    asides: [{ about: "Sticker: crown", text: who did look very grand }]
  - title: Frog’s Neighbour
    text: >-
      “There were {count} snails in that race,” says Frog, “and the one from the pond is my very best friend. We are
      like brothers! We tell each other everything! No, I don’t know the name.”
    about: "Home: pond"
    question: Which snail came from the pond?
    answer: Frog now tells everyone that he taught {who} all about racing.
    asides: [{ about: "Home: pond", text: who has never heard of Frog }]
  - title: Seeing in the Dark
    text: >-
      Does a carrot help you see at night? Professor Peek wants to find out. She knows that {count} snails had a snack
      and then a race. She needs the one that ate the carrot.
    about: "Snack: carrot"
    question: Which snail ate the carrot?
    answer: The test failed, because {who} went to bed at six.
    asides: [{ about: "Snack: carrot", text: who is wanted for a test }]
  - title: Lost Property
    text: >-
      FOUND on the race track: one tiny star sticker. It fell off one of the {count} snails on the way to the finish.
      Ask for Mr Okoro. He is keeping it safe on the end of his nose.
    about: "Sticker: star"
    question: Which snail wore the star sticker?
    answer: The star went back on {who}, with an extra dab of glue.
    asides: [{ about: "Sticker: star", text: who feels bare without it }]
  - title: Go-Faster Stripes
    text: >-
      “Stripes make a snail go faster,” said Grandad. “Nonsense,” said Gran. “They do!” “They don’t!” And while they
      were arguing, all {count} snails finished the race.
    about: "Shell: stripy"
    seeks: Place
    question: Where did the stripy snail finish?
    answer: It came {answer}, and each of them said, “I told you so.”
  - title: A Lift Home
    text: >-
      The race is over, and {count} tired snails must go home. It is a three-day crawl to the log pile! Kind Mr Webb
      will take the snail who lives there in his wheelbarrow.
    about: "Home: log pile"
    question: Which snail came from the log pile?
    answer: It was the fastest that {who} had ever been, and there was a tiny “Wheee!”
    asides: [{ about: "Home: log pile", text: who has such a long way to go }]
  - title: Nobody Likes Kale
    text: >-
      My name is Freddie and I hate kale. Today I hid mine by the track where {count} snails were having a race. When
      I came back, it was all gone! I want to ask that snail to dinner.
    about: "Snack: kale"
    question: Which snail ate the kale?
    answer: These days {who} waits under my chair at every meal.
    asides: [{ about: "Snack: kale", text: who is my hero }]
  - title: Ivy’s Secret Method
    text: >-
      There were {count} snails in the race, and each had a trainer. Ivy trained hers by singing to it every morning. Now her
      music teacher would love to meet it.
    about: "Trainer: Ivy"
    question: Which snail did Ivy train?
    answer: The teacher gave {who} a place in the choir, for the slow songs.
    asides: [{ about: "Trainer: Ivy", text: who likes a good tune }]
  - title: Love at First Slide
    text: >-
      A shy slug watched {count} snails race, and now he has written a poem. “I loved you right from the start, dear
      snail with the little red heart.” He means the sticker. Now he needs a name to put at the top.
    about: "Sticker: heart"
    question: Which snail wore the heart sticker?
    answer: The slug read it out to {who}, who blushed to the tip of each feeler.
    asides: [{ about: "Sticker: heart", text: who has a secret admirer }]
  - title: Not a Pebble!
    text: >-
      After {count} snails had run their race, Aunt Prue picked up a nice grey pebble and popped it in her bag. On the
      bus, it put out two horns.
    about: "Shell: grey"
    question: Which snail had the grey shell?
    answer: Aunt Prue brought {who} home, and did not even have to buy a second ticket.
  - title: A Statue Made of Mud
    text: >-
      Every year, the twins make a mud statue of the snail who wins the race. This year there were {count} snails, and
      rain has washed the results off the path. Quick! The mud is drying!
    about: "Place: first"
    question: Which snail came first?
    answer: The statue looks just like {who}, and moves at about the same speed.
  - title: There Goes My Luck
    text: >-
      It took Nan six years to find a four-leaf clover. It took a snail six minutes to eat it. There were {count}
      snails in the race that day, and Nan thinks that her luck is now inside one of them.
    about: "Snack: clover"
    question: Which snail ate the clover?
    answer: Nan now takes {who} to bingo every Friday.
    asides: [{ about: "Snack: clover", text: who found it very tasty }]
  - title: Autograph, Please
    text: >-
      Theo’s little cousin cheered all {count} snails over the line. Now she wants the one that Theo trained to sign
      her book. But they all look the same to her.
    about: "Trainer: Theo"
    question: Which snail did Theo train?
    answer: It took {who} half an hour to sign, in lovely silver writing.
  - title: Sports Day for Snails
    text: >-
      After the rain, {count} children each found a snail and gave it a name. Then they held a race along the garden
      path.
    about: "Trainer: Mia"
    question: Which snail did Mia train?
    answer: Mia trained {who}.
  - title: Ready, Steady, Slow
    text: >-
      The snail race is the last event at the school fair. This year it had {count} runners, and you could tell them
      apart by their shells.
    about: "Place: first"
    needs: [Shell]
    question: Which snail won?
    answer: The winner was {who}.
  - title: A Good Breakfast
    text: >-
      Before the big race, each of the {count} snails was given something different to eat.
    about: "Snack: spinach"
    question: Which snail ate spinach?
    answer: The spinach was eaten by {who}.
  - title: From All Over the Garden
    text: >-
      The {count} snails in Saturday’s race were found in different parts of the garden. They were all put back
      afterwards.
    about: "Home: hedge"
    question: Which snail came from the hedge?
    answer: The snail from the hedge was {who}.
  - title: Racing Colours
    text: >-
      Snails are too small to wear numbers. So each of the {count} in our race had a sticker on its shell.
    about: "Sticker: moon"
    question: Which snail wore the moon?
    answer: The moon was on {who}.
  - title: All the Way to the Line
    text: >-
      It took most of the afternoon, but all {count} snails finished the race. Their trainers were very proud.
    about: "Place: last"
    needs: [Trainer]
    question: Which snail came last?
    answer: The last to finish was {who}.

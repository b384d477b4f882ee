name: The snail race
description: For young children. Which snail finished where?
words: { verb: finished, is: was, are: were, before: ahead of, after: behind, person: snail, people: snails, which: Which snail }
axis:
  name: Place
  kind: order
  rule: The places run from {first} to {last}, with no ties.
  inner: { one: "{n} other snail", other: "{n} other snails" }
  items: [1st, 2nd, 3rd, 4th, 5th, 6th, 7th, 8th]
  who: the snail that came {item}
  is: ["finished [{item}]", "finished in {item} place"]
  isNot: ["did not finish {item}", "did not finish in {item} place"]
  mention: "{item} place"
categories:
  - name: Snail
    who: "{item}"
    items: [Bolt, Comet, Dizzy, Flash, Glider, Jet, Lightning, Nippy, Rocket, Speedy, Twirl, Whizz, Zoom]
  - name: Shell
    who: the snail with the {item} shell
    is: had [the {item} shell]
    isNot: did not have the {item} shell
    mention: the {item} shell
    items: [black, brown, cream, grey, pink, spotty, stripy, yellow]
  - name: Snack
    who: the snail that ate the {item}
    is: ate [the {item}]
    isNot: did not eat the {item}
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
    mention: "{item}’s snail"
    items: [Amir, Ella, Hugo, Ivy, Kim, Mia, Oscar, Pia, Theo, Uma]
  - name: Home
    who: the snail from the {item}
    is: came from [the {item}]
    isNot: did not come from the {item}
    mention: the snail from the {item}
    items: [bench, fence, hedge, lawn, log pile, pond, shed, wall]
  - name: Sticker
    who: the snail with the {item} sticker
    is: wore [the {item} sticker]
    isNot: did not wear the {item} sticker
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
stories:
  - title: Forty Winks
    text: >-
      The snail race took so long that the judge fell asleep. When he woke up, all {count} snails had crossed the line.
      Now he has a cup to give out, and everyone is looking at him.
    about: "Place: first"
    question: Which snail won the race?
    answer: The judge gave the cup to {who}, who climbed in and had a nap too.
  - title: Better Late Than Never
    text: >-
      Mrs Dunn stayed out with a torch until the very last snail got home. She thinks that anyone who keeps going so long
      should get a prize. She just needs a name to put on it.
    about: "Place: last"
    question: Which snail finished last?
    answer: The prize went to {who}, who is still on the way to collect it.
  - title: A Hole in Dad’s Sandwich
    text: >-
      Dad put his lunch down to watch the snail race. When he picked it up, the cucumber had gone, and a shiny trail led
      off the plate. He would like a word with one of the racers.
    about: "Snack: cucumber"
    question: Which snail ate the cucumber?
    answer: Dad told {who} off, then made a spare sandwich for next time.
  - title: Ring Me When It’s Over
    text: >-
      Hugo trained his snail all summer, then had to go to the dentist on race day. His sister promised to phone him with
      the result. The trouble is, she forgot to watch.
    about: "Trainer: Hugo"
    seeks: Place
    question: Where did Hugo’s snail finish?
    answer: Hugo heard that his snail came {answer}, and said, “Ank oo!”
  - title: Chickenpox?
    text: >-
      The vet got a worried call after the race. One of the {count} snails was covered in spots! She is fairly sure it was
      only a spotty shell, but she had better check.
    about: "Shell: spotty"
    question: Which snail had the spotty shell?
    answer: The vet found {who} fit and well, and only a little sluggish.
  - title: By Royal Command
    text: >-
      Little Bess saw a snail with a crown sticker in the race, and she is sure it must be royal. She has been working on
      her curtsy ever since. But she needs to know its name.
    about: "Sticker: crown"
    question: Which snail wore the crown sticker?
    answer: Bess curtsied to {who}, who bowed one feeler in return.
  - title: Frog’s Neighbour
    text: >-
      “I know that one!” croaked Frog, when the snail from the pond slid by. He has been boasting about his great friend
      all day. Sadly, he has never asked his great friend’s name.
    about: "Home: pond"
    question: Which snail came from the pond?
    answer: Frog now tells everyone that he taught {who} all about racing.
  - title: Stop Press
    text: >-
      The Garden News wants the trainer of the winning snail on its front page. The reporter wrote down all {count}
      results with great care. Then a racer ate that page of her notebook.
    about: "Place: first"
    seeks: Trainer
    question: Who trained the winning snail?
    answer: The front page showed {answer} under the words “Slow and Steady”.
  - title: Seeing in the Dark
    text: >-
      Is it true that a carrot helps you see at night? Professor Peek heard that one snail ate some before the big race.
      She wants to borrow that snail for a test.
    about: "Snack: carrot"
    question: Which snail ate the carrot?
    answer: The test failed, because {who} went to bed at six.
  - title: Lost Property
    text: >-
      After the race, Mr Okoro swept the track and found a tiny star sticker. It must have dropped off one of the {count}
      snails. He keeps it safe on the end of his nose while he asks around.
    about: "Sticker: star"
    question: Which snail wore the star sticker?
    answer: The star went back on {who}, with an extra dab of glue.
  - title: Go-Faster Stripes
    text: >-
      Grandad says that stripes make a snail go faster. Gran says that is nonsense. They argued so hard that they both
      missed the end of the race, and now they need the facts.
    about: "Shell: stripy"
    seeks: Place
    question: Where did the snail with the stripy shell finish?
    answer: It came {answer}, and each of them said, “I told you so.”
  - title: A Lift Home
    text: >-
      The race is over, and it is a three-day crawl back to the log pile. Kind Mr Webb has offered the snail who lives
      there a ride in his wheelbarrow. Which one should he pick up?
    about: "Home: log pile"
    question: Which snail came from the log pile?
    answer: It was the fastest that {who} had ever been, and there was a tiny “Wheee!”
  - title: Nobody Likes Kale
    text: >-
      Freddie hid his kale by the race track so that he would not have to eat it. Later, every scrap had gone. He wants to
      meet the snail who did it, and ask it to dinner.
    about: "Snack: kale"
    question: Which snail ate the kale?
    answer: These days {who} waits under Freddie’s chair at every meal.
  - title: Ivy’s Secret Method
    text: >-
      Every morning for a month, Ivy sang to her snail. Now that the race has been run, her music teacher would love to
      meet this pupil. He peers at all {count} snails and hums hopefully.
    about: "Trainer: Ivy"
    question: Which snail did Ivy train?
    answer: The teacher gave {who} a place in the choir, for the slow songs.
  - title: Bringing Up the Rear
    text: >-
      “Too much lunch!” said the race doctor, as the last snail puffed over the line. She means to put up a warning for
      next year. First she must find out what that snail ate.
    about: "Place: last"
    seeks: Snack
    question: What did the last snail eat?
    answer: Her sign says, “Go easy on the {answer} before a race.”
  - title: Love at First Slide
    text: >-
      A shy slug watched the race from under a flowerpot. He has now written a poem to the snail with the heart sticker.
      It only needs a name in the top line.
    about: "Sticker: heart"
    question: Which snail wore the heart sticker?
    answer: The slug read it out to {who}, who blushed to the tip of each feeler.
  - title: Not a Pebble!
    text: >-
      Aunt Prue picked up a nice grey pebble after the race and popped it in her bag. On the bus, it put out two horns.
      She would like to know who she is bringing back.
    about: "Shell: grey"
    question: Which snail had the grey shell?
    answer: Aunt Prue brought {who} home, and did not even have to buy a second ticket.
  - title: Three Cheers from the Shed
    text: >-
      The spiders in the shed are weaving a banner to welcome their own snail home from the race. They want to put the
      result on it. Nobody has told them what it was!
    about: "Home: shed"
    seeks: Place
    question: Where did the snail from the shed finish?
    answer: The banner said “Hooray for {answer} place!” and caught two flies as well.
  - title: A Statue Made of Mud
    text: >-
      Every year, the twins next door make a mud statue of the snail who won the race. This year, rain washed the results
      off the path. The mud is ready, and it is drying fast.
    about: "Place: first"
    question: Which snail came first?
    answer: The statue looks just like {who}, and moves at about the same speed.
  - title: There Goes My Luck
    text: >-
      It took Nan six years to find a four-leaf clover. It took one of the racing snails six minutes to eat it. She thinks
      the luck must be inside that snail now.
    about: "Snack: clover"
    question: Which snail ate the clover?
    answer: Nan now takes {who} to bingo every Friday.
  - title: Autograph, Please
    text: >-
      Theo’s little cousin cheered until she lost her voice. Now she wants his snail to sign her book. She holds it out to
      the {count} tired racers, but she cannot tell which one is his.
    about: "Trainer: Theo"
    question: Which snail did Theo train?
    answer: It took {who} half an hour to sign, in lovely silver writing.

name: The pet club
description: For early readers. Story friends, their pets and their toys.
cover:
  motifs: [dog-face, cat-face, rabbit-face, hamster, tropical-fish, turtle]
  colour: blue
  design: playroom
  headline: Whose pet is whose?
early: true
ordered: false
words: { person: friend, people: friends }
categories:
  - name: Friend
    who: "{item}"
    items:
      - { name: Alien, picture: alien }
      - { name: Ghost, picture: ghost }
      - { name: Robot, picture: robot }
      - { name: Snowman, picture: snowman-without-snow }
      - { name: Teddy, picture: teddy-bear }
      - { name: Wizard, picture: man-mage }
  - name: Pet
    who: the {item}’s owner
    is: has [the {item}]
    isNot: does not have the {item}
    mention: the {item}
    traits:
      legs: has a pet with legs
      no legs: has a pet with no legs
      shell: has a pet with a shell
      no shell: has a pet with no shell
    items:
      - { name: crab, traits: [legs, shell], picture: crab }
      - { name: dog, traits: [legs, no shell], picture: dog }
      - { name: fish, traits: [no legs, no shell], picture: fish }
      - { name: snail, traits: [no legs, shell], picture: snail }
      - { name: snake, traits: [no legs, no shell], picture: snake }
      - { name: turtle, traits: [legs, shell], picture: turtle }
  - name: Toy
    who: the one with the {item}
    is: plays with [the {item}]
    isNot: does not play with the {item}
    mention: the {item}
    traits:
      string: has a toy on a string
      no string: has a toy with no string
      round: has a round toy
      corners: has a toy with corners
    items:
      - { name: ball, traits: [no string, round], picture: soccer-ball }
      - { name: balloon, traits: [string, round], picture: balloon }
      - { name: dice, traits: [no string, corners], picture: game-die }
      - { name: jigsaw, traits: [no string, corners], picture: puzzle-piece }
      - { name: kite, traits: [string, corners], picture: kite }
      - { name: yo-yo, traits: [string, round], picture: yo-yo }
  - name: Snack
    who: the {item} eater
    is: eats [the {item}]
    isNot: does not eat the {item}
    mention: the {item}
    items:
      - { name: banana, picture: banana }
      - { name: burger, picture: hamburger }
      - { name: cupcake, picture: cupcake }
      - { name: grapes, who: the one with the grapes, picture: grapes }
      - { name: pear, picture: pear }
      - { name: pizza, picture: pizza }
stories:
  - title: Wait for Me!
    text: >-
      Wait for me! I am the snail. The {count} friends in the pet club have gone for a walk, and I am still at the
      gate.
    about: "Pet: snail"
    question: Who brings the snail?
    answer: The snail gets a ride home with {who}.
    verbs: { Pet: { is: "brings [the {item}]", isNot: "does not bring the {item}" } }
  - title: Up in the Tree
    text: >-
      Found: one kite, up in the big tree. Is it yours? Come and ask me at pet club. From Miss May.
    about: "Toy: kite"
    question: Who plays with the kite?
    answer: Up it goes again, and {who} holds on tight.
    asides: [{ about: Toy, text: "The wind blows and blows." }]
  - title: Muddy Paws
    text: >-
      Mud on the mat and mud on the wall. Mud on the steps and all down the hall! The pet club dog needs a bath.
    about: "Pet: dog"
    question: Who looks after the dog?
    answer: The dog is clean, but now {who} needs a bath!
    verbs: { Pet: { is: "looks after [the {item}]", isNot: "does not look after the {item}" } }
  - title: Ding Dong, Pizza!
    text: >-
      “Pizza for the pet club!” says the man at the door. “But there are {count} of us. Who is it for?” “Oh dear. I
      forgot.”
    about: "Snack: pizza"
    question: Who gets the pizza?
    answer: It is for {who}, and it is still hot.
    labels: { Snack: "the one with the {item}" }
    verbs: { Snack: { is: "gets [the {item}]", isNot: "does not get the {item}" } }
  - title: Snip, Snap
    text: >-
      At pet club, Miss May needs to cut some ribbon. She has nothing to cut it with. Then she has an idea. The crab
      can help!
    about: "Pet: crab"
    question: Who has the crab?
    answer: Snip! The crab does it, and {who} is so proud.
    asides: [{ about: Pet, text: "Miss May makes a note." }]
  - title: What Was That Bang?
    text: >-
      Bang! The {count} friends at pet club all jump. It was just the balloon, and Miss May has a new one.
    about: "Toy: balloon"
    question: Who plays with the balloon?
    answer: Now {who} has an even bigger one.
    asides: [{ about: Toy, text: "Miss May tidies the toy box." }]
  - title: A Very Long Scarf
    text: >-
      “What a nice green scarf,” says Miss May. “Hiss!” says the scarf. Oh! One of the pet club has lost a snake.
    about: "Pet: snake"
    question: Who brings the snake?
    answer: The snake gives {who} a long, long hug.
    verbs: { Pet: { is: "brings [the {item}]", isNot: "does not bring the {item}" } }
  - title: One Little Candle
    text: >-
      Shh! One of the {count} friends at pet club has a birthday. Look for the cupcake, and get ready to sing.
    about: "Snack: cupcake"
    question: Who eats the cupcake?
    answer: Happy birthday to {who}!
    asides: [{ about: Snack, text: "Miss May hands round the plates." }]
  - title: The Rock That Walks
    text: >-
      Miss May puts her cup on a rock. The rock walks off with it! Oh, it is the turtle. The {count} friends run after
      it.
    about: "Pet: turtle"
    question: Who feeds the turtle?
    answer: Here comes {who} with the cup, and not a drop is lost.
    verbs: { Pet: { is: "feeds [the {item}]", isNot: "does not feed the {item}" } }
  - title: Goal!
    text: >-
      A ball zooms over the grass. It goes right into the net. What a kick from the pet club! The team wants a new
      star player.
    about: "Toy: ball"
    question: Who plays with the ball?
    answer: The team gives {who} a shirt with a big 1.
  - title: Bubble Talk
    text: >-
      Blub, blub, blub. The fish is trying to tell us something. Only one of the pet club knows what it means.
    about: "Pet: fish"
    question: Who talks to the fish?
    answer: “It says that it loves you,” says {who}.
    verbs: { Pet: { is: "talks to [the {item}]", isNot: "does not talk to the {item}" } }
  - title: Whoops-a-Daisy
    text: >-
      Miss May slips and slides right across the room. She is not hurt. She was on a banana skin! One of the {count}
      friends let it drop.
    about: "Snack: banana"
    question: Who picks the banana?
    answer: “Sorry!” says {who}, and pops it in the bin.
    labels: { Snack: "the one with the {item}" }
    verbs: { Snack: { is: "picks [the {item}]", isNot: "does not pick the {item}" } }
  - title: The Last Bit
    text: >-
      There is a hole in the jigsaw. One bit is lost. Look, here it is, under the rug! One of the pet club will be
      glad.
    about: "Toy: jigsaw"
    question: Who plays with the jigsaw?
    answer: Click! Now {who} can see that it is a rainbow.
    asides: [{ about: Toy, text: "Miss May looks on." }]
  - title: Six Again!
    text: >-
      One of the {count} friends rolls the dice and gets a six. Then a six, and one more six! Miss May wants some of
      that luck.
    about: "Toy: dice"
    question: Who plays with the dice?
    answer: Miss May gets a lucky hug from {who}.
  - title: Roll, Grapes, Roll
    text: >-
      It is snack time at pet club. Some grapes fall off the table. They roll out of the door and down the hill. Miss
      May has more to give.
    about: "Snack: grapes"
    question: Who eats the grapes?
    answer: This time {who} gets a bowl as well.
  - title: Down and Up
    text: >-
      Come to the pet club show! See {count} friends do tricks with toys! First up is the yo-yo.
    about: "Toy: yo-yo"
    question: Who plays with the yo-yo?
    answer: Everyone claps, and {who} takes a bow.
    asides: [{ about: Toy, text: "Miss May gives a cheer." }]
  - title: Save the Pips
    text: >-
      Miss May wants to grow a tree. She has a pot and some mud. All she needs is a pip from the pear at snack time.
    about: "Snack: pear"
    question: Who eats the pear?
    answer: The new tree is named after {who}.
  - title: Too Big to Bite
    text: >-
      The {count} friends sit down to eat. That burger is as tall as a hat! It is much too big for one. Miss May would
      love to have half.
    about: "Snack: burger"
    question: Who munches the burger?
    answer: “Yes, let us share,” says {who}.
    verbs: { Snack: { is: "munches [the {item}]", isNot: "does not munch the {item}" } }
  - title: Best Tail
    text: >-
      The pet club has a prize for the best wag. The dog wins, of course! A friend must come and get the cup.
    about: "Pet: dog"
    question: Who gets the cup for the dog?
    answer: Up goes {who}, and the tail wags even more.
    asides: [{ about: Pet, text: "All the pets are very good." }]
  - title: Silver Writing
    text: >-
      There is a shiny line on the path. It makes the shape of a heart. The snail drew it for its best friend.
    about: "Pet: snail"
    question: Who is the snail’s best friend?
    answer: The heart is for {who}, and it took all day.

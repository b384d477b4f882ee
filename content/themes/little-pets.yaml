name: The pet club
description: For early readers. Story friends, their pets and their toys.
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
    who: the one with the {item}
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
    who: the one with the {item}
    is: eats [the {item}]
    isNot: does not eat the {item}
    mention: the {item}
    items:
      - { name: banana, picture: banana }
      - { name: burger, picture: hamburger }
      - { name: cupcake, picture: cupcake }
      - { name: grapes, picture: grapes }
      - { name: pear, picture: pear }
      - { name: pizza, picture: pizza }
stories:
  - title: Wait for Me!
    text: >-
      The pet club is going for a walk. The snail is still at the gate! Someone must go back and help it.
    about: "Pet: snail"
    question: Who has the snail?
    answer: The snail gets a ride home with {who}.
  - title: Up in the Tree
    text: >-
      Look up! A kite is stuck in the big tree. Miss May gets it down. Now she wants to give it back.
    about: "Toy: kite"
    question: Who plays with the kite?
    answer: Up it goes again, and {who} holds on tight.
  - title: Muddy Paws
    text: >-
      There is mud on the mat. There is mud on the wall! The dog needs a bath, and Miss May needs help.
    about: "Pet: dog"
    question: Who has the dog?
    answer: The dog is clean, but now {who} needs a bath!
  - title: Ding Dong, Pizza!
    text: >-
      A man is at the door with a big, flat box. It smells so good. But he has lost the name!
    about: "Snack: pizza"
    question: Who eats the pizza?
    answer: It is for {who}, and it is still hot.
  - title: Snip, Snap
    text: >-
      Miss May needs to cut some ribbon. She has nothing to cut it with. Then she has an idea. The crab can help!
    about: "Pet: crab"
    question: Who has the crab?
    answer: Snip! The crab does it, and {who} is so proud.
  - title: What Was That Bang?
    text: >-
      Bang! All the pets jump. It was just the balloon. Do not be sad, for Miss May has a new one.
    about: "Toy: balloon"
    question: Who plays with the balloon?
    answer: Now {who} has an even bigger one.
  - title: A Very Long Scarf
    text: >-
      Miss May picks up a long, green scarf. It says, “Hiss!” That is not a scarf at all. It must go home.
    about: "Pet: snake"
    question: Who has the snake?
    answer: The snake gives {who} a long, long hug.
  - title: One Little Candle
    text: >-
      Shh! Today is a birthday. Miss May has put a candle on the cupcake. We must all get ready to sing.
    about: "Snack: cupcake"
    question: Who eats the cupcake?
    answer: Happy birthday to {who}!
  - title: The Rock That Walks
    text: >-
      Miss May puts her cup on a rock. The rock walks off with it! Oh, it is the turtle. Come back, turtle!
    about: "Pet: turtle"
    question: Who has the turtle?
    answer: Here comes {who} with the cup, and not a drop is lost.
  - title: Goal!
    text: >-
      A ball zooms over the grass. It goes right into the net. What a kick! The team wants a new star player.
    about: "Toy: ball"
    question: Who plays with the ball?
    answer: The team gives {who} a shirt with a big 1.
  - title: Bubble Talk
    text: >-
      Blub, blub, blub. The fish is trying to tell us something. Only its best friend knows what it means. We must ask!
    about: "Pet: fish"
    question: Who has the fish?
    answer: “It says that it loves you,” says {who}.
  - title: Whoops-a-Daisy
    text: >-
      Miss May slips and slides right across the room. She is not hurt. She was on a banana skin! Where did it come
      from?
    about: "Snack: banana"
    question: Who eats the banana?
    answer: “Sorry!” says {who}, and pops it in the bin.
  - title: The Last Bit
    text: >-
      There is a hole in the jigsaw. One bit is lost. Look, here it is, under the rug! Someone will be glad.
    about: "Toy: jigsaw"
    question: Who plays with the jigsaw?
    answer: Click! Now {who} can see that it is a rainbow.
  - title: Six Again!
    text: >-
      Someone rolls the dice and gets a six. Then a six, and one more six! Miss May wants some of that luck.
    about: "Toy: dice"
    question: Who plays with the dice?
    answer: Miss May gets a lucky hug from {who}.
  - title: Roll, Grapes, Roll
    text: >-
      Some grapes fall off the table. They roll out of the door and down the hill. Miss May has more to give.
    about: "Snack: grapes"
    question: Who eats the grapes?
    answer: This time {who} gets a bowl as well.
  - title: Down and Up
    text: >-
      It is time for the pet club show. The first act is a yo-yo trick. Miss May must call out the name.
    about: "Toy: yo-yo"
    question: Who plays with the yo-yo?
    answer: Everyone claps, and {who} takes a bow.
  - title: Save the Pips
    text: >-
      Miss May wants to grow a tree. She has a pot and some mud. All she needs is a pip from the pear.
    about: "Snack: pear"
    question: Who eats the pear?
    answer: The new tree is named after {who}.
  - title: Too Big to Bite
    text: >-
      That burger is as tall as a hat! It is much too big for one. Miss May would love to have half.
    about: "Snack: burger"
    question: Who eats the burger?
    answer: “Yes, let us share,” says {who}.
  - title: Best Tail
    text: >-
      The pet club has a prize for the best wag. The dog wins, of course! A friend must come and get the cup.
    about: "Pet: dog"
    question: Who gets the cup for the dog?
    answer: Up goes {who}, and the tail wags even more.
  - title: Silver Writing
    text: >-
      There is a shiny line on the path. It makes the shape of a heart. The snail drew it for its best friend.
    about: "Pet: snail"
    question: Who is the snail’s best friend?
    answer: The heart is for {who}, and it took all day.

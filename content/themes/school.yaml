family: plan
name: Juniper Road School
description: Floor plans of a school where something happens every break time.
cover:
  motifs: [school, backpack, books, bell, artist-palette, abacus]
  colour: yellow
  headline: Who was out of class?
areas:
  - name: classroom
    size: large
    always: true
    things: [{ name: desk, least: 2, most: 6 }, { name: chair, most: 7 }, blackboard, bookcase, plant, globe]
  - { name: library, things: [bookcase, desk, chair, cushion, rug, plant] }
  - { name: art room, things: [easel, desk, chair, sink, cupboard, plant] }
  - { name: music room, things: [piano, drum, chair, cupboard, rug, cushion] }
  - { name: gym, size: large, things: [mat, bench, { name: locker, most: 4 }, box] }
  - { name: cafeteria, size: large, things: [{ name: table, most: 4 }, { name: chair, most: 6 }, counter, plant, bench] }
  - { name: lab, things: [desk, chair, sink, computer, cupboard, plant] }
  - { name: office, size: small, things: [desk, chair, plant, bookcase, computer, rug] }
  - { name: storeroom, size: small, windows: false, things: [box, cupboard, bookcase, mat] }
  - { name: hallway, size: corridor, things: [locker, plant, mat, bench] }
  - { name: playground, in: on the playground, size: large, outdoors: true, things: [slide, bench, tree, bush, puddle, bicycle, plant] }
  - { name: garden, outdoors: true, things: [tree, flower bed, bench, bush, puddle, plant] }
things:
  - { name: desk, cells: one }
  - { name: cupboard, picture: wardrobe }
people:
  - { name: Amara, look: braids dark deep glasses }
  - { name: Ben, look: short fair pale hat }
  - { name: Chloe, look: long red pale }
  - { name: Dev, look: quiff dark brown glasses }
  - { name: Elif, look: wavy dark tan scarf }
  - { name: Finn, look: tousled red pale scarf }
  - { name: Grace, look: bun dark deep }
  - { name: Hugo, look: curly dark tan hat }
  - { name: Isla, look: bob fair pale glasses }
  - { name: Jamal, look: short dark deep scarf }
  - { name: Keiko, look: bob dark pale hat }
  - { name: Luis, look: quiff dark tan }
  - { name: Maya, look: long dark brown hat }
  - { name: Noah, look: curly fair pale glasses }
  - { name: Omar, look: short dark brown }
  - { name: Pia, look: braids fair pale scarf }
  - { name: Rohan, look: tousled dark brown glasses }
  - { name: Sana, look: headscarf tan }
stories:
  - title: The Hamster Is Full
    text: >-
      The class hamster has one sunflower seed a day. It says so on the chart. Today he is as wide as he is long, and
      cannot shut his mouth. One of {count} children has been alone with him.
    prize: { name: the hamster, picture: hamster }
    question: Who overfed the hamster?
    answer: “He said he hadn’t had any,” explained {who}.
  - title: Kick Me Not
    text: >-
      Mr Zielinski has been walking about since break with a note stuck to his back. It says BEST TEACHER EVER. He has
      kept {count} children behind, because he has something in his eye and would like to know who did it.
    victim: { name: Mr Zielinski, look: short grey pale beard glasses }
    question: Who stuck the note on?
    answer: He gave {who} a gold star, and a short talk on the spelling of “teacher”.
  - title: Saved from the Bell
    text: >-
      Break lasted for two hours today, because somebody had stuffed a sock in the handbell. None of the {count} children
      who were near it has owned up, and all have long trousers on.
    prize: { name: the bell, picture: bell }
    question: Who silenced the bell?
    answer: The sock was returned to {who} in front of the whole school, to loud cheers.
  - title: Early Eruption
    text: >-
      Science report. Aim: to save our model volcano until Friday. Method: we told {count} people not to touch the
      vinegar. Result: pink foam, everywhere. Conclusion: one of them was left alone with it.
    prize: { name: the volcano, picture: volcano }
    question: Who set off the volcano?
    answer: Further research was carried out by {who}, with a mop.
  - title: We Always Do That
    text: >-
      It is Miss Varga’s first day. Somebody took her aside and explained that on Tuesdays this class has cartoons
      instead of fractions. She would now like to see all {count} of you.
    victim: { name: Miss Varga, look: wavy dark tan }
    question: Who fooled the new teacher?
    answer: She has explained to {who} that on Wednesdays it is double fractions.
  - title: One Bite for Teacher
    text: >-
      “What a lovely apple! Is it for me?” “Yes, Miss.” “Why is it facing that way?” Nobody answers. She turns it over,
      studies the tooth marks, and asks {count} children to smile.
    prize: { name: the apple, picture: red-apple }
    question: Who bit the apple?
    answer: “I was making sure that it was good enough,” said {who}.
  - title: The Dog Did Not Eat It
    text: >-
      Dear parents, For once, a dog really did get into school today. It ate nothing. However, one of {count} children
      was alone with it, and it has been found with a spelling test spread with peanut butter.
    prize: { name: the dog, picture: dog }
    question: Who tried to get the dog to eat it?
    answer: The dog licked the page clean, and {who} got nine out of ten.
  - title: Champion of Everything
    text: >-
      The sports cup used to say “For Running”. Now, in felt pen, it also says “and Jumping and Being Brilliant”. It was
      put down for five minutes, with {count} children about.
    prize: { name: the cup, picture: trophy }
    question: Who wrote on the cup?
    answer: After an hour with a cloth, {who} could have won it for polishing.
  - title: Seconds
    text: >-
      Nobody gets a second brownie out of Mrs Tembo. Teachers have tried. But today she counts one short, and admits that
      one of {count} children caught her on her own and looked at her with very big eyes.
    victim: { name: Mrs Tembo, look: bun dark deep }
    question: Who got the extra brownie?
    answer: Lessons in the look are now given by {who}, for half a brownie each.
  - title: Beep Beep Bottom
    text: >-
      Our robot is supposed to say “Welcome to Juniper Road.” It said something else to the mayor. Only {count} of us
      know the password, and it takes a minute alone to type it in.
    prize: { name: the robot, picture: robot }
    question: Who taught the robot that word?
    answer: The mayor laughed until she had hiccups, which was lucky for {who}.
  - title: Jack’s Rival
    text: >-
      Yesterday the class bean was a tiny shoot. Today it has grown a whole tomato, tied on with thread. The {count}
      children who take turns to water it all say that nature is amazing.
    prize: { name: the bean, picture: seedling }
    question: Who tied on the tomato?
    answer: There was a tomato-shaped gap in the lunch that {who} had brought.
  - title: Pop Quiz
    text: >-
      BANG! That was the last balloon for the end-of-year party. Everybody jumped, so nobody saw a thing. Here is where
      {count} children say they were when they came down.
    prize: { name: the balloon, picture: balloon }
    question: Who was with the balloon when it burst?
    answer: Next year, {who} will not be bringing a cactus.

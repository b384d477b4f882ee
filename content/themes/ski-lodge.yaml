family: plan
name: Snowed In at Snowgoose Lodge
description: Floor plans of a mountain lodge in midwinter, with the road closed and the holidays near.
cover:
  motifs: [skis, snowflake, hot-beverage, sled, scarf, evergreen-tree]
  colour: blue
  headline: Snowed in, and someone is fibbing
areas:
  - { name: lounge, size: large, always: true, things: [fireplace, sofa, armchair, fir tree, present, rug, lamp] }
  - { name: dining room, nextTo: kitchen, things: [table, chair, fir tree, present, lamp, rug] }
  - { name: kitchen, things: [stove, table, chair, sink, basket] }
  - { name: den, things: [armchair, bookcase, fireplace, present, lamp, rug] }
  - { name: bedroom, things: [{ name: bed, most: 1 }, chest, lamp, present, armchair, rug] }
  - { name: bunk room, things: [bed, chest, lamp, chair, rug, basket] }
  - { name: boot room, size: small, private: false, things: [bench, basket, chest, sledge, lamp] }
  - { name: sauna, size: small, windows: false, things: [bench, stove, basket] }
  - { name: hallway, size: corridor, things: [rug, lamp, basket, chest] }
  - { name: porch, size: small, outdoors: true, things: [bench, sledge, basket, fir tree] }
  - { name: snowy yard, size: large, outdoors: true, things: [snowman, fir tree, sledge, ice, bench, rock] }
  - { name: snowy woods, outdoors: true, things: [fir tree, log, rock, ice, snowman] }
  - { name: ski slope, outdoors: true, things: [sledge, fir tree, snowman, rock, ice] }
things:
  - { name: fir tree, picture: fir, most: 3 }
  - { name: present, most: 3 }
people:
  - { name: Astrid, look: braids fair pale hat }
  - { name: Bo, look: short dark pale scarf }
  - { name: Celeste, look: wavy dark deep scarf }
  - { name: Dario, look: quiff dark tan beard }
  - { name: Elke, look: bob grey pale glasses }
  - { name: Farid, look: short dark brown beard hat }
  - { name: Gloria, look: bun dark brown glasses }
  - { name: Henrik, look: tousled fair pale beard }
  - { name: Ivy, look: long red pale hat scarf }
  - { name: Joel, look: curly dark deep glasses }
  - { name: Kiran, look: quiff dark brown scarf }
  - { name: Lucia, look: long dark tan }
  - { name: Miki, look: bob dark pale hat }
  - { name: Noel, look: bald grey pale beard glasses }
  - { name: Olga, look: bun fair pale scarf }
  - { name: Pablo, look: tousled dark tan hat }
  - { name: Ruth, look: braids grey deep }
  - { name: Sven, look: short red pale glasses }
stories:
  - title: The Gingerbread Roof
    text: >-
      Surveyor’s report on the gingerbread house. Walls sound. Chimney licked. Half of roof missing, with tooth
      marks. The {count} guests blame the weight of the snow.
    prize: { name: the gingerbread, picture: house }
    question: Who ate the roof?
    answer: Repairs were carried out by {who}, under close watch.
  - title: Red Nose
    text: >-
      A reindeer has wandered in from the storm, and made herself at home. She had a brown nose when she came. One of
      {count} guests has been alone with her and a jar of raspberry jam.
    prize: { name: the reindeer, picture: deer }
    question: Who gave her a red nose?
    answer: She licked it off, and has been following {who} about for more.
  - title: Down the Neck
    text: >-
      I am a ski instructor. I fear nothing. But I was bending over my boots when a handful of snow went down my collar,
      and I am told that I squeaked. Which of my {count} pupils was it?
    victim: { name: Wolfgang, look: quiff fair pale scarf }
    question: Who made the instructor squeak?
    answer: Since then, {who} has not dared to bend over.
  - title: Twenty-Four Doors
    text: >-
      It is the third of December, and the Advent calendar says that it is Christmas Eve. Every little door has been
      opened, emptied and neatly shut. There are {count} guests, and nobody wants lunch.
    prize: { name: the calendar, picture: spiral-calendar }
    question: Who ate the rest of December?
    answer: Waiting is something that {who} is still working on.
  - title: A Nose for Trouble
    text: >-
      We have one carrot left, and it was promised to a snowman. Somebody has now eaten the pointed end, and he will have
      to look like a boxer. The road is closed, so it was one of us {count}.
    prize: { name: the carrot, picture: carrot }
    question: Who bit the carrot?
    answer: At least {who} can now see in the dark.
  - title: The Stranger in Red
    text: >-
      A stout old gentleman has stopped by to ask the way. He chatted with just one of the {count} guests, took out a very
      long list, and was seen to move a name from one side to the other.
    victim: { name: Mr Yule, look: wavy grey pale beard hat }
    question: Who had a word with him?
    answer: On the big morning, {who} had by far the fattest stocking.
  - title: The Endless Sock
    text: >-
      “Did I knit all this?” said Granny. “I only put it down for a minute.” Somebody has added a yard to her sock, in
      rather good cable stitch. None of the {count} guests admits to knitting.
    prize: { name: the sock, picture: socks }
    question: Who went on with the knitting?
    answer: “I only meant to do one row,” said {who}.
  - title: Slippery Customer
    text: >-
      Last year’s slowest skier came down today in nine seconds, backwards, smelling of toast. Her skis had been buttered.
      She would like to know which of {count} guests to hug.
    prize: { name: the pair of skis, picture: skis }
    question: Who buttered the skis?
    answer: She shared the medal with {who}, and everyone had dry toast.
  - title: Not a Creature Was Stirring
    text: >-
      All {count} guests swear that they slept through the night. Yet the biscuit that was left out for a certain visitor
      has a bite in it, and he is not due for another week.
    prize: { name: the biscuit, picture: cookie }
    question: Who was stirring?
    answer: There were crumbs in the slippers of {who}.
  - title: Avalanche Warning
    text: >-
      GUESTS ARE REMINDED not to blow the great horn, as it brings the snow off the roof. The manager, who was under the
      roof, will see all {count} of you when he has been dug out and has had some soup.
    prize: { name: the horn, picture: postal-horn }
    question: Who blew the horn?
    answer: The shovel was handed to {who}.
  - title: To the Rescue
    text: >-
      Our rescue dog has never had anyone to rescue, and it was getting him down. So one of {count} guests waited until
      they were alone, lay flat and called “Help.” He has been unbearably proud all day.
    prize: { name: the dog, picture: dog }
    question: Who was rescued?
    answer: It was {who}, who has now been rescued eleven times.
  - title: Star Turn
    text: >-
      Whoever finds the gold star gets to put it on top of the tree. That is the custom here. It was hidden after
      breakfast, {count} guests went hunting, and one of them has gone very quiet.
    prize: { name: the star, picture: star }
    question: Who found the star?
    answer: Up the ladder went {who}, and it is only a little crooked.

family: plan
name: A Weekend at Quince Hall
description: Floor plans of a country house, whose guests cannot be left alone with anything.
cover:
  motifs: [house-with-garden, candle, old-key, top-hat, teapot, mantelpiece-clock]
  colour: green
  headline: Who was in the library?
areas:
  - { name: hall, always: true, things: [rug, plant, clock, statue, armchair, lamp] }
  - { name: library, size: large, things: [bookcase, armchair, desk, chair, lamp, rug, globe] }
  - { name: lounge, size: large, things: [sofa, fireplace, armchair, lamp, plant, bookcase, rug] }
  - { name: dining room, nextTo: kitchen, things: [table, chair, plant, lamp, fireplace] }
  - { name: kitchen, things: [stove, table, chair, sink, cupboard, plant] }
  - { name: study, things: [desk, chair, bookcase, lamp, rug, plant] }
  - { name: music room, things: [piano, chair, armchair, plant, lamp, rug] }
  - { name: bedroom, nextTo: bathroom, things: [{ name: bed, most: 1 }, cupboard, lamp, armchair, rug, bookcase] }
  - { name: bathroom, size: small, things: [bath, sink, plant, chair, rug] }
  - { name: pantry, size: small, nextTo: kitchen, things: [cupboard, barrel, chair] }
  - { name: passage, size: corridor, things: [rug, plant, lamp, statue] }
  - { name: garden, size: large, outdoors: true, things: [tree, bench, bush, statue, pond, path] }
  - { name: terrace, outdoors: true, things: [plant, table, chair, bench, statue, bush] }
  - { name: orchard, outdoors: true, things: [tree, bench, barrel, path, bush] }
things:
  - { name: cupboard, picture: wardrobe }
people:
  - { name: Alma, look: bun grey pale glasses }
  - { name: Basil, look: quiff fair pale scarf }
  - { name: Cyrus, look: short dark tan beard }
  - { name: Dorcas, look: braids dark deep hat }
  - { name: Edwin, look: bald grey pale glasses }
  - { name: Farida, look: wavy dark tan scarf }
  - { name: Gus, look: tousled red pale hat }
  - { name: Hana, look: bob dark pale }
  - { name: Idris, look: short dark deep beard glasses }
  - { name: Jocasta, look: long fair pale hat }
  - { name: Kofi, look: curly dark deep }
  - { name: Lavinia, look: wavy red pale glasses }
  - { name: Meera, look: long dark brown scarf }
  - { name: Nico, look: quiff dark tan hat }
  - { name: Odile, look: bob grey brown }
  - { name: Percy, look: short grey pale beard }
  - { name: Rosa, look: bun dark tan glasses }
  - { name: Sunil, look: short dark brown scarf }
stories:
  - title: A Trifle Too Far
    text: >-
      Cook set the trifle down for one minute while she looked for her spectacles. When she came back, there was a tunnel
      through it. Of the {count} guests, only one had been left alone with it.
    prize: { name: the trifle, picture: custard }
    question: Who dug the tunnel?
    answer: At dinner, for the first time in living memory, {who} had no room for dessert.
  - title: The Colonel’s Toenails
    text: >-
      Sir, I was not asleep. I was resting my eyes, and my feet. I now find that my toenails are green. There are {count}
      guests in this house, and I demand to know which of them had me to themselves.
    victim: { name: Colonel Yapp, look: bald grey pale moustache }
    question: Who painted the colonel’s toenails?
    answer: The colonel has forgiven {who}, and is thinking of trying blue.
  - title: Glass Houses
    text: >-
      Lady Quince leaves her diamond ring all over the place, and it has always been there when she went back. Today the
      diamond is a lemon drop. Her {count} guests have been asked not to suck anything.
    prize: { name: the ring, picture: ring }
    question: Who swapped the diamond?
    answer: It turned up in a paper bag belonging to {who}, among the other lemon drops.
  - title: Formula Tortoise
    text: >-
      “Has the tortoise always had a number seven on its back?” “No, my lady.” “Or flames?” “No, my lady. I fancy that
      one of our {count} visitors has had a private word with it.”
    prize: { name: the tortoise, picture: turtle }
    question: Who decorated the tortoise?
    answer: The paint washed off, but {who} still swears that it went faster.
  - title: Spoiled on Page One
    text: >-
      The same detective novel has been going from hand to hand among {count} guests all week. Now somebody has had a
      quiet moment with it, and written the ending on page one.
    prize: { name: the novel, picture: closed-book }
    question: Who gave away the ending?
    answer: The handwriting gave {who} away. It was the wrong ending, too.
  - title: The Butler Smiled
    text: >-
      Thirty-one years in service, and never so much as a twitch! Then at ten past four, Umpleby was heard to giggle. He
      will say only that one of the {count} guests told him something about a penguin.
    victim: { name: Umpleby, look: short grey pale }
    question: Who made the butler laugh?
    answer: Everyone has begged {who} for the joke, but it seems that you had to be there.
  - title: Salt in the Pot
    text: >-
      From the housekeeper’s diary: Fine, some wind. Had {count} to tea. Left the teapot unguarded, and one of them
      salted it. The vicar drank three cups sooner than mention it.
    prize: { name: the teapot, picture: teapot }
    question: Who salted the tea?
    answer: The fourth cup was poured for {who}, and everybody watched it go down.
  - title: Aunt Winnie Tells All
    text: >-
      The recipe for Quince Hall jam has been a secret since 1810. This afternoon Aunt Winnie, who does enjoy a chat, was
      cornered by one of {count} guests. She thinks that she may have mentioned the ginger.
    victim: { name: Aunt Winnie, look: bun grey pale glasses scarf }
    question: Who has the recipe now?
    answer: After six failed batches, {who} began to suspect that there is no ginger in it.
  - title: Butter on the Bow
    text: >-
      Young Master Quince was to play the violin for two hours tonight. Somebody has buttered the bow, and it makes no
      sound at all. His mother has lined up her {count} guests, each of whom looks equally sorry.
    prize: { name: the violin, picture: violin }
    question: Who buttered the bow?
    answer: Later that night, {who} found an unsigned box of chocolates on the pillow.
  - title: Roses for Nobody
    text: >-
      A bouquet came at noon, with a card. By ten past, someone had got it alone and pocketed the card. Now {count}
      guests each say that the flowers are obviously for them.
    prize: { name: the bouquet, picture: bouquet }
    question: Who took the card?
    answer: Blushing, {who} handed it over. The flowers were for the dog.
  - title: Sardines
    text: >-
      The rules are simple. Uncle Tobias hides, {count} guests look for him, and the first to find him keeps very quiet
      until the others give up. The others have given up. They would like their supper.
    victim: { name: Uncle Tobias, look: tousled grey pale beard }
    question: Who found Uncle Tobias?
    answer: The winner was {who}, who had by then heard all about his knee.
  - title: Something Under the Lid
    text: >-
      NOTICE TO GUESTS. Will whichever of the {count} of you was alone with his lordship’s top hat kindly remove the
      frog? His lordship has not noticed yet, but it is only a matter of time.
    prize: { name: the top hat, picture: top-hat }
    question: Who put the frog in the hat?
    answer: It was {who} who carried the frog home, and apologised to it.

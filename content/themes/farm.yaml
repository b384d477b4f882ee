family: plan
name: Thistledown Farm
description: Floor plans of a farm, where the helpers are more trouble than the animals.
cover:
  motifs: [tractor, cow, rooster, pig, ewe, sheaf-of-rice]
  colour: green
  headline: Who was in the barn?
areas:
  - { name: farmyard, size: large, outdoors: true, always: true, things: [hen, puddle, hay bale, tractor, barrel, trough, straw] }
  - { name: meadow, size: large, outdoors: true, things: [sheep, tree, trough, log, puddle, hay bale] }
  - { name: orchard, outdoors: true, things: [tree, crate, hen, log, bench, sheep] }
  - { name: paddock, outdoors: true, things: [trough, sheep, hay bale, puddle, straw, tree] }
  - { name: garden, outdoors: true, things: [flower bed, bench, tree, hen, puddle, barrel] }
  - { name: barn, size: large, outbuilding: true, things: [hay bale, straw, sack, tractor, barrel, hen, stool] }
  - { name: stable, outbuilding: true, things: [horse, straw, hay bale, trough, sack, stool] }
  - { name: henhouse, size: small, outbuilding: true, things: [hen, straw, sack] }
  - { name: shed, size: small, outbuilding: true, things: [crate, sack, barrel, stool] }
  - { name: dairy, things: [barrel, stool, sink, crate] }
  - { name: kitchen, things: [stove, table, stool, sink, sack, bench] }
  - { name: pantry, size: small, nextTo: kitchen, things: [sack, barrel, crate, stool] }
  - { name: farm shop, things: [crate, counter, stool, sack, barrel] }
things:
  - { name: horse, picture: horse, stands: wall }
  - { name: sheep, a: a sheep }
people:
  - { name: Abel, look: short grey pale beard hat }
  - { name: Bess, look: braids red pale }
  - { name: Carlos, look: quiff dark tan hat }
  - { name: Dinah, look: bun dark deep scarf }
  - { name: Eli, look: curly dark pale glasses }
  - { name: Flora, look: long fair pale hat }
  - { name: Gopal, look: short dark brown glasses }
  - { name: Hattie, look: bob grey pale glasses }
  - { name: Ike, look: short dark deep beard }
  - { name: Juno, look: wavy dark tan scarf }
  - { name: Kai, look: tousled dark tan }
  - { name: Lupe, look: braids dark brown hat }
  - { name: Moses, look: bald dark deep beard }
  - { name: Nell, look: wavy red pale scarf }
  - { name: Owen, look: tousled fair pale scarf }
  - { name: Ping, look: bob dark pale }
  - { name: Rufus, look: curly red pale beard glasses }
  - { name: Suki, look: long dark pale glasses }
stories:
  - title: A Clean Pig
    text: >-
      It took that piglet all week to get properly dirty. Now somebody has shampooed her. She smells of coconut, and the
      other pigs will not speak to her. The farmer has {count} helpers, all with wet sleeves.
    prize: { name: the piglet, picture: pig }
    question: Who washed the piglet?
    answer: She was back in the mud in ten seconds, and took {who} with her.
  - title: More Hole Than Cheese
    text: >-
      “That’s a fine Swiss cheese.” “It’s a cheddar.” “But it’s full of holes.” “It wasn’t when I put it down.” The farmer
      picks up an apple corer, and calls in all {count} of her helpers.
    prize: { name: the cheese, picture: cheese-wedge }
    question: Who made the holes?
    answer: For a week afterwards, {who} had the most vivid dreams.
  - title: Mother Duck
    text: >-
      A duckling believes that the first face it sees is its mother’s. This one hatched at noon, with {count} helpers
      about the farm and only one of them near. It is now going from boot to boot, asking.
    prize: { name: the duckling, picture: hatching-chick }
    question: Whom did the duckling see first?
    answer: Swimming lessons start on Monday, and {who} is giving them.
  - title: Mistaken for a Scarecrow
    text: >-
      I was standing still, thinking about turnips, when somebody stuffed straw up my sleeves and put a bucket on my head.
      I have {count} helpers. I admit that it is an old coat.
    victim: { name: Farmer Yeo, look: tousled grey pale beard }
    question: Who stuffed the farmer?
    answer: In fairness to {who}, not one crow came near all day.
  - title: The Pumpkin Grins
    text: >-
      Our giant pumpkin was a certainty for first prize, so long as it had no marks on it. It now has two eyes and eleven
      teeth. It was wheeled past {count} helpers, and left with one.
    prize: { name: the pumpkin, picture: jack-o-lantern }
    question: Who carved the pumpkin?
    answer: There is soup for everyone until March, and {who} is stirring it.
  - title: Cock-a-Doodle-Don’t
    text: >-
      The whole farm slept until eleven. Someone had been alone with the rooster, and fitted him with a tiny sleep mask.
      The {count} helpers all look wonderfully rested.
    prize: { name: the rooster, picture: rooster }
    question: Who let the rooster sleep in?
    answer: Tomorrow’s dawn will be announced by {who}, from the top of the fence.
  - title: A Sticky End
    text: >-
      From the bees, to whom it may concern. That honey took us all summer. We left it with {count} of you, and one has
      had a finger in it. We only want to talk.
    prize: { name: the honey, picture: honey-pot }
    question: Who has been at the honey?
    answer: To make amends, {who} has sown half an acre of clover.
  - title: Sit, Stay, Samba
    text: >-
      The sheepdog trials are on Saturday. When the farmer whistles “come here”, his champion now stands on her hind legs
      and turns a circle. One of {count} helpers has been giving private lessons.
    prize: { name: the sheepdog, picture: dog }
    question: Who taught the dog to dance?
    answer: The sheep were so astonished that they walked into the pen, and {who} shared the prize.
  - title: Granny Knows
    text: >-
      Granny Tuck can tell the weather from her elbow, and has never been wrong. Today she told just one of the {count}
      helpers what is coming. The rest have planned a picnic.
    victim: { name: Granny Tuck, look: bun grey pale glasses }
    question: Who got the forecast?
    answer: At three o’clock, only {who} was dry.
  - title: Squelch
    text: >-
      Things that the vet expected to find in her spare boot: nothing. Things that she found: porridge, still warm. People
      who had porridge for breakfast: {count}.
    prize: { name: the boot, picture: hiking-boot }
    question: Who filled the boot?
    answer: It was {who}, who had been too polite to say that it was lumpy.
  - title: Under the Crust
    text: >-
      The cherry pie was put out to cool, and looks perfect. But lift the lid, and there is not one cherry inside. It was
      a job for a steady hand and a long spoon, and {count} helpers have both.
    prize: { name: the pie, picture: pie }
    question: Who emptied the pie?
    answer: A trail of forty-two stones led straight to {who}.
  - title: A Goat in a Coat
    text: >-
      The goat has been seen in a hand-knitted cardigan, with all the buttons done up. She cannot do buttons. Of the
      {count} helpers, one must have had her alone for quite some time.
    prize: { name: the goat, picture: goat }
    question: Who dressed the goat?
    answer: She thanked {who} with a look, and ate it.

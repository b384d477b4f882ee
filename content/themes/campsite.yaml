family: plan
name: Camp Tadpole
description: Floor plans of a campsite between the woods and a lake.
cover:
  motifs: [tent, fire, canoe, compass, flashlight, evergreen-tree]
  colour: green
  headline: Who was out of their tent?
areas:
  - { name: meadow, size: large, outdoors: true, always: true, things: [tent, blanket, tree, log, bush, sleeping bag] }
  - { name: woods, size: large, outdoors: true, things: [{ name: tree, most: 6 }, log, bush, rock, hammock, puddle] }
  - { name: clearing, outdoors: true, things: [campfire, { name: log, most: 3 }, tent, rock, tree, blanket] }
  - { name: shore, outdoors: true, things: [canoe, rock, log, blanket, puddle, bush] }
  - { name: picnic area, outdoors: true, things: [table, bench, barbecue, tree, blanket, bush] }
  - { name: hilltop, outdoors: true, in: on the hilltop, things: [rock, tent, bush, log, sleeping bag] }
  - { name: orchard, outdoors: true, things: [tree, hammock, blanket, crate, bush] }
  - { name: cabin, outbuilding: true, things: [bunk, table, stool, suitcase, sleeping bag, crate] }
  - { name: cookhouse, outbuilding: true, things: [stove, table, bench, stool, crate, sink] }
  - { name: washroom, size: small, outbuilding: true, things: [shower, sink, puddle, bench] }
  - { name: boathouse, outbuilding: true, nextTo: shore, things: [canoe, crate, lifebelt, bench, puddle] }
  - { name: shop, size: small, outbuilding: true, things: [crate, counter, stool, barrel] }
things:
  - { name: canoe, picture: boat }
  - { name: bunk, picture: bed }
  - { name: bench, nextTo: table }
  - { name: shower, most: 2 }
people:
  - { name: Arjun, look: short dark brown hat }
  - { name: Bea, look: braids red pale glasses }
  - { name: Caleb, look: curly dark deep scarf }
  - { name: Dara, look: bob dark tan hat }
  - { name: Erik, look: tousled fair pale }
  - { name: Fatima, look: long dark brown glasses }
  - { name: Gabe, look: quiff dark tan scarf }
  - { name: Holly, look: wavy fair pale hat }
  - { name: Isaac, look: short dark deep glasses }
  - { name: Jade, look: bun dark deep }
  - { name: Koji, look: tousled dark pale hat }
  - { name: Lena, look: long red pale scarf }
  - { name: Milo, look: curly fair pale glasses }
  - { name: Nia, look: braids dark deep hat }
  - { name: Oscar, look: short red pale }
  - { name: Paz, look: wavy dark tan scarf }
  - { name: Remy, look: quiff dark brown glasses }
  - { name: Suyin, look: bob dark pale }
stories:
  - title: S’more or Less
    text: >-
      There were sixty marshmallows in that bag, and it was left for two minutes. There is now one, out of politeness.
      The leader has asked {count} campers to whistle.
    prize: { name: the bag, picture: shopping-bags }
    question: Who ate the marshmallows?
    answer: A small puff of sugar came out of {who}.
  - title: The Bear Who Said Sorry
    text: >-
      Ranger Tam heard a growl, shut her eyes and stood very still. She has since remembered that there are no
      bears here, and that this one said “Grr” and then “Sorry.” Only one of her {count} campers was with her.
    victim: { name: Ranger Tam, look: bun dark tan hat }
    question: Who growled?
    answer: It was {who}, or more exactly, the stomach of {who}.
  - title: Only Three Chords
    text: >-
      Dear Mum and Dad, Camp is better now. Somebody got the leader’s guitar alone and filled it with pine cones, so there
      was no singing. All {count} of us are suspects. Please send socks.
    prize: { name: the guitar, picture: guitar }
    question: Who filled the guitar?
    answer: Thanks to {who}, the leader has discovered that it makes a fine maraca.
  - title: Capture the Flag
    text: >-
      The whistle has blown, and the game is over. To win, you had to be alone with the flag when it went. All {count}
      campers are shouting that they were.
    prize: { name: the flag, picture: triangular-flag }
    question: Who won the game?
    answer: The winner was {who}, who had only stopped to tie a shoelace.
  - title: The One That Was Bought
    text: >-
      The winning fish in our angling contest is a beauty. It is also frozen, and has a price on it. The judge had left
      the bucket unwatched, with {count} campers about.
    prize: { name: the bucket, picture: bucket }
    question: Who slipped the fish into the bucket?
    answer: It put up a tremendous fight, says {who}, at the checkout.
  - title: Shadow of a Doubt
    text: >-
      Our only torch was full of life at supper and is dead by bedtime. Somebody has had it to themselves, and there
      are {count} campers who know how to make a shadow rabbit.
    prize: { name: the torch, picture: flashlight }
    question: Who ran down the battery?
    answer: It was time well spent, for {who} can now also do a moose.
  - title: A Prince Among Frogs
    text: >-
      The camp’s frog has a smear of cherry lip balm on top of his head. He is still a frog. Each of {count} campers says
      that they do not believe in that sort of thing anyway.
    prize: { name: the frog, picture: frog }
    question: Who kissed the frog?
    answer: “It was worth a try,” said {who}.
  - title: Heavy Going
    text: >-
      I have led hikes for thirty years, and I never found one so hard. At the top I opened my backpack and took out a
      watermelon. I had put it down just once, with {count} campers near.
    prize: { name: the backpack, picture: backpack }
    question: Who packed the watermelon?
    answer: Everybody had a slice, and {who} carried the rind down.
  - title: Not Homesick at All
    text: >-
      Little Yusuf wanted to go home, until somebody sat with him and lent him a very old teddy bear. He has promised not
      to tell. All {count} of the big campers say that they are far too old for bears.
    victim: { name: Yusuf, look: curly dark tan }
    question: Whose bear is it?
    answer: It belongs to {who}, and four more bears have since come out of hiding.
  - title: Extra Hot Chocolate
    text: >-
      Camp rule 12: Read the label. Cinnamon and chilli are not the same. Camp rule 13, added tonight: None of the {count}
      campers is to be left alone with the cocoa.
    prize: { name: the cocoa, picture: hot-beverage }
    question: Who spiced the cocoa?
    answer: Nobody was cold that night, as {who} keeps pointing out.
  - title: A Rare Visitor
    text: >-
      Mr Quill has waited all his life to hear the lesser spotted warbler. Today, while he was busy with his binoculars, it sang. Then it went on into “Happy Birthday”. Just one of {count} campers was with him.
    victim: { name: Mr Quill, look: short grey pale beard hat }
    question: Who was the warbler?
    answer: It really was his birthday, and he has put {who} in his notebook.
  - title: Air Mail
    text: >-
      The kite is ready for the grand launch, with a splendid new tail. On a closer look, the tail is the leader’s
      underwear. He would like to see {count} campers before the wind picks up.
    prize: { name: the kite, picture: kite }
    question: Who made the tail?
    answer: The wind picked up. It was {who} who had to fetch it from the next valley.

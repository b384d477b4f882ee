family: plan
name: Aboard the Merry Herring
description: Floor plans of a sailing ship, with a crew that has too little to do.
cover:
  motifs: [sailboat, anchor, parrot, compass, world-map, ring-buoy]
  colour: blue
  headline: Who was below deck?
window: { name: porthole, picture: porthole }
areas:
  - { name: main deck, size: large, outdoors: true, always: true, things: [barrel, hatch, rope, cannon, lifeboat, crate, bench, puddle] }
  - { name: foredeck, outdoors: true, in: on the foredeck, things: [rope, anchor, hatch, barrel, cannon, puddle] }
  - { name: aft deck, outdoors: true, things: [wheel, rope, bench, barrel, lifebelt, hatch, puddle] }
  - { name: galley, nextTo: mess, things: [stove, table, stool, barrel, sack, hatch] }
  - { name: mess, size: large, things: [{ name: table, most: 3 }, stool, bench, barrel, candle] }
  - { name: cabin, private: true, things: [bunk, chest, desk, stool, candle, rug] }
  - { name: bunk room, size: large, things: [{ name: hammock, most: 3 }, chest, candle, stool, barrel, bunk] }
  - { name: chart room, things: [desk, stool, globe, chest, candle, rug] }
  - { name: hold, size: large, windows: false, things: [{ name: crate, most: 4 }, barrel, sack, rope, hatch, puddle] }
  - { name: sick bay, size: small, things: [bunk, chest, stool, candle] }
  - { name: sail room, size: small, things: [rope, sack, chest, stool, mat] }
  - { name: passage, size: corridor, things: [hatch, candle, barrel] }
things:
  - { name: candle, picture: candle, stands: corner }
  - { name: hatch, picture: trapdoor, stands: anywhere }
  - { name: lifeboat, picture: boat, most: 1 }
  - { name: anchor, picture: anchor, stands: wall, most: 1 }
  - { name: bunk, picture: bed, stands: wall }
people:
  - { name: Asha, look: braids dark brown scarf }
  - { name: Barnaby, look: curly red pale beard }
  - { name: Coral, look: wavy fair pale hat }
  - { name: Diego, look: short dark tan beard hat }
  - { name: Ebba, look: braids fair pale glasses }
  - { name: Femi, look: short dark deep scarf }
  - { name: Gwen, look: bob red pale }
  - { name: Hemi, look: tousled dark brown }
  - { name: Ilse, look: bun grey pale hat }
  - { name: Jonah, look: bald grey deep beard }
  - { name: Kenji, look: quiff dark pale glasses }
  - { name: Leilani, look: long dark tan }
  - { name: Magnus, look: tousled fair pale beard scarf }
  - { name: Noor, look: wavy dark tan glasses }
  - { name: Olu, look: curly dark deep hat }
  - { name: Pearl, look: bob dark deep glasses }
  - { name: Rui, look: quiff dark tan scarf }
  - { name: Sol, look: short grey tan hat }
stories:
  - title: The Long Way to Lisbon
    text: >-
      Captain’s log. Have passed the same whale three times. Found a fridge magnet stuck under the compass. Have {count}
      crew, one of whom was alone with it and is in no hurry to get home.
    prize: { name: the compass, picture: compass }
    question: Who tampered with the compass?
    answer: It was {who}, who has the dentist on Thursday.
  - title: All Hands to Bed
    text: >-
      The order came loud and clear, in the captain’s voice: “Everybody take the afternoon off!” It was the parrot. One
      of the {count} sailors has been coaching it in private.
    prize: { name: the parrot, picture: parrot }
    question: Who taught the parrot the order?
    answer: Its next words were “Good bird, {who}, now try it again.”
  - title: Black Eye
    text: >-
      It is the oldest trick at sea, and the admiral has fallen for it. She has a ring of shoe polish around one eye, and
      nobody dares to tell her. Any of {count} sailors could have got at her telescope.
    prize: { name: the telescope, picture: telescope }
    question: Who put polish on the telescope?
    answer: She had known all along, and kindly invited {who} to look through it.
  - title: A Friend for the Stowaway
    text: >-
      We have found a stowaway, three weeks out and plumper than when he came aboard. He has just been handed a slice of
      cake, and will not say by which of the {count} crew.
    victim: { name: Wilf, look: tousled fair pale }
    question: Who has been feeding the stowaway?
    answer: Not only that, but {who} has been hearing his times tables.
  - title: X Marks Several Spots
    text: >-
      Yesterday the treasure map had one X. Today it has five, and four O’s, and a line through the middle. The captain
      asks which of the {count} crew got bored.
    prize: { name: the map, picture: world-map }
    question: Who played a game on the map?
    answer: All five holes were dug by {who}. It was in the fifth.
  - title: The Last Lemon
    text: >-
      Forty days from land, and one lemon left between us! We swore not to touch it. Now it has been squeezed flat, and
      all {count} of us are trying not to look sour.
    prize: { name: the lemon, picture: lemon }
    question: Who squeezed the lemon?
    answer: Asked to whistle, {who} turned out to be puckered already.
  - title: Knot Guilty
    text: >-
      While the mate was dozing, his bootlaces were joined with a double carrick bend. He says that it is the best knot he
      has seen on this ship, and he will thank one of {count} sailors as soon as he can stand up.
    victim: { name: Mr Yardley, look: short grey pale beard }
    question: Who tied the mate’s laces?
    answer: He gave {who} full marks, and the mop.
  - title: Send Help and Jam
    text: >-
      We fished a bottle from the sea, and put it by for the captain. It reads, “Help, I am shipwrecked, and the crew
      should have more jam.” The second half is in fresh pencil. There are {count} in the crew.
    prize: { name: the bottle, picture: bottle-with-popping-cork }
    question: Who added to the message?
    answer: The castaway was rescued, and agreed with {who} about the jam.
  - title: No More Shanties
    text: >-
      The cook knows one tune, and has played it every night since Cape Town. Tonight he squeezed his accordion, and out
      came nothing but bubbles. All {count} sailors had a motive.
    prize: { name: the accordion, picture: accordion }
    question: Who put soap in the accordion?
    answer: Thanks to {who}, the cook has taken up the bagpipes.
  - title: Land, Ho Ho
    text: >-
      “Land ho!” “Where?” “Everywhere! It’s got a palm tree!” It was painted on the lookout’s glasses. She remembers
      lending them to somebody to wipe, but without them she could not see which of the {count} it was.
    victim: { name: Tilda, look: bob dark tan glasses }
    question: Who painted the island?
    answer: She liked the view so much that {who} has added a hut.
  - title: Promoted Over Our Heads
    text: >-
      The ship’s cat has turned up in a little hat with gold braid. By the rules of the sea, she now outranks all {count}
      sailors, one of whom must have sewn it on the quiet.
    prize: { name: the cat, picture: cat }
    question: Who promoted the cat?
    answer: Her first order was that {who} should open a tin of sardines.
  - title: Pearl of Small Price
    text: >-
      The oyster was hauled up at dawn, with a pearl in it as big as a marble. By breakfast it had a marble in it. The
      oyster is saying nothing, and neither are the {count} crew.
    prize: { name: the oyster, picture: oyster }
    question: Who took the pearl?
    answer: Having given it up, {who} would now like the marble back.

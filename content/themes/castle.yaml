family: plan
name: Castle Grumbold
description: Floor plans of a castle, with a fussy king, a small dragon and an idle court.
cover:
  motifs: [castle, crown, shield, crossed-swords, old-key, dragon]
  colour: purple
  headline: Who was creeping round the castle?
areas:
  - { name: great hall, size: large, always: true, nextTo: kitchen, things: [table, bench, stool, fireplace, suit of armour, candle, rug] }
  - { name: throne room, size: large, things: [throne, rug, suit of armour, statue, candle, chest, bench] }
  - { name: kitchen, things: [fireplace, table, stool, barrel, sack] }
  - { name: armoury, things: [suit of armour, chest, cannon, barrel, bench, stool] }
  - { name: library, things: [bookcase, desk, stool, candle, rug, globe] }
  - { name: bedchamber, things: [{ name: bed, most: 1 }, chest, rug, fireplace, stool, candle] }
  - { name: treasury, size: small, windows: false, things: [chest, sack, statue, trapdoor] }
  - { name: dungeon, size: small, windows: false, things: [straw, barrel, candle, stool, trapdoor] }
  - { name: passage, size: corridor, things: [rug, suit of armour, candle, trapdoor] }
  - { name: stable, outbuilding: true, things: [horse, straw, barrel, sack, stool] }
  - { name: courtyard, size: large, outdoors: true, things: [well, barrel, bench, cannon, straw, tree, statue] }
  - { name: garden, outdoors: true, things: [tree, bench, statue, bush, path] }
  - { name: ramparts, outdoors: true, in: on the ramparts, things: [cannon, barrel, trapdoor, bench] }
things:
  - { name: candle, picture: candle, stands: corner }
  - { name: suit of armour, picture: armour, a: a suit of armour }
  - { name: horse, picture: horse, stands: wall }
  - { name: bench, nextTo: table }
people:
  - { name: Alaric, look: short fair pale beard }
  - { name: Bronwen, look: braids red pale }
  - { name: Caspar, look: curly dark deep hat }
  - { name: Drusilla, look: bun grey pale glasses }
  - { name: Elric, look: tousled dark pale scarf }
  - { name: Freya, look: long fair pale hat }
  - { name: Godwin, look: bald grey pale beard }
  - { name: Hilda, look: braids grey pale scarf }
  - { name: Ibrahim, look: short dark brown beard glasses }
  - { name: Jehan, look: quiff dark tan hat }
  - { name: Kamala, look: long dark brown scarf }
  - { name: Layla, look: wavy dark tan }
  - { name: Makeda, look: braids dark deep hat }
  - { name: Ned, look: tousled red pale }
  - { name: Osric, look: quiff fair pale glasses }
  - { name: Perpetua, look: bob dark pale glasses }
  - { name: Rodrigo, look: curly dark tan beard }
  - { name: Shen, look: short dark pale scarf }
stories:
  - title: Hiccups and Fire
    text: >-
      The royal dragon is no bigger than a cat, and must never be given fizzy lemonade. She has now had hiccups for an
      hour, and we have lost two tapestries. One of {count} courtiers was alone with her.
    prize: { name: the dragon, picture: dragon }
    question: Who gave the dragon lemonade?
    answer: There was no need to ask, since {who} had no eyebrows.
  - title: Uneasy Lies the Head
    text: >-
      Hear ye! Whereas somebody has used the crown as a jelly mould, and whereas His Majesty found this out by putting it
      on, all {count} courtiers shall now say where they were.
    prize: { name: the crown, picture: crown }
    question: Who borrowed the crown?
    answer: It had turned out beautifully, and {who} was made Master of Desserts.
  - title: The Jester Is Not Amused
    text: >-
      I have one good joke a year. I tried it out on one of the {count} courtiers, in private, and by dinner the king had
      heard it. I had my hat over my eyes, or I would name the thief.
    victim: { name: Tumble, look: curly red pale hat }
    question: Who stole the joke?
    answer: Worse still, {who} had told it with the wrong ending.
  - title: A Slight Case of Ribbit
    text: >-
      The wizard put down his wand for a moment, and now the Lord Chancellor is a frog. He is perfectly well, and is getting
      through more work than usual. But one of {count} courtiers must know the word that undoes it.
    prize: { name: the wand, picture: magic-wand }
    question: Who waved the wand?
    answer: It was {who}, but the Chancellor has asked to stay as he is until Friday.
  - title: Sir Vane Sticks Fast
    text: >-
      “Mmf!” “What does he say?” “He says that one of us {count} offered to oil his visor.” “That was kind.” “Mmf!” “He
      says that it was honey.”
    victim: { name: Sir Vane, look: quiff fair pale moustache }
    question: Who stuck the knight’s visor shut?
    answer: It was the quietest feast in years, and {who} was given the best seat.
  - title: The Princess and the Pea Thief
    text: >-
      A princess is coming to stay, and the pea for testing her was laid out on a velvet pad. It has been nibbled. It was
      the only pea in the kingdom, and there are {count} courtiers.
    prize: { name: the pea, picture: pea-pod }
    question: Who nibbled the pea?
    answer: They used a turnip, supplied by {who}, and she noticed that.
  - title: Cloudy, with Thumbprints
    text: >-
      Somebody has been peeping into the crystal ball, and has left it showing next Tuesday. The wizard cannot get it back.
      He has asked {count} courtiers to own up, though he could just wait and see.
    prize: { name: the crystal ball, picture: crystal-ball }
    question: Who looked into the future?
    answer: The apology from {who} had been written since yesterday.
  - title: Checkmate, Sire
    text: >-
      Nobody beats the king at chess. It is not exactly a law. But today he played one of his {count} courtiers with no one
      watching, and he has been kicking things ever since.
    victim: { name: King Ulf, look: tousled grey pale beard }
    question: Who beat the king?
    answer: It was {who}, who had been trying very hard to lose.
  - title: Gold, Soft-Boiled
    text: >-
      From the royal accounts. Received from the goose: one golden egg. Left unguarded: the same. Found on it later: small
      dents, as from a spoon. Courtiers who missed breakfast: {count}.
    prize: { name: the golden egg, picture: egg }
    question: Who tried to eat the egg?
    answer: Charged to {who}, one spoon, bent.
  - title: Lion Rampant, Kitten Asleep
    text: >-
      For three hundred years the Grumbold shield has shown a roaring lion. This morning it has a ball of wool and a bow
      around its neck. The tournament is at noon, and {count} courtiers have paint on their cuffs.
    prize: { name: the shield, picture: shield }
    question: Who repainted the shield?
    answer: The other knight stopped to say “Aww” and fell off, so {who} has been pardoned.
  - title: Arise, Whoever You Are
    text: >-
      The queen, who had mislaid her spectacles, has knighted somebody. She thinks that they were only kneeling to pick up
      a grape. The herald needs a name, and there are {count} to choose from.
    victim: { name: Queen Yrsa, look: braids grey pale }
    question: Who was knighted?
    answer: Arise, {who}, Knight of the Grape!
  - title: Rings on the Unicorn
    text: >-
      The unicorn is a noble and mysterious beast, and is not for playing hoopla. She has just come in with three
      doughnuts on her horn. Each of {count} courtiers is shocked.
    prize: { name: the unicorn, picture: unicorn }
    question: Who threw the doughnuts?
    answer: “Three out of three, though,” said {who}.

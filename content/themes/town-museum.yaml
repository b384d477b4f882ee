family: plan
name: The Oddleigh Museum
description: Floor plans of a small museum, whose treasures are moved about more than is good for them.
cover:
  motifs: [classical-building, sauropod, amphora, framed-picture, gem-stone, scroll]
  colour: teal
  headline: Who was in which gallery?
areas:
  - { name: lobby, always: true, things: [desk, chair, plant, statue, bench, rug] }
  - { name: gallery, size: large, things: [statue, bench, vase, display case, plant, rug] }
  - { name: fossil hall, size: large, things: [dinosaur, display case, bench, plant, crate, chair] }
  - { name: Egypt room, things: [display case, statue, vase, bench, chair] }
  - { name: armoury, things: [suit of armour, display case, cannon, bench, rug] }
  - { name: map room, things: [globe, desk, chair, bookcase, display case, rug] }
  - { name: café, things: [{ name: table, most: 3 }, chair, counter, plant] }
  - { name: gift shop, size: small, things: [bookcase, counter, vase, chair, rug] }
  - { name: workshop, private: true, things: [desk, chair, crate, statue, vase, bookcase] }
  - { name: office, size: small, things: [desk, chair, bookcase, plant, rug] }
  - { name: vault, size: small, windows: false, things: [crate, vase, statue, chair] }
  - { name: corridor, size: corridor, things: [rug, vase, statue, plant] }
  - { name: courtyard, outdoors: true, things: [statue, bench, tree, fountain, plant, path] }
  - { name: garden, size: large, outdoors: true, things: [tree, statue, bench, path, plant] }
things:
  - { name: dinosaur, picture: skeleton }
  - { name: suit of armour, picture: armour, a: a suit of armour }
  - { name: statue, stands: anywhere, most: 3 }
people:
  - { name: Anouk, look: bob fair pale scarf }
  - { name: Bashir, look: short dark brown beard }
  - { name: Clara, look: wavy red pale glasses }
  - { name: Dmitri, look: tousled fair pale beard hat }
  - { name: Esme, look: braids dark deep }
  - { name: Felix, look: quiff dark tan glasses }
  - { name: Gita, look: bun grey brown glasses }
  - { name: Hiro, look: short dark pale scarf }
  - { name: Inez, look: long dark tan hat }
  - { name: Jonas, look: bald grey pale beard }
  - { name: Kemi, look: curly dark deep scarf }
  - { name: Lin, look: bob dark pale glasses }
  - { name: Marcus, look: short dark deep hat }
  - { name: Nadia, look: wavy dark tan }
  - { name: Otto, look: quiff grey pale }
  - { name: Paloma, look: bun dark brown hat }
  - { name: Ravi, look: tousled dark brown glasses }
  - { name: Sylvie, look: long grey pale scarf }
stories:
  - title: Please Do Not Touch
    text: >-
      The Greek urn survived two earthquakes and a shipwreck. It then spent one minute alone with a visitor. It is all
      in one piece again, but the handles are now on the same side. We had {count} visitors.
    prize: { name: the urn, picture: amphora }
    question: Who broke the urn and glued it?
    answer: It was easy to detain {who}, who was still stuck to it.
  - title: A Very Old Egg
    text: >-
      Exhibit 41. Dinosaur egg, seventy million years old. Note the smooth brown shell, the slight warmth, and the date
      stamped on the end. Staff would like a word with today’s {count} visitors.
    prize: { name: the egg, picture: egg }
    question: Who swapped the egg?
    answer: The real one was found in a nest of jumpers, where {who} had been hoping for the best.
  - title: The Guard Is History
    text: >-
      The guard nodded off, as he does, and woke to find a label on his chest: “Early Man.” A school party has already
      sketched him. Any of {count} visitors might have had the chance.
    victim: { name: Wilbur, look: bald grey tan moustache }
    question: Who labelled the guard?
    answer: Thanks to {who}, he is now the museum’s best-selling postcard.
  - title: Which Way Up?
    text: >-
      “Such feeling!” said the critic. “His finest work!” “It is upside down,” said the curator. “I put it down for a
      moment, and one of these {count} people has turned it over.”
    prize: { name: the painting, picture: framed-picture }
    question: Who turned the painting over?
    answer: A letter from the artist thanks {who}. It had been wrong since 1974.
  - title: Crowning Moment
    text: >-
      Somebody tried on Queen Ulrica’s crown while it was out for dusting. We know, because there is a hair in it, and
      the queen has not shed one for six hundred years. The {count} visitors have all been very gracious about it.
    prize: { name: the crown, picture: crown }
    question: Who tried on the crown?
    answer: All afternoon, {who} kept waving slowly at people.
  - title: Heads It’s Chocolate
    text: >-
      To the insurers: Our Roman gold coin has melted. We were surprised too. It appears that one of {count} visitors was
      briefly alone with it, and left us one of the kind that comes in a net.
    prize: { name: the coin, picture: coin }
    question: Who took the real coin?
    answer: It came back when {who} tried it in the parking meter.
  - title: The Millionth Visitor
    text: >-
      The director has a medal for the museum’s millionth visitor, and is too shy to make a speech. So she waited until
      she had just one of today’s {count} to herself, pushed it into their hand, and fled.
    victim: { name: Dr Yoon, look: bob grey pale glasses }
    question: Who got the medal?
    answer: It went to {who}, who had only come in out of the rain.
  - title: Curse of the Pharaoh’s Cat
    text: >-
      A voice came out of the stone cat today. It said, “Beware!” and then, “Is this thing on?” The curator has found a
      tiny speaker behind its ear, and has {count} visitors to choose from.
    prize: { name: the stone cat, picture: black-cat }
    question: Who gave the cat a voice?
    answer: Ticket sales have doubled, and {who} is booked for Saturdays.
  - title: A Present for Rex
    text: >-
      It took the professor eleven years to dig up this bone, and she turned her back on it for eleven seconds. Now it has
      a bow on it, and a tag that says “For Rex”. There are {count} dog lovers in the building.
    prize: { name: the bone, picture: bone }
    question: Who meant to take the bone home?
    answer: Rex got a rubber one from {who} instead, and much prefers it.
  - title: Here Be Doodles
    text: >-
      Scholars are thrilled to find a new island on our sea chart of 1590. It is shaped like a duck. They are less thrilled that
      it is in ballpoint, and that {count} people had been lent pens for the quiz.
    prize: { name: the sea chart, picture: world-map }
    question: Who drew the island?
    answer: Duck Island is to stay, with {who} named as its discoverer.
  - title: Follow the Umbrella
    text: >-
      I have led tours for twenty years and never lost a soul. Today I set off with {count}, walking backwards and
      talking, and when I looked up I had one. Lovely listener. I wish I had asked the name.
    victim: { name: Verity, look: wavy grey pale scarf }
    question: Who stayed with the guide?
    answer: It was {who}, whose sleeve was caught in her umbrella.
  - title: Space Rock, Slightly Licked
    text: >-
      After four billion years in the dark, our meteorite has been licked. There is a wet patch. None of the {count}
      members of the astronomy club will meet the curator’s eye.
    prize: { name: the meteorite, picture: comet }
    question: Who licked the meteorite?
    answer: According to {who}, it tastes of keys.

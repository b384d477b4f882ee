family: plan
name: The Grand Flamingo
description: Floor plans of a hotel by the sea, where the guests keep the manager busy.
cover:
  motifs: [hotel, flamingo, bellhop-bell, luggage, old-key, palm-tree]
  colour: pink
  headline: Who was in which room?
areas:
  - { name: lobby, size: large, always: true, things: [counter, armchair, plant, suitcase, sofa, rug, lamp] }
  - { name: lounge, things: [sofa, armchair, lamp, plant, table, television, rug] }
  - { name: restaurant, size: large, nextTo: kitchen, things: [{ name: table, most: 4 }, { name: chair, most: 6 }, plant, lamp] }
  - { name: kitchen, things: [stove, table, sink, fridge, chair] }
  - { name: ballroom, size: large, things: [piano, table, chair, plant, lamp, rug] }
  - { name: suite, nextTo: bathroom, things: [{ name: bed, most: 1 }, armchair, suitcase, lamp, television, rug, plant] }
  - { name: twin room, things: [bed, suitcase, lamp, chair, television, rug] }
  - { name: bathroom, size: small, things: [bath, sink, plant, chair, rug] }
  - { name: laundry, size: small, things: [washing machine, basket, sink, chair] }
  - { name: office, size: small, things: [desk, chair, lamp, plant, suitcase] }
  - { name: corridor, size: corridor, things: [rug, plant, suitcase, lamp] }
  - { name: terrace, outdoors: true, things: [table, chair, parasol, deckchair, plant] }
  - { name: garden, outdoors: true, things: [palm tree, deckchair, fountain, plant, path] }
  - { name: beach, size: large, outdoors: true, things: [deckchair, parasol, palm tree, boat, towel] }
things:
  - { name: palm tree, picture: palm }
  - { name: towel, picture: blanket, cells: two, most: 2 }
  - { name: washing machine, most: 2 }
people:
  - { name: Adele, look: wavy fair pale hat }
  - { name: Bruno, look: short dark tan beard }
  - { name: Carmen, look: long dark tan glasses }
  - { name: Darius, look: quiff dark brown scarf }
  - { name: Etta, look: bun grey deep glasses }
  - { name: Fergus, look: tousled red pale beard }
  - { name: Greta, look: braids fair pale }
  - { name: Hassan, look: short dark brown hat }
  - { name: Imani, look: braids dark deep scarf }
  - { name: Jun, look: quiff dark pale glasses }
  - { name: Katya, look: bob red pale hat }
  - { name: Lionel, look: bald grey deep beard glasses }
  - { name: Mei, look: long dark pale scarf }
  - { name: Nils, look: short fair pale }
  - { name: Opal, look: wavy grey brown hat }
  - { name: Priya, look: bun dark brown }
  - { name: Rafael, look: curly dark tan scarf }
  - { name: Sam, look: tousled dark deep }
stories:
  - title: The Swan Has a Puddle
    text: >-
      The chef spent all night carving a swan out of ice. One of {count} guests thought that it looked cold, waited until
      nobody was about, and gave it a hot-water bottle.
    prize: { name: the ice swan, picture: swan }
    question: Who warmed the swan?
    answer: It was served as an ice duck, and {who} was given the smallest spoon.
  - title: Five Stars, Nearly
    text: >-
      The hotel inspector came in disguise, and all was going well. Then one of our {count} guests got her alone, took her
      for a fellow sufferer, and told her about the plumbing.
    victim: { name: Ms Voss, look: bob dark pale glasses hat }
    question: Who told the inspector?
    answer: The pipes have been fixed at last, and {who} cannot sleep for the quiet.
  - title: Freedom for Lobsters
    text: >-
      Tonight’s special is off. Somebody has had a moment alone with it, untied its claws and drawn it a map to the sea.
      The chef would like to meet our {count} guests, one at a time.
    prize: { name: the lobster, picture: lobster }
    question: Who helped the lobster?
    answer: Everyone had noodles, and {who} got a wave from the end of the pier.
  - title: The Happy Couple, and Friend
    text: >-
      “How many little people go on top of a wedding cake?” “Two, madam.” “And how many dinosaurs?” The manager looks,
      closes his eyes, and sends for the {count} guests who arrived early.
    prize: { name: the cake, picture: birthday-cake }
    question: Who added the dinosaur?
    answer: The bride loved it, and {who} is in all the photographs.
  - title: A Tip for the Porter
    text: >-
      Dear Mum, You will never guess. I was on my own with one of the guests, and they gave me a whole month’s wages for
      finding a slipper! We have {count} staying, and I was too surprised to look up. Love, Teddy.
    victim: { name: Teddy, look: quiff red pale hat }
    question: Who tipped the porter?
    answer: Well, {who} is very attached to that slipper.
  - title: Opens Every Door
    text: >-
      The master key was left lying about for two minutes. Since then, every pillow in the hotel has lost its chocolate.
      The {count} guests have been asked to say where they were in those two minutes.
    prize: { name: the key, picture: old-key }
    question: Who picked up the key?
    answer: The manager shook hands with {who}, who rustled.
  - title: Wake-Up Call
    text: >-
      From the complaints book: “Woken at four by a trumpet.” “Woken at four by a trumpet.” “Trumpet, 4 a.m.” The
      bandleader had left it out overnight, and {count} guests were up and about.
    prize: { name: the trumpet, picture: trumpet }
    question: Who blew the trumpet?
    answer: “I didn’t think it would work,” said {who}.
  - title: Nobody Must Know I Am Here
    text: >-
      The great film star Zara Zane has come to be left alone. She has said so to three newspapers. After a week, one of
      the {count} other guests has finally asked for her autograph, and she wishes to thank them.
    victim: { name: Zara Zane, look: wavy fair pale scarf }
    question: Who asked for the autograph?
    answer: It was {who}, who had taken her for somebody else.
  - title: Do Not Feed the Flamingo
    text: >-
      Our flamingo goes where he likes, and is on a diet. He has just been weighed, and there is a club sandwich in his
      beak, with the little flag still in it. Today {count} guests ordered one.
    prize: { name: the flamingo, picture: flamingo }
    question: Who fed the flamingo?
    answer: He now follows {who} everywhere, including the shower.
  - title: Wish You Were Her
    text: >-
      A postcard was left out with a stamp on it, saying “Weather fine, food good.” Someone has added, “Have joined the
      circus, sell the house.” We have {count} guests, and every one has a pen.
    prize: { name: the postcard, picture: envelope }
    question: Who added to the postcard?
    answer: It was caught in time, and {who} paid for a new stamp.
  - title: Top of the Fruit
    text: >-
      The same pineapple has crowned our breakfast display since 1998. It is wax. This morning it has a bite out of it,
      and {count} guests are keeping their mouths firmly shut.
    prize: { name: the pineapple, picture: pineapple }
    question: Who bit the pineapple?
    answer: In the end {who} smiled, and the smile was beautifully polished.
  - title: May I Have This Dance?
    text: >-
      Old Mr Ugarte has not danced for forty years. But this evening, when only one of the {count} other guests was with
      him, the sound of a tango came through the floor. He has been humming ever since.
    victim: { name: Mr Ugarte, look: short grey tan moustache }
    question: Who danced with him?
    answer: A rose with tooth marks on its stem has been traced to {who}.

name: A picnic in the woods
description: For early readers. Woodland animals, their food and what they find.
early: true
ordered: false
words: { person: friend, people: friends }
categories:
  - name: Friend
    who: "{item}"
    items:
      - { name: Bear, picture: bear }
      - { name: Deer, picture: deer }
      - { name: Fox, picture: fox }
      - { name: Hedgehog, picture: hedgehog }
      - { name: Owl, picture: owl }
      - { name: Rabbit, picture: rabbit }
  - name: Food
    who: the one with the {item}
    is: eats [the {item}]
    isNot: does not eat the {item}
    mention: the {item}
    traits:
      round: eats something round
      long: eats something long
      fruit: eats fruit
      not fruit: does not eat fruit
    items:
      - { name: apple, traits: [round, fruit], picture: green-apple }
      - { name: banana, traits: [long, fruit], picture: banana }
      - { name: bread, traits: [long, not fruit], picture: baguette-bread }
      - { name: carrot, traits: [long, not fruit], picture: carrot }
      - { name: cherries, traits: [round, fruit], picture: cherries }
      - { name: cookie, traits: [round, not fruit], picture: cookie }
  - name: Guest
    who: the one with the {item}
    is: sits with [the {item}]
    isNot: does not sit with the {item}
    mention: the {item}
    traits:
      wings: has a guest with wings
      no wings: has a guest with no wings
      feelers: has a guest with feelers
      no feelers: has a guest with no feelers
    items:
      - { name: bee, traits: [wings, feelers], picture: honeybee }
      - { name: butterfly, traits: [wings, feelers], picture: butterfly }
      - { name: duck, traits: [wings, no feelers], picture: duck }
      - { name: frog, traits: [no wings, no feelers], picture: frog }
      - { name: snail, traits: [no wings, feelers], picture: snail }
      - { name: worm, traits: [no wings, no feelers], picture: worm }
  - name: Find
    who: the one with the {item}
    is: finds [the {item}]
    isNot: does not find the {item}
    mention: the {item}
    items:
      - { name: bell, picture: bell }
      - { name: boot, picture: hiking-boot }
      - { name: flower, picture: tulip }
      - { name: key, picture: old-key }
      - { name: leaf, picture: maple-leaf }
      - { name: log, picture: wood }
stories:
  - title: The Little Locked Door
    text: >-
      Mole cannot get into his house. He lost his key in the woods. He hopes that someone at the picnic finds it.
    about: "Find: key"
    question: Who finds the key?
    answer: Mole says thank you, and asks {who} in for tea.
  - title: Crunch!
    text: >-
      What is that loud noise? It wakes up all the baby birds. It is just someone with a carrot at the picnic.
    about: "Food: carrot"
    question: Who eats the carrot?
    answer: Now {who} takes very small, quiet bites.
  - title: A Pot of Honey
    text: >-
      The bee has come to the picnic with a gift. It is a pot of honey. It is for the friend beside her.
    about: "Guest: bee"
    question: Who sits with the bee?
    answer: Lucky {who} is sticky all day.
  - title: Hop Along, Mole
    text: >-
      Mole has one warm foot and one wet foot. His other boot is lost in the woods. He has to hop and hop.
    about: "Find: boot"
    question: Who finds the boot?
    answer: Thanks to {who}, Mole can stop hopping.
  - title: A Trail of Crumbs
    text: >-
      The ants have found some cookie crumbs. They are the best crumbs ever! The ants want to say a big thank you.
    about: "Food: cookie"
    question: Who eats the cookie?
    answer: One hundred ants wave to {who}.
  - title: Quack, Quack, Joke
    text: >-
      The duck tells a joke at the picnic. Only the friend beside her can hear it. Mole wants to hear it too.
    about: "Guest: duck"
    question: Who sits with the duck?
    answer: Mole must wait, for {who} cannot stop giggling.
  - title: Time for Lunch
    text: >-
      How can Mole call everyone to lunch? His voice is very small. He needs something that goes ding, like a bell.
    about: "Find: bell"
    question: Who finds the bell?
    answer: Ding, ding! They all come running to {who}.
  - title: Red Lips
    text: >-
      Someone at the picnic has a very red mouth. Is it paint? Is it jam? No, it is from eating the cherries!
    about: "Food: cherries"
    question: Who eats the cherries?
    answer: What a big, red smile {who} has!
  - title: Hop in My Cup
    text: >-
      Splash! The frog has jumped into the cup next to him. He thinks it is a pond. Mole brings a new cup.
    about: "Guest: frog"
    question: Who sits with the frog?
    answer: Now {who} has a drink, and the frog has a pool.
  - title: A Green Umbrella
    text: >-
      Drip, drop, here comes the rain. Mole has no coat. One big leaf would keep him dry. Has anyone got one?
    about: "Find: leaf"
    question: Who finds the leaf?
    answer: Mole stays dry, snug next to {who}.
  - title: From Mole’s Own Tree
    text: >-
      Mole grew one apple this year. He gave it to the picnic. Now he wants to know if it is sweet.
    about: "Food: apple"
    question: Who eats the apple?
    answer: “It is the best ever,” says {who}.
  - title: Which End Is Which?
    text: >-
      The worm has a new hat. But it is on the wrong end! The friend next to him can put it right.
    about: "Guest: worm"
    question: Who sits with the worm?
    answer: With help from {who}, the worm looks very smart.
  - title: Room to Sit
    text: >-
      The grass is wet, and no one wants to sit down. A long log would make a good seat for them all.
    about: "Find: log"
    question: Who finds the log?
    answer: They all sit down and cheer for {who}.
  - title: Hello, Hello?
    text: >-
      Someone is playing a game with the banana. Ring, ring! It is a phone! Mole wants to call up and say hello.
    about: "Food: banana"
    question: Who eats the banana?
    answer: “I must go, I am eating the phone,” says {who}.
  - title: A Tickle on the Nose
    text: >-
      The butterfly likes the friend beside her. She lands on that friend’s nose. Oh no, here comes a very big sneeze!
    about: "Guest: butterfly"
    question: Who sits with the butterfly?
    answer: “Atishoo!” says {who}, and the butterfly loops the loop.
  - title: For Mole’s Mum
    text: >-
      Mole’s mum is in bed with a cold. A flower would cheer her up. Mole asks all his friends to look.
    about: "Find: flower"
    question: Who finds the flower?
    answer: She feels better as soon as {who} brings it.
  - title: As Long as a Bus
    text: >-
      The bread is so long that it will not fit the rug. The birds would love a bit. They need to ask first.
    about: "Food: bread"
    question: Who eats the bread?
    answer: There is lots to share, and {who} feeds them all.
  - title: Just in Time
    text: >-
      The snail set off for the picnic last week. Here he is at last! One kind friend has saved him a seat.
    about: "Guest: snail"
    question: Who sits with the snail?
    answer: “You are just in time,” says {who}.
  - title: The Box Under the Oak
    text: >-
      Mole has dug up an old box. What can be in it? It is locked, so he needs a friend with a key.
    about: "Find: key"
    question: Who can open the box?
    answer: Click! Inside, {who} finds nuts for everyone.
  - title: Half for You
    text: >-
      Mole forgot to bring his lunch. His tummy is rumbling. He likes cookies best of all. Maybe someone will give him
      half.
    about: "Food: cookie"
    question: Who has the cookie?
    answer: Mole gets the big half from {who}.

name: A picnic in the woods
description: For early readers. Woodland animals, their food and what they find.
cover:
  motifs: [sandwich, fox, red-apple, hedgehog, strawberry, basket]
  colour: green
  design: playroom
  headline: Who ate what?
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
    who: the {item} eater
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
      - { name: cherries, who: the one with the cherries, traits: [round, fruit], picture: cherries }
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
    who: the {item} finder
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
      Lost in the woods: one small key. I cannot get into my house! If you are at the picnic, please look. From Mole.
    about: "Find: key"
    question: Who picks up the key?
    answer: Mole says thank you, and asks {who} in for tea.
    verbs: { Find: { is: "picks up [the {item}]", isNot: "does not pick up the {item}" } }
  - title: Crunch!
    text: >-
      Crunch, crunch, crunch! A carrot for lunch! One of the {count} friends at the picnic has woken the baby birds.
    about: "Food: carrot"
    question: Who munches the carrot?
    answer: Now {who} takes very small, quiet bites.
    verbs: { Food: { is: "munches [the {item}]", isNot: "does not munch the {item}" } }
  - title: A Pot of Honey
    text: >-
      Buzz! I am the bee. I have come to the picnic with a pot of honey. It is for the friend who sits with me.
    about: "Guest: bee"
    question: Who sits with the bee?
    answer: Lucky {who} is sticky all day.
    asides: [{ about: Guest, text: "Mole waves hello." }]
  - title: Hop Along, Mole
    text: >-
      “Why do you hop, Mole?” ask his {count} friends. “I have lost a boot,” says Mole. So off they all go to look.
    about: "Find: boot"
    question: Who spots the boot?
    answer: Thanks to {who}, Mole can stop hopping.
    verbs: { Find: { is: "spots [the {item}]", isNot: "does not spot the {item}" } }
  - title: A Trail of Crumbs
    text: >-
      Dear picnic friends, thank you for the cookie crumbs. They were the best we ever had. Love from all the ants.
    about: "Food: cookie"
    question: Who eats the cookie?
    answer: One hundred ants wave to {who}.
    asides: [{ about: Food, text: "The ants march by." }]
  - title: Quack, Quack, Joke
    text: >-
      The duck tells a joke at the picnic. Only the friend beside her can hear it. Mole wants to hear it too.
    about: "Guest: duck"
    question: Who chats with the duck?
    answer: Mole must wait, for {who} cannot stop giggling.
    verbs: { Guest: { is: "chats with [the {item}]", isNot: "does not chat with the {item}" } }
  - title: Time for Lunch
    text: >-
      “Lunch time!” says Mole. But his voice is too small, and his {count} friends do not hear. He needs a bell.
    about: "Find: bell"
    question: Who finds the bell?
    answer: Ding, ding! They all come running to {who}.
    asides: [{ about: Find, text: "Mole peeps through the trees." }]
  - title: Red Lips
    text: >-
      Is it paint? Is it jam? No, it is cherries! One of the {count} friends at the picnic has a very red mouth.
    about: "Food: cherries"
    question: Who nibbles the cherries?
    answer: What a big, red smile {who} has!
    verbs: { Food: { is: "nibbles [the {item}]", isNot: "does not nibble the {item}" } }
  - title: Hop in My Cup
    text: >-
      Splash! The frog has jumped into the cup next to him. He thinks it is a pond. Mole brings a new cup.
    about: "Guest: frog"
    question: Who sits with the frog?
    answer: Now {who} has a drink, and the frog has a pool.
    asides: [{ about: Guest, text: "Mole pours the drinks." }]
  - title: A Green Umbrella
    text: >-
      Drip, drop, on Mole’s nose. Drip, drop, on Mole’s toes. His {count} friends go to look for a big leaf.
    about: "Find: leaf"
    question: Who picks up the leaf?
    answer: Mole stays dry, snug next to {who}.
    verbs: { Find: { is: "picks up [the {item}]", isNot: "does not pick up the {item}" } }
  - title: From Mole’s Own Tree
    text: >-
      Mole grew one apple this year. He gave it to the picnic. Now he wants to know if it is sweet.
    about: "Food: apple"
    question: Who bites the apple?
    answer: “It is the best ever,” says {who}.
    verbs: { Food: { is: "bites [the {item}]", isNot: "does not bite the {item}" } }
  - title: Which End Is Which?
    text: >-
      The worm has a new hat for the picnic. But it is on the wrong end! The friend next to him can put it right.
    about: "Guest: worm"
    question: Who sits with the worm?
    answer: With help from {who}, the worm looks very smart.
  - title: Room to Sit
    text: >-
      The grass is wet, and no one wants to sit down. A long log would make a good seat for all {count} friends.
    about: "Find: log"
    question: Who finds the log?
    answer: They all sit down and cheer for {who}.
    asides: [{ about: Find, text: "The woods are full of things." }]
  - title: Hello, Hello?
    text: >-
      One of the {count} friends is playing a game with the banana. Ring, ring! It is a phone! Mole wants to call up
      and say hello.
    about: "Food: banana"
    question: Who eats the banana?
    answer: “I must go, I am eating the phone,” says {who}.
  - title: A Tickle on the Nose
    text: >-
      The butterfly likes the friend beside her. She lands on that friend’s nose. Oh no, here comes a very big sneeze!
    about: "Guest: butterfly"
    question: Who sits with the butterfly?
    answer: “Atishoo!” says {who}, and the butterfly loops the loop.
    asides: [{ about: Guest, text: "What a lovely picnic." }]
  - title: For Mole’s Mum
    text: >-
      Mole’s mum is in bed with a cold. A flower would cheer her up. Mole asks all his friends to look.
    about: "Find: flower"
    question: Who finds the flower?
    answer: She feels better as soon as {who} brings it.
  - title: As Long as a Bus
    text: >-
      The picnic bread is so long that it will not fit the rug. The birds would love a bit. They need to ask first.
    about: "Food: bread"
    question: Who eats the bread?
    answer: There is lots to share, and {who} feeds them all.
  - title: Just in Time
    text: >-
      I am the snail. I set off for the picnic last week, and here I am at last! I hope there is a seat for me.
    about: "Guest: snail"
    question: Who waits for the snail?
    answer: “You are just in time,” says {who}.
    verbs: { Guest: { is: "waits for [the {item}]", isNot: "does not wait for the {item}" } }
  - title: The Box Under the Oak
    text: >-
      Mole has dug up an old box. What can be in it? It is locked, so he needs a friend with a key.
    about: "Find: key"
    question: Who can open the box?
    answer: Click! Inside, {who} finds nuts for everyone.
  - title: Half for You
    text: >-
      Mole forgot to bring his lunch. His tummy is rumbling. He likes cookies best of all. Maybe one of his {count}
      friends will give him half.
    about: "Food: cookie"
    question: Who has the cookie?
    answer: Mole gets the big half from {who}.
    asides: [{ about: Food, text: "Mole sits and waits." }]

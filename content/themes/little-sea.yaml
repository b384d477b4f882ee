name: Under the sea
description: For early readers. Sea animals, their treasure and their treats.
cover:
  motifs: [tropical-fish, octopus, crab, spouting-whale, dolphin, spiral-shell]
  colour: teal
  design: playroom
  headline: Who is under the sea?
early: true
ordered: false
words: { person: friend, people: friends }
categories:
  - name: Friend
    who: "{item}"
    items:
      - { name: Crab, picture: crab }
      - { name: Fish, picture: fish }
      - { name: Penguin, picture: penguin }
      - { name: Seal, picture: seal }
      - { name: Turtle, picture: turtle }
      - { name: Whale, picture: spouting-whale }
  - name: Treasure
    who: the {item} finder
    is: finds [the {item}]
    isNot: does not find the {item}
    mention: the {item}
    traits:
      round: finds something round
      not round: finds something that is not round
      to wear: finds something to wear
      not to wear: finds something you cannot wear
    items:
      - { name: boot, traits: [not round, to wear], picture: hiking-boot }
      - { name: clock, traits: [round, not to wear], picture: alarm-clock }
      - { name: gloves, who: the one with the gloves, traits: [not round, to wear], picture: gloves }
      - { name: ladder, traits: [not round, not to wear], picture: ladder }
      - { name: ring, traits: [round, to wear], picture: ring }
      - { name: wheel, traits: [round, not to wear], picture: wheel }
  - name: Treat
    who: the one with the {item}
    is: has [the {item}]
    isNot: does not have the {item}
    mention: the {item}
    traits:
      drink: has something to drink
      food: has something to eat
      straw: has a treat with a straw
      no straw: has a treat with no straw
    items:
      - { name: grapes, traits: [food, no straw], picture: grapes }
      - { name: ice cream, traits: [food, no straw], picture: soft-ice-cream }
      - { name: juice, traits: [drink, straw], picture: beverage-box }
      - { name: milkshake, traits: [drink, straw], picture: cup-with-straw }
      - { name: pizza, traits: [food, no straw], picture: pizza }
      - { name: tea, traits: [drink, no straw], picture: hot-beverage }
  - name: Den
    who: the one by the {item}
    is: lives by [the {item}]
    isNot: does not live by the {item}
    mention: the {item}
    items:
      - { name: anchor, picture: anchor }
      - { name: boat, picture: sailboat }
      - { name: castle, picture: castle }
      - { name: flag, picture: pirate-flag }
      - { name: island, picture: desert-island }
      - { name: shell, picture: spiral-shell }
stories:
  - title: The Mermaid’s Ring
    text: >-
      “I have lost my ring in the sand!” says the mermaid. “Do not cry,” say her {count} friends. “We will all dig.”
    about: "Treasure: ring"
    question: Who digs up the ring?
    answer: She gives {who} a big, wet kiss.
    verbs: { Treasure: { is: "digs up [the {item}]", isNot: "does not dig up the {item}" } }
  - title: Tick, Tock, Glug
    text: >-
      Tick, tock, tick, tock. Down in the sea there is a clock! The mermaid and her {count} friends go to look.
    about: "Treasure: clock"
    question: Who finds the clock?
    answer: “It is time to play!” says {who}.
    asides: [{ about: Treasure, text: "The mermaid swims up to see." }]
  - title: Post for the Anchor
    text: >-
      “To my friend by the anchor,” says the note in the bottle. The mermaid knows {count} homes in the sea. Off she
      swims.
    about: "Den: anchor"
    question: Who lives by the anchor?
    answer: It asks {who} to a party.
    asides: [{ about: Den, text: "The waves roll by." }]
  - title: Slurp!
    text: >-
      Slurp! The {count} sea friends each have a treat. The milkshake makes the best noise, and the mermaid wants to
      try.
    about: "Treat: milkshake"
    question: Who picks the milkshake?
    answer: Now she can slurp as loudly as {who}.
    verbs: { Treat: { is: "picks [the {item}]", isNot: "does not pick the {item}" } }
  - title: The Pirate’s Wet Foot
    text: >-
      Ahoy, you down there in the sea! I have dropped my boot, and my foot is wet. Bring it back and I will give you
      gold.
    about: "Treasure: boot"
    question: Who spots the boot?
    answer: He smiles at last, and {who} gets a gold coin.
    verbs: { Treasure: { is: "spots [the {item}]", isNot: "does not spot the {item}" } }
  - title: Next Door to a King
    text: >-
      I am the Sea King, and I have run out of milk. I must ask the friend who lives by my castle.
    about: "Den: castle"
    question: Who lives by the castle?
    answer: The Sea King lets {who} sit on his throne.
    asides: [{ about: Den, text: "The Sea King nods." }]
  - title: Cold Nose
    text: >-
      “Is that snow on your nose?” asks the mermaid. No, it is ice cream! One of her {count} friends needs a wash.
    about: "Treat: ice cream"
    question: Who gets the ice cream?
    answer: Too late! It has been licked off by {who}.
    verbs: { Treat: { is: "gets [the {item}]", isNot: "does not get the {item}" } }
  - title: Up We Go
    text: >-
      A baby starfish wants to see the sky. But it is such a long way up. The {count} sea friends look for a ladder.
    about: "Treasure: ladder"
    question: Who finds the ladder?
    answer: Up she goes, while {who} holds it still.
    asides: [{ about: Treasure, text: "The starfish claps her arms." }]
  - title: The Singing Shell
    text: >-
      The big shell sings when the waves go by. The mermaid wants to sleep over and hear it. She asks her {count}
      friends.
    about: "Den: shell"
    question: Who sleeps by the shell?
    answer: She and {who} hum along all night.
    verbs: { Den: { is: "sleeps by [the {item}]", isNot: "does not sleep by the {item}" } }
  - title: A Slice of Luck
    text: >-
      Down, down, down it goes, off a ship and past your nose. A pizza! It lands on the plate of one lucky sea friend.
    about: "Treat: pizza"
    question: Who has the pizza?
    answer: It is a bit wet, but {who} loves it.
    asides: [{ about: Treat, text: "Bubbles float up and up." }]
  - title: Round and Round We Go
    text: >-
      The shrimps want a fun ride. An old wheel would be just right. They can sit on it and spin round.
    about: "Treasure: wheel"
    question: Who digs up the wheel?
    answer: “Faster, faster!” they call to {who}.
    verbs: { Treasure: { is: "digs up [the {item}]", isNot: "does not dig up the {item}" } }
  - title: Coconuts Falling
    text: >-
      Plop! Plop! Nuts keep falling off the island into the sea. The mermaid has made a hard hat for the friend there.
    about: "Den: island"
    question: Who lives by the island?
    answer: Now {who} is safe, and very smart too.
  - title: Two Cups, Please
    text: >-
      Dear sea friends, I have a cake but no tea. If you have tea, please come and share. Love from the mermaid.
    about: "Treat: tea"
    question: Who has the tea?
    answer: She and {who} have a lovely tea party.
    asides: [{ about: Treat, text: "The mermaid sets the table." }]
  - title: Five Floppy Fingers
    text: >-
      The mermaid sees two odd things with five legs each. Are they alive? No, they are gloves! One of her friends has
      picked them up.
    about: "Treasure: gloves"
    question: Who finds the gloves?
    answer: They make two good puppets for {who}.
  - title: Yo Ho Ho
    text: >-
      There is a pirate flag on the sea bed. The mermaid is a bit scared. Does a real pirate live by it?
    about: "Den: flag"
    question: Who lives by the flag?
    answer: It is only {who}, so she stays to play.
  - title: Green Pearls
    text: >-
      The mermaid wants some pearls for her hair. She sees a bunch of green ones. But wait, those are someone’s
      grapes!
    about: "Treat: grapes"
    question: Who has the grapes?
    answer: She tries one from {who}. Yum, better than pearls!
  - title: Knock on the Boat
    text: >-
      Who wants to play hide and seek? The old boat is the best place to hide. The mermaid must ask the friend there.
    about: "Den: boat"
    question: Who lives by the boat?
    answer: “Come in, I will not tell,” says {who}.
    asides: [{ about: Den, text: "The mermaid takes a peep." }]
  - title: Bubbles from a Straw
    text: >-
      Big orange bubbles are floating by. One of the {count} friends is blowing into their juice! The baby shrimps
      want to ride in one of them.
    about: "Treat: juice"
    question: Who has the juice?
    answer: Each shrimp gets a bubble from {who}.
  - title: Time to Get Up
    text: >-
      The Sea King is always late for breakfast. He needs a good, loud clock. His {count} friends go to find one.
    about: "Treasure: clock"
    question: Who can help the Sea King?
    answer: Thanks to {who}, he gets his egg hot.
  - title: A Crown for a Shrimp
    text: >-
      The Shrimp Queen needs a new crown. It must be very small and very shiny. Her {count} friends hunt for a ring.
    about: "Treasure: ring"
    question: Who has a ring for the queen?
    answer: It fits! She makes {who} a knight.
    verbs: { Treasure: { is: "picks up [the {item}]", isNot: "does not pick up the {item}" } }

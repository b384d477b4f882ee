name: Under the sea
description: For early readers. Sea animals, their treasure and their treats.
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
    who: the one with the {item}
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
      - { name: gloves, traits: [not round, to wear], picture: gloves }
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
      The mermaid has lost her ring in the sand. She has looked all day. Now she asks her friends to help.
    about: "Treasure: ring"
    question: Who finds the ring?
    answer: She gives {who} a big, wet kiss.
  - title: Tick, Tock, Glug
    text: >-
      Something is ticking under the sea. It is a clock! The mermaid has never had one. She wants to know the time.
    about: "Treasure: clock"
    question: Who finds the clock?
    answer: “It is time to play!” says {who}.
  - title: Post for the Anchor
    text: >-
      A letter comes in a bottle. It says, “To my friend by the anchor.” The mermaid must take it to the right home.
    about: "Den: anchor"
    question: Who lives by the anchor?
    answer: It asks {who} to a party.
  - title: Slurp!
    text: >-
      What a funny noise! It is the very end of a milkshake. The mermaid wants to learn how to do that.
    about: "Treat: milkshake"
    question: Who has the milkshake?
    answer: Now she can slurp as loudly as {who}.
  - title: The Pirate’s Wet Foot
    text: >-
      A pirate has dropped his boot in the sea. He is very cross about it. He will give gold to get it back.
    about: "Treasure: boot"
    question: Who finds the boot?
    answer: He smiles at last, and {who} gets a gold coin.
  - title: Next Door to a King
    text: >-
      The Sea King lives in a castle. He has run out of milk. He will ask the friend who lives close by.
    about: "Den: castle"
    question: Who lives by the castle?
    answer: The Sea King lets {who} sit on his throne.
  - title: Cold Nose
    text: >-
      Someone has a white blob on their nose. Is it snow? No, it is ice cream! The mermaid brings a cloth.
    about: "Treat: ice cream"
    question: Who has the ice cream?
    answer: Too late! It has been licked off by {who}.
  - title: Up We Go
    text: >-
      A baby starfish wants to see the sky. But it is such a long way up. A ladder would help her.
    about: "Treasure: ladder"
    question: Who finds the ladder?
    answer: Up she goes, while {who} holds it still.
  - title: The Singing Shell
    text: >-
      The big shell sings when the waves go by. The mermaid wants to sleep over and hear it. Who lives close to it?
    about: "Den: shell"
    question: Who lives by the shell?
    answer: She and {who} hum along all night.
  - title: A Slice of Luck
    text: >-
      A pizza falls off a ship. Down, down, down it goes. It lands right on a plate! Someone is very lucky today.
    about: "Treat: pizza"
    question: Who has the pizza?
    answer: It is a bit wet, but {who} loves it.
  - title: Round and Round We Go
    text: >-
      The shrimps want a fun ride. An old wheel would be just right. They can sit on it and spin round.
    about: "Treasure: wheel"
    question: Who finds the wheel?
    answer: “Faster, faster!” they call to {who}.
  - title: Coconuts Falling
    text: >-
      Plop! Plop! Nuts keep falling off the island into the sea. The mermaid has made a hard hat for the friend there.
    about: "Den: island"
    question: Who lives by the island?
    answer: Now {who} is safe, and very smart too.
  - title: Two Cups, Please
    text: >-
      The mermaid has a cake but no tea. One of her friends has tea but no cake. They should get together!
    about: "Treat: tea"
    question: Who has the tea?
    answer: She and {who} have a lovely tea party.
  - title: Five Floppy Fingers
    text: >-
      The mermaid sees two odd things with five legs each. Are they alive? No, they are gloves! Someone has picked them
      up.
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
      The mermaid wants some pearls for her hair. She sees a bunch of green ones. But wait, those are someone’s grapes!
    about: "Treat: grapes"
    question: Who has the grapes?
    answer: She tries one from {who}. Yum, better than pearls!
  - title: Knock on the Boat
    text: >-
      Who wants to play hide and seek? The old boat is the best place to hide. The mermaid must ask the friend there.
    about: "Den: boat"
    question: Who lives by the boat?
    answer: “Come in, I will not tell,” says {who}.
  - title: Bubbles from a Straw
    text: >-
      Big orange bubbles are floating by. Someone is blowing into their juice! The baby shrimps want to ride in one of
      them.
    about: "Treat: juice"
    question: Who has the juice?
    answer: Each shrimp gets a bubble from {who}.
  - title: Time to Get Up
    text: >-
      The Sea King is always late for breakfast. He needs a good, loud clock. He hopes that someone will find one.
    about: "Treasure: clock"
    question: Who can help the Sea King?
    answer: Thanks to {who}, he gets his egg hot.
  - title: A Crown for a Shrimp
    text: >-
      The Shrimp Queen needs a new crown. It must be very small and very shiny. A ring would fit her just right.
    about: "Treasure: ring"
    question: Who has a ring for the queen?
    answer: It fits! She makes {who} a knight.

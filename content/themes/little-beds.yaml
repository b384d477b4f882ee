name: The sleepover
description: For early readers. Sleepy animals in a row of beds.
cover:
  motifs: [bed, teddy-bear, crescent-moon, open-book, flashlight, socks]
  colour: purple
  design: playroom
  headline: Who sleeps where?
early: true
words: { verb: is, person: friend, people: friends, place: bed, places: beds }
axis:
  name: Bed
  kind: row
  who: the one in bed {item}
  is: is in [bed {item}]
  isNot: is not in bed {item}
  mention: bed {item}
categories:
  - name: Friend
    who: "{item}"
    items:
      - { name: Cat, picture: cat-face }
      - { name: Dog, picture: dog }
      - { name: Hedgehog, picture: hedgehog }
      - { name: Koala, picture: koala }
      - { name: Mouse, picture: mouse }
      - { name: Owl, picture: owl }
  - name: Toy
    who: the one with the {item}
    is: hugs [the {item}]
    isNot: does not hug the {item}
    mention: the {item}
    traits:
      legs: hugs a toy with legs
      no legs: hugs a toy with no legs
      wings: hugs a toy with wings
      no wings: hugs a toy with no wings
    items:
      - { name: dinosaur, traits: [legs, no wings], picture: sauropod }
      - { name: plane, traits: [no legs, wings], picture: airplane }
      - { name: rooster, traits: [legs, wings], picture: rooster }
      - { name: snake, traits: [no legs, no wings], picture: snake }
      - { name: teddy, traits: [legs, no wings], picture: teddy-bear }
      - { name: whale, traits: [no legs, no wings], picture: spouting-whale }
  - name: Dream
    who: the {item} dreamer
    is: dreams of [the {item}]
    isNot: does not dream of the {item}
    mention: the {item} dream
    traits:
      wheels: dreams of something with wheels
      no wheels: dreams of something with no wheels
      windows: dreams of something with windows
      no windows: dreams of something with no windows
    items:
      - { name: bike, traits: [wheels, no windows], picture: bicycle }
      - { name: cake, traits: [no wheels, no windows], picture: birthday-cake }
      - { name: car, traits: [wheels, windows], picture: automobile }
      - { name: house, traits: [no wheels, windows], picture: house }
      - { name: rainbow, traits: [no wheels, no windows], picture: rainbow }
      - { name: train, traits: [wheels, windows], picture: locomotive }
  - name: Thing
    who: the one with the {item}
    is: brings [the {item}]
    isNot: does not bring the {item}
    mention: the {item}
    items:
      - { name: book, picture: open-book }
      - { name: clock, picture: alarm-clock }
      - { name: drum, picture: drum }
      - { name: milk, picture: glass-of-milk }
      - { name: socks, picture: socks }
      - { name: torch, picture: flashlight }
stories:
  - title: One More Story
    text: >-
      “Go to sleep,” says Dad. “We want a story!” say the {count} friends. “All right, just one. But I will need a
      book.”
    about: "Thing: book"
    question: Who brings the book?
    answer: By page two, {who} is fast asleep.
    asides: [{ about: Thing, text: "Dad gives a big yawn." }]
  - title: Bump in the Night
    text: >-
      Bump! I am a teddy, and I fell out of bed. It is dark down here, and all {count} beds look the same. Please put
      me back.
    about: "Toy: teddy"
    seeks: Bed
    question: Which bed does the teddy go in?
    answer: The teddy is soon snug in bed {answer}.
    verbs: { Toy: { is: "sleeps with [the {item}]", isNot: "does not sleep with the {item}" } }
  - title: Choo, Choo, Snore
    text: >-
      Snug in bed, in a row, off to sleep the {count} friends go. “Choo, choo, choo!” and then again. One is dreaming
      of a train.
    about: "Dream: train"
    question: Who dreams of the train?
    answer: In the dream, {who} is the driver.
    asides: [{ about: Dream, text: "Dad peeps round the door." }]
  - title: First for a Hug
    text: >-
      There are {count} friends in a row of beds. Dad has a hug for each. He starts at bed 1.
    about: "Bed: first"
    question: Who is in bed 1?
    answer: The first big hug is for {who}.
    asides: [{ about: Bed, text: "Sleep tight, all of you." }]
  - title: Shapes on the Wall
    text: >-
      “Dad, there is a rabbit on the wall!” “It is just a shadow,” says Dad. “One of you {count} has a torch.”
    about: "Thing: torch"
    question: Who brings the torch?
    answer: Next {who} makes a duck, and Dad makes a goat.
    asides: [{ about: Thing, text: "Dad turns off the lamp." }]
  - title: A Little Roar
    text: >-
      I am a big toy dinosaur. Roar! But I do not like the dark. At this sleepover, I need a hug all night long.
    about: "Toy: dinosaur"
    question: Who cuddles the dinosaur?
    answer: With {who} there, he feels very brave.
    verbs: { Toy: { is: "cuddles [the {item}]", isNot: "does not cuddle the {item}" } }
  - title: Nibbling the Pillow
    text: >-
      At the sleepover, one pillow has a wet corner. Someone has been nibbling it in their sleep. They must be
      dreaming of a cake!
    about: "Dream: cake"
    question: Who dreams of the cake?
    answer: In the morning, {who} gets a real one.
    asides: [{ about: Dream, text: "Dad tucks them all in." }]
  - title: Too Early!
    text: >-
      Ring, ring, ring! A clock goes off in one of the {count} beds. Dad must find it fast, before it wakes the baby
      up.
    about: "Thing: clock"
    seeks: Bed
    question: Which bed is the clock in?
    answer: He finds it in bed {answer}, and the baby sleeps on.
    verbs: { Thing: { is: "packs [the {item}]", isNot: "does not pack the {item}" } }
  - title: Warm Toes
    text: >-
      Dear friends, I hope you like the sleepover. My feet are like ice. Can one of you lend me some socks? Love from
      Dad.
    about: "Thing: socks"
    question: Who packs the socks?
    answer: “Of course you may,” says {who}.
    verbs: { Thing: { is: "packs [the {item}]", isNot: "does not pack the {item}" } }
  - title: Night Flight
    text: >-
      Toy plane calling! Toy plane calling! I can see {count} friends in bed. It is late, and I need to land.
    about: "Toy: plane"
    question: Who holds the plane?
    answer: It lands softly, right next to {who}.
    verbs: { Toy: { is: "holds [the {item}]", isNot: "does not hold the {item}" } }
  - title: All the Colours
    text: >-
      One of the {count} friends is smiling in their sleep. They are sliding down a rainbow! Dad will ask about it in
      the morning.
    about: "Dream: rainbow"
    question: Who dreams of the rainbow?
    answer: At breakfast, {who} draws it for him.
  - title: The End Bed
    text: >-
      The last bed in the row is by the window. You can see the stars from there. Dad wants help to count them.
    about: "Bed: last"
    question: Who is in the last bed?
    answer: After just six stars, {who} is asleep.
  - title: A White Moustache
    text: >-
      One of the {count} friends has had a drink of milk in bed. Now they have a white lip! Dad gets his camera out,
      quick.
    about: "Thing: milk"
    question: Who brings the milk?
    answer: Click! What a funny photo of {who}.
  - title: No Drums in Bed
    text: >-
      Bang, bang, bang! Tum, tum, tum! One of the {count} friends has gone to bed with a drum.
    about: "Thing: drum"
    question: Who brings the drum?
    answer: Now {who} plays pat, pat, pat.
    asides: [{ about: Thing, text: "Dad says it is bedtime." }]
  - title: Where Is Koala?
    text: >-
      Koala’s mum is on the phone. She wants to say good night. Dad must take the phone to the right bed.
    about: "Friend: Koala"
    seeks: Bed
    question: Which bed is Koala in?
    answer: A big kiss goes down the phone to bed {answer}.
  - title: A Whale in the Sheets
    text: >-
      There is a big lump in one of the {count} beds. Is it a hill? No, it is a toy whale! Is anyone under it?
    about: "Toy: whale"
    question: Who sleeps with the whale?
    answer: Yes, there is {who}, as warm as toast.
    verbs: { Toy: { is: "sleeps with [the {item}]", isNot: "does not sleep with the {item}" } }
  - title: Busy Legs
    text: >-
      One blanket is going round and round. One of the {count} friends is riding a bike in a dream! Dad must tuck them
      in again.
    about: "Dream: bike"
    question: Who dreams of the bike?
    answer: “I won the race,” says {who} with a yawn.
    asides: [{ about: Dream, text: "Dad creeps by on tiptoe." }]
  - title: Long Enough for Two
    text: >-
      The toy snake is very, very long. Its tail is out in the hall! Dad follows it back to the sleepover.
    about: "Toy: snake"
    question: Who hugs the snake?
    answer: At the other end is {who}, fast asleep.
  - title: Squeeze Me
    text: >-
      The toy rooster crows if you hug it hard. It has just crowed! Now all {count} friends think it is time to get
      up.
    about: "Toy: rooster"
    question: Who squeezes the rooster?
    answer: “Sorry, back to sleep!” says {who}.
    verbs: { Toy: { is: "squeezes [the {item}]", isNot: "does not squeeze the {item}" } }
  - title: Beep, Beep, Good Night
    text: >-
      All {count} friends are fast asleep. Then Dad hears a small “Beep, beep!” Someone is off in a dream car.
    about: "Dream: car"
    question: Who dreams of the car?
    answer: Sleepy {who} is taking everyone to the seaside.
    asides: [{ about: Dream, text: "Shh, do not wake them." }]

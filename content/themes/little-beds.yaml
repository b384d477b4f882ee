name: The sleepover
description: For early readers. Sleepy animals in a row of beds.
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
    who: the one with the {item} dream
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
      It is bedtime at the sleepover, but no one is sleepy. Dad will read a story. He just needs a book.
    about: "Thing: book"
    question: Who brings the book?
    answer: By page two, {who} is fast asleep.
  - title: Bump in the Night
    text: >-
      Bump! The teddy has fallen out of bed. Dad picks it up in the dark. Where should he tuck it in?
    about: "Toy: teddy"
    seeks: Bed
    question: Which bed does the teddy go in?
    answer: The teddy is soon snug in bed {answer}.
  - title: Choo, Choo, Snore
    text: >-
      Someone is saying “Choo, choo” in their sleep. It must be a dream about a train! Dad wants to hear about it.
    about: "Dream: train"
    question: Who dreams of the train?
    answer: In the dream, {who} is the driver.
  - title: First for a Hug
    text: >-
      Dad comes in to say good night. He gives out hugs, one bed at a time. He starts at bed 1.
    about: "Bed: first"
    question: Who is in bed 1?
    answer: The first big hug is for {who}.
  - title: Shapes on the Wall
    text: >-
      Look, there is a rabbit on the wall! It is only a shadow. Someone is playing with a torch in bed.
    about: "Thing: torch"
    question: Who brings the torch?
    answer: Next {who} makes a duck, and Dad makes a goat.
  - title: A Little Roar
    text: >-
      The toy dinosaur is scared of the dark. He needs a hug all night long. It is good that he has a friend.
    about: "Toy: dinosaur"
    question: Who hugs the dinosaur?
    answer: With {who} there, he feels very brave.
  - title: Nibbling the Pillow
    text: >-
      One pillow has a wet corner. Someone has been nibbling it in their sleep. They must be dreaming of a cake!
    about: "Dream: cake"
    question: Who dreams of the cake?
    answer: In the morning, {who} gets a real one.
  - title: Too Early!
    text: >-
      Ring, ring, ring! A clock goes off in the night. Dad must find it fast, before it wakes the baby up.
    about: "Thing: clock"
    seeks: Bed
    question: Which bed is the clock in?
    answer: He finds it in bed {answer}, and the baby sleeps on.
  - title: Warm Toes
    text: >-
      Dad has cold feet, and he cannot sleep. He hears that someone has come with big, soft socks. May he borrow them?
    about: "Thing: socks"
    question: Who brings the socks?
    answer: “Of course you may,” says {who}.
  - title: Night Flight
    text: >-
      The toy plane has been flying round the room all day. Now it is time to land. Its pilot is waiting in bed.
    about: "Toy: plane"
    question: Who hugs the plane?
    answer: It lands softly, right next to {who}.
  - title: All the Colours
    text: >-
      One friend is smiling in their sleep. They are sliding down a rainbow! Dad will ask about it in the morning.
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
      Someone has had a drink of milk in bed. Now they have a white lip! Dad gets his camera out, quick.
    about: "Thing: milk"
    question: Who brings the milk?
    answer: Click! What a funny photo of {who}.
  - title: No Drums in Bed
    text: >-
      Bang, bang, bang! That is not a good sound for bedtime. Dad has a soft hat to put on the drum.
    about: "Thing: drum"
    question: Who brings the drum?
    answer: Now {who} plays pat, pat, pat.
  - title: Where Is Koala?
    text: >-
      Koala’s mum is on the phone. She wants to say good night. Dad must take the phone to the right bed.
    about: "Friend: Koala"
    seeks: Bed
    question: Which bed is Koala in?
    answer: A big kiss goes down the phone to bed {answer}.
  - title: A Whale in the Sheets
    text: >-
      There is a big lump in one bed. Is it a hill? No, it is a toy whale! Is anyone under it?
    about: "Toy: whale"
    question: Who hugs the whale?
    answer: Yes, there is {who}, as warm as toast.
  - title: Busy Legs
    text: >-
      One blanket is going round and round. Someone is riding a bike in a dream! Dad must tuck them in again.
    about: "Dream: bike"
    question: Who dreams of the bike?
    answer: “I won the race,” says {who} with a yawn.
  - title: Long Enough for Two
    text: >-
      The toy snake is very, very long. Its tail is out in the hall! Dad follows it to find the other end.
    about: "Toy: snake"
    question: Who hugs the snake?
    answer: At the other end is {who}, fast asleep.
  - title: Squeeze Me
    text: >-
      The toy rooster crows if you hug it hard. It has just crowed! Now everyone thinks that it is time to get up.
    about: "Toy: rooster"
    question: Who hugs the rooster?
    answer: “Sorry, back to sleep!” says {who}.
  - title: Beep, Beep, Good Night
    text: >-
      Dad hears a tiny “Beep, beep” in the dark. Someone is dreaming of a car. Where can they be driving to?
    about: "Dream: car"
    question: Who dreams of the car?
    answer: Sleepy {who} is taking everyone to the seaside.

name: A big day out
description: For early readers. Wild animals, their rides and where they go.
early: true
ordered: false
words: { person: friend, people: friends }
categories:
  - name: Friend
    who: "{item}"
    items:
      - { name: Elephant, picture: elephant }
      - { name: Giraffe, picture: giraffe }
      - { name: Lion, picture: lion }
      - { name: Monkey, picture: monkey }
      - { name: Rabbit, picture: rabbit }
      - { name: Snake, picture: snake }
  - name: Ride
    who: the one with the {item}
    is: takes [the {item}]
    isNot: does not take the {item}
    mention: the {item}
    traits:
      wheels: has a ride with wheels
      no wheels: has a ride with no wheels
      windows: has a ride with windows
      no windows: has a ride with no windows
    items:
      - { name: bike, traits: [wheels, no windows], picture: bicycle }
      - { name: bus, traits: [wheels, windows], picture: bus }
      - { name: canoe, traits: [no wheels, no windows], picture: canoe }
      - { name: horse, traits: [no wheels, no windows], picture: horse-face }
      - { name: rocket, traits: [no wheels, windows], picture: rocket }
      - { name: train, traits: [wheels, windows], picture: locomotive }
  - name: Thing
    who: the one with the {item}
    is: packs [the {item}]
    isNot: does not pack the {item}
    mention: the {item}
    traits:
      handle: packs something with a handle
      no handle: packs something with no handle
      round: packs something round
      corners: packs something with corners
    items:
      - { name: ball, traits: [no handle, round], picture: soccer-ball }
      - { name: book, traits: [no handle, corners], picture: open-book }
      - { name: case, traits: [handle, corners], picture: briefcase }
      - { name: dice, traits: [no handle, corners], picture: game-die }
      - { name: pan, traits: [handle, round], picture: cooking }
      - { name: teapot, traits: [handle, round], picture: teapot }
  - name: Place
    who: the one at the {item}
    is: goes to [the {item}]
    isNot: does not go to the {item}
    mention: the {item}
    items:
      - { name: castle, picture: castle }
      - { name: circus, picture: circus-tent }
      - { name: fair, picture: ferris-wheel }
      - { name: island, picture: desert-island }
      - { name: slide, picture: playground-slide }
      - { name: volcano, picture: volcano }
stories:
  - title: Three, Two, One
    text: >-
      The friends are off for a day out. One of them is going by rocket! Gran wants to wave goodbye to that one.
    about: "Ride: rocket"
    question: Who takes the rocket?
    answer: Whoosh! Gran waves, and {who} waves back.
  - title: Tea for the King
    text: >-
      The king is sad, for no one comes to his castle. But today someone will! He wants the name for the cake.
    about: "Place: castle"
    question: Who goes to the castle?
    answer: The king and {who} eat it all up.
  - title: Where Is My Teapot?
    text: >-
      Gran wants a cup of tea. But her teapot is not on the shelf. Someone has packed it for the day out!
    about: "Thing: teapot"
    question: Who packs the teapot?
    answer: Back comes {who}, and makes Gran a cup.
  - title: Ting-a-Ling
    text: >-
      Gran has a shiny new bell. It is just right for a bike. She wants to give it away before the trip.
    about: "Ride: bike"
    question: Who takes the bike?
    answer: You can hear {who} ringing it all day.
  - title: The Clown Needs Help
    text: >-
      The clown at the circus has a bad cold. He needs a friend to do his act. There is a red nose ready.
    about: "Place: circus"
    question: Who goes to the circus?
    answer: The red nose looks great on {who}.
  - title: Read to Us
    text: >-
      On the way home, everyone is very sleepy. A story would be nice. Did anyone think to pack a book?
    about: "Thing: book"
    question: Who packs the book?
    answer: They all snuggle up while {who} reads.
  - title: Toot, Toot!
    text: >-
      The train driver needs a helper today. The helper gets to pull the whistle. It is the best job of all.
    about: "Ride: train"
    question: Who takes the train?
    answer: Cover your ears, for {who} pulls it ten times!
  - title: Dig Here
    text: >-
      Gran was a pirate long ago. She hid some gold on the island. Now she wants someone to dig it up.
    about: "Place: island"
    question: Who goes to the island?
    answer: The gold that {who} digs up is made of chocolate.
  - title: Eggs for Everyone
    text: >-
      Gran has put some eggs in the lunch bag. But how will the friends cook them? They will need a pan.
    about: "Thing: pan"
    question: Who packs the pan?
    answer: Sizzle, sizzle! Lunch is cooked by {who}.
  - title: Splish, Splash, Paddle
    text: >-
      The ducks see a canoe on the river. They want to have a race. They need to know who to ask.
    about: "Ride: canoe"
    question: Who takes the canoe?
    answer: The ducks and {who} all win together.
  - title: The Big Wheel
    text: >-
      You can see a long way from the top of the fair. Gran will wave a flag from home. Will anyone see it?
    about: "Place: fair"
    question: Who goes to the fair?
    answer: “I can see you, Gran!” shouts {who}.
  - title: Sit on the Lid
    text: >-
      One case is so full that it will not shut. Gran says she will sit on it. Whose case can it be?
    about: "Thing: case"
    question: Who packs the case?
    answer: Snap! It shuts, and off goes {who}.
  - title: The Top Deck
    text: >-
      Gran has found a bus ticket on the mat. Someone will need that today! She runs out to the bus stop.
    about: "Ride: bus"
    question: Who takes the bus?
    answer: Just in time! Now {who} can sit at the front.
  - title: Hot Toast
    text: >-
      Gran wants some toast, but her toaster is broken. The volcano is nice and hot. She gives some bread to the friend
      going there.
    about: "Place: volcano"
    question: Who goes to the volcano?
    answer: Gran says that {who} makes very good toast.
  - title: Catch!
    text: >-
      The friends stop for a rest. They all want to play catch. They look in the bags for a ball to throw.
    about: "Thing: ball"
    question: Who packs the ball?
    answer: The first throw goes to {who}.
  - title: Clip, Clop
    text: >-
      The horse will not go. He wants a pat and a kind word first. Gran must tell his rider what to do.
    about: "Ride: horse"
    question: Who takes the horse?
    answer: One pat from {who}, and off they trot.
  - title: Wheee!
    text: >-
      There is a new slide in town. It is as tall as a house! Gran wants to know if it is fun.
    about: "Place: slide"
    question: Who goes to the slide?
    answer: It is so much fun that {who} takes Gran too.
  - title: A Game for the Rain
    text: >-
      Oh dear, it is raining on the day out. Never mind, we can play a game. All we need is the dice.
    about: "Thing: dice"
    question: Who packs the dice?
    answer: Well done, {who}! Now no one minds the rain.
  - title: A Card for Gran
    text: >-
      A card comes for Gran. It says, “I love this island!” But the sea has washed off the name at the end.
    about: "Place: island"
    question: Who goes to the island?
    answer: Gran puts the card from {who} by her bed.
  - title: Wave to the Moon
    text: >-
      The Man in the Moon sees a rocket go by. Someone smiles at him from the window. He wants to be friends.
    about: "Ride: rocket"
    question: Who is in the rocket?
    answer: Now he winks at {who} every night.

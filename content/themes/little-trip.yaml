name: A big day out
description: For early readers. Wild animals, their rides and where they go.
cover:
  motifs: [luggage, bus, locomotive, sailboat, airplane, balloon]
  colour: orange
  design: playroom
  headline: Who went where?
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
    who: the {item} rider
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
      Three, two, one, and off they go! Gran’s {count} friends are going out for the day. She wants to wave to the
      rocket.
    about: "Ride: rocket"
    question: Who rides the rocket?
    answer: Whoosh! Gran waves, and {who} waves back.
    verbs: { Ride: { is: "rides [the {item}]", isNot: "does not ride the {item}" } }
  - title: Tea for the King
    text: >-
      I am the king, and no one comes to my castle. But today one of Gran’s friends will! I need a name to put on the
      cake.
    about: "Place: castle"
    question: Who goes to the castle?
    answer: The king and {who} eat it all up.
    asides: [{ about: Place, text: "The king looks out of his window." }]
  - title: Where Is My Teapot?
    text: >-
      Dear all, have a lovely day out. But one of you has packed my teapot, and I want my tea! Love from Gran.
    about: "Thing: teapot"
    question: Who packs the teapot?
    answer: Back comes {who}, and makes Gran a cup.
    asides: [{ about: Thing, text: "Gran looks on the shelf again." }]
  - title: Ting-a-Ling
    text: >-
      Gran has a shiny new bell. It is just right for a bike. Her {count} friends are off on a trip, and one will get
      it.
    about: "Ride: bike"
    question: Who rides the bike?
    answer: You can hear {who} ringing it all day.
    verbs: { Ride: { is: "rides [the {item}]", isNot: "does not ride the {item}" } }
  - title: The Clown Needs Help
    text: >-
      Help wanted at the circus! Our clown has a cold. Are you on a day out? Come and try on his red nose.
    about: "Place: circus"
    question: Who visits the circus?
    answer: The red nose looks great on {who}.
    verbs: { Place: { is: "visits [the {item}]", isNot: "does not visit the {item}" } }
  - title: Read to Us
    text: >-
      “Are we there yet?” “No.” “Can we have a story, then?” The {count} friends look in their bags for a book.
    about: "Thing: book"
    question: Who brings the book?
    answer: They all snuggle up while {who} reads.
    verbs: { Thing: { is: "brings [the {item}]", isNot: "does not bring the {item}" } }
  - title: Toot, Toot!
    text: >-
      Toot, toot! All on board! One of the {count} friends goes by train today, and gets to pull the whistle.
    about: "Ride: train"
    question: Who takes the train?
    answer: Cover your ears, for {who} pulls it ten times!
    asides: [{ about: Ride, text: "Gran waves them off." }]
  - title: Dig Here
    text: >-
      “I was a pirate once,” Gran tells her {count} friends. “I hid my gold on the island. If you go there, dig!”
    about: "Place: island"
    question: Who sets off for the island?
    answer: The gold that {who} digs up is made of chocolate.
    verbs: { Place: { is: "sets off for [the {item}]", isNot: "does not set off for the {item}" } }
  - title: Eggs for Everyone
    text: >-
      Gran has put some eggs in the lunch bag. But how will the friends cook them? They will need a pan.
    about: "Thing: pan"
    question: Who brings the pan?
    answer: Sizzle, sizzle! Lunch is cooked by {who}.
    verbs: { Thing: { is: "brings [the {item}]", isNot: "does not bring the {item}" } }
  - title: Splish, Splash, Paddle
    text: >-
      Splish, splash, quack, quack! Race you to the bridge and back! The ducks have seen one of Gran’s friends in a
      canoe.
    about: "Ride: canoe"
    question: Who picks the canoe?
    answer: The ducks and {who} all win together.
    labels: { Ride: "the one with the {item}" }
    verbs: { Ride: { is: "picks [the {item}]", isNot: "does not pick the {item}" } }
  - title: The Big Wheel
    text: >-
      You can see a long way from the top of the fair. Gran will wave a flag from home. Will anyone see it?
    about: "Place: fair"
    question: Who goes to the fair?
    answer: “I can see you, Gran!” shouts {who}.
  - title: Sit on the Lid
    text: >-
      One case is so full that it will not shut. Gran says she will sit on it. Then her {count} friends can set off.
    about: "Thing: case"
    question: Who packs the case?
    answer: Snap! It shuts, and off goes {who}.
    asides: [{ about: Thing, text: "Gran checks all the bags." }]
  - title: The Top Deck
    text: >-
      Gran has found a bus ticket on the mat. One of her {count} friends will need that today! She runs out to the bus
      stop.
    about: "Ride: bus"
    question: Who takes the bus?
    answer: Just in time! Now {who} can sit at the front.
    asides: [{ about: Ride, text: "Gran runs down the path." }]
  - title: Hot Toast
    text: >-
      Gran wants some toast, but her toaster is broken. The volcano is nice and hot. She gives some bread to the
      friend going there.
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
      The horse will not go. He wants a pat and a kind word first. Gran must tell one of her {count} friends what to
      do.
    about: "Ride: horse"
    question: Who takes the horse?
    answer: One pat from {who}, and off they trot.
  - title: Wheee!
    text: >-
      There is a new slide in town. It is as tall as a house! Gran’s friends are out for the day, and one will try it.
    about: "Place: slide"
    question: Who visits the slide?
    answer: It is so much fun that {who} takes Gran too.
    verbs: { Place: { is: "visits [the {item}]", isNot: "does not visit the {item}" } }
  - title: A Game for the Rain
    text: >-
      Rain, rain, go away. We {count} friends are out today! It will not stop, so let us play. All we need is the
      dice.
    about: "Thing: dice"
    question: Who packs the dice?
    answer: Well done, {who}! Now no one minds the rain.
    asides: [{ about: Thing, text: "Down comes the rain." }]
  - title: A Card for Gran
    text: >-
      Gran gets a card from one of her {count} friends. It says, “I love this island!” But the sea has washed off the
      name at the end.
    about: "Place: island"
    question: Who goes to the island?
    answer: Gran puts the card from {who} by her bed.
    asides: [{ about: Place, text: "Gran puts on her glasses." }]
  - title: Wave to the Moon
    text: >-
      The Man in the Moon sees a rocket go by. One of Gran’s friends smiles at him from the window. He wants to be
      friends.
    about: "Ride: rocket"
    question: Who is in the rocket?
    answer: Now he winks at {who} every night.

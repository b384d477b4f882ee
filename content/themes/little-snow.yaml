name: A snowy day
description: For early readers. Winter animals in a row of huts.
cover:
  motifs: [snowman, sled, scarf, gloves, penguin, snowflake]
  colour: blue
  design: playroom
  headline: Who is out in the snow?
early: true
words: { verb: lives, person: friend, people: friends, place: hut, places: huts }
axis:
  name: Hut
  kind: row
  who: the one in hut {item}
  is: lives in [hut {item}]
  isNot: does not live in hut {item}
  mention: hut {item}
categories:
  - name: Friend
    who: "{item}"
    items:
      - { name: Bear, picture: polar-bear }
      - { name: Deer, picture: deer }
      - { name: Fox, picture: fox }
      - { name: Penguin, picture: penguin }
      - { name: Rabbit, picture: rabbit }
      - { name: Seal, picture: seal }
  - name: Clothes
    who: the one in the {item}
    is: wears [the {item}]
    isNot: does not wear the {item}
    mention: the {item}
    traits:
      for feet: wears something for feet
      not for feet: wears something that is not for feet
      a pair: wears a pair of things
      just one: wears just one thing
    items:
      - { name: gloves, traits: [not for feet, a pair], picture: gloves }
      - { name: hat, traits: [not for feet, just one], picture: top-hat }
      - { name: scarf, traits: [not for feet, just one], picture: scarf }
      - { name: shoes, traits: [for feet, a pair], picture: ballet-shoes }
      - { name: skate, traits: [for feet, just one], picture: ice-skate }
      - { name: socks, traits: [for feet, a pair], picture: socks }
  - name: Model
    who: the snow {item} maker
    is: makes [the snow {item}]
    isNot: does not make the snow {item}
    mention: the snow {item}
    traits:
      animal: makes a snow animal
      not an animal: does not make a snow animal
      legs: makes something with legs
      no legs: makes something with no legs
    items:
      - { name: car, traits: [not an animal, no legs], picture: automobile }
      - { name: castle, traits: [not an animal, no legs], picture: castle }
      - { name: cat, traits: [animal, legs], picture: cat }
      - { name: chair, traits: [not an animal, legs], picture: chair }
      - { name: elephant, traits: [animal, legs], picture: elephant }
      - { name: fish, traits: [animal, no legs], picture: fish }
  - name: Snack
    who: the one with the {item}
    is: has [the {item}]
    isNot: does not have the {item}
    mention: the {item}
    items:
      - { name: carrot, picture: carrot }
      - { name: cocoa, picture: hot-beverage }
      - { name: cookie, picture: cookie }
      - { name: cupcake, picture: cupcake }
      - { name: grapes, picture: grapes }
      - { name: pear, picture: pear }
stories:
  - title: Too Cold to Purr
    text: >-
      “Come and play,” says the kitten. The white cat does not move. One of the {count} friends has made it out of
      snow!
    about: "Model: cat"
    question: Who builds the snow cat?
    answer: The kitten plays with {who} instead.
    verbs: { Model: { is: "builds [the snow {item}]", isNot: "does not build the snow {item}" } }
  - title: A Nose for the Snowman
    text: >-
      I am a snowman. I have eyes and a smile, but no nose! I hope one of you {count} friends can spare a carrot.
    about: "Snack: carrot"
    question: Who brings the carrot?
    answer: Thanks to {who}, he can smell the snow.
    verbs: { Snack: { is: "brings [the {item}]", isNot: "does not bring the {item}" } }
  - title: Follow the Wool
    text: >-
      A long scarf is stuck in a hut door. The postman wants to knock and tell someone. There are {count} huts in the
      row.
    about: "Clothes: scarf"
    seeks: Hut
    question: Which hut has the scarf?
    answer: He knocks at hut {answer}, and gets a warm thank you.
    verbs: { Clothes: { is: "puts on [the {item}]", isNot: "does not put on the {item}" } }
  - title: Dig Us Out
    text: >-
      Snow on the roof and snow at the door, snow on the path, and here comes more! The postman gets his spade and
      starts at hut 1.
    about: "Hut: first"
    question: Who lives in hut 1?
    answer: Out pops {who}, ready to play.
    asides: [{ about: Hut, text: "Still the snow comes down." }]
  - title: Loops on the Ice
    text: >-
      There are lovely loops all over the pond. One of the {count} friends made them with just one skate! The postman
      wants to see it done.
    about: "Clothes: skate"
    question: Who tries on the skate?
    answer: Round and round goes {who}, on one leg.
    verbs: { Clothes: { is: "tries on [the {item}]", isNot: "does not try on the {item}" } }
  - title: It Will Not Start
    text: >-
      “Why will this car not go?” says the postman. The {count} friends giggle. It is made of snow!
    about: "Model: car"
    question: Who makes the snow car?
    answer: He laughs, and {who} helps him take the post.
    asides: [{ about: Model, text: "The postman rubs his cold hands." }]
  - title: Something Hot
    text: >-
      Brr! I have been to all {count} huts with my letters, and I am so cold. I would love a sip of hot cocoa.
    about: "Snack: cocoa"
    question: Who has the cocoa?
    answer: He gets a whole mug from {who}.
    asides: [{ about: Snack, text: "The postman stamps his feet." }]
  - title: Gone with a Puff
    text: >-
      Whoosh! The {count} friends are out in the snow, and off blows a hat. Stop it, postman!
    about: "Clothes: hat"
    question: Who wears the hat?
    answer: Now {who} ties it on with string.
    asides: [{ about: Clothes, text: "The cold wind blows." }]
  - title: A Home for the Snow Queen
    text: >-
      Dear friends, I need a very cold bed for the night. May I stay in your snow castle? From the Snow Queen.
    about: "Model: castle"
    question: Who builds the snow castle?
    answer: She thanks {who} with a ride on her sledge.
    verbs: { Model: { is: "builds [the snow {item}]", isNot: "does not build the snow {item}" } }
  - title: A Box for Seal
    text: >-
      Here comes the postman with a big box. It is for Seal. But snow has hidden all the names on the doors!
    about: "Friend: Seal"
    seeks: Hut
    question: Which hut does Seal live in?
    answer: He takes it to hut {answer}. It is a new ball!
  - title: Hungry Robin
    text: >-
      Hop, hop, hop, through the snow. Where can a hungry robin go? Up to the huts, for a cookie crumb!
    about: "Snack: cookie"
    question: Who nibbles the cookie?
    answer: He gets lots, and sings a song for {who}.
    verbs: { Snack: { is: "nibbles [the {item}]", isNot: "does not nibble the {item}" } }
  - title: The Best Snowballs
    text: >-
      You need warm gloves to make good snowballs. The postman has none. He wants that friend to be on his team!
    about: "Clothes: gloves"
    question: Who puts on the gloves?
    answer: Splat! He and {who} make a great team.
    verbs: { Clothes: { is: "puts on [the {item}]", isNot: "does not put on the {item}" } }
  - title: What a Trunk!
    text: >-
      Big news! There is a snow elephant by the huts! One of our {count} friends made it, and we want a photo.
    about: "Model: elephant"
    question: Who makes the snow elephant?
    answer: Smile, {who}! The photo will be in the paper.
    asides: [{ about: Model, text: "The postman stops to look." }]
  - title: The Last Letter
    text: >-
      The postman has one card left in his bag. It is for the last hut in the row. Then he can go home.
    about: "Hut: last"
    question: Who lives in the last hut?
    answer: The card says, “We love you, {who}!”
    asides: [{ about: Hut, text: "The postman plods on." }]
  - title: Is That Snow on Top?
    text: >-
      One cupcake has a lot of white on top. Is it icing, or is it snow? The postman asks the {count} friends.
    about: "Snack: cupcake"
    question: Who has the cupcake?
    answer: “It is a bit of both,” says {who}.
  - title: Soggy Socks
    text: >-
      One of the {count} friends has gone out to play in just their socks. Now the socks are all wet! The postman has
      some dry ones.
    about: "Clothes: socks"
    question: Who wears the socks?
    answer: Soon {who} is warm and dry again.
  - title: A Cold Seat
    text: >-
      The postman is tired, so he sits on a chair. Brr! It is made of snow. One of the friends should bring him a
      cushion.
    about: "Model: chair"
    question: Who builds the snow chair?
    answer: Here comes {who} with a big, soft one.
    verbs: { Model: { is: "builds [the snow {item}]", isNot: "does not build the snow {item}" } }
  - title: Little Ice Balls
    text: >-
      The grapes have been left out in the snow. Now they are like tiny ice lollies! All {count} friends want to try
      one.
    about: "Snack: grapes"
    question: Who has the grapes?
    answer: There is one each, and two for {who}.
  - title: Dancing on the Snow
    text: >-
      One of the friends has put on dancing shoes to play in the snow. The postman loves to dance. He puts down his
      bag.
    about: "Clothes: shoes"
    question: Who wears the shoes?
    answer: He and {who} spin until they fall down laughing.
  - title: The One That Cannot Swim
    text: >-
      A gull dives down to grab a big fish. He gets a beak full of snow! The {count} friends all laugh.
    about: "Model: fish"
    question: Who makes the snow fish?
    answer: To make friends, {who} gives him a bun.

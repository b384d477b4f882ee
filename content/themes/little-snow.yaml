name: A snowy day
description: For early readers. Winter animals in a row of huts.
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
    who: the one with the {item}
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
    who: the one with the snow {item}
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
      A kitten sees a cat made of snow. She wants to play, but it will not move. Who made it so well?
    about: "Model: cat"
    question: Who makes the snow cat?
    answer: The kitten plays with {who} instead.
  - title: A Nose for the Snowman
    text: >-
      The snowman has eyes and a smile. But he has no nose! He hopes that someone has a carrot to spare.
    about: "Snack: carrot"
    question: Who has the carrot?
    answer: Thanks to {who}, he can smell the snow.
  - title: Follow the Wool
    text: >-
      A long scarf is stuck in a hut door. The postman wants to knock and tell someone. Which hut is it?
    about: "Clothes: scarf"
    seeks: Hut
    question: Which hut has the scarf?
    answer: He knocks at hut {answer}, and gets a warm thank you.
  - title: Dig Us Out
    text: >-
      Snow has come right up to the doors. The postman has a big spade. He will dig out hut 1 first.
    about: "Hut: first"
    question: Who lives in hut 1?
    answer: Out pops {who}, ready to play.
  - title: Loops on the Ice
    text: >-
      There are lovely loops all over the pond. Someone made them with just one skate! The postman wants to see it
      done.
    about: "Clothes: skate"
    question: Who wears the skate?
    answer: Round and round goes {who}, on one leg.
  - title: It Will Not Start
    text: >-
      The postman gets into a white car. It will not go, and the seat is cold. It is made of snow!
    about: "Model: car"
    question: Who makes the snow car?
    answer: He laughs, and {who} helps him take the post.
  - title: Something Hot
    text: >-
      The postman is cold from top to toe. Then he smells hot cocoa. A sip of that would warm him up.
    about: "Snack: cocoa"
    question: Who has the cocoa?
    answer: He gets a whole mug from {who}.
  - title: Gone with a Puff
    text: >-
      Whoosh! A tall, black hat blows right off someone’s head. It rolls and rolls. The postman stops it with his foot.
    about: "Clothes: hat"
    question: Who wears the hat?
    answer: Now {who} ties it on with string.
  - title: A Home for the Snow Queen
    text: >-
      The Snow Queen needs a place to stay tonight. She likes her rooms very cold. That snow castle looks just right!
    about: "Model: castle"
    question: Who makes the snow castle?
    answer: She thanks {who} with a ride on her sledge.
  - title: A Box for Seal
    text: >-
      Here comes the postman with a big box. It is for Seal. But snow has hidden all the names on the doors!
    about: "Friend: Seal"
    seeks: Hut
    question: Which hut does Seal live in?
    answer: He takes it to hut {answer}. It is a new ball!
  - title: Hungry Robin
    text: >-
      A robin cannot find any food in the snow. He would love a few cookie crumbs. He hops off to ask.
    about: "Snack: cookie"
    question: Who has the cookie?
    answer: He gets lots, and sings a song for {who}.
  - title: The Best Snowballs
    text: >-
      You need warm gloves to make good snowballs. The postman has none. He wants that friend to be on his team!
    about: "Clothes: gloves"
    question: Who wears the gloves?
    answer: Splat! He and {who} make a great team.
  - title: What a Trunk!
    text: >-
      There is an elephant outside the huts! It is all made of snow. The postman wants a photo of it with its maker.
    about: "Model: elephant"
    question: Who makes the snow elephant?
    answer: Smile, {who}! The photo will be in the paper.
  - title: The Last Letter
    text: >-
      The postman has one card left in his bag. It is for the last hut in the row. Then he can go home.
    about: "Hut: last"
    question: Who lives in the last hut?
    answer: The card says, “We love you, {who}!”
  - title: Is That Snow on Top?
    text: >-
      One cupcake has a lot of white on top. Is it icing, or is it snow? The postman would like to know.
    about: "Snack: cupcake"
    question: Who has the cupcake?
    answer: “It is a bit of both,” says {who}.
  - title: Soggy Socks
    text: >-
      Someone has gone out to play in just their socks. Now the socks are all wet! The postman has some dry ones.
    about: "Clothes: socks"
    question: Who wears the socks?
    answer: Soon {who} is warm and dry again.
  - title: A Cold Seat
    text: >-
      The postman is tired, so he sits on a chair. Brr! It is made of snow. Someone should bring him a cushion.
    about: "Model: chair"
    question: Who makes the snow chair?
    answer: Here comes {who} with a big, soft one.
  - title: Little Ice Balls
    text: >-
      The grapes have been left out in the snow. Now they are like tiny ice lollies! Everyone wants to try one.
    about: "Snack: grapes"
    question: Who has the grapes?
    answer: There is one each, and two for {who}.
  - title: Dancing on the Snow
    text: >-
      Someone has put on dancing shoes to play in the snow. The postman loves to dance. He puts down his bag.
    about: "Clothes: shoes"
    question: Who wears the shoes?
    answer: He and {who} spin until they fall down laughing.
  - title: The One That Cannot Swim
    text: >-
      A gull dives down to grab a big fish. He gets a beak full of snow! What a good trick that was.
    about: "Model: fish"
    question: Who makes the snow fish?
    answer: To make friends, {who} gives him a bun.

name: Teddy bears’ picnic
description: For young children. Teddy bears on a row of cushions.
cover:
  motifs: [teddy-bear, honey-pot, sandwich, basket, honeybee, strawberry]
  colour: yellow
  design: playroom
  headline: Which bear is which?
words: { verb: sits, in: "on", place: cushion, places: cushions, person: bear, people: bears, which: Which bear, who: who }
axis:
  name: Cushion
  kind: row
  inner: { one: "{n} bear", other: "{n} bears" }
  is: sits on [cushion {item}]
  isNot: ["does not sit on cushion {item}", "is not on cushion {item}"]
categories:
  - name: Bear
    who: "{item}"
    items: [Alfie, Buttons, Coco, Dot, Fudge, Gus, Hattie, Milo, Nell, Patch, Rusty, Ted, Ziggy]
  - name: Bow
    who: the bear in {item}
    is: ["wears [the {item} bow]", "wears {item}"]
    isNot: ["does not wear the {item} bow", "does not wear {item}"]
    mention: the {item} bow
    items: [blue, gold, green, pink, purple, red, white, yellow]
  - name: Food
    who: the bear eating {item}
    is: is eating [{item}]
    isNot: is not eating {item}
    mention: the {item}
    items:
      - { name: cake, picture: shortcake }
      - { name: cheese, picture: cheese-wedge }
      - { name: grapes, picture: grapes }
      - { name: honey, picture: honey-pot }
      - { name: jelly, picture: custard }
      - { name: melon, picture: watermelon }
      - { name: pizza, picture: pizza }
      - { name: toast, picture: bread }
  - name: Toy
    who: the bear with the {item}
    is: has [the {item}]
    isNot: does not have the {item}
    to: the {item} belongs to
    notTo: the {item} does not belong to
    mention: the {item}
    items:
      - { name: ball, picture: soccer-ball }
      - { name: boat, picture: sailboat }
      - { name: car, picture: automobile }
      - { name: drum, picture: drum }
      - { name: hoop, picture: hollow-red-circle }
      - { name: jigsaw, picture: puzzle-piece }
      - { name: kite, picture: kite }
      - whistle
  - name: Owner
    who: "{item}’s bear"
    is: belongs to [{item}]
    isNot: does not belong to {item}
    mention: "{item}’s bear"
    items: [Ava, Ben, Eli, Isla, Kai, Lily, Omar, Sara, Tom, Yara]
sentences:
  before:
    - "{a} sits somewhere to the left of {b}."
    - "{b} sits somewhere to the right of {a}."
    - "{a} is somewhere left of {b}."
    - "{b} is somewhere right of {a}."
  directly:
    - "{a} sits directly to the left of {b}."
    - "{b} sits directly to the right of {a}."
    - "{a} sits just left of {b}."
    - "{b} sits just right of {a}."
  nextTo:
    - "{a} sits next to {b}."
    - "{a} and {b} sit side by side."
    - "{a} sits beside {b}."
stories:
  - title: Buzz Off!
    text: >-
      Buzz, buzz! A bee has come to the picnic, where {count} bears sit on a row of cushions. She can smell honey, and
      she thinks it might be hers.
    about: "Food: honey"
    question: Which bear is eating honey?
    answer: The bee had a word with {who}, and they agreed to share.
    asides: [{ about: "Food: honey", text: who has very sticky paws }]
  - title: Nap Time for Baby Jo
    text: >-
      Dear bears, I hope all {count} of you are comfy on your cushions. But Baby Jo is trying to sleep, and somebody
      keeps going BOOM, BOOM, BOOM. Could the drum have a little rest? Love from Dad.
    about: "Toy: drum"
    question: Which bear has the drum?
    answer: Dad lent {who} two feathers to use as drumsticks.
    asides: [{ about: "Toy: drum", text: who does love a big noise }]
  - title: Ava Can’t Sleep
    text: >-
      “I want my bear,” says Ava. Grandpa looks out at the picnic. He sees {count} bears on {count} cushions. “Which
      one is yours?” he asks. “The furry one,” says Ava.
    about: "Owner: Ava"
    question: Which bear belongs to Ava?
    answer: Grandpa carried {who} upstairs, and soon all three of them were snoring.
    asides: [{ about: "Owner: Ava", text: who is late for bed }]
  - title: Quick March!
    text: >-
      Ants, stand up straight! Ahead of us are {count} bears on a row of cushions. One of them has cake. It is a long
      way on little legs, so we must pick the right cushion. Quick march!
    about: "Food: cake"
    seeks: Cushion
    question: On which cushion is the cake eater?
    answer: The ants marched to cushion {answer} and went home with a crumb each.
    asides: [{ about: "Food: cake", text: who makes lovely crumbs }]
  - title: Magpie’s Eye
    text: >-
      I am a magpie, and I have the finest nest in the park. All it needs is a gold bow. And look! Down there are
      {count} bears on cushions, and one of them is wearing just the thing.
    about: "Bow: gold"
    question: Which bear wears the gold bow?
    answer: I offered {who} a worm for it, and was told, “No, thank you.”
    asides: [{ about: "Bow: gold", text: who looks so shiny }]
  - title: Hold On Tight
    text: >-
      Here comes the wind! It blows over the grass and along the row of cushions, where {count} bears are having a
      picnic. One of them has a kite, and teddy bears do not weigh very much. Run, park keeper, run!
    about: "Toy: kite"
    question: Which bear has the kite?
    answer: The keeper caught {who} by one paw, just above the rose bushes.
    asides: [{ about: "Toy: kite", text: who had better hold tight }]
  - title: Say Cheese!
    text: >-
      Mr Lamb has lined up {count} bears on their cushions for a photo. “Say cheese!” he calls. “Mmmf,” says one bear,
      whose mouth is full of it.
    about: "Food: cheese"
    question: Which bear is eating cheese?
    answer: The photo shows {who} with two very round cheeks.
    asides: [{ about: "Food: cheese", text: who took a very big bite }]
  - title: Left Out of the Picture
    text: >-
      Posy has painted the {count} bears on their picnic cushions. Well, nearly. She ran out of paper before she got
      to cushion {last}, and she wants to say sorry.
    about: "Cushion: last"
    question: Which bear sits on the last cushion?
    answer: Posy gave {who} a whole new sheet, and it now hangs on the fridge.
  - title: Half-Time
    text: >-
      Peep! The game in the park stops. Peep! It stops again. “That wasn’t me,” says the referee. She looks hard at
      the {count} bears on their picnic cushions. One of them has a whistle.
    about: "Toy: whistle"
    question: Which bear has the whistle?
    answer: The referee gave up and let {who} take charge of the second half.
    asides: [{ about: "Toy: whistle", text: who is full of puff }]
  - title: Wibble, Wobble
    text: >-
      Wibble, wobble, on the plate. Here’s a spoon, but is it late? On the cushions, {count} bears sit. One has jelly.
      Look at it!
    about: "Food: jelly"
    question: Which bear is eating jelly?
    answer: The spoon came too late for {who}, who needed a bath instead.
    asides: [{ about: "Food: jelly", text: who badly needs that spoon }]
  - title: A Postcard from Omar
    text: >-
      Omar is away, and he has sent a postcard to his bear. The postman finds {count} bears at a picnic. “No number,
      no postcard,” he says. Luckily, the cushions have numbers.
    about: "Owner: Omar"
    seeks: Cushion
    question: On which cushion does Omar’s bear sit?
    answer: The card went to cushion {answer}, and it said, “Wish you were bear.”
    asides: [{ about: "Owner: Omar", text: who loves getting postcards }]
  - title: Ferry Wanted
    text: >-
      WANTED: a ride across the pond. I am a small, clean beetle and I cannot swim. I hear that one of the {count}
      bears on the picnic cushions has a boat. I will wipe all my feet.
    about: "Toy: boat"
    question: Which bear has the boat?
    answer: The beetle sailed at three, with {who} blowing hard to make a breeze.
    asides: [{ about: "Toy: boat", text: who would make a fine captain }]
  - title: One Stitch in Time
    text: >-
      Granny Moss saw a loose thread on a blue bow. Then she lost her glasses. Now the {count} bears on the cushions
      are just furry blobs. Please help her.
    about: "Bow: blue"
    question: Which bear wears the blue bow?
    answer: Granny Moss mended the bow for {who}, and found her glasses on her head.
    asides: [{ about: "Bow: blue", text: who is coming undone }]
  - title: Can Scamp Play Too?
    text: >-
      My name is Scamp and I am a puppy and I have been good ALL DAY and there are {count} bears on those cushions and
      one has a ball! A ball! A BALL!
    about: "Toy: ball"
    question: Which bear has the ball?
    answer: I got {who} to throw it once, and then forty more times.
    asides: [{ about: "Toy: ball", text: who is my new best friend }]
  - title: Pass the Parcel
    text: >-
      The parcel goes from paw to paw, along a row of {count} bears. The music stops at cushion {last}. Off comes the
      paper, and there is the prize!
    about: "Cushion: last"
    question: Which bear has won?
    answer: The prize went to {who}, who liked the wrapping paper best.
  - title: Special Delivery, Extra Crusty
    text: >-
      A rider has brought one very small pizza to the picnic. There are {count} bears on the cushions, and not a
      pocket between them. The owner will have to pay!
    about: "Food: pizza"
    seeks: Owner
    question: Who owns the pizza eater?
    answer: The rider let {answer} pay with three conkers and a daisy.
    asides: [{ about: "Food: pizza", text: who has no money at all }]
  - title: The Piece in the Grass
    text: >-
      A hedgehog has found a small piece of sky in the long grass. It must come from a jigsaw. He carries it to the
      picnic, where {count} bears are sitting on a row of cushions.
    about: "Toy: jigsaw"
    question: Which bear has the jigsaw?
    answer: The hedgehog took it to {who}, who let him press it into place.
    asides: [{ about: "Toy: jigsaw", text: who has looked everywhere }]
  - title: Under the Oak Tree
    text: >-
      It is a sunny day, and {count} bears are having a picnic. They sit in a row on their cushions, and each has
      something different to eat.
    about: "Food: toast"
    question: Which bear is eating toast?
    answer: The toast is for {who}.
  - title: Best Bows
    text: >-
      The {count} bears have dressed up for their picnic. Each one has a cushion to sit on and a new bow.
    about: "Bow: red"
    question: Which bear wears the red bow?
    answer: The red bow is on {who}.
  - title: Bring a Bear
    text: >-
      Today the class is having a picnic for teddy bears. So far, {count} children have sat their bears down in a row.
    about: "Owner: Kai"
    question: Which bear belongs to Kai?
    answer: Kai’s bear is {who}.
  - title: Something to Play With
    text: >-
      The {count} bears came early to the picnic. Luckily, each of them has brought a toy.
    about: "Toy: hoop"
    question: Which bear has the hoop?
    answer: The hoop belongs to {who}.
  - title: An Indoor Picnic
    text: >-
      It is raining, so the bears’ picnic is on the bedroom floor. There are {count} bears, each with a cushion and a
      plate.
    about: "Cushion: first"
    needs: [Food]
    question: Which bear sits on the first cushion?
    answer: The first cushion is for {who}.
  - title: Bears in the Park
    text: >-
      On Sunday, {count} friends took their bears to the park. They sat them in a line and gave each one a toy.
    about: "Owner: Sara"
    seeks: Toy
    question: What does Sara’s bear have?
    answer: Sara’s bear has the {answer}.

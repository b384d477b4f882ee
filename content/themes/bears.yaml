name: Teddy bears’ picnic
description: For young children. Teddy bears on a row of cushions.
words: { verb: sits, in: "on", place: cushion, places: cushions, person: bear, people: bears, which: Which bear }
axis:
  name: Cushion
  kind: row
  inner: { one: "{n} bear", other: "{n} bears" }
  is: sits on [cushion {item}]
  isNot: does not sit on cushion {item}
categories:
  - name: Bear
    who: "{item}"
    items: [Alfie, Buttons, Coco, Dot, Fudge, Gus, Hattie, Milo, Nell, Patch, Rusty, Ted, Ziggy]
  - name: Bow
    who: the bear with the {item} bow
    is: wears [the {item} bow]
    isNot: does not wear the {item} bow
    mention: the {item} bow
    items: [blue, gold, green, pink, purple, red, white, yellow]
  - name: Food
    who: the bear with the {item}
    is: is eating [{item}]
    isNot: is not eating {item}
    mention: the plate of {item}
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
stories:
  - title: Buzz Off!
    text: >-
      A bee has come to the teddy bears’ picnic without being asked. She can smell honey, and she thinks it might be hers.
      She flies along all {count} cushions to find it.
    about: "Food: honey"
    question: Which bear is eating honey?
    answer: The bee had a word with {who}, and they agreed to share.
  - title: Nap Time for Baby Jo
    text: >-
      Boom, boom, boom! Baby Jo was almost asleep in her pram when one of the picnic bears began to play a drum. Dad
      tiptoes over to the cushions to ask for a bit of hush.
    about: "Toy: drum"
    question: Which bear has the drum?
    answer: Dad lent {who} two feathers to use as drumsticks.
  - title: Ava Can’t Sleep
    text: >-
      It is nearly bedtime, and Ava will not close her eyes without her bear. Grandpa has come out to the picnic to fetch
      it, but all {count} bears look the same to him.
    about: "Owner: Ava"
    question: Which bear belongs to Ava?
    answer: Grandpa carried {who} upstairs, and soon all three of them were snoring.
  - title: A Soggy Bottom
    text: >-
      Oh dear! Cushion {first} was put down on top of a puddle, and the bear on it is too polite to say so. Aunt Flo is on
      her way with a warm towel.
    about: "Cushion: first"
    question: Which bear sits on the first cushion?
    answer: Aunt Flo pegged {who} on the line to dry, very gently, by the ears.
  - title: Quick March!
    text: >-
      “Left, right, left, right!” shouts the captain of the ants. Her scouts say there is cake at the bears’ picnic. It is
      a long walk on tiny legs, so she wants the right cushion.
    about: "Food: cake"
    seeks: Cushion
    question: On which cushion is the bear who is eating cake?
    answer: The ants marched to cushion {answer} and went home with a crumb each.
  - title: Magpie’s Eye
    text: >-
      High in a tree, a magpie has spotted something shiny. One of the {count} bears below is wearing a gold bow, and it
      would look lovely in her nest. Perhaps she could swap something for it.
    about: "Bow: gold"
    question: Which bear wears the gold bow?
    answer: The magpie offered {who} a worm for it, and was told, “No, thank you.”
  - title: Hold On Tight
    text: >-
      The wind is getting up, and teddy bears do not weigh very much. The park keeper has heard that one bear at the
      picnic has a kite. He starts to run towards the cushions.
    about: "Toy: kite"
    question: Which bear has the kite?
    answer: The keeper caught {who} by one paw, just above the rose bushes.
  - title: Say Cheese!
    text: >-
      “Say cheese!” calls Mr Lamb, who is taking a photo of the picnic. One bear cannot say it, because that bear has a
      mouth full of it. Mr Lamb will have to wait.
    about: "Food: cheese"
    question: Which bear is eating cheese?
    answer: The photo shows {who} with two very round cheeks.
  - title: Left Out of the Picture
    text: >-
      Posy is painting the {count} bears at their picnic, but she has run out of paper. There is no room for cushion
      {last}. She wants to say sorry to the bear who sits there.
    about: "Cushion: last"
    question: Which bear sits on the last cushion?
    answer: Posy gave {who} a whole new sheet, and it now hangs on the fridge.
  - title: The Pink Wash
    text: >-
      Somebody’s teddy went in the wash with the wrong socks, and came out with a pink bow. Mrs Suds from the launderette
      has come to the picnic to say sorry to the owner.
    about: "Bow: pink"
    seeks: Owner
    question: Who owns the bear with the pink bow?
    answer: It was all right, because {answer} liked the bow much better that way.
  - title: Half-Time
    text: >-
      Peep! The football match in the park has stopped for the third time, and the referee has not blown once. She looks
      hard at the {count} bears on their picnic cushions.
    about: "Toy: whistle"
    question: Which bear has the whistle?
    answer: The referee gave up and let {who} take charge of the second half.
  - title: Wibble, Wobble
    text: >-
      Cook has found one clean spoon at the bottom of the picnic basket. That means some poor bear is trying to eat jelly
      with bare paws. She hurries back across the grass with it.
    about: "Food: jelly"
    question: Which bear is eating jelly?
    answer: The spoon came too late for {who}, who needed a bath instead.
  - title: A Postcard from Omar
    text: >-
      Omar is away on holiday, and he has sent a postcard to his bear. The postman has tracked the bears down to their
      picnic, but he never delivers anything without a number.
    about: "Owner: Omar"
    seeks: Cushion
    question: On which cushion does Omar’s bear sit?
    answer: The card went to cushion {answer}, and it said, “Wish you were bear.”
  - title: Ferry Wanted
    text: >-
      A beetle needs to cross the pond, and he cannot swim. He has heard that one of the bears at the picnic has a toy
      boat. He wipes his six feet and goes to ask.
    about: "Toy: boat"
    question: Which bear has the boat?
    answer: The beetle sailed at three, with {who} blowing hard to make a breeze.
  - title: One Stitch in Time
    text: >-
      Granny Moss has spied a loose thread on a blue bow. She had her needle ready, but then she put her glasses down
      somewhere. Now the {count} bears are just furry blobs.
    about: "Bow: blue"
    question: Which bear wears the blue bow?
    answer: Granny Moss mended the bow for {who}, and found her glasses on her head.
  - title: Second Helpings
    text: >-
      “Please give my bear some more,” says Lily, and she runs off to the swings. More of what? Her big brother stands by
      the row of cushions with the picnic basket, scratching his head.
    about: "Owner: Lily"
    seeks: Food
    question: What is Lily’s bear eating?
    answer: Lily’s bear got more {answer}, and still had room for thirds.
  - title: Can Scamp Play Too?
    text: >-
      Scamp the puppy has been good for five whole minutes. Now he can smell a ball, somewhere along the row of picnic
      cushions. He gets his saddest face ready for the bear who has it.
    about: "Toy: ball"
    question: Which bear has the ball?
    answer: Scamp got {who} to throw it once, and then forty more times.
  - title: Pass the Parcel
    text: >-
      The parcel has gone from paw to paw, all along the row of bears. The music stops at cushion {last}, with one layer
      left! Uncle Ray had his eyes shut, so he needs the winner’s name.
    about: "Cushion: last"
    question: Which bear sits on the last cushion?
    answer: The prize went to {who}, who liked the wrapping paper best.
  - title: Special Delivery, Extra Crusty
    text: >-
      A rider has just brought one very small pizza to the teddy bears’ picnic, and a bear is already tucking in. But
      bears have no pockets. The owner will have to pay!
    about: "Food: pizza"
    seeks: Owner
    question: Who owns the bear that is eating pizza?
    answer: The rider let {answer} pay with three conkers and a daisy.
  - title: Who Speaks First?
    text: >-
      At every picnic, the bear on cushion {first} has to make a speech. Miss Finch must call out that bear’s name, and
      she has just dropped her list in the lemonade.
    about: "Cushion: first"
    question: Which bear sits on the first cushion?
    answer: Up stood {who}, said “Grr”, and sat down to loud cheers.
  - title: The Piece in the Grass
    text: >-
      What is this, lying in the long grass? A hedgehog has found a small, knobbly piece of sky. It must come from a
      jigsaw, so he trots off to the bears’ picnic to give it back.
    about: "Toy: jigsaw"
    question: Which bear has the jigsaw?
    answer: The hedgehog took it to {who}, who let him press it into place.

name: The fancy-dress party
description: For children. Guests, costumes, presents and times of arrival.
words: { verb: arrived, is: was, are: were, person: guest, people: guests, place: arrival time, places: arrival times, of: of }
axis:
  name: Time
  kind: time
  who: the {item} guest
  is: arrived at [{item}]
  isNot: did not arrive at {item}
  mention: the {item} guest
  items: ["2:00", "2:05", "2:10", "2:15", "2:20", "2:25", "2:30", "2:35", "2:40", "2:45"]
categories:
  - name: Guest
    who: "{item}"
    items: [Ali, Bea, Cleo, Dan, Eva, Finn, Hana, Jay, Kofi, Lucy, Max, Nia, Raj, Zoe]
  - name: Costume
    who: the {item}
    is: came as [{a item}]
    isNot: did not come as {a item}
    mention: the {item}
    items:
      - { name: alien, picture: alien }
      - { name: astronaut, picture: astronaut }
      - { name: clown, picture: clown-face }
      - { name: dragon, picture: dragon }
      - { name: ghost, picture: ghost }
      - { name: knight, picture: shield }
      - { name: pirate, picture: pirate-flag }
      - { name: robot, picture: robot }
      - { name: tiger, picture: tiger-face }
      - { name: unicorn, picture: unicorn }
      - { name: wizard, picture: man-mage }
  - name: Present
    who: ["whoever brought the {item}", "the guest with the {item}"]
    is: brought [the {item}]
    isNot: did not bring the {item}
    to: the {item} was from
    notTo: the {item} was not from
    mention: the {item}
    items:
      - { name: ball, picture: soccer-ball }
      - { name: book, picture: open-book }
      - { name: crayon set, picture: crayon }
      - { name: jigsaw, picture: puzzle-piece }
      - { name: kite, picture: kite }
      - { name: paintbox, picture: artist-palette }
      - puppet
      - { name: torch, picture: flashlight }
      - { name: yo-yo, picture: yo-yo }
  - name: Ice cream
    who: whoever chose {item}
    is: ["chose [{item} ice cream]", "chose {item}"]
    isNot: ["did not choose {item} ice cream", "did not choose {item}"]
    mention: the {item} ice cream
    items:
      - { name: banana, picture: banana }
      - { name: cherry, picture: cherries }
      - { name: chocolate, picture: chocolate-bar }
      - { name: lemon, picture: lemon }
      - { name: mango, picture: mango }
      - { name: mint, picture: herb }
      - { name: toffee, picture: candy }
      - { name: vanilla, picture: blossom }
  - name: Balloon
    who: whoever got the {item} balloon
    is: got [the {item} balloon]
    isNot: did not get the {item} balloon
    to: the {item} balloon went to
    notTo: the {item} balloon did not go to
    mention: the {item} balloon
    items: [blue, gold, green, orange, pink, purple, red, white]
  - name: Game won
    who: the {item} winner
    is: won at [{item}]
    isNot: did not win at {item}
    mention: the {item} winner
    items: [bingo, charades, hopscotch, limbo, skittles, snap, statues, tag]
sentences:
  before:
    - "{a} arrived earlier than {b}."
    - "{b} came later than {a}."
    - "{a} got there earlier than {b}."
    - "{b} turned up later than {a}."
  directly: &gap
    - "{a} arrived {gap} before {b}."
    - "{b} came {gap} after {a}."
    - "{a} got there {gap} earlier than {b}."
    - "{b} turned up {gap} later than {a}."
  offset: *gap
stories:
  - title: Thank You, Whoever You Are
    text: >-
      Dear Somebody, Thank you for the kite. It is my best present. I had {count} guests at my party, and you all came
      at different times, but the label fell off. Love from Polly.
    about: "Present: kite"
    question: Who brought the kite?
    answer: Polly wrote to {who}, and left out the bit about the tree.
    asides: [{ about: "Present: kite", text: who chose very well }]
  - title: Still in the Bath
    text: >-
      Ding-dong! The first of {count} party guests was at the door, and Dad was still in the bath. He had to go down
      in a towel. Now he wants to say sorry.
    about: "Time: first"
    question: Who arrived first?
    answer: It was {who}, who thought that Dad had come as a Roman.
  - title: Holes in the Best Sheet
    text: >-
      One by one, {count} guests came to the party. One was a ghost. It ate nine sausages, said “Boo!” to the cat and
      left its sheet on the stairs.
    about: "Costume: ghost"
    question: Who came as a ghost?
    answer: The sheet went back to {who}, whose family had been hunting for it all week.
    asides: [{ about: "Costume: ghost", text: who must be very full }]
  - title: Saved You a Slice
    text: >-
      “What is this in my bag?” said Gran. “Oh dear. It’s cake! We had {count} guests, and I saved it for the one who
      came last.”
    about: "Time: last"
    question: Who arrived last?
    answer: The cake reached {who} next morning, and made a very fine breakfast.
  - title: A Tail in the Door
    text: >-
      FOUND after the party: one long, spiky tail, shut in the kitchen door. We let in {count} guests, one at a time.
      If you were the dragon, come and see Uncle Ned. He has a needle and thread.
    about: "Costume: dragon"
    question: Who came as a dragon?
    answer: Uncle Ned sewed it back on for {who}, who had not felt a thing.
    verbs: { Costume: { is: "was dressed as [{a item}]", isNot: "was not dressed as {a item}" } }
    asides: [{ about: "Costume: dragon", text: who has nothing left to wag }]
  - title: Still as a Stone
    text: >-
      Grandpa met {count} party guests at the door, one after another. Later, he hung his coat on one of them! Well,
      they were playing statues, and that child was very good at it.
    about: "Game won: statues"
    question: Who won at statues?
    answer: Grandpa gave the sweets to {who}, and got his coat back too.
    asides: [{ about: "Game won: statues", text: who did not even blink }]
  - title: Gone with the Breeze
    text: >-
      Hello? This is Farmer Hill. There’s a red balloon in my field, with your address on it. A party, was it? And
      {count} guests, all coming at different times? Well, one of them will be missing this.
    about: "Balloon: red"
    question: Who got the red balloon?
    answer: The farmer sent it back to {who}, with six eggs for company.
    verbs: { Balloon: { is: "was given [the {item} balloon]", isNot: "was not given the {item} balloon" } }
    asides: [{ about: "Balloon: red", text: who let go of the string }]
  - title: Pirate at the Gate
    text: >-
      Mrs Nosey next door writes down everything. Today she saw {count} guests go in to a party, one by one. But when
      a pirate went by, she was so shocked that she forgot to look at her clock.
    about: "Costume: pirate"
    seeks: Time
    question: At what time did the pirate arrive?
    answer: "Her diary now says, “{answer}: pirates. Hid the spoons.”"
    asides: [{ about: "Costume: pirate", text: who gave her such a fright }]
  - title: The Spot on the Sofa
    text: >-
      There is a chocolate handprint on the new sofa. Oh no! Of the {count} guests who came to the party, early or
      late, only one had that ice cream. Aunt Viv is an artist, and she thinks it is rather good.
    about: "Ice cream: chocolate"
    question: Who chose chocolate ice cream?
    answer: Aunt Viv asked {who} to come back and sign it.
    asides: [{ about: "Ice cream: chocolate", text: who has sticky fingers }]
  - title: What Was Kofi?
    text: >-
      Kofi’s grandma has a photo of the {count} guests at the party. She has been told when they came, too. But they
      are all in masks! She wants to show her friends which one is Kofi.
    about: "Guest: Kofi"
    seeks: Costume
    question: What did Kofi come as?
    answer: “That’s my Kofi,” she said, “the best {answer} I ever saw.”
  - title: Lights Out!
    text: >-
      All {count} guests had come, one after another, and the party was going well. Then, click! Out went the lights.
      Hooray for the guest whose present was a torch!
    about: "Present: torch"
    question: Who brought the torch?
    answer: Mum told {who} that it was a very bright idea.
    asides: [{ about: "Present: torch", text: who saved the day }]
  - title: How Low Can You Go?
    text: >-
      “Under a broom?” said the gym teacher. “On two shoe boxes? I want that child on my team!” So we told her about
      the {count} guests at our party, and when they came, and the limbo game.
    about: "Game won: limbo"
    question: Who won at limbo?
    answer: She signed up {who}, who said yes and left under the gate.
    asides: [{ about: "Game won: limbo", text: who is very bendy }]
  - title: Take Me to Your Leader
    text: >-
      My brother Sid is three. He watched my {count} party guests come in, one at a time, and he thinks the alien was
      real. Now he is on the step with his pyjamas packed, waiting for the spaceship.
    about: "Costume: alien"
    question: Who came as an alien?
    answer: Round came {who} to tell Sid that the spaceship was full this year.
    asides: [{ about: "Costume: alien", text: who came in peace }]
  - title: A Shake and a Rattle
    text: >-
      One at a time, {count} party guests tiptoed past the baby. Then a present rattled. It was a jigsaw! The dog
      barked, the baby woke, and the babysitter has to write down when.
    about: "Present: jigsaw"
    seeks: Time
    question: At what time did the guest with the jigsaw arrive?
    answer: She wrote, “Woke at {answer}. Ate a corner piece.”
    asides: [{ about: "Present: jigsaw", text: who did try to be quiet }]
  - title: Early Bird
    text: >-
      I am making a comic about my party. It has {count} guests in it. Picture one is the first guest coming in. But I
      forget what to draw!
    about: "Time: first"
    seeks: Costume
    question: What did the first guest come as?
    answer: His comic begins, “Suddenly, there was {a answer} on the doormat.”
  - title: Grandad’s Own Recipe
    text: >-
      Grandad made the lemon ice cream himself, and forgot the sugar. As the {count} party guests came in, one by one,
      he asked what they would like. One chose lemon, and bravely ate it all.
    about: "Ice cream: lemon"
    question: Who chose lemon ice cream?
    answer: Grandad gave {who} a medal, and, sadly, another tub.
    asides: [{ about: "Ice cream: lemon", text: who made a very funny face }]
  - title: Same Again for Nia
    text: >-
      “How was the party, Nia?” “Good! There were {count} guests, and we all came at different times.” “Which ice
      cream did you have?” “The yummy one!” Dad would like to buy some, but he needs a bit more help.
    about: "Guest: Nia"
    seeks: Ice cream
    question: Which ice cream did Nia choose?
    answer: He bought a tub of {answer}, and most of it got home.
  - title: Hooves in the Hall
    text: >-
      Glitter on the stairs. Glitter in the butter. Glitter on the cat! Dad let {count} guests in to the party, one
      after another, and he knows it all came off the unicorn. He has swept it into a jar to give it back.
    about: "Costume: unicorn"
    question: Who came as a unicorn?
    answer: Dad took the jar round to {who}, and sparkled all the way home.
    asides: [{ about: "Costume: unicorn", text: who sparkled all over }]
  - title: Pop Goes the Prize
    text: >-
      The balloon man gave a balloon to each of the {count} party guests as they arrived. Bang! The purple one met a
      holly bush. He has made a balloon poodle to cheer its owner up.
    about: "Balloon: purple"
    question: Who got the purple balloon?
    answer: The poodle went to {who}, who keeps it well away from holly.
  - title: Last One In
    text: >-
      Dear Diary, I had {count} guests at my party. The last one to come left the gate open, so next door’s hens came
      too. It was the best bit! I must ask that guest again.
    about: "Time: last"
    question: Who was the last to arrive?
    answer: The first invitation has gone to {who}, and the second to the hens.
  - title: Not a Word
    text: >-
      Miss Bloom helped at the party, and met the {count} guests as they came. The winner at charades acted a whole
      washing machine, spin and all. Miss Bloom needs a star for the school play.
    about: "Game won: charades"
    question: Who won at charades?
    answer: Miss Bloom gave {who} the lead, as a whirlwind.

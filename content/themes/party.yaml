name: The fancy-dress party
description: For children. Guests, costumes, presents and times of arrival.
cover:
  motifs: [party-popper, balloon, birthday-cake, crown, top-hat, performing-arts]
  colour: pink
  headline: Who came as what?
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
  - title: Still in the Bath
    text: >-
      Ding-dong! The first of {count} party guests was at the door, and Dad was still in the bath. He had to go down
      in a towel. Now he wants to say sorry.
    about: "Time: first"
    question: Who arrived first?
    answer: It was {who}, who thought that Dad had come as a Roman.
  - title: Holes in the Best Sheet
    text: >-
      Last week {count} guests came to the party. One was a ghost. It ate nine sausages, said “Boo!” to the cat and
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
      FOUND after the party: one long, spiky tail, shut in the kitchen door. We had {count} guests.
      If you were the dragon, come and see Uncle Ned. He has a needle and thread.
    about: "Costume: dragon"
    question: Who came as a dragon?
    answer: Uncle Ned sewed it back on for {who}, who had not felt a thing.
    verbs: { Costume: { is: "was dressed as [{a item}]", isNot: "was not dressed as {a item}" } }
    asides: [{ about: "Costume: dragon", text: who has nothing left to wag }]
  - title: Still as a Stone
    text: >-
      Grandpa met {count} party guests at the door. Later, he hung his coat on one of them! Well,
      they were playing statues, and that child was very good at it.
    about: "Game won: statues"
    question: Who won at statues?
    answer: Grandpa gave the sweets to {who}, and got his coat back too.
    asides: [{ about: "Game won: statues", text: who did not even blink }]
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
      There is a chocolate handprint on the new sofa. Oh no! Of the {count} guests who came to the party, only one had that ice cream. Aunt Viv is an artist, and she thinks it is rather good.
    about: "Ice cream: chocolate"
    question: Who chose chocolate ice cream?
    answer: Aunt Viv asked {who} to come back and sign it.
    asides: [{ about: "Ice cream: chocolate", text: who has sticky fingers }]
  - title: What Was Kofi?
    text: >-
      Kofi’s grandma has a photo of the {count} guests at the party. But they
      are all in masks! She wants to show her friends which one is Kofi.
    about: "Guest: Kofi"
    seeks: Costume
    question: What did Kofi come as?
    answer: “That’s my Kofi,” she said, “the best {answer} I ever saw.”
  - title: Lights Out!
    text: >-
      All {count} guests had come, and the party was going well. Then, click! Out went the lights.
      Hooray for the guest whose present was a torch!
    about: "Present: torch"
    question: Who brought the torch?
    answer: Mum told {who} that it was a very bright idea.
    asides: [{ about: "Present: torch", text: who saved the day }]
  - title: How Low Can You Go?
    text: >-
      “Under a broom?” said the gym teacher. “On two shoe boxes? I want that child on my team!” So we told her about
      the {count} guests at our party and the limbo game.
    about: "Game won: limbo"
    question: Who won at limbo?
    answer: She signed up {who}, who said yes and left under the gate.
    asides: [{ about: "Game won: limbo", text: who is very bendy }]
  - title: Take Me to Your Leader
    text: >-
      My brother Sid is three. He watched my {count} party guests come in, and he thinks the alien was
      real. Now he is on the step with his pyjamas packed, waiting for the spaceship.
    about: "Costume: alien"
    question: Who came as an alien?
    answer: Round came {who} to tell Sid that the spaceship was full this year.
    asides: [{ about: "Costume: alien", text: who came in peace }]
  - title: Grandad’s Own Recipe
    text: >-
      Grandad made the lemon ice cream himself, and forgot the sugar. As the {count} party guests came in, he asked what they would like. One chose lemon, and bravely ate it all.
    about: "Ice cream: lemon"
    question: Who chose lemon ice cream?
    answer: Grandad gave {who} a medal, and, sadly, another tub.
    asides: [{ about: "Ice cream: lemon", text: who made a very funny face }]
  - title: Hooves in the Hall
    text: >-
      Glitter on the stairs. Glitter in the butter. Glitter on the cat! Dad let {count} guests in to the party, and he knows it all came off the unicorn. He has swept it into a jar to give it back.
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
  - title: Polly Is Seven
    text: >-
      Polly had a party on Saturday for her seventh birthday. She asked {count} friends, and each of them brought her a
      present.
    about: "Present: book"
    question: Who brought the book?
    answer: The book was from {who}.
  - title: Dressing Up
    text: >-
      Sam’s invitations said “fancy dress”. All {count} of his guests had gone to a lot of trouble, and he had to guess
      who was who.
    about: "Costume: wizard"
    question: Who came as a wizard?
    answer: The wizard was {who}.
    verbs: { Costume: { is: "was dressed as [{a item}]", isNot: "was not dressed as {a item}" } }
  - title: Prizes for All
    text: >-
      It rained on Mia’s birthday, so the games were played indoors. By teatime each of her {count} guests had won one.
    about: "Game won: bingo"
    question: Who won at bingo?
    answer: The bingo prize went to {who}.
  - title: The Ice Cream Van
    text: >-
      As a birthday surprise, Leo’s dad asked the ice cream van to stop outside. The {count} guests all chose different
      flavours.
    about: "Ice cream: mango"
    question: Who chose mango?
    answer: The mango ice cream was for {who}.
  - title: Going-Home Time
    text: >-
      There were {count} children at Ruby’s party. When it was over, each of them was given a balloon to take home.
    about: "Balloon: green"
    question: Who got the green balloon?
    answer: The green balloon went to {who}.
  - title: Waiting at the Window
    text: >-
      Ben was ready for his party an hour early. At last his {count} friends began to come up the path with their
      presents.
    about: "Time: first"
    needs: [Present]
    question: Who came first?
    answer: The first to come was {who}.
  - title: Tea in the Garden
    text: >-
      The twins had a fancy-dress party in the garden. Tea could not begin until all {count} guests were there.
    about: "Time: last"
    needs: [Costume]
    question: Who came last?
    answer: The last to come was {who}.
  - title: A Party Next Door
    text: >-
      The new girl next door asked {count} children from the street to her party. They each took a present, and stayed
      for ice cream.
    about: "Guest: Hana"
    seeks: Present
    needs: [Ice cream]
    question: What did Hana bring?
    answer: Hana brought the {answer}.
  - title: Fun and Games
    text: >-
      It is not easy to play games in fancy dress. But the {count} guests at Omar’s party managed it, and they won one
      game each.
    about: "Guest: Max"
    seeks: Game won
    needs: [Costume]
    question: Which game did Max win?
    answer: Max won at {answer}.

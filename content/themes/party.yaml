name: The fancy-dress party
description: For children. Guests, costumes, presents and times of arrival.
words: { verb: arrived, is: was, are: were, person: guest, people: guests, place: arrival time, places: arrival times, of: of }
axis:
  name: Time
  kind: time
  who: the guest who arrived at {item}
  is: arrived at [{item}]
  isNot: did not arrive at {item}
  mention: the guest who arrived at {item}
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
    who: the guest who brought the {item}
    is: brought [the {item}]
    isNot: did not bring the {item}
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
    who: the guest with the {item} ice cream
    is: chose [{item} ice cream]
    isNot: did not choose {item} ice cream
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
    who: the guest with the {item} balloon
    is: got [the {item} balloon]
    isNot: did not get the {item} balloon
    mention: the {item} balloon
    items: [blue, gold, green, orange, pink, purple, red, white]
  - name: Game won
    who: the guest who won at {item}
    is: won at [{item}]
    isNot: did not win at {item}
    mention: the guest who won at {item}
    items: [bingo, charades, hopscotch, limbo, skittles, snap, statues, tag]
stories:
  - title: Thank You, Whoever You Are
    text: >-
      The party is over, and Polly has {count} thank-you cards to write. The kite was her best present of all. But its
      label fell off, and everyone was in fancy dress!
    about: "Present: kite"
    question: Who brought the kite?
    answer: Polly wrote to {who}, and left out the bit about the tree.
  - title: Still in the Bath
    text: >-
      Ding-dong! The first guest came to the party at {first}, when Dad was still in the bath. He had to open the door in
      a towel. He would like to say sorry.
    about: "Time: first"
    question: Who arrived first?
    answer: It was {who}, who thought that Dad had come as a Roman.
  - title: Holes in the Best Sheet
    text: >-
      Who was that ghost? It came to the party, ate nine sausages and left its sheet on the stairs. Mum has washed and
      ironed the sheet, and now she wants to send it home.
    about: "Costume: ghost"
    question: Who came as a ghost?
    answer: The sheet went back to {who}, whose family had been hunting for it all week.
  - title: Saved You a Slice
    text: >-
      Gran wrapped up the biggest slice of cake for the guest who came last and missed the candles. She has just found it
      in her handbag. It needs to be delivered while it is still fresh.
    about: "Time: last"
    question: Who arrived last?
    answer: The cake reached {who} next morning, and made a very fine breakfast.
  - title: A Tail in the Door
    text: >-
      Sweeping up after the party, Uncle Ned found a long, spiky tail shut in the kitchen door. Some poor dragon went home
      without it. He has his needle and thread ready.
    about: "Costume: dragon"
    question: Who came as a dragon?
    answer: Uncle Ned sewed it back on for {who}, who had not felt a thing.
  - title: Still as a Stone
    text: >-
      One guest was so good at statues that Grandpa hung his coat on them. He feels bad about it now. He has bought a bag
      of sweets for the winner of that game.
    about: "Game won: statues"
    question: Who won at statues?
    answer: Grandpa gave the sweets to {who}, and got his coat back too.
  - title: Gone with the Breeze
    text: >-
      A farmer ten miles away has found a red balloon in his field. It has the address of the party on it. He rings up to
      ask which guest it was given to.
    about: "Balloon: red"
    question: Who got the red balloon?
    answer: The farmer sent it back to {who}, with six eggs for company.
  - title: Pirate at the Gate
    text: >-
      Mrs Nosey next door writes down everything that happens in the street. She saw a pirate go in to the party, and was
      so shocked that she forgot to look at her clock.
    about: "Costume: pirate"
    seeks: Time
    question: At what time did the pirate arrive?
    answer: "Her diary now says, “{answer}: pirates. Hid the spoons.”"
  - title: The Spot on the Sofa
    text: >-
      There is a small chocolate handprint on the new sofa. Only one of the {count} guests chose that ice cream. Aunt Viv
      is an artist, and she thinks it is rather good.
    about: "Ice cream: chocolate"
    question: Who chose chocolate ice cream?
    answer: Aunt Viv asked {who} to come back and sign it.
  - title: What Was Kofi?
    text: >-
      Kofi’s grandma has been sent a photo of the fancy-dress party. She wants to show her friends which one is Kofi. But
      all {count} guests are in masks, and she does not want to point at the wrong child.
    about: "Guest: Kofi"
    seeks: Costume
    question: What did Kofi come as?
    answer: “That’s my Kofi,” she said, “the best {answer} I ever saw.”
  - title: Lights Out!
    text: >-
      Halfway through tea, the power went off. Luckily, one guest had brought a torch as a present, so the party went on.
      Mum wants to thank the hero of the day.
    about: "Present: torch"
    question: Who brought the torch?
    answer: Mum told {who} that it was a very bright idea.
  - title: How Low Can You Go?
    text: >-
      The gym teacher has heard about the limbo game at Saturday’s party. They say the winner went under a broom laid
      across two shoe boxes! She wants that child on her team.
    about: "Game won: limbo"
    question: Who won at limbo?
    answer: She signed up {who}, who said yes and left under the gate.
  - title: Take Me to Your Leader
    text: >-
      Little Sid thinks that a real alien came to his sister’s party. He has packed his pyjamas, and he is waiting on the
      step for the spaceship. Someone will have to come and explain.
    about: "Costume: alien"
    question: Who came as an alien?
    answer: Round came {who} to tell Sid that the spaceship was full this year.
  - title: A Shake and a Rattle
    text: >-
      Rufus the dog barked when the parcel that rattled came in, and he woke the baby. It turned out to be a jigsaw. The
      babysitter has to write down when the nap ended.
    about: "Present: jigsaw"
    seeks: Time
    question: At what time did the guest with the jigsaw arrive?
    answer: She wrote, “Woke at {answer}. Ate a corner piece.”
  - title: Early Bird
    text: >-
      The birthday boy is drawing a comic about his party. The first picture shows the first guest coming through the
      door. So much has happened since then that he has forgotten what to draw.
    about: "Time: first"
    seeks: Costume
    question: What did the first guest come as?
    answer: His comic begins, “Suddenly, there was {a answer} on the doormat.”
  - title: Grandad’s Own Recipe
    text: >-
      Grandad made the lemon ice cream himself, and he forgot the sugar. One guest chose it and bravely ate the lot. He
      thinks that such good manners should be rewarded.
    about: "Ice cream: lemon"
    question: Who chose lemon ice cream?
    answer: Grandad gave {who} a medal, and, sadly, another tub.
  - title: Same Again for Nia
    text: >-
      Nia has talked of nothing but the ice cream since she got home from the party. Her dad is at the shop, ready to buy
      some. All she told him was “the yummy one”.
    about: "Guest: Nia"
    seeks: Ice cream
    question: Which ice cream did Nia choose?
    answer: He bought a tub of {answer}, and most of it got home.
  - title: Hooves in the Hall
    text: >-
      There is glitter on the stairs, glitter in the butter and glitter on the cat. It all came off one unicorn. Dad has
      swept it into a jam jar, and he plans to give it back.
    about: "Costume: unicorn"
    question: Who came as a unicorn?
    answer: Dad took the jar round to {who}, and sparkled all the way home.
  - title: Pop Goes the Prize
    text: >-
      Bang! The purple balloon met a holly bush, just as the guests were going home. The balloon man heard about it, and
      has twisted a splendid poodle to make up for it.
    about: "Balloon: purple"
    question: Who got the purple balloon?
    answer: The poodle went to {who}, who keeps it well away from holly.
  - title: Last One In
    text: >-
      The last guest to arrive left the gate open, and next door’s hens came to the party too. The birthday girl says it
      was the best bit. She wants that guest to come next year.
    about: "Time: last"
    question: Who was the last to arrive?
    answer: The first invitation has gone to {who}, and the second to the hens.
  - title: Not a Word
    text: >-
      The winner at charades acted out a whole washing machine, spin and all. Miss Bloom saw it when she came to help at
      the party. She still needs a star for the school play.
    about: "Game won: charades"
    question: Who won at charades?
    answer: Miss Bloom gave {who} the lead, as a whirlwind.

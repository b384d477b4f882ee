name: After hours at the museum
description: Cases from the night shift of Sal Mercado, museum guard.
mystery: true
words: { person: suspect, people: suspects, is: was, are: were, me: I }
categories:
  - name: Suspect
    who: "{item}"
    traits:
      on the staff: was on the staff
      volunteer: was a volunteer
      in glasses: wore glasses
      sharp-eyed: had no need of glasses
      in boots: wore boots
      in sandals: wore sandals
    items:
      - name: Alma
        card: Reads nine dead languages and mumbles in one living.
        traits: [on the staff, in glasses, in boots]
        picture: scroll
      - name: Boris
        card: Named a beetle after his wife, and meant it kindly.
        traits: [volunteer, in glasses, in sandals]
        picture: beetle
      - name: Cyrus
        card: Labels everything, including his label maker.
        traits: [on the staff, sharp-eyed, in sandals]
        picture: label
      - name: Freya
        card: Her career is in ruins, and she loves it.
        traits: [volunteer, sharp-eyed, in boots]
        picture: pick
      - name: Idris
        card: Considers anything after the Bronze Age to be gossip.
        traits: [on the staff, in glasses, in sandals]
        picture: microscope
      - name: Mei
        card: Can date a fossil by licking it.
        traits: [on the staff, sharp-eyed, in boots]
        picture: spiral-shell
      - name: Quentin
        card: Has more of a comment than a question.
        traits: [volunteer, sharp-eyed, in sandals]
        picture: graduation-cap
      - name: Tess
        card: Can hear a child touch something three rooms away.
        traits: [volunteer, in glasses, in boots]
        picture: owl
  - name: Place
    who: the {item} prowler
    is: prowled [the {item}]
    isNot: did not prowl the {item}
    mention: the {item}
    traits:
      old wing: was in the old wing
      new wing: was in the new wing
      upstairs: was upstairs
      downstairs: was downstairs
    items:
      - name: armoury
        card: Evening wear for people with enemies.
        traits: [old wing, downstairs]
        picture: shield
      - name: café
        card: The buns are not exhibits, whatever you may think.
        traits: [new wing, downstairs]
        picture: hot-beverage
      - name: dinosaur hall
        card: The residents have been between meals for some time.
        traits: [old wing, downstairs]
        picture: sauropod
      - name: gem gallery
        card: Gravel that has done well for itself.
        traits: [new wing, upstairs]
        picture: gem-stone
      - name: gift shop
        card: Five thousand years of genius, as erasers.
        traits: [new wing, downstairs]
        picture: shopping-bags
      - name: Greek room
        card: Forty heroes, and three noses among them.
        traits: [old wing, upstairs]
        picture: amphora
      - name: map room
        card: Visitors have great trouble finding it.
        traits: [old wing, upstairs]
        picture: world-map
      - name: planetarium
        card: The whole universe, every half hour.
        traits: [new wing, upstairs]
        picture: ringed-planet
  - name: Object
    who: the {item} borrower
    is: borrowed [the {item}]
    isNot: did not borrow the {item}
    mention: the {item}
    traits:
      antique: had something antique
      modern: had something modern
      wooden: had something wooden
      metal: had something metal
    items:
      - name: abacus
        card: Has never once needed restarting.
        traits: [antique, wooden]
        picture: abacus
      - name: boomerang
        card: The museum has tried several times to give it away.
        traits: [antique, wooden]
        picture: boomerang
      - name: broom
        card: Has gathered more history than any professor.
        traits: [modern, wooden]
        picture: broom
      - name: ladder
        card: The one sure way to rise in this profession.
        traits: [modern, wooden]
        picture: ladder
      - name: magnet
        card: Forms sudden attachments.
        traits: [modern, metal]
        picture: magnet
      - name: scales
        card: Always willing to see both sides.
        traits: [antique, metal]
        picture: balance-scale
      - name: torch
        card: Works perfectly until it gets dark.
        traits: [modern, metal]
        picture: flashlight
      - name: trident
        card: A sea god’s sceptre, or a giant’s toasting fork.
        traits: [antique, metal]
        picture: trident-emblem
  - name: Motive
    optional: true
    who: the {item} seeker
    is: was after [{item}]
    isNot: was not after {item}
    mention: the wish for {item}
    items:
      - name: funding
        card: The root of all research.
        picture: money-bag
      - name: glory
        who: the glory hunter
        card: Ideally with a small brass plate.
        picture: trophy
      - name: a headline
        who: the headline chaser
        card: Something bigger than “Pot Found”.
        picture: newspaper
      - name: a holiday
        who: the holiday seeker
        card: Anywhere with nothing of historical interest.
        picture: beach-with-umbrella
      - name: mischief
        who: the mischief seeker
        card: One can only whisper for so long.
        picture: clown-face
      - name: promotion
        card: The last vacancy was in the Jurassic.
        picture: chart-increasing
      - name: revenge
        card: That footnote was uncalled for.
        picture: crossed-swords
      - name: a souvenir
        who: the souvenir hunter
        card: A postcard is somehow not the same.
        picture: wrapped-gift
sentences:
  evidence:
    - "Sal had it cold: {a} {b.is}."
    - "One more round of the building proved that {a} {b.is}."
    - "By dawn Sal had proof that {a} {b.is}."
stories:
  - title: A Bone to Pick
    text: >-
      It was raining, and the tyrannosaurus was a rib short. Sal Mercado, night guard, poured a cocoa and looked at
      the {count} names in the late book. One of them had a skeleton in the cupboard.
    culprit: the thief
    question: Who stole the rib?
    answer: Sal got the rib from {who}. Getting it from the dog took longer.
    sentences: { evidence: "Sal dug up proof that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who was no fossil }
      - { about: Place, text: The tyrannosaurus just kept grinning. }
      - { about: Object, text: "According to the late book," }
  - title: Mummy’s Night Out
    text: >-
      “It walked right past my bucket, Sal, and it said good evening.” “The mummy did.” “Ever so nicely.” “Doreen,
      I’ve worked nights with that mummy for twelve years and never had a word out of it. Who else is in the
      building?” Doreen could think of {count}.
    culprit: the hoaxer
    question: Who dressed up as the mummy?
    answer: Sal took hold of a loose end and pulled, and after a minute’s spinning there was {who}.
    verbs: { Place: { is: "wandered through [the {item}]", isNot: "never set foot in the {item}" } }
    sentences: { evidence: "A snagged bandage proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose mug Doreen is always finding }
      - { about: Object, text: "As Doreen could testify," }
  - title: The Dishwasher Dynasty
    text: >-
      On Monday the vase was six hundred years old. On Tuesday it said “Dishwasher Safe” on the bottom. I’m no
      scholar, just Sal Mercado, a night guard with sore feet, but I know a switch when I see one, and I knew which
      {count} people had stayed late.
    culprit: the thief
    question: Who switched the vase?
    answer: It came back from {who} in one piece, with daffodils in it.
    sentences: { evidence: "Then I got my break: {a} {b.is}." }
    asides:
      - { about: Suspect, text: who gave me a glazed look }
      - { about: Place, text: My feet were killing me. }
      - { about: Object, text: I let that one soak. }
  - title: Fresh from the Dodo
    text: >-
      FOR IMMEDIATE RELEASE. The museum is overjoyed to announce that its stuffed dodo has laid an egg. (Sal, hold
      this until morning. Have just noticed the date stamped on the shell. Only {count} people were in tonight. Find
      out which, and tell nobody. The Director.)
    culprit: the hoaxer
    question: Who planted the egg?
    answer: Sal left {who} to explain, and had the evidence on toast.
    sentences: { evidence: "Sal’s reply proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who is not to talk to the press }
      - { about: Object, text: The dodo remained extinct. }
  - title: Wrong Way Up
    text: >-
      The masterpiece hung upside down for nine days, and three critics wept. Sal Mercado, night guard, only noticed
      because the signature made her neck ache. She knew of {count} people who could have moved the hook.
    culprit: the prankster
    question: Who turned the painting over?
    answer: The artist came, looked for a long time, and shook {who} warmly by the hand.
    sentences: { evidence: "Whichever way up Sal looked at it, {a} {b.is}." }
    asides:
      - { about: Suspect, text: who had called the picture challenging }
      - { about: Place, text: Sal rubbed her neck and wrote it down. }
  - title: Moon Gone Missing
    text: >-
      Some people spend billions to get a piece of the moon. Somebody here had just waited until the courier tied his
      shoe. Sal Mercado locked the doors with {count} people on the wrong side of them, and went looking for a small
      grey rock.
    culprit: the thief
    question: Who took the moon rock?
    answer: One small step towards the exit was as far as {who} got.
    sentences: { evidence: "A smudge of moon dust proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who was no astronaut }
      - { about: Object, text: It was not rocket science. }
  - title: Label Trouble
    text: >-
      Dear Museum, Thank you for our visit. I liked the Roman salad bowl and the man in the office marked Giant Sloth.
      Our teacher says somebody changed four hundred labels in the night. The guard lady said it was one of {count}
      people and she let me hold her notebook. I have copied it out. From Priya, age 8.
    culprit: the prankster
    question: Who retyped the labels?
    answer: By dawn {who} had put back three hundred and ninety-nine. Sal let the sloth stand.
    sentences: { evidence: "The guard lady is totally sure that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who is a grown-up }
      - { about: Place, text: I did that bit in my best writing. }
      - { about: Object, text: My teacher helped with the spelling. }
  - title: Caveman with a Bicycle
    text: >-
      The slab showed two bison, a hunter and a bicycle. The professors said that it changed everything. Sal Mercado
      leaned on it for a moment, came away with a bison on her sleeve, and asked who had been working late. There were
      {count} of them.
    culprit: the forger
    question: Who faked the cave painting?
    answer: These days {who} runs the children’s art club, under supervision.
    sentences: { evidence: "A print in the wet paint proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who dated from modern times }
      - { about: Object, text: The bison was not going to wash out. }
  - title: Short Change for Caesar
    text: >-
      Stock check, Roman hoard. Gold coins expected: 1,000. Gold coins found: 999. Chocolate coins found: 1. Persons
      present: {count}. Chocolate coins now held as evidence: 0. Signed, S. Mercado, night guard.
    culprit: the thief
    question: Who took the gold coin?
    answer: The drinks machine had refused it anyway, {who} said bitterly.
    sentences: { evidence: "Confirmed on a recount: {a} {b.is}." }
    asides:
      - { about: Place, text: Checked and countersigned. }
      - { about: Suspect, text: whose statement is attached }
  - title: The Mammoth’s Haircut
    text: >-
      He’d kept that coat for thirty thousand years, and in one evening somebody had clipped him like a poodle. I’ve
      seen some things on the night shift. I had never seen pom-poms. “Sal,” I said to myself, “stay professional.” I
      hung my jacket on a tusk and called in all {count} of them.
    culprit: the prankster
    question: Who clipped the mammoth?
    answer: It will be ready by winter, says {who}, knitting.
    sentences: { evidence: "I combed the place and proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who could have used a trim }
      - { about: Place, text: The big guy looked cold. }
      - { about: Object, text: I’m not splitting hairs. }
  - title: Curses, Foiled
    text: >-
      “Whoever reads this shall lose one sock,” ran the ancient tablet. Half the staff had stayed home. Sal Mercado
      did not believe in curses, least of all in modelling clay, and she had {count} people to ask about it.
    culprit: the hoaxer
    question: Who made the cursed tablet?
    answer: Sal got a full confession from {who}, went home, and could find only one sock.
    sentences: { evidence: "A thumbprint in the clay proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who had read the tablet twice }
      - { about: Place, text: "Curse or no curse," }
      - { about: Object, text: Sal caught herself checking her ankles. }
  - title: An Arm for Venus
    text: >-
      The goddess had got along without arms for two thousand years. Tonight she had a pair in plaster, and one was
      thumbing its nose. Sal Mercado had {count} suspects.
    culprit: the prankster
    question: Who gave the statue arms?
    answer: Sal told {who} to come out with hands up, all four of them.
  - title: Out of Time
    text: >-
      The clockwork nightingale sings once an hour, wherever it happens to be. It was stolen at five past ten, with
      {count} people in the building. Sal Mercado could simply wait for eleven, but she has her pride.
    culprit: the thief
    question: Who took the nightingale?
    answer: “Prove it,” said {who}, and began to twitter under the coat.
    sentences: { evidence: "With a minute in hand, Sal proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who was not ready to sing }
      - { about: Place, text: The big hand moved on a notch. }
  - title: The Box by the Door
    text: >-
      A year’s donations disappeared last night on their way to be counted. The museum’s guard, Sal Mercado, is
      interviewing the {count} people who were on the premises. The director has asked the public to remain calm and
      to keep giving.
    culprit: the thief
    question: Who took the donations?
    answer: "Sal recovered the lot from {who}: four pounds, nine buttons and a tooth."
  - title: Vikings Were Here
    text: >-
      Three weeks, Ms Mercado! Three weeks I spent on those runes! I missed my daughter’s recital! I wrote to Oslo!
      And do you know what they say? They say “Made you look”! There are {count} people in this museum who can carve,
      and I want one of them pillaged.
    culprit: the hoaxer
    question: Who carved the runes?
    answer: “Sorry” has five runes, and {who} has now carved it a hundred times.
    verbs: { Place: { is: "roamed [the {item}]", isNot: "did not roam the {item}" } }
    sentences: { evidence: "The wood shavings proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who would not have lasted long in a longship }
      - { about: Object, text: Oslo has now written back. }
  - title: Voice of Authority
    text: >-
      “Welcome to your audio guide. Turn left. Turn left. Turn left. Now hop. Now step into the cupboard and close the
      door.” Sal Mercado let sixty visitors out at midnight, and went to listen to the voices of {count} people.
    culprit: the prankster
    question: Who re-recorded the guide?
    answer: It is the best-rated tour the museum has ever had, a fact that Sal is keeping from {who}.
    sentences: { evidence: "Played backwards, the tape proved that {a} {b.is}." }
    asides:
      - { about: Place, text: "For more about this clue, press the green button." }
      - { about: Suspect, text: who was asked to say “hop” }
  - title: The Waxwork Winked
    text: >-
      The wax Napoleon was gone, and a note said that he had escaped again. I knew his record. I also knew that he had
      no knees. He’d had help, and the help was one of {count} people still in the building. Nobody escapes from Sal
      Mercado.
    culprit: the thief
    question: Who carried off Napoleon?
    answer: He was found at the bus stop, where {who} had run out of change.
    sentences: { evidence: "A drip of wax told me for sure that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose French was no better than mine }
      - { about: Object, text: Somebody was about to meet their Waterloo. }
  - title: Ship Out of Bottle
    text: >-
      For sale: one bottle, empty. Until last night it held a model clipper, ten years’ work by an old sailor. Now it
      holds a note saying “Gone fishing”. Sale will be called off if our guard, Sal Mercado, can tell which of {count}
      people has the ship.
    culprit: the thief
    question: Who took the little ship?
    answer: Now {who} is putting it back, and has about ten years to go.
  - title: False Alarm, True Story
    text: >-
      Night log. 11:05, burglar alarm played “Happy Birthday”. Ran. Nobody there. 11:40, ditto. 12:15, ditto. 1:30,
      ditto; walked. It is not my birthday. Have rounded up the {count} people who know where the fuse box is. Sal
      Mercado.
    culprit: the saboteur
    question: Who meddled with the alarm?
    answer: Sal said nothing. She just set it for five in the morning and sent it home with {who}.
    sentences: { evidence: "The wiring proves that {a} {b.is}." }
    asides:
      - { about: Suspect, text: whose birthday it isn’t either }
      - { about: Place, text: There it goes again. }
  - title: The Long Cocoa
    text: >-
      Crowns have gone missing on my watch, and I stayed calm. But this was my flask. It was tartan, it was full, and
      it was all that stood between me and four in the morning. There were {count} people in that building, and nobody
      was going home.
    culprit: the thief
    question: Who took Sal’s flask?
    answer: The flask was empty. The brown moustache on {who} said the rest.
    sentences: { evidence: "A warm brown ring proved that {a} {b.is}." }
    asides:
      - { about: Suspect, text: who knew what that flask meant to me }
      - { about: Place, text: I was working on tap water now. }

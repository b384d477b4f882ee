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
    who: the suspect in the {item}
    is: was in [the {item}]
    isNot: was not in the {item}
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
    who: the suspect with the {item}
    is: had [the {item}]
    isNot: did not have the {item}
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
    who: the suspect who wanted {item}
    is: wanted [{item}]
    isNot: did not want {item}
    mention: the wish for {item}
    items:
      - name: funding
        card: The root of all research.
        picture: money-bag
      - name: glory
        card: Ideally with a small brass plate.
        picture: trophy
      - name: a headline
        card: Something bigger than “Pot Found”.
        picture: newspaper
      - name: a holiday
        card: Anywhere with nothing of historical interest.
        picture: beach-with-umbrella
      - name: mischief
        card: One can only whisper for so long.
        picture: clown-face
      - name: promotion
        card: The last vacancy was in the Jurassic.
        picture: chart-increasing
      - name: revenge
        card: That footnote was uncalled for.
        picture: crossed-swords
      - name: a souvenir
        card: A postcard is somehow not the same.
        picture: wrapped-gift
stories:
  - title: A Bone to Pick
    text: >-
      It was raining, and the tyrannosaurus was a rib short. The rib had been sent off for dusting and never came back.
      Sal Mercado, night guard, poured a cocoa and looked at {count} names. One of them had a skeleton in the cupboard.
    culprit: the thief
    question: Who stole the rib?
    answer: Sal got the rib from {who}. Getting it from the dog took longer.
  - title: Mummy’s Night Out
    text: >-
      The cleaner said that the mummy had walked past and wished her good evening. Sal Mercado had worked nights with
      that mummy for twelve years, and it had never been so polite. Somebody else was under those bandages.
    culprit: the hoaxer
    question: Who dressed up as the mummy?
    answer: Sal took hold of a loose end and pulled, and after a minute’s spinning there was {who}.
  - title: The Dishwasher Dynasty
    text: >-
      The vase was six hundred years old on Monday. On Tuesday it said “Dishwasher Safe” on the bottom. Sal Mercado was
      no scholar, just a night guard with sore feet, but she knew a switch when she saw one.
    culprit: the thief
    question: Who switched the vase?
    answer: It came back from {who} in one piece, with daffodils in it.
  - title: Fresh from the Dodo
    text: >-
      An egg had turned up, still warm, with a note saying that the stuffed dodo had laid it. The director was already
      ringing the newspapers. Sal Mercado, night guard, had noticed the date stamp, and figured she had an hour to save
      him.
    culprit: the hoaxer
    question: Who planted the egg?
    answer: Sal left {who} to explain, and had the evidence on toast.
  - title: Wrong Way Up
    text: >-
      The masterpiece came back from its photograph with the hook moved to the bottom edge. It hung upside down for
      nine days, and three critics wept. Sal Mercado only noticed because the signature made her neck ache.
    culprit: the prankster
    question: Who turned the painting over?
    answer: The artist came, looked for a long time, and shook {who} warmly by the hand.
  - title: Moon Gone Missing
    text: >-
      Some people spend billions to get a piece of the moon. Somebody here had just waited until the courier tied his
      shoe. Sal Mercado locked the doors, hitched up her belt and went looking for a small grey rock.
    culprit: the thief
    question: Who took the moon rock?
    answer: One small step towards the exit was as far as {who} got.
  - title: Label Trouble
    text: >-
      According to the labels, the Roman helmet was a salad bowl and the director was a giant sloth. Four hundred cards
      had been retyped. Sal Mercado had a school party due at nine, and they were the kind who took notes.
    culprit: the prankster
    question: Who retyped the labels?
    answer: By dawn {who} had put back three hundred and ninety-nine. Sal let the sloth stand.
  - title: Caveman with a Bicycle
    text: >-
      The slab showed two bison, a hunter and a bicycle. The professors said that it changed everything. Sal Mercado,
      night guard, leaned on it for a moment and came away with a bison on her sleeve.
    culprit: the forger
    question: Who faked the cave painting?
    answer: These days {who} runs the children’s art club, under supervision.
  - title: Short Change for Caesar
    text: >-
      The hoard had a thousand gold coins in it when it left the safe. Now it had nine hundred and ninety-nine, and a
      chocolate one. Sal Mercado ate the clue and thought it over. She had {count} suspects and all night.
    culprit: the thief
    question: Who took the gold coin?
    answer: The drinks machine had refused it anyway, {who} said bitterly.
  - title: The Mammoth’s Haircut
    text: >-
      He had kept that coat for thirty thousand years. Then he spent one evening being wheeled from room to room, and
      somebody clipped him like a poodle. Sal Mercado had seen some things on the night shift, but never pom-poms.
    culprit: the prankster
    question: Who clipped the mammoth?
    answer: It will be ready by winter, says {who}, knitting.
  - title: Curses, Foiled
    text: >-
      “Whoever reads this shall lose one sock,” ran the ancient tablet, and half the staff were too scared to come to
      work. Sal Mercado did not believe in curses. She particularly did not believe in ones made of modelling clay.
    culprit: the hoaxer
    question: Who made the cursed tablet?
    answer: Sal got a full confession from {who}, went home, and could find only one sock.
  - title: An Arm for Venus
    text: >-
      The goddess had got along without arms for two thousand years. Tonight she had a pair in plaster, and one was
      thumbing its nose. Somebody had been busy making them, and Sal Mercado wanted to know who.
    culprit: the prankster
    question: Who gave the statue arms?
    answer: Sal told {who} to come out with hands up, all four of them.
  - title: Out of Time
    text: >-
      The golden clockwork nightingale sang once an hour, wherever it happened to be. At ten it was on a trolley, and
      at five past it was not. Sal Mercado could have waited for eleven, but she had her pride.
    culprit: the thief
    question: Who took the nightingale?
    answer: “Prove it,” said {who}, and began to twitter under the coat.
  - title: The Box by the Door
    text: >-
      All year the public had been filling the donations box. Somebody had walked off with it while it was on its way
      to be counted. The director was grey. Sal Mercado sat him down, and went to see {count} people about a rattle.
    culprit: the thief
    question: Who took the donations?
    answer: "Sal recovered the lot from {who}: four pounds, nine buttons and a tooth."
  - title: Vikings Were Here
    text: >-
      The runes on the newly found plank took an expert three weeks to translate. They said “Made you look”. The expert
      had gone to lie down in the dark, and Sal Mercado had promised him that somebody would pay.
    culprit: the hoaxer
    question: Who carved the runes?
    answer: “Sorry” has five runes, and {who} has now carved it a hundred times.
  - title: Voice of Authority
    text: >-
      Somebody had re-recorded the audio guide. It led sixty visitors round in a circle, had them hop, and left them in
      a cupboard. Sal Mercado let them out at midnight. Then she went looking for the voice.
    culprit: the prankster
    question: Who re-recorded the guide?
    answer: It is the best-rated tour the museum has ever had, a fact that Sal is keeping from {who}.
  - title: The Waxwork Winked
    text: >-
      The wax Napoleon was gone, and a note said that he had escaped again. Sal Mercado knew his record, but she also
      knew that he had no knees. He had had help, and the help was still in the building.
    culprit: the thief
    question: Who carried off Napoleon?
    answer: He was found at the bus stop, where {who} had run out of change.
  - title: Ship Out of Bottle
    text: >-
      It took an old sailor eleven years to get the ship into the bottle. It took somebody one evening to get it out,
      and leave a tiny note saying “Gone fishing”. Sal Mercado admired the work. She still wanted the boat.
    culprit: the thief
    question: Who took the little ship?
    answer: Now {who} is putting it back, and has about ten years to go.
  - title: False Alarm, True Story
    text: >-
      Nine times in one night the burglar alarm had played “Happy Birthday”. Somebody had got at the works. Sal Mercado
      had run four miles of corridor, it was not her birthday, and she was in no mood for a tenth.
    culprit: the saboteur
    question: Who meddled with the alarm?
    answer: Sal said nothing. She just set it for five in the morning and sent it home with {who}.
  - title: The Long Cocoa
    text: >-
      Crowns had gone missing on her watch, and Sal Mercado had stayed calm. But this was her flask. It was tartan, it
      was full, and it was the only thing between her and four in the morning. Nobody was going home.
    culprit: the thief
    question: Who took Sal’s flask?
    answer: The flask was empty. The brown moustache on {who} said the rest.

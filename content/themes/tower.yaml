name: The wizards’ tower
description: For children. One wizard on each floor, with a cloak, a pet and a spell.
words: { verb: lives, person: wizard, people: wizards, which: Which wizard }
axis:
  name: Floor
  kind: floor
  is: lives on [floor {item}]
  isNot: does not live on floor {item}
categories:
  - name: Wizard
    who: "{item}"
    items: [Aldo, Brina, Cosmo, Elba, Fergus, Griselda, Hazel, Juno, Mungo, Orla, Quill, Tansy, Wilf, Zora]
  - name: Cloak
    who: the wizard in the {item} cloak
    is: wears [the {item} cloak]
    isNot: does not wear the {item} cloak
    mention: the {item} cloak
    items: [black, blue, gold, green, purple, red, silver, white]
  - name: Pet
    who: the wizard with the {item}
    is: keeps [{a item}]
    isNot: does not keep {a item}
    mention: the {item}
    items:
      - { name: bat, picture: bat }
      - { name: cat, picture: cat }
      - { name: dragon, picture: dragon }
      - { name: hare, picture: rabbit }
      - { name: newt, picture: lizard }
      - { name: owl, picture: owl }
      - { name: raven, picture: blackbird }
      - { name: spider, picture: spider }
      - { name: toad, picture: frog }
  - name: Spell
    who: the wizard with the {item} spell
    is: knows [the {item} spell]
    isNot: does not know the {item} spell
    mention: the {item} spell
    items: [dancing, echo, freezing, growing, mending, shrinking, tickling, vanishing]
  - name: Wand
    who: the wizard with the {item} wand
    is: owns [the {item} wand]
    isNot: does not own the {item} wand
    mention: the {item} wand
    items: [bamboo, copper, crystal, holly, iron, maple, oak, willow]
  - name: Potion
    who: the brewer of the {item} potion
    is: brews [the {item} potion]
    isNot: does not brew the {item} potion
    mention: the {item} potion
    items: [fizzy, glowing, lumpy, minty, salty, smelly, sour, sticky]
  - name: Flies on
    who: the wizard with the flying {item}
    is: rides [the flying {item}]
    isNot: does not ride the flying {item}
    mention: the flying {item}
    items:
      - { name: armchair, picture: couch-and-lamp }
      - { name: bathtub, picture: bathtub }
      - { name: bicycle, picture: bicycle }
      - { name: broom, picture: broom }
      - carpet
      - { name: ladder, picture: ladder }
      - mop
      - { name: teapot, picture: teapot }
stories:
  - title: A Very Small King
    text: >-
      The king has eaten too many puddings, and his best trousers no longer fit. His tailor has a plan. She has come to
      the tower to find the wizard with the shrinking spell.
    about: "Spell: shrinking"
    question: Which wizard knows the shrinking spell?
    answer: The king is cross with {who}, but he fits his trousers now, and also his teacup.
  - title: Head in the Clouds
    text: >-
      A cloud has got stuck on the top of the wizards’ tower, and the farmers need it to move along. One push from the top
      window would do. They must shout up the right name.
    about: "Floor: last"
    question: Which wizard lives on the top floor?
    answer: One poke from {who}, and the turnips got their rain.
  - title: Knock, Knock, Knock
    text: >-
      Whoever lives at the bottom of the tower has to answer the door for all {count} wizards. The doorknocker feels sorry
      about this. It has saved up for some slippers as a present.
    about: "Floor: first"
    question: Which wizard lives on the bottom floor?
    answer: The slippers went to {who}, who taught them to answer the door by themselves.
  - title: Toast for Breakfast
    text: >-
      The baker’s oven has gone out, and the whole village is waiting for bread. One puff from a dragon would light it
      again. He runs to the tower, where one wizard keeps such a pet.
    about: "Pet: dragon"
    question: Which wizard keeps a dragon?
    answer: Along came {who} with the dragon, and that day everyone had toast.
  - title: Hold Your Nose
    text: >-
      Pooh! What is that pong? The mayor has come to the tower with a peg on her nose, to ask about the smelly potion. She
      would rather not try more doors than she has to.
    about: "Potion: smelly"
    seeks: Floor
    question: On which floor is the smelly potion brewed?
    answer: On floor {answer} she learned that it was a cure for blocked noses.
  - title: Splashdown
    text: >-
      It has not rained all week, yet Mrs Tibbs has been soaked three times. Each time, a bathtub was flying over. She has
      come to the wizards’ tower with a small gift.
    about: "Flies on: bathtub"
    question: Which wizard rides the flying bathtub?
    answer: Mrs Tibbs handed {who} a plug.
  - title: The Apprentice’s First Day
    text: >-
      Pip is starting work with the wizard Mungo today. The tower has {count} floors, and no names on the doors. The last
      boy who knocked at the wrong one is still a hatstand.
    about: "Wizard: Mungo"
    seeks: Floor
    question: On which floor does Mungo live?
    answer: Pip knocked on floor {answer}, and Mungo set him to dusting the hatstand.
  - title: Bless You!
    text: >-
      Somebody sneezed in the middle of a vanishing spell, and now the village bridge has gone. The milkman is stuck on
      the wrong side of the river. He needs a name to shout at the tower.
    about: "Spell: vanishing"
    question: Which wizard knows the vanishing spell?
    answer: Back came the bridge, as soon as {who} had sneezed backwards.
  - title: A Wand in Leaf
    text: >-
      Someone left a willow wand out in the rain, and it has put down roots. The tower’s gardener cannot mow round it,
      because it keeps turning his mower into a swan.
    about: "Wand: willow"
    question: Which wizard owns the willow wand?
    answer: The gardener fetched {who}, who now keeps the wand in a flowerpot.
  - title: Kiss Me Quick
    text: >-
      Princess Maud has read that a toad may be a prince under a spell. She has heard that there is one in the wizards’
      tower. It seems only polite to ask its owner first.
    about: "Pet: toad"
    question: Which wizard keeps a toad?
    answer: The princess got a yes from {who}, but a firm no from the toad.
  - title: The Queen Who Never Laughed
    text: >-
      The queen has not laughed for seven years, and her jester is running out of jokes. As a last hope, he has come to
      the tower. One of its {count} wizards knows a tickling spell.
    about: "Spell: tickling"
    question: Which wizard knows the tickling spell?
    answer: Thanks to {who}, the queen laughed until her crown fell off.
  - title: Wash Day at the Tower
    text: >-
      The laundry goblin has one cloak left in his basket. It is purple, and it keeps trying to climb out. He wants to get
      it back to its wizard before it escapes.
    about: "Cloak: purple"
    question: Which wizard wears the purple cloak?
    answer: The cloak flew straight to {who} and wrapped itself round in a hug.
  - title: Skating in June
    text: >-
      It is the hottest day of the year, and the village children have had an idea. What if the duck pond were ice? They
      have come to the tower to beg for a freezing spell.
    about: "Spell: freezing"
    seeks: Floor
    question: On which floor does the wizard with the freezing spell live?
    answer: They asked nicely on floor {answer}, and even the ducks had a skate.
  - title: Footprints on the Roof
    text: >-
      Something from the top floor creeps out on to the tower roof at night. The stone gargoyle who lives up there would
      like to make friends. First he must know what sort of snack to put out.
    about: "Floor: last"
    seeks: Pet
    question: What pet does the wizard on the top floor keep?
    answer: Now the gargoyle and the {answer} watch the moon together every night.
  - title: Parking Ticket
    text: >-
      “You can’t leave that there!” An armchair is floating over the market square, right in front of the clock. The
      traffic warden knows it comes from the wizards’ tower, and she is licking her pencil.
    about: "Flies on: armchair"
    question: Which wizard rides the flying armchair?
    answer: She gave {who} a ticket, which turned into a moth and flew off.
  - title: Stuck on You
    text: >-
      The postman put his hand on the tower’s stair rail on Tuesday. It is now Thursday. He has been given plenty of tea,
      but he would like to see whoever brews the sticky potion.
    about: "Potion: sticky"
    question: Which wizard brews the sticky potion?
    answer: One word from {who} set him free, and then they shook hands, which was a mistake.
  - title: A Present for Tansy
    text: >-
      Tansy will be three hundred on Sunday, and the tower’s cook is knitting her a hat. It has to match her cloak. The
      wool shop shuts in ten minutes, and the cook’s mind has gone blank.
    about: "Wizard: Tansy"
    seeks: Cloak
    question: What colour is Tansy’s cloak?
    answer: The cook bought {answer} wool, and Tansy said the hat made her look two hundred again.
  - title: Mole Pops Up
    text: >-
      Mole took a wrong turn and came up through the bottom floor of the wizards’ tower. He has made a terrible mess of
      the rug. He is writing a note to say sorry.
    about: "Floor: first"
    question: Which wizard lives on the bottom floor?
    answer: Mole’s note went to {who}, who had always wanted a cellar.
  - title: Too Wise by Half
    text: >-
      All of a sudden, the village children are getting every sum right. Their teacher has found a feather in the homework
      pile. She is off to the tower to see a wizard about an owl.
    about: "Pet: owl"
    question: Which wizard keeps an owl?
    answer: The teacher spoke to {who}, and now the owl does the marking instead.
  - title: Night Light
    text: >-
      The lighthouse lamp has broken, and the fishing boats are still at sea. The keeper rows to the wizards’ tower as
      fast as she can. One jar of glowing potion would see them home.
    about: "Potion: glowing"
    question: Which wizard brews the glowing potion?
    answer: Every boat got back safely, and {who} has free fish for life.
  - title: Rainbows on the Stairs
    text: >-
      Each morning the sun shines through a crystal wand, and a rainbow pops out of the tower. A leprechaun has a pot to
      leave at the end of it. He only needs to know the floor.
    about: "Wand: crystal"
    seeks: Floor
    question: On which floor does the wizard with the crystal wand live?
    answer: He left the pot on floor {answer}, where it is now used for soup.

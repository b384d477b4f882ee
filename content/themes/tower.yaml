name: The wizards’ tower
description: For children. One wizard on each floor, with a cloak, a pet and a spell.
cover:
  motifs: [castle, crystal-ball, magic-wand, owl, scroll, dragon]
  colour: purple
  headline: Which wizard lives where?
words: { verb: lives, person: wizard, people: wizards, which: Which wizard, who: who }
axis:
  name: Floor
  kind: floor
  is: lives on [floor {item}]
  isNot: ["does not live on floor {item}", "is not on floor {item}"]
categories:
  - name: Wizard
    who: "{item}"
    items: [Aldo, Brina, Cosmo, Elba, Fergus, Griselda, Hazel, Juno, Mungo, Orla, Quill, Tansy, Wilf, Zora]
  - name: Cloak
    who: the wizard in {item}
    is: ["wears [the {item} cloak]", "wears {item}"]
    isNot: ["does not wear the {item} cloak", "does not wear {item}"]
    mention: the {item} cloak
    items: [black, blue, gold, green, purple, red, silver, white]
  - name: Pet
    who: ["the {item}’s owner", "the wizard with the {item}"]
    is: keeps [{a item}]
    isNot: does not keep {a item}
    to: the {item} belongs to
    notTo: the {item} does not belong to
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
    who: ["whoever casts the {item} spell", "the wizard with the {item} spell"]
    is: casts [the {item}] spell
    isNot: does not cast the {item} spell
    mention: the {item} spell
    items: [dancing, echo, freezing, growing, mending, shrinking, tickling, vanishing]
  - name: Wand
    who: ["the owner of the {item} wand", "whoever has the {item} wand"]
    is: has [the {item}] wand
    isNot: does not have the {item} wand
    mention: the {item} wand
    items: [bamboo, copper, crystal, holly, iron, maple, oak, willow]
  - name: Potion
    who: ["whoever brews the {item} potion", "the maker of the {item} potion"]
    is: brews [the {item} potion]
    isNot: does not brew the {item} potion
    mention: the {item} potion
    items: [fizzy, glowing, lumpy, minty, salty, smelly, sour, sticky]
  - name: Flies on
    who: ["whoever flies the {item}", "the wizard on the {item}"]
    is: flies [the {item}]
    isNot: does not fly the {item}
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
sentences:
  before:
    - "{a} lives somewhere below {b}."
    - "{b} lives somewhere above {a}."
    - "{b} lives higher up than {a}."
    - "{a} lives lower down than {b}."
  directly:
    - "{a} lives directly below {b}."
    - "{b} lives directly above {a}."
    - "{b} lives one floor up from {a}."
    - "{a} lives one floor down from {b}."
  offset:
    - "{a} lives {gap} below {b}."
    - "{b} lives {gap} above {a}."
    - "{b} is {gap} up from {a}."
    - "{a} is {gap} down from {b}."
  apart:
    - "{a} lives either {gap} above or {gap} below {b}."
    - "{a} and {b} live {gap} apart."
  nextTo:
    - "{a} lives directly above or directly below {b}."
    - "{a} and {b} live one floor apart."
    - "{a} and {b} are on neighbouring floors."
stories:
  - title: A Very Small King
    text: >-
      BY ORDER OF THE KING. His Majesty’s trousers have become too small. This is the fault of the trousers. Of the
      {count} wizards on the {count} floors of the tower, the one with the shrinking spell will come and make His
      Majesty fit them.
    about: "Spell: shrinking"
    question: Which wizard knows the shrinking spell?
    answer: The king is cross with {who}, but he fits his trousers now, and also his teacup.
    asides: [{ about: "Spell: shrinking", text: who had better be careful }]
  - title: Head in the Clouds
    text: >-
      A cloud has got stuck on the tower, where {count} wizards live, one to a floor. The farmers need it to move
      along. One push from the top window would do, if they knew what name to shout.
    about: "Floor: last"
    question: Which wizard lives on the top floor?
    answer: One poke from {who}, and the turnips got their rain.
  - title: Toast for Breakfast
    text: >-
      The baker’s oven has gone out, and the whole village is waiting for bread. One puff from a dragon would light
      it. Off he runs to the tower, with its {count} floors, {count} wizards and {count} pets.
    about: "Pet: dragon"
    question: Which wizard keeps a dragon?
    answer: Along came {who} with the dragon, and that day everyone had toast.
    asides: [{ about: "Pet: dragon", text: who has no eyebrows left }]
  - title: Hold Your Nose
    text: >-
      “Good bordig,” says the mayor, who has a peg on her nose. “I hab cub about the pong.” There are {count} wizards
      in the tower, each brewing on a different floor, and she does not want to open more doors than she must.
    about: "Potion: smelly"
    seeks: Floor
    question: On which floor is the smelly potion brewed?
    answer: On floor {answer} she learned that it was a cure for blocked noses.
    asides: [{ about: "Potion: smelly", text: who cannot smell a thing }]
  - title: Splashdown
    text: >-
      Dear Wizards (all {count} of you, on every floor), It has not rained this week, yet I have been soaked three
      times. Each time, a bathtub was flying over. I enclose a small gift for the driver. Yours damply, Mrs Tibbs.
    about: "Flies on: bathtub"
    question: Which wizard rides the flying bathtub?
    answer: The gift went to {who}. It was a plug.
    asides: [{ about: "Flies on: bathtub", text: who takes corners too fast }]
  - title: The Apprentice’s First Day
    text: >-
      Pip starts work with Mungo today. The tower has {count} floors, a wizard on each, and no names on the doors. The
      last boy who knocked at the wrong one is still a hatstand.
    about: "Wizard: Mungo"
    seeks: Floor
    question: On which floor does Mungo live?
    answer: Pip knocked on floor {answer}, and Mungo set him to dusting the hatstand.
    asides: [{ about: "Wizard: Mungo", text: who does not like to be kept waiting }]
  - title: Bless You!
    text: >-
      Somebody sneezed in the middle of a vanishing spell, and the village bridge has gone. From the wrong side of the
      river, the milkman can see {count} wizards peeping out of the tower, one on each floor.
    about: "Spell: vanishing"
    question: Which wizard knows the vanishing spell?
    answer: Back came the bridge, as soon as {who} had sneezed backwards.
    asides: [{ about: "Spell: vanishing", text: who needs a tissue }]
  - title: A Wand in Leaf
    text: >-
      Gardener’s diary. Monday: found a willow wand on the lawn. Tuesday: it has roots. Wednesday: tried to mow near
      it. Thursday: mower is still a swan. Friday: shall try all {count} floors of that tower until I find the wizard.
    about: "Wand: willow"
    question: Which wizard owns the willow wand?
    answer: I fetched {who}, who now keeps the wand in a flowerpot.
    asides: [{ about: "Wand: willow", text: who owes me a mower }]
  - title: Kiss Me Quick
    text: >-
      Princess Maud has read that a toad may be a prince under a spell. There are {count} wizards in the tower, with a
      floor and a pet each, and one of the pets is a toad. It seems only polite to ask its owner first.
    about: "Pet: toad"
    question: Which wizard keeps a toad?
    answer: The princess got a yes from {who}, but a firm no from the toad.
  - title: The Queen Who Never Laughed
    text: >-
      I have tried jokes. I have tried falling over. I have sat in a pie. I am the best jester in the land, and the
      queen has not laughed for seven years! But on one of these {count} floors lives a wizard with a tickling spell.
    about: "Spell: tickling"
    question: Which wizard knows the tickling spell?
    answer: Thanks to {who}, the queen laughed until her crown fell off.
    asides: [{ about: "Spell: tickling", text: who is my only hope }]
  - title: Wash Day at the Tower
    text: >-
      The laundry goblin washes for {count} wizards, one on each floor. The purple cloak is homesick, and keeps trying
      to climb out of his basket.
    about: "Cloak: purple"
    question: Which wizard wears the purple cloak?
    answer: The cloak flew straight to {who} and wrapped itself round in a hug.
    asides: [{ about: "Cloak: purple", text: who must be feeling chilly }]
  - title: Skating in June
    text: >-
      “It’s too hot,” said Bea. “I wish the duck pond was ice,” said Sam. They looked at each other. Then they looked
      at the tower, with its {count} floors and {count} wizards. “One of them does a freezing spell,” said Bea. “Get
      your skates.”
    about: "Spell: freezing"
    seeks: Floor
    question: On which floor does the freezing expert live?
    answer: They asked nicely on floor {answer}, and even the ducks had a skate.
    asides: [{ about: "Spell: freezing", text: who wears mittens all year }]
  - title: Parking Ticket
    text: >-
      PARKING TICKET. Vehicle: armchair. Where parked: in the air, in front of the town clock. Owner: one of the
      {count} wizards at the tower. Floor: not known. Fine: ten large coins, and they must still be coins in the
      morning.
    about: "Flies on: armchair"
    question: Which wizard rides the flying armchair?
    answer: The ticket was handed to {who}, turned into a moth and flew off.
    asides: [{ about: "Flies on: armchair", text: who has been warned before }]
  - title: Stuck on You
    text: >-
      The postman put his hand on the stair rail on Tuesday. It is now Thursday. Wizards from all {count} floors have
      brought him tea, but he would really like to meet the one who brews the sticky potion.
    about: "Potion: sticky"
    question: Which wizard brews the sticky potion?
    answer: One word from {who} set him free, and then they shook hands, which was a mistake.
    asides: [{ about: "Potion: sticky", text: who really should wipe up }]
  - title: A Present for Tansy
    text: >-
      Tansy will be three hundred on Sunday, and the cook is knitting her a hat to match her cloak. But with {count}
      wizards to feed, on {count} floors, who has time to look at cloaks? The wool shop shuts in ten minutes.
    about: "Wizard: Tansy"
    seeks: Cloak
    question: What colour is Tansy’s cloak?
    answer: The cook bought {answer} wool, and Tansy said the hat made her look two hundred again.
    asides: [{ about: "Wizard: Tansy", text: who must not find out }]
  - title: Too Wise by Half
    text: >-
      All of a sudden, the village children are getting every sum right. Their teacher has found an owl’s feather in
      the homework. She is off to the tower, and will question all {count} wizards, floor by floor, if she has to.
    about: "Pet: owl"
    question: Which wizard keeps an owl?
    answer: The teacher spoke to {who}, and now the owl does the marking instead.
    asides: [{ about: "Pet: owl", text: who is in for a stern talk }]
  - title: Night Light
    text: >-
      The lighthouse lamp has broken, and the fishing boats are still at sea. One jar of glowing potion would see them
      home. It is brewed in the tower, by one of {count} wizards, and there is no time to try every floor.
    about: "Potion: glowing"
    question: Which wizard brews the glowing potion?
    answer: Every boat got back safely, and {who} has free fish for life.
    asides: [{ about: "Potion: glowing", text: who never needs a candle }]
  - title: Rainbows on the Stairs
    text: >-
      Each morning the sun shines through a crystal wand, and a rainbow pops out of the tower. A leprechaun has a pot
      to leave at the end of it. With {count} wizards on {count} floors, he would like to get it right. The pot is
      heavy.
    about: "Wand: crystal"
    seeks: Floor
    question: On which floor does the crystal wand’s owner live?
    answer: He left the pot on floor {answer}, where it is now used for soup.
  - title: One Wizard to a Floor
    text: >-
      The tower on Crooked Hill has {count} floors, and a wizard lives on each. Every wizard keeps a pet.
    about: "Pet: raven"
    question: Which wizard keeps the raven?
    answer: The raven belongs to {who}.
  - title: Spell Practice
    text: >-
      Every morning, the {count} wizards in the tower practise their best spells. They keep to their own floors, to be
      safe.
    about: "Spell: mending"
    question: Which wizard casts the mending spell?
    answer: The mending spell is cast by {who}.
  - title: Brewing Day
    text: >-
      Friday is brewing day at the wizards’ tower. There is a different potion bubbling on each of its {count} floors.
    about: "Potion: fizzy"
    question: Which wizard brews the fizzy potion?
    answer: The fizzy potion is brewed by {who}.
  - title: No Stairs
    text: >-
      The wizards’ tower was built without any stairs. So each of the {count} wizards has something to fly home on.
    about: "Flies on: carpet"
    question: Which wizard flies the carpet?
    answer: The carpet is flown by {who}.
  - title: Dressed for the Feast
    text: >-
      Tonight is the Midsummer Feast. On every floor of the tower, one of {count} wizards is putting on a best cloak.
    about: "Cloak: silver"
    question: Which wizard wears the silver cloak?
    answer: The silver cloak is worn by {who}.
  - title: The Wand Maker Calls
    text: >-
      Once a year, the wand maker visits the tower. She goes from floor to floor and checks the wands of all {count}
      wizards.
    about: "Wizard: Orla"
    seeks: Wand
    question: Which wand does Orla have?
    answer: Orla has the {answer} wand.

name: The wizards’ tower
description: For children. One wizard on each floor, with a cloak, a pet and a spell.
words: { verb: lives, person: wizard, people: wizards, which: Which wizard }
stories:
  - A crooked tower has {count} floors, and one wizard lives on each. You are the new apprentice, and you must not knock at the wrong door.
  - "{count} wizards share a tall, thin tower, one to a floor. A sneeze in the middle of a spell has scrambled the tower’s guest book."
  - The king’s messenger has letters for {count} wizards, one on each floor of a tower. The talking doorknocker will give only hints.
titles:
  patterns: ["{event} {tower}"]
  words:
    event: [The Wizards of, Hocus-Pocus at, A Bang from, Spellbound at, The Stairs of, Mischief at, Full Moon over, A Puff of Smoke at,
      The Apprentice of, Bubbling Pots at, Magic Lessons at, The Secret Door of, Strange Lights at, Abracadabra at]
    tower: [Cobweb Keep, Crooked Spire, Cauldron Castle, Dizzy Tower, Fumble Turret, Gargoyle Keep, Hiccup Hall, Moonbeam Tower,
      Mumble Manor, Pointy Peak, Riddle Rock, Stardust Spire, Teetering Tower, Toadstool Turret, Whisper Keep, Wobble Castle]
axis:
  name: Floor
  kind: floor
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
    items: [bat, cat, dragon, hare, newt, owl, raven, spider, toad]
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
    items: [armchair, bathtub, bicycle, broom, carpet, ladder, mop, teapot]

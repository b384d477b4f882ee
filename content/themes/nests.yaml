name: A row of nests
description: Invented creatures with names in three parts, on a tropical island or in a mythical land.
words: { verb: lives, place: nest, places: nests, person: creature, people: creatures, which: Which creature }
axis:
  name: Nest
  kind: row
  is: ["lives in [nest {item}]", "lives in the {ordinal} nest"]
  isNot: ["does not live in nest {item}", "does not live in the {ordinal} nest"]
join:
  - { name: Name, categories: [Name start, Name middle, Name end], separator: "" }
categories:
  - name: Name start
    who: the creature whose name starts with “{item}”
    is: has a name that starts with [“{item}”]
    isNot: does not have a name that starts with “{item}”
    mention: “{item}”
    items: [Bim, Chik, Flib, Gog, Jum, Kip, Mung, Pob, Snaz, Wub, Zig]
  - name: Name middle
    who: the creature whose name has “{item}” in the middle
    is: has [“{item}”] in the middle of its name
    isNot: does not have “{item}” in the middle of its name
    mention: “{item}”
    items: [alla, amba, etti, iffy, inko, olo, oppa, umi, uzza]
  - name: Name end
    who: the creature whose name ends in “{item}”
    is: has a name that ends in [“{item}”]
    isNot: does not have a name that ends in “{item}”
    mention: “{item}”
    items: [bee, doo, fizz, loon, nut, pop, roo, tang, wink]
  - name: Colour
    who: the {item} creature
    is: is [{item}]
    isNot: is not {item}
    mention: the {item} creature
    items: [blue, crimson, green, orange, pink, purple, turquoise, yellow]
  - name: Food
    who: the {item} eater
    is: eats [{item}]
    isNot: does not eat {item}
    mention: the {item} eater
    items: [banana, coconut, guava, jackfruit, lychee, mango, papaya, pineapple, starfruit]
  - name: Treasure
    who: the creature with the {item}
    is: guards [the {item}]
    isNot: does not guard the {item}
    mention: the {item}
    items: [anchor, compass, conch, doubloon, flip-flop, pearl, snorkel, spyglass, sun hat]
  - name: Call
    who: the creature that {item}s
    is: "{item}s"
    isNot: does not {item}
    mention: the {item}
    items: [chirp, croak, giggle, honk, hoot, purr, squeak, whistle, yodel]
  - name: Lining
    who: the creature that sleeps on {item}
    is: sleeps on [{item}]
    isNot: does not sleep on {item}
    mention: the bed of {item}
    items: [bamboo, driftwood, ferns, moss, palm leaves, petals, sand, seaweed]
  - name: Smoothie
    optional: true
    who: the creature with the {item} smoothie
    is: sips [the {item} smoothie]
    isNot: does not sip the {item} smoothie
    mention: the {item} smoothie
    items: [ginger, kiwi, lime, melon, mint, peach, tamarind, vanilla]
  - name: Bottle cap
    optional: true
    who: the collector of {item} bottle caps
    is: collects [{item} bottle caps]
    isNot: does not collect {item} bottle caps
    mention: the {item} cap
    items: [bent, checked, giant, rusty, shiny, spotted, striped, tiny]
sentences:
  nextTo:
    - "{a} lives directly beside {b}, on one side or the other."
    - "{a} and {b} live next door to each other, in either order."
variants:
  tropical:
    stories:
      - On a hot little island, {count} creatures new to science live in a row of nests, one in each. Your field notes got soaked on the way ashore.
      - High above a lagoon hangs a row of {count} nests, each home to one shy creature. The island’s ranger has had only glimpses of them.
      - A ship’s naturalist has found {count} odd creatures in a row of {count} nests at the edge of the jungle. Help to finish the logbook.
    titles:
      patterns: ["{event} {spot}"]
      words:
        event: [The Nests of, Sunrise over, A Rustle in, The Creatures of, Monsoon Season in, Field Notes from, Bedtime in,
          An Expedition to, Strange Tracks in, Hatching Day in, Deep in, A Hullabaloo in, Castaway in, New Arrivals in]
        spot: [Barefoot Bay, Calypso Cove, Coral Creek, Cutlass Cove, Firefly Forest, Hammock Bay, Hibiscus Hollow, Lazy Lagoon,
          Mangrove Marsh, Monkey Gorge, Parrot Valley, Rainbow Ravine, Tangle Jungle, Toucan Grove, Turtle Bay, Volcano Valley]
  mythical:
    stories:
      - Beyond the edge of every map, {count} fabulous creatures live in a row of nests, one in each. The old legends tell only a little about them.
      - On a ledge above the clouds is a row of {count} nests, each home to one enchanted creature. A wizard’s notes on them have half faded away.
      - The royal bestiary has a blank page for {count} rare creatures that live in a row of {count} nests. You have been sent to fill it in.
    titles:
      patterns: ["{event} {spot}"]
      words:
        event: [The Legend of, Moonrise over, The Beasts of, A Quest to, Whispers from, The Secret of, Wings over, The Ballad of,
          Twilight on, A Spell on, The Hatchlings of, Midnight on, Tales from, The Mists of]
        spot: [Cloudspire, Dragontooth Ridge, Elfin Edge, Everfrost Peak, Ogre’s Stair, Glimmer Fell, Goblin Crag, Griffin Rock,
          Hollow Hill, Mount Mirage, Phoenix Point, Sorcerer’s Tor, Starfall Cliff, Thunder Heath, Troll Mountain, Wishing Moor]
    categories:
      - { name: Name start, items: [Bal, Cael, Drak, Fen, Gryph, Lum, Myr, Syl, Thal, Vor, Zeph] }
      - { name: Name middle, items: [ado, ari, ela, essa, ime, iva, ora, oxi, una] }
      - { name: Name end, items: [dor, fax, gorn, lith, mir, nox, quill, thas, wyn] }
      - { name: Colour, items: [amber, bronze, emerald, golden, ivory, ruby, silver, violet] }
      - { name: Food, items: [fire, fog, frost, gossamer, ice, lightning, pollen, smoke, stardust] }
      - { name: Treasure, items: [amulet, crown, goblet, harp, lantern, orb, scroll, shield, wand] }
      - { name: Call, items: [bellow, chant, chime, growl, howl, roar, rumble, sigh, warble] }
      - { name: Lining, items: [ashes, coins, crystals, embers, feathers, heather, silk, snow] }
      - { name: Smoothie, items: [dewdrop, elfberry, honey, moonbeam, nectar, nettle, starlight, sunset] }

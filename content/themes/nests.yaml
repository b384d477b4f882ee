name: A row of nests
description: Invented creatures with names in three parts, on a tropical island or in a mythical land.
words: { verb: lives, place: nest, places: nests, person: creature, people: creatures, which: Which creature, who: which }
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
    - "{a} lives next door to {b}."
    - "{a} and {b} live next door to each other."
variants:
  tropical:
    stories:
      - title: New to Science
        text: >-
          Professor Okafor has waited forty years to discover something, and this morning it looked out of a nest at her.
          It was turquoise. The supply boat leaves at noon with her report, and she insists on using the creature’s own
          name.
        about: "Colour: turquoise"
        seeks: Name
        question: What is the turquoise creature called?
        answer: The report announced {answer} to the world, and the creature slept through the fuss.
      - title: The Other Flip-Flop
        text: >-
          The island’s ranger has been walking in circles since Tuesday, when one flip-flop vanished from outside his hut.
          He knows that each of the {count} creatures guards a treasure. He would like to put his hand into as few nests
          as possible.
        about: "Treasure: flip-flop"
        seeks: Nest
        question: In which nest is the flip-flop?
        answer: He found it in nest {answer}, and had to hand over a sock in exchange.
      - title: Alps in the Tropics
        text: >-
          A Swiss yachtsman, three years from home, has sailed into the lagoon and burst into tears. Something in the
          trees is yodelling. He is rowing ashore to find its nest and join in.
        about: "Call: yodel"
        seeks: Nest
        question: In which nest is the creature that yodels?
        answer: The duet at nest {answer} went on until sunrise.
      - title: High Tide
        text: >-
          Tonight brings the highest tide of the year, and nest {first} hangs lowest over the water. The lighthouse keeper
          has a dry hatbox ready. These creatures will come out only for someone who calls them by their full name.
        about: "Nest: first"
        seeks: Name
        question: What is the creature in the first nest called?
        answer: “{answer}!” called the keeper, and she has not had the hatbox back since.
      - title: Look Out Below
        text: >-
          Empty coconut shells keep dropping out of the trees, and one has just gone through the expedition’s only teapot.
          The cook has decided to move his kitchen. First he must know which of the {count} nests to keep away from.
        about: "Food: coconut"
        seeks: Nest
        question: In which nest is the coconut eater?
        answer: He set up well clear of nest {answer}, and now serves the tea in the shells.
      - title: North by Nowhere
        text: >-
          Captain Reyes cannot sail until she gets her compass back, and the creature that is sitting on it will not
          budge. Threats have failed, and so has poetry. The cabin boy suggests a bribe, if anyone knows what it eats.
        about: "Treasure: compass"
        seeks: Food
        question: What does the creature with the compass eat?
        answer: A little {answer} did it, and the ship caught the evening tide.
      - title: Who’s Laughing?
        text: >-
          Whenever Sir Digby begins to speak to the camera, something in the nests behind him giggles. This is the
          nineteenth take. The director has given up and wants it in the film, so she must tell the cameraman what to look
          for.
        about: "Call: giggle"
        seeks: Colour
        question: What colour is the creature that giggles?
        answer: The {answer} creature stole the show, and has been offered a series.
      - title: A Message in a Bottle
        text: >-
          The bottle took six years to reach the island. The letter inside, from a duchess, offers a castle in exchange
          for the famous pearl. The postmaster must deliver it to the creature concerned, and regulations call for a name.
        about: "Treasure: pearl"
        seeks: Name
        question: What is the creature with the pearl called?
        answer: The letter went to {answer}, who kept the pearl and the bottle too.
      - title: Worth the Climb?
        text: >-
          There is treasure of some kind in nest {last}. A castaway has been gazing up at that nest for months, and has
          built a ladder out of old oars. Before he risks his neck, he would like to know what he is climbing for.
        about: "Nest: last"
        seeks: Treasure
        question: What does the creature in the last nest guard?
        answer: It was the {answer}, and from the top of the ladder he saw a ship.
      - title: Sandy Sheets
        text: >-
          Every night a fine trickle of sand falls from one of the nests into the hammock of the ship’s doctor. She has
          nothing against the creature’s choice of bedding. She merely wishes to offer it a tray.
        about: "Lining: sand"
        seeks: Nest
        question: In which nest is the creature that sleeps on sand?
        answer: The tray went into nest {answer}, and now she is kept awake by drumming.
      - title: Short of a Pineapple
        text: >-
          Auntie Lani counts her pineapples every evening, and every morning there is one fewer, with a flower left in its
          place. She considers this a fair price. She would like to put her best customer’s name in the account book.
        about: "Food: pineapple"
        seeks: Name
        question: What is the pineapple eater called?
        answer: The book now has a page for {answer}, with the payments pressed inside.
      - title: Sound Effects
        text: >-
          The radio station has sent a man halfway round the world to record the island’s creatures, nest by nest. He now
          finds that he did nest {first} with the microphone switched off. He will have to make the noise himself.
        about: "Nest: first"
        seeks: Call
        question: What sound does the creature in the first nest make?
        answer: Two million listeners heard him {answer}, and only his mother noticed.
  mythical:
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
    stories:
      - title: No Crown, No Coronation
        text: >-
          The coronation is at noon, and the crown was last seen leaving by a window. The Lord Chamberlain has climbed to
          the ledge above the clouds, where {count} creatures sit tight on their treasures. He has courage enough for one
          nest.
        about: "Treasure: crown"
        seeks: Nest
        question: In which nest is the crown?
        answer: He borrowed it from nest {answer}, on a promise to have it back by dark.
      - title: Speak My Name
        text: >-
          The silver creature, says the legend, must grant a wish to anyone who greets it by name. A goatherd has climbed
          for nine days to try her luck. She is allowed one guess, and she has had plenty of time to think.
        about: "Colour: silver"
        seeks: Name
        question: What is the silver creature called?
        answer: “Good morning, {answer},” she said, and wished for an easier way down.
      - title: A Clear Day at Last
        text: >-
          The valley has not seen the sun since autumn, and the washing will not dry. Word has reached the miller that one
          of the creatures on the mountain eats fog. He has set out with an invitation to dinner.
        about: "Food: fog"
        seeks: Nest
        question: In which nest is the fog eater?
        answer: The guest from nest {answer} cleared the whole valley and asked about pudding.
      - title: The Blank Page
        text: >-
          Brother Anselm has painted every beast in the royal bestiary but one. The creature in nest {last} comes out only
          after dark, and his candle always blows out. The king wants the book by Friday.
        about: "Nest: last"
        seeks: Colour
        question: What colour is the creature in the last nest?
        answer: He painted it {answer}, and gave it a kinder face than it deserved.
      - title: A Bard Without Strings
        text: >-
          Taliesa the bard put her harp down for a moment on the mountain, and has been singing unaccompanied ever since.
          The creature that guards it will give it up for one thing only: a ballad all about itself.
        about: "Treasure: harp"
        seeks: Name
        question: What is the creature with the harp called?
        answer: “The Lay of {answer}” ran to ninety verses, and she had the harp back after four.
      - title: Borrowing a Light
        text: >-
          Every hearth in the village has gone out on the longest night of the year. The smith’s daughter has been sent up
          the crag with a clay pot, because one of the {count} creatures there sleeps on embers.
        about: "Lining: embers"
        seeks: Nest
        question: In which nest is the creature that sleeps on embers?
        answer: She filled her pot at nest {answer}, and left her mittens as a present.
      - title: Sir Bertram Thinks Again
        text: >-
          Sir Bertram has sworn to face the creature that roars, and was very brave about it at the feast. Now that he can
          hear it, he has sent his squire ahead with one small question about its diet.
        about: "Call: roar"
        seeks: Food
        question: What does the creature that roars eat?
        answer: On hearing that it ate only {answer}, Sir Bertram became brave again.
      - title: Keeper of the Pass
        text: >-
          No traveller may cross the mountain without a pass from the creature in nest {first}. A pedlar has filled in the
          form in triplicate, with a goose feather, in a gale. Only the top line is blank: “Name of Beast”.
        about: "Nest: first"
        seeks: Name
        question: What is the creature in the first nest called?
        answer: He wrote “{answer}”, and was stamped, with a large foot, and let through.
      - title: Where Did the Storm Go?
        text: >-
          The weather witch ordered a fine storm for her birthday, and got nothing but thunder. Something had swooped out
          of the nests and eaten all the lightning. She wants a description, so that she can shoo it away next year.
        about: "Food: lightning"
        seeks: Colour
        question: What colour is the lightning eater?
        answer: It was the {answer} one, and it still had hiccups that lit up the sky.
      - title: Small Change
        text: >-
          The royal tax collector has learned that a creature on the high ledge sleeps on a heap of coins. He has never
          let anyone off yet. His demand is sealed and ready, but it is not lawful without a name.
        about: "Lining: coins"
        seeks: Name
        question: What is the creature that sleeps on coins called?
        answer: The demand was served on {answer}, who found it made an excellent pillow.
      - title: Why So Sad?
        text: >-
          Each evening a great sigh rolls down from the nests and turns every windmill in the kingdom. The millers are
          delighted, but the young queen is worried. She has put on her boots and is going up to ask what the matter is.
        about: "Call: sigh"
        seeks: Nest
        question: In which nest is the creature that sighs?
        answer: At nest {answer} she learned that it simply loves the view.
      - title: The Enchanter’s Errand
        text: >-
          “Bring me what is guarded in the last nest,” said the old enchanter, “and you may be my apprentice.” Odo has got
          as far as the foot of the cliff. It would help to know what size of sack to take up.
        about: "Nest: last"
        seeks: Treasure
        question: What does the creature in the last nest guard?
        answer: Odo asked politely for the {answer}, which nobody had ever thought of doing.

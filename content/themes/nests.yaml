name: A row of nests
description: Invented creatures with names in three parts, on a tropical island or in a mythical land.
cover:
  motifs: [nest-with-eggs, bird, owl, feather, hatching-chick, duck]
  colour: teal
  headline: Whose nest is whose?
words: { verb: lives, place: nest, places: nests, person: creature, people: creatures, which: Which creature, who: which }
axis:
  name: Nest
  kind: row
  is: ["lives in [nest {item}]", "lives in the {ordinal} nest"]
  isNot: ["does not live in nest {item}", "does not live in the {ordinal} nest", "is not in nest {item}"]
join:
  - { name: Name, categories: [Name start, Name middle, Name end], separator: "" }
categories:
  - name: Name start
    who: the “{item}-” creature
    is: starts its name with [“{item}”]
    isNot: does not start its name with “{item}”
    mention: “{item}”
    items: [Bim, Chik, Flib, Gog, Jum, Kip, Mung, Pob, Snaz, Wub, Zig]
  - name: Name middle
    who: the “-{item}-” creature
    is: has [“{item}”] in the middle of its name
    isNot: does not have “{item}” in the middle of its name
    mention: “{item}”
    items: [alla, amba, etti, iffy, inko, olo, oppa, umi, uzza]
  - name: Name end
    who: the “-{item}” creature
    is: ends its name with [“{item}”]
    isNot: does not end its name with “{item}”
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
    who: ["the {item}’s guardian", "the creature guarding the {item}"]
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
    is: drinks [the {item} smoothie]
    isNot: does not drink the {item} smoothie
    mention: the {item} smoothie
    items: [ginger, kiwi, lime, melon, mint, peach, tamarind, vanilla]
  - name: Bottle cap
    optional: true
    who: the collector of {item} caps
    is: collects [{item} bottle caps]
    isNot: does not collect {item} bottle caps
    mention: the {item} cap
    items: [bent, checked, giant, rusty, shiny, spotted, striped, tiny]
sentences:
  before:
    - "{a} lives somewhere to the left of {b}."
    - "{b} lives somewhere to the right of {a}."
    - "{a} is somewhere left of {b}."
    - "{b} is somewhere right of {a}."
  directly:
    - "{a} lives directly to the left of {b}."
    - "{b} lives directly to the right of {a}."
    - "{a} is just left of {b}."
    - "{b} is just right of {a}."
  nextTo:
    - "{a} lives next door to {b}."
    - "{a} and {b} have neighbouring nests."
    - "{a} lives beside {b}."
variants:
  tropical:
    stories:
      - title: New to Science
        text: >-
          Forty years I have waited to discover something, and this morning I found {count} of them, in a row of
          nests! One is turquoise! Each has a name in three parts, and answers to it! The boat leaves at noon with my
          report, and my hand is shaking too much to spell.
        about: "Colour: turquoise"
        seeks: Name
        question: What is the turquoise creature called?
        answer: The report announced {answer} to the world, and the creature slept through the fuss.
        asides: [{ about: "Colour: turquoise", text: which will make my reputation }]
      - title: The Other Flip-Flop
        text: >-
          The island’s ranger has been walking in circles since Tuesday, when one flip-flop vanished from outside his
          hut. Each of the {count} creatures guards a treasure, and he would like to put his hand into as few nests as
          possible.
        about: "Treasure: flip-flop"
        seeks: Nest
        question: In which nest is the flip-flop?
        answer: He found it in nest {answer}, and had to hand over a sock in exchange.
        asides: [{ about: "Treasure: flip-flop", text: which has no use for it whatever }]
      - title: Alps in the Tropics
        text: >-
          Dear Mother, Three years at sea and I had not once been homesick. Tonight I anchored under a row of {count}
          nests, and one of the creatures in them began to yodel. I am rowing ashore to join in. Please send cheese.
          Your loving Urs.
        about: "Call: yodel"
        seeks: Nest
        question: In which nest is the yodeller?
        answer: The duet at nest {answer} went on until sunrise.
        asides: [{ about: "Call: yodel", text: which has a lovely top note }]
      - title: High Tide
        text: >-
          TIDE WARNING. Of the {count} nests on the shore, nest {first} hangs lowest and will be under water by
          midnight. A dry hatbox has been provided. The creature will come out only if called by all three parts of
          its name.
        about: "Nest: first"
        seeks: Name
        question: What is the creature in the first nest called?
        answer: “{answer}!” called the lighthouse keeper, and she has not had the hatbox back since.
      - title: Look Out Below
        text: >-
          “That was our only teapot,” says the expedition’s cook. He picks a coconut shell out of the pieces and looks
          up. From {count} nests, {count} creatures look back at him, chewing.
        about: "Food: coconut"
        seeks: Nest
        question: In which nest is the coconut eater?
        answer: He set up well clear of nest {answer}, and now serves the tea in the shells.
        asides: [{ about: "Food: coconut", text: which has shocking table manners }]
      - title: North by Nowhere
        text: >-
          Ship’s log. Monday: compass stolen by one of the {count} creatures nesting above the bay. Tuesday: tried
          threats. Wednesday: tried poetry. Thursday: the cabin boy asks whether anybody has tried feeding it.
        about: "Treasure: compass"
        seeks: Food
        question: What does the compass’s guardian eat?
        answer: A little {answer} did it, and the ship caught the evening tide.
        asides: [{ about: "Treasure: compass", text: which was unmoved by the poetry }]
      - title: Who’s Laughing?
        text: >-
          “Here,” whispers Sir Digby to the camera, “in these {count} nests, live the shyest creatures on earth.”
          Something giggles. It is the nineteenth take. “Forget Digby,” says the director. “Get me that one. What does
          it look like?”
        about: "Call: giggle"
        seeks: Colour
        question: What colour is the giggler?
        answer: The {answer} creature stole the show, and has been offered a series.
        asides: [{ about: "Call: giggle", text: which has perfect timing }]
      - title: A Message in a Bottle
        text: >-
          The bottle took six years to reach the island. Inside, a duchess offers a castle in exchange for the famous
          pearl. The postmaster has {count} nests on his route, with a creature in each, and regulations call for a
          full name: start, middle and end.
        about: "Treasure: pearl"
        seeks: Name
        question: What is the pearl’s guardian called?
        answer: The letter went to {answer}, who kept the pearl and the bottle too.
        asides: [{ about: "Treasure: pearl", text: which has never wanted a castle }]
      - title: Worth the Climb?
        text: >-
          Day 212 on this island. Still nobody to talk to but the {count} creatures in the nests overhead, and each is
          hiding some treasure. Have built a ladder out of oars. It will reach nest {last}, once. I should like to
          know what I am risking my neck for.
        about: "Nest: last"
        seeks: Treasure
        question: What does the creature in the last nest guard?
        answer: It was the {answer}, and from the top of the ladder I saw a ship.
      - title: Sandy Sheets
        text: >-
          The ship’s doctor has slung her hammock under a row of {count} nests, and every night sand trickles into her
          ear. She has nothing against the creature’s choice of bedding. She merely wishes to offer it a tray.
        about: "Lining: sand"
        seeks: Nest
        question: In which nest is the creature that sleeps on sand?
        answer: The tray went into nest {answer}, and now she is kept awake by drumming.
        asides: [{ about: "Lining: sand", text: which tosses and turns }]
      - title: Short of a Pineapple
        text: >-
          Every morning Auntie Lani is short of a pineapple, and a flower has been left in its place. She considers
          this a fair price. Her customer is one of {count} creatures in the nests behind the garden, and she would
          like its whole name for the account book.
        about: "Food: pineapple"
        seeks: Name
        question: What is the pineapple eater called?
        answer: The book now has a page for {answer}, with the payments pressed inside.
        asides: [{ about: "Food: pineapple", text: which always pays promptly }]
      - title: Sound Effects
        text: >-
          A radio station sent a man halfway round the world to record {count} creatures, nest by nest. Back home, he
          finds that he did nest {first} with the microphone off. He will have to make the noise himself.
        about: "Nest: first"
        seeks: Call
        question: What sound does the creature in the first nest make?
        answer: Two million listeners heard him {answer}, and only his mother noticed.
      - title: Island Survey
        text: >-
          A survey of the island has found {count} new creatures, nesting in a row above the beach. No two of them eat
          the same fruit.
        about: "Food: mango"
        seeks: Nest
        question: In which nest is the mango eater?
        answer: The mango eater lives in nest {answer}.
      - title: Dusk in the Lagoon
        text: >-
          At sunset, the {count} creatures that nest along the lagoon begin to call to one another. Each has a call of
          its own.
        about: "Call: croak"
        seeks: Nest
        question: In which nest is the creature that croaks?
        answer: The croak comes from nest {answer}.
      - title: Washed Ashore
        text: >-
          The {count} creatures of Gull Island like to collect what the tide brings in. Each has a name in three parts,
          and keeps one treasure in its nest.
        about: "Treasure: conch"
        seeks: Name
        question: What is the creature with the conch called?
        answer: The conch belongs to {answer}.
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
          The coronation is at noon, and the crown was last seen leaving by a window. The Lord Chamberlain has climbed
          to a ledge above the clouds, where {count} creatures sit tight on their treasures. He has courage enough for
          one nest.
        about: "Treasure: crown"
        seeks: Nest
        question: In which nest is the crown?
        answer: He borrowed it from nest {answer}, on a promise to have it back by dark.
        asides: [{ about: "Treasure: crown", text: which has no claim to the throne }]
      - title: Speak My Name
        text: >-
          High on the mountain, {count} creatures keep {count} nests, and each has a name in three parts. Greet the
          silver one rightly, and it must grant you a wish. Greet it wrongly, and you go home. A goatherd has climbed
          for nine days to try.
        about: "Colour: silver"
        seeks: Name
        question: What is the silver creature called?
        answer: “Good morning, {answer},” she said, and wished for an easier way down.
        asides: [{ about: "Colour: silver", text: which has been expecting her }]
      - title: A Clear Day at Last
        text: >-
          To the {count} creatures of the mountain nests, greetings. We have not seen the sun since autumn, and the
          washing will not dry. We hear that one of you eats fog. Do come to dinner. Come hungry. From all of us in
          the valley.
        about: "Food: fog"
        seeks: Nest
        question: In which nest is the fog eater?
        answer: The guest from nest {answer} cleared the whole valley and asked about pudding.
        asides: [{ about: "Food: fog", text: which will be most welcome }]
      - title: The Blank Page
        text: >-
          I, Brother Anselm, have painted all the beasts in the king’s book, save one. Of the {count} creatures on the
          crag, that in nest {last} comes forth only by night, and my candle blows out. The king wants it by Friday.
          Also my feet are cold.
        about: "Nest: last"
        seeks: Colour
        question: What colour is the creature in the last nest?
        answer: I painted it {answer}, and gave it a kinder face than it deserved.
      - title: A Bard Without Strings
        text: >-
          Taliesa the bard put her harp down for a moment beside a row of {count} nests. The creature that has it now
          will give it up for one thing only: a ballad about itself, with all three parts of its name in the chorus.
        about: "Treasure: harp"
        seeks: Name
        question: What is the harp’s guardian called?
        answer: “The Lay of {answer}” ran to ninety verses, and she had the harp back after four.
        asides: [{ about: "Treasure: harp", text: which is dreadfully vain }]
      - title: Borrowing a Light
        text: >-
          On the longest night of the year, every hearth in the village went out. The smith’s daughter took a clay pot
          and started up the crag. There are {count} nests at the top, and one of the creatures in them sleeps on
          embers.
        about: "Lining: embers"
        seeks: Nest
        question: In which nest is the creature that sleeps on embers?
        answer: She filled her pot at nest {answer}, and left her mittens as a present.
        asides: [{ about: "Lining: embers", text: which has never known a cold night }]
      - title: Sir Bertram Thinks Again
        text: >-
          “I shall face the creature that roars!” cried Sir Bertram at the feast. “There are {count} nests, sir,” says
          his squire next morning. “Shall I ask which?” “No hurry,” says Sir Bertram. “You might ask what it eats.”
        about: "Call: roar"
        seeks: Food
        question: What does the creature that roars eat?
        answer: On hearing that it ate only {answer}, Sir Bertram became brave again.
        asides: [{ about: "Call: roar", text: which sounds much bigger by daylight }]
      - title: Keeper of the Pass
        text: >-
          FORM 9: PERMISSION TO CROSS THE MOUNTAIN. Travellers will find {count} creatures in {count} nests, and must
          apply at nest {first}. Write the creature’s name in full (start, middle and end). Spoiled forms will be
          eaten.
        about: "Nest: first"
        seeks: Name
        question: What is the creature in the first nest called?
        answer: A pedlar wrote “{answer}”, and was stamped, with a large foot, and let through.
      - title: Where Did the Storm Go?
        text: >-
          I ordered a storm for my birthday, and what did I get? Thunder! Just thunder! One of those {count} creatures
          came out of its nest and ate every bit of the lightning. I am a patient witch, but I want a description.
        about: "Food: lightning"
        seeks: Colour
        question: What colour is the lightning eater?
        answer: It was the {answer} one, and it still had hiccups that lit up the sky.
        asides: [{ about: "Food: lightning", text: which was not even invited }]
      - title: Small Change
        text: >-
          The royal tax collector has learned that there are {count} creatures nesting on the high ledge, and that one
          sleeps on coins. His demand is sealed and ready, but it is not lawful without all three parts of the name.
        about: "Lining: coins"
        seeks: Name
        question: What is the creature that sleeps on coins called?
        answer: The demand was served on {answer}, who found it made an excellent pillow.
      - title: Why So Sad?
        text: >-
          Each evening a great sigh rolls down from the {count} nests and turns every windmill in the kingdom. The
          millers are delighted. The young queen has put on her boots and is going up to ask the creature what the
          matter is.
        about: "Call: sigh"
        seeks: Nest
        question: In which nest is the creature that sighs?
        answer: At nest {answer} she learned that it simply loves the view.
      - title: The Enchanter’s Errand
        text: >-
          “On that cliff are {count} creatures,” said the old enchanter. “Bring me what is guarded in the last nest,
          and you may be my apprentice.” “What is it?” asked Odo. “That,” said the enchanter, “is the first half of
          the test.”
        about: "Nest: last"
        seeks: Treasure
        question: What does the creature in the last nest guard?
        answer: Odo asked politely for the {answer}, which nobody had ever thought of doing.

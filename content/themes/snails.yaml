name: The snail race
description: For young children. Which snail finished where?
words: { verb: finished, is: was, are: were, before: ahead of, after: behind, person: snail, people: snails, which: Which snail }
stories:
  - "{count} snails had a race across the garden. It took so long that the judge fell asleep and missed the finish."
  - Ready, steady, slow! All {count} snails have crossed the line at last, but rain has washed away the results.
  - The crowd went wild as {count} racing snails slid home. Now help to hand out the right medals.
titles:
  patterns: ["The {course} {race}"]
  words:
    course: [Cabbage Patch, Compost Heap, Flowerpot, Garden Path, Greenhouse, Hosepipe, Midsummer, Muddy Puddle, Patio, Rainy Day, Rhubarb,
      Rockery, Silver Trail, Slowcoach, Watering Can, Wheelbarrow]
    race: [Challenge, Championship, Chase, Classic, Crawl, Cup, Dash, Derby, Grand Prix, Marathon, Rally, Scramble, Sprint, Trophy]
axis:
  name: Place
  kind: order
  rule: The places run from {first} to {last}, with no ties.
  inner: { one: "{n} other snail", other: "{n} other snails" }
  items: [1st, 2nd, 3rd, 4th, 5th, 6th, 7th, 8th]
  who: the snail that came {item}
  is: ["finished [{item}]", "finished in {item} place"]
  isNot: ["did not finish {item}", "did not finish in {item} place"]
  mention: "{item} place"
categories:
  - name: Snail
    who: "{item}"
    items: [Bolt, Comet, Dizzy, Flash, Glider, Jet, Lightning, Nippy, Rocket, Speedy, Twirl, Whizz, Zoom]
  - name: Shell
    who: the snail with the {item} shell
    is: had [the {item} shell]
    isNot: did not have the {item} shell
    mention: the {item} shell
    items: [black, brown, cream, grey, pink, spotty, stripy, yellow]
  - name: Snack
    who: the {item} eater
    is: ate [{item}]
    isNot: did not eat {item}
    mention: the {item}
    items: [apple, carrot, clover, cucumber, kale, lettuce, melon, spinach]
  - name: Trainer
    who: "{item}’s snail"
    is: was trained by [{item}]
    isNot: was not trained by {item}
    mention: "{item}’s snail"
    items: [Amir, Ella, Hugo, Ivy, Kim, Mia, Oscar, Pia, Theo, Uma]
  - name: Home
    who: the snail from the {item}
    is: came from [the {item}]
    isNot: did not come from the {item}
    mention: the snail from the {item}
    items: [bench, fence, hedge, lawn, log pile, pond, shed, wall]
  - name: Sticker
    who: the snail with the {item} sticker
    is: wore [the {item} sticker]
    isNot: did not wear the {item} sticker
    mention: the {item} sticker
    items: [crown, flower, heart, moon, rainbow, smile, star, tree]

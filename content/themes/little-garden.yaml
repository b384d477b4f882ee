name: The bug garden
description: For early readers. Garden bugs in a row of flowerpots.
cover:
  motifs: [sunflower, lady-beetle, butterfly, snail, honeybee, tulip]
  colour: green
  design: playroom
  headline: Which bug is where?
early: true
words: { verb: is, person: bug, people: bugs, place: pot, places: pots }
axis:
  name: Pot
  kind: row
  who: the one in pot {item}
  is: is in [pot {item}]
  isNot: is not in pot {item}
  mention: pot {item}
categories:
  - name: Bug
    who: "{item}"
    items:
      - { name: Ant, picture: ant }
      - { name: Bee, picture: honeybee }
      - { name: Butterfly, picture: butterfly }
      - { name: Ladybird, picture: lady-beetle }
      - { name: Snail, picture: snail }
      - { name: Worm, picture: worm }
  - name: Crop
    who: the {item} grower
    is: grows [the {item}]
    isNot: does not grow the {item}
    mention: the {item}
    traits:
      round: grows something round
      not round: grows something that is not round
      fruit: grows a fruit
      vegetable: grows a vegetable
    items:
      - { name: banana, traits: [not round, fruit], picture: banana }
      - { name: broccoli, traits: [not round, vegetable], picture: broccoli }
      - { name: carrot, traits: [not round, vegetable], picture: carrot }
      - { name: cherries, who: the one with the cherries, traits: [round, fruit], picture: cherries }
      - { name: onion, traits: [round, vegetable], picture: onion }
      - { name: orange, traits: [round, fruit], picture: tangerine }
  - name: Thing
    who: the one with the {item}
    is: has [the {item}]
    isNot: does not have the {item}
    mention: the {item}
    traits:
      handle: has something with a handle
      no handle: has something with no handle
      to wear: has something to wear
      not to wear: has something you cannot wear
    items:
      - { name: broom, traits: [handle, not to wear], picture: broom }
      - { name: bucket, traits: [handle, not to wear], picture: bucket }
      - { name: gloves, traits: [no handle, to wear], picture: gloves }
      - { name: hat, traits: [no handle, to wear], picture: top-hat }
      - { name: ladder, traits: [no handle, not to wear], picture: ladder }
      - { name: umbrella, traits: [handle, not to wear], picture: umbrella }
  - name: Picture
    who: the {item} painter
    is: paints [the {item}]
    isNot: does not paint the {item}
    mention: the {item} picture
    items:
      - { name: cat, picture: cat }
      - { name: house, picture: house }
      - { name: moon, picture: crescent-moon }
      - { name: rainbow, picture: rainbow }
      - { name: star, picture: star }
      - { name: tree, picture: evergreen-tree }
stories:
  - title: Pull, Pull, Pop!
    text: >-
      Pull, bugs, pull! Tug, bugs, tug! That carrot is too big for one small bug. Here comes Grandpa to help.
    about: "Crop: carrot"
    question: Who grows the carrot?
    answer: Pop! Grandpa and {who} both fall over.
    asides: [{ about: Crop, text: "Grandpa rolls up his sleeves." }]
  - title: Here Comes the Rain
    text: >-
      Drip! Drop! There are {count} bugs in the garden, and they do not want a bath. Run for the umbrella!
    about: "Thing: umbrella"
    question: Who holds the umbrella?
    answer: They all squeeze in with {who}.
    verbs: { Thing: { is: "holds [the {item}]", isNot: "does not hold the {item}" } }
  - title: Happy Tears
    text: >-
      “Why are you crying, Grandpa? Are you sad?” “No, no. One of my bugs has grown such a big onion!”
    about: "Crop: onion"
    question: Who grows the onion?
    answer: “Well done,” he sobs to {who}.
    asides: [{ about: Crop, text: "Grandpa leans on the gate." }]
  - title: The First Drink
    text: >-
      Grandpa has {count} pots in a row, with a bug in each. He fills his can and starts at pot 1. Look out!
    about: "Pot: first"
    question: Who is in pot 1?
    answer: What a nice shower for {who}!
    asides: [{ about: Pot, text: "Grandpa lifts up his can." }]
  - title: Out of Paint
    text: >-
      Dear bugs, where is all my paint? I hear that it went on one big rainbow. May I see it? Love from Grandpa.
    about: "Picture: rainbow"
    question: Who paints the rainbow?
    answer: He hangs it up and thanks {who}.
    asides: [{ about: Picture, text: "What a mess the bugs make." }]
  - title: Stuck on a Sunflower
    text: >-
      Help! I am a baby beetle, and I am stuck up a tall flower. I can see {count} bugs down there. Please bring a
      ladder!
    about: "Thing: ladder"
    question: Who brings the ladder?
    answer: Up goes {who} and saves the day.
    verbs: { Thing: { is: "brings [the {item}]", isNot: "does not bring the {item}" } }
  - title: Pie for Tea
    text: >-
      Grandpa wants to make a pie. He needs some sweet, red cherries. His bugs grow them in one of {count} pots.
    about: "Crop: cherries"
    seeks: Pot
    question: Which pot has the cherries?
    answer: He picks them from pot {answer}, and they all get pie.
    asides: [{ about: Crop, text: "The bugs work hard." }]
  - title: Puss Takes a Look
    text: >-
      I am Grandpa’s cat. The bugs are painting, and I have sat still for one of them all day. Now let me see!
    about: "Picture: cat"
    question: Who paints the cat?
    answer: She purrs and purrs at {who}.
    asides: [{ about: Picture, text: "The paint is still wet." }]
  - title: The Walking Hat
    text: >-
      A hat is going down the path all by itself! Grandpa rubs his eyes. One of his {count} bugs must be under it.
    about: "Thing: hat"
    question: Who carries the hat?
    answer: He lifts it up, and there is {who}.
    verbs: { Thing: { is: "carries [the {item}]", isNot: "does not carry the {item}" } }
  - title: A Green Forest
    text: >-
      The broccoli looks just like a little wood. It is a good place to play. The bugs must ask if they may.
    about: "Crop: broccoli"
    question: Who grows the broccoli?
    answer: “Yes! You hide and I will seek,” says {who}.
    asides: [{ about: Crop, text: "The sun shines on the garden." }]
  - title: A Letter for Snail
    text: >-
      Grandpa has a very small letter. It is for Snail. But the {count} pots all look the same from up there!
    about: "Bug: Snail"
    seeks: Pot
    question: Which pot is Snail in?
    answer: He pops it in pot {answer}, and Snail is so pleased.
  - title: Leaves Everywhere
    text: >-
      Stop! The path is shut. There are too many leaves. Will the bug with the broom please come and help?
    about: "Thing: broom"
    question: Who brings the broom?
    answer: Swish, swish! The path is clear, thanks to {who}.
    verbs: { Thing: { is: "brings [the {item}]", isNot: "does not bring the {item}" } }
  - title: A Yellow Boat
    text: >-
      “Let us sail on the pond,” say the {count} bugs. “But we have no boat!” “A banana skin will do.”
    about: "Crop: banana"
    question: Who plants the banana?
    answer: Off they sail, and {who} is the captain.
    verbs: { Crop: { is: "plants [the {item}]", isNot: "does not plant the {item}" } }
  - title: A Light for the Moth
    text: >-
      The little moth is sad when there is no moon. One kind bug is painting a moon for her to keep.
    about: "Picture: moon"
    question: Who paints the moon?
    answer: The moth gives {who} a soft hug.
  - title: The Bug Pool
    text: >-
      It is a hot, hot day in the garden. The bugs want a swim. Grandpa can fill the bucket to make a pool.
    about: "Thing: bucket"
    question: Who has the bucket?
    answer: The first to jump in is {who}. Splash!
  - title: The Far Pot
    text: >-
      The last pot is a long way down the path. No one has been there all week. Grandpa is going to visit.
    about: "Pot: last"
    question: Who is in the last pot?
    answer: He and {who} have a long, happy chat.
  - title: Is It the Sun?
    text: >-
      One of the {count} bugs has grown something big and round. It is an orange! Grandpa thinks that it could win a
      prize.
    about: "Crop: orange"
    question: Who grows the orange?
    answer: It wins, and {who} gets a tiny gold cup.
    asides: [{ about: Crop, text: "Grandpa bends down to look." }]
  - title: Ten Little Beds
    text: >-
      Ten baby bugs have come to stay in the garden. Where can they all sleep? Each one can have a finger of the
      gloves!
    about: "Thing: gloves"
    question: Who has the gloves?
    answer: All ten are tucked in by {who}.
  - title: Just Like Home
    text: >-
      One bug has made a picture of Grandpa’s house. It even shows him at the window! He wants to say thank you.
    about: "Picture: house"
    question: Who paints the house?
    answer: He gives {who} a new paint box.
  - title: Twinkle on the Shed
    text: >-
      Twinkle, twinkle, on the shed, a star as big as Grandpa’s head! One of his {count} bugs has been busy.
    about: "Picture: star"
    question: Who paints the star?
    answer: Now the whole shed twinkles, thanks to {who}.
    asides: [{ about: Picture, text: "Grandpa hums a little song." }]

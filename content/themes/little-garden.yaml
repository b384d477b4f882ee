name: The bug garden
description: For early readers. Garden bugs in a row of flowerpots.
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
    who: the one with the {item}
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
      - { name: cherries, traits: [round, fruit], picture: cherries }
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
    who: the one with the {item} picture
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
      One bug has grown a huge carrot. It will not come out! Grandpa says he will come and help to pull.
    about: "Crop: carrot"
    question: Who grows the carrot?
    answer: Pop! Grandpa and {who} both fall over.
  - title: Here Comes the Rain
    text: >-
      Big drops are falling on the garden. One drop is a bath for a bug! They all need to get under the umbrella.
    about: "Thing: umbrella"
    question: Who has the umbrella?
    answer: They all squeeze in with {who}.
  - title: Happy Tears
    text: >-
      Grandpa is crying, but he is not sad. It is just the big onion! He wants to say how good it is.
    about: "Crop: onion"
    question: Who grows the onion?
    answer: “Well done,” he sobs to {who}.
  - title: The First Drink
    text: >-
      Grandpa has filled his can with water. He always starts at pot 1. He likes to say “Look out!” before he pours.
    about: "Pot: first"
    question: Who is in pot 1?
    answer: What a nice shower for {who}!
  - title: Out of Paint
    text: >-
      All the paints are used up. Someone needed every colour to make a rainbow. Grandpa would love to see that
      picture.
    about: "Picture: rainbow"
    question: Who paints the rainbow?
    answer: He hangs it up and thanks {who}.
  - title: Stuck on a Sunflower
    text: >-
      A baby beetle has gone up a tall flower. Now he cannot get down. Quick, we need a bug with a ladder!
    about: "Thing: ladder"
    question: Who has the ladder?
    answer: Up goes {who} and saves the day.
  - title: Pie for Tea
    text: >-
      Grandpa wants to make a pie. He needs some sweet, red cherries. He must find the pot where they are growing.
    about: "Crop: cherries"
    seeks: Pot
    question: Which pot has the cherries?
    answer: He picks them from pot {answer}, and they all get pie.
  - title: Puss Takes a Look
    text: >-
      One bug is painting Grandpa’s cat. The cat has sat still all day. Now she wants to see how she looks.
    about: "Picture: cat"
    question: Who paints the cat?
    answer: She purrs and purrs at {who}.
  - title: The Walking Hat
    text: >-
      A hat is going down the path all by itself! Grandpa rubs his eyes. There must be a bug under it.
    about: "Thing: hat"
    question: Who has the hat?
    answer: He lifts it up, and there is {who}.
  - title: A Green Forest
    text: >-
      The broccoli looks just like a little wood. It is a good place to play. The bugs must ask if they may.
    about: "Crop: broccoli"
    question: Who grows the broccoli?
    answer: “Yes! You hide and I will seek,” says {who}.
  - title: A Letter for Snail
    text: >-
      Grandpa has a very small letter. It is for Snail. But all the pots look the same from up there!
    about: "Bug: Snail"
    seeks: Pot
    question: Which pot is Snail in?
    answer: He pops it in pot {answer}, and Snail is so pleased.
  - title: Leaves Everywhere
    text: >-
      The wind has blown leaves all over the path. No one can get by. One bug has just the thing, a broom!
    about: "Thing: broom"
    question: Who has the broom?
    answer: Swish, swish! The path is clear, thanks to {who}.
  - title: A Yellow Boat
    text: >-
      The bugs want to sail on the pond. A banana skin would make a fine boat. First they need a banana.
    about: "Crop: banana"
    question: Who grows the banana?
    answer: Off they sail, and {who} is the captain.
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
      Something big and round is in one of the pots. It is an orange! Grandpa thinks that it could win a prize.
    about: "Crop: orange"
    question: Who grows the orange?
    answer: It wins, and {who} gets a tiny gold cup.
  - title: Ten Little Beds
    text: >-
      Ten baby bugs have come to stay. Where can they all sleep? Each one can have a finger of the gloves!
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
      There is a gold star on the shed door. The paint is still wet. Grandpa likes it and wants ten more.
    about: "Picture: star"
    question: Who paints the star?
    answer: Now the whole shed twinkles, thanks to {who}.

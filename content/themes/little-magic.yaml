name: Magic school
description: For early readers. Fairy-tale pupils and their spells.
cover:
  motifs: [magic-wand, owl, crystal-ball, frog, dragon, top-hat]
  colour: purple
  design: playroom
  headline: Who cast which spell?
early: true
ordered: false
words: { person: friend, people: friends }
categories:
  - name: Friend
    who: "{item}"
    items:
      - { name: Dragon, picture: dragon }
      - { name: Frog, picture: frog }
      - { name: Ghost, picture: ghost }
      - { name: Princess, picture: princess }
      - { name: Unicorn, picture: unicorn }
      - { name: Wizard, picture: man-mage }
  - name: Animal
    who: the {item} maker
    is: makes [the {item}]
    isNot: does not make the {item}
    mention: the {item}
    traits:
      two legs: makes an animal with two legs
      four legs: makes an animal with four legs
      long neck: makes an animal with a long neck
      short neck: makes an animal with a short neck
    items:
      - { name: camel, traits: [four legs, long neck], picture: camel }
      - { name: giraffe, traits: [four legs, long neck], picture: giraffe }
      - { name: goose, traits: [two legs, long neck], picture: goose }
      - { name: penguin, traits: [two legs, short neck], picture: penguin }
      - { name: pig, traits: [four legs, short neck], picture: pig }
      - { name: rooster, traits: [two legs, short neck], picture: rooster }
  - name: Magic thing
    who: the one with the {item}
    is: has [the {item}]
    isNot: does not have the {item}
    mention: the {item}
    traits:
      handle: has something with a handle
      no handle: has something with no handle
      round: has something round
      long: has something long
    items:
      - { name: ball, traits: [no handle, round], picture: soccer-ball }
      - { name: broom, traits: [handle, long], picture: broom }
      - { name: candle, traits: [no handle, long], picture: candle }
      - { name: hammer, traits: [handle, long], picture: hammer }
      - { name: ring, traits: [no handle, round], picture: ring }
      - { name: teapot, traits: [handle, round], picture: teapot }
  - name: Lunch
    who: the {item} eater
    is: eats [the {item}]
    isNot: does not eat the {item}
    mention: the {item}
    items:
      - { name: apple, picture: green-apple }
      - { name: banana, picture: banana }
      - { name: burger, picture: hamburger }
      - { name: cake, picture: birthday-cake }
      - { name: cheese, picture: cheese-wedge }
      - { name: grapes, who: the one with the grapes, picture: grapes }
stories:
  - title: Oink!
    text: >-
      Wave a wand and dance a jig. Puff of smoke, and here’s a pig! One of the {count} friends at magic school gets a
      gold star.
    about: "Animal: pig"
    question: Who makes the pig?
    answer: The star is for {who}, if the pig does not eat it.
    asides: [{ about: Animal, text: "Miss Moon claps her hands." }]
  - title: Sweep, Sweep
    text: >-
      “Help!” calls Miss Moon to her class. “This magic broom is sweeping me out of the door. Make it stop!”
    about: "Magic thing: broom"
    question: Who uses the broom?
    answer: “Stop, please,” says {who}, and it does.
    verbs: { Magic thing: { is: "uses [the {item}]", isNot: "does not use the {item}" } }
  - title: A Hole in the Roof
    text: >-
      Dear class, I like your spells. But a giraffe is much too tall for this room. Please take it out to play. From
      Miss Moon.
    about: "Animal: giraffe"
    question: Who makes the giraffe?
    answer: Out they go, and {who} slides down its neck.
    asides: [{ about: Animal, text: "Sparks fly round the room." }]
  - title: Cake That Comes Back
    text: >-
      It is lunch time for the {count} friends at magic school. Bite the cake, and it grows back! Miss Moon wants a
      slice too.
    about: "Lunch: cake"
    question: Who bites the cake?
    answer: There is plenty, so {who} feeds the whole school.
    verbs: { Lunch: { is: "bites [the {item}]", isNot: "does not bite the {item}" } }
  - title: Who Has a Light?
    text: >-
      “Who put out the lights?” “Ow, that is my foot!” “Sit still, class,” says Miss Moon. “One of you has a magic
      candle.”
    about: "Magic thing: candle"
    question: Who holds the candle?
    answer: Now they can all see {who} smiling.
    verbs: { Magic thing: { is: "holds [the {item}]", isNot: "does not hold the {item}" } }
  - title: Snow in the Classroom
    text: >-
      I am a penguin. One of the class made me with a spell. It is much too hot in here! Please make me some snow.
    about: "Animal: penguin"
    question: Who makes the penguin?
    answer: Soon {who} and the penguin are throwing snowballs.
    asides: [{ about: Animal, text: "Miss Moon waves her wand." }]
  - title: The School Mouse
    text: >-
      A mouse lives under the floor at magic school. He can smell cheese! He puts on his best hat and goes to ask.
    about: "Lunch: cheese"
    question: Who eats the cheese?
    answer: He gets a big bit from {who}.
    asides: [{ about: Lunch, text: "The mouse is as quiet as can be." }]
  - title: Pink Pop, Please
    text: >-
      The magic teapot can pour any drink you like. Miss Moon would love some pink pop. She asks her class of {count}.
    about: "Magic thing: teapot"
    question: Who brings the teapot?
    answer: Fizz! It is poured by {who}.
    verbs: { Magic thing: { is: "brings [the {item}]", isNot: "does not bring the {item}" } }
  - title: Honk, Honk
    text: >-
      There is a goose in Miss Moon’s chair. It has laid a gold egg! One of her class will get to keep it.
    about: "Animal: goose"
    question: Who makes the goose?
    answer: It is the best prize {who} has ever had.
    asides: [{ about: Animal, text: "It is nearly time for class." }]
  - title: The Flying Lunch
    text: >-
      Look out! Get down! A banana is flying round the room. One of the {count} friends said the wrong spell at lunch.
    about: "Lunch: banana"
    question: Who picks the banana?
    answer: This time {who} holds it tight.
    labels: { Lunch: "the one with the {item}" }
    verbs: { Lunch: { is: "picks [the {item}]", isNot: "does not pick the {item}" } }
  - title: Now You See Me
    text: >-
      The magic ring can make you hard to see. Miss Moon calls out the names. One friend says “Here!” but is not
      there.
    about: "Magic thing: ring"
    question: Who has the ring?
    answer: Pop! There is {who}, giggling.
  - title: A Bumpy Ride
    text: >-
      It is a long walk home from school. But look, one of the {count} friends has made a camel! Now they can all have
      a ride.
    about: "Animal: camel"
    question: Who makes the camel?
    answer: The best seat goes to {who}.
    asides: [{ about: Animal, text: "Miss Moon is very proud." }]
  - title: One Bite, One Wish
    text: >-
      Miss Moon has put a wish in the apple. It will come true with the first bite. Then her class sits down to lunch.
    about: "Lunch: apple"
    question: Who eats the apple?
    answer: Crunch! Now {who} has a puppy.
  - title: Tap, Tap, Fixed
    text: >-
      Miss Moon has sat on her wand. Snap! One tap from the magic hammer will mend it. She asks her class for it.
    about: "Magic thing: hammer"
    question: Who has the hammer?
    answer: One tap from {who}, and it is as good as new.
  - title: Cock-a-Doodle-Moo
    text: >-
      “What does a rooster say?” asks Miss Moon. “Moo!” says the rooster. Oh dear. One of her class needs help with
      that spell.
    about: "Animal: rooster"
    question: Who makes the rooster?
    answer: “I like him this way,” says {who}.
    asides: [{ about: Animal, text: "Miss Moon checks her spell book." }]
  - title: Bigger and Bigger
    text: >-
      A drop of magic fell on the burger. Now it is as big as a bed! One of the class will need help with lunch.
    about: "Lunch: burger"
    question: Who munches the burger?
    answer: They all help {who}, and no one needs tea.
    verbs: { Lunch: { is: "munches [the {item}]", isNot: "does not munch the {item}" } }
  - title: Bounce to the Clouds
    text: >-
      Found: one magic ball. It went up on Monday and came down today. If it is yours, come and see Miss Moon.
    about: "Magic thing: ball"
    question: Who brings the ball?
    answer: Next time {who} will just roll it.
    verbs: { Magic thing: { is: "brings [the {item}]", isNot: "does not bring the {item}" } }
  - title: Purple Spots
    text: >-
      The grapes at this school are magic. If you eat them, you get purple spots! Miss Moon has a spell to take them
      off.
    about: "Lunch: grapes"
    question: Who gobbles the grapes?
    answer: But {who} wants to keep the spots.
    verbs: { Lunch: { is: "gobbles [the {item}]", isNot: "does not gobble the {item}" } }
  - title: A Lift for Miss Moon
    text: >-
      Miss Moon has missed her bus. She needs to get home to feed her cat. One of her class has a flying broom.
    about: "Magic thing: broom"
    question: Who can give her a lift?
    answer: Zoom! She is home in no time with {who}.
  - title: Pigs Can Fly
    text: >-
      Look out of the window! The new pig has grown wings. One of the {count} friends must call it down in time for
      its lunch.
    about: "Animal: pig"
    question: Who must call the pig?
    answer: It lands with a bump, right next to {who}.

name: Magic school
description: For early readers. Fairy-tale pupils and their spells.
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
    who: the one with the {item}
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
    who: the one with the {item}
    is: eats [the {item}]
    isNot: does not eat the {item}
    mention: the {item}
    items:
      - { name: apple, picture: green-apple }
      - { name: banana, picture: banana }
      - { name: burger, picture: hamburger }
      - { name: cake, picture: birthday-cake }
      - { name: cheese, picture: cheese-wedge }
      - { name: grapes, picture: grapes }
stories:
  - title: Oink!
    text: >-
      It is spell time at magic school. Puff! Now there is a pig on the desk. Miss Moon wants to give a gold star.
    about: "Animal: pig"
    question: Who makes the pig?
    answer: The star is for {who}, if the pig does not eat it.
  - title: Sweep, Sweep
    text: >-
      A magic broom is sweeping the school all by itself. Now it is sweeping Miss Moon out of the door! Help!
    about: "Magic thing: broom"
    question: Who has the broom?
    answer: “Stop, please,” says {who}, and it does.
  - title: A Hole in the Roof
    text: >-
      Someone has made a giraffe. It is much too tall for the room! Miss Moon thinks it should go and play outside.
    about: "Animal: giraffe"
    question: Who makes the giraffe?
    answer: Out they go, and {who} slides down its neck.
  - title: Cake That Comes Back
    text: >-
      This cake is magic. When you eat a bit, it grows back! Miss Moon would like to try a slice too.
    about: "Lunch: cake"
    question: Who eats the cake?
    answer: There is plenty, so {who} feeds the whole school.
  - title: Who Has a Light?
    text: >-
      The school has gone dark. No one can see a thing. Miss Moon knows that one friend has a magic candle.
    about: "Magic thing: candle"
    question: Who has the candle?
    answer: Now they can all see {who} smiling.
  - title: Snow in the Classroom
    text: >-
      The new penguin is too hot. Miss Moon knows a spell for snow. She will teach it to the friend who made him.
    about: "Animal: penguin"
    question: Who makes the penguin?
    answer: Soon {who} and the penguin are throwing snowballs.
  - title: The School Mouse
    text: >-
      A mouse lives under the floor at magic school. He can smell cheese! He puts on his best hat and goes to ask.
    about: "Lunch: cheese"
    question: Who eats the cheese?
    answer: He gets a big bit from {who}.
  - title: Pink Pop, Please
    text: >-
      The magic teapot can pour any drink you like. Miss Moon would love some pink pop. She must find the teapot first.
    about: "Magic thing: teapot"
    question: Who has the teapot?
    answer: Fizz! It is poured by {who}.
  - title: Honk, Honk
    text: >-
      There is a goose in Miss Moon’s chair. It has laid a gold egg! The egg belongs to the one who made the goose.
    about: "Animal: goose"
    question: Who makes the goose?
    answer: It is the best prize {who} has ever had.
  - title: The Flying Lunch
    text: >-
      A banana is flying round the room. Someone said the wrong spell at lunch! Miss Moon gets it in her net.
    about: "Lunch: banana"
    question: Who eats the banana?
    answer: This time {who} holds it tight.
  - title: Now You See Me
    text: >-
      The magic ring can make you hard to see. Miss Moon calls out the names. One friend says “Here!” but is not there.
    about: "Magic thing: ring"
    question: Who has the ring?
    answer: Pop! There is {who}, giggling.
  - title: A Bumpy Ride
    text: >-
      It is a long walk home from school. But look, someone has made a camel! Now they can all have a ride.
    about: "Animal: camel"
    question: Who makes the camel?
    answer: The best seat goes to {who}.
  - title: One Bite, One Wish
    text: >-
      Miss Moon has put a wish in the apple. It will come true with the first bite. She wants to watch.
    about: "Lunch: apple"
    question: Who eats the apple?
    answer: Crunch! Now {who} has a puppy.
  - title: Tap, Tap, Fixed
    text: >-
      Miss Moon has sat on her wand. Snap! One tap from the magic hammer will mend it. But where is the hammer?
    about: "Magic thing: hammer"
    question: Who has the hammer?
    answer: One tap from {who}, and it is as good as new.
  - title: Cock-a-Doodle-Moo
    text: >-
      Here is a new rooster, but the spell is not right. It says, “Moo!” Miss Moon wants to help fix it.
    about: "Animal: rooster"
    question: Who makes the rooster?
    answer: “I like him this way,” says {who}.
  - title: Bigger and Bigger
    text: >-
      A drop of magic fell on the burger. Now it is as big as a bed! Someone will need help with lunch.
    about: "Lunch: burger"
    question: Who eats the burger?
    answer: They all help {who}, and no one needs tea.
  - title: Bounce to the Clouds
    text: >-
      The magic ball went up on Monday. Today it has come down at last! Miss Moon wants to give it back.
    about: "Magic thing: ball"
    question: Who has the ball?
    answer: Next time {who} will just roll it.
  - title: Purple Spots
    text: >-
      These grapes are magic. If you eat them, you get purple spots! Miss Moon has a spell to take them off.
    about: "Lunch: grapes"
    question: Who eats the grapes?
    answer: But {who} wants to keep the spots.
  - title: A Lift for Miss Moon
    text: >-
      Miss Moon has missed her bus. She needs to get home to feed her cat. A flying broom would be quick.
    about: "Magic thing: broom"
    question: Who can give her a lift?
    answer: Zoom! She is home in no time with {who}.
  - title: Pigs Can Fly
    text: >-
      Look out of the window! The new pig has grown wings. Someone must call it down in time for its lunch.
    about: "Animal: pig"
    question: Who must call the pig?
    answer: It lands with a bump, right next to {who}.

name: The farm band
description: For early readers. Farm animals, what they play and what they sing about.
cover:
  motifs: [drum, trumpet, guitar, cow-face, pig-face, violin]
  colour: orange
  design: playroom
  headline: Who plays what?
early: true
ordered: false
words: { person: friend, people: friends }
categories:
  - name: Friend
    who: "{item}"
    items:
      - { name: Cat, picture: cat }
      - { name: Cow, picture: cow-face }
      - { name: Duck, picture: duck }
      - { name: Horse, picture: horse-face }
      - { name: Pig, picture: pig }
      - { name: Sheep, picture: ewe }
  - name: Music
    who: the {item} player
    is: plays [the {item}]
    isNot: does not play the {item}
    mention: the {item}
    items:
      - { name: bell, picture: bell }
      - { name: drum, picture: drum }
      - { name: guitar, picture: guitar }
      - { name: piano, picture: musical-keyboard }
      - { name: shakers, picture: maracas }
      - { name: trumpet, picture: trumpet }
  - name: Song
    who: the {item} singer
    is: sings about [the {item}]
    isNot: does not sing about the {item}
    mention: the {item} song
    traits:
      sky: sings about something in the sky
      sea: sings about something in the sea
      animal: sings about an animal
      not an animal: does not sing about an animal
    items:
      - { name: boat, traits: [sea, not an animal], picture: sailboat }
      - { name: butterfly, traits: [sky, animal], picture: butterfly }
      - { name: crab, traits: [sea, animal], picture: crab }
      - { name: moon, traits: [sky, not an animal], picture: crescent-moon }
      - { name: star, traits: [sky, not an animal], picture: star }
      - { name: whale, traits: [sea, animal], picture: spouting-whale }
  - name: Outfit
    who: the one in the {item}
    is: wears [the {item}]
    isNot: does not wear the {item}
    mention: the {item}
    traits:
      for feet: wears something for feet
      not for feet: wears something that is not for feet
      a pair: wears a pair of things
      just one: wears just one thing
    items:
      - { name: boot, traits: [for feet, just one], picture: hiking-boot }
      - { name: crown, traits: [not for feet, just one], picture: crown }
      - { name: gloves, traits: [not for feet, a pair], picture: gloves }
      - { name: shoes, traits: [for feet, a pair], picture: ballet-shoes }
      - { name: socks, traits: [for feet, a pair], picture: socks }
      - { name: top hat, traits: [not for feet, just one], picture: top-hat }
stories:
  - title: Boom, Boom, Boom
    text: >-
      Left, right, left, right! The farmer and his {count} friends march to the barn. They need the drum to go in
      front.
    about: "Music: drum"
    question: Who marches with the drum?
    answer: Off they go, with {who} in front.
    verbs: { Music: { is: "marches with [the {item}]", isNot: "does not march with the {item}" } }
  - title: The Moon Is Listening
    text: >-
      Moon, moon, big and bright, the farm band sings outside tonight. One song is just for you, my dear. Come on out,
      so you can hear!
    about: "Song: moon"
    question: Who sings about the moon?
    answer: The moon shines right on {who}.
    asides: [{ about: Song, text: "The night is very still." }]
  - title: King of the Barn
    text: >-
      “Mum, look! One of the band has a crown,” says a little mouse. “Is it a king? Is it a queen? I must go and bow.”
    about: "Outfit: crown"
    question: Who dresses up in the crown?
    answer: Kind {who} lets the mouse try it on.
    verbs: { Outfit: { is: "dresses up in [the {item}]", isNot: "does not dress up in the {item}" } }
  - title: Wake Up, Farmer!
    text: >-
      Dear band, the farmer will not get up. Can the {count} of you help? Bring the trumpet. Love from Hen.
    about: "Music: trumpet"
    question: Who plays the trumpet?
    answer: One toot from {who}, and up he jumps.
    asides: [{ about: Music, text: "The farmer snores on." }]
  - title: Off the Line
    text: >-
      My toes are so cold! I hung my best socks out to dry. Now one of the band has them on, and I am a very sad
      farmer.
    about: "Outfit: socks"
    question: Who has on the socks?
    answer: He lets {who} keep them until the show ends.
    verbs: { Outfit: { is: "has on [the {item}]", isNot: "does not have on the {item}" } }
  - title: A Very Big Song
    text: >-
      There are {count} friends in the band, and each has a song. The whale song makes the barn shake. “Again!” calls
      the farmer.
    about: "Song: whale"
    question: Who sings about the whale?
    answer: This time they all sing along with {who}.
    asides: [{ about: Song, text: "The hens come in to listen." }]
  - title: Plink, Plonk
    text: >-
      I am a mouse, and I live in the piano. I love it when the band plays. I have made a tiny cake to say thank you.
    about: "Music: piano"
    question: Who plays the piano?
    answer: It is the smallest cake {who} has ever had.
    asides: [{ about: Music, text: "The mouse taps her foot." }]
  - title: An Egg Up Top
    text: >-
      “Where is my egg?” says Hen. “I left it in the top hat!” Oh no. The {count} friends in the band are dressing up.
    about: "Outfit: top hat"
    question: Who puts on the top hat?
    answer: Cheep! Now {who} has a chick as well.
    verbs: { Outfit: { is: "puts on [the {item}]", isNot: "does not put on the {item}" } }
  - title: Sleepy Chicks
    text: >-
      “Go to sleep,” says Hen. “No!” say her chicks. “We want the star song.” So Hen goes off to ask the band.
    about: "Song: star"
    question: Who sings about the star?
    answer: Softly {who} sings, and ten eyes close.
    asides: [{ about: Song, text: "Hush now, little chicks." }]
  - title: Twang!
    text: >-
      Oh no! The {count} friends in the band want to play, but a string is off the guitar. The farmer has a new one in
      his pocket. The show starts soon!
    about: "Music: guitar"
    question: Who plays the guitar?
    answer: All fixed! Now {who} can rock the barn.
    asides: [{ about: Music, text: "The farmer nods along." }]
  - title: Stamp, Stamp
    text: >-
      Lost: one big boot. I think it is with the band. Please bring it back, as I do not like to hop. From the farmer.
    about: "Outfit: boot"
    question: Who dances in the boot?
    answer: The farmer and {who} do a one-boot dance.
    verbs: { Outfit: { is: "dances in [the {item}]", isNot: "does not dance in the {item}" } }
  - title: Dance Sideways
    text: >-
      Step to the left! Step to the right! The farmer loves the crab song. He asks the band to teach him the dance.
    about: "Song: crab"
    question: Who sings about the crab?
    answer: He follows {who} right into the hay!
    asides: [{ about: Song, text: "The farmer claps in time." }]
  - title: Is It Dinner Time?
    text: >-
      Ding, ding! The farm dog runs in for his dinner. But it is only the bell in the band. Poor dog!
    about: "Music: bell"
    question: Who plays the bell?
    answer: To say sorry, {who} gives him a bone.
  - title: A Quiet Clap
    text: >-
      Someone in the band is clapping, but there is no sound. It must be those thick gloves! The farmer has to laugh.
    about: "Outfit: gloves"
    question: Who wears the gloves?
    answer: So {who} shouts “Hooray!” instead.
  - title: Row, Row, Farmer
    text: >-
      The farmer has never been to sea. The band’s song about the boat makes him want to go. He will take the singer
      too.
    about: "Song: boat"
    question: Who sings about the boat?
    answer: He and {who} sail round the pond all day.
  - title: Full of Peas
    text: >-
      The cook cannot find her dry peas. Shake, shake, shake! What is that sound? The peas are inside the band’s
      shakers!
    about: "Music: shakers"
    question: Who plays the shakers?
    answer: She dances with {who} and makes jam tarts instead.
  - title: Tip, Tap, Toe
    text: >-
      Tip, tap! The band is dancing in the barn. The farmer can only see two pretty shoes. He wants to give a prize.
    about: "Outfit: shoes"
    question: Who twirls in the shoes?
    answer: The prize goes to {who}, with a twirl.
    verbs: { Outfit: { is: "twirls in [the {item}]", isNot: "does not twirl in the {item}" } }
  - title: A Song with Wings
    text: >-
      A caterpillar is feeling sad and slow. The song about the butterfly would cheer him up. He goes to ask the band.
    about: "Song: butterfly"
    question: Who sings about the butterfly?
    answer: “That will be you one day,” says {who}.
  - title: Is That Thunder?
    text: >-
      The farmer hears a rumble and gets his coat. But the sky is blue! It is only the drum in the farm band.
    about: "Music: drum"
    question: Who is making the rumble?
    answer: It is {who}, so the picnic can go on.
  - title: Make a Wish
    text: >-
      If you sing about a star, you get a wish. That is the rule on this farm. So all {count} friends pick a song.
    about: "Song: star"
    question: Who gets the wish?
    answer: Pancakes for all! That is what {who} wishes.
    asides: [{ about: Song, text: "The farmer hums the tune." }]

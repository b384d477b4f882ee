name: The farm band
description: For early readers. Farm animals, what they play and what they sing about.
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
    who: the one with the {item}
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
    who: the one with the {item} song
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
      The farmer likes to march to the barn. Left, right, left, right! He needs a friend with a drum to keep time.
    about: "Music: drum"
    question: Who plays the drum?
    answer: Off they go, with {who} in front.
  - title: The Moon Is Listening
    text: >-
      Tonight the farm band plays outside. One song is all about the moon. The moon comes out to see who sings it.
    about: "Song: moon"
    question: Who sings about the moon?
    answer: The moon shines right on {who}.
  - title: King of the Barn
    text: >-
      A little mouse sees a crown in the band. She thinks it must be a real king or queen! She wants to bow.
    about: "Outfit: crown"
    question: Who wears the crown?
    answer: Kind {who} lets the mouse try it on.
  - title: Wake Up, Farmer!
    text: >-
      The sun is up, but the farmer is still in bed. He needs a very loud noise. The trumpet will do it!
    about: "Music: trumpet"
    question: Who plays the trumpet?
    answer: One toot from {who}, and up he jumps.
  - title: Off the Line
    text: >-
      The farmer has cold toes. His best socks were on the washing line. Now someone in the band has them on!
    about: "Outfit: socks"
    question: Who wears the socks?
    answer: He lets {who} keep them until the show ends.
  - title: A Very Big Song
    text: >-
      The song about the whale is long and low. It makes the barn shake! The farmer wants to hear it again.
    about: "Song: whale"
    question: Who sings about the whale?
    answer: This time they all sing along with {who}.
  - title: Plink, Plonk
    text: >-
      A mouse lives in the piano. She loves the tunes that she hears. She has made a tiny cake for the player.
    about: "Music: piano"
    question: Who plays the piano?
    answer: It is the smallest cake {who} has ever had.
  - title: An Egg Up Top
    text: >-
      The hen has laid an egg in the top hat. Now someone has put the hat on! Quick, we must tell them.
    about: "Outfit: top hat"
    question: Who wears the top hat?
    answer: Cheep! Now {who} has a chick as well.
  - title: Sleepy Chicks
    text: >-
      The chicks will not go to sleep. They only like the song about the star. Their mum goes to find the singer.
    about: "Song: star"
    question: Who sings about the star?
    answer: Softly {who} sings, and ten eyes close.
  - title: Twang!
    text: >-
      Oh no, a string has come off the guitar. The farmer has a new one in his pocket. The show starts soon!
    about: "Music: guitar"
    question: Who plays the guitar?
    answer: All fixed! Now {who} can rock the barn.
  - title: Stamp, Stamp
    text: >-
      The farmer can only find one boot. Then he hears a stamp, stamp, stamp. Someone in the band has the other one!
    about: "Outfit: boot"
    question: Who wears the boot?
    answer: The farmer and {who} do a one-boot dance.
  - title: Dance Sideways
    text: >-
      There is a dance for the song about the crab. You must go from side to side. The farmer wants to learn it.
    about: "Song: crab"
    question: Who sings about the crab?
    answer: He follows {who} right into the hay!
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
      The farmer has never been to sea. The song about the boat makes him want to go. He will take the singer too.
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
      Who is that dancing on the barn floor? The farmer can only see two pretty shoes. He wants to give a prize.
    about: "Outfit: shoes"
    question: Who wears the shoes?
    answer: The prize goes to {who}, with a twirl.
  - title: A Song with Wings
    text: >-
      A caterpillar is feeling sad and slow. The song about the butterfly would cheer him up. He goes to ask for it.
    about: "Song: butterfly"
    question: Who sings about the butterfly?
    answer: “That will be you one day,” says {who}.
  - title: Is That Thunder?
    text: >-
      The farmer hears a rumble and gets his coat. But the sky is blue! It is only someone with the drum.
    about: "Music: drum"
    question: Who is making the rumble?
    answer: It is {who}, so the picnic can go on.
  - title: Make a Wish
    text: >-
      If you sing about a star, you get a wish. That is the rule on this farm. The farmer is ready to help.
    about: "Song: star"
    question: Who gets the wish?
    answer: Pancakes for all! That is what {who} wishes.

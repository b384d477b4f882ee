name: Trick or treat
description: Halloween callers, with their costumes, lanterns and treats.
cover:
  motifs: [jack-o-lantern, ghost, bat, spider-web, candy, black-cat, owl, candle]
  colour: purple
  headline: Solve them if you dare
onlyWhenNamed: true
words: { verb: knocked, is: was, are: were, person: child, people: children, place: call, places: calls }
axis:
  name: Time
  kind: time
  who: the {item} caller
  is: ["knocked at [{item}]", "came at {item}"]
  isNot: ["did not knock at {item}", "did not come at {item}"]
  mention: the {item} call
  items: ["6:00", "6:10", "6:20", "6:30", "6:40", "6:50", "7:00", "7:10", "7:20"]
categories:
  - name: Child
    who: "{item}"
    items: [Ava, Bodhi, Cora, Dante, Effie, Felix, Hazel, Idris, Juno, Kofi, Luna, Milo, Priya, Theo]
  - name: Costume
    who: the {item}
    is: ["went as [{a item}]", "was the {item}"]
    isNot: ["did not go as {a item}", "was not the {item}"]
    mention: the {item}
    items: [bat, ghost, goblin, pirate, scarecrow, skeleton, spider, vampire, werewolf, zombie]
  - name: Treat
    who: ["whoever chose the {item}", "the child with the {item}"]
    is: chose [the {item}]
    isNot: did not choose the {item}
    to: the {item} went to
    notTo: the {item} did not go to
    mention: the {item}
    items: [apple, brownie, cupcake, fudge, gumball, lollipop, marshmallow, popcorn]
  - name: Street
    who: the child from {item}
    is: came from [{item}]
    isNot: was not from {item}
    mention: the child from {item}
    items: [Ash Lane, Crow Hill, Elm Row, Fog Alley, Mill Road, Owl Court, Pond End, Yew Walk]
  - name: Carried
    who: whoever carried the {item}
    is: carried [{a item}]
    isNot: did not carry {a item}
    mention: the {item}
    items: [basket, broom, bucket, cauldron, lantern, pillowcase, pumpkin, wand]
sentences:
  before:
    - "{a} knocked earlier than {b}."
    - "{b} came later than {a}."
    - "{a} got there earlier than {b}."
    - "{b} called some time after {a}."
  directly: &gap
    - "{a} knocked {gap} before {b}."
    - "{b} came {gap} after {a}."
    - "{a} called {gap} earlier than {b}."
    - "{b} knocked {gap} later than {a}."
  offset: *gap
stories:
  - title: Before Dark
    text: >-
      Mrs Grimble was still up a ladder with the cobwebs when the knocker went. She had {count} children to her door
      that Halloween, and one of them was very keen.
    about: "Time: first"
    question: Who came first?
    answer: It was {who}, who held the ladder.
  - title: The Bottom of the Bowl
    text: >-
      Mr Thackeray bought far too much this Halloween, and only {count} children came. He tipped all that was left
      into the arms of the last.
    about: "Time: last"
    question: Who came last?
    answer: It was {who}, who had to be wheeled home.
  - title: The Best Sheet
    text: >-
      A linen sheet has gone from the line at Rook Cottage, and come back with two holes in it. That evening {count}
      children called there, and one was a very well-ironed ghost.
    about: "Costume: ghost"
    question: Who was the ghost?
    answer: It was {who}, who says that it will do again next year.
    asides: [{ about: "Costume: ghost", text: who smelled of lavender }]
  - title: All Present and Correct
    text: >-
      Dr Osei opened her door to {count} children on Halloween. She was so pleased to meet a skeleton with the right
      number of ribs that she has promised it a job.
    about: "Costume: skeleton"
    question: Who was the skeleton?
    answer: It was {who}, who can start in about twenty years.
    asides: [{ about: "Costume: skeleton", text: who had counted carefully }]
  - title: Mind the Teeth
    text: >-
      A set of plastic fangs has been found in the rose bed at Number Thirteen. Of the {count} children who came up
      the path last night, only one was a vampire.
    about: "Costume: vampire"
    question: Whose are the fangs?
    answer: They went back to {who}, who had been wondering why talking was so easy.
    asides: [{ about: "Costume: vampire", text: who left with a smaller smile }]
  - title: Full Moon
    text: >-
      The dogs of Hollow Green took little notice of the {count} children who went round on Halloween, until the
      werewolf howled. They have not stopped since.
    about: "Costume: werewolf"
    question: Who set them off?
    answer: It was {who}, who had been rehearsing since August.
    asides: [{ about: "Costume: werewolf", text: who has a fine pair of lungs }]
  - title: Too Many Legs
    text: >-
      The porch at Gable End is narrow, and {count} children had to squeeze into it last night. The spider got in
      easily enough, but had to be backed out by two adults.
    about: "Costume: spider"
    question: Who was the spider?
    answer: It was {who}, who got home with five legs of the eight.
    asides: [{ about: "Costume: spider", text: who needed a wide berth }]
  - title: Slow Going
    text: >-
      There were {count} children out in Marsh Village on Halloween, and one of them believed in staying in character.
      The zombie took a quarter of an hour over each garden path.
    about: "Costume: zombie"
    question: Who was the zombie?
    answer: It was {who}, who managed three houses.
    asides: [{ about: "Costume: zombie", text: who would not be hurried }]
  - title: The Last Straw
    text: >-
      A trail of straw runs the length of the village this morning, in at every gate and out again. Of the {count}
      children who went round, one set off as a very stout scarecrow.
    about: "Costume: scarecrow"
    question: Who left the trail?
    answer: It was {who}, who came home as a thin one.
    asides: [{ about: "Costume: scarecrow", text: who was shedding badly }]
  - title: Wrong Holiday
    text: >-
      One of the {count} children who called at Captain Ferris’s house has worn the same costume every day since June,
      Halloween or not. The Captain saluted the pirate as usual.
    about: "Costume: pirate"
    question: Who is the pirate?
    answer: It is {who}, who did not think of it as dressing up.
  - title: Umbrella Surgery
    text: >-
      Mr Pike went out in the rain today, and found that his umbrella had no cloth on it. He recalls that one of last
      night’s {count} callers was a bat with excellent wings.
    about: "Costume: bat"
    question: Who was the bat?
    answer: It was {who}, who has offered to walk beside him with one wing out.
    asides: [{ about: "Costume: bat", text: who stayed perfectly dry }]
  - title: It Won’t Wash Off
    text: >-
      It is school photograph day, and one of the {count} children who went out last night is still bright green. The
      tube did say that it was for fences.
    about: "Costume: goblin"
    question: Who went as the goblin?
    answer: It was {who}, who has been put in the back row by the hedge.
    asides: [{ about: "Costume: goblin", text: who had not read the label }]
  - title: The Healthy Option
    text: >-
      Every Halloween the dentist sets out a tray of treats with one apple in the middle, and every year she eats it
      herself. This time {count} children called, and the apple went.
    about: "Treat: apple"
    question: Who took it?
    answer: It was {who}, who knows a horse.
    asides: [{ about: "Treat: apple", text: whom the dentist will never forget }]
  - title: Stuck for Words
    text: >-
      Miss Larkin asks each caller for a riddle before they go. She had {count} children this year, but one had
      already started on her homemade fudge and could only nod.
    about: "Treat: fudge"
    question: Who took the fudge?
    answer: It was {who}, who came back with the riddle on Thursday.
    asides: [{ about: "Treat: fudge", text: who had gone very quiet }]
  - title: Tooth Fairy’s Night Off
    text: >-
      One of the {count} children at the Dunns’ door bit into a lollipop and left a wobbly tooth in it. The tooth is
      safe in an eggcup, and is worth money to somebody.
    about: "Treat: lollipop"
    question: Whose tooth is it?
    answer: It belongs to {who}, who has asked for another lollipop and has a second tooth in mind.
    asides: [{ about: "Treat: lollipop", text: who now whistles }]
  - title: Eye of Newt
    text: >-
      The baker iced a cupcake to look so like an eyeball that his own wife would not stay in the room with it. He
      offered it to {count} children before the night was out, among other things.
    about: "Treat: cupcake"
    question: Who was brave enough?
    answer: It was {who}, who ate the pupil first.
    asides: [{ about: "Treat: cupcake", text: who fears nothing }]
  - title: Hansel and Gretel
    text: >-
      The lanes round Witch’s Cross are dark, and {count} children were out in them on Halloween. One had no trouble
      finding the way back, thanks to a hole in a bag of popcorn.
    about: "Treat: popcorn"
    question: Who chose the popcorn?
    answer: It was {who}, who was followed home by a duck.
  - title: The Great Bubble
    text: >-
      People are still talking about the bubble that was blown outside the library on Halloween. The librarian handed
      out treats to {count} children, and there was only one gumball.
    about: "Treat: gumball"
    question: Who blew it?
    answer: It was {who}, whose new haircut is very smart.
    asides: [{ about: "Treat: gumball", text: who did not know when to stop }]
  - title: Still Warm
    text: >-
      Old Mrs Vane lives in the house that nobody dares to call at, and bakes every year just in case. Last night
      {count} children dared, and the brownie was straight from the oven.
    about: "Treat: brownie"
    question: Who had the brownie?
    answer: It was {who}, who is going back on Sunday to meet the cat.
  - title: By the Bonfire
    text: >-
      The Guthries lit a fire in their front garden for Halloween, and {count} children stopped by for a treat. The
      one who picked the marshmallow had plainly been thinking ahead.
    about: "Treat: marshmallow"
    question: Who picked it?
    answer: It was {who}, who had brought a fork.
    asides: [{ about: "Treat: marshmallow", text: who came prepared }]
  - title: Out of Bounds
    text: >-
      Word has got round that the big house gives out full-size treats. Of the {count} children who rang there, one
      had walked two miles from Crow Hill.
    about: "Street: Crow Hill"
    question: Who came all that way?
    answer: It was {who}, who has a map of the best houses and sells copies.
    asides: [{ about: "Street: Crow Hill", text: who had done the research }]
  - title: Pea Soup
    text: >-
      It was so thick in Fog Alley on Halloween that one of the {count} children out that night knocked at a door,
      said “Trick or treat!” and was told to come in and have a bath.
    about: "Street: Fog Alley"
    question: Who lives in Fog Alley?
    answer: It is {who}, who had gone round in a circle.
  - title: New in Town
    text: >-
      A family moved into Elm Row on the thirtieth of October. The next night there were {count} children on the
      doorsteps, and in a mask nobody is a stranger.
    about: "Street: Elm Row"
    question: Who was the newcomer?
    answer: It was {who}, who had four friends by bedtime.
    asides: [{ about: "Street: Elm Row", text: who had only just unpacked }]
  - title: Wet Footprints
    text: >-
      Mrs Sallow has been telling everyone that something dripping came to her door on Halloween. In fact {count}
      children did, and one had taken the short cut from Pond End.
    about: "Street: Pond End"
    question: Who came from Pond End?
    answer: It was {who}, who will use the bridge next year.
    asides: [{ about: "Street: Pond End", text: who squelched }]
  - title: The Street Cup
    text: >-
      The residents’ committee gives a cup for the best Halloween turnout, and this year it saw {count} children. The
      cup goes to Owl Court, if anyone can say who was under the mask.
    about: "Street: Owl Court"
    question: Who won it for Owl Court?
    answer: It was {who}, who has filled it with wrappers.
  - title: Past the Churchyard
    text: >-
      The quickest way from Yew Walk is between the gravestones, and most people go round. Among the {count} children
      who called at the rectory, one had come straight through.
    about: "Street: Yew Walk"
    question: Who lives in Yew Walk?
    answer: It is {who}, who said good evening to everyone on the way.
    asides: [{ about: "Street: Yew Walk", text: who is used to it }]
  - title: Power Cut
    text: >-
      All the lights went out in Mill Road on Halloween, which everyone agreed was an improvement. One of the {count}
      children who called at the inn had dressed there in the dark.
    about: "Street: Mill Road"
    question: Who came from Mill Road?
    answer: It was {who}, whose head was on backwards.
    asides: [{ about: "Street: Mill Road", text: who had dressed by touch }]
  - title: The Parish Magazine
    text: >-
      The editor photographed {count} children on her doorstep for the November issue. She likes to get her captions
      right, and has written “Ash Lane” beside one with no name.
    about: "Street: Ash Lane"
    question: Whose name is missing?
    answer: The caption should say {who}, and will be corrected in December.
  - title: Great Expectations
    text: >-
      Most of the {count} children who called on the Misses Tuttle carried something modest. One held out a king-size
      pillowcase.
    about: "Carried: pillowcase"
    question: Who was so hopeful?
    answer: It was {who}, who had a spare one too.
    asides: [{ about: "Carried: pillowcase", text: who thinks big }]
  - title: Swept Up
    text: >-
      Mr Birch woke on the first of November to find his path clear of leaves. He had {count} callers the night
      before, and one of them had a broom and a long wait.
    about: "Carried: broom"
    question: Whom should he thank?
    answer: It was {who}, who cannot bear to stand idle.
    asides: [{ about: "Carried: broom", text: who likes things tidy }]
  - title: Lead the Way
    text: >-
      There are no street lamps on Gallows Common, so the {count} children who went there on Halloween were glad that
      somebody had thought to bring a lantern.
    about: "Carried: lantern"
    question: Who had the lantern?
    answer: It was {who}, who charged one treat a head.
  - title: No Soup Tonight
    text: >-
      The cook at the Three Crowns has looked everywhere for her big iron pot. She did see {count} children go by at
      dusk, and one was dragging a cauldron.
    about: "Carried: cauldron"
    question: Who has it?
    answer: It is {who}, who got as far as the corner.
    asides: [{ about: "Carried: cauldron", text: who kept stopping to rest }]
  - title: A Striking Likeness
    text: >-
      The head teacher had {count} children at her door on Halloween. One carried a pumpkin with her own face carved
      on it, spectacles and all.
    about: "Carried: pumpkin"
    question: Who carved it?
    answer: It was {who}, who has been given top marks for art and a short talk.
    asides: [{ about: "Carried: pumpkin", text: who has an eye for faces }]
  - title: It Worked!
    text: >-
      One of the {count} children at the Hendersons’ pointed a wand at the porch light, just as the bulb blew. The
      others have been very polite ever since.
    about: "Carried: wand"
    question: Who had the wand?
    answer: It was {who}, who is saving the next one for homework.
    asides: [{ about: "Carried: wand", text: who is as surprised as anyone }]
  - title: Left on the Step
    text: >-
      A basket was found on the doctor’s step after Halloween, with a night’s takings still in it. She had {count}
      callers, and knows that one of them must be heartbroken.
    about: "Carried: basket"
    question: Whose is it?
    answer: It went back to {who}, short of one small fee.
    asides: [{ about: "Carried: basket", text: who went home empty-handed }]
  - title: From the Seaside
    text: >-
      Not everybody has the proper equipment for Halloween. Of the {count} children who went round Shingle Street, one
      took a bucket with the summer’s sand still in it.
    about: "Carried: bucket"
    question: Who took the bucket?
    answer: It was {who}, who says that you get used to the crunch.
  - title: Guess Who
    text: >-
      Grandad Moss pretends every year not to know his own grandchild, and this year he really did not. He had {count}
      callers, and he would like to know which was Milo.
    about: "Child: Milo"
    seeks: Costume
    question: What did Milo go as?
    answer: Milo was {who}, and Grandad says that he knew all along.
  - title: Sworn to Secrecy
    text: >-
      Cora has been sewing behind a locked door since September. Tonight {count} children are going round Tallow Lane
      in masks, and her brothers have each had three guesses.
    about: "Child: Cora"
    seeks: Costume
    question: What is Cora’s costume?
    answer: Cora is {who}, and her brothers were all wrong.
    asides: [{ about: "Child: Cora", text: who gave nothing away }]
  - title: Home by Bedtime
    text: >-
      Felix swears that he went straight to Mrs Arden’s and straight back. She had {count} children at the door that
      night, and her clock keeps very good time.
    about: "Child: Felix"
    seeks: Time
    question: When did Felix knock?
    answer: He knocked at {answer}, which leaves an hour to explain.
  - title: Fair Shares
    text: >-
      Priya has promised her little sister, who is in bed with a cold, the best thing that she gets all night. She is
      one of {count} children calling at the Old Bakery.
    about: "Child: Priya"
    seeks: Treat
    question: What did Priya choose?
    answer: She chose the {answer}, and nearly all of it got home.
    asides: [{ about: "Child: Priya", text: who keeps her promises }]
  - title: The Scream
    text: >-
      It is Theo’s first Halloween without a grown-up. He and the others, {count} in all, called in turn at the
      undertaker’s, where a hand comes out of the letterbox. He dropped what he was holding, and ran.
    about: "Child: Theo"
    seeks: Carried
    question: What did Theo leave behind?
    answer: He left his {answer}, and the hand kindly passed it back.
  - title: Fast Asleep in a Helmet
    text: >-
      Juno was the smallest of the {count} children who called at the fire station, and fell asleep on the engine. The
      crew would be glad to take her home, if they knew where.
    about: "Child: Juno"
    seeks: Street
    question: Where does Juno live?
    answer: She was driven to {answer}, with the lights on and the siren off.
    asides: [{ about: "Child: Juno", text: who had been yawning all evening }]

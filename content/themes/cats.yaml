name: A street of cats
description: Cats of different ages, with their owners, coats, beds and prizes.
cover:
  motifs: [cat, yarn, black-cat, fish, paw-prints, cat-face, mouse, glass-of-milk]
  colour: teal
  headline: Curious? So are the cats.
words: { person: cat, people: cats, which: Which cat }
axis:
  name: Age
  kind: age
  who: the {item}-year-old
  is: ["is [{item}] years old", "is {item}"]
  isNot: ["is not {item} years old", "is not {item}"]
  mention: the {item}-year-old
  items: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
categories:
  - name: Cat
    who: "{item}"
    items: [Alfie, Biscuit, Cleo, Domino, Fig, Gatsby, Hobbes, Inky, Jinx, Mochi, Pickle, Sushi, Tuppence, Ziggy]
  - name: Breed
    who: the {item}
    is: is [the {item}]
    isNot: is not the {item}
    mention: the {item}
    items: [Bengal, Burmese, Maine Coon, Manx, Persian, Ragdoll, Siamese, Sphynx, tabby]
  - name: Owner
    who: "{item}’s cat"
    is: ["belongs to [{item}]", "is {item}’s"]
    isNot: ["does not belong to {item}", "is not {item}’s"]
    to: "{item} owns"
    notTo: "{item} does not own"
    mention: "{item}’s cat"
    items: [Anya, Bernard, Carmen, Desmond, Esther, Hiro, Leila, Marcus]
  - name: Sleeps on
    who: the cat on the {item}
    is: sleeps on [the {item}]
    isNot: does not sleep on the {item}
    mention: the {item}
    items: [armchair, bookcase, doormat, fridge, laptop, laundry, piano, stairs]
  - name: Food
    who: the cat who likes {item}
    is: likes [{item}]
    isNot: does not like {item}
    mention: the {item}
    items: [butter, cheese, chicken, ham, melon, salmon, sardines, shrimp]
  - name: Collar
    who: ["the cat in {item}", "the one in the {item} collar"]
    is: ["wears [the {item} collar]", "wears {item}"]
    isNot: ["does not wear the {item} collar", "does not wear {item}"]
    mention: the {item} collar
    items: [blue, green, orange, pink, purple, red, silver, yellow]
  - name: Loot
    optional: true
    who: the {item} thief
    is: stole [the {item}]
    isNot: did not steal the {item}
    to: the {item} was taken by
    notTo: the {item} was not taken by
    mention: the {item}
    items: [cork, earring, feather, glove, pencil, sausage, sock, sponge]
sentences:
  before:
    - "{a} is younger than {b}."
    - "{b} is older than {a}."
    - "{a} is not as old as {b}."
  directly: &gap
    - "{a} is {gap} younger than {b}."
    - "{b} is {gap} older than {a}."
    - "{b} was born {gap} before {a}."
    - "{a} was born {gap} after {b}."
  offset: *gap
stories:
  - title: Top of the Wall
    text: >-
      The {count} cats of Quince Street meet on the bakery wall each morning. The warm spot over the ovens goes by
      seniority, and there is never any argument.
    about: "Age: last"
    question: Which cat is the oldest?
    answer: The warm spot belongs to {who}, who arrives late to show that it can wait.
  - title: Still Learning
    text: >-
      Of the {count} cats in Lantern Yard, all but the youngest have worked out that the goldfish is behind glass.
    about: "Age: first"
    question: Which cat is the youngest?
    answer: It is {who}, who has a new plan for tomorrow.
  - title: The Dawn Chorus
    text: >-
      There are {count} cats in Belmont Terrace, and the residents have no complaint about most of them. But the
      Siamese has something to say at five every morning.
    about: "Breed: Siamese"
    question: Which cat is the Siamese?
    answer: It is {who}, who is only asking whether anyone is awake.
    asides: [{ about: "Breed: Siamese", text: who is never lost for words }]
  - title: A Good Brushing
    text: >-
      The mobile groomer has {count} cats to see in Orchard Close today. She allows ten minutes for each, and the
      afternoon for the Persian.
    about: "Breed: Persian"
    question: Which cat is the Persian?
    answer: It is {who}, and there was enough left over to make another.
    asides: [{ about: "Breed: Persian", text: who takes some looking after }]
  - title: Nothing to Wag
    text: >-
      A portrait painter has been engaged for the {count} cats of Harbour Row. He has given the Manx a magnificent
      tail, and has been asked to come back.
    about: "Breed: Manx"
    question: Which cat is the Manx?
    answer: It is {who}, who rather likes the picture as it is.
  - title: A Larger Flap
    text: >-
      The carpenter has fitted the same cat flap for all {count} cats in Cooper’s Mews. He has now been called out to
      the Maine Coon, who is wearing it.
    about: "Breed: Maine Coon"
    question: Which cat needs his help?
    answer: It is {who}, who maintains that it is all fur.
    asides: [{ about: "Breed: Maine Coon", text: who is big-boned }]
  - title: Winter Wardrobe
    text: >-
      The knitting circle has run out of grandchildren, and has turned to the {count} cats of Chapel Lane. Only the
      Sphynx has shown any gratitude.
    about: "Breed: Sphynx"
    question: Which cat is the Sphynx?
    answer: It is {who}, who now has something for every day of the week.
    asides: [{ about: "Breed: Sphynx", text: who feels the cold }]
  - title: Leopard at Large
    text: >-
      Police were called to Acacia Drive on Tuesday, after reports of a leopard on a shed. They interviewed {count}
      cats, one of them a Bengal.
    about: "Breed: Bengal"
    question: Which cat caused the alarm?
    answer: It was {who}, who has had the report framed.
    asides: [{ about: "Breed: Bengal", text: who enjoyed the attention }]
  - title: Best in Show
    text: >-
      The village cat show drew {count} entries, most with pedigrees as long as your arm. The judge gave the cup to a
      tabby who had only come in for the sandwiches.
    about: "Breed: tabby"
    question: Which cat won?
    answer: The champion is {who}, who went to sleep in the cup.
    asides: [{ about: "Breed: tabby", text: who has no papers at all }]
  - title: Along for the Ride
    text: >-
      Four-year-old Nell has tried each of the {count} cats in her street in her doll’s carriage. Only the Ragdoll
      stayed in, and has now been to the shops and back.
    about: "Breed: Ragdoll"
    question: Which cat is the passenger?
    answer: It is {who}, who does not mind the bonnet either.
  - title: Fetch
    text: >-
      People in Linden Road will tell you that cats cannot be trained. There are {count} there, and the Burmese has
      taught a grown man to throw a paper ball for an hour.
    about: "Breed: Burmese"
    question: Which cat is the Burmese?
    answer: It is {who}, who thinks that he shows promise.
  - title: Reply All
    text: >-
      A message reading “jjjjjjjjj;;;” has gone to four hundred people at the bank. The manager was working at home,
      in a building with {count} cats, and one of them sleeps on a laptop.
    about: "Sleeps on: laptop"
    question: Which cat sent it?
    answer: It was {who}, and eleven people have replied to agree.
    asides: [{ about: "Sleeps on: laptop", text: who has never been trained in it }]
  - title: Nocturne
    text: >-
      The residents of Handel Court have been hearing a few slow, deep chords at about three in the morning. They have
      {count} cats between them, and one sleeps on the piano.
    about: "Sleeps on: piano"
    question: Which cat is the composer?
    answer: It is {who}, who is only turning over.
    asides: [{ about: "Sleeps on: piano", text: who prefers the low notes }]
  - title: Fresh from the Dryer
    text: >-
      Each of the {count} cats in Fuller’s Rents has a special place for a nap. One household has not gone out in a
      clean black garment for years, because theirs likes the laundry.
    about: "Sleeps on: laundry"
    question: Which cat is that?
    answer: It is {who}, who can hear a dryer stop from two gardens away.
  - title: Mind the Step
    text: >-
      The first-aid class at the hall is attended by the owners of {count} cats. The one with the most experience has
      a cat who sleeps on the stairs, and matches the carpet.
    about: "Sleeps on: stairs"
    question: Which cat is it?
    answer: It is {who}, who has never been hurt.
    asides: [{ about: "Sleeps on: stairs", text: who will not budge }]
  - title: Not Welcome
    text: >-
      The parcel van has {count} cats on its round in Bramley Way. The driver gets on well with most, but has not
      dared to go near one doormat since March.
    about: "Sleeps on: doormat"
    question: Which cat guards it?
    answer: It is {who}, who only wants the boxes.
    asides: [{ about: "Sleeps on: doormat", text: who takes the job seriously }]
  - title: From a Great Height
    text: >-
      Visitors to Mrs Adeyemi’s kitchen often feel that they are being watched. Of the {count} cats who come and go
      there, one spends the day on top of the fridge.
    about: "Sleeps on: fridge"
    question: Which cat is up there?
    answer: It is {who}, who comes down by way of the nearest shoulder.
  - title: Light Reading
    text: >-
      Every night, one book is pushed off the top of a bookcase in Scholars’ Walk, and the owner has taken to reading
      it. There are {count} cats in the street.
    about: "Sleeps on: bookcase"
    question: Which cat is choosing the books?
    answer: It is {who}, who is working through the Russians.
    asides: [{ about: "Sleeps on: bookcase", text: who has literary tastes }]
  - title: The Master of the House
    text: >-
      The Colonel has commanded two thousand men, and now sits on a kitchen stool in the evenings. One of the {count}
      cats in his street has taken his armchair.
    about: "Sleeps on: armchair"
    question: Which cat has it?
    answer: It is {who}, who does not even live there.
    asides: [{ about: "Sleeps on: armchair", text: who got there first }]
  - title: Six Dinners
    text: >-
      At a street party, the people of Mallow Road found that they had all been buying salmon for the same poor stray.
      It is one of the street’s {count} cats, and has a perfectly good home.
    about: "Food: salmon"
    question: Which cat likes salmon?
    answer: It is {who}, who has moved on to the next street.
    asides: [{ about: "Food: salmon", text: who does not look starved }]
  - title: Tongue Marks
    text: >-
      The butter at Dairy Cottage has a smooth, shallow dip in it every morning. The family had blamed the warm
      weather, until they thought about the {count} cats next door.
    about: "Food: butter"
    question: Which cat is responsible?
    answer: It is {who}, whose coat has never looked better.
    asides: [{ about: "Food: butter", text: who looks so innocent }]
  - title: An Odd Taste
    text: >-
      The vet has seen {count} cats from Pomona Place this week, and asked what each likes to eat. She has underlined
      “melon”, and put a question mark.
    about: "Food: melon"
    question: Which cat likes melon?
    answer: It is {who}, who prefers it chilled.
  - title: The Sound of a Lid
    text: >-
      All {count} cats in Trawler Lane are deaf to their own names. Yet one of them can hear a can of sardines being
      opened from the far end of the pier.
    about: "Food: sardines"
    question: Which cat is it?
    answer: It is {who}, who is there before the lid is off.
    asides: [{ about: "Food: sardines", text: who hears what matters }]
  - title: The Pill
    text: >-
      One of the {count} cats at the boarding house must take a tablet, and the owner’s note says to hide it in
      cheese. So far the cheese has gone down nine times.
    about: "Food: cheese"
    question: Which cat is the patient?
    answer: It is {who}, who has nine tablets under the blanket.
    asides: [{ about: "Food: cheese", text: who was not born yesterday }]
  - title: Sunday Lunch
    text: >-
      The Harts left a roast chicken to rest, and the window open. There are {count} cats in their road, and one of
      them is lying very still.
    about: "Food: chicken"
    question: Which cat had the chicken?
    answer: It was {who}, who would like to be carried home.
    asides: [{ about: "Food: chicken", text: who has no regrets }]
  - title: Only the Best
    text: >-
      After a week with Grandma, one of the {count} cats of Regent Mews will eat nothing but shrimp, peeled, from a
      saucer with roses on it.
    about: "Food: shrimp"
    question: Which cat has been spoiled?
    answer: It is {who}, and Grandma denies everything.
  - title: An Empty Sandwich
    text: >-
      The builders in Kiln Road stopped for lunch, watched by {count} cats. When the foreman picked up his sandwich it
      looked just the same, but there was no ham in it.
    about: "Food: ham"
    question: Which cat likes ham?
    answer: It is {who}, whom the foreman calls a real craftsman.
    asides: [{ about: "Food: ham", text: who has a delicate touch }]
  - title: Odd Ones Out
    text: >-
      A line of single items has appeared on a fence in Weaver Street, with a sign: “Our cat is sorry.” The street has
      {count} cats, and the latest exhibit is a hand-knitted sock.
    about: "Loot: sock"
    question: Which cat took it?
    answer: It was {who}, who is not sorry.
    asides: [{ about: "Loot: sock", text: who has a record }]
  - title: The Wedding Morning
    text: >-
      The car is at the door, and the bride has one earring. She last saw the other on the windowsill, where any of
      {count} cats might have strolled by.
    about: "Loot: earring"
    question: Which cat has it?
    answer: It was under the stove, where {who} keeps things.
    asides: [{ about: "Loot: earring", text: who likes anything shiny }]
  - title: The Mighty Hunter
    text: >-
      Each of the {count} cats of Warren Lane has brought something home this week. One came through the flap at
      midnight, growling, with a freshly killed sponge.
    about: "Loot: sponge"
    question: Which cat caught it?
    answer: It was {who}, who was praised and has gone back for the soap.
    asides: [{ about: "Loot: sponge", text: who was so proud }]
  - title: The Barbecue
    text: >-
      Mr Papadakis counted twelve on the grill and eleven on the plate. There were {count} cats on his fence at the
      time, and he wants to know about that sausage.
    about: "Loot: sausage"
    question: Which cat took it?
    answer: It was {who}, who would have liked it a little less done.
  - title: The Duchess’s Hat
    text: >-
      The Duchess opened the garden party in a splendid hat, and closed it in a plain one. The {count} cats of the
      estate were all present, and one now has an ostrich feather.
    about: "Loot: feather"
    question: Which cat has it?
    answer: It is {who}, who had been following it since the gate.
    asides: [{ about: "Loot: feather", text: who could not help it }]
  - title: Seven Across
    text: >-
      Mr Lomax had just thought of the last word in the crossword when he found that he had nothing to write with. Of
      the {count} cats who visit him, one collects every pencil.
    about: "Loot: pencil"
    question: Which cat took it?
    answer: It was {who}, and he has forgotten the word.
  - title: Cat Sitter’s Notes
    text: >-
      Bernard is away for a week, and has left three pages of instructions but no description. When the sitter opened
      the back door, {count} cats walked in.
    about: "Owner: Bernard"
    question: Which cat is Bernard’s?
    answer: It is {who}, the only one who asked to go out again.
    asides: [{ about: "Owner: Bernard", text: who comes with instructions }]
  - title: Chosen
    text: >-
      Esther has always said that she is a dog person. She lives in a street with {count} cats, and one of them has
      decided otherwise.
    about: "Owner: Esther"
    question: Which cat has adopted her?
    answer: It is {who}, who is not staying, and has a new bed.
    asides: [{ about: "Owner: Esther", text: who simply moved in }]
  - title: Moving Day
    text: >-
      Hiro’s van is loaded, and his cat carrier is empty. The {count} cats of Station Road are sitting along the wall,
      watching him call.
    about: "Owner: Hiro"
    question: Which cat is Hiro’s?
    answer: It is {who}, who was going to come when he stopped asking.
  - title: Famous at Last
    text: >-
      A film of Carmen’s cat missing a jump has been watched two million times. A reporter has come to Almond Grove
      for an interview, and has found {count} cats, all washing.
    about: "Owner: Carmen"
    question: Which cat is the star?
    answer: It is {who}, who meant to do that.
    asides: [{ about: "Owner: Carmen", text: who would rather not discuss it }]
  - title: Higher Than the Steeple
    text: >-
      A red collar has been found at the very top of the church yew. The village has {count} cats, and the fire crew
      would like a word with one of them.
    about: "Collar: red"
    question: Whose collar is it?
    answer: It belongs to {who}, who can get down perfectly well when nobody is looking.
    asides: [{ about: "Collar: red", text: who likes to climb }]
  - title: Caught on Camera
    text: >-
      The Singhs set up a night camera in the hope of hedgehogs. They have nine hours of a green collar, very close,
      and there are {count} cats that it could be.
    about: "Collar: green"
    question: Which cat sat in the way?
    answer: It was {who}, who was watching the hedgehogs.
  - title: The Secret Correspondent
    text: >-
      A cat came home to Pear Tree Row with a note tucked into a blue collar: “Is this your cat? Calls on us daily.”
      Replies have been going to and fro for a year, past the street’s {count} cats.
    about: "Collar: blue"
    question: Which cat carries the letters?
    answer: It is {who}, who has been invited to the wedding.
    asides: [{ about: "Collar: blue", text: who leads a double life }]
  - title: Many Happy Purrs
    text: >-
      The children of Damson Street are giving a birthday party for Pickle, and have invited the other cats, making
      {count} in all. The candles are ready, but nobody is sure how many.
    about: "Cat: Pickle"
    seeks: Age
    question: How old is Pickle?
    answer: Pickle is {answer}, and spent the party in the box that the cake came in.
  - title: Where Is Domino?
    text: >-
      It is time for the vet, and Domino has vanished. The {count} cats of Cobble Court each have one place for a nap,
      so it is only a matter of knowing which.
    about: "Cat: Domino"
    seeks: Sleeps on
    question: Where should they look?
    answer: They found Domino on the {answer}, pretending to be a cushion.
    asides: [{ about: "Cat: Domino", text: who has seen the carrier }]

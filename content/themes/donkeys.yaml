name: The donkey sanctuary
description: Donkeys of different ages, with their keepers, treats and friends.
words: { person: donkey, people: donkeys, which: Which donkey }
axis:
  name: Age
  kind: age
  who: the {item}-year-old
  is: is [{item}] years old
  isNot: is not {item} years old
  mention: the {item}-year-old
  items: [4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24]
categories:
  - name: Donkey
    who: "{item}"
    items: [Archie, Bramble, Clementine, Dusty, Ernest, Figaro, Hector, Maisie, Nutmeg, Olive, Pedro, Rosie, Smudge, Tilly]
  - name: Treat
    who: the donkey that is fond of {item}
    is: is fond of [{item}]
    isNot: is not fond of {item}
    mention: the donkey fond of {item}
    items: [apples, bananas, carrots, celery, mints, parsnips, pears, turnips]
  - name: Keeper
    who: "{item}’s donkey"
    is: is cared for by [{item}]
    isNot: is not cared for by {item}
    mention: "{item}’s donkey"
    items: [Gita, Ivan, Jade, Kemal, Lucy, Quentin, Uri, Vera, Wyn, Zain]
  - name: Halter
    who: the donkey in the {item} halter
    is: wears [the {item} halter]
    isNot: does not wear the {item} halter
    mention: the {item} halter
    items: [black, blue, green, orange, pink, purple, red, yellow]
  - name: Friend
    who: the {item}’s friend
    is: is friends with [the {item}]
    isNot: is not friends with the {item}
    mention: the {item}
    items: [calf, cat, goat, goose, hen, llama, pig, pony, sheep]
  - name: Came from
    who: the donkey from {item}
    is: comes from [{item}]
    isNot: does not come from {item}
    mention: the donkey from {item}
    items: [Cyprus, France, Greece, Ireland, Italy, Morocco, Spain, Wales]
  - name: Fear
    who: the donkey that is afraid of {item}
    is: is afraid of [{item}]
    isNot: is not afraid of {item}
    mention: the donkey afraid of {item}
    items: [balloons, baths, bicycles, flies, puddles, thunder, tractors, umbrellas]
stories:
  - title: Donkey’s Years
    text: >-
      The sanctuary’s oldest resident is to have a birthday party, with bunting and a speech from the Mayor. The Mayor
      has arrived early and is facing {count} long, wise faces. She would hate to congratulate the wrong one.
    about: "Age: last"
    question: Which donkey is the oldest?
    answer: The guest of honour is {who}, who eats the speech.
  - title: The Mint Spy
    text: >-
      Every visitor this week has gone home with a damp pocket. Somebody in the paddock is frisking the public, and
      takes nothing but mints. The manager is writing a warning for the gate, and thinks it only fair to name the
      culprit.
    about: "Treat: mints"
    question: Which donkey is fond of mints?
    answer: The notice now reads “Beware of {who}, who is not just being friendly”.
  - title: Stormy Weather
    text: >-
      Dark clouds are piling up behind the hill, and the air has gone very still. One of the donkeys cannot bear
      thunder, and likes to be sung to until it stops. The night watchman is willing, but needs to know which stable to
      take his banjo to.
    about: "Fear: thunder"
    question: Which donkey is afraid of thunder?
    answer: He sings to {who}, who soon finds that there are worse things than thunder.
  - title: Getting the Goat
    text: >-
      The goat is out again, and standing on the roof of the postman’s van. She will come down for nobody except her
      best friend, who is a donkey. The postman has eighty letters still to deliver and would be grateful for an
      introduction.
    about: "Friend: goat"
    question: Which donkey is friends with the goat?
    answer: One bray from {who} brings her down, and only two of the letters have been nibbled.
  - title: A Star Is Born
    text: >-
      A film director drove past the paddock this morning and saw the very face she needs for her next picture. “The
      one in the red halter!” she cried, and sped on. Her assistant has been sent back with a contract and a blank
      space for the name.
    about: "Halter: red"
    question: Which donkey wears the red halter?
    answer: The part goes to {who}, who refuses to do it more than once.
  - title: It’s All Greek
    text: >-
      One of the donkeys ignores everything that anybody says. The vet can find nothing wrong with those splendid ears,
      and has a theory that their owner, who comes from Greece, simply has no English. She has brought a phrase book.
    about: "Came from: Greece"
    question: Which donkey comes from Greece?
    answer: It is {who}, who turns out to ignore Greek as well.
  - title: Baby of the Family
    text: >-
      Class Two have saved up all year to adopt a donkey. They have voted for the youngest, on the grounds that they
      know what it is like. The coach is at the gate, and their teacher would like to lead them to the right stable.
    about: "Age: first"
    question: Which donkey is the youngest?
    answer: Class Two adopt {who}, who now has thirty parents.
  - title: How Many Candles?
    text: >-
      Nutmeg’s birthday cake is made of oats and is the size of a dustbin lid. Mrs Abernethy, who baked it, is cutting
      sticks of liquorice to stand in for candles. It is rude to ask a donkey’s age, so she is making discreet
      enquiries.
    about: "Donkey: Nutmeg"
    seeks: Age
    question: How old is Nutmeg?
    answer: Nutmeg is {answer}, and has eaten the candles before anyone can count them.
  - title: While Kemal’s Away
    text: >-
      Kemal has gone to a wedding and left six pages of instructions for the care of one donkey. They cover
      ear-scratching, bedtime and what to do about sulks. The student who is standing in has read them twice, but they
      only ever say “my darling”.
    about: "Keeper: Kemal"
    question: Which donkey is cared for by Kemal?
    answer: The darling is {who}, who has already started on the sulks.
  - title: The Long Way Round
    text: >-
      It has rained all night, and the lane to the meadow is one puddle after another. Most of the herd will splash
      straight through, but one will stand at the first puddle until it dries. The farmhand has a plank, and wonders
      who will be needing it.
    about: "Fear: puddles"
    question: Which donkey is afraid of puddles?
    answer: The plank is for {who}, who crosses it like royalty.
  - title: An Egg in the Manger
    text: >-
      Where has the hen been laying? The farmer’s wife has searched the barn and the hedge and found nothing for a
      fortnight. Then she remembers that the hen is devoted to one of the donkeys, and spends every night in that
      stable.
    about: "Friend: hen"
    question: Which donkey is friends with the hen?
    answer: She finds fourteen eggs beside {who}, who has been standing very carefully.
  - title: A Peace Offering
    text: >-
      The farrier trod on Hector’s dignity last month, and Hector has not forgotten. Today the hooves need trimming
      again. The farrier has stopped at the village shop, and is prepared to buy any amount of whatever Hector likes
      best.
    about: "Donkey: Hector"
    seeks: Treat
    question: What is Hector fond of?
    answer: Hector accepts a bag of {answer}, and agrees to say no more about it.
  - title: Top Banana
    text: >-
      A greengrocer has ordered a hundred bananas when he meant to order ten, and they are ripening fast. He has heard
      that one of the sanctuary’s donkeys is mad about them. He is at the gate now, with a barrow and a hopeful
      expression.
    about: "Treat: bananas"
    question: Which donkey is fond of bananas?
    answer: It is {who}, who is allowed one a day and thinks this a scandal.
  - title: Pop Goes the Party
    text: >-
      Open Day is tomorrow, and the committee has blown up three hundred balloons. Only now has someone mentioned that
      one of the donkeys is terrified of the things. The chairman, still rather out of breath, asks which stable should
      have paper chains instead.
    about: "Fear: balloons"
    question: Which donkey is afraid of balloons?
    answer: The paper chains go to {who}, who finds them delicious.
  - title: A Letter from Ireland
    text: >-
      “Dear Sanctuary, is my old neighbour keeping well? We used to talk over the wall every morning, and I never had a
      better listener.” The letter comes from a farmer in Ireland. The secretary would like to reply with a photograph.
    about: "Came from: Ireland"
    question: Which donkey comes from Ireland?
    answer: The farmer gets a picture of {who}, and now talks to that.
  - title: Long Service
    text: >-
      The trustees have decided to give a silver hoof pick to the keeper of the oldest donkey, in thanks for a great
      deal of early rising. It is meant to be a surprise. The engraver therefore has to find out the name without
      asking any of the keepers.
    about: "Age: last"
    seeks: Keeper
    question: Who cares for the oldest donkey?
    answer: The hoof pick goes to {answer}, who says that it is far too good to use.
  - title: Seen Leaving the Scene
    text: >-
      The vicar’s prize dahlias have been eaten to the ground. He saw nothing but a pair of ears and a yellow halter
      going away at a trot. He has come to the sanctuary to forgive somebody, and would like to know whom.
    about: "Halter: yellow"
    question: Which donkey wears the yellow halter?
    answer: The vicar forgives {who}, who eats his buttonhole while he is doing it.
  - title: Bath Night
    text: >-
      There are {count} donkeys to be washed before the county show, and one of them will bolt at the first clank of a
      bucket. The volunteers were towed through a hedge last year. This time they would like to know in advance.
    about: "Fear: baths"
    question: Which donkey is afraid of baths?
    answer: It is {who}, who goes to the show well brushed instead.
  - title: Two’s Company
    text: >-
      Smudge has been invited to spend a week at the children’s hospital, and will not get into the trailer. The driver
      has tried pushing, pulling and reasoning. At last somebody explains that Smudge never goes anywhere without a
      certain friend.
    about: "Donkey: Smudge"
    seeks: Friend
    question: Which animal is Smudge’s friend?
    answer: In goes the {answer}, in goes Smudge, and the children get two visitors.
  - title: The Carrot and the Stick
    text: >-
      A professor has come to test the old saying that a donkey will follow a carrot on a stick. So far he has walked
      four miles and been followed by nobody. It seems that only one of this herd is really fond of carrots.
    about: "Treat: carrots"
    question: Which donkey is fond of carrots?
    answer: It is {who}, who takes the carrot in one bite and leaves him the stick.
  - title: A Welcome in the Hillsides
    text: >-
      A male voice choir is coming to sing to the donkey from Wales, and has written a song for the occasion. There is
      to be one verse for each year of the donkey’s life. The coach driver would like some idea of when they will be
      leaving.
    about: "Came from: Wales"
    seeks: Age
    question: How old is the donkey from Wales?
    answer: The donkey is {answer}, and joins in every one of the choruses.
  - title: Sitting for Vera
    text: >-
      Vera is retiring in the spring, and the staff have secretly hired a painter to do Vera’s donkey in oils. He has
      set up his easel in the paddock. Now {count} donkeys are all trying to be in the picture.
    about: "Keeper: Vera"
    question: Which donkey is cared for by Vera?
    answer: The portrait is of {who}, with somebody else’s ear in one corner.
  - title: The Odd Couple
    text: >-
      A publisher wants a picture book about the donkey who is best friends with a llama. The author has the plot, the
      moral and most of the rhymes. She has driven down to meet her hero, and is hoping for a name that scans.
    about: "Friend: llama"
    question: Which donkey is friends with the llama?
    answer: The book is called “{who} and the Llama”, and the llama feels it should be the other way round.
  - title: Young at Heart
    text: >-
      The youngest donkey is to lead the village parade for the first time. The organiser wants nothing to go wrong,
      and has heard that every donkey here is frightened of something. Whatever it is, she intends to have it banned
      for the day.
    about: "Age: first"
    seeks: Fear
    question: What is the youngest donkey afraid of?
    answer: "A notice goes up in the square: “No {answer} on Saturday, by order.”"
  - title: Pretty in Pink
    text: >-
      Four-year-old Posy has fallen in love with the donkey in the pink halter, and is refusing to go home until she
      has said goodnight properly, by name. The sanctuary closed ten minutes ago. Her father is asking everyone he can
      find.
    about: "Halter: pink"
    question: Which donkey wears the pink halter?
    answer: Posy says goodnight to {who}, and is asleep before the end of the drive.
  - title: Siesta Time
    text: >-
      Every day at two, one of the herd lies down flat and cannot be roused until four. Three passers-by have rung up
      in alarm this week. The receptionist wants a sign for the fence, explaining that this donkey comes from Spain and
      is keeping up old habits.
    about: "Came from: Spain"
    question: Which donkey comes from Spain?
    answer: The sign says, “{who} is perfectly well and will see you at four.”
  - title: Make Hay Quietly
    text: >-
      The hay is coming at ten, on the biggest tractor in the district. The farmer knows that one of the donkeys is
      scared of tractors, and has promised to ring that donkey’s keeper before he sets off. He has a list of numbers,
      but no idea which to dial.
    about: "Fear: tractors"
    seeks: Keeper
    question: Who cares for the donkey that is afraid of tractors?
    answer: He rings {answer}, who arranges a long walk in the opposite direction.

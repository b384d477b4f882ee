name: The donkey sanctuary
description: Donkeys of different ages, with their keepers, treats and friends.
words: { person: donkey, people: donkeys, which: Which donkey }
axis:
  name: Age
  kind: age
  who: the {item}-year-old
  is: ["is [{item}] years old", "is {item}"]
  isNot: ["is not {item} years old", "is not {item}"]
  mention: the {item}-year-old
  items: [4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24]
categories:
  - name: Donkey
    who: "{item}"
    items: [Archie, Bramble, Clementine, Dusty, Ernest, Figaro, Hector, Maisie, Nutmeg, Olive, Pedro, Rosie, Smudge, Tilly]
  - name: Treat
    who: the donkey who likes {item}
    is: likes [{item}]
    isNot: does not like {item}
    mention: the {item}
    items: [apples, bananas, carrots, celery, mints, parsnips, pears, turnips]
  - name: Keeper
    who: "{item}’s donkey"
    is: is [{item}’s donkey]
    isNot: is not {item}’s donkey
    to: "{item} looks after"
    notTo: "{item} does not look after"
    mention: "{item}’s donkey"
    items: [Gita, Ivan, Jade, Kemal, Lucy, Quentin, Uri, Vera, Wyn, Zain]
  - name: Halter
    who: ["the donkey in {item}", "the one in the {item} halter"]
    is: ["wears [the {item} halter]", "wears {item}"]
    isNot: ["does not wear the {item} halter", "does not wear {item}"]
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
    is: is from [{item}]
    isNot: is not from {item}
    mention: the donkey from {item}
    items: [Cyprus, France, Greece, Ireland, Italy, Morocco, Spain, Wales]
  - name: Fear
    who: ["the donkey afraid of {item}", "the one who fears {item}"]
    is: ["is afraid of [{item}]", "fears {item}"]
    isNot: ["is not afraid of {item}", "does not mind {item}"]
    mention: the fear of {item}
    items: [balloons, baths, bicycles, flies, puddles, thunder, tractors, umbrellas]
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
  - title: Donkey’s Years
    text: >-
      “Ladies, gentlemen and donkeys. It gives me great pleasure, as your Mayor, to wish a very happy birthday to the
      oldest of the {count} residents of this sanctuary, dear old…” She turns the page. There is nothing on the back.
      A row of long, wise faces waits for her to go on.
    about: "Age: last"
    question: Which donkey is the oldest?
    answer: The guest of honour is {who}, who eats the speech.
  - title: The Mint Spy
    text: >-
      VISITORS, PLEASE NOTE. One of our {count} donkeys picks pockets. Do not be taken in by a sweet face, young or
      old. Only mints are stolen, but the pocket is left very damp.
    about: "Treat: mints"
    question: Which donkey is fond of mints?
    answer: The notice now reads “Beware of {who}, who is not just being friendly”.
    asides: [{ about: "Treat: mints", text: who has lovely fresh breath }]
  - title: Stormy Weather
    text: >-
      The air has gone very still over the sanctuary. Of its {count} donkeys, young and old, one cannot bear thunder
      and has to be sung to until it stops. The night watchman is tuning his banjo.
    about: "Fear: thunder"
    question: Which donkey is afraid of thunder?
    answer: He sings to {who}, who soon finds that there are worse things than thunder.
    asides: [{ about: "Fear: thunder", text: whose ears are already twitching }]
  - title: Getting the Goat
    text: >-
      “Your goat’s on my van.” “She’ll come down for her friend.” “Who’s her friend?” “One of the donkeys.” “You’ve
      got {count} donkeys!” “That’s right,” says the farmhand comfortably, “and no two the same age.” The postman has
      eighty letters still to deliver.
    about: "Friend: goat"
    question: Which donkey is friends with the goat?
    answer: One bray from {who} brings her down, and only two of the letters have been nibbled.
    asides: [{ about: "Friend: goat", text: who could end this with a single bray }]
  - title: A Star Is Born
    text: >-
      Darling, it’s me, I’m in the car. I’ve just passed {count} donkeys in a field and one of them is our leading
      role. That profile! Those eyelashes! The one in the red halter. I don’t care about age, we can light for it. Get
      the name and get a contract.
    about: "Halter: red"
    question: Which donkey wears the red halter?
    answer: The part goes to {who}, who refuses to do it more than once.
    asides: [{ about: "Halter: red", text: who will look divine on a poster }]
  - title: It’s All Greek
    text: >-
      Vet’s report. Examined {count} donkeys and confirmed their ages. One ignores everything that is said. Ears
      splendid. Patient comes from Greece, and in my opinion simply has no English. Will return with phrase book.
    about: "Came from: Greece"
    question: Which donkey comes from Greece?
    answer: It is {who}, who turns out to ignore Greek as well.
    verbs: { Came from: { is: "grew up in [{item}]", isNot: "did not grow up in {item}" } }
    asides: [{ about: "Came from: Greece", text: who is not listening even now }]
  - title: Baby of the Family
    text: >-
      Class Two have saved up all year to adopt one of the sanctuary’s {count} donkeys. They have voted for the
      youngest, because they know what it is like.
    about: "Age: first"
    question: Which donkey is the youngest?
    answer: Class Two adopt {who}, who now has thirty parents.
  - title: How Many Candles?
    text: >-
      Take one bucket of oats. Bind with molasses, press into a dustbin lid, and add a stick of liquorice for every
      year. Mrs Abernethy has got that far with Nutmeg’s birthday cake. She knows the ages of the {count} donkeys, but
      not whose is whose.
    about: "Donkey: Nutmeg"
    seeks: Age
    question: How old is Nutmeg?
    answer: Nutmeg is {answer}, and has eaten the candles before anyone can count them.
    asides: [{ about: "Donkey: Nutmeg", text: who has smelt the oats }]
  - title: While Kemal’s Away
    text: >-
      Gone to a wedding, back Monday. My darling has ears scratched at nine and a story at six, and must on no account
      be told the ages of the others. If there are sulks, see page 5. Kemal. P.S. You can’t mistake my darling, even
      among {count} donkeys.
    about: "Keeper: Kemal"
    question: Which donkey is cared for by Kemal?
    answer: The darling is {who}, who has already started on the sulks.
    asides: [{ about: "Keeper: Kemal", text: who is used to the very best }]
  - title: The Long Way Round
    text: >-
      It has rained all night, and {count} donkeys of assorted ages have to go down the lane to the meadow. One is
      afraid of puddles, and will stand at the first until it dries. The farmhand has a single plank.
    about: "Fear: puddles"
    question: Which donkey is afraid of puddles?
    answer: The plank is for {who}, who crosses it like royalty.
    asides: [{ about: "Fear: puddles", text: who likes to keep dry hooves }]
  - title: An Egg in the Manger
    text: >-
      Where has the hen been laying? Not in the barn. Not in the hedge. Not in the farmer’s hat, this time. But there
      are {count} donkeys here, from the youngster to the old stager, and she spends every night with one of them.
    about: "Friend: hen"
    question: Which donkey is friends with the hen?
    answer: She finds fourteen eggs beside {who}, who has been standing very carefully.
    verbs: { Friend: { is: "shares a stable with [the {item}]", isNot: "does not share a stable with the {item}" } }
    asides: [{ about: "Friend: hen", text: who has not lain down for days }]
  - title: A Peace Offering
    text: >-
      I’ve trimmed hooves for thirty years, and I can tell you the ages of all {count} donkeys at that sanctuary by
      their feet. But last month I laughed at Hector, and Hector has not forgotten. I’m at the village shop now.
      Whatever that animal likes best, I’ll take a sack of it.
    about: "Donkey: Hector"
    seeks: Treat
    question: What is Hector fond of?
    answer: Hector accepts a bag of {answer}, and agrees to say no more about it.
    asides: [{ about: "Donkey: Hector", text: who has a wicked back leg }]
  - title: Top Banana
    text: >-
      FREE to a good donkey: ninety bananas, ordered in error, ripening fast. I understand that one of the {count} at
      the sanctuary is fond of them. Age no object. Apply to the greengrocer, today if possible.
    about: "Treat: bananas"
    question: Which donkey is fond of bananas?
    answer: It is {who}, who is allowed one a day and thinks this a scandal.
    asides: [{ about: "Treat: bananas", text: whose luck is about to change }]
  - title: Pop Goes the Party
    text: >-
      Open Day committee, final meeting. Name boards for the {count} donkeys, with ages: done. Three hundred balloons:
      blown up by the chairman. Mrs Voss asked whether everybody knew that one donkey is terrified of balloons. The
      chairman had not the breath to reply.
    about: "Fear: balloons"
    question: Which donkey is afraid of balloons?
    answer: The paper chains go to {who}, who finds them delicious.
    asides: [{ about: "Fear: balloons", text: who is in for a trying day }]
  - title: A Letter from Ireland
    text: >-
      Dear Sanctuary, Is my old neighbour keeping well? We talked over the wall every morning, here in Ireland, and I
      never had a better listener. I see you have {count} donkeys now. I never knew the name, nor the age, it not
      being my place to ask. A photograph would be very welcome.
    about: "Came from: Ireland"
    question: Which donkey comes from Ireland?
    answer: The farmer gets a picture of {who}, and now talks to that.
    asides: [{ about: "Came from: Ireland", text: who never once interrupted }]
  - title: Long Service
    text: >-
      A silver hoof pick is to be presented to the keeper of the oldest of the {count} donkeys, in thanks for many
      early mornings. It is meant as a surprise, so the engraver must find out the name without asking the keepers.
    about: "Age: last"
    seeks: Keeper
    question: Who cares for the oldest donkey?
    answer: The hoof pick goes to {answer}, who says that it is far too good to use.
  - title: Seen Leaving the Scene
    text: >-
      “My text this morning is forgiveness. On Friday my dahlias were eaten to the ground, and I saw a yellow halter
      going away at a trot. There are {count} donkeys next door, some of them old enough to know better. I bear no
      grudge. I should merely like a name.”
    about: "Halter: yellow"
    question: Which donkey wears the yellow halter?
    answer: The vicar forgives {who}, who eats his buttonhole while he is doing it.
    asides: [{ about: "Halter: yellow", text: who shows no sign of repentance }]
  - title: Bath Night
    text: >-
      Last year we were towed through a hedge. This year, before we wash {count} donkeys for the county show, we have
      looked up their ages and their little ways, and nobody touches a bucket until we know which one is afraid of
      baths.
    about: "Fear: baths"
    question: Which donkey is afraid of baths?
    answer: It is {who}, who goes to the show well brushed instead.
    asides: [{ about: "Fear: baths", text: who is stronger than all of us }]
  - title: Two’s Company
    text: >-
      Smudge has been invited to the children’s hospital and will not get into the trailer. The driver has pushed. He
      has pulled. He has offered to take any of the {count} donkeys, of any age. Only now is he told that Smudge goes
      nowhere without a certain friend.
    about: "Donkey: Smudge"
    seeks: Friend
    question: Which animal is Smudge’s friend?
    answer: In goes the {answer}, in goes Smudge, and the children get two visitors.
    asides: [{ about: "Donkey: Smudge", text: who has now sat down }]
  - title: The Carrot and the Stick
    text: >-
      Aim: to test whether a donkey will follow a carrot on a stick. Subjects: {count} donkeys, of known ages. Method:
      walked four miles. Result: not followed. It appears that only one of the herd likes carrots, and that I left
      that one behind.
    about: "Treat: carrots"
    question: Which donkey is fond of carrots?
    answer: It is {who}, who takes the carrot in one bite and leaves him the stick.
    asides: [{ about: "Treat: carrots", text: on whom my career depends }]
  - title: A Welcome in the Hillsides
    text: >-
      A male voice choir is coming to serenade the donkey from Wales, with one verse for each year of its life. There
      are {count} donkeys in the field, and the coach driver, who would like some idea of when he will get home, has
      been asking their ages.
    about: "Came from: Wales"
    seeks: Age
    question: How old is the donkey from Wales?
    answer: The donkey is {answer}, and joins in every one of the choruses.
  - title: Sitting for Vera
    text: >-
      Vera is retiring, and the staff have secretly hired a painter to do Vera’s donkey in oils. He has set up his
      easel in the paddock, where {count} donkeys of various ages are now trying to be in the picture.
    about: "Keeper: Vera"
    question: Which donkey is cared for by Vera?
    answer: The portrait is of {who}, with somebody else’s ear in one corner.
  - title: The Odd Couple
    text: >-
      I have the plot, I have the moral, and I have eleven rhymes for “llama”. All that my picture book lacks is its
      hero, the llama’s best friend. So here I am in a field with {count} donkeys and a list of their ages, praying
      for a name that scans.
    about: "Friend: llama"
    question: Which donkey is friends with the llama?
    answer: The book is called “{who} and the Llama”, and the llama feels it should be the other way round.
    asides: [{ about: "Friend: llama", text: who is going on the cover }]
  - title: Young at Heart
    text: >-
      The youngest of the {count} donkeys is to lead the village parade. Every one of them is frightened of something,
      and whatever it is in this case, the organiser means to have it banned for the day.
    about: "Age: first"
    seeks: Fear
    question: What is the youngest donkey afraid of?
    answer: "A notice goes up in the square: “No {answer} on Saturday, by order.”"
  - title: Pretty in Pink
    text: >-
      “Say goodnight to the donkeys, Posy, they’re closing.” “Not all {count}. The pink halter one.” “Goodnight, pink
      halter one.” “By NAME, Daddy.” Her father has read every notice on the fence, and so far has learnt only their
      ages.
    about: "Halter: pink"
    question: Which donkey wears the pink halter?
    answer: Posy says goodnight to {who}, and is asleep before the end of the drive.
    asides: [{ about: "Halter: pink", text: whom Posy intends to marry }]
  - title: Siesta Time
    text: >-
      To the three kind people who telephoned: the donkey lying flat in our field is not ill. All {count} are in good
      health for their ages. That one comes from Spain, and it was two in the afternoon.
    about: "Came from: Spain"
    question: Which donkey comes from Spain?
    answer: The sign says, “{who} is perfectly well and will see you at four.”
    asides: [{ about: "Came from: Spain", text: who is not to be disturbed }]
  - title: Make Hay Quietly
    text: >-
      The hay is coming at ten. The farmer knows that one of the {count} donkeys is scared of tractors, and has
      promised to warn its keeper before he sets off. He has been given a good deal of information, ages and all, but
      not which number to dial.
    about: "Fear: tractors"
    seeks: Keeper
    question: Who is the keeper of the donkey that is afraid of tractors?
    answer: He rings {answer}, who arranges a long walk in the opposite direction.

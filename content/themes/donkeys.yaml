name: The donkey sanctuary
description: Donkeys of different ages, with their keepers, treats and friends.
cover:
  motifs: [horse-face, carrot, red-apple, sheaf-of-rice, sunflower, bucket]
  colour: orange
  headline: Which donkey is which?
words: { person: donkey, people: donkeys, which: Which donkey, who: who }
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
    is: ["is [{item}’s donkey]", "is {item}’s"]
    isNot: ["is not {item}’s donkey", "is not {item}’s"]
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
    isNot: is not afraid of {item}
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
      VISITORS, PLEASE NOTE. One of our {count} donkeys picks pockets. Do not be taken in by a sweet face. Only mints are stolen, but the pocket is left very damp.
    about: "Treat: mints"
    question: Which donkey is fond of mints?
    answer: The notice now reads “Beware of {who}, who is not just being friendly”.
    asides: [{ about: "Treat: mints", text: who has lovely fresh breath }]
  - title: Stormy Weather
    text: >-
      The air has gone very still over the sanctuary. Of its {count} donkeys, one cannot bear thunder
      and has to be sung to until it stops. The night watchman is tuning his banjo.
    about: "Fear: thunder"
    question: Which donkey is afraid of thunder?
    answer: He sings to {who}, who soon finds that there are worse things than thunder.
    asides: [{ about: "Fear: thunder", text: whose ears are already twitching }]
  - title: A Star Is Born
    text: >-
      Darling, it’s me, I’m in the car. I’ve just passed {count} donkeys in a field and one of them is our leading
      role. That profile! Those eyelashes! The one in the red halter. Get
      the name and get a contract.
    about: "Halter: red"
    question: Which donkey wears the red halter?
    answer: The part goes to {who}, who refuses to do it more than once.
    asides: [{ about: "Halter: red", text: who will look divine on a poster }]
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
      Gone to a wedding, back Monday. My darling has ears scratched at nine and a story at six. If there are sulks, see page 5. Kemal. P.S. You can’t mistake my darling, even
      among {count} donkeys.
    about: "Keeper: Kemal"
    question: Which donkey is cared for by Kemal?
    answer: The darling is {who}, who has already started on the sulks.
    asides: [{ about: "Keeper: Kemal", text: who is used to the very best }]
  - title: An Egg in the Manger
    text: >-
      Where has the hen been laying? Not in the barn. Not in the hedge. Not in the farmer’s hat, this time. But there
      are {count} donkeys here, and she spends every night with one of them.
    about: "Friend: hen"
    question: Which donkey is friends with the hen?
    answer: She finds fourteen eggs beside {who}, who has been standing very carefully.
    verbs: { Friend: { is: "shares a stable with [the {item}]", isNot: "does not share a stable with the {item}" } }
    asides: [{ about: "Friend: hen", text: who has not lain down for days }]
  - title: A Peace Offering
    text: >-
      I’ve trimmed hooves for thirty years, and I can tell all {count} donkeys at that sanctuary by
      their feet. But last month I laughed at Hector, and Hector has not forgotten. I’m at the village shop now.
      Whatever that animal likes best, I’ll take a sack of it.
    about: "Donkey: Hector"
    seeks: Treat
    question: What is Hector fond of?
    answer: Hector accepts a bag of {answer}, and agrees to say no more about it.
    asides: [{ about: "Donkey: Hector", text: who has a wicked back leg }]
  - title: A Letter from Ireland
    text: >-
      Dear Sanctuary, Is my old neighbour keeping well? We talked over the wall every morning, here in Ireland, and I
      never had a better listener. I see you have {count} donkeys now. I never knew the name, it not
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
      easel in the paddock, where {count} donkeys are now trying to be in the picture.
    about: "Keeper: Vera"
    question: Which donkey is cared for by Vera?
    answer: The portrait is of {who}, with somebody else’s ear in one corner.
  - title: Young at Heart
    text: >-
      The youngest of the {count} donkeys is to lead the village parade. Every one of them is frightened of something,
      and whatever it is in this case, the organiser means to have it banned for the day.
    about: "Age: first"
    seeks: Fear
    question: What is the youngest donkey afraid of?
    answer: "A notice goes up in the square: “No {answer} on Saturday, by order.”"
  - title: Siesta Time
    text: >-
      To the three kind people who telephoned: the donkey lying flat in our field is not ill. All {count} are in good health. That one comes from Spain, and it was two in the afternoon.
    about: "Came from: Spain"
    question: Which donkey comes from Spain?
    answer: The sign says, “{who} is perfectly well and will see you at four.”
    asides: [{ about: "Came from: Spain", text: who is not to be disturbed }]
  - title: Meadow End
    text: >-
      Meadow End Sanctuary gives a home to donkeys that have nowhere else to go. It has {count} at present, and each has
      a keeper of its own.
    about: "Keeper: Lucy"
    question: Which donkey does Lucy look after?
    answer: Lucy looks after {who}.
  - title: New Arrivals
    text: >-
      The sanctuary at Coombe has taken in {count} donkeys from overseas this year. They have settled down well, though
      none of them thinks much of the weather.
    about: "Came from: France"
    question: Which donkey is from France?
    answer: The donkey from France is {who}.
    verbs: { Came from: { is: "came from [{item}]", isNot: "did not come from {item}" } }
  - title: Feeding Time
    text: >-
      Visitors to Hill Farm may feed the donkeys at three o’clock. There are {count} of them, and a notice on the gate
      says what each one likes best.
    about: "Treat: pears"
    question: Which donkey likes pears?
    answer: The pears are for {who}.
  - title: Telling Them Apart
    text: >-
      All {count} donkeys at Brook Lane are the same shade of brown. For the sake of new volunteers, each has been given
      a halter of a different colour.
    about: "Halter: green"
    question: Which donkey wears the green halter?
    answer: The green halter is worn by {who}.
  - title: Field Companions
    text: >-
      Donkeys dislike being alone. The {count} at Orchard Farm share their field with the other animals, and each has
      made a particular friend.
    about: "Friend: goose"
    question: Which donkey is friends with the goose?
    answer: The goose goes everywhere with {who}.
  - title: Nervous Dispositions
    text: >-
      The {count} donkeys at the Dale Sanctuary are placid creatures on the whole. But each is afraid of one thing, as
      the staff have learnt the hard way.
    about: "Fear: umbrellas"
    question: Which donkey is afraid of umbrellas?
    answer: Umbrellas must be kept away from {who}.
  - title: Adopt a Donkey
    text: >-
      For a few pounds a year you can adopt one of the {count} donkeys at Windrush. The leaflet gives each one’s name,
      age and favourite treat.
    about: "Age: first"
    needs: [Treat]
    question: Which donkey is the youngest?
    answer: The youngest is {who}.
  - title: The Annual Check-Up
    text: >-
      The vet calls at the sanctuary every spring. This year she had {count} donkeys to see, each led out by its keeper,
      and found nothing wrong with any of them.
    about: "Age: last"
    needs: [Keeper]
    question: Which donkey is the oldest?
    answer: The oldest is {who}.
  - title: Off the Beach
    text: >-
      When the rides at Sandby closed, a farmer offered the {count} donkeys his bottom field. They have been there ever
      since.
    about: "Donkey: Pedro"
    seeks: Age
    question: How old is Pedro?
    answer: Pedro is {answer}.
  - title: Open Afternoon
    text: >-
      The sanctuary is open to the public on Sunday. Its {count} donkeys have been brushed for the occasion, and each
      has a new halter.
    about: "Donkey: Tilly"
    seeks: Halter
    question: What colour is Tilly’s halter?
    answer: Tilly’s halter is {answer}.
  - title: Work Experience
    text: >-
      Asha is spending a week of the summer helping with {count} rescued donkeys. Her first task is to learn what each
      one likes to eat and what it is frightened of.
    about: "Donkey: Bramble"
    seeks: Fear
    needs: [Treat]
    question: What is Bramble afraid of?
    answer: Bramble is afraid of {answer}.
  - title: A Long Way from Home
    text: >-
      Mrs Tennant has never come back from abroad without a donkey that she felt sorry for. She now has {count}, and
      each has taken up with one of her other animals.
    about: "Came from: Italy"
    needs: [Friend]
    question: Which donkey is from Italy?
    answer: She found {who} in Italy.
  - title: The Sanctuary Calendar
    text: >-
      Next year’s calendar will show the sanctuary’s {count} donkeys with their keepers. The photographer came on
      Monday, and asked for a different halter in every picture.
    about: "Keeper: Ivan"
    needs: [Halter]
    question: Which donkey does Ivan look after?
    answer: Ivan was photographed with {who}.
  - title: Good Neighbours
    text: >-
      A gap in the hedge has let the sanctuary’s {count} donkeys get to know the animals on the farm next door. Nobody
      has had the heart to mend it.
    about: "Friend: sheep"
    question: Which donkey is friends with the sheep?
    answer: The sheep has taken to {who}.

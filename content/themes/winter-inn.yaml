name: Snowed in at Snowgoose Lodge
description: Winter mysteries at a mountain inn, cleared up by Dot Halloran, who drives the snowplough.
cover:
  motifs: [snowman, snowflake, candle, hot-beverage, old-key, scarf]
  colour: blue
  design: casebook
  headline: Snowed in, with a mystery to solve
mystery: true
onlyWhenNamed: true
words: { person: suspect, people: suspects, is: was, are: were, me: I }
categories:
  - name: Suspect
    who: "{item}"
    traits:
      guest: was a guest
      staff: was on the staff
      glasses: wore glasses
      no glasses: did not wear glasses
      skier: was a skier
      skater: was a skater
    items:
      - name: Astrid
        fullName: Astrid Lindgaard
        card:
          - Thinks that it is not really cold until the soup freezes.
          - Has been up the mountain and back before you wake.
          - Carries a spare pair of socks for anyone who looks sad.
        traits: [guest, no glasses, skier]
        picture: portrait-braids-fair-pale-112
      - name: Bruno
        fullName: Bruno Castellan
        card:
          - Cooks for forty, however many are staying.
          - Believes that there is no trouble that cheese cannot ease.
          - Tastes everything twice, in case he was wrong.
        traits: [staff, no glasses, skater]
        picture: portrait-short-dark-tan-beard-204
      - name: Cleo
        fullName: Cleo Abernathy
        card:
          - Came to finish a book, and has finished eleven, all by other people.
          - Has the chair by the fire, and a lawyer.
          - Corrects the menu in pencil.
        traits: [guest, glasses, skater]
        picture: portrait-curly-dark-deep-glasses-318
      - name: Edwin
        fullName: Edwin Pargeter
        card:
          - Remembers a worse winter, and will tell you about it.
          - Taps the barometer until it agrees with him.
          - Has come every December for the same complaint.
        traits: [guest, glasses, skier]
        picture: portrait-bald-grey-pale-glasses-moustache-427
      - name: Gita
        fullName: Gita Raman
        card:
          - Teaches beginners, and has never once been seen to laugh.
          - Can tell how you will fall from the way you say hello.
          - Goes down the stairs in neat little turns.
        traits: [staff, glasses, skier]
        picture: portrait-long-dark-brown-glasses-533
      - name: Jonas
        fullName: Jonas Whitlock
        card:
          - Carries luggage, messages and tales.
          - Is saving up for a job somewhere hot.
          - Can be found wherever the work is not.
        traits: [staff, no glasses, skier]
        picture: portrait-tousled-red-pale-641
      - name: Mina
        fullName: Mina Takeda
        card:
          - Has photographed nine thousand snowflakes, and thinks that two match.
          - Asks you to stand just there, and forgets you.
          - Was due at a wedding on the second, possibly her own.
        traits: [guest, no glasses, skater]
        picture: portrait-bob-dark-tan-scarf-759
      - name: Otis
        fullName: Otis Bellweather
        card:
          - Plays the piano in the lounge, in mittens.
          - Knows two hundred carols and the start of one more.
          - Takes requests as suggestions.
        traits: [staff, glasses, skater]
        picture: portrait-short-dark-deep-glasses-866
  - name: Place
    who: whoever was in the {item}
    is: was in [the {item}]
    isNot: was not in the {item}
    mention: the {item}
    traits:
      indoors: was indoors
      outdoors: was outdoors
      uphill: was on the uphill side
      downhill: was on the downhill side
    items:
      - name: attic
        card:
          - Holds everything that guests have left since 1926.
          - The snow comes in, but only to look.
          - Something up here rolls about at night.
        traits: [indoors, uphill]
        picture: package
      - name: boot room
        card:
          - Forty boots, and no pairs.
          - You will smell it before you find it.
          - Has a puddle older than the landlord.
        traits: [indoors, downhill]
        picture: hiking-boot
      - name: igloo
        card:
          - Warmer than Room Six.
          - Built in an afternoon, and discussed for a week.
          - No fires, please.
        traits: [outdoors, uphill]
        picture: ice
      - name: kitchen
        card:
          - Something has been simmering since October.
          - Everyone is just passing through it.
          - The one room where the butter spreads.
        traits: [indoors, downhill]
        picture: cooking
      - name: lounge
        card:
          - Scorching in front and freezing behind.
          - Every jigsaw is one piece short.
          - The moose over the mantel misses nothing.
        traits: [indoors, uphill]
        picture: couch-and-lamp
      - name: pine grove
        card:
          - Each branch is waiting for a collar.
          - Hushed, until somebody sneezes.
          - One tree fewer every December.
        traits: [outdoors, uphill]
        picture: evergreen-tree
      - name: stable yard
        card:
          - The pony is on strike until spring.
          - Swept hourly, by the wind.
          - More slippery than the rink.
        traits: [outdoors, downhill]
        picture: horse-face
      - name: woodyard
        card:
          - Warms you once when you chop, and once when you carry.
          - The dry logs are always at the bottom.
          - A robin runs it.
        traits: [outdoors, downhill]
        picture: wood
  - name: Object
    who: whoever had the {item}
    is: had [the {item}]
    isNot: did not have the {item}
    mention: the {item}
    traits:
      heavy: had something heavy
      light: had something light
      wooden: had something wooden
      not wooden: had something not made of wood
    items:
      - name: broom
        card:
          - Losing, but has not given up.
          - On loan from the snowman.
          - Has bristles of solid ice.
        traits: [light, wooden]
        picture: broom
      - name: kettle
        card:
          - Has not been cold since the first of the month.
          - Whistles a little flat at this height.
          - The hardest worker on the staff.
        traits: [heavy, not wooden]
        picture: teapot
      - name: lantern
        card:
          - Shows you exactly how hard it is snowing.
          - Blows out when it is most wanted.
          - Attracts no moths at this time of year.
        traits: [light, not wooden]
        picture: diya-lamp
      - name: mitten
        card:
          - Single, and looking.
          - Was once on a string.
          - Stands up by itself.
        traits: [light, not wooden]
        picture: gloves
      - name: saucepan
        card:
          - Has been down the slope more often than some guests.
          - Catches the drip in the hall.
          - Has known only cocoa.
        traits: [heavy, not wooden]
        picture: shallow-pan-of-food
      - name: ski
        card:
          - The other one is in the valley by now.
          - Has a mind of its own, and it is made up.
          - Hard to turn round with indoors.
        traits: [heavy, wooden]
        picture: skis
      - name: sled
        card:
          - Steering is by hope.
          - Ten seconds down, and ten minutes up.
          - Seats two, or five.
        traits: [heavy, wooden]
        picture: sled
      - name: spoon
        card:
          - Everyone has had a stir and a wish.
          - Has been licked more than is wise.
          - Can stand upright in the porridge.
        traits: [light, wooden]
        picture: spoon
  - name: Motive
    optional: true
    who: whoever wanted {item}
    is: wanted [{item}]
    isNot: did not want {item}
    mention: the wish for {item}
    items:
      - name: applause
        card:
          - It is hard to come by, with everyone in gloves.
          - Even a little would do.
          - The mountains only give it back.
        picture: clapping-hands
      - name: a hot bath
        card:
          - There is enough water for one a day.
          - The list is full until February.
          - Just once, right up to the chin.
        picture: bathtub
      - name: a laugh
        card:
          - The evenings begin at three.
          - All the riddles have been used.
          - It keeps the face from freezing.
        picture: face-with-tears-of-joy
      - name: more pudding
        card:
          - The helpings have been getting smaller.
          - It is the cold that does it.
          - Thirds are frowned upon.
        picture: custard
      - name: peace
        card:
          - Somebody has brought a harmonica.
          - Ten minutes would be a start.
          - It was promised in the carol.
        picture: dove
      - name: revenge
        card:
          - That snowball had ice in it.
          - Best served cold, which is easy here.
          - There was cheating at charades.
        picture: crossed-swords
      - name: romance
        card:
          - Nobody can get away, which helps.
          - The mistletoe will not last.
          - Hard to spot under so many layers.
        picture: love-letter
      - name: a way out
        card:
          - The road is under there somewhere.
          - The next bus is in March.
          - Even a tunnel has been discussed.
        picture: door
sentences:
  evidence:
    - "Dot has proof that {a} {b.is}."
    - "The tracks in the snow show that {a} {b.is}."
    - "Dot is quite sure that {a} {b.is}."
stories:
  - title: A Snowman Without a Nose
    text: >-
      The snowman outside Snowgoose Lodge had the last carrot on the mountain, and this morning he has only a hole.
      Dot Halloran, who cannot get her snowplough out either, has time to look into it. There are {count} suspects.
    culprit: the thief
    question: Who took the snowman’s nose?
    answer: "{who} had been longing for a vegetable."
  - title: Every Little Door
    text: >-
      Every door of the big Advent calendar in the hall has been opened, emptied and shut again very neatly. Mr
      Fennimore, the landlord, had to sit down. Dot has asked {count} people to breathe on her.
    culprit: the thief
    question: Who ate the calendar’s chocolates?
    answer: "{who} had only meant to check the first one."
  - title: The Abominable Footprints
    text: >-
      Tracks two feet long go three times round the lodge and end at the back door, where the creature wiped its feet.
      Dot Halloran does not believe in tidy monsters, and has {count} people in mind.
    culprit: the hoaxer
    question: Who made the monster’s footprints?
    answer: Two tea trays with straps on were found under the bed of {who}.
  - title: Bottles of Snow
    text: >-
      Each hot-water bottle in the house was filled last night with snow. The screams came in order, floor by floor.
      Dot, who got hers at ten past eleven, will see {count} people after breakfast.
    culprit: the prankster
    question: Who filled the hot-water bottles with snow?
    answer: "{who} has been given the room over the ice store."
  - title: The Top of the Tree
    text: >-
      It took a ladder, two men and a hard word to get the silver star onto the tree. It took somebody else no time at
      all to get it off. Dot is looking at {count} people for pine needles.
    culprit: the thief
    question: Who took the silver star?
    answer: It turned up on the bedroom door of {who}.
  - title: Outlook Sunny
    text: >-
      For three days the barometer has promised a heat wave, and one guest has been out in shorts. Dot Halloran has
      found glue on the needle, and {count} people who pass it on the stairs.
    culprit: the prankster
    question: Who glued the barometer?
    answer: "{who} thought that everyone needed cheering up."
  - title: Silent Night
    text: >-
      The carols were to begin at seven, but the clapper has gone from every handbell. The ringers got through two
      verses in total silence, out of habit. Dot has {count} suspects.
    culprit: the saboteur
    question: Who silenced the handbells?
    answer: "{who} has the room next to the rehearsals."
  - title: The East Wing
    text: >-
      The gingerbread model of the lodge was perfect down to the gutters. Somebody has eaten the east wing. Mr
      Fennimore is treating it as a structural matter, and has given Dot {count} names.
    culprit: the nibbler
    question: Who ate the gingerbread roof?
    answer: "{who} began with a loose tile."
  - title: The Last Log
    text: >-
      Mr Fennimore had been saving one great log of applewood for the longest night. The basket is empty, and
      somebody’s chimney smells delightful. Dot Halloran has {count} doors to knock on.
    culprit: the thief
    question: Who burned the apple log?
    answer: Only {who} came down to breakfast in a single sweater.
  - title: Greetings from the Yeti
    text: >-
      A card has come for everyone in the lodge, though no mail has got through for a week. Each is signed with a paw,
      and contains a personal remark. Dot’s says that she reverses badly. She has {count} suspects.
    culprit: the hoaxer
    question: Who wrote the yeti’s cards?
    answer: "{who} spells “abominable” with two Bs in the middle."
  - title: Sixpence Short
    text: >-
      There should have been a silver coin in the pudding. Every helping has been chewed with the greatest care, and
      there was not. Dot Halloran would like a word with the {count} people who had a stir.
    culprit: the thief
    question: Who took the coin from the pudding?
    answer: "{who} did not like to leave luck to chance."
  - title: The Brandy Barrel
    text: >-
      Bernard, the lodge’s rescue dog, has gone about all day with nothing round his neck, and is too ashamed to look
      at anyone. Dot has promised him an answer by supper. There are {count} suspects.
    culprit: the thief
    question: Who took the dog’s barrel?
    answer: Bernard went and sat on {who} until it was returned.
  - title: Figure of Eight
    text: >-
      Somebody went out on the frozen pond in the night and skated a remark about the soup, in letters six feet high.
      It will be there until April. Dot is examining the handwriting of {count} people.
    culprit: the prankster
    question: Who wrote on the ice?
    answer: "{who} had even gone back to dot the i."
  - title: All the Left Gloves
    text: >-
      The gloves were put out to dry as usual, and only the right ones are there this morning. The whole lodge is
      going about with one hand in its pocket. Dot Halloran has lined up {count} suspects.
    culprit: the thief
    question: Who took the left gloves?
    answer: "{who} has made them into a very warm quilt."
  - title: The Avalanche Drill
    text: >-
      At three in the morning the alarm horn sounded, and everyone stood in the yard in blankets for an hour. Not a
      flake had moved. Dot noticed that {count} people had had time to put on socks.
    culprit: the hoaxer
    question: Who sounded the false alarm?
    answer: "{who} wanted everyone to see the stars."
  - title: Mistletoe Everywhere
    text: >-
      There was one sprig of mistletoe in the lodge, and people knew how to avoid it. Now it hangs somewhere new every
      hour, and Mr Fennimore has been kissed by the man who does the boiler. Dot has {count} suspects.
    culprit: the prankster
    question: Who keeps moving the mistletoe?
    answer: "{who} has yet to be standing in the right place."
  - title: A Cuckoo in December
    text: >-
      The cuckoo has gone from the clock in the hall. On the hour the little door opens, and a sardine comes out. Dot
      Halloran has watched this twice, and has sent for {count} people.
    culprit: the prankster
    question: Who kidnapped the cuckoo?
    answer: "{who} said that it ought to have flown south."
  - title: The Secret Santa Swindle
    text: >-
      Everyone drew a name from the hat, and everyone has been secretly making a present. It now appears that all the
      slips said the same thing, and that it has been scratched out. Dot has {count} suspects.
    culprit: the cheat
    question: Who rigged the Secret Santa?
    answer: "{who} had cleared a whole shelf in readiness."
  - title: No Marshmallows
    text: >-
      The lodge began the month with nine pounds of marshmallows, and tonight the cocoa was served bare. Feeling is
      running high. Dot Halloran has asked {count} people to turn out their pillows.
    culprit: the hoarder
    question: Who hoarded the marshmallows?
    answer: "{who} had been sleeping wonderfully."
  - title: Reindeer on the Roof
    text: >-
      There were hoofbeats overhead at midnight, and a jingle, and then somebody said “Ow.” Dot has found two halves
      of a coconut in the gutter, and {count} people who look tired.
    culprit: the hoaxer
    question: Who played the reindeer?
    answer: The youngest guest has not been told that it was {who}.
  - title: The Wrong Wax
    text: >-
      Before the lodge’s downhill race, the whole rack was waxed with toffee. The starter fired, and nobody left. Dot
      Halloran, who was holding the stopwatch, has {count} suspects.
    culprit: the saboteur
    question: Who used toffee for wax?
    answer: "{who} had never come so close to a draw."
  - title: Lights Off
    text: >-
      One bulb has been unscrewed from the string of nine hundred on the porch, so that none of them works. Mr
      Fennimore has tested two hundred and six. Dot thinks it quicker to test {count} people.
    culprit: the saboteur
    question: Who unscrewed the bulb?
    answer: They had been flashing at the window of {who} for a week.
  - title: An Angel in the Drift
    text: >-
      The new snow on the croquet lawn was being saved for the lodge’s Christmas card. In the very middle of it, there
      is now a snow angel. Dot has measured its wings against {count} people.
    culprit: the culprit
    question: Who made the snow angel?
    answer: Thanks to {who}, it is the best card that the lodge has had.
  - title: Stocking Filler
    text: >-
      The stockings were hung along the mantel, and each was found to contain one cold Brussels sprout, gift-wrapped.
      Dot Halloran has eaten hers, and is ready to begin on {count} suspects.
    culprit: the prankster
    question: Who wrapped the sprouts?
    answer: "{who} had been hiding them in a napkin all week."
  - title: The Key of the Plough
    text: >-
      The snow has eased, and Dot could clear the road by noon if she had her key. Somebody, it seems, does not want
      the holiday to end. She has {count} people to ask, and is trying to be cross.
    culprit: the thief
    question: Who hid Dot’s key?
    answer: Dot let {who} keep it, and said that it looked like snow again.
  - title: The Ice Bear
    text: >-
      A bear was carved from ice for the middle of the supper table, and stood out on the step to keep. Somebody has
      brought it in and put it by the fire. Dot Halloran has a puddle and {count} suspects.
    culprit: the culprit
    question: Who melted the ice bear?
    answer: "{who} thought that it looked cold."
serial:
  detective: Dot Halloran
  opening: |-
    On the last night of November, Dot Halloran drove her snowplough up to Snowgoose Lodge for a quick cup of tea. When she came out, it would not start. Somebody had removed a small brass part which has no name, and which Dot has always called the doofer.

    The road will not open before Christmas. That leaves Dot, a houseful of people who had all meant to be somewhere else, and Mr Fennimore, the landlord. He provides Christmas in the same way that he provides towels. For nine years he has spent the day itself in his office, with a boiled egg.

    But next morning a paper snowflake is lying on the breakfast table. “One piece of mischief a day until Mr F. comes out of that office,” it says. “Yours coldly, Jack Frost.”

    “I clear things up,” says Dot. “It’s what I do. You take one case a day, and write down who did it, because we’ll be wanting those names. And on Christmas morning, you and I will have a word with Jack.”
  chapters:
    - title: Snowed In
      opening: Everybody has chosen a chair to be cross in. Dot has tried to make a new doofer out of a spoon.
      case:
        title: The Tree That Came Indoors
        text: >-
          There is a fir tree in Mr Fennimore’s office. It is bent over at the ceiling, it still has snow on it, and an
          owl is looking out of it. He wishes to know which of {count} people let it in.
          Dot has been getting to know them all week, and turns back through her notebook.
        culprit: the woodcutter
        question: Who brought in the tree?
        answer: When {who} stood up to deny it, there was a patter of needles.
      interlude: |-
        “There was a snowflake in my slipper,” said {who}. “It told me where the saw was kept. I’d nothing else to do.”

        Mr Fennimore said that the tree must go at once. Then it was pointed out that the owl had gone to sleep, and he said that it could stay until the owl woke up, but that nobody was to hang anything on it.

        Dot unfolded the snowflake. It had been cut from old music paper, and between the holes she could make out five notes. She hummed them. Out in the passage, Mr Fennimore dropped a tray.
    - title: Deep and Crisp
      opening: The snow has reached the window sills. Nobody is hanging anything on the owl’s tree, and yet every morning there is more on it.
      case:
        title: Lights in the Attic
        text: >-
          The attic has been locked for nine years. Last night it was seen to be twinkling. A trunk marked ROSA has been
          opened, and two hundred coloured lamps now run along the roof, where they can be seen from the next valley.
          Dot has {count} suspects, and a ladder with a wet glove frozen to it.
        culprit: the lamplighter
        question: Who put up the lights?
        answer: Dot shook hands all round, and got a small shock from {who}.
      interlude: |-
        It had been another snowflake, {who} admitted, with the attic key inside it, and five more notes.

        Dot found Mr Fennimore in the yard, looking up at the roof with no hat on. “My sister always did the lights,” he said. “We ran this place together. Then we had words, one Christmas Eve, and she went to live across the valley.”

        “What about?”

        “Bread sauce,” said Mr Fennimore. He did not switch them off. Far away over the snow, one small window had lit up too.
    - title: The Bleak Midwinter
      opening: They are down to the last sack of potatoes, and oddly enough nobody is cross any more. Dot has tried a hairpin, a whistle and part of a radiator.
      case:
        title: Music at Midnight
        text: >-
          Somebody has carried the gramophone on to the balcony, pointed it across the valley, and played the same carol
          fourteen times. It is a carol that none of the {count} suspects has ever heard before, they say. One of them is
          tapping it out with a spoon.
        culprit: the serenader
        question: Who played the carol?
        answer: It was {who}, who will never now get it out of their head.
      interlude: |-
        Dot laid the snowflake that {who} gave her beside the other two, and there was the whole first line.

        “Rosa made it up when we were small,” said Mr Fennimore. “There’s only the one record. I’d forgotten how it goes on.” He had not, for he was heard singing it to the potatoes.

        That night the wind dropped, and everybody went out to listen. It was very faint, and a long way off, and it was being played on a trombone. But it was certainly the second line.
    - title: The Night Before
      opening: Mr Fennimore has been seen with a cookery book, open at Sauces. There are six days to go, and two miles of snow between the lodge and that window.
      case:
        title: Grand Theft Snowplough
        text: >-
          It is Christmas Eve, and the snowplough has been out without Dot. It is back in the yard with its engine
          warm and its doofer polished, and a beautifully cleared road runs straight across the valley. “I’m not
          angry,” she tells {count} suspects. “I want to know who taught you to corner like that.”
        culprit: the driver
        question: Who borrowed the snowplough?
        answer: The seat had been moved, and it fitted {who} exactly.
      interlude: |-
        The doofer had been wrapped in the last snowflake. “It just said to drive towards the trombone,” said {who}.

        Just then there was a knock. On the step stood a small, fierce woman with a trombone and a covered jug.

        “It needs cloves,” she said.

        “It does,” said Mr Fennimore. “It always did.” And then neither of them could say anything, and the others all found that they had stockings to hang. Dot sat up by the fire with four snowflakes and four names. The owl woke, looked about, and decided to stay.
  finale:
    title: Jack Frost
    text: >-
      It is Christmas morning, the road is open, and not one of the {count} suspects has left. “Before we eat,” says Dot,
      “I’d like to go back to that first night, when somebody took a spanner to my snowplough while I was drinking my tea.
      I’ve had a chat with each of our chief culprits. Now, who’s got the names?”
    culprit: the real Jack Frost
    question: Who is Jack Frost?
    answer: Dot passed {who} a cracker, and a great many tiny scraps of music paper fell out of a sleeve.
  ending: |-
    “I found the carol in the piano stool,” said {who}, “with both their names on it. And then I saw him standing at the landing window, looking across the valley. I even left snowflakes for myself, in case you counted.”

    “You took my doofer,” said Dot. “You kept us all here for twenty-four days. Why go to such trouble?”

    {motive}

    Dot thought about it. She had been going to spend Christmas in the cab, with a sandwich. She looked at the tree, and the owl, and the office door standing wide open, and the two Fennimores arguing happily about gravy.

    “Well,” she said, “I’m told there’s more snow on the way. I might stop for a cup of tea next year.” Then she pulled out the chair beside her own. It is for you, and you have earned it. Merry Christmas.
  motives:
    Astrid: “Where I come from,” said {who}, “if you can see a neighbour’s window in winter, you go and knock on it. Otherwise one of you is found in the spring. I thought that this was the polite way.”
    Bruno: “Nine years I have cooked a goose with eleven trimmings,” said {who}, “and nine years I have been asked for a boiled egg. A cook can bear only so much.”
    Cleo: “I had been stuck on page one since August,” said {who}, “and here was a story that only needed an ending. I have never finished anything before. It is a lovely feeling, isn’t it?”
    Edwin: “I had a brother,” said {who}. “We fell out over a ladder, and I always meant to write. That was the worst winter, if you want to know. I didn’t see why there should be two of us.”
    Gita: “I teach beginners,” said {who}. “They stand at the top of the slope all day, wanting to go down. In the end somebody has to give them a small push.” And she laughed, and everybody stared.
    Jonas: “Every December he gives me a card to take across the valley,” said {who}, “and every December he calls me back from the gate. I have nine of them in my locker. I do like to get things delivered.”
    Mina: “I always said that there were two alike,” said {who}. “Then I turned my long lens on that window, and there she was, scowling back in exactly the same way. It seemed a shame not to put them side by side.”
    Otis: “It was the best tune that I had ever met,” said {who}, “and the last page was missing. Only two people in the world knew how it ended, and they weren’t speaking. What would you have done?”

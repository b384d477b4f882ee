name: Snowed in at Snowgoose Lodge
description: Winter mysteries at a mountain inn, cleared up by Dot Halloran, who drives the snowplough.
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

name: Open gardens
description: Village gardens, with their gardeners, flowers, features and visitors.
cover:
  motifs: [sunflower, tulip, butterfly, potted-plant, rose, honeybee, lady-beetle, snail]
  colour: green
  headline: Can you dig up the answer?
words: { verb: spent, is: was, are: were, person: gardener, people: gardeners, place: bill, places: bills }
axis:
  name: Nursery bill
  kind: price
  who: whoever spent {item}
  is: spent [{item}]
  isNot: did not spend {item}
  mention: the {item} bill
  items: [£20, £25, £30, £35, £40, £45, £50, £55, £60]
categories:
  - name: Gardener
    who: "{item}"
    items: [Agnes, Bashir, Celia, Duncan, Eleni, Frank, Gloria, Harold, Indira, Lionel, Maud, Nkechi, Percy, Ruth]
  - name: Flower
    who: the {item} grower
    is: grew [{item}s]
    isNot: did not grow {item}s
    to: the {item}s were grown by
    notTo: the {item}s were not grown by
    mention: the {item}s
    items: [dahlia, foxglove, lupin, marigold, rose, snowdrop, sunflower, sweet pea, tulip]
  - name: Feature
    who: ["the owner of the {item}", "the gardener with the {item}"]
    is: had [{a item}]
    isNot: did not have {a item}
    to: the {item} belonged to
    notTo: the {item} did not belong to
    mention: the {item}
    items: [beehive, gnome, greenhouse, hammock, maze, pond, rockery, sundial]
  - name: House
    who: the gardener at {item}
    is: lived at [{item}]
    isNot: did not live at {item}
    mention: "{item}"
    items: [Brook End, Dovecote, Fairview, Hilltop, Larkrise, Old Mill, The Nook, Westgate]
  - name: Tree
    who: whoever planted the {item}
    is: planted [{a item}]
    isNot: did not plant {a item}
    mention: the {item}
    items: [birch, cherry, fig, magnolia, maple, oak, pear, willow]
  - name: Visitor
    who: whoever saw the {item}
    is: saw [{a item}]
    isNot: did not see {a item}
    mention: the {item}
    items: [badger, deer, fox, hedgehog, heron, mole, peacock, toad]
  - name: Bought
    who: the buyer of the {item}
    is: bought [{a item}]
    isNot: did not buy {a item}
    mention: the {item}
    items: [bench, birdbath, hose, ladder, rake, spade, trellis, wheelbarrow]
sentences:
  before:
    - "{a} spent less than {b}."
    - "{b} spent more than {a}."
    - "{a} did not spend as much as {b}."
    - "{b} had a bigger bill than {a}."
  directly: &gap
    - "{a} spent {gap} less than {b}."
    - "{b} paid {gap} more than {a}."
    - "{b} spent {gap} more than {a}."
    - "{a} paid {gap} less than {b}."
  offset: *gap
  nextTo: &apart
    - "{a} spent either {gap} more or {gap} less than {b}."
    - "The bills for {a} and {b} differed by {gap}."
  apart: *apart
  end: ["{a} spent either the most or the least.", "{a} had either the smallest bill or the largest."]
stories:
  - title: No Room for Another
    text: >-
      The garden club hired a minibus to visit Thorne’s Nursery. All {count} members said that they had no room for
      another plant, and one had to ride home with a shrub on each knee.
    about: "Nursery bill: last"
    question: Who spent the most?
    answer: It was {who}, who is now digging up the drive.
  - title: Finger Blight
    text: >-
      The head gardener at Stowell Court has noticed that his plants get a little smaller whenever the village club
      visits. Of its {count} members, the one who spends least in the shop has very deep pockets.
    about: "Nursery bill: first"
    question: Who spent the least?
    answer: It was {who}, whose cuttings have all taken.
  - title: Over the Fence
    text: >-
      The bedroom at Number Six has been rather dark since July. One of the {count} gardeners in the lane has been
      growing a sunflower, and it has started looking in.
    about: "Flower: sunflower"
    question: Who grew it?
    answer: It was {who}, who now waters it from the landing.
    asides: [{ about: "Flower: sunflower", text: who has been feeding them porridge }]
  - title: Named After Her
    text: >-
      One of the {count} gardeners of Nether Wold spent twenty years breeding a new rose, and named it after the
      postmistress. The catalogue calls it “thorny, and inclined to sprawl”.
    about: "Flower: rose"
    question: Who bred it?
    answer: It was {who}, who now buys stamps in the next village.
  - title: Night Watch
    text: >-
      With the show two days off, the {count} gardeners of Ambling Green are sleeping badly. The one who grows the
      dahlia entries is not sleeping at all, but sitting among them with an umbrella.
    about: "Flower: dahlia"
    question: Who is on guard?
    answer: It is {who}, who won first prize and slept through it.
    asides: [{ about: "Flower: dahlia", text: who trusts nobody }]
  - title: The First of the Year
    text: >-
      It is a point of pride in Coldharbour to have the earliest bloom. This January {count} gardeners went out each
      morning on their hands and knees, and a snowdrop settled it.
    about: "Flower: snowdrop"
    question: Who grew it?
    answer: It was {who}, who rang everyone before breakfast.
  - title: Onion Soup
    text: >-
      Last autumn one of the {count} gardeners in Dyer’s Lane kept two paper bags on the same shelf. This spring there
      is a fine row of onions by the front door, and a question about where the tulip bulbs went.
    about: "Flower: tulip"
    question: Who meant to grow tulips?
    answer: It was {who}, who remembers thinking that the stew was odd.
    asides: [{ about: "Flower: tulip", text: who does not believe in labels }]
  - title: Pick and Come Again
    text: >-
      The more you cut a sweet pea, the more it flowers. One of the village’s {count} gardeners has filled every vase
      in the house, and has begun leaving bunches on parked cars.
    about: "Flower: sweet pea"
    question: Who is it?
    answer: It is {who}, who has caused two engagements and a quarrel.
    asides: [{ about: "Flower: sweet pea", text: who has run out of jam jars }]
  - title: Self-Sown
    text: >-
      The judges praised the bold and natural planting of a foxglove border in Tinker’s Row. They saw {count} gardens
      that day, and that one had not been touched since a bad back in March.
    about: "Flower: foxglove"
    question: Who won the medal?
    answer: It went to {who}, who has been asked to give a talk.
  - title: A Message in Bloom
    text: >-
      One of the {count} gardeners along the railway sowed marigold seed in the shape of the word WELCOME. The
      sparrows have been at it, and passengers now read WE COME.
    about: "Flower: marigold"
    question: Who sowed it?
    answer: It was {who}, who has had a visit from the police.
    asides: [{ about: "Flower: marigold", text: who meant it kindly }]
  - title: Still in There
    text: >-
      Open Gardens Day ended at five, and the {count} hosts have counted their visitors out. The one with the maze is
      two short.
    about: "Feature: maze"
    question: Who has the maze?
    answer: It is {who}, who has been throwing sandwiches over the hedge.
    asides: [{ about: "Feature: maze", text: who has lost the plan }]
  - title: Postcards from Abroad
    text: >-
      A gnome vanished from a lawn in Primrose Hill last spring, and has since written from Venice and Cairo. Now he
      is back, with a tan, at the gate of a street with {count} gardens.
    about: "Feature: gnome"
    question: Whose is he?
    answer: He belongs to {who}, who has asked him no questions.
    asides: [{ about: "Feature: gnome", text: who had given up hope }]
  - title: Running Slow
    text: >-
      Tea was served in {count} gardens on Sunday, at four o’clock sharp in all but one. That gardener goes by a
      sundial, and it had clouded over.
    about: "Feature: sundial"
    question: Whose tea was late?
    answer: It was {who}, who served it on Tuesday.
  - title: Supervising
    text: >-
      The {count} members of the Saturday gardening circle take turns to help at one another’s homes. It has been
      noticed that the one with the hammock directs operations from it.
    about: "Feature: hammock"
    question: Who has the hammock?
    answer: It is {who}, who says that it gives the best view of the weeds.
    asides: [{ about: "Feature: hammock", text: who believes in planning }]
  - title: A Taste of Everyone
    text: >-
      The honey at the village fair tastes of all {count} gardens in the parish, and the other gardeners feel that
      they are owed a jar. Only one of them keeps a beehive.
    about: "Feature: beehive"
    question: Whom should they see about it?
    answer: They saw {who}, who sent them a bill for pollination.
  - title: Six and Out
    text: >-
      The only greenhouse in Boundary Road has been hit for six. The batsman, who is nine, is working his
      way along the {count} gardens with his savings.
    about: "Feature: greenhouse"
    question: At whose door should he stop?
    answer: He owned up to {who}, who asked to be shown the stroke.
    asides: [{ about: "Feature: greenhouse", text: who heard the crash }]
  - title: Just a Small One
    text: >-
      One of the {count} gardeners of Fen Lane hired a digger for an hour to make a little pond, and enjoyed it too
      much. There is now talk of a ferry.
    about: "Feature: pond"
    question: Who dug it?
    answer: It was {who}, who is thinking about an island.
    asides: [{ about: "Feature: pond", text: who got carried away }]
  - title: Souvenirs
    text: >-
      Every stone in one Cliff Road rockery was carried home from a different mountain. There are {count} gardeners in
      the road, and only one whom the airlines know by name.
    about: "Feature: rockery"
    question: Who built it?
    answer: It was {who}, who is off to the Andes with an empty suitcase.
  - title: A Perfect Lawn
    text: >-
      The {count} gardeners of Bowling Green Lane went to bed on Friday ready for the judges. In the night, one of
      them had a visit from a mole.
    about: "Visitor: mole"
    question: Who was it?
    answer: It was {who}, who put a flag in each heap and entered it as a golf course.
    asides: [{ about: "Visitor: mole", text: who has not stopped muttering }]
  - title: Twelve Goldfish
    text: >-
      A tall grey statue has appeared in a garden in Weir Street, and has been much admired. Of the {count} gardeners
      there, one does not remember buying a heron.
    about: "Visitor: heron"
    question: Who has the visitor?
    answer: It is {who}, who used to have twelve goldfish.
  - title: Right of Way
    text: >-
      The {count} gardeners of Bramble Close have each cut a small hole in the fence, in the hope of a hedgehog. After
      two years, one of them has heard snuffling.
    about: "Visitor: hedgehog"
    question: Who is the lucky one?
    answer: It is {who}, who has put up a tiny house with a name on it.
    asides: [{ about: "Visitor: hedgehog", text: who is quite overcome }]
  - title: On Loan from the Hall
    text: >-
      A peacock has walked out of the great house and chosen one of the {count} gardens in the village. He screams at
      dawn, and is in love with the side of the car.
    about: "Visitor: peacock"
    question: Whose garden did he choose?
    answer: He chose {who}, who has stopped washing the car.
    asides: [{ about: "Visitor: peacock", text: who has not slept }]
  - title: The Shoe Collector
    text: >-
      Eleven gardening gloves and a sandal have been found behind a shed in Covert Road. There are {count} gardeners
      in the road, and one of them has a fox.
    about: "Visitor: fox"
    question: Whose shed is it?
    answer: It belongs to {who}, who is holding a lost property morning.
  - title: Resistant Varieties
    text: >-
      The nursery assured the {count} gardeners of Forest Edge that no deer would touch these plants. One has been
      visited by a deer who had not seen the label.
    about: "Visitor: deer"
    question: Who had the visit?
    answer: It was {who}, and the label was eaten too.
    asides: [{ about: "Visitor: deer", text: who wants a refund }]
  - title: In the Boot
    text: >-
      There was a shriek from one of the {count} gardens in Damp Lane this morning. A toad had found somewhere dark
      and quiet to spend the night, and then a foot arrived.
    about: "Visitor: toad"
    question: Whose boot was it?
    answer: It belonged to {who}, who has let the toad keep it.
  - title: Heavy Machinery
    text: >-
      Something has gone through a fence in Sett Lane without slowing down, and rolled up the lawn like a carpet. The
      {count} gardeners there blamed vandals, until one of them saw the badger.
    about: "Visitor: badger"
    question: Who saw it?
    answer: It was {who}, who apologised and went back indoors.
    asides: [{ about: "Visitor: badger", text: who knows when to give way }]
  - title: For the Grandchildren
    text: >-
      To mark the village’s five hundredth year, each of {count} gardeners planted a tree. The one who chose an oak
      has already bought the swing.
    about: "Tree: oak"
    question: Who planted the oak?
    answer: It was {who}, who has set the swing beside it for encouragement.
    asides: [{ about: "Tree: oak", text: who takes the long view }]
  - title: The Birds’ Share
    text: >-
      The {count} gardeners of Orchard Way all planted trees the same spring. The one with the cherry has put up nets,
      bells and a scarecrow, and has so far tasted one.
    about: "Tree: cherry"
    question: Who planted the cherry?
    answer: It was {who}, who says that it was delicious.
  - title: Nine Days’ Wonder
    text: >-
      For one week each April, people cross the road to look at a magnolia in Church Walk. Its owner, one of {count}
      gardeners there, has been away that week for six years running.
    about: "Tree: magnolia"
    question: Who has never seen it?
    answer: It is {who}, who is thinking of having it out.
    asides: [{ about: "Tree: magnolia", text: who has heard it is lovely }]
  - title: It Followed the Drains
    text: >-
      The plumber has traced the trouble at all {count} houses in Water Lane to a single willow, which was such a dear
      little thing in its pot.
    about: "Tree: willow"
    question: Who planted it?
    answer: It was {who}, who has been asked to the next residents’ meeting.
    asides: [{ about: "Tree: willow", text: who is keeping very quiet }]
  - title: A Taste of Home
    text: >-
      Of the {count} gardeners on a cold northern hillside, one has wrapped a fig in blankets every winter for a
      decade. This year there is a fruit on it.
    about: "Tree: fig"
    question: Whose fig is it?
    answer: It belongs to {who}, who cut it into enough pieces for everyone.
  - title: Overhanging
    text: >-
      A pear tree in Law Lane grows in one garden and drops its fruit in the next. The street’s {count} gardeners have
      all given their opinions, and two have consulted books.
    about: "Tree: pear"
    question: Who planted it?
    answer: It was {who}, who has settled for half of every pie.
    asides: [{ about: "Tree: pear", text: who knows the law }]
  - title: One for the Road
    text: >-
      The {count} gardeners who went to the spring sale all came home by bus, except the one who had bought a
      wheelbarrow.
    about: "Bought: wheelbarrow"
    question: Who had to walk?
    answer: It was {who}, who picked up a passenger at the hill.
    asides: [{ about: "Bought: wheelbarrow", text: who had not thought it through }]
  - title: The Oldest Joke
    text: >-
      The doctor in Long Acre has {count} keen gardeners on her list, and this morning one came in with a straight red
      mark down the forehead. It seems that there was a new rake.
    about: "Bought: rake"
    question: Who bought it?
    answer: It was {who}, who had always thought that it only happened in films.
  - title: A Place to Sit
    text: >-
      After forty years, one of the {count} gardeners of Upper Slade has bought a bench. The plan is to sit on it
      without seeing anything that needs doing.
    about: "Bought: bench"
    question: Who bought it?
    answer: It was {who}, whose record is eleven seconds.
    asides: [{ about: "Bought: bench", text: who has earned a rest }]
  - title: A Kink Somewhere
    text: >-
      On the hottest day of the year, {count} gardeners were out watering in Sunny Bank. One was looking down the end
      of a new hose when a helpful child stepped off it.
    about: "Bought: hose"
    question: Who got wet?
    answer: It was {who}, who admitted that it was refreshing.
  - title: No Takers
    text: >-
      The birds of Finch Lane have {count} gardens to choose from. One gardener has bought them a carved stone
      birdbath, and they are all in the puddle beside it.
    about: "Bought: birdbath"
    question: Who bought it?
    answer: It was {who}, who has found the cat asleep in it.
    asides: [{ about: "Bought: birdbath", text: who is a little hurt }]
  - title: Gone to Seed
    text: >-
      Nobody has lived at Old Mill for thirty years, and the new owner has just found a summerhouse under the
      brambles. The other gardeners have come to help, which makes {count}.
    about: "House: Old Mill"
    question: Who is the new owner?
    answer: It is {who}, who has since found a car.
    asides: [{ about: "House: Old Mill", text: who has a lot to do }]
  - title: Blown Away
    text: >-
      It is a windy village, and {count} of its people garden regardless. Whatever is sown at Hilltop comes up a month
      later in somebody else’s border.
    about: "House: Hilltop"
    question: Who lives at Hilltop?
    answer: It is {who}, who goes round in June to see how it is all doing.
  - title: Small but Perfect
    text: >-
      The county prize for gardens drew {count} entries from one village. It was won by The Nook, which measures nine
      feet by six, and had to be judged from the kitchen.
    about: "House: The Nook"
    question: Who won?
    answer: It was {who}, who has nowhere to put the cup.
    asides: [{ about: "House: The Nook", text: who wastes not an inch }]
  - title: The Unmarked Packet
    text: >-
      At the seed swap, Percy took a twist of paper that had lost its label. All {count} members of the club have been
      round since, to look at the leaves and disagree.
    about: "Gardener: Percy"
    seeks: Flower
    question: What came up?
    answer: It was a {answer}, which Percy says he knew from the start.
  - title: The Birthday Voucher
    text: >-
      Maud’s family gave her a voucher for the nursery, and told her to get something frivolous. She went with the
      club, {count} gardeners in all, and was gone for four hours.
    about: "Gardener: Maud"
    seeks: Bought
    question: What did she buy?
    answer: She came home with the {answer}, and has never been happier.
    asides: [{ about: "Gardener: Maud", text: who took her time }]

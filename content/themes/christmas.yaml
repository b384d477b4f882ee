name: Home for Christmas
description: Christmas guests, with when they came, what they brought and what they wore.
cover:
  motifs: [christmas-tree, wrapped-gift, snowman, bell, santa-claus, glowing-star, deer, cookie]
  colour: red
  headline: Can you unwrap every answer?
onlyWhenNamed: true
words: { verb: arrived, is: was, are: were, person: guest, people: guests, place: arrival, places: arrivals }
axis:
  name: Arrival
  kind: time
  who: whoever came at {item}
  is: ["arrived at [{item}]", "came at {item}"]
  isNot: ["did not arrive at {item}", "did not come at {item}"]
  mention: the {item} arrival
  items: ["2:00", "2:30", "3:00", "3:30", "4:00", "4:30", "5:00", "5:30", "6:00"]
categories:
  - name: Guest
    who: "{item}"
    items: [Angela, Basil, Chidi, Dora, Emil, Faith, Gabriel, Ines, Jasper, Lucia, Nicholas, Robyn, Tomas, Yuki]
  - name: Gift
    who: ["whoever gave the {item}", "the guest with the {item}"]
    is: gave [the {item}]
    isNot: did not give the {item}
    to: the {item} came from
    notTo: the {item} did not come from
    mention: the {item}
    items: [atlas, chess set, drum, hamper, jigsaw, snow globe, teapot, telescope]
  - name: Came from
    who: the guest from {item}
    is: came from [{item}]
    isNot: did not come from {item}
    mention: the guest from {item}
    items: [Boston, Dublin, Lisbon, Oslo, Paris, Rome, Sydney, Toronto]
  - name: Dish
    who: whoever made the {item}
    is: made [the {item}]
    isNot: did not make the {item}
    to: the {item} was made by
    notTo: the {item} was not made by
    mention: the {item}
    items: [eggnog, fruitcake, gingerbread, gravy, nut roast, stuffing, trifle, Yule log]
  - name: Sweater
    who: ["the guest in {item}", "the one in the {item} sweater"]
    is: ["wore [the {item} sweater]", "wore {item}"]
    isNot: ["did not wear the {item} sweater", "did not wear {item}"]
    mention: the {item} sweater
    items: [blue, cream, gold, green, purple, red, silver, tartan]
  - name: Ornament
    who: whoever hung the {item}
    is: hung [the {item}]
    isNot: did not hang the {item}
    mention: the {item}
    items: [angel, bell, dove, icicle, nutcracker, pine cone, reindeer, star]
  - name: Relation
    who: the {item}
    is: was [the {item}]
    isNot: was not the {item}
    mention: the {item}
    items: [cousin, godchild, godparent, in-law, lodger, old friend, pen pal, twin]
sentences:
  before:
    - "{a} arrived earlier than {b}."
    - "{b} came later than {a}."
    - "{a} was already there when {b} arrived."
    - "{b} turned up some time after {a}."
  directly: &gap
    - "{a} arrived {gap} before {b}."
    - "{b} came {gap} after {a}."
    - "{a} got there {gap} earlier than {b}."
    - "{b} arrived {gap} later than {a}."
  offset: *gap
stories:
  - title: First Footprints
    text: >-
      It snowed all morning at Juniper Cottage, and the path lay perfectly smooth until the {count} Christmas guests
      began to arrive.
    about: "Arrival: first"
    question: Who made the first footprints?
    answer: The first tracks belonged to {who}, who went back and made some more.
  - title: The Camp Bed
    text: >-
      The Okafors have {count} guests this Christmas, and one bedroom too few. They have always settled this in the
      same way: the last to arrive sleeps in the study.
    about: "Arrival: last"
    question: Who gets the camp bed?
    answer: It went to {who}, and folded up at midnight.
  - title: Peace on Earth
    text: >-
      The Lindqvists asked their {count} guests for nothing but a quiet Christmas. One of them gave the three-year-old
      a drum.
    about: "Gift: drum"
    question: Who gave it?
    answer: It was {who}, who is having the child to stay for New Year.
    asides: [{ about: "Gift: drum", text: who has no children }]
  - title: Nine Hundred and Ninety-Nine
    text: >-
      By tradition, nobody leaves the Marchettis’ until the Christmas jigsaw is done. This year’s is a polar bear in a
      blizzard, and {count} guests have trains to catch.
    about: "Gift: jigsaw"
    question: Who chose it?
    answer: The choice was made by {who}, who had the last piece in a pocket.
    asides: [{ about: "Gift: jigsaw", text: who likes a challenge }]
  - title: Watching the Skies
    text: >-
      Little Posy means to see the sleigh this year. Of the {count} guests who came on Christmas Eve, only one took
      her seriously, and brought a telescope.
    about: "Gift: telescope"
    question: Who was it?
    answer: She kept watch with {who}, and both were asleep by nine.
    asides: [{ about: "Gift: telescope", text: whom Posy now adores }]
  - title: No Label
    text: >-
      The presents from {count} guests were piled under the tree at Fir Lodge, where the puppy ate the tags.
      Grandfather has written all his thank-you notes but the one for the atlas.
    about: "Gift: atlas"
    question: Whom should he thank?
    answer: His note went to {who}, with a list of the errors he had found.
  - title: White to Move
    text: >-
      Christmas at the vicarage was a lively affair, with {count} guests, until somebody gave the vicar a chess set.
      He has not spoken since.
    about: "Gift: chess set"
    question: Who gave it to him?
    answer: It was {who}, who is two pawns down.
    asides: [{ about: "Gift: chess set", text: who has hardly been seen since }]
  - title: Coals to Newcastle
    text: >-
      Mrs Abara has kept a china shop for thirty years. Her {count} Christmas guests all know this, and still one of
      them brought her a teapot.
    about: "Gift: teapot"
    question: Who brought it?
    answer: It was {who}, who had bought it from her in November.
    asides: [{ about: "Gift: teapot", text: who meant well }]
  - title: A Small Blizzard
    text: >-
      There has not been a white Christmas at Sandy Bay in living memory. This year {count} guests came down for the
      holiday, and one of them put that right with a snow globe.
    about: "Gift: snow globe"
    question: Who brought the snow?
    answer: Thanks to {who}, it snowed eleven times before supper.
  - title: Enough for an Army
    text: >-
      The road to Fell Farm closed an hour after the last of the {count} guests got through. The larder is low, and
      all hopes now rest on a hamper under the tree.
    about: "Gift: hamper"
    question: Who saved Christmas?
    answer: The hero was {who}, though it was mostly chutney.
    asides: [{ about: "Gift: hamper", text: who is suddenly very popular }]
  - title: Upside-Down Christmas
    text: >-
      The Brennans have not all been under one roof for nine years. This December {count} guests made the journey, one
      of them all the way from Sydney.
    about: "Came from: Sydney"
    question: Who came from there?
    answer: It was {who}, who wore three coats and slept through dinner.
    asides: [{ about: "Came from: Sydney", text: who is still on summer time }]
  - title: Call This Snow?
    text: >-
      An inch of snow has brought Little Harting to a standstill. Of the {count} guests at the Old Forge, the one from
      Oslo has some views about this.
    about: "Came from: Oslo"
    question: Who is from Oslo?
    answer: It is {who}, who skied to the shop to make the point.
    asides: [{ about: "Came from: Oslo", text: who is not impressed }]
  - title: Lost Luggage
    text: >-
      The airline regrets that a suitcase from Toronto is spending Christmas in Brazil. It will telephone the owner,
      who is one of {count} guests at Holly House, but it has lost the name too.
    about: "Came from: Toronto"
    question: Whose suitcase is it?
    answer: It belongs to {who}, who spent the week in the host’s golfing clothes.
    asides: [{ about: "Came from: Toronto", text: who had only hand luggage left }]
  - title: The Night Boat
    text: >-
      Every Christmas Eve, Nana Doyle puts a candle in the window and counts her guests in. There were {count} this
      year, and one had crossed from Dublin in a gale.
    about: "Came from: Dublin"
    question: Who made the crossing?
    answer: It was {who}, who asked for dry toast.
  - title: Joyeux Noël
    text: >-
      The Pattersons’ Christmas has been exactly the same since 1988. But one of their {count} guests has been living
      in Paris, and has brought oysters.
    about: "Came from: Paris"
    question: Who has been in Paris?
    answer: It is {who}, who had all the oysters in the end.
    asides: [{ about: "Came from: Paris", text: who has changed }]
  - title: Midnight Bells
    text: >-
      After supper, the {count} guests at Abbey View compared the Christmases they had left behind. The one from Rome
      spoke for longest, and mostly about lunch.
    about: "Came from: Rome"
    question: Who came from Rome?
    answer: It was {who}, who has been asked to cook next year.
  - title: A Thirteenth Chair
    text: >-
      Mr Sousa always lays one extra place at Christmas, in case anyone comes from home. He had {count} guests this
      year, and at last one of them was from Lisbon.
    about: "Came from: Lisbon"
    question: Who sat in the extra place?
    answer: It was {who}, and the two of them talked until three.
    asides: [{ about: "Came from: Lisbon", text: who brought all the news }]
  - title: Surprise!
    text: >-
      Everyone at Number Nine knew that somebody was flying in from Boston, except Grandma. She has now let in {count}
      guests, and has not yet found her glasses.
    about: "Came from: Boston"
    question: Who is the surprise?
    answer: It is {who}, whom she had handed the potatoes to peel.
  - title: Heirloom
    text: >-
      The same fruitcake has been brought to the Whitlocks’ every Christmas for six years, and has never been cut. Its
      maker is among this year’s {count} guests.
    about: "Dish: fruitcake"
    question: Who made it?
    answer: It was {who}, who says that it is nearly ready.
    asides: [{ about: "Dish: fruitcake", text: who is in no hurry }]
  - title: Planning Permission
    text: >-
      Each of the {count} guests at Mill House agreed to bring a little something. Nobody expected a gingerbread
      cathedral, or that the door would have to come off.
    about: "Dish: gingerbread"
    question: Who built it?
    answer: The architect was {who}, who would not let anyone eat the spire.
    asides: [{ about: "Dish: gingerbread", text: who never does things by halves }]
  - title: One Lump or Two
    text: >-
      To spare the hostess, the cooking at Larch Cottage was shared among {count} guests. It all went well until the
      gravy was served in slices.
    about: "Dish: gravy"
    question: Who made the gravy?
    answer: It was {who}, who has been moved to drying up.
    asides: [{ about: "Dish: gravy", text: who is new to cooking }]
  - title: Secret Recipe
    text: >-
      The stuffing at the Haddads’ Christmas dinner was the best that anyone could remember. Each of the {count}
      guests had cooked something, and the host wants the recipe.
    about: "Dish: stuffing"
    question: Whom should he ask?
    answer: He asked {who}, who had quietly kept the packet.
  - title: The Lost Layer
    text: >-
      Somebody has tunnelled into the trifle from behind, and left the top in place. The {count} guests have agreed
      that its maker should be told gently.
    about: "Dish: trifle"
    question: Who made it?
    answer: It was {who}, who had a spoon up one sleeve.
    asides: [{ about: "Dish: trifle", text: who has not been told }]
  - title: On the Fire
    text: >-
      Great-Uncle Rolf, who is short-sighted, has put the Yule log on the fire. It was a very lifelike one, and one of
      the {count} guests spent two days on the bark.
    about: "Dish: Yule log"
    question: Whose work was it?
    answer: It was made by {who}, who took it as a compliment.
    asides: [{ about: "Dish: Yule log", text: who is a perfectionist }]
  - title: A Little Nutmeg
    text: >-
      The carol singers who called at Ivy Bank were each given a cup of eggnog, made by one of the {count} guests.
      They are still there.
    about: "Dish: eggnog"
    question: Who made it?
    answer: It was {who}, who is now singing the descant.
    asides: [{ about: "Dish: eggnog", text: who does not believe in measuring }]
  - title: A Reprieve
    text: >-
      The turkey at Hill Farm has a name now, and follows the children about. So the {count} guests were asked to
      bring the dinner, and one came with a nut roast.
    about: "Dish: nut roast"
    question: Who brought the main course?
    answer: It was {who}, and the turkey had seconds.
  - title: Knitted with Love
    text: >-
      Aunt Winifred knits all year, and sends a sweater to each of the {count} guests in time for Christmas. She ran
      short of red, so that one has a single sleeve.
    about: "Sweater: red"
    question: Who wore it?
    answer: It was {who}, who stood sideways in every photograph.
    asides: [{ about: "Sweater: red", text: who put a brave face on it }]
  - title: Hide-and-Seek
    text: >-
      The children have found all but one of the {count} grown-up guests. They have walked past the tree four times,
      and the person in green is getting cramp.
    about: "Sweater: green"
    question: Who is still hiding?
    answer: It is {who}, who has been given some tinsel.
    asides: [{ about: "Sweater: green", text: who is good at standing still }]
  - title: The Family Photograph
    text: >-
      Once a year the Nakamuras line up their guests on the stairs for a picture. There were {count} this time, and
      the flash bounced so hard off a silver sweater that its wearer cannot be made out.
    about: "Sweater: silver"
    question: Who is the blaze of light?
    answer: It is {who}, who says it is the best likeness in years.
  - title: Best Dressed
    text: >-
      There is a prize at Rowan Court for the loudest Christmas sweater. Of the {count} guests who entered, the one in
      gold won by a mile, and needed batteries.
    about: "Sweater: gold"
    question: Who won?
    answer: The winner was {who}, who had to be unplugged for the speech.
    asides: [{ about: "Sweater: gold", text: who could be seen from the road }]
  - title: A Loose End
    text: >-
      A purple thread runs from the front door of Beech House, through the kitchen and twice round the sofa. At the
      other end of it is one of {count} Christmas guests.
    about: "Sweater: purple"
    question: Who is coming undone?
    answer: It is {who}, who had been wondering about the cold.
    asides: [{ about: "Sweater: purple", text: who has not noticed yet }]
  - title: The Ladder
    text: >-
      At the Fairweathers’, every guest hangs one ornament on the tree. There were {count} this year, and the star
      went to the one with a head for heights.
    about: "Ornament: star"
    question: Who hung the star?
    answer: It was {who}, who was helped down in time for dinner.
    asides: [{ about: "Ornament: star", text: who does not mind heights }]
  - title: Older Than the House
    text: >-
      The angel at Chapel Row has lost her wings, her halo and most of her face, but it would not be Christmas without
      her. One of the {count} guests was trusted to hang her.
    about: "Ornament: angel"
    question: Who had the privilege?
    answer: It was {who}, who did not breathe until it was done.
    asides: [{ about: "Ornament: angel", text: who has steady hands }]
  - title: Cat’s Alarm
    text: >-
      Each of the {count} guests hung something on the tree at Garth End. The one who put the bell on the lowest
      branch had not been told about the kitten.
    about: "Ornament: bell"
    question: Who hung the bell?
    answer: It was {who}, who heard it all night like everyone else.
    asides: [{ about: "Ornament: bell", text: who knows better now }]
  - title: Made at School
    text: >-
      Among the glass and glitter in the Reids’ box of decorations is a pine cone with one eye, made long ago by a
      child of four. That child is one of this year’s {count} guests, and always hangs it.
    about: "Ornament: pine cone"
    question: Who made it?
    answer: It was {who}, who still puts it at the front.
  - title: Standing Guard
    text: >-
      The {count} guests at Garrison House trimmed the tree together on Christmas Eve. One of them stationed the
      nutcracker right beside the chocolates.
    about: "Ornament: nutcracker"
    question: Who posted the sentry?
    answer: It was {who}, who had counted the chocolates too.
  - title: The Truce
    text: >-
      Two of the family have not spoken since an argument about charades. This Christmas, with {count} guests looking
      on, one of them hung a dove on the tree and coughed.
    about: "Ornament: dove"
    question: Who made the first move?
    answer: It was {who}, and peace lasted until the charades.
    asides: [{ about: "Ornament: dove", text: who was tired of the quarrel }]
  - title: Thirty Years of Letters
    text: >-
      Mrs Quill has {count} guests this Christmas. One is the pen pal to whom she has written every month since she
      was ten, and whom she has never seen.
    about: "Relation: pen pal"
    question: Who is her pen pal?
    answer: It is {who}, and they were so shy that they passed notes.
    asides: [{ about: "Relation: pen pal", text: who has kept every letter }]
  - title: Meeting the Family
    text: >-
      It is the first Christmas since the wedding, and there is a new in-law among the {count} guests at Tolliver
      Hall. Nobody has explained about the hats, the song or the walk.
    about: "Relation: in-law"
    question: Who is new to it all?
    answer: It is {who}, who got through the song on vowels alone.
    asides: [{ about: "Relation: in-law", text: who is trying hard }]
  - title: Seeing Double
    text: >-
      The baby has taken Christmas calmly so far, and has smiled at all but one of the {count} guests. That one is her
      mother’s twin, and she wants an explanation.
    about: "Relation: twin"
    question: Who is the twin?
    answer: It is {who}, who was inspected for an hour and then accepted.
  - title: Room at the Inn
    text: >-
      The Barlows’ old lodger wrote to say that Christmas alone would be no hardship at all. So they sent a ticket,
      and set the table for {count} guests.
    about: "Relation: lodger"
    question: Who was the lodger?
    answer: It was {who}, who was given the old room and the old mug.
    asides: [{ about: "Relation: lodger", text: who knew where everything was kept }]
  - title: Twice Removed
    text: >-
      There is a cousin among the {count} guests at Wick Manor, though nobody is sure whose. The family tree has been
      spread out on the dining table.
    about: "Relation: cousin"
    question: Who is the cousin?
    answer: It is {who}, who turns out to belong next door.
    asides: [{ about: "Relation: cousin", text: whom nobody can quite place }]

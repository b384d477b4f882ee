name: The auction
description: Antiques, their buyers and the prices that they fetched.
words: { verb: fetched, is: was, are: were, person: lot, people: lots, which: Which lot, who: which }
axis:
  name: Price
  kind: price
  who: the {item} lot
  is: ["sold for [{item}]", "fetched {item}"]
  isNot: ["did not sell for {item}", "did not fetch {item}"]
  mention: the {item} lot
  items: [£150, £200, £250, £300, £350, £400, £450, £500, £550, £600, £650]
categories:
  - name: Lot
    named: true
    who: the {item}
    mention: the {item}
    items: [barometer, clock, fan, globe, lamp, mirror, music box, rug, teapot, telescope, vase, violin]
  - name: Buyer
    who: "{item}’s purchase"
    is: was bought by [{item}]
    isNot: was not bought by {item}
    mention: "{item}’s purchase"
    items: [Adele, Basil, Chidi, Dora, Emil, Farah, Henri, Ingrid, Jamal, Mei, Ravi, Sonia]
  - name: Origin
    who: the {item} lot
    is: was [{item}]
    isNot: was not {item}
    mention: the {item} lot
    items: [Chinese, Dutch, French, Indian, Italian, Japanese, Mexican, Swiss, Turkish]
  - name: Found in
    who: the lot from the {item}
    is: came from [the {item}]
    isNot: did not come from the {item}
    mention: the lot from the {item}
    items: [attic, ballroom, cellar, kitchen, library, nursery, porch, study]
  - name: Condition
    who: the {item} lot
    is: was listed as [{item}]
    isNot: was not listed as {item}
    mention: the {item} lot
    items: [damp, dusty, faded, flawless, mended, scorched, stained, worn]
  - name: Past owner
    who: the lot once owned by the {item}
    is: had belonged to [{a item}]
    isNot: had not belonged to {a item}
    mention: the {item}’s lot
    items: [admiral, baron, composer, explorer, inventor, judge, magician, poet]
  - name: Packed in
    who: the lot packed in the {item}
    is: was packed in [{a item}]
    isNot: was not packed in {a item}
    mention: the {item}
    items: [barrel, basket, carton, crate, hamper, sack, suitcase, trunk]
stories:
  - title: Where There’s a Will
    text: >-
      Great-Aunt Winifred hid her will inside something in the attic, and mentioned this to nobody but her diary. Her
      nephew reached that page an hour after the contents of the house were sold. He is now running up the saleroom
      steps.
    about: "Found in: attic"
    question: Which lot came from the attic?
    answer: The will was tucked away in {who}, and it left everything to a home for retired ponies.
  - title: Going, Going, Gone
    text: >-
      Three times the porter put it on the shelf, and three times it turned up somewhere else. He was not at all
      surprised to hear that one of today’s {count} lots had belonged to a magician. He would just like to know which.
    about: "Past owner: magician"
    question: Which lot had belonged to the magician?
    answer: It was {who}, and when the porter went to have another look, it had gone.
  - title: Any Advance?
    text: >-
      The auctioneer brought her gavel down so hard on the best price of the day that its head flew into the third row.
      The Gazette has a splendid photograph of the moment. All it lacks is a caption saying what was being sold.
    about: "Price: last"
    question: Which lot fetched the highest price?
    answer: The caption read “Auctioneer loses head over {answer}”.
  - title: Bless You, Sold!
    text: >-
      Basil only came in to get out of the rain. One sneeze later the gavel fell, and it was all over. The family has
      had a short, sheepish message asking someone to bring the car round and not to be cross.
    about: "Buyer: Basil"
    question: What did Basil buy?
    answer: Basil had bought {who}, and now claims to have been after one for years.
  - title: Roll Out the Barrel
    text: >-
      The saleroom stands at the top of Steep Street, which is a poor place to leave a barrel on its side. It was last
      seen passing the post office. Before giving chase, the foreman would like to know what his men packed in it.
    about: "Packed in: barrel"
    question: Which lot was packed in the barrel?
    answer: The barrel held {who}, which came to rest in a hedge none the worse for the trip.
  - title: Going Dutch
    text: >-
      Two sisters owned one Dutch heirloom between them and quarrelled over it for thirty years. Today it was sold at
      last, and the money is to be split down the middle. Neither will take the other’s word for the amount.
    about: "Origin: Dutch"
    seeks: Price
    question: How much did the Dutch lot fetch?
    answer: It fetched {answer}, and the sisters are now quarrelling over who pays for the taxi.
  - title: A Slight Smell of Toast
    text: >-
      “Scorched?” says old Lord Tansy, peering at the list of things sold from his boyhood home. “So that’s where my
      rocket went!” He has been wondering since he was nine, and he would dearly like to hear what it hit.
    about: "Condition: scorched"
    question: Which lot was listed as scorched?
    answer: The rocket had hit {who}, and Lord Tansy thought it a jolly good shot.
  - title: Bottom of the Bidding
    text: >-
      Every Friday the saleroom staff try to guess which lot will go cheapest, and the winner gets the last doughnut.
      This week’s bidding was too brisk for anyone to follow. The doughnut is sitting under a bowl until the matter is
      settled.
    about: "Price: first"
    question: Which lot sold for the least?
    answer: It was {who}, which nobody had guessed, so the doughnut was cut into six.
  - title: Time’s Up
    text: >-
      Nobody warned the bidders that the clock strikes forty-one at three in the morning unless a certain lever is held
      down. Its former housekeeper has a conscience about this. She wants to telephone the new owner before bedtime.
    about: "Lot: clock"
    seeks: Buyer
    question: Who bought the clock?
    answer: She rang {answer}, who thanked her warmly and then forgot all about the lever.
  - title: Rhyme and Reason
    text: >-
      Scholars have long puzzled over “Ode to That Thing in the Corner”, which runs to ninety verses without saying
      what the thing is. Now it has come up at auction, one of {count} lots sold today. A student with an essay due on
      Monday is agog.
    about: "Past owner: poet"
    question: Which lot had belonged to the poet?
    answer: The thing in the corner was {who}, for which the poet had presumably failed to find a rhyme.
  - title: No Picnic
    text: >-
      Mr Oyelaran, the cashier, took a hamper from the loading bay and carried it two miles to the river, where his
      family sat waiting for lunch. It was the wrong hamper. Back at the saleroom, the manager needs to know which lot
      has gone on an outing.
    about: "Packed in: hamper"
    question: Which lot was packed in the hamper?
    answer: The family sat looking at {who} while the porters finished the sausage rolls.
  - title: X Marks the Lot
    text: >-
      A letter has arrived, seventy years late and covered in foreign stamps. In it an explorer explains that the way
      to a lost city is written, very small, on the underside of a favourite possession. The Geographical Society has
      sent someone round at once.
    about: "Past owner: explorer"
    question: Which lot had belonged to the explorer?
    answer: On the underside of {who} were the words “Left at the big tree”.
  - title: The Last Waltz
    text: >-
      Mrs Quill met her husband at a dance in the old house, when he walked backwards into something valuable. Sixty
      years on, the one piece left in that ballroom has been sold. They both remember the bump perfectly, but disagree
      about what he bumped.
    about: "Found in: ballroom"
    question: Which lot came from the ballroom?
    answer: It was {who}, so they had both been wrong for sixty years.
  - title: Money Is No Object
    text: >-
      By custom, whoever pays the top price at Gribble and Daughter’s is sent home with a bunch of roses. The roses are
      ready and the buyers are putting on their coats. Young Miss Gribble has about a minute to find the right one.
    about: "Price: last"
    seeks: Buyer
    question: Who paid the highest price?
    answer: The roses went to {answer}, who had no money left for anything to put them in.
  - title: What the Doorstop Fetched
    text: >-
      For twenty years the Pargeters propped their back door open with a vase. A visitor turned pale at the sight, and
      today it went under the hammer. Mr Pargeter was too nervous to watch, and is waiting in the car park for news.
    about: "Lot: vase"
    seeks: Price
    question: How much did the vase fetch?
    answer: The vase made {answer}, and the Pargeters have gone back to using a brick.
  - title: Nothing to Declare
    text: >-
      One of today’s lots needs an export form, because it is Swiss and going home. The form has eleven pages, and the
      shipping clerk has filled in all but the very first box. This one says “Description of article”.
    about: "Origin: Swiss"
    question: Which lot was Swiss?
    answer: The clerk wrote “One {answer}”, and then noticed that it should have been in capitals.
  - title: Invisible Mending
    text: >-
      Mr Szabo is the finest restorer in the county, and proud that his repairs cannot be seen. He worked on one of the
      {count} lots in today’s sale and has come to collect his fee. Unfortunately, he can’t see the repair either.
    about: "Condition: mended"
    question: Which lot was listed as mended?
    answer: He had mended {who}, and was so impressed that he put his fee up.
  - title: Many Happy Returns
    text: >-
      Ingrid has been to the auction, and Uncle Wilf’s birthday is on Saturday. Last year’s present was a stuffed pike.
      He feels that he could manage a much more convincing smile if he had a few days to practise.
    about: "Buyer: Ingrid"
    question: What did Ingrid buy?
    answer: Ingrid bought {who}, and Uncle Wilf liked it so much that he forgot to use the smile.
  - title: Below Stairs
    text: >-
      The house-clearers were fond of the large spider who lived in the cellar, and called her Doreen. She has not been
      seen since the cellar’s one antique was carried off to auction. They feel that somebody ought to be told.
    about: "Found in: cellar"
    seeks: Buyer
    question: Who bought the lot from the cellar?
    answer: Doreen now lives with {answer}, who took the news fairly well.
  - title: Patent Pending
    text: >-
      “Whatever you do, don’t press the little brass knob.” This label has been found on the saleroom floor, in the
      handwriting of a famous inventor. The head porter would like to tie it back on to the right lot, and fairly soon.
    about: "Past owner: inventor"
    question: Which lot had belonged to the inventor?
    answer: The label belonged on {who}, which by then was hovering near the ceiling.
  - title: Second Fiddle
    text: >-
      A radio programme is making a feature about the violin sold today, and has booked a soloist to play it. The
      presenter hopes to say something stirring about the hands that once held it. She goes on air in ten minutes.
    about: "Lot: violin"
    seeks: Past owner
    question: Who had once owned the violin?
    answer: It had belonged to {a answer}, who never got beyond the second lesson.
  - title: Cheap at the Price
    text: >-
      Lady Ottoline always said that she kept her greatest treasure in one particular room. Her valuer says that he
      knows the piece she meant, and that it has just made the lowest price of the sale. Her grandchildren are curious
      to hear where it lived.
    about: "Price: first"
    seeks: Found in
    question: Where was the cheapest lot found?
    answer: It came from the {answer}, and she had treasured it because she won it at a fair.
  - title: Four Times Round the World
    text: >-
      It went round the world four times in an admiral’s cabin and was twice rescued before the crew. The Maritime
      Museum missed the sale, owing to a puncture, but hopes to borrow the piece. The curator’s begging letter has a
      gap in it.
    about: "Past owner: admiral"
    question: Which lot had belonged to the admiral?
    answer: It was {who}, which still leans a little in windy weather.
  - title: Left Luggage
    text: >-
      The stationmaster at Pudsey Halt has a suitcase with an auction sticker on it and no name. Regulations forbid him
      to open it, and also require him to list the contents. He has telephoned the saleroom in some distress.
    about: "Packed in: suitcase"
    question: Which lot was packed in the suitcase?
    answer: The suitcase held {who}, and the stationmaster’s records are once again in perfect order.
  - title: Not a Scratch
    text: >-
      In forty years of writing catalogues, Miss Threadgold had never once used the word “flawless”. Today she did.
      Dealers who missed the sale have been ringing all afternoon to ask what on earth could have pleased her.
    about: "Condition: flawless"
    question: Which lot was listed as flawless?
    answer: It was {who}, although Miss Threadgold has since admitted to mislaying her spectacles.
  - title: Hands Off, Children!
    text: >-
      Five generations of small Fanshawes were told not to touch it, and five generations did. Now the only survivor of
      the nursery has been sold with the rest of the house. The family historian thinks that it deserves a chapter to
      itself.
    about: "Found in: nursery"
    question: Which lot came from the nursery?
    answer: The survivor was {who}, which is still slightly sticky.
  - title: Beginner’s Luck
    text: >-
      On his first day at the saleroom, the new trainee announced that he could tell the best piece by its country
      alone. He wrote his choice down and sealed it up. Now the bidding is over, and the senior partner is holding the
      envelope.
    about: "Price: last"
    seeks: Origin
    question: Of what origin was the dearest lot?
    answer: The dearest lot was {answer}, just as the envelope said, and there will be no living with him now.

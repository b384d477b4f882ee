name: The auction
description: Antiques, their buyers and the prices that they fetched.
cover:
  motifs: [amphora, framed-picture, mantelpiece-clock, violin, gem-stone, crown]
  colour: purple
  headline: Going, going, gone. But to whom?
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
    who: the lot {item} bought
    is: went to [{item}]
    isNot: did not go to {item}
    to: "{item} bought"
    notTo: "{item} did not buy"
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
    is: ["came from [the {item}]", "was found in the {item}"]
    isNot: ["did not come from the {item}", "was not found in the {item}"]
    mention: the {item}
    items: [attic, ballroom, cellar, kitchen, library, nursery, porch, study]
  - name: Condition
    who: the {item} lot
    is: was [{item}]
    isNot: was not {item}
    mention: the {item} lot
    items: [damp, dusty, faded, flawless, mended, scorched, stained, worn]
  - name: Past owner
    who: the {item}’s lot
    is: was once [the {item}’s]
    isNot: was never the {item}’s
    to: the {item} once owned
    notTo: the {item} never owned
    mention: the {item}
    items: [admiral, baron, composer, explorer, inventor, judge, magician, poet]
  - name: Packed in
    optional: true
    who: the lot in the {item}
    is: was in [the {item}]
    isNot: was not in the {item}
    mention: the {item}
    items: [barrel, basket, carton, crate, hamper, sack, suitcase, trunk]
sentences:
  before:
    - "{a} fetched less than {b}."
    - "{b} sold for more than {a}."
    - "{a} went for less than {b}."
    - "{b} made more than {a}."
    - "{a} was cheaper than {b}."
  directly: &gap
    - "{a} went for {gap} less than {b}."
    - "{b} fetched {gap} more than {a}."
    - "{a} was {gap} cheaper than {b}."
    - "{b} made {gap} more than {a}."
  offset: *gap
  nextTo: &apart
    - "{a} fetched either {gap} more or {gap} less than {b}."
    - "There was {gap} between {a} and {b}."
    - "{a} and {b} were {gap} apart in price."
  apart: *apart
stories:
  - title: Where There’s a Will
    text: >-
      “To my nephew I leave a piece of advice: look in the attic.” Too late! Great-Aunt Winifred’s things went under
      the hammer this morning, all {count} lots of them, and her real will is inside one of them.
    about: "Found in: attic"
    question: Which lot came from the attic?
    answer: The will was tucked away in {who}, and it left everything to a home for retired ponies.
    verbs: { Found in: { is: "had been stored in [the {item}]", isNot: "had not been stored in the {item}" } }
    asides: [{ about: "Found in: attic", text: which rustles when shaken }]
  - title: Going, Going, Gone
    text: >-
      I’m only the porter. I carried in {count} lots today and I heard what each one fetched, and I’ve no complaint
      about any but the magician’s. Three times I put that thing on the shelf. Three times it was back on the floor
      before I was.
    about: "Past owner: magician"
    question: Which lot had belonged to the magician?
    answer: It was {who}, and when I went to have another look, it had gone.
    asides: [{ about: "Past owner: magician", text: which I wouldn’t carry again for double pay }]
  - title: Bless You, Sold!
    text: >-
      “I only went in out of the rain,” said Basil. “And?” “And they were selling {count} antiques.” “And?” “And I sneezed.” There was a long silence on the line. “Shall I bring the car,” said his wife,
      “or hire a van?”
    about: "Buyer: Basil"
    question: What did Basil buy?
    answer: Basil had bought {who}, and now claims to have been after one for years.
    asides: [{ about: "Buyer: Basil", text: which was not in the household budget }]
  - title: Roll Out the Barrel
    text: >-
      Stop that barrel! It’s out of the yard, it’s down Steep Street, it’s past the post office and still gaining! The foreman packed {count} lots after the sale, but cannot tell you what is now heading
      for the duck pond.
    about: "Packed in: barrel"
    question: Which lot was packed in the barrel?
    answer: The barrel held {who}, which came to rest in a hedge none the worse for the trip.
    asides: [{ about: "Packed in: barrel", text: which is not getting any closer }]
  - title: Going Dutch
    text: >-
      Two sisters shared a Dutch antique and quarrelled over it for thirty years. Today it was one of {count} lots at
      auction, and the price is to be split down the middle. Neither will take the other’s word for the amount.
    about: "Origin: Dutch"
    seeks: Price
    question: How much did the Dutch lot fetch?
    answer: It fetched {answer}, and the sisters are now quarrelling over who pays for the taxi.
    asides: [{ about: "Origin: Dutch", text: which each sister says the other never polished }]
  - title: A Slight Smell of Toast
    text: >-
      Sir, I see from your list of prices that of the {count} lots sold from my boyhood home, one was “scorched”. In
      the summer that I was nine I let off a rocket indoors, and I have never known where it came down. Kindly put an
      old man out of his suspense. Yours faithfully, Tansy.
    about: "Condition: scorched"
    question: Which lot was listed as scorched?
    answer: The rocket had hit {who}, and Lord Tansy thought it a jolly good shot.
    verbs: { Condition: { is: "was described as [{item}]", isNot: "was not described as {item}" } }
    asides: [{ about: "Condition: scorched", text: which still smells faintly of gunpowder }]
  - title: Time’s Up
    text: >-
      Hello, is that the saleroom? I kept house at the Grange. You sold {count} of our things today, and it’s the clock I’m calling about. There’s a lever at the back. If nobody holds it down, it strikes
      forty-one at three in the morning. Somebody should be told before bedtime.
    about: "Lot: clock"
    seeks: Buyer
    question: Who bought the clock?
    answer: She rang {answer}, who thanked her warmly and then forgot all about the lever.
    asides: [{ about: "Lot: clock", text: which looks so innocent by day }]
  - title: X Marks the Lot
    text: >-
      WAY TO LOST CITY WRITTEN UNDER MY FAVOURITE POSSESSION STOP ON NO ACCOUNT SELL STOP. The explorer’s telegram has
      taken seventy years to arrive. It missed today’s auction, where {count} lots went to the highest bidders, by
      twenty minutes.
    about: "Past owner: explorer"
    question: Which lot had belonged to the explorer?
    answer: On the underside of {who} were the words “Left at the big tree”.
    asides: [{ about: "Past owner: explorer", text: which nobody thought to turn over }]
  - title: The Last Waltz
    text: >-
      Mrs Quill met her husband at a dance, when he waltzed backwards into something valuable. Sixty years on, they
      went hand in hand to see {count} lots from the old house sold. The one from the ballroom
      must be what he bumped. Each is quite sure which that is.
    about: "Found in: ballroom"
    question: Which lot came from the ballroom?
    answer: It was {who}, so they had both been wrong for sixty years.
    asides: [{ about: "Found in: ballroom", text: which has never quite got over it }]
  - title: Money Is No Object
    text: >-
      At Gribble and Daughter’s, the buyer who pays the top price is sent home with roses. Today’s {count} lots are
      sold and the coats are going on. Young Miss Gribble has about a minute.
    about: "Price: last"
    seeks: Buyer
    question: Who paid the highest price?
    answer: The roses went to {answer}, who had no money left for anything to put them in.
  - title: What the Doorstop Fetched
    text: >-
      Twenty years we propped the back door open with that vase. Then a man came about the drains and had to sit down.
      Well, it went in today’s sale, {count} lots in all, and I couldn’t bear to watch. I’m in the car park. Just tell
      me the price.
    about: "Lot: vase"
    seeks: Price
    question: How much did the vase fetch?
    answer: The vase made {answer}, and we have gone back to using a brick.
    asides: [{ about: "Lot: vase", text: "which I used to kick, heaven forgive me" }]
  - title: Invisible Mending
    text: >-
      No eye can detect a repair by Szabo! Dealers have wept! Museums have begged! Of the {count} lots sold
      today, one was mended by my own hand, and I shall send in my bill the moment that somebody tells me which.
    about: "Condition: mended"
    question: Which lot was listed as mended?
    answer: I had mended {who}, so perfectly that I have doubled the bill.
    verbs: { Condition: { is: "was sold as [{item}]", isNot: "was not sold as {item}" } }
    asides: [{ about: "Condition: mended", text: which I consider my masterpiece }]
  - title: Below Stairs
    text: >-
      MISSING: Doreen. Large, brown, eight legs, answers to nothing. Last seen climbing into an antique in the cellar,
      since sold with the rest of our {count} lots. Would the buyer please check? There is no extra charge.
    about: "Found in: cellar"
    seeks: Buyer
    question: Who bought the lot from the cellar?
    answer: Doreen now lives with {answer}, who took the news fairly well.
    asides: [{ about: "Found in: cellar", text: which should be unwrapped with care }]
  - title: Second Fiddle
    text: >-
      A radio presenter is making a feature on the violin sold at auction today. It was one of {count} lots, and she wants to tell her listeners about the hands that once held it.
    about: "Lot: violin"
    seeks: Past owner
    question: Who had once owned the violin?
    answer: It had belonged to {a answer}, who never got beyond the second lesson.
  - title: Four Times Round the World
    text: >-
      The Maritime Museum regrets that its curator, delayed by a puncture, arrived after all {count} lots had been sold. He had hoped for the admiral’s, which went four times round the world and was twice
      rescued before the crew. The Museum would be glad to borrow it.
    about: "Past owner: admiral"
    question: Which lot had belonged to the admiral?
    answer: It was {who}, which still leans a little in windy weather.
    asides: [{ about: "Past owner: admiral", text: which tastes distinctly of salt }]
  - title: Not a Scratch
    text: >-
      In forty years of describing antiques, Miss Threadgold had never used the word “flawless”. Today she used it of
      one lot in {count}. Dealers who missed the sale have been asking about the prices all afternoon, but what they
      really want to know is what pleased her.
    about: "Condition: flawless"
    question: Which lot was listed as flawless?
    answer: It was {who}, although Miss Threadgold has since admitted to mislaying her spectacles.
  - title: Hands Off, Children!
    text: >-
      Five generations of small Fanshawes were told not to touch it, and five generations did. The family historian is
      tracing the {count} lots from the house sale and has saved a whole chapter for the one from
      the nursery.
    about: "Found in: nursery"
    question: Which lot came from the nursery?
    answer: The survivor was {who}, which is still slightly sticky.
  - title: Sale at Overy Hall
    text: >-
      Overy Hall is to become a hotel, and on Saturday the last of its contents were auctioned on the lawn. Each of the
      {count} best lots had been carried out of a different room.
    about: "Found in: library"
    question: Which lot came from the library?
    answer: The library had been home to {who}.
    verbs: { Found in: { is: "stood in [the {item}]", isNot: "did not stand in the {item}" } }
  - title: Wednesday at Mallory’s
    text: >-
      Mallory’s holds an antiques sale on the first Wednesday of the month. Bidding was slow this week, but {count} of
      the regulars each went home with something.
    about: "Buyer: Dora"
    question: What did Dora buy?
    answer: Dora bought {who}.
  - title: The Collector’s Cabinet
    text: >-
      The late Mr Ferris travelled in carpets for forty years and never came home empty-handed. His family has now sent
      {count} of his souvenirs to auction, each from a different country.
    about: "Origin: Japanese"
    question: Which lot was Japanese?
    answer: Mr Ferris brought {who} back from Japan.
  - title: Sold as Seen
    text: >-
      A barn full of antiques was cleared at Long Stretton last week. The auctioneer made no secret of the state they
      were in, and all {count} lots found buyers nevertheless.
    about: "Condition: faded"
    question: Which lot was faded?
    answer: The catalogue described {who} as faded.
    verbs: { Condition: { is: "was sold as [{item}]", isNot: "was not sold as {item}" } }
  - title: Good Provenance
    text: >-
      An antique sells better with a story attached. At Hartley’s spring sale, {count} lots came with papers to show
      that they had once belonged to somebody distinguished.
    about: "Past owner: composer"
    question: Which lot was once the composer’s?
    answer: The composer once owned {who}.
  - title: For the Lifeboat
    text: >-
      The lifeboat committee asked the town to turn out its cupboards, and auctioned the {count} best things after the
      annual dinner. Each went to a different guest.
    about: "Price: last"
    needs: [Buyer]
    question: Which lot raised the most?
    answer: The top price was paid for {who}.
  - title: A Morning’s Bidding
    text: >-
      Lena Marsh took her first sale as an auctioneer this morning. She was given only {count} lots, and sold every one
      of them.
    about: "Lot: mirror"
    seeks: Price
    question: How much did the mirror fetch?
    answer: The mirror fetched {answer}.
  - title: Clearing the Rectory
    text: >-
      The new rector has a small family and modern tastes. She went through the house room by room and sent {count}
      things to the saleroom, where they did rather well.
    about: "Found in: study"
    question: Which lot came from the study?
    answer: It was {who} that came from the study.
  - title: Dealers’ Day
    text: >-
      Rain kept the public away from Friday’s sale of foreign antiques, so {count} dealers had the room to themselves.
      They bought one lot apiece and then went to lunch together.
    about: "Buyer: Henri"
    needs: [Origin]
    question: Which lot did Henri buy?
    answer: Henri bought {who}.
  - title: Closing Down
    text: >-
      After sixty years in Bridge Street, Pocock’s antique shop has closed. The {count} items that nobody had ever
      wanted were sent to auction, in varying states of repair.
    about: "Price: first"
    needs: [Condition]
    question: Which lot went for the least?
    answer: The lowest price was paid for {who}.
  - title: The Television Sale
    text: >-
      An afternoon television show came to film at the Corn Hall auction rooms. Its cameras followed {count} lots from
      the valuer’s table to their new owners.
    about: "Lot: globe"
    seeks: Buyer
    question: Who bought the globe?
    answer: The globe went to {answer}.
  - title: House and Contents
    text: >-
      The Misses Lacey are moving to a bungalow and cannot take everything. They chose {count} pieces from various parts
      of the house, and sat in the front row to see them sold.
    about: "Lot: teapot"
    seeks: Found in
    question: Where had the teapot been kept?
    answer: The teapot came from the {answer}.
  - title: Old Friends
    text: >-
      The town museum is short of space and has auctioned {count} objects from its store. All had been left to it by
      notable residents, and all were bought by local people.
    about: "Past owner: judge"
    needs: [Buyer]
    question: Which lot was once the judge’s?
    answer: The judge had left the museum {who}.

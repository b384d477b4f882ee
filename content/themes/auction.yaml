name: The auction
description: Antiques, their buyers and the prices that they fetched.
words: { verb: fetched, is: was, are: were, person: lot, people: lots, which: Which lot }
stories:
  - "{count} lots went under the hammer this afternoon. The auctioneer talked too fast for the clerk to keep up."
  - The contents of an old house have been sold, and {count} lots caught the eye of the local paper. Help the reporter get the facts right.
  - The sale is over, and {count} lots are waiting to be wrapped. Unluckily, a draught has blown off all their tickets.
titles:
  patterns: ["{event} {house}"]
  words:
    event: [Under the Hammer at, The Treasures of, Sold at, A Bidding War at, Any Advance at, The Great Sale at, Dust Sheets at, Heirlooms of,
      A Nod and a Wink at, Final Offers at, Bargains at, The Curios of, Viewing Day at, Lots to Do at]
    house: [Ashcombe Hall, Blakeney Manor, Cranmere Court, Dovecote House, Elmstead Park, Fallow Grange, Greyfriars, Hartwell Lodge, Ivybridge Hall,
      Kingsmead, Larkfield Manor, Marlow Priory, Netherby Towers, Oriel House, Pendle Grange, Rookwood]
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
    who: the {item}’s lot
    is: had belonged to [{a item}]
    isNot: had not belonged to {a item}
    mention: the {item}’s lot
    items: [admiral, baron, composer, explorer, inventor, judge, magician, poet]
  - name: Packed in
    who: the lot in the {item}
    is: was packed in [{a item}]
    isNot: was not packed in {a item}
    mention: the {item}
    items: [barrel, basket, carton, crate, hamper, sack, suitcase, trunk]

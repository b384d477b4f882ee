name: Lunch at the café
description: Customers, their orders and their bills.
words: { verb: paid, is: was, are: were, person: customer, people: customers, place: bill, places: bills }
stories:
  - "{count} customers had lunch at the café today, and each paid a separate bill. The waiter has dropped the order pad in the washing-up."
  - The café’s till has printed {count} bills with nothing on them but the total. Help the owner work out the rest.
  - It was a busy lunchtime at the café, and {count} regulars came in, each alone. What can you piece together about them?
titles:
  patterns: ["{event} the {cafe}"]
  words:
    event: [Lunch at, A Table at, Rush Hour at, A Muddle at, Today’s Special at, Last Orders at, Meet Me at, The Regulars of,
      Second Helpings at, Crumbs at, A Quiet Day at, Small Change at, Overheard at, A Bite at]
    cafe: [Copper Kettle, Silver Spoon, Cosy Corner, Old Bakehouse, Hungry Heron, Little Larder, Singing Teapot, Wobbly Table,
      Striped Awning, Salt Cellar, Rolling Pin, Market Café, Lazy Ladle, Jolly Jug, Garden Room, Boathouse]
axis:
  name: Bill
  kind: price
  who: the customer who paid {item}
  isNot: did not pay {item}
  mention: the {item} bill
  items: [£8, £9, £10, £11, £12, £13, £14, £15, £16, £17]
categories:
  - name: Customer
    who: "{item}"
    items: [Amara, Bruno, Chloe, Dev, Elena, Farid, Greta, Hugo, Imani, Jonah, Keiko, Leo, Mina, Noor]
  - name: Soup
    who: the customer with the {item} soup
    is: ordered [the {item} soup]
    isNot: did not order the {item} soup
    mention: the {item} soup
    items: [bean, carrot, leek, lentil, mushroom, noodle, onion, pea, pumpkin, tomato]
  - name: Sandwich
    who: the customer with the {item} sandwich
    is: ordered [the {item} sandwich]
    isNot: did not order the {item} sandwich
    mention: the {item} sandwich
    items: [avocado, cheese, chicken, cucumber, egg, falafel, hummus, salmon, tuna]
  - name: Cake
    who: the customer with the {item} cake
    is: chose [the {item} cake]
    isNot: did not choose the {item} cake
    mention: the {item} cake
    items: [almond, banana, cherry, chocolate, ginger, honey, lemon, plum, walnut]
  - name: Drink
    who: the {item} drinker
    is: drank [{item}]
    isNot: did not drink {item}
    mention: the {item}
    items: [apple juice, cocoa, coffee, cola, milk, mint tea, orangeade, water]
  - name: Seat
    who: the customer by the {item}
    is: sat by [the {item}]
    isNot: did not sit by the {item}
    mention: the seat by the {item}
    items: [bookcase, counter, door, fireplace, kitchen, mirror, piano, stairs, window]
  - name: Job
    who: the {item}
    mention: the {item}
    items: [actor, builder, doctor, editor, farmer, jeweller, optician, plumber, tailor, vet]
  - name: Left behind
    who: the {item} owner
    is: left behind [{a item}]
    isNot: did not leave behind {a item}
    mention: the {item}
    items: [camera, diary, glove, hat, key, map, scarf, umbrella, wallet]

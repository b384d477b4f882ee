name: The donkey sanctuary
description: Donkeys of different ages, with their keepers, treats and friends.
words: { person: donkey, people: donkeys, which: Which donkey }
stories:
  - The sanctuary has taken in {count} donkeys, and one of them has eaten the paperwork. Help the keepers put it back together.
  - Visitors can adopt any of {count} donkeys, but first each needs a card for its stable door.
  - It is your first day at the sanctuary, and there are {count} donkeys to get to know. The keepers tell you a little as they hurry past.
titles:
  patterns: ["{event} {farm}"]
  words:
    event: [Long Ears at, Hee-Haw from, Donkey’s Years at, Feeding Time at, Open Day at, Hoofprints at, The Herd at, A Good Home at, Birthdays at,
      Haymaking at, Mucking Out at, New Friends at, Out to Grass at, Sunday at]
    farm: [Bracken Farm, Buttermilk Farm, Cowslip Meadow, Dapple Down, Fiveways Farm, Gorse Hill, Halfpenny Farm, Haystack Hollow, Honeysuckle Farm,
      Horseshoe Lane, Kettle Farm, Larch Paddock, Primrose Pasture, Saddler’s Rest, Thistle Field, Windy Ridge]
axis:
  name: Age
  kind: age
  rule: The donkeys’ ages, in whole years, run from {first} to {last}.
  who: the {item}-year-old
  is: is [{item}] years old
  isNot: is not {item} years old
  mention: the {item}-year-old
  items: [4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24]
categories:
  - name: Donkey
    who: "{item}"
    items: [Archie, Bramble, Clementine, Dusty, Ernest, Figaro, Hector, Maisie, Nutmeg, Olive, Pedro, Rosie, Smudge, Tilly]
  - name: Treat
    who: the donkey fond of {item}
    is: is fond of [{item}]
    isNot: is not fond of {item}
    mention: the donkey fond of {item}
    items: [apples, bananas, carrots, celery, mints, parsnips, pears, turnips]
  - name: Keeper
    who: "{item}’s donkey"
    is: is cared for by [{item}]
    isNot: is not cared for by {item}
    mention: "{item}’s donkey"
    items: [Gita, Ivan, Jade, Kemal, Lucy, Quentin, Uri, Vera, Wyn, Zain]
  - name: Halter
    who: the donkey in the {item} halter
    is: wears [the {item} halter]
    isNot: does not wear the {item} halter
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
    is: comes from [{item}]
    isNot: does not come from {item}
    mention: the donkey from {item}
    items: [Cyprus, France, Greece, Ireland, Italy, Morocco, Spain, Wales]
  - name: Fear
    who: the donkey afraid of {item}
    is: is afraid of [{item}]
    isNot: is not afraid of {item}
    mention: the donkey afraid of {item}
    items: [balloons, baths, bicycles, flies, puddles, thunder, tractors, umbrellas]

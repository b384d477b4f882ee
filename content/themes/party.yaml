name: The fancy-dress party
description: For children. Guests, costumes, presents and times of arrival.
words: { verb: arrived, is: was, are: were, person: guest, people: guests, place: arrival time, places: arrival times, of: of }
stories:
  - "{count} guests came to a fancy-dress party, one at a time. They were so well disguised that nobody is sure who was who."
  - The birthday party is over, and there are {count} thank-you cards to write. But which guest was which?
  - Ding-dong! The doorbell rang {count} times, and each time one guest in fancy dress came in.
titles:
  patterns: ["{event} the {party} Party"]
  words:
    event: [Knock Knock at, All Smiles at, Dressing Up for, Balloons at, Hooray for, Surprises at, Candles at, Streamers at, Come to, Ribbons at,
      Guess Who at, Three Cheers for, Masks On at, Ding-Dong at]
    party: [Attic, Barn, Birthday, Confetti, Garden, Glitter, Holiday, Jungle, Noisy, Rainbow, Rooftop, Saturday, Seaside, Snowy, Summer, Treehouse]
axis:
  name: Time
  kind: time
  who: the guest who arrived at {item}
  isNot: did not arrive at {item}
  mention: the guest who arrived at {item}
  items: ["2:00", "2:05", "2:10", "2:15", "2:20", "2:25", "2:30", "2:35", "2:40", "2:45"]
categories:
  - name: Guest
    who: "{item}"
    items: [Ali, Bea, Cleo, Dan, Eva, Finn, Hana, Jay, Kofi, Lucy, Max, Nia, Raj, Zoe]
  - name: Costume
    who: the {item}
    is: came as [{a item}]
    isNot: did not come as {a item}
    mention: the {item}
    items: [alien, astronaut, clown, dragon, ghost, knight, pirate, robot, tiger, unicorn, wizard]
  - name: Present
    who: the guest with the {item}
    is: brought [the {item}]
    isNot: did not bring the {item}
    mention: the {item}
    items: [ball, book, crayon set, jigsaw, kite, paintbox, puppet, torch, yo-yo]
  - name: Ice cream
    who: the guest with the {item} ice cream
    is: chose [{item} ice cream]
    isNot: did not choose {item} ice cream
    mention: the {item} ice cream
    items: [banana, cherry, chocolate, lemon, mango, mint, toffee, vanilla]
  - name: Balloon
    who: the guest with the {item} balloon
    is: got [the {item} balloon]
    isNot: did not get the {item} balloon
    mention: the {item} balloon
    items: [blue, gold, green, orange, pink, purple, red, white]
  - name: Game won
    who: the {item} winner
    is: won at [{item}]
    isNot: did not win at {item}
    mention: the {item} winner
    items: [bingo, charades, hopscotch, limbo, skittles, snap, statues, tag]

name: The animal train
description: For young children. One animal in each carriage, off on holiday.
style: row
words: { verb: rides, before: in front of, after: behind, place: carriage, places: carriages, person: animal, people: animals, which: Which animal }
stories:
  - All aboard! The little train has {count} carriages, and one animal rides in each.
  - "{count} animals are going on holiday by train, and each has a carriage to itself. Help the guard check the tickets."
  - Here comes the train, with {count} carriages and one animal in each. It goes by too fast to see who is where!
titles:
  patterns: ["{event} {station}"]
  words:
    event: [All Aboard for, Next Stop Is, The Train to, Tickets to, Full Steam to, Off to, A Day Trip to, Puffing Along to, Nearly at,
      Down the Line to, The Express to, Clickety-Clack to, Home from, Change Here for]
    station: [Bumble Bridge, Buttercup Bay, Daisy Dell, Dandelion Halt, Giggle Gap, Jelly Junction, Lollipop Lake, Marble Mountain,
      Muddle Market, Pebble Beach, Puddle Park, Rainbow Falls, Sandcastle Sands, Sleepy Valley, Sunny Hill, Tumble Town]
axis:
  name: Carriage
  kind: order
  rule: Carriage 1 is at the front, and carriage {last} is at the back.
  inner: { one: "{n} carriage", other: "{n} carriages" }
  is: ["rides in [carriage {item}]", "is in carriage {item}"]
categories:
  - name: Animal
    named: true
    who: the {item}
    mention: the {item}
    items: [bear, camel, duck, fox, goat, hippo, koala, lion, monkey, panda, sheep, tiger]
  - name: Hat
    who: the animal in the {item} hat
    is: wears [the {item} hat]
    isNot: does not wear the {item} hat
    mention: the {item} hat
    items: [black, blue, brown, green, pink, red, white, yellow]
  - name: Snack
    who: the animal with the {item}
    is: is eating [{a item}]
    isNot: is not eating {a item}
    mention: the {item}
    items: [apple, banana, bun, carrot, muffin, pear, pie, plum]
  - name: Toy
    who: the animal with the {item}
    is: has [the {item}]
    isNot: does not have the {item}
    mention: the {item}
    items: [ball, doll, drum, hoop, kite, puppet, robot, yo-yo]
  - name: Trip
    who: the animal going to the {item}
    is: is going to [the {item}]
    isNot: is not going to the {item}
    mention: the animal going to the {item}
    items: [castle, city, fair, farm, forest, island, river, seaside]
  - name: Luggage
    who: the animal with the {item}
    is: has [the {item}]
    isNot: does not have the {item}
    mention: the {item}
    items: [basket, box, bucket, hamper, rucksack, satchel, suitcase, trunk]
sentences:
  directly:
    - "{a} is in the carriage directly in front of {b}."
    - "{b} is in the carriage directly behind {a}."
    - "{a} rides directly in front of {b}."
    - "{b} rides directly behind {a}."
  end:
    - "{a} rides either at the very front or at the very back."
    - "{a} is in either the first carriage or the last."

name: English

# How clues are built. In a sentence, {a} to {d} are the clue's items, {a.is} and {a.isNot} say something of one,
# and the other slots are words that a theme may change.
grammar:
  numbers: [one, two, three, four, five, six, seven, eight, nine]
  ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth]
  articles:
    a: ["", eu, ewe, once, one, uk, uni, ura, use, ute]
    an: [a, e, i, o, u, heir, honest, hono, hour, unid, unin, "8"]
  space: " "
  stop: "."
  list: { between: ", ", last: ", and ", pair: " and " }
  either: either {a} or {b}
  neither: neither {a} nor {b}
  places: { one: "{n} {place}", other: "{n} {places}" }
  minutes: { one: "{n} minute", other: "{n} minutes" }
  hours: { one: "{n} hour", other: "{n} hours" }
  years: { one: "{n} year", other: "{n} years" }
  singulars: { s: "", ss: ss, ches: ch, xes: x, nnies: nny, feet: foot, pence: penny, lbs: lb }
  units: [ft, in, lb, oz, mph, pt, yr]
  words: { person: person, people: people, which: Who, is: is, are: are, of: for, place: place, places: places, who: who }
  once: Each item is used once.
  onceSimply: No two have the same thing.
  ask: "{which} {a.is}?"
  askAxis: Which {place} goes with {a}?
  derived:
    who: the {person} that {phrase}
    is: "{is} [{phrase}]"
    isNot: "{is} not {phrase}"

  sentences:
    same:
      - "{a} {b.is}."
      - "{a} {b.is}."
      - "{a} {b.is}."
      - "{a.name} {is} {b}."
    different:
      - "{a} {b.isNot}."
      - "{a} {b.isNot}."
      - "{a} {b.isNot}."
      - "{a.name} {is} not {b}."
    neither:
      - Neither {b} nor {c} {a.is}.
      - "{a} {b.neither}."
      - "{a.name} {is} neither {b} nor {c}."
    allDifferent:
      - "{n} of the {people} {are} {list}."
      - "{n} of the {count} {people} {are} {list}."
    everyone:
      - The {n} {people} {are} {list}.
      - "There {are} {n} {people} in all: {list}."
    or:
      - "{a} either {b.is} or {c.is}."
      - "{a} {b.either}."
      - "{a} {is} either {b.name} or {c}."
      - Either {b} or {c} {a.is}.
    # For anyone's puzzle, whose "either" may need the small print.
    either:
      - "{a} either {b.is} or {c.is}, but not both."
      - "{a} {b.either}, but not both."
      - "{a} {is} either {b.name} or {c}, but not both."
    eitherOf:
      - "{a} {b.either}."
      - Either {b} or {c} {a.is}.
    pairs:
      - Of {a} and {b}, one {c.is} and the other {d.is}.
      - Of {a} and {b}, one {is} {c.name} and the other {d.is}.
      - As for {a} and {b}, one {c.is} and the other {d.is}.
    has: ["{a} {trait}.", "{a} {trait}.", "Whoever {a.is} {trait}."]
    evidence:
      - The last piece of evidence shows that {a} {b.is}.
      - "One thing more is certain: {a} {b.is}."
      - A final search proves that {a} {b.is}.

  devices:
    times: [twice, three times]
    count: { one: "Exactly one of these is true: {list}.", other: "Exactly {n} of these are true: {list}." }
    culprit: the culprit
    question: Who is the culprit?
    story: One of these {count} suspects did it. Use the clues to find out which.
    guilty: Just one suspect is guilty.
    liar: "{culprit} is lying; the other suspects, and the other clues, tell the truth."
    says: "{a} says: “{statement}”"
    statement: "{a} {x}."
    unmasking: It was {a}, who {list}.
    trait: goes with an item under “{category}” that is “{trait}”
    "on": Going by “{category}”, {a}.
    sum: Taking each one’s “{category}”, {a}.
    claims: "{a} says that {b}."

  # Two things said of one subject: a fact, {x}, and then anything, {y}.
  joined:
    aside: "{a}, {who} {x}, {y}."
    and: "{a} {x} and {y}."
    but: "{a} {x} but {y}."
    denied: "{a} {x}, but {y}."
    relatives: [" who ", " that ", " which ", " whose "]
    shared: [" and ", " or ", "’", "'", ","]

  axes:
    row:
      words: { verb: is, in: in }
      rule: The {places} run from 1 on the left to {last} on the right.
      listed: From left to right, the {places} are {list}.
      who: the {person} {in} {place} {item}
      is: "{verb} {in} [{place} {item}]"
      isNot: "{is} not {in} {place} {item}"
      mention: "{place} {item}"
      sentences:
        before:
          - "{a} {verb} somewhere to the left of {b}."
          - "{b} {verb} somewhere to the right of {a}."
        between:
          - "{b} {verb} somewhere to the right of {a} and somewhere to the left of {c}."
          - "{b} {verb} somewhere to the left of {c} but somewhere to the right of {a}."
        directly:
          - "{a} {verb} directly to the left of {b}."
          - "{b} {verb} directly to the right of {a}."
        offset:
          - "{a} {verb} to the left of {b}, with exactly {inner} between them."
          - "{b} {verb} to the right of {a}, with exactly {inner} between them."
        nextTo:
          - "{a} {verb} next to {b}."
          - "{a} and {b} {are} side by side."
        apart:
          - There {inner.are} exactly {inner} between {a} and {b}.
          - "{a} {is} separated from {b} by exactly {inner}."
        end:
          - "{a} {verb} at one of the two ends of the row."
          - "{a} {verb} {in} either the first {place} or the last."
        odd: ["{a} {verb} {in} an odd-numbered {place}.", "{a} {verb} {in} one of the odd-numbered {places}."]
        even: ["{a} {verb} {in} an even-numbered {place}.", "{a} {verb} {in} a {place} with an even number."]

    floor:
      words: { verb: is, place: floor, places: floors }
      rule: The {places} run from 1 at the bottom to {last} at the top.
      listed: From the bottom up, the {places} are {list}.
      who: the {person} on {place} {item}
      is: "{verb} on [{place} {item}]"
      isNot: "{is} not on {place} {item}"
      mention: "{place} {item}"
      sentences:
        before:
          - "{a} {verb} somewhere below {b}."
          - "{b} {verb} somewhere above {a}."
        between:
          - "{b} {verb} somewhere above {a} and somewhere below {c}."
          - "{b} {verb} somewhere below {c} but somewhere above {a}."
        directly:
          - "{a} {verb} on the {place} directly below {b}."
          - "{b} {verb} on the {place} directly above {a}."
        offset:
          - "{a} {verb} exactly {gap} below {b}."
          - "{b} {verb} exactly {gap} above {a}."
        nextTo:
          - "{a} {verb} directly above or directly below {b}."
          - "{a} and {b} {are} on neighbouring {places}."
        apart:
          - "{a} {verb} exactly {gap} away from {b}."
          - "{a} and {b} {are} exactly {gap} apart."
        end:
          - "{a} {verb} on either the top {place} or the bottom one."
          - "{a} {verb} either at the very top or at the very bottom."
        odd: ["{a} {verb} on an odd-numbered {place}.", "{a} {verb} on one of the odd-numbered {places}."]
        even: ["{a} {verb} on an even-numbered {place}.", "{a} {verb} on a {place} with an even number."]

    order:
      words: { verb: is placed, before: before, after: after }
      rule: The {places} are numbered from 1 (first) to {last} (last).
      listed: From first to last, the {places} are {list}.
      inner: { one: "{n} other {place}", other: "{n} other {places}" }
      who: the {person} in {place} {item}
      is: "{is} in [{place} {item}]"
      isNot: "{is} not in {place} {item}"
      mention: "{place} {item}"
      sentences:
        before:
          - "{a} {verb} somewhere {before} {b}."
          - "{b} {verb} somewhere {after} {a}."
        between:
          - "{b} {verb} somewhere {after} {a} and somewhere {before} {c}."
          - "{b} {verb} somewhere {before} {c} but somewhere {after} {a}."
        chain: "These {are} placed in this order, though not necessarily one directly after another: {list}."
        directly:
          - "{a} {verb} directly {before} {b}."
          - "{b} {verb} directly {after} {a}."
        offset:
          - "{a} {verb} {before} {b}, with exactly {inner} between them."
          - "{b} {verb} {after} {a}, with exactly {inner} between them."
        nextTo:
          - "{a} {verb} directly {before} or directly {after} {b}."
          - "{a} and {b} {are} in neighbouring {places}."
        apart:
          - "{a} {is} separated from {b} by exactly {inner}."
          - There {inner.are} exactly {inner} between {a} and {b}.
        end:
          - "{a} {verb} either first or last."
          - "{a} {is} in either the first {place} or the last."
        odd: ["{a} {is} in an odd-numbered {place}.", "{a} {is} in one of the odd-numbered {places}."]
        even: ["{a} {is} in an even-numbered {place}.", "{a} {is} in a {place} with an even number."]

    time:
      words: { verb: comes, place: time, places: times }
      rule: The {places} run from {first} to {last}.
      who: the {person} at {item}
      is: "{verb} at [{item}]"
      isNot: "{is} not at {item}"
      sentences:
        before:
          - "{a} {verb} some time before {b}."
          - "{b} {verb} some time after {a}."
          - "{a} {verb} earlier than {b}."
          - "{b} {verb} later than {a}."
        between:
          - "{b} {verb} some time after {a} and some time before {c}."
          - "{b} {verb} later than {a} but earlier than {c}."
        chain: "Each of these is earlier than the one after it: {list}."
        directly: &timeGap
          - "{a} {verb} exactly {gap} before {b}."
          - "{b} {verb} exactly {gap} after {a}."
          - "{a} {verb} exactly {gap} earlier than {b}."
          - "{b} {verb} exactly {gap} later than {a}."
        offset: *timeGap
        nextTo: &timeApart
          - "{a} {verb} exactly {gap} before or exactly {gap} after {b}."
          - "The {places} {of} {a} and {b} {are} exactly {gap} apart."
        apart: *timeApart
        end:
          - "{a} {verb} either first or last."
          - "{a} {verb} either earliest or latest of all."

    amount:
      words:
        { verb: has, place: amount, places: amounts, less: less, more: more, least: the least, most: the most, much: much }
      rule: The {places} run from {first} up to {last}.
      who: the {person} with {item}
      is: "{verb} [{item}]"
      isNot: does not go with {item}
      sentences:
        before:
          - "{a} {verb} {less} than {b}."
          - "{b} {verb} {more} than {a}."
        between:
          - "{b} {verb} {more} than {a} but {less} than {c}."
          - "{b} {verb} {less} than {c} but {more} than {a}."
        directly: &amountGap
          - "{a} {verb} exactly {gap} {less} than {b}."
          - "{b} {verb} exactly {gap} {more} than {a}."
        offset: *amountGap
        nextTo: &amountApart
          - "{a} {verb} exactly {gap} {more} or exactly {gap} {less} than {b}."
          - "The {places} {of} {a} and {b} {are} exactly {gap} apart."
        apart: *amountApart
        end:
          - "{a} {verb} either {least} or {most}."
          - "{a} {verb} either {most} or {least} of all."
        total: ["{a} and {b} {verb} {total} between them.", "Together, {a} and {b} {verb} {total}."]
        multiple: ["{a} {verb} {times} as {much} as {b}.", "{a} {verb} exactly {times} as {much} as {b}."]

    price:
      like: amount
      words: { verb: costs, place: price, places: prices }
      who: the {person} at {item}
      isNot: "{is} not priced at {item}"

    age:
      like: amount
      words:
        { verb: is, place: age, places: ages, of: of, less: younger, more: older, least: the youngest, most: the oldest, much: old }
      who: the {person} aged {item}
      isNot: "{is} not {item}"
      sentences:
        total: ["The ages of {a} and {b} add up to {total}.", "Added together, the ages of {a} and {b} come to {total}."]

    value:
      like: amount
      words: { place: value, places: values }
      rule: The lowest {place} is {first}, and the highest is {last}.
      sentences:
        before:
          - The {place} for {a} is lower than for {b}.
          - The {place} for {b} is higher than for {a}.
        between:
          - The {place} for {b} is higher than for {a} but lower than for {c}.
          - The {place} for {b} is lower than for {c} but higher than for {a}.
        chain: "Each of these has a lower {place} than the one after it: {list}."
        directly: &valueGap
          - The {place} for {a} is exactly {gap} less than for {b}.
          - The {place} for {b} is exactly {gap} more than for {a}.
        offset: *valueGap
        nextTo: &valueApart
          - The {place} for {a} is exactly {gap} more or exactly {gap} less than for {b}.
          - The difference in {place} between {a} and {b} is exactly {gap}.
        apart: *valueApart
        end:
          - The {place} for {a} is either the lowest or the highest.
          - "{a} goes with either the lowest {place} or the highest."

  plain:
    axisNames: [Place, Position, Order]
    quoted: “{item}”
    toldApart: "{item} ({category})"
    numbered: "{category} {item}"
    connectives: [and, or, nor, not, either, neither, both, with, one, other, exactly, somewhere, directly]
    who: the {person} with {item}
    is: goes with [{item}]
    isNot: does not go with {item}
    ask: Which item under “{category}” goes with {a}?
    askAll: What goes with what?
    once: Each item goes with exactly one item from every other list.
    value: “{category}” value
    headings:
      { age: age, amount: amount, cost: cost, distance: distance, height: height, length: length, level: level,
        mark: mark, number: number, price: price, score: score, size: size, total: total, weight: weight }
    unitHeadings: [minutes, hours, seconds, days, weeks, years, points, goals, marks, pages, metres, meters, miles, laps, votes]
    yearHeadings: [year, born, year of birth]
    years: { place: year, places: years }
    stories:
      - The items in these lists belong together in {count} groups. Use the clues to find the groups.
      - These lists have been jumbled. Use the clues to sort them back into {count} groups.
      - There are {count} groups hidden in these lists. Can you work out what goes with what?
    titles:
      patterns: ["The {kind} {puzzle}", "{saying}"]
      words:
        kind: [Back-to-Front, Baffling, Big, Clever, Crafty, Criss-Cross, Curious, Great, Higgledy-Piggledy, Inside-Out,
          Knotty, Mysterious, Perplexing, Pencil-and-Paper, Rainy-Day, Sneaky, Surprising, Topsy-Turvy, Tricky, Twisty]
        puzzle: [Case, Challenge, Conundrum, Jumble, Line-Up, Match-Up, Mix-Up, Muddle, Riddle, Shuffle, Tangle]
        saying: [Mix and Match, What Goes with What?, Sort It Out, Follow the Clues, Everything in Its Place, Thinking Caps On]
    sentences:
      same: ["{a} {b.is}.", "{a} {b.is}.", "{a.name} and {b} go together."]
      different: ["{a} {b.isNot}.", "{a} {b.isNot}.", "{a.name} and {b} do not go together."]
      allDifferent: ["No two of {list} go together.", "{list} belong to {n} separate groups."]
      or: ["{a} {b.either}.", "{a} either {b.is} or {c.is}."]
      either: ["{a} {b.either}, but not both.", "{a} either {b.is} or {c.is}, but not both."]
      pairs:
        - Of {a} and {b}, one {c.is} and the other {d.is}.
        - As for {a} and {b}, one {c.is} and the other {d.is}.
    # For an axis that is not numbered from 1.
    counting:
      odd: Counting from {first}, {a} is in an odd position (first, third and so on).
      even: Counting from {first}, {a} is in an even position (second, fourth and so on).
    compound:
      not: It is not true that {a}.
      notOrder: It is not true that {a} (the two may even go together).
      all: "All of these are true: {list}."
      any: "At least one of these is true: {list}."
      one: "Exactly one of these is true: {list}."
      if: If {a}, then {b}.
      part: "[{a}]"
      between: "; "

  # The phrases that a spreadsheet's columns get from their headings. A list of words has commas between them.
  columns:
    people:
      - { for: "name, first name, full name, forename, person, people, who" }
      - { for: "pupil, pupil name, pupil's name", words: { person: pupil, people: pupils } }
      - { for: "student, student name, student's name, learner", words: { person: student, people: students } }
      - { for: "child, children, kid, child's name", words: { person: child, people: children } }
      - { for: boy, words: { person: boy, people: boys } }
      - { for: girl, words: { person: girl, people: girls } }
      - { for: friend, words: { person: friend, people: friends } }
      - { for: player, words: { person: player, people: players } }
      - { for: runner, words: { person: runner, people: runners } }
      - { for: guest, words: { person: guest, people: guests } }
      - { for: teacher, words: { person: teacher, people: teachers } }
    notPeople: breed, species, owner, habitat, capital, population, symbol, formula, diameter, moons, author
    things: { person: one, people: entries }
    who: the {person} who {phrase}
    line:
      words: { verb: stands }
      stories:
        - "{count} {people} are standing in a line. Use the clues to work out all about them."
        - "{count} {people} lined up for a photograph, but the labels have come off. Can you put them back?"
        - A visitor is about to meet {count} {people}, who are waiting in a line. Help the visitor to learn who is who.
        - "{count} {people} have formed a line for a guessing game. These clues are all that they will tell you."
    stories:
      - "{count} {people} filled in a survey, but their answers have been jumbled. Use the clues to sort them out."
      - A reporter took notes on {count} {people}, then dropped the notebook in a puddle. Only these clues can still be read.
      - "{count} {people} have set you a challenge: work out all about them from these clues alone."
      - Somebody has rubbed out a chart about {count} {people}. Use the clues to fill it in again.
    favourite: favourite, favorite, fave, preferred
    denials: no, none, nothing, nobody, not, never, n/a, yes, unknown, absent
    determiners: the, a, an, some, my, his, her, their
    verbless: { at: is at, in: is in, "on": is on, from: is from, aged: is aged, born: was born, called: is called, wearing: is wearing }
    negatives:
      { is not: is, was not: was, cannot: can, will not: will, "does not have {item}": "has {item}", "did not have {item}": "had {item}",
        "does not have {a item}": "has {a item}", "did not have {a item}": "had {a item}", does not have the: has the,
        did not have the: had the, does not have a: has a, did not have a: had a, does not do: does, did not do: did,
        does not arrive: arrives, did not arrive: arrived, does not ask: asks, did not ask: asked,
        does not bake: bakes, did not bake: baked, does not borrow: borrows, did not borrow: borrowed,
        does not bring: brings, did not bring: brought, does not build: builds, did not build: built,
        does not buy: buys, did not buy: bought, does not carry: carries, did not carry: carried,
        does not catch: catches, did not catch: caught, does not choose: chooses, did not choose: chose,
        does not climb: climbs, did not climb: climbed, does not collect: collects, did not collect: collected,
        does not come: comes, did not come: came, does not cook: cooks, did not cook: cooked,
        does not cost: costs, did not cost: cost, does not count: counts, did not count: counted,
        does not cycle: cycles, did not cycle: cycled, does not dance: dances, did not dance: danced,
        does not draw: draws, did not draw: drew, does not drink: drinks, did not drink: drank,
        does not drive: drives, did not drive: drove, does not eat: eats, did not eat: ate,
        does not enjoy: enjoys, did not enjoy: enjoyed, does not feed: feeds, did not feed: fed,
        does not find: finds, did not find: found, does not finish: finishes, did not finish: finished,
        does not fly: flies, did not fly: flew, does not get: gets, did not get: got, does not give: gives,
        did not give: gave, does not go: goes, did not go: went, does not grow: grows, did not grow: grew,
        does not hate: hates, did not hate: hated, does not hold: holds, did not hold: held,
        does not join: joins, did not join: joined, does not jump: jumps, did not jump: jumped,
        does not keep: keeps, did not keep: kept, does not know: knows, did not know: knew,
        does not learn: learns, did not learn: "learnt, learned", does not leave: leaves, did not leave: left,
        does not like: likes, did not like: liked, does not live: lives, did not live: lived,
        does not lose: loses, did not lose: lost, does not love: loves, did not love: loved,
        does not make: makes, did not make: made, does not meet: meets, did not meet: met, does not need: needs,
        did not need: needed, does not order: orders, did not order: ordered, does not own: owns,
        did not own: owned, does not paint: paints, did not paint: painted, does not pay: pays,
        did not pay: paid, does not pick: picks, did not pick: picked, does not plant: plants,
        did not plant: planted, does not play: plays, did not play: played, does not prefer: prefers,
        did not prefer: prefered, does not read: reads, did not read: read, does not ride: rides,
        did not ride: rode, does not run: runs, did not run: ran, does not say: says, did not say: said,
        does not score: scores, did not score: scored, does not see: sees, did not see: saw,
        does not sell: sells, did not sell: sold, does not send: sends, did not send: sent, does not sing: sings,
        did not sing: sang, does not sit: sits, did not sit: sat, does not sleep: sleeps, did not sleep: slept,
        does not speak: speaks, did not speak: spoke, does not spell: spells, did not spell: "spelt, spelled",
        does not spend: spends, did not spend: spent, does not spot: spots, did not spot: spotted,
        does not stand: stands, did not stand: stood, does not start: starts, did not start: started,
        does not stay: stays, did not stay: stayed, does not study: studies, did not study: studied,
        does not support: supports, did not support: supported, does not swim: swims, did not swim: swam,
        does not take: takes, did not take: took, does not teach: teaches, did not teach: taught,
        does not throw: throws, did not throw: threw, does not travel: travels,
        did not travel: "travelled, traveled", does not use: uses, did not use: used, does not visit: visits,
        did not visit: visited, does not walk: walks, did not walk: walked, does not want: wants,
        did not want: wanted, does not watch: watches, did not watch: watched, does not wear: wears,
        did not wear: wore, does not weigh: weighs, did not weigh: weighed, does not win: wins, did not win: won,
        does not work: works, did not work: worked, does not write: writes, did not write: wrote }
    usages:
      - for: pet, pet animal
        some: cat, dog, fish, goldfish, rabbit, hamster, guinea pig, bird, parrot, budgie, horse, pony, mouse, rat,
          snake, tortoise, turtle, lizard, gerbil, kitten, puppy, hen, frog, cats, dogs, rabbits
        is: has [the {item}]
        isNot: does not have the {item}
      - { for: "pet name, pet's name", is: "has a pet called [{item}]", isNot: "does not have a pet called {item}" }
      - { for: "pet", capitals: true, quoted: true, is: "has [{item}]", isNot: "does not have {item}" }
      - { for: "pet", is: "has [the {item}]", isNot: "does not have the {item}" }
      - { for: "colour, color", favourite: true, is: "likes [{item}]", isNot: "does not like {item}" }
      - for: food, snack, lunch, meal, dinner, breakfast, dish, fruit, vegetable, dessert, pudding, cake, sandwich,
          sweet, treat
        favourite: true
        all: pizza, pasta, rice, soup, curry, salad, sushi, cheese, bread, toast, cereal, chocolate, ice cream,
          cake, popcorn, spaghetti, stew, porridge, yoghurt, yogurt, lasagne, broccoli, noodles, chips, fries,
          crisps, tacos, burgers, pancakes, sandwiches, sausages, dumplings, eggs, beans, peas, carrots, apples,
          bananas, pears, plums, grapes, oranges, cherries, strawberries, peaches, cookies, biscuits,
          fish and chips
        is: likes [{item}]
        isNot: does not like {item}
      - for: food, snack, lunch, meal, dinner, breakfast, dish, fruit, vegetable, dessert, pudding, cake, sandwich,
          sweet, treat, pet, animal, shape, flower, tree, bird, dinosaur, toy, vehicle, car, hat, costume
        favourite: true
        is: chooses [the {item}]
        isNot: does not choose the {item}
      - { for: "drink, beverage", is: "drinks [{item}]", isNot: "does not drink {item}" }
      - for: sport, game
        all: football, soccer, tennis, cricket, rugby, hockey, netball, basketball, baseball, softball, volleyball,
          badminton, golf, squash, rounders, handball, lacrosse, table tennis, ice hockey, water polo, chess,
          draughts, checkers, cards, darts, snooker, tag, hopscotch, dominoes, marbles
        is: plays [{item}]
        isNot: does not play {item}
      - for: sport, game, hobby, hobbies, pastime, activity, activities, subject, school subject, drink, flavour,
          flavor, topping, season, weather, music
        favourite: true
        is: likes [{item}]
        isNot: does not like {item}
      - for: instrument, musical instrument
        none: voice, singing, vocals, choir, ruler, thermometer, microscope
        is: plays [the {item}]
        isNot: does not play the {item}
      - for: instrument
        favourite: true
        none: voice, singing, vocals, choir
        is: likes [the {item}]
        isNot: does not like the {item}
      - for: job, occupation, profession
        some: teacher, doctor, nurse, vet, chef, cook, baker, pilot, farmer, artist, dentist, engineer, lawyer,
          builder, plumber, writer, singer, actor, firefighter, scientist
        none: police, retired, unemployed
        is: is [{a item}]
        isNot: is not {a item}
      - { for: "language", is: "speaks [{item}]", isNot: "does not speak {item}" }
      - for: nationality, nationalities
        some: british, english, american, french, german, spanish, italian, chinese, thai, indian, irish, polish,
          japanese, mexican, canadian, norwegian
        is: is [{item}]
        isNot: is not {item}
      - { for: "town, home town, city, cities, village", is: "lives in [{item}]", isNot: "does not live in {item}" }
      - for: country, countries
        none: uk, usa, us, uae, united kingdom, united states, netherlands, philippines
        is: comes from [{item}]
        isNot: does not come from {item}
      - { for: "destination, holiday, vacation, trip", capitals: true, is: "visits [{item}]", isNot: "does not visit {item}" }
      - { for: "surname, last name, family name", is: "has the surname [{item}]", isNot: "does not have the surname {item}" }
      - { for: "teacher", is: "is taught by [{item}]", isNot: "is not taught by {item}" }
      - for: word, spelling, spelling word, vocabulary
        quoted: true
        forms: [words, weekdays, months]
        is: has the word [{item}]
        isNot: does not have the word {item}
      - { for: "book, story, stories, novel, poem", quoted: true, favourite: true, is: "reads [{item}]", isNot: "does not read {item}" }
      - { for: "film, movie, song, show", quoted: true, favourite: true, is: "chooses [{item}]", isNot: "does not choose {item}" }
      - { for: "prize, award", is: "wins [the {item}]", isNot: "does not win the {item}" }
      - { for: "present, gift", is: "gets [the {item}]", isNot: "does not get the {item}" }
      - { for: "object, thing, item", is: "has [the {item}]", isNot: "does not have the {item}" }
      - for: letter, noun, verb, adjective, adverb, phrase, meaning, definition, synonym, opposite, rhyme,
          character, nickname, password, mood, feeling, topic, theme, project, task, chore, job, role, part,
          skill, talent, superpower, goal, wish, planet, element, symbol, sign, star sign, picture, sticker,
          badge, card, mascot, pattern, material, tool, instrument, plant, insect, place, country, capital,
          river, landmark, address, eye colour, eye color, hair colour, hair color, costume, lesson, question,
          answer
        quoted: true
        is: has the {heading} [{item}]
        isNot: does not have the {heading} {item}
      - for: team, group, class, club, house
        quoted: true
        is: is in the {heading} [{item}]
        isNot: is not in the {heading} {item}
      - for: age, age (years), age in years
        forms: [numbers, measures]
        who: the {person} aged {item}
        axis: { kind: age }
        is: is aged [{item}]
        isNot: is not aged {item}
      - for: time, arrival, arrival time
        forms: [times]
        axis: { kind: time, words: { verb: arrives } }
        is: arrives at [{item}]
        isNot: does not arrive at {item}
      - for: start, start time
        forms: [times]
        axis: { kind: time, words: { verb: starts } }
        is: starts at [{item}]
        isNot: does not start at {item}
      - for: bedtime
        forms: [times]
        axis: { kind: time, words: { verb: goes to bed } }
        is: goes to bed at [{item}]
        isNot: does not go to bed at {item}
      - { for: "time", forms: [numbers, measures], is: "has a time of [{item}]", isNot: "does not have a time of {item}" }
      - { for: "day, weekday, date", forms: [weekdays, dates], is: "comes on [{item}]", isNot: "does not come on {item}" }
      - { for: "birthday, birth month", forms: [months], is: "has a birthday in [{item}]", isNot: "does not have a birthday in {item}" }
      - { for: "birthday", forms: [weekdays, dates], is: "has a birthday on [{item}]", isNot: "does not have a birthday on {item}" }
      - { for: "month", forms: [months], is: "comes in [{item}]", isNot: "does not come in {item}" }
      - { for: "born, year of birth, birth year", forms: [numbers], is: "was born in [{item}]", isNot: "was not born in {item}" }
      - for: score, mark, point, result
        forms: [numbers]
        axis: { kind: amount, words: { verb: scores, place: score, places: scores } }
        is: scores [{item}]
        isNot: does not score {item}
      - { for: "score, mark, result", forms: [measures], is: "scores [{item}]", isNot: "does not score {item}" }
      - for: price, cost, paid, spent
        forms: [numbers, measures]
        axis: { kind: price, words: { verb: pays } }
        is: pays [{item}]
        isNot: does not pay {item}
      - { for: "height", forms: [numbers, measures], is: "has a height of [{item}]", isNot: "does not have a height of {item}" }
      - { for: "weight", forms: [numbers, measures], is: "has a weight of [{item}]", isNot: "does not have a weight of {item}" }
      - { for: "distance", forms: [numbers, measures], is: "has a distance of [{item}]", isNot: "does not have a distance of {item}" }
      - { for: "number", forms: [numbers], favourite: true, is: "has [the number {item}]", isNot: "does not have the number {item}" }
      - { for: "room", forms: [numbers], is: "is in [room {item}]", isNot: "is not in room {item}" }
      - { for: "house, house number", forms: [numbers], is: "lives at [number {item}]", isNot: "does not live at number {item}" }
      - { for: "seat", forms: [numbers], is: "has [seat {item}]", isNot: "does not have seat {item}" }
      - { quoted: true, who: "the {person} with {item}", is: "has [{item}]", isNot: "does not have {item}" }
      - quoted: true
        who: the {person} with {item} for “{category}”
        is: has [{item}] for “{category}”
        isNot: does not have {item} for “{category}”
      - forms: [numbers, measures, times, weekdays, months, dates]
        who: the {person} with {item} for “{category}”
        is: has [{item}] for “{category}”
        isNot: does not have {item} for “{category}”

new:
  seed: "Seed: {seed}"

# The names of the grades.
grades:
  beginner: Beginner
  easy: Easy
  medium: Medium
  hard: Hard
  expert: Expert
  beyond-expert: Beyond expert

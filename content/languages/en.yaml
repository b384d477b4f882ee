name: English

# How clues are built. In a sentence, {a} to {d} are the clue's items, {a.is} and {a.isNot} say something of one,
# and the other slots are words that a theme may change.
grammar:
  numbers: [one, two, three, four, five, six, seven, eight, nine]
  ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth]
  articles:
    a: ["", eu, ewe, once, one, uk, uni, ura, use, ute]
    an: [a, e, i, o, u, heir, honest, honour, hour, unid, unin, "8"]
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
    unitHeadings: [minutes, hours, seconds, days, weeks, years, points, goals, marks, pages, metres, miles, laps, votes]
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

name: English

# How clues are built. In a sentence, {a} to {d} are the clue's items, {a.is} and {a.isNot} say something of one,
# {a.to} and {a.notTo} lead up to whoever has it, and the other slots are words that a theme may change.
grammar:
  numbers: [one, two, three, four, five, six, seven, eight, nine]
  ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth]
  articles:
    a: ["", eu, ewe, once, one, uk, uni, ura, use, ute]
    an: [a, e, i, o, u, heir, honest, hono, hour, unid, unin, "8"]
  # English nouns have no cases. These rules shorten worked steps.
  forms:
    object: |-
      (?:\b(?:the|an?) (?:\S+ )?)?\S*{cut}.* -> $&
    verbBeforePreposition: |-
      ^(.+ )(?:by|at|with|to|from|for|about|as) (?:[a-z]+ )?{cut} -> $1
      ^(.*\b(?:is|was|been|lives|lived|sits|sat|stands|rides|hid|launched|left) )(?:in|on) (?:[a-z]+ )?{cut} -> $1
    verbBeforeObject: |-
      ^([a-z]+ )(?:(?:the|an?) )?{cut} -> $1
    bareDenial: |-
      \b(?:not|never|no)\b.*{mark}(.*) -> $1
      ^(was|is|has|had)\b.*{mark}(\1(?: not|n’t)) -> $2
      ^(?!(?:was|is|can|will)\b).*{mark}((?:did|does)(?: not|n’t)) -> $1
    isInformal: |-
      n’t{space} -> yes
    informal: |-
      ^(is|does) not{space} => $1n’t{space}
    needsOwner: |-
      ^\S+ (\S+ )?(\S*[^su]s|mice)$ -> yes
    isVerb: |-
      (ed|ame|ard)$ -> yes
    takesBareNumber: |-
      ^(in|on|at|leaving)$ -> yes
    # These guess at the words of a puzzle that comes with no theme.
    bracketed: |-
      (?<=\S )((?:the |an? )?\{item\})$ => [$1]
    verbOfPhrase: |-
      ^(?!(?:in|at|on|the|an?|some|my|his|her|their|for|aged)(?: |$))(.+?)(?: (?:in|at|on|the|an?|some|my|his|her|their|for|aged)(?: |$)|$) -> $1
    isVerbal: |-
      ^\p{Ll}+[^su]s \S -> yes
    isAdjective: |-
      ^[\p{Ll}\-]+$(?<![^su]s) -> yes
    verbalTrait: |-
      ^(.* )?the \{\}$ -> $1{a noun} that {trait}
    adjectiveTrait: |-
      ^(.* )?the \{\}$ -> $1{a trait} {noun}
    pastOfToBe: |-
      ^(was|did)( not|n['’]t){space} -> was were
    pluralOfNoun: |-
      ^\p{L}+[^sxhy]$ -> $&s
    # A connective that does not stop its phrase from being denied.
    staysInDenial: |-
      ^with$ -> yes
    endsInPlural: |-
      [^su]s$ -> yes
    # For `check --theme`. In "pair of mittens", the word before "of" decides.
    isPlural: |-
      {space}(of|in|on|with|for|from){space}.* =>
      (ss|us|is|ics|ews|['’]s|\b(atlas|canvas|gas|lens|series|species|rhinoceros|cosmos|thermos|chaos|pancreas))$ => .
      (^| )\p{Ll}[\p{L}\-]+s$ -> yes
    # These tell whether a story, in small letters, states a rule already. A stop at {mark} that `goesOn` ends no sentence.
    goesOn: |-
      \b(mrs?|ms|dr|st)\.\s+{mark} -> yes
    saysCulpritLies: |-
      # "One of them is lying" does not say that the liar is the culprit, and "the truth lies here" is about neither.
      \b(the (?!truth|answer|liar)([a-z]+ ){1,3}?|whoever [a-z ]+ )(always )?(is lying|lies|lied|will lie|tells (a lie|lies)|is (a|the) liar) ?([,;:.!—–]|and|but|while|whereas) -> yes
    saysOthersDoNot: |-
      \b(others?|rest|else|innocents?)\b((?!not|never|n[’']t|may|might|some).)*\b(truth|truthful|honest) -> yes
      \bonly (the|whoever)\b -> yes
    saysOneCulprit: |-
      \b((just|only|exactly) one|one of (them|the|these))\b.*\b(guilty|did it|culprit) -> yes
    saysOnce: |-
      \b(each|every)\b.*\b(different|once)\b|\beach\b.*\bone\b.*\bone\b|\bno two\b -> yes
    saidOnceBefore: |-
      ^(each item (is used once|goes with exactly one)|everything listed is used|no two have the same thing) -> yes
    saysRowEnds: |-
      left.*right|right.*left -> yes
    saysFloorEnd: |-
      bottom|ground -> yes
    saysNumbered: |-
      numbered -> yes
    saysInOrder: |-
      order|first -> yes
  space: " "
  stop: "."
  list: { between: ", ", last: ", and ", pair: " and " }
  either: either {a} or {b}
  neither: neither {a} nor {b}
  each: "{a} and the other {b}"
  places: { one: "{n} {place}", other: "{n} {places}" }
  minutes: { one: "{n} minute", other: "{n} minutes" }
  hours: { one: "{n} hour", other: "{n} hours" }
  years: { one: "{n} year", other: "{n} years" }
  amountsInWords:
    { 1 minute: one minute, 2 minutes: two minutes, 3 minutes: three minutes, 4 minutes: four minutes, 5 minutes: five minutes,
      10 minutes: ten minutes, 15 minutes: fifteen minutes, 20 minutes: twenty minutes, 30 minutes: half an hour,
      40 minutes: forty minutes, 1 hour: an hour, 75 minutes: an hour and a quarter, 90 minutes: an hour and a half,
      2 hours: two hours, 2 hours 30 minutes: two and a half hours, 3 hours: three hours, 4 hours: four hours,
      1 year: a year, 2 years: two years, 3 years: three years, 4 years: four years, 5 years: five years, 6 years: six years,
      7 years: seven years, 8 years: eight years, 9 years: nine years, 10 years: ten years, 12 years: twelve years,
      5 points: five points, 10 points: ten points }
  again: { noun: "the {person}", pronoun: the one, owner: ’s }
  singulars: { s: "", ss: ss, ches: ch, xes: x, nnies: nny, feet: foot, pence: penny, lbs: lb, people: person }
  pluralVerbs: { s: "", ss: ss, sses: ss, ches: ch, shes: sh, xes: x, oes: o, ries: ry, flies: fly, has: have, is: are, was: were }
  contractions: { did not: didn’t, does not: doesn’t, was not: wasn’t, is not: isn’t }
  units: [ft, in, lb, oz, mph, pt, yr]
  words: { person: person, people: people, which: Who, is: is, are: are, of: for, place: place, places: places, who: who }
  ask: "{which} {a.is}?"
  askAxis: Which {place} goes with {a}?
  derived:
    who: the {person} that {phrase}
    is: "{is} [{phrase}]"
    isNot: "{is} not {phrase}"

  sentences:
    same:
      - "{a} {b.is}."
      - "{a.to} {b}."
    different:
      - "{a} {b.isNot}."
      - "{a.notTo} {b}."
    neither:
      - Neither {b} nor {c} {a.is}.
      - "{a} {b.neither}."
      - "{a.name} {is} neither {b} nor {c}."
      - "{a.to} neither {b} nor {c}."
      - "{a} {b.isNot} and {c.isNot}."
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
      - "{a.to} either {b} or {c}."
    # For anyone's puzzle, whose "either" may need the small print.
    either:
      - "{a} either {b.is} or {c.is}, but not both."
      - "{a} {b.either}, but not both."
      - "{a} {is} either {b.name} or {c}, but not both."
    eitherOf:
      - "{a} {b.either}."
      - Either {b} or {c} {a.is}.
      - "{a.to} either {b} or {c}."
    pairs:
      - Of {a} and {b}, one {c.is} and the other {d.is}.
      - Of {a} and {b}, one {is} {c.name} and the other {d.is}.
      - Of {a} and {b}, one {c.each}.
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
    says: "{a} says: “{statement}”"
    statement: "{a} {x}."
    unmasking: It was {a}, who {list}.
    trait: goes with an item under “{category}” that is “{trait}”
    "on": Going by “{category}”, {a}.
    sum: Taking each one’s “{category}”, {a}.
    claims: "{a} says that {b}."

  # Two things said of one subject: a fact, {x}, and then anything, {y}.
  joined:
    aside: ["{a}, {who} {x}, {y}.", "{a}, {who} {x}, {y}.", "{a} ({who} {x}) {y}."]
    and: "{a} {x} and {y}."
    but: "{a} {x} but {y}."
    denied: "{a} {x}, but {y}."
    besides: "{a} {x}, and {y}."
    shortened: "{a} {x}, {y}."
    relatives: [" who ", " that ", " which ", " whose ", " whoever "]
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
          - "{a} {verb} {gap} below {b}."
          - "{b} {verb} {gap} above {a}."
        nextTo:
          - "{a} {verb} directly above or directly below {b}."
          - "{a} and {b} {are} on neighbouring {places}."
        apart:
          - "{a} {verb} either {gap} above or {gap} below {b}."
          - There {inner.are} exactly {inner} between {a} and {b}.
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
          - "{a} {verb} {gap} {before} {b}."
          - "{b} {verb} {gap} {after} {a}."
        nextTo:
          - "{a} {verb} directly {before} or directly {after} {b}."
          - "{a} and {b} {are} in neighbouring {places}."
        apart:
          - There {inner.are} exactly {inner} between {a} and {b}.
          - "{a} {verb} either {gap} {before} or {gap} {after} {b}."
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
          - "{a} {verb} {gap} before {b}."
          - "{b} {verb} {gap} after {a}."
          - "{a} {verb} {gap} earlier than {b}."
          - "{b} {verb} {gap} later than {a}."
        offset: *timeGap
        nextTo: &timeApart
          - "{a} {verb} either {gap} before or {gap} after {b}."
          - "{a} and {b} {verbs} {gap} apart."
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
          - "{a} {verb} {gap} {less} than {b}."
          - "{b} {verb} {gap} {more} than {a}."
        offset: *amountGap
        nextTo: &amountApart
          - "{a} {verb} either {gap} {more} or {gap} {less} than {b}."
          - "The {places} {of} {a} and {b} {are} {gap} apart."
        apart: *amountApart
        end:
          - "{a} {verb} either {least} or {most}."
          - "{a} {verb} either {most} or {least} of all."
        total: ["{a} and {b} {verbs} {total} between them.", "Together, {a} and {b} {verbs} {total}."]
        multiple: ["{a} {verb} {times} as {much} as {b}."]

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
        nextTo: &ageApart
          - "{a} {verb} either {gap} {more} or {gap} {less} than {b}."
          - "The {places} {of} {a} and {b} {are} {gap} apart."
          - "{a} and {b} {are} {gap} apart in age."
        apart: *ageApart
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
          - The {place} for {a} is {gap} less than for {b}.
          - The {place} for {b} is {gap} more than for {a}.
        offset: *valueGap
        nextTo: &valueApart
          - The {place} for {a} is {gap} more or {gap} less than for {b}.
          - The difference in {place} between {a} and {b} is {gap}.
        apart: *valueApart
        end:
          - The {place} for {a} is either the lowest or the highest.
          - "{a} goes with either the lowest {place} or the highest."

  # For reading sentences back to their logic. None of this is ever written.
  reading:
    alike: { exactly: "", precisely: "", immediately: directly, isn’t: is not, wasn’t: was not, didn’t: did not,
      doesn’t: does not, aren’t: are not, weren’t: were not, ", in either order": "", at some point: some time }
    likely: { is: [is, was], are: [are, were], me: [I], who: [who, that, which], of: [of, for], in: [in, at, "on"],
      much: [much, many], verb: [is, was], the: [the] }
    vague: [i, he, she, it, we, you, they, him, her, them, his, its, their, this, that, these, those, one, other, others,
      another, both, each, either, neither, none, all, any, some, same, nobody, somebody, anybody, everybody, someone,
      anyone, everyone, nothing, something, who, whoever, there, then, first, last, next, former, latter, middle, rest,
      left, right, "no", not, the, a, an, only, also, even, so, but, and, now, still, poor, old, young, dear]
    ages: [age, ages, aged, old]
    opposites: [[left, right], [before, after], [earlier, later], [sooner, later], [above, below], [over, under], [up, down],
      [upstairs, downstairs], [higher, lower], [more, less], [more, fewer], [older, younger], [older, newer], [ahead of, behind],
      [in front of, behind], [forward, back], [heavier, lighter], [longer, shorter], [taller, shorter], [bigger, smaller],
      [larger, smaller], [dearer, cheaper], [faster, slower], [further, nearer], [east, west], [north, south], [odd, even]]
    sentences:
      same: "{a.name} {is} {b}."
      different: "{a.name} {is} not {b}."
      allDifferent: ["{list} {are} {n} different {people}.", "{list} {are} all different {people}."]
      pairs: ["As for {a} and {b}, one {c.is} and the other {d.is}.", "Of {a} and {b}, one {c.is}; the other {d.is}."]
    axes:
      row:
        directly: ["{a} {verb} directly left of {b}.", "{b} {verb} directly right of {a}."]
        nextTo: ["{a} {verb} next door to {b}.", "{a} {verb} beside {b}.", "{a} and {b} {are} next-door neighbours."]
      order:
        before: ["{a} {verb} {before} {b}.", "{b} {verb} {after} {a}."]
        offset:
          - "{a} {verb} {before} {b}, with {inner} between them."
          - "{b} {verb} {after} {a}, with {inner} between them."
        apart: ["{a} {is} separated from {b} by {inner}.", "There {inner.are} {inner} between {a} and {b}."]
      time:
        before: ["{a} {verb} before {b}.", "{b} {verb} after {a}."]
        apart: ["{a} {verb} {gap} before or {gap} after {b}.", "The {places} {of} {a} and {b} {are} {gap} apart."]
      amount:
        apart: "{a} {verb} {gap} {more} or {gap} {less} than {b}."
        total: ["{a} and {b} {verb} {total} between them.", "Together, {a} and {b} {verb} {total}."]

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
      - for: astronaut, pirate, wizard, knight, explorer, scientist, inventor, artist, painter, composer, musician,
          singer, dancer, actor, writer, poet, chef, cook, baker, farmer, gardener, doctor, nurse, pilot, driver, rider,
          cyclist, swimmer, athlete, footballer, sailor, captain, soldier, detective, suspect, customer, shopper,
          visitor, traveller, traveler, tourist, passenger, camper, neighbour, neighbor, classmate, contestant,
          reader, character, king, queen, emperor, pharaoh, ruler, gladiator, Roman, Greek, Viking, Egyptian, Tudor,
          Victorian, Aztec, Saxon
        words: { person: "{heading}", people: "{heading}s" }
      - { for: "hero, heroes, superhero, superheroes", words: { person: hero, people: heroes } }
      - { for: "witch, witches, princess, princesses, elf, elves, fairy, fairies, god, goddess", words: { person: character, people: characters } }
      - for: animal, pet, creature, bird, insect, minibeast, bug, dinosaur, dragon, monster, alien, robot, dog, cat, bear
        creatures: the {item}
        words: { person: "{heading}", people: "{heading}s", which: "Which {heading}", who: that }
    givenNames: ada, adam, aisha, alex, ali, alice, amara, amelia, amir, amy, ana, ann, anna, ava, bea, ben, beth, bob,
      cal, carlos, charlie, chen, chloe, dan, daniel, david, dev, ed, ella, emily, emma, ethan, eva, eve, fatima, finn,
      fred, george, hannah, harry, helen, isla, jack, jake, james, jane, jo, joe, john, kai, kate, kim, leah, liam,
      lucy, luis, luke, mae, maria, mark, mary, max, maya, meg, mei, mia, ned, neil, nina, noah, oliver, olivia, omar,
      oscar, pat, paul, peter, pip, priya, raj, ravi, sam, sara, sarah, sofia, sophie, sue, ted, tim, tom, zara, zoe
    notPeople: breed, species, owner, habitat, capital, population, symbol, formula, diameter, moons, author
    things: { person: one, people: entries }
    who: the {person} {who} {phrase}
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
    favourite: favourite, favorite, fave, fav, preferred
    denials: no, none, nothing, nobody, not, never, n/a, yes, unknown, absent
    determiners: the, a, an, some, my, his, her, their
    verbless: { at: is at, in: is in, "on": is on, from: is from, aged: is aged, born: was born, called: is called, wearing: is wearing,
      afraid of: is afraid of, scared of: is scared of, good at: is good at, going to: is going to, dressed as: is dressed as }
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
    nouns:
      adjectives: red, orange, yellow, green, blue, purple, pink, brown, black, white, grey, gray, gold, golden, silver,
        bronze, violet, indigo, turquoise, scarlet, crimson, navy, beige, tan, ginger, blond, blonde, hazel, big, small,
        tiny, huge, large, little, giant, medium, tall, short, long, wide, narrow, round, square, oval, striped, stripy,
        spotted, spotty, dotted, checked, plain, flowery, starry, shiny, sparkly, fluffy, furry, woolly, curly, straight,
        wavy, spiky, wooden, plastic, metal, stone, brick, straw, old, new, fast, slow, happy, sad, grumpy, sleepy
      qualities: colour of, color of, size of, colours, colors, colour, color, size, pattern
      undescribed: word, spelling, spelling word, vocabulary, adjective, opposite, synonym, antonym, meaning, mood,
        feeling, emotion, shape, material, shade, height, length, speed, age, texture, personality, description, medal colour,
        surname, last name, family name, nickname
      never: english, french, german, spanish, translation, list, column, category, set, other, misc, miscellaneous, etc, what, when, where, which, who, why, how, of, to, at,
        in, on, for, with, from, by, as, the, my, his, her, their, is, has, was
      singulars: { ives: ife, lves: lf, ovies: ovie, okies: okie, eries: eries, ecies: ecies, ies: y, sses: ss, shes: sh, ches: ch, xes: x, oes: o,
        ss: ss, us: us, is: is, ics: ics, s: "" }
      pairs: socks, shoes, boots, wellies, gloves, mittens, trousers, pants, shorts, jeans, pyjamas, pajamas, glasses,
        trainers, sneakers, slippers, berries, eyes, wings, spots, stripes, feathers
    children:
      who: the one with {part}
      simpler: { "chooses [the": "has [the", does not choose the: does not have the }
      stories:
        - Oh no! The wind has mixed up all the cards. Can you put them back?
        - Here is a puzzle just for you. Read each clue. Take your time.
        - Shh! It is a secret. Only the clues can tell you.
        - Put on your thinking cap. Can you work it out?
        - What a muddle! We need your help to sort it out.
        - It is time to be a detective. Look at the clues, one by one.
        - The labels have all come off. Can you stick them back on?
        - Let us play a game. Read the clues, and find what goes together.
      titles:
        patterns: ["The {kind} {puzzle}", "{saying}"]
        words:
          kind: [Big, Little, Funny, Silly, Happy, Sunny, Rainy Day, Busy, Magic, Secret]
          puzzle: [Mix-Up, Muddle, Puzzle, Game, Hunt]
          saying: [Oh No!, Can You Tell?, What a Muddle!, Look and See, Mix and Match, Help Us Out!, Find It Out, Have a Think]
    usages:
      - { for: "colour, color, size, pattern", creatures: true, who: "the {item} {person}", is: "is [{item}]", isNot: "is not {item}" }
      - { for: "food, diet, meal, snack, dinner, lunch", creatures: true, is: "eats [{item}]", isNot: "does not eat {item}" }
      - { for: "name", creatures: true, is: "is called [{item}]", isNot: "is not called {item}" }
      - { for: "home, habitat, continent, country", creatures: true, capitals: true, is: "comes from [{item}]", isNot: "does not come from {item}" }
      - { for: "habitat, home", mention: "the {item}", is: "lives in [the {item}]", isNot: "does not live in the {item}" }
      - for: house, home, tent, hut, cottage, castle
        noun: described
        mention: the {item} {heading}
        who: the {person} in the {item} {heading}
        is: lives in [the {item} {heading}]
        isNot: does not live in the {item} {heading}
      - for: team, group, class, room
        noun: described
        mention: the {item} {heading}
        who: the {person} in the {item} {heading}
        is: is in [the {item} {heading}]
        isNot: is not in the {item} {heading}
      - for: hat, cap, coat, jacket, scarf, shirt, t-shirt, jumper, sweater, dress, skirt, cloak, cape, tunic, toga, helmet,
          socks, shoes, boots, wellies, gloves, mittens, trousers, shorts, pyjamas, pajamas, trainers, sneakers
        noun: described
        mention: the {item} {heading}
        who: the {person} in the {item} {heading}
        is: wears [the {item} {heading}]
        isNot: does not wear the {item} {heading}
      - { for: "eye", noun: described, who: "the {person} with {item} eyes", is: "has [{item} eyes]", isNot: "does not have {item} eyes" }
      - { for: "hair, fur", noun: described, who: "the {person} with {item} {heading}", is: "has [{item} {heading}]", isNot: "does not have {item} {heading}" }
      - for: cake, cupcake, ice cream, milkshake, smoothie, pie, tart, jam, juice, sandwich, pizza, soup, muffin, lolly
        noun: described
        some: chocolate, vanilla, strawberry, lemon, mint, apple, cherry, banana, cheese, ham, tuna, tomato, mushroom
        none: sponge, brownie, cheesecake, sundae, margherita, apple juice, chocolate cake, tomato soup
        mention: the {item} {heading}
        who: the {person} with the {item} {heading}
        is: has [the {item} {heading}]
        isNot: does not have the {item} {heading}
      - noun: described
        mention: the {item} {heading}
        who: the {person} with the {item} {heading}
        is: has [the {item} {heading}]
        isNot: does not have the {item} {heading}
      - for: pet, pet animal
        some: cat, dog, fish, goldfish, rabbit, hamster, guinea pig, bird, parrot, budgie, horse, pony, mouse, rat,
          snake, tortoise, turtle, lizard, gerbil, kitten, puppy, hen, frog, cats, dogs, rabbits
        mention: the {item}
        is: has [the {item}]
        isNot: does not have the {item}
      - { for: "pet name, pet's name", is: "has a pet called [{item}]", isNot: "does not have a pet called {item}" }
      - { for: "pet", capitals: true, quoted: true, is: "has [{item}]", isNot: "does not have {item}" }
      - { for: "pet", is: "has [the {item}]", isNot: "does not have the {item}" }
      - { for: "colour, color", favourite: true, mention: "the {heading} {item}", is: "likes [{item}]", isNot: "does not like {item}" }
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
        mention: the {item}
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
          flavor, topping, season, music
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
          builder, plumber, writer, singer, actor, firefighter, scientist, soldier, merchant, potter, blacksmith, sailor,
          weaver, hunter, priest, scribe, astronaut, driver
        none: police, retired, unemployed
        who: the {item}
        is: is [the {item}]
        isNot: is not the {item}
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
      - { for: "destination, holiday, vacation, trip, planet, continent, island, landmark", capitals: true, is: "visits [{item}]", isNot: "does not visit {item}" }
      - { for: "destination, holiday, vacation, trip, place", some: "beach, park, zoo, farm, museum, library, castle, forest, seaside, pool", is: "visits [the {item}]", isNot: "does not visit the {item}" }
      - { for: "room, place, location", some: "kitchen, garden, hall, library, bedroom, study, attic, playground", is: "is in [the {item}]", isNot: "is not in the {item}" }
      - { for: "transport, travel", some: "bus, car, train, bike, boat, plane", none: "walk, walking, foot, on foot, walks", is: "travels by [{item}]", isNot: "does not travel by {item}" }
      - { for: "weather", favourite: true, some: "sunny, rainy, windy, snowy, cloudy", none: "sun, rain, snow, wind", is: "likes [{item} weather]", isNot: "does not like {item} weather" }
      - { for: "money, pocket money, savings", forms: [measures], is: "has [{item}]", isNot: "does not have {item}" }
      - { for: "clothes, clothing", is: "wears [the {item}]", isNot: "does not wear the {item}" }
      - { for: "surname, last name, family name", is: "has [the surname {item}]", isNot: "does not have the surname {item}" }
      - { for: "teacher", is: "is taught by [{item}]", isNot: "is not taught by {item}" }
      - for: word, spelling, spelling word, vocabulary
        quoted: true
        forms: [words, weekdays, months]
        is: has [the word {item}]
        isNot: does not have the word {item}
      - { for: "book, story, stories, novel, poem", quoted: true, favourite: true, is: "reads [{item}]", isNot: "does not read {item}" }
      - { for: "film, movie, song, show", quoted: true, favourite: true, is: "chooses [{item}]", isNot: "does not choose {item}" }
      - { for: "prize, award", is: "wins [the {item}]", isNot: "does not win the {item}" }
      - { for: "present, gift", is: "gets [the {item}]", isNot: "does not get the {item}" }
      - for: object, thing, item, tool, weapon, treasure, equipment, furniture, plant, insect, minibeast, creature, mascot,
          gem, artefact, artifact, souvenir, accessory, ingredient, stationery, gadget, boat
        mention: the {item}
        who: the {person} with the {item}
        is: has [the {item}]
        isNot: does not have the {item}
      - for: letter, noun, verb, adjective, adverb, phrase, meaning, definition, synonym, opposite, rhyme,
          character, nickname, password, mood, feeling, topic, theme, project, task, chore, job, role, part,
          skill, talent, superpower, goal, wish, planet, element, symbol, sign, star sign, picture, sticker,
          badge, card, mascot, pattern, material, tool, instrument, plant, insect, place, country, capital,
          river, landmark, address, eye colour, eye color, hair colour, hair color, costume, lesson, question,
          answer
        quoted: true
        is: has [the {heading} {item}]
        isNot: does not have the {heading} {item}
      - for: team, group, class, club, house
        quoted: true
        is: is in [the {heading} {item}]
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
      - { for: "day, weekday, date", forms: [weekdays, dates], axis: { kind: time, words: { verb: comes } }, is: "comes on [{item}]", isNot: "does not come on {item}" }
      - { for: "birthday, birth month", forms: [months], is: "has a birthday in [{item}]", isNot: "does not have a birthday in {item}" }
      - { for: "birthday", forms: [weekdays, dates], is: "has a birthday on [{item}]", isNot: "does not have a birthday on {item}" }
      - { for: "month", forms: [months], axis: { kind: time, words: { verb: comes } }, is: "comes in [{item}]", isNot: "does not come in {item}" }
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
      - { favourite: true, capitals: true, is: "likes [{item}]", isNot: "does not like {item}" }
      - some: ball, kite, book, drum, hat, bag, box, key, map, coin, ring, crown, sword, shield, torch, rope, pen, pencil,
          spoon, cup, car, bus, bike, boat, train, cat, dog, fish, lion, owl, frog, horse, apple, banana, carrot, cake
        noun: any
        mention: the {item}
        who: the {person} with the {item}
        is: has [the {item}]
        isNot: does not have the {item}
      - { noun: any, capitals: true, who: "the {person} with the {heading} {item}", is: "has [the {heading} {item}]", isNot: "does not have the {heading} {item}" }
      - { noun: any, quoted: true, who: "the {person} with the {heading} {item}", is: "has [the {heading} {item}]", isNot: "does not have the {heading} {item}" }
      - { noun: plural, forms: [numbers], who: "the {person} with {item} {heading}", is: "has [{item} {heading}]", isNot: "does not have {item} {heading}" }
      - { for: "table, desk, locker, lane, platform, ticket, bus, page, peg, shirt", forms: [numbers], is: "has [{heading} {item}]", isNot: "does not have {heading} {item}" }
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

# What a solver must know besides the lists and the clues.
rules:
  once: Each item is used once.
  onceSimply: No two have the same thing.
  guilty: Just one suspect is guilty.
  liar: The culprit is lying; the other suspects, and the other clues, tell the truth.
  partly: A statement is a lie if any part of it is false.
  row: "{category}, from left to right: {list}."
  floor: "{category}, from the bottom up: {list}."
  order: "{category}, in order: {list}."
  between: ", "

# What a floor plan's parts are called, where its `speech` does not say. A phrase may have one form on each line, with
# the names that take it after a "|". The last line that fits is used. A word fits the end of a name, "*" stands for
# anything, and "#" for a digit.
planNames:
  the: |-
    the {name}
    {name} | the *, a *, an *, *’s *, *'s *, *s’ *, *s' *, *#, * b, * c, * d, room a, ward a, gate a, upstairs, downstairs, backstage, outside
  a: |-
    a {name}
    an {name} | a*, e*, i*, o*, u*, heir*, hour*, 8*, x-*
    a {name} | eu*, ewe*, one*, uk*, uni*, use*, ute*
    some {name} | *s, hay, straw, mud, sand, snow, ice, water, oil, gravel, moss, grass, trash, rubbish, litter, rubble, luggage, baggage, laundry, washing, cash, armour, armor, furniture, equipment, scenery, machinery, seaweed, firewood, wood, coal, paint, rigging, bamboo, ivy
    a {name} | bus, cactus, octopus, walrus, platypus, compass, canvas, cross, dress, press, mattress, harness, glass, lens, chest of *, set of *, pair of *, pile of *, stack of *, box of *, bale of *, pool of *, patch of *, heap of *, bag of *, sack of *, vase of *, row of *
    an {name} | octopus, atlas, abacus, hourglass
    {name} | the *, a *, an *, some *, *’s *, *'s *
  # Where it is denied or counted. This goes by the phrase above.
  any: |-
    {a}
    {the} | some *
  in: |-
    in {it}
    on {it} | lawn, terrace, patio, porch, veranda, verandah, balcony, deck, roof, rooftop, landing, stairs, staircase, stage, platform, beach, shore, pier, jetty, quay, dock, bridge, path, road, drive, driveway, pitch, track, green, rink, island, hill, slope, floor, runway, promenade, boardwalk, riverbank, tennis court, deck *, platform *, floor *
    at {it} | entrance, gate, reception, checkout, bar, bus stop, ticket office, gate *
    {it} | upstairs, downstairs, backstage, outside
  on: |-
    on {it}
    sitting on {it} | chair, stool, bench, sofa, couch, settee, seat, pew, throne, cushion, beanbag, swing, log
    in {it} | car, van, bus, taxi, boat, canoe, carriage, cart, tent, bath, bathtub, tub, hottub, shower, hammock, pool, pond, puddle, mud, hay, straw, snow, water, sandpit, sandbox, flowerbed, flower bed, booth
    sitting in {it} | armchair, deckchair, wheelchair
  beside: beside {it}
  # What the four after it make of a trait's name.
  trait: |-
    listed as “{name}”
    in {name} | glasses, spectacles, sunglasses, goggles, boots, gloves, trainers, sandals, shorts, uniform
    in {a} | hat, cap, scarf, coat, tie, apron, helmet, mask, hood, jacket, cloak, turban, headscarf
    with {name} | hair, eyes, freckles, earrings, headphones, curls, plaits, braids
    with {a} | beard, moustache, mustache, ponytail, badge, bag, umbrella, camera, necklace, watch
    who {name} | wears *, has *, is *, wore *, had *, was *
    {name} | with *, in *, wearing *, carrying *, from *, tall, short, young, old, elderly, bald, blond, blonde, bearded, *-haired, *-handed, man, woman, boy, girl, child, adult, guest, visitor, teacher, pupil, student
  someone: |-
    someone {it}
    a {name} | man, woman, boy, girl, child, guest, visitor, teacher, pupil, student
    an {name} | adult
  nobody: |-
    nobody {it}
    no {name} | man, woman, boy, girl, child, adult, guest, visitor, teacher, pupil, student
  person: |-
    person {it}
    {name} person | tall, short, young, old, elderly, bald, blond, blonde, bearded, *-haired, *-handed
    {name} | man, woman, boy, girl, child, adult, guest, visitor, teacher, pupil, student
  people: |-
    people {it}
    {name} people | tall, short, young, old, elderly, bald, blond, blonde, bearded, *-haired, *-handed
    {name}s | boy, girl, adult, guest, visitor, teacher, pupil, student
    men | man
    women | woman
    children | child
    people listed as “{name}” | wears *, has *, is *, was *

# A floor plan's clues. They have no capital and no stop here, since one may stand inside another.
planClues:
  # Where someone is. Areas and things have their own phrases.
  place:
    row: in row {list}
    column: in column {list}
    wall: against a wall
    corner: in a corner
    square: on square {square}
    squares: { some: "on one of the squares {list}", any: "on any of the squares {list}" }
    run: "{from}–{to}"
    sameArea: in the same area as {who}
    # Where people are counted: without that person, and with.
    theirArea: in {who}’s area
    theirAreaAndThey: in {who}’s area ({who} counts too)
    both: "{x} and {y}"
    further: further {way} than {who}
    rows: { one: "{n} row {way} of {who}", other: "{n} rows {way} of {who}" }
    columns: { one: "{n} column {way} of {who}", other: "{n} columns {way} of {who}" }
  way: { north: north, east: east, south: south, west: west }
  choices: { between: "{x}, {y}", last: "{x} or {y}" }
  # What is said of someone. {x} and {y} are places, and {in} is an area. A phrase with several forms goes by "x/y".
  fact:
    is: was {x}
    isNot: was not {x}
    narrowed: was {x}, {y}
    and: was {x} and {y}
    but: was {x}, but not {y}
    neither: was neither {x} nor {y}
    notBoth: was not both {x} and {y}
    either: was either {list}
    orBoth: was {x} or {y}, or both
    orNotBoth: was {x} or {y}, but not both
    only: was the only one {x}
    alone: was alone
    aloneIn: was alone {in}
    notAlone: was not alone
    others: { one: "shared an area with just {n} other person", other: "shared an area with exactly {n} others" }
    othersIn: { one: "was {in} with just {n} other person", other: "was {in} with exactly {n} others" }
    aloneWith: was alone with {someone}
    aloneWithIn: was {in}, alone with {someone}
    including: shared an area with exactly {n} others, including {someone}
    includingIn: was {in} with exactly {n} others, including {someone}
    someone: shared an area with {someone}
    someoneIn: was {in} with {someone}
    nobody: was in an area with {nobody}
    nobodyIn: was {in} with {nobody}
  said: "{who} {fact}"
  facts: "{x}, and {y}"
  clauses: "{x}, and {y}"
  anyone: { someone: someone, nobody: nobody, person: person, people: people }
  count:
    nobody: "{nobody} was {x}"
    someone: "{someone} was {x}"
    exactly: { one: "exactly {n} {kind} was {x}", other: "exactly {n} {kind} were {x}" }
    # Over several things or corners, which need not be the same one.
    inAll: in all, exactly {n} {kind} were {x}
    least: { one: "at least {n} {kind} was {x}", other: "at least {n} {kind} were {x}" }
    another: someone other than {who} was {x}
    anyOf: at least one of {list} was {x}
    someOf: { one: "exactly {n} of {list} was {x}", other: "exactly {n} of {list} were {x}" }
    noneEmpty: no area was empty
    empty: { one: "exactly {n} area was empty", other: "exactly {n} areas were empty" }

planRules:
  full: Every row and every column holds exactly one person.
  apart: No two people share a row or a column.
  outside: Nobody was outside the named areas.
  blocked: "Nobody was on any of these: {list}."
  blockedAt: "{name} at {list}"
  culprit: "The culprit was alone with {who}: nobody else was in that area."
  prize: Every rule and clue counts {who} as a person, with a square like the rest.
  area: An area is a named part of the plan, indoors or out.
  square: A square is named by its column’s letter and its row’s number.
  beside: “Beside” means on the next square in the same area, never diagonally.
  besideEdge: Someone is beside {list} if it is on a side of their square.
  besideAnyEdge: Someone is beside a door or a window if it is on a side of their square.
  wall: Every edge of an area counts as a wall, even out of doors or at a door or window.
  corner: A corner is a square with its area’s edge on two sides that meet.
  itself: Nobody is beside the very thing that they are on.
  north: North is at the top. North and south compare only rows, and east and west only columns, whatever the area.
  alone: “Alone” means with nobody else in the same area.
  someone: To be with someone does not rule out others in that area.
  kind: “The only one” and other counts take in every thing of that kind on the plan.

# For a plan's file that brings no words.
planPlain:
  title: Who Was Where?
  story: The plan shows where everyone could have been, and the clues say where they were. Find each one’s square.
  question: Where was everyone?
  culpritTitle: Alone with {who}
  culpritStory: Someone was alone with {who}. Use the clues to find everyone’s square on the plan, and you will know who.
  culpritQuestion: Who was alone with {who}?
  answer: "{culprit} was alone with {who} {in}."

# What helps to read a floor plan's sentences that we did not write. None of it is ever written.
planReading:
  # Words that may stand for others, or for nothing.
  alike: >-
    wasn't = was not, isn't = was not, weren't = were not, is = was, are = were, stood = was, stands = was, sat = was, sits = was,
    lay = was, sitting =, standing =, lying =, seated =, somewhere =, directly =, further =, farther =, to the north = north,
    to the south = south, to the east = east, to the west = west, than = of, next to = beside, by = beside, rooms = areas, room = area,
    no one = nobody, no-one = nobody, somebody = someone, only person = only one, on their own = alone, all alone = alone, shares = shared,
    exactly =, just =, the = a, an = a, some = a
  opposites: north = south, east = west, was = was not, were = were not, shared = did not share, someone = nobody

# A floor plan's worked steps and hints. {x} is a place, such as "in the hall".
planSteps:
  rows: { one: "row {list}", other: "rows {list}" }
  columns: { one: "column {list}", other: "columns {list}" }
  rowsAndColumns: "{rows} and {columns}"
  range: "{from} to {to}"
  in: in {lines}
  on: on {list}
  was: { one: "{who} was {x}", other: "{who} were {x}" }
  wasNot: { one: "{who} was not {x}", other: "{who} were not {x}" }
  and: "{a}, and {b}"
  pause: "{a}, {b}"
  so: "{because}, so {result}"
  listed: "{fact}: {list}"
  goBy: { one: "start from the squares that {clues} allows for {who}", other: "start from the squares that {clues} allow for {who}" }
  takes: "{who} takes {lines}"
  taken: { one: "{lines} is taken", other: "{lines} are taken" }
  free: only {lines} are free
  whoever: whoever was on {square}
  struck: { one: "square {list} is ruled out", other: "squares {list} are ruled out" }
  struckMany: other squares are already ruled out for {who}
  ratherThan: "{fact}, not {list}"
  thus: so {result}
  eitherWay: either way, {result}
  anyWay: in each case, {result}
  likewise: likewise, {because}
  since: since {because}, {result}
  numbers: one two three four five six seven eight nine ten eleven twelve
  oneLeft: only one square is left for {who}
  lastLines: only {row} and {column} are left
  confined: { because: "all of {who}’s squares are in {lines}", result: "nobody else was in {lines}" }
  locked: { because: "{who} need {lines} between them", result: "nobody else was in {lines}" }
  nowhere: { because: "anyone else on {square} would leave {who} no square", result: "nobody else was on {square}" }
  onlyPerson: only {who} can fill {line}
  onlyCell: "{line} has only {square} left"
  mustHold: "{clue} cannot be met any other way"
  cases: no way to meet {clue} allows anything else
  count:
    alone: "{who} was alone"
    notAlone: "{who} was not alone"
    withOne: "{who} was with just one person"
    nobodyElse: nobody else was {x}
    nobodyElseThere: nobody else was there
    empty: those squares are ruled out
    vacant: "{list} held nobody"
    occupied: { one: "{list} held someone", other: "{list} each held someone" }
    none: "{nobody} could be {x}"
    noOther: nobody else could be {x}
    only: only {who} could be {x}
    onlyWith: only {who} could join {host} {x}
    onlyOf: of the {kind}, only {who} could be {x}
    fills:
      because:
        one: whoever was in {lines} must have been {x}
        other: the {n} people in {lines} must all have been {x}
      result: nobody else was {x}
    spans:
      because: "{kind} {x} could only be in {lines}"
      tooFew:
        one: "{kind} {x} could only be in {lines}, which holds one at most"
        other: "{kind} {x} could only be in {lines}, which hold {n} at most"
      result: { one: "whoever was in {lines} was {x}", other: "everyone in {lines} was {x}" }
  suppose: suppose {fact}
  stranded: "{because}, which leaves {who} no square"
  emptyLine: that leaves nobody for {line}
  but: yet {fact}
  whichBreaks: "{because}, which breaks {clue}"
  breaks: that breaks {clue}
  impossible: that cannot be
  verdict: the culprit is {who}, alone with {victim} {x}
  look:
    first: first place {who}
    follow: suppose {fact}, and cross out what that rules out. Within a few steps, something goes wrong
    placed: Which squares are left for {who}?
    confined: Look at the squares left for {who}. What do they have in common?
    locked: Compare the squares left for {who}. Which rows or columns do they need?
    nowhere: Look at the squares left for {who}. Which other square would rule them all out?
    onlyPerson: Who could be in {line}?
    onlyCell: Look along {line}. Which squares could anyone be on?
    clue: Read {clue} again. What does it rule out now?
    clueFor: Read {clue} again. What does it tell you about {who}?
    victim: "{who} was with just one person. Which areas allow that, and who could be there?"
    trial: Try {who} on each square that is left, and follow it a short way.

# Worked solutions and hints.
steps:
  space: " "
  sentence: "{text}."
  list:
    { comma: ", ", orComma: ", ", pause: ", ", numbers: ", ", and: "{a} and {b}", or: "{a} or {b}", also: "{a}, and {b}", then: "{a} and {b}" }
  clues: { one: "clue {list}", other: "clues {list}" }
  noted: "{fact} ({list})"
  # For a puzzle that has no phrases of its theme's.
  numbered: "{category} {item}"
  toldApart: "{item} ({category})"
  whoever: whoever has {item}
  same: { is: "{a} is {b}", isNot: "{a} is not {b}" }
  goes: { is: "{a} has {b}", isNot: "{a} does not have {b}" }
  row: { in: in, is: "{item} is {in} {place}", isNot: "{item} is not {in} {place}" }
  floor: { in: "on", is: "{item} is {in} {place}", isNot: "{item} is not {in} {place}" }
  # {b}, {is} and {isNot} say something of someone, as "paid £12" does.
  clause: "{a} {b}"
  either: "{a} or {b}"
  neither: { one: "{isNot}", other: "neither {a} nor {b} {is}" }
  whichLeaves: "{fact}, leaving {option}"
  plain: { because: "{uses}, so {result}.", so: "So {result}." }
  therefore: "{uses}, so {result}."
  stated: Mark the matches in {list}.
  eliminated: By elimination, {result}.
  quote: "Clue {number} says: “{text}”"
  byBoth: By {list}, {result}.
  byCases: Whichever way clue {number} is met, {result}.
  room: "{item} needs room for both {list}"
  locked: between them, {list} account for {options}
  unshared: "{a}, but {b}"
  block:
    row: "{list} are side by side in that order"
    floor: "{list} are one above another, from the bottom up"
    order: "{list} come one after another"
    spaced: "{list} form a block"
    both: for both blocks to fit
    beside: to leave room for {item}
    around: to fit in with them
    fit: "{aim}, {result}."
  suppose: Suppose {fact}.
  then: then {result}
  untrue: the supposition is false
  breaks: that breaks {list}
  nowhere: that leaves no place for {item}
  nobody: then nobody {is}
  noneLeft: that leaves no {category.lower} for {item}
  nothing: that leaves nothing under “{category}” for {item}
  sum: { shared: "{list} must have {options} between them", fits: "{list} can only have {options}", or: "{a}, or {b}", twice: "{value} twice if they are one and the same" }
  culprit: { who: the culprit, is: is the culprit, isNot: is innocent, named: "The culprit is {item}." }
  statement: { honest: "what {item} says is true", lying: "what {item} says is false" }
  speaker: { honest: "{item} is telling the truth", lying: "{item} is lying" }
  liar: "{item} is lying, so the others tell the truth"
  hint:
    read: { one: "Look again at {list}.", other: "Read {list} together." }
    settle: What can you work out about {item}?
    ruleOut: What can you rule out for {item}?
    left: What is left for {item} under “{category}”?
    who: Who can {item} be?
    choice: What is ruled out for {item} either way?
    cases: Go through the cases. What do they all have in common?
    compare: Compare what is left for {list} under “{category}”.
    block: What do they tie together?
    fit: Find a block that moves as one. Where can it fit?
    try: Try each option that is left for {item} under “{category}”.
    sum: Which pairs of values fit?
    liar: Take each suspect in turn as the liar. Can the others all be telling the truth?
    suspect: If {item} were the liar, could the others all be telling the truth?
    next: After that, turn to clue {number}.
  noHint: No simple first step is known for this puzzle.

# What a floor plan's setting gets where its file does not say. The people are a woman and a man by turns.
setting:
  people: Ada, Ben, Cleo, Dev, Esi, Felix, Greta, Hiro, Ines, Jamal, Kira, Luca
  things: { table: table, chair: chair, plant: plant, rug: rug, bookcase: bookcase, tree: tree, bush: bush, bench: bench,
    path: path, door: door, gate: gate, window: window }
  traits: { glasses: glasses, hat: hat, beard: beard, scarf: scarf }
  ten: ten
  eleven: eleven
  prize: the trophy
  story: Somebody has left sticky fingerprints on {prize}. There were {count} people about, and only one was alone with it.
  question: Who was alone with {victim}?
  answer: It was {who} who was alone with {victim}.

# A collection that is one mystery.
mystery:
  case: case {number}
  ciphers:
    reversed: { name: Mirror alphabet, rule: "The alphabet runs backwards: A stands for Z, B for Y, and so on." }
    shifted: { name: Next letter, rule: "Each letter stands for the one before it: B for A, C for B, and A for Z." }
    shuffled: { name: Swapped pairs, rule: "In each word the letters have changed places in pairs, so LCEUS is CLUES." }
  # What a clue calls an earlier case's culprit. A deed with an unclear word means nothing away from its own story.
  gap:
    question: Who {deed}?
    unclear: I, me, my, we, us, our, you, your, he, him, his, she, her, it, its, they, them, their, this, that, these, those, there, so, and, or, not, is, was, has, had, will, did, keeps, case
    deed: whoever {deed} in {case}
    plain: the culprit in {case}
  # The running story of a theme that has none.
  plain:
    detective: the detective
    opening: >-
      One piece of mischief is bad luck, and two are a coincidence. But the same few people keep turning up at the scene,
      and {detective} has begun to think that one of them is behind it all. Solve each case, and write down who did it.
      You will need every name before the end.
    chapter: Chapter {number}
    interludes:
      first: >-
        It did not take {who} long to own up. The idea had come in an unsigned note, and the note had been thrown away.
        {detective} wrote the name down, and underlined it.
      second: >-
        “I was put up to it,” said {who}, and could not or would not say by whom. {detective} had heard that before, and
        was beginning to see a pattern.
      third: >-
        There was nothing for {who} to do but confess. Somebody had left instructions, neatly written. {detective} looked
        at them for a long time, and turned to a clean page.
      last: >-
        With {who} caught, there was only one question left. {detective} read through the notebook from the beginning,
        and asked everybody to come in and sit down.
    finale:
      title: Who Was Behind It All?
      text: >-
        All {count} suspects are in one room at last. One of them planned everything, and was seen on the day that it
        began. The chapters have given you their names, and now you need them.
      culprit: the mastermind
      question: Who was behind it all?
    ending: >-
      It had been {who} from the very start. {motive} {detective} closed the notebook. The case was over, and it was you
      who had solved it.
    motive: It had begun as a joke, and nobody had noticed, and so it had gone on.

# `export`, and what `new` prints.
export:
  facts: "{grade} · {size}"
  category: "{name}: {items}"
  between: ", "
  betweenCommas: "; "
  clues: Clues
  answer: Answer
  reply: "{question} {reply}"
  facts-of: "{item} ({facts})"
  item: "{item}: {details}"
  plan:
    key: On the map, a number is an empty square of that area. A thing in round brackets can be stood on, and one in square brackets is blocked. A letter in a wall is a door, a window or the like.
    sign: "{sign} = {name}"
    name: Name
    square: Square
    area: Area
  culprit: "Culprit: {name}"

# Books and worksheets.
book:
  contents: Contents
  introduction: Introduction
  notes: Notes
  cover-of: The cover of {title}
  published-by: Published by {publisher}
  isbn: ISBN {isbn}
  colophon: Every puzzle in this book has been proved to have exactly one answer.
  size: "{positions} × {categories}"
  puzzles:
    one: Puzzle {from}
    other: Puzzles {from}–{to}
  run: "{range} ({size})"
  page-number: "{page}"
  between-items: " · "
  key-row: "{first}: {rest}"
  reply: "{question} Answer: {answer}"
  see:
    puzzle: Puzzle p. {page}
    hint: Hint p. {page}
    stronger: Stronger hint p. {page}
    strongest: Strongest hint p. {page}
    solution: Solution p. {page}
    answer: Answer p. {page}
  hints:
    title: Hints
    lede: Each hint points to the way into its puzzle, and leaves the discovery to you. First mark what the clues say outright.
  stronger:
    title: Stronger hints
    lede: Each of these gives the reasoning. Read only your own puzzle’s.
  strongest:
    title: Strongest hints
    lede: Each of these puts one person in their place.
  solutions:
    title: Worked solutions
    lede: One way through each puzzle; yours may be just as good. A number in brackets is a clue’s.
  answers:
    title: Answers
    lede: Each row of a table is one set of things that go together.
  # In place of the site's words, where those speak of a kind of clue that the puzzles do not have.
  any-clues:
    beginner: Every clue is plain. Mark what you read, fill in the last cell of a row, and carry each match across.
    easy: The steps are simple, but a clue may not give up all that it knows at once. Read each one again as your marks grow.
    medium: Somewhere you must reason through a clue, or put two clues about one thing together.
    reread: A clue often says more once you have some marks. Go back to each one that you have not used up.
    through: Two clues about one thing often work together. See what is left when both are true.
    ending: A clue tells you something about the culprit, such as where they were. Solve the grid to see who fits it.
  how:
    rules: "Everything listed in a puzzle is used exactly once, so no two people or places share anything. The clues lead to just one answer: you never have to guess, and need no outside knowledge."
    marks-title: The grid and the table
    grid: The grid has a cell for every pair of things. Put a cross where two things cannot go together, and a tick where they must. Heavy lines divide the grid into blocks. Each row and column of a block has just one tick, so a tick lets you cross out the rest of both.
    table: The table has a cell for each part of the answer. Pencil in the options that are left, and cross them out until one remains. It suits puzzles about a row of places, and those too large for a grid.
    figures: Each picture shows the grid after one step. The cells that the step decides are shaded.
    answer: "Now copy the ticks into the table, and the question has its answer: {answer}."
    done: Now copy the ticks into the table, and the puzzle is solved.
    words-title: What the clues mean
    order: “Directly” means with nothing in between. “Somewhere”, “before” and “after” allow any gap.
    next: “Next to” may be on either side. Left and right are your own, as you look at the page.
    either: “Either … or” means that one of the two is true. “Neither … nor” rules out both.
    pairs: “As for A and B, one is X and the other is Y” does not say which is which. But A is not B, and X is not Y. “Of A and B …” means the same.
    several: One clue may give several facts. All of them are true, so mark each in turn.
  worksheet:
    title: Logic puzzles
    name: Name
    date: Date
    key: Teacher’s key
    origin: "Seed: {seed}. To make these sheets again: {command}"
  in-series: "{series} · Volume {volume}"
  design:
    number: No. {number}
    chapter: Chapter {number}
    more: More Puzzles
    case: Case {number}
    file: File {number}
  column-key: "{key} = {item}"
  facts:
    item: "{item} ({facts})"
    between: ", "
    trait: "{trait}: {items}"
  whodunit:
    statements: Statements
    accuse: I accuse
    to-grid: The grid is on the next page.
    continued: Continued on the next page.
    culprit: "The culprit: {name}"
  # A book that is one mystery.
  mystery:
    cases:
      one: Case {from}
      other: Cases {from}–{to}
    opening: How it began
    for: A case for {detective}
    cast: The suspects
    cast-lede: You will meet these people again and again. One of them is behind it all.
    closes: Case {number} closes the chapter. You will need the culprits of the others to solve it.
    finale: The Finale
    finale-lede: "One case is left. You will need the culprits of the closing cases ({numbers}) to solve it."
    works:
      title: How this book works
      order: Take the cases in order, and write each culprit in your casebook.
      carried: The last case of each chapter needs that chapter’s culprits, and the finale needs those of the closing cases. Such a clue has a blank, where you write the name.
      check: A check ends each chapter. It tells you whether your answers are right, and not what they are.
      back: Hints and answers are shuffled, so that you meet none by accident. Each case gives the label of its own, such as {label}.
    log:
      title: Your casebook
      lede: Write down each culprit as you go. Later cases will ask for these names.
      mastermind: Behind it all
    check:
      title: Check cases {from}–{to}
      lede: In each case, find the suspect whom you accused, and copy their number into the boxes. Then add the numbers up.
      yours: Your total
      right: The right total
      verdict: If the totals agree, you have every culprit. If not, check your sum, and then look again at the cases that you were least sure of.
      turn: Turn the page only when the totals agree. It names this chapter’s culprits.
    stop: Stop here
    interlude: Interlude
    ended: How the cases ended
    ended-case: "Case\u00a0{number}: {ending}"
    culprit: The culprit was {name}.
    ending:
      title: The ending
      warning: The next pages tell who was behind it all. Solve case {number} before you turn to them.
      answer: The answer to case {number}
      solution: One way to solve it
      turned: They are printed upside down, so that nobody reads them by accident.
    see:
      hint: Hint {label}, p. {page}
      solution: Solution {label}, p. {page}
      answer: Answer {label}, p. {page}
      check: Check p. {page}
    ledes:
      shuffled: The entries are shuffled, and none names its case. Look for the label that your case gives.
      hints: Each case has three hints, on different pages. This first one says where to look.
      stronger: Each of these gives the reasoning.
      strongest: Each of these gives a piece of the answer.
      answers: The culprit is given by number. Find that number among your case’s suspects, in its chapter’s check.
    code: The culprit is number {code}.
    carried: "{words} ({blank})"
    needs: A clue with a blank needs the answer to an earlier case. Write that name in the blank.
    blanks: "The names in the blanks: {names}."
    blank: "{name} (clue {number})"
    ciphered: "[{name}] {text}"
    ciphered-alone: "[In cipher. {rule}] {text}"
    deciphered: "Clue {number} reads: {text}"
    ciphers:
      title: The ciphers
      lede: Now and then a clue is in a cipher, which is named in square brackets before it. Only its letters have changed.
      shown: Printed
      plain: Means
      word: Secret clues
      example: “{shown}” means “{plain}”.
  devices:
    carried: A clue with a blank speaks of an earlier case’s culprit. Write that name in the blank, and read the clue as if it were printed there.
    ciphers: A clue that starts with a name in square brackets is in a cipher. Work it out with the key that follows these pages, and then use it like any other.
    traits: A trait is a fact about an item, and is listed with it. “The winner was tall” rules out everyone who is not listed as tall. Use only the traits that are printed.
    orders: Two categories may each have an order, such as time and age. See which one a clue speaks of. Whoever is older than someone cannot be the youngest, but may have come at any time.
    sums: For a sum, write down the pairs that fit. If one number is twice another, and the numbers are 2, 3, 4 and 6, the pair is 2 and 4, or 3 and 6. So the larger is not 2 or 3.
    counts: Where just so many of a clue’s statements are true, settle them one at a time. Once enough are true, the rest are false.
  case:
    rules: Each suspect goes with just one item from every other list, and no two share anything. One suspect is the culprit. The clues lead to just one answer, so you never have to guess.
    heading: A small case, step by step
    cards: A line of character on a card is only for fun. The traits under it are evidence.
    ending: In some cases a clue tells you something about the culprit, such as where they were. In others the suspects make statements. Then the culprit’s statement is false, and all the other statements and clues are true.
    intro: The last slice of cake has gone. The culprit is lying, and the other two tell the truth.
    question: Who took the cake?
    suspect: { name: Suspect, a: Ann, b: Ben, c: Cara }
    place: { name: Place, a: garden, b: hall, c: kitchen }
    tall: tall
    short: short
    clue: Whoever was in the garden was short.
    says:
      a: "Ann says: “I was in the hall.”"
      b: "Ben says: “Cara was in the kitchen.”"
      c: "Cara says: “I was in the hall.”"
    steps:
      a: Start with the clues, and leave the statements for later. Clue 1 names a trait. Ann and Cara are tall, so neither was in the garden. That leaves Ben.
      b: Try each suspect as the liar, and believe the other two. If Ann lies, Cara was in both the kitchen and the hall. If Ben lies, Ann and Cara were both in the hall. Neither can be so.
      c: So Cara lies, and the others tell the truth. Ann was in the hall, and Cara was in the kitchen. Cara took the cake.
  plan:
    legend: { open: Can be stood on, blocks: Blocked, edge: In the walls }
    north: "N"
    side:
      north: "north side of {cells}"
      east: "east side of {cells}"
      south: "south side of {cells}"
      west: "west side of {cells}"
    alone: Was alone with the culprit.
    people: People
    suspects: Suspects
    aloneWith: Alone with the culprit
    for-all: Also true
    areas: Areas
    described: "A floor plan of {columns} columns and {rows} rows. {lists}"
    sentence: "{name}: {items}."
    to-plan: The plan is on the next page.
    hints: Each floor plan has three hints, and each says more than the last. They are on different pages, so that you see only the one that you want.
    answers: Each plan shows where everyone was.
    grades:
      beginner: Each clue leaves someone only a few squares. Place whoever has just one, cross out their row and column, and look again.
      easy: Now some people must wait. When all of someone’s squares lie in one row or column, nobody else can use that line.
      medium: The clues begin to lean on each other. Pencil in everyone’s squares, and ask who can fill each row and each column.
      hard: You must see what a square would take from others. If it would leave somebody nowhere to be, cross it out.
      expert: At least once, no direct step is left. Try someone on a square, follow it a short way, and see what breaks.
      beyond-expert: There is exactly one answer, but no short chain of steps will reach it. Expect to try a square and follow it a long way.
    level: Find the square for each person. Take one clue at a time.
    how:
      title: How to solve floor plans
      lede: Each case shows a place from above. Work out which square everyone was on. The clues lead to just one answer, so you never have to guess.
      rules-title: The rules
      legend: Anyone may be on an empty square, or on a thing that the legend says can be stood on. Nobody is on a thing that is blocked.
      areas: Heavy lines are walls and fences. They divide the plan into named areas.
      culprit: The culprit is whoever was alone with the victim or the prize, in an area that held just the two of them.
      pencil: Write a small initial wherever someone might be, and a large one once you are sure. Then cross out the rest of that row and that column.
      shaded:
        beside: Marked squares are beside the table.
        openings: Marked squares are beside the window or the door.
        wall: Marked squares are against a wall.
        corner: Marked squares are corners.
        north: Marked squares are north of {name}.
      stuck:
        list-title: List the squares
        list: Mark every square that fits a person’s clue. If only one is left, they were there.
        line-title: Claim a line
        line: If all of someone’s squares are in one row or column, nobody else was in it. Two people with the same two rows take both.
        fill-title: Ask who can fill a line
        fill: Where there are as many people as rows, every row and column has someone. If only one person can reach a line, they were in it.
        nowhere-title: Leave room for everyone
        nowhere: Cross out a square if being there would leave somebody else with none.
        count-title: Count an area
        count: Once an area has all the people that it may hold, everyone else was elsewhere.
        what-if-title: Ask “what if?”
        what-if: Try someone on a square and follow it. If that breaks a clue, cross the square out. Keep this as a last resort.
    example:
      names: { hall: hall, kitchen: kitchen, garden: garden, chair: chair, table: table, tree: tree, window: window, prize: pie }
      intro: Somebody has cut the pie too soon. The pie takes up a square, just as a person does.
      clues: { a: Ann was sitting on the chair., b: Ben was beside the table., c: Cara was beside the tree. }
      steps:
        a: There is only one chair, so Ann was on b1. Cross out the rest of row 1 and of column b.
        b: Two squares are beside the table, for the third is beyond a wall. One of them, d1, is crossed out, so Ben was on c2.
        c: Of the two squares beside the tree, b4 is crossed out. So Cara was on a3.
        d: One square is left for the pie, and that is d4. Only Cara was in the garden with it, so Cara is the culprit.
  children:
    level:
      one: 1 star
      other: "{count} stars"
    levels:
      "1": There is just one grid. Read each clue, and tick or cross a box.
      "2": Now there is more to match. Take one clue at a time.
      "3": The grids are getting bigger. Look for rows with one box left.
      "4": Some clues help more the second time. Read them again!
      "5": These are the hardest of all. Take your time.
    answer: "My answer:"
    traits: "Picture help ({traits})"
    draw: Draw a picture of the story.
    answers: Did you get it? The things in each row go together.
    how:
      title: How to solve
      lede: Three friends each have one snack. Who has what? The clues will tell you.
      friend: { name: Friend, a: Cat, b: Dog, c: Rabbit }
      snack: { name: Snack, a: apple, b: cake, c: pizza }
      clues: { a: Dog has the cake., b: Cat does not have the apple. }
      question: Who has the apple?
      steps:
        a: Dog has the cake. Find the box where Dog and the cake meet. Put a tick.
        b: Dog has no other snack. No one else has the cake. Put crosses.
        c: Cat does not have the apple. Put a cross in that box.
        d: Cat has one box left. Tick it! Now you can see that Rabbit has the apple.
      more: Big puzzles have more grids. Each grid works the same way.
    grown-up:
      title: For the grown-up
      lede: These puzzles ask a child to read closely, keep track, and give a reason. Each has just one answer, and none needs a guess.
      start-title: Start together
      start: Work through the first puzzle side by side. Name the pictures, read the clues aloud, and let the child make the marks. A pencil and an eraser are all you need.
      stuck-title: When they are stuck
      stuck: Ask before you tell. “What does this clue say?” “Which box is that?” “Is there a row with only one box left?” A clue that was no help at first often helps later.
      wrong-title: When it goes wrong
      wrong: A row of crosses with no tick means a slip. Most come from missing the word “not”. Check each clue against the grid, and let the child find the place.
      pace-title: Keep it fun
      pace: More stars mean more to think about. One or two puzzles at a sitting is plenty. Asking “How do you know?” teaches more than a right answer does.
    progress:
      title: My stars
      lede: Solved a puzzle? Colour in its star!
    certificate:
      title: Puzzle champion
      given: This is to say that
      for: read the clues, thought hard and solved the puzzles in
      signed: Signed

# Covers.
cover:
  subtitle: Logic puzzles to solve with a pencil
  unit:
    one: puzzle
    other: puzzles
  grades: "{from} to {to}"
  answers: Answers included
  largePrint: Large print
  headline: Can you work out who is who?
  blurb:
    one: A handful of clues, an empty grid and exactly one answer. Read closely, cross out what cannot be, and watch the rest fall into place.
    other: A handful of clues, an empty grid and exactly one answer. Read closely, cross out what cannot be, and watch the rest fall into place. These {count} puzzles need no trivia and no luck, only a pencil and a clear head.
  headlines:
    second: Every clue counts
    third: No guessing. Just logic.
    fourth: Sharpen your pencil
  children:
    headline: Can you puzzle it out?
  whodunit:
    subtitle: Whodunits to solve with a pencil
    headline: Can you name the culprit?
    blurb:
      one: Meet the suspects, weigh the clues and cross out what cannot be, until only one of them can have done it.
      other: Meet the suspects, weigh the clues and cross out what cannot be, until only one of them can have done it. These {count} cases need no hunches and no luck, only a pencil and a clear head.
  mystery:
    subtitle: One mystery to solve with a pencil
    headline: Who is behind it all?
    blurb: One detective, {count} cases and someone behind them all. Keep every answer, because each case leads to the finale, and you cannot unmask the mastermind without them.
  mixed:
    subtitle: Logic puzzles to solve with a pencil
    headline: Who was who, and who was where?
    blurb: There are {count} puzzles here, of two kinds. In some you fill in a grid, and in others you place people on a floor plan. Each has exactly one answer, and needs only a pencil and a clear head.
  plan:
    subtitle: Cases to crack with a map and a pencil
    headline: Can you work out who was where?
    blurb:
      one: A floor plan, a few clues and exactly one answer. Put everyone in their place, one to each row and column, and the truth comes out.
      other: A floor plan, a few clues and exactly one answer. Put everyone in their place, one to each row and column, and the truth comes out. These {count} cases need no trivia and no luck, only a pencil and a clear head.
  sample: Try one now
  moreClues:
    one: The last clue is inside.
    other: The other {count} clues are inside.
  proved: Every puzzle has exactly one answer
  guide: A guide shows you how to start
  key: All the answers are at the back
  volume: "Book {number}"

# The archive.
site:
  nav:
    skip: Skip to the content
    main: Main
    more: More
    languages: Languages
    browse: Browse
    how-to-solve: How to solve
    downloads: Books
    make: Make one
    feed: Feed
    progress: Progress
  puzzles:
    one: 1 puzzle
    other: "{count} puzzles"
  clues:
    one: 1 clue
    other: "{count} clues"
  range: "{from} to {to}"
  card: "Logic puzzles · {grade}"
  # What lists say of each family of puzzles.
  families:
    grid:
      title: Zebra puzzles
      size: "{size}"
      of-grade: "{grade} zebra puzzles"
      of-size: "{size} puzzles"
      of-both: "{grade} {size} puzzles"
    plan:
      title: Floor plans
      size: "{size} floor plan"
      of-grade: "{grade} floor plans"
      of-size: "{size} floor plans"
      of-both: "{grade} {size} floor plans"
  plan-guide:
    words: In floor plans
    size: A 9×9 floor plan has nine rows, nine columns and nine people to place.
    start: Try a floor plan
  home:
    eyebrow: Zebra and logic-grid puzzles
    title: Work it out, one clue at a time.
    browse:
      one: See the puzzle
      other: Browse all {count} puzzles
    first: A puzzle to start with
    solve: Solve this puzzle
    collections: Collections
    elsewhere: In other languages
    levels: Choose your level
    levels-text: The grade says how hard you must think. The size says how long it takes.
    proved-title: Exactly one answer
    proved-text: Every puzzle is checked before it is published. Its clues allow one answer and no other.
    graded-title: Grades that hold
    graded-text: A grade names the hardest kind of reasoning that a puzzle needs, whatever its size.
    hints-title: Hints that teach
    hints-text: Stuck? A hint starts from your own marks, and shows the next step and why it follows.
    make-title: Make a puzzle of your own
    make-text: Choose a theme, or paste in your own names and words. Play it, print it or send it to a friend.
  today:
    title: Puzzle of the day
    number: No. {number}
    dated: Daily No. {number} · {date}
    continue: Continue
    calendar: Calendar and times
    streak:
      one: 1 day in a row
      other: "{count} days in a row"
    result: See your result
  random:
    title: Random puzzle
  pick:
    wait: Choosing your puzzle…
    failed: The puzzle could not be chosen for you here, but this one is ready.
  collection:
    eyebrow: Collection
    start: Start with the first puzzle
    filter: Filter and sort
    description:
      one: A logic puzzle with exactly one answer.
      other: "{count} logic puzzles, each with exactly one answer."
  mystery:
    needs:
      one: This case needs the answer to an earlier one
      other: This case needs the answers to {count} earlier ones
    waiting: The board opens when every gap in the clues has its name. Solve each case here, and its answer is carried in.
    ready: Every earlier answer is in the clues
    no-script: Without JavaScript, solve those cases first and keep their answers beside you.
    title: "Case {number}: {title}"
    unsolved: Not solved yet
    solved: "Solved:"
    paper: Solved it on paper?
    answer: "Your answer to {case}"
    choose: Choose the answer
    confirm: Enter it
    wrong: That is not the answer. Look at that case again.
    detective: "On the case: {detective}"
    chapter: Chapter {number}
    finale: The finale
    interlude: What happened next
    ending: How it ended
    locked: Solve {case} to read on.
    decoder: "Clue {number} is in a cipher: {name}"
    key: The key
    stands: stands for
    working: Type the clue in plain words
    tally: "Words right: {right} of {all}"
    decode: Decode it for me
    decoded: "Clue {number} now reads:"
  puzzle:
    number: No. {number} of {count}
    score: Difficulty {score}
    around: More puzzles
    previous: Previous puzzle
    next: Next puzzle
    all: The whole collection
  browse:
    title: All puzzles
    of-grade: "{grade} puzzles"
    of-size: "{size} puzzles"
    of-both: "{grade} {size} puzzles"
    stars:
      one: 1 star
      other: "{count} stars"
    filters: Filters
    family: Kind
    search: Title, or number in its book
    collection: Collection
    size: Size
    grade: Grade
    theme: Theme
    language: Language
    status: Progress
    sort: Order
    any: All
    clear: Clear the filters
    none: No puzzle matches all of these filters.
    failed: The list of puzzles did not load. Check your connection and try again.
    loading: Loading the list…
  status:
    unsolved: Not solved
    new: Not started
    started: Started
    solved: Solved
    on-time: Solved on the day
  sort:
    collection: By collection
    easiest: Easiest first
    hardest: Hardest first
    smallest: Smallest first
    largest: Largest first
    title: By title
  pager:
    label: Pages
    previous: Previous
    next: Next
    title: "{title}, page {page}"
  sale:
    sample: "A sample: {count} of {total} puzzles"
    buy: Buy the book
    lede: Try a few puzzles from each book here.
    unlisted: This site has no list of puzzles. If you have one of our books, scan the code beside a puzzle to play it here.
  downloads:
    title: Books to print
    lede: Each collection is also a book, with room for a pencil and the answers at the back.
    none: There are no books here yet. You can print any puzzle from its own page.
    cover: The cover of {title}
    letter: US Letter
    file: "{paper} PDF"
    facts: "{pages} pages, {megabytes} MB"
  grades:
    title: What the grades mean
    lede: A puzzle is graded by solving it as a person would, always with the simplest step that works. The hardest step that it needs gives the grade.
    beginner: Every clue is plain. It says that two things go together, that they do not, or that one comes directly after another. Mark what you read, fill in the last cell of a row, and carry each match across.
    easy: Simple steps, with many kinds of clue, such as “next to”, “somewhere before” and “either … or”. Read each clue again as your marks grow.
    medium: Somewhere you must reason through a clue, follow a chain of comparisons, or put two clues about one thing together.
    hard: You must spot patterns in the grid, such as two things with no option in common, or two things that share the same two options.
    expert: At least once, no direct step is left. Try one option, follow it a short way to a contradiction, and cross it out.
    beyond-expert: There is exactly one answer, but no short chain of steps will reach it. Expect to try an option and follow it a long way.
    size-title: Size is not difficulty
    size-text: A 5×4 puzzle has five places and four categories to match with them. A larger puzzle takes longer, but its steps need not be harder.
    score-title: The difficulty number
    score-text: This number puts the puzzles of one grade in order. It rates the puzzle, not the solver. It comes from the clues, the steps that the solution takes, and how few moves are open at the hardest point.
  solve:
    title: How to solve
    lede: Each thing goes with exactly one thing from every other category. The clues are enough to find every match, and you never have to guess.
    marks-title: Two marks
    cross: A cross says that two things do not go together.
    tick: A tick says that they do. It also crosses out the rest of its row and column in that block.
    table: Puzzles about a row of places often use a table instead, with the options for each place. Cross them out until one is left.
    example-title: A small puzzle, step by step
    step: Step {number}
    figure: The grid after step {number}
    answer: The answer
    ladder-title: When you are stuck
    ladder-text: Try these in order. After each new mark, go back to the top.
    reread-title: Read the clues again
    reread: A clue often says more once you have some marks. If one thing comes before another, it cannot be last, and the other cannot be first.
    last-title: Look for the last cell
    last: When a row or column of a block has only one empty cell and no tick, that cell is the match.
    carry-title: Carry a match across
    carry: If A goes with B, and B does not go with C, then A does not go with C.
    through-title: Reason through a clue
    through: If A is either B or C, and neither of those can be D, then A is not D. Two clues about one thing often work together, too.
    patterns-title: Compare the options
    patterns: Two things with no option in common cannot go together. If two things share the same two options, nothing else can have either.
    what-if-title: Ask “what if?”
    what-if: Pencil in one option and follow it. If it breaks a clue, cross it out. Keep this as a last resort.
    start: Try a puzzle
  missing:
    title: This page has been ruled out
    text: There is nothing at this address. It may be mistyped, or the puzzle may have left the archive.
    home: Go to the home page
  embed:
    title: Put this puzzle on your own page
    text: Paste this into your page’s HTML.
    credit: Open this puzzle at {name}
  progress:
    title: Your progress
    no-script: Your games are kept by your browser, so this page needs JavaScript.
    figures:
      current: Days in a row
      best: Longest streak
      solved: Puzzles solved
    rhythm: Monday’s is the gentlest and Sunday’s the hardest. Solve each on its own day to keep your streak.
    earlier: The month before
    later: The month after
    times: Your times
    no-times: Solve a puzzle, and your time will be here.
    kind: Size and grade
    solved: Solved
    best: Best unaided
    median: Typical
  tutorial:
    title: Learn by playing
    table-title: The table
    table: Each column is one place, and lists all that could be there. Cross options out, and tick the one that is left.
    grid-title: The grid
    grid: Each cell is where two things meet. Tick it if they go together, and cross it if they do not.
    liar-title: The liar
    liar: Only the culprit lies. So a true statement clears its speaker, and a false one gives the speaker away.
    plan-title: The floor plan
    plan: Each card says where someone was. Here the right person is chosen for you. In a real puzzle, you tap their card.
    plan-link: Learn to play
    house:
      title: The Cut Pie
      intro: Somebody has cut the pie too soon. Find where everyone was, and where the pie was.
      question: Who was alone with the pie?
      answer: Cara was alone with the pie in the garden, and left a trail of crumbs.
      prize: Pie
      the-prize: the pie
      why:
        chair: Ann was on the chair, and there is only one.
        table: Nobody else can be in Ann’s row or column. Ben was beside the table, which means one square away with no wall between. That is c3 or d3.
        row: Either way, Ben was in row 3. So nobody else was.
        tree: Cara was beside the tree. There is a wall before b1, a2 is in Ann’s column, and b3 is crossed out. That leaves c2.
        column: Cara takes column c, so only one of Ben’s maybes is left.
        prize: The pie takes a square, just as a person does, and only b4 is free. Whoever is in the same area is the culprit.
      how:
        chair: With the {pen} pen, tap the framed square.
        table: Choose the {pen} pen and tap both squares, to pencil him in.
        row: Choose the {pen} pen and tap b3, to cross it out.
        tree: Choose the {pen} pen, and tap c2.
        column: With the {pen} pen, tap d3.
        prize: With the {pen} pen, tap b4.
    case:
      title: The Last Slice
      intro: The last slice of cake has gone. Ann, Ben and Cara were each in a different place. The culprit lies, and the others tell the truth.
      question: Who took the cake?
      answer: Cara took the cake from the kitchen, and still has icing on her sleeve.
      suspect:
        name: Suspect
        a: Ann
        b: Ben
        c: Cara
        who: "{item}"
        is: is {item}
        isNot: is not {item}
        mention: "{item}"
      place:
        name: Place
        a: garden
        b: kitchen
        c: library
        who: the one in the {item}
        is: was in the {item}
        isNot: was not in the {item}
        mention: the {item}
      clues:
        seen: Ann was in the garden.
        truth: Ben says, “Ann was in the garden.”
        lie: Cara says, “I was in the library.”
        denial: Ann says, “Ben was not in the garden.”
  meanings:
    title: What each clue means
    lede: A clue means just what it says. The order of its words tells you nothing, and nor does the story.
    groups:
      matches: Who has what
      order: Places and order
      choices: Choices
      more: In whodunits and magazine puzzles
    same:
      clue: Ann keeps the cat.
      means: Tick Ann with the cat. Nobody else has the cat, and Ann has no other pet.
    not:
      clue: The baker does not keep the dog.
      means: Cross out the baker with the dog.
    joined:
      clue: The baker, who isn’t Ann, arrived before the vet.
      means: "One clue may join several facts, and all of them are true. Mark each in turn: the baker is not Ann, and the baker came earlier than the vet. Ann may still be the vet."
    several:
      clue: Three of the neighbours are Ann, the baker and the cat’s owner.
      means: These are three different people, so cross out each pair of them. Some puzzles say “are all different”, which means the same.
    directly:
      clue: Ann lives directly to the left of the baker.
      means: Nobody is between them. So Ann is not at the right end, and the baker is not at the left end. Left is your left, as you look at the page.
    somewhere:
      clue: Ann lives somewhere to the left of the baker.
      means: They may be next door or far apart. “Before”, “older than” and “paid less than” work the same way.
    beside:
      clue: Ann lives next to the baker.
      means: They are side by side, and Ann may be on either side. “Beside” and “next door to” mean the same. A row does not wrap round, so its two ends are not neighbours.
    between:
      clue: From left to right come Ann, the baker and the cat’s owner.
      means: Three people stand in that order. Others may be among them, unless the clue says that they are side by side.
    gap:
      clue: Ann arrived two hours after the baker.
      means: The gap is exact. If a clue says only that two are so far apart, or how many are between them, either may come first.
    end:
      clue: Ann lives at one end of the row.
      means: She is first or last. Cross out every place in between.
    either:
      clue: Ann is either the baker or the cat’s owner.
      means: "If one half is false, the other is true. You need not ask whether both could be: the answer is the same in either reading. Where a clue adds “but not both”, use that too."
    neither:
      clue: Neither Ann nor the baker keeps the cat.
      means: "Cross out the cat for both. You need not ask whether Ann could be the baker: the answer is the same in either reading. Where a clue says that they are different people, use that too."
    pairs:
      clue: Of Ann and the baker, one keeps the cat and the other lives in the red house.
      means: Ann is not the baker, and the cat is not in the red house. The clue does not say which is which, but once you know one half you know the other.
    if:
      clue: If Ann keeps the cat, then the baker lives in the red house.
      means: "It works backwards too: if the baker lives elsewhere, Ann has no cat. If Ann has no cat, it tells you nothing."
    trait:
      clue: Whoever was in the attic is left-handed.
      means: Look at the cards, which list every trait. Cross out the attic for everyone who is not left-handed.
    sum:
      clue: Ann and the baker paid £30 between them.
      means: Find the pairs of amounts that fit, and cross out the rest for both. “Twice as much” works the same way.
    count:
      clue: Exactly two of these three are true.
      means: Once you find the false one, the others are true. Once you find two true ones, the third is false.
    says:
      clue: Ann says, “I was in the hall.”
      means: The culprit’s statement is false, and everyone else’s is true. Suppose that one suspect is lying, and believe the rest. If that breaks a clue, that suspect is innocent.
  offline:
    title: You are offline
    text: This page is not kept on your device. It will open when you have a connection again.
    kept: Puzzles that you can play now
    retry: Try again

# The player.
play:
  clues:
    heading: Clues
    all: Show all
    broken: Your marks break this clue.
  blank: A blank grid to solve the puzzle on
  answer: The answer
  solution: The worked solution
  unfinished: The steps stop here. The rest of this puzzle needs a longer search than we can write out.
  reply: "{question} Answer: {reply}."
  soFar: Your answer so far
  notes: Notes
  timer: Time spent
  next: "Next: {title}"
  usage: Tap a cell once for a cross, twice for a tick, or drag to cross out a run. Tap a clue to light it, and again to strike it out.
  keys: "Keys on the board: arrows move, Space uses the chosen pen, X crosses, O ticks, P pencils, Delete rubs out, H gives a hint, C checks, and Ctrl+Z undoes. A right click ticks."
  unsaved: This browser is not saving your game. You can play on, but your marks will be lost when you leave the page.
  item: "{category} {item}"
  cell: "{b} with {a}"
  separator:
    cells: "; "
    numbers: ", "
  views:
    label: View
    table: Table
    grid: Grid
  pens:
    label: Pen
    cycle: Both
    cross: Cross
    tick: Tick
    pencil: Pencil
  tools:
    undo: Undo
    redo: Redo
    check: Check
    hint: Hint
  settings:
    autoCross: A tick crosses out its row and column
    timer: Show the timer
    flagBroken: Flag a clue that my marks break
  signs:
    blank: blank
    cross: crossed
    auto: crossed by a tick
    tick: ticked
    pencil-cross: crossed in pencil
    pencil-tick: ticked in pencil
  states:
    plain: "{cell}: {sign}"
    target: "{cell}: {sign}, decided by this step"
    used: "{cell}: {sign}, used by this step"
    wrong: "{cell}: {sign}, your mark is wrong"
    right: "{cell}: {sign}, your mark is right"
    clash: "{cell}: {sign}, clashes with another tick"
  actions:
    cells: Show the cells
    reason: Show why
    apply: Mark it for me
    erase: Rub them out
    eraseOne: Rub it out
    rewind: Undo to before it
    check: Check my marks
    close: Close
    stay: Keep trying
    compare: Show the answer
    walk: Step through it on the board
    steps: Show the steps
    forward: Next step
    back: Step back
    again: Play again
    restart: Restart
    give-up: Give up and compare
    print: Print
    print-answer: Print with the answer
    share: Share your result
    project: Show on a projector
    leave: Leave the projector view
    swap: Switch to it
  hint:
    heading: Hint, part {stage} of 3
    onGrid: This step needs the grid, so that is shown for now.
    clues:
      one: Look at clue {last}.
      other: Look at clues {others} and {last} together.
    marks: The next step needs no clue. Look at the marks that you have under “{category}”.
    cells:
      one: "You can decide the lit cell: {cells}."
      other: "You can decide the lit cells: {cells}."
    mistake: A mistake comes first
    unreached: The hints did not load. Check your connection and reload the page.
    wrongTick: "This tick is wrong: {cells}."
    wrongCross: "This cross is wrong: {cells}."
    stuck: "No short chain of reasoning leads on from here. Try this cell: {cells}."
    gift: "The answer has a tick here: {cells}."
  check:
    heading: Your marks
    empty: There is nothing to check yet. Pencil marks are not checked.
    right:
      one: Your one mark is right.
      other: All {count} of your marks are right.
    wrong:
      one: "One mark is wrong: {cells}."
      other: "{count} marks are wrong: {cells}."
    onGrid: Switch to the grid to see the marks that the table has no cell for.
  confirm:
    heading: Give up?
    text: You will see the answer beside your own marks, and this try will not count as solved.
  compare:
    heading: The answer is on the board
    tally: "Your marks: {right} right, {wrong} wrong."
    key: Your right ticks are green. Cells that you marked wrongly have a red frame.
    blank: You had made no marks to compare.
  walk:
    heading: Step {step} of {steps}
  end:
    solved: Solved!
    complete: Complete
    alone: You took {time}, with no hints.
    helped:
      one: You took {time}, with one hint.
      other: You took {time}, with {count} hints.
    seen: You saw the answer first, so this try does not count as solved.
    notYet: Not quite
    full: Every item is matched, but at least one tick is wrong.
    peeked: "You took {time}, with help: you had seen the answer or its steps."
    inTime: You opened it on {date}, so it counts for that day in your streak.
    late: This was the puzzle of {date}, so it is too late to count in your streak.
  progress:
    heading: Export and import
    about: Your games, streak and times are saved in this browser only. Export them to keep a copy or to move them to another device.
    export: Export progress
    import: Import progress
    exported:
      one: Exported one game.
      other: Exported {count} games.
    nothing: There are no saved games to export yet.
    taken:
      one: Imported one game.
      other: Imported {count} games.
    kept:
      one: One game was already as far along here.
      other: "{count} games were already as far along here."
    damaged:
      one: One game was damaged and was left out.
      other: "{count} games were damaged and were left out."
    unsaved:
      one: One game could not be saved, because this browser's storage is full or blocked.
      other: "{count} games could not be saved, because this browser's storage is full or blocked."
    unreadable: That is not a progress file. Choose a file that “Export progress” made.
    newer: That file comes from a newer version of this site, so it cannot be read here.
    fragile: Safari clears them after seven days without a visit, unless you add this site to your Home Screen.
  story: The story
  failed: The board did not load. Check your connection and reload the page, or solve the puzzle on paper.
  result:
    alone: No hints
    hints:
      one: 1 hint
      other: "{count} hints"
    peeked: Saw the solution
    copied: "Copied:"
  tutor:
    heading: Your turn
    cross:
      one: Tap the framed cell once, to cross it out.
      other: Tap each framed cell once, to cross it out.
    tick:
      one: Tap the framed cell twice, to tick it.
      other: Tap each framed cell twice, to tick it.
    both: "Mark the framed cells: once for a cross, twice for a tick."
    done: You made every mark yourself. In a real puzzle, Hint gives the same help when you ask.
  cards:
    heading: Cards
    value: Value {value}
  culprit:
    name: the culprit
    table: What you know of the culprit
    look: The next step needs no clue. Look at what you know of the culprit.
    heading: Who did it?
    accuse: The grid is complete. Make your accusation.
    innocent: "{name} is innocent. That counts as a hint."
    suspected: You have ticked {name} as the culprit.
    early: Complete the grid, and then you can make your accusation.
  otherBoard: "You have another board of this puzzle (ticks: {ticks}, crosses: {crosses})."

# The player of floor plans. A key that `play` has too takes its place.
planPlay:
  blank: The floor plan
  usage: Choose someone by their card, then tap a square to place them, or drag them there. Drag along empty squares to cross them out.
  keys: "Keys on the plan: arrows move, S or a digit chooses someone, Space uses the chosen pen, O places, X crosses, M marks a maybe, N a not, Delete rubs out, H gives a hint, C checks, and Ctrl+Z undoes. A right click crosses."
  cell: "{name} at {cell}"
  north: "N"
  actions:
    cells: Show where
  alone: Was alone with the culprit.
  start: Choose someone, then tap a square.
  roster: Who to place
  forAll: For everyone
  done: Tick off clue {number}
  pens:
    place: Place
    maybe: Maybe
    not: Not
  legend:
    open: Can be stood on
    blocked: Cannot be stood on
    edges: In the walls
  settings:
    autoCross: Placing someone crosses out their row and column
  columns:
    who: Who
    cell: Square
    area: Where
  # What a screen reader says of a square, in parts.
  describe:
    named: "{name}: {list}"
    outside: outside
    blocked: blocked
    walls:
      one: wall {ways}
      other: walls {ways}
    edge: "{name} {way}"
    and: " and "
    north: north
    east: east
    south: south
    west: west
    placed: "{name} is here"
    cross: crossed out
    auto: in someone’s row or column
    maybe: maybe {names}
    not: not {names}
    target: decided by this step
    used: used by this step
    wrong: your mark is wrong
    right: your mark is right
    clash: shares a row or column
  moves:
    placed: "{name} is at {cells}."
    lifted: "{name} is off the plan."
    crossed: "Crossed out: {cells}."
    maybe: "{name} may be at {cells}."
    not: "{name} is not at {cells}."
    erased: "Rubbed out: {cells}."
    many: "{count} marks have changed."
    clash: "{name} shares a row or column with {others}."
    blocked: "Nobody can be at {cell} ({thing})."
    outside: "{cell} is outside the plan."
    taken: "{name} is already at {cell}."
  hint:
    wrongCross: "This should not be ruled out: {cells}."
    wrongTick: "This place is wrong: {cells}."
    stuck: "No short chain of reasoning leads on from here. Try this: {cells}."
    gift: "The answer has {cells}."
  check:
    empty: There is nothing to check yet. Maybes are not checked.
  compare:
    key: People whom you placed rightly have a green frame. Squares that you marked wrongly have a red one.
  end:
    full: Everyone has a place, but at least one is wrong.
  culprit:
    accuse: Everyone is in the right place. Make your accusation.
  otherBoard: "You have another board of this puzzle (placed: {ticks}, crosses: {crosses})."

# The page that makes puzzles.
make:
  title: Make a puzzle
  lede: Choose a theme, or paste your own lists. The puzzle is made and checked in your browser, and your words never leave it.
  noScript: This page makes puzzles in your browser, so it needs JavaScript. The puzzles in the archive can be read and printed without it.
  form:
    words: The words
    fromTheme: A theme
    fromLists: My own lists
    theme: Theme
    variant: Variant
    anyVariant: Any
    language: Language of the clues
    lists: Your lists
    example: "Name\tInstrument\tSnack

      Amara\tflute\tapple

      Ben\tdrum\tcracker

      Chen\tviolin\tyoghurt

      Dina\ttrumpet\tpear"
    listsHelp: "Paste columns from a spreadsheet, or type them with commas between. Put each list's name on top. A name may carry its phrase, as in “Word: spelt {slot}”. The rows are not the answer, so any order will do."
    found: "Lists found: {lists}."
    unreadable: These lists cannot be used yet.
    tooSmall: A puzzle needs at least two lists of three items each.
    noThemes: This language has no themes here. Paste your own lists.
    offline: The themes could not be loaded. Check your connection and try again.
    axis: Put in order by
    numbered: No order
    shape: The puzzle
    positions: Positions
    categories: Categories
    grade: Grade
    heading: Title (optional)
    seed: Seed (optional)
    make: Make a puzzle
    sheets: Sheets
    makeSet: Make a class set
    empty: Paste or type your lists first.
    badSheets: Ask for 2 to {most} sheets.
    devices: More kinds of clue
    children: "For young children: simple words, large type and large cells"
    pictures: Pictures for the words that have one
    search: Find a picture
    searchHelp: Type one of these words in your lists to get its picture.
    searchNone: No picture suits that word. Try another English word.
    noPictures: The pictures could not be loaded. Check your connection and try again.
  faults:
    long: Cell {cell} is too long. Shorten it to {most} characters or fewer.
    unnamed: A column has no name. Type one in cell {cell}, or clear the column.
    repeat: In cell {cell}, “{item}” comes a second time in “{name}”. Remove one, or tell them apart with an initial.
    colon: The name in cell {cell} has a colon in it. Take the colon out, or follow it with a phrase that has {slot} in it.
    short: “{name}” needs at least {least} items. Add more from cell {cell} down, or remove the column.
    twins: Two columns are called “{name}”. Rename one of them.
    few: A puzzle needs at least two lists. Give each a column, with its name on top and its items below.
    quote: In row {row}, a quotation mark opens but does not close. Remove it.
    empty: There is nothing in the lists. Give each a column, with its name on top and its items below.
    large: The lists are too large. Keep only the rows and columns that the puzzles need.
    headless: Row {row} holds items, not headings. Add a row above it with a name for each column.
    slot: The phrase in cell {cell} must have {slot} once, and no other braces.
    names: No names could be read. Put one name on each line, or choose the column that has them.
    ids: The column “{name}” holds ids or e-mail addresses, which are never printed. Choose a column of names.
    column: The list has no column “{name}”. Choose again.
    level: "{name} has the level “{text}”, in cell {cell}. Give a grade such as Easy, a number from 1 to 5, or a size such as 4x3."
  work:
    making:
      one: Making your puzzle…
      other: Making {count} different puzzles…
    cancel: Cancel
    cancelled: Cancelled.
    failed: The puzzle could not be made.
    exhausted: This size and grade have only {count} different puzzles. Ask for fewer, or for a larger size.
  share:
    link: Share link
    copy: Copy link
    copied: The link is copied. It holds the whole puzzle, so anyone who opens it can also see the answer.
    selected: The link is selected. Copy it from the box.
    download: Download
    print: Print
    made: Checked to have exactly one solution. Made from the seed {seed}.
    opened: Checked to have exactly one solution.
  set:
    ready:
      one: One sheet and its key
      other: "{count} different sheets and their key"
    print: Print the class set
    copies: "{count} sheets and their key"
    sheets: Only the sheets
    key: Only the key
  book:
    title: Cover and contents for a book
    subtitle: Subtitle (optional)
    author: Author (optional)
    mixed: Mix in other themes that fit
    worked: Worked solutions at the back
    count: Puzzles
    make: Make a book
    badCount: Ask for 2 to {most} puzzles.
    print: Print or save the book
  kept:
    title: Your class sets and books
    help: They are kept in this browser, with any pupils’ names, until you delete them.
    set: Class set of {count}
    book: Book of {count}
    delete: Delete
    confirm: Delete “{title}” and its answers for good?
    unsaved: This browser would not keep it. Print it, or save it as a PDF, before you leave this page.
    absent: That class set or book is not kept in this browser.
  paper:
    size: Paper
    setting: Setting the pages…
    pages: "{count} pages."
    save: For a PDF, choose “Save as PDF” in the print dialog.
    doubled: Each pupil has two, so print them on one side.
    misfit: These puzzles do not fit the paper. Choose a smaller size, or shorter words.
    failed: The pages could not be set. Check your connection and reload this page. Your puzzles are kept.
  handout:
    facts: "{grade} · {size}"
    seed: "{theme} · {size} · Seed: {seed}"
  link:
    title: A shared puzzle
    noScript: The puzzle is packed inside this page's address, and opening it needs JavaScript.
    opening: Opening the puzzle and checking it…
    empty: "This address holds no puzzle. Ask for the whole link, with everything after the # sign."
    damaged: This link is damaged or cut short. Ask for it again, and copy all of it.
    oversized: This link is too large to be a puzzle, so it was not opened.
    newer: This link comes from a newer version of the site, so it cannot be opened here.
    unsound: The puzzle in this link does not have exactly one solution, so it cannot be played.
    slow: The puzzle in this link took too long to check, so it was not opened.
    failed: The puzzle could not be opened. Check your connection and reload the page.
    makeOwn: Make your own puzzle
  notes:
    title: Row {row} is taken as the headings, and what is above it as a title.
    headings: Row {row} is taken as the headings ({names}). If those are items, add a row of headings above them.
    across: The lists run along the rows, so the first cell of each row is taken as a list's name.
    footer: From row {row} on, the rows are taken as totals or a footer, and are left out.
    comment: Row {row} (“{text}”) is taken as a comment, and is left out.
    rule: Row {row} is a ruled line, as in a Markdown table, and is left out.
    units: Row {row} (“{text}”) is taken as units, and is left out.
    repeated: Row {row} repeats the headings, and is left out.
    lone: Row {row} has only “{text}”, which is taken as an item. If it is a subheading, remove it.
    error: Cell {cell} shows the error {text}, and is left out.
    more: "{count} more rows or cells are left out or in doubt in the same ways."
    reordered: "“{name}” is put in order: {order}."
    twoWays: In “{name}”, “{item}” can be read in two ways, so the clues count places in the order {order}.
    short: Row {row} (“{text}”) is short of a cell, with {count} for {needed} headings, and is left out. Is a comma missing?
    shortKept: Row {row} (“{text}”) is short of a cell, with {count} for {needed} headings. They go under the first headings.
    overfull: Row {row} (“{text}”) has more cells than there are headings, and is left out. Put quotation marks round an item that has a comma in it.
    remarks: The column at cell {cell} (“{name}”) is taken as remarks, and is left out.
    identifiers: The column at cell {cell} (“{name}”) holds ids or e-mail addresses, and is left out.
    numbering: The column at cell {cell} (“{name}”) only numbers the rows, and is left out.
    tooFew: The column at cell {cell} (“{name}”) has fewer than 3 different items, and is left out.
    shortColumn: The column “{name}” ends before cell {cell}, and is left out, since {size} needs {least} items.
    noRoom: The column at cell {cell} (“{name}”) is left out, since {size} has no room for it.
    queue: "{size} needs one more list than there are, so numbered places are added. {other} has none."
    noPicture: There is no picture for {words}.
    drawn: "{size} has no room for every column, so each puzzle draws its own from those at {cells}."
    nameColumns: The names come from {columns}.
    levelColumns: The levels come from {columns}.
    unusedLevels: The column “{name}” ({text}) is not used. A level is a grade such as Easy, a number from 1 to 5, or a size such as 4x3.
    noPupil: Row {row} (“{text}”) is not a pupil, and gets no sheet.
    nameless: Row {row} has no name, and gets no sheet. An id or an e-mail address is never printed.
    sameName: "More than one pupil is called “{name}”. The key tells their sheets apart by number: {sheets}."
  devices:
    traits: Traits
    second-order: A second order
    sums: Sums
    counts: “Exactly two are true”
    liar: A liar
  class:
    title: Names and levels for a class set
    pupils: Class list (optional)
    help: Put one name on each line. To give each pupil a level, paste two columns headed Name and Level.
    found:
      one: "One name: {first}."
      other: "{count} names, from {first} to {last}."
    level: "{name} has a level that this size does not offer. Use one of these numbers or names: {grades}."
    size: "{name} is to have the size {size}, which these words cannot fill. Give a smaller one."
    columns:
      names: Names from
      surnames: Surnames from
      levels: Levels from
      found: Find it for me
      none: None
    also: Also {grade}
    same: One puzzle for all at the same level
    solutions: Worked solutions in the key

# The make page for floor plans. A key that `make` has too replaces it there.
planMake:
  title: Make a floor plan
  lede: Choose a setting and a size. The plan, its suspects and their clues are made and checked in your browser.
  setting: The setting
  side: "{size}, with {count} to place"
  form:
    offline: The settings could not be loaded. Check your connection and try again.
    make: Make a floor plan
  book:
    mixed: Mix in the other settings
  paper:
    misfit: These plans do not fit the paper. Choose a smaller size.
  class:
    size: "{name} is to have the size {size}, which this setting does not have. Give one from the list of sizes."
  faults:
    level: "{name} has the level “{text}”, in cell {cell}. Give a grade such as Easy, a number from 1 to 5, or a size such as 5x5."

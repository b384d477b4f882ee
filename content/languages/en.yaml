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
  list: { between: ", ", last: ", and " }
  either: either {a} or {b}
  neither: neither {a} nor {b}
  places: { one: "{n} {place}", other: "{n} {places}" }
  minutes: { one: "{n} minute", other: "{n} minutes" }
  hours: { one: "{n} hour", other: "{n} hours" }
  years: { one: "{n} year", other: "{n} years" }
  singulars: { s: "", ss: ss, ches: ch, xes: x, nnies: nny, feet: foot, pence: penny, lbs: lb }
  units: [ft, in, lb, oz, mph, pt, yr]
  words: { person: person, people: people, which: Who, is: is, are: are, of: for, place: place, places: places }
  once: Everything listed is used exactly once, so no two {people} share anything.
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
    allDifferent:
      - "{list} {are} {n} different {people}."
      - "{list} {are} all different {people}."
    either:
      - "{a} either {b.is} or {c.is}, but not both."
      - "{a} {b.either}, but not both."
      - "{a} {is} either {b.name} or {c}, but not both."
    eitherOf:
      - "{a} {b.either}."
      - Either {b} or {c} {a.is}.
    pairs:
      - Of {a} and {b}, one {c.is} and the other {d.is}.
      - "{a} and {b} {are} different {people}: one {c.is} and the other {d.is}."

  axes:
    row:
      words: { verb: is, in: in }
      rule: The {places} are numbered 1 to {last}, from left to right as you face them.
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
          - "{a} {verb} directly beside {b}, on one side or the other."
          - "{a} and {b} {are} side by side, in either order."
        apart:
          - There {inner.are} exactly {inner} between {a} and {b}, in either order.
          - "{a} {verb} either to the left or to the right of {b}, with exactly {inner} between them."
        end:
          - "{a} {verb} at one of the two ends of the row."
          - "{a} {verb} {in} either the first {place} or the last."
        odd: ["{a} {verb} {in} an odd-numbered {place}.", "{a} {verb} {in} one of the odd-numbered {places}."]
        even: ["{a} {verb} {in} an even-numbered {place}.", "{a} {verb} {in} a {place} with an even number."]

    floor:
      words: { verb: is, place: floor, places: floors }
      rule: The {places} are numbered from 1 at the bottom to {last} at the top.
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
          - "{a} {verb} either directly above or directly below {b}."
          - "{a} and {b} {are} on neighbouring {places}, in either order."
        apart:
          - "{a} {verb} exactly {gap} above or exactly {gap} below {b}."
          - "{a} {verb} either exactly {gap} below or exactly {gap} above {b}."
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
          - "{a} {verb} either directly {before} or directly {after} {b}."
          - "{a} and {b} {are} in neighbouring {places}, in either order."
        apart:
          - "{a} {verb} either {before} or {after} {b}, with exactly {inner} between them."
          - There {inner.are} exactly {inner} between {a} and {b}, in either order.
        end:
          - "{a} {verb} either first or last."
          - "{a} {is} in either the first {place} or the last."
        odd: ["{a} {is} in an odd-numbered {place}.", "{a} {is} in one of the odd-numbered {places}."]
        even: ["{a} {is} in an even-numbered {place}.", "{a} {is} in a {place} with an even number."]

    time:
      words: { verb: comes, place: time, places: times }
      rule: The {places} run from {first}, the earliest, to {last}.
      who: the {person} at {item}
      is: "{verb} at [{item}]"
      isNot: "{is} not at {item}"
      sentences:
        before:
          - "{a} {verb} at some point before {b}."
          - "{b} {verb} at some point after {a}."
        between:
          - "{b} {verb} at some point after {a} and at some point before {c}."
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
          - "The {places} {of} {a} and {b} {are} exactly {gap} apart, in either order."
        apart: *timeApart
        end:
          - "{a} {verb} either first or last."
          - "{a} {verb} either earliest or latest of all."

    amount:
      words:
        { verb: has, place: amount, places: amounts, less: less, more: more, least: the least, most: the most }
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
          - "The {places} {of} {a} and {b} {are} exactly {gap} apart, in either order."
        apart: *amountApart
        end:
          - "{a} {verb} either {least} or {most}."
          - "{a} {verb} either {most} or {least} of all."

    price:
      like: amount
      words: { verb: costs, place: price, places: prices }
      who: the {person} at {item}
      isNot: "{is} not priced at {item}"

    age:
      like: amount
      words:
        { verb: is, place: age, places: ages, of: of, less: younger, more: older, least: the youngest, most: the oldest }
      who: the {person} aged {item}
      isNot: "{is} not {item}"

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
          - The difference in {place} between {a} and {b} is exactly {gap}, in either order.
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
      allDifferent: ["No two of {list} go together.", "{list} are all in different groups."]
      either: ["{a} {b.either}, but not both.", "{a} either {b.is} or {c.is}, but not both."]
      pairs:
        - Of {a} and {b}, which are in different groups, one {c.is} and the other {d.is}.
        - "{a} and {b} are in different groups: one {c.is} and the other {d.is}."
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

# Worked solutions and hints.
steps:
  space: " "
  sentence: "{text}."
  list: { comma: ", ", pause: ", ", and: "{a} and {b}", or: "{a} or {b}", also: "{a}, and {b}" }
  numbered: "{category} {item}"
  toldApart: "{item} ({category})"
  same:
    is: "{a} is {b}"
    isNot: "{a} is not {b}"
    only: "{a} can only be {b}"
  goes:
    is: "{a} goes with {b}"
    isNot: "{a} does not go with {b}"
    only: "{a} can only go with {b}"
  row:
    in: in
    is: { one: "{item} is {in} {place}", other: "{item} are {in} {place}" }
    isNot: "{item} is not {in} {place}"
    neither: "neither {a} nor {b} is {in} {place}"
    none: "none of {list} is {in} {place}"
    only: "{item} can only be {in} {place}"
    onlyHere: "only {item} can be {in} {place}"
    restate:
      before: Clue {number} puts {a} somewhere left of {b}
      between: Clue {number} puts {b} somewhere right of {a} and somewhere left of {c}
      directly: Clue {number} puts {a} directly left of {b}
      offset: Clue {number} puts {a} exactly {gap} places left of {b}
      nextTo: Clue {number} puts {a} and {b} side by side
      apart: Clue {number} puts {a} exactly {gap} places from {b}
      end: Clue {number} puts {a} at one end
      odd: Clue {number} gives {a} an odd number
      even: Clue {number} gives {a} an even number
  floor:
    in: "on"
    is: { one: "{item} is {in} {place}", other: "{item} are {in} {place}" }
    isNot: "{item} is not {in} {place}"
    neither: "neither {a} nor {b} is {in} {place}"
    none: "none of {list} is {in} {place}"
    only: "{item} can only be {in} {place}"
    onlyHere: "only {item} can be {in} {place}"
    restate:
      before: Clue {number} puts {a} somewhere below {b}
      between: Clue {number} puts {b} somewhere above {a} and somewhere below {c}
      directly: Clue {number} puts {a} directly below {b}
      offset: Clue {number} puts {a} exactly {gap} levels below {b}
      nextTo: Clue {number} puts {a} directly above or below {b}
      apart: Clue {number} puts {a} exactly {gap} levels from {b}
      end: Clue {number} puts {a} at the top or the bottom
      odd: Clue {number} gives {a} an odd number
      even: Clue {number} gives {a} an even number
  restate:
    either: Clue {number} matches {a} with either {b} or {c}, not both
    pairs: Clue {number} matches one of {a} and {b} with {c}, and the other with {d}
  quote: "Clue {number} says: “{text}”"
  byClue: By clue {number}, {result}.
  cited: "{fact} (clue {number})"
  plain: { because: "{uses}, so {result}.", so: "So {result}." }
  again: { because: "{uses}, so by clue {number}, {result}.", so: "So by clue {number}, {result}.", also: "Clue {number} also means that {result}." }
  together:
    because: "{uses}, so for both clues to hold, {result}."
    so: For both clues to hold, {result}.
  onlyLeft: Only {option} is left for {item}.
  leaves: That leaves only {option} for {item}.
  eliminated: By elimination, {result}.
  pair: "{limit}. That uses up both, so {result}."
  triple: "{limit}. That uses up all three, so {result}."
  nothingShared: "{limit}, but {uses}. So {result}."
  suppose: Suppose that {fact}.
  clash: But {fact}, which is a contradiction.
  noPlace: But now there is nowhere left for {item}.
  noOption: But now nothing under “{category}” is left for {item}.
  refuted: So, after all, {fact}.
  markFirst: { one: "First mark what clue {list} tells you.", other: "First mark what clues {list} tell you." }
  noHint: No simple first step is known for this puzzle.

# `export`, and what `new` prints.
export:
  facts: "{grade} · {size}"
  category: "{name}: {items}"
  between: ", "
  betweenCommas: "; "
  clues: Clues
  answer: Answer
  reply: "{question} {reply}"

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
    solution: Solution p. {page}
    answer: Answer p. {page}
  hints:
    title: Hints
    lede: Each hint is the first real step of its puzzle. Read it, then go back and try again.
  solutions:
    title: Worked solutions
    lede: One way through each puzzle, a step at a time. Yours may be different and just as good.
  answers:
    title: Answers
    lede: Each row of a table is one set of things that go together.
  how:
    marks-title: The grid and the table
    grid: The grid has a cell for every pair of things. Put a cross where two things cannot go together, and a tick where they must. Heavy lines divide the grid into blocks. Each row and column of a block has just one tick, so a tick lets you cross out the rest of both.
    table: The table has a cell for each part of the answer. Pencil in the options that are left, and cross them out until one remains. It suits puzzles about a row of places, and those too large for a grid.
    figures: Each picture shows the grid after one step. The cells that the step decides are shaded.
    answer: "Now copy the ticks into the table, and the question has its answer: {answer}."
    done: Now copy the ticks into the table, and the puzzle is solved.
    words-title: What the clues mean
    order: “Directly” means that there is nothing in between. “Somewhere” allows any distance.
    next: “Next to” may be on either side. The story always says which end comes first.
    either: “Either … or” means one of the two, and never both.
  worksheet:
    title: Logic puzzles
    name: Name
    date: Date
    key: Teacher’s key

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
  sample: Try one now
  moreClues:
    one: The last clue is inside.
    other: The other {count} clues are inside.
  proved: Every puzzle has exactly one answer
  guide: A guide shows you how to start
  key: All the answers are at the back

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
  puzzles:
    one: 1 puzzle
    other: "{count} puzzles"
  clues:
    one: 1 clue
    other: "{count} clues"
  range: "{from} to {to}"
  card: "Logic puzzles · {grade}"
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
  puzzle:
    number: No. {number} of {count}
    score: Score {score}
    around: More puzzles
    previous: Previous puzzle
    next: Next puzzle
    all: The whole collection
  browse:
    title: All puzzles
    of-grade: "{grade} puzzles"
    of-size: "{size} puzzles"
    of-both: "{grade} {size} puzzles"
    filters: Filters
    search: Title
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
  status:
    unsolved: Not solved
    new: Not started
    started: Started
    solved: Solved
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
    easy: The same simple steps, with more kinds of clue, such as “next to”, “somewhere before” and “either … or”. Read each clue again as your marks grow.
    medium: Somewhere you must reason through a clue, follow a chain of comparisons, or put two clues about one thing together.
    hard: You must also spot patterns in the grid, such as two things with no option in common, or two things that share the same two options.
    expert: At least once, no direct step is left. Try one option, follow it a short way to a contradiction, and cross it out.
    beyond-expert: There is exactly one answer, but none of the steps above will reach it. Hints stop short of the end.
    size-title: Size is not difficulty
    size-text: A 5×4 puzzle has five places and four categories to match with them. A larger puzzle takes longer, but its steps need not be harder.
    score-title: The score
    score-text: The score puts the puzzles of one grade in order. It comes from the clues, the steps that the solution takes, and how few moves are open at the hardest point.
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
    what-if: Pencil in one option and follow it. If it breaks a clue, cross it out. Only expert puzzles need this.
    start: Try a puzzle
  missing:
    title: This page has been ruled out
    text: There is nothing at this address. It may be mistyped, or the puzzle may have left the archive.
    home: Go to the home page

# The player.
play:
  clues:
    heading: Clues
    all: Show all
  blank: A blank grid to solve the puzzle on
  answer: The answer
  solution: The worked solution
  unfinished: The steps stop here. The rest of this puzzle needs a longer search than we can write out.
  reply: "{question} Answer: {reply}."
  soFar: Your answer so far
  notes: Notes
  timer: Time spent
  next: "Next: {title}"
  usage: Tap a cell once for a cross, twice for a tick. Tap a clue to strike it out.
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
  hint:
    heading: Hint, part {stage} of 3
    clues:
      one: Look at clue {last}.
      other: Look at clues {others} and {last} together.
    marks: The next step needs no clue. Look at the marks that you have under “{category}”.
    cells:
      one: "You can decide the lit cell: {cells}."
      other: "You can decide the lit cells: {cells}."
    mistake: A mistake comes first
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
    full: Every item has a place, but at least one tick is wrong.
  progress:
    heading: Your progress
    about: Your games are saved in this browser only. Export them to keep a copy or to move them to another device.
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
    example: "Name\tInstrument\tSnack\nAmara\tflute\tapple\nBen\tdrum\tcracker\nChen\tviolin\tyoghurt\nDina\ttrumpet\tpear"
    listsHelp: Paste columns from a spreadsheet, or type them with commas between. Put each list's name on top. The rows are not the answer, so any order will do.
    found: "Lists found: {lists}."
    unreadable: These lists cannot be used yet.
    tooSmall: A puzzle needs at least two lists of three items each.
    noThemes: This language has no themes here. Paste your own lists.
    offline: The themes could not be loaded. Check your connection and try again.
    axis: Put in order by
    numbered: Numbered places
    shape: The puzzle
    positions: Positions
    categories: Categories
    grade: Grade
    heading: Title (optional)
    seed: Seed (optional)
    make: Make a puzzle
    sheets: Sheets
    makeSet: Make a class set
  faults:
    long: Cell {cell} is too long. Shorten it to {most} characters or fewer.
    unnamed: A column has no name. Type one in cell {cell}, or clear the column.
    repeat: In cell {cell}, “{item}” comes a second time in “{name}”. Remove one, or tell them apart with an initial.
    colon: The name in cell {cell} has a colon in it. Take the colon out.
    short: “{name}” needs at least {least} items. Add more from cell {cell} down, or remove the column.
    twins: Two columns are called “{name}”. Rename one of them.
    few: A puzzle needs at least two lists, besides one that is put in order. Give each a column, with its name on top and its items below.
    quote: In row {row}, a quotation mark opens but does not close. Remove it.
  work:
    making:
      one: Making your puzzle…
      other: Making {count} different puzzles…
    cancel: Cancel
    cancelled: Cancelled.
    failed: The puzzle could not be made.
  share:
    link: Share link
    copy: Copy link
    copied: The link is copied. It holds the whole puzzle, but not the answer.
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
  handout:
    facts: "{grade} · {size}"
    name: Name
    sheet: Sheet {number}
    key: "Key: {title}"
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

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
    filters: Filters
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
    full: Every item is matched, but at least one tick is wrong.
    peeked: "You took {time}, with help: you had seen the answer or its steps."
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
    empty: Paste or type your lists first.
    badSheets: Ask for 2 to {most} sheets.
    devices: More kinds of clue
    pictures: Pictures for the words that have one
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
  work:
    making:
      one: Making your puzzle…
      other: Making {count} different puzzles…
    cancel: Cancel
    cancelled: Cancelled.
    failed: The puzzle could not be made.
    exhausted: This size and grade have only {count} different sheets. Ask for fewer, or for a larger size.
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
  handout:
    facts: "{grade} · {size}"
    name: Name
    sheet: Sheet {number}
    key: "Key: {title}"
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
    unreadable: No names could be read. Put one short name on each line, or head their column Name.
    level: "{name} has a level that this size does not offer. Use one of these numbers or names: {grades}."
    also: Also {grade}
    same: One puzzle for all at the same level
    solutions: Worked solutions in the key

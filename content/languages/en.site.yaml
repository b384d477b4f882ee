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

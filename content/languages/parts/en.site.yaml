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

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

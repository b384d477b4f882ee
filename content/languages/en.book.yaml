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
    lede: Each hint points to the way into its puzzle, and leaves the discovery to you. First mark what the clues say outright.
  solutions:
    title: Worked solutions
    lede: One way through each puzzle; yours may be just as good. A number in brackets is a clue’s.
  answers:
    title: Answers
    lede: Each row of a table is one set of things that go together.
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
    several: One clue may give several facts. All of them are true, so mark each in turn.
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

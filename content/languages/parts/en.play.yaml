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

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
